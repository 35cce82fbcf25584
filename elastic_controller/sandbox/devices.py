"""The DeviceClass and ResourceSlices that a DRA driver would publish, for simulated GPUs."""

from collections.abc import Iterable, Iterator

from elastic_controller.kube.kinds import DRA_API
from elastic_controller.kube.objects import Json, Kind

DEVICE_CLASS = Kind(DRA_API, "DeviceClass", "deviceclasses")
RESOURCE_SLICE = Kind(DRA_API, "ResourceSlice", "resourceslices")
DRIVER = "gpu.sandbox.elastic-controller.io"
_MEMORY_BY_MODEL = {"t4": "16Gi", "l4": "24Gi", "a100": "80Gi"}
_DEVICES_PER_MODEL = 4


def build_device_objects(nodes: Iterable[str]) -> Iterator[tuple[Kind, Json]]:
    selectors = [{"cel": {"expression": f'device.driver == "{DRIVER}"'}}]
    yield DEVICE_CLASS, DEVICE_CLASS.build_object({"name": DRIVER}, spec={"selectors": selectors})
    devices = [
        {
            "name": f"{model}-{index}",
            "attributes": {"model": {"string": model}},
            "capacity": {"memory": {"value": memory_size}},
        }
        for model, memory_size in _MEMORY_BY_MODEL.items()
        for index in range(_DEVICES_PER_MODEL)
    ]
    for node in nodes:
        pool = {"name": node, "generation": 1, "resourceSliceCount": 1}
        spec = {"driver": DRIVER, "nodeName": node, "pool": pool, "devices": devices}
        yield RESOURCE_SLICE, RESOURCE_SLICE.build_object({"name": node}, spec=spec)
