objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2027-01-08T19:45:26Z'
    labels:
      kubernetes.io/metadata.name: team-0
    name: team-0
    resourceVersion: '321'
    uid: 58ef6f11-3c78-4d18-9185-cceda50ae5b0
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
    name: team-0
    resourceVersion: '506'
    uid: fcbdddae-e539-411a-b2c8-3b3c932a02f5
  spec:
    admissionChecksStrategy:
      admissionChecks:
      - name: multikueue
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
    pendingWorkloads: 0
    reservingWorkloads: 1
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: ResourceFlavor
  metadata:
    creationTimestamp: '2027-01-08T19:45:26Z'
    finalizers:
    - kueue.x-k8s.io/resource-in-use
    generation: 1
    name: a
    resourceVersion: '320'
    uid: 702912ec-64ac-4a7b-968b-8d9821e0f485
  spec:
    nodeLabels:
      sandbox.elastic-controller.io/pool: on-demand
    tolerations:
    - key: only-a
      operator: Exists
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: AdmissionCheck
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"kueue.x-k8s.io/v1beta2","kind":"AdmissionCheck","metadata":{"annotations":{},"name":"multikueue"},"spec":{"controllerName":"kueue.x-k8s.io/multikueue","parameters":{"apiGroup":"kueue.x-k8s.io","kind":"MultiKueueConfig","name":"workers"}}}

        '
    creationTimestamp: '2027-01-08T19:45:25Z'
    finalizers:
    - kueue.x-k8s.io/resource-in-use
    generation: 1
    name: multikueue
    resourceVersion: '319'
    uid: 9b2d035c-d0d7-4fc8-9883-fbec19c3b3e4
  spec:
    controllerName: kueue.x-k8s.io/multikueue
    parameters:
      apiGroup: kueue.x-k8s.io
      kind: MultiKueueConfig
      name: workers
  status:
    conditions:
    - lastTransitionTime: '2027-01-08T19:45:25Z'
      message: The admission check is active
      observedGeneration: 1
      reason: Active
      status: 'True'
      type: Active
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: MultiKueueCluster
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"kueue.x-k8s.io/v1beta2","kind":"MultiKueueCluster","metadata":{"annotations":{},"name":"worker-1"},"spec":{"clusterSource":{"kubeConfig":{"location":"worker-1","locationType":"Secret"}}}}

        '
    creationTimestamp: '2027-01-08T19:45:25Z'
    generation: 1
    name: worker-1
    resourceVersion: '317'
    uid: 77e35422-3501-4895-960f-f70007668105
  spec:
    clusterSource:
      kubeConfig:
        location: worker-1
        locationType: Secret
  status:
    conditions:
    - lastTransitionTime: '2027-01-08T19:45:25Z'
      message: Connected
      observedGeneration: 1
      reason: Active
      status: 'True'
      type: Active
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: LocalQueue
  metadata:
    creationTimestamp: '2027-01-08T19:45:26Z'
    generation: 1
    name: main
    namespace: team-0
    resourceVersion: '507'
    uid: 7a763733-5664-4643-b4a0-dc1846df6b39
  spec:
    clusterQueue: team-0
    stopPolicy: None
  status:
    admittedWorkloads: 1
    conditions:
    - lastTransitionTime: '2027-01-08T19:45:26Z'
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
      elastic-controller.io/cluster: worker-1
      elastic-controller.io/manager-record: '{"asked":3,"cluster":"worker-1","executingSince":"2027-01-08T19:45:28Z","flavor":"a","granted":3,"hashes":{"job.w/ed6122c9e8168f78":"116bf0c6b362137b","replicatedJobs/4f933436e2e3a770":"d60dbe6a190beb79"},"lastRan":[{"jobs":3,"name":"w","podsPerJob":1}],"nextSequence":3,"ownFields":{"appliers":{},"beside":"d437612b10ad02f8","outline":"7d62924ed1b3bd2a","scale":{"maxReplicas":8,"replicas":3,"unit":"Jobs"},"written":2},"phase":{"name":"running","since":"2027-01-08T19:45:37.555701Z"},"pods":3,"queue":"main","ready":0,"resizes":[{"after":3,"at":"2027-01-08T19:45:37Z","before":2,"cause":"Grew
        to the size asked for"}],"selector":"jobset.sigs.k8s.io/jobset-name=js,jobset.sigs.k8s.io/replicatedjob-name=w","started":["w"],"state":"Running","suspended":false,"unit":"Jobs","workload":"jobset-js-3cdac-2"}'
      elastic-controller.io/manager-uid: 3046ac65-dd05-4c9e-be0b-92f508bc5be3
      kueue.x-k8s.io/elastic-job: 'true'
    creationTimestamp: '2027-01-08T19:45:27Z'
    generation: 2
    labels:
      kueue.x-k8s.io/queue-name: main
    name: js
    namespace: team-0
    resourceVersion: '521'
    uid: 3046ac65-dd05-4c9e-be0b-92f508bc5be3
  spec:
    managedBy: kueue.x-k8s.io/multikueue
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
      replicas: 3
      unit: Jobs
    startupPolicy:
      startupPolicyOrder: AnyOrder
    successPolicy:
      operator: All
    suspend: false
  status:
    conditions:
    - lastTransitionTime: '2027-01-08T19:45:28Z'
      message: Admitted by ClusterQueue team-0, on cluster worker-1
      observedGeneration: 2
      reason: Granted
      status: 'True'
      type: Granted
    - lastTransitionTime: '2027-01-08T19:45:28Z'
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
      cluster: worker-1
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
      nextSequence: 3
      ownFields:
        appliers: {}
        beside: d437612b10ad02f8
        outline: 7d62924ed1b3bd2a
        scale:
          maxReplicas: 8
          replicas: 3
          unit: Jobs
        written: 2
      phase:
        name: running
        since: '2027-01-08T19:45:37.816888Z'
      pods: 3
      queue: main
      ready: 3
      resizes:
      - after: 3
        at: '2027-01-08T19:45:36Z'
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
        message: Admitted by ClusterQueue team-0
        podsReady: true
        reason: Granted
        run: jobset-js-3cdac
        workload: jobset-js-3cdac-2
      workload: jobset-js-3cdac-2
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
      kueue.x-k8s.io/workload-slice-name: jobset-js-3cdac
      kueue.x-k8s.io/workload-slice-replacement-for: team-0/jobset-js-3cdac-1
    creationTimestamp: '2027-01-08T19:45:35Z'
    finalizers:
    - kueue.x-k8s.io/resource-in-use
    generation: 1
    labels:
      kueue.x-k8s.io/job-uid: 3046ac65-dd05-4c9e-be0b-92f508bc5be3
    name: jobset-js-3cdac-2
    namespace: team-0
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 3046ac65-dd05-4c9e-be0b-92f508bc5be3
    resourceVersion: '509'
    uid: c2445b21-bbe8-4153-8a81-b53c13e046d1
  spec:
    active: true
    podSets:
    - count: 3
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
        subGroupCount: 3
        subGroupIndexLabel: elastic-controller.io/request-9857eb28b7af4cad
    priority: 0
    queueName: main
  status:
    admission:
      clusterQueue: team-0
      podSetAssignments:
      - count: 3
        flavors:
          cpu: a
        name: w
        resourceUsage:
          cpu: '3'
    admissionChecks:
    - lastTransitionTime: '2027-01-08T19:45:37Z'
      message: The workload was admitted on "worker-1"
      name: multikueue
      state: Ready
    clusterName: worker-1
    conditions:
    - lastTransitionTime: '2027-01-08T19:45:35Z'
      message: Quota reserved in ClusterQueue team-0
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
recordedAt: '2027-01-08T19:45:43.606095+00:00'
