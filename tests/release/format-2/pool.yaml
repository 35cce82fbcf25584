objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2027-01-08T19:37:24Z'
    labels:
      kubernetes.io/metadata.name: team-10
    name: team-10
    resourceVersion: '331'
    uid: 4d6a6660-b6f8-4e1e-9620-e3aa1ab40d86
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
    name: team-10
    resourceVersion: '1005'
    uid: 4e0957d4-1bf1-4302-b628-23fb58840b1c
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
          nominalQuota: '1'
    stopPolicy: None
  status:
    admittedWorkloads: 1
    conditions:
    - lastTransitionTime: '2027-01-08T19:37:32Z'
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
    namespace: team-10
    resourceVersion: '1008'
    uid: bb02f23d-3a5e-4fe6-9781-97dc67b8263a
  spec:
    clusterQueue: team-10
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
        total: '1'
    flavorsUsage:
    - name: a
      resources:
      - name: cpu
        total: '1'
    pendingWorkloads: 0
    reservingWorkloads: 1
- apiVersion: elastic-controller.io/v1alpha1
  kind: WorkerPool
  metadata:
    creationTimestamp: '2027-01-08T19:37:38Z'
    generation: 1
    labels:
      kueue.x-k8s.io/queue-name: main
    name: pool
    namespace: team-10
    resourceVersion: '1584'
    uid: a28e6904-aa20-46c6-ad55-d9a841504dce
  spec:
    allowAnonymous: false
    idleTimeoutSeconds: 300
    maxBacklog: 1000
    maxWorkers: 1
    minWorkers: 1
    retries: 2
    retryBackoffSeconds: 1
    spareWorkers: 0
    template:
      spec:
        containers:
        - command:
          - elastic-controller-worker
          - handler:handle
          env: []
          image: trainer:v1
          name: main
          resources:
            requests:
              cpu: '1'
        restartPolicy: Never
    ttlSecondsAfterFinished: 3600
    updateStrategy: Rolling
  status:
    address:
      audience: elastic-controller.io/tasks
      url: http://127.0.0.1:46067/v1/namespaces/team-10/pools/pool
    busy: 1
    conditions:
    - lastTransitionTime: '2027-01-08T19:37:38Z'
      message: It takes events
      observedGeneration: 1
      reason: Addressable
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-08T19:38:03Z'
      message: No worker is held up
      observedGeneration: 1
      reason: NoneHeldUp
      status: 'True'
      type: WorkersRunning
    - lastTransitionTime: '2027-01-08T19:37:38Z'
      message: Every worker has the current template
      observedGeneration: 1
      reason: AllCurrent
      status: 'True'
      type: UpToDate
    failedStarts: 0
    loaded: 1
    loading: 0
    nextWorker: 1
    pending: 1
    templateHash: bdb43a1aafe69436
    workers: 1
- apiVersion: elastic-controller.io/v1alpha1
  kind: Task
  metadata:
    creationTimestamp: '2027-01-08T19:38:01Z'
    generation: 1
    name: pool-083c93c08c619d6afc7ccc9a
    namespace: team-10
    ownerReferences:
    - apiVersion: elastic-controller.io/v1alpha1
      kind: WorkerPool
      name: pool
      uid: a28e6904-aa20-46c6-ad55-d9a841504dce
    resourceVersion: '1452'
    uid: de629e1b-e5d3-4948-aac3-60c0e92b3c5e
  spec:
    event:
      data:
        step: third
      datacontenttype: application/json
      id: third
      source: test
      specversion: '1.0'
      type: test
    pool: pool
  status:
    attempts: 0
    phase: Pending
    turn: '1385'
- apiVersion: elastic-controller.io/v1alpha1
  kind: Task
  metadata:
    creationTimestamp: '2027-01-08T19:38:01Z'
    generation: 1
    name: pool-4013439a2762c7945da8b0bc
    namespace: team-10
    ownerReferences:
    - apiVersion: elastic-controller.io/v1alpha1
      kind: WorkerPool
      name: pool
      uid: a28e6904-aa20-46c6-ad55-d9a841504dce
    resourceVersion: '1563'
    uid: 7573a38b-107c-4011-85eb-c6bc222586d0
  spec:
    event:
      data:
        step: second
      datacontenttype: application/json
      id: second
      source: test
      specversion: '1.0'
      type: test
    pool: pool
  status:
    attempts: 1
    logOffset: 0
    phase: Running
    pod: pool-a28e6-0-w-0-0-wqk6m
    podUID: d9cc661a-0717-4ae0-b2e8-70c99788f121
    startedAt: '2027-01-08T19:38:06.067664+00:00'
    turn: '1374'
    worker: pool-a28e6-0
