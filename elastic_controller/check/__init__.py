"""`elastic-controller check`: finds errors in manifests before they are submitted and queued."""
