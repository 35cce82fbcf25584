"""Invalid JobSets, each keyed by a regular expression for the expected error message."""

from elastic_controller.kueue import keys
from tests.support.build import jobset, pod, rjob


def build_with_container(**fields):
    return jobset(rjob(template=pod(containers=[{"name": "main", "image": "x", **fields}])))


def build_with_topology(requests):
    annotations = {f"kueue.x-k8s.io/podset-{key}": value for key, value in requests.items()}
    return jobset(rjob(template=pod(annotations=annotations)))


def build_with_rules(*rules, replicas=1):
    return jobset(
        rjob(replicas=replicas), failurePolicy={"rules": [{"action": "RestartJob", **each} for each in rules]}
    )


def build_with_in_place_restart(**fields):
    job = {"backoffLimit": 2**31 - 1, "podReplacementPolicy": "Failed", **fields}
    return jobset(rjob(**job), failurePolicy={"restartStrategy": "InPlaceRestart"})


def build_with_claims(*names, mount="data", **spec):
    container = {"name": "main", "image": "x", "volumeMounts": [{"name": mount, "mountPath": "/data"}]}
    policies = [{"templates": [{"metadata": {"name": name}}]} for name in names]
    return jobset(rjob(template=pod(containers=[container], **spec)), volumeClaimPolicies=policies)


def build_dependent_job(name, on):
    return {**rjob(name), "dependsOn": [{"name": on, "status": "Ready"}]}


REFUSED = {
    "dependsOn: must name an earlier": jobset(build_dependent_job("p", "q"), rjob("q")),
    "dependsOn: must name an": jobset(rjob("p"), build_dependent_job("q", "q")),
    "dependsOn: must name": jobset(rjob("p"), build_dependent_job("q", "nobody")),
    "spec.managedBy": jobset(managedBy="no-domain"),
    "successPolicy.targetReplicatedJobs": jobset(successPolicy={"operator": "Any", "targetReplicatedJobs": ["x"]}),
    r"rules\[\].targetReplicatedJobs": build_with_rules({"targetReplicatedJobs": ["x"]}),
    r"rules\[0\].name": build_with_rules({"name": "ends:"}),
    "name: must be unique": build_with_rules({"name": "a"}, {"name": "a"}),
    "name: must be unique, and a rule without": build_with_rules({}, {"name": "failurePolicyRule0"}),
    "onJobFailureReasons": build_with_rules({"onJobFailureReasons": ["Tired"]}),
    "onJobFailureMessagePatterns: at most 100": build_with_rules(*[{"onJobFailureMessagePatterns": ["a"] * 51}] * 2),
    "at most 1024 replicas": build_with_rules({}, replicas=1025),
    "backoffLimit: must be 2147483647": build_with_in_place_restart(backoffLimit=3),
    "podReplacementPolicy: must be Failed": build_with_in_place_restart(podReplacementPolicy="TerminatingOrFailed"),
    "completions: must be set": build_with_in_place_restart(completions=2),
    "coordinator.replicatedJob": jobset(coordinator={"replicatedJob": "x"}),
    "coordinator.replicatedJob.*Indexed": jobset(rjob(completionMode="NonIndexed"), coordinator={"replicatedJob": "w"}),
    "coordinator.jobIndex": jobset(coordinator={"replicatedJob": "w", "jobIndex": 1}),
    "coordinator.podIndex": jobset(coordinator={"replicatedJob": "w", "podIndex": 1}),
    "coordinator: its address": jobset(name="j" * 29, coordinator={"replicatedJob": "w"}),
    "name: must be a DNS-1123 subdomain": build_with_claims("Data", mount="Data"),
    "the claim's name": build_with_claims("d" * 61, mount="d" * 61),
    "unique over all policies": build_with_claims("data", "data"),
    "must be mounted": build_with_claims("other"),
    "name of a pod's volume": build_with_claims("data", volumes=[{"name": "data", "emptyDir": {}}]),
    r"queue-name\]: must be a DNS-1123": jobset(queue="Team_A"),
    "max-exec-time-seconds": jobset(labels={keys.MAX_EXEC_TIME: "0"}),
    "prebuilt-workload-name": jobset(annotations={keys.PREBUILT: "Not A Name"}),
    "admission-gated-by": jobset(annotations={keys.GATED_BY: "a.io/x, a.io/x"}),
    "at most one of required": build_with_topology({"required-topology": "rack", "unconstrained-topology": "true"}),
    "a node label's key": build_with_topology({"preferred-topology": "two words"}),
    "true or false": build_with_topology({"unconstrained-topology": "yes"}),
    "podset-slice-size": build_with_topology({"slice-size": "1"}),
    "metadata.name must be a DNS-1035 label": jobset(name="1.st"),
    "a Job's name": jobset(rjob("w" * 30, 11), name="j" * 30),
    "a pod's name": jobset(rjob("w" * 26), name="j" * 27),
    r"spec.replicatedJobs\[0\].name": jobset(rjob("Workers")),
    r"spec.replicatedJobs\[1\]: Duplicate": jobset(rjob(), rjob()),
    r"spec.replicatedJobs\[0\].replicas": jobset(rjob(replicas=-1)),
    r"spec.replicatedJobs\[0\].groupName": jobset(rjob(group="a_b")),
    "spec.replicatedJobs: Too many": jobset(*(rjob(f"w{index}") for index in range(101))),
    "at most 10000 Jobs": jobset(rjob("p", 6000), rjob("q", 6000)),
    "at most 100000 pods": jobset(rjob(width=100_001)),
    "cannot be negative": jobset(rjob(width=-1)),
    "at least one container": jobset({"name": "w", "template": {}}),
    "spec.scale.replicatedJob.*several": jobset(rjob("p"), rjob("q"), scale={"replicas": 2}),
    "spec.scale.replicatedJob.*name of an entry": jobset(scale={"replicatedJob": "nobody"}),
    "spec.scale.unit.*Unsupported value": jobset(scale={"unit": "Nodes"}),
    "spec.scale.unit.*Indexed": jobset(rjob(completions=9), scale={"unit": "Pods"}),
    "spec.scale.maxReplicas": jobset(rjob(replicas=3), scale={"maxReplicas": 2}),
    "spec.scale.minReplicas": jobset(scale={"minReplicas": 2}),
    "spec.startupPolicy": jobset(
        rjob("p"),
        {**rjob("q"), "dependsOn": [{"name": "p", "status": "Ready"}]},
        startupPolicy={"startupPolicyOrder": "InOrder"},
    ),
    "metadata.namespace": jobset(volumeClaimPolicies=[{"templates": [{"metadata": {"namespace": "x"}}]}]),
}
MISTYPED = {
    "spec.backoffLimit": jobset(rjob(backoffLimit="many")),
    "backoffLimit": jobset(rjob(backoffLimit=2**31)),
    "command": build_with_container(command="sleep 5"),
    "limits.memory|quantities must match": build_with_container(resources={"limits": {"memory": "2 GB"}}),
    "httpGet.port": build_with_container(livenessProbe={"httpGet": {"port": 2**31}}),
}
UNSUPPORTED = {
    "podset-slice-required-topology-constraints": build_with_topology({"slice-required-topology-constraints": "[1]"}),
    "podset-slice-size is 2": build_with_topology({"slice-required-topology": "rack", "slice-size": "2"}),
    "podset-group-name g needs two": build_with_topology({"required-topology": "rack", "group-name": "g"}),
    "at most 18": jobset(*(rjob(f"w{index}") for index in range(19))),
}
