"""Plans the stand-in's next writes for one cohort, from the current state of its ClusterQueues and Workloads."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from math import ceil

from elastic_controller.kube.conditions import Condition, get_conditions, is_true, merge_conditions
from elastic_controller.kube.kinds import CLUSTER_QUEUE
from elastic_controller.kube.objects import Json, get_nested, get_object_key
from elastic_controller.sandbox.standin import pending, workload_controller
from elastic_controller.sandbox.standin.api_writes import ApiWrite, get_stop_policy
from elastic_controller.sandbox.standin.cohorts import parse_quotas
from elastic_controller.sandbox.standin.quota import (
    compute_usage,
    drop_covered_slices,
    format_quantity,
    get_admitting_queue,
    is_holding_quota,
)
from elastic_controller.sandbox.standin.scheduling_cycle import SchedulingCycle
from elastic_controller.sandbox.standin.topology_placement import TopologySnapshot

NO_QUEUE = ""


def get_cohort_key(queue: Json | None) -> str:
    """Returns the key shared by ClusterQueues that are scheduled together. A queue without a cohort has its own."""
    cohort = get_nested(queue, "spec", "cohortName")
    return f"cohort/{cohort}" if cohort else str(get_nested(queue, "metadata", "name", default=NO_QUEUE))


@dataclass(frozen=True)
class FakeScheduler:
    queues: Mapping[str, Json]
    """The cohort's ClusterQueues by name. Empty when `workloads` have no ClusterQueue."""
    workloads: Sequence[Json]
    get_cluster_queue: Callable[[Json], str]
    """Returns the name of the ClusterQueue that admitted a Workload, or else the one that its LocalQueue refers to."""
    flavors: Mapping[str, Json]
    settings: Json
    """Kueue's Configuration."""
    now: datetime
    claim_templates: Sequence[Json] = ()
    topology_snapshot: TopologySnapshot = field(default_factory=TopologySnapshot)

    def plan_writes(self) -> list[ApiWrite]:
        waiting: dict[str, list[Json]] = {name: [] for name in self.queues}
        syncs: list[ApiWrite] = []
        for workload in filter(pending.is_pending, self.workloads):
            queue = self.queues.get(name := self.get_cluster_queue(workload))
            syncs += pending.plan_condition_sync(workload, name, queue, self.now)
            if pending.is_schedulable(workload, name, queue):
                waiting[name].append(workload)
        if not self.queues:
            return syncs
        holders = drop_covered_slices(list(filter(is_holding_quota, self.workloads)))
        fair_sharing = "fairSharing" in self.settings
        cycle = SchedulingCycle(
            self.queues,
            holders,
            waiting,
            self.flavors,
            self.claim_templates,
            fair_sharing,
            self.now,
            self.topology_snapshot,
        )
        controller_writes = (
            workload_controller.reconcile_workload(
                each, self.queues[self.get_cluster_queue(each)], self.settings, self.now, self.topology_snapshot
            )
            for each in self.workloads
        )
        writes = list(filter(None, controller_writes))
        # Kueue's scheduler and Workload controller race after an edit. Here the stale condition is always synced first.
        if not writes and not any(pending.has_stale_status(sync.obj) for sync in syncs):
            writes = cycle.plan_writes()
        written = {get_object_key(write.obj) for write in writes}
        return [
            *writes,
            *(sync for sync in syncs if get_object_key(sync.obj) not in written),
            *self._plan_queue_statuses(cycle),
        ]

    def compute_next_deadline(self) -> datetime | None:
        deadlines = (
            workload_controller.compute_deadline(workload, self.settings) for workload in self.workloads if self.queues
        )
        return min(filter(None, deadlines), default=None)

    def _plan_queue_statuses(self, cycle: SchedulingCycle) -> Iterator[ApiWrite]:
        for name, queue in self.queues.items():
            holders = [holder for holder in cycle.holders if get_admitting_queue(holder) == name]
            admitted = [holder for holder in holders if is_true(holder, "Admitted")]
            active = Condition("Active", get_stop_policy(queue) == "None", "Ready", "Run by the Kueue stand-in")
            status = {
                "flavorsReservation": _build_flavor_usage(queue, holders),
                "flavorsUsage": _build_flavor_usage(queue, admitted),
                "admittedWorkloads": len(admitted),
                "pendingWorkloads": len(cycle.waiting[name]),
                "fairSharing": {"weightedShare": ceil(1000 * cycle.cohort_usage.compute_share(name))}
                if cycle.fair_sharing
                else None,
                "conditions": merge_conditions(
                    get_conditions(queue), [active], self.now, queue["metadata"]["generation"]
                ),
            }
            if any(get_nested(queue, "status", key) != value for key, value in status.items()):
                yield ApiWrite(CLUSTER_QUEUE, queue, status)


def _build_flavor_usage(queue: Json, workloads: list[Json]) -> list[Json]:
    usage, resources = compute_usage(workloads), dict[str, list[Json]]()
    for (flavor, resource), quota in parse_quotas(queue).items():
        total = usage[flavor, resource]
        borrowed = max(0, total - quota.nominal) if get_nested(queue, "spec", "cohortName") else 0
        resources.setdefault(flavor, []).append(
            {"name": resource, "total": format_quantity(total), "borrowed": format_quantity(borrowed)}
        )
    return [{"name": flavor, "resources": totals} for flavor, totals in resources.items()]
