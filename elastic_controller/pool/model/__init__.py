"""Views of WorkerPools, their workers and their Tasks. No I/O."""
