"""Sends dry runs, classifies their failures as permanent or transient, and caches the results."""

import asyncio
import re
from collections.abc import Sequence
from weakref import WeakValueDictionary

from cachetools import TTLCache

from elastic_controller.jobset.model.plan import DryRun
from elastic_controller.jobset.model.snapshot import DryRunFailure, DryRunFailureCause
from elastic_controller.kube.kinds import JOB, POD
from elastic_controller.kube.objects import Json, Kind
from elastic_controller.runtime import clock
from elastic_controller.runtime.client import ApiError, Client, TransportError

_MAX_CACHED_RESULTS = 4096
_SUCCESS_TTL_SECONDS = 300
_FAILURE_TTL_SECONDS = 4
_TIMEOUT_SECONDS = 15.0
_SLOW_SECONDS = 2.0
_SKIP_SECONDS = 30.0
"""After a dry run that was slow to fail, those of its namespace are skipped for this long."""
_REFERENCES = ("serviceAccountName", "serviceAccount", "priorityClassName", "runtimeClassName")
_MISSING_REFERENCE = re.compile(
    r"error looking up service account|no PriorityClass with name|RuntimeClass .* not found"
)
_TRANSIENT = re.compile(r"exceeded quota|status unknown for quota|is being terminated|not yet ready to handle")
_NOT_PERMITTED = re.compile(r'User "[^"]*" cannot create resource')
_POLICY_DENIAL = re.compile(r"admission webhook|ValidatingAdmissionPolicy")


class DryRunner:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._successes = TTLCache[str, None](_MAX_CACHED_RESULTS, _SUCCESS_TTL_SECONDS, _get_monotonic_time)
        self._failures = TTLCache[str, DryRunFailure | None](
            _MAX_CACHED_RESULTS, _FAILURE_TTL_SECONDS, _get_monotonic_time
        )
        self._locks = WeakValueDictionary[str, asyncio.Lock]()
        self._slow_namespaces = TTLCache[str, None](_MAX_CACHED_RESULTS, _SKIP_SECONDS, _get_monotonic_time)

    async def run(self, runs: Sequence[DryRun]) -> dict[str, DryRunFailure]:
        """Returns the failures, by the name of their replicated job."""
        results = await asyncio.gather(*map(self._get_result, runs))
        return {run.replicated_job: result for run, result in zip(runs, results, strict=True) if result}

    async def _get_result(self, run: DryRun) -> DryRunFailure | None:
        # The JobSets of a parameter sweep arrive concurrently, and wait on this lock for the first one's result.
        async with self._locks.setdefault(run.similar_key or run.exact_key, asyncio.Lock()):
            if run.similar_key in self._successes:
                return None
            for key in filter(None, (run.exact_key, run.similar_key)):
                if key in self._failures:
                    return self._failures.get(key)
            result = await self._send_dry_run(run)
            if run.similar_key and result is None:
                self._successes[run.similar_key] = None
            else:
                # A policy may reject exactly the argument or value in which similar JobSets differ.
                is_general = result and not _is_policy_denial(result)
                self._failures[run.similar_key if run.similar_key and is_general else run.exact_key] = result
            return result

    async def _send_dry_run(self, run: DryRun) -> DryRunFailure | None:
        job_owner = run.owner | {"apiVersion": JOB.api_version, "kind": JOB.name, "blockOwnerDeletion": False}
        subjects = [(JOB, run.job, run.owner), (POD, run.pod, job_owner)]
        results = await asyncio.gather(*(self._check_object(kind, obj, owner) for kind, obj, owner in subjects if obj))
        return max(filter(None, results), key=lambda failure: failure.cause, default=None)

    async def _check_object(self, kind: Kind, obj: Json, owner: Json) -> DryRunFailure | None:
        """Dry-runs `obj`, and retries with a modified object if the first rejection could be misleading."""
        first = result = await self._try_create(kind, obj)
        if result and kind is POD and _MISSING_REFERENCE.search(result.message):
            # A missing reference is rejected before Pod Security runs, and would mask its rejection.
            obj = obj | {"spec": {key: value for key, value in obj["spec"].items() if key not in _REFERENCES}}
            result = await self._try_create(kind, obj)
        if result and _is_policy_denial(result):
            # The first attempt has no owner reference, since Kueue's webhooks reject an owner that they cannot find.
            result = await self._try_create(kind, obj | {"metadata": obj["metadata"] | {"ownerReferences": [owner]}})
        # A transient rejection of the unmodified object is the result, unless a retry found a permanent one.
        found_permanent = result and result.cause is DryRunFailureCause.PERMANENT
        return first if first and first.cause is DryRunFailureCause.TRANSIENT and not found_permanent else result

    async def _try_create(self, kind: Kind, obj: Json) -> DryRunFailure | None:
        namespace, started_at = obj["metadata"]["namespace"], _get_monotonic_time()
        if namespace in self._slow_namespaces:
            return DryRunFailure(kind, "dry runs are slow to fail", DryRunFailureCause.UNKNOWN)
        try:
            async with asyncio.timeout(_TIMEOUT_SECONDS):
                await self._client.create(kind, obj, strict=True, dry_run=True)
        except (ApiError, TransportError, TimeoutError) as error:
            if isinstance(error, ApiError) and error.reason == "AlreadyExists":
                return None
            failure = DryRunFailure(kind, str(error), _classify_error(error))
            # A webhook that hangs would otherwise block every worker.
            if failure.cause < DryRunFailureCause.TRANSIENT and _get_monotonic_time() > started_at + _SLOW_SECONDS:
                self._slow_namespaces[namespace] = None
            return failure
        return None


def _get_monotonic_time() -> float:
    return clock.monotonic()


def _is_policy_denial(failure: DryRunFailure) -> bool:
    return failure.cause is DryRunFailureCause.PERMANENT and bool(_POLICY_DENIAL.search(failure.message))


def _classify_error(error: Exception) -> DryRunFailureCause:
    message = str(error)
    if not isinstance(error, ApiError) or _NOT_PERMITTED.search(message) or "workload owner not found" in message:
        return DryRunFailureCause.UNKNOWN
    if error.code == 403 and (_TRANSIENT.search(message) or _MISSING_REFERENCE.search(message)):
        return DryRunFailureCause.TRANSIENT
    if error.code in (400, 403, 413, 422):
        return DryRunFailureCause.PERMANENT
    return DryRunFailureCause.OUTAGE if error.code >= 500 else DryRunFailureCause.UNKNOWN
