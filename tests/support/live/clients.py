"""Real clients, each of which deserializes a JobSet and serializes the whole object again."""

import asyncio
import importlib
import json
import os
import sys

import pytest
import yaml

from elastic_controller.kube.kinds import JOBSET
from elastic_controller.runtime.client import ApiError
from elastic_controller.sandbox.programs import fetch_helm
from hack.conformance.clients import serialize_like_go
from tests.support.commands import run_command
from tests.support.waits import wait_until


def round_trip_upstream_sdk(jobset):
    """The SDK is in no package registry. `JOBSET_SDK` is the path of the directory `sdk/python` in a checkout."""
    if not (directory := os.environ.get("JOBSET_SDK")):
        pytest.skip("JOBSET_SDK does not name upstream's Python SDK")
    sys.path.append(directory)
    return _round_trip_model(importlib.import_module("jobset.models"), jobset)


def round_trip_kubeflow_sdk(jobset):
    """Kubeflow's JobSet models are generated from upstream's OpenAPI schema, like those of upstream's SDK."""
    return _round_trip_model(importlib.import_module("kubeflow_trainer_api.models"), jobset)


def _round_trip_model(models, jobset):
    return json.loads(json.dumps(models.JobsetV1alpha2JobSet.from_dict(jobset).to_dict(), default=_format_timestamp))


def _format_timestamp(value):
    return value.isoformat()


def round_trip_official_client(jobset):
    """The official client has no JobSet model, but launchers use its Job models."""
    client = importlib.import_module("kubernetes.client")
    for entry in jobset["spec"]["replicatedJobs"]:
        model = client.V1JobTemplateSpec.from_dict(entry["template"])
        entry["template"] = client.ApiClient().sanitize_for_serialization(model)
    return jobset


CLIENTS = [serialize_like_go, round_trip_upstream_sdk, round_trip_kubeflow_sdk, round_trip_official_client]


async def rewrite_jobset(tenant, client, name="js", dry_run=False, **metadata):
    """Reads, modifies and updates a JobSet, and retries after a conflict, as controllers do."""

    async def try_update():
        jobset = await asyncio.to_thread(client, await tenant.get(JOBSET, name))
        for key, value in metadata.items():
            jobset["metadata"][key] = jobset["metadata"].get(key, {}) | value if isinstance(value, dict) else value
        try:
            query = {"dryRun": "All" if dry_run else ""}
            return await tenant.client.request("PUT", JOBSET.build_path(tenant.namespace, name), jobset, query=query)
        except ApiError as error:
            if error.code != 409:
                raise

    return await wait_until(try_update)


async def run_kubectl_edit(tenant, sed_script):
    plane = tenant.sandbox.plane
    command = [plane.programs / "kubectl", f"--kubeconfig={plane.kubeconfig}", f"--namespace={tenant.namespace}"]
    await run_command(*command, "edit", "jobset/js", KUBE_EDITOR=f"sed -i -e '{sed_script}'", HOME=str(plane.directory))


async def run_helm_upgrade(tenant, directory, manifest, *flags):
    """Installs or upgrades a chart whose only template is `manifest`."""
    (directory / "templates").mkdir(exist_ok=True)
    (directory / "Chart.yaml").write_text(yaml.safe_dump({"apiVersion": "v2", "name": "recipe", "version": "1.0.0"}))
    (directory / "templates" / "jobset.yaml").write_text(yaml.safe_dump(manifest))
    connection_flags = [f"--kubeconfig={tenant.sandbox.plane.kubeconfig}", f"--namespace={tenant.namespace}"]
    await run_command(
        await fetch_helm(),
        "upgrade",
        "--install",
        "recipe",
        directory,
        *connection_flags,
        *flags,
        HOME=str(directory / ".home"),
    )
