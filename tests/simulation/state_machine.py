"""The base of the simulations: the steps that run between two rules, fault injection, and the seed."""

import os

from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, rule, run_state_machine_as_test

from elastic_controller.kube.kinds import JOB, JOBSET, SERVICE, WORKLOAD
from elastic_controller.kube.objects import get_nested
from tests.simulation.pod_stop_checker import PodStopChecker

EXAMPLES = int(os.environ.get("SIMULATION_EXAMPLES", "40"))
SEED = int(os.environ.get("SIMULATION_SEED", "1"))

LAGGING_KINDS = [JOBSET, JOB, WORKLOAD, SERVICE]
MAX_YIELD_BACKOFF_SECONDS = 900
STEPS = {
    "pass": lambda cluster: cluster.reconcile(),
    "fresh pass": lambda cluster: (cluster.deliver_all_events(), cluster.reconcile()),
    "controller": lambda cluster: cluster.run_controller(),
    "kueue": lambda cluster: cluster.run_kueue_cycle(),
    "kueue looks": lambda cluster: cluster.plan_kueue_writes(),
    "kueue writes": lambda cluster: cluster.apply_kueue_writes(),
    "kueue fails to finish the holder": lambda cluster: cluster.apply_kueue_writes(finishes_holder=False),
    "jobs": lambda cluster: (cluster.run_job_controller(), cluster.collect_garbage()),
    "kubelet": lambda cluster: cluster.run_kubelet(),
    "a second": lambda cluster: cluster.advance_time(1),
    **{f"one {kind.name} event": lambda cluster, kind=kind: cluster.deliver_events(kind, 1) for kind in LAGGING_KINDS},
    **{
        f"all {kind.plural}": lambda cluster, kind=kind: (cluster.deliver_events(kind), cluster.reconcile())
        for kind in LAGGING_KINDS
    },
}
step_lists = st.lists(st.sampled_from(sorted(STEPS)), min_size=2, max_size=14)


class Simulation(RuleBasedStateMachine):
    cluster = None

    def attach_checks(self, cluster, **checker_options):
        """Installs hooks that run `check_after_write` and the `PodStopChecker` on every later write."""
        self.cluster, self.stop_checker = cluster, PodStopChecker(cluster, **checker_options)
        cluster.api.after_write = lambda: (self.check_after_write(), self.stop_checker.record_causes())

    def run_steps(self, names):
        for name in names:
            STEPS[name](self.cluster)

    @rule(fault=st.sampled_from(["crash", "crash", "lost answer", "lost request"]), writes=st.integers(0, 5))
    def add_client_fault(self, fault, writes):
        self.cluster.client.fault = (fault, writes)

    def expire_yield_backoffs(self):
        path = ("status", "scale", "pacing", "yieldBackoff", "retryAt")
        if any(get_nested(jobset, *path) for jobset in self.cluster.run_until_stable().api.list_objects(JOBSET)):
            self.cluster.advance_time(MAX_YIELD_BACKOFF_SECONDS).run_until_stable()

    def assert_restart_writes_nothing(self):
        writes = self.cluster.client.writes
        self.cluster.restart_controller().run_controller()
        assert self.cluster.client.writes == writes


def run_simulation(machine):
    limits = settings(
        max_examples=EXAMPLES,
        stateful_step_count=25,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
        phases=[Phase.generate],  # Shrinking a failure takes many minutes.
        report_multiple_bugs=False,
    )
    run_state_machine_as_test(seed(SEED)(machine), settings=limits)
