"""Growing back after a yield, against Kueue."""

from datetime import datetime

import pytest

from elastic_controller.kube.objects import format_timestamp
from elastic_controller.kueue import keys

URGENT = {keys.PRIORITY_CLASS: "urgent"}


@pytest.mark.long
async def test_a_lone_yield_grows_back_and_a_repeated_one_pauses_growth(tenant):
    async def run_preemptor(name):
        await tenant.submit_jobset(name=name, labels=URGENT)
        await tenant.wait_until_running(1, name=name)
        await tenant.exit_pods(0, name)
        await tenant.wait_for_state("Completed", name)

    await tenant.create_queue(a=3)
    await tenant.submit_jobset(scale={"replicas": 3, "minReplicas": 2})
    await tenant.wait_until_running(3)
    await run_preemptor("first")
    await tenant.wait_until_running(3, a=3)

    await run_preemptor("second")
    await tenant.wait_for_state("Running", reason="PreemptedRepeatedly")
    pods = await tenant.wait_until_running(2, a=2)
    retry_at = datetime.fromisoformat((await tenant.get_status())["pacing"]["yieldBackoff"]["retryAt"])
    await tenant.wait_for_condition("Granted", containing=f"It asks again at {format_timestamp(retry_at)}")
    await run_preemptor("third")
    assert await tenant.wait_until_running(2, a=2) == pods

    await tenant.scale_jobset(4)
    assert pods < await tenant.wait_until_running(3, a=3)
