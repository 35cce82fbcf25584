objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2027-01-08T19:37:25Z'
    labels:
      kubernetes.io/metadata.name: team-20
    name: team-20
    resourceVersion: '351'
    uid: 597fc202-eb50-4b53-9737-7ba1f2188a6e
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
    name: team-20
    resourceVersion: '1752'
    uid: 76a1818e-a68f-44e5-b6a1-7adc91474e99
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
        total: '2'
    flavorsUsage:
    - name: a
      resources:
      - borrowed: '0'
        name: cpu
        total: '2'
    pendingWorkloads: 0
    reservingWorkloads: 2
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
    namespace: team-20
    resourceVersion: '1750'
    uid: 70455d2d-3ba2-49b5-8bb1-b93f05ffb14b
  spec:
    clusterQueue: team-20
    stopPolicy: None
  status:
    admittedWorkloads: 2
    conditions:
    - lastTransitionTime: '2027-01-08T19:37:44Z'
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
    reservingWorkloads: 2
- apiVersion: elastic-controller.io/v1alpha1
  kind: WorkerPool
  metadata:
    creationTimestamp: '2027-01-08T19:37:38Z'
    generation: 2
    labels:
      kueue.x-k8s.io/queue-name: main
    name: pool
    namespace: team-20
    resourceVersion: '1769'
    uid: 5ebde65c-736e-44fc-b589-0f5bca75bc2a
  spec:
    allowAnonymous: false
    idleTimeoutSeconds: 300
    maxBacklog: 1000
    maxWorkers: 1
    minWorkers: 1
    retries: 2
    retryBackoffSeconds: 300
    spareWorkers: 0
    template:
      spec:
        containers:
        - command:
          - elastic-controller-worker
          - handler:handle
          env:
          - name: MODEL
            value: v2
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
      url: http://127.0.0.1:46067/v1/namespaces/team-20/pools/pool
    busy: 1
    conditions:
    - lastTransitionTime: '2027-01-08T19:37:38Z'
      message: It takes events
      observedGeneration: 2
      reason: Addressable
      status: 'True'
      type: Ready
    - lastTransitionTime: '2027-01-08T19:38:12Z'
      message: 'pool-5ebde-1 is loading: the process runs, and has yet to ask for a task'
      observedGeneration: 2
      reason: Loading
      status: 'False'
      type: WorkersRunning
    - lastTransitionTime: '2027-01-08T19:38:11Z'
      message: 'Workers of an earlier template: 1'
      observedGeneration: 2
      reason: RollingOut
      status: 'False'
      type: UpToDate
    failedStarts: 0
    loaded: 1
    loading: 1
    nextWorker: 2
    pending: 1
    rollout:
      outdated: 1
    templateHash: 800dfa9cbac5bfea
    workers: 2
- apiVersion: elastic-controller.io/v1alpha1
  kind: Task
  metadata:
    creationTimestamp: '2027-01-08T19:38:10Z'
    generation: 1
    name: pool-01075729d0e29c8fdc0370f7
    namespace: team-20
    ownerReferences:
    - apiVersion: elastic-controller.io/v1alpha1
      kind: WorkerPool
      name: pool
      uid: 5ebde65c-736e-44fc-b589-0f5bca75bc2a
    resourceVersion: '1685'
    uid: 3769a9f2-a755-49ef-a472-92f857962bdf
  spec:
    event:
      data:
        rate: 0.5
        shape:
        - 2
        - null
      datacontenttype: application/json
      id: running
      source: test
      specversion: '1.0'
      type: test
    pool: pool
    priority: 5
    traceparent: 00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01
  status:
    attempts: 1
    log: 'epoch 1

      '
    logLength: 8
    logOffset: 8
    phase: Running
    pod: pool-5ebde-0-w-0-0-kg8b4
    podUID: feb98386-73a9-425a-804a-f683b9989c05
    progress: 1 of 2
    startedAt: '2027-01-08T19:38:10.728244+00:00'
    turn: '1646'
    worker: pool-5ebde-0
- apiVersion: elastic-controller.io/v1alpha1
  kind: Task
  metadata:
    creationTimestamp: '2027-01-08T19:38:09Z'
    generation: 2
    name: pool-04689ea05ede3ad21093201f
    namespace: team-20
    ownerReferences:
    - apiVersion: elastic-controller.io/v1alpha1
      kind: WorkerPool
      name: pool
      uid: 5ebde65c-736e-44fc-b589-0f5bca75bc2a
    resourceVersion: '1629'
    uid: 27851016-5479-4a18-bf20-83a390dee684
  spec:
    cancel: true
    event:
      data: {}
      datacontenttype: application/json
      id: cancelled
      source: test
      specversion: '1.0'
      type: test
    pool: pool
  status:
    attempts: 0
    finishedAt: '2027-01-08T19:38:09.437924+00:00'
    message: Cancelled
    phase: Cancelled
