"""The ServiceAccount that `config/` runs the controller as."""

from pathlib import Path

NAMESPACE = "elastic-controller-system"
SERVICE_ACCOUNT = "elastic-controller"
SERVICE_ACCOUNT_DIR = Path("/var/run/secrets/kubernetes.io/serviceaccount")
"""Where the kubelet mounts a pod's token and CA certificate."""
