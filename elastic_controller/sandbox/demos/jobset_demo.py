"""`elastic-controller demo`: a JobSet's lifecycle, driven by real kubectl commands and checked at each step."""

from dataclasses import replace

from elastic_controller import manifests
from elastic_controller.jobset.model import names
from elastic_controller.kube.conditions import find_condition, get_condition_message
from elastic_controller.kube.kinds import CLUSTER_QUEUE, JOB, POD, SERVICE, WORKLOAD
from elastic_controller.sandbox import nodes
from elastic_controller.sandbox.cluster import start_sandbox
from elastic_controller.sandbox.collector import Collector, Span, collect_traces, render_timeline
from elastic_controller.sandbox.demos.demo_reporter import QUEUE, DemoReporter

_NEW_IMAGE = "registry.example/trainer:v2"


async def _set_gpu_quotas(reporter: DemoReporter, **quotas: int) -> None:
    path = "/spec/resourceGroups/0/flavors/{}/resources/0/nominalQuota"
    changes = {path.format(("on_demand", "spot").index(flavor)): str(quota) for flavor, quota in quotas.items()}
    await reporter.replace_fields(f"clusterqueue/{QUEUE}", changes)


async def _show_admission(reporter: DemoReporter) -> None:
    reporter.print_heading("A queued JobSet costs one Workload, and no Jobs")
    await reporter.run_kubectl("apply", "-f", str(manifests.SAMPLES / "queues.yaml"))
    await reporter.set_spec(f"clusterqueue/{QUEUE}", stopPolicy="Hold")

    async def get_active_status() -> object:
        active = find_condition(await reporter.plane.client.get(CLUSTER_QUEUE, "", QUEUE) or {}, "Active")
        return active and active.status

    async def count_workloads() -> int:
        return len(await reporter.list_objects(WORKLOAD))

    await reporter.wait_for_value("the ClusterQueue's Active condition", get_active_status, False)
    await reporter.run_kubectl("apply", "-f", str(manifests.SAMPLES / "train.yaml"))
    await reporter.wait_for_value("the number of Workloads", count_workloads, 1)
    await reporter.wait_for_state("Waiting", 2, 0)
    await reporter.run_kubectl("get", "jobset,workloads,jobs")
    services = [service for service in await reporter.list_objects(SERVICE) if service["metadata"]["name"] == "train"]
    reporter.check_condition("there is no Job and no Service", not services and not await reporter.list_objects(JOB))

    reporter.print_heading("On admission it gets its Jobs")
    await reporter.set_spec(f"clusterqueue/{QUEUE}", stopPolicy="None")
    await reporter.wait_for_state("Running", 2, 2, on_demand=2)
    await reporter.run_kubectl("get", "jobset,pods")


async def _show_scaling(reporter: DemoReporter) -> None:
    initial_uids = await reporter.get_pod_uids()
    reporter.print_heading("Scaled past the quota of 6, it keeps running and says why it waits")
    await reporter.run_kubectl("scale", "jobset/train", "--replicas=8")

    async def is_quota_insufficient() -> bool:
        return "insufficient" in get_condition_message(await reporter.get_jobset(), "Granted")

    await reporter.wait_for_value("'the status blames the quota'", is_quota_insufficient, True)
    await reporter.wait_for_state("Running", 8, 2, on_demand=2)
    await reporter.run_kubectl("get", "jobset", "-o", "wide")
    reporter.check_condition("the same 2 pods run", await reporter.get_pod_uids() == initial_uids)

    reporter.print_heading("Scaled within the quota, it grows around its pods")
    await reporter.run_kubectl("scale", "jobset/train", "--replicas=6")
    await reporter.wait_for_state("Running", 6, 6, on_demand=6)
    await reporter.run_kubectl("get", "jobset,pods")
    scaled_up_uids = await reporter.get_pod_uids()
    reporter.check_condition("the first 2 pods are among the 6, and 6 GPUs are charged", initial_uids < scaled_up_uids)

    reporter.print_heading("Scaled down, it gives the quota back")
    await reporter.run_kubectl("scale", "jobset/train", "--replicas=3")
    await reporter.wait_for_state("Running", 3, 3, on_demand=3)
    await reporter.run_kubectl("get", "jobset,pods")
    reporter.check_condition(
        "the 3 pods left were never restarted, and 3 GPUs are charged",
        initial_uids < await reporter.get_pod_uids() < scaled_up_uids,
    )