- apiVersion: elastic-controller.io/v1alpha1
  kind: Task
  metadata:
    creationTimestamp: '2027-01-08T19:38:05Z'
    generation: 1
    name: pool-bc2385f3be3bba629c309572
    namespace: team-20
    ownerReferences:
    - apiVersion: elastic-controller.io/v1alpha1
      kind: WorkerPool
      name: pool
      uid: 5ebde65c-736e-44fc-b589-0f5bca75bc2a
    resourceVersion: '1603'
    uid: 395cd0d7-eeab-4ac8-836b-83a0be622868
  spec:
    event:
      data:
        step: backing-off
      datacontenttype: application/json
      id: backing-off
      source: test
      specversion: '1.0'
      type: test
    pool: pool
  status:
    attempts: 1
    failures: 1
    logOffset: 0
    message: 'Attempt 1: ValueError: invalid step'
    phase: Pending
    pod: pool-5ebde-0-w-0-0-kg8b4
    podUID: feb98386-73a9-425a-804a-f683b9989c05
    reason: BackingOff
    retryAt: '2027-01-08T19:43:08.296341+00:00'
    startedAt: '2027-01-08T19:38:06.875145+00:00'
    turn: '1554'
    worker: pool-5ebde-0
- apiVersion: elastic-controller.io/v1alpha1
  kind: Task
  metadata:
    creationTimestamp: '2027-01-08T19:38:01Z'
    generation: 1
    name: pool-d93c0d59121314586b24ae0f
    namespace: team-20
    ownerReferences:
    - apiVersion: elastic-controller.io/v1alpha1
      kind: WorkerPool
      name: pool
      uid: 5ebde65c-736e-44fc-b589-0f5bca75bc2a
    resourceVersion: '1521'
    uid: b9decb71-1bbe-4e80-8e7c-f3a3bea3b70d
  spec:
    event:
      data:
        step: failed
      datacontenttype: application/json
      id: failed
      source: test
      specversion: '1.0'
      type: test
    pool: pool
  status:
    attempts: 1
    failures: 1
    finishedAt: '2027-01-08T19:38:05.474404+00:00'
    logOffset: 0
    message: 'Attempt 1: ValueError: invalid step'
    phase: Failed
    pod: pool-5ebde-0-w-0-0-kg8b4
    podUID: feb98386-73a9-425a-804a-f683b9989c05
    startedAt: '2027-01-08T19:38:04.950292+00:00'
    turn: '1349'
    worker: pool-5ebde-0
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    annotations:
      elastic-controller.io/loaded-pod: feb98386-73a9-425a-804a-f683b9989c05
      elastic-controller.io/number: '0'
      elastic-controller.io/recipe: 7f15fdaaadbb315b
      elastic-controller.io/substitute: ask
      elastic-controller.io/task: pool-01075729d0e29c8fdc0370f7
      elastic-controller.io/task-attempt: '1'
      elastic-controller.io/task-version: '1646'
      elastic-controller.io/tasks-taken: '3'
    creationTimestamp: '2027-01-08T19:37:40Z'
    generation: 1
    labels:
      elastic-controller.io/pool: pool
      kueue.x-k8s.io/queue-name: main
    name: pool-5ebde-0
    namespace: team-20
    ownerReferences:
    - apiVersion: elastic-controller.io/v1alpha1
      controller: true
      kind: WorkerPool
      name: pool
      uid: 5ebde65c-736e-44fc-b589-0f5bca75bc2a
    resourceVersion: '1661'
    uid: 3fd0fffb-dbbd-4301-bf2c-b381b9b365cd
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
                elastic-controller.io/worker: pool-5ebde-0
            spec:
              containers:
              - command:
                - elastic-controller-worker
                - handler:handle
                env:
                - name: WORKER_POOL_URL
                  value: http://127.0.0.1:46067/v1/namespaces/team-20/pools/pool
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
      message: Admitted by ClusterQueue team-20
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
      executingSince: '2027-01-08T19:37:45Z'
      flavor: a
      granted: 1
      hashes:
        job.w/cbad7b86e54fb206: affeccaba5edea3b
        replicatedJobs/f5d939911d3a11f1: 53ccf2509d57e83b
      lastRan:
      - jobs: 1
        name: w
        podsPerJob: 1
      nextSequence: 1
      phase:
        name: running
        since: '2027-01-08T19:37:58.734931Z'
      pods: 1
      queue: main
      ready: 1
      selector: jobset.sigs.k8s.io/jobset-name=pool-5ebde-0,jobset.sigs.k8s.io/replicatedjob-name=w
      started:
      - w
      state: Running
      suspended: false
      unit: Jobs
      workload: jobset-pool-5ebde-0-77e8d
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    annotations:
      elastic-controller.io/number: '1'
      elastic-controller.io/recipe: 800dfa9cbac5bfea
    creationTimestamp: '2027-01-08T19:38:11Z'
    generation: 1
    labels:
      elastic-controller.io/pool: pool
      kueue.x-k8s.io/queue-name: main
    name: pool-5ebde-1
    namespace: team-20
    ownerReferences:
    - apiVersion: elastic-controller.io/v1alpha1
      controller: true
      kind: WorkerPool
      name: pool
      uid: 5ebde65c-736e-44fc-b589-0f5bca75bc2a
    resourceVersion: '1788'
    uid: a2cbcb32-6408-464f-b7ad-62f28886ed2c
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
                elastic-controller.io/worker: pool-5ebde-1
            spec:
              containers:
              - command:
                - elastic-controller-worker
                - handler:handle
                env:
                - name: WORKER_POOL_URL
                  value: http://127.0.0.1:46067/v1/namespaces/team-20/pools/pool
                - name: WORKER_POOL_TOKEN_FILE
                  value: /var/run/secrets/elastic-controller.io/token
                - name: MODEL
                  value: v2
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
    - lastTransitionTime: '2027-01-08T19:38:12Z'
      message: Admitted by ClusterQueue team-20
      observedGeneration: 1
      reason: Granted
      status: 'True'
      type: Granted
    - lastTransitionTime: '2027-01-08T19:38:12Z'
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
      executingSince: '2027-01-08T19:38:12Z'
      flavor: a
      granted: 1
      hashes:
        job.w/06560d1dfda900ae: fe88261259f5474a
        replicatedJobs/637f3ff6d2db63e2: 5e3897c9752f159c
      lastRan:
      - jobs: 1
        name: w
        podsPerJob: 1
      nextSequence: 1
      phase:
        name: running
        since: '2027-01-08T19:38:14.608446Z'
      pods: 1
      queue: main
      ready: 1
      selector: jobset.sigs.k8s.io/jobset-name=pool-5ebde-1,jobset.sigs.k8s.io/replicatedjob-name=w
      started:
      - w
      state: Running
      suspended: false
      unit: Jobs
      workload: jobset-pool-5ebde-1-4218f
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      elastic-controller.io/checked: 3365f2eb4d1c6662
      elastic-controller.io/sequence: '0'
      elastic-controller.io/sizes: w=1x1
      elastic-controller.io/template-hash: 53ccf2509d57e83b
      elastic-controller.io/template-meaning: replicatedJobs/f5d939911d3a11f1
      kueue.x-k8s.io/elastic-job: 'true'
    creationTimestamp: '2027-01-08T19:37:44Z'
    finalizers:
    - kueue.x-k8s.io/resource-in-use
    generation: 1
    labels:
      kueue.x-k8s.io/job-uid: 3fd0fffb-dbbd-4301-bf2c-b381b9b365cd
    name: jobset-pool-5ebde-0-77e8d
    namespace: team-20
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: pool-5ebde-0
      uid: 3fd0fffb-dbbd-4301-bf2c-b381b9b365cd
    resourceVersion: '1327'
    uid: 8854dfed-de4e-49c7-9c8b-4e545f51f88f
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
            elastic-controller.io/worker: pool-5ebde-0
        spec:
          containers:
          - command:
            - elastic-controller-worker
            - handler:handle
            env:
            - name: WORKER_POOL_URL
              value: http://127.0.0.1:46067/v1/namespaces/team-20/pools/pool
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
      clusterQueue: team-20
      podSetAssignments:
      - count: 1
        flavors:
          cpu: a
        name: w
        resourceUsage:
          cpu: '1'
    conditions:
    - lastTransitionTime: '2027-01-08T19:37:45Z'
      message: Quota reserved in ClusterQueue team-20
      observedGeneration: 1
      reason: QuotaReserved
      status: 'True'
      type: QuotaReserved
    - lastTransitionTime: '2027-01-08T19:37:45Z'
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
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      elastic-controller.io/checked: e979c4a35cf69921
      elastic-controller.io/sequence: '0'
      elastic-controller.io/sizes: w=1x1
      elastic-controller.io/template-hash: 5e3897c9752f159c
      elastic-controller.io/template-meaning: replicatedJobs/637f3ff6d2db63e2
      kueue.x-k8s.io/elastic-job: 'true'
    creationTimestamp: '2027-01-08T19:38:12Z'
    finalizers:
    - kueue.x-k8s.io/resource-in-use
    generation: 1
    labels:
      kueue.x-k8s.io/job-uid: a2cbcb32-6408-464f-b7ad-62f28886ed2c
    name: jobset-pool-5ebde-1-4218f
    namespace: team-20
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: pool-5ebde-1
      uid: a2cbcb32-6408-464f-b7ad-62f28886ed2c
    resourceVersion: '1791'
    uid: 53e2a54f-0090-4e69-b01c-894b9af9d572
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
            elastic-controller.io/worker: pool-5ebde-1
        spec:
          containers:
          - command:
            - elastic-controller-worker
            - handler:handle
            env:
            - name: WORKER_POOL_URL
              value: http://127.0.0.1:46067/v1/namespaces/team-20/pools/pool
            - name: WORKER_POOL_TOKEN_FILE
              value: /var/run/secrets/elastic-controller.io/token
            - name: MODEL
              value: v2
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
      clusterQueue: team-20
      podSetAssignments:
      - count: 1
        flavors:
          cpu: a
        name: w
        resourceUsage:
          cpu: '1'
    conditions:
    - lastTransitionTime: '2027-01-08T19:38:12Z'
      message: Quota reserved in ClusterQueue team-20
      observedGeneration: 1
      reason: QuotaReserved
      status: 'True'
      type: QuotaReserved
    - lastTransitionTime: '2027-01-08T19:38:12Z'
      message: The workload is admitted
      observedGeneration: 1
      reason: Admitted
      status: 'True'
      type: Admitted
    - lastTransitionTime: '2027-01-08T19:38:14Z'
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
      elastic-controller.io/job-template-hash: affeccaba5edea3b
      elastic-controller.io/template-hash: 53ccf2509d57e83b
      elastic-controller.io/template-meaning: replicatedJobs/f5d939911d3a11f1
      jobset.sigs.k8s.io/global-replicas: '1'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: a929920539683cda30e9a405b1e44a18c9f3caf7
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: pool-5ebde-0
      jobset.sigs.k8s.io/jobset-uid: 3fd0fffb-dbbd-4301-bf2c-b381b9b365cd
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2027-01-08T19:37:49Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/global-replicas: '1'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: a929920539683cda30e9a405b1e44a18c9f3caf7
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: pool-5ebde-0
      jobset.sigs.k8s.io/jobset-uid: 3fd0fffb-dbbd-4301-bf2c-b381b9b365cd
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: pool-5ebde-0-w-0
    namespace: team-20
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: pool-5ebde-0
      uid: 3fd0fffb-dbbd-4301-bf2c-b381b9b365cd
    resourceVersion: '1265'
    uid: 49cff75e-5a75-4b41-b881-f247458a2ece
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 49cff75e-5a75-4b41-b881-f247458a2ece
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
          jobset.sigs.k8s.io/job-key: a929920539683cda30e9a405b1e44a18c9f3caf7
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: pool-5ebde-0
          jobset.sigs.k8s.io/jobset-uid: 3fd0fffb-dbbd-4301-bf2c-b381b9b365cd
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/workload: jobset-pool-5ebde-0-77e8d
          kueue.x-k8s.io/workload-slice-name: jobset-pool-5ebde-0-77e8d
        labels:
          batch.kubernetes.io/controller-uid: 49cff75e-5a75-4b41-b881-f247458a2ece
          batch.kubernetes.io/job-name: pool-5ebde-0-w-0
          controller-uid: 49cff75e-5a75-4b41-b881-f247458a2ece
          elastic-controller.io/pool: pool
          elastic-controller.io/worker: pool-5ebde-0
          job-name: pool-5ebde-0-w-0
          jobset.sigs.k8s.io/global-replicas: '1'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '1'
          jobset.sigs.k8s.io/job-global-index: '0'
          jobset.sigs.k8s.io/job-group-index: '0'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/job-key: a929920539683cda30e9a405b1e44a18c9f3caf7
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: pool-5ebde-0
          jobset.sigs.k8s.io/jobset-uid: 3fd0fffb-dbbd-4301-bf2c-b381b9b365cd
          jobset.sigs.k8s.io/priority: '0'
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/cluster-queue-name: team-20
          kueue.x-k8s.io/local-queue-name: main
          kueue.x-k8s.io/podset: w
      spec:
        containers:
        - command:
          - elastic-controller-worker
          - handler:handle
          env:
          - name: WORKER_POOL_URL
            value: http://127.0.0.1:46067/v1/namespaces/team-20/pools/pool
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
    startTime: '2027-01-08T19:37:53Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      elastic-controller.io/flavors: a
      elastic-controller.io/job-template-hash: fe88261259f5474a
      elastic-controller.io/template-hash: 5e3897c9752f159c
      elastic-controller.io/template-meaning: replicatedJobs/637f3ff6d2db63e2
      jobset.sigs.k8s.io/global-replicas: '1'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 8d06f1489f2f3a315f9c7e3db1e01b20e241ad81
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: pool-5ebde-1
      jobset.sigs.k8s.io/jobset-uid: a2cbcb32-6408-464f-b7ad-62f28886ed2c
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2027-01-08T19:38:12Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/global-replicas: '1'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 8d06f1489f2f3a315f9c7e3db1e01b20e241ad81
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: pool-5ebde-1
      jobset.sigs.k8s.io/jobset-uid: a2cbcb32-6408-464f-b7ad-62f28886ed2c
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: pool-5ebde-1-w-0
    namespace: team-20
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: pool-5ebde-1
      uid: a2cbcb32-6408-464f-b7ad-62f28886ed2c
    resourceVersion: '1780'
    uid: a24e6e34-3eb4-4829-9926-498c306607df
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: a24e6e34-3eb4-4829-9926-498c306607df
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
          jobset.sigs.k8s.io/job-key: 8d06f1489f2f3a315f9c7e3db1e01b20e241ad81
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: pool-5ebde-1
          jobset.sigs.k8s.io/jobset-uid: a2cbcb32-6408-464f-b7ad-62f28886ed2c
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/workload: jobset-pool-5ebde-1-4218f
          kueue.x-k8s.io/workload-slice-name: jobset-pool-5ebde-1-4218f
        labels:
          batch.kubernetes.io/controller-uid: a24e6e34-3eb4-4829-9926-498c306607df
          batch.kubernetes.io/job-name: pool-5ebde-1-w-0
          controller-uid: a24e6e34-3eb4-4829-9926-498c306607df
          elastic-controller.io/pool: pool
          elastic-controller.io/worker: pool-5ebde-1
          job-name: pool-5ebde-1-w-0
          jobset.sigs.k8s.io/global-replicas: '1'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '1'
          jobset.sigs.k8s.io/job-global-index: '0'
          jobset.sigs.k8s.io/job-group-index: '0'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/job-key: 8d06f1489f2f3a315f9c7e3db1e01b20e241ad81
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: pool-5ebde-1
          jobset.sigs.k8s.io/jobset-uid: a2cbcb32-6408-464f-b7ad-62f28886ed2c
          jobset.sigs.k8s.io/priority: '0'
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/cluster-queue-name: team-20
          kueue.x-k8s.io/local-queue-name: main
          kueue.x-k8s.io/podset: w
      spec:
        containers:
        - command:
          - elastic-controller-worker
          - handler:handle
          env:
          - name: WORKER_POOL_URL
            value: http://127.0.0.1:46067/v1/namespaces/team-20/pools/pool
          - name: WORKER_POOL_TOKEN_FILE
            value: /var/run/secrets/elastic-controller.io/token
          - name: MODEL
            value: v2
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
    startTime: '2027-01-08T19:38:12Z'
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
      jobset.sigs.k8s.io/job-key: a929920539683cda30e9a405b1e44a18c9f3caf7
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: pool-5ebde-0
      jobset.sigs.k8s.io/jobset-uid: 3fd0fffb-dbbd-4301-bf2c-b381b9b365cd
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/workload: jobset-pool-5ebde-0-77e8d
      kueue.x-k8s.io/workload-slice-name: jobset-pool-5ebde-0-77e8d
    creationTimestamp: '2027-01-08T19:37:54Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: pool-5ebde-0-w-0-0-
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: 49cff75e-5a75-4b41-b881-f247458a2ece
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: pool-5ebde-0-w-0
      controller-uid: 49cff75e-5a75-4b41-b881-f247458a2ece
      elastic-controller.io/pool: pool
      elastic-controller.io/worker: pool-5ebde-0
      job-name: pool-5ebde-0-w-0
      jobset.sigs.k8s.io/global-replicas: '1'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: a929920539683cda30e9a405b1e44a18c9f3caf7
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: pool-5ebde-0
      jobset.sigs.k8s.io/jobset-uid: 3fd0fffb-dbbd-4301-bf2c-b381b9b365cd
      jobset.sigs.k8s.io/priority: '0'
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/cluster-queue-name: team-20
      kueue.x-k8s.io/local-queue-name: main
      kueue.x-k8s.io/podset: w
    name: pool-5ebde-0-w-0-0-kg8b4
    namespace: team-20
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: pool-5ebde-0-w-0
      uid: 49cff75e-5a75-4b41-b881-f247458a2ece
    resourceVersion: '1177'
    uid: feb98386-73a9-425a-804a-f683b9989c05
  spec:
    containers:
    - command:
      - elastic-controller-worker
      - handler:handle
      env:
      - name: WORKER_POOL_URL
        value: http://127.0.0.1:46067/v1/namespaces/team-20/pools/pool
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
        name: kube-api-access-b9xkk
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: pool-5ebde-0-w-0-0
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
    - name: kube-api-access-b9xkk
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
      lastTransitionTime: '2027-01-08T19:37:54Z'
      status: 'True'
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: '2027-01-08T19:37:55Z'
      reason: Simulated
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2027-01-08T19:37:55Z'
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
          startedAt: '2027-01-08T19:37:55Z'
    phase: Running
    qosClass: Burstable
    startTime: '2027-01-08T19:37:55Z'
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
      jobset.sigs.k8s.io/job-key: 8d06f1489f2f3a315f9c7e3db1e01b20e241ad81
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: pool-5ebde-1
      jobset.sigs.k8s.io/jobset-uid: a2cbcb32-6408-464f-b7ad-62f28886ed2c
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/workload: jobset-pool-5ebde-1-4218f
      kueue.x-k8s.io/workload-slice-name: jobset-pool-5ebde-1-4218f
    creationTimestamp: '2027-01-08T19:38:13Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: pool-5ebde-1-w-0-0-
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: a24e6e34-3eb4-4829-9926-498c306607df
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: pool-5ebde-1-w-0
      controller-uid: a24e6e34-3eb4-4829-9926-498c306607df
      elastic-controller.io/pool: pool
      elastic-controller.io/worker: pool-5ebde-1
      job-name: pool-5ebde-1-w-0
      jobset.sigs.k8s.io/global-replicas: '1'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 8d06f1489f2f3a315f9c7e3db1e01b20e241ad81
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: pool-5ebde-1
      jobset.sigs.k8s.io/jobset-uid: a2cbcb32-6408-464f-b7ad-62f28886ed2c
      jobset.sigs.k8s.io/priority: '0'
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/cluster-queue-name: team-20
      kueue.x-k8s.io/local-queue-name: main
      kueue.x-k8s.io/podset: w
    name: pool-5ebde-1-w-0-0-dvzl7
    namespace: team-20
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: pool-5ebde-1-w-0
      uid: a24e6e34-3eb4-4829-9926-498c306607df
    resourceVersion: '1754'
    uid: 3eeec003-77e5-43c6-ab53-bc84df645c1c
  spec:
    containers:
    - command:
      - elastic-controller-worker
      - handler:handle
      env:
      - name: WORKER_POOL_URL
        value: http://127.0.0.1:46067/v1/namespaces/team-20/pools/pool
      - name: WORKER_POOL_TOKEN_FILE
        value: /var/run/secrets/elastic-controller.io/token
      - name: MODEL
        value: v2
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
        name: kube-api-access-bcddq
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: pool-5ebde-1-w-0-0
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
    - name: kube-api-access-bcddq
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
      lastTransitionTime: '2027-01-08T19:38:13Z'
      status: 'True'
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: '2027-01-08T19:38:13Z'
      reason: Simulated
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2027-01-08T19:38:13Z'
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
          startedAt: '2027-01-08T19:38:13Z'
    phase: Running
    qosClass: Burstable
    startTime: '2027-01-08T19:38:13Z'
recordedAt: '2027-01-08T19:38:22.464809+00:00'
