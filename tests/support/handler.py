"""The handlers that the tests' workers run. An event's data selects the behaviour."""

import asyncio
import ctypes
import os
import subprocess
import threading
import time
from pathlib import Path

from opentelemetry import trace

from elastic_controller.worker import BadInput, Terminated, WorkerBroken

_ERRORS = {"KeyError": KeyError, "BadInput": BadInput, "WorkerBroken": WorkerBroken}
_sticky_errors = []


def setup():
    _wait_for(os.getenv("LOADS_UNTIL"))
    if cause := os.getenv("FAILS_TO_LOAD"):
        # This non-daemon thread blocks a normal exit, as a library's thread might.
        threading.Thread(target=threading.Event().wait).start()
        raise OSError(cause)
    return []


def is_well(seen):
    return "poison" not in seen


def _wait_for(path):
    while path and not Path(path).exists():
        time.sleep(0.02)


def handle(event, task):
    data = event.get("data") or {}
    task.state.append(event["id"])
    print("began", event["id"])
    if sticky_error := data.get("breaks_with"):
        _sticky_errors.append(sticky_error)
    if _sticky_errors:
        raise _ERRORS.get(_sticky_errors[0], RuntimeError)(_sticky_errors[0])
    if command := data.get("run"):
        subprocess.run(command, shell=True, check=False)
    if size := data.get("shout"):
        ctypes.PyDLL(None).write(1, b"x" * size, size)
    task.progress("half")
    _wait_for(data.get("until"))
    for number in range(data.get("lines", 0)):
        print(f"{number:099}")
        time.sleep(0.0005)
    if data.get("crash"):
        os._exit(3)
    if data.get("raise"):
        raise _ERRORS.get(data["raise"], ValueError)("no good")
    if size := data.get("result_of"):
        return "x" * size
    return {
        "pid": os.getpid(),
        "seen": task.state,
        "data": data,
        "trace": [
            trace.format_trace_id(trace.get_current_span().get_span_context().trace_id),
            os.getenv("TRACEPARENT"),
        ],
    }


def echo(event):
    return {"data": event.get("data"), "repr": repr(event.get("data"))}


async def sleepy(event):
    await asyncio.sleep(event["data"]["seconds"])
    return "rested"


def resumable(event, task):
    """Saves a checkpoint on `Terminated`, but only once the test has created the file `saved`."""
    directory = Path(event["data"]["folder"])
    if (directory / "checkpoint").exists():
        return (directory / "checkpoint").read_text()
    try:
        task.progress("working")
        _wait_for(directory / "done")
    except Terminated:
        task.progress("saving")
        _wait_for(directory / "saved")
        (directory / "checkpoint").write_text(f"from attempt {task.attempt}")
        return None
    finally:
        print("cleaned up")
    return "uninterrupted"
