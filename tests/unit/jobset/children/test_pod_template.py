import pytest

from elastic_controller.jobset.children.exclusive_topology import BY_NODE_SELECTOR
from elastic_controller.jobset.children.pod_template import PlacedTemplate, RankAllocator, build_shared_template
from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.actions import QuotaShare
from elastic_controller.jobset.model.job import ChildJobs
from elastic_controller.kube.kinds import JOB, POD
from elastic_controller.kube.objects import get_annotation, get_label
from elastic_controller.kueue.workarounds.equivalence_hash import build_marker
from tests.support import build
from tests.support.fakes.scenarios import start_cluster
from tests.support.views import build_job, build_jobset
from tests.unit.jobset.children.prepared_states import build_reserved_workload, prepare_context


def test_each_container_gets_the_trace_context_unless_it_sets_its_own():
    header = f"00-{'1' * 32}-{'2' * 16}-01"
    own = {"name": "init", "env": [{"name": "TRACEPARENT", "value": "own"}]}
    other = {"name": "main", "env": [{"name": "A", "value": "a"}, {"name": "Z", "value": "z"}]}
    template = build.pod(initContainers=[own], containers=[other])
    spec = start_cluster(build.rjob(template=template), annotations={"traceparent": header}).api.list_objects(POD)[0][
        "spec"
    ]
    assert spec["initContainers"] == [own]
    assert spec["containers"][0]["env"] == [*other["env"], {"name": "TRACEPARENT", "value": header}]


@pytest.mark.parametrize(("queue", "kept"), [(build.QUEUE, False), (None, True)])
def test_chunk_annotations_are_left_off_the_jobs_of_a_queued_jobset(queue, kept):
    key = "kueue.x-k8s.io/podset-slice-size"
    job = start_cluster(build.rjob(template=build.pod(annotations={key: "1"})), queue=queue).api.get(JOB, "js-w-0")
    assert bool(get_annotation(job["spec"]["template"], key)) is kept


@pytest.mark.parametrize(
    ("template", "expected"),
    [
        (build.pod(), "0"),
        (build.pod(priorityClassName="high"), "100"),
        (build.pod(priorityClassName="missing"), ""),
        (build.pod(annotations={BY_NODE_SELECTOR: ""}), ""),
    ],
)
def test_pods_get_a_priority_label_unless_their_class_is_missing_or_they_are_placed_by_selector(template, expected):
    context = prepare_context(build_jobset(), priority_classes={"high": {"value": 100}})
    assert get_label(build_shared_template(context, "w", template), names.PRIORITY) == expected


@pytest.mark.parametrize(
    ("source", "grace", "expected"),
    [
        ({"queue": "main"}, 3599, 3599),
        ({"queue": "main"}, 3601, 3600),
        ({"parent": "TrainJob/parent"}, 3601, 3600),
        ({}, 3601, 3601),
    ],
)
def test_the_grace_period_of_a_template_is_cut_to_one_hour_only_under_quota(source, grace, expected):
    context = prepare_context(build_jobset(stored={"state": "Running", **source}))
    template = build_shared_template(context, "w", build.pod(terminationGracePeriodSeconds=grace))
    assert template["spec"]["terminationGracePeriodSeconds"] == expected


UNRANKED = PlacedTemplate({"metadata": {"labels": {}}}, frozenset(), part="p")


def build_share(has_topology=True, has_marker=True):
    pod_set = {"topologyRequest": build_marker("1") if has_marker else {}}
    assignment = {"topologyAssignment": {"levels": [build.RACK], "slices": []}} if has_topology else {}
    return QuotaShare(build_reserved_workload("p", 4, pod_set=pod_set, **assignment), "w")


@pytest.mark.parametrize(
    ("has_topology", "has_marker", "rank"), [(True, True, "0"), (True, False, None), (False, True, None)]
)
def test_a_job_gets_a_rank_only_on_a_workload_with_a_topology_assignment_and_a_marker(has_topology, has_marker, rank):
    placed = RankAllocator(ChildJobs([])).assign_rank(UNRANKED, build_share(has_topology, has_marker))
    assert placed.assignment_annotations == {names.PART: "p", names.RANK: rank}
    assert placed.pod["metadata"]["labels"] == ({"elastic-controller.io/request-1": rank} if rank else {})


@pytest.mark.parametrize(
    ("slot", "part", "state", "expected"),
    [
        ("w-5", "p", "ready", ["0", "2"]),
        ("w-5", "p", "deleted", ["0", "2"]),
        ("w-5", "p", "suspended", ["0", "1"]),
        ("w-5", "p", "succeeded", ["0", "1"]),
        ("w-5", "", "ready", ["0", "1"]),
        ("z-5", "p", "ready", ["0", "1"]),
    ],
)
def test_a_rank_is_in_use_only_while_a_job_of_the_same_share_may_have_pods(slot, part, state, expected):
    allocator = RankAllocator(ChildJobs([build_job(slot, state, annotations={names.PART: part, names.RANK: "1"})]))
    assert [allocator.assign_rank(UNRANKED, build_share()).rank for _ in range(2)] == expected
