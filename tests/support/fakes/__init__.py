"""In-memory fakes, and the scenarios that unit tests and simulations build on them."""
