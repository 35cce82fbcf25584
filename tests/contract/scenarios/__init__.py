"""The contract scenarios. Each is a public coroutine function that takes a `NamespaceFixture` and a `Recorder`."""

import inspect

from tests.contract.scenarios import pending, sharing, slices, topology

SCENARIOS = {
    name: function
    for module in (pending, sharing, slices, topology)
    for name, function in inspect.getmembers(module, inspect.iscoroutinefunction)
    if function.__module__ == module.__name__ and not name.startswith("_")
}
