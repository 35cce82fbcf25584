"""The pools' label keys, annotation keys and token audiences. Users' clusters store them, so none can change."""

_PREFIX = "elastic-controller.io/"
POOL_LABEL = _PREFIX + "pool"
WORKER_LABEL = _PREFIX + "worker"
WORKER_AUDIENCE = _PREFIX + "worker"
CALLER_AUDIENCE = _PREFIX + "tasks"

TEMPLATE_HASH = _PREFIX + "recipe"
NUMBER = _PREFIX + "number"
CLAIMED_TASK = _PREFIX + "task"
CLAIMED_VERSION = _PREFIX + "task-version"
CLAIMED_ATTEMPT = _PREFIX + "task-attempt"
TASKS_TAKEN = _PREFIX + "tasks-taken"
CONTAINER = _PREFIX + "container"
LOADED_POD = _PREFIX + "loaded-pod"

# The JobSet controller reads this one, in `jobset/quota/elastic/substitution.py`.
SUBSTITUTE = _PREFIX + "substitute"
