"""The models of a JobSet's `status`, including the state that the controller persists between reconciles."""

from enum import StrEnum
from typing import Annotated, Any

from pydantic import AwareDatetime, ConfigDict, Field, create_model

from elastic_controller_api.schema import (
    Count,
    Int32,
    Model,
    mark_atomic_list,
    mark_map_list,
    use_kubernetes_type,
)
from elastic_controller_api.spec import EXTENSIONS, JobSetSpec


class State(StrEnum):
    WAITING = "Waiting"
    RUNNING = "Running"
    STOPPING = "Stopping"
    """On the way to holding no Jobs and no Workload. Once begun, it is finished."""
    EVICTED = "Evicted"
    DEACTIVATED = "Deactivated"
    SUSPENDED = "Suspended"
    IDLE = "Idle"
    BLOCKED = "Blocked"
    COMPLETED = "Completed"
    FAILED = "Failed"


class Size(Model):
    name: str
    """The replicated job."""
    jobs: Int32
    """Its number of Jobs."""
    pods_per_job: Int32
    """The pods that each runs at once."""


class Part(Model):
    """One of the Workloads that together hold a JobSet's quota, or wait for it."""

    workload: str
    """Its name."""
    state: str
    """Gated, Waiting, Checking, Admitted or Evicted."""
    size: Annotated[list[Size], mark_atomic_list()]
    """The Jobs that it is for."""
    flavor: str | None = None
    """Its ResourceFlavors, separated by commas."""
    topology_assignment: Annotated[str | None, Field(alias="place")] = None
    """Under topology, the domain and the nodes in which Kueue reserves capacity for it."""


class Growth(Model):
    """A growth whose new pods have not all been ready yet, or that was rolled back for that reason."""

    base: Annotated[list[Size], mark_atomic_list()]
    """The size to roll back to."""
    step: Annotated[list[Size] | None, mark_atomic_list()] = None
    """The size of an earlier growth whose pods are not ready yet. It becomes the base once they are."""
    target: Annotated[list[Size], mark_atomic_list()]
    """The requested size. Requesting another ends the backoff."""
    since: AwareDatetime | None = None
    """When the new pods were granted. Unset once the growth is rolled back."""
    failures: Int32 = 0
    """The number of consecutive rollbacks."""
    retry_at: AwareDatetime | None = None
    """When the growth is retried."""


class BackoffState(Model):
    """The backoff after a failed start or growth. It outlives the JobSet's Workloads."""

    reason: str
    """The reason of the `Granted` condition during the backoff."""
    message: str
    """What failed."""
    workload: str | None = None
    """The Workload whose growth was lost or rolled back, so that one failure is counted once."""
    spec_digest: Annotated[str, Field(alias="spec")]
    """A digest of the spec that it failed for. An edit ends the backoff."""
    failures: Int32 = 1
    """The number of consecutive failures. Each doubles the delay."""
    retry_at: AwareDatetime | None = None
    """When it is retried. Unset if only an edit ends the backoff."""


class PreemptionBackoff(Model):
    """The backoff after consecutive grants that borrowing Workloads of other queues preempted within minutes."""

    count: Int32
    """The number of such grants."""
    admitted_at: AwareDatetime
    """When the last one was admitted."""
    retry_at: AwareDatetime | None = None
    """When the JobSet requests quota again. Unset if there is no delay."""


class Period(Model):
    name: str
    """The name of its span."""
    since: AwareDatetime
    """When it began."""


class Barrier(Model):
    """Distinguishes a pod that joins the gang under `InPlaceRestart` from one that has restarted."""

    size: Annotated[list[Size], mark_atomic_list()]
    """The size that has passed the barrier."""
    uncounted: Int32 = 0
    """Attempts that came from growing or resuming, and do not count towards maxRestarts."""


class ScaleUpSearchState(Model):
    """An elastic JobSet's search for free quota, in a queue where its slice must not stay pending."""

    holder: str
    """The Workload that it would grow from."""
    quota_fingerprint: Annotated[str, Field(alias="room")]
    """A digest of the queue's quota and usage when the search began."""
    refused_at: AwareDatetime | None = None
    """When the search ended without finding free quota."""


