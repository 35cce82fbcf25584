"""A handler with simulated faults, and a simulated CUDA driver. An event's data selects the behaviour."""

import ctypes
import gc
import os
import threading
import time
import weakref

from elastic_controller.worker import BadInput, Cancelled

_LIBC = ctypes.CDLL(None)
_CUDA_ERROR_ASSERT = 710
_live_tensors = weakref.WeakSet()
_retained_errors = []
_process = {"cuda": None, "check": "passes"}


class Tensor:
    def __init__(self):
        self.cycle = self


class FakeDriver:
    """Simulates one device. `_process["cuda"]` is None, "healthy", "asserted" or "busy"."""

    def __getattr__(self, _name):
        return lambda *_: 0

    def cuDeviceGetCount(self, count):
        count.contents.value = 1

    def cuDevicePrimaryCtxGetState(self, _device, _flags, is_active):
        is_active.contents.value = _process["cuda"] is not None

    def cuGetErrorName(self, _code, name):
        name[0] = b"CUDA_ERROR_ASSERT"

    def cuStreamQuery(self, _stream):
        return {"healthy": 0, "asserted": _CUDA_ERROR_ASSERT, "busy": 600}[_process["cuda"]]

    def cuCtxSynchronize(self):
        if _process["cuda"] == "busy":
            threading.Event().wait()
        return self.cuStreamQuery(None)


def setup():
    gc.disable()
    ctypes.CDLL = lambda *_: FakeDriver()


def check_health():
    if _process["check"] == "blocks":
        threading.Event().wait()
    if _process["check"] == "holds the GIL":
        ctypes.PyDLL(None).sleep(3600)
    return _process["check"] == "passes"


def _raise_with_tensor():
    tensor = Tensor()
    _live_tensors.add(tensor)
    raise MemoryError("out of memory")


def _raise_chained(wrap):
    try:
        _raise_with_tensor()
    except MemoryError as error:
        cause = error
    _retained_errors.append(wrapper := wrap(cause))
    raise wrapper from (None if isinstance(wrapper, ExceptionGroup) else cause)


_LEAKS = {
    "plain": _raise_with_tensor,
    "chained": lambda: _raise_chained(lambda _: RuntimeError("wrapped")),
    "bad input": lambda: _raise_chained(lambda _: BadInput("too large")),
    "group": lambda: _raise_chained(lambda cause: ExceptionGroup("several", [cause])),
}


def handle(event):
    data = event["data"]
    _process.update(data.get("process", {}))
    if "printf" in data:
        _LIBC.printf(b"%s", data["printf"].encode())
    for _ in range(data.get("binary_writes", 0)):
        os.write(1, b"\xff" * 1000)
    if "leak" in data:
        _LEAKS[data["leak"]]()
    if data.get("times_out"):
        try:
            time.sleep(3600)
        except Cancelled:
            if "returns_when_cancelled" in data:
                return data["returns_when_cancelled"]
            raise
    if "raise" in data:
        raise (BadInput if data.get("is_bad_input") else RuntimeError)(data["raise"])
    return {1: "a", "1": "b"} if data.get("duplicate_keys") else len(_live_tensors)


async def handle_async(event):
    return handle(event)
