"""Short scenarios that together produce every condition, reason, event, span and metric of a JobSet."""

from datetime import timedelta

from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.options import Options
from elastic_controller.kube.kinds import (
    JOB,
    JOBSET,
    POD,
    PVC,
    RESOURCE_CLAIM_TEMPLATE,
    RESOURCE_FLAVOR,
    SERVICE,
    WORKLOAD,
)
from elastic_controller.kueue import keys
from elastic_controller.runtime.client import ApiError
from tests.support import build, upstream_objects
from tests.support.fakes.fake_cluster import TRAIN_JOB
from tests.support.objects import get_name

SURFACE_SCENARIOS = []
"""Each scenario takes a function that creates a `FakeCluster`."""
CLAIM_POLICY = {"templates": [{"metadata": {"name": "data"}, "spec": {}}]}
GPU = {"name": "gpu", "resourceClaimTemplateName": "gpu"}


def register_scenario(function):
    SURFACE_SCENARIOS.append(function)
    return function


@register_scenario
def run_full_lifecycle(new_cluster):
    cluster = new_cluster(build.jobset(build.rjob("w", 2), ttlSecondsAfterFinished=60), {"a": 0}).run_until_stable()
    cluster.scale_jobset(3).run_until_stable().set_quota(a=8).run_until_stable().scale_jobset(
        4
    ).run_until_stable().scale_jobset(0).run_until_stable().scale_jobset(2).run_until_stable()
    cluster.evict_workload().run_until_stable().edit_jobset(suspend=True).run_until_stable().edit_jobset(
        suspend=False
    ).run_until_stable()
    for active in (False, True):
        cluster.api.patch(WORKLOAD, get_name(cluster.holder), {"spec": {"active": active}})
        cluster.run_until_stable()
    cluster.api.delete(WORKLOAD, get_name(cluster.holder))
    cluster.run_until_stable().finish_job("js-w-0").finish_job("js-w-1").run_until_stable().advance_time(
        60
    ).run_until_stable()


@register_scenario
def run_without_queue(new_cluster):
    new_cluster(build.jobset(queue=None)).run_until_stable().finish_job("js-w-0", "Failed").run_until_stable()


@register_scenario
def run_rollback_with_stuck_pod(new_cluster):
    cluster = new_cluster(build.jobset()).run_until_stable()
    cluster.pods_become_ready = False
    cluster.scale_jobset(2).run_until_stable().advance_time(601)
    for seconds in (0, 31, 300):
        cluster.advance_time(seconds).run_until_stable(stops_pods=False)


@register_scenario
def run_admission_checks(new_cluster):
    manifest = build.jobset(scale={"unit": "Pods"})
    new_cluster(manifest, checks=["check"]).run_until_stable().set_admission_checks().run_until_stable().scale_jobset(
        2
    ).run_until_stable()


@register_scenario
def run_elastic_jobset(new_cluster):
    cluster = new_cluster(build.jobset(scale={"replicas": 6, "minReplicas": 2}), {"a": 4}).run_until_stable()
    cluster.set_quota(a=5).run_until_stable().add_competing_workload(2).run_until_stable().add_competing_workload(
        2, "second"
    ).run_until_stable()
    new_cluster(build.jobset(scale={"replicas": 6, "minReplicas": 2}), {"a": 4}).run_until_stable().finish_job(
        "js-w-0"
    ).run_until_stable()


@register_scenario
def run_failure_policies(new_cluster):
    for action in ("FailJobSet", "RestartJob", "RestartJobSet"):
        for suffix in ("",) if action == "FailJobSet" else ("", "AndIgnoreMaxRestarts"):
            policy = {"maxRestarts": 1, "rules": [{"action": action + suffix}]}
            cluster = (
                new_cluster(build.jobset(failurePolicy=policy))
                .run_until_stable()
                .finish_job("js-w-0", "Failed")
                .run_until_stable()
            )
            cluster.finish_job("js-w-0", "Failed").run_until_stable()
    for apply_next_step in (
        lambda cluster: cluster.edit_jobset(suspend=True),
        lambda cluster: cluster.finish_job("js-w-0"),
        lambda cluster: cluster.finish_job("js-w-0", "Failed"),
    ):
        cluster = new_cluster(build.jobset(failurePolicy={"maxRestarts": 1})).run_until_stable()
        cluster.pods_become_ready = False
        apply_next_step(cluster.finish_job("js-w-0", "Failed").run_until_stable()).run_until_stable()


@register_scenario
def run_ordered_startup_and_in_place_restart(new_cluster):
    new_cluster(
        build.jobset(build.rjob("a"), build.rjob("b"), startupPolicy={"startupPolicyOrder": "InOrder"})
    ).run_until_stable()
    cluster = new_cluster(build.jobset(failurePolicy={"restartStrategy": "InPlaceRestart"})).run_until_stable()
    cluster.api.patch(POD, min(cluster.pods), {"metadata": {"annotations": {names.IN_PLACE_ATTEMPT: "x"}}})
    cluster.run_until_stable()


