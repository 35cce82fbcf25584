objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-12-26T08:50:33Z'
    labels:
      kubernetes.io/metadata.name: team-2
    name: team-2
    resourceVersion: '294'
    uid: 650ca44a-6c81-4da8-a486-c15f02e4d3e1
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
    name: team-2
    resourceVersion: '538'
    uid: 61f0e227-4114-4ffb-98bc-e995581665a0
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
          nominalQuota: '8'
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
        total: '5'
    flavorsUsage:
    - name: a
      resources:
      - borrowed: '0'
        name: cpu
        total: '5'
    pendingWorkloads: 0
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
    namespace: team-2
    resourceVersion: '359'
    uid: f47dce48-bbcc-4064-9b8b-d1146c78048c
  spec:
    clusterQueue: team-2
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
        total: '5'
    flavorsUsage:
    - name: a
      resources:
      - name: cpu
        total: '5'
    pendingWorkloads: 0
    reservingWorkloads: 1
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    creationTimestamp: '2026-12-26T08:50:35Z'
    generation: 1
    labels:
      kueue.x-k8s.io/max-exec-time-seconds: '86400'
      kueue.x-k8s.io/queue-name: main
    name: js
    namespace: team-2
    resourceVersion: '615'
    uid: 4316eaa5-0071-4086-bc5d-a050db1a880f
  spec:
    failurePolicy:
      maxRestarts: 1
      restartStrategy: Recreate
    network:
      enableDNSHostnames: true
      publishNotReadyAddresses: true
    replicatedJobs:
    - groupName: default
      name: driver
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
    - groupName: default
      name: w
      replicas: 2
      template:
        spec:
          backoffLimit: 0
          completionMode: Indexed
          completions: 2
          parallelism: 2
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
      replicatedJob: w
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
    - lastTransitionTime: '2026-12-26T08:50:35Z'
      message: Admitted by ClusterQueue team-2
      observedGeneration: 1
      reason: Granted
      status: 'True'
      type: Granted
    replicatedJobsStatus:
    - active: 2
      failed: 0
      name: w
      ready: 2
      succeeded: 0
      suspended: 0
    - active: 1
      failed: 0
      name: driver
      ready: 1
      succeeded: 0
      suspended: 0
    restarts: 0
    scale:
      asked: 2
      executingSince: '2026-12-26T08:50:35Z'
      flavor: a
      granted: 2
      lastRan:
      - jobs: 1
        name: driver
        podsPerJob: 1
      - jobs: 2
        name: w
        podsPerJob: 2
      nextSequence: 1
      phase:
        name: running
        since: '2026-12-26T08:50:37.404375Z'
      queue: main
      ready: 2
      selector: jobset.sigs.k8s.io/jobset-name=js,jobset.sigs.k8s.io/replicatedjob-name=w
      started:
      - driver
      - w
      state: Running
      workload: jobset-js-7c2d2
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      elastic-controller.io/checked: 2520e1cc3b6c2742
      elastic-controller.io/sequence: '0'
      elastic-controller.io/sizes: driver=1x1,w=2x2
      elastic-controller.io/template-hash: 974b5b1e5936f375
      kueue.x-k8s.io/elastic-job: 'true'
    creationTimestamp: '2026-12-26T08:50:35Z'
    finalizers:
    - kueue.x-k8s.io/resource-in-use
    generation: 1
    labels:
      kueue.x-k8s.io/job-uid: 4316eaa5-0071-4086-bc5d-a050db1a880f
    name: jobset-js-7c2d2
    namespace: team-2
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 4316eaa5-0071-4086-bc5d-a050db1a880f
    resourceVersion: '632'
    uid: 0fc0aae1-4e92-4000-b5a2-54c7be4d5252
  spec:
    active: true
    maximumExecutionTimeSeconds: 86400
    podSets:
    - count: 1
      name: driver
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
        subGroupCount: 2
        subGroupIndexLabel: jobset.sigs.k8s.io/job-index
    priority: 0
    queueName: main
  status:
    admission:
      clusterQueue: team-2
      podSetAssignments:
      - count: 1
        flavors:
          cpu: a
        name: driver
        resourceUsage:
          cpu: '1'
      - count: 4
        flavors:
          cpu: a
        name: w
        resourceUsage:
          cpu: '4'
    conditions:
    - lastTransitionTime: '2026-12-26T08:50:35Z'
      message: Quota reserved in ClusterQueue team-2
      observedGeneration: 1
      reason: QuotaReserved
      status: 'True'
      type: QuotaReserved
    - lastTransitionTime: '2026-12-26T08:50:35Z'
      message: The workload is admitted
      observedGeneration: 1
      reason: Admitted
      status: 'True'
      type: Admitted
    - lastTransitionTime: '2026-12-26T08:50:37Z'
      message: All pods are ready or have succeeded
      observedGeneration: 1
      reason: Started
      status: 'True'
      type: PodsReady
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      elastic-controller.io/flavors: a
      elastic-controller.io/job-template-hash: 116bf0c6b362137b
      elastic-controller.io/template-hash: 974b5b1e5936f375
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 6caffa79e20b33533c2b855f5878f4083ada8aa6
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 4316eaa5-0071-4086-bc5d-a050db1a880f
      jobset.sigs.k8s.io/replicatedjob-name: driver
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-12-26T08:50:35Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 6caffa79e20b33533c2b855f5878f4083ada8aa6
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 4316eaa5-0071-4086-bc5d-a050db1a880f
      jobset.sigs.k8s.io/replicatedjob-name: driver
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: js-driver-0
    namespace: team-2
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 4316eaa5-0071-4086-bc5d-a050db1a880f
    resourceVersion: '589'
    uid: 2e0595bb-26dc-41b0-b8fe-34fe5a6f3be3
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 2e0595bb-26dc-41b0-b8fe-34fe5a6f3be3
    suspend: false
    template:
      metadata:
        annotations:
          jobset.sigs.k8s.io/global-replicas: '3'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '3'
          jobset.sigs.k8s.io/job-global-index: '0'
          jobset.sigs.k8s.io/job-group-index: '0'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/job-key: 6caffa79e20b33533c2b855f5878f4083ada8aa6
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: 4316eaa5-0071-4086-bc5d-a050db1a880f
          jobset.sigs.k8s.io/replicatedjob-name: driver
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/workload: jobset-js-7c2d2
          kueue.x-k8s.io/workload-slice-name: jobset-js-7c2d2
        labels:
          batch.kubernetes.io/controller-uid: 2e0595bb-26dc-41b0-b8fe-34fe5a6f3be3
          batch.kubernetes.io/job-name: js-driver-0
          controller-uid: 2e0595bb-26dc-41b0-b8fe-34fe5a6f3be3
          job-name: js-driver-0
          jobset.sigs.k8s.io/global-replicas: '3'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '3'
          jobset.sigs.k8s.io/job-global-index: '0'
          jobset.sigs.k8s.io/job-group-index: '0'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/job-key: 6caffa79e20b33533c2b855f5878f4083ada8aa6
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: 4316eaa5-0071-4086-bc5d-a050db1a880f
          jobset.sigs.k8s.io/priority: '0'
          jobset.sigs.k8s.io/replicatedjob-name: driver
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/cluster-queue-name: team-2
          kueue.x-k8s.io/local-queue-name: main
          kueue.x-k8s.io/podset: driver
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
    startTime: '2026-12-26T08:50:35Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      elastic-controller.io/flavors: a
      elastic-controller.io/job-template-hash: 116bf0c6b362137b
      elastic-controller.io/template-hash: 974b5b1e5936f375
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '1'
      jobset.sigs.k8s.io/job-group-index: '1'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 3ec3bb2eb3b0997987800afa1fedcc248f5eda93
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 4316eaa5-0071-4086-bc5d-a050db1a880f
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-12-26T08:50:35Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '1'
      jobset.sigs.k8s.io/job-group-index: '1'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 3ec3bb2eb3b0997987800afa1fedcc248f5eda93
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 4316eaa5-0071-4086-bc5d-a050db1a880f
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: js-w-0
    namespace: team-2
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 4316eaa5-0071-4086-bc5d-a050db1a880f
    resourceVersion: '558'
    uid: 5d89a36d-3b09-46c8-8101-1ddc9bf50f26
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 2
    manualSelector: false
    parallelism: 2
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 5d89a36d-3b09-46c8-8101-1ddc9bf50f26
    suspend: false
    template:
      metadata:
        annotations:
          jobset.sigs.k8s.io/global-replicas: '3'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '3'
          jobset.sigs.k8s.io/job-global-index: '1'
          jobset.sigs.k8s.io/job-group-index: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/job-key: 3ec3bb2eb3b0997987800afa1fedcc248f5eda93
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: 4316eaa5-0071-4086-bc5d-a050db1a880f
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '2'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/workload: jobset-js-7c2d2
          kueue.x-k8s.io/workload-slice-name: jobset-js-7c2d2
        labels:
          batch.kubernetes.io/controller-uid: 5d89a36d-3b09-46c8-8101-1ddc9bf50f26
          batch.kubernetes.io/job-name: js-w-0
          controller-uid: 5d89a36d-3b09-46c8-8101-1ddc9bf50f26
          job-name: js-w-0
          jobset.sigs.k8s.io/global-replicas: '3'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '3'
          jobset.sigs.k8s.io/job-global-index: '1'
          jobset.sigs.k8s.io/job-group-index: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/job-key: 3ec3bb2eb3b0997987800afa1fedcc248f5eda93
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: 4316eaa5-0071-4086-bc5d-a050db1a880f
          jobset.sigs.k8s.io/priority: '0'
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '2'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/cluster-queue-name: team-2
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
    active: 2
    ready: 2
    startTime: '2026-12-26T08:50:35Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      elastic-controller.io/flavors: a
      elastic-controller.io/job-template-hash: 116bf0c6b362137b
      elastic-controller.io/template-hash: 974b5b1e5936f375
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '2'
      jobset.sigs.k8s.io/job-group-index: '2'
      jobset.sigs.k8s.io/job-index: '1'
      jobset.sigs.k8s.io/job-key: 9abdb1e1e08105a4934846193b53fd1ff6f6cd3b
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 4316eaa5-0071-4086-bc5d-a050db1a880f
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-12-26T08:50:35Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '2'
      jobset.sigs.k8s.io/job-group-index: '2'
      jobset.sigs.k8s.io/job-index: '1'
      jobset.sigs.k8s.io/job-key: 9abdb1e1e08105a4934846193b53fd1ff6f6cd3b
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 4316eaa5-0071-4086-bc5d-a050db1a880f
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: js-w-1
    namespace: team-2
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 4316eaa5-0071-4086-bc5d-a050db1a880f
    resourceVersion: '560'
    uid: 54a3049f-61d7-4345-bfe0-85758edac8ab
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 2
    manualSelector: false
    parallelism: 2
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 54a3049f-61d7-4345-bfe0-85758edac8ab
    suspend: false
    template:
      metadata:
        annotations:
          jobset.sigs.k8s.io/global-replicas: '3'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '3'
          jobset.sigs.k8s.io/job-global-index: '2'
          jobset.sigs.k8s.io/job-group-index: '2'
          jobset.sigs.k8s.io/job-index: '1'
          jobset.sigs.k8s.io/job-key: 9abdb1e1e08105a4934846193b53fd1ff6f6cd3b
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: 4316eaa5-0071-4086-bc5d-a050db1a880f
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '2'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/workload: jobset-js-7c2d2
          kueue.x-k8s.io/workload-slice-name: jobset-js-7c2d2
        labels:
          batch.kubernetes.io/controller-uid: 54a3049f-61d7-4345-bfe0-85758edac8ab
          batch.kubernetes.io/job-name: js-w-1
          controller-uid: 54a3049f-61d7-4345-bfe0-85758edac8ab
          job-name: js-w-1
          jobset.sigs.k8s.io/global-replicas: '3'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '3'
          jobset.sigs.k8s.io/job-global-index: '2'
          jobset.sigs.k8s.io/job-group-index: '2'
          jobset.sigs.k8s.io/job-index: '1'
          jobset.sigs.k8s.io/job-key: 9abdb1e1e08105a4934846193b53fd1ff6f6cd3b
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: 4316eaa5-0071-4086-bc5d-a050db1a880f
          jobset.sigs.k8s.io/priority: '0'
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '2'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/cluster-queue-name: team-2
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
    active: 2
    ready: 2
    startTime: '2026-12-26T08:50:35Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: '0'
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 6caffa79e20b33533c2b855f5878f4083ada8aa6
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 4316eaa5-0071-4086-bc5d-a050db1a880f
      jobset.sigs.k8s.io/replicatedjob-name: driver
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/workload: jobset-js-7c2d2
      kueue.x-k8s.io/workload-slice-name: jobset-js-7c2d2
    creationTimestamp: '2026-12-26T08:50:36Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: js-driver-0-0-
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: 2e0595bb-26dc-41b0-b8fe-34fe5a6f3be3
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: js-driver-0
      controller-uid: 2e0595bb-26dc-41b0-b8fe-34fe5a6f3be3
      job-name: js-driver-0
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 6caffa79e20b33533c2b855f5878f4083ada8aa6
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 4316eaa5-0071-4086-bc5d-a050db1a880f
      jobset.sigs.k8s.io/priority: '0'
      jobset.sigs.k8s.io/replicatedjob-name: driver
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/cluster-queue-name: team-2
      kueue.x-k8s.io/local-queue-name: main
      kueue.x-k8s.io/podset: driver
    name: js-driver-0-0-2c2d8
    namespace: team-2
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: js-driver-0
      uid: 2e0595bb-26dc-41b0-b8fe-34fe5a6f3be3
    resourceVersion: '477'
    uid: d8716364-4405-4996-8eb4-ea20efb6576f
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
        name: kube-api-access-j7vmk
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: js-driver-0-0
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
    - name: kube-api-access-j7vmk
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
      jobset.sigs.k8s.io/job-global-index: '1'
      jobset.sigs.k8s.io/job-group-index: '1'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 3ec3bb2eb3b0997987800afa1fedcc248f5eda93
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 4316eaa5-0071-4086-bc5d-a050db1a880f
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/workload: jobset-js-7c2d2
      kueue.x-k8s.io/workload-slice-name: jobset-js-7c2d2
    creationTimestamp: '2026-12-26T08:50:35Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: js-w-0-0-
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: 5d89a36d-3b09-46c8-8101-1ddc9bf50f26
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: js-w-0
      controller-uid: 5d89a36d-3b09-46c8-8101-1ddc9bf50f26
      job-name: js-w-0
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '1'
      jobset.sigs.k8s.io/job-group-index: '1'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 3ec3bb2eb3b0997987800afa1fedcc248f5eda93
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 4316eaa5-0071-4086-bc5d-a050db1a880f
      jobset.sigs.k8s.io/priority: '0'
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/cluster-queue-name: team-2
      kueue.x-k8s.io/local-queue-name: main
      kueue.x-k8s.io/podset: w
    name: js-w-0-0-2dgb5
    namespace: team-2
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: js-w-0
      uid: 5d89a36d-3b09-46c8-8101-1ddc9bf50f26
    resourceVersion: '439'
    uid: 383ce3fd-3721-4cf0-bd8b-c19314ace6c4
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
        name: kube-api-access-z8zwx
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
    - name: kube-api-access-z8zwx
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
      batch.kubernetes.io/job-completion-index: '1'
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '1'
      jobset.sigs.k8s.io/job-group-index: '1'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 3ec3bb2eb3b0997987800afa1fedcc248f5eda93
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 4316eaa5-0071-4086-bc5d-a050db1a880f
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/workload: jobset-js-7c2d2
      kueue.x-k8s.io/workload-slice-name: jobset-js-7c2d2
    creationTimestamp: '2026-12-26T08:50:36Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: js-w-0-1-
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: 5d89a36d-3b09-46c8-8101-1ddc9bf50f26
      batch.kubernetes.io/job-completion-index: '1'
      batch.kubernetes.io/job-name: js-w-0
      controller-uid: 5d89a36d-3b09-46c8-8101-1ddc9bf50f26
      job-name: js-w-0
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '1'
      jobset.sigs.k8s.io/job-group-index: '1'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 3ec3bb2eb3b0997987800afa1fedcc248f5eda93
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 4316eaa5-0071-4086-bc5d-a050db1a880f
      jobset.sigs.k8s.io/priority: '0'
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/cluster-queue-name: team-2
      kueue.x-k8s.io/local-queue-name: main
      kueue.x-k8s.io/podset: w
    name: js-w-0-1-nxg77
    namespace: team-2
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: js-w-0
      uid: 5d89a36d-3b09-46c8-8101-1ddc9bf50f26
    resourceVersion: '463'
    uid: 4c0f0f5e-15c4-41bf-89f8-c2733ac3afa7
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
        name: kube-api-access-x9ldh
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: js-w-0-1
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
    - name: kube-api-access-x9ldh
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
      jobset.sigs.k8s.io/job-index: '1'
      jobset.sigs.k8s.io/job-key: 9abdb1e1e08105a4934846193b53fd1ff6f6cd3b
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 4316eaa5-0071-4086-bc5d-a050db1a880f
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/workload: jobset-js-7c2d2
      kueue.x-k8s.io/workload-slice-name: jobset-js-7c2d2
    creationTimestamp: '2026-12-26T08:50:35Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: js-w-1-0-
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: 54a3049f-61d7-4345-bfe0-85758edac8ab
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: js-w-1
      controller-uid: 54a3049f-61d7-4345-bfe0-85758edac8ab
      job-name: js-w-1
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '2'
      jobset.sigs.k8s.io/job-group-index: '2'
      jobset.sigs.k8s.io/job-index: '1'
      jobset.sigs.k8s.io/job-key: 9abdb1e1e08105a4934846193b53fd1ff6f6cd3b
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 4316eaa5-0071-4086-bc5d-a050db1a880f
      jobset.sigs.k8s.io/priority: '0'
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/cluster-queue-name: team-2
      kueue.x-k8s.io/local-queue-name: main
      kueue.x-k8s.io/podset: w
    name: js-w-1-0-4jv8l
    namespace: team-2
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: js-w-1
      uid: 54a3049f-61d7-4345-bfe0-85758edac8ab
    resourceVersion: '429'
    uid: 36d287ec-e27a-4f0b-8611-e0165774f7f6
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
        name: kube-api-access-qrlmx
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
    - name: kube-api-access-qrlmx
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
      batch.kubernetes.io/job-completion-index: '1'
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '2'
      jobset.sigs.k8s.io/job-group-index: '2'
      jobset.sigs.k8s.io/job-index: '1'
      jobset.sigs.k8s.io/job-key: 9abdb1e1e08105a4934846193b53fd1ff6f6cd3b
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 4316eaa5-0071-4086-bc5d-a050db1a880f
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/workload: jobset-js-7c2d2
      kueue.x-k8s.io/workload-slice-name: jobset-js-7c2d2
    creationTimestamp: '2026-12-26T08:50:36Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: js-w-1-1-
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: 54a3049f-61d7-4345-bfe0-85758edac8ab
      batch.kubernetes.io/job-completion-index: '1'
      batch.kubernetes.io/job-name: js-w-1
      controller-uid: 54a3049f-61d7-4345-bfe0-85758edac8ab
      job-name: js-w-1
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '2'
      jobset.sigs.k8s.io/job-group-index: '2'
      jobset.sigs.k8s.io/job-index: '1'
      jobset.sigs.k8s.io/job-key: 9abdb1e1e08105a4934846193b53fd1ff6f6cd3b
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 4316eaa5-0071-4086-bc5d-a050db1a880f
      jobset.sigs.k8s.io/priority: '0'
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/cluster-queue-name: team-2
      kueue.x-k8s.io/local-queue-name: main
      kueue.x-k8s.io/podset: w
    name: js-w-1-1-hvtv7
    namespace: team-2
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: js-w-1
      uid: 54a3049f-61d7-4345-bfe0-85758edac8ab
    resourceVersion: '476'
    uid: 87c2f808-651b-41d3-96fc-b8426b49bdc3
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
        name: kube-api-access-jkx4z
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: js-w-1-1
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
    - name: kube-api-access-jkx4z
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
  kind: Service
  metadata:
    creationTimestamp: '2026-12-26T08:50:35Z'
    name: js
    namespace: team-2
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 4316eaa5-0071-4086-bc5d-a050db1a880f
    resourceVersion: '365'
    uid: 79382239-11b9-49f4-96c2-2bf9a99faaba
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
recordedAt: '2026-12-26T08:50:42.571073+00:00'
