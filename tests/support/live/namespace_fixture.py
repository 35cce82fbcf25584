"""One test's namespace and queue in the shared sandbox."""

import json
from dataclasses import dataclass
from datetime import UTC, datetime

from elastic_controller.jobset.model import names
from elastic_controller.kube.conditions import Condition, get_conditions, is_true, merge_conditions
from elastic_controller.kube.kinds import (
    ADMISSION_CHECK,
    CLUSTER_QUEUE,
    EVENT,
    JOB,
    JOBSET,
    LOCAL_QUEUE,
    NODE,
    POD,
    RESOURCE_FLAVOR,
    TOPOLOGY,
    WORKLOAD,
)
from elastic_controller.kube.objects import get_label, get_nested, is_deleting
from elastic_controller.kueue.topology_assignment import HOSTNAME
from elastic_controller.runtime.client import ApiError
from elastic_controller.sandbox import nodes
from elastic_controller.sandbox.kueue import RealKueue
from tests.support import build
from tests.support.objects import get_name, get_raw_condition, get_uid
from tests.support.waits import wait_until

LEVELS = (build.RACK, HOSTNAME)
SLOW_TERMINATION = {nodes.STOP_SECONDS: "3600"}
PLACEMENT = {
    "a": {"nodeLabels": {nodes.POOL: "on-demand"}, "tolerations": [{"key": "only-a", "operator": "Exists"}]},
    "b": {"nodeLabels": {nodes.POOL: "spot"}, "tolerations": [{"key": nodes.POOL, "operator": "Exists"}]},
}


def build_owner_metadata(owner):
    named = {key: owner[key] for key in ("apiVersion", "kind")} | {"name": get_name(owner), "uid": get_uid(owner)}
    return {"ownerReferences": [named | {"controller": True}]}


def merge_metadata(obj, fields):
    return {**obj, "metadata": {**obj["metadata"], **fields}}


