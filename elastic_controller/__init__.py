"""A JobSet controller for Kueue that creates Jobs only on admission and resizes them in place."""
