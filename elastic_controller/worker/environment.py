"""The environment variables that a pool sets in its workers' containers."""

URL = "WORKER_POOL_URL"
TOKEN_FILE = "WORKER_POOL_TOKEN_FILE"
CA_CERTS = "WORKER_POOL_CA_CERTS"
