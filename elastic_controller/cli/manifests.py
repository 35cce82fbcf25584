"""`elastic-controller manifests`, `crds` and `chart`, which allow installing without a clone of the repository."""

import re
from typing import Annotated

import typer

from elastic_controller.cli.shared import fail


def print_manifests(image: Annotated[str, typer.Option(metavar="REF", help="The controller's image.")]) -> None:
    """Print all that installs the controller, for `kubectl apply --server-side -f -`."""
    import yaml

    from elastic_controller.manifests import build_install_objects

    if not re.fullmatch(r"[A-Za-z0-9\[][\w.:/@\[\]-]*", image, re.ASCII):
        fail(f"--image={image}: not an image reference, such as registry.example/elastic-controller:0.3.0")
    typer.echo(yaml.safe_dump_all(build_install_objects(image), sort_keys=False), nl=False)


def print_crds() -> None:
    """Print only the CRDs and the admission policies."""
    import yaml

    from elastic_controller import manifests

    typer.echo(yaml.safe_dump_all(manifests.load_objects(manifests.CRDS), sort_keys=False), nl=False)


def print_chart() -> None:
    """Print the folder of the Helm chart that came with this release."""
    from elastic_controller import manifests

    typer.echo(manifests.CHART)
