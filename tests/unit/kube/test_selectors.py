import pytest

from elastic_controller.kube.selectors import Selector


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", True),
        ("a=1", True),
        ("a==2", False),
        ("a!=1", False),
        ("b!=1", True),
        ("a, !b", True),
        ("b", False),
        ("a in (1, 2),b notin (3)", True),
        ("a notin (1)", False),
        ("a in 1", None),
        ("a=1 b", None),
        ("a>1", None),
    ],
)
def test_selectors(text, expected):
    if expected is None:
        with pytest.raises(ValueError, match="invalid label selector"):
            Selector.parse(text)
    else:
        assert Selector.parse(text).matches({"a": "1"}) is expected
