"""The `usage` command, which reports the quota of each ClusterQueue."""
