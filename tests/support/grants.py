"""Computes granted quota from Workloads, independently of the controller's code."""

from collections import Counter

from elastic_controller.jobset.model import names
from elastic_controller.kube.conditions import is_true
from elastic_controller.kube.objects import get_annotation, get_label


def count_granted_by_part(workloads):
    """Counts pods by part and pod set. A slice and the holder that it replaces cover the same pods."""
    pods = Counter()
    for workload in workloads:
        if is_true(workload, "QuotaReserved") and not is_true(workload, "Finished"):
            admitted = {each["name"]: each["count"] for each in workload["status"]["admission"]["podSetAssignments"]}
            requested = Counter({each["name"]: each["count"] for each in workload["spec"]["podSets"]})
            requested -= Counter(
                {each["name"]: each["count"] for each in workload["status"].get("reclaimablePods", ())}
            )
            part = get_annotation(workload, names.PART)
            pods |= Counter({(part, name): count for name, count in (requested & Counter(admitted)).items()})
    return pods


def count_granted(workloads):
    """Counts pods by pod set, over all parts."""
    return Counter(name for _, name in count_granted_by_part(workloads).elements())


def _filter_unfinished(pods):
    return (pod for pod in pods if pod.get("status", {}).get("phase") not in ("Succeeded", "Failed"))


def count_unfinished_pods(pods):
    """Counts pods by replicated job, including terminating pods."""
    return Counter(get_label(pod, names.REPLICATED_JOB_NAME) for pod in _filter_unfinished(pods))


def count_pods_without_quota(pods, workloads):
    """Counts the pods that exceed the quota of their own part, by part and replicated job."""
    pods_by_part = Counter(
        (get_annotation(pod, names.PART), get_label(pod, names.REPLICATED_JOB_NAME)) for pod in _filter_unfinished(pods)
    )
    return pods_by_part - count_granted_by_part(workloads)
