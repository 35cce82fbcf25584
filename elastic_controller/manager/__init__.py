"""The process that `elastic-controller run` starts: its settings, its probes, and the wiring of its controllers."""
