"""Prepares the inputs of a single decision, without running Kueue or the controller."""

from elastic_controller.jobset.model.sizes import Shape
from elastic_controller.kube.kinds import WORKLOAD

CPU = "cpu", "a"


def build_size(jobs):
    return {"w": Shape(jobs, 1)}


def add_reserved_workload(cluster, name, queue, pods, priority=0, resource="cpu", flavor="a"):
    """Adds a Workload that holds one `resource` per pod in the ClusterQueue `queue`, regardless of the quota."""
    assignment = {"name": "w", "count": pods, "flavors": {resource: flavor}, "resourceUsage": {resource: str(pods)}}
    admission = {"clusterQueue": queue, "podSetAssignments": [assignment]}
    cluster.add_competing_workload(pods, name, priority, queue=queue)
    cluster.api.patch(WORKLOAD, name, {"status": {"admission": admission}})
    return cluster.set_condition(WORKLOAD, name, "QuotaReserved")


def set_resource_requests(cluster, name, **resources):
    """Sets the total requests of the pod set `w`, as Kueue does when it evaluates a Workload."""
    totals = {resource: str(amount) for resource, amount in resources.items()}
    cluster.api.patch(WORKLOAD, name, {"status": {"resourceRequests": [{"name": "w", "resources": totals}]}})
    return cluster
