"""What the JobSet controller watches, and how one JobSet's snapshot is taken from the stores."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from elastic_controller.jobset.children.volumes import list_desired_pvcs
from elastic_controller.jobset.controller import indexes, transforms
from elastic_controller.jobset.controller.indexes import JobSetKey, Term
from elastic_controller.jobset.controller.pod_outcomes import FailedPodTracker, PodSuccessTracker
from elastic_controller.jobset.controller.store_lister import StoreLister
from elastic_controller.jobset.model import names
from elastic_controller.jobset.model.conditions import ConditionType
from elastic_controller.jobset.model.jobset import get_prebuilt_workload_name, get_service_name
from elastic_controller.jobset.model.multikueue import roles
from elastic_controller.jobset.model.options import Options
from elastic_controller.jobset.model.pod import Pod, get_job_uid
from elastic_controller.jobset.model.snapshot import Ancestors, Snapshot
from elastic_controller.jobset.model.workload import Workload
from elastic_controller.jobset.policies.queue_name import DEFAULT_QUEUE
from elastic_controller.kube import kinds
from elastic_controller.kube.conditions import find_true_condition, is_true
from elastic_controller.kube.objects import Json, get_annotation, get_label, get_nested, get_object_key, is_deleting
from elastic_controller.kube.writes import Rejected
from elastic_controller.kueue import keys
from elastic_controller.kueue.config import read_kueue_config
from elastic_controller.kueue.unrecognized_status import find_unrecognized_status
from elastic_controller.runtime.client import Client
from elastic_controller.runtime.faults import Fault, Step
from elastic_controller.runtime.store import Store
from elastic_controller.runtime.watch import Watch

_MAX_ANCESTORS = 10
_MAX_FORMER_UIDS = 32
"""A live read of the pods takes one request per UID."""


def create_cluster_watches(client: Client, kueue_config_map: str = keys.KUEUE_CONFIG_MAP) -> list[Watch]:
    """Returns the watches that all namespaces share: of cluster-scoped kinds, and of Kueue's ConfigMap."""
    namespace, name = kueue_config_map.split("/")
    field_selector = f"metadata.name={name}"
    return [
        Watch(client, kinds.CONFIG_MAP, Store(), namespace=namespace, fields=field_selector, may_be_forbidden=True),
        Watch(client, kinds.NAMESPACE, Store(), transform=transforms.trim_to_labels),
        Watch(
            client, kinds.NODE, Store(indexes.index_node), transform=transforms.trim_to_labels, may_be_forbidden=True
        ),
        Watch(client, kinds.PRIORITY_CLASS, Store()),
        Watch(client, kinds.CLUSTER_QUEUE, Store(), optional=True),
        Watch(client, kinds.COHORT, Store(), optional=True),
        Watch(client, kinds.RESOURCE_FLAVOR, Store(), optional=True),
        Watch(client, kinds.WORKLOAD_PRIORITY_CLASS, Store(), optional=True),
        Watch(client, kinds.ADMISSION_CHECK, Store(), optional=True, may_be_forbidden=True),
        Watch(client, kinds.MULTIKUEUE_CLUSTER, Store(), optional=True, may_be_forbidden=True),
    ]


