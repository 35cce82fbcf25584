"""The tables that define which serializations of a template have the same canonical form.

Go omits zero values and adds empty objects, and clients write one quantity as `0.5`, `"0.5"` or `500m`. The admission
policies and the controller's hashes must agree on equivalence, so both are built from these tables, which match on the
field name only. In addition, null, an empty list and an empty string are equivalent to an absent value.
"""

STRING_MAPS = ("annotations", "labels", "matchLabels", "nodeSelector", "options", "volumeAttributes")
"""Maps with user-defined keys. An entry is significant even if its value is empty."""
QUANTITY_MAPS = ("limits", "overhead", "requests")
QUANTITIES = ("divisor", "sizeLimit")
ZERO_QUANTITY_BY_DEFAULT = "divisor"

EMPTY_BY_DEFAULT = (
    *STRING_MAPS,
    *QUANTITY_MAPS,
    *("metadata", "spec", "status", "resources", "devices"),
    *("securityContext", "capabilities", "lifecycle", "dnsConfig"),
    *("affinity", "nodeAffinity", "podAffinity", "podAntiAffinity"),
)
"""The presence of any other object is significant, as with `emptyDir: {}` and `labelSelector: {}`."""
FALSE_BY_DEFAULT = (
    *("hostIPC", "hostNetwork", "hostPID", "stdin", "stdinOnce", "tty", "suspend"),
    *("readOnly", "chapAuthDiscovery", "chapAuthSession", "sslEnabled"),
)
ZERO_BY_DEFAULT = (
    *("initialDelaySeconds", "timeoutSeconds", "periodSeconds", "successThreshold", "failureThreshold"),
    *("hostPort", "partition", "generation", "count", "maxRestarts"),
)
NOT_EMPTY_BY_DEFAULT = ("storageClassName", "volumeAttributesClassName")
"""An empty string in these fields disables the cluster's default."""

MAX_DEPTH = 14
"""Deeper values must be literally equal. In a Job template, no field with several serializations is nested deeper."""
