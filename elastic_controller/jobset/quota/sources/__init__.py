"""Quota sources: the mechanisms through which a JobSet is granted quota. No source imports another.

A source is a module that implements `QuotaSource`. It determines the grant, the writes to Workloads, and their
release. The handlers in `lifecycle/` do the rest in the same way for all sources.
"""

from collections.abc import Sequence
from typing import Protocol

from elastic_controller.jobset.model.actions import Action, Release
from elastic_controller.jobset.quota.demand import Demand
from elastic_controller.jobset.quota.sources import copies, own, parent, prebuilt, unqueued
from elastic_controller.jobset.reconcile_context import ReconcileContext


class QuotaSource(Protocol):
    def decide_action(self, context: ReconcileContext, demand: Demand) -> Action:
        """Returns the action for a JobSet that should run."""

    def plan_releases(self, context: ReconcileContext) -> list[Release]:
        """Returns the releases of all Workloads that the JobSet has from this source."""


_SOURCES: Sequence[QuotaSource] = (own, prebuilt, parent, unqueued, copies)


def get_quota_source(context: ReconcileContext) -> QuotaSource:
    if context.jobset.is_on_worker:
        return copies
    if context.is_queued:
        return prebuilt if context.jobset.prebuilt_name else own
    return parent if context.parent else unqueued


def plan_all_releases(context: ReconcileContext) -> list[Release]:
    """Returns the releases of all sources, since the JobSet may have had another one before an edit."""
    return [release for source in _SOURCES for release in source.plan_releases(context)]
