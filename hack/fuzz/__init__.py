"""Fuzzes `check`, and the parsers of labels, annotations and stored records."""
