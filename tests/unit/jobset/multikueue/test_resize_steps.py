"""When a slice is created, kept or withdrawn, and the size that fits its counts."""

import pytest

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.conditions import Reason
from elastic_controller.jobset.multikueue.resize_steps import fit_requested_size, request_slice
from tests.support import build
from tests.support.prepared_contexts import build_annotation_patch
from tests.unit.jobset.multikueue.prepared_states import (
    build_view,
    get_written_counts,
    prepare_running,
    prepare_slice_on_manager,
)


def request_pods(pods, *edits):
    context = build_view(prepare_slice_on_manager(), *edits).context
    request = prepare_slice_on_manager().slices.waiting.request._replace(pods={"w": pods})
    step = request_slice(context, context.slices.holder, request, Reason.GROWTH_WAITING, "")
    return step.keeps_waiting_slice, get_written_counts(step.writes)


@pytest.mark.parametrize(("pods", "expected"), [(5, (True, [5])), (6, (True, [])), (7, (False, []))])
def test_a_waiting_slice_is_lowered_in_place_and_withdrawn_instead_of_raised(pods, expected):
    assert request_pods(pods) == expected


@pytest.mark.parametrize(
    "edit",
    [
        "inactive",
        {"status": {"admissionChecks": [{"name": "multikueue", "state": "Rejected"}]}},
        {"spec": {"priority": 7}},
        build_annotation_patch(names.SIZES_BEFORE, "w=1x1"),
    ],
    ids=["inactive", "rejected", "priority", "previous size"],
)
def test_a_waiting_slice_that_is_unusable_or_differs_from_the_holder_is_withdrawn(edit):
    assert request_pods(6, "", edit) == (False, [])


@pytest.mark.parametrize(("edit", "counts"), [(None, [6]), ("finished", [])])
def test_a_slice_is_created_only_once_the_holder_is_the_only_workload(edit, counts):
    assert request_pods(6, "", edit) == (False, counts)


@pytest.mark.parametrize(
    ("scale", "count", "shape"),
    [
        ({"replicas": 6}, 5, (5, 1)),
        ({"replicas": 6, "minReplicas": 2, "step": 2}, 5, (4, 1)),
        ({"replicas": 6, "minReplicas": 2, "step": 2}, 8, (6, 1)),
    ],
)
def test_the_size_that_fits_the_counts_is_rounded_down_to_an_allowed_size(scale, count, shape):
    context = build_view(prepare_running(), scale=scale).context
    fitted = fit_requested_size(context.jobset, context.slices.holder, {"w": count})["w"]
    assert (fitted.jobs, fitted.parallelism) == shape


@pytest.mark.parametrize(("unit", "shape"), [("Jobs", (2, 3)), ("Pods", (3, 2))])
def test_the_size_is_fitted_to_the_counts_in_the_unit_that_is_scaled(unit, shape):
    spec, running = {"replicatedJobs": [build.rjob("w", 3, 3)]}, build_annotation_patch(names.SIZES, "w=3x3")
    context = build_view(prepare_running(), running, spec=spec, scale={"unit": unit, "replicas": 3}).context
    fitted = fit_requested_size(context.jobset, context.slices.holder, {"w": 6})["w"]
    assert (fitted.jobs, fitted.parallelism) == shape
