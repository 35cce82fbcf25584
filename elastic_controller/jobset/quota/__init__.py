"""Kueue quota: computes what a JobSet requires and what it is granted, and plans the writes to its Workloads.

This package writes no Jobs. `sources/` has one module for each quota source.
"""
