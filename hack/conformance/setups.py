"""The Kueue configurations under test. To test another, add an entry to `SETUPS`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from elastic_controller.kube.objects import Json

ON_DEMAND, SPOT, IN_RACKS = "on-demand", "spot", "in-racks"


@dataclass(frozen=True)
class Queue:
    """A ClusterQueue, or a Cohort. Each pod takes one GPU."""

    name: str
    quotas: Mapping[str, int] = field(default_factory=dict)
    """The nominal quota in each flavor."""
    cohort: str = ""
    limits: Mapping[str, int] = field(default_factory=dict)
    """`borrowingLimit` and `lendingLimit`, in every flavor."""
    spec: Json = field(default_factory=dict)
    """Additional `spec` fields."""
    local_queues: int = 1


@dataclass(frozen=True)
class SetUp:
    name: str
    queues: Sequence[Queue]
    scenarios: Sequence[str]
    """The scenarios that an episode may begin with, as keys of `SCENARIOS`."""
    cohorts: Sequence[Queue] = ()
    kueue: Json = field(default_factory=dict)
    """Top-level fields of Kueue's Configuration."""
    uses_scale_fields: bool = False
    """Its JobSets have any mix of `step`, `onLoss`, `growthDelaySeconds` and `onResize`."""
    small_nodes: int = 0
    """The number of two-GPU nodes per history, which get lost and drained. With 0, pods use the sandbox's nodes."""
    racks: int = 0
    """The number of racks per history. Every JobSet requires a single rack, so Kueue places the pods by topology."""
    has_autoscaler: bool = False
    """The queues have an admission check, which intermittently reports that nodes are out of stock."""
    has_stages: bool = False
    """Every JobSet has a short stage before its workers, and uses `quotaPolicy: PerStage`."""
    has_tenant: bool = False
    """A tenant edits, copies, relabels and adds finalizers to children, and clears statuses."""
    has_disruptions: bool = False
    """Its programs exit with 0 on SIGTERM. Pods are drained, evicted and deleted, and work is finished."""

    @property
    def capacity(self) -> int:
        """The quota of the first flavor, in all queues together."""
        return sum(next(iter(queue.quotas.values()), 0) for queue in (*self.queues, *self.cohorts))


def _build_preemption_spec(**policies: object) -> Json:
    return {"preemption": {"withinClusterQueue": "LowerPriority", **policies}}


_PREEMPTION_SPEC = _build_preemption_spec()
_RECLAIM_SPEC = _build_preemption_spec(reclaimWithinCohort="Any")
_PRIORITY_BORROWING_SPEC = _build_preemption_spec(
    reclaimWithinCohort="LowerPriority", borrowWithinCohort={"policy": "LowerPriority"}
)
_USAGE_BASED_ADMISSION_SPEC = {"admissionScope": {"admissionMode": "UsageBasedAdmissionFairSharing"}}
_FAIR_SHARING = {"fairSharing": {"preemptionStrategies": ["LessThanOrEqualToFinalShare", "LessThanInitialShare"]}}
_PODS_READY = {"timeout": "30s", "recoveryTimeout": "20s"}

_ONE_QUEUE = [Queue("a", {ON_DEMAND: 9}, spec=_PREEMPTION_SPEC)]
_SINGLE_QUEUE_SCENARIOS = [
    "grow_to_pending_size",
    "preempt_with_large_pending",
    "submit_wide_beside_small",
    "edit_priority_while_growing",
]
_PART_SCENARIOS = ["preempt_after_repeated_growth", "shrink_and_regrow", "edit_priority_while_growing"]
_COHORT_SCENARIOS = ["grow_in_every_queue", "compete_for_cohort"]

