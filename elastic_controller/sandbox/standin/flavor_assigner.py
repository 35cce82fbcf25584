"""Assigns flavors to the pod sets of a pending Workload."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from elastic_controller.kube.objects import Json, get_nested
from elastic_controller.kube.selectors import Selector
from elastic_controller.kueue.topology_assignment import Domain, TopologyAssignment
from elastic_controller.sandbox.standin.cohorts import CohortUsage, Key
from elastic_controller.sandbox.standin.quota import (
    Usage,
    build_domain_key,
    compute_pod_requests,
    format_quantity,
    get_assignments,
    get_pod_set_usage,
)
from elastic_controller.sandbox.standin.reasons import NO_FIT_BY_SEVERITY, Reason
from elastic_controller.sandbox.standin.topology_placement import TopologySnapshot


@dataclass
class AssignmentAttempt:
    """The result of assigning flavors for one set of pod counts."""

    assignments: list[Json] = field(default_factory=list)
    usage: Usage = field(default_factory=Counter)
    """The quota usage that admission would add. For a slice, this is the difference from its holder."""
    node_usage: Usage = field(default_factory=Counter)
    """The usage by topology domain and resource, under topology-aware scheduling."""
    failures: list[str] = field(default_factory=list)
    insufficient_resources: set[Key] = field(default_factory=set)
    """The (flavor, resource) pairs that preemption would have to free."""
    is_unresolvable: bool = False
    """True if no preemption can make the Workload fit."""
    reason: Reason = Reason.WAITING_FOR_QUOTA
    """Meaningful only if `failures` is not empty."""

    @property
    def fits(self) -> bool:
        return not self.failures


@dataclass
class _FlavorResult:
    """The result of trying one flavor for one pod set."""

    failures: list[str] = field(default_factory=list)
    reason: Reason = Reason.WAITING_FOR_QUOTA
    insufficient_resources: set[Key] = field(default_factory=set)

    @property
    def severity(self) -> int:
        return NO_FIT_BY_SEVERITY.index(self.reason) if self.failures else -1

    def add_failure(self, reason: Reason, message: str) -> None:
        self.failures.append(message)
        self.reason = max(self.reason, reason, key=NO_FIT_BY_SEVERITY.index)


@dataclass(frozen=True)
class FlavorAssigner:
    queue: Json
    flavors: Mapping[str, Json]
    workload: Json
    replaced: Json | None
    claim_templates: Mapping[str, Json]
    topology_snapshot: TopologySnapshot

    @property
    def queue_name(self) -> str:
        return str(self.queue["metadata"]["name"])

    def compute_requests(self, pod_set: Json, pods: int) -> dict[str, int]:
        return {
            resource: amount * pods for resource, amount in compute_pod_requests(pod_set, self.claim_templates).items()
        }

    def assign_flavors(self, cohort_usage: CohortUsage, pods: Mapping[str, int]) -> AssignmentAttempt:
        attempt = AssignmentAttempt()
        for pod_set in self.workload["spec"]["podSets"]:
            name = pod_set["name"]
            requests, held = self.compute_requests(pod_set, pods[name]), get_pod_set_usage(self.replaced or {}, name)
            chosen, failures = self._choose_flavors(pod_set, requests, cohort_usage, attempt)
            if not attempt.is_unresolvable:
                attempt.usage.update({(flavor, each): requests[each] - held[each] for each, flavor in chosen.items()})
                usage = {resource: format_quantity(amount) for resource, amount in requests.items()}
                assignment = {"name": name, "count": pods[name], "flavors": chosen, "resourceUsage": usage}
                attempt.assignments.append(assignment)
                failures = self._assign_topology(pod_set, cohort_usage, attempt, failures) if pods[name] else failures
            if failures:
                attempt.failures.append(f"couldn't assign flavors to pod set {name}: {', '.join(sorted(failures))}")
            if attempt.is_unresolvable:
                break
        return attempt

    def _assign_topology(
        self, pod_set: Json, cohort_usage: CohortUsage, attempt: AssignmentAttempt, failures: list[str]
    ) -> list[str]:
        """Sets `topologyAssignment` on the last assignment, if its flavor has a topology. Returns its failures."""
        assignment = attempt.assignments[-1]
        flavors = (self.flavors[name] for name in assignment["flavors"].values())
        if (flavor := next(filter(self.topology_snapshot.get_levels, flavors), None)) is None:
            return failures
        per_pod = self.compute_requests(pod_set, 1)

        def find_assignment(*usages: Usage) -> TopologyAssignment | str:
            def get_used(domain: Domain, resource: str) -> int:
                return sum(usage[build_domain_key(domain, resource)] for usage in usages)

            return self.topology_snapshot.find_assignment(flavor, pod_set, assignment["count"], per_pod, get_used)

        if not failures:
            if not isinstance(placement := find_assignment(*cohort_usage.usage.values(), attempt.node_usage), str):
                assignment["topologyAssignment"] = placement.to_json()
                for domain, count in placement.pods.items():
                    attempt.node_usage.update(
                        {build_domain_key(domain, each): amount * count for each, amount in per_pod.items()}
                    )
                return []
            failures = [placement]
            attempt.insufficient_resources.update((name, resource) for resource, name in assignment["flavors"].items())
        if isinstance(on_empty_nodes := find_assignment(attempt.node_usage), str):
            attempt.is_unresolvable, attempt.reason = True, Reason.TOPOLOGY_PLACEMENT_FAILED
            return [on_empty_nodes]
        return failures

    def _choose_flavors(
        self, pod_set: Json, requests: Mapping[str, int], cohort_usage: CohortUsage, attempt: AssignmentAttempt
    ) -> tuple[dict[str, str], list[str]]:
        """Returns a flavor for each resource: the first that fits, or else the first where preemption could help."""
        groups = get_nested(self.queue, "spec", "resourceGroups", default=[])
        if missing := sorted(
            requests.keys() - {resource for group in groups for resource in group["coveredResources"]}
        ):
            attempt.is_unresolvable, attempt.reason = True, Reason.NO_MATCHING_FLAVOR
            return {}, [f"resource {missing[0]} unavailable in ClusterQueue"]
        chosen, failures = dict[str, str](), list[str]()
        for group in groups:
            covered = {resource: requests[resource] for resource in group["coveredResources"] if resource in requests}
            names = [flavor["name"] for flavor in group["flavors"]] if covered else []
            results = {name: self._try_flavor(pod_set, name, covered, cohort_usage, attempt.usage) for name in names}
            if (flavor := min(results, key=lambda name: results[name].severity, default=None)) is None:
                continue
            for result in results.values() if results[flavor].failures else ():
                failures += result.failures
                attempt.insufficient_resources.update(
                    result.insufficient_resources if result.reason is Reason.WAITING_FOR_QUOTA else ()
                )
            if results[flavor].reason is not Reason.WAITING_FOR_QUOTA:
                attempt.is_unresolvable, attempt.reason = True, results[flavor].reason
                break
            chosen |= dict.fromkeys(covered, flavor)
        return chosen, failures

    def _try_flavor(
        self, pod_set: Json, flavor: str, requests: Mapping[str, int], cohort_usage: CohortUsage, added: Usage
    ) -> _FlavorResult:
        if flavor not in self.flavors:
            return _FlavorResult([f"flavor {flavor} not found"], Reason.NO_MATCHING_FLAVOR)
        if not _is_flavor_compatible(
            pod_set["template"]["spec"], get_nested(self.flavors[flavor], "spec", "nodeLabels", default={})
        ):
            return _FlavorResult([f"flavor {flavor} doesn't match node affinity"], Reason.NO_MATCHING_FLAVOR)
        result, held = _FlavorResult(), get_pod_set_usage(self.replaced or {}, pod_set["name"])
        previous_flavors = get_nested(get_assignments(self.replaced or {}), pod_set["name"], "flavors", default={})
        for resource, amount in requests.items():
            key, request = (flavor, resource), amount - held[resource]
            if (assigned := previous_flavors.get(resource, flavor)) != flavor:
                message = f"could not assign {flavor} flavor since the original workload is assigned: {assigned}"
                result.add_failure(Reason.NO_MATCHING_FLAVOR, message)
                request = amount
            if added[key] + request > (capacity := cohort_usage.compute_capacity(self.queue_name, key)):
                message = (
                    f"insufficient quota for {resource} in flavor {flavor}, previously considered podsets requests "
                    f"({format_quantity(added[key])}) + current podset request ("
                    f"{format_quantity(request)}) > maximum capacity "
                    f"({format_quantity(capacity)})"
                )
                result.add_failure(Reason.EXCEEDS_MAX_QUOTA, message)
            elif (
                amount
                and (shortfall := added[key] + request - cohort_usage.compute_available(self.queue_name, key)) > 0
            ):
                needed = format_quantity(shortfall)
                message = f"insufficient unused quota for {resource} in flavor {flavor}, {needed} more needed"
                result.add_failure(Reason.WAITING_FOR_QUOTA, message)
                result.insufficient_resources.add(key)
        return result


def _is_flavor_compatible(pod: Json, labels: Json) -> bool:
    """Returns whether `pod` can use a flavor with these `labels`. As in Kueue, keys not in `labels` are ignored."""

    def is_satisfied(expression: Json) -> bool:
        if expression["key"] not in labels:
            return True
        return Selector.from_label_selector({"matchExpressions": [expression]}).matches(labels)

    affinity = get_nested(pod, "affinity", "nodeAffinity", "requiredDuringSchedulingIgnoredDuringExecution", default={})
    terms = (term.get("matchExpressions") or () for term in affinity.get("nodeSelectorTerms") or [{}])
    matches_selector = all(labels.get(key, value) == value for key, value in (pod.get("nodeSelector") or {}).items())
    return matches_selector and any(all(map(is_satisfied, expressions)) for expressions in terms)
