"""Manifests for tests."""

from elastic_controller.kube.kinds import CLUSTER_QUEUE, JOBSET, WORKLOAD
from elastic_controller.kueue import keys

QUEUE = "main"
RACK = "example.com/rack"


def pod(image="trainer:v1", annotations=None, **spec):
    container = {"name": "main", "image": image, "resources": {"requests": {"cpu": "1"}}}
    metadata = {"metadata": {"annotations": annotations}} if annotations else {}
    return {**metadata, "spec": {"restartPolicy": "Never", "containers": [container], **spec}}


def rjob(name="w", replicas=1, width=1, template=None, group="default", **spec):
    job = {"parallelism": width, "completions": width, "completionMode": "Indexed", "backoffLimit": 0}
    return {
        "name": name,
        "replicas": replicas,
        "groupName": group,
        "template": {"spec": {**job, "template": template or pod(), **spec}},
    }


def jobset(*rjobs, name="js", queue=QUEUE, labels=None, annotations=None, **spec):
    metadata = {"name": name, "labels": {**({keys.QUEUE_NAME: queue} if queue else {}), **(labels or {})}}
    if annotations:
        metadata["annotations"] = annotations
    return JOBSET.build_object(metadata, spec={"replicatedJobs": list(rjobs) or [rjob()], **spec})


def resource_groups(**quotas):
    """Each value of `quotas` is a flavor's nominal quota, or a dict of its quota fields."""

    def build_cpu_quota(quota):
        fields = quota if isinstance(quota, dict) else {"nominalQuota": quota}
        return {"name": "cpu", **{key: str(amount) for key, amount in fields.items()}}

    flavors = [{"name": name, "resources": [build_cpu_quota(quota)]} for name, quota in quotas.items()]
    return [{"coveredResources": ["cpu"], "flavors": flavors}]


def cohort_spec(name="all", **spec):
    """The spec fields of a ClusterQueue that lends quota to the cohort `name` and reclaims it."""
    return {
        "cohortName": name,
        "preemption": {"withinClusterQueue": "LowerPriority", "reclaimWithinCohort": "Any"},
        **spec,
    }


FAIR_SHARING = {"fairSharing": {"preemptionStrategies": ["LessThanOrEqualToFinalShare", "LessThanInitialShare"]}}


def cluster_queue(name, quotas, checks=(), **spec):
    if checks:
        spec["admissionChecksStrategy"] = {"admissionChecks": [{"name": check} for check in checks]}
    defaults = {"namespaceSelector": {}, "preemption": {"withinClusterQueue": "LowerPriority"}}
    return CLUSTER_QUEUE.build_object(
        {"name": name}, spec={**defaults, "resourceGroups": resource_groups(**quotas), **spec}
    )


def workload(name, count, *, replaces=None, elastic=True, priority=0, queue=QUEUE, **pod_set):
    annotations = {keys.ELASTIC_JOB: "true"} if elastic else {}
    if replaces:
        annotations[keys.REPLACEMENT_FOR] = replaces
    pod_sets = [{"name": "w", "count": count, "template": pod(), **pod_set}]
    return WORKLOAD.build_object(
        {"name": name, "annotations": annotations}, spec={"queueName": queue, "priority": priority, "podSets": pod_sets}
    )


def topology_pod(**requests):
    """A pod template with Kueue's topology annotations, such as `required_topology=RACK`."""
    return pod(annotations={f"kueue.x-k8s.io/podset-{key.replace('_', '-')}": text for key, text in requests.items()})


def depends_on(*completed, ready=()):
    """The `dependsOn` of a replicated job."""
    statuses = dict.fromkeys(completed, "Complete") | dict.fromkeys(ready, "Ready")
    return {"dependsOn": [{"name": name, "status": status} for name, status in statuses.items()]}


def pipeline(first=3, second=4, **options):
    """Two stages, named `pre` and `train`, of which the second is scaled."""
    scale = {"replicatedJob": "train", **options.pop("scale", {})}
    rjobs = rjob("pre", first), rjob("train", second) | depends_on("pre")
    return jobset(*rjobs, quotaPolicy="PerStage", scale=scale, **options)
