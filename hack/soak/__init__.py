"""A long random run on the sandbox, under faults."""
