"""Kueue's topology-aware scheduling. There are 2 racks of 2 nodes, with capacity for 2 pods per node."""

from elastic_controller.kueue.topology_assignment import HOSTNAME
from tests.support import build

IN_ONE_RACK = {"required": build.RACK}
IN_PAIRS = IN_ONE_RACK | {"podSetSliceRequiredTopology": HOSTNAME, "podSetSliceSize": 2}
UNADMITTED = "NoReservation"
"""The reason of `Admitted`. The reason of `QuotaReserved` for occupied nodes depends on Kueue's version."""


async def fill_the_racks(tenant, driver):
    await tenant.create_topology_queue()
    await driver.submit_workload("too-wide", 5, topologyRequest=IN_ONE_RACK)
    await driver.record_workload("wider than a rack", "too-wide", "TopologyPlacementFailed", containing="only 4")
    await driver.admit_workload("first", 4, topologyRequest=IN_ONE_RACK)
    await driver.admit_workload("second", 2, priority=10, topologyRequest=IN_PAIRS)
    await driver.record_workload("placed in a rack", "first", "QuotaReserved")
    await driver.submit_workload("pods", 3, topologyRequest=IN_ONE_RACK)
    await driver.record_workload("room for some pods", "pods", UNADMITTED)
    await driver.submit_workload("pairs", 4, topologyRequest=IN_PAIRS)
    await driver.record_workload("room for some topology slices", "pairs", UNADMITTED)
    await driver.admit_workload("third", 2, priority=10, topologyRequest=IN_PAIRS)
    await driver.submit_workload("single", 1, topologyRequest=IN_ONE_RACK)
    await driver.record_workload("room for no pod", "single", UNADMITTED)
    await driver.submit_workload("rival", 4, priority=10, topologyRequest=IN_ONE_RACK)
    await driver.record_workload("preemptor for nodes", "rival", "WaitingForPreemptedWorkloads")


async def place_an_incomplete_topology_slice(tenant, driver):
    await tenant.create_topology_queue()
    await driver.submit_workload("uneven", 3, topologyRequest=IN_PAIRS)
    await driver.record_workload("incomplete topology slice", "uneven", "QuotaReserved")


async def select_nodes_without_a_hostname_level(tenant, driver):
    await tenant.create_topology_queue(levels=[build.RACK])
    template = build.pod(nodeSelector={build.RACK: f"{tenant.namespace}-1"})
    await driver.submit_workload("pinned", 2, template=template, topologyRequest=IN_ONE_RACK)
    await driver.record_workload("selected rack", "pinned", "QuotaReserved")
