"""Plans the writes to a JobSet's Jobs, Service, PersistentVolumeClaims and ResourceClaimTemplates. See `sync.py`."""
