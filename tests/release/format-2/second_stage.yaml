objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2027-01-08T19:37:24Z'
    labels:
      kubernetes.io/metadata.name: team-15
    name: team-15
    resourceVersion: '341'
    uid: 13e3f37b-68ac-492a-b424-c0bb991c8a50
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
    name: team-15
    resourceVersion: '1448'
    uid: 11be4190-fc35-40b2-acaf-cc2be040cb45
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
          nominalQuota: '2'
    stopPolicy: None
  status:
    admittedWorkloads: 1
    conditions:
    - lastTransitionTime: '2027-01-08T19:37:30Z'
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
        total: '2'
    flavorsUsage:
    - name: a
      resources:
      - borrowed: '0'
        name: cpu
        total: '2'
    pendingWorkloads: 0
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
    creationTimestamp: '2027-01-08T19:37:29Z'
    generation: 1
    name: main
    namespace: team-15
    resourceVersion: '1384'
    uid: 70dcf093-497b-4b80-af91-a040d07682b6
  spec:
    clusterQueue: team-15
    stopPolicy: None
  status:
    admittedWorkloads: 1
    conditions:
    - lastTransitionTime: '2027-01-08T19:37:30Z'
      message: Can submit new workloads to localQueue
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: Active
    flavorsReservation:
    - name: a
      resources:
      - name: cpu
        total: '2'
    flavorsUsage:
    - name: a
      resources:
      - name: cpu
        total: '2'
    pendingWorkloads: 0
    reservingWorkloads: 1
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    annotations:
      kueue.x-k8s.io/elastic-job: 'true'
    creationTimestamp: '2027-01-08T19:37:30Z'
    generation: 1
    labels:
      kueue.x-k8s.io/queue-name: main
    name: js
    namespace: team-15
    resourceVersion: '1602'
    uid: 27f0ae14-5ccc-4019-bafe-2ff9f7231c82
  spec:
    network:
      enableDNSHostnames: true
      publishNotReadyAddresses: true
    quotaPolicy: PerStage
    replicatedJobs:
    - groupName: default
      name: pre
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
    - dependsOn:
      - name: pre
        status: Complete
      groupName: default
      name: train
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
      replicatedJob: train
      unit: Jobs
    startupPolicy:
      startupPolicyOrder: AnyOrder
    successPolicy:
      operator: All
    suspend: false
  status:
    conditions:
    - lastTransitionTime: '2027-01-08T19:38:03Z'
      message: Admitted by ClusterQueue team-15
      observedGeneration: 1
      reason: Granted
      status: 'True'
      type: Granted
    - lastTransitionTime: '2027-01-08T19:38:03Z'
      message: The JobSet may run
      reason: ResumeJobs
      status: 'False'
      type: Suspended
    replicatedJobsStatus:
    - active: 2
      failed: 0
      name: train
      ready: 2
      succeeded: 0
      suspended: 0
    - active: 0
      failed: 0
      name: pre
      ready: 0
      succeeded: 1
      suspended: 0
    restarts: 0
    scale:
      asked: 2
      executedSeconds: 17
      executingSince: '2027-01-08T19:38:01Z'
      flavor: a
      granted: 2
      hashes:
        job.pre/ed6122c9e8168f78: 116bf0c6b362137b
        job.train/ed6122c9e8168f78: 116bf0c6b362137b
        replicatedJobs/f2cf7c2a3ed67697: 85598cb3fa97e52e
      lastRan:
      - jobs: 1
        name: pre
        podsPerJob: 1
      - jobs: 2
        name: train
        podsPerJob: 1
      nextSequence: 2
      ownFields:
        appliers: {}
        beside: 1c888462bac7ec97
        outline: cb6528e385f19742
        quotaPolicy: PerStage
        scale:
          replicatedJob: train
          unit: Jobs
        written: 2
      parts:
      - flavor: a
        size:
        - jobs: 2
          name: train
          podsPerJob: 1
        state: Admitted
        workload: jobset-js-023dd-1
      perStage: true
      phase:
        name: running
        since: '2027-01-08T19:38:07.687179Z'
      pods: 3
      queue: main
      ready: 2
      selector: jobset.sigs.k8s.io/jobset-name=js,jobset.sigs.k8s.io/replicatedjob-name=train
      started:
      - pre
      - train
      state: Running
      suspended: false
      unit: Jobs
      workload: jobset-js-023dd-1
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      elastic-controller.io/checked: 47d23b8e2d3a246e
      elastic-controller.io/part: jobset-js-023dd-1
      elastic-controller.io/sequence: '1'
      elastic-controller.io/sizes: train=2x1
      elastic-controller.io/stage: train
      elastic-controller.io/template-hash: 85598cb3fa97e52e
      elastic-controller.io/template-meaning: replicatedJobs/f2cf7c2a3ed67697
      kueue.x-k8s.io/elastic-job: 'true'
    creationTimestamp: '2027-01-08T19:37:37Z'
    finalizers:
    - kueue.x-k8s.io/resource-in-use
    generation: 1
    labels:
      kueue.x-k8s.io/job-uid: 27f0ae14-5ccc-4019-bafe-2ff9f7231c82
    name: jobset-js-023dd-1
    namespace: team-15
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 27f0ae14-5ccc-4019-bafe-2ff9f7231c82
    resourceVersion: '1618'
    uid: a9f6c74c-9ffb-4733-9a3c-95b26f3efc6d
  spec:
    active: true
    podSets:
    - count: 2
      name: train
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
      clusterQueue: team-15
      podSetAssignments:
      - count: 2
        flavors:
          cpu: a
        name: train
        resourceUsage:
          cpu: '2'
    conditions:
    - lastTransitionTime: '2027-01-08T19:38:01Z'
      message: Quota reserved in ClusterQueue team-15
      observedGeneration: 1
      reason: QuotaReserved
      status: 'True'
      type: QuotaReserved
    - lastTransitionTime: '2027-01-08T19:38:01Z'
      message: The workload is admitted
      observedGeneration: 1
      reason: Admitted
      status: 'True'
      type: Admitted
    - lastTransitionTime: '2027-01-08T19:38:07Z'
      message: The pods that it needs are ready or have succeeded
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
      elastic-controller.io/template-hash: 85598cb3fa97e52e
      elastic-controller.io/template-meaning: replicatedJobs/f2cf7c2a3ed67697
      jobset.sigs.k8s.io/global-replicas: '1'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: d90af4e1bb599b952b3e8627eb64a9661bd9e210
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 27f0ae14-5ccc-4019-bafe-2ff9f7231c82
      jobset.sigs.k8s.io/replicatedjob-name: pre
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2027-01-08T19:37:39Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/global-replicas: '1'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: d90af4e1bb599b952b3e8627eb64a9661bd9e210
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 27f0ae14-5ccc-4019-bafe-2ff9f7231c82
      jobset.sigs.k8s.io/replicatedjob-name: pre
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: js-pre-0
    namespace: team-15
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 27f0ae14-5ccc-4019-bafe-2ff9f7231c82
    resourceVersion: '1111'
    uid: caaf1471-7a1a-4985-85fb-2100fd6e3149
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: caaf1471-7a1a-4985-85fb-2100fd6e3149
    suspend: false
    template:
      metadata:
        annotations:
          jobset.sigs.k8s.io/global-replicas: '1'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '1'
          jobset.sigs.k8s.io/job-global-index: '0'
          jobset.sigs.k8s.io/job-group-index: '0'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/job-key: d90af4e1bb599b952b3e8627eb64a9661bd9e210
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: 27f0ae14-5ccc-4019-bafe-2ff9f7231c82
          jobset.sigs.k8s.io/replicatedjob-name: pre
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/workload: jobset-js-023dd
          kueue.x-k8s.io/workload-slice-name: jobset-js-023dd
        labels:
          batch.kubernetes.io/controller-uid: caaf1471-7a1a-4985-85fb-2100fd6e3149
          batch.kubernetes.io/job-name: js-pre-0
          controller-uid: caaf1471-7a1a-4985-85fb-2100fd6e3149
          job-name: js-pre-0
          jobset.sigs.k8s.io/global-replicas: '1'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '1'
          jobset.sigs.k8s.io/job-global-index: '0'
          jobset.sigs.k8s.io/job-group-index: '0'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/job-key: d90af4e1bb599b952b3e8627eb64a9661bd9e210
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: 27f0ae14-5ccc-4019-bafe-2ff9f7231c82
          jobset.sigs.k8s.io/priority: '0'
          jobset.sigs.k8s.io/replicatedjob-name: pre
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/cluster-queue-name: team-15
          kueue.x-k8s.io/local-queue-name: main
          kueue.x-k8s.io/podset: pre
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
    completedIndexes: '0'
    completionTime: '2027-01-08T19:37:51Z'
    conditions:
    - lastProbeTime: '2027-01-08T19:37:51Z'
      lastTransitionTime: '2027-01-08T19:37:51Z'
      message: Reached expected number of succeeded pods
      reason: CompletionsReached
      status: 'True'
      type: SuccessCriteriaMet
    - lastProbeTime: '2027-01-08T19:37:52Z'
      lastTransitionTime: '2027-01-08T19:37:52Z'
      message: Reached expected number of succeeded pods
      reason: CompletionsReached
      status: 'True'
      type: Complete
    ready: 0
    startTime: '2027-01-08T19:37:44Z'
    succeeded: 1
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      elastic-controller.io/flavors: a
      elastic-controller.io/job-template-hash: 116bf0c6b362137b
      elastic-controller.io/part: jobset-js-023dd-1
      elastic-controller.io/template-hash: 85598cb3fa97e52e
      elastic-controller.io/template-meaning: replicatedJobs/f2cf7c2a3ed67697
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '1'
      jobset.sigs.k8s.io/job-group-index: '1'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 7b7f27ec16db660a7b5328ade3fe8f9580df0deb
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 27f0ae14-5ccc-4019-bafe-2ff9f7231c82
      jobset.sigs.k8s.io/replicatedjob-name: train
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2027-01-08T19:38:04Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '1'
      jobset.sigs.k8s.io/job-group-index: '1'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 7b7f27ec16db660a7b5328ade3fe8f9580df0deb
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 27f0ae14-5ccc-4019-bafe-2ff9f7231c82
      jobset.sigs.k8s.io/replicatedjob-name: train
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: js-train-0
    namespace: team-15
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 27f0ae14-5ccc-4019-bafe-2ff9f7231c82
    resourceVersion: '1576'
    uid: b7d9acdf-37c4-49d9-8d32-938d7a1f2207
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: b7d9acdf-37c4-49d9-8d32-938d7a1f2207
    suspend: false
    template:
      metadata:
        annotations:
          elastic-controller.io/part: jobset-js-023dd-1
          jobset.sigs.k8s.io/global-replicas: '3'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '3'
          jobset.sigs.k8s.io/job-global-index: '1'
          jobset.sigs.k8s.io/job-group-index: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/job-key: 7b7f27ec16db660a7b5328ade3fe8f9580df0deb
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: 27f0ae14-5ccc-4019-bafe-2ff9f7231c82
          jobset.sigs.k8s.io/replicatedjob-name: train
          jobset.sigs.k8s.io/replicatedjob-replicas: '2'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/workload: jobset-js-023dd-1
          kueue.x-k8s.io/workload-slice-name: jobset-js-023dd-1
        labels:
          batch.kubernetes.io/controller-uid: b7d9acdf-37c4-49d9-8d32-938d7a1f2207
          batch.kubernetes.io/job-name: js-train-0
          controller-uid: b7d9acdf-37c4-49d9-8d32-938d7a1f2207
          job-name: js-train-0
          jobset.sigs.k8s.io/global-replicas: '3'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '3'
          jobset.sigs.k8s.io/job-global-index: '1'
          jobset.sigs.k8s.io/job-group-index: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/job-key: 7b7f27ec16db660a7b5328ade3fe8f9580df0deb
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: 27f0ae14-5ccc-4019-bafe-2ff9f7231c82
          jobset.sigs.k8s.io/priority: '0'
          jobset.sigs.k8s.io/replicatedjob-name: train
          jobset.sigs.k8s.io/replicatedjob-replicas: '2'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/cluster-queue-name: team-15
          kueue.x-k8s.io/local-queue-name: main
          kueue.x-k8s.io/podset: train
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
    startTime: '2027-01-08T19:38:05Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      elastic-controller.io/flavors: a
      elastic-controller.io/job-template-hash: 116bf0c6b362137b
      elastic-controller.io/part: jobset-js-023dd-1
      elastic-controller.io/template-hash: 85598cb3fa97e52e
      elastic-controller.io/template-meaning: replicatedJobs/f2cf7c2a3ed67697
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '2'
      jobset.sigs.k8s.io/job-group-index: '2'
      jobset.sigs.k8s.io/job-index: '1'
      jobset.sigs.k8s.io/job-key: 4710d44f6ae2a7674677d642e5209b688faaf57d
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 27f0ae14-5ccc-4019-bafe-2ff9f7231c82
      jobset.sigs.k8s.io/replicatedjob-name: train
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2027-01-08T19:38:04Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '2'
      jobset.sigs.k8s.io/job-group-index: '2'
      jobset.sigs.k8s.io/job-index: '1'
      jobset.sigs.k8s.io/job-key: 4710d44f6ae2a7674677d642e5209b688faaf57d
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 27f0ae14-5ccc-4019-bafe-2ff9f7231c82
      jobset.sigs.k8s.io/replicatedjob-name: train
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: js-train-1
    namespace: team-15
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 27f0ae14-5ccc-4019-bafe-2ff9f7231c82
    resourceVersion: '1581'
    uid: 7a5973f5-f3e7-455f-87ba-e9c05a0fce9a
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 7a5973f5-f3e7-455f-87ba-e9c05a0fce9a
    suspend: false
    template:
      metadata:
        annotations:
          elastic-controller.io/part: jobset-js-023dd-1
          jobset.sigs.k8s.io/global-replicas: '3'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '3'
          jobset.sigs.k8s.io/job-global-index: '2'
          jobset.sigs.k8s.io/job-group-index: '2'
          jobset.sigs.k8s.io/job-index: '1'
          jobset.sigs.k8s.io/job-key: 4710d44f6ae2a7674677d642e5209b688faaf57d
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: 27f0ae14-5ccc-4019-bafe-2ff9f7231c82
          jobset.sigs.k8s.io/replicatedjob-name: train
          jobset.sigs.k8s.io/replicatedjob-replicas: '2'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/workload: jobset-js-023dd-1
          kueue.x-k8s.io/workload-slice-name: jobset-js-023dd-1
        labels:
          batch.kubernetes.io/controller-uid: 7a5973f5-f3e7-455f-87ba-e9c05a0fce9a
          batch.kubernetes.io/job-name: js-train-1
          controller-uid: 7a5973f5-f3e7-455f-87ba-e9c05a0fce9a
          job-name: js-train-1
          jobset.sigs.k8s.io/global-replicas: '3'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '3'
          jobset.sigs.k8s.io/job-global-index: '2'
          jobset.sigs.k8s.io/job-group-index: '2'
          jobset.sigs.k8s.io/job-index: '1'
          jobset.sigs.k8s.io/job-key: 4710d44f6ae2a7674677d642e5209b688faaf57d
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: 27f0ae14-5ccc-4019-bafe-2ff9f7231c82
          jobset.sigs.k8s.io/priority: '0'
          jobset.sigs.k8s.io/replicatedjob-name: train
          jobset.sigs.k8s.io/replicatedjob-replicas: '2'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/cluster-queue-name: team-15
          kueue.x-k8s.io/local-queue-name: main
          kueue.x-k8s.io/podset: train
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
    startTime: '2027-01-08T19:38:05Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: '0'
      jobset.sigs.k8s.io/global-replicas: '1'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: d90af4e1bb599b952b3e8627eb64a9661bd9e210
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 27f0ae14-5ccc-4019-bafe-2ff9f7231c82
      jobset.sigs.k8s.io/replicatedjob-name: pre
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/workload: jobset-js-023dd
      kueue.x-k8s.io/workload-slice-name: jobset-js-023dd
      sandbox.elastic-controller.io/exit-code: '0'
      sandbox.elastic-controller.io/run-seconds: '0'
    creationTimestamp: '2027-01-08T19:37:44Z'
    generateName: js-pre-0-0-
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: caaf1471-7a1a-4985-85fb-2100fd6e3149
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: js-pre-0
      controller-uid: caaf1471-7a1a-4985-85fb-2100fd6e3149
      job-name: js-pre-0
      jobset.sigs.k8s.io/global-replicas: '1'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: d90af4e1bb599b952b3e8627eb64a9661bd9e210
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 27f0ae14-5ccc-4019-bafe-2ff9f7231c82
      jobset.sigs.k8s.io/priority: '0'
      jobset.sigs.k8s.io/replicatedjob-name: pre
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/cluster-queue-name: team-15
      kueue.x-k8s.io/local-queue-name: main
      kueue.x-k8s.io/podset: pre
    name: js-pre-0-0-k9kmj
    namespace: team-15
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: js-pre-0
      uid: caaf1471-7a1a-4985-85fb-2100fd6e3149
    resourceVersion: '1097'
    uid: b314d478-d634-442b-b04d-c8e16a36dc87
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
        name: kube-api-access-lwcc5
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: js-pre-0-0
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
    - name: kube-api-access-lwcc5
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
      lastTransitionTime: '2027-01-08T19:37:45Z'
      status: 'True'
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: '2027-01-08T19:37:49Z'
      reason: Simulated
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2027-01-08T19:37:49Z'
      reason: Simulated
      status: 'False'
      type: Ready
    containerStatuses:
    - image: trainer:v1
      imageID: ''
      lastState: {}
      name: main
      ready: false
      restartCount: 0
      state:
        terminated:
          exitCode: 0
          finishedAt: '2027-01-08T19:37:49Z'
          startedAt: '2027-01-08T19:37:46Z'
    phase: Succeeded
    qosClass: Burstable
    startTime: '2027-01-08T19:37:46Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: '0'
      elastic-controller.io/part: jobset-js-023dd-1
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '1'
      jobset.sigs.k8s.io/job-group-index: '1'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 7b7f27ec16db660a7b5328ade3fe8f9580df0deb
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 27f0ae14-5ccc-4019-bafe-2ff9f7231c82
      jobset.sigs.k8s.io/replicatedjob-name: train
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/workload: jobset-js-023dd-1
      kueue.x-k8s.io/workload-slice-name: jobset-js-023dd-1
    creationTimestamp: '2027-01-08T19:38:05Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: js-train-0-0-
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: b7d9acdf-37c4-49d9-8d32-938d7a1f2207
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: js-train-0
      controller-uid: b7d9acdf-37c4-49d9-8d32-938d7a1f2207
      job-name: js-train-0
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '1'
      jobset.sigs.k8s.io/job-group-index: '1'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 7b7f27ec16db660a7b5328ade3fe8f9580df0deb
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 27f0ae14-5ccc-4019-bafe-2ff9f7231c82
      jobset.sigs.k8s.io/priority: '0'
      jobset.sigs.k8s.io/replicatedjob-name: train
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/cluster-queue-name: team-15
      kueue.x-k8s.io/local-queue-name: main
      kueue.x-k8s.io/podset: train
    name: js-train-0-0-m5ns8
    namespace: team-15
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: js-train-0
      uid: b7d9acdf-37c4-49d9-8d32-938d7a1f2207
    resourceVersion: '1543'
    uid: 4cc1bcf9-60c1-4c8f-a4d9-2cacf3cde1c0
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
        name: kube-api-access-l8xm6
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: js-train-0-0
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
    - name: kube-api-access-l8xm6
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
      lastTransitionTime: '2027-01-08T19:38:05Z'
      status: 'True'
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: '2027-01-08T19:38:05Z'
      reason: Simulated
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2027-01-08T19:38:05Z'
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
          startedAt: '2027-01-08T19:38:05Z'
    phase: Running
    qosClass: Burstable
    startTime: '2027-01-08T19:38:05Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: '0'
      elastic-controller.io/part: jobset-js-023dd-1
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '2'
      jobset.sigs.k8s.io/job-group-index: '2'
      jobset.sigs.k8s.io/job-index: '1'
      jobset.sigs.k8s.io/job-key: 4710d44f6ae2a7674677d642e5209b688faaf57d
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 27f0ae14-5ccc-4019-bafe-2ff9f7231c82
      jobset.sigs.k8s.io/replicatedjob-name: train
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/workload: jobset-js-023dd-1
      kueue.x-k8s.io/workload-slice-name: jobset-js-023dd-1
    creationTimestamp: '2027-01-08T19:38:05Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: js-train-1-0-
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: 7a5973f5-f3e7-455f-87ba-e9c05a0fce9a
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: js-train-1
      controller-uid: 7a5973f5-f3e7-455f-87ba-e9c05a0fce9a
      job-name: js-train-1
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '2'
      jobset.sigs.k8s.io/job-group-index: '2'
      jobset.sigs.k8s.io/job-index: '1'
      jobset.sigs.k8s.io/job-key: 4710d44f6ae2a7674677d642e5209b688faaf57d
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 27f0ae14-5ccc-4019-bafe-2ff9f7231c82
      jobset.sigs.k8s.io/priority: '0'
      jobset.sigs.k8s.io/replicatedjob-name: train
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/cluster-queue-name: team-15
      kueue.x-k8s.io/local-queue-name: main
      kueue.x-k8s.io/podset: train
    name: js-train-1-0-9l9kr
    namespace: team-15
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: js-train-1
      uid: 7a5973f5-f3e7-455f-87ba-e9c05a0fce9a
    resourceVersion: '1547'
    uid: 351dd0d7-2fa0-4672-9aa4-321085b2b7bc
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
        name: kube-api-access-sk4l8
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: js-train-1-0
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
    - name: kube-api-access-sk4l8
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
      lastTransitionTime: '2027-01-08T19:38:05Z'
      status: 'True'
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: '2027-01-08T19:38:05Z'
      reason: Simulated
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2027-01-08T19:38:05Z'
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
          startedAt: '2027-01-08T19:38:05Z'
    phase: Running
    qosClass: Burstable
    startTime: '2027-01-08T19:38:05Z'
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2027-01-08T19:37:38Z'
    name: js
    namespace: team-15
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 27f0ae14-5ccc-4019-bafe-2ff9f7231c82
    resourceVersion: '681'
    uid: 5c06b28a-cb39-49bf-bb91-0a20b291403a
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
recordedAt: '2027-01-08T19:38:21.835610+00:00'
