import pytest

from elastic_controller.jobset.model.job_template.hashes import compute_stable_hash


def compute_hash(known, serialized, canonical_form, subject="job.w"):
    return compute_stable_hash(known, subject, serialized, lambda: canonical_form)


def test_a_reserialized_template_keeps_the_hash_that_was_first_observed():
    first = compute_hash({}, "0.5", "500m")
    assert compute_hash(dict([first]), "500m", "500m") == first


@pytest.mark.parametrize(("before", "after"), [("v1", "v2"), ("v2", "v1")])
def test_a_semantic_edit_does_not_reuse_the_known_hash(before, after):
    known = compute_hash({}, before, before)
    assert compute_hash(dict([known]), after, after) == compute_hash({}, after, after) != known


def test_an_equal_template_of_another_subject_has_its_own_key():
    known = compute_hash({}, "v1", "v1", subject="job.w2")
    assert compute_hash(dict([known]), "v1", "v1").canonical_key.startswith("job.w/")