class Yield(Model):
    """An elastic JobSet's scale-down for a preemptor, or a pool worker's wait for a substitute to be stopped."""

    holder: str
    """The Workload that was preempted."""
    preemptor: str
    """The Workload that the quota is released for, as namespace/name."""
    units_before: Annotated[Int32, Field(alias="before")]
    """The size at the preemption, in `spec.scale.unit`."""
    deadline: AwareDatetime
    """When it stops waiting for the preemptor's other victims, and ends the yield at the size that it has."""
    eviction_digest: Annotated[str | None, Field(alias="eviction")] = None
    """A digest of the eviction that started the yield."""
    victim_usage_digest: Annotated[str | None, Field(alias="victims")] = None
    """A digest of the quota that the preemptor's victims hold."""
    has_victim_usage_changed: Annotated[bool, Field(alias="moved")] = False
    """Whether the victims' quota has changed since the yield began."""
    yielded_shortfall_digest: Annotated[str | None, Field(alias="answered")] = None
    """A digest of the shortfall that the JobSet has scaled down for. It does so once for each eviction."""
    recheck_at: Annotated[AwareDatetime | None, Field(alias="lookAt")] = None
    """When it stops waiting for Kueue to report the preemptor's remaining shortfall."""


class RepeatedEviction(Model):
    """An eviction that was cancelled, and is repeated so that Kueue can evict the Workload again."""

    workload: str
    """The Workload's name."""
    preemptors_digest: Annotated[str, Field(alias="preemptors")]
    """A digest of the preemptors that wait. A change resets `count`."""
    count: Int32
    """How often it has been repeated. Each time doubles the backoff."""
    since: AwareDatetime
    """When the last repetition began."""


class TimestampedMembers(Model):
    indexes: Annotated[list[Int32], mark_atomic_list()]
    """The indexes of Jobs, or of pods if that is the unit."""
    since: AwareDatetime


class Members(Model):
    """The stored state of individual members of an elastic JobSet while it runs."""

    replicated_job: str
    """The replicated job that they belong to."""
    missing: Annotated[list[TimestampedMembers] | None, mark_atomic_list()] = None
    """Those that are not ready although the minimum is."""
    joined: Annotated[list[TimestampedMembers] | None, mark_atomic_list()] = None
    """Those that joined the running JobSet, by a growth or as a replacement."""
    vacant: Annotated[list[Int32] | None, mark_atomic_list()] = None
    """Indexes that have no Job although a higher one has."""


class MemberLoss(Model):
    """The backoff after missing members were removed under `onLoss: Shrink`."""

    kept_units: Annotated[Int32, Field(alias="keep")]
    """The remaining size, in `spec.scale.unit`."""
    requested_units: Annotated[Int32, Field(alias="asked")]
    """The requested size at that time. Requesting another ends the backoff."""
    failures: Int32 = 1
    """The number of consecutive removals. Each doubles the delay."""
    retry_at: AwareDatetime
    """When it may grow beyond `keep` again."""


class YieldBackoff(Model):
    """The backoff after yields that each came soon after the JobSet had grown back from the one before."""

    count: Int32
    """The number of consecutive yields. From the second on, growth is delayed, and each doubles the delay."""
    target: Annotated[list[Size], mark_atomic_list()]
    """The requested size at the last yield. Requesting another ends the backoff."""
    retry_at: AwareDatetime | None = None
    """When it may grow again. Unset if there is no delay."""
    regrown_at: AwareDatetime | None = None
    """When it first grew after the last one. Unset until it has."""


class Pacing(Model):
    """The state that determines when an elastic JobSet adds pods on newly granted quota."""

    resized_at: AwareDatetime
    """When it last started or changed its size."""
    unused_quota_since: Annotated[AwareDatetime | None, Field(alias="offeredAt")] = None
    """Since when it has held quota that it does not use yet."""
    searched_units: Annotated[Int32 | None, Field(alias="settledFor")] = None
    """The requested size when the last search for quota ended. A growth towards any other size is not delayed."""
    yield_backoff: YieldBackoff | None = None
    """Set once it has yielded."""


_EXTENSION_COPIES: dict[str, Any] = {
    name: (EXTENSIONS[field.alias].copy_type or field.annotation, None)
    for name, field in JobSetSpec.model_fields.items()
    if field.alias in EXTENSIONS
}
_ExtensionCopies: Any = create_model("_ExtensionCopies", __base__=Model, **_EXTENSION_COPIES)


class OwnFields(_ExtensionCopies):
    """A copy of the spec fields that upstream lacks, from which they are restored after a write has omitted them."""

    # An upgrade replaces the CRD first. The release that is still running then needs the further fields that it stored.
    model_config = ConfigDict(json_schema_extra={"x-kubernetes-preserve-unknown-fields": True})

    declared_units: Annotated[Int32, Field(alias="written")] = 0
    """The size that `replicatedJobs` gives for the scaled one, in units."""


class SuspendOverride(Model):
    """The JobSet's manifest says `suspend: true`, and `--lift-initial-suspend` has cleared that."""

    generation: Int32
    """The generation in which it was last found set."""
    at: AwareDatetime
    """When that was."""
    repeats: Int32 = 0
    """How often in a row it was set again within minutes."""
    applied_at: str = ""
    """When a manifest had last been applied by then, as `managedFields` has it."""


