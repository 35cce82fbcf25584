"""The kinds that the controller reads or writes."""

from elastic_controller.kube.objects import Kind

KUEUE_API = "kueue.x-k8s.io/v1beta2"
POOL_API = "elastic-controller.io/v1alpha1"
DRA_API = "resource.k8s.io/v1"

JOBSET = Kind("jobset.x-k8s.io/v1alpha2", "JobSet", "jobsets")
WORKER_POOL = Kind(POOL_API, "WorkerPool", "workerpools")
TASK = Kind(POOL_API, "Task", "tasks")
JOB = Kind("batch/v1", "Job", "jobs")
POD = Kind("v1", "Pod", "pods")
SERVICE = Kind("v1", "Service", "services", reason_prefix="HeadlessService")
PVC = Kind("v1", "PersistentVolumeClaim", "persistentvolumeclaims", reason_prefix="PVC")
RESOURCE_CLAIM_TEMPLATE = Kind(DRA_API, "ResourceClaimTemplate", "resourceclaimtemplates")
NAMESPACE = Kind("v1", "Namespace", "namespaces")
SECRET = Kind("v1", "Secret", "secrets")
SERVICE_ACCOUNT = Kind("v1", "ServiceAccount", "serviceaccounts")
NODE = Kind("v1", "Node", "nodes")
CONFIG_MAP = Kind("v1", "ConfigMap", "configmaps")
DEPLOYMENT = Kind("apps/v1", "Deployment", "deployments")
AUTOSCALER = Kind("autoscaling/v2", "HorizontalPodAutoscaler", "horizontalpodautoscalers")
ACCESS_REVIEW = Kind("authorization.k8s.io/v1", "SubjectAccessReview", "subjectaccessreviews")
EVENT = Kind("v1", "Event", "events")
PRIORITY_CLASS = Kind("scheduling.k8s.io/v1", "PriorityClass", "priorityclasses")
WORKLOAD = Kind(KUEUE_API, "Workload", "workloads")
RESOURCE_FLAVOR = Kind(KUEUE_API, "ResourceFlavor", "resourceflavors")
WORKLOAD_PRIORITY_CLASS = Kind(KUEUE_API, "WorkloadPriorityClass", "workloadpriorityclasses")
LOCAL_QUEUE = Kind(KUEUE_API, "LocalQueue", "localqueues")
CLUSTER_QUEUE = Kind(KUEUE_API, "ClusterQueue", "clusterqueues")
COHORT = Kind(KUEUE_API, "Cohort", "cohorts")
TOPOLOGY = Kind(KUEUE_API, "Topology", "topologies")
ADMISSION_CHECK = Kind(KUEUE_API, "AdmissionCheck", "admissionchecks")
MULTIKUEUE_CLUSTER = Kind(KUEUE_API, "MultiKueueCluster", "multikueueclusters")

PARENTS = (
    Kind("trainer.kubeflow.org/v1alpha1", "TrainJob", "trainjobs"),
    Kind("workload.codeflare.dev/v1beta2", "AppWrapper", "appwrappers"),
)
"""The kinds of JobSet owners that Kueue queues itself."""