class Informers:
    """The watches and stores for one namespace, or for all. Those of `create_cluster_watches` are shared."""

    def __init__(
        self, client: Client, shared: Sequence[Watch], namespace: str = "", lister: StoreLister | None = None
    ) -> None:
        self.lister = lister or StoreLister()
        """Shared by the informers of all watched namespaces, since a cohort can span namespaces."""
        watch = partial(Watch, client, namespace=namespace)
        self.own_watches = [
            watch(
                kinds.JOBSET,
                Store(indexes.index_jobset, packed=True),
                transform=transforms.transform_jobset,
                may_be_long=True,
            ),
            watch(kinds.JOB, Store(indexes.index_job), selector=names.JOBSET_NAME, transform=transforms.trim_job),
            watch(kinds.POD, Store(indexes.index_pod), selector=names.JOBSET_NAME, transform=transforms.trim_pod),
            watch(kinds.SERVICE, Store(), transform=transforms.trim_to_name),
            watch(kinds.PVC, Store(), transform=transforms.trim_pvc),
            watch(
                kinds.RESOURCE_CLAIM_TEMPLATE,
                Store(indexes.index_child),
                transform=transforms.trim_to_labels,
                optional=True,
            ),
            watch(kinds.WORKLOAD, Store(_index_workload, packed=True), optional=True, may_be_long=True),
            watch(
                kinds.LOCAL_QUEUE,
                Store(indexes.index_local_queue),
                transform=transforms.trim_local_queue,
                optional=True,
            ),
            watch(
                kinds.AUTOSCALER,
                Store(indexes.index_autoscaler),
                transform=transforms.trim_autoscaler,
                may_be_forbidden=True,
            ),
            *(watch(kind, Store(), transform=transforms.trim_to_labels, optional=True) for kind in kinds.PARENTS),
        ]
        self.watches = [*self.own_watches, *shared]
        self.stores = {watch.kind: watch.store for watch in self.watches}
        self.lister.stores[namespace] = self.stores
        self._failed_pods = FailedPodTracker(self.stores[kinds.POD])
        self._pod_successes = PodSuccessTracker(self.stores[kinds.POD], self.stores[kinds.JOB])

    def snapshot_children(self, key: JobSetKey, options: Options) -> Snapshot:
        """Returns the part of the snapshot that can be taken even if the JobSet's spec is invalid."""
        stores, jobset = self.stores, self._get_jobset(key)
        jobs, workloads = stores[kinds.JOB].find(key), stores[kinds.WORKLOAD].find(key)
        workload_copies = [workload for workload in workloads if indexes.is_workload_copy(workload)]
        workloads = [workload for workload in workloads if not indexes.is_workload_copy(workload)]
        former = _find_former_uids(key.uid, jobset, jobs, workloads)
        pod_keys = [key._replace(uid=uid) for uid in (key.uid, *former)]
        stored_pods = partial(self._list_pods, pod_keys)
        return Snapshot(
            jobset=jobset,
            jobs=jobs,
            workloads=workloads,
            former_uids=former,
            copies=workload_copies
            if jobset is None
            else self._list_workload_copies(jobset)
            if roles.is_on_worker(jobset)
            else (),
            list_cached_pods=stored_pods,
            pod_successes=self._pod_successes.by_job,
            terminating_pods=[
                pod for each in pod_keys for pod in stores[kinds.POD].find(indexes.get_terminating_pod_term(each))
            ],
            stray_pods=_find_stray_pods(stored_pods(), jobs),
            ancestors=self._get_ancestors(jobset) if jobset else Ancestors(),
            options=options,
        )

    def complete_snapshot(self, key: JobSetKey, children: Snapshot) -> Snapshot:
        stores, namespace, jobset, options = self.stores, key.namespace, children.jobset, children.options
        if jobset is None:
            return children
        pod_keys = [key._replace(uid=uid) for uid in (key.uid, *children.former_uids)]
        service, namespace_object = get_service_name(jobset), stores[kinds.NAMESPACE].get("", namespace)
        pvcs = (stores[kinds.PVC].get(namespace, pvc.name) for pvc in list_desired_pvcs(jobset))
        return replace(
            children,
            faults=self._describe_faults(key, pod_keys),
            ownerless_jobs=stores[kinds.JOB].find(indexes.get_ownerless_job_term(namespace, key.name)),
            foreign_slices=self._find_foreign_slices(key, children.workloads),
            prebuilt=stores[kinds.WORKLOAD].get(namespace, get_prebuilt_workload_name(jobset)),
            has_service=bool(service and stores[kinds.SERVICE].get(namespace, service)),
            pvcs=_index_by_name(pvcs),
            resource_claim_templates=self._get_resource_claim_templates(key, jobset),
            watched_pods=children.list_cached_pods() if indexes.should_read_pods(jobset) else [],
            list_failed_pods=partial(self._failed_pods.list_pods, pod_keys),
            unschedulable_pods=[
                pod for each in pod_keys for pod in stores[kinds.POD].find(indexes.get_unschedulable_pod_term(each))
            ],
            orphaned_pods=[
                name
                for each in pod_keys
                for _, name in stores[kinds.POD].find_keys(indexes.get_orphaned_pod_term(each))
            ],
            siblings=self._get_siblings(key, children.ancestors),
            autoscalers=[
                name
                for _, name in stores[kinds.AUTOSCALER].find_keys(indexes.get_scale_target_term(namespace, key.name))
            ],
            namespace_labels=get_nested(namespace_object, "metadata", "labels", default={})
            if namespace_object
            else None,
            has_default_queue=stores[kinds.LOCAL_QUEUE].get(namespace, DEFAULT_QUEUE) is not None,
            kueue_installed=stores[kinds.WORKLOAD].served,
            kueue_config=read_kueue_config(stores[kinds.CONFIG_MAP].get(*options.kueue_config_map.split("/"))),
            dra_served=stores[kinds.RESOURCE_CLAIM_TEMPLATE].served,
            flavors=_index_by_name(stores[kinds.RESOURCE_FLAVOR].list_all()),
            priority_classes=_index_by_name(stores[kinds.PRIORITY_CLASS].list_all()),
            workload_priority_classes=_index_by_name(stores[kinds.WORKLOAD_PRIORITY_CLASS].list_all()),
            lister=self.lister,
        )

    def get_stored_rejection(self, key: JobSetKey) -> Rejected | None:
        """Returns the rejection in the JobSet's `WriteRefused` condition, if any."""
        if (key.namespace, key.name) not in self.stores[kinds.JOBSET].find_keys(Term.WRITE_REFUSED):
            return None
        refused = find_true_condition(self._get_jobset(key) or {}, ConditionType.WRITE_REFUSED)
        return Rejected(refused.reason, refused.message, is_restored=True) if refused else None

    def get_transform_fault(self, key: JobSetKey) -> Fault | None:
        """Returns the fault that left the JobSet untransformed in the store, with its dropped fields not restored."""
        _, fault = self.stores[kinds.JOBSET].faults.get((key.namespace, key.name), ("", None))
        return fault if fault and fault.step is Step.TRANSFORM else None

    def _describe_faults(self, key: JobSetKey, pod_keys: Sequence[JobSetKey]) -> list[str]:
        return sorted(
            f"{kind.name} {name}: {store.faults[namespace, name][1]}"
            for kind in (kinds.JOBSET, kinds.JOB, kinds.WORKLOAD, kinds.POD)
            if (store := self.stores[kind]).faults
            for owner in (pod_keys if kind is kinds.POD else [key])
            for namespace, name in store.find_keys(owner)
            if (namespace, name) in store.faults
        )

    def _get_jobset(self, key: JobSetKey) -> Json | None:
        jobset = self.stores[kinds.JOBSET].get(key.namespace, key.name)
        return jobset if jobset and indexes.get_jobset_key(jobset) == key else None

    def _list_pods(self, keys: Sequence[JobSetKey]) -> list[Json]:
        return [pod for key in keys for pod in self.stores[kinds.POD].find(key)]

    def _list_workload_copies(self, jobset: Json) -> Sequence[Json]:
        namespace, store = get_object_key(jobset)[0], self.stores[kinds.WORKLOAD]
        named = store.get(namespace, get_prebuilt_workload_name(jobset))
        run = get_nested(jobset, "status", "scale", "worker", "run") or (named and Workload(named).first_slice_name)
        return store.find(indexes.get_dispatch_term(namespace, run or get_prebuilt_workload_name(jobset)))

    def _find_foreign_slices(self, key: JobSetKey, workloads: Sequence[Json]) -> list[str]:
        store = self.stores[kinds.WORKLOAD]
        slices = (
            found for own in workloads for found in store.find(indexes.get_replacement_term(Workload(own).full_name))
        )
        in_namespace = (found for found in slices if get_object_key(found)[0] == key.namespace)
        return [get_object_key(found)[1] for found in in_namespace if indexes.get_owner_key(found) != key]

    def _get_resource_claim_templates(self, key: JobSetKey, jobset: Json) -> dict[str, Json]:
        store = self.stores[kinds.RESOURCE_CLAIM_TEMPLATE]
        named = (store.get(key.namespace, name) for name in indexes.get_referenced_claim_templates(jobset))
        return _index_by_name((*named, *store.find(key)))

    def _get_siblings(self, key: JobSetKey, ancestors: Ancestors) -> list[Json]:
        store = self.stores[kinds.JOBSET]
        terms = (indexes.get_parent_quota_term(key.namespace, parent) for parent in ancestors.workloads)
        return [jobset for term in terms for jobset in store.find(term) if indexes.get_jobset_key(jobset) != key]

    def _get_ancestors(self, jobset: Json) -> Ancestors:
        """Follows the owner references upwards, for as long as they are of a kind that Kueue queues."""
        namespace, has_queue_label, missing = jobset["metadata"]["namespace"], dict[str, bool](), None
        child = jobset
        while (parent := indexes.get_parent(child)) and len(has_queue_label) < _MAX_ANCESTORS:
            kind, reference = parent
            name, found = f"{kind.name}/{reference['name']}", self.stores[kind].get(namespace, reference["name"])
            if found is None or found["metadata"]["uid"] != reference["uid"] or name in has_queue_label:
                missing = name
                break
            has_queue_label[name], child = bool(get_label(found, keys.QUEUE_NAME)), found
        parents = filter(None, (*has_queue_label, get_nested(jobset, "status", "scale", "parent")))
        workloads = {
            name: self.stores[kinds.WORKLOAD].find(indexes.get_parent_term(namespace, name)) for name in parents
        }
        return Ancestors(has_queue_label, missing, workloads)


