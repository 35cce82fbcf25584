"""An in-memory manager cluster and worker cluster, connected by a fake of MultiKueue's measured behaviour."""

from contextlib import suppress

from elastic_controller.kube.conditions import find_true_condition, get_condition_reason, is_true
from elastic_controller.kube.kinds import ADMISSION_CHECK, JOBSET, MULTIKUEUE_CLUSTER, WORKLOAD
from elastic_controller.kube.objects import (
    build_replacement_patch,
    get_annotation,
    get_controller_reference,
    get_nested,
    get_resource_version,
    is_deleting,
)
from elastic_controller.kueue import keys
from elastic_controller.runtime.client import ApiError
from tests.support import build
from tests.support.fakes.fake_cluster import FakeCluster
from tests.support.grants import count_granted
from tests.support.objects import get_name, get_uid

CLUSTER = "worker-1"
_ORIGIN = {keys.MULTIKUEUE_ORIGIN: "multikueue"}


def get_check_state(workload):
    return next((check["state"] for check in get_nested(workload, "status", "admissionChecks", default=[])), None)


def create_manager_cluster(quota=8, **options):
    cluster = FakeCluster(quotas={"a": quota}, checks=["multikueue"], **options)
    cluster.api.create(
        ADMISSION_CHECK, ADMISSION_CHECK.build_object({"name": "multikueue"}, spec={"controllerName": keys.MULTIKUEUE})
    )
    return cluster


def build_multikueue_jobset(*rjobs, **options):
    return build.jobset(*rjobs or [build.rjob(replicas=2)], managedBy=keys.MULTIKUEUE, **options)


