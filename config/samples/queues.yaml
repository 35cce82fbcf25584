# Two flavors and a queue for the sandbox's simulated nodes. On a real cluster, use your own node labels and taints.
apiVersion: kueue.x-k8s.io/v1beta2
kind: ResourceFlavor
metadata:
  name: on-demand
spec:
  nodeLabels: {sandbox.elastic-controller.io/pool: on-demand}
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: ResourceFlavor
metadata:
  name: spot
spec:
  nodeLabels: {sandbox.elastic-controller.io/pool: spot}
  tolerations:
    - {key: sandbox.elastic-controller.io/pool, operator: Equal, value: spot, effect: NoSchedule}
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: ClusterQueue
metadata:
  name: gpus
spec:
  namespaceSelector: {}
  preemption: {withinClusterQueue: LowerPriority}
  resourceGroups:
    - coveredResources: [nvidia.com/gpu, cpu, memory, sandbox.elastic-controller.io/gpu, elastic-controller.io/gpu-percent]
      flavors:
        - name: on-demand
          resources:
            - {name: nvidia.com/gpu, nominalQuota: 6}
            - {name: cpu, nominalQuota: 48}
            - {name: memory, nominalQuota: 192Gi}
            - {name: sandbox.elastic-controller.io/gpu, nominalQuota: 6}
            - {name: elastic-controller.io/gpu-percent, nominalQuota: 200}
        - name: spot
          resources:
            - {name: nvidia.com/gpu, nominalQuota: 4}
            - {name: cpu, nominalQuota: 32}
            - {name: memory, nominalQuota: 128Gi}
            - {name: sandbox.elastic-controller.io/gpu, nominalQuota: 4}
            - {name: elastic-controller.io/gpu-percent, nominalQuota: 200}
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: LocalQueue
metadata:
  name: team-a
spec:
  clusterQueue: gpus
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: WorkloadPriorityClass
metadata:
  name: urgent
value: 1000
