"""Scheduling parameters. They affect when a reconcile runs, never its result.

They come in four groups, which "Tuning" in `docs/watch-loop.md` describes. `hack/bench/tuning.py` measures the
controller with and without a group.
"""

# Throttling the lower-priority lanes keeps running JobSets responsive during a flood of submissions.

LANE_WEIGHTS = {"URGENT": 8, "NORMAL": 2, "BACKGROUND": 1}
"""The weights of the round robin among non-empty lanes."""

LANE_CONCURRENCY = {"NORMAL": 6, "BACKGROUND": 4}
"""The maximum concurrent reconciles of each lower-priority lane, which leaves workers free for the urgent lane."""

BUSY_SECONDS = 0.3
"""A lane counts as busy for this long after it starts a reconcile, because one operation takes several."""

LANE_MIN_INTERVAL_SECONDS = {"NORMAL": 0.02, "BACKGROUND": 0.05}
"""The minimum interval between a lane's reconciles while a higher-priority lane is busy."""

BACKLOG_PAUSE_SECONDS = 0.2
"""While the urgent lane is busy, a LocalQueue with a backlog of keys is paused for this long after each key."""

BACKLOG_PAUSE_BURST = 150
BACKLOG_PAUSES_PER_SECOND = 1.5
"""A token bucket limits the pauses. The burst lasts about 40 s; afterwards pauses take at most 30% of the time."""

LARGE_OBJECT_COUNT = 100
"""A change that enqueues more JobSets than this uses the background lane. Debouncing starts above as many Jobs."""

# Throttling by Kueue's lag keeps a flood in one queue from delaying the admissions in all others.

LAG_SECONDS = 3.0
"""Floods are paused while an uncounted new Workload is older than this. Kueue updates its counts once a second."""

BURST_WORKLOADS = 50
"""Floods also pause while uncounted Workloads exceed both this and the number counted in the last LAG_SECONDS."""

FLOOD_WORKLOADS = 20
"""A flow (new JobSets of one LocalQueue and priority) is a flood once it has this many uncounted Workloads."""

MIN_FLOOD_WORKLOADS = 3
"""The lower bound of that threshold, which is a flow's share of a burst if over two flows have uncounted Workloads."""

LAG_EXPIRY_SECONDS = 20.0
"""A Workload still uncounted after this long is assumed to be ignored by Kueue. This also bounds every pause."""

# These delays let latency-critical writes reach the API server before status updates and Events.

POST_CREATE_DELAY_SECONDS = 0.03
"""The delay of a JobSet's next reconcile after it has created Jobs, while the Job controller creates the pods."""

FIRST_EVENT_DELAY_SECONDS = 0.15
"""The delay of the first Kubernetes Event after an idle period."""

# Debouncing saves reconciles of a large JobSet, each of which reads all of its Jobs.

DEBOUNCE_SECONDS_PER_FAIR_SHARE = 0.2
"""The debounce delay for quota changes, multiplied by the number of JobSets that have their fair share."""
DEBOUNCE_SECONDS_PER_JOB = 0.00025
"""The debounce delay after a Job of a large JobSet changes, multiplied by the JobSet's number of Jobs."""
DEBOUNCE_PROGRESS_FACTOR = 10
"""Multiplies that delay if only the Job's pod counts have changed."""
DEBOUNCE_SECONDS_PER_STOPPING_POD = 0.025
"""The debounce delay after a pod has stopped, multiplied by the JobSet's number of pods that are still stopping."""
MAX_DEBOUNCE_SECONDS = 0.9
"""The upper bound of the delays from DEBOUNCE_PROGRESS_FACTOR and DEBOUNCE_SECONDS_PER_STOPPING_POD."""
PROGRESS_SECONDS = 1.5
"""For this long after a status write, updates that only change ready counts or stopping pods are deferred."""
