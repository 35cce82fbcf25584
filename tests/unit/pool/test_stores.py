from itertools import islice

from elastic_controller.pool.model.pool import Endpoint
from elastic_controller.pool.model.task import build_task
from elastic_controller.pool.stores import PoolStores
from elastic_controller.runtime.store import Entry
from elastic_controller_api.pool import Phase
from tests.support.fakes.fake_api import apply_merge_patch


def test_the_next_task_and_the_backlog_are_found_without_reading_the_whole_queue(monkeypatch):
    stores, loaded_entries = PoolStores(None, Endpoint("")), []
    for number in range(3000):
        task = build_task("ns", "p", {"source": "s", "id": str(number)}, priority=int(number == 2000))
        stores.tasks.put(
            apply_merge_patch(task, {"metadata": {"resourceVersion": str(number + 1), "creationTimestamp": "t"}})
        )
    monkeypatch.setattr(Entry, "load_object", lambda entry: loaded_entries.append(entry) or entry.content)
    head = [task.raw["spec"]["event"]["id"] for task in islice(stores.list_queued_tasks(("ns", "p")), 2)]
    assert (head, stores.count_tasks(("ns", "p"), Phase.PENDING), len(loaded_entries)) == (["2000", "0"], 3000, 2)


def test_the_first_of_many_tasks_for_one_event_is_found_without_reading_the_others(monkeypatch):
    stores, loaded_entries, task = PoolStores(None, Endpoint("")), [], build_task("ns", "p", {"source": "s", "id": "1"})
    for number in range(1000):
        metadata = {"name": f"twin-{number}", "resourceVersion": str(number + 1), "creationTimestamp": "t"}
        stores.tasks.put(apply_merge_patch(task, {"metadata": metadata, "status": {"attempts": int(number == 500)}}))
    monkeypatch.setattr(Entry, "load_object", lambda entry: loaded_entries.append(entry) or entry.content)
    assert (stores.find_first_task("ns", task["metadata"]["name"]).name, len(loaded_entries)) == ("twin-500", 1)
