import pytest
from pydantic import ValidationError

from elastic_controller.jobset.model.options import Options


@pytest.mark.parametrize("name", ["stuck_pod_timeout", "growth_timeout", "yield_timeout"])
def test_a_timeout_may_be_as_long_as_a_year(name):
    assert getattr(Options(**{name: 31_536_000}), name) == 31_536_000
    with pytest.raises(ValidationError, match="less than or equal to 31536000"):
        Options(**{name: 31_536_001})


@pytest.mark.parametrize("name", ["stuck_pod_timeout", "yield_timeout", "yield_backoff", "delete_after_deactivation"])
def test_a_delay_may_be_zero_but_not_negative(name):
    assert getattr(Options(**{name: 0}), name) == 0
    with pytest.raises(ValidationError, match="greater than or equal to 0"):
        Options(**{name: -1})


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("", {}),
        ("HostNamespaces=false", {"HostNamespaces": False}),
        ({"HostNamespaces": True}, {"HostNamespaces": True}),
    ],
)
def test_feature_gates_are_pairs_of_a_name_and_a_boolean(value, expected):
    assert Options(feature_gates=value).feature_gates == expected
