"""Real PyTorch training on the sandbox: the cluster setup, the progress log, and the demo."""
