"""Fixtures for tests that run against a live cluster."""
