"""The model of `spec.scale`."""

from typing import Annotated, Literal

from elastic_controller_api.limits import MAX_ALLOWED_SIZES, MAX_DELAY_SECONDS, MAX_PODS_PER_JOB
from elastic_controller_api.schema import Count, Model, Name, add_openapi_keywords, mark_atomic_list, set_stored_default

_Units = Annotated[int, add_openapi_keywords(format="int32", minimum=1, maximum=MAX_PODS_PER_JOB)]
_Seconds = Annotated[int, add_openapi_keywords(format="int32", minimum=0, maximum=MAX_DELAY_SECONDS)]


class Scale(Model):
    """Resizes one replicated job."""

    replicas: Count | None = None
    """The size asked for, in `unit`. While set, it overrides that number in `replicatedJobs`."""
    replicated_job: Name | None = None
    """The replicated job to resize. Required when there are several."""
    unit: Annotated[Literal["Jobs", "Pods"], set_stored_default("Jobs")] = "Jobs"
    """Jobs sets the number of Jobs. Pods sets the parallelism and completions of each Job."""
    min_replicas: Count | None = None
    """The smallest size that does the whole job. With it, the JobSet takes what quota there is, and yields."""
    max_replicas: Count | None = None
    """The largest size that may be asked for."""
    sizes: Annotated[list[_Units] | None, mark_atomic_list(minItems=1, maxItems=MAX_ALLOWED_SIZES)] = None
    """The only sizes at which the program can run."""
    step: _Units | None = None
    """The program can run only at multiples of this."""
    on_loss: Literal["Wait", "Shrink"] | None = None
    """Wait, the default, keeps the quota of a Job that is not ready. Shrink gives it up, and removes it first."""
    replace_timeout_seconds: (
        Annotated[int, add_openapi_keywords(format="int32", minimum=1, maximum=MAX_DELAY_SECONDS)] | None
    ) = None
    """With onLoss Shrink, how long a Job may be unready before it is given up. The default is 300."""
    growth_delay_seconds: _Seconds | None = None
    """How long freed quota is gathered for one growth, and the least time from a resize to the next growth."""
    on_resize: Literal["InPlace", "Restart"] | None = None
    """InPlace, the default, leaves the surviving pods alone. Restart starts all unfinished Jobs again."""


SCALE_KEYS = sorted(field.alias or name for name, field in Scale.model_fields.items())
"""The keys of `spec.scale`, sorted as in the record on a MultiKueue manager."""
