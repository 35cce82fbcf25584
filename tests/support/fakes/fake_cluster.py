"""An in-memory cluster. The real stores, reconciler and applier run, and each actor runs only when it is called.

The JobSet under test is named `js`. `submit_jobset` adds other JobSets that share its quota.
"""

import asyncio
import json
from contextlib import contextmanager, suppress
from datetime import timedelta
from itertools import product
from types import SimpleNamespace
from unittest import mock

from elastic_controller.jobset.controller.dry_runs import DryRunner
from elastic_controller.jobset.controller.handlers import EventHandlers
from elastic_controller.jobset.controller.indexes import JobSetKey
from elastic_controller.jobset.controller.informers import Informers, create_cluster_watches
from elastic_controller.jobset.controller.kueue_lag import KueueLag
from elastic_controller.jobset.controller.reconciler import Reconciler
from elastic_controller.jobset.controller.status_limiter import StatusLimiter
from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.index_set import IndexSet
from elastic_controller.jobset.model.options import Options
from elastic_controller.kube.conditions import Condition, get_conditions, is_true, merge_conditions
from elastic_controller.kube.kinds import (
    CLUSTER_QUEUE,
    CONFIG_MAP,
    JOB,
    JOBSET,
    LOCAL_QUEUE,
    NAMESPACE,
    NODE,
    PARENTS,
    POD,
    RESOURCE_FLAVOR,
    SERVICE,
    TOPOLOGY,
    WORKLOAD,
)
from elastic_controller.kube.objects import (
    format_timestamp,
    get_annotation,
    get_controller_reference,
    get_finalizers,
    get_label,
    get_nested,
    get_object_key,
    is_deleting,
)
from elastic_controller.kueue import keys
from elastic_controller.kueue.topology_assignment import HOSTNAME
from elastic_controller.runtime import clock, faults
from elastic_controller.runtime.client import ApiError
from elastic_controller.runtime.loop import try_reconcile
from elastic_controller.sandbox.standin import ungating
from elastic_controller.sandbox.standin.fake_scheduler import NO_QUEUE, FakeScheduler, get_cohort_key
from elastic_controller.sandbox.standin.quota import get_admitting_queue
from elastic_controller.sandbox.standin.topology_placement import TopologySnapshot
from elastic_controller.telemetry.traces import NoOpTraces
from tests.support import build
from tests.support.fakes.fake_api import Crash, FakeApiServer, FakeClient, apply_merge_patch, copy_json
from tests.support.objects import get_name, get_raw_condition, get_uid

