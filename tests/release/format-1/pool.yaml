objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-12-26T08:50:33Z'
    labels:
      kubernetes.io/metadata.name: team-10
    name: team-10
    resourceVersion: '310'
    uid: 82033eca-362b-44d3-9f31-36785766c408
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
    name: team-10
    resourceVersion: '777'
    uid: 68a75c73-ddbb-4d43-8384-fb56cb7056dc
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
    namespace: team-10
    resourceVersion: '776'
    uid: 7080cc44-e755-4eab-a4d8-9c6418b36dfd
  spec:
    clusterQueue: team-10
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
- apiVersion: elastic-controller.io/v1alpha1
  kind: WorkerPool
  metadata:
    creationTimestamp: '2026-12-26T08:50:36Z'
    generation: 1
    labels:
      kueue.x-k8s.io/queue-name: main
    name: pool
    namespace: team-10
    resourceVersion: '881'
    uid: 99fdf25b-b9a4-4ce6-84ae-96e7963e2cbf
  spec:
    allowAnonymous: false
    idleTimeoutSeconds: 300
    maxBacklog: 1000
    maxWorkers: 1
    minWorkers: 1
    retries: 2
    spareWorkers: 0
    template:
      spec:
        containers:
        - command:
          - elastic-controller
          - worker
          - handler:handle
          env: []
          image: trainer:v1
          name: main
          resources:
            requests:
              cpu: '1'
        restartPolicy: Never
    ttlSecondsAfterFinished: 3600
  status:
    address:
      audience: elastic-controller.io/tasks
      url: http://127.0.0.1:33583/v1/namespaces/team-10/pools/pool
    busy: 1
    conditions:
    - lastTransitionTime: '2026-12-26T08:50:37Z'
      message: It takes events
      observedGeneration: 1
      reason: Addressable
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-26T08:50:37Z'
      message: No worker is held up
      observedGeneration: 1
      reason: NoneHeldUp
      status: 'True'
      type: WorkersRunning
    failedStarts: 0
    nextWorker: 1
    pending: 1
    workers: 1
- apiVersion: elastic-controller.io/v1alpha1
  kind: Task
  metadata:
    creationTimestamp: '2026-12-26T08:50:39Z'
    generation: 1
    name: pool-083c93c08c619d6afc7ccc9a
    namespace: team-10
    ownerReferences:
    - apiVersion: elastic-controller.io/v1alpha1
      kind: WorkerPool
      name: pool
      uid: 99fdf25b-b9a4-4ce6-84ae-96e7963e2cbf
    resourceVersion: '838'
    uid: 28923617-6db9-44ae-9595-eee275fb1b77
  spec:
    event:
      data:
        step: third
      datacontenttype: application/json
      id: third
      source: test
      specversion: '1.0'
      time: '2026-12-26T08:50:39.444673Z'
      type: test
    pool: pool
  status:
    attempts: 0
    phase: Pending
- apiVersion: elastic-controller.io/v1alpha1
  kind: Task
  metadata:
    creationTimestamp: '2026-12-26T08:50:39Z'
    generation: 1
    name: pool-4013439a2762c7945da8b0bc
    namespace: team-10
    ownerReferences:
    - apiVersion: elastic-controller.io/v1alpha1
      kind: WorkerPool
      name: pool
      uid: 99fdf25b-b9a4-4ce6-84ae-96e7963e2cbf
    resourceVersion: '873'
    uid: 4fbd1650-039f-4824-b592-0152b4aec50d
  spec:
    event:
      data:
        step: second
      datacontenttype: application/json
      id: second
      source: test
      specversion: '1.0'
      time: '2026-12-26T08:50:39.409543Z'
      type: test
    pool: pool
  status:
    attempts: 1
    logOffset: 0
    phase: Running
    pod: pool-99fdf-0-w-0-0-lkhkg
    podUID: fb6b4421-671b-4444-9f4f-bbad2643c483
    startedAt: '2026-12-26T08:50:39.661097+00:00'
    turn: '828'
    worker: pool-99fdf-0
