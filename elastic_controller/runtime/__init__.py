"""The client, watch loop, store, work queue, applier and leader election. None of them is specific to JobSets."""
