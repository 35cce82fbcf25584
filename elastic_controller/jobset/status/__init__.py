"""Computes a JobSet's status and events from a decision. See `build.py`."""
