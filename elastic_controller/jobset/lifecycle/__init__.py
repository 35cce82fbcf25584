"""The handlers, one for each `Action`, and the checks that can stop a JobSet regardless of its quota source."""
