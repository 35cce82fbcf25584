objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-12-26T08:50:33Z'
    labels:
      kubernetes.io/metadata.name: team-4
    name: team-4
    resourceVersion: '298'
    uid: be4471cb-a5c6-40ef-8343-6282e4780af3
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
    name: team-4
    resourceVersion: '908'
    uid: 3813f27e-c899-4a72-9abe-ad8eb1ad7e8f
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
    queueingStrategy: BestEffortFIFO
    resourceGroups:
    - coveredResources:
      - cpu
      flavors:
      - name: a
        resources:
        - name: cpu
          nominalQuota: '3'
    stopPolicy: None
  status:
    admittedWorkloads: 1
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
        total: '3'
    flavorsUsage:
    - name: a
      resources:
      - borrowed: '0'
        name: cpu
        total: '3'
    pendingWorkloads: 1
    reservingWorkloads: 1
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
    namespace: team-4
    resourceVersion: '909'
    uid: 1e0523f8-47b0-4f6d-bf3a-a5541835a698
  spec:
    clusterQueue: team-4
    stopPolicy: None
  status:
    admittedWorkloads: 1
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
        total: '3'
    flavorsUsage:
    - name: a
      resources:
      - name: cpu
        total: '3'
    pendingWorkloads: 1
    reservingWorkloads: 1
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    annotations:
      kueue.x-k8s.io/elastic-job: 'true'
    creationTimestamp: '2026-12-26T08:50:35Z'
    generation: 3
    labels:
      kueue.x-k8s.io/queue-name: main
    name: js
    namespace: team-4
    resourceVersion: '886'
    uid: d9bf61fe-1d6b-4d17-9516-ec1c849d297f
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
    scale:
      replicas: 4
      unit: Jobs
    startupPolicy:
      startupPolicyOrder: AnyOrder
    successPolicy:
      operator: All
  status:
    conditions:
    - lastTransitionTime: '2026-12-26T08:50:35Z'
      message: The JobSet may run
      reason: ResumeJobs
      status: 'False'
      type: Suspended
    - lastTransitionTime: '2026-12-26T08:50:39Z'
      message: 'couldn''t assign flavors to pod set w: insufficient unused quota for cpu in flavor a, 1 more needed'
      observedGeneration: 3
      reason: GrowthWaiting
      status: 'False'
      type: Granted
    replicatedJobsStatus:
    - active: 3
      failed: 0
      name: w
      ready: 3
      succeeded: 0
      suspended: 0
    restarts: 0
    scale:
      activity:
        name: waiting for slice
        since: '2026-12-26T08:50:39.740162Z'
      asked: 4
      executingSince: '2026-12-26T08:50:35Z'
      flavor: a
      granted: 3
      lastRan:
      - jobs: 3
        name: w
        podsPerJob: 1
      nextSequence: 3
      phase:
        name: scale
        since: '2026-12-26T08:50:39.740162Z'
      queue: main
      ready: 3
      selector: jobset.sigs.k8s.io/jobset-name=js,jobset.sigs.k8s.io/replicatedjob-name=w
      started:
      - w
      state: Running
      waitingSlice: jobset-js-bb097-2
      workload: jobset-js-bb097-1
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      elastic-controller.io/sequence: '1'
      elastic-controller.io/sizes: w=3x1
      elastic-controller.io/template-hash: d60dbe6a190beb79
      kueue.x-k8s.io/elastic-job: 'true'
      kueue.x-k8s.io/workload-slice-name: jobset-js-bb097
      kueue.x-k8s.io/workload-slice-replacement-for: team-4/jobset-js-bb097
    creationTimestamp: '2026-12-26T08:50:38Z'
    finalizers:
    - kueue.x-k8s.io/resource-in-use
    generation: 1
    labels:
      kueue.x-k8s.io/job-uid: d9bf61fe-1d6b-4d17-9516-ec1c849d297f
    name: jobset-js-bb097-1
    namespace: team-4
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: d9bf61fe-1d6b-4d17-9516-ec1c849d297f
    resourceVersion: '874'
    uid: 208ede0b-7f59-44dc-8bd8-1527ede0ff95
  spec:
    active: true
    podSets:
    - count: 3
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
        subGroupCount: 3
        subGroupIndexLabel: jobset.sigs.k8s.io/job-index
    priority: 0
    queueName: main
  status:
    admission:
      clusterQueue: team-4
      podSetAssignments:
      - count: 3
        flavors:
          cpu: a
        name: w
        resourceUsage:
          cpu: '3'
    conditions:
    - lastTransitionTime: '2026-12-26T08:50:38Z'
      message: Quota reserved in ClusterQueue team-4
      observedGeneration: 1
      reason: QuotaReserved
      status: 'True'
      type: QuotaReserved
    - lastTransitionTime: '2026-12-26T08:50:38Z'
      message: The workload is admitted
      observedGeneration: 1
      reason: Admitted
      status: 'True'
      type: Admitted
    - lastTransitionTime: '2026-12-26T08:50:39Z'
      message: All pods are ready or have succeeded
      observedGeneration: 1
      reason: Started
      status: 'True'
      type: PodsReady
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      elastic-controller.io/sequence: '2'
      elastic-controller.io/sizes: w=4x1
      elastic-controller.io/template-hash: d60dbe6a190beb79
      kueue.x-k8s.io/elastic-job: 'true'
      kueue.x-k8s.io/workload-slice-name: jobset-js-bb097
      kueue.x-k8s.io/workload-slice-replacement-for: team-4/jobset-js-bb097-1
    creationTimestamp: '2026-12-26T08:50:39Z'
    generation: 1
    labels:
      kueue.x-k8s.io/job-uid: d9bf61fe-1d6b-4d17-9516-ec1c849d297f
    name: jobset-js-bb097-2
    namespace: team-4
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: d9bf61fe-1d6b-4d17-9516-ec1c849d297f
    resourceVersion: '883'
    uid: b0d7473d-85ef-4edb-9742-1c67e2cd2594
  spec:
    active: true
    podSets:
    - count: 4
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
        subGroupCount: 4
        subGroupIndexLabel: jobset.sigs.k8s.io/job-index
    priority: 0
    queueName: main
  status:
    conditions:
    - lastTransitionTime: '2026-12-26T08:50:39Z'
      message: 'couldn''t assign flavors to pod set w: insufficient unused quota for cpu in flavor a, 1 more needed'
      observedGeneration: 1
      reason: Pending
      status: 'False'
      type: QuotaReserved
    resourceRequests:
    - name: w
      resources:
        cpu: '4'
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      elastic-controller.io/flavors: a
      elastic-controller.io/job-template-hash: 116bf0c6b362137b
      elastic-controller.io/template-hash: d60dbe6a190beb79
      jobset.sigs.k8s.io/global-replicas: '2'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '2'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 509f1923c9fd06b7d5c63712b48034d4caa8e07a
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: d9bf61fe-1d6b-4d17-9516-ec1c849d297f
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-12-26T08:50:36Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/global-replicas: '2'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '2'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 509f1923c9fd06b7d5c63712b48034d4caa8e07a
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: d9bf61fe-1d6b-4d17-9516-ec1c849d297f
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: js-w-0
    namespace: team-4
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: d9bf61fe-1d6b-4d17-9516-ec1c849d297f
    resourceVersion: '606'
    uid: 6d0ac749-5d09-4d8e-acaa-7b984e0fcf2c
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 6d0ac749-5d09-4d8e-acaa-7b984e0fcf2c
    suspend: false
    template:
      metadata:
        annotations:
          jobset.sigs.k8s.io/global-replicas: '2'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '2'
          jobset.sigs.k8s.io/job-global-index: '0'
          jobset.sigs.k8s.io/job-group-index: '0'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/job-key: 509f1923c9fd06b7d5c63712b48034d4caa8e07a
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: d9bf61fe-1d6b-4d17-9516-ec1c849d297f
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '2'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/workload: jobset-js-bb097
          kueue.x-k8s.io/workload-slice-name: jobset-js-bb097
        labels:
          batch.kubernetes.io/controller-uid: 6d0ac749-5d09-4d8e-acaa-7b984e0fcf2c
          batch.kubernetes.io/job-name: js-w-0
          controller-uid: 6d0ac749-5d09-4d8e-acaa-7b984e0fcf2c
          job-name: js-w-0
          jobset.sigs.k8s.io/global-replicas: '2'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '2'
          jobset.sigs.k8s.io/job-global-index: '0'
          jobset.sigs.k8s.io/job-group-index: '0'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/job-key: 509f1923c9fd06b7d5c63712b48034d4caa8e07a
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: d9bf61fe-1d6b-4d17-9516-ec1c849d297f
          jobset.sigs.k8s.io/priority: '0'
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '2'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/cluster-queue-name: team-4
          kueue.x-k8s.io/local-queue-name: main
          kueue.x-k8s.io/podset: w
      spec:
        containers:
        - image: trainer:v1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: '1'
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          sandbox.elastic-controller.io/pool: on-demand
        restartPolicy: Never
        schedulerName: default-scheduler
        securityContext: {}
        subdomain: js
        terminationGracePeriodSeconds: 30
        tolerations:
        - key: only-a
          operator: Exists
  status:
    active: 1
    ready: 1
    startTime: '2026-12-26T08:50:36Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      elastic-controller.io/flavors: a
      elastic-controller.io/job-template-hash: 116bf0c6b362137b
      elastic-controller.io/template-hash: d60dbe6a190beb79
      jobset.sigs.k8s.io/global-replicas: '2'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '2'
      jobset.sigs.k8s.io/job-global-index: '1'
      jobset.sigs.k8s.io/job-group-index: '1'
      jobset.sigs.k8s.io/job-index: '1'
      jobset.sigs.k8s.io/job-key: 3d3e352f7d0f6038231dca9fa64590c024cadf29
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: d9bf61fe-1d6b-4d17-9516-ec1c849d297f
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-12-26T08:50:36Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/global-replicas: '2'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '2'
      jobset.sigs.k8s.io/job-global-index: '1'
      jobset.sigs.k8s.io/job-group-index: '1'
      jobset.sigs.k8s.io/job-index: '1'
      jobset.sigs.k8s.io/job-key: 3d3e352f7d0f6038231dca9fa64590c024cadf29
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: d9bf61fe-1d6b-4d17-9516-ec1c849d297f
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: js-w-1
    namespace: team-4
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: d9bf61fe-1d6b-4d17-9516-ec1c849d297f
    resourceVersion: '637'
    uid: 22a3ba8e-e471-416f-be46-9053a9ae874c
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 22a3ba8e-e471-416f-be46-9053a9ae874c
    suspend: false
    template:
      metadata:
        annotations:
          jobset.sigs.k8s.io/global-replicas: '2'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '2'
          jobset.sigs.k8s.io/job-global-index: '1'
          jobset.sigs.k8s.io/job-group-index: '1'
          jobset.sigs.k8s.io/job-index: '1'
          jobset.sigs.k8s.io/job-key: 3d3e352f7d0f6038231dca9fa64590c024cadf29
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: d9bf61fe-1d6b-4d17-9516-ec1c849d297f
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '2'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/workload: jobset-js-bb097
          kueue.x-k8s.io/workload-slice-name: jobset-js-bb097
        labels:
          batch.kubernetes.io/controller-uid: 22a3ba8e-e471-416f-be46-9053a9ae874c
          batch.kubernetes.io/job-name: js-w-1
          controller-uid: 22a3ba8e-e471-416f-be46-9053a9ae874c
          job-name: js-w-1
          jobset.sigs.k8s.io/global-replicas: '2'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '2'
          jobset.sigs.k8s.io/job-global-index: '1'
          jobset.sigs.k8s.io/job-group-index: '1'
          jobset.sigs.k8s.io/job-index: '1'
          jobset.sigs.k8s.io/job-key: 3d3e352f7d0f6038231dca9fa64590c024cadf29
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: d9bf61fe-1d6b-4d17-9516-ec1c849d297f
          jobset.sigs.k8s.io/priority: '0'
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '2'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/cluster-queue-name: team-4
          kueue.x-k8s.io/local-queue-name: main
          kueue.x-k8s.io/podset: w
      spec:
        containers:
        - image: trainer:v1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: '1'
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          sandbox.elastic-controller.io/pool: on-demand
        restartPolicy: Never
        schedulerName: default-scheduler
        securityContext: {}
        subdomain: js
        terminationGracePeriodSeconds: 30
        tolerations:
        - key: only-a
          operator: Exists
  status:
    active: 1
    ready: 1
    startTime: '2026-12-26T08:50:36Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      elastic-controller.io/flavors: a
      elastic-controller.io/job-template-hash: 116bf0c6b362137b
      elastic-controller.io/template-hash: d60dbe6a190beb79
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '2'
      jobset.sigs.k8s.io/job-group-index: '2'
      jobset.sigs.k8s.io/job-index: '2'
      jobset.sigs.k8s.io/job-key: 61c881281371f1b8c055d9c47892a59565172d3a
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: d9bf61fe-1d6b-4d17-9516-ec1c849d297f
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '3'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-12-26T08:50:38Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '2'
      jobset.sigs.k8s.io/job-group-index: '2'
      jobset.sigs.k8s.io/job-index: '2'
      jobset.sigs.k8s.io/job-key: 61c881281371f1b8c055d9c47892a59565172d3a
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: d9bf61fe-1d6b-4d17-9516-ec1c849d297f
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '3'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: js-w-2
    namespace: team-4
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: d9bf61fe-1d6b-4d17-9516-ec1c849d297f
    resourceVersion: '865'
    uid: f4caa335-dfb1-432a-b9dc-2ce2cbf082a2
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: f4caa335-dfb1-432a-b9dc-2ce2cbf082a2
    suspend: false
    template:
      metadata:
        annotations:
          jobset.sigs.k8s.io/global-replicas: '3'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '3'
          jobset.sigs.k8s.io/job-global-index: '2'
          jobset.sigs.k8s.io/job-group-index: '2'
          jobset.sigs.k8s.io/job-index: '2'
          jobset.sigs.k8s.io/job-key: 61c881281371f1b8c055d9c47892a59565172d3a
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: d9bf61fe-1d6b-4d17-9516-ec1c849d297f
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '3'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/workload: jobset-js-bb097-1
          kueue.x-k8s.io/workload-slice-name: jobset-js-bb097
        labels:
          batch.kubernetes.io/controller-uid: f4caa335-dfb1-432a-b9dc-2ce2cbf082a2
          batch.kubernetes.io/job-name: js-w-2
          controller-uid: f4caa335-dfb1-432a-b9dc-2ce2cbf082a2
          job-name: js-w-2
          jobset.sigs.k8s.io/global-replicas: '3'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '3'
          jobset.sigs.k8s.io/job-global-index: '2'
          jobset.sigs.k8s.io/job-group-index: '2'
          jobset.sigs.k8s.io/job-index: '2'
          jobset.sigs.k8s.io/job-key: 61c881281371f1b8c055d9c47892a59565172d3a
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: d9bf61fe-1d6b-4d17-9516-ec1c849d297f
          jobset.sigs.k8s.io/priority: '0'
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '3'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/cluster-queue-name: team-4
          kueue.x-k8s.io/local-queue-name: main
          kueue.x-k8s.io/podset: w
      spec:
        containers:
        - image: trainer:v1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: '1'
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          sandbox.elastic-controller.io/pool: on-demand
        restartPolicy: Never
        schedulerName: default-scheduler
        securityContext: {}
        subdomain: js
        terminationGracePeriodSeconds: 30
        tolerations:
        - key: only-a
          operator: Exists
  status:
    active: 1
    ready: 1
    startTime: '2026-12-26T08:50:38Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: '0'
      jobset.sigs.k8s.io/global-replicas: '2'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '2'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 509f1923c9fd06b7d5c63712b48034d4caa8e07a
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: d9bf61fe-1d6b-4d17-9516-ec1c849d297f
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/workload: jobset-js-bb097
      kueue.x-k8s.io/workload-slice-name: jobset-js-bb097
    creationTimestamp: '2026-12-26T08:50:36Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: js-w-0-0-
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: 6d0ac749-5d09-4d8e-acaa-7b984e0fcf2c
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: js-w-0
      controller-uid: 6d0ac749-5d09-4d8e-acaa-7b984e0fcf2c
      job-name: js-w-0
      jobset.sigs.k8s.io/global-replicas: '2'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '2'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 509f1923c9fd06b7d5c63712b48034d4caa8e07a
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: d9bf61fe-1d6b-4d17-9516-ec1c849d297f
      jobset.sigs.k8s.io/priority: '0'
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/cluster-queue-name: team-4
      kueue.x-k8s.io/local-queue-name: main
      kueue.x-k8s.io/podset: w
    name: js-w-0-0-lg86p
    namespace: team-4
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: js-w-0
      uid: 6d0ac749-5d09-4d8e-acaa-7b984e0fcf2c
    resourceVersion: '488'
    uid: ca80afbf-6e6d-4dcc-82c5-2361dc5aac99
  spec:
    containers:
    - env:
      - name: JOB_COMPLETION_INDEX
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
      image: trainer:v1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-fhnlh
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: js-w-0-0
    nodeName: on-demand-0
    nodeSelector:
      sandbox.elastic-controller.io/pool: on-demand
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    subdomain: js
    terminationGracePeriodSeconds: 30
    tolerations:
    - key: only-a
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-fhnlh
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-26T08:50:36Z'
      status: 'True'
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: '2026-12-26T08:50:36Z'
      reason: Simulated
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-26T08:50:36Z'
      reason: Simulated
      status: 'True'
      type: Ready
    containerStatuses:
    - image: trainer:v1
      imageID: ''
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-12-26T08:50:36Z'
    phase: Running
    qosClass: Burstable
    startTime: '2026-12-26T08:50:36Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: '0'
      jobset.sigs.k8s.io/global-replicas: '2'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '2'
      jobset.sigs.k8s.io/job-global-index: '1'
      jobset.sigs.k8s.io/job-group-index: '1'
      jobset.sigs.k8s.io/job-index: '1'
      jobset.sigs.k8s.io/job-key: 3d3e352f7d0f6038231dca9fa64590c024cadf29
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: d9bf61fe-1d6b-4d17-9516-ec1c849d297f
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/workload: jobset-js-bb097
      kueue.x-k8s.io/workload-slice-name: jobset-js-bb097
    creationTimestamp: '2026-12-26T08:50:36Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: js-w-1-0-
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: 22a3ba8e-e471-416f-be46-9053a9ae874c
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: js-w-1
      controller-uid: 22a3ba8e-e471-416f-be46-9053a9ae874c
      job-name: js-w-1
      jobset.sigs.k8s.io/global-replicas: '2'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '2'
      jobset.sigs.k8s.io/job-global-index: '1'
      jobset.sigs.k8s.io/job-group-index: '1'
      jobset.sigs.k8s.io/job-index: '1'
      jobset.sigs.k8s.io/job-key: 3d3e352f7d0f6038231dca9fa64590c024cadf29
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: d9bf61fe-1d6b-4d17-9516-ec1c849d297f
      jobset.sigs.k8s.io/priority: '0'
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/cluster-queue-name: team-4
      kueue.x-k8s.io/local-queue-name: main
      kueue.x-k8s.io/podset: w
    name: js-w-1-0-fj87d
    namespace: team-4
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: js-w-1
      uid: 22a3ba8e-e471-416f-be46-9053a9ae874c
    resourceVersion: '523'
    uid: b0a66595-be79-470d-9640-60e8b482b1e5
  spec:
    containers:
    - env:
      - name: JOB_COMPLETION_INDEX
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
      image: trainer:v1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-fj8kq
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: js-w-1-0
    nodeName: on-demand-1
    nodeSelector:
      sandbox.elastic-controller.io/pool: on-demand
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    subdomain: js
    terminationGracePeriodSeconds: 30
    tolerations:
    - key: only-a
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-fj8kq
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-26T08:50:36Z'
      status: 'True'
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: '2026-12-26T08:50:36Z'
      reason: Simulated
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-26T08:50:36Z'
      reason: Simulated
      status: 'True'
      type: Ready
    containerStatuses:
    - image: trainer:v1
      imageID: ''
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-12-26T08:50:36Z'
    phase: Running
    qosClass: Burstable
    startTime: '2026-12-26T08:50:36Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: '0'
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '2'
      jobset.sigs.k8s.io/job-group-index: '2'
      jobset.sigs.k8s.io/job-index: '2'
      jobset.sigs.k8s.io/job-key: 61c881281371f1b8c055d9c47892a59565172d3a
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: d9bf61fe-1d6b-4d17-9516-ec1c849d297f
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '3'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/workload: jobset-js-bb097-1
      kueue.x-k8s.io/workload-slice-name: jobset-js-bb097
    creationTimestamp: '2026-12-26T08:50:38Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: js-w-2-0-
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: f4caa335-dfb1-432a-b9dc-2ce2cbf082a2
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: js-w-2
      controller-uid: f4caa335-dfb1-432a-b9dc-2ce2cbf082a2
      job-name: js-w-2
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '2'
      jobset.sigs.k8s.io/job-group-index: '2'
      jobset.sigs.k8s.io/job-index: '2'
      jobset.sigs.k8s.io/job-key: 61c881281371f1b8c055d9c47892a59565172d3a
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: d9bf61fe-1d6b-4d17-9516-ec1c849d297f
      jobset.sigs.k8s.io/priority: '0'
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '3'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/cluster-queue-name: team-4
      kueue.x-k8s.io/local-queue-name: main
      kueue.x-k8s.io/podset: w
    name: js-w-2-0-4sld9
    namespace: team-4
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: js-w-2
      uid: f4caa335-dfb1-432a-b9dc-2ce2cbf082a2
    resourceVersion: '753'
    uid: 1705481f-7554-482a-bbcc-fde91655c5b8
  spec:
    containers:
    - env:
      - name: JOB_COMPLETION_INDEX
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
      image: trainer:v1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-v4l94
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: js-w-2-0
    nodeName: on-demand-1
    nodeSelector:
      sandbox.elastic-controller.io/pool: on-demand
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    subdomain: js
    terminationGracePeriodSeconds: 30
    tolerations:
    - key: only-a
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-v4l94
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-12-26T08:50:38Z'
      status: 'True'
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: '2026-12-26T08:50:38Z'
      reason: Simulated
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-26T08:50:38Z'
      reason: Simulated
      status: 'True'
      type: Ready
    containerStatuses:
    - image: trainer:v1
      imageID: ''
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-12-26T08:50:38Z'
    phase: Running
    qosClass: Burstable
    startTime: '2026-12-26T08:50:38Z'
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2026-12-26T08:50:35Z'
    name: js
    namespace: team-4
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: d9bf61fe-1d6b-4d17-9516-ec1c849d297f
    resourceVersion: '386'
    uid: 8cff53fb-ac7f-4869-9b4a-1df121416137
  spec:
    clusterIP: None
    clusterIPs:
    - None
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    publishNotReadyAddresses: true
    selector:
      jobset.sigs.k8s.io/jobset-name: js
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
recordedAt: '2026-12-26T08:50:42.656934+00:00'