def _index_workload(raw: Json) -> Iterator[Hashable]:
    """Yields the terms that decisions use, and then the one that only telemetry uses."""
    yield from indexes.index_workload(raw)
    if status := find_unrecognized_status(Workload(raw)):
        yield status.kind


def _find_stray_pods(pods: Sequence[Json], jobs: Sequence[Json]) -> list[Json]:
    owners = (
        {
            job["metadata"]["uid"]
            for job in jobs
            if not (is_deleting(job) or is_true(job, "Complete") or is_true(job, "Failed"))
        }
        if pods
        else set()
    )
    return [pod for pod in pods if get_job_uid(pod) not in owners and Pod.from_json(pod).is_active]


def _index_by_name(objects: Iterable[Json | None]) -> dict[str, Json]:
    return {obj["metadata"]["name"]: obj for obj in objects if obj}


def _find_former_uids(uid: str, jobset: Json | None, jobs: Sequence[Json], workloads: Sequence[Json]) -> list[str]:
    """Returns the UIDs of earlier JobSets of this name, with which adopted Jobs keep labelling their pods."""
    found = {
        *get_nested(jobset, "status", "scale", "formerUids", default=[]),
        *(get_label(job, names.JOBSET_UID) for job in jobs),
        *(former for workload in workloads for former in get_annotation(workload, names.FORMER_UIDS).split(",")),
    }
    return sorted(filter(names.is_valid_label_value, found - {uid, ""}))[:_MAX_FORMER_UIDS]