TRAIN_JOB = PARENTS[0]
_METADATA_KEYS = ("labels", "annotations")
_LOOP = asyncio.new_event_loop()
RUNNING = {"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]}
_UNSCHEDULABLE_CONDITION = {
    "type": "PodScheduled",
    "status": "False",
    "reason": "Unschedulable",
    "message": "0/3 nodes are available",
}
_UNSCHEDULABLE = {"conditions": [_UNSCHEDULABLE_CONDITION]}


@contextmanager
def collect_faults():
    """Yields a list that collects the exceptions which the controller catches inside the `with` block."""
    collected = []
    faults.listeners.append(lambda _fault, error: collected.append(error))
    try:
        yield collected
    finally:
        faults.listeners.pop()


@contextmanager
def _fail_on_faults():
    """Re-raises the first exception that the controller caught, unless the test uses `collect_faults`."""
    is_expected = bool(faults.listeners)
    with collect_faults() as collected:
        yield
    if collected and not is_expected:
        raise collected[0]


def get_completion_index(pod):
    return int(get_annotation(pod, names.COMPLETION_INDEX))


def has_ended(pod):
    return pod["status"]["phase"] in ("Succeeded", "Failed")


def _is_active(pod):
    return not is_deleting(pod) and not has_ended(pod)


def _is_selected(watch, obj):
    return not watch.selector or watch.selector in get_nested(obj, "metadata", "labels", default={})


class FakeCluster:
    def __init__(self, manifest=None, quotas=None, checks=(), options=None, traces=None, kueue_settings=None):
        self.api, self.options, self.events = FakeApiServer(), options or Options(), []
        self.client, self.traces = FakeClient(self.api), traces or NoOpTraces()
        self.namespace, self.cluster_queue = "ns", "cq"
        self.pods_become_ready = True
        self.unschedulable_prefixes = set()
        """The name prefixes of pods that cannot be scheduled."""
        self.stuck_pod_names = set()
        """The names of pods whose deletion the kubelet never confirms."""
        self.process_started_at = self.api.now - timedelta(days=1)
        """Takes effect at the next `restart_controller`."""
        self.progress_seconds = 0
        """Takes effect at the next `restart_controller`. At 0, every reconcile reports its progress."""
        self._planned_kueue_writes = []
        self.api.create(NAMESPACE, NAMESPACE.build_object({"name": self.namespace}))
        for flavor in "ab":
            spec = {"nodeLabels": {f"on-{flavor}": "yes"}, "tolerations": [{"key": flavor, "operator": "Exists"}]}
            self.api.create(RESOURCE_FLAVOR, RESOURCE_FLAVOR.build_object({"name": flavor}, spec=spec))
        self.api.create(CLUSTER_QUEUE, build.cluster_queue(self.cluster_queue, quotas or {"a": 8}, checks))
        self.create(
            LOCAL_QUEUE, LOCAL_QUEUE.build_object({"name": build.QUEUE}, spec={"clusterQueue": self.cluster_queue})
        )
        self.configure_kueue(**kueue_settings or {})
        if manifest:
            self.submit_jobset(manifest)
        self.restart_controller()

    def restore_objects(self, objects, now):
        """Replaces the cluster's contents with (kind, object) pairs from a real one, and restarts the controller."""
        self.api.restore_objects(objects, now)
        self.process_started_at = now
        (self.namespace,), (self.cluster_queue,) = self.api.objects[NAMESPACE], self.api.objects[CLUSTER_QUEUE]
        self.configure_kueue().restart_controller()
        return self

    # User actions

    def create(self, kind, obj):
        return self.api.create(kind, apply_merge_patch(obj, {"metadata": {"namespace": self.namespace}}))

    def submit_jobset(self, manifest):
        return self.create(JOBSET, manifest)

    def submit_with_parent(self, manifest, pods):
        """Submits the JobSet with a TrainJob as its owner. The TrainJob's Workload requests `pods` pods."""
        name = f"{get_name(manifest)}-parent"
        parent = self.create(
            TRAIN_JOB, TRAIN_JOB.build_object({"name": name, "labels": {keys.QUEUE_NAME: build.QUEUE}})
        )
        reference = {"apiVersion": TRAIN_JOB.api_version, "kind": TRAIN_JOB.name, "name": name, "uid": get_uid(parent)}
        owned = {"metadata": {"ownerReferences": [reference | {"controller": True}]}}
        self.create(WORKLOAD, apply_merge_patch(build.workload(name, pods, elastic=False), owned))
        self.submit_jobset(apply_merge_patch(manifest, owned))
        return self

    def submit_with_prebuilt_workload(self, manifest, pods):
        name = f"{get_name(manifest)}-prebuilt"
        self.submit_jobset(apply_merge_patch(manifest, {"metadata": {"labels": {keys.PREBUILT: name}}}))
        self.create(WORKLOAD, build.workload(name, pods, elastic=False))
        return self

    def edit_jobset(self, name="js", **spec):
        self.api.patch(JOBSET, name, {"spec": spec})
        return self

    def set_jobset_labels(self, **labels):
        self.api.patch(JOBSET, "js", {"metadata": {"labels": labels}})
        return self

    def scale_jobset(self, replicas, name="js"):
        return self.edit_jobset(name, scale={"replicas": replicas})

    def set_quota(self, **quotas):
        return self.edit_queue(resourceGroups=build.resource_groups(**quotas))

    def edit_queue(self, **spec):
        self.api.patch(CLUSTER_QUEUE, self.cluster_queue, {"spec": spec})
        return self

    def set_condition(self, kind, name, type_, reason="Test", status=True, message="said the test"):
        findings = [Condition(type_, status, reason, message)]
        conditions = merge_conditions(get_conditions(self.api.get(kind, name)), findings, self.api.now)
        self.api.patch(kind, name, {"status": {"conditions": conditions}})
        return self

    def evict_workload(self, reason="Preempted"):
        return self.set_condition(WORKLOAD, get_name(self.holder), "Evicted", reason)

    def finish_job(self, name, outcome="Complete", reason="Test"):
        for pod in self.list_job_pods(self.api.get(JOB, name)):
            self.api.patch(
                POD, get_name(pod), {"status": {"phase": "Succeeded" if outcome == "Complete" else "Failed"}}
            )
        self.api.patch(JOB, name, {"status": {"active": 0, "ready": 0}})
        return self.set_condition(JOB, name, outcome, reason)

    def finish_pod(self, name, phase="Succeeded"):
        container_state = {
            "terminated": {"exitCode": int(phase == "Failed"), "finishedAt": format_timestamp(self.api.now)}
        }
        self.api.patch(POD, name, {"status": {"phase": phase, "containerStatuses": [{"state": container_state}]}})
        return self

    def get_active_pod(self, prefix):
        (pod,) = (pod for pod in self.api.list_objects(POD) if get_name(pod).startswith(prefix) and _is_active(pod))
        return pod

    def evict_pod(self, prefix):
        """Evicts a pod as a node drain does. The Job controller counts the pod as failed."""
        pod = self.get_active_pod(prefix)
        self.set_condition(POD, get_name(pod), "DisruptionTarget").api.delete(POD, get_name(pod))
        return self._record_pod_failure(pod)

    def drain_pod(self, prefix):
        """Evicts a pod whose program exits with 0 on SIGTERM. The Job controller counts it as succeeded."""
        name = get_name(self.get_active_pod(prefix))
        self.set_condition(POD, name, "DisruptionTarget", "EvictionByEvictionAPI").api.delete(POD, name)
        self.finish_pod(name).run_job_controller()
        self.api.remove(POD, name)
        return self

    def crash_pod(self, prefix):
        pod = self.get_active_pod(prefix)
        container_state = {"terminated": {"exitCode": 1, "finishedAt": format_timestamp(self.api.now)}}
        status = {"phase": "Failed", "conditions": [], "containerStatuses": [{"state": container_state}]}
        self.api.patch(POD, get_name(pod), {"status": status})
        return self._record_pod_failure(pod)

    def fail_nodes(self, *prefixes):
        """Makes the pods with `prefixes` unready and stuck on deletion. Their replacements are unschedulable."""
        for prefix in prefixes:
            pod = get_name(self.get_active_pod(prefix))
            self.set_condition(POD, pod, "Ready", status=False).stuck_pod_names.add(pod)
            self.unschedulable_prefixes.add(prefix)
        return self

    def _record_pod_failure(self, pod):
        job = next(job for job in self.api.list_objects(JOB) if get_uid(job) == get_controller_reference(pod)["uid"])
        counts = {"failed": get_nested(job, "status", "failed", default=0) + 1, "ready": self._count_ready_pods(job)}
        self.api.patch(JOB, get_name(job), {"status": counts})
        return self

    def _count_ready_pods(self, job):
        return sum(_is_active(pod) and is_true(pod, "Ready") for pod in self.list_job_pods(job))

    def add_queue(self, name, nominal, **options):
        """Adds a ClusterQueue with quota in the flavor `a`, and a LocalQueue of the same name."""
        self.api.create(CLUSTER_QUEUE, build.cluster_queue(name, {"a": nominal}, **options))
        self.create(LOCAL_QUEUE, LOCAL_QUEUE.build_object({"name": name}, spec={"clusterQueue": name}))
        return self

    def add_competing_workload(self, pods, name="rival", priority=10, **options):
        self.create(WORKLOAD, build.workload(name, pods, elastic=False, priority=priority, **options))
        return self

    def advance_time(self, seconds):
        self.api.now += timedelta(seconds=seconds)
        return self

    # Cluster state

    @property
    def jobset(self):
        return self.api.get(JOBSET, "js")

    @property
    def status(self):
        return self.jobset["status"]["scale"]

    def get_condition(self, type_):
        return get_raw_condition(self.jobset, type_)

    def list_owned_workloads(self, owner):
        return [
            workload
            for workload in self.api.list_objects(WORKLOAD)
            if get_nested(get_controller_reference(workload), "name") == owner
        ]

    @property
    def workloads(self):
        return self.list_owned_workloads("js")

    @property
    def holder(self):
        return next(workload for workload in self.workloads if not is_true(workload, "Finished"))

    @property
    def jobs(self):
        return sorted(self.api.objects[JOB])

    @property
    def pods(self):
        """The names of the pods that are neither Succeeded nor Failed."""
        return {get_name(pod) for pod in self.api.list_objects(POD) if not has_ended(pod)}

    def list_job_pods(self, job):
        return [
            pod
            for pod in self.api.list_objects(POD)
            if get_nested(get_controller_reference(pod), "uid") == get_uid(job)
        ]

    def list_jobset_pods(self, name):
        return [pod for pod in self.api.list_objects(POD) if get_label(pod, names.JOBSET_NAME) == name]

    def build_snapshot(self):
        self.deliver_all_events()
        jobset = [obj for _, obj in self.api.history[JOBSET] if get_name(obj) == "js"][-1]
        key = JobSetKey(self.namespace, "js", get_uid(jobset))
        return self.informers.complete_snapshot(key, self.informers.snapshot_children(key, self.options))

    # The controller

    @_fail_on_faults()
    def restart_controller(self):
        self._queued_keys, self._timers, self.client.fault = {}, {}, None
        faults.clear_reported()
        self.informers = Informers(self.client, create_cluster_watches(self.client))
        self.handlers = EventHandlers(self.informers, self._enqueue_key)
        self._cursors = {kind: len(self.api.history[kind]) for kind in self.informers.stores}
        for watch in self.informers.watches:
            objects = {
                get_object_key(obj): watch.transform_object(copy_json(obj))
                for obj in self.api.list_objects(watch.kind)
                if _is_selected(watch, obj)
            }
            watch.store.replace(objects, str(self.api.version))
        recorder = SimpleNamespace(record_event=lambda *event: self.events.append(event[-1]))
        self.kueue_lag = KueueLag([self.informers.stores])
        self._reconciler = Reconciler(
            self.client,
            self.informers,
            recorder,
            DryRunner(self.client),
            self.traces,
            self.options,
            self.process_started_at,
            StatusLimiter(self.progress_seconds, self.informers.stores[WORKLOAD].version),
            self.kueue_lag,
        )
        return self

    def _enqueue_key(self, key, _position, delay):
        """Ignores a `delay` of less than 1 s, which only batches events."""
        if delay < 1:
            self._queued_keys.setdefault(key)
        else:
            self._set_timer(key, delay)

    def _set_timer(self, key, delay):
        deadline = self.api.now + timedelta(seconds=delay)
        self._timers[key] = min(deadline, self._timers.get(key, deadline))

    @_fail_on_faults()
    def deliver_events(self, kind, most=None):
        watch = next(watch for watch in self.informers.watches if watch.kind is kind)
        for change, obj in self.api.history[kind][self._cursors[kind] :][:most]:
            self._cursors[kind] += 1
            if _is_selected(watch, obj):
                getattr(watch.store, change)(watch.transform_object(copy_json(obj)))
            elif get_object_key(obj) in watch.store.entries:
                watch.store.remove(watch.transform_object(copy_json(obj)))

    def deliver_all_events(self):
        for kind in self.informers.stores:
            if self._cursors[kind] < len(self.api.history[kind]):
                self.deliver_events(kind)

    @_fail_on_faults()
    def reconcile(self):
        """Reconciles each JobSet once whose key is queued or whose timer has expired."""
        due = [key for key, deadline in self._timers.items() if deadline <= self.api.now]
        keys, self._queued_keys = sorted({*self._queued_keys, *due}, key=lambda key: list(map(str, key))), {}
        for key in due:
            del self._timers[key]
        for key in keys:
            try:
                with mock.patch.multiple(clock, now=lambda: self.api.now, monotonic=self.api.now.timestamp):
                    outcome = _LOOP.run_until_complete(try_reconcile(key, self._reconciler.reconcile))
            except Crash:
                self.restart_controller()
                return
            if (delay := 0.05 if outcome.failed else outcome.requeue_after) is not None:
                self._set_timer(key, delay)

    def run_controller(self):
        """Runs only the controller, until it makes no more writes and its queue is empty."""
        self._run_actors(self.deliver_all_events, self.reconcile)
        return self

    # Kueue

    def configure_kueue(self, **settings):
        """Sets top-level fields of Kueue's Configuration, both for Kueue and in its ConfigMap."""
        self.kueue_settings = settings
        namespace, name = keys.KUEUE_CONFIG_MAP.split("/")
        if self.api.get(CONFIG_MAP, name):
            self.api.remove(CONFIG_MAP, name)
        data = {"config.yaml": json.dumps({"kind": "Configuration", **settings})}
        self.api.create(CONFIG_MAP, CONFIG_MAP.build_object({"name": name, "namespace": namespace}, data=data))
        return self

    def delete_kueue_config_map(self):
        self.api.remove(CONFIG_MAP, keys.KUEUE_CONFIG_MAP.split("/")[1])
        return self

    def plan_kueue_writes(self, hidden=()):
        """Plans one scheduling cycle, ignoring the Workloads whose names are in `hidden`."""
        queues, flavors = self.api.objects[CLUSTER_QUEUE], self.api.objects[RESOURCE_FLAVOR]

        def get_cluster_queue(workload):
            local_queue = self.api.get(LOCAL_QUEUE, workload["spec"].get("queueName"))
            return get_admitting_queue(workload) or get_nested(local_queue, "spec", "clusterQueue", default=NO_QUEUE)

        self._planned_kueue_writes = []
        for cohort in sorted({NO_QUEUE, *map(get_cohort_key, queues.values())}):
            members = {name: queue for name, queue in queues.items() if get_cohort_key(queue) == cohort}
            workloads = [
                each
                for each in self.api.list_objects(WORKLOAD)
                if get_cohort_key(queues.get(get_cluster_queue(each))) == cohort
            ]
            workloads = [each for each in workloads if get_name(each) not in hidden]
            racks = TopologySnapshot(self.api.objects[TOPOLOGY], self.api.list_objects(NODE))
            scheduler = FakeScheduler(
                members,
                workloads,
                get_cluster_queue,
                flavors,
                self.kueue_settings,
                self.api.now,
                topology_snapshot=racks,
            )
            self._planned_kueue_writes += scheduler.plan_writes()

    def plan_overadmission(self):
        """Plans the admission of each pending Workload as if it were the only one, so they may exceed the quota."""
        pending = [get_name(each) for each in self.api.list_objects(WORKLOAD) if not get_admitting_queue(each)]
        writes = []
        for name in pending:
            self.plan_kueue_writes(hidden=set(pending) - {name})
            writes += [write for write in self._planned_kueue_writes if get_nested(write.status, "admission")]
        self._planned_kueue_writes = writes
        return self

    def apply_kueue_writes(self, finishes_holder=True, limit=None):
        """Applies the planned writes. Like Kueue, it admits a Workload even if that has changed since the planning."""
        writes = self._planned_kueue_writes[:limit]
        del self._planned_kueue_writes[:limit]
        for write in writes:
            if write.status is None:
                with suppress(ApiError):
                    self.api.delete(write.kind, get_name(write.obj))
                continue
            precondition = "uid" if write.status.get("admission") else "resourceVersion"
            if self._apply_kueue_write(write, precondition) and write.follow_up and finishes_holder:
                self._apply_kueue_write(write.follow_up, "resourceVersion")

    def _apply_kueue_write(self, write, precondition):
        with suppress(ApiError):
            patch = {"metadata": {precondition: write.obj["metadata"][precondition]}, "status": write.status}
            return self.api.patch(write.kind, get_name(write.obj), patch)

    def run_kueue_cycle(self):
        self.plan_kueue_writes()
        self.apply_kueue_writes()
        return self.ungate_pods()

    def run_kueue(self):
        """Runs only Kueue, until it makes no more writes."""
        for _ in range(200):
            if self.api.version == self.run_kueue_cycle().api.version:
                return self
        raise AssertionError("the stand-in still writes after 200 passes")

    def ungate_pods(self):
        pods = self.api.list_objects(POD)
        for workload in self.api.list_objects(WORKLOAD) if any(map(ungating.is_gated, pods)) else ():
            for pod, spec in ungating.plan_ungating(workload, pods):
                self.api.patch(POD, get_name(pod), {"spec": spec})
        return self

    def add_topology(self, flavor="a", racks=2, nodes=2, pods_per_node=2, levels=(build.RACK, HOSTNAME)):
        """Gives the flavor a Topology, and nodes with names such as `r0-n1`."""
        spec = {"levels": [{"nodeLabel": level} for level in levels]}
        self.api.create(TOPOLOGY, TOPOLOGY.build_object({"name": "racks"}, spec=spec))
        self.api.patch(RESOURCE_FLAVOR, flavor, {"spec": {"topologyName": "racks"}})
        status = {"allocatable": {"cpu": str(pods_per_node)}, "conditions": [{"type": "Ready", "status": "True"}]}
        for rack, node in product(range(racks), range(nodes)):
            labels = {f"on-{flavor}": "yes", build.RACK: f"r{rack}", HOSTNAME: f"r{rack}-n{node}"}
            self.api.create(NODE, NODE.build_object({"name": labels[HOSTNAME], "labels": labels}, status=status))
        return self

    def set_admission_checks(self, state="Ready", **fields):
        """Sets the admission checks to `state` on every reserved, unevicted Workload that has a Pending check."""
        for workload in self.api.list_objects(WORKLOAD):
            checks = get_nested(workload, "status", "admissionChecks", default=[])
            is_reserved = is_true(workload, "QuotaReserved") and not is_true(workload, "Evicted")
            if is_reserved and any(check["state"] == "Pending" for check in checks):
                updated_checks = [check | {"state": state, **fields} for check in checks]
                self.api.patch(WORKLOAD, get_name(workload), {"status": {"admissionChecks": updated_checks}})
        return self

    # Kubernetes' controllers and the kubelet

    def run_job_controller(self):
        for job in self.api.list_objects(JOB):
            if not (is_deleting(job) or is_true(job, "Complete") or is_true(job, "Failed")):
                self._sync_job(job)

    def _sync_job(self, job):
        """Every Job is treated as Indexed. A pod that is lost or has failed is replaced once it is gone."""
        name, spec, suspended = get_name(job), job["spec"], bool(job["spec"].get("suspend"))
        if get_nested(job, "status", "failed", default=0) > spec.get("backoffLimit", 6):
            self.finish_job(name, "Failed", "BackoffLimitExceeded")
            return
        if suspended != is_true(job, "Suspended"):
            self.set_condition(JOB, name, "Suspended", status=suspended)
        pods = self.list_job_pods(job)
        indexes = range(spec.get("completions", spec["parallelism"]))
        uncounted = [pod for pod in pods if has_ended(pod) and names.JOB_TRACKING_FINALIZER in get_finalizers(pod)]
        counted = IndexSet.parse(get_nested(job, "status", "completedIndexes", default=""))
        counted = counted or IndexSet.from_count(get_nested(job, "status", "succeeded", default=0))
        new = {get_completion_index(pod) for pod in uncounted if pod["status"]["phase"] == "Succeeded"}
        succeeded = {index for index in indexes if index in counted or index in new}
        if succeeded or counted:
            finished = {"succeeded": len(succeeded), "completedIndexes": str(IndexSet.from_indexes(succeeded))}
            self.api.patch(JOB, name, {"status": finished})
        for pod in uncounted:
            self._remove_tracking_finalizer(pod)
        remaining = [index for index in indexes if index not in succeeded]
        if succeeded and not remaining and all(map(has_ended, pods)):
            self.finish_job(name)
            return
        desired = set() if suspended else set(remaining[: spec["parallelism"]])
        active = {get_completion_index(pod): pod for pod in pods if _is_active(pod)}
        for index in active.keys() - desired:
            self.api.delete(POD, get_name(self._remove_tracking_finalizer(active.pop(index))))
        for index in sorted(desired - active.keys()):
            metadata = {
                "name": f"{name}-{index}-{self.api.version}",
                **{
                    key: spec["template"]["metadata"].get(key, {}) | {names.COMPLETION_INDEX: str(index)}
                    for key in _METADATA_KEYS
                },
                "ownerReferences": [{"controller": True, "kind": JOB.name, "name": name, "uid": get_uid(job)}],
                "finalizers": [names.JOB_TRACKING_FINALIZER],
            }
            self.create(POD, POD.build_object(metadata, spec=spec["template"]["spec"], status={"phase": "Pending"}))
        self.api.patch(JOB, name, {"status": {"ready": self._count_ready_pods(job), "active": len(desired)}})

    def _remove_tracking_finalizer(self, pod):
        others = [name for name in get_finalizers(pod) if name != names.JOB_TRACKING_FINALIZER]
        return self.api.patch(POD, get_name(pod), {"metadata": {"finalizers": others or None}})

    def collect_garbage(self):
        jobsets = set(map(get_uid, self.api.list_objects(JOBSET)))
        for kind in (JOB, WORKLOAD, SERVICE):
            for obj in self.api.list_objects(kind):
                owner = get_controller_reference(obj)
                if owner and owner["kind"] == JOBSET.name and owner["uid"] not in jobsets and not is_deleting(obj):
                    self.api.delete(kind, get_name(obj))
        owners = {
            get_uid(job) for job in self.api.list_objects(JOB) if names.FOREGROUND_FINALIZER not in get_finalizers(job)
        }
        for pod in self.api.list_objects(POD):
            if (
                get_nested(get_controller_reference(pod), "kind") == JOB.name
                and get_controller_reference(pod)["uid"] not in owners
            ):
                self.api.delete(POD, get_name(pod))
        for job in self.api.list_objects(JOB):
            if is_deleting(job) and not self.list_job_pods(job):
                others = [name for name in get_finalizers(job) if name != names.FOREGROUND_FINALIZER]
                self.api.patch(JOB, get_name(job), {"metadata": {"finalizers": others}})
        return self

    def run_kubelet(self, stops_pods=True):
        for pod in self.api.list_objects(POD):
            if is_deleting(pod):
                if stops_pods and get_name(pod) not in self.stuck_pod_names:
                    self.api.remove(POD, get_name(pod))
            elif pod["status"]["phase"] == "Pending" and self.pods_become_ready and not ungating.is_gated(pod):
                is_schedulable = not get_name(pod).startswith(tuple(self.unschedulable_prefixes))
                self.api.patch(POD, get_name(pod), {"status": RUNNING if is_schedulable else _UNSCHEDULABLE})

    def run_until_stable(self, stops_pods=True, kueue=True, extra_actors=(), skips_time=True):
        """Runs all actors, and `extra_actors`, until nothing changes and no short timer remains."""
        actors = [
            self.deliver_all_events,
            self.reconcile,
            self.run_job_controller,
            self.collect_garbage,
            lambda: self.run_kubelet(stops_pods),
            *([self.run_kueue_cycle] if kueue else []),
            *extra_actors,
        ]
        for _ in range(3):
            self._run_actors(*actors)
            requeue_at = min(self._timers.values(), default=None)
            if requeue_at is None or not skips_time or requeue_at > self.api.now + timedelta(seconds=10):
                break
            self.api.now = max(self.api.now, requeue_at)
        else:
            self._run_actors(*actors)
        return self

    def _run_actors(self, *actors):
        for _ in range(200):
            before = self.api.version
            for actor in actors:
                actor()
            if self.api.version == before and not self._queued_keys:
                return
        raise AssertionError("it never comes to rest")
