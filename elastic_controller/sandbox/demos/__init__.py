"""The JobSet and WorkerPool demos, and the reporter that prints and checks their steps."""
