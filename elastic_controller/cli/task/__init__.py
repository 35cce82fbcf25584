"""The `task` commands, which submit, follow and cancel the Tasks of a WorkerPool."""
