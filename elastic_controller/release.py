"""The release version, and the annotations that record the release of installed CRDs and policies."""

from importlib import metadata

RELEASE_ANNOTATION = "elastic-controller.io/release"
DIGEST_ANNOTATION = "elastic-controller.io/digest"


def get_release_version() -> str:
    return metadata.version("elastic-controller")
