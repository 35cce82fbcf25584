"""Evicts and deletes running pods, and lets their programs finish."""

from contextlib import suppress
from random import Random

from elastic_controller.kube import kinds
from elastic_controller.kube.objects import Json, get_annotation, get_label, get_nested, get_object_key, is_deleting
from elastic_controller.runtime.client import ApiError, Client
from elastic_controller.sandbox import nodes
from hack.conformance.observer.views import DELETED_BY_USER_ANNOTATION, JOBSET_NAME_LABEL
from hack.conformance.steps import DeletePod, EvictPod, FinishPods, PodOperation


async def perform_pod_operation(client: Client, namespace: str, step: PodOperation) -> bool:
    """Returns False if there is no such running pod, or if the selected pod was deleted meanwhile."""
    pods = await _list_running_pods(client, namespace, f"{JOBSET_NAME_LABEL}={step.name}" if step.name else "")
    if not pods:
        return False
    Random(step.seed).shuffle(pods)
    name = get_object_key(pods[0])[1]
    try:
        match step:
            case EvictPod():
                eviction = {"apiVersion": "policy/v1", "kind": "Eviction", "metadata": {"name": name}}
                await client.request("POST", kinds.POD.build_path(namespace, name, "eviction"), eviction)
            case DeletePod():
                await _annotate_pod(client, pods[0], DELETED_BY_USER_ANNOTATION, "true")
                await client.delete(kinds.POD, namespace, name)
            case FinishPods():
                siblings = [
                    pod for pod in pods if get_label(pod, JOBSET_NAME_LABEL) == get_label(pods[0], JOBSET_NAME_LABEL)
                ]
                for pod in siblings[: step.pod_count]:
                    await _annotate_pod(client, pod, nodes.RUN_SECONDS, "0")
    except ApiError as error:
        if error.code != 404:
            raise
        return False
    return True


async def finish_all_pods(client: Client, namespace: str) -> None:
    for pod in await _list_running_pods(client, namespace):
        if not get_annotation(pod, nodes.RUN_SECONDS):
            # The pod may have been deleted since the list. The caller repeats this for any pod that still runs.
            with suppress(ApiError):
                await _annotate_pod(client, pod, nodes.RUN_SECONDS, "0")


async def _list_running_pods(client: Client, namespace: str, selector: str = "") -> list[Json]:
    pods = await client.list(kinds.POD, namespace, selector)
    return [pod for pod in pods if get_nested(pod, "status", "phase") == "Running" and not is_deleting(pod)]


async def _annotate_pod(client: Client, pod: Json, key: str, value: str) -> None:
    await client.patch(kinds.POD, *get_object_key(pod), {"metadata": {"annotations": {key: value}}})
