"""Generates the equivalent serializations of a JobSet that different clients write."""

import copy

from tests.support import build

QUANTITY_SERIALIZATIONS = {
    "1": ["1", 1, "1000m", "1e0", "+1", "1.0", "1000000u"],
    "500m": ["500m", "0.5", 0.5, ".5", "5e-1"],
    "1536Mi": ["1536Mi", "1.5Gi", 1610612736, "1572864Ki"],
    "2G": ["2G", "2e9", "2000M", 2 * 10**9],
}
"""Maps each quantity as Go serializes it to the equivalent forms that users and other clients write."""
POD = ("template", "spec", "template", "spec")
CONTAINER = (*POD, "containers", 0)
DEFAULTS = [
    (("template", "metadata"), {}),
    (("template", "metadata"), {"labels": {}, "annotations": {}}),
    (("template", "spec", "suspend"), False),
    (("template", "spec", "template", "metadata", "labels"), {}),
    *(((*POD, name), False) for name in ("hostNetwork", "hostIPC", "hostPID")),
    *(((*POD, name), []) for name in ("tolerations", "imagePullSecrets", "hostAliases")),
    *(((*POD, name), {}) for name in ("nodeSelector", "securityContext", "affinity")),
    ((*POD, "serviceAccountName"), ""),
    ((*POD, "initContainers", 0, "resources"), {}),
    ((*POD, "initContainers", 0, "resources"), {"limits": {}, "claims": []}),
    ((*POD, "volumes", 1, "ephemeral", "volumeClaimTemplate", "metadata"), {}),
    ((*POD, "volumes", 2, "projected", "sources", 0, "downwardAPI", "items", 0, "resourceFieldRef", "divisor"), "0"),
    *(((*CONTAINER, name), False) for name in ("stdin", "tty")),
    ((*CONTAINER, "args"), []),
    ((*CONTAINER, "workingDir"), ""),
    ((*CONTAINER, "env", 0, "value"), ""),
    ((*CONTAINER, "env", 2, "valueFrom", "resourceFieldRef", "divisor"), "0"),
    ((*CONTAINER, "ports", 0, "hostPort"), 0),
    ((*CONTAINER, "volumeMounts", 0, "readOnly"), False),
    ((*CONTAINER, "readinessProbe", "initialDelaySeconds"), 0),
]
"""Default values that some clients write into a replicated job and others omit."""
QUANTITIES = [
    ((*CONTAINER, "resources", "requests", "cpu"), "1"),
    ((*CONTAINER, "resources", "limits", "cpu"), "1"),
    ((*POD, "volumes", 0, "emptyDir", "sizeLimit"), "1536Mi"),
    ((*POD, "volumes", 1, "ephemeral", "volumeClaimTemplate", "spec", "resources", "requests", "storage"), "2G"),
    ((*POD, "initContainers", 1, "resources", "requests", "cpu"), "500m"),
]
EDITS = [
    ((*CONTAINER, "image"), "trainer:v2"),
    ((*CONTAINER, "args"), [""]),
    ((*CONTAINER, "tty"), True),
    ((*CONTAINER, "env", 1, "value"), "1000m"),
    ((*CONTAINER, "resources", "requests", "cpu"), "999m"),
    ((*CONTAINER, "resources", "requests", "memory"), "0"),
    ((*CONTAINER, "securityContext"), {"runAsUser": 0}),
    ((*CONTAINER, "securityContext"), {"allowPrivilegeEscalation": False}),
    ((*CONTAINER, "env", 2, "valueFrom", "resourceFieldRef", "divisor"), "1m"),
    ((*POD, "automountServiceAccountToken"), False),
    ((*POD, "terminationGracePeriodSeconds"), 0),
    ((*POD, "nodeSelector"), {"gpu": ""}),
    ((*POD, "fieldFromTheFuture"), {}),
    ((*POD, "volumes", 0, "emptyDir", "sizeLimit"), "1537Mi"),
    ((*POD, "volumes", 1, "ephemeral", "volumeClaimTemplate", "spec", "storageClassName"), ""),
    ((*POD, "topologySpreadConstraints", 0, "labelSelector"), {}),
    (("template", "spec", "template", "metadata", "annotations", "parallelism"), "2"),
    (("template", "spec", "template", "metadata", "annotations", "readOnly"), ""),
    (("template", "spec", "backoffLimit"), None),
    (("template", "spec", "ttlSecondsAfterFinished"), 0),
]
"""Edits that change the canonical form, but closely resemble a change of serialization."""


def build_full_replicated_job(replicas=2):
    """Returns a replicated job with each kind of field that has several serializations. Its pods are unschedulable."""
    size = {"resourceFieldRef": {"resource": "limits.cpu", "containerName": "main"}}
    container = {
        "name": "main",
        "image": "trainer:v1",
        "env": [{"name": "EMPTY"}, {"name": "COUNT", "value": "1"}, {"name": "CPUS", "valueFrom": copy.deepcopy(size)}],
        "ports": [{"containerPort": 80}],
        "volumeMounts": [{"name": "shm", "mountPath": "/dev/shm"}],
        "readinessProbe": {"tcpSocket": {"port": 80}},
    }
    volumes = [
        {"name": "shm", "emptyDir": {}},
        {"name": "scratch", "ephemeral": {"volumeClaimTemplate": {"spec": {"accessModes": ["ReadWriteOnce"]}}}},
        {"name": "info", "projected": {"sources": [{"downwardAPI": {"items": [{"path": "cpus", **size}]}}]}},
    ]
    pod = build.pod(
        annotations={"parallelism": "1"},
        containers=[container],
        initContainers=[{"name": "first", "image": "x"}, {"name": "second", "image": "x"}],
        volumes=volumes,
        topologySpreadConstraints=[{"maxSkew": 1, "topologyKey": "zone", "whenUnsatisfiable": "ScheduleAnyway"}],
    )
    return copy_with_values(build.rjob("w", replicas, template=pod), QUANTITIES)


def copy_with_values(obj, values):
    obj = copy.deepcopy(obj)
    for path, value in values:
        parent = obj
        for key in path[:-1]:
            parent = parent[key] if isinstance(key, int) else parent.setdefault(key, {})
        parent[path[-1]] = copy.deepcopy(value)
        if value is None:
            del parent[path[-1]]
    return obj


def build_random_serialization(rng):
    defaults = rng.sample(DEFAULTS, rng.randrange(len(DEFAULTS)))
    return copy_with_values(
        build_full_replicated_job(),
        [*defaults, *((path, rng.choice(QUANTITY_SERIALIZATIONS[each])) for path, each in QUANTITIES)],
    )