SETUPS = [
    SetUp("one-queue", _ONE_QUEUE, _SINGLE_QUEUE_SCENARIOS),
    SetUp("flavors", [Queue("a", {ON_DEMAND: 6, SPOT: 4}, spec=_PREEMPTION_SPEC)], _SINGLE_QUEUE_SCENARIOS),
    SetUp("topology", [Queue("a", {IN_RACKS: 10}, spec=_PREEMPTION_SPEC)], _PART_SCENARIOS, racks=2),
    SetUp(
        "admission-checks",
        [Queue("a", {ON_DEMAND: 7, SPOT: 4}, spec=_PREEMPTION_SPEC)],
        _PART_SCENARIOS,
        has_autoscaler=True,
    ),
    SetUp("stages", _ONE_QUEUE, _SINGLE_QUEUE_SCENARIOS, has_stages=True),
    SetUp(
        "tenant",
        _ONE_QUEUE,
        ["preempt_finalized_children", "preempt_edited_jobs", "preempt_copied_jobs", "wipe_status_and_annotate"],
        uses_scale_fields=True,
        has_tenant=True,
    ),
    SetUp(
        "disruptions",
        _ONE_QUEUE,
        ["disrupt_first_stage", "disrupt_elastic_members", "stop_after_success", "scale_away_finished_work"],
        small_nodes=5,
        has_disruptions=True,
    ),
    SetUp(
        "strict-fifo",
        [Queue("a", {ON_DEMAND: 8}, spec=_PREEMPTION_SPEC | {"queueingStrategy": "StrictFIFO"})],
        ["preempt_with_large_pending", "edit_priority_while_growing"],
    ),
    SetUp(
        "cohort",
        [
            Queue("a", {ON_DEMAND: 3}, "all", {"borrowingLimit": 5}, _RECLAIM_SPEC),
            Queue("b", {ON_DEMAND: 4}, "all", {"lendingLimit": 3}, _RECLAIM_SPEC),
            Queue("c", {ON_DEMAND: 3}, "all", spec=_PREEMPTION_SPEC),
        ],
        _COHORT_SCENARIOS,
    ),
    SetUp(
        "nested-cohorts",
        [
            Queue("a", {ON_DEMAND: 2}, "left", spec=_PRIORITY_BORROWING_SPEC),
            Queue("b", {ON_DEMAND: 2}, "left", spec=_RECLAIM_SPEC),
            Queue("c", {ON_DEMAND: 3}, "all", spec=_PRIORITY_BORROWING_SPEC),
        ],
        [*_COHORT_SCENARIOS, "borrow_across_subtrees"],
        cohorts=[Queue("all", {ON_DEMAND: 2}), Queue("left", {ON_DEMAND: 1}, "all", {"borrowingLimit": 4})],
    ),
    SetUp(
        "fair-sharing",
        [
            Queue("a", {ON_DEMAND: 2}, "all", spec=_RECLAIM_SPEC),
            Queue("b", {ON_DEMAND: 2}, "all", spec=_RECLAIM_SPEC),
            Queue("c", {ON_DEMAND: 1}, "all", spec=_RECLAIM_SPEC | {"fairSharing": {"weight": "2"}}),
        ],
        ["compete_for_cohort", "grow_in_every_queue"],
        cohorts=[Queue("all", {ON_DEMAND: 5})],
        kueue=_FAIR_SHARING,
    ),
    SetUp(
        "admission-fair-sharing",
        [Queue("a", {ON_DEMAND: 9}, spec=_PREEMPTION_SPEC | _USAGE_BASED_ADMISSION_SPEC, local_queues=2)],
        _SINGLE_QUEUE_SCENARIOS,
        kueue={"admissionFairSharing": {"usageHalfLifeTime": "1m", "usageSamplingInterval": "5s"}},
    ),
    SetUp("pods-ready", _ONE_QUEUE, ["grow_without_nodes"], kueue={"waitForPodsReady": _PODS_READY}),
    SetUp(
        "block-admission",
        _ONE_QUEUE,
        ["grow_without_nodes", *_SINGLE_QUEUE_SCENARIOS],
        kueue={"waitForPodsReady": _PODS_READY | {"blockAdmission": True}},
    ),
    SetUp(
        "retention",
        _ONE_QUEUE,
        _SINGLE_QUEUE_SCENARIOS,
        kueue={"objectRetentionPolicies": {"workloads": {"afterFinished": "0s"}}},
    ),
    SetUp(
        "scale-fields",
        [Queue(name, {ON_DEMAND: quota}, "all", spec=_RECLAIM_SPEC) for name, quota in (("a", 4), ("b", 3), ("c", 3))],
        _COHORT_SCENARIOS,
        uses_scale_fields=True,
    ),
    SetUp(
        "lost-nodes",
        _ONE_QUEUE,
        ["preempt_during_outage"],
        kueue={"waitForPodsReady": _PODS_READY | {"requeuingStrategy": {"backoffBaseSeconds": 1}}},
        uses_scale_fields=True,
        small_nodes=5,
    ),
]
