"""The set-up with a MultiKueue manager and two workers. It has clusters, histories and an observer of its own."""

NAME = "multikueue"
MANAGER = "manager"
QUOTAS = {MANAGER: 11, "worker-1": 7, "worker-2": 5}
"""In pods. The manager may admit what neither worker can hold."""
