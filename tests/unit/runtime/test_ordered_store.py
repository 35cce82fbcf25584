from hypothesis import given, settings
from hypothesis import strategies as st

from elastic_controller.runtime.ordered_store import OrderedStore, SortTerm

CHANGES = st.lists(st.tuples(st.sampled_from("abcde"), st.sampled_from(["x", "y", "", None]), st.integers(0, 3)))


@settings(derandomize=True, max_examples=50)
@given(CHANGES)
def test_a_group_always_matches_a_sort_of_the_whole_store(changes):
    store = OrderedStore(lambda obj: [SortTerm(obj["line"], obj["position"])] if obj["line"] else [])
    for version, (name, group, position) in enumerate(changes):
        obj = {"metadata": {"name": name, "resourceVersion": str(version)}, "line": group, "position": position}
        (store.remove if group is None else store.put)(obj)
        members = [each for each in store.list_all() if each["line"] == "x"]
        members.sort(key=lambda each: (each["position"], each["metadata"]["name"]))
        assert (list(store.iterate_group("x")), store.count_group("x")) == (members, len(members))
