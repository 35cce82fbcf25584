# For the manager: two workers, and the admission check that dispatches to them.
# Each worker's kubeconfig must be in the Secret that it names, in kueue-system, under the key "kubeconfig".
apiVersion: kueue.x-k8s.io/v1beta2
kind: MultiKueueCluster
metadata:
  name: worker-1
spec:
  clusterSource:
    kubeConfig: {locationType: Secret, location: worker-1}
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: MultiKueueCluster
metadata:
  name: worker-2
spec:
  clusterSource:
    kubeConfig: {locationType: Secret, location: worker-2}
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: MultiKueueConfig
metadata:
  name: workers
spec:
  clusters: [worker-1, worker-2]
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: AdmissionCheck
metadata:
  name: multikueue
spec:
  controllerName: kueue.x-k8s.io/multikueue
  parameters: {apiGroup: kueue.x-k8s.io, kind: MultiKueueConfig, name: workers}
