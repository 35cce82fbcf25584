objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2027-01-08T19:37:24Z'
    labels:
      kubernetes.io/metadata.name: team-12
    name: team-12
    resourceVersion: '335'
    uid: dc8a978e-2691-4d63-97f2-88f71fec701b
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
    name: team-12
    resourceVersion: '1490'
    uid: c4f0fb13-2aa3-466a-b21a-c39ee6394786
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
      - name: team-12
        resources:
        - name: cpu
          nominalQuota: '16'
    stopPolicy: None
  status:
    admittedWorkloads: 2
    conditions:
    - lastTransitionTime: '2027-01-08T19:37:35Z'
      message: Can admit new workloads
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: Active
    flavorsReservation:
    - name: team-12
      resources:
      - borrowed: '0'
        name: cpu
        total: '3'
    flavorsUsage:
    - name: team-12
      resources:
      - borrowed: '0'
        name: cpu
        total: '3'
    pendingWorkloads: 0
    reservingWorkloads: 2
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: ResourceFlavor
  metadata:
    creationTimestamp: '2027-01-08T19:37:30Z'
    finalizers:
    - kueue.x-k8s.io/resource-in-use
    generation: 1
    name: team-12
    resourceVersion: '423'
    uid: c6fafb24-03dc-4540-acb4-7bc1185bed6f
  spec:
    nodeLabels:
      team: team-12
    tolerations:
    - key: team-12
      operator: Exists
    topologyName: team-12
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Topology
  metadata:
    creationTimestamp: '2027-01-08T19:37:30Z'
    finalizers:
    - kueue.x-k8s.io/resource-in-use
    generation: 1
    name: team-12
    resourceVersion: '415'
    uid: ec4d8090-5110-4ec2-af10-9a39f686d04e
  spec:
    levels:
    - nodeLabel: example.com/rack
    - nodeLabel: kubernetes.io/hostname
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: WorkloadPriorityClass
  metadata:
    creationTimestamp: '2027-01-08T19:37:22Z'
    generation: 1
    name: urgent
    resourceVersion: '309'
    uid: ca5fe0ce-0fd6-44dc-9540-9ac5122764d1
  value: 1000
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2027-01-08T19:37:29Z'
    labels:
      example.com/rack: team-12-0
      kubernetes.io/hostname: team-12-0-0
      team: team-12
    name: team-12-0-0
    resourceVersion: '370'
    uid: edd59830-7a40-40ae-967f-2132ed2a45be
  spec:
    taints:
    - effect: NoSchedule
      key: team-12
  status:
    addresses:
    - address: 127.0.0.1
      type: InternalIP
    allocatable:
      cpu: '2'
      memory: 1Ti
      pods: '100'
    capacity:
      cpu: '2'
      memory: 1Ti
      pods: '100'
    conditions:
    - lastHeartbeatTime: null
      lastTransitionTime: null
      status: 'True'
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 35293
    nodeInfo:
      architecture: ''
      bootID: ''
      containerRuntimeVersion: ''
      kernelVersion: ''
      kubeProxyVersion: ''
      kubeletVersion: ''
      machineID: ''
      operatingSystem: ''
      osImage: ''
      systemUUID: ''
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2027-01-08T19:37:29Z'
    labels:
      example.com/rack: team-12-0
      kubernetes.io/hostname: team-12-0-1
      team: team-12
    name: team-12-0-1
    resourceVersion: '388'
    uid: f5b3c9ac-a976-48f3-89c8-1177b47f690e
  spec:
    taints:
    - effect: NoSchedule
      key: team-12
  status:
    addresses:
    - address: 127.0.0.1
      type: InternalIP
    allocatable:
      cpu: '2'
      memory: 1Ti
      pods: '100'
    capacity:
      cpu: '2'
      memory: 1Ti
      pods: '100'
    conditions:
    - lastHeartbeatTime: null
      lastTransitionTime: null
      status: 'True'
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 35293
    nodeInfo:
      architecture: ''
      bootID: ''
      containerRuntimeVersion: ''
      kernelVersion: ''
      kubeProxyVersion: ''
      kubeletVersion: ''
      machineID: ''
      operatingSystem: ''
      osImage: ''
      systemUUID: ''
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2027-01-08T19:37:29Z'
    labels:
      example.com/rack: team-12-1
      kubernetes.io/hostname: team-12-1-0
      team: team-12
    name: team-12-1-0
    resourceVersion: '401'
    uid: 66319d22-9a9d-4e7e-8413-9ce204c0718a
  spec:
    taints:
    - effect: NoSchedule
      key: team-12
  status:
    addresses:
    - address: 127.0.0.1
      type: InternalIP
    allocatable:
      cpu: '2'
      memory: 1Ti
      pods: '100'
    capacity:
      cpu: '2'
      memory: 1Ti
      pods: '100'
    conditions:
    - lastHeartbeatTime: null
      lastTransitionTime: null
      status: 'True'
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 35293
    nodeInfo:
      architecture: ''
      bootID: ''
      containerRuntimeVersion: ''
      kernelVersion: ''
      kubeProxyVersion: ''
      kubeletVersion: ''
      machineID: ''
      operatingSystem: ''
      osImage: ''
      systemUUID: ''
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2027-01-08T19:37:30Z'
    labels:
      example.com/rack: team-12-1
      kubernetes.io/hostname: team-12-1-1
      team: team-12
    name: team-12-1-1
    resourceVersion: '409'
    uid: 75603e21-1967-4b1c-9455-c98a1f13c780
  spec:
    taints:
    - effect: NoSchedule
      key: team-12
  status:
    addresses:
    - address: 127.0.0.1
      type: InternalIP
    allocatable:
      cpu: '2'
      memory: 1Ti
      pods: '100'
    capacity:
      cpu: '2'
      memory: 1Ti
      pods: '100'
    conditions:
    - lastHeartbeatTime: null
      lastTransitionTime: null
      status: 'True'
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 35293
    nodeInfo:
      architecture: ''
      bootID: ''
      containerRuntimeVersion: ''
      kernelVersion: ''
      kubeProxyVersion: ''
      kubeletVersion: ''
      machineID: ''
      operatingSystem: ''
      osImage: ''
      systemUUID: ''
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: LocalQueue
  metadata:
    creationTimestamp: '2027-01-08T19:37:30Z'
    generation: 1
    name: main
    namespace: team-12
    resourceVersion: '1482'
    uid: 8532eae8-3f40-47e9-9901-36eeee9f2675
  spec:
    clusterQueue: team-12
    stopPolicy: None
  status:
    admittedWorkloads: 2
    conditions:
    - lastTransitionTime: '2027-01-08T19:37:36Z'
      message: Can submit new workloads to localQueue
      observedGeneration: 1
      reason: Ready
      status: 'True'
      type: Active
    flavorsReservation:
    - name: team-12
      resources:
      - name: cpu
        total: '3'
    flavorsUsage:
    - name: team-12
      resources:
      - name: cpu
        total: '3'
    pendingWorkloads: 0
    reservingWorkloads: 2
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    annotations:
      kueue.x-k8s.io/elastic-job: 'true'
    creationTimestamp: '2027-01-08T19:37:37Z'
    generation: 2
    labels:
      kueue.x-k8s.io/queue-name: main
    name: js
    namespace: team-12
    resourceVersion: '1636'
    uid: 1fd6c1d7-ebd3-4d89-9334-d0f7cb58c97b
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
            metadata:
              annotations:
                kueue.x-k8s.io/podset-required-topology: example.com/rack
            spec:
              containers:
              - image: trainer:v1
                name: main
                resources:
                  requests:
                    cpu: '1'
              restartPolicy: Never
    scale:
      replicas: 3
      unit: Jobs
    startupPolicy:
      startupPolicyOrder: AnyOrder
    successPolicy:
      operator: All
    suspend: false
  status:
    conditions:
    - lastTransitionTime: '2027-01-08T19:38:04Z'
      message: Admitted by ClusterQueue team-12
      observedGeneration: 2
      reason: Granted
      status: 'True'
      type: Granted
    - lastTransitionTime: '2027-01-08T19:37:44Z'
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
      executingSince: '2027-01-08T19:37:44Z'
      flavor: team-12
      granted: 3
      hashes:
        job.w/49580efdebbf53c7: d2f668c8d47cc569
        replicatedJobs/4b0aea37a0577229: b311995dc9d773a6
      lastRan:
      - jobs: 3
        name: w
        podsPerJob: 1
      nextSequence: 2
      ownFields:
        appliers: {}
        beside: a43f45f4f2ec571b
        outline: 7d62924ed1b3bd2a
        scale:
          replicas: 3
          unit: Jobs
        written: 2
      parts:
      - flavor: team-12
        place: 'example.com/rack=team-12-0: team-12-0-0'
        size:
        - jobs: 2
          name: w
          podsPerJob: 1
        state: Admitted
        workload: jobset-js-17d34
      - flavor: team-12
        place: 'example.com/rack=team-12-0: team-12-0-1'
        size:
        - jobs: 1
          name: w
          podsPerJob: 1
        state: Admitted
        workload: jobset-js-17d34-1
      phase:
        name: running
        since: '2027-01-08T19:38:09.773988Z'
      pods: 3
      queue: main
      ready: 3
      resizes:
      - after: 3
        at: '2027-01-08T19:38:04Z'
        before: 2
        cause: Grew to the size asked for
      selector: jobset.sigs.k8s.io/jobset-name=js,jobset.sigs.k8s.io/replicatedjob-name=w
      started:
      - w
      state: Running
      suspended: false
      unit: Jobs
      workload: jobset-js-17d34
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      elastic-controller.io/checked: fd00851daf064540
      elastic-controller.io/sequence: '0'
      elastic-controller.io/sizes: w=2x1
      elastic-controller.io/template-hash: b311995dc9d773a6
      elastic-controller.io/template-meaning: replicatedJobs/4b0aea37a0577229
    creationTimestamp: '2027-01-08T19:37:42Z'
    finalizers:
    - kueue.x-k8s.io/resource-in-use
    generation: 1
    labels:
      kueue.x-k8s.io/job-uid: 1fd6c1d7-ebd3-4d89-9334-d0f7cb58c97b
    name: jobset-js-17d34
    namespace: team-12
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 1fd6c1d7-ebd3-4d89-9334-d0f7cb58c97b
    resourceVersion: '1319'
    uid: 8650509b-a79b-4fd1-a603-9b0bfee4aa31
  spec:
    active: true
    podSets:
    - count: 2
      name: w
      template:
        metadata:
          annotations:
            kueue.x-k8s.io/podset-required-topology: example.com/rack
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
        required: example.com/rack
        subGroupCount: 2
        subGroupIndexLabel: jobset.sigs.k8s.io/job-index
    priority: 0
    queueName: main
  status:
    admission:
      clusterQueue: team-12
      podSetAssignments:
      - count: 2
        flavors:
          cpu: team-12
        name: w
        resourceUsage:
          cpu: '2'
        topologyAssignment:
          levels:
          - kubernetes.io/hostname
          slices:
          - domainCount: 1
            podCounts:
              universal: 2
            valuesPerLevel:
            - universal: team-12-0-0
    conditions:
    - lastTransitionTime: '2027-01-08T19:37:44Z'
      message: Quota reserved in ClusterQueue team-12
      observedGeneration: 1
      reason: QuotaReserved
      status: 'True'
      type: QuotaReserved
    - lastTransitionTime: '2027-01-08T19:37:44Z'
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
      elastic-controller.io/part: jobset-js-17d34-1
      elastic-controller.io/pin: team-12 example.com/rack=team-12-0
      elastic-controller.io/sequence: '1'
      elastic-controller.io/sizes: w=1x1
      elastic-controller.io/template-hash: b311995dc9d773a6
      elastic-controller.io/template-meaning: replicatedJobs/4b0aea37a0577229
    creationTimestamp: '2027-01-08T19:38:03Z'
    finalizers:
    - kueue.x-k8s.io/resource-in-use
    generation: 1
    labels:
      kueue.x-k8s.io/job-uid: 1fd6c1d7-ebd3-4d89-9334-d0f7cb58c97b
    name: jobset-js-17d34-1
    namespace: team-12
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 1fd6c1d7-ebd3-4d89-9334-d0f7cb58c97b
    resourceVersion: '1641'
    uid: 436de5e2-d8e0-4959-bcb5-26c8fca0edca
  spec:
    active: true
    podSets:
    - count: 1
      name: w
      template:
        metadata:
          annotations:
            kueue.x-k8s.io/podset-required-topology: example.com/rack
        spec:
          containers:
          - image: trainer:v1
            name: main
            resources:
              requests:
                cpu: '1'
          nodeSelector:
            example.com/rack: team-12-0
            team: team-12
          restartPolicy: Never
      topologyRequest:
        podIndexLabel: batch.kubernetes.io/job-completion-index
        required: example.com/rack
        subGroupCount: 1
        subGroupIndexLabel: elastic-controller.io/request-3ff12136afdc4a58
    priority: 0
    queueName: main
  status:
    admission:
      clusterQueue: team-12
      podSetAssignments:
      - count: 1
        flavors:
          cpu: team-12
        name: w
        resourceUsage:
          cpu: '1'
        topologyAssignment:
          levels:
          - kubernetes.io/hostname
          slices:
          - domainCount: 1
            podCounts:
              universal: 1
            valuesPerLevel:
            - universal: team-12-0-1
    conditions:
    - lastTransitionTime: '2027-01-08T19:38:04Z'
      message: Quota reserved in ClusterQueue team-12
      observedGeneration: 1
      reason: QuotaReserved
      status: 'True'
      type: QuotaReserved
    - lastTransitionTime: '2027-01-08T19:38:04Z'
      message: The workload is admitted
      observedGeneration: 1
      reason: Admitted
      status: 'True'
      type: Admitted
    - lastTransitionTime: '2027-01-08T19:38:09Z'
      message: The pods that it needs are ready or have succeeded
      observedGeneration: 1
      reason: Started
      status: 'True'
      type: PodsReady
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      elastic-controller.io/flavors: team-12
      elastic-controller.io/job-template-hash: d2f668c8d47cc569
      elastic-controller.io/template-hash: b311995dc9d773a6
      elastic-controller.io/template-meaning: replicatedJobs/4b0aea37a0577229
      jobset.sigs.k8s.io/global-replicas: '2'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '2'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: a26736d4287584531c9e7aa0b0ca50f48745c2f2
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 1fd6c1d7-ebd3-4d89-9334-d0f7cb58c97b
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2027-01-08T19:37:46Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/global-replicas: '2'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '2'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: a26736d4287584531c9e7aa0b0ca50f48745c2f2
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 1fd6c1d7-ebd3-4d89-9334-d0f7cb58c97b
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: js-w-0
    namespace: team-12
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 1fd6c1d7-ebd3-4d89-9334-d0f7cb58c97b
    resourceVersion: '1197'
    uid: 64d62940-ba9b-4a82-9c51-387cb90fdc98
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 64d62940-ba9b-4a82-9c51-387cb90fdc98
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
          jobset.sigs.k8s.io/job-key: a26736d4287584531c9e7aa0b0ca50f48745c2f2
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: 1fd6c1d7-ebd3-4d89-9334-d0f7cb58c97b
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '2'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/podset-required-topology: example.com/rack
          kueue.x-k8s.io/workload: jobset-js-17d34
          kueue.x-k8s.io/workload-slice-name: jobset-js-17d34
        labels:
          batch.kubernetes.io/controller-uid: 64d62940-ba9b-4a82-9c51-387cb90fdc98
          batch.kubernetes.io/job-name: js-w-0
          controller-uid: 64d62940-ba9b-4a82-9c51-387cb90fdc98
          job-name: js-w-0
          jobset.sigs.k8s.io/global-replicas: '2'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '2'
          jobset.sigs.k8s.io/job-global-index: '0'
          jobset.sigs.k8s.io/job-group-index: '0'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/job-key: a26736d4287584531c9e7aa0b0ca50f48745c2f2
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: 1fd6c1d7-ebd3-4d89-9334-d0f7cb58c97b
          jobset.sigs.k8s.io/priority: '0'
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '2'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/cluster-queue-name: team-12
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
          team: team-12
        restartPolicy: Never
        schedulerName: default-scheduler
        schedulingGates:
        - name: kueue.x-k8s.io/topology
        securityContext: {}
        subdomain: js
        terminationGracePeriodSeconds: 30
        tolerations:
        - key: team-12
          operator: Exists
  status:
    active: 1
    ready: 1
    startTime: '2027-01-08T19:37:51Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      elastic-controller.io/flavors: team-12
      elastic-controller.io/job-template-hash: d2f668c8d47cc569
      elastic-controller.io/template-hash: b311995dc9d773a6
      elastic-controller.io/template-meaning: replicatedJobs/4b0aea37a0577229
      jobset.sigs.k8s.io/global-replicas: '2'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '2'
      jobset.sigs.k8s.io/job-global-index: '1'
      jobset.sigs.k8s.io/job-group-index: '1'
      jobset.sigs.k8s.io/job-index: '1'
      jobset.sigs.k8s.io/job-key: abe2340e7abccb30cc8703fa3276e87719382259
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 1fd6c1d7-ebd3-4d89-9334-d0f7cb58c97b
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2027-01-08T19:37:46Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/global-replicas: '2'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '2'
      jobset.sigs.k8s.io/job-global-index: '1'
      jobset.sigs.k8s.io/job-group-index: '1'
      jobset.sigs.k8s.io/job-index: '1'
      jobset.sigs.k8s.io/job-key: abe2340e7abccb30cc8703fa3276e87719382259
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 1fd6c1d7-ebd3-4d89-9334-d0f7cb58c97b
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: js-w-1
    namespace: team-12
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 1fd6c1d7-ebd3-4d89-9334-d0f7cb58c97b
    resourceVersion: '1277'
    uid: bc3a4599-733d-4aa6-9aa6-93207ee7d840
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: bc3a4599-733d-4aa6-9aa6-93207ee7d840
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
          jobset.sigs.k8s.io/job-key: abe2340e7abccb30cc8703fa3276e87719382259
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: 1fd6c1d7-ebd3-4d89-9334-d0f7cb58c97b
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '2'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/podset-required-topology: example.com/rack
          kueue.x-k8s.io/workload: jobset-js-17d34
          kueue.x-k8s.io/workload-slice-name: jobset-js-17d34
        labels:
          batch.kubernetes.io/controller-uid: bc3a4599-733d-4aa6-9aa6-93207ee7d840
          batch.kubernetes.io/job-name: js-w-1
          controller-uid: bc3a4599-733d-4aa6-9aa6-93207ee7d840
          job-name: js-w-1
          jobset.sigs.k8s.io/global-replicas: '2'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '2'
          jobset.sigs.k8s.io/job-global-index: '1'
          jobset.sigs.k8s.io/job-group-index: '1'
          jobset.sigs.k8s.io/job-index: '1'
          jobset.sigs.k8s.io/job-key: abe2340e7abccb30cc8703fa3276e87719382259
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: 1fd6c1d7-ebd3-4d89-9334-d0f7cb58c97b
          jobset.sigs.k8s.io/priority: '0'
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '2'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/cluster-queue-name: team-12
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
          team: team-12
        restartPolicy: Never
        schedulerName: default-scheduler
        schedulingGates:
        - name: kueue.x-k8s.io/topology
        securityContext: {}
        subdomain: js
        terminationGracePeriodSeconds: 30
        tolerations:
        - key: team-12
          operator: Exists
  status:
    active: 1
    ready: 1
    startTime: '2027-01-08T19:37:51Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      elastic-controller.io/flavors: team-12
      elastic-controller.io/job-template-hash: d2f668c8d47cc569
      elastic-controller.io/part: jobset-js-17d34-1
      elastic-controller.io/rank: '0'
      elastic-controller.io/template-hash: b311995dc9d773a6
      elastic-controller.io/template-meaning: replicatedJobs/4b0aea37a0577229
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '2'
      jobset.sigs.k8s.io/job-group-index: '2'
      jobset.sigs.k8s.io/job-index: '2'
      jobset.sigs.k8s.io/job-key: 1dbc7be6eb8f0f6abe478d810a40e8adf4d12e2c
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 1fd6c1d7-ebd3-4d89-9334-d0f7cb58c97b
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '3'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2027-01-08T19:38:05Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '2'
      jobset.sigs.k8s.io/job-group-index: '2'
      jobset.sigs.k8s.io/job-index: '2'
      jobset.sigs.k8s.io/job-key: 1dbc7be6eb8f0f6abe478d810a40e8adf4d12e2c
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 1fd6c1d7-ebd3-4d89-9334-d0f7cb58c97b
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '3'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: js-w-2
    namespace: team-12
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 1fd6c1d7-ebd3-4d89-9334-d0f7cb58c97b
    resourceVersion: '1630'
    uid: b06071e1-f4f7-409a-837f-44aaf3ebb1b9
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: b06071e1-f4f7-409a-837f-44aaf3ebb1b9
    suspend: false
    template:
      metadata:
        annotations:
          elastic-controller.io/part: jobset-js-17d34-1
          jobset.sigs.k8s.io/global-replicas: '3'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '3'
          jobset.sigs.k8s.io/job-global-index: '2'
          jobset.sigs.k8s.io/job-group-index: '2'
          jobset.sigs.k8s.io/job-index: '2'
          jobset.sigs.k8s.io/job-key: 1dbc7be6eb8f0f6abe478d810a40e8adf4d12e2c
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: 1fd6c1d7-ebd3-4d89-9334-d0f7cb58c97b
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '3'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/podset-required-topology: example.com/rack
          kueue.x-k8s.io/workload: jobset-js-17d34-1
          kueue.x-k8s.io/workload-slice-name: jobset-js-17d34-1
        labels:
          batch.kubernetes.io/controller-uid: b06071e1-f4f7-409a-837f-44aaf3ebb1b9
          batch.kubernetes.io/job-name: js-w-2
          controller-uid: b06071e1-f4f7-409a-837f-44aaf3ebb1b9
          elastic-controller.io/request-3ff12136afdc4a58: '0'
          job-name: js-w-2
          jobset.sigs.k8s.io/global-replicas: '3'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '3'
          jobset.sigs.k8s.io/job-global-index: '2'
          jobset.sigs.k8s.io/job-group-index: '2'
          jobset.sigs.k8s.io/job-index: '2'
          jobset.sigs.k8s.io/job-key: 1dbc7be6eb8f0f6abe478d810a40e8adf4d12e2c
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: 1fd6c1d7-ebd3-4d89-9334-d0f7cb58c97b
          jobset.sigs.k8s.io/priority: '0'
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '3'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/cluster-queue-name: team-12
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
          team: team-12
        restartPolicy: Never
        schedulerName: default-scheduler
        schedulingGates:
        - name: kueue.x-k8s.io/topology
        securityContext: {}
        subdomain: js
        terminationGracePeriodSeconds: 30
        tolerations:
        - key: team-12
          operator: Exists
  status:
    active: 1
    ready: 1
    startTime: '2027-01-08T19:38:06Z'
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
      jobset.sigs.k8s.io/job-key: a26736d4287584531c9e7aa0b0ca50f48745c2f2
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 1fd6c1d7-ebd3-4d89-9334-d0f7cb58c97b
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/podset-required-topology: example.com/rack
      kueue.x-k8s.io/workload: jobset-js-17d34
      kueue.x-k8s.io/workload-slice-name: jobset-js-17d34
    creationTimestamp: '2027-01-08T19:37:52Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: js-w-0-0-
    generation: 2
    labels:
      batch.kubernetes.io/controller-uid: 64d62940-ba9b-4a82-9c51-387cb90fdc98
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: js-w-0
      controller-uid: 64d62940-ba9b-4a82-9c51-387cb90fdc98
      job-name: js-w-0
      jobset.sigs.k8s.io/global-replicas: '2'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '2'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: a26736d4287584531c9e7aa0b0ca50f48745c2f2
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 1fd6c1d7-ebd3-4d89-9334-d0f7cb58c97b
      jobset.sigs.k8s.io/priority: '0'
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/cluster-queue-name: team-12
      kueue.x-k8s.io/local-queue-name: main
      kueue.x-k8s.io/podset: w
    name: js-w-0-0-gjsg7
    namespace: team-12
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: js-w-0
      uid: 64d62940-ba9b-4a82-9c51-387cb90fdc98
    resourceVersion: '1169'
    uid: 73f68f26-52a5-475e-beeb-81ed6d641bfc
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
        name: kube-api-access-lfps7
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: js-w-0-0
    nodeName: team-12-0-0
    nodeSelector:
      kubernetes.io/hostname: team-12-0-0
      team: team-12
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
    - key: team-12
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
    - name: kube-api-access-lfps7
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
      lastTransitionTime: '2027-01-08T19:37:54Z'
      reason: Simulated
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2027-01-08T19:37:54Z'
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
          startedAt: '2027-01-08T19:37:54Z'
    phase: Running
    qosClass: Burstable
    startTime: '2027-01-08T19:37:54Z'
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
      jobset.sigs.k8s.io/job-key: abe2340e7abccb30cc8703fa3276e87719382259
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 1fd6c1d7-ebd3-4d89-9334-d0f7cb58c97b
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/podset-required-topology: example.com/rack
      kueue.x-k8s.io/workload: jobset-js-17d34
      kueue.x-k8s.io/workload-slice-name: jobset-js-17d34
    creationTimestamp: '2027-01-08T19:37:52Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: js-w-1-0-
    generation: 2
    labels:
      batch.kubernetes.io/controller-uid: bc3a4599-733d-4aa6-9aa6-93207ee7d840
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: js-w-1
      controller-uid: bc3a4599-733d-4aa6-9aa6-93207ee7d840
      job-name: js-w-1
      jobset.sigs.k8s.io/global-replicas: '2'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '2'
      jobset.sigs.k8s.io/job-global-index: '1'
      jobset.sigs.k8s.io/job-group-index: '1'
      jobset.sigs.k8s.io/job-index: '1'
      jobset.sigs.k8s.io/job-key: abe2340e7abccb30cc8703fa3276e87719382259
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 1fd6c1d7-ebd3-4d89-9334-d0f7cb58c97b
      jobset.sigs.k8s.io/priority: '0'
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/cluster-queue-name: team-12
      kueue.x-k8s.io/local-queue-name: main
      kueue.x-k8s.io/podset: w
    name: js-w-1-0-fsm6g
    namespace: team-12
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: js-w-1
      uid: bc3a4599-733d-4aa6-9aa6-93207ee7d840
    resourceVersion: '1187'
    uid: 939c2080-f711-429f-9a05-e3c1432b4aba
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
        name: kube-api-access-lkkqb
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: js-w-1-0
    nodeName: team-12-0-0
    nodeSelector:
      kubernetes.io/hostname: team-12-0-0
      team: team-12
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
    - key: team-12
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
    - name: kube-api-access-lkkqb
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
      elastic-controller.io/part: jobset-js-17d34-1
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '2'
      jobset.sigs.k8s.io/job-group-index: '2'
      jobset.sigs.k8s.io/job-index: '2'
      jobset.sigs.k8s.io/job-key: 1dbc7be6eb8f0f6abe478d810a40e8adf4d12e2c
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 1fd6c1d7-ebd3-4d89-9334-d0f7cb58c97b
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '3'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/podset-required-topology: example.com/rack
      kueue.x-k8s.io/workload: jobset-js-17d34-1
      kueue.x-k8s.io/workload-slice-name: jobset-js-17d34-1
    creationTimestamp: '2027-01-08T19:38:06Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: js-w-2-0-
    generation: 2
    labels:
      batch.kubernetes.io/controller-uid: b06071e1-f4f7-409a-837f-44aaf3ebb1b9
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: js-w-2
      controller-uid: b06071e1-f4f7-409a-837f-44aaf3ebb1b9
      elastic-controller.io/request-3ff12136afdc4a58: '0'
      job-name: js-w-2
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '2'
      jobset.sigs.k8s.io/job-group-index: '2'
      jobset.sigs.k8s.io/job-index: '2'
      jobset.sigs.k8s.io/job-key: 1dbc7be6eb8f0f6abe478d810a40e8adf4d12e2c
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 1fd6c1d7-ebd3-4d89-9334-d0f7cb58c97b
      jobset.sigs.k8s.io/priority: '0'
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '3'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/cluster-queue-name: team-12
      kueue.x-k8s.io/local-queue-name: main
      kueue.x-k8s.io/podset: w
    name: js-w-2-0-zq2zz
    namespace: team-12
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: js-w-2
      uid: b06071e1-f4f7-409a-837f-44aaf3ebb1b9
    resourceVersion: '1615'
    uid: 17a66a64-ef89-40f2-96ee-fc695e6743bd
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
        name: kube-api-access-wdppf
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: js-w-2-0
    nodeName: team-12-0-1
    nodeSelector:
      kubernetes.io/hostname: team-12-0-1
      team: team-12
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
    - key: team-12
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
    - name: kube-api-access-wdppf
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
      lastTransitionTime: '2027-01-08T19:38:08Z'
      status: 'True'
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: '2027-01-08T19:38:08Z'
      reason: Simulated
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2027-01-08T19:38:08Z'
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
          startedAt: '2027-01-08T19:38:08Z'
    phase: Running
    qosClass: Burstable
    startTime: '2027-01-08T19:38:08Z'
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2027-01-08T19:37:44Z'
    name: js
    namespace: team-12
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 1fd6c1d7-ebd3-4d89-9334-d0f7cb58c97b
    resourceVersion: '881'
    uid: 577e8b6a-361c-4de0-a5d5-6306fbfa4cd0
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
recordedAt: '2027-01-08T19:38:21.465938+00:00'
