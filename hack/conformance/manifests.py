"""The objects that a history creates. Cluster-scoped ones have the history's namespace in their name and a label."""

from collections.abc import Iterator
from itertools import product

from elastic_controller.kube import kinds
from elastic_controller.kube.objects import Json, Kind
from elastic_controller.sandbox import autoscaler, nodes
from hack.conformance.observer.views import GPU, HISTORY_LABEL, RACK_SIZE, WORKERS
from hack.conformance.scenarios import format_local_queue_name
from hack.conformance.setups import IN_RACKS, ON_DEMAND, SPOT, Queue, SetUp
from hack.conformance.steps import PRIORITIES, Submit

_TOLERATION = {"key": nodes.POOL, "operator": "Exists"}
_RACK_LABEL = "conformance.elastic-controller.io/rack"
SHARED_OBJECTS = [
    (
        kinds.RESOURCE_FLAVOR,
        kinds.RESOURCE_FLAVOR.build_object(
            {"name": name}, spec={"nodeLabels": {nodes.POOL: name}, "tolerations": [_TOLERATION]}
        ),
    )
    for name in (ON_DEMAND, SPOT)
]
SHARED_OBJECTS += [
    (kind, kind.build_object({"name": IN_RACKS}, spec=spec))
    for kind, spec in (
        (kinds.TOPOLOGY, {"levels": [{"nodeLabel": _RACK_LABEL}, {"nodeLabel": "kubernetes.io/hostname"}]}),
        (kinds.RESOURCE_FLAVOR, {"nodeLabels": {nodes.POOL: IN_RACKS}, "topologyName": IN_RACKS}),
    )
]


