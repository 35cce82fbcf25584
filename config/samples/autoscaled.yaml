# A queue whose Workloads wait for an autoscaler. It uses the flavor on-demand of queues.yaml.
# `kubectl scale jobset/autoscaled --replicas=5` asks for the 3 added pods only.
apiVersion: kueue.x-k8s.io/v1beta2
kind: AdmissionCheck
metadata:
  name: autoscaler
spec:
  # On a real cluster this is kueue.x-k8s.io/provisioning-request, with a ProvisioningRequestConfig as `parameters`.
  controllerName: sandbox.elastic-controller.io/autoscaler
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: ClusterQueue
metadata:
  name: autoscaled
spec:
  namespaceSelector: {}
  admissionChecksStrategy:
    admissionChecks:
      - name: autoscaler
  resourceGroups:
    - coveredResources: [nvidia.com/gpu]
      flavors:
        - name: on-demand
          resources:
            - {name: nvidia.com/gpu, nominalQuota: 8}
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: LocalQueue
metadata:
  name: autoscaled
spec:
  clusterQueue: autoscaled
---
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: autoscaled
  labels:
    kueue.x-k8s.io/queue-name: autoscaled
spec:
  replicatedJobs:
    - name: workers
      replicas: 2
      template:
        spec:
          template:
            spec:
              containers:
                - name: trainer
                  image: registry.example/trainer:v1
                  resources:
                    limits: {nvidia.com/gpu: "1"}
