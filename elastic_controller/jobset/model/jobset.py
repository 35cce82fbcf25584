"""A read-only view of a JobSet, including `spec.scale`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, partial

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.conditions import ConditionType
from elastic_controller.jobset.model.field_manager_summary import FieldManagerSummary, get_summary
from elastic_controller.jobset.model.job_template.canonical_form import canonicalize_value
from elastic_controller.jobset.model.job_template.hashes import ALL_TEMPLATES_SUBJECT, StableHash, compute_stable_hash
from elastic_controller.jobset.model.job_template.templates import (
    get_job_spec,
    get_parallelism,
    get_pod_template,
    has_mutable_parallelism,
    has_zero_parallelism,
    resolve_claim_template_names,
    strip_size_fields,
)
from elastic_controller.jobset.model.multikueue import roles
from elastic_controller.jobset.model.sizes import (
    EMPTY,
    AllowedUnits,
    Shape,
    Sizes,
    build_shape,
    build_zero_parallelism_shape,
)
from elastic_controller.kube.conditions import Condition, find_condition, find_true_condition
from elastic_controller.kube.kinds import JOBSET
from elastic_controller.kube.objects import (
    Json,
    ObjectView,
    get_annotation,
    get_controller_reference,
    get_label,
    get_nested,
    parse_count,
)
from elastic_controller.kueue import keys
from elastic_controller_api import JobSetSpec, JobSetStatus, ReplicatedJob, Scale

IS_OVERSIZED = "isOversized"
"""The key that marks an oversized JobSet in the store, where it is too truncated for its size to be measured."""


@dataclass(frozen=True)
class JobSet(ObjectView):
    initial_hashes: Mapping[str, str] = field(default_factory=dict)
    """The fallback for `status.scale.hashes` until there is a status."""
    dispatched_size: Sizes | None = None
    """On a MultiKueue worker, the size that the manager requests. The spec keeps the sizes that were dispatched."""

    @cached_property
    def spec(self) -> JobSetSpec:
        return JobSetSpec.model_validate(self.raw.get("spec") or {})

    @cached_property
    def status(self) -> JobSetStatus:
        return JobSetStatus.model_validate(self.raw.get("status") or {})

    def get_condition(self, type_: ConditionType) -> Condition | None:
        return find_condition(self.raw, type_)

    @property
    def terminal_condition(self) -> Condition | None:
        """The `Completed` or `Failed` condition, if one is true."""
        completed = find_true_condition(self.raw, ConditionType.COMPLETED)
        return completed or find_true_condition(self.raw, ConditionType.FAILED)

    @cached_property
    def field_manager_summary(self) -> FieldManagerSummary:
        return get_summary(self.raw)

    @property
    def is_suspended(self) -> bool:
        """Whether the user requests suspension. Reapplying a manifest whose `suspend` we have lifted does not count."""
        is_lifted = self.field_manager_summary.is_suspend_applied and roles.get_local_scale_status(self.raw).get(
            "lifted"
        )
        return bool(self.spec.suspend) and not is_lifted and not self.is_on_worker

    @property
    def is_managed_externally(self) -> bool:
        return self.spec.managed_by not in (None, "", names.THIS_CONTROLLER, keys.MULTIKUEUE)

    @property
    def is_on_manager(self) -> bool:
        return roles.is_on_manager(self.raw)

    @cached_property
    def is_on_worker(self) -> bool:
        return roles.is_on_worker(self.raw)

    @property
    def queue_label(self) -> str:
        return get_label(self.raw, keys.QUEUE_NAME)

    @property
    def prebuilt_name(self) -> str:
        return get_prebuilt_workload_name(self.raw)

    @property
    def max_exec_seconds(self) -> int | None:
        seconds = parse_count(get_label(self.raw, keys.MAX_EXEC_TIME))
        return seconds if seconds > 0 else None

    # Templates

    @cached_property
    def replicated_jobs(self) -> dict[str, ReplicatedJob]:
        """The replicated jobs by name, with inline ResourceClaimTemplates resolved to their object names."""
        object_names = self.resource_claim_template_names
        return {entry.name: resolve_claim_template_names(entry, object_names) for entry in self.spec.replicated_jobs}

    def get_pod_template(self, replicated_job: str) -> Json:
        return get_pod_template(self.replicated_jobs[replicated_job])

    @cached_property
    def resource_claim_template_names(self) -> dict[str, str]:
        """The object name of each entry in `spec.resourceClaimTemplates`. It changes with the entry's spec."""
        return {name: f"{self.name}-{name}-{found.value[:10]}" for name, found in self._claim_hashes.items()}

    # Hashes. Running Jobs are compared with them, so the hash inputs must never change.

    @property
    def template_hash(self) -> str:
        """A hash of the templates, without the fields that a resize changes."""
        return self._all_templates_hash.value

    @property
    def canonical_template_key(self) -> str:
        """Like `template_hash`, but equal for any two JobSets whose templates have the same canonical form."""
        return self._all_templates_hash.canonical_key

    @cached_property
    def job_hashes(self) -> dict[str, str]:
        """The template hash of each replicated job."""
        return {name: found.value for name, found in self._job_hashes.items()}

    @property
    def hashes(self) -> dict[str, str]:
        """All the hashes, in the format of `status.scale.hashes`."""
        return dict([self._all_templates_hash, *self._job_hashes.values(), *self._claim_hashes.values()])

    @cached_property
    def _all_templates_hash(self) -> StableHash:
        entries = self.replicated_jobs.values()
        serialized = [[entry.name, entry.group_name, strip_size_fields(entry)] for entry in entries]
        canonical_keys = [[entry.group_name, self._job_hashes[entry.name].canonical_key] for entry in entries]
        return compute_stable_hash(self._known_hashes, ALL_TEMPLATES_SUBJECT, serialized, lambda: canonical_keys)

    @cached_property
    def _job_hashes(self) -> dict[str, StableHash]:
        templates = {name: strip_size_fields(entry) for name, entry in self.replicated_jobs.items()}
        return {
            name: compute_stable_hash(
                self._known_hashes, f"job.{name}", template, partial(canonicalize_value, template)
            )
            for name, template in templates.items()
        }

    @cached_property
    def _claim_hashes(self) -> dict[str, StableHash]:
        return {
            entry.name: compute_stable_hash(
                self._known_hashes,
                f"claim.{entry.name}",
                [self.uid, entry.name, entry.spec],
                partial(canonicalize_value, [self.uid, {"spec": entry.spec}]),
            )
            for entry in self.spec.resource_claim_templates or ()
        }

    @property
    def _known_hashes(self) -> Mapping[str, str]:
        return self.status.scale.hashes or self.initial_hashes

    # Sizes

    @cached_property
    def scale(self) -> Scale:
        return self.spec.scale or Scale()

    @cached_property
    def allowed_units(self) -> AllowedUnits:
        if self.is_on_worker:
            return AllowedUnits()
        return AllowedUnits(self.scale.sizes or (), self.scale.step or 1)

    @cached_property
    def declared_size(self) -> Sizes:
        """The size in `spec.replicatedJobs`, ignoring `spec.scale`."""
        return {name: _get_shape(entry) for name, entry in self.replicated_jobs.items()}

    @cached_property
    def requested_size(self) -> Sizes:
        """The size in `spec.replicatedJobs`, with the scale target overridden by `spec.scale.replicas`."""
        if size := self.dispatched_size:
            entries = ((name, entry, size.get(name, EMPTY)) for name, entry in self.replicated_jobs.items())
            return {name: _get_shape(entry, shape.jobs, shape.parallelism) for name, entry, shape in entries}
        target = self.scale_target
        if target is None or (self.scale.replicas is None and not self.allowed_units.has_gaps):
            return self.declared_size
        # Only an autoscaler can request a size that is not allowed. Its value is a lower bound, so round up.
        replicas = self.count_units(self.declared_size) if self.scale.replicas is None else self.scale.replicas
        entry, replicas = self.replicated_jobs[target], self.allowed_units.round_up(replicas)
        scaled = _get_shape(entry, parallelism=replicas) if self.scales_pods else _get_shape(entry, jobs=replicas)
        return {**self.declared_size, target: scaled}

    @cached_property
    def scale_target(self) -> str | None:
        """The name of the replicated job that `spec.scale` applies to."""
        named = self.scale.replicated_job
        if named is None and len(self.replicated_jobs) == 1:
            return next(iter(self.replicated_jobs))
        return named if named in self.replicated_jobs else None

    @property
    def scales_pods(self) -> bool:
        """Whether a unit is one pod in each Job of the target. Otherwise it is one Job."""
        return self.scale_target is not None and self.scale.unit == "Pods"

    @property
    def unit(self) -> str:
        """The unit of the JobSet's sizes, as a value of `spec.scale.unit`."""
        return "Pods" if self.scales_pods else "Jobs"

    @property
    def coordinator_index(self) -> int | None:
        """The index of the unit that has the coordinator, if that is in the scale target."""
        coordinator = self.spec.coordinator
        if coordinator is None or coordinator.replicated_job != self.scale_target:
            return None
        return (coordinator.pod_index if self.scales_pods else coordinator.job_index) or 0

    @cached_property
    def min_replicas(self) -> int | None:
        """`spec.scale.minReplicas`, raised to an allowed size that includes the coordinator. None if not elastic."""
        if self.scale.min_replicas is None or self.scale_target is None:
            return None
        # No grant could reach the minimum of a target without pods, such as one with `unit: Pods` and no Jobs.
        if not self.requested_size[self.scale_target].pods:
            return None
        minimum = self.allowed_units.round_up(max(self.scale.min_replicas, (self.coordinator_index or 0) + 1))
        # The manager may have lowered the minimum since the dispatch.
        return min(minimum, self.count_units(self.requested_size)) if self.is_on_worker else minimum

    @property
    def shrinks_on_loss(self) -> bool:
        return self.is_elastic and not self.scales_pods and self.scale.on_loss == "Shrink"

    @property
    def restarts_on_resize(self) -> bool:
        return self.scale.on_resize == "Restart"

    @property
    def is_elastic(self) -> bool:
        return self.min_replicas is not None

    @cached_property
    def scaled_to_zero(self) -> set[str]:
        """The replicated jobs that were scaled to zero, excluding those that were declared with no Jobs."""
        scaled = {*(self.status.scale.started or ()), self.scale_target if self.scale.replicas is not None else None}
        return {name for name, shape in self.requested_size.items() if not shape.jobs and name in scaled}

    def count_units(self, size: Sizes) -> int:
        """Returns `size` as the replica count that `kubectl scale` uses. With no scale target, counts all Jobs."""
        counted = [shape for name, shape in size.items() if self.scale_target in (None, name)]
        return sum(shape.parallelism if self.scales_pods else shape.jobs for shape in counted)

    def replace_units(self, size: Sizes, units: int) -> Sizes:
        """Returns `size` with the scale target set to `units`."""

        def scaled(shape: Shape) -> Shape:
            return shape.resize_to(shape.jobs, units) if self.scales_pods else shape.resize_to(units, shape.parallelism)

        return {name: scaled(shape) if name == self.scale_target else shape for name, shape in size.items()}

    def round_size_down(self, size: Sizes) -> Sizes:
        """Rounds `size` down to a value that `spec.scale.sizes` or `spec.scale.step` allows."""
        return (
            self.replace_units(size, self.allowed_units.round_down(self.count_units(size)))
            if self.allowed_units.has_gaps
            else size
        )

    # Children

    @property
    def owner_reference(self) -> Json:
        return {
            "apiVersion": JOBSET.api_version,
            "kind": JOBSET.name,
            "name": self.name,
            "uid": self.uid,
            "controller": True,
            "blockOwnerDeletion": True,
        }

    def is_owner_of(self, obj: Json) -> bool:
        return bool(get_nested(get_controller_reference(obj), "uid") == self.uid)

    def build_child_metadata(self, name: str, labels: Json, annotations: Json) -> Json:
        return {
            "name": name,
            "namespace": self.namespace,
            "labels": labels,
            "annotations": annotations,
            "ownerReferences": [self.owner_reference],
        }


