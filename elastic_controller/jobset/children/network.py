"""`spec.network` and `spec.coordinator`: DNS discovery between a JobSet's pods."""

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.jobset import JobSet, get_service_name
from elastic_controller.kube.kinds import SERVICE
from elastic_controller.kube.writes import Create


def create_service(jobset: JobSet) -> Create | None:
    """Returns the creation of the headless Service, or None if DNS hostnames are disabled."""
    name = get_service_name(jobset.raw)
    if name is None:
        return None
    spec = {
        "clusterIP": "None",
        "selector": {names.JOBSET_NAME: jobset.name},
        "publishNotReadyAddresses": jobset.spec.network.publish_not_ready_addresses,
    }
    return Create(SERVICE, SERVICE.build_object(jobset.build_child_metadata(name, {}, {}), spec=spec), shared=True)


def get_coordinator_address(jobset: JobSet) -> str | None:
    """Returns the DNS name of the coordinating pod, if the JobSet has one."""
    if (coordinator := jobset.spec.coordinator) is None:
        return None
    job = names.build_job_name(jobset.name, coordinator.replicated_job, coordinator.job_index or 0)
    return f"{job}-{coordinator.pod_index or 0}.{jobset.spec.network.subdomain or jobset.name}"
