objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2027-01-08T19:37:23Z'
    labels:
      kubernetes.io/metadata.name: team-1
    name: team-1
    resourceVersion: '313'
    uid: 2a77481f-95f2-4d7c-bb08-d9ade15db7b6
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: ClusterQueue
  metadata:
    creationTimestamp: '2027-01-08T19:37:29Z'
    finalizers:
    - kueue.x-k8s.io/resource-in-use
    generation: 1
    name: team-1
    resourceVersion: '775'
    uid: 3ffa7aac-7eae-4f13-87fb-fc03f6b7e97e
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
    - lastTransitionTime: '2027-01-08T19:37:29Z'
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
    creationTimestamp: '2027-01-08T19:37:22Z'
    finalizers:
    - kueue.x-k8s.io/resource-in-use
    generation: 1
    name: a
    resourceVersion: '307'
    uid: 8c4f1dcd-8b6d-422c-b7aa-f3337172d292
  spec:
    nodeLabels:
      sandbox.elastic-controller.io/pool: on-demand
    tolerations:
    - key: only-a
      operator: Exists
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: WorkloadPriorityClass
  metadata:
    creationTimestamp: '2027-01-08T19:37:22Z'
    generation: 1
    name: urgent
    resourceVersion: '309'
    uid: ca5fe0ce-0fd6-44dc-9540-9ac5122764d1
  value: 1000
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: LocalQueue
  metadata:
    creationTimestamp: '2027-01-08T19:37:29Z'
    generation: 1
    name: main
    namespace: team-1
    resourceVersion: '837'
    uid: 23d6321c-049f-4a05-a139-61314877e818
  spec:
    clusterQueue: team-1
    stopPolicy: None
  status:
    admittedWorkloads: 0
    conditions:
    - lastTransitionTime: '2027-01-08T19:37:29Z'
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
    creationTimestamp: '2027-01-08T19:37:30Z'
    generation: 1
    labels:
      kueue.x-k8s.io/queue-name: main
    name: js
    namespace: team-1
    resourceVersion: '493'
    uid: 881bc254-3995-4739-ae7a-8335a8a1e4e3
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
    suspend: false
  status:
    conditions:
    - lastTransitionTime: '2027-01-08T19:37:33Z'
      message: 'couldn''t assign flavors to pod set w: insufficient quota for cpu in flavor a, previously considered podsets
        requests (0) + current podset request (2) > maximum capacity (0)'
      observedGeneration: 1
      reason: WaitingForQuota
      status: 'False'
      type: Granted
    - lastTransitionTime: '2027-01-08T19:37:33Z'
      message: The JobSet may not run; the Granted condition says why
      reason: SuspendedJobs
      status: 'True'
      type: Suspended
    replicatedJobsStatus:
    - active: 0
      failed: 0
      name: w
      ready: 0
      succeeded: 0
      suspended: 2
    restarts: 0
    scale:
      asked: 2
      checked: 2c7c4ca400c43b31
      granted: 0
      hashes:
        job.w/ed6122c9e8168f78: 116bf0c6b362137b
        replicatedJobs/4f933436e2e3a770: d60dbe6a190beb79
      nextSequence: 1
      phase:
        name: waiting for quota
        since: '2027-01-08T19:37:30Z'
      pods: 2
      queue: main
      ready: 0
      selector: jobset.sigs.k8s.io/jobset-name=js,jobset.sigs.k8s.io/replicatedjob-name=w
      state: Waiting
      suspended: true
      unit: Jobs
      workload: jobset-js-2bd1d
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    creationTimestamp: '2027-01-08T19:37:33Z'
    generation: 1
    labels:
      kueue.x-k8s.io/queue-name: main
    name: later
    namespace: team-1
    resourceVersion: '683'
    uid: f9347fad-b2c1-43a8-b70c-7e7ec34a2b23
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
    suspend: false
  status:
    conditions:
    - lastTransitionTime: '2027-01-08T19:37:38Z'
      message: Waiting in queue main
      observedGeneration: 1
      reason: WaitingForQuota
      status: 'False'
      type: Granted
    - lastTransitionTime: '2027-01-08T19:37:38Z'
      message: The JobSet may not run; the Granted condition says why
      reason: SuspendedJobs
      status: 'True'
      type: Suspended
    replicatedJobsStatus:
    - active: 0
      failed: 0
      name: w
      ready: 0
      succeeded: 0
      suspended: 2
    restarts: 0
    scale:
      asked: 2
      checked: 2c7c4ca400c43b31
      granted: 0
      hashes:
        job.w/ed6122c9e8168f78: 116bf0c6b362137b
        replicatedJobs/4f933436e2e3a770: d60dbe6a190beb79
      nextSequence: 1
      phase:
        name: waiting for quota
        since: '2027-01-08T19:37:33Z'
      pods: 2
      queue: main
      ready: 0
      selector: jobset.sigs.k8s.io/jobset-name=later,jobset.sigs.k8s.io/replicatedjob-name=w
      state: Waiting
      suspended: true
      unit: Jobs
      workload: jobset-later-07c7a
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      elastic-controller.io/checked: 2c7c4ca400c43b31
      elastic-controller.io/sequence: '0'
      elastic-controller.io/sizes: w=2x1
      elastic-controller.io/template-hash: d60dbe6a190beb79
      elastic-controller.io/template-meaning: replicatedJobs/4f933436e2e3a770
      kueue.x-k8s.io/elastic-job: 'true'
    creationTimestamp: '2027-01-08T19:37:31Z'
    finalizers:
    - kueue.x-k8s.io/resource-in-use
    generation: 1
    labels:
      kueue.x-k8s.io/job-uid: 881bc254-3995-4739-ae7a-8335a8a1e4e3
    name: jobset-js-2bd1d
    namespace: team-1
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 881bc254-3995-4739-ae7a-8335a8a1e4e3
    resourceVersion: '468'
    uid: 207117bc-ad40-4e00-9831-9ea02f781c09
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
    - lastTransitionTime: '2027-01-08T19:37:32Z'
      message: 'couldn''t assign flavors to pod set w: insufficient quota for cpu in flavor a, previously considered podsets
        requests (0) + current podset request (2) > maximum capacity (0)'
      observedGeneration: 1
      reason: ExceedsMaxQuota
      status: 'False'
      type: QuotaReserved
    - lastTransitionTime: '2027-01-08T19:37:32Z'
      message: The workload has no reservation
      observedGeneration: 1
      reason: NoReservation
      status: 'False'
      type: Admitted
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
      elastic-controller.io/template-meaning: replicatedJobs/4f933436e2e3a770
      kueue.x-k8s.io/elastic-job: 'true'
    creationTimestamp: '2027-01-08T19:37:35Z'
    finalizers:
    - kueue.x-k8s.io/resource-in-use
    generation: 1
    labels:
      kueue.x-k8s.io/job-uid: f9347fad-b2c1-43a8-b70c-7e7ec34a2b23
    name: jobset-later-07c7a
    namespace: team-1
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: later
      uid: f9347fad-b2c1-43a8-b70c-7e7ec34a2b23
    resourceVersion: '633'
    uid: b7b950b8-4f1e-432c-81cc-931a139ba05e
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
recordedAt: '2027-01-08T19:38:20.399809+00:00'
