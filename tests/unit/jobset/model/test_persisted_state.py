from dataclasses import replace

from elastic_controller.jobset.model.persisted_state import PersistedState
from elastic_controller.jobset.model.sizes import EMPTY, Shape
from elastic_controller_api import ScaleStatus
from tests.support.views import build_sizes


def test_only_persistent_fields_are_carried_over():
    size = {"w": Shape(2, 1)}
    persistent = PersistedState(
        started=["w"], last_run_size=size, parent_size_limit=size, growth=object(), backoff=object()
    )
    assert replace(persistent, scale_up_search=object(), yielding=object()).drop_transient_fields() == persistent


def test_a_replicated_job_stays_started_once_it_has_had_jobs():
    assert PersistedState(started=["a"]).compute_started({"a": EMPTY, "b": Shape(1, 1), "c": EMPTY}) == ["a", "b"]


def test_each_stored_size_is_restored_and_an_absent_one_is_none():
    stored = {"lastRan": build_sizes(a=(1, 2)), "interrupted": build_sizes(b=(3, 4)), "ceiling": build_sizes(c=(5, 6))}
    assert PersistedState.from_status(ScaleStatus.model_validate(stored)) == PersistedState(
        last_run_size={"a": Shape(1, 2)}, interrupted_size={"b": Shape(3, 4)}, parent_size_limit={"c": Shape(5, 6)}
    )
    assert PersistedState.from_status(ScaleStatus()) == PersistedState()
