"""The two decisions of the pools: `scaling.py` for a pool, and `supervision.py` for a task. No I/O and no clock."""
