objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2027-01-08T19:37:24Z'
    labels:
      kubernetes.io/metadata.name: team-11
    name: team-11
    resourceVersion: '333'
    uid: c886508e-680a-48e3-8a31-89c6350da117
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: ClusterQueue
  metadata:
    creationTimestamp: '2027-01-08T19:37:30Z'
    finalizers:
    - kueue.x-k8s.io/resource-in-use
    generation: 1
    name: team-11
    resourceVersion: '1741'
    uid: d40d8e4a-b1d8-441a-ace4-6f4591987760
  spec:
    admissionChecksStrategy:
      admissionChecks:
      - name: check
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
    admittedWorkloads: 2
    conditions:
    - lastTransitionTime: '2027-01-08T19:37:33Z'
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
        total: '3'
    pendingWorkloads: 0
    reservingWorkloads: 3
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
  kind: AdmissionCheck
  metadata:
    creationTimestamp: '2027-01-08T19:37:29Z'
    finalizers:
    - kueue.x-k8s.io/resource-in-use
    generation: 1
    name: check
    resourceVersion: '384'
    uid: 32c6754e-f38e-4430-b4dd-5245446d97e6
  spec:
    controllerName: test
  status:
    conditions:
    - lastTransitionTime: '2027-01-08T19:37:29Z'
      message: ''
      reason: Active
      status: 'True'
      type: Active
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
    creationTimestamp: '2027-01-08T19:37:30Z'
    generation: 1
    name: main
    namespace: team-11
    resourceVersion: '1740'
    uid: b4c18b8a-7c85-4f84-8680-9edc79c965f3
  spec:
    clusterQueue: team-11
    stopPolicy: None
  status:
    admittedWorkloads: 2
    conditions:
    - lastTransitionTime: '2027-01-08T19:37:34Z'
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
        total: '3'
    pendingWorkloads: 0
    reservingWorkloads: 3
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    annotations:
      kueue.x-k8s.io/elastic-job: 'true'
    creationTimestamp: '2027-01-08T19:37:34Z'
    generation: 3
    labels:
      kueue.x-k8s.io/queue-name: main
    name: js
    namespace: team-11
    resourceVersion: '1770'
    uid: 686ad05c-f19a-4f91-ac82-9e1419b9c69b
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
    suspend: false
  status:
    conditions:
    - lastTransitionTime: '2027-01-08T19:38:12Z'
      message: 'Quota is reserved; waiting for admission checks. check: Pending'
      observedGeneration: 3
      reason: GrowthWaiting
      status: 'False'
      type: Granted
    - lastTransitionTime: '2027-01-08T19:37:48Z'
      message: The JobSet may run
      reason: ResumeJobs
      status: 'False'
      type: Suspended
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
        name: waiting for part
        since: '2027-01-08T19:38:12.234692Z'
      asked: 4
      executingSince: '2027-01-08T19:37:46Z'
      flavor: a
      granted: 3
      hashes:
        job.w/ed6122c9e8168f78: 116bf0c6b362137b
        replicatedJobs/4f933436e2e3a770: d60dbe6a190beb79
      lastRan:
      - jobs: 3
        name: w
        podsPerJob: 1
      nextSequence: 3
      ownFields:
        appliers: {}
        beside: 150741113718b028
        outline: 7d62924ed1b3bd2a
        scale:
          replicas: 4
          unit: Jobs
        written: 2
      parts:
      - flavor: a
        size:
        - jobs: 2
          name: w
          podsPerJob: 1
        state: Admitted
        workload: jobset-js-1e095
      - flavor: a
        size:
        - jobs: 1
          name: w
          podsPerJob: 1
        state: Admitted
        workload: jobset-js-1e095-1
      - flavor: a
        size:
        - jobs: 1
          name: w
          podsPerJob: 1
        state: Checking
        workload: jobset-js-1e095-2
      phase:
        name: scale
        since: '2027-01-08T19:38:12.234692Z'
      pods: 4
      queue: main
      ready: 3
      resizes:
      - after: 3
        at: '2027-01-08T19:38:09Z'
        before: 2
        cause: Grew to the size asked for
      selector: jobset.sigs.k8s.io/jobset-name=js,jobset.sigs.k8s.io/replicatedjob-name=w
      started:
      - w
      state: Running
      suspended: false
      unit: Jobs
      workload: jobset-js-1e095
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
    creationTimestamp: '2027-01-08T19:37:39Z'
    finalizers:
    - kueue.x-k8s.io/resource-in-use
    generation: 1
    labels:
      kueue.x-k8s.io/job-uid: 686ad05c-f19a-4f91-ac82-9e1419b9c69b
    name: jobset-js-1e095
    namespace: team-11
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 686ad05c-f19a-4f91-ac82-9e1419b9c69b
    resourceVersion: '1326'
    uid: e0445761-55fc-4983-9f69-203667178a50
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
    admission:
      clusterQueue: team-11
      podSetAssignments:
      - count: 2
        flavors:
          cpu: a
        name: w
        resourceUsage:
          cpu: '2'
    admissionChecks:
    - lastTransitionTime: '2027-01-08T19:37:39Z'
      message: ''
      name: check
      state: Ready
    conditions:
    - lastTransitionTime: '2027-01-08T19:37:39Z'
      message: Quota reserved in ClusterQueue team-11
      observedGeneration: 1
      reason: QuotaReserved
      status: 'True'
      type: QuotaReserved
    - lastTransitionTime: '2027-01-08T19:37:46Z'
      message: The workload is admitted
      observedGeneration: 1
      reason: Admitted
      status: 'True'
      type: Admitted
    - lastTransitionTime: '2027-01-08T19:37:59Z'
      message: The pods that it needs are ready or have succeeded
      observedGeneration: 1
      reason: Started
      status: 'True'
      type: PodsReady
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      elastic-controller.io/part: jobset-js-1e095-1
      elastic-controller.io/pin: a
      elastic-controller.io/sequence: '1'
      elastic-controller.io/sizes: w=1x1
      elastic-controller.io/template-hash: d60dbe6a190beb79
      elastic-controller.io/template-meaning: replicatedJobs/4f933436e2e3a770
      kueue.x-k8s.io/elastic-job: 'true'
    creationTimestamp: '2027-01-08T19:38:04Z'
    finalizers:
    - kueue.x-k8s.io/resource-in-use
    generation: 1
    labels:
      kueue.x-k8s.io/job-uid: 686ad05c-f19a-4f91-ac82-9e1419b9c69b
    name: jobset-js-1e095-1
    namespace: team-11
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 686ad05c-f19a-4f91-ac82-9e1419b9c69b
    resourceVersion: '1705'
    uid: e139a3b8-34d2-4959-a41e-f1b1043386c6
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
          nodeSelector:
            sandbox.elastic-controller.io/pool: on-demand
          restartPolicy: Never
      topologyRequest:
        podIndexLabel: batch.kubernetes.io/job-completion-index
        subGroupCount: 1
        subGroupIndexLabel: elastic-controller.io/request-dace96af5f5b916d
    priority: 0
    queueName: main
  status:
    admission:
      clusterQueue: team-11
      podSetAssignments:
      - count: 1
        flavors:
          cpu: a
        name: w
        resourceUsage:
          cpu: '1'
    admissionChecks:
    - lastTransitionTime: '2027-01-08T19:38:04Z'
      message: ''
      name: check
      podSetUpdates:
      - labels:
          booking: second
        name: w
      state: Ready
    conditions:
    - lastTransitionTime: '2027-01-08T19:38:04Z'
      message: Quota reserved in ClusterQueue team-11
      observedGeneration: 1
      reason: QuotaReserved
      status: 'True'
      type: QuotaReserved
    - lastTransitionTime: '2027-01-08T19:38:08Z'
      message: The workload is admitted
      observedGeneration: 1
      reason: Admitted
      status: 'True'
      type: Admitted
    - lastTransitionTime: '2027-01-08T19:38:11Z'
      message: The pods that it needs are ready or have succeeded
      observedGeneration: 1
      reason: Started
      status: 'True'
      type: PodsReady
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      elastic-controller.io/part: jobset-js-1e095-2
      elastic-controller.io/pin: a
      elastic-controller.io/sequence: '2'
      elastic-controller.io/sizes: w=1x1
      elastic-controller.io/template-hash: d60dbe6a190beb79
      elastic-controller.io/template-meaning: replicatedJobs/4f933436e2e3a770
      kueue.x-k8s.io/elastic-job: 'true'
    creationTimestamp: '2027-01-08T19:38:12Z'
    finalizers:
    - kueue.x-k8s.io/resource-in-use
    generation: 1
    labels:
      kueue.x-k8s.io/job-uid: 686ad05c-f19a-4f91-ac82-9e1419b9c69b
    name: jobset-js-1e095-2
    namespace: team-11
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 686ad05c-f19a-4f91-ac82-9e1419b9c69b
    resourceVersion: '1785'
    uid: af9c86a3-9af1-4b76-8520-7af7d9ded3b5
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
          nodeSelector:
            sandbox.elastic-controller.io/pool: on-demand
          restartPolicy: Never
      topologyRequest:
        podIndexLabel: batch.kubernetes.io/job-completion-index
        subGroupCount: 1
        subGroupIndexLabel: elastic-controller.io/request-6080dd09df1a2370
    priority: 0
    queueName: main
  status:
    admission:
      clusterQueue: team-11
      podSetAssignments:
      - count: 1
        flavors:
          cpu: a
        name: w
        resourceUsage:
          cpu: '1'
    admissionChecks:
    - lastTransitionTime: '2027-01-08T19:38:12Z'
      message: ''
      name: check
      state: Pending
    conditions:
    - lastTransitionTime: '2027-01-08T19:38:12Z'
      message: Quota reserved in ClusterQueue team-11
      observedGeneration: 1
      reason: QuotaReserved
      status: 'True'
      type: QuotaReserved
    - lastTransitionTime: '2027-01-08T19:38:13Z'
      message: The workload has not all checks ready
      observedGeneration: 1
      reason: UnsatisfiedAdmissionChecks
      status: 'False'
      type: Admitted
    - lastTransitionTime: '2027-01-08T19:38:14Z'
      message: Not all pods are ready or have succeeded
      observedGeneration: 1
      reason: WaitForStart
      status: 'False'
      type: PodsReady
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      elastic-controller.io/flavors: a
      elastic-controller.io/job-template-hash: 116bf0c6b362137b
      elastic-controller.io/template-hash: d60dbe6a190beb79
      elastic-controller.io/template-meaning: replicatedJobs/4f933436e2e3a770
      jobset.sigs.k8s.io/global-replicas: '2'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '2'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: b4617696aa52f267d32f8cf04227de6b1f649b42
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 686ad05c-f19a-4f91-ac82-9e1419b9c69b
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2027-01-08T19:37:50Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/global-replicas: '2'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '2'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: b4617696aa52f267d32f8cf04227de6b1f649b42
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 686ad05c-f19a-4f91-ac82-9e1419b9c69b
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: js-w-0
    namespace: team-11
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 686ad05c-f19a-4f91-ac82-9e1419b9c69b
    resourceVersion: '1260'
    uid: 72969d2c-c139-4ca4-9cc6-5e2a0cf29c87
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 72969d2c-c139-4ca4-9cc6-5e2a0cf29c87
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
          jobset.sigs.k8s.io/job-key: b4617696aa52f267d32f8cf04227de6b1f649b42
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: 686ad05c-f19a-4f91-ac82-9e1419b9c69b
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '2'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/workload: jobset-js-1e095
          kueue.x-k8s.io/workload-slice-name: jobset-js-1e095
        labels:
          batch.kubernetes.io/controller-uid: 72969d2c-c139-4ca4-9cc6-5e2a0cf29c87
          batch.kubernetes.io/job-name: js-w-0
          controller-uid: 72969d2c-c139-4ca4-9cc6-5e2a0cf29c87
          job-name: js-w-0
          jobset.sigs.k8s.io/global-replicas: '2'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '2'
          jobset.sigs.k8s.io/job-global-index: '0'
          jobset.sigs.k8s.io/job-group-index: '0'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/job-key: b4617696aa52f267d32f8cf04227de6b1f649b42
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: 686ad05c-f19a-4f91-ac82-9e1419b9c69b
          jobset.sigs.k8s.io/priority: '0'
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '2'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/cluster-queue-name: team-11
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
    startTime: '2027-01-08T19:37:53Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      elastic-controller.io/flavors: a
      elastic-controller.io/job-template-hash: 116bf0c6b362137b
      elastic-controller.io/template-hash: d60dbe6a190beb79
      elastic-controller.io/template-meaning: replicatedJobs/4f933436e2e3a770
      jobset.sigs.k8s.io/global-replicas: '2'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '2'
      jobset.sigs.k8s.io/job-global-index: '1'
      jobset.sigs.k8s.io/job-group-index: '1'
      jobset.sigs.k8s.io/job-index: '1'
      jobset.sigs.k8s.io/job-key: 61cbd343b8f5ef2deb33d0b7256945dffe894464
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 686ad05c-f19a-4f91-ac82-9e1419b9c69b
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2027-01-08T19:37:50Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/global-replicas: '2'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '2'
      jobset.sigs.k8s.io/job-global-index: '1'
      jobset.sigs.k8s.io/job-group-index: '1'
      jobset.sigs.k8s.io/job-index: '1'
      jobset.sigs.k8s.io/job-key: 61cbd343b8f5ef2deb33d0b7256945dffe894464
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 686ad05c-f19a-4f91-ac82-9e1419b9c69b
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: js-w-1
    namespace: team-11
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 686ad05c-f19a-4f91-ac82-9e1419b9c69b
    resourceVersion: '1245'
    uid: e6da8338-1648-4593-8990-36c5ebd956d8
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: e6da8338-1648-4593-8990-36c5ebd956d8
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
          jobset.sigs.k8s.io/job-key: 61cbd343b8f5ef2deb33d0b7256945dffe894464
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: 686ad05c-f19a-4f91-ac82-9e1419b9c69b
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '2'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/workload: jobset-js-1e095
          kueue.x-k8s.io/workload-slice-name: jobset-js-1e095
        labels:
          batch.kubernetes.io/controller-uid: e6da8338-1648-4593-8990-36c5ebd956d8
          batch.kubernetes.io/job-name: js-w-1
          controller-uid: e6da8338-1648-4593-8990-36c5ebd956d8
          job-name: js-w-1
          jobset.sigs.k8s.io/global-replicas: '2'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '2'
          jobset.sigs.k8s.io/job-global-index: '1'
          jobset.sigs.k8s.io/job-group-index: '1'
          jobset.sigs.k8s.io/job-index: '1'
          jobset.sigs.k8s.io/job-key: 61cbd343b8f5ef2deb33d0b7256945dffe894464
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: 686ad05c-f19a-4f91-ac82-9e1419b9c69b
          jobset.sigs.k8s.io/priority: '0'
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '2'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/cluster-queue-name: team-11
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
    startTime: '2027-01-08T19:37:53Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      elastic-controller.io/flavors: a
      elastic-controller.io/job-template-hash: 116bf0c6b362137b
      elastic-controller.io/part: jobset-js-1e095-1
      elastic-controller.io/template-hash: d60dbe6a190beb79
      elastic-controller.io/template-meaning: replicatedJobs/4f933436e2e3a770
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '2'
      jobset.sigs.k8s.io/job-group-index: '2'
      jobset.sigs.k8s.io/job-index: '2'
      jobset.sigs.k8s.io/job-key: 7fdd53b8e6047f6e42c8629a821477f2102186c4
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 686ad05c-f19a-4f91-ac82-9e1419b9c69b
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '3'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2027-01-08T19:38:09Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '2'
      jobset.sigs.k8s.io/job-group-index: '2'
      jobset.sigs.k8s.io/job-index: '2'
      jobset.sigs.k8s.io/job-key: 7fdd53b8e6047f6e42c8629a821477f2102186c4
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 686ad05c-f19a-4f91-ac82-9e1419b9c69b
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '3'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: js-w-2
    namespace: team-11
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 686ad05c-f19a-4f91-ac82-9e1419b9c69b
    resourceVersion: '1691'
    uid: 74213ce2-40fc-451f-a6a2-db3959d4db43
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 74213ce2-40fc-451f-a6a2-db3959d4db43
    suspend: false
    template:
      metadata:
        annotations:
          elastic-controller.io/part: jobset-js-1e095-1
          jobset.sigs.k8s.io/global-replicas: '3'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '3'
          jobset.sigs.k8s.io/job-global-index: '2'
          jobset.sigs.k8s.io/job-group-index: '2'
          jobset.sigs.k8s.io/job-index: '2'
          jobset.sigs.k8s.io/job-key: 7fdd53b8e6047f6e42c8629a821477f2102186c4
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: 686ad05c-f19a-4f91-ac82-9e1419b9c69b
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '3'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/workload: jobset-js-1e095-1
          kueue.x-k8s.io/workload-slice-name: jobset-js-1e095-1
        labels:
          batch.kubernetes.io/controller-uid: 74213ce2-40fc-451f-a6a2-db3959d4db43
          batch.kubernetes.io/job-name: js-w-2
          booking: second
          controller-uid: 74213ce2-40fc-451f-a6a2-db3959d4db43
          job-name: js-w-2
          jobset.sigs.k8s.io/global-replicas: '3'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '3'
          jobset.sigs.k8s.io/job-global-index: '2'
          jobset.sigs.k8s.io/job-group-index: '2'
          jobset.sigs.k8s.io/job-index: '2'
          jobset.sigs.k8s.io/job-key: 7fdd53b8e6047f6e42c8629a821477f2102186c4
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: 686ad05c-f19a-4f91-ac82-9e1419b9c69b
          jobset.sigs.k8s.io/priority: '0'
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '3'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/cluster-queue-name: team-11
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
    startTime: '2027-01-08T19:38:09Z'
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
      jobset.sigs.k8s.io/job-key: b4617696aa52f267d32f8cf04227de6b1f649b42
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 686ad05c-f19a-4f91-ac82-9e1419b9c69b
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/workload: jobset-js-1e095
      kueue.x-k8s.io/workload-slice-name: jobset-js-1e095
    creationTimestamp: '2027-01-08T19:37:54Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: js-w-0-0-
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: 72969d2c-c139-4ca4-9cc6-5e2a0cf29c87
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: js-w-0
      controller-uid: 72969d2c-c139-4ca4-9cc6-5e2a0cf29c87
      job-name: js-w-0
      jobset.sigs.k8s.io/global-replicas: '2'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '2'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: b4617696aa52f267d32f8cf04227de6b1f649b42
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 686ad05c-f19a-4f91-ac82-9e1419b9c69b
      jobset.sigs.k8s.io/priority: '0'
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/cluster-queue-name: team-11
      kueue.x-k8s.io/local-queue-name: main
      kueue.x-k8s.io/podset: w
    name: js-w-0-0-8cc5v
    namespace: team-11
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: js-w-0
      uid: 72969d2c-c139-4ca4-9cc6-5e2a0cf29c87
    resourceVersion: '1218'
    uid: f3a2f29c-afa2-429b-af3b-8a222a36f968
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
        name: kube-api-access-765gz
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
    - name: kube-api-access-765gz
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
      lastTransitionTime: '2027-01-08T19:37:55Z'
      status: 'True'
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: '2027-01-08T19:37:56Z'
      reason: Simulated
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2027-01-08T19:37:56Z'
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
          startedAt: '2027-01-08T19:37:56Z'
    phase: Running
    qosClass: Burstable
    startTime: '2027-01-08T19:37:56Z'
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
      jobset.sigs.k8s.io/job-key: 61cbd343b8f5ef2deb33d0b7256945dffe894464
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 686ad05c-f19a-4f91-ac82-9e1419b9c69b
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/workload: jobset-js-1e095
      kueue.x-k8s.io/workload-slice-name: jobset-js-1e095
    creationTimestamp: '2027-01-08T19:37:54Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: js-w-1-0-
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: e6da8338-1648-4593-8990-36c5ebd956d8
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: js-w-1
      controller-uid: e6da8338-1648-4593-8990-36c5ebd956d8
      job-name: js-w-1
      jobset.sigs.k8s.io/global-replicas: '2'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '2'
      jobset.sigs.k8s.io/job-global-index: '1'
      jobset.sigs.k8s.io/job-group-index: '1'
      jobset.sigs.k8s.io/job-index: '1'
      jobset.sigs.k8s.io/job-key: 61cbd343b8f5ef2deb33d0b7256945dffe894464
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 686ad05c-f19a-4f91-ac82-9e1419b9c69b
      jobset.sigs.k8s.io/priority: '0'
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/cluster-queue-name: team-11
      kueue.x-k8s.io/local-queue-name: main
      kueue.x-k8s.io/podset: w
    name: js-w-1-0-q4gqw
    namespace: team-11
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: js-w-1
      uid: e6da8338-1648-4593-8990-36c5ebd956d8
    resourceVersion: '1219'
    uid: 9e2eb45b-23ab-4aa2-9b9e-ed05c3c892fe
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
        name: kube-api-access-tw7qf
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
    - name: kube-api-access-tw7qf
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
      lastTransitionTime: '2027-01-08T19:37:55Z'
      status: 'True'
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: '2027-01-08T19:37:56Z'
      reason: Simulated
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2027-01-08T19:37:56Z'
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
          startedAt: '2027-01-08T19:37:56Z'
    phase: Running
    qosClass: Burstable
    startTime: '2027-01-08T19:37:56Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: '0'
      elastic-controller.io/part: jobset-js-1e095-1
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '2'
      jobset.sigs.k8s.io/job-group-index: '2'
      jobset.sigs.k8s.io/job-index: '2'
      jobset.sigs.k8s.io/job-key: 7fdd53b8e6047f6e42c8629a821477f2102186c4
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 686ad05c-f19a-4f91-ac82-9e1419b9c69b
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '3'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/workload: jobset-js-1e095-1
      kueue.x-k8s.io/workload-slice-name: jobset-js-1e095-1
    creationTimestamp: '2027-01-08T19:38:10Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: js-w-2-0-
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: 74213ce2-40fc-451f-a6a2-db3959d4db43
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: js-w-2
      booking: second
      controller-uid: 74213ce2-40fc-451f-a6a2-db3959d4db43
      job-name: js-w-2
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '2'
      jobset.sigs.k8s.io/job-group-index: '2'
      jobset.sigs.k8s.io/job-index: '2'
      jobset.sigs.k8s.io/job-key: 7fdd53b8e6047f6e42c8629a821477f2102186c4
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 686ad05c-f19a-4f91-ac82-9e1419b9c69b
      jobset.sigs.k8s.io/priority: '0'
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '3'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/cluster-queue-name: team-11
      kueue.x-k8s.io/local-queue-name: main
      kueue.x-k8s.io/podset: w
    name: js-w-2-0-kbcjp
    namespace: team-11
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: js-w-2
      uid: 74213ce2-40fc-451f-a6a2-db3959d4db43
    resourceVersion: '1659'
    uid: b0d0cecb-bfdc-4c44-b44a-7d6a5795c336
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
        name: kube-api-access-fm9cv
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
    - name: kube-api-access-fm9cv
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
      lastTransitionTime: '2027-01-08T19:38:10Z'
      status: 'True'
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: '2027-01-08T19:38:10Z'
      reason: Simulated
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2027-01-08T19:38:10Z'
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
          startedAt: '2027-01-08T19:38:10Z'
    phase: Running
    qosClass: Burstable
    startTime: '2027-01-08T19:38:10Z'
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2027-01-08T19:37:48Z'
    name: js
    namespace: team-11
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 686ad05c-f19a-4f91-ac82-9e1419b9c69b
    resourceVersion: '989'
    uid: b8f3b6e0-fd17-42cc-9b21-c2010e6aee00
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
recordedAt: '2027-01-08T19:38:21.295529+00:00'