- apiVersion: elastic-controller.io/v1alpha1
  kind: Task
  metadata:
    creationTimestamp: '2026-12-26T08:50:39Z'
    generation: 1
    name: pool-b2dab3bc6da81de8014fd2d6
    namespace: team-10
    ownerReferences:
    - apiVersion: elastic-controller.io/v1alpha1
      kind: WorkerPool
      name: pool
      uid: 99fdf25b-b9a4-4ce6-84ae-96e7963e2cbf
    resourceVersion: '860'
    uid: 89bef1d3-e2b4-4611-ae74-d40a6f3e0889
  spec:
    event:
      data:
        step: first
      datacontenttype: application/json
      id: first
      source: test
      specversion: '1.0'
      time: '2026-12-26T08:50:39.376618Z'
      type: test
    pool: pool
  status:
    attempts: 1
    finishedAt: '2026-12-26T08:50:39.590724+00:00'
    logOffset: 0
    phase: Succeeded
    pod: pool-99fdf-0-w-0-0-lkhkg
    podUID: fb6b4421-671b-4444-9f4f-bbad2643c483
    result:
      loss: 0.5
    startedAt: '2026-12-26T08:50:39.545794+00:00'
    turn: '826'
    worker: pool-99fdf-0
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    annotations:
      elastic-controller.io/number: '0'
      elastic-controller.io/recipe: 9f83e6dbb7f1c36c
      elastic-controller.io/task: pool-4013439a2762c7945da8b0bc
      elastic-controller.io/task-attempt: '1'
      elastic-controller.io/task-version: '828'
      elastic-controller.io/tasks-taken: '2'
    creationTimestamp: '2026-12-26T08:50:37Z'
    generation: 1
    labels:
      elastic-controller.io/pool: pool
      kueue.x-k8s.io/queue-name: main
    name: pool-99fdf-0
    namespace: team-10
    ownerReferences:
    - apiVersion: elastic-controller.io/v1alpha1
      controller: true
      kind: WorkerPool
      name: pool
      uid: 99fdf25b-b9a4-4ce6-84ae-96e7963e2cbf
    resourceVersion: '869'
    uid: a9d12b23-5c4e-443e-9499-6dc084ad2695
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
                elastic-controller.io/worker: pool-99fdf-0
            spec:
              containers:
              - command:
                - elastic-controller
                - worker
                - handler:handle
                env:
                - name: WORKER_POOL_URL
                  value: http://127.0.0.1:33583/v1/namespaces/team-10/pools/pool
                - name: WORKER_POOL_TOKEN_FILE
                  value: /var/run/secrets/elastic-controller.io/token
                image: trainer:v1
                name: main
                resources:
                  requests:
                    cpu: '1'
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
  status:
    conditions:
    - lastTransitionTime: '2026-12-26T08:50:37Z'
      message: The JobSet may run
      reason: ResumeJobs
      status: 'False'
      type: Suspended
    - lastTransitionTime: '2026-12-26T08:50:37Z'
      message: Admitted by ClusterQueue team-10
      observedGeneration: 1
      reason: Granted
      status: 'True'
      type: Granted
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
      executingSince: '2026-12-26T08:50:37Z'
      flavor: a
      granted: 1
      lastRan:
      - jobs: 1
        name: w
        podsPerJob: 1
      nextSequence: 1
      phase:
        name: running
        since: '2026-12-26T08:50:39.230958Z'
      queue: main
      ready: 1
      selector: jobset.sigs.k8s.io/jobset-name=pool-99fdf-0,jobset.sigs.k8s.io/replicatedjob-name=w
      started:
      - w
      state: Running
      workload: jobset-pool-99fdf-0-1503c
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      elastic-controller.io/checked: eac61c8c654c0a63
      elastic-controller.io/sequence: '0'
      elastic-controller.io/sizes: w=1x1
      elastic-controller.io/template-hash: 431e613e8b25a672
      kueue.x-k8s.io/elastic-job: 'true'
    creationTimestamp: '2026-12-26T08:50:37Z'
    finalizers:
    - kueue.x-k8s.io/resource-in-use
    generation: 1
    labels:
      kueue.x-k8s.io/job-uid: a9d12b23-5c4e-443e-9499-6dc084ad2695
    name: jobset-pool-99fdf-0-1503c
    namespace: team-10
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: pool-99fdf-0
      uid: a9d12b23-5c4e-443e-9499-6dc084ad2695
    resourceVersion: '812'
    uid: 767d036d-ab87-4804-b485-d0cec0243ec1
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
            elastic-controller.io/worker: pool-99fdf-0
        spec:
          containers:
          - command:
            - elastic-controller
            - worker
            - handler:handle
            env:
            - name: WORKER_POOL_URL
              value: http://127.0.0.1:33583/v1/namespaces/team-10/pools/pool
            - name: WORKER_POOL_TOKEN_FILE
              value: /var/run/secrets/elastic-controller.io/token
            image: trainer:v1
            name: main
            resources:
              requests:
                cpu: '1'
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
    - lastTransitionTime: '2026-12-26T08:50:37Z'
      message: Quota reserved in ClusterQueue team-10
      observedGeneration: 1
      reason: QuotaReserved
      status: 'True'
      type: QuotaReserved
    - lastTransitionTime: '2026-12-26T08:50:37Z'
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
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      elastic-controller.io/flavors: a
      elastic-controller.io/job-template-hash: 90e83736a06a97c9
      elastic-controller.io/template-hash: 431e613e8b25a672
      jobset.sigs.k8s.io/global-replicas: '1'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 4750d54f9f224887938ab6d6855815fd467358ff
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: pool-99fdf-0
      jobset.sigs.k8s.io/jobset-uid: a9d12b23-5c4e-443e-9499-6dc084ad2695
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-12-26T08:50:38Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/global-replicas: '1'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 4750d54f9f224887938ab6d6855815fd467358ff
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: pool-99fdf-0
      jobset.sigs.k8s.io/jobset-uid: a9d12b23-5c4e-443e-9499-6dc084ad2695
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: pool-99fdf-0-w-0
    namespace: team-10
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: pool-99fdf-0
      uid: a9d12b23-5c4e-443e-9499-6dc084ad2695
    resourceVersion: '807'
    uid: db4c7571-b39e-4a58-9bcc-5b6028faf211
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: db4c7571-b39e-4a58-9bcc-5b6028faf211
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
          jobset.sigs.k8s.io/job-key: 4750d54f9f224887938ab6d6855815fd467358ff
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: pool-99fdf-0
          jobset.sigs.k8s.io/jobset-uid: a9d12b23-5c4e-443e-9499-6dc084ad2695
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/workload: jobset-pool-99fdf-0-1503c
          kueue.x-k8s.io/workload-slice-name: jobset-pool-99fdf-0-1503c
        labels:
          batch.kubernetes.io/controller-uid: db4c7571-b39e-4a58-9bcc-5b6028faf211
          batch.kubernetes.io/job-name: pool-99fdf-0-w-0
          controller-uid: db4c7571-b39e-4a58-9bcc-5b6028faf211
          elastic-controller.io/pool: pool
          elastic-controller.io/worker: pool-99fdf-0
          job-name: pool-99fdf-0-w-0
          jobset.sigs.k8s.io/global-replicas: '1'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '1'
          jobset.sigs.k8s.io/job-global-index: '0'
          jobset.sigs.k8s.io/job-group-index: '0'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/job-key: 4750d54f9f224887938ab6d6855815fd467358ff
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: pool-99fdf-0
          jobset.sigs.k8s.io/jobset-uid: a9d12b23-5c4e-443e-9499-6dc084ad2695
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
          - elastic-controller
          - worker
          - handler:handle
          env:
          - name: WORKER_POOL_URL
            value: http://127.0.0.1:33583/v1/namespaces/team-10/pools/pool
          - name: WORKER_POOL_TOKEN_FILE
            value: /var/run/secrets/elastic-controller.io/token
          image: trainer:v1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: '1'
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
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
    startTime: '2026-12-26T08:50:38Z'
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
      jobset.sigs.k8s.io/job-key: 4750d54f9f224887938ab6d6855815fd467358ff
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: pool-99fdf-0
      jobset.sigs.k8s.io/jobset-uid: a9d12b23-5c4e-443e-9499-6dc084ad2695
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/workload: jobset-pool-99fdf-0-1503c
      kueue.x-k8s.io/workload-slice-name: jobset-pool-99fdf-0-1503c
    creationTimestamp: '2026-12-26T08:50:38Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: pool-99fdf-0-w-0-0-
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: db4c7571-b39e-4a58-9bcc-5b6028faf211
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: pool-99fdf-0-w-0
      controller-uid: db4c7571-b39e-4a58-9bcc-5b6028faf211
      elastic-controller.io/pool: pool
      elastic-controller.io/worker: pool-99fdf-0
      job-name: pool-99fdf-0-w-0
      jobset.sigs.k8s.io/global-replicas: '1'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 4750d54f9f224887938ab6d6855815fd467358ff
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: pool-99fdf-0
      jobset.sigs.k8s.io/jobset-uid: a9d12b23-5c4e-443e-9499-6dc084ad2695
      jobset.sigs.k8s.io/priority: '0'
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/cluster-queue-name: team-10
      kueue.x-k8s.io/local-queue-name: main
      kueue.x-k8s.io/podset: w
    name: pool-99fdf-0-w-0-0-lkhkg
    namespace: team-10
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: pool-99fdf-0-w-0
      uid: db4c7571-b39e-4a58-9bcc-5b6028faf211
    resourceVersion: '706'
    uid: fb6b4421-671b-4444-9f4f-bbad2643c483
  spec:
    containers:
    - command:
      - elastic-controller
      - worker
      - handler:handle
      env:
      - name: WORKER_POOL_URL
        value: http://127.0.0.1:33583/v1/namespaces/team-10/pools/pool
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
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/elastic-controller.io
        name: elastic-controller-token
        readOnly: true
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-bfjqv
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: pool-99fdf-0-w-0-0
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
    - name: kube-api-access-bfjqv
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
recordedAt: '2026-12-26T08:50:42.918101+00:00'
