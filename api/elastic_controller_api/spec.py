"""The models of a JobSet's `spec`."""

from typing import Annotated, Any, Literal

from pydantic import Field

from elastic_controller_api.limits import (
    MAX_CLAIM_TEMPLATES,
    MAX_FAILURE_RULES,
    MAX_PATTERN_LENGTH,
    MAX_REPLICATED_JOBS,
)
from elastic_controller_api.rules import SCALE_RULES
from elastic_controller_api.scale import Scale
from elastic_controller_api.schema import (
    IMMUTABLE,
    Count,
    Extension,
    Int32,
    Model,
    Name,
    add_openapi_keywords,
    add_validations,
    mark_atomic_list,
    mark_map_list,
    set_stored_default,
    use_kubernetes_type,
)

SUBDOMAIN = "[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*"
DOMAIN_PREFIXED_PATH = f"{SUBDOMAIN}/[-A-Za-z0-9/._~%!$&'()*+,;=:]+"
_OpaqueObject = Annotated[
    dict[str, Any], add_openapi_keywords(**{"x-kubernetes-preserve-unknown-fields": True, "additionalProperties": None})
]
_OpaqueList = Annotated[list[_OpaqueObject] | None, mark_atomic_list()]
DnsLabel = Annotated[str, add_openapi_keywords(maxLength=63, pattern="^[a-z]([-a-z0-9]*[a-z0-9])?$")]


class DependsOn(Model):
    name: str
    """An earlier replicated job."""
    status: Literal["Ready", "Complete"]
    """The state that it must reach first."""


class ReplicatedJob(Model):
    name: Annotated[str, add_openapi_keywords(maxLength=63, pattern="^[a-z0-9]([-a-z0-9]*[a-z0-9])?$")]
    """The middle part of each Job's name, `<jobset>-<name>-<index>`."""
    template: Annotated[dict[str, Any], use_kubernetes_type("io.k8s.api.batch.v1.JobTemplateSpec")]
    """The Job to create. It may change while the JobSet is suspended or waits for quota."""
    replicas: Annotated[Count, set_stored_default(1)] = 1
    """How many Jobs to create."""
    group_name: Annotated[DnsLabel, set_stored_default("default")] = "default"
    """Replicated jobs of one group share a run of group indexes."""
    depends_on: Annotated[list[DependsOn] | None, mark_map_list("name", maxItems=5)] = None
    """Replicated jobs to wait for. They may change while the JobSet does not run."""


class Network(Model):
    enable_dns_hostnames: Annotated[bool, set_stored_default(True), Field(alias="enableDNSHostnames")] = True
    """Whether pods get DNS names through a headless Service."""
    publish_not_ready_addresses: Annotated[bool, set_stored_default(True)] = True
    """Whether those names resolve before the pods are ready."""
    subdomain: Annotated[str, add_openapi_keywords(maxLength=63, pattern="^([a-z]([-a-z0-9]*[a-z0-9])?)?$")] | None = (
        None
    )
    """The Service's name. The JobSet's name if unset."""


class SuccessPolicy(Model):
    operator: Literal["All", "Any"]
    """Whether all target Jobs must succeed, or one."""
    target_replicated_jobs: Annotated[list[str] | None, mark_atomic_list()] = None
    """The replicated jobs that count. All of them if empty."""


_FAILURE_REASONS = [
    "BackoffLimitExceeded",
    "DeadlineExceeded",
    "FailedIndexes",
    "MaxFailedIndexesExceeded",
    "PodFailurePolicy",
]


class FailurePolicyRule(Model):
    action: Literal[
        "FailJobSet",
        "RestartJobSet",
        "RestartJobSetAndIgnoreMaxRestarts",
        "RestartJob",
        "RestartJobAndIgnoreMaxRestarts",
    ]
    """What to do about a failed Job that matches."""
    name: (
        Annotated[str, add_openapi_keywords(maxLength=128, pattern="^([A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?)?$")]
        | None
    ) = None
    """The rule's name in conditions and events. `failurePolicyRule<index>` if unset."""
    on_job_failure_reasons: list[Annotated[str, add_openapi_keywords(enum=_FAILURE_REASONS)]] | None = None
    """Reasons that match. Any if empty."""
    on_job_failure_message_patterns: list[Annotated[str, add_openapi_keywords(maxLength=MAX_PATTERN_LENGTH)]] | None = (
        None
    )
    """RE2 patterns for the failure's message. Any message if empty."""
    target_replicated_jobs: Annotated[list[str] | None, mark_atomic_list()] = None
    """Replicated jobs that match. Any if empty."""


