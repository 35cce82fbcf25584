"""The supported range of Kueue versions, and the parsing and classification of an installed version."""

import re
from enum import StrEnum
from typing import NamedTuple

# Kueue's staging registry puts the build date before the version. Distributions append a suffix such as `-gke.1`.
_VERSION = re.compile(r"(?:v[0-9]{8}-)?v?([0-9]{1,4})\.([0-9]{1,4})\.([0-9]{1,4})(?:[-+_](.+))?")
_PRERELEASE = re.compile(r"(?:alpha|beta|rc|devel)(?![a-z])")


class KueueVersion(NamedTuple):
    major: int
    minor: int
    patch: int
    is_release: bool = True
    """False for a release candidate or a development build, which sorts before the release of the same number."""

    def __str__(self) -> str:
        return f"v{self.major}.{self.minor}.{self.patch}{'' if self.is_release else '-prerelease'}"


class SupportLevel(StrEnum):
    SUPPORTED = "supported"
    UNTESTED = "untested"
    """A later minor than the newest tested one, or a prerelease."""
    TOO_OLD = "too_old"
    UNKNOWN = "unknown"
    """The version could not be read."""


MIN_VERSION = KueueVersion(0, 20, 11)
TESTED_VERSIONS = (KueueVersion(0, 20, 11), KueueVersion(0, 21, 2))
"""One for each supported minor, in ascending order."""
SUPPORTED_RANGE = f"{MIN_VERSION} to v{TESTED_VERSIONS[-1].major}.{TESTED_VERSIONS[-1].minor}.x"


def parse_version(text: str) -> KueueVersion | None:
    """Returns the version in an image tag or a label value, or None if `text` has none, as `main` and `latest`."""
    match = _VERSION.fullmatch(text)
    if match is None:
        return None
    return KueueVersion(int(match[1]), int(match[2]), int(match[3]), not _PRERELEASE.match(match[4] or ""))


def classify_version(version: KueueVersion | None) -> SupportLevel:
    if version is None:
        return SupportLevel.UNKNOWN
    if version < MIN_VERSION:
        return SupportLevel.TOO_OLD
    if version[:2] > TESTED_VERSIONS[-1][:2] or not version.is_release:
        return SupportLevel.UNTESTED
    return SupportLevel.SUPPORTED


def describe_support(version: KueueVersion | None) -> str:
    """Returns one sentence, without a full stop, for `doctor` and the log."""
    summary = {
        SupportLevel.SUPPORTED: f"Kueue {version} is supported",
        SupportLevel.UNTESTED: f"Kueue {version} is untested",
        SupportLevel.TOO_OLD: f"Kueue {version} is too old",
        SupportLevel.UNKNOWN: "Kueue's version is unknown",
    }[classify_version(version)]
    return f"{summary} (this release supports {SUPPORTED_RANGE})"
