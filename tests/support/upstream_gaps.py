"""The fields of upstream's JobSet that our CRD lacks. Remove each one here when it is implemented."""

KNOWN_GAPS = ("spec.activeDeadlineSeconds", "spec.scheduling", "status.executionAttempts", "status.startTime")
