"""The types of the JobSet API that elastic-controller serves. No I/O."""

from elastic_controller_api.spec import FailurePolicy, FailurePolicyRule, JobSetSpec, ReplicatedJob, Scale
from elastic_controller_api.status import (
    Barrier,
    Growth,
    JobSetStatus,
    Period,
    ReplicatedJobStatus,
    ScaleStatus,
    Setback,
    ShortGrants,
    Size,
    State,
    Wish,
    Yield,
)

__all__ = [
    "Barrier",
    "FailurePolicy",
    "FailurePolicyRule",
    "Growth",
    "JobSetSpec",
    "JobSetStatus",
    "Period",
    "ReplicatedJob",
    "ReplicatedJobStatus",
    "Scale",
    "ScaleStatus",
    "Setback",
    "ShortGrants",
    "Size",
    "State",
    "Wish",
    "Yield",
]
