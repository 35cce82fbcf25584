from elastic_controller.cli.task import task_watches
from elastic_controller.pool.model.task import Task


def build_task_version(number, log, log_length, phase="Running"):
    status = {"phase": phase, "turn": "1", "log": log, "logLength": log_length}
    return {"metadata": {"name": "t", "namespace": "ns", "resourceVersion": str(number)}, "status": status}


class CompactedServer:
    """Has compacted its history before `resourceVersion` 50. The task last changed at version 2."""

    async def request(self, *_, query):
        return {"items": [build_task_version(2, "b", 2)], "metadata": {"resourceVersion": "50"}}

    async def stream_json(self, _, query, deadline):
        if int(query["resourceVersion"]) < 50:
            yield {"type": "ERROR", "object": {"code": 410}}
        yield {"type": "BOOKMARK", "object": {"metadata": {"resourceVersion": "51"}}}
        yield {"type": "MODIFIED", "object": build_task_version(52, "c", 3)}
        yield {"type": "DELETED", "object": build_task_version(53, "d", 4)}


async def test_only_log_text_that_is_no_longer_retained_is_reported_as_missing(monkeypatch):
    monkeypatch.setattr(task_watches, "_POLL_SECONDS", 0)
    versions = [
        each async for each in task_watches.stream_versions(CompactedServer(), Task(build_task_version(2, "b", 2)))
    ]
    text = "".join(map(task_watches.LogCursor().read_new_text, versions))
    assert (text, versions[-1].phase) == ("[1 characters are no longer kept]\nbcd", "Cancelled")


async def test_a_task_does_not_get_the_result_of_an_expired_task_of_the_same_name():
    tracker = task_watches.OutcomeTracker(["t"])
    for number, uid in enumerate(("monday", "tuesday")):
        task = build_task_version(number, "", 0, "Succeeded")
        task["metadata"]["uid"], task["status"]["result"] = uid, f"{uid}'s answer"
        tracker.store.put(task)
        tracker.store.remove(task)
    assert (await tracker.wait_for_outcome("tuesday")).status.result == "tuesday's answer"