class FailurePolicy(Model):
    max_restarts: Int32 | None = None
    """How many restarts are allowed."""
    restart_strategy: Annotated[
        Literal["Recreate", "BlockingRecreate", "InPlaceRestart"], set_stored_default("Recreate")
    ] = "Recreate"
    """How a restart replaces the Jobs."""
    rules: Annotated[list[FailurePolicyRule] | None, add_openapi_keywords(maxItems=MAX_FAILURE_RULES)] = None
    """The first rule that matches a failed Job decides."""


class StartupPolicy(Model):
    startup_policy_order: Literal["AnyOrder", "InOrder"]
    """Whether each replicated job waits for the one before it."""


class Coordinator(Model):
    replicated_job: Name
    """The replicated job that holds the coordinating pod."""
    job_index: Count | None = None
    """Its Job's index."""
    pod_index: Count | None = None
    """Its completion index."""


class RetentionPolicy(Model):
    when_deleted: Annotated[Literal["Delete", "Retain"], set_stored_default("Delete")] = "Delete"
    """What becomes of the claims when the JobSet is deleted."""


ClaimTemplate = Annotated[dict[str, Any], use_kubernetes_type("io.k8s.api.core.v1.PersistentVolumeClaim")]
_NO_NAMESPACE = {
    "rule": "self.all(t, t.?metadata.?__namespace__.orValue('') == '')",
    "message": "a claim template cannot set metadata.namespace",
}


class VolumeClaimPolicy(Model):
    templates: Annotated[list[ClaimTemplate] | None, mark_atomic_list(maxItems=50), add_validations(_NO_NAMESPACE)] = (
        None
    )
    """The claims to create."""
    retention_policy: Annotated[RetentionPolicy, set_stored_default({})] = RetentionPolicy()
    """How long they are kept."""


class ResourceClaimTemplate(Model):
    name: DnsLabel
    """What a pod gives as its `resourceClaimTemplateName`."""
    spec: Annotated[dict[str, Any], use_kubernetes_type("io.k8s.api.resource.v1.ResourceClaimTemplateSpec")]
    """The spec of a ResourceClaimTemplate."""


class JobSetSpec(Model):
    replicated_jobs: Annotated[list[ReplicatedJob], mark_map_list("name", maxItems=MAX_REPLICATED_JOBS)] = []  # noqa: RUF012
    """The groups of identical Jobs that make up the JobSet."""
    scale: Annotated[
        Scale | None, add_validations(*SCALE_RULES), Extension({"unit": "Jobs"}, "replace it with `scale: {}`")
    ] = None
    """What `kubectl scale` and a HorizontalPodAutoscaler resize. To remove it, replace it with `{}`."""
    quota_policy: Annotated[
        Literal["AllAtOnce", "PerStage"] | None,
        Extension("AllAtOnce", "set `quotaPolicy: AllAtOnce`", copy_type=str | None),
    ] = None
    """With PerStage, replicated jobs that wait for another to be Complete take their quota only when they are due."""
    suspend: Annotated[bool | None, set_stored_default(False)] = None
    """True deletes the unfinished Jobs and gives back the quota, until it is unset."""
    network: Annotated[Network, set_stored_default({})] = Network()
    """How pods find each other."""
    success_policy: Annotated[SuccessPolicy | None, set_stored_default({"operator": "All"})] = None
    """When the JobSet is complete."""
    failure_policy: FailurePolicy | None = None
    """What a failed Job leads to. If unset, it fails the JobSet."""
    startup_policy: Annotated[
        StartupPolicy | None, set_stored_default({"startupPolicyOrder": "AnyOrder"}), IMMUTABLE
    ] = None
    """The order in which replicated jobs start."""
    coordinator: Coordinator | None = None
    """The pod whose address all Jobs and pods are labelled with."""
    managed_by: Annotated[str, add_openapi_keywords(maxLength=63, pattern=f"^{DOMAIN_PREFIXED_PATH}$")] | None = None
    """The controller in charge. Unless that is this one or kueue.x-k8s.io/multikueue, the JobSet is left alone."""
    ttl_seconds_after_finished: Count | None = None
    """How long a finished JobSet is kept."""
    volume_claim_policies: Annotated[list[VolumeClaimPolicy] | None, mark_atomic_list(maxItems=50)] = None
    """PersistentVolumeClaims that the Jobs share."""
    resource_claim_templates: Annotated[
        list[ResourceClaimTemplate] | None,
        mark_map_list("name", maxItems=MAX_CLAIM_TEMPLATES),
        Extension([], "set `resourceClaimTemplates: []`", copy_type=_OpaqueList),
    ] = None
    """ResourceClaimTemplates that the controller creates and owns. They may change while the JobSet does not run."""


EXTENSIONS = {
    field.alias or name: marker
    for name, field in JobSetSpec.model_fields.items()
    for marker in field.metadata
    if isinstance(marker, Extension)
}
"""The fields of `spec` that upstream lacks, by their JSON names."""
