objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-12-26T08:50:33Z'
    labels:
      kubernetes.io/metadata.name: team-6
    name: team-6
    resourceVersion: '302'
    uid: f3099166-f369-4264-be5b-b5d76b9bcff7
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
    name: team-6
    resourceVersion: '795'
    uid: b431d9af-3905-4dff-8607-8f78032d9aff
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
    namespace: team-6
    resourceVersion: '419'
    uid: 70ebe129-dce4-41a1-a175-c3ae8ad615ce
  spec:
    clusterQueue: team-6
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
    pendingWorkloads: 0
    reservingWorkloads: 1
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    annotations:
      kueue.x-k8s.io/elastic-job: 'true'
    creationTimestamp: '2026-12-26T08:50:35Z'
    generation: 1
    labels:
      kueue.x-k8s.io/queue-name: main
    name: js
    namespace: team-6
    resourceVersion: '899'
    uid: 6cafff99-df90-4016-b326-fe5c0b92cc11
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
    scale:
      minReplicas: 2
      replicas: 6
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
    - lastTransitionTime: '2026-12-26T08:50:36Z'
      message: ClusterQueue team-6 has no room. It asks again when that may have changed
      observedGeneration: 1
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
        since: '2026-12-26T08:50:37.889842Z'
      asked: 6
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
        since: '2026-12-26T08:50:37.889842Z'
      queue: main
      ready: 3
      selector: jobset.sigs.k8s.io/jobset-name=js,jobset.sigs.k8s.io/replicatedjob-name=w
      started:
      - w
      state: Running
      wish:
        holder: jobset-js-565b7
        refusedAt: '2026-12-26T08:50:40.077335Z'
        room: 8cc6cfc64513a255
      workload: jobset-js-565b7
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      elastic-controller.io/checked: 2c7c4ca400c43b31
      elastic-controller.io/sequence: '0'
      elastic-controller.io/sizes: w=3x1
      elastic-controller.io/template-hash: d60dbe6a190beb79
    creationTimestamp: '2026-12-26T08:50:35Z'
    finalizers:
    - kueue.x-k8s.io/resource-in-use
    generation: 2
    labels:
      kueue.x-k8s.io/job-uid: 6cafff99-df90-4016-b326-fe5c0b92cc11
    name: jobset-js-565b7
    namespace: team-6
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 6cafff99-df90-4016-b326-fe5c0b92cc11
    resourceVersion: '668'
    uid: 89719f7c-4878-462f-bf02-267df53433ef
  spec:
    active: true
    podSets:
    - count: 3
      minCount: 2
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
        subGroupCount: 6
        subGroupIndexLabel: jobset.sigs.k8s.io/job-index
    priority: 0
    queueName: main
  status:
    admission:
      clusterQueue: team-6
      podSetAssignments:
      - count: 3
        flavors:
          cpu: a
        name: w
        resourceUsage:
          cpu: '3'
    conditions:
    - lastTransitionTime: '2026-12-26T08:50:35Z'
      message: Quota reserved in ClusterQueue team-6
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
      observedGeneration: 2
      reason: Started
      status: 'True'
      type: PodsReady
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
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: f4e793d031cdee48c12bf30b72f90136dd38bf85
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 6cafff99-df90-4016-b326-fe5c0b92cc11
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '3'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-12-26T08:50:36Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: f4e793d031cdee48c12bf30b72f90136dd38bf85
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 6cafff99-df90-4016-b326-fe5c0b92cc11
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '3'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: js-w-0
    namespace: team-6
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 6cafff99-df90-4016-b326-fe5c0b92cc11
    resourceVersion: '643'
    uid: dc53627c-fe39-496b-9b18-5ba3125b727e
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: dc53627c-fe39-496b-9b18-5ba3125b727e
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
          jobset.sigs.k8s.io/job-key: f4e793d031cdee48c12bf30b72f90136dd38bf85
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: 6cafff99-df90-4016-b326-fe5c0b92cc11
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '3'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/workload: jobset-js-565b7
          kueue.x-k8s.io/workload-slice-name: jobset-js-565b7
        labels:
          batch.kubernetes.io/controller-uid: dc53627c-fe39-496b-9b18-5ba3125b727e
          batch.kubernetes.io/job-name: js-w-0
          controller-uid: dc53627c-fe39-496b-9b18-5ba3125b727e
          job-name: js-w-0
          jobset.sigs.k8s.io/global-replicas: '3'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '3'
          jobset.sigs.k8s.io/job-global-index: '0'
          jobset.sigs.k8s.io/job-group-index: '0'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/job-key: f4e793d031cdee48c12bf30b72f90136dd38bf85
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: 6cafff99-df90-4016-b326-fe5c0b92cc11
          jobset.sigs.k8s.io/priority: '0'
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '3'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/cluster-queue-name: team-6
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
      jobset.sigs.k8s.io/job-global-index: '1'
      jobset.sigs.k8s.io/job-group-index: '1'
      jobset.sigs.k8s.io/job-index: '1'
      jobset.sigs.k8s.io/job-key: b1b9f49a73f49e9241b45f8aa4b4701a9314c1a6
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 6cafff99-df90-4016-b326-fe5c0b92cc11
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '3'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-12-26T08:50:36Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '1'
      jobset.sigs.k8s.io/job-group-index: '1'
      jobset.sigs.k8s.io/job-index: '1'
      jobset.sigs.k8s.io/job-key: b1b9f49a73f49e9241b45f8aa4b4701a9314c1a6
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 6cafff99-df90-4016-b326-fe5c0b92cc11
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '3'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: js-w-1
    namespace: team-6
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 6cafff99-df90-4016-b326-fe5c0b92cc11
    resourceVersion: '653'
    uid: e3c69bfc-0fe9-483e-850b-18b1e810711f
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: e3c69bfc-0fe9-483e-850b-18b1e810711f
    suspend: false
    template:
      metadata:
        annotations:
          jobset.sigs.k8s.io/global-replicas: '3'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '3'
          jobset.sigs.k8s.io/job-global-index: '1'
          jobset.sigs.k8s.io/job-group-index: '1'
          jobset.sigs.k8s.io/job-index: '1'
          jobset.sigs.k8s.io/job-key: b1b9f49a73f49e9241b45f8aa4b4701a9314c1a6
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: 6cafff99-df90-4016-b326-fe5c0b92cc11
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '3'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/workload: jobset-js-565b7
          kueue.x-k8s.io/workload-slice-name: jobset-js-565b7
        labels:
          batch.kubernetes.io/controller-uid: e3c69bfc-0fe9-483e-850b-18b1e810711f
          batch.kubernetes.io/job-name: js-w-1
          controller-uid: e3c69bfc-0fe9-483e-850b-18b1e810711f
          job-name: js-w-1
          jobset.sigs.k8s.io/global-replicas: '3'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '3'
          jobset.sigs.k8s.io/job-global-index: '1'
          jobset.sigs.k8s.io/job-group-index: '1'
          jobset.sigs.k8s.io/job-index: '1'
          jobset.sigs.k8s.io/job-key: b1b9f49a73f49e9241b45f8aa4b4701a9314c1a6
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: 6cafff99-df90-4016-b326-fe5c0b92cc11
          jobset.sigs.k8s.io/priority: '0'
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '3'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/cluster-queue-name: team-6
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
      jobset.sigs.k8s.io/job-key: 1184a4c4a58588420144680b59d971b7f5d32d41
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 6cafff99-df90-4016-b326-fe5c0b92cc11
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '3'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-12-26T08:50:36Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '2'
      jobset.sigs.k8s.io/job-group-index: '2'
      jobset.sigs.k8s.io/job-index: '2'
      jobset.sigs.k8s.io/job-key: 1184a4c4a58588420144680b59d971b7f5d32d41
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 6cafff99-df90-4016-b326-fe5c0b92cc11
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '3'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: js-w-2
    namespace: team-6
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 6cafff99-df90-4016-b326-fe5c0b92cc11
    resourceVersion: '650'
    uid: cf035503-e844-4d48-858e-5b2fca98277c
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: cf035503-e844-4d48-858e-5b2fca98277c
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
          jobset.sigs.k8s.io/job-key: 1184a4c4a58588420144680b59d971b7f5d32d41
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: 6cafff99-df90-4016-b326-fe5c0b92cc11
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '3'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/workload: jobset-js-565b7
          kueue.x-k8s.io/workload-slice-name: jobset-js-565b7
        labels:
          batch.kubernetes.io/controller-uid: cf035503-e844-4d48-858e-5b2fca98277c
          batch.kubernetes.io/job-name: js-w-2
          controller-uid: cf035503-e844-4d48-858e-5b2fca98277c
          job-name: js-w-2
          jobset.sigs.k8s.io/global-replicas: '3'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '3'
          jobset.sigs.k8s.io/job-global-index: '2'
          jobset.sigs.k8s.io/job-group-index: '2'
          jobset.sigs.k8s.io/job-index: '2'
          jobset.sigs.k8s.io/job-key: 1184a4c4a58588420144680b59d971b7f5d32d41
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: 6cafff99-df90-4016-b326-fe5c0b92cc11
          jobset.sigs.k8s.io/priority: '0'
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '3'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/cluster-queue-name: team-6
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
      jobset.sigs.k8s.io/job-key: f4e793d031cdee48c12bf30b72f90136dd38bf85
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 6cafff99-df90-4016-b326-fe5c0b92cc11
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '3'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/workload: jobset-js-565b7
      kueue.x-k8s.io/workload-slice-name: jobset-js-565b7
    creationTimestamp: '2026-12-26T08:50:36Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: js-w-0-0-
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: dc53627c-fe39-496b-9b18-5ba3125b727e
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: js-w-0
      controller-uid: dc53627c-fe39-496b-9b18-5ba3125b727e
      job-name: js-w-0
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: f4e793d031cdee48c12bf30b72f90136dd38bf85
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 6cafff99-df90-4016-b326-fe5c0b92cc11
      jobset.sigs.k8s.io/priority: '0'
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '3'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/cluster-queue-name: team-6
      kueue.x-k8s.io/local-queue-name: main
      kueue.x-k8s.io/podset: w
    name: js-w-0-0-2vtj2
    namespace: team-6
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: js-w-0
      uid: dc53627c-fe39-496b-9b18-5ba3125b727e
    resourceVersion: '522'
    uid: c9353f73-5c71-4e82-9625-d0cd1e1a2ca0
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
        name: kube-api-access-g7s87
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: js-w-0-0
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
    - name: kube-api-access-g7s87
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
      jobset.sigs.k8s.io/job-index: '1'
      jobset.sigs.k8s.io/job-key: b1b9f49a73f49e9241b45f8aa4b4701a9314c1a6
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 6cafff99-df90-4016-b326-fe5c0b92cc11
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '3'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/workload: jobset-js-565b7
      kueue.x-k8s.io/workload-slice-name: jobset-js-565b7
    creationTimestamp: '2026-12-26T08:50:36Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: js-w-1-0-
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: e3c69bfc-0fe9-483e-850b-18b1e810711f
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: js-w-1
      controller-uid: e3c69bfc-0fe9-483e-850b-18b1e810711f
      job-name: js-w-1
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '1'
      jobset.sigs.k8s.io/job-group-index: '1'
      jobset.sigs.k8s.io/job-index: '1'
      jobset.sigs.k8s.io/job-key: b1b9f49a73f49e9241b45f8aa4b4701a9314c1a6
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 6cafff99-df90-4016-b326-fe5c0b92cc11
      jobset.sigs.k8s.io/priority: '0'
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '3'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/cluster-queue-name: team-6
      kueue.x-k8s.io/local-queue-name: main
      kueue.x-k8s.io/podset: w
    name: js-w-1-0-ttw6q
    namespace: team-6
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: js-w-1
      uid: e3c69bfc-0fe9-483e-850b-18b1e810711f
    resourceVersion: '539'
    uid: 35916913-0d33-460e-bfa9-6144ebbf10b0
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
        name: kube-api-access-489lk
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: js-w-1-0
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
    - name: kube-api-access-489lk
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
      jobset.sigs.k8s.io/job-key: 1184a4c4a58588420144680b59d971b7f5d32d41
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 6cafff99-df90-4016-b326-fe5c0b92cc11
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '3'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/workload: jobset-js-565b7
      kueue.x-k8s.io/workload-slice-name: jobset-js-565b7
    creationTimestamp: '2026-12-26T08:50:36Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: js-w-2-0-
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: cf035503-e844-4d48-858e-5b2fca98277c
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: js-w-2
      controller-uid: cf035503-e844-4d48-858e-5b2fca98277c
      job-name: js-w-2
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '2'
      jobset.sigs.k8s.io/job-group-index: '2'
      jobset.sigs.k8s.io/job-index: '2'
      jobset.sigs.k8s.io/job-key: 1184a4c4a58588420144680b59d971b7f5d32d41
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 6cafff99-df90-4016-b326-fe5c0b92cc11
      jobset.sigs.k8s.io/priority: '0'
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '3'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/cluster-queue-name: team-6
      kueue.x-k8s.io/local-queue-name: main
      kueue.x-k8s.io/podset: w
    name: js-w-2-0-2p4tt
    namespace: team-6
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: js-w-2
      uid: cf035503-e844-4d48-858e-5b2fca98277c
    resourceVersion: '540'
    uid: 07d5c309-d281-4622-8909-25284c44a710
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
        name: kube-api-access-4w8sz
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
    - name: kube-api-access-4w8sz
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
    creationTimestamp: '2026-12-26T08:50:36Z'
    name: js
    namespace: team-6
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 6cafff99-df90-4016-b326-fe5c0b92cc11
    resourceVersion: '415'
    uid: a5b32cb6-a045-4868-8fc4-63edee37c064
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
recordedAt: '2026-12-26T08:50:42.754009+00:00'