@dataclass
class NamespaceFixture:
    sandbox: object
    observer: object
    namespace: str
    expects_pods_without_quota: bool = False

    @property
    def client(self):
        return self.sandbox.plane.client

    @property
    def has_real_kueue(self):
        return isinstance(self.sandbox.kueue, RealKueue)

    async def run_kubectl(self, *arguments, stdin=""):
        return await self.sandbox.plane.run_kubectl(*arguments, f"--namespace={self.namespace}", stdin=stdin)

    async def apply_manifest(self, manifest, *flags):
        return await self.run_kubectl("apply", "--filename=-", *flags, stdin=json.dumps(manifest))

    async def create(self, kind, obj):
        return await self.client.create(kind, {**obj, "metadata": {**obj["metadata"], "namespace": self.namespace}})

    async def submit_jobset(self, *rjobs, **options):
        return await self.create(JOBSET, build.jobset(*rjobs, **options))

    async def get(self, kind, name):
        return await self.client.get(kind, self.namespace, name)

    async def list_objects(self, kind, selector=""):
        return await self.client.list(kind, self.namespace, selector)

    async def list_names(self, kind):
        return [get_name(each) for each in await self.list_objects(kind)]

    async def patch(self, kind, name, patch, subresource=""):
        return await self.client.patch(kind, self.namespace, name, patch, subresource)

    async def edit_jobset(self, name="js", **spec):
        return await self.patch(JOBSET, name, {"spec": spec})

    async def scale_jobset(self, replicas, name="js"):
        await self.patch(JOBSET, name, {"spec": {"replicas": replicas}}, "scale")

    # The queue

    async def create_queue(self, checks=(), spec=None, **quotas):
        for check in checks:
            if await self.client.get(ADMISSION_CHECK, "", check) is None:
                await self.client.create(
                    ADMISSION_CHECK, ADMISSION_CHECK.build_object({"name": check}, spec={"controllerName": "test"})
                )
                active = merge_conditions([], [Condition("Active", True, "Active", "")], datetime.now(UTC))
                await self.client.patch(ADMISSION_CHECK, "", check, {"status": {"conditions": active}}, "status")
        await self.client.create(CLUSTER_QUEUE, build.cluster_queue(self.namespace, quotas, checks, **(spec or {})))
        await self.create(
            LOCAL_QUEUE, LOCAL_QUEUE.build_object({"name": build.QUEUE}, spec={"clusterQueue": self.namespace})
        )
        await self._wait_for_queue(active=True)

    async def create_cohort(self, spec=None, **nominal):
        """Creates a ClusterQueue in this test's cohort for each key of `nominal`, and a LocalQueue named by the key."""
        for name, quota in nominal.items():
            full_name = f"{self.namespace}-{name}"
            fields = build.cohort_spec(self.namespace, **spec or {})
            await self.client.create(CLUSTER_QUEUE, build.cluster_queue(full_name, {"a": quota}, **fields))
            await self.create(LOCAL_QUEUE, LOCAL_QUEUE.build_object({"name": name}, spec={"clusterQueue": full_name}))
            await self._wait_for_queue(active=True, name=full_name)

    async def set_quota(self, **quotas):
        await self.client.patch(
            CLUSTER_QUEUE, "", self.namespace, {"spec": {"resourceGroups": build.resource_groups(**quotas)}}
        )
        await self._wait_for_queue(active=None)

    async def set_stop_policy(self, policy):
        await self.client.patch(CLUSTER_QUEUE, "", self.namespace, {"spec": {"stopPolicy": policy}})
        await self._wait_for_queue(active=policy == "None")

    async def _wait_for_queue(self, active, name=None):
        async def get_value():
            queue = await self.client.get(CLUSTER_QUEUE, "", name or self.namespace)
            current = get_raw_condition(queue, "Active").get("observedGeneration") == queue["metadata"]["generation"]
            return current and active in (None, is_true(queue, "Active"))

        await wait_until(get_value)

    async def get_quota_usage(self):
        queue = await self.client.get(CLUSTER_QUEUE, "", self.namespace)
        totals = {
            each["name"]: each["resources"][0]["total"]
            for each in get_nested(queue, "status", "flavorsReservation", default=[])
        }
        return {flavor: int(total) for flavor, total in totals.items() if total != "0"}

    # Nodes that only this test's pods tolerate

    async def add_node(self, name, labels, taint=None, cpu=2):
        name, capacity = f"{self.namespace}-{name}", {"cpu": str(cpu), "memory": "1Ti", "pods": "100"}
        node = NODE.build_object(
            {"name": name, "labels": {**labels, "team": self.namespace, "kubernetes.io/hostname": name}},
            spec={"taints": [{"key": taint or self.namespace, "effect": "NoSchedule"}]},
            status={"capacity": capacity, "allocatable": capacity, "conditions": [{"type": "Ready", "status": "True"}]},
        )
        await self.client.create(NODE, node)

    async def add_racks(self, count):
        """Adds `count` racks of 2 nodes, with 2 pods per node. Returns the pod spec fields that select these nodes."""
        for rack in range(count):
            for index in range(2):
                await self.add_node(f"{rack}-{index}", {build.RACK: f"{self.namespace}-{rack}"})
        return {
            "nodeSelector": {"team": self.namespace},
            "tolerations": [{"key": self.namespace, "operator": "Exists"}],
        }

    async def create_topology_queue(self, quota=16, racks=2, levels=LEVELS):
        """The queue has one flavor, which is named after the namespace."""
        scheduling_fields, named = await self.add_racks(racks), {"name": self.namespace}
        await self.client.create(
            TOPOLOGY, TOPOLOGY.build_object(named, spec={"levels": [{"nodeLabel": each} for each in levels]})
        )
        flavor = {"nodeLabels": scheduling_fields["nodeSelector"], "tolerations": scheduling_fields["tolerations"]}
        await self.client.create(
            RESOURCE_FLAVOR, RESOURCE_FLAVOR.build_object(named, spec=flavor | {"topologyName": self.namespace})
        )
        await self.create_queue(**{self.namespace: quota})

    async def get_pod_placement(self, name="js"):
        """Returns each pod's Job index, rack index and node index, by pod UID."""
        return {
            get_uid(pod): (int(get_label(pod, names.JOB_INDEX)), *map(int, pod["spec"]["nodeName"].split("-")[-2:]))
            for pod in await self.list_pods(name)
        }

    # Workloads

    async def list_unfinished_workloads(self):
        return [each for each in await self.list_objects(WORKLOAD) if not is_true(each, "Finished")]

    async def wait_for_workload(self, role="workload", name="js"):
        """Returns the holder, or the waiting slice if `role` is "waitingSlice"."""

        async def get_value():
            named = (await self.get_status(name)).get(role)
            return named and await self.get(WORKLOAD, named)

        return await wait_until(get_value)

    async def get_workload_condition(self, name, type_):
        found = get_raw_condition(await self.get(WORKLOAD, name) or {}, type_)
        return found.get("status"), found.get("reason")

    async def patch_workload_status(self, name, build_patch):
        """Writes the status as Kueue or a check controller would. `build_patch` maps the Workload to the patch."""

        async def try_patch():
            workload = await self.get(WORKLOAD, name)
            precondition = {"resourceVersion": workload["metadata"]["resourceVersion"]}
            try:
                return await self.patch(
                    WORKLOAD, name, {"metadata": precondition, "status": build_patch(workload)}, "status"
                )
            except ApiError as error:
                if error.code != 409:
                    raise

        await wait_until(try_patch)

    async def evict_workload(self, name="js", reason="Preempted"):
        findings = [Condition("Evicted", True, reason, "Evicted by the test")]
        await self.patch_workload_status(
            get_name(await self.wait_for_workload(name=name)),
            lambda workload: {"conditions": merge_conditions(get_conditions(workload), findings, datetime.now(UTC))},
        )

    async def set_admission_check(self, name, state, **fields):
        await wait_until(lambda: self.get_workload_condition(name, "QuotaReserved"), ("True", "QuotaReserved"))

        async def has_checks():
            return get_nested(await self.get(WORKLOAD, name), "status", "admissionChecks")

        await wait_until(has_checks)
        await self.patch_workload_status(
            name,
            lambda workload: {
                "admissionChecks": [{**workload["status"]["admissionChecks"][0], "state": state, **fields}]
            },
        )

    # The JobSet

    async def get_status(self, name="js"):
        return get_nested(await self.get(JOBSET, name), "status", "scale", default={})

    async def get_job_count(self, field, name="js"):
        """Returns `field` from the only entry of `status.replicatedJobsStatus`."""
        (entry,) = (await self.get(JOBSET, name))["status"]["replicatedJobsStatus"]
        return entry.get(field)

    async def wait_for_state(self, state, name="js", **fields):
        """Waits until the status has `state` and `fields`, and its observedGeneration is current."""

        async def get_value():
            if (jobset := await self.get(JOBSET, name)) is None:
                return "no JobSet"
            scale, granted = get_nested(jobset, "status", "scale", default={}), get_raw_condition(jobset, "Granted")
            if granted.get("observedGeneration") != jobset["metadata"]["generation"]:
                return "a status for an earlier spec"
            return {key: {**granted, **scale}.get(key) for key in ("state", *fields)}

        await wait_until(get_value, {"state": state, **fields})

    async def wait_until_running(self, size, pods=None, name="js", **usage):
        """Waits until exactly `size` is granted and ready, with a quota usage of `usage`. Returns the pods' UIDs."""
        await self.wait_for_state("Running", name, granted=size, ready=size)

        async def count():
            return len(await self.list_pods(name))

        await wait_until(count, size if pods is None else pods)
        if usage:
            await wait_until(self.get_quota_usage, usage)
        return await self.get_pod_uids(name)

    async def wait_for_condition(self, type_, name="js", containing=""):
        async def get_value():
            found = get_raw_condition(await self.get(JOBSET, name), type_)
            return containing in found.get("message", "") and found

        return await wait_until(get_value)

    async def wait_for_event(self, reason, name="js"):
        async def get_value():
            events = await self.list_objects(EVENT)
            return next(
                (each for each in events if (each["reason"], each["involvedObject"]["name"]) == (reason, name)), None
            )

        return await wait_until(get_value)

    async def get_event_messages(self, reason, name="js"):
        """Waits for an event with `reason`, and returns the messages of all such events."""
        await self.wait_for_event(reason, name)
        events = await self.list_objects(EVENT)
        return [
            each["message"] for each in events if (each["reason"], each["involvedObject"]["name"]) == (reason, name)
        ]

    async def get_job_uids(self):
        return {get_name(job): get_uid(job) for job in await self.list_objects(JOB)}

    # Pods

    async def list_pods(self, name="js"):
        pods = await self.list_objects(POD, f"{names.JOBSET_NAME}={name}")
        return [pod for pod in pods if pod["status"]["phase"] not in ("Succeeded", "Failed")]

    async def get_pod_uids(self, name="js"):
        return {get_uid(pod) for pod in await self.list_pods(name)}

    async def count_terminating_pods(self, name="js"):
        return len([pod for pod in await self.list_pods(name) if is_deleting(pod)])

    async def finish_pod_termination(self, name="js"):
        for pod in filter(is_deleting, await self.list_pods(name)):
            await self.patch(POD, get_name(pod), {"metadata": {"annotations": {nodes.STOP_SECONDS: "0"}}})

    async def exit_pods(self, code, name="js", job=None):
        for pod in await self.list_pods(name):
            if job in (None, get_label(pod, "batch.kubernetes.io/job-name")):
                annotations = {nodes.RUN_SECONDS: "0", nodes.EXIT_CODE: str(code)}
                await self.patch(POD, get_name(pod), {"metadata": {"annotations": annotations}})
