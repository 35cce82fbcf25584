"""Cluster states and decisions that the tests of the lifecycle steps share."""

from elastic_controller.jobset.model.conditions import Reason
from elastic_controller.jobset.model.persisted_state import PersistedState
from elastic_controller.jobset.model.plan import Decision, Plan
from elastic_controller_api import State
from tests.support import build
from tests.support.fakes.fake_cluster import FakeCluster

RUNNING_DECISION = Decision(State.RUNNING, Reason.GRANTED, "", Plan(), PersistedState())
GROWTH = {"base": [], "target": [], "since": "2020-01-01T00:00:00Z"}


def start_second_stage(template=None, quota_policy="PerStage"):
    """The two Jobs of `train` have started after `pre` completed, and run beside `server`."""
    train = build.rjob("train", 2, template=template) | build.depends_on("pre")
    manifest = build.jobset(build.rjob("server"), build.rjob("pre"), train, quotaPolicy=quota_policy)
    return FakeCluster(manifest).run_until_stable().finish_job("js-pre-0").run_until_stable()
