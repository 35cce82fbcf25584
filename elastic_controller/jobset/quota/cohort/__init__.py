"""Recomputes Kueue's quota accounting, to validate a grant before it is used and to choose stable sizes."""
