objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2027-01-08T19:45:26Z'
    labels:
      kubernetes.io/metadata.name: team-1
    name: team-1
    resourceVersion: '317'
    uid: af226b76-179b-4f7d-90a6-c73561a1b0d1
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: ClusterQueue
  metadata:
    creationTimestamp: '2027-01-08T19:45:26Z'
    finalizers:
    - kueue.x-k8s.io/resource-in-use
    generation: 1
    name: team-1
    resourceVersion: '479'
    uid: 943a2c88-6e91-4a6a-ac22-70fd6740ce3a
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
          nominalQuota: '3'
    stopPolicy: None
  status:
    admittedWorkloads: 1
    conditions:
    - lastTransitionTime: '2027-01-08T19:45:26Z'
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
    pendingWorkloads: 1
    reservingWorkloads: 1
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: ResourceFlavor
  metadata:
    creationTimestamp: '2027-01-08T19:45:26Z'
    finalizers:
    - kueue.x-k8s.io/resource-in-use
    generation: 1
    name: a
    resourceVersion: '314'
    uid: 05185ae0-8e7d-4314-9fb7-086f91cc61f4
  spec:
    nodeLabels:
      sandbox.elastic-controller.io/pool: on-demand
    tolerations:
    - key: only-a
      operator: Exists
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: LocalQueue
  metadata:
    creationTimestamp: '2027-01-08T19:45:26Z'
    generation: 1
    name: main
    namespace: team-1
    resourceVersion: '478'
    uid: 69f00f8f-abb2-457e-aca3-598e7758340c
  spec:
    clusterQueue: team-1
    stopPolicy: None
  status:
    admittedWorkloads: 1
    conditions:
    - lastTransitionTime: '2027-01-08T19:45:27Z'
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
    pendingWorkloads: 1
    reservingWorkloads: 1
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    annotations:
      elastic-controller.io/manager-record: '{"asked":2,"flavor":"a","granted":0,"hashes":{"job.w/ed6122c9e8168f78":"116bf0c6b362137b","replicatedJobs/4f933436e2e3a770":"d60dbe6a190beb79"},"nextSequence":1,"ownFields":{"appliers":{},"beside":"d437612b10ad02f8","outline":"7d62924ed1b3bd2a","scale":{"maxReplicas":8,"unit":"Jobs"},"written":2},"phase":{"name":"waiting
        for quota","since":"2027-01-08T19:45:27Z"},"pods":2,"queue":"main","ready":0,"selector":"jobset.sigs.k8s.io/jobset-name=js,jobset.sigs.k8s.io/replicatedjob-name=w","state":"Waiting","suspended":true,"unit":"Jobs","workload":"jobset-js-ddb81"}'
      elastic-controller.io/manager-uid: 3e2412fd-9b22-4e6e-a6b5-304a7b61cc6f
      kueue.x-k8s.io/elastic-job: 'true'
      kueue.x-k8s.io/prebuilt-workload-name: jobset-js-ddb81-2
    creationTimestamp: '2027-01-08T19:45:29Z'
    generation: 1
    labels:
      kueue.x-k8s.io/multikueue-origin: multikueue
      kueue.x-k8s.io/queue-name: main
    name: js
    namespace: team-1
    resourceVersion: '469'
    uid: a4650dbf-05c5-44e0-bb14-9900f5d88d7b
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
      maxReplicas: 8
      unit: Jobs
    startupPolicy:
      startupPolicyOrder: AnyOrder
    successPolicy:
      operator: All
    suspend: false
  status:
    conditions:
    - lastTransitionTime: '2027-01-08T19:45:29Z'
      message: Admitted by ClusterQueue team-1
      observedGeneration: 1
      reason: Granted
      status: 'True'
      type: Granted
    - lastTransitionTime: '2027-01-08T19:45:29Z'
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
      asked: 3
      executingSince: '2027-01-08T19:45:28Z'
      flavor: a
      granted: 3
      hashes:
        job.w/ed6122c9e8168f78: 116bf0c6b362137b
        replicatedJobs/4f933436e2e3a770: d60dbe6a190beb79
      lastRan:
      - jobs: 3
        name: w
        podsPerJob: 1
      nextSequence: 0
      ownFields:
        appliers: {}
        beside: 3ff840026b76dc4e
        outline: 7d62924ed1b3bd2a
        scale:
          maxReplicas: 8
          unit: Jobs
        written: 2
      phase:
        name: running
        since: '2027-01-08T19:45:39.082345Z'
      pods: 3
      queue: main
      ready: 3
      resizes:
      - after: 3
        at: '2027-01-08T19:45:37Z'
        before: 2
        cause: Grew to the size asked for
      selector: jobset.sigs.k8s.io/jobset-name=js,jobset.sigs.k8s.io/replicatedjob-name=w
      started:
      - w
      state: Running
      suspended: false
      unit: Jobs
      worker:
        allStarted: true
        finishing: false
        message: Admitted by ClusterQueue team-1
        podsReady: true
        reason: Granted
        run: jobset-js-ddb81
        workload: jobset-js-ddb81-2
      workload: jobset-js-ddb81-2
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      elastic-controller.io/sequence: '2'
      elastic-controller.io/sizes: w=3x1
      elastic-controller.io/sizes-before: w=2x1
      elastic-controller.io/template-hash: d60dbe6a190beb79
      elastic-controller.io/template-meaning: replicatedJobs/4f933436e2e3a770
      kueue.x-k8s.io/elastic-job: 'true'
      kueue.x-k8s.io/workload-slice-name: jobset-js-ddb81
      kueue.x-k8s.io/workload-slice-replacement-for: team-1/jobset-js-ddb81-1
    creationTimestamp: '2027-01-08T19:45:37Z'
    finalizers:
    - elastic-controller.io/pods-on-worker
    generation: 1
    labels:
      kueue.x-k8s.io/multikueue-origin: multikueue
    name: jobset-js-ddb81-2
    namespace: team-1
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      kind: JobSet
      name: js
      uid: a4650dbf-05c5-44e0-bb14-9900f5d88d7b
    resourceVersion: '463'
    uid: 8e6b732f-9655-45dc-9261-a013737a50d5
  spec:
    active: true
    podSets:
    - count: 3
      name: w
      template:
        metadata: {}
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
        subGroupCount: 3
        subGroupIndexLabel: elastic-controller.io/request-b40374e2aca52c08
    preemptionGates:
    - name: kueue.x-k8s.io/multikueue
    priority: 0
    queueName: main
  status:
    admission:
      clusterQueue: team-1
      podSetAssignments:
      - count: 3
        flavors:
          cpu: a
        name: w
        resourceUsage:
          cpu: '3'
    conditions:
    - lastTransitionTime: '2027-01-08T19:45:37Z'
      message: Quota reserved in ClusterQueue team-1
      observedGeneration: 1
      reason: QuotaReserved
      status: 'True'
      type: QuotaReserved
    - lastTransitionTime: '2027-01-08T19:45:37Z'
      message: The workload is admitted
      observedGeneration: 1
      reason: Admitted
      status: 'True'
      type: Admitted
    - lastTransitionTime: '2027-01-08T19:45:38Z'
      message: The pods that it needs are ready or have succeeded
      observedGeneration: 1
      reason: Started
      status: 'True'
      type: PodsReady
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      elastic-controller.io/sequence: '3'
      elastic-controller.io/sizes: w=3x1
      elastic-controller.io/sizes-before: w=3x1
      elastic-controller.io/template-hash: d60dbe6a190beb79
      elastic-controller.io/template-meaning: replicatedJobs/4f933436e2e3a770
      kueue.x-k8s.io/elastic-job: 'true'
      kueue.x-k8s.io/workload-slice-name: jobset-js-ddb81
      kueue.x-k8s.io/workload-slice-replacement-for: team-1/jobset-js-ddb81-2
    creationTimestamp: '2027-01-08T19:45:40Z'
    finalizers:
    - elastic-controller.io/pods-on-worker
    generation: 1
    labels:
      kueue.x-k8s.io/multikueue-origin: multikueue
    name: jobset-js-ddb81-3
    namespace: team-1
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      kind: JobSet
      name: js
      uid: a4650dbf-05c5-44e0-bb14-9900f5d88d7b
    resourceVersion: '474'
    uid: 025d3ecc-d569-492f-b39b-08992d7416e6
  spec:
    active: true
    podSets:
    - count: 4
      name: w
      template:
        metadata: {}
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
        subGroupCount: 3
        subGroupIndexLabel: elastic-controller.io/request-67a698b83fe6f4fa
    preemptionGates:
    - name: kueue.x-k8s.io/multikueue
    priority: 0
    queueName: main
  status:
    conditions:
    - lastTransitionTime: '2027-01-08T19:45:40Z'
      message: 'couldn''t assign flavors to pod set w: insufficient unused quota for cpu in flavor a, 1 more needed'
      observedGeneration: 1
      reason: WaitingForQuota
      status: 'False'
      type: QuotaReserved
    - lastTransitionTime: '2027-01-08T19:45:40Z'
      message: The workload has no reservation
      observedGeneration: 1
      reason: NoReservation
      status: 'False'
      type: Admitted
    resourceRequests:
    - name: w
      resources:
        cpu: '4'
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
      jobset.sigs.k8s.io/job-key: d3a6504a096b29838f464cec1857e068a223b2f2
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: a4650dbf-05c5-44e0-bb14-9900f5d88d7b
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2027-01-08T19:45:29Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/global-replicas: '2'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '2'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: d3a6504a096b29838f464cec1857e068a223b2f2
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: a4650dbf-05c5-44e0-bb14-9900f5d88d7b
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: js-w-0
    namespace: team-1
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: a4650dbf-05c5-44e0-bb14-9900f5d88d7b
    resourceVersion: '392'
    uid: 28af95f3-5005-4bdf-8c22-b57e64ebca18
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 28af95f3-5005-4bdf-8c22-b57e64ebca18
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
          jobset.sigs.k8s.io/job-key: d3a6504a096b29838f464cec1857e068a223b2f2
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: a4650dbf-05c5-44e0-bb14-9900f5d88d7b
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '2'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/workload: jobset-js-ddb81
          kueue.x-k8s.io/workload-slice-name: jobset-js-ddb81
        labels:
          batch.kubernetes.io/controller-uid: 28af95f3-5005-4bdf-8c22-b57e64ebca18
          batch.kubernetes.io/job-name: js-w-0
          controller-uid: 28af95f3-5005-4bdf-8c22-b57e64ebca18
          job-name: js-w-0
          jobset.sigs.k8s.io/global-replicas: '2'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '2'
          jobset.sigs.k8s.io/job-global-index: '0'
          jobset.sigs.k8s.io/job-group-index: '0'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/job-key: d3a6504a096b29838f464cec1857e068a223b2f2
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: a4650dbf-05c5-44e0-bb14-9900f5d88d7b
          jobset.sigs.k8s.io/priority: '0'
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '2'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/cluster-queue-name: team-1
          kueue.x-k8s.io/local-queue-name: main
          kueue.x-k8s.io/multikueue-worker-workload-pod: 'true'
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
    startTime: '2027-01-08T19:45:29Z'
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
      jobset.sigs.k8s.io/job-key: 7ef797123a7196074a1d27ee9665bc734e8465a7
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: a4650dbf-05c5-44e0-bb14-9900f5d88d7b
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2027-01-08T19:45:29Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/global-replicas: '2'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '2'
      jobset.sigs.k8s.io/job-global-index: '1'
      jobset.sigs.k8s.io/job-group-index: '1'
      jobset.sigs.k8s.io/job-index: '1'
      jobset.sigs.k8s.io/job-key: 7ef797123a7196074a1d27ee9665bc734e8465a7
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: a4650dbf-05c5-44e0-bb14-9900f5d88d7b
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: js-w-1
    namespace: team-1
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: a4650dbf-05c5-44e0-bb14-9900f5d88d7b
    resourceVersion: '391'
    uid: 9bd8fc5b-04b6-4b38-a46b-d379f59d927b
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 9bd8fc5b-04b6-4b38-a46b-d379f59d927b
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
          jobset.sigs.k8s.io/job-key: 7ef797123a7196074a1d27ee9665bc734e8465a7
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: a4650dbf-05c5-44e0-bb14-9900f5d88d7b
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '2'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/workload: jobset-js-ddb81
          kueue.x-k8s.io/workload-slice-name: jobset-js-ddb81
        labels:
          batch.kubernetes.io/controller-uid: 9bd8fc5b-04b6-4b38-a46b-d379f59d927b
          batch.kubernetes.io/job-name: js-w-1
          controller-uid: 9bd8fc5b-04b6-4b38-a46b-d379f59d927b
          job-name: js-w-1
          jobset.sigs.k8s.io/global-replicas: '2'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '2'
          jobset.sigs.k8s.io/job-global-index: '1'
          jobset.sigs.k8s.io/job-group-index: '1'
          jobset.sigs.k8s.io/job-index: '1'
          jobset.sigs.k8s.io/job-key: 7ef797123a7196074a1d27ee9665bc734e8465a7
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: a4650dbf-05c5-44e0-bb14-9900f5d88d7b
          jobset.sigs.k8s.io/priority: '0'
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '2'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/cluster-queue-name: team-1
          kueue.x-k8s.io/local-queue-name: main
          kueue.x-k8s.io/multikueue-worker-workload-pod: 'true'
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
    startTime: '2027-01-08T19:45:29Z'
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
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '2'
      jobset.sigs.k8s.io/job-group-index: '2'
      jobset.sigs.k8s.io/job-index: '2'
      jobset.sigs.k8s.io/job-key: ec476279b1e19c4b186518cea90a28ddba9ce198
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: a4650dbf-05c5-44e0-bb14-9900f5d88d7b
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '3'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2027-01-08T19:45:37Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '2'
      jobset.sigs.k8s.io/job-group-index: '2'
      jobset.sigs.k8s.io/job-index: '2'
      jobset.sigs.k8s.io/job-key: ec476279b1e19c4b186518cea90a28ddba9ce198
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: a4650dbf-05c5-44e0-bb14-9900f5d88d7b
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '3'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: js-w-2
    namespace: team-1
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: a4650dbf-05c5-44e0-bb14-9900f5d88d7b
    resourceVersion: '468'
    uid: c73c7686-e705-47e6-90aa-5d8deef4cf17
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: c73c7686-e705-47e6-90aa-5d8deef4cf17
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
          jobset.sigs.k8s.io/job-key: ec476279b1e19c4b186518cea90a28ddba9ce198
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: a4650dbf-05c5-44e0-bb14-9900f5d88d7b
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '3'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/workload: jobset-js-ddb81-2
          kueue.x-k8s.io/workload-slice-name: jobset-js-ddb81
        labels:
          batch.kubernetes.io/controller-uid: c73c7686-e705-47e6-90aa-5d8deef4cf17
          batch.kubernetes.io/job-name: js-w-2
          controller-uid: c73c7686-e705-47e6-90aa-5d8deef4cf17
          job-name: js-w-2
          jobset.sigs.k8s.io/global-replicas: '3'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '3'
          jobset.sigs.k8s.io/job-global-index: '2'
          jobset.sigs.k8s.io/job-group-index: '2'
          jobset.sigs.k8s.io/job-index: '2'
          jobset.sigs.k8s.io/job-key: ec476279b1e19c4b186518cea90a28ddba9ce198
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: a4650dbf-05c5-44e0-bb14-9900f5d88d7b
          jobset.sigs.k8s.io/priority: '0'
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '3'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/cluster-queue-name: team-1
          kueue.x-k8s.io/local-queue-name: main
          kueue.x-k8s.io/multikueue-worker-workload-pod: 'true'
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
    startTime: '2027-01-08T19:45:38Z'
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
      jobset.sigs.k8s.io/job-key: d3a6504a096b29838f464cec1857e068a223b2f2
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: a4650dbf-05c5-44e0-bb14-9900f5d88d7b
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/workload: jobset-js-ddb81
      kueue.x-k8s.io/workload-slice-name: jobset-js-ddb81
    creationTimestamp: '2027-01-08T19:45:29Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: js-w-0-0-
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: 28af95f3-5005-4bdf-8c22-b57e64ebca18
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: js-w-0
      controller-uid: 28af95f3-5005-4bdf-8c22-b57e64ebca18
      job-name: js-w-0
      jobset.sigs.k8s.io/global-replicas: '2'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '2'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: d3a6504a096b29838f464cec1857e068a223b2f2
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: a4650dbf-05c5-44e0-bb14-9900f5d88d7b
      jobset.sigs.k8s.io/priority: '0'
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/cluster-queue-name: team-1
      kueue.x-k8s.io/local-queue-name: main
      kueue.x-k8s.io/multikueue-worker-workload-pod: 'true'
      kueue.x-k8s.io/podset: w
    name: js-w-0-0-9sn6m
    namespace: team-1
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: js-w-0
      uid: 28af95f3-5005-4bdf-8c22-b57e64ebca18
    resourceVersion: '380'
    uid: 74d544cf-dad1-4a63-afa6-407837a8fae6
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
        name: kube-api-access-b4g45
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
    - name: kube-api-access-b4g45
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
      lastTransitionTime: '2027-01-08T19:45:29Z'
      status: 'True'
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: '2027-01-08T19:45:30Z'
      reason: Simulated
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2027-01-08T19:45:30Z'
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
          startedAt: '2027-01-08T19:45:30Z'
    phase: Running
    qosClass: Burstable
    startTime: '2027-01-08T19:45:30Z'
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
      jobset.sigs.k8s.io/job-key: 7ef797123a7196074a1d27ee9665bc734e8465a7
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: a4650dbf-05c5-44e0-bb14-9900f5d88d7b
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/workload: jobset-js-ddb81
      kueue.x-k8s.io/workload-slice-name: jobset-js-ddb81
    creationTimestamp: '2027-01-08T19:45:29Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: js-w-1-0-
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: 9bd8fc5b-04b6-4b38-a46b-d379f59d927b
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: js-w-1
      controller-uid: 9bd8fc5b-04b6-4b38-a46b-d379f59d927b
      job-name: js-w-1
      jobset.sigs.k8s.io/global-replicas: '2'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '2'
      jobset.sigs.k8s.io/job-global-index: '1'
      jobset.sigs.k8s.io/job-group-index: '1'
      jobset.sigs.k8s.io/job-index: '1'
      jobset.sigs.k8s.io/job-key: 7ef797123a7196074a1d27ee9665bc734e8465a7
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: a4650dbf-05c5-44e0-bb14-9900f5d88d7b
      jobset.sigs.k8s.io/priority: '0'
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/cluster-queue-name: team-1
      kueue.x-k8s.io/local-queue-name: main
      kueue.x-k8s.io/multikueue-worker-workload-pod: 'true'
      kueue.x-k8s.io/podset: w
    name: js-w-1-0-lglfc
    namespace: team-1
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: js-w-1
      uid: 9bd8fc5b-04b6-4b38-a46b-d379f59d927b
    resourceVersion: '385'
    uid: f49f9bdd-a7ea-456f-a18d-332335d76ebb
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
        name: kube-api-access-qdxwm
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
    - name: kube-api-access-qdxwm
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
      lastTransitionTime: '2027-01-08T19:45:29Z'
      status: 'True'
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: '2027-01-08T19:45:30Z'
      reason: Simulated
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2027-01-08T19:45:30Z'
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
          startedAt: '2027-01-08T19:45:30Z'
    phase: Running
    qosClass: Burstable
    startTime: '2027-01-08T19:45:30Z'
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
      jobset.sigs.k8s.io/job-key: ec476279b1e19c4b186518cea90a28ddba9ce198
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: a4650dbf-05c5-44e0-bb14-9900f5d88d7b
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '3'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/workload: jobset-js-ddb81-2
      kueue.x-k8s.io/workload-slice-name: jobset-js-ddb81
    creationTimestamp: '2027-01-08T19:45:38Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: js-w-2-0-
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: c73c7686-e705-47e6-90aa-5d8deef4cf17
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: js-w-2
      controller-uid: c73c7686-e705-47e6-90aa-5d8deef4cf17
      job-name: js-w-2
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '2'
      jobset.sigs.k8s.io/job-group-index: '2'
      jobset.sigs.k8s.io/job-index: '2'
      jobset.sigs.k8s.io/job-key: ec476279b1e19c4b186518cea90a28ddba9ce198
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: a4650dbf-05c5-44e0-bb14-9900f5d88d7b
      jobset.sigs.k8s.io/priority: '0'
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '3'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/cluster-queue-name: team-1
      kueue.x-k8s.io/local-queue-name: main
      kueue.x-k8s.io/multikueue-worker-workload-pod: 'true'
      kueue.x-k8s.io/podset: w
    name: js-w-2-0-6db7l
    namespace: team-1
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: js-w-2
      uid: c73c7686-e705-47e6-90aa-5d8deef4cf17
    resourceVersion: '462'
    uid: c617d2c2-2192-419c-9b6e-e56e32f1c2a1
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
        name: kube-api-access-tbgmc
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
    - name: kube-api-access-tbgmc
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
      lastTransitionTime: '2027-01-08T19:45:38Z'
      status: 'True'
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: '2027-01-08T19:45:38Z'
      reason: Simulated
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2027-01-08T19:45:38Z'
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
          startedAt: '2027-01-08T19:45:38Z'
    phase: Running
    qosClass: Burstable
    startTime: '2027-01-08T19:45:38Z'
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2027-01-08T19:45:29Z'
    name: js
    namespace: team-1
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: a4650dbf-05c5-44e0-bb14-9900f5d88d7b
    resourceVersion: '364'
    uid: 445da52f-35e3-465a-a0cc-8b2a7ba776de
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
recordedAt: '2027-01-08T19:45:44.135505+00:00'
