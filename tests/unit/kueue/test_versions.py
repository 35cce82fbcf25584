import pytest

from elastic_controller.kueue import versions
from elastic_controller.kueue.versions import SupportLevel, classify_version, describe_support, parse_version


@pytest.mark.parametrize(
    ("expected", "tags"),
    [
        (SupportLevel.SUPPORTED, "v0.20.11 0.20.12 v0.20.100 v0.21.0 v0.21.2 v0.21.40"),
        (SupportLevel.SUPPORTED, "v0.20.11-gke.1 0.21.2-debian-12-r0 v0.21.2_fips v0.21.2+1 v20261217-v0.21.2"),
        (SupportLevel.SUPPORTED, "v0.21.2-rcorp"),
        (SupportLevel.UNTESTED, "v0.22.0 v0.100.0 v1.4.0 v0.21.0-rc.1 v20270105-v0.22.0-devel-310-g6fb14d2"),
        (SupportLevel.TOO_OLD, "v0.20.10 v0.20.9 v0.20.11-rc1 v0.19.16 v0.3.0"),
        (SupportLevel.UNKNOWN, "main latest v0.21 release-0.21 v0.21.2.1 20261217.1.2"),
    ],
)
def test_a_tag_is_classified(expected, tags):
    assert {tag: classify_version(parse_version(tag)) for tag in tags.split()} == dict.fromkeys(tags.split(), expected)


def test_each_tested_version_is_supported_and_survives_formatting():
    for version in versions.TESTED_VERSIONS:
        assert classify_version(version) is SupportLevel.SUPPORTED
        assert parse_version(str(version)) == version


def test_the_description_has_the_version_and_the_range():
    expected = "Kueue v0.20.10 is too old (this release supports v0.20.11 to v0.21.x)"
    assert describe_support(parse_version("0.20.10")) == expected
