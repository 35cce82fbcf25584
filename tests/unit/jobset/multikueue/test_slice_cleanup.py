"""The order of the writes that remove a slice without stopping the worker's JobSet."""

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.multikueue.slice_cleanup import withdraw_slice
from elastic_controller.kube.writes import Delete
from tests.support.fakes.fake_multikueue import get_check_state
from tests.support.prepared_contexts import build_annotation_patch, edit_object
from tests.support.views import NOW
from tests.unit.jobset.multikueue.prepared_states import prepare_slice_on_manager


def test_a_withdrawn_slice_is_annotated_then_rejected_and_then_deleted():
    waiting = prepare_slice_on_manager().slices.waiting
    annotation = withdraw_slice(waiting, NOW).changes
    assert annotation == build_annotation_patch(names.WITHDRAWN, "true")
    rejection = withdraw_slice(Workload(edit_object(waiting.raw, annotation)), NOW).changes
    assert get_check_state(rejection) == "Rejected"
    assert isinstance(
        withdraw_slice(Workload(edit_object(waiting.raw, [annotation, rejection, "no-finalizer"])), NOW), Delete
    )