async def _show_partial_preemption(reporter: DemoReporter) -> None:
    reporter.print_heading(
        "With minReplicas, a second JobSet starts with what fits, and grows when the first is suspended"
    )
    await _set_gpu_quotas(reporter, spot=0)
    await reporter.run_kubectl("apply", "-f", str(manifests.SAMPLES / "elastic.yaml"))
    await reporter.wait_for_state("Running", 6, 3, on_demand=6)
    await reporter.run_kubectl("get", "jobset")
    await reporter.set_spec("jobset/train", suspend=True)
    await reporter.wait_for_state("Running", 6, 6, on_demand=6)
    await reporter.run_kubectl("get", "jobset")
    uids_before_preemption = await reporter.get_pod_uids()

    reporter.print_heading("Preempted by an urgent job of 2, it shrinks instead of dying")
    await reporter.run_kubectl("apply", "-f", str(manifests.SAMPLES / "urgent.yaml"))
    await replace(reporter, jobset_name="urgent").wait_for_state("Running", 2, 2, on_demand=6)
    await reporter.wait_for_state("Running", 6, 4, on_demand=6)
    await reporter.run_kubectl("get", "jobset")
    await reporter.run_kubectl("get", "events", "--field-selector=reason=Yielded")
    surviving_uids = await reporter.get_pod_uids()
    reporter.check_condition(
        "4 of its pods were never restarted, and 6 GPUs are charged", surviving_uids < uids_before_preemption
    )

    reporter.print_heading("When the urgent job is gone, it grows back")
    await reporter.run_kubectl("delete", "jobset/urgent")
    await reporter.wait_for_state("Running", 6, 6, on_demand=6)
    reporter.check_condition("it runs 6 again, around the same 4", surviving_uids < await reporter.get_pod_uids())
    await reporter.run_kubectl("delete", "jobset/elastic", "--cascade=foreground")


async def _show_suspend_and_resume(reporter: DemoReporter) -> None:
    reporter.print_heading("Suspended, the first JobSet holds no Jobs and no quota")
    await reporter.wait_for_state("Suspended", 3, 0)
    await reporter.run_kubectl("get", "jobset,workloads,jobs")
    await reporter.wait_for_value("the Workloads", lambda: reporter.list_objects(WORKLOAD), [])
    reporter.check_condition("there is no Job", not await reporter.list_objects(JOB))

    reporter.print_heading("Its image changes, and the quota moves from on-demand to spot")
    image = "/spec/replicatedJobs/0/template/spec/template/spec/containers/0/image"
    await reporter.replace_fields("jobset/train", {image: _NEW_IMAGE})
    await _set_gpu_quotas(reporter, on_demand=0, spot=4)

    reporter.print_heading("Resumed, it runs the new image on the other flavor")
    await reporter.set_spec("jobset/train", suspend=False)
    await reporter.wait_for_state("Running", 3, 3, spot=3)
    await reporter.run_kubectl("get", "jobset")
    columns = "NAME:.metadata.name,IMAGE:.spec.containers[0].image,NODE:.spec.nodeName,SELECTOR:.spec.nodeSelector"
    await reporter.run_kubectl("get", "pods", "-l", f"{names.JOBSET_NAME}=train", "-o", f"custom-columns={columns}")
    specs = [pod["spec"] for pod in await reporter.list_objects(POD)]
    reporter.check_condition(
        "every pod has the new image", all(spec["containers"][0]["image"] == _NEW_IMAGE for spec in specs)
    )
    reporter.check_condition(
        "and only the spot selector", all(spec["nodeSelector"] == {nodes.POOL: "spot"} for spec in specs)
    )


async def _show_completion_trace(reporter: DemoReporter, collector: Collector) -> None:
    reporter.print_heading("Its pods finish, and its whole life is one OpenTelemetry trace")
    await reporter.run_kubectl("annotate", "pods", "--all", f"{nodes.RUN_SECONDS}=0")

    def find_spans(name: str) -> list[Span]:
        return [span for span in collector.spans if (span.name, span.attributes.get("jobset.name")) == (name, "train")]

    async def count_root_spans() -> int:
        return len(find_spans("jobset"))

    await reporter.wait_for_value("the number of finished traces", count_root_spans, 1)
    root = find_spans("jobset")[0]
    reporter.console.print("", *render_timeline(collector.spans, root), sep="\n")
    scales = [span.attributes["jobset.asked"] for span in find_spans("scale")]
    is_single_trace = all(span.trace_id == root.trace_id for span in find_spans("scale"))
    reporter.check_condition("it completed", root.attributes["jobset.outcome"] == "Completed")
    reporter.check_condition("one trace holds all three scales", is_single_trace and scales == [8, 6, 3])


async def show_demo() -> None:
    print("Starting a real Kubernetes control plane with simulated nodes...", flush=True)
    async with collect_traces() as collector, start_sandbox(variables=collector.environment) as sandbox:
        reporter = DemoReporter(sandbox.plane)
        reporter.console.print(f"Quota is judged by {sandbox.kueue.description}.")
        await _show_admission(reporter)
        await _show_scaling(reporter)
        await _show_partial_preemption(replace(reporter, jobset_name="elastic"))
        await _show_suspend_and_resume(reporter)
        await _show_completion_trace(reporter, collector)
    reporter.console.print("\nEvery check passed.", style="bold green")
