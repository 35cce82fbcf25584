"""Chooses sizes for a JobSet that is resized while running. The quota sources plan the resulting writes."""
