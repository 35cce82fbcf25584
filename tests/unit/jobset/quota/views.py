"""Builds the holders, Jobs and contexts that the quota modules read, without a cluster."""

from collections import Counter

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.sizes import parse_sizes_annotation
from elastic_controller.jobset.model.snapshot import Snapshot
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.reconcile_context import ReconcileContext
from elastic_controller.kueue.topology_assignment import HOSTNAME, TopologyAssignment
from tests.support import build, views
from tests.support.fakes.fake_api import apply_merge_patch


def build_holder(size="w=2x1", part="", state="admitted", pod_set=(), assignment=(), reclaimed=0, **options):
    """Returns a Workload for `size`. `pod_set`, `assignment` and `reclaimed` apply to each of its pod sets."""
    annotations = {names.SIZES: size, names.SEQUENCE: "0", **options.pop("annotations", {})}
    shapes = parse_sizes_annotation(size)
    pod_sets = [
        {"name": name, "count": shape.pods, "template": build.pod(), **dict(pod_set)} for name, shape in shapes.items()
    ]
    assignments = [{"name": name, "flavors": {"cpu": "a"}, **dict(assignment)} for name in shapes]
    return patch_workload(
        views.build_workload(state, part, annotations=annotations, **{"uid": "uid", "generation": 1, **options}),
        spec={"podSets": pod_sets},
        status={
            "admission": {"clusterQueue": "cq", "podSetAssignments": assignments},
            "reclaimablePods": [{"name": name, "count": reclaimed} for name in shapes if reclaimed],
        },
    )


def patch_workload(workload, **changes):
    return Workload(apply_merge_patch(workload.raw, changes))


def add_condition(workload, type_, reason="", status=True, at=0, **fields):
    conditions = [*workload.raw["status"]["conditions"], views.build_condition(type_, at, reason, status) | fields]
    return patch_workload(workload, status={"conditions": conditions})


def build_topology_assignment(pods_by_domain, level=HOSTNAME):
    """Returns a value for the parameter `assignment` of `build_holder`."""
    pods = Counter({(domain,): count for domain, count in pods_by_domain.items()})
    return {"topologyAssignment": TopologyAssignment([level], pods).to_json()}


def build_raw_jobs(width=1, **states):
    """Like `views.build_jobs`, but a state such as `ready@p` also names the Job's part."""

    def build_raw_job(slot, text):
        state, _, part = text.partition("@")
        annotations = {names.PART: part}
        if state == "obsolete":
            state, annotations[names.FINISHED_BEFORE_STOP] = "failed", "0"
        return views.build_job(slot, state, width, annotations=annotations).raw

    return [
        build_raw_job(f"{name}-{index}", text)
        for name, texts in states.items()
        for index, text in enumerate(texts.split())
        if text != "absent"
    ]


def build_stuck_pod(job="w-9", index=0, part=""):
    return views.build_pod(job, index, deleted_at=-60, annotations={names.PART: part})


def build_context_from_spec(*rjobs, running=None, stored=(), jobs=(), snapshot=(), **options):
    """Returns the context at `views.NOW`. `running` has the (Jobs, pods per Job) of each replicated job that runs."""
    state = {"state": "Running", "queue": build.QUEUE, "lastRan": views.build_sizes(**running)} if running else {}
    jobset = views.build_jobset(*rjobs, stored=state | dict(stored), **options)
    jobset.raw["metadata"] |= {"namespace": "ns", "uid": "uid"}
    return ReconcileContext(Snapshot(jobset.raw, jobs=jobs, **dict(snapshot)), jobset, views.NOW)
