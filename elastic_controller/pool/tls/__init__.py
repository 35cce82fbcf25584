"""The task port's certificate, and the authority that workers and callers verify it with."""
