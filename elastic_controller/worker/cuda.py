"""Checks the CUDA contexts of this process through the driver API, which PyTorch, JAX and CuPy all use."""

import ctypes
import os
import re
from collections.abc import Iterator
from typing import Self

_SUCCESS, _NOT_READY = 0, 600
_STICKY_ERROR = re.compile(
    r"device-side assert|illegal memory access|illegal instruction was encountered|unspecified launch failure"
    r"|uncorrectable ECC error|CUDA error: misaligned address|CUDA_ERROR_(ASSERT|ILLEGAL_|LAUNCH_FAILED)"
)


def is_sticky_error(message: str) -> bool:
    """Returns whether `message` names an error after which every CUDA call of the process fails."""
    return _STICKY_ERROR.search(message) is not None


class CudaDriver:
    def __init__(self, library: ctypes.CDLL) -> None:
        self._library = library

    @classmethod
    def find_initialized(cls) -> Self | None:
        """Returns the driver if the handler has created a context. It never loads or initializes CUDA itself."""
        try:
            driver = cls(ctypes.CDLL("libcuda.so.1", os.RTLD_NOLOAD))
        except OSError:
            return None
        return driver if list(driver._list_active_devices()) else None

    def find_error(self, *, synchronize: bool) -> str | None:
        """Returns the first device's error, if any has one. With `synchronize`, it waits for the queued work."""
        for device in self._list_active_devices():
            if (code := self._check_device(device, synchronize)) not in (_SUCCESS, _NOT_READY):
                name = ctypes.c_char_p()
                self._library.cuGetErrorName(code, ctypes.pointer(name))
                return f"CUDA device {device} reports {name.value.decode() if name.value else f'error {code}'}"
        return None

    def _list_active_devices(self) -> Iterator[int]:
        # Before cuInit, the call fails and leaves the count at 0.
        count = ctypes.c_int()
        self._library.cuDeviceGetCount(ctypes.pointer(count))
        for ordinal in range(count.value):
            device, flags, is_active = ctypes.c_int(), ctypes.c_uint(), ctypes.c_int()
            self._library.cuDeviceGet(ctypes.pointer(device), ordinal)
            self._library.cuDevicePrimaryCtxGetState(device, ctypes.pointer(flags), ctypes.pointer(is_active))
            if is_active.value:
                yield device.value

    def _check_device(self, device: int, synchronize: bool) -> int:
        """Returns a CUresult. The thread's current context is restored."""
        library, context = self._library, ctypes.c_void_p()
        if code := library.cuDevicePrimaryCtxRetain(ctypes.pointer(context), device):
            return int(code)
        if not (code := library.cuCtxPushCurrent_v2(context)):
            code = library.cuCtxSynchronize() if synchronize else library.cuStreamQuery(None)
            library.cuCtxPopCurrent_v2(ctypes.pointer(context))
        library.cuDevicePrimaryCtxRelease_v2(device)
        return int(code)
