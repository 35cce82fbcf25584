"""Builds the objects that upstream's controller and Kueue's built-in integration create."""

import copy

from elastic_controller.jobset.model import names
from elastic_controller.kube.kinds import JOB, WORKLOAD
from elastic_controller.kueue import keys
from tests.support import build
from tests.support.live.namespace_fixture import build_owner_metadata, merge_metadata
from tests.support.objects import get_uid


def build_admitted_template(flavor):
    """A pod template as Kueue writes it into a JobSet on admission."""
    pod = build.pod(
        nodeSelector={"kubernetes.io/hostname": "on-demand-0"} | flavor["nodeLabels"], tolerations=flavor["tolerations"]
    )
    return {**pod, "metadata": {"labels": {keys.POD_SET: "w"}}}


def build_original_template():
    return build.pod(nodeSelector={"kubernetes.io/hostname": "on-demand-0"})


def build_workload(jobset):
    name = names.build_workload_name(jobset["metadata"]["name"], get_uid(jobset), 0)
    workload = build.workload(
        name, jobset["spec"]["replicatedJobs"][0]["replicas"], elastic=False, template=build_original_template()
    )
    return WORKLOAD, merge_metadata(workload, build_owner_metadata(jobset) | {"finalizers": [keys.IN_USE_FINALIZER]})


def build_jobs(jobset):
    name, (rjob,) = jobset["metadata"]["name"], jobset["spec"]["replicatedJobs"]
    for index in range(rjob["replicas"]):
        identity = {names.JOBSET_NAME: name, names.JOBSET_UID: get_uid(jobset), names.REPLICATED_JOB_NAME: "w"}
        identity |= dict.fromkeys((names.JOB_INDEX, names.GLOBAL_INDEX), str(index)) | {names.RESTART_ATTEMPT: "0"}
        spec = copy.deepcopy(rjob["template"]["spec"]) | {"suspend": jobset["spec"].get("suspend", False)}
        metadata = spec["template"].setdefault("metadata", {})
        metadata["labels"] = metadata.get("labels", {}) | identity
        job_metadata = {
            "name": f"{name}-w-{index}",
            "labels": identity,
            "annotations": identity,
            **build_owner_metadata(jobset),
        }
        yield JOB, JOB.build_object(job_metadata, spec=spec)
