objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-12-26T08:50:33Z'
    labels:
      kubernetes.io/metadata.name: team-9
    name: team-9
    resourceVersion: '308'
    uid: d4a46630-1a60-4551-a5b9-d3688c4702e0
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
    name: team-9
    resourceVersion: '834'
    uid: d3d17127-1fed-4bfb-b6fc-c24ae541b2c9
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
        total: '1'
    flavorsUsage:
    - name: a
      resources:
      - borrowed: '0'
        name: cpu
        total: '1'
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
    namespace: team-9
    resourceVersion: '841'
    uid: b8472617-66cf-4b6f-872e-e8c17297bf75
  spec:
    clusterQueue: team-9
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
        total: '1'
    flavorsUsage:
    - name: a
      resources:
      - name: cpu
        total: '1'
    pendingWorkloads: 0
    reservingWorkloads: 1
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    creationTimestamp: '2026-12-26T08:50:39Z'
    generation: 1
    labels:
      kueue.x-k8s.io/queue-name: main
    name: failed
    namespace: team-9
    resourceVersion: '921'
    uid: 79937166-4443-49ac-8c29-31bc033ca360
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
    - lastTransitionTime: '2026-12-26T08:50:39Z'
      message: The JobSet may run
      reason: ResumeJobs
      status: 'False'
      type: Suspended
    - lastTransitionTime: '2026-12-26T08:50:41Z'
      message: 'A Job failed with BackoffLimitExceeded (first failed job: failed-w-0)'
      observedGeneration: 1
      reason: Failed
      status: 'False'
      type: Granted
    - lastTransitionTime: '2026-12-26T08:50:41Z'
      message: 'A Job failed with BackoffLimitExceeded (first failed job: failed-w-0)'
      reason: FailedJobs
      status: 'True'
      type: Failed
    replicatedJobsStatus:
    - active: 0
      failed: 1
      name: w
      ready: 0
      succeeded: 0
      suspended: 0
    restarts: 0
    scale:
      asked: 1
      executedSeconds: 2
      granted: 0
      lastRan:
      - jobs: 1
        name: w
        podsPerJob: 1
      nextSequence: 1
      phase:
        name: finish
        since: '2026-12-26T08:50:41.662263Z'
      queue: main
      ready: 0
      selector: jobset.sigs.k8s.io/jobset-name=failed,jobset.sigs.k8s.io/replicatedjob-name=w
      started:
      - w
      state: Failed
    terminalState: Failed
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    creationTimestamp: '2026-12-26T08:50:35Z'
    generation: 1
    labels:
      kueue.x-k8s.io/queue-name: main
    name: js
    namespace: team-9
    resourceVersion: '823'
    uid: 94cae99d-e4df-4b9c-b27f-3bdf794dc7e5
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
    - lastTransitionTime: '2026-12-26T08:50:36Z'
      message: The JobSet may run
      reason: ResumeJobs
      status: 'False'
      type: Suspended
    - lastTransitionTime: '2026-12-26T08:50:39Z'
      message: The success policy is met
      observedGeneration: 1
      reason: Completed
      status: 'False'
      type: Granted
    - lastTransitionTime: '2026-12-26T08:50:39Z'
      message: The success policy is met
      reason: AllJobsCompleted
      status: 'True'
      type: Completed
    replicatedJobsStatus:
    - active: 0
      failed: 0
      name: w
      ready: 0
      succeeded: 1
      suspended: 0
    restarts: 0
    scale:
      asked: 1
      executedSeconds: 3
      granted: 0
      lastRan:
      - jobs: 1
        name: w
        podsPerJob: 1
      nextSequence: 1
      phase:
        name: finish
        since: '2026-12-26T08:50:39.239400Z'
      queue: main
      ready: 0
      selector: jobset.sigs.k8s.io/jobset-name=js,jobset.sigs.k8s.io/replicatedjob-name=w
      started:
      - w
      state: Completed
    terminalState: Completed
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      elastic-controller.io/checked: 2c7c4ca400c43b31
      elastic-controller.io/sequence: '0'
      elastic-controller.io/sizes: w=1x1
      elastic-controller.io/template-hash: d60dbe6a190beb79
      kueue.x-k8s.io/elastic-job: 'true'
    creationTimestamp: '2026-12-26T08:50:39Z'
    generation: 1
    labels:
      kueue.x-k8s.io/job-uid: 79937166-4443-49ac-8c29-31bc033ca360
    name: jobset-failed-130e0
    namespace: team-9
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: failed
      uid: 79937166-4443-49ac-8c29-31bc033ca360
    resourceVersion: '922'
    uid: cbf0bb5f-38e9-4073-a1ad-2c36d57e4552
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
    priority: 0
    queueName: main
  status:
    admission:
      clusterQueue: team-9
      podSetAssignments:
      - count: 1
        flavors:
          cpu: a
        name: w
        resourceUsage:
          cpu: '1'
    conditions:
    - lastTransitionTime: '2026-12-26T08:50:39Z'
      message: Quota reserved in ClusterQueue team-9
      observedGeneration: 1
      reason: QuotaReserved
      status: 'True'
      type: QuotaReserved
    - lastTransitionTime: '2026-12-26T08:50:39Z'
      message: The workload is admitted
      observedGeneration: 1
      reason: Admitted
      status: 'True'
      type: Admitted
    - lastTransitionTime: '2026-12-26T08:50:41Z'
      message: At least one pod is no longer ready
      observedGeneration: 1
      reason: WaitForRecovery
      status: 'False'
      type: PodsReady
    - lastTransitionTime: '2026-12-26T08:50:41Z'
      message: 'A Job failed with BackoffLimitExceeded (first failed job: failed-w-0)'
      observedGeneration: 1
      reason: Failed
      status: 'True'
      type: Finished
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      elastic-controller.io/checked: 2c7c4ca400c43b31
      elastic-controller.io/sequence: '0'
      elastic-controller.io/sizes: w=1x1
      elastic-controller.io/template-hash: d60dbe6a190beb79
      kueue.x-k8s.io/elastic-job: 'true'
    creationTimestamp: '2026-12-26T08:50:36Z'
    generation: 1
    labels:
      kueue.x-k8s.io/job-uid: 94cae99d-e4df-4b9c-b27f-3bdf794dc7e5
    name: jobset-js-3a67a
    namespace: team-9
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 94cae99d-e4df-4b9c-b27f-3bdf794dc7e5
    resourceVersion: '830'
    uid: e10f7dd1-899e-44c1-ba0e-dd4f9950e390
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
    priority: 0
    queueName: main
  status:
    admission:
      clusterQueue: team-9
      podSetAssignments:
      - count: 1
        flavors:
          cpu: a
        name: w
        resourceUsage:
          cpu: '1'
    conditions:
    - lastTransitionTime: '2026-12-26T08:50:36Z'
      message: Quota reserved in ClusterQueue team-9
      observedGeneration: 1
      reason: QuotaReserved
      status: 'True'
      type: QuotaReserved
    - lastTransitionTime: '2026-12-26T08:50:36Z'
      message: The workload is admitted
      observedGeneration: 1
      reason: Admitted
      status: 'True'
      type: Admitted
    - lastTransitionTime: '2026-12-26T08:50:38Z'
      message: All pods are ready or have succeeded
      observedGeneration: 1
      reason: Started
      status: 'True'
      type: PodsReady
    - lastTransitionTime: '2026-12-26T08:50:39Z'
      message: The success policy is met
      observedGeneration: 1
      reason: Succeeded
      status: 'True'
      type: Finished
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      elastic-controller.io/flavors: a
      elastic-controller.io/job-template-hash: 116bf0c6b362137b
      elastic-controller.io/template-hash: d60dbe6a190beb79
      jobset.sigs.k8s.io/global-replicas: '1'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 1868816d58f9994e2b22b19458114b29bf4dd745
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: failed
      jobset.sigs.k8s.io/jobset-uid: 79937166-4443-49ac-8c29-31bc033ca360
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-12-26T08:50:39Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/global-replicas: '1'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 1868816d58f9994e2b22b19458114b29bf4dd745
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: failed
      jobset.sigs.k8s.io/jobset-uid: 79937166-4443-49ac-8c29-31bc033ca360
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: failed-w-0
    namespace: team-9
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: failed
      uid: 79937166-4443-49ac-8c29-31bc033ca360
    resourceVersion: '916'
    uid: c0f4e118-9a45-4d42-8045-554d964296e4
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: c0f4e118-9a45-4d42-8045-554d964296e4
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
          jobset.sigs.k8s.io/job-key: 1868816d58f9994e2b22b19458114b29bf4dd745
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: failed
          jobset.sigs.k8s.io/jobset-uid: 79937166-4443-49ac-8c29-31bc033ca360
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/workload: jobset-failed-130e0
          kueue.x-k8s.io/workload-slice-name: jobset-failed-130e0
        labels:
          batch.kubernetes.io/controller-uid: c0f4e118-9a45-4d42-8045-554d964296e4
          batch.kubernetes.io/job-name: failed-w-0
          controller-uid: c0f4e118-9a45-4d42-8045-554d964296e4
          job-name: failed-w-0
          jobset.sigs.k8s.io/global-replicas: '1'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '1'
          jobset.sigs.k8s.io/job-global-index: '0'
          jobset.sigs.k8s.io/job-group-index: '0'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/job-key: 1868816d58f9994e2b22b19458114b29bf4dd745
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: failed
          jobset.sigs.k8s.io/jobset-uid: 79937166-4443-49ac-8c29-31bc033ca360
          jobset.sigs.k8s.io/priority: '0'
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/cluster-queue-name: team-9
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
        subdomain: failed
        terminationGracePeriodSeconds: 30
        tolerations:
        - key: only-a
          operator: Exists
  status:
    conditions:
    - lastProbeTime: '2026-12-26T08:50:41Z'
      lastTransitionTime: '2026-12-26T08:50:41Z'
      message: Job has reached the specified backoff limit
      reason: BackoffLimitExceeded
      status: 'True'
      type: FailureTarget
    - lastProbeTime: '2026-12-26T08:50:41Z'
      lastTransitionTime: '2026-12-26T08:50:41Z'
      message: Job has reached the specified backoff limit
      reason: BackoffLimitExceeded
      status: 'True'
      type: Failed
    failed: 1
    ready: 0
    startTime: '2026-12-26T08:50:39Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      elastic-controller.io/flavors: a
      elastic-controller.io/job-template-hash: 116bf0c6b362137b
      elastic-controller.io/template-hash: d60dbe6a190beb79
      jobset.sigs.k8s.io/global-replicas: '1'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 20224b82dc9ca202a116e589d7a5ffdfe2d9fdde
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 94cae99d-e4df-4b9c-b27f-3bdf794dc7e5
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-12-26T08:50:36Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/global-replicas: '1'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 20224b82dc9ca202a116e589d7a5ffdfe2d9fdde
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 94cae99d-e4df-4b9c-b27f-3bdf794dc7e5
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: js-w-0
    namespace: team-9
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 94cae99d-e4df-4b9c-b27f-3bdf794dc7e5
    resourceVersion: '814'
    uid: 779cfaa4-80b6-472c-a3f2-be7747db098b
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 779cfaa4-80b6-472c-a3f2-be7747db098b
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
          jobset.sigs.k8s.io/job-key: 20224b82dc9ca202a116e589d7a5ffdfe2d9fdde
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: 94cae99d-e4df-4b9c-b27f-3bdf794dc7e5
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/workload: jobset-js-3a67a
          kueue.x-k8s.io/workload-slice-name: jobset-js-3a67a
        labels:
          batch.kubernetes.io/controller-uid: 779cfaa4-80b6-472c-a3f2-be7747db098b
          batch.kubernetes.io/job-name: js-w-0
          controller-uid: 779cfaa4-80b6-472c-a3f2-be7747db098b
          job-name: js-w-0
          jobset.sigs.k8s.io/global-replicas: '1'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '1'
          jobset.sigs.k8s.io/job-global-index: '0'
          jobset.sigs.k8s.io/job-group-index: '0'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/job-key: 20224b82dc9ca202a116e589d7a5ffdfe2d9fdde
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: 94cae99d-e4df-4b9c-b27f-3bdf794dc7e5
          jobset.sigs.k8s.io/priority: '0'
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/cluster-queue-name: team-9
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
    completedIndexes: '0'
    completionTime: '2026-12-26T08:50:39Z'
    conditions:
    - lastProbeTime: '2026-12-26T08:50:39Z'
      lastTransitionTime: '2026-12-26T08:50:39Z'
      message: Reached expected number of succeeded pods
      reason: CompletionsReached
      status: 'True'
      type: SuccessCriteriaMet
    - lastProbeTime: '2026-12-26T08:50:39Z'
      lastTransitionTime: '2026-12-26T08:50:39Z'
      message: Reached expected number of succeeded pods
      reason: CompletionsReached
      status: 'True'
      type: Complete
    ready: 0
    startTime: '2026-12-26T08:50:37Z'
    succeeded: 1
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
      jobset.sigs.k8s.io/job-key: 1868816d58f9994e2b22b19458114b29bf4dd745
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: failed
      jobset.sigs.k8s.io/jobset-uid: 79937166-4443-49ac-8c29-31bc033ca360
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/workload: jobset-failed-130e0
      kueue.x-k8s.io/workload-slice-name: jobset-failed-130e0
      sandbox.elastic-controller.io/exit-code: '1'
      sandbox.elastic-controller.io/run-seconds: '0'
    creationTimestamp: '2026-12-26T08:50:39Z'
    generateName: failed-w-0-0-
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: c0f4e118-9a45-4d42-8045-554d964296e4
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: failed-w-0
      controller-uid: c0f4e118-9a45-4d42-8045-554d964296e4
      job-name: failed-w-0
      jobset.sigs.k8s.io/global-replicas: '1'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 1868816d58f9994e2b22b19458114b29bf4dd745
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: failed
      jobset.sigs.k8s.io/jobset-uid: 79937166-4443-49ac-8c29-31bc033ca360
      jobset.sigs.k8s.io/priority: '0'
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/cluster-queue-name: team-9
      kueue.x-k8s.io/local-queue-name: main
      kueue.x-k8s.io/podset: w
    name: failed-w-0-0-zp7rw
    namespace: team-9
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: failed-w-0
      uid: c0f4e118-9a45-4d42-8045-554d964296e4
    resourceVersion: '914'
    uid: 610e3ed4-97b0-42cb-9ee9-22b7af717b06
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
        name: kube-api-access-d4t5g
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: failed-w-0-0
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
    subdomain: failed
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
    - name: kube-api-access-d4t5g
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
      lastTransitionTime: '2026-12-26T08:50:39Z'
      status: 'True'
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: '2026-12-26T08:50:40Z'
      reason: Simulated
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-26T08:50:40Z'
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
          exitCode: 1
          finishedAt: '2026-12-26T08:50:40Z'
          startedAt: '2026-12-26T08:50:39Z'
    phase: Failed
    qosClass: Burstable
    startTime: '2026-12-26T08:50:39Z'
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
      jobset.sigs.k8s.io/job-key: 20224b82dc9ca202a116e589d7a5ffdfe2d9fdde
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 94cae99d-e4df-4b9c-b27f-3bdf794dc7e5
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/workload: jobset-js-3a67a
      kueue.x-k8s.io/workload-slice-name: jobset-js-3a67a
      sandbox.elastic-controller.io/exit-code: '0'
      sandbox.elastic-controller.io/run-seconds: '0'
    creationTimestamp: '2026-12-26T08:50:37Z'
    generateName: js-w-0-0-
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: 779cfaa4-80b6-472c-a3f2-be7747db098b
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: js-w-0
      controller-uid: 779cfaa4-80b6-472c-a3f2-be7747db098b
      job-name: js-w-0
      jobset.sigs.k8s.io/global-replicas: '1'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 20224b82dc9ca202a116e589d7a5ffdfe2d9fdde
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 94cae99d-e4df-4b9c-b27f-3bdf794dc7e5
      jobset.sigs.k8s.io/priority: '0'
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/cluster-queue-name: team-9
      kueue.x-k8s.io/local-queue-name: main
      kueue.x-k8s.io/podset: w
    name: js-w-0-0-82f59
    namespace: team-9
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: js-w-0
      uid: 779cfaa4-80b6-472c-a3f2-be7747db098b
    resourceVersion: '810'
    uid: af8ea36f-28ea-4465-8139-063c8d554aee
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
        name: kube-api-access-c9f5k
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
    - name: kube-api-access-c9f5k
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
      lastTransitionTime: '2026-12-26T08:50:38Z'
      reason: Simulated
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-26T08:50:38Z'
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
          finishedAt: '2026-12-26T08:50:38Z'
          startedAt: '2026-12-26T08:50:37Z'
    phase: Succeeded
    qosClass: Burstable
    startTime: '2026-12-26T08:50:37Z'
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2026-12-26T08:50:39Z'
    name: failed
    namespace: team-9
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: failed
      uid: 79937166-4443-49ac-8c29-31bc033ca360
    resourceVersion: '840'
    uid: e54f977f-0323-46e4-8e2b-352a8bc873fc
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
      jobset.sigs.k8s.io/jobset-name: failed
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2026-12-26T08:50:36Z'
    name: js
    namespace: team-9
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 94cae99d-e4df-4b9c-b27f-3bdf794dc7e5
    resourceVersion: '501'
    uid: 4d16fa6d-409a-43b3-9246-ca6d6ae8d03b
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
recordedAt: '2026-12-26T08:50:42.880685+00:00'
