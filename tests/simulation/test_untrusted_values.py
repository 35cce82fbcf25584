"""Injects extreme and ill-typed values into watched objects. An unrelated JobSet must still be reconciled.

The values go only into the controller's stores, because the in-memory cluster's other actors cannot handle them.
"""

import json
import os
import random
import re
import time
from functools import partial

import pytest

from elastic_controller.jobset.controller.store_metrics import StoreMetrics
from elastic_controller.jobset.model import names
from elastic_controller.kube import kinds
from elastic_controller.kube.objects import get_nested
from elastic_controller.runtime import clock
from tests.support import build
from tests.support.fakes.fake_cluster import FakeCluster, collect_faults
from tests.support.fakes.fake_multikueue import FakeMultiKueue, build_multikueue_jobset
from tests.support.fakes.scenarios import (
    fail_job,
    start_cluster,
    start_elastic_cluster,
    start_topology_cluster,
    start_with_admission_check,
)
from tests.support.objects import get_name

SEED = int(os.environ.get("SIMULATION_SEED", "0"))
EXAMPLES = int(os.environ.get("SIMULATION_EXAMPLES", "40")) // 8
EDITS_PER_EXAMPLE = 6
MAX_CPU_SECONDS = 10

INTEGERS = [0, -1, 5_000_000, 2**31 - 1, -(2**31), 2**63 - 1]
TIMES = ["0001-01-01T00:00:00Z", "1970-01-01T00:00:00Z", "9999-12-31T23:59:59Z", "2030-01-01T00:00:00+99:99"]
TEXTS = [
    *(
        "",
        "0",
        "-1",
        "5000000",
        "2147483647",
        "9" * 5000,
        "1e999",
        "\u0663",
        "a" * 100_000,
        "a/b\n",
        "null",
        "[" * 5000,
    ),
    *("0-2147483646", "2147483647 pods", "w=999999999x999999999", "w=0x0", '{"granted": 1e99}', "1," * 50_000, *TIMES),
]
ILL_TYPED = [None, True, 1.5, 7, "text", [], [None], [{}], {}, {"name": {}}]
KEYS = [value for name, value in vars(names).items() if name.isupper() and re.search(r"\.io/.", str(value))]
KEYS += [f"kueue.x-k8s.io/podset-{key}" for key in ("slice-size", "slice-required-topology-constraints", "group-name")]
IDENTITY = ("name", "namespace", "uid", "resourceVersion")
"""The API server sets these."""


def start_with_every_kind():
    claim = {"metadata": {"name": "data"}, "spec": {"resources": {"requests": {"storage": "1Gi"}}}}
    cluster = FakeCluster(
        build.jobset(build.rjob("w", 2), volumeClaimPolicies=[{"templates": [claim]}], scale={"step": 2})
    )
    target = {"apiVersion": kinds.JOBSET.api_version, "kind": "JobSet", "name": "js"}
    cluster.create(kinds.AUTOSCALER, kinds.AUTOSCALER.build_object({"name": "js"}, spec={"scaleTargetRef": target}))
    cluster.create(kinds.RESOURCE_CLAIM_TEMPLATE, kinds.RESOURCE_CLAIM_TEMPLATE.build_object({"name": "js"}, spec={}))
    return cluster.run_until_stable()


def start_and_finish_pod(**job):
    cluster = start_cluster(build.rjob("w", 2, 2, **job), failurePolicy={"maxRestarts": 3})
    return cluster.finish_pod(min(cluster.pods)).run_until_stable()


SCENARIOS = {
    "every kind": start_with_every_kind,
    "elastic, with a lost node": lambda: (
        start_elastic_cluster(4, 2, scale={"onLoss": "Shrink"}).fail_nodes("js-w-1").run_until_stable()
    ),
    "yielding": lambda: (
        start_elastic_cluster(6, 2, "Pods", scale={"onResize": "Restart"})
        .add_competing_workload(2)
        .run_until_stable(stops_pods=False)
    ),
    "with a finished pod": start_and_finish_pod,
    "without indexes": lambda: start_and_finish_pod(completionMode="NonIndexed", completions=4),
    "restarted": lambda: fail_job(
        start_cluster(build.rjob("w", 2), failurePolicy={"maxRestarts": 3, "restartStrategy": "InPlaceRestart"}),
        "js-w-0",
    ).run_until_stable(),
    "in parts": lambda: (
        start_with_admission_check().scale_jobset(3).run_until_stable().set_admission_checks().run_until_stable()
    ),
    "in racks": start_topology_cluster,
    "in stages": lambda: FakeCluster(build.pipeline(1, 2)).run_until_stable(),
    "under a parent": lambda: FakeCluster().submit_with_parent(build.jobset(queue=None), 1).run_until_stable(),
    "prebuilt": lambda: FakeCluster().submit_with_prebuilt_workload(build.jobset(), 1).run_until_stable(),
    "on a manager": lambda: (
        FakeMultiKueue(build_multikueue_jobset(scale={"minReplicas": 1})).run_until_stable().manager
    ),
    "on a worker": lambda: FakeMultiKueue().run_until_stable().worker,
}


def list_paths(value, path=()):
    entries = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, item in entries:
        if (*path, key) != ("metadata",) and not (path == ("metadata",) and key in IDENTITY):
            yield (*path, key), item
        yield from list_paths(item, (*path, key))