class WorkerReport(Model):
    """What a MultiKueue worker tells its manager. Kueue copies the worker's whole status there."""

    first_workload: Annotated[str, Field(alias="run")]
    """The first Workload of this dispatch."""
    workload: str | None = None
    """The Workload that the rest is about."""
    reason: str
    """The reason of the worker's own `Granted` condition."""
    message: str
    """Its message."""
    pods_ready: bool = False
    """Whether the pods that the JobSet needs are ready."""
    all_started: bool = False
    """Whether all the Workload's pods have been ready at some time."""
    finishing: bool = False
    """Whether a member of an elastic JobSet has succeeded, after which it must not grow."""
    drained_to: str | None = None
    """A size beyond which no pod is left."""
    growth_blocker: Annotated[str | None, Field(alias="cannotGrow")] = None
    """Why the worker cannot admit a slice."""


class FirstFailure(Model):
    """Where a failure began. It outlives the pod."""

    at: AwareDatetime
    """When the container exited, or else when the failure was seen."""
    job: str | None = None
    """The Job."""
    pod: str | None = None
    """Unset if no pod is to blame, or if it was gone before the controller saw it."""
    node: str | None = None
    """The pod's node."""
    container: str | None = None
    """The container that exited with an error."""
    exit_code: Int32 | None = None
    """Its exit code."""
    reason: str | None = None
    """Kubernetes' reason, such as OOMKilled or Evicted."""


class Resize(Model):
    """A change of the granted size, in `spec.scale.unit`. A stop is one to 0."""

    at: AwareDatetime
    """When it was decided."""
    before: Int32
    """The size until then."""
    after: Int32
    """The new size."""
    cause: str
    """A description of the cause."""


class CarriedCompletions(Model):
    """The verified completions of a Job that must be replaced, as after Kubernetes counted a stopped pod's exit."""

    job: str
    """The Job's name."""
    template: str
    """The hash of the Job's template. A Job of another template starts afresh."""
    pods: str
    """Their indexes or their number."""