- apiVersion: elastic-controller.io/v1alpha1
  kind: Task
  metadata:
    creationTimestamp: '2027-01-08T19:38:01Z'
    generation: 1
    name: pool-b2dab3bc6da81de8014fd2d6
    namespace: team-10
    ownerReferences:
    - apiVersion: elastic-controller.io/v1alpha1
      kind: WorkerPool
      name: pool
      uid: a28e6904-aa20-46c6-ad55-d9a841504dce
    resourceVersion: '1522'
    uid: a4bf63ea-9afb-4ec5-9f86-01b893a907cf
  spec:
    event:
      data:
        step: first
      datacontenttype: application/json
      id: first
      source: test
      specversion: '1.0'
      type: test
    pool: pool
  status:
    attempts: 1
    finishedAt: '2027-01-08T19:38:05.527386+00:00'
    logOffset: 0
    phase: Succeeded
    pod: pool-a28e6-0-w-0-0-wqk6m
    podUID: d9cc661a-0717-4ae0-b2e8-70c99788f121
    result:
      loss: 0.5
    startedAt: '2027-01-08T19:38:05.114546+00:00'
    turn: '1346'
    worker: pool-a28e6-0
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    annotations:
      elastic-controller.io/loaded-pod: d9cc661a-0717-4ae0-b2e8-70c99788f121
      elastic-controller.io/number: '0'
      elastic-controller.io/recipe: bdb43a1aafe69436
      elastic-controller.io/substitute: ask
      elastic-controller.io/task: pool-4013439a2762c7945da8b0bc
      elastic-controller.io/task-attempt: '1'
      elastic-controller.io/task-version: '1451'
      elastic-controller.io/tasks-taken: '2'
    creationTimestamp: '2027-01-08T19:37:40Z'
    generation: 1
    labels:
      elastic-controller.io/pool: pool
      kueue.x-k8s.io/queue-name: main
    name: pool-a28e6-0
    namespace: team-10
    ownerReferences:
    - apiVersion: elastic-controller.io/v1alpha1
      controller: true
      kind: WorkerPool
      name: pool
      uid: a28e6904-aa20-46c6-ad55-d9a841504dce
    resourceVersion: '1556'
    uid: 4977729b-fe05-4369-b30f-f1506ec89263
  spec:
    network:
      enableDNSHostnames: false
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
            metadata:
              annotations:
                elastic-controller.io/container: main
              labels:
                elastic-controller.io/pool: pool
                elastic-controller.io/worker: pool-a28e6-0
            spec:
              containers:
              - command:
                - elastic-controller-worker
                - handler:handle
                env:
                - name: WORKER_POOL_URL
                  value: http://127.0.0.1:46067/v1/namespaces/team-10/pools/pool
                - name: WORKER_POOL_TOKEN_FILE
                  value: /var/run/secrets/elastic-controller.io/token
                image: trainer:v1
                name: main
                resources:
                  requests:
                    cpu: '1'
                terminationMessagePolicy: FallbackToLogsOnError
                volumeMounts:
                - mountPath: /var/run/secrets/elastic-controller.io
                  name: elastic-controller-token
                  readOnly: true
              restartPolicy: Never
              volumes:
              - name: elastic-controller-token
                projected:
                  sources:
                  - serviceAccountToken:
                      audience: elastic-controller.io/worker
                      expirationSeconds: 3600
                      path: token
    startupPolicy:
      startupPolicyOrder: AnyOrder
    successPolicy:
      operator: All
    suspend: false
  status:
    conditions:
    - lastTransitionTime: '2027-01-08T19:37:47Z'
      message: Admitted by ClusterQueue team-10
      observedGeneration: 1
      reason: Granted
      status: 'True'
      type: Granted
    - lastTransitionTime: '2027-01-08T19:37:47Z'
      message: The JobSet may run
      reason: ResumeJobs
      status: 'False'
      type: Suspended
    replicatedJobsStatus:
    - active: 1
      failed: 0
      name: w
      ready: 1
      succeeded: 0
      suspended: 0
    restarts: 0
    scale:
      asked: 1
      executingSince: '2027-01-08T19:37:46Z'
      flavor: a
      granted: 1
      hashes:
        job.w/85977891ae67ddc9: 5a160afe785be3d3
        replicatedJobs/0f6e615510188d88: 3a5b98c9d2648674
      lastRan:
      - jobs: 1
        name: w
        podsPerJob: 1
      nextSequence: 1
      phase:
        name: running
        since: '2027-01-08T19:37:58.715445Z'
      pods: 1
      queue: main
      ready: 1
      selector: jobset.sigs.k8s.io/jobset-name=pool-a28e6-0,jobset.sigs.k8s.io/replicatedjob-name=w
      started:
      - w
      state: Running
      suspended: false
      unit: Jobs
      workload: jobset-pool-a28e6-0-6ec54
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      elastic-controller.io/checked: 573a7091e6a2139a
      elastic-controller.io/sequence: '0'
      elastic-controller.io/sizes: w=1x1
      elastic-controller.io/template-hash: 3a5b98c9d2648674
      elastic-controller.io/template-meaning: replicatedJobs/0f6e615510188d88
      kueue.x-k8s.io/elastic-job: 'true'
    creationTimestamp: '2027-01-08T19:37:45Z'
    finalizers:
    - kueue.x-k8s.io/resource-in-use
    generation: 1
    labels:
      kueue.x-k8s.io/job-uid: 4977729b-fe05-4369-b30f-f1506ec89263
    name: jobset-pool-a28e6-0-6ec54
    namespace: team-10
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: pool-a28e6-0
      uid: 4977729b-fe05-4369-b30f-f1506ec89263
    resourceVersion: '1318'
    uid: bd198b4f-caac-4f18-a8af-f426a704ad0a
  spec:
    active: true
    podSets:
    - count: 1
      name: w
      template:
        metadata:
          annotations:
            elastic-controller.io/container: main
          labels:
            elastic-controller.io/pool: pool
            elastic-controller.io/worker: pool-a28e6-0
        spec:
          containers:
          - command:
            - elastic-controller-worker
            - handler:handle
            env:
            - name: WORKER_POOL_URL
              value: http://127.0.0.1:46067/v1/namespaces/team-10/pools/pool
            - name: WORKER_POOL_TOKEN_FILE
              value: /var/run/secrets/elastic-controller.io/token
            image: trainer:v1
            name: main
            resources:
              requests:
                cpu: '1'
            terminationMessagePolicy: FallbackToLogsOnError
            volumeMounts:
            - mountPath: /var/run/secrets/elastic-controller.io
              name: elastic-controller-token
              readOnly: true
          restartPolicy: Never
          volumes:
          - name: elastic-controller-token
            projected:
              sources:
              - serviceAccountToken:
                  audience: elastic-controller.io/worker
                  expirationSeconds: 3600
                  path: token
      topologyRequest:
        podIndexLabel: batch.kubernetes.io/job-completion-index
        subGroupCount: 1
        subGroupIndexLabel: jobset.sigs.k8s.io/job-index
    priority: 0
    queueName: main
  status:
    admission:
      clusterQueue: team-10
      podSetAssignments:
      - count: 1
        flavors:
          cpu: a
        name: w
        resourceUsage:
          cpu: '1'
    conditions:
    - lastTransitionTime: '2027-01-08T19:37:46Z'
      message: Quota reserved in ClusterQueue team-10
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
    - lastTransitionTime: '2027-01-08T19:37:58Z'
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
      elastic-controller.io/job-template-hash: 5a160afe785be3d3
      elastic-controller.io/template-hash: 3a5b98c9d2648674
      elastic-controller.io/template-meaning: replicatedJobs/0f6e615510188d88
      jobset.sigs.k8s.io/global-replicas: '1'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 083d91cceeeeaea50748f77e28d2411556991516
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: pool-a28e6-0
      jobset.sigs.k8s.io/jobset-uid: 4977729b-fe05-4369-b30f-f1506ec89263
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2027-01-08T19:37:50Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/global-replicas: '1'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 083d91cceeeeaea50748f77e28d2411556991516
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: pool-a28e6-0
      jobset.sigs.k8s.io/jobset-uid: 4977729b-fe05-4369-b30f-f1506ec89263
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: pool-a28e6-0-w-0
    namespace: team-10
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: pool-a28e6-0
      uid: 4977729b-fe05-4369-b30f-f1506ec89263
    resourceVersion: '1263'
    uid: 4e8a13c4-2067-41bd-96eb-30e6a79dfc5d
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 4e8a13c4-2067-41bd-96eb-30e6a79dfc5d
    suspend: false
    template:
      metadata:
        annotations:
          elastic-controller.io/container: main
          jobset.sigs.k8s.io/global-replicas: '1'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '1'
          jobset.sigs.k8s.io/job-global-index: '0'
          jobset.sigs.k8s.io/job-group-index: '0'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/job-key: 083d91cceeeeaea50748f77e28d2411556991516
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: pool-a28e6-0
          jobset.sigs.k8s.io/jobset-uid: 4977729b-fe05-4369-b30f-f1506ec89263
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/workload: jobset-pool-a28e6-0-6ec54
          kueue.x-k8s.io/workload-slice-name: jobset-pool-a28e6-0-6ec54
        labels:
          batch.kubernetes.io/controller-uid: 4e8a13c4-2067-41bd-96eb-30e6a79dfc5d
          batch.kubernetes.io/job-name: pool-a28e6-0-w-0
          controller-uid: 4e8a13c4-2067-41bd-96eb-30e6a79dfc5d
          elastic-controller.io/pool: pool
          elastic-controller.io/worker: pool-a28e6-0
          job-name: pool-a28e6-0-w-0
          jobset.sigs.k8s.io/global-replicas: '1'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '1'
          jobset.sigs.k8s.io/job-global-index: '0'
          jobset.sigs.k8s.io/job-group-index: '0'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/job-key: 083d91cceeeeaea50748f77e28d2411556991516
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: pool-a28e6-0
          jobset.sigs.k8s.io/jobset-uid: 4977729b-fe05-4369-b30f-f1506ec89263
          jobset.sigs.k8s.io/priority: '0'
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/cluster-queue-name: team-10
          kueue.x-k8s.io/local-queue-name: main
          kueue.x-k8s.io/podset: w
      spec:
        containers:
        - command:
          - elastic-controller-worker
          - handler:handle
          env:
          - name: WORKER_POOL_URL
            value: http://127.0.0.1:46067/v1/namespaces/team-10/pools/pool
          - name: WORKER_POOL_TOKEN_FILE
            value: /var/run/secrets/elastic-controller.io/token
          image: trainer:v1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: '1'
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
          - mountPath: /var/run/secrets/elastic-controller.io
            name: elastic-controller-token
            readOnly: true
        dnsPolicy: ClusterFirst
        nodeSelector:
          sandbox.elastic-controller.io/pool: on-demand
        restartPolicy: Never
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
        tolerations:
        - key: only-a
          operator: Exists
        volumes:
        - name: elastic-controller-token
          projected:
            defaultMode: 420
            sources:
            - serviceAccountToken:
                audience: elastic-controller.io/worker
                expirationSeconds: 3600
                path: token
  status:
    active: 1
    ready: 1
    startTime: '2027-01-08T19:37:54Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: '0'
      elastic-controller.io/container: main
      jobset.sigs.k8s.io/global-replicas: '1'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 083d91cceeeeaea50748f77e28d2411556991516
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: pool-a28e6-0
      jobset.sigs.k8s.io/jobset-uid: 4977729b-fe05-4369-b30f-f1506ec89263
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/workload: jobset-pool-a28e6-0-6ec54
      kueue.x-k8s.io/workload-slice-name: jobset-pool-a28e6-0-6ec54
    creationTimestamp: '2027-01-08T19:37:54Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: pool-a28e6-0-w-0-0-
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: 4e8a13c4-2067-41bd-96eb-30e6a79dfc5d
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: pool-a28e6-0-w-0
      controller-uid: 4e8a13c4-2067-41bd-96eb-30e6a79dfc5d
      elastic-controller.io/pool: pool
      elastic-controller.io/worker: pool-a28e6-0
      job-name: pool-a28e6-0-w-0
      jobset.sigs.k8s.io/global-replicas: '1'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 083d91cceeeeaea50748f77e28d2411556991516
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: pool-a28e6-0
      jobset.sigs.k8s.io/jobset-uid: 4977729b-fe05-4369-b30f-f1506ec89263
      jobset.sigs.k8s.io/priority: '0'
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/cluster-queue-name: team-10
      kueue.x-k8s.io/local-queue-name: main
      kueue.x-k8s.io/podset: w
    name: pool-a28e6-0-w-0-0-wqk6m
    namespace: team-10
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: pool-a28e6-0-w-0
      uid: 4e8a13c4-2067-41bd-96eb-30e6a79dfc5d
    resourceVersion: '1221'
    uid: d9cc661a-0717-4ae0-b2e8-70c99788f121
  spec:
    containers:
    - command:
      - elastic-controller-worker
      - handler:handle
      env:
      - name: WORKER_POOL_URL
        value: http://127.0.0.1:46067/v1/namespaces/team-10/pools/pool
      - name: WORKER_POOL_TOKEN_FILE
        value: /var/run/secrets/elastic-controller.io/token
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
      terminationMessagePolicy: FallbackToLogsOnError
      volumeMounts:
      - mountPath: /var/run/secrets/elastic-controller.io
        name: elastic-controller-token
        readOnly: true
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-87cb8
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: pool-a28e6-0-w-0-0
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
    - name: elastic-controller-token
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            audience: elastic-controller.io/worker
            expirationSeconds: 3600
            path: token
    - name: kube-api-access-87cb8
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
recordedAt: '2027-01-08T19:38:21.207087+00:00'
