# A leader that starts without workers, in a queue whose first flavor has no GPUs. It uses the flavors of queues.yaml.
# `kubectl scale jobset/from-zero --replicas=2` runs the workers on the second.
apiVersion: kueue.x-k8s.io/v1beta2
kind: ClusterQueue
metadata:
  name: from-zero
spec:
  namespaceSelector: {}
  resourceGroups:
    - coveredResources: [cpu, nvidia.com/gpu]
      flavors:
        - name: on-demand
          resources:
            - {name: cpu, nominalQuota: 8}
            - {name: nvidia.com/gpu, nominalQuota: 0}
        - name: spot
          resources:
            - {name: cpu, nominalQuota: 8}
            - {name: nvidia.com/gpu, nominalQuota: 8}
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: LocalQueue
metadata:
  name: from-zero
spec:
  clusterQueue: from-zero
---
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: from-zero
  labels:
    kueue.x-k8s.io/queue-name: from-zero
spec:
  scale: {replicatedJob: workers, replicas: 0}
  replicatedJobs:
    - name: leader
      template:
        spec:
          template:
            spec:
              containers:
                - name: leader
                  image: registry.example/leader:v1
                  resources:
                    requests: {cpu: "1"}
    - name: workers
      replicas: 0
      template:
        spec:
          template:
            spec:
              containers:
                - name: trainer
                  image: registry.example/trainer:v1
                  resources:
                    limits: {nvidia.com/gpu: "1"}
