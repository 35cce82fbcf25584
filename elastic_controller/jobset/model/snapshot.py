"""Everything that a decision may depend on. `controller/informers.py` fills it from the stores."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from enum import IntEnum

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.cluster_lister import ClusterLister
from elastic_controller.jobset.model.options import Options
from elastic_controller.jobset.model.pod import PodSuccess
from elastic_controller.kube.objects import Json, Kind, get_annotation, get_nested
from elastic_controller.kube.writes import Rejected
from elastic_controller.kueue.config import KueueConfig


@dataclass(frozen=True)
class Ancestors:
    """The JobSet's transitive owners of a kind that Kueue queues. Each is named as Kind/name."""

    has_queue_label: Mapping[str, bool] = field(default_factory=dict)
    """The direct owner comes first."""
    missing: str | None = None
    """The next owner up, if it was not found."""
    workloads: Mapping[str, Sequence[Json]] = field(default_factory=dict)


class DryRunFailureCause(IntEnum):
    """Why a dry run failed, ordered from the least conclusive to the most."""

    UNKNOWN = 0
    """The failure gives no information about the object, as when there was no response."""
    OUTAGE = 1
    """The API server or a webhook is failing."""
    TRANSIENT = 2
    """The failure may resolve without intervention, like an exhausted ResourceQuota."""
    PERMANENT = 3
    """The failure persists until the template or a rule changes."""


@dataclass(frozen=True)
class DryRunFailure:
    kind: Kind
    message: str
    cause: DryRunFailureCause


@dataclass(frozen=True)
class Snapshot:
    jobset: Json | None
    """None if the JobSet no longer exists."""

    # The JobSet's children, and objects that it references.
    jobs: Sequence[Json] = ()
    workloads: Sequence[Json] = ()
    former_uids: Sequence[str] = ()
    """The UIDs of earlier JobSets of the same name that these children were adopted from."""
    ownerless_jobs: Sequence[Json] = ()
    """Jobs that were created for a JobSet of the same name, and have no owner."""
    foreign_slices: Sequence[str] = ()
    """The names of Workloads that declare that they replace one of the JobSet's, but are not owned by it."""
    prebuilt: Json | None = None
    """The prebuilt Workload that the JobSet references, regardless of its owner."""
    copies: Sequence[Json] = ()
    """On a MultiKueue worker, the copies of the Workloads that it was dispatched with."""
    has_service: bool = False
    pvcs: Mapping[str, Json] = field(default_factory=dict)
    """The JobSet's PersistentVolumeClaims that exist."""
    resource_claim_templates: Mapping[str, Json] = field(default_factory=dict)
    """The ResourceClaimTemplates that the JobSet owns or references."""
    watched_pods: Sequence[Json] = ()
    """The cached pods, which may be too stale to justify releasing quota. Set only for JobSets that need them."""
    list_cached_pods: Callable[[], Sequence[Json]] = field(default=tuple, compare=False)
    """Returns the cached pods of any JobSet, for the few decisions that wait for pods to terminate."""
    list_failed_pods: Callable[[], Sequence[Json]] = field(default=tuple, compare=False)
    """Returns the failed pods, including some that have since been deleted. Few decisions need them."""
    pod_successes: Mapping[str, Mapping[str, PodSuccess]] = field(default_factory=dict, compare=False)
    """The pods that were seen to succeed before their deletion began, by their Job's UID and their name."""
    unschedulable_pods: Sequence[Json] = ()
    """The pods for which the scheduler has found no node."""
    terminating_pods: Sequence[Json] = ()
    """The pods that are being deleted, and have not ended."""
    stray_pods: Sequence[Json] = ()
    """The active pods that belong to none of the JobSet's Jobs, or to one that is deleted or has ended."""
    orphaned_pods: Sequence[str] = ()
    """The names of the pods that keep running without a Job."""
    autoscalers: Sequence[str] = ()
    """The names of the HorizontalPodAutoscalers that target the JobSet."""
    ancestors: Ancestors = field(default_factory=Ancestors)
    siblings: Sequence[Json] = ()
    """The other JobSets whose pods are charged to one of `ancestors`."""

    # Cluster state.
    namespace_labels: Mapping[str, str] | None = None
    """None until the store has the namespace."""
    has_default_queue: bool = False
    kueue_installed: bool = True
    kueue_config: KueueConfig | None = None
    """None if Kueue's Configuration cannot be read."""
    dra_served: bool = True
    flavors: Mapping[str, Json] = field(default_factory=dict)
    priority_classes: Mapping[str, Json] = field(default_factory=dict)
    workload_priority_classes: Mapping[str, Json] = field(default_factory=dict)
    lister: ClusterLister = field(default_factory=ClusterLister, compare=False)

    # These are None until `decide` has requested them.
    pods: Sequence[Json] | None = None
    """The pods, read from the API server after all the fields above."""
    dry_run_failures: Mapping[str, DryRunFailure] | None = None
    """The key is the name of the replicated job."""

    # This process.
    rejected: Rejected | None = None
    """The last write for this JobSet, if the API server rejected it."""
    faults: Sequence[str] = ()
    """The errors from adding the JobSet or one of its children to a store."""
    traceparent: str | None = None
    """The trace context for new pods."""
    options: Options = field(default_factory=Options)
    process_started_at: datetime = datetime(1970, 1, 1, tzinfo=UTC)
    """Objects that another controller created before this are taken over. Later ones show that it is still running."""

    @property
    def is_under_quota(self) -> bool:
        """Whether the JobSet's pods are charged to Kueue quota. Only then does this controller delete pods directly."""
        has_source = any(get_nested(self.jobset, "status", "scale", key) for key in ("queue", "parent"))
        return bool(has_source or self.copies or any(get_annotation(each, names.SEQUENCE) for each in self.workloads))

    @property
    def pod_security_labels(self) -> dict[str, str]:
        labels = self.namespace_labels or {}
        return {key: value for key, value in labels.items() if key.startswith("pod-security.kubernetes.io/")}
