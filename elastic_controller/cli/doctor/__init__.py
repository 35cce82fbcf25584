"""The `doctor` command and its checks of a cluster."""
