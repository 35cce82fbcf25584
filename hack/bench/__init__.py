"""Benchmarks on the sandbox: `python -m hack.bench`, and one module each for the others."""
