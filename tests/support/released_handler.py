"""A handler for the released worker, which has none of the newer names."""

import os

from elastic_controller import worker


def handle(event, task):
    print("began", event["id"])
    if event["data"].get("fail"):
        raise ValueError("no good")
    return {"pid": os.getpid(), "program": worker.__file__, "traceparent": task.traceparent}