def build_setup_objects(setup: SetUp, namespace: str) -> Iterator[tuple[Kind, Json]]:
    def build_metadata(name: str) -> Json:
        return {"name": f"{namespace}-{name}", "labels": {HISTORY_LABEL: namespace}}

    def build_spec(queue: Queue, parent_field: str) -> Json:
        parent = {parent_field: f"{namespace}-{queue.cohort}"} if queue.cohort else {}
        return {"resourceGroups": build_resource_groups(queue), **parent, **queue.spec}

    yield kinds.NAMESPACE, kinds.NAMESPACE.build_object({"name": namespace})
    for name, value in PRIORITIES.items():
        yield (
            kinds.WORKLOAD_PRIORITY_CLASS,
            kinds.WORKLOAD_PRIORITY_CLASS.build_object(build_metadata(name), value=value),
        )
    for index in range(setup.small_nodes):
        yield kinds.NODE, _build_small_node(format_node_name(namespace, index), {HISTORY_LABEL: namespace})
    for rack, index in product(range(setup.racks), range(RACK_SIZE // 2)):
        labels = {HISTORY_LABEL: namespace, nodes.POOL: IN_RACKS, _RACK_LABEL: f"{namespace}-{rack}"}
        yield kinds.NODE, _build_small_node(f"{namespace}-rack-{rack}-node-{index}", labels)
    checks = {}
    if setup.has_autoscaler:
        check = kinds.ADMISSION_CHECK.build_object(
            build_metadata("autoscaler"), spec={"controllerName": autoscaler.CONTROLLER_NAME}
        )
        checks = {"admissionChecksStrategy": {"admissionChecks": [{"name": check["metadata"]["name"]}]}}
        yield kinds.ADMISSION_CHECK, check
    for cohort in setup.cohorts:
        yield (
            kinds.COHORT,
            kinds.COHORT.build_object(build_metadata(cohort.name), spec=build_spec(cohort, "parentName")),
        )
    for queue in setup.queues:
        queue_spec = {"namespaceSelector": {}, **build_spec(queue, "cohortName"), **checks}
        yield kinds.CLUSTER_QUEUE, kinds.CLUSTER_QUEUE.build_object(build_metadata(queue.name), spec=queue_spec)
        for index in range(queue.local_queues):
            local = {"name": format_local_queue_name(queue.name, index), "namespace": namespace}
            yield (
                kinds.LOCAL_QUEUE,
                kinds.LOCAL_QUEUE.build_object(local, spec={"clusterQueue": f"{namespace}-{queue.name}"}),
            )


def _build_small_node(name: str, labels: Json) -> Json:
    node = nodes.build_node(name, ON_DEMAND, {GPU: "2"})
    node["metadata"]["labels"] |= labels
    return node | {"spec": {"taints": [{"key": HISTORY_LABEL, "effect": "NoSchedule"}]}}


def format_node_name(namespace: str, index: int) -> str:
    return f"{namespace}-node-{index}"


def build_resource_groups(queue: Queue, quota_delta: int = 0) -> list[Json]:
    flavors = [
        {"name": flavor, "resources": [{"name": GPU, "nominalQuota": quota + quota_delta, **queue.limits}]}
        for flavor, quota in queue.quotas.items()
    ]
    return [{"coveredResources": [GPU], "flavors": flavors}]


def build_jobset(submit: Submit, setup: SetUp, namespace: str) -> Json:
    jobs, pods_per_job = (submit.size, submit.width) if submit.unit == "Jobs" else (submit.width, submit.size)
    pod: Json = {"containers": [{"name": "main", "image": "trainer", "resources": {"limits": {GPU: "1"}}}]}
    if setup.small_nodes or setup.racks:
        pod["nodeSelector"] = {HISTORY_LABEL: namespace}
        pod["tolerations"] = [{"key": HISTORY_LABEL, "operator": "Exists"}]
        pod["terminationGracePeriodSeconds"] = 2
    if submit.has_anti_affinity:
        selector = {"matchLabels": {"jobset.sigs.k8s.io/jobset-name": submit.name}}
        anti_affinity_terms = [{"labelSelector": selector, "topologyKey": "kubernetes.io/hostname"}]
        pod["affinity"] = {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": anti_affinity_terms}}
    annotations = {nodes.STOP_SECONDS: str(submit.stop_seconds)}
    annotations |= {"kueue.x-k8s.io/podset-required-topology": _RACK_LABEL} if setup.racks else {}
    annotations |= {nodes.STOP_EXIT_CODE: "0"} if setup.has_disruptions else {}
    policies: Json = {"backoffLimit": 20}
    if submit.pod_failure_action:
        rule = {
            "action": submit.pod_failure_action,
            "onPodConditions": [{"type": "DisruptionTarget", "status": "True"}],
        }
        policies["podFailurePolicy"], pod["restartPolicy"] = {"rules": [rule]}, "Never"
    template = {"metadata": {"annotations": annotations}, "spec": pod}
    job = {"parallelism": pods_per_job, "completions": pods_per_job, "template": template, **policies}
    labels = {
        "kueue.x-k8s.io/queue-name": submit.queue,
        "kueue.x-k8s.io/priority-class": f"{namespace}-{submit.priority}",
    }
    scale = {"unit": submit.unit, "replicas": submit.size} | (
        {"minReplicas": submit.min_replicas} if submit.min_replicas else {}
    )
    scale |= {"step": submit.step} if submit.step > 1 else {}
    scale |= {"onLoss": "Shrink", "replaceTimeoutSeconds": 6} if submit.shrinks_on_loss else {}
    scale |= {"growthDelaySeconds": 2} if submit.delays_growth else {}
    scale |= {"onResize": "Restart"} if submit.restarts_on_resize else {}
    workers = {"name": WORKERS, "replicas": jobs, "template": {"spec": job}}
    spec = {"scale": scale, "replicatedJobs": [workers]}
    if setup.has_stages or submit.stage_seconds:
        stage_template = {
            "metadata": {"annotations": annotations | {nodes.RUN_SECONDS: str(submit.stage_seconds or 1)}},
            "spec": pod,
        }
        first_job = {"template": stage_template, **policies}
        first = {"name": "prepare", "replicas": 1 + submit.size % 3, "template": {"spec": first_job}}
        second = workers | {"dependsOn": [{"name": "prepare", "status": "Complete"}]}
        spec = {
            "quotaPolicy": "PerStage",
            "scale": scale | {"replicatedJob": WORKERS},
            "replicatedJobs": [first, second],
        }
    return kinds.JOBSET.build_object({"name": submit.name, "namespace": namespace, "labels": labels}, spec=spec)
