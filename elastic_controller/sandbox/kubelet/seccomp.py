"""Intercepts a child process's system calls through seccomp user notification (see seccomp_unotify(2)).

It needs no privileges, and applies to every descendant of the process, statically linked or not.
"""

import ctypes
import errno
import os
import re
import select
import socket
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

_ACTION_ALLOW, _ACTION_NOTIFY, _ACTION_ERRNO = 0x7FFF0000, 0x7FC00000, 0x00050000
_ATTRIBUTE_WAIT_KILLABLE = 10
_RESPONSE_FLAG_CONTINUE = 1
_LIBC = ctypes.CDLL(None, use_errno=True)


class _Notification(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint64),
        ("pid", ctypes.c_uint32),
        ("flags", ctypes.c_uint32),
        ("number", ctypes.c_int),
        ("architecture", ctypes.c_uint32),
        ("instruction_pointer", ctypes.c_uint64),
        ("arguments", ctypes.c_uint64 * 6),
    )


class _Response(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint64),
        ("value", ctypes.c_int64),
        ("error", ctypes.c_int32),
        ("flags", ctypes.c_uint32),
    )


@dataclass(frozen=True)
class SystemCall:
    """A call that is blocked until its handler returns."""

    thread_id: int
    arguments: tuple[int, ...]
    _pidfd_getfd_number: int

    def read_memory(self, pointer: int, length: int) -> bytes:
        with open(f"/proc/{self.thread_id}/mem", "rb", buffering=0) as memory_file:
            return os.pread(memory_file.fileno(), length, ctypes.c_long(pointer).value)

    @contextmanager
    def duplicate_socket(self, descriptor: int) -> Iterator[socket.socket]:
        """Yields a duplicate of the caller's socket `descriptor`, which shares its state and its blocking mode."""
        (process_id,) = re.findall(rb"(?m)^Tgid:\s*(\d+)", Path(f"/proc/{self.thread_id}/status").read_bytes())
        with ExitStack() as stack:
            stack.callback(os.close, pidfd := os.pidfd_open(int(process_id)))
            duplicate = _LIBC.syscall(self._pidfd_getfd_number, pidfd, ctypes.c_int(descriptor), 0)
            if duplicate < 0:
                raise OSError(ctypes.get_errno(), f"pidfd_getfd: {os.strerror(ctypes.get_errno())}")
            stack.callback(os.close, duplicate)
            stack.callback((wrapper := socket.socket(fileno=duplicate)).detach)
            yield wrapper


Handler = Callable[[SystemCall], bool]
"""Returns True if it has executed the call, or False to let the kernel execute it. An OSError fails the call."""


class Interceptor:
    def __init__(self, libseccomp_path: Path, handlers: Mapping[str, Handler]) -> None:
        """`handlers` maps the name of a system call to its handler."""
        self._library = ctypes.CDLL(str(libseccomp_path))
        self._library.seccomp_init.restype = ctypes.c_void_p
        # The notification functions fail until libseccomp has probed the kernel.
        self._library.seccomp_api_get()
        self._handlers = {self._resolve_number(name): handler for name, handler in handlers.items()}

    @contextmanager
    def intercept_child(self) -> Iterator[Callable[[], None]]:
        """Yields a `preexec_fn` for one child process. A thread then handles its calls until its last process exits."""
        with ExitStack() as stack:
            receiver, sender = map(stack.enter_context, socket.socketpair())
            context = ctypes.c_void_p(self._library.seccomp_init(_ACTION_ALLOW))
            stack.callback(self._library.seccomp_release, context)
            # From Linux 5.19, this keeps a signal from restarting a call that its handler has already executed.
            self._library.seccomp_attr_set(context, _ATTRIBUTE_WAIT_KILLABLE, 1)
            actions = dict.fromkeys(self._handlers, _ACTION_NOTIFY)
            # Operations on an io_uring bypass seccomp.
            actions[self._resolve_number("io_uring_setup")] = _ACTION_ERRNO | errno.ENOSYS
            for number, action in actions.items():
                _check_result(self._library.seccomp_rule_add(context, action, number, 0))
            yield partial(self._load_filter, context, sender)
            _, (listener,), _, _ = socket.recv_fds(receiver, 1, 1)
        threading.Thread(target=self._serve_notifications, args=(listener,), daemon=True).start()

    def _resolve_number(self, name: str) -> int:
        return int(self._library.seccomp_syscall_resolve_name(name.encode()))

    def _load_filter(self, context: ctypes.c_void_p, sender: socket.socket) -> None:
        _check_result(self._library.seccomp_load(context))
        socket.send_fds(sender, [b"\0"], [self._library.seccomp_notify_fd(context)])

    def _serve_notifications(self, listener: int) -> None:
        poller = select.poll()
        poller.register(listener, select.POLLIN)
        try:
            while not poller.poll()[0][1] & select.POLLHUP:
                notification = _Notification()
                # Receiving and responding fail if a signal has interrupted the call, which then needs no response.
                if self._library.seccomp_notify_receive(listener, ctypes.byref(notification)) == 0:
                    self._library.seccomp_notify_respond(
                        listener, ctypes.byref(self._handle_notification(notification))
                    )
        finally:
            os.close(listener)

    def _handle_notification(self, notification: _Notification) -> _Response:
        call = SystemCall(notification.pid, tuple(notification.arguments), self._resolve_number("pidfd_getfd"))
        try:
            was_executed = self._handlers[notification.number](call)
        except OSError as error:
            return _Response(notification.id, error=-(error.errno or errno.EINVAL))
        return _Response(notification.id, flags=0 if was_executed else _RESPONSE_FLAG_CONTINUE)


def _check_result(result: int) -> None:
    if result < 0:
        raise OSError(-result, f"libseccomp: {os.strerror(-result)}")
