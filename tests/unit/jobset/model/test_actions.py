import pytest

from elastic_controller.jobset.model.actions import QuotaShare
from tests.support.views import build_workload


@pytest.mark.parametrize(("indexes", "expected"), [(None, [("w", 0), ("w", 1)]), ([1], [("w", 1)]), ([], [])])
def test_a_share_covers_the_listed_jobs_of_its_replicated_job_or_else_all_of_them(indexes, expected):
    share = QuotaShare(build_workload(), "w", indexes)
    assert list(filter(share.covers_slot, [("d", 1), ("w", 0), ("w", 1), ("x", 1)])) == expected
