"""Accessors, canonical form and hashes of a JobSet's Job and pod templates."""
