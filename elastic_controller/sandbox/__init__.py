"""A local cluster for the demo and the tests: a real control plane, simulated nodes, and a stand-in for Kueue."""
