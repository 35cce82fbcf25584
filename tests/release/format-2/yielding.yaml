objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2027-01-08T19:37:24Z'
    labels:
      kubernetes.io/metadata.name: team-7
    name: team-7
    resourceVersion: '325'
    uid: faf16a4b-568d-496e-a4bb-51c60630032d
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
    name: team-7
    resourceVersion: '1428'
    uid: 85fdb954-03d8-49ca-b070-a0c6aa4d5927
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
    - lastTransitionTime: '2027-01-08T19:37:31Z'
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
    creationTimestamp: '2027-01-08T19:37:30Z'
    generation: 1
    name: main
    namespace: team-7
    resourceVersion: '1423'
    uid: c7ca2c3d-4686-47fe-8b76-3391eff8cac4
  spec:
    clusterQueue: team-7
    stopPolicy: None
  status:
    admittedWorkloads: 1
    conditions:
    - lastTransitionTime: '2027-01-08T19:37:32Z'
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
    creationTimestamp: '2027-01-08T19:37:32Z'
    generation: 1
    labels:
      kueue.x-k8s.io/queue-name: main
    name: js
    namespace: team-7
    resourceVersion: '1511'
    uid: fdcc12d0-9cc0-47b3-8369-4a305104e45c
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
    suspend: false
  status:
    conditions:
    - lastTransitionTime: '2027-01-08T19:38:02Z'
      message: Preempted, and yielded 1 of 4 to team-7/jobset-urgent-2ec97
      observedGeneration: 1
      reason: Yielding
      status: 'False'
      type: Granted
    - lastTransitionTime: '2027-01-08T19:38:05Z'
      message: 'Waiting for pods to stop: js-w-3-0-p6wgz'
      reason: WaitingForPods
      status: 'True'
      type: PodsTerminating
    - lastTransitionTime: '2027-01-08T19:37:39Z'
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
        name: removing Jobs
        since: '2027-01-08T19:38:03.515558Z'
      asked: 4
      executingSince: '2027-01-08T19:37:38Z'
      flavor: a
      granted: 3
      hashes:
        job.w/8c1439b34a6a4d0b: b20579113960bcc8
        replicatedJobs/c22d26c3055744c9: 25dacc5d06c21f7a
      lastRan:
      - jobs: 3
        name: w
        podsPerJob: 1
      nextSequence: 1
      ownFields:
        appliers: {}
        beside: 83e54bd5a1cfca11
        outline: 7d62924ed1b3bd2a
        scale:
          minReplicas: 2
          unit: Jobs
        written: 4
      phase:
        name: yield
        since: '2027-01-08T19:38:02.430104Z'
      pods: 4
      queue: main
      ready: 3
      resizes:
      - after: 3
        at: '2027-01-08T19:38:03Z'
        before: 4
        cause: Yielded to team-7/jobset-urgent-2ec97
      selector: jobset.sigs.k8s.io/jobset-name=js,jobset.sigs.k8s.io/replicatedjob-name=w
      started:
      - w
      state: Running
      suspended: false
      unit: Jobs
      workload: jobset-js-03b15
      yielding:
        answered: 2838cd760051cc50
        before: 4
        deadline: '2027-01-08T19:48:31Z'
        eviction: 4e3e1dca604db403
        holder: jobset-js-03b15
        lookAt: '2027-01-08T19:38:05.430104Z'
        moved: false
        preemptor: team-7/jobset-urgent-2ec97
        victims: 95ad1ab57e2f42cc
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    creationTimestamp: '2027-01-08T19:37:58Z'
    generation: 1
    labels:
      kueue.x-k8s.io/priority-class: urgent
      kueue.x-k8s.io/queue-name: main
    name: urgent
    namespace: team-7
    resourceVersion: '1450'
    uid: 3ebc09b3-f9cc-443c-90d0-625f44eb7b27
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
    suspend: false
  status:
    conditions:
    - lastTransitionTime: '2027-01-08T19:38:02Z'
      message: 'couldn''t assign flavors to pod set w: insufficient unused quota for cpu in flavor a, 1 more needed. Pending
        the preemption of 1 workload(s)'
      observedGeneration: 1
      reason: WaitingForQuota
      status: 'False'
      type: Granted
    - lastTransitionTime: '2027-01-08T19:38:02Z'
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
      suspended: 1
    restarts: 0
    scale:
      asked: 1
      checked: 2c7c4ca400c43b31
      granted: 0
      hashes:
        job.w/ed6122c9e8168f78: 116bf0c6b362137b
        replicatedJobs/4f933436e2e3a770: d60dbe6a190beb79
      nextSequence: 1
      phase:
        name: waiting for quota
        since: '2027-01-08T19:37:58Z'
      pods: 1
      preemptedFor: jobset-urgent-2ec97
      queue: main
      ready: 0
      selector: jobset.sigs.k8s.io/jobset-name=urgent,jobset.sigs.k8s.io/replicatedjob-name=w
      state: Waiting
      suspended: true
      unit: Jobs
      workload: jobset-urgent-2ec97
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      elastic-controller.io/checked: 2fa208a227e8f384
      elastic-controller.io/sequence: '0'
      elastic-controller.io/sizes: w=4x1
      elastic-controller.io/template-hash: 25dacc5d06c21f7a
      elastic-controller.io/template-meaning: replicatedJobs/c22d26c3055744c9
    creationTimestamp: '2027-01-08T19:37:36Z'
    finalizers:
    - kueue.x-k8s.io/resource-in-use
    generation: 1
    labels:
      kueue.x-k8s.io/job-uid: fdcc12d0-9cc0-47b3-8369-4a305104e45c
    name: jobset-js-03b15
    namespace: team-7
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: fdcc12d0-9cc0-47b3-8369-4a305104e45c
    resourceVersion: '1394'
    uid: 14624d0f-a27b-4942-aa17-9e5b087b09fd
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
    - lastTransitionTime: '2027-01-08T19:37:38Z'
      message: Quota reserved in ClusterQueue team-7
      observedGeneration: 1
      reason: QuotaReserved
      status: 'True'
      type: QuotaReserved
    - lastTransitionTime: '2027-01-08T19:38:01Z'
      message: 'Preempted to accommodate a workload (UID: f8132f90-e157-42fb-b806-d88613ac2734, JobUID: 3ebc09b3-f9cc-443c-90d0-625f44eb7b27)
        due to prioritization in the ClusterQueue; preemptor path: /team-7; preemptee path: /team-7'
      observedGeneration: 1
      reason: Preempted
      status: 'True'
      type: Evicted
    - lastTransitionTime: '2027-01-08T19:37:38Z'
      message: The workload is admitted
      observedGeneration: 1
      reason: Admitted
      status: 'True'
      type: Admitted
    - lastTransitionTime: '2027-01-08T19:38:01Z'
      message: 'Preempted to accommodate a workload (UID: f8132f90-e157-42fb-b806-d88613ac2734, JobUID: 3ebc09b3-f9cc-443c-90d0-625f44eb7b27)
        due to prioritization in the ClusterQueue; preemptor path: /team-7; preemptee path: /team-7'
      reason: InClusterQueue
      status: 'True'
      type: Preempted
    - lastTransitionTime: '2027-01-08T19:37:52Z'
      message: The pods that it needs are ready or have succeeded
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
      elastic-controller.io/template-meaning: replicatedJobs/4f933436e2e3a770
      kueue.x-k8s.io/elastic-job: 'true'
    creationTimestamp: '2027-01-08T19:38:01Z'
    finalizers:
    - kueue.x-k8s.io/resource-in-use
    generation: 1
    labels:
      kueue.x-k8s.io/job-uid: 3ebc09b3-f9cc-443c-90d0-625f44eb7b27
    name: jobset-urgent-2ec97
    namespace: team-7
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: urgent
      uid: 3ebc09b3-f9cc-443c-90d0-625f44eb7b27
    resourceVersion: '1445'
    uid: f8132f90-e157-42fb-b806-d88613ac2734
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
    - lastTransitionTime: '2027-01-08T19:38:03Z'
      message: 'couldn''t assign flavors to pod set w: insufficient unused quota for cpu in flavor a, 1 more needed. Pending
        the preemption of 1 workload(s)'
      observedGeneration: 1
      reason: WaitingForPreemptedWorkloads
      status: 'False'
      type: QuotaReserved
    - lastTransitionTime: '2027-01-08T19:38:03Z'
      message: The workload has no reservation
      observedGeneration: 1
      reason: NoReservation
      status: 'False'
      type: Admitted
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
      elastic-controller.io/template-meaning: replicatedJobs/c22d26c3055744c9
      jobset.sigs.k8s.io/global-replicas: '4'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '4'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 0b9b25d0f0b4d15b6da7238a5b9c1b0000249044
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: fdcc12d0-9cc0-47b3-8369-4a305104e45c
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '4'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2027-01-08T19:37:41Z'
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
      jobset.sigs.k8s.io/jobset-uid: fdcc12d0-9cc0-47b3-8369-4a305104e45c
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
      uid: fdcc12d0-9cc0-47b3-8369-4a305104e45c
    resourceVersion: '1087'
    uid: 13941138-054b-41e5-9a13-b33d360cde5a
  spec:
    backoffLimit: 2147483647
    completionMode: Indexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 13941138-054b-41e5-9a13-b33d360cde5a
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
          jobset.sigs.k8s.io/jobset-uid: fdcc12d0-9cc0-47b3-8369-4a305104e45c
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '4'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/workload: jobset-js-03b15
          kueue.x-k8s.io/workload-slice-name: jobset-js-03b15
          sandbox.elastic-controller.io/stop-seconds: '3600'
        labels:
          batch.kubernetes.io/controller-uid: 13941138-054b-41e5-9a13-b33d360cde5a
          batch.kubernetes.io/job-name: js-w-0
          controller-uid: 13941138-054b-41e5-9a13-b33d360cde5a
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
          jobset.sigs.k8s.io/jobset-uid: fdcc12d0-9cc0-47b3-8369-4a305104e45c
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
    startTime: '2027-01-08T19:37:45Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      elastic-controller.io/flavors: a
      elastic-controller.io/job-template-hash: b20579113960bcc8
      elastic-controller.io/template-hash: 25dacc5d06c21f7a
      elastic-controller.io/template-meaning: replicatedJobs/c22d26c3055744c9
      jobset.sigs.k8s.io/global-replicas: '4'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '4'
      jobset.sigs.k8s.io/job-global-index: '1'
      jobset.sigs.k8s.io/job-group-index: '1'
      jobset.sigs.k8s.io/job-index: '1'
      jobset.sigs.k8s.io/job-key: 03d301a8404d934d59fb0263b6ce34c257306ccf
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: fdcc12d0-9cc0-47b3-8369-4a305104e45c
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '4'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2027-01-08T19:37:40Z'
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
      jobset.sigs.k8s.io/jobset-uid: fdcc12d0-9cc0-47b3-8369-4a305104e45c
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
      uid: fdcc12d0-9cc0-47b3-8369-4a305104e45c
    resourceVersion: '1110'
    uid: a4ba5616-4421-4f75-b3a1-c14f088cbfb9
  spec:
    backoffLimit: 2147483647
    completionMode: Indexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: a4ba5616-4421-4f75-b3a1-c14f088cbfb9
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
          jobset.sigs.k8s.io/jobset-uid: fdcc12d0-9cc0-47b3-8369-4a305104e45c
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '4'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/workload: jobset-js-03b15
          kueue.x-k8s.io/workload-slice-name: jobset-js-03b15
          sandbox.elastic-controller.io/stop-seconds: '3600'
        labels:
          batch.kubernetes.io/controller-uid: a4ba5616-4421-4f75-b3a1-c14f088cbfb9
          batch.kubernetes.io/job-name: js-w-1
          controller-uid: a4ba5616-4421-4f75-b3a1-c14f088cbfb9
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
          jobset.sigs.k8s.io/jobset-uid: fdcc12d0-9cc0-47b3-8369-4a305104e45c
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
    startTime: '2027-01-08T19:37:45Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      elastic-controller.io/flavors: a
      elastic-controller.io/job-template-hash: b20579113960bcc8
      elastic-controller.io/template-hash: 25dacc5d06c21f7a
      elastic-controller.io/template-meaning: replicatedJobs/c22d26c3055744c9
      jobset.sigs.k8s.io/global-replicas: '4'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '4'
      jobset.sigs.k8s.io/job-global-index: '2'
      jobset.sigs.k8s.io/job-group-index: '2'
      jobset.sigs.k8s.io/job-index: '2'
      jobset.sigs.k8s.io/job-key: 0aaba73413619d597f1bd3020b39805cc3d21df5
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: fdcc12d0-9cc0-47b3-8369-4a305104e45c
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '4'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2027-01-08T19:37:41Z'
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
      jobset.sigs.k8s.io/jobset-uid: fdcc12d0-9cc0-47b3-8369-4a305104e45c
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
      uid: fdcc12d0-9cc0-47b3-8369-4a305104e45c
    resourceVersion: '1122'
    uid: 722e4b3e-034f-49c7-9363-80a4b58bba86
  spec:
    backoffLimit: 2147483647
    completionMode: Indexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 722e4b3e-034f-49c7-9363-80a4b58bba86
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
          jobset.sigs.k8s.io/jobset-uid: fdcc12d0-9cc0-47b3-8369-4a305104e45c
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '4'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/workload: jobset-js-03b15
          kueue.x-k8s.io/workload-slice-name: jobset-js-03b15
          sandbox.elastic-controller.io/stop-seconds: '3600'
        labels:
          batch.kubernetes.io/controller-uid: 722e4b3e-034f-49c7-9363-80a4b58bba86
          batch.kubernetes.io/job-name: js-w-2
          controller-uid: 722e4b3e-034f-49c7-9363-80a4b58bba86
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
          jobset.sigs.k8s.io/jobset-uid: fdcc12d0-9cc0-47b3-8369-4a305104e45c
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
    startTime: '2027-01-08T19:37:47Z'
    terminating: 0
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
      jobset.sigs.k8s.io/jobset-uid: fdcc12d0-9cc0-47b3-8369-4a305104e45c
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '4'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/workload: jobset-js-03b15
      kueue.x-k8s.io/workload-slice-name: jobset-js-03b15
      sandbox.elastic-controller.io/stop-seconds: '3600'
    creationTimestamp: '2027-01-08T19:37:46Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: js-w-0-0-
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: 13941138-054b-41e5-9a13-b33d360cde5a
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: js-w-0
      controller-uid: 13941138-054b-41e5-9a13-b33d360cde5a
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
      jobset.sigs.k8s.io/jobset-uid: fdcc12d0-9cc0-47b3-8369-4a305104e45c
      jobset.sigs.k8s.io/priority: '0'
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '4'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/cluster-queue-name: team-7
      kueue.x-k8s.io/local-queue-name: main
      kueue.x-k8s.io/podset: w
    name: js-w-0-0-mlxhx
    namespace: team-7
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: js-w-0
      uid: 13941138-054b-41e5-9a13-b33d360cde5a
    resourceVersion: '980'
    uid: 29995739-87b8-4ef3-83e9-c884e32dfa6b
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
        name: kube-api-access-x4lmh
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
    - name: kube-api-access-x4lmh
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
      lastTransitionTime: '2027-01-08T19:37:47Z'
      status: 'True'
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: '2027-01-08T19:37:48Z'
      reason: Simulated
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2027-01-08T19:37:48Z'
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
          startedAt: '2027-01-08T19:37:48Z'
    phase: Running
    qosClass: Burstable
    startTime: '2027-01-08T19:37:48Z'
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
      jobset.sigs.k8s.io/jobset-uid: fdcc12d0-9cc0-47b3-8369-4a305104e45c
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '4'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/workload: jobset-js-03b15
      kueue.x-k8s.io/workload-slice-name: jobset-js-03b15
      sandbox.elastic-controller.io/stop-seconds: '3600'
    creationTimestamp: '2027-01-08T19:37:46Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: js-w-1-0-
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: a4ba5616-4421-4f75-b3a1-c14f088cbfb9
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: js-w-1
      controller-uid: a4ba5616-4421-4f75-b3a1-c14f088cbfb9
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
      jobset.sigs.k8s.io/jobset-uid: fdcc12d0-9cc0-47b3-8369-4a305104e45c
      jobset.sigs.k8s.io/priority: '0'
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '4'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/cluster-queue-name: team-7
      kueue.x-k8s.io/local-queue-name: main
      kueue.x-k8s.io/podset: w
    name: js-w-1-0-4fmdd
    namespace: team-7
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: js-w-1
      uid: a4ba5616-4421-4f75-b3a1-c14f088cbfb9
    resourceVersion: '979'
    uid: a82f3d03-2ed3-476b-a220-d7672b2ae335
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
        name: kube-api-access-t2rf8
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
    - name: kube-api-access-t2rf8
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
      lastTransitionTime: '2027-01-08T19:37:47Z'
      status: 'True'
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: '2027-01-08T19:37:48Z'
      reason: Simulated
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2027-01-08T19:37:48Z'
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
          startedAt: '2027-01-08T19:37:48Z'
    phase: Running
    qosClass: Burstable
    startTime: '2027-01-08T19:37:48Z'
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
      jobset.sigs.k8s.io/jobset-uid: fdcc12d0-9cc0-47b3-8369-4a305104e45c
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '4'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/workload: jobset-js-03b15
      kueue.x-k8s.io/workload-slice-name: jobset-js-03b15
      sandbox.elastic-controller.io/stop-seconds: '3600'
    creationTimestamp: '2027-01-08T19:37:47Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: js-w-2-0-
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: 722e4b3e-034f-49c7-9363-80a4b58bba86
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: js-w-2
      controller-uid: 722e4b3e-034f-49c7-9363-80a4b58bba86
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
      jobset.sigs.k8s.io/jobset-uid: fdcc12d0-9cc0-47b3-8369-4a305104e45c
      jobset.sigs.k8s.io/priority: '0'
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '4'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/cluster-queue-name: team-7
      kueue.x-k8s.io/local-queue-name: main
      kueue.x-k8s.io/podset: w
    name: js-w-2-0-x9x5s
    namespace: team-7
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: js-w-2
      uid: 722e4b3e-034f-49c7-9363-80a4b58bba86
    resourceVersion: '1014'
    uid: 40200e97-90a7-47be-85e3-7ab7d3c35b52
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
        name: kube-api-access-4dngr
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
    - name: kube-api-access-4dngr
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
      lastTransitionTime: '2027-01-08T19:37:49Z'
      status: 'True'
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: '2027-01-08T19:37:49Z'
      reason: Simulated
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2027-01-08T19:37:49Z'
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
          startedAt: '2027-01-08T19:37:49Z'
    phase: Running
    qosClass: Burstable
    startTime: '2027-01-08T19:37:49Z'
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
      jobset.sigs.k8s.io/jobset-uid: fdcc12d0-9cc0-47b3-8369-4a305104e45c
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '4'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/workload: jobset-js-03b15
      kueue.x-k8s.io/workload-slice-name: jobset-js-03b15
      sandbox.elastic-controller.io/stop-seconds: '3600'
    creationTimestamp: '2027-01-08T19:37:46Z'
    deletionGracePeriodSeconds: 30
    deletionTimestamp: '2027-01-08T19:38:35Z'
    generateName: js-w-3-0-
    generation: 2
    labels:
      batch.kubernetes.io/controller-uid: c01350fc-0f19-4ec0-b31c-342dd3a7948f
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: js-w-3
      controller-uid: c01350fc-0f19-4ec0-b31c-342dd3a7948f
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
      jobset.sigs.k8s.io/jobset-uid: fdcc12d0-9cc0-47b3-8369-4a305104e45c
      jobset.sigs.k8s.io/priority: '0'
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '4'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/cluster-queue-name: team-7
      kueue.x-k8s.io/local-queue-name: main
      kueue.x-k8s.io/podset: w
    name: js-w-3-0-p6wgz
    namespace: team-7
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: js-w-3
      uid: c01350fc-0f19-4ec0-b31c-342dd3a7948f
    resourceVersion: '1519'
    uid: c838d822-eab4-4c55-9325-28936386b410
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
        name: kube-api-access-zpnbj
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
    - name: kube-api-access-zpnbj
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
      lastTransitionTime: '2027-01-08T19:37:47Z'
      status: 'True'
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: '2027-01-08T19:37:47Z'
      reason: Simulated
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2027-01-08T19:37:47Z'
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
          startedAt: '2027-01-08T19:37:47Z'
    phase: Running
    qosClass: Burstable
    startTime: '2027-01-08T19:37:47Z'
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2027-01-08T19:37:39Z'
    name: js
    namespace: team-7
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: fdcc12d0-9cc0-47b3-8369-4a305104e45c
    resourceVersion: '733'
    uid: 5bd06f33-3611-4d31-ae22-f02801c02a5e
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
recordedAt: '2027-01-08T19:38:20.960629+00:00'