def set_path(obj, path, value):
    for key in path[:-1]:
        obj = obj.setdefault(key, {}) if key in ("labels", "annotations") else obj[key]
    obj[path[-1]] = value


def choose_extreme_edit(rng, kind, obj):
    """Returns a path and a value that the API server accepts there."""
    if (record := get_nested(obj, "metadata", "annotations", names.MANAGER_RECORD)) and rng.random() < 0.5:
        record = json.loads(record)
        set_path(record, rng.choice(list(list_paths(record)))[0], rng.choice([*INTEGERS, *TIMES, *ILL_TYPED]))
        return ("metadata", "annotations", names.MANAGER_RECORD), json.dumps(record)
    edits = [(("metadata", rng.choice(["labels", "annotations"]), rng.choice(KEYS)), rng.choice(TEXTS))]
    if kind is kinds.POD:
        edits.append((("metadata", "deletionGracePeriodSeconds"), rng.choice(INTEGERS)))
    for path, value in list_paths(obj):
        if path[0] == "metadata" and path[1] in ("labels", "annotations") and len(path) == 3:
            edits.append((path, rng.choice(TEXTS)))
        elif isinstance(value, str) and re.fullmatch(r"\d{4}-.*Z", value):
            edits.append((path, rng.choice(TIMES)))
        elif type(value) is int and (path[0], kind) != ("spec", kinds.JOBSET) and kind is not kinds.WORKLOAD:
            edits.append((path, rng.choice(INTEGERS[:-1])))
    return edits[0] if rng.random() < 0.3 else rng.choice(edits)


def choose_ill_typed_edit(rng, _kind, obj):
    paths = [path for path, _ in list_paths(obj)]
    return rng.choice(paths), rng.choice([*ILL_TYPED, *INTEGERS])


def apply_edits(transform, edits, obj):
    for path, value in edits.get(get_name(obj), ()):
        try:
            set_path(obj, path, json.loads(json.dumps(value)))
        except (AttributeError, LookupError, TypeError):
            continue  # An earlier edit, or the controller, has removed the path.
    return transform(obj)


def run_example(cluster, rng, choose_edit):
    """Returns the edits that were made, and the faults that they caused."""
    cluster.api.after_write = lambda: None
    cluster.add_queue("other", 2).submit_jobset(build.jobset(build.rjob("w", 2), name="bystander", queue="other"))
    tenant_watches = [watch for watch in cluster.informers.own_watches if cluster.api.list_objects(watch.kind)]
    applied_edits = []
    for watch in rng.choices(
        tenant_watches,
        [3 if each.kind in (kinds.JOBSET, kinds.JOB, kinds.POD) else 1 for each in tenant_watches],
        k=EDITS_PER_EXAMPLE,
    ):
        if candidates := [
            obj for obj in cluster.api.list_objects(watch.kind) if get_name(obj) not in ("bystander", "other")
        ]:
            obj = rng.choice(candidates)
            edit = choose_edit(rng, watch.kind, obj)
            watch.transform = partial(apply_edits, watch.transform, {get_name(obj): [edit]})
            applied_edits.append((watch.kind.name, edit[0], str(edit[1])[:300]))
            cluster.api.patch(
                watch.kind, get_name(obj), {"metadata": {"annotations": {"edit": str(len(applied_edits))}}}
            )
    action = rng.choice(
        [
            lambda: None,
            lambda: cluster.scale_jobset(1),
            lambda: cluster.edit_jobset(suspend=True),
            lambda: cluster.add_competing_workload(6, "urgent", 20),
        ]
    )
    with collect_faults() as faults:
        for step in range(12):
            if step == 4:
                action()
            for actor in (
                cluster.deliver_all_events,
                cluster.reconcile,
                cluster.run_kueue_cycle,
                cluster.run_job_controller,
                cluster.collect_garbage,
            ):
                actor()
            cluster.advance_time(3).run_kubelet()
        store_metrics = StoreMetrics([cluster.informers.stores])
        assert store_metrics.count_jobsets_by_state()["Running"] and store_metrics.count_stuck_pods(clock.now()) >= 0, (
            applied_edits
        )
        store_metrics.compute_unused_quota()
    assert cluster.api.get(kinds.JOBSET, "bystander")["status"]["scale"]["ready"] == 2, applied_edits
    return applied_edits, faults


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_extreme_values_cause_no_fault_and_cost_bounded_time(scenario):
    for example in range(EXAMPLES):
        started = time.process_time()
        edits, faults = run_example(
            SCENARIOS[scenario](), random.Random(f"{SEED} {scenario} {example}"), choose_extreme_edit
        )
        if faults:
            raise AssertionError(edits) from faults[0]
        assert time.process_time() - started < MAX_CPU_SECONDS, edits


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_ill_typed_values_affect_only_their_jobset(scenario):
    for example in range(EXAMPLES):
        cluster = SCENARIOS[scenario]()
        # The API server would refuse a Job or a Workload that is built from an ill-typed template.
        cluster.client.should_reject = lambda _kind, body: (
            "template" in str(body.get("spec")) and "bystander" not in str(body)
        )
        run_example(cluster, random.Random(f"{SEED} {scenario} {example}"), choose_ill_typed_edit)
