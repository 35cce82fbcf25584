"""Generators, the conformance run, the soak and benchmarks. Run them from the root of a checkout."""