@register_scenario
def run_with_parent(new_cluster):
    new_cluster(quotas={"a": 0}).submit_with_parent(build.jobset(), 1).run_until_stable()
    new_cluster().submit_with_parent(build.jobset(build.rjob("w", 2)), 1).run_until_stable()
    cluster = new_cluster().submit_with_parent(build.jobset(), 1)
    cluster.api.delete(TRAIN_JOB, "js-parent")
    cluster.run_until_stable()


@register_scenario
def run_with_prebuilt_workload(new_cluster):
    new_cluster(build.jobset(labels={keys.PREBUILT: "missing"})).run_until_stable()
    new_cluster().submit_with_prebuilt_workload(build.jobset(), 2).run_until_stable()


@register_scenario
def submit_invalid_jobsets(new_cluster):
    grouped = build.pod(annotations={"kueue.x-k8s.io/podset-group-name": "alone"})
    direct = build.pod(resourceClaims=[{"name": "gpu", "resourceClaimName": "shared"}])
    for manifest in (
        build.jobset(queue="Not_A_Name"),
        build.jobset(*(build.rjob(f"w{index}") for index in range(19))),
        build.jobset(build.rjob(template=grouped)),
        build.jobset(build.rjob(template=direct)),
        build.jobset(build.rjob(template=build.pod(resourceClaims=[GPU]))),
        build.jobset(build.rjob(template=build.pod(nodeSelector={"on-a": "yes"}, hostPID=True))),
        build.jobset(labels={keys.PRIORITY_CLASS: "missing"}),
    ):
        new_cluster(manifest, options=Options(feature_gates={"HostNamespaces": False})).run_until_stable().edit_jobset(
            suspend=True
        ).run_until_stable()
    cluster = new_cluster(build.jobset(volumeClaimPolicies=[CLAIM_POLICY]))
    cluster.create(PVC, PVC.build_object({"name": "data-js"}, spec={}))
    cluster.run_until_stable()


@register_scenario
def run_with_missing_resources(new_cluster):
    for kind, template in ((WORKLOAD, build.pod()), (RESOURCE_CLAIM_TEMPLATE, build.pod(resourceClaims=[GPU]))):
        cluster = new_cluster(build.jobset(build.rjob(template=template)))
        cluster.informers.stores[kind].set_served(False)
        cluster.run_until_stable()
    cluster = new_cluster(build.jobset()).run_controller().run_kueue_cycle()
    cluster.api.delete(RESOURCE_FLAVOR, "a")
    cluster.run_until_stable()
    conflicting_updates = [{"name": "w", "nodeSelector": {"on-a": "no"}}]
    new_cluster(build.jobset(), checks=["check"]).run_until_stable().set_admission_checks(
        podSetUpdates=conflicting_updates
    ).run_until_stable()


@register_scenario
def run_with_rejected_dry_runs(new_cluster):
    def reject_kind(cluster, rejected_kind):
        def handle_dry_run(kind, obj):
            if kind is rejected_kind:
                raise ApiError(422, "invalid")

        cluster.client.dry_run_handler = handle_dry_run
        return cluster

    for kind in (JOB, POD):
        reject_kind(new_cluster(build.jobset()), kind).run_until_stable()
    reject_kind(new_cluster(build.jobset()).run_controller().run_kueue_cycle().run_controller(), POD).advance_time(
        5
    ).run_controller()


@register_scenario
def run_with_rejected_writes(new_cluster):
    def reject_kind(cluster, rejected_kind):
        cluster.client.should_reject = lambda kind, body: kind is rejected_kind and "status" not in body
        return cluster

    templates = [{"name": "gpu", "spec": {}}]
    for kind in (JOB, SERVICE, PVC, RESOURCE_CLAIM_TEMPLATE, WORKLOAD):
        cluster = new_cluster(build.jobset(volumeClaimPolicies=[CLAIM_POLICY], resourceClaimTemplates=templates))
        reject_kind(cluster, kind).run_until_stable().advance_time(601).run_until_stable()
    for kind, unit, size in ((JOB, "Jobs", 1), (JOB, "Pods", 1), (WORKLOAD, "Jobs", 1), (JOBSET, "Jobs", 3)):
        reject_kind(
            new_cluster(build.jobset(build.rjob("w", 2, 2), scale={"unit": unit})).run_until_stable(), kind
        ).scale_jobset(size).run_until_stable()


@register_scenario
def run_with_other_controllers(new_cluster):
    cluster = new_cluster(build.jobset()).run_until_stable()
    cluster.create(WORKLOAD, build.workload("foreign", 20, replaces=f"ns/{get_name(cluster.holder)}"))
    cluster.run_until_stable().api.patch(JOBSET, "js", {"status": {"scale": None}})
    cluster.run_until_stable()
    cluster = new_cluster(
        build.jobset(build.rjob("w", 2, template=upstream_objects.build_original_template()), suspend=True)
    )
    cluster.create(*upstream_objects.build_workload(cluster.jobset))
    cluster.process_started_at = cluster.api.now + timedelta(minutes=1)
    cluster.restart_controller().run_until_stable()
