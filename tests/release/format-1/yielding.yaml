objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-12-26T08:50:33Z'
    labels:
      kubernetes.io/metadata.name: team-7
    name: team-7
    resourceVersion: '304'
    uid: d47a998c-a0da-40fa-a04a-0224bb0643a7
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
    name: team-7
    resourceVersion: '852'
    uid: c1ea8cc8-d82d-411b-a614-71723fdf0191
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
          nominalQuota: '4'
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
        total: '4'
    flavorsUsage:
    - name: a
      resources:
      - borrowed: '0'
        name: cpu
        total: '4'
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
    namespace: team-7
    resourceVersion: '853'
    uid: 90dd5c8d-6323-4707-a9f6-458d85631a44
  spec:
    clusterQueue: team-7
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
        total: '4'
    flavorsUsage:
    - name: a
      resources:
      - name: cpu
        total: '4'
    pendingWorkloads: 1
    reservingWorkloads: 1
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    creationTimestamp: '2026-12-26T08:50:35Z'
    generation: 1
    labels:
      kueue.x-k8s.io/queue-name: main
    name: js
    namespace: team-7
    resourceVersion: '912'
    uid: bbae7888-6938-4486-9005-eef49689265e
  spec:
    network:
      enableDNSHostnames: true
      publishNotReadyAddresses: true
    replicatedJobs:
    - groupName: default
      name: w
      replicas: 4
      template:
        spec:
          backoffLimit: 0
          completionMode: Indexed
          completions: 1
          parallelism: 1
          template:
            metadata:
              annotations:
                sandbox.elastic-controller.io/stop-seconds: '3600'
            spec:
              containers:
              - image: trainer:v1
                name: main
                resources:
                  requests:
                    cpu: '1'
              restartPolicy: Never
    scale:
      minReplicas: 2
      unit: Jobs
    startupPolicy:
      startupPolicyOrder: AnyOrder
    successPolicy:
      operator: All
  status:
    conditions:
    - lastTransitionTime: '2026-12-26T08:50:36Z'
      message: The JobSet may run
      reason: ResumeJobs
      status: 'False'
      type: Suspended
    - lastTransitionTime: '2026-12-26T08:50:38Z'
      message: Preempted, and yielded 1 of 4 to team-7/jobset-urgent-62efc
      observedGeneration: 1
      reason: Yielding
      status: 'False'
      type: Granted
    - lastTransitionTime: '2026-12-26T08:50:41Z'
      message: 'Waiting for pods to stop: js-w-3-0-4jwmq'
      reason: WaitingForPods
      status: 'True'
      type: PodsTerminating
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
        name: removing Jobs
        since: '2026-12-26T08:50:38.881515Z'
      asked: 4
      executingSince: '2026-12-26T08:50:36Z'
      flavor: a
      granted: 3
      lastRan:
      - jobs: 3
        name: w
        podsPerJob: 1
      nextSequence: 1
      phase:
        name: yield
        since: '2026-12-26T08:50:38.801618Z'
      queue: main
      ready: 3
      selector: jobset.sigs.k8s.io/jobset-name=js,jobset.sigs.k8s.io/replicatedjob-name=w
      started:
      - w
      state: Running
      workload: jobset-js-0a031
      yielding:
        answered: de7a549c5af17de3
        before: 4
        deadline: '2026-12-26T09:01:08Z'
        holder: jobset-js-0a031
        lookAt: '2026-12-26T08:50:43.801618Z'
        moved: false
        preemptor: team-7/jobset-urgent-62efc
        victims: 757fa4bc585a087b
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    creationTimestamp: '2026-12-26T08:50:38Z'
    generation: 1
    labels:
      kueue.x-k8s.io/priority-class: urgent
      kueue.x-k8s.io/queue-name: main
    name: urgent
    namespace: team-7
    resourceVersion: '781'
    uid: e881bb85-5d64-4c3c-9784-9b7c64fc6abe
  spec:
    network:
      enableDNSHostnames: true
      publishNotReadyAddresses: true
    replicatedJobs:
    - groupName: default
      name: w
      replicas: 1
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
      message: 'couldn''t assign flavors to pod set w: insufficient unused quota for cpu in flavor a, 1 more needed. Pending
        the preemption of 1 workload(s)'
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
      asked: 1
      checked: 2c7c4ca400c43b31
      granted: 0
      nextSequence: 1
      phase:
        name: waiting for quota
        since: '2026-12-26T08:50:38Z'
      queue: main
      ready: 0
      selector: jobset.sigs.k8s.io/jobset-name=urgent,jobset.sigs.k8s.io/replicatedjob-name=w
      state: Waiting
      workload: jobset-urgent-62efc
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      elastic-controller.io/checked: 2fa208a227e8f384
      elastic-controller.io/sequence: '0'
      elastic-controller.io/sizes: w=4x1
      elastic-controller.io/template-hash: 25dacc5d06c21f7a
    creationTimestamp: '2026-12-26T08:50:36Z'
    finalizers:
    - kueue.x-k8s.io/resource-in-use
    generation: 1
    labels:
      kueue.x-k8s.io/job-uid: bbae7888-6938-4486-9005-eef49689265e
    name: jobset-js-0a031
    namespace: team-7
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: bbae7888-6938-4486-9005-eef49689265e
    resourceVersion: '768'
    uid: d9bd3a01-0a51-496d-b861-c8f41747baa5
  spec:
    active: true
    podSets:
    - count: 4
      minCount: 2
      name: w
      template:
        metadata:
          annotations:
            sandbox.elastic-controller.io/stop-seconds: '3600'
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
    admission:
      clusterQueue: team-7
      podSetAssignments:
      - count: 4
        flavors:
          cpu: a
        name: w
        resourceUsage:
          cpu: '4'
    conditions:
    - lastTransitionTime: '2026-12-26T08:50:36Z'
      message: Quota reserved in ClusterQueue team-7
      observedGeneration: 1
      reason: QuotaReserved
      status: 'True'
      type: QuotaReserved
    - lastTransitionTime: '2026-12-26T08:50:38Z'
      message: 'Preempted to accommodate a workload (UID: 7aa49eb8-f701-42d6-abec-44f4e3e763dc, JobUID: e881bb85-5d64-4c3c-9784-9b7c64fc6abe)
        due to prioritization in the ClusterQueue; preemptor path: /team-7; preemptee path: /team-7'
      observedGeneration: 1
      reason: Preempted
      status: 'True'
      type: Evicted
    - lastTransitionTime: '2026-12-26T08:50:36Z'
      message: The workload is admitted
      observedGeneration: 1
      reason: Admitted
      status: 'True'
      type: Admitted
    - lastTransitionTime: '2026-12-26T08:50:38Z'
      message: 'Preempted to accommodate a workload (UID: 7aa49eb8-f701-42d6-abec-44f4e3e763dc, JobUID: e881bb85-5d64-4c3c-9784-9b7c64fc6abe)
        due to prioritization in the ClusterQueue; preemptor path: /team-7; preemptee path: /team-7'
      reason: InClusterQueue
      status: 'True'
      type: Preempted
    - lastTransitionTime: '2026-12-26T08:50:38Z'
      message: All pods are ready or have succeeded
      observedGeneration: 1
      reason: Started
      status: 'True'
      type: PodsReady
    schedulingStats:
      evictions:
      - count: 1
        reason: Preempted
        underlyingCause: ''
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      elastic-controller.io/checked: 2c7c4ca400c43b31
      elastic-controller.io/sequence: '0'
      elastic-controller.io/sizes: w=1x1
      elastic-controller.io/template-hash: d60dbe6a190beb79
      kueue.x-k8s.io/elastic-job: 'true'
    creationTimestamp: '2026-12-26T08:50:38Z'
    finalizers:
    - kueue.x-k8s.io/resource-in-use
    generation: 1
    labels:
      kueue.x-k8s.io/job-uid: e881bb85-5d64-4c3c-9784-9b7c64fc6abe
    name: jobset-urgent-62efc
    namespace: team-7
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: urgent
      uid: e881bb85-5d64-4c3c-9784-9b7c64fc6abe
    resourceVersion: '775'
    uid: 7aa49eb8-f701-42d6-abec-44f4e3e763dc
  spec:
    active: true
    podSets:
    - count: 1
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
        subGroupCount: 1
        subGroupIndexLabel: jobset.sigs.k8s.io/job-index
    priority: 1000
    priorityClassRef:
      group: kueue.x-k8s.io
      kind: WorkloadPriorityClass
      name: urgent
    queueName: main
  status:
    conditions:
    - lastTransitionTime: '2026-12-26T08:50:38Z'
      message: 'couldn''t assign flavors to pod set w: insufficient unused quota for cpu in flavor a, 1 more needed. Pending
        the preemption of 1 workload(s)'
      observedGeneration: 1
      reason: Pending
      status: 'False'
      type: QuotaReserved
    resourceRequests:
    - name: w
      resources:
        cpu: '1'
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      elastic-controller.io/flavors: a
      elastic-controller.io/job-template-hash: b20579113960bcc8
      elastic-controller.io/template-hash: 25dacc5d06c21f7a
      jobset.sigs.k8s.io/global-replicas: '4'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '4'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 0b9b25d0f0b4d15b6da7238a5b9c1b0000249044
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: bbae7888-6938-4486-9005-eef49689265e
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '4'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-12-26T08:50:37Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/global-replicas: '4'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '4'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 0b9b25d0f0b4d15b6da7238a5b9c1b0000249044
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: bbae7888-6938-4486-9005-eef49689265e
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '4'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: js-w-0
    namespace: team-7
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: bbae7888-6938-4486-9005-eef49689265e
    resourceVersion: '722'
    uid: a0d59f6b-b892-416f-9e74-b9e16c33b956
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: a0d59f6b-b892-416f-9e74-b9e16c33b956
    suspend: false
    template:
      metadata:
        annotations:
          jobset.sigs.k8s.io/global-replicas: '4'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '4'
          jobset.sigs.k8s.io/job-global-index: '0'
          jobset.sigs.k8s.io/job-group-index: '0'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/job-key: 0b9b25d0f0b4d15b6da7238a5b9c1b0000249044
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: bbae7888-6938-4486-9005-eef49689265e
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '4'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/workload: jobset-js-0a031
          kueue.x-k8s.io/workload-slice-name: jobset-js-0a031
          sandbox.elastic-controller.io/stop-seconds: '3600'
        labels:
          batch.kubernetes.io/controller-uid: a0d59f6b-b892-416f-9e74-b9e16c33b956
          batch.kubernetes.io/job-name: js-w-0
          controller-uid: a0d59f6b-b892-416f-9e74-b9e16c33b956
          job-name: js-w-0
          jobset.sigs.k8s.io/global-replicas: '4'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '4'
          jobset.sigs.k8s.io/job-global-index: '0'
          jobset.sigs.k8s.io/job-group-index: '0'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/job-key: 0b9b25d0f0b4d15b6da7238a5b9c1b0000249044
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: bbae7888-6938-4486-9005-eef49689265e
          jobset.sigs.k8s.io/priority: '0'
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '4'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/cluster-queue-name: team-7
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
    startTime: '2026-12-26T08:50:37Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      elastic-controller.io/flavors: a
      elastic-controller.io/job-template-hash: b20579113960bcc8
      elastic-controller.io/template-hash: 25dacc5d06c21f7a
      jobset.sigs.k8s.io/global-replicas: '4'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '4'
      jobset.sigs.k8s.io/job-global-index: '1'
      jobset.sigs.k8s.io/job-group-index: '1'
      jobset.sigs.k8s.io/job-index: '1'
      jobset.sigs.k8s.io/job-key: 03d301a8404d934d59fb0263b6ce34c257306ccf
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: bbae7888-6938-4486-9005-eef49689265e
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '4'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-12-26T08:50:37Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/global-replicas: '4'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '4'
      jobset.sigs.k8s.io/job-global-index: '1'
      jobset.sigs.k8s.io/job-group-index: '1'
      jobset.sigs.k8s.io/job-index: '1'
      jobset.sigs.k8s.io/job-key: 03d301a8404d934d59fb0263b6ce34c257306ccf
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: bbae7888-6938-4486-9005-eef49689265e
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '4'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: js-w-1
    namespace: team-7
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: bbae7888-6938-4486-9005-eef49689265e
    resourceVersion: '721'
    uid: 41306bf9-8029-495d-9272-17bb99661f9a
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 41306bf9-8029-495d-9272-17bb99661f9a
    suspend: false
    template:
      metadata:
        annotations:
          jobset.sigs.k8s.io/global-replicas: '4'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '4'
          jobset.sigs.k8s.io/job-global-index: '1'
          jobset.sigs.k8s.io/job-group-index: '1'
          jobset.sigs.k8s.io/job-index: '1'
          jobset.sigs.k8s.io/job-key: 03d301a8404d934d59fb0263b6ce34c257306ccf
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: bbae7888-6938-4486-9005-eef49689265e
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '4'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/workload: jobset-js-0a031
          kueue.x-k8s.io/workload-slice-name: jobset-js-0a031
          sandbox.elastic-controller.io/stop-seconds: '3600'
        labels:
          batch.kubernetes.io/controller-uid: 41306bf9-8029-495d-9272-17bb99661f9a
          batch.kubernetes.io/job-name: js-w-1
          controller-uid: 41306bf9-8029-495d-9272-17bb99661f9a
          job-name: js-w-1
          jobset.sigs.k8s.io/global-replicas: '4'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '4'
          jobset.sigs.k8s.io/job-global-index: '1'
          jobset.sigs.k8s.io/job-group-index: '1'
          jobset.sigs.k8s.io/job-index: '1'
          jobset.sigs.k8s.io/job-key: 03d301a8404d934d59fb0263b6ce34c257306ccf
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: bbae7888-6938-4486-9005-eef49689265e
          jobset.sigs.k8s.io/priority: '0'
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '4'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/cluster-queue-name: team-7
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
    startTime: '2026-12-26T08:50:37Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      elastic-controller.io/flavors: a
      elastic-controller.io/job-template-hash: b20579113960bcc8
      elastic-controller.io/template-hash: 25dacc5d06c21f7a
      jobset.sigs.k8s.io/global-replicas: '4'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '4'
      jobset.sigs.k8s.io/job-global-index: '2'
      jobset.sigs.k8s.io/job-group-index: '2'
      jobset.sigs.k8s.io/job-index: '2'
      jobset.sigs.k8s.io/job-key: 0aaba73413619d597f1bd3020b39805cc3d21df5
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: bbae7888-6938-4486-9005-eef49689265e
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '4'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-12-26T08:50:37Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/global-replicas: '4'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '4'
      jobset.sigs.k8s.io/job-global-index: '2'
      jobset.sigs.k8s.io/job-group-index: '2'
      jobset.sigs.k8s.io/job-index: '2'
      jobset.sigs.k8s.io/job-key: 0aaba73413619d597f1bd3020b39805cc3d21df5
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: bbae7888-6938-4486-9005-eef49689265e
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '4'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: js-w-2
    namespace: team-7
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: bbae7888-6938-4486-9005-eef49689265e
    resourceVersion: '714'
    uid: 29fcc413-0e2e-4437-9672-6a47d960abca
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 29fcc413-0e2e-4437-9672-6a47d960abca
    suspend: false
    template:
      metadata:
        annotations:
          jobset.sigs.k8s.io/global-replicas: '4'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '4'
          jobset.sigs.k8s.io/job-global-index: '2'
          jobset.sigs.k8s.io/job-group-index: '2'
          jobset.sigs.k8s.io/job-index: '2'
          jobset.sigs.k8s.io/job-key: 0aaba73413619d597f1bd3020b39805cc3d21df5
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: bbae7888-6938-4486-9005-eef49689265e
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '4'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/workload: jobset-js-0a031
          kueue.x-k8s.io/workload-slice-name: jobset-js-0a031
          sandbox.elastic-controller.io/stop-seconds: '3600'
        labels:
          batch.kubernetes.io/controller-uid: 29fcc413-0e2e-4437-9672-6a47d960abca
          batch.kubernetes.io/job-name: js-w-2
          controller-uid: 29fcc413-0e2e-4437-9672-6a47d960abca
          job-name: js-w-2
          jobset.sigs.k8s.io/global-replicas: '4'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '4'
          jobset.sigs.k8s.io/job-global-index: '2'
          jobset.sigs.k8s.io/job-group-index: '2'
          jobset.sigs.k8s.io/job-index: '2'
          jobset.sigs.k8s.io/job-key: 0aaba73413619d597f1bd3020b39805cc3d21df5
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: bbae7888-6938-4486-9005-eef49689265e
          jobset.sigs.k8s.io/priority: '0'
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '4'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/cluster-queue-name: team-7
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
    startTime: '2026-12-26T08:50:37Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      elastic-controller.io/flavors: a
      elastic-controller.io/job-template-hash: b20579113960bcc8
      elastic-controller.io/template-hash: 25dacc5d06c21f7a
      jobset.sigs.k8s.io/global-replicas: '4'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '4'
      jobset.sigs.k8s.io/job-global-index: '3'
      jobset.sigs.k8s.io/job-group-index: '3'
      jobset.sigs.k8s.io/job-index: '3'
      jobset.sigs.k8s.io/job-key: b5942ec384e1ca8f1dbd926a37642595edbdc0f9
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: bbae7888-6938-4486-9005-eef49689265e
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '4'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-12-26T08:50:37Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-12-26T08:50:38Z'
    finalizers:
    - foregroundDeletion
    generation: 2
    labels:
      jobset.sigs.k8s.io/global-replicas: '4'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '4'
      jobset.sigs.k8s.io/job-global-index: '3'
      jobset.sigs.k8s.io/job-group-index: '3'
      jobset.sigs.k8s.io/job-index: '3'
      jobset.sigs.k8s.io/job-key: b5942ec384e1ca8f1dbd926a37642595edbdc0f9
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: bbae7888-6938-4486-9005-eef49689265e
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '4'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: js-w-3
    namespace: team-7
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: bbae7888-6938-4486-9005-eef49689265e
    resourceVersion: '827'
    uid: 01bf6215-a426-47f8-af86-dd1773273266
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 01bf6215-a426-47f8-af86-dd1773273266
    suspend: false
    template:
      metadata:
        annotations:
          jobset.sigs.k8s.io/global-replicas: '4'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '4'
          jobset.sigs.k8s.io/job-global-index: '3'
          jobset.sigs.k8s.io/job-group-index: '3'
          jobset.sigs.k8s.io/job-index: '3'
          jobset.sigs.k8s.io/job-key: b5942ec384e1ca8f1dbd926a37642595edbdc0f9
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: bbae7888-6938-4486-9005-eef49689265e
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '4'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/workload: jobset-js-0a031
          kueue.x-k8s.io/workload-slice-name: jobset-js-0a031
          sandbox.elastic-controller.io/stop-seconds: '3600'
        labels:
          batch.kubernetes.io/controller-uid: 01bf6215-a426-47f8-af86-dd1773273266
          batch.kubernetes.io/job-name: js-w-3
          controller-uid: 01bf6215-a426-47f8-af86-dd1773273266
          job-name: js-w-3
          jobset.sigs.k8s.io/global-replicas: '4'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '4'
          jobset.sigs.k8s.io/job-global-index: '3'
          jobset.sigs.k8s.io/job-group-index: '3'
          jobset.sigs.k8s.io/job-index: '3'
          jobset.sigs.k8s.io/job-key: b5942ec384e1ca8f1dbd926a37642595edbdc0f9
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: bbae7888-6938-4486-9005-eef49689265e
          jobset.sigs.k8s.io/priority: '0'
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '4'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/cluster-queue-name: team-7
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
    ready: 0
    startTime: '2026-12-26T08:50:37Z'
    terminating: 1
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: '0'
      jobset.sigs.k8s.io/global-replicas: '4'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '4'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 0b9b25d0f0b4d15b6da7238a5b9c1b0000249044
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: bbae7888-6938-4486-9005-eef49689265e
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '4'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/workload: jobset-js-0a031
      kueue.x-k8s.io/workload-slice-name: jobset-js-0a031
      sandbox.elastic-controller.io/stop-seconds: '3600'
    creationTimestamp: '2026-12-26T08:50:37Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: js-w-0-0-
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: a0d59f6b-b892-416f-9e74-b9e16c33b956
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: js-w-0
      controller-uid: a0d59f6b-b892-416f-9e74-b9e16c33b956
      job-name: js-w-0
      jobset.sigs.k8s.io/global-replicas: '4'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '4'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 0b9b25d0f0b4d15b6da7238a5b9c1b0000249044
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: bbae7888-6938-4486-9005-eef49689265e
      jobset.sigs.k8s.io/priority: '0'
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '4'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/cluster-queue-name: team-7
      kueue.x-k8s.io/local-queue-name: main
      kueue.x-k8s.io/podset: w
    name: js-w-0-0-glbd4
    namespace: team-7
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: js-w-0
      uid: a0d59f6b-b892-416f-9e74-b9e16c33b956
    resourceVersion: '626'
    uid: c1229a83-76d8-4c59-9a14-103c4f79d37d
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
        name: kube-api-access-lgrw8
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
    - name: kube-api-access-lgrw8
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
      lastTransitionTime: '2026-12-26T08:50:37Z'
      status: 'True'
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: '2026-12-26T08:50:37Z'
      reason: Simulated
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-26T08:50:37Z'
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
          startedAt: '2026-12-26T08:50:37Z'
    phase: Running
    qosClass: Burstable
    startTime: '2026-12-26T08:50:37Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: '0'
      jobset.sigs.k8s.io/global-replicas: '4'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '4'
      jobset.sigs.k8s.io/job-global-index: '1'
      jobset.sigs.k8s.io/job-group-index: '1'
      jobset.sigs.k8s.io/job-index: '1'
      jobset.sigs.k8s.io/job-key: 03d301a8404d934d59fb0263b6ce34c257306ccf
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: bbae7888-6938-4486-9005-eef49689265e
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '4'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/workload: jobset-js-0a031
      kueue.x-k8s.io/workload-slice-name: jobset-js-0a031
      sandbox.elastic-controller.io/stop-seconds: '3600'
    creationTimestamp: '2026-12-26T08:50:37Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: js-w-1-0-
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: 41306bf9-8029-495d-9272-17bb99661f9a
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: js-w-1
      controller-uid: 41306bf9-8029-495d-9272-17bb99661f9a
      job-name: js-w-1
      jobset.sigs.k8s.io/global-replicas: '4'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '4'
      jobset.sigs.k8s.io/job-global-index: '1'
      jobset.sigs.k8s.io/job-group-index: '1'
      jobset.sigs.k8s.io/job-index: '1'
      jobset.sigs.k8s.io/job-key: 03d301a8404d934d59fb0263b6ce34c257306ccf
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: bbae7888-6938-4486-9005-eef49689265e
      jobset.sigs.k8s.io/priority: '0'
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '4'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/cluster-queue-name: team-7
      kueue.x-k8s.io/local-queue-name: main
      kueue.x-k8s.io/podset: w
    name: js-w-1-0-6sh7c
    namespace: team-7
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: js-w-1
      uid: 41306bf9-8029-495d-9272-17bb99661f9a
    resourceVersion: '619'
    uid: e68efe8f-cd22-4727-b317-93604229495e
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
        name: kube-api-access-brmzn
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
    - name: kube-api-access-brmzn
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
      lastTransitionTime: '2026-12-26T08:50:37Z'
      status: 'True'
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: '2026-12-26T08:50:37Z'
      reason: Simulated
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-26T08:50:37Z'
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
          startedAt: '2026-12-26T08:50:37Z'
    phase: Running
    qosClass: Burstable
    startTime: '2026-12-26T08:50:37Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: '0'
      jobset.sigs.k8s.io/global-replicas: '4'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '4'
      jobset.sigs.k8s.io/job-global-index: '2'
      jobset.sigs.k8s.io/job-group-index: '2'
      jobset.sigs.k8s.io/job-index: '2'
      jobset.sigs.k8s.io/job-key: 0aaba73413619d597f1bd3020b39805cc3d21df5
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: bbae7888-6938-4486-9005-eef49689265e
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '4'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/workload: jobset-js-0a031
      kueue.x-k8s.io/workload-slice-name: jobset-js-0a031
      sandbox.elastic-controller.io/stop-seconds: '3600'
    creationTimestamp: '2026-12-26T08:50:37Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: js-w-2-0-
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: 29fcc413-0e2e-4437-9672-6a47d960abca
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: js-w-2
      controller-uid: 29fcc413-0e2e-4437-9672-6a47d960abca
      job-name: js-w-2
      jobset.sigs.k8s.io/global-replicas: '4'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '4'
      jobset.sigs.k8s.io/job-global-index: '2'
      jobset.sigs.k8s.io/job-group-index: '2'
      jobset.sigs.k8s.io/job-index: '2'
      jobset.sigs.k8s.io/job-key: 0aaba73413619d597f1bd3020b39805cc3d21df5
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: bbae7888-6938-4486-9005-eef49689265e
      jobset.sigs.k8s.io/priority: '0'
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '4'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/cluster-queue-name: team-7
      kueue.x-k8s.io/local-queue-name: main
      kueue.x-k8s.io/podset: w
    name: js-w-2-0-9j685
    namespace: team-7
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: js-w-2
      uid: 29fcc413-0e2e-4437-9672-6a47d960abca
    resourceVersion: '607'
    uid: 823a9b0b-12ff-4081-aa31-4e177996e132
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
        name: kube-api-access-jkcrv
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: js-w-2-0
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
    - name: kube-api-access-jkcrv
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
      lastTransitionTime: '2026-12-26T08:50:37Z'
      status: 'True'
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: '2026-12-26T08:50:37Z'
      reason: Simulated
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-26T08:50:37Z'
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
          startedAt: '2026-12-26T08:50:37Z'
    phase: Running
    qosClass: Burstable
    startTime: '2026-12-26T08:50:37Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: '0'
      jobset.sigs.k8s.io/global-replicas: '4'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '4'
      jobset.sigs.k8s.io/job-global-index: '3'
      jobset.sigs.k8s.io/job-group-index: '3'
      jobset.sigs.k8s.io/job-index: '3'
      jobset.sigs.k8s.io/job-key: b5942ec384e1ca8f1dbd926a37642595edbdc0f9
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: bbae7888-6938-4486-9005-eef49689265e
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '4'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/workload: jobset-js-0a031
      kueue.x-k8s.io/workload-slice-name: jobset-js-0a031
      sandbox.elastic-controller.io/stop-seconds: '3600'
    creationTimestamp: '2026-12-26T08:50:37Z'
    deletionGracePeriodSeconds: 30
    deletionTimestamp: '2026-12-26T08:51:09Z'
    generateName: js-w-3-0-
    generation: 2
    labels:
      batch.kubernetes.io/controller-uid: 01bf6215-a426-47f8-af86-dd1773273266
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: js-w-3
      controller-uid: 01bf6215-a426-47f8-af86-dd1773273266
      job-name: js-w-3
      jobset.sigs.k8s.io/global-replicas: '4'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '4'
      jobset.sigs.k8s.io/job-global-index: '3'
      jobset.sigs.k8s.io/job-group-index: '3'
      jobset.sigs.k8s.io/job-index: '3'
      jobset.sigs.k8s.io/job-key: b5942ec384e1ca8f1dbd926a37642595edbdc0f9
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: bbae7888-6938-4486-9005-eef49689265e
      jobset.sigs.k8s.io/priority: '0'
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '4'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/cluster-queue-name: team-7
      kueue.x-k8s.io/local-queue-name: main
      kueue.x-k8s.io/podset: w
    name: js-w-3-0-4jwmq
    namespace: team-7
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: js-w-3
      uid: 01bf6215-a426-47f8-af86-dd1773273266
    resourceVersion: '797'
    uid: 795a7239-7450-4b53-9c80-08e608f6b779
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
        name: kube-api-access-wvlp7
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: js-w-3-0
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
    - name: kube-api-access-wvlp7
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
      lastTransitionTime: '2026-12-26T08:50:37Z'
      status: 'True'
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: '2026-12-26T08:50:37Z'
      reason: Simulated
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-26T08:50:37Z'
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
          startedAt: '2026-12-26T08:50:37Z'
    phase: Running
    qosClass: Burstable
    startTime: '2026-12-26T08:50:37Z'
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2026-12-26T08:50:36Z'
    name: js
    namespace: team-7
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: bbae7888-6938-4486-9005-eef49689265e
    resourceVersion: '530'
    uid: 40a7f206-1111-4add-9859-ef8d2fb2b514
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
recordedAt: '2026-12-26T08:50:42.790457+00:00'
