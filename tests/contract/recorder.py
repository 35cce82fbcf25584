"""Records the Workload statuses that Kueue writes during a contract scenario, in a deterministic form."""

import json
import re

from elastic_controller.kube.conditions import Condition, get_conditions, is_observed, is_true
from elastic_controller.kube.kinds import CONFIG_MAP, WORKLOAD
from elastic_controller.kube.objects import get_nested
from elastic_controller.kueue.topology_assignment import TopologyAssignment
from elastic_controller.sandbox.standin.api_writes import MESSAGE_SUFFIX
from tests.support import build
from tests.support.fakes.fake_api import apply_merge_patch
from tests.support.live.namespace_fixture import build_owner_metadata
from tests.support.live.workload_driver import WorkloadDriver
from tests.support.objects import get_name, get_raw_condition, get_uid
from tests.support.waits import wait_until


class Recorder(WorkloadDriver):
    def __init__(self, tenant, configure_kueue):
        super().__init__(tenant)
        self.configure_kueue = configure_kueue
        self.summaries = {}

    async def record_workload(self, key, name, reason=None, containing=""):
        """Records the Workload `name` under `key`, once a condition has `reason` and a message with `containing`."""

        async def poll_workload():
            workload = await self.tenant.get(WORKLOAD, name)
            messages = [each["message"] for each in get_conditions(workload) if each["reason"] == reason]
            is_current = is_true(workload, "QuotaReserved") or is_observed(workload, "QuotaReserved")
            is_matched = reason is None or (is_current and any(containing in message for message in messages))
            # Store the summary on every poll, so that a scenario that times out shows what Kueue wrote.
            self.summaries[key] = _summarize_workload(workload)
            return is_matched

        try:
            await wait_until(poll_workload)
        finally:
            self.summaries[key] = await self._normalize_names(self.summaries[key])

    async def create_workload(self, name, count, metadata, **options):
        await self.tenant.create(
            WORKLOAD, apply_merge_patch(build.workload(name, count, **options), {"metadata": metadata})
        )

    async def create_owner(self):
        """Returns the metadata that gives a Workload a controlling owner."""
        return build_owner_metadata(await self.tenant.create(CONFIG_MAP, CONFIG_MAP.build_object({"name": "owner"})))

    async def release_quota(self, name, reason, is_held_back=False):
        """Clears the admission, as a job's controller does. `reason` is for the condition `QuotaReserved`."""
        conditions = [
            Condition("QuotaReserved", False, reason, "Released by the test"),
            Condition("Admitted", False, "NoReservation", "The workload has no reservation"),
            Condition("Requeued", not is_held_back, "Test", "Released by the test"),
        ]
        await self.set_conditions(name, *conditions, admission=None)

    async def _normalize_names(self, summary):
        text = json.dumps(summary).replace(MESSAGE_SUFFIX, "")
        for workload in await self.tenant.list_objects(WORKLOAD):
            text = re.sub(rf"\b{get_uid(workload)}\b", f"uid-of-{get_name(workload)}", text)
        return json.loads(text.replace(self.tenant.namespace, "team"))


def _summarize_workload(workload):
    summary = {
        "counts": {each["name"]: each["count"] for each in workload["spec"]["podSets"]},
        "generation": workload["metadata"]["generation"],
        "conditions": {
            each["type"]: f"{each['status']}, {each['reason']}: {each['message']}"
            for each in sorted(get_conditions(workload), key=lambda each: each["type"])
        },
    }
    if admission := get_nested(workload, "status", "admission"):
        assignments = {each["name"]: _summarize_assignment(each) for each in admission["podSetAssignments"]}
        return summary | {"clusterQueue": admission["clusterQueue"], "assignments": assignments}
    evaluation = {
        "observedGeneration": get_raw_condition(workload, "QuotaReserved").get("observedGeneration"),
        "resourceRequests": get_nested(workload, "status", "resourceRequests"),
    }
    return summary | {key: value for key, value in evaluation.items() if value}


def _summarize_assignment(assignment):
    summary = {key: assignment[key] for key in ("count", "flavors", "resourceUsage")}
    if "topologyAssignment" in assignment:
        pods = TopologyAssignment.from_json(assignment["topologyAssignment"]).pods
        summary["domains"] = {"/".join(domain): count for domain, count in pods.items()}
    return summary
