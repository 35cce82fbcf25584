objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-12-26T08:50:33Z'
    labels:
      kubernetes.io/metadata.name: team-1
    name: team-1
    resourceVersion: '292'
    uid: 5fb06bd4-dc03-46ee-b58f-3f51ed5bfd53
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: ClusterQueue
  metadata:
    creationTimestamp: '2026-12-26T08:50:35Z'
    finalizers:
    - kueue.x-k8s.io/resource-in-use
    generation: 1
    name: team-1
    resourceVersion: '552'
    uid: cfa229ff-6d98-4c5a-9aed-1b6c9afaf33a
  spec:
    flavorFungibility:
      whenCanBorrow: MayStopSearch
      whenCanPreempt: TryNextFlavor
    namespaceSelector: {}
    preemption:
      borrowWithinCohort:
        policy: Never
      reclaimWithinCohort: Never
      withinClusterQueue: LowerPriority
    queueingStrategy: StrictFIFO
    resourceGroups:
    - coveredResources:
      - cpu
      flavors:
      - name: a
        resources:
        - name: cpu
          nominalQuota: '0'
    stopPolicy: None
  status:
    admittedWorkloads: 0
    conditions:
    - lastTransitionTime: '2026-12-26T08:50:35Z'
      message: Can admit new workloads
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: Active
    flavorsReservation:
    - name: a
      resources:
      - borrowed: '0'
        name: cpu
        total: '0'
    flavorsUsage:
    - name: a
      resources:
      - borrowed: '0'
        name: cpu
        total: '0'
    pendingWorkloads: 2
    reservingWorkloads: 0
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: ResourceFlavor
  metadata:
    creationTimestamp: '2026-12-26T08:50:33Z'
    finalizers:
    - kueue.x-k8s.io/resource-in-use
    generation: 1
    name: a
    resourceVersion: '286'
    uid: 77eb2760-dfb6-42b1-93e5-7e12aa0ab8b8
  spec:
    nodeLabels:
      sandbox.elastic-controller.io/pool: on-demand
    tolerations:
    - key: only-a
      operator: Exists
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: WorkloadPriorityClass
  metadata:
    creationTimestamp: '2026-12-26T08:50:33Z'
    generation: 1
    name: urgent
    resourceVersion: '288'
    uid: e39b32f5-e4e1-4e4d-a764-e1e1d434f3d2
  value: 1000
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: LocalQueue
  metadata:
    creationTimestamp: '2026-12-26T08:50:35Z'
    generation: 1
    name: main
    namespace: team-1
    resourceVersion: '580'
    uid: e870ddaa-de09-4621-853a-c5eeb2fbfd0f
  spec:
    clusterQueue: team-1
    stopPolicy: None
  status:
    admittedWorkloads: 0
    conditions:
    - lastTransitionTime: '2026-12-26T08:50:35Z'
      message: Can submit new workloads to localQueue
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: Active
    flavorsReservation:
    - name: a
      resources:
      - name: cpu
        total: '0'
    flavorsUsage:
    - name: a
      resources:
      - name: cpu
        total: '0'
    pendingWorkloads: 2
    reservingWorkloads: 0
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    creationTimestamp: '2026-12-26T08:50:35Z'
    generation: 1
    labels:
      kueue.x-k8s.io/queue-name: main
    name: js
    namespace: team-1
    resourceVersion: '373'
    uid: a49fc446-4353-4e7a-a50d-b1b128a381ca
  spec:
    network:
      enableDNSHostnames: true
      publishNotReadyAddresses: true
    replicatedJobs:
    - groupName: default
      name: w
      replicas: 2
      template:
        spec:
          backoffLimit: 0
          completionMode: Indexed
          completions: 1
          parallelism: 1
          template:
            spec:
              containers:
              - image: trainer:v1
                name: main
                resources:
                  requests:
                    cpu: '1'
              restartPolicy: Never
    startupPolicy:
      startupPolicyOrder: AnyOrder
    successPolicy:
      operator: All
  status:
    conditions:
    - lastTransitionTime: '2026-12-26T08:50:35Z'
      message: The JobSet may not run; the Granted condition says why
      reason: SuspendedJobs
      status: 'True'
      type: Suspended
    - lastTransitionTime: '2026-12-26T08:50:35Z'
      message: 'couldn''t assign flavors to pod set w: insufficient quota for cpu in flavor a, previously considered podsets
        requests (0) + current podset request (2) > maximum capacity (0)'
      observedGeneration: 1
      reason: WaitingForQuota
      status: 'False'
      type: Granted
    replicatedJobsStatus:
    - active: 0
      failed: 0
      name: w
      ready: 0
      succeeded: 0
      suspended: 0
    restarts: 0
    scale:
      asked: 2
      checked: 2c7c4ca400c43b31
      granted: 0
      nextSequence: 1
      phase:
        name: waiting for quota
        since: '2026-12-26T08:50:35Z'
      queue: main
      ready: 0
      selector: jobset.sigs.k8s.io/jobset-name=js,jobset.sigs.k8s.io/replicatedjob-name=w
      state: Waiting
      workload: jobset-js-cffea
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    creationTimestamp: '2026-12-26T08:50:35Z'
    generation: 1
    labels:
      kueue.x-k8s.io/queue-name: main
    name: later
    namespace: team-1
    resourceVersion: '678'
    uid: da281076-e081-49a5-8538-a167f17f04b4
  spec:
    network:
      enableDNSHostnames: true
      publishNotReadyAddresses: true
    replicatedJobs:
    - groupName: default
      name: w
      replicas: 2
      template:
        spec:
          backoffLimit: 0
          completionMode: Indexed
          completions: 1
          parallelism: 1
          template:
            spec:
              containers:
              - image: trainer:v1
                name: main
                resources:
                  requests:
                    cpu: '1'
              restartPolicy: Never
    startupPolicy:
      startupPolicyOrder: AnyOrder
    successPolicy:
      operator: All
  status:
    conditions:
    - lastTransitionTime: '2026-12-26T08:50:38Z'
      message: The JobSet may not run; the Granted condition says why
      reason: SuspendedJobs
      status: 'True'
      type: Suspended
    - lastTransitionTime: '2026-12-26T08:50:38Z'
      message: Waiting in queue main
      observedGeneration: 1
      reason: WaitingForQuota
      status: 'False'
      type: Granted
    replicatedJobsStatus:
    - active: 0
      failed: 0
      name: w
      ready: 0
      succeeded: 0
      suspended: 0
    restarts: 0
    scale:
      asked: 2
      checked: 2c7c4ca400c43b31
      granted: 0
      nextSequence: 1
      phase:
        name: waiting for quota
        since: '2026-12-26T08:50:35Z'
      queue: main
      ready: 0
      selector: jobset.sigs.k8s.io/jobset-name=later,jobset.sigs.k8s.io/replicatedjob-name=w
      state: Waiting
      workload: jobset-later-f0f39
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      elastic-controller.io/checked: 2c7c4ca400c43b31
      elastic-controller.io/sequence: '0'
      elastic-controller.io/sizes: w=2x1
      elastic-controller.io/template-hash: d60dbe6a190beb79
      kueue.x-k8s.io/elastic-job: 'true'
    creationTimestamp: '2026-12-26T08:50:35Z'
    finalizers:
    - kueue.x-k8s.io/resource-in-use
    generation: 1
    labels:
      kueue.x-k8s.io/job-uid: a49fc446-4353-4e7a-a50d-b1b128a381ca
    name: jobset-js-cffea
    namespace: team-1
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: a49fc446-4353-4e7a-a50d-b1b128a381ca
    resourceVersion: '363'
    uid: ad9ce458-4164-41d7-8f8c-4c711ca694f5
  spec:
    active: true
    podSets:
    - count: 2
      name: w
      template:
        spec:
          containers:
          - image: trainer:v1
            name: main
            resources:
              requests:
                cpu: '1'
          restartPolicy: Never
      topologyRequest:
        podIndexLabel: batch.kubernetes.io/job-completion-index
        subGroupCount: 2
        subGroupIndexLabel: jobset.sigs.k8s.io/job-index
    priority: 0
    queueName: main
  status:
    conditions:
    - lastTransitionTime: '2026-12-26T08:50:35Z'
      message: 'couldn''t assign flavors to pod set w: insufficient quota for cpu in flavor a, previously considered podsets
        requests (0) + current podset request (2) > maximum capacity (0)'
      observedGeneration: 1
      reason: Pending
      status: 'False'
      type: QuotaReserved
    resourceRequests:
    - name: w
      resources:
        cpu: '2'
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      elastic-controller.io/checked: 2c7c4ca400c43b31
      elastic-controller.io/sequence: '0'
      elastic-controller.io/sizes: w=2x1
      elastic-controller.io/template-hash: d60dbe6a190beb79
      kueue.x-k8s.io/elastic-job: 'true'
    creationTimestamp: '2026-12-26T08:50:36Z'
    finalizers:
    - kueue.x-k8s.io/resource-in-use
    generation: 1
    labels:
      kueue.x-k8s.io/job-uid: da281076-e081-49a5-8538-a167f17f04b4
    name: jobset-later-f0f39
    namespace: team-1
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: later
      uid: da281076-e081-49a5-8538-a167f17f04b4
    resourceVersion: '420'
    uid: 7b8af1a6-63a9-4a13-9c2d-6e59b2087e3b
  spec:
    active: true
    podSets:
    - count: 2
      name: w
      template:
        spec:
          containers:
          - image: trainer:v1
            name: main
            resources:
              requests:
                cpu: '1'
          restartPolicy: Never
      topologyRequest:
        podIndexLabel: batch.kubernetes.io/job-completion-index
        subGroupCount: 2
        subGroupIndexLabel: jobset.sigs.k8s.io/job-index
    priority: 0
    queueName: main
recordedAt: '2026-12-26T08:50:42.555377+00:00'
