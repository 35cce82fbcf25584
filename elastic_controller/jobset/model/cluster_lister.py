"""On-demand reads of queues, nodes and the Workloads of other jobs."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from typing import TypeGuard

from elastic_controller.jobset.model.jobset import JobSet
from elastic_controller.jobset.model.sizes import count_pods
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.kube.objects import Json, get_controller_reference, is_deleting
from elastic_controller.kueue.cluster_queue import ClusterQueue
from elastic_controller.kueue.cohort import KueueCohort, Reservation


class ClusterLister:
    """This base class models a cluster with no queues. `controller/store_lister.py` implements it on the stores.

    Few decisions need this data, and a cohort can have thousands of Workloads. So it is not copied into the snapshot,
    and may be slightly newer than the snapshot.
    """

    @property
    def watches_all_namespaces(self) -> bool:
        return True

    def get_cluster_queue(self, name: str) -> ClusterQueue:
        return ClusterQueue({})

    def list_cluster_queues(self) -> Sequence[ClusterQueue]:
        return ()

    def list_cohorts(self) -> Sequence[Json]:
        return ()

    def get_cluster_queue_name(self, namespace: str, local_queue: str) -> str:
        """Returns the name of the ClusterQueue that a LocalQueue points at, or "" if there is no such LocalQueue."""
        return ""

    def list_reservations(self, cluster_queue: str) -> Sequence[Reservation]:
        return ()

    def list_pending_workloads(self, cluster_queue: str) -> Iterator[Workload]:
        """Yields the Workloads that wait for quota in `cluster_queue`."""
        return iter(())

    def count_pending_workloads(self, namespace: str, local_queue: str) -> int:
        """Returns how many Workloads wait for quota in a LocalQueue."""
        return 0

    def list_preemptors(self) -> Sequence[Workload]:
        """Returns the Workloads that wait for their victims, in any queue."""
        return ()

    def get_workload(self, uid: str) -> Workload | None:
        return None

    def get_owner_jobset(self, workload: Workload) -> JobSet | None:
        return None

    def is_still_pending(self, workload: Workload | None) -> TypeGuard[Workload]:
        """Returns whether `workload` waits for quota that will be used.

        When a JobSet is deleted, suspended or scaled to zero, the Workload that this controller created for it stays
        queued briefly, and Kueue may preempt for it meanwhile.
        """
        if workload is None or not workload.is_queueing:
            return False
        if workload.sequence < 0 or get_controller_reference(workload.raw) is None:
            return True
        jobset = self.get_owner_jobset(workload)
        if jobset is None or is_deleting(jobset.raw) or jobset.is_suspended:
            return False
        return count_pods(jobset.requested_size) > 0

    def list_sibling_workloads(self, workload: Workload) -> Sequence[Workload]:
        """Returns all the Workloads of the JobSet that owns `workload`, including `workload`."""
        return [workload]

    def get_node_labels(self, hostname: str) -> Mapping[str, str] | None:
        """Returns the labels of a node, or None if it does not exist or Nodes cannot be read."""
        return None

    def get_check_controller_name(self, admission_check: str) -> str | None:
        """Returns the `controllerName` of an AdmissionCheck, or None if it is missing or cannot be read."""
        return None

    def get_disconnect_time(self, worker_cluster: str) -> datetime | None:
        """Returns when MultiKueue lost its connection to `worker_cluster`, if it has."""
        return None


Cohort = KueueCohort[ClusterLister]