def _get_shape(entry: ReplicatedJob, jobs: int | None = None, parallelism: int | None = None) -> Shape:
    jobs = entry.replicas if jobs is None else jobs
    if has_zero_parallelism(entry):
        return build_zero_parallelism_shape(jobs)
    return build_shape(
        jobs,
        get_parallelism(get_job_spec(entry)) if parallelism is None else parallelism,
        has_mutable_parallelism(entry),
    )


# These two take raw JSON, because the indexes call them for every JobSet and parsing the spec is too expensive.


def get_service_name(jobset: Json) -> str | None:
    """Returns the name of the headless Service that `spec.network` requests, if any."""
    if not get_nested(jobset, "spec", "network", "enableDNSHostnames", default=True):
        return None
    return str(get_nested(jobset, "spec", "network", "subdomain") or jobset["metadata"]["name"])


def get_prebuilt_workload_name(jobset: Json) -> str:
    return get_annotation(jobset, keys.PREBUILT) or get_label(jobset, keys.PREBUILT)


def read_template_hashes(children: Iterable[Json]) -> dict[str, str]:
    """Returns the template hashes on Jobs or Workloads, in the format of `status.scale.hashes`. A later child wins."""
    hashes = (
        (get_annotation(child, names.CANONICAL_TEMPLATE_KEY), get_annotation(child, names.TEMPLATE_HASH))
        for child in children
    )
    return {key: value for key, value in hashes if value}
