"""The writes that Kueue's Workload webhook refuses. The stand-in's admission policy must refuse them too."""

import pytest

from elastic_controller.runtime.client import ApiError


async def test_a_reserved_count_cannot_rise_again(tenant, driver):
    await tenant.create_queue(a=8)
    await driver.admit_workload("holder", 8)
    await driver.set_pod_count("holder", 3)
    with pytest.raises(ApiError, match="immutable"):
        await driver.set_pod_count("holder", 5)


async def test_partial_admission_is_only_for_workloads_that_are_not_elastic(tenant, driver):
    await tenant.create_queue(a=5)
    with pytest.raises(ApiError, match="partial admission and elastic job"):
        await driver.submit_workload("elastic", 8, minCount=2)
    assert await driver.admit_workload("plain", 8, elastic=False, minCount=2) == ("a", 5)
