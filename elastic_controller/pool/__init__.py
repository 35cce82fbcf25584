"""Warm workers: WorkerPools and their Tasks. This package accesses JobSets only through the API."""
