"""Records the answers of a real Kueue to the contract scenarios, and compares them between versions."""