class FakeMultiKueue:
    def __init__(self, manifest=None, manager=8, worker=8):
        self.manager, self.worker = create_manager_cluster(manager), FakeCluster(quotas={"a": worker})
        self.manager.submit_jobset(manifest or build_multikueue_jobset())
        self.worker.api.version += 100_000
        self.worker.api.after_write = self._check_quota
        self.is_connected, self.deleted_jobsets = True, 0
        self._seen_changes, self._synced = 0, {}

    def _check_quota(self):
        assert len(self.worker.pods) <= sum(count_granted(self.worker.api.list_objects(WORKLOAD)).values())

    @property
    def quota_usage(self):
        return [
            sum(count_granted(cluster.api.list_objects(WORKLOAD)).values()) for cluster in (self.manager, self.worker)
        ]

    def run_until_stable(self, stops_pods=True):
        for _ in range(100):
            before = self.manager.api.version, self.worker.api.version
            self.manager.run_until_stable(skips_time=False)
            self._run_multikueue()
            self.worker.run_until_stable(stops_pods, skips_time=False, extra_actors=[self._collect_worker_garbage])
            self._run_multikueue()
            if before == (self.manager.api.version, self.worker.api.version):
                return self
        raise AssertionError("it never comes to rest")

    def run_for_seconds(self, seconds, stops_pods=True):
        self.run_until_stable(stops_pods)
        for _ in range(seconds):
            self.manager.advance_time(1), self.worker.advance_time(1)
            self.run_until_stable(stops_pods)
        return self

    def scale_jobset(self, size):
        self.manager.scale_jobset(size)
        return self.run_for_seconds(4)

    def disconnect_worker(self):
        self.is_connected = False
        self.manager.api.create(MULTIKUEUE_CLUSTER, MULTIKUEUE_CLUSTER.build_object({"name": CLUSTER}))
        self.manager.set_condition(MULTIKUEUE_CLUSTER, CLUSTER, "Active", status=False)
        return self

    def delete_orphaned_copies(self):
        for copy in self.worker.api.list_objects(WORKLOAD):
            assert not any(
                owner.get("controller") for owner in get_nested(copy, "metadata", "ownerReferences", default=[])
            )
            if self.manager.api.get(WORKLOAD, get_name(copy)) is None:
                self.worker.api.delete(WORKLOAD, get_name(copy))
        return self

    def _collect_worker_garbage(self):
        jobsets = set(map(get_uid, self.worker.api.list_objects(JOBSET)))
        for copy in self.worker.api.list_objects(WORKLOAD):
            if any(
                owner["uid"] not in jobsets for owner in get_nested(copy, "metadata", "ownerReferences", default=[])
            ):
                self.worker.api.delete(WORKLOAD, get_name(copy))

    def _run_multikueue(self):
        history = self.manager.api.history[WORKLOAD]
        deleted = [obj for change, obj in history[self._seen_changes :] if change == "remove" or is_deleting(obj)]
        self._seen_changes = len(history)
        for workload in self.manager.workloads:
            if get_check_state(workload) is None:
                self._set_check(workload, "Pending")
            if get_annotation(workload, keys.REPLACEMENT_FOR) and is_true(workload, "QuotaReserved"):
                self.manager.api.patch(WORKLOAD, get_name(workload), {"status": {"clusterName": CLUSTER}})
        if not self.is_connected:
            return
        for workload in deleted:
            if get_check_state(workload) not in (None, "Rejected") and get_controller_reference(workload):
                self._delete_from_worker(workload)
        for workload in self.manager.workloads:
            if get_check_state(workload) != "Rejected" and not is_deleting(workload):
                self._dispatch_workload(workload)

    def _dispatch_workload(self, workload):
        name, is_finished = get_name(workload), is_true(workload, "Finished")
        copy, is_reserved = self.worker.api.get(WORKLOAD, name), is_true(workload, "QuotaReserved") and not is_finished
        is_skipped = (
            get_condition_reason(workload, "Finished") == "WorkloadSliceReplaced"
            if is_finished
            else not is_reserved and get_annotation(workload, keys.REPLACEMENT_FOR)
        )
        if is_skipped and get_annotation(workload, keys.ELASTIC_JOB):
            return
        if not is_reserved:
            self._delete_from_worker(workload)
        elif copy and (finished := find_true_condition(copy, "Finished")):
            self._copy_status()
            self.manager.set_condition(WORKLOAD, name, "Finished", finished.reason, message=finished.message)
        elif get_check_state(workload) == "Ready" and (copy is None or is_true(copy, "Evicted")):
            self._set_check(workload, "Retry")
        elif copy is None:
            metadata = {"name": name, "labels": _ORIGIN, "annotations": workload["metadata"]["annotations"]}
            self.worker.create(WORKLOAD, WORKLOAD.build_object(metadata, spec=workload["spec"]))
        elif copy["spec"] != workload["spec"]:
            if get_annotation(workload, keys.ELASTIC_JOB) and workload["spec"].get("active", True):
                self.worker.api.patch(WORKLOAD, name, {"spec": workload["spec"]})
            else:
                self._delete_from_worker(workload)
        elif is_true(copy, "Admitted") and not is_true(workload, "Evicted"):
            self._sync_jobset(workload)

    def _sync_jobset(self, workload):
        name, original, jobset = get_name(workload), self.manager.jobset, self.worker.jobset
        if jobset is None:
            annotations = original["metadata"]["annotations"] | {keys.PREBUILT: name}
            metadata = {"name": "js", "labels": original["metadata"]["labels"] | _ORIGIN, "annotations": annotations}
            self.worker.submit_jobset(JOBSET.build_object(metadata, spec=original["spec"] | {"managedBy": None}))
        else:
            # Kueue is notified of a JobSet change only through the JobSet's prebuilt Workload.
            versions = (
                get_resource_version(workload),
                get_annotation(jobset, keys.PREBUILT) == name and get_resource_version(jobset),
            )
            if self._synced.get(name) != versions:
                self._copy_status()
            self._synced[name] = versions
        if get_check_state(workload) == "Pending":
            self._set_check(workload, "Ready", clusterName=CLUSTER)

    def _copy_status(self):
        def build_nested_patch(before, after):
            nested = {
                key: build_nested_patch(before.get(key) or {}, each)
                for key, each in after.items()
                if isinstance(each, dict)
            }
            return build_replacement_patch(before, after) | nested

        if status := get_nested(self.worker.jobset, "status"):
            self.manager.api.patch(
                JOBSET, "js", {"status": build_nested_patch(self.manager.jobset.get("status", {}), status)}
            )

    def _set_check(self, workload, state, **status):
        checks = [{"name": "multikueue", "state": state}]
        self.manager.api.patch(WORKLOAD, get_name(workload), {"status": {"admissionChecks": checks, **status}})

    def _delete_from_worker(self, workload):
        self.deleted_jobsets += self.worker.jobset is not None
        for kind, name in ((JOBSET, "js"), (WORKLOAD, get_name(workload))):
            with suppress(ApiError):
                self.worker.api.delete(kind, name)
