# A gang that must stay in one rack. Each of the sandbox's small racks has room for 4 of its pods.
# `kubectl scale jobset/racks --replicas=4` fills its rack, and at 5 the growth waits.
apiVersion: kueue.x-k8s.io/v1beta2
kind: Topology
metadata:
  name: racks
spec:
  levels:
    - nodeLabel: sandbox.elastic-controller.io/rack
    - nodeLabel: kubernetes.io/hostname
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: ResourceFlavor
metadata:
  name: racked
spec:
  topologyName: racks
  nodeLabels: {sandbox.elastic-controller.io/pool: racked}
  tolerations:
    - {key: sandbox.elastic-controller.io/pool, operator: Equal, value: racked, effect: NoSchedule}
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: ClusterQueue
metadata:
  name: racks
spec:
  namespaceSelector: {}
  resourceGroups:
    - coveredResources: [nvidia.com/gpu]
      flavors:
        - name: racked
          resources:
            - {name: nvidia.com/gpu, nominalQuota: 8}
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: LocalQueue
metadata:
  name: racks
spec:
  clusterQueue: racks
---
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: racks
  labels:
    kueue.x-k8s.io/queue-name: racks
spec:
  replicatedJobs:
    - name: workers
      replicas: 2
      template:
        spec:
          template:
            metadata:
              annotations:
                kueue.x-k8s.io/podset-required-topology: sandbox.elastic-controller.io/rack
            spec:
              containers:
                - name: trainer
                  image: registry.example/trainer:v1
                  resources:
                    limits: {nvidia.com/gpu: "1"}
