"""The limits that bound the time and memory of `check`. Those on a file apply with its YAML aliases expanded."""

MAX_FILE_BYTES = 16 * 2**20
MAX_VALUES = 500_000
"""Scalars, lists and mappings in one file. A mapping's keys do not count."""
MAX_DEPTH = 100
MAX_DOCUMENTS = 10_000
MAX_DIGITS = 308
"""A longer integer may overflow a float64."""
MAX_TAG_DIRECTIVES = 100
"""libyaml compares each `%TAG` directive with all earlier ones."""

MAX_OBJECT_BYTES = 3 * 2**20
"""The API server's limit on a request body."""
MAX_RULE_ITERATIONS = 10_000
"""The CEL library's fixed limit on the loop iterations of one expression."""
MAX_ADMISSION_GATES = 1000
"""The rule that validates admission gates takes quadratic time and memory."""
MAX_QUANTITY_LENGTH = 100

MAX_ERRORS_PER_FILE = 1000
MAX_SHOWN_FINDINGS_PER_DOCUMENT = 100
