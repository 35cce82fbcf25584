from elastic_controller.jobset.policies.members.timestamps import group_by_time, map_times_by_index
from tests.support.views import NOW, build_time


def test_members_that_share_a_time_share_an_entry():
    times = {2: NOW, 1: build_time(-5), 0: NOW}
    groups = group_by_time(times)
    assert [(group.indexes, group.since) for group in groups] == [([0, 2], NOW), ([1], build_time(-5))]
    assert map_times_by_index(groups) == times


def test_without_members_the_field_is_unset():
    assert (group_by_time({}), map_times_by_index(None)) == (None, {})
