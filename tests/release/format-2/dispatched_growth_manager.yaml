objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2027-01-08T19:45:26Z'
    labels:
      kubernetes.io/metadata.name: team-1
    name: team-1
    resourceVersion: '323'
    uid: a1102a8c-e010-4e24-b125-49ec00fbc003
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
    resourceVersion: '549'
    uid: 8a76cbaf-6bd0-4cb8-91de-5f1741d2406d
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
    admittedWorkloads: 0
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
        total: '4'
    flavorsUsage:
    - name: a
      resources:
      - borrowed: '0'
        name: cpu
        total: '0'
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
    namespace: team-1
    resourceVersion: '548'
    uid: ac332cce-91be-4625-9417-cacd8b6b102d
  spec:
    clusterQueue: team-1
    stopPolicy: None
  status:
    admittedWorkloads: 0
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
        total: '4'
    flavorsUsage:
    - name: a
      resources:
      - name: cpu
        total: '0'
    pendingWorkloads: 0
    reservingWorkloads: 1
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    annotations:
      elastic-controller.io/cluster: worker-1
      elastic-controller.io/manager-record: '{"asked":4,"cluster":"worker-1","executingSince":"2027-01-08T19:45:29Z","flavor":"a","granted":3,"hashes":{"job.w/ed6122c9e8168f78":"116bf0c6b362137b","replicatedJobs/4f933436e2e3a770":"d60dbe6a190beb79"},"lastRan":[{"jobs":3,"name":"w","podsPerJob":1}],"nextSequence":4,"ownFields":{"appliers":{},"beside":"d437612b10ad02f8","outline":"7d62924ed1b3bd2a","scale":{"maxReplicas":8,"replicas":4,"unit":"Jobs"},"written":2},"phase":{"name":"scale","since":"2027-01-08T19:45:40.176887Z"},"pods":4,"queue":"main","ready":0,"resizes":[{"after":3,"at":"2027-01-08T19:45:39Z","before":2,"cause":"Grew
        to the size asked for"}],"selector":"jobset.sigs.k8s.io/jobset-name=js,jobset.sigs.k8s.io/replicatedjob-name=w","started":["w"],"state":"Running","suspended":false,"unit":"Jobs","waitingSlice":"jobset-js-ddb81-3","workload":"jobset-js-ddb81-3"}'
      elastic-controller.io/manager-uid: 3e2412fd-9b22-4e6e-a6b5-304a7b61cc6f
      kueue.x-k8s.io/elastic-job: 'true'
    creationTimestamp: '2027-01-08T19:45:27Z'
    generation: 3
    labels:
      kueue.x-k8s.io/queue-name: main
    name: js
    namespace: team-1
    resourceVersion: '544'
    uid: 3e2412fd-9b22-4e6e-a6b5-304a7b61cc6f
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
      replicas: 4
      unit: Jobs
    startupPolicy:
      startupPolicyOrder: AnyOrder
    successPolicy:
      operator: All
    suspend: false
  status:
    conditions:
    - lastTransitionTime: '2027-01-08T19:45:40Z'
      message: Waiting for cluster worker-1 to admit the growth. No status comes from there meanwhile
      observedGeneration: 3
      reason: GrowthWaiting
      status: 'False'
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
      asked: 4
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
      nextSequence: 4
      ownFields:
        appliers: {}
        beside: d437612b10ad02f8
        outline: 7d62924ed1b3bd2a
        scale:
          maxReplicas: 8
          replicas: 4
          unit: Jobs
        written: 2
      phase:
        name: running
        since: '2027-01-08T19:45:39.082345Z'
      pods: 4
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
      waitingSlice: jobset-js-ddb81-3
      worker:
        allStarted: true
        finishing: false
        message: Admitted by ClusterQueue team-1
        podsReady: true
        reason: Granted
        run: jobset-js-ddb81
        workload: jobset-js-ddb81-2
      workload: jobset-js-ddb81-3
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
    creationTimestamp: '2027-01-08T19:45:36Z'
    finalizers:
    - kueue.x-k8s.io/resource-in-use
    generation: 1
    labels:
      kueue.x-k8s.io/job-uid: 3e2412fd-9b22-4e6e-a6b5-304a7b61cc6f
    name: jobset-js-ddb81-2
    namespace: team-1
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 3e2412fd-9b22-4e6e-a6b5-304a7b61cc6f
    resourceVersion: '546'
    uid: 1347dab0-ee12-421d-a62f-a7129d7054d3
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
        subGroupIndexLabel: elastic-controller.io/request-b40374e2aca52c08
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
    admissionChecks:
    - lastTransitionTime: '2027-01-08T19:45:40Z'
      message: elastic-controller no longer needs this slice, and the JobSet runs on
      name: multikueue
      state: Rejected
    clusterName: worker-1
    conditions:
    - lastTransitionTime: '2027-01-08T19:45:36Z'
      message: Quota reserved in ClusterQueue team-1
      observedGeneration: 1
      reason: QuotaReserved
      status: 'True'
      type: QuotaReserved
    - lastTransitionTime: '2027-01-08T19:45:39Z'
      message: The workload is admitted
      observedGeneration: 1
      reason: Admitted
      status: 'True'
      type: Admitted
    - lastTransitionTime: '2027-01-08T19:45:40Z'
      message: 'Replaced to accommodate a workload (UID: 5bf7574a-4627-48d2-a975-9597d9b4f36c, JobUID: 3e2412fd-9b22-4e6e-a6b5-304a7b61cc6f)
        due to workload slice aggregation'
      observedGeneration: 1
      reason: WorkloadSliceReplaced
      status: 'True'
      type: Finished
    - lastTransitionTime: '2027-01-08T19:45:39Z'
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
    - kueue.x-k8s.io/resource-in-use
    generation: 1
    labels:
      kueue.x-k8s.io/job-uid: 3e2412fd-9b22-4e6e-a6b5-304a7b61cc6f
    name: jobset-js-ddb81-3
    namespace: team-1
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 3e2412fd-9b22-4e6e-a6b5-304a7b61cc6f
    resourceVersion: '547'
    uid: 5bf7574a-4627-48d2-a975-9597d9b4f36c
  spec:
    active: true
    podSets:
    - count: 4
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
        subGroupIndexLabel: elastic-controller.io/request-67a698b83fe6f4fa
    priority: 0
    queueName: main
  status:
    admission:
      clusterQueue: team-1
      podSetAssignments:
      - count: 4
        flavors:
          cpu: a
        name: w
        resourceUsage:
          cpu: '4'
    admissionChecks:
    - lastTransitionTime: '2027-01-08T19:45:40Z'
      message: 'No worker cluster reserved quota: worker-1 (WaitingForQuota): couldn''t assign flavors to pod set w: insufficient
        unused quota for cpu in flavor a, 1 more needed'
      name: multikueue
      state: Pending
    clusterName: worker-1
    conditions:
    - lastTransitionTime: '2027-01-08T19:45:40Z'
      message: Quota reserved in ClusterQueue team-1
      observedGeneration: 1
      reason: QuotaReserved
      status: 'True'
      type: QuotaReserved
    - lastTransitionTime: '2027-01-08T19:45:40Z'
      message: The workload has not all checks ready
      observedGeneration: 1
      reason: UnsatisfiedAdmissionChecks
      status: 'False'
      type: Admitted
recordedAt: '2027-01-08T19:45:43.991158+00:00'
