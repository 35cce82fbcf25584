"""End-to-end tests of quota handling against Kueue."""
