"""Runs seeded random histories on the real Kueue in each configuration, checked by an independent observer."""
