"""The invariants that are checked throughout the soak. They share no code with the controller's decision logic."""

import asyncio
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass, field

from elastic_controller.jobset.model import names
from elastic_controller.kube.conditions import is_observed, is_true
from elastic_controller.kube.kinds import JOBSET, POD, WORKLOAD
from elastic_controller.kube.objects import Json, get_controller_reference, get_label, get_nested, is_deleting
from elastic_controller.runtime.client import Client, RequestError
from elastic_controller.sandbox.errors import SandboxError
from hack.soak.subject import MIN_REPLICAS, NAMESPACE, Subject


class SoakError(SandboxError):
    """The controller violated an invariant."""


def count_granted_pods(workload: Json) -> int:
    if not is_true(workload, "QuotaReserved") or is_true(workload, "Finished"):
        return 0
    admitted = workload["status"]["admission"]["podSetAssignments"][0]["count"]
    return int(min(admitted, workload["spec"]["podSets"][0]["count"]))


@dataclass
class Observer:
    client: Client
    subjects: list[Subject]
    counts: Counter[str] = field(default_factory=Counter)
    steady_names: set[str] = field(default_factory=set)
    yields: set[str] = field(default_factory=set)
    granted: int = 0

    async def run(self) -> None:
        while True:
            with suppress(RequestError):
                await self.check_snapshot()
            await asyncio.sleep(0.2)

    async def check_snapshot(self) -> None:
        """Checks one snapshot, in which every kind is listed at the same resourceVersion."""
        edits = [subject.edit_sequence for subject in self.subjects]
        listed = await self.client.request("GET", POD.build_path(NAMESPACE))
        exact_version = {"resourceVersion": listed["metadata"]["resourceVersion"], "resourceVersionMatch": "Exact"}
        pods, workloads = defaultdict[str, list[Json]](list), defaultdict[str, list[Json]](list)
        for pod in listed["items"]:
            if pod["status"]["phase"] not in ("Succeeded", "Failed"):
                pods[get_label(pod, names.JOBSET_UID)].append(pod)
        for workload in (await self.client.request("GET", WORKLOAD.build_path(NAMESPACE), query=exact_version))[
            "items"
        ]:
            workloads[get_nested(get_controller_reference(workload), "uid")].append(workload)
        jobsets = (await self.client.request("GET", JOBSET.build_path(NAMESPACE), query=exact_version))["items"]
        by_name = {jobset["metadata"]["name"]: jobset for jobset in jobsets}

        for uid, running in pods.items():
            if len(running) > (grant := max(map(count_granted_pods, workloads[uid]), default=0)):
                raise SoakError(
                    f"{get_label(running[0], names.JOBSET_NAME)} ran {len(running)} pods on a grant of {grant}"
                )
        self.yields |= {
            name for jobset in jobsets if (name := get_nested(jobset, "status", "scale", "yielding", "holder"))
        }
        self.steady_names = set()
        for subject, edits_before in zip(self.subjects, edits, strict=True):
            jobset = by_name.get(subject.name, {})
            uid = get_nested(jobset, "metadata", "uid")
            live_pods = {
                subject.get_pod_index(pod): pod["metadata"]["uid"] for pod in pods[uid] if not is_deleting(pod)
            }
            self._check_survivors(subject, live_pods)
            is_unedited = subject.edit_sequence == edits_before and not subject.edit_sequence % 2
            if is_unedited and len(live_pods) == len(pods[uid]) and _is_steady(jobset, workloads[uid], len(live_pods)):
                subject.survivors = live_pods
                subject.lower_bound = MIN_REPLICAS if subject.has_competitor else subject.size
                self.steady_names.add(subject.name)
                subject.record_event(f"at rest with {len(live_pods)}")
        self.granted = sum(count_granted_pods(workload) for owned in workloads.values() for workload in owned)
        self.counts["snapshots"] += 1

    def _check_survivors(self, subject: Subject, live_pods: dict[int, str]) -> None:
        for index, uid in subject.survivors.items():
            if index < subject.lower_bound:
                self.counts["survivor checks"] += 1
                if live_pods.get(index) != uid:
                    history = "; ".join(subject.history)
                    raise SoakError(f"pod {index} of {subject.name} was replaced needlessly: {history}")


def _is_steady(jobset: Json, workloads: list[Json], pods: int) -> bool:
    scale = get_nested(jobset, "status", "scale", default={})
    current = bool(jobset) and is_observed(jobset, "Granted")
    evicted = any(count_granted_pods(workload) and is_true(workload, "Evicted") for workload in workloads)
    return bool(
        current and not evicted and scale.get("state") == "Running" and scale["granted"] == scale["ready"] == pods
    )