class ScaleStatus(Model):
    state: str | None = None
    """Waiting, Running, Stopping, Evicted, Deactivated, Suspended, Idle, Blocked, Completed or Failed."""
    requested: Annotated[Int32, Field(alias="asked")] = 0
    """The size asked for, in `spec.scale.unit`. With several replicated jobs and no target, all Jobs count."""
    granted: Int32 = 0
    """How much of that may run."""
    ready: Int32 = 0
    """How much of that is ready."""
    unit: str | None = None
    """What those three count: Jobs or Pods."""
    pods: Int32 | None = None
    """How many pods the size asked for comes to, over all replicated jobs."""
    first_failure: FirstFailure | None = None
    """The Job, pod and node that failed first, in the failure that last restarted or ended the JobSet."""
    resizes: Annotated[list[Resize] | None, mark_atomic_list()] = None
    """The last five changes of its size, the oldest first."""
    suspended: bool | None = None
    """Whether it may not run, which is what `spec.suspend` says under Kueue's own integration."""
    selector: str | None = None
    """The label selector of one pod in each unit, as far as labels can tell them apart."""
    queue: str | None = None
    """The LocalQueue. Unset if not queued, and empty if it must be but names none. Fixed while it runs."""
    parent: str | None = None
    """The owner, as Kind/name, through which Kueue charges the JobSet's quota."""
    parent_size_limit: Annotated[list[Size] | None, mark_atomic_list(), Field(alias="ceiling")] = None
    """The size that the parent was admitted for."""
    flavor: str | None = None
    """The ResourceFlavors granted, separated by commas."""
    workload: str | None = None
    """The Workload that holds the quota, or waits for the first grant."""
    waiting_slice: str | None = None
    """The slice or the part that waits for the quota of a growth."""
    parts: Annotated[list[Part] | None, mark_atomic_list()] = None
    """All the Workloads, if the JobSet has any parts beside its main one."""
    per_stage: bool | None = None
    """Whether it takes its quota stage by stage. Fixed while it runs."""
    cluster: str | None = None
    """On a MultiKueue manager, the worker cluster on which it runs or has ended."""
    worker: WorkerReport | None = None
    """Set while it is on a MultiKueue worker."""
    next_sequence: Int32 = 0
    """The number in the next Workload's name."""
    deactivated: bool | None = None
    """Whether the last Workload was inactive. The next one inherits that."""
    started: Annotated[list[str] | None, mark_atomic_list()] = None
    """The replicated jobs that have ever been allowed to create Jobs."""
    last_run_size: Annotated[list[Size] | None, mark_atomic_list(), Field(alias="lastRan")] = None
    """The size at which it runs, or ran until it was evicted."""
    interrupted_size: Annotated[list[Size] | None, mark_atomic_list(), Field(alias="interrupted")] = None
    """The size of each stage that has lost its grant while another went on. It comes back at that size."""
    growth: Growth | None = None
    """The growth whose pods are not ready yet, or that was rolled back."""
    backoff: Annotated[BackoffState | None, Field(alias="setback")] = None
    """The backoff after a failed start or growth, if any."""
    preemption_backoff: Annotated[PreemptionBackoff | None, Field(alias="shortGrants")] = None
    """Set once a borrowing Workload of another queue has preempted a grant within minutes."""
    members: Members | None = None
    """The members that are missing or have joined late, if any."""
    loss: MemberLoss | None = None
    """Set once missing members have been removed."""
    pacing: Pacing | None = None
    """Set with `growthDelaySeconds` or `onResize: Restart`, and after a yield."""
    autoscaler: str | None = None
    """A HorizontalPodAutoscaler that targets a JobSet with `sizes` or `step`. Other sizes are then rounded up."""
    preempted_for: str | None = None
    """The Workload of this JobSet for which Kueue has preempted others."""
    preflight_digest: Annotated[str | None, Field(alias="checked")] = None
    """A digest of the template and the Pod Security level that passed the preflight."""
    scale_up_search: Annotated[ScaleUpSearchState | None, Field(alias="wish")] = None
    """The search for free quota, if any."""
    yielding: Yield | None = None
    """The yield that is under way, if any."""
    repeated_evictions: Annotated[list[RepeatedEviction] | None, mark_atomic_list()] = None
    """Set once an eviction has been repeated for a preemptor that Kueue finds no victim for."""
    orphaned_pods: str | None = None
    """A digest of the names of the pods that `PodsOrphaned` is about."""
    executed_seconds: Int32 | None = None
    """How long it had run under Kueue before `executingSince`, over all its Workloads."""
    executing_since: AwareDatetime | None = None
    """When the present run was admitted."""
    retry_at: AwareDatetime | None = None
    """Only read: format 1 stored the end of the `GangIncomplete` backoff here. `setback.retryAt` has it now."""
    barrier: Barrier | None = None
    """Set under the restart strategy InPlaceRestart."""
    hashes: dict[str, str] | None = None
    """The hash on each template's Jobs and Workloads, by a digest of its canonical form. Reserializing keeps it."""
    own_fields: OwnFields | None = None
    """A copy of `scale`, `quotaPolicy` and `resourceClaimTemplates`, to restore them if a write omits them."""
    suspend_override: Annotated[SuspendOverride | None, Field(alias="lifted")] = None
    """Set while applying the manifest again is no request to suspend."""
    finished_before_stop: dict[str, str] | None = None
    """While it stops: for each Job that had finished some of its pods, their indexes or their number."""
    carried_completions: Annotated[list[CarriedCompletions] | None, mark_atomic_list()] = None
    """The completions to give to the replacements of Jobs."""
    former_uids: Annotated[list[str] | None, mark_atomic_list()] = None
    """The UIDs of earlier JobSets of this name, whose Jobs were adopted."""
    phase: Period | None = None
    """The lifecycle phase. It is stored so that a trace continues across restarts of the controller."""
    activity: Period | None = None
    """What a start or a scale is waiting for."""


class ReplicatedJobStatus(Model):
    """The Jobs of one replicated job, counted by state."""

    name: str
    ready: Int32
    succeeded: Int32
    failed: Int32
    active: Int32
    suspended: Int32
    job_restarts: Annotated[list[Int32] | None, mark_atomic_list(maxItems=1024)] = None
    job_restarts_count_towards_max: Annotated[list[Int32] | None, mark_atomic_list(maxItems=1024)] = None


Condition = Annotated[dict[str, Any], use_kubernetes_type("io.k8s.apimachinery.pkg.apis.meta.v1.Condition")]


class JobSetStatus(Model):
    conditions: Annotated[list[Condition], mark_map_list("type")] = []  # noqa: RUF012
    replicated_jobs_status: Annotated[list[ReplicatedJobStatus], mark_map_list("name")] = []  # noqa: RUF012
    scale: ScaleStatus = ScaleStatus()
    """What is asked, granted and ready, and where."""
    terminal_state: str | None = None
    """Completed or Failed, once the JobSet has ended."""
    restarts: Int32 = 0
    restarts_count_towards_max: Int32 | None = None
    current_in_place_restart_attempt: Count | None = None
    previous_in_place_restart_attempt: Count | None = None
