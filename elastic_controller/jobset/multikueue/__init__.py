"""The decision on a MultiKueue manager, which has a JobSet's Workloads and none of its Jobs. See `manager.py`.

A worker decides as for any other JobSet, with `quota/sources/copies.py` as the quota source.
"""
