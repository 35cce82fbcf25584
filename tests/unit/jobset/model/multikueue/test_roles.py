import pytest

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.multikueue.roles import is_on_worker
from elastic_controller.kueue import keys
from tests.support import build


@pytest.mark.parametrize(
    ("origin", "manager_uid", "managed_by", "expected"),
    [
        ("manager", "u", None, True),
        ("manager", "u", keys.MULTIKUEUE, False),
        ("manager", "", None, False),
        ("", "u", None, False),
        ("", "", None, False),
    ],
)
def test_a_jobset_is_on_a_worker_only_if_kueue_copied_it_from_a_manager_that_runs_this_controller(
    origin, manager_uid, managed_by, expected
):
    labels, annotations = {keys.MULTIKUEUE_ORIGIN: origin}, {names.MANAGER_UID: manager_uid}
    assert is_on_worker(build.jobset(labels=labels, annotations=annotations, managedBy=managed_by)) is expected
