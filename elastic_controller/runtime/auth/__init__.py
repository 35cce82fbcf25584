"""Loads the API server's address and credentials from a kubeconfig, an exec plugin or a service account."""
