"""A JobSet's MultiKueue role, and the Workloads of a dispatch."""
