objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2027-01-08T19:37:25Z'
    labels:
      kubernetes.io/metadata.name: team-17
    name: team-17
    resourceVersion: '345'
    uid: 6f68002c-0da9-4b10-8057-6c0e180dcce1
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
    name: team-17
    resourceVersion: '1666'
    uid: aca148b8-24ce-45fe-ae71-08bb26e54615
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
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2027-01-08T19:37:30Z'
    labels:
      kubernetes.io/hostname: team-17-0
      sandbox.elastic-controller.io/pool: on-demand
      team: team-17
    name: team-17-0
    resourceVersion: '434'
    uid: 1ebd06f3-599d-4c7b-b007-82247ee1d8eb
  spec:
    taints:
    - effect: NoSchedule
      key: team-17
  status:
    addresses:
    - address: 127.0.0.1
      type: InternalIP
    allocatable:
      cpu: '1'
      memory: 1Ti
      pods: '100'
    capacity:
      cpu: '1'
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
      kubernetes.io/hostname: team-17-1
      sandbox.elastic-controller.io/pool: on-demand
      team: team-17
    name: team-17-1
    resourceVersion: '1155'
    uid: 2e0c7fdc-b90f-4dfa-96cd-f0ce26ec4bcb
  spec:
    taints:
    - effect: NoSchedule
      key: team-17
    unschedulable: true
  status:
    addresses:
    - address: 127.0.0.1
      type: InternalIP
    allocatable:
      cpu: '1'
      memory: 1Ti
      pods: '100'
    capacity:
      cpu: '1'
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
      kubernetes.io/hostname: team-17-2
      sandbox.elastic-controller.io/pool: on-demand
      team: team-17
    name: team-17-2
    resourceVersion: '441'
    uid: f49ae4db-1b6b-4bb5-b8d1-6cb306e63d6a
  spec:
    taints:
    - effect: NoSchedule
      key: team-17
  status:
    addresses:
    - address: 127.0.0.1
      type: InternalIP
    allocatable:
      cpu: '1'
      memory: 1Ti
      pods: '100'
    capacity:
      cpu: '1'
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
    creationTimestamp: '2027-01-08T19:37:29Z'
    generation: 1
    name: main
    namespace: team-17
    resourceVersion: '1660'
    uid: b8ed5519-339a-4006-bb8b-014252d7f82c
  spec:
    clusterQueue: team-17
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
    creationTimestamp: '2027-01-08T19:37:31Z'
    generation: 1
    labels:
      kueue.x-k8s.io/queue-name: main
    name: js
    namespace: team-17
    resourceVersion: '1596'
    uid: 6da8526e-c85c-496f-9d29-fdfd311ebbb5
  spec:
    network:
      enableDNSHostnames: true
      publishNotReadyAddresses: true
    replicatedJobs:
    - groupName: default
      name: w
      replicas: 3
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
              nodeSelector:
                team: team-17
              restartPolicy: Never
              tolerations:
              - key: team-17
    scale:
      minReplicas: 2
      onLoss: Shrink
      replaceTimeoutSeconds: 2
      unit: Jobs
    startupPolicy:
      startupPolicyOrder: AnyOrder
    successPolicy:
      operator: All
    suspend: false
  status:
    conditions:
    - lastTransitionTime: '2027-01-08T19:38:05Z'
      message: Gave up members that were not ready for 2 s, and kept 2. It will try to grow again at 2027-01-08T19:48:05Z,
        or as soon as another size is asked for
      observedGeneration: 1
      reason: MembersGivenUp
      status: 'False'
      type: Granted
    - lastTransitionTime: '2027-01-08T19:37:35Z'
      message: The JobSet may run
      reason: ResumeJobs
      status: 'False'
      type: Suspended
    replicatedJobsStatus:
    - active: 2
      failed: 0
      name: w
      ready: 2
      succeeded: 0
      suspended: 0
    restarts: 0
    scale:
      activity:
        name: waiting for slice
        since: '2027-01-08T19:38:07.431474Z'
      asked: 3
      executingSince: '2027-01-08T19:37:34Z'
      flavor: a
      granted: 2
      hashes:
        job.w/9b8c3b9c47df2007: cebdd98eea156dd1
        replicatedJobs/f3a0ec4879a37ec7: b26f0fa1c0236c06
      lastRan:
      - jobs: 2
        name: w
        podsPerJob: 1
      loss:
        asked: 3
        failures: 1
        keep: 2
        retryAt: '2027-01-08T19:48:05Z'
      members:
        replicatedJob: w
        vacant:
        - 1
      nextSequence: 1
      ownFields:
        appliers: {}
        beside: 344da6b22b743d54
        outline: 7d62924ed1b3bd2a
        scale:
          minReplicas: 2
          onLoss: Shrink
          replaceTimeoutSeconds: 2
          unit: Jobs
        written: 3
      phase:
        name: scale
        since: '2027-01-08T19:38:05.050263Z'
      pods: 3
      queue: main
      ready: 2
      resizes:
      - after: 2
        at: '2027-01-08T19:38:05Z'
        before: 3
        cause: Gave up members that were not ready for 2 s, and kept 2. It will try to grow again at 2027-01-08T19:38:15Z,
          or as soon as another size is asked for
      selector: jobset.sigs.k8s.io/jobset-name=js,jobset.sigs.k8s.io/replicatedjob-name=w
      started:
      - w
      state: Running
      suspended: false
      unit: Jobs
      workload: jobset-js-495cf
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      elastic-controller.io/checked: 3ecaf237f8f8f6b4
      elastic-controller.io/sequence: '0'
      elastic-controller.io/sizes: w=2x1
      elastic-controller.io/template-hash: b26f0fa1c0236c06
      elastic-controller.io/template-meaning: replicatedJobs/f3a0ec4879a37ec7
    creationTimestamp: '2027-01-08T19:37:33Z'
    finalizers:
    - kueue.x-k8s.io/resource-in-use
    generation: 2
    labels:
      kueue.x-k8s.io/job-uid: 6da8526e-c85c-496f-9d29-fdfd311ebbb5
    name: jobset-js-495cf
    namespace: team-17
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 6da8526e-c85c-496f-9d29-fdfd311ebbb5
    resourceVersion: '1623'
    uid: 375dc1bc-284c-4fe8-bb9c-3cc3d514e438
  spec:
    active: true
    podSets:
    - count: 2
      minCount: 2
      name: w
      template:
        spec:
          containers:
          - image: trainer:v1
            name: main
            resources:
              requests:
                cpu: '1'
          nodeSelector:
            team: team-17
          restartPolicy: Never
          tolerations:
          - key: team-17
      topologyRequest:
        podIndexLabel: batch.kubernetes.io/job-completion-index
        subGroupCount: 3
        subGroupIndexLabel: jobset.sigs.k8s.io/job-index
    priority: 0
    queueName: main
  status:
    admission:
      clusterQueue: team-17
      podSetAssignments:
      - count: 3
        flavors:
          cpu: a
        name: w
        resourceUsage:
          cpu: '3'
    conditions:
    - lastTransitionTime: '2027-01-08T19:37:34Z'
      message: Quota reserved in ClusterQueue team-17
      observedGeneration: 1
      reason: QuotaReserved
      status: 'True'
      type: QuotaReserved
    - lastTransitionTime: '2027-01-08T19:37:34Z'
      message: The workload is admitted
      observedGeneration: 1
      reason: Admitted
      status: 'True'
      type: Admitted
    - lastTransitionTime: '2027-01-08T19:37:49Z'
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
      elastic-controller.io/job-template-hash: cebdd98eea156dd1
      elastic-controller.io/template-hash: b26f0fa1c0236c06
      elastic-controller.io/template-meaning: replicatedJobs/f3a0ec4879a37ec7
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 9f2c5d8797440dfd8c2c67c8dbfd340c4f2a2809
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 6da8526e-c85c-496f-9d29-fdfd311ebbb5
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '3'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2027-01-08T19:37:38Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 9f2c5d8797440dfd8c2c67c8dbfd340c4f2a2809
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 6da8526e-c85c-496f-9d29-fdfd311ebbb5
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '3'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: js-w-0
    namespace: team-17
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 6da8526e-c85c-496f-9d29-fdfd311ebbb5
    resourceVersion: '897'
    uid: 9243e2a1-2ba0-403c-9399-f6adc78bc145
  spec:
    backoffLimit: 2147483647
    completionMode: Indexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 9243e2a1-2ba0-403c-9399-f6adc78bc145
    suspend: false
    template:
      metadata:
        annotations:
          jobset.sigs.k8s.io/global-replicas: '3'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '3'
          jobset.sigs.k8s.io/job-global-index: '0'
          jobset.sigs.k8s.io/job-group-index: '0'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/job-key: 9f2c5d8797440dfd8c2c67c8dbfd340c4f2a2809
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: 6da8526e-c85c-496f-9d29-fdfd311ebbb5
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '3'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/workload: jobset-js-495cf
          kueue.x-k8s.io/workload-slice-name: jobset-js-495cf
        labels:
          batch.kubernetes.io/controller-uid: 9243e2a1-2ba0-403c-9399-f6adc78bc145
          batch.kubernetes.io/job-name: js-w-0
          controller-uid: 9243e2a1-2ba0-403c-9399-f6adc78bc145
          job-name: js-w-0
          jobset.sigs.k8s.io/global-replicas: '3'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '3'
          jobset.sigs.k8s.io/job-global-index: '0'
          jobset.sigs.k8s.io/job-group-index: '0'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/job-key: 9f2c5d8797440dfd8c2c67c8dbfd340c4f2a2809
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: 6da8526e-c85c-496f-9d29-fdfd311ebbb5
          jobset.sigs.k8s.io/priority: '0'
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '3'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/cluster-queue-name: team-17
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
          team: team-17
        restartPolicy: Never
        schedulerName: default-scheduler
        securityContext: {}
        subdomain: js
        terminationGracePeriodSeconds: 30
        tolerations:
        - key: team-17
        - key: only-a
          operator: Exists
  status:
    active: 1
    ready: 1
    startTime: '2027-01-08T19:37:39Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      elastic-controller.io/flavors: a
      elastic-controller.io/job-template-hash: cebdd98eea156dd1
      elastic-controller.io/template-hash: b26f0fa1c0236c06
      elastic-controller.io/template-meaning: replicatedJobs/f3a0ec4879a37ec7
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '2'
      jobset.sigs.k8s.io/job-group-index: '2'
      jobset.sigs.k8s.io/job-index: '2'
      jobset.sigs.k8s.io/job-key: 20fa99819ead42cfbae3aa6071d7f66e50dd5a07
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 6da8526e-c85c-496f-9d29-fdfd311ebbb5
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '3'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2027-01-08T19:37:38Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '2'
      jobset.sigs.k8s.io/job-group-index: '2'
      jobset.sigs.k8s.io/job-index: '2'
      jobset.sigs.k8s.io/job-key: 20fa99819ead42cfbae3aa6071d7f66e50dd5a07
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 6da8526e-c85c-496f-9d29-fdfd311ebbb5
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '3'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: js-w-2
    namespace: team-17
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 6da8526e-c85c-496f-9d29-fdfd311ebbb5
    resourceVersion: '973'
    uid: d7e47df4-9381-4dc6-8749-106bad3db0ad
  spec:
    backoffLimit: 2147483647
    completionMode: Indexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: d7e47df4-9381-4dc6-8749-106bad3db0ad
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
          jobset.sigs.k8s.io/job-key: 20fa99819ead42cfbae3aa6071d7f66e50dd5a07
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: 6da8526e-c85c-496f-9d29-fdfd311ebbb5
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '3'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/workload: jobset-js-495cf
          kueue.x-k8s.io/workload-slice-name: jobset-js-495cf
        labels:
          batch.kubernetes.io/controller-uid: d7e47df4-9381-4dc6-8749-106bad3db0ad
          batch.kubernetes.io/job-name: js-w-2
          controller-uid: d7e47df4-9381-4dc6-8749-106bad3db0ad
          job-name: js-w-2
          jobset.sigs.k8s.io/global-replicas: '3'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '3'
          jobset.sigs.k8s.io/job-global-index: '2'
          jobset.sigs.k8s.io/job-group-index: '2'
          jobset.sigs.k8s.io/job-index: '2'
          jobset.sigs.k8s.io/job-key: 20fa99819ead42cfbae3aa6071d7f66e50dd5a07
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: 6da8526e-c85c-496f-9d29-fdfd311ebbb5
          jobset.sigs.k8s.io/priority: '0'
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '3'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/cluster-queue-name: team-17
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
          team: team-17
        restartPolicy: Never
        schedulerName: default-scheduler
        securityContext: {}
        subdomain: js
        terminationGracePeriodSeconds: 30
        tolerations:
        - key: team-17
        - key: only-a
          operator: Exists
  status:
    active: 1
    ready: 1
    startTime: '2027-01-08T19:37:40Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: '0'
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 9f2c5d8797440dfd8c2c67c8dbfd340c4f2a2809
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 6da8526e-c85c-496f-9d29-fdfd311ebbb5
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '3'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/workload: jobset-js-495cf
      kueue.x-k8s.io/workload-slice-name: jobset-js-495cf
    creationTimestamp: '2027-01-08T19:37:39Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: js-w-0-0-
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: 9243e2a1-2ba0-403c-9399-f6adc78bc145
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: js-w-0
      controller-uid: 9243e2a1-2ba0-403c-9399-f6adc78bc145
      job-name: js-w-0
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 9f2c5d8797440dfd8c2c67c8dbfd340c4f2a2809
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 6da8526e-c85c-496f-9d29-fdfd311ebbb5
      jobset.sigs.k8s.io/priority: '0'
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '3'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/cluster-queue-name: team-17
      kueue.x-k8s.io/local-queue-name: main
      kueue.x-k8s.io/podset: w
    name: js-w-0-0-skr72
    namespace: team-17
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: js-w-0
      uid: 9243e2a1-2ba0-403c-9399-f6adc78bc145
    resourceVersion: '793'
    uid: 088bffe1-48dc-4586-9764-711532f176e8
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
        name: kube-api-access-8wbwn
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: js-w-0-0
    nodeName: team-17-0
    nodeSelector:
      sandbox.elastic-controller.io/pool: on-demand
      team: team-17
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
    - key: team-17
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
    - name: kube-api-access-8wbwn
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
      lastTransitionTime: '2027-01-08T19:37:40Z'
      status: 'True'
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: '2027-01-08T19:37:41Z'
      reason: Simulated
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2027-01-08T19:37:41Z'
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
          startedAt: '2027-01-08T19:37:41Z'
    phase: Running
    qosClass: Burstable
    startTime: '2027-01-08T19:37:41Z'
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
      jobset.sigs.k8s.io/job-key: 20fa99819ead42cfbae3aa6071d7f66e50dd5a07
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 6da8526e-c85c-496f-9d29-fdfd311ebbb5
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '3'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/workload: jobset-js-495cf
      kueue.x-k8s.io/workload-slice-name: jobset-js-495cf
    creationTimestamp: '2027-01-08T19:37:41Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: js-w-2-0-
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: d7e47df4-9381-4dc6-8749-106bad3db0ad
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: js-w-2
      controller-uid: d7e47df4-9381-4dc6-8749-106bad3db0ad
      job-name: js-w-2
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '2'
      jobset.sigs.k8s.io/job-group-index: '2'
      jobset.sigs.k8s.io/job-index: '2'
      jobset.sigs.k8s.io/job-key: 20fa99819ead42cfbae3aa6071d7f66e50dd5a07
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 6da8526e-c85c-496f-9d29-fdfd311ebbb5
      jobset.sigs.k8s.io/priority: '0'
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '3'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/cluster-queue-name: team-17
      kueue.x-k8s.io/local-queue-name: main
      kueue.x-k8s.io/podset: w
    name: js-w-2-0-w265f
    namespace: team-17
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: js-w-2
      uid: d7e47df4-9381-4dc6-8749-106bad3db0ad
    resourceVersion: '842'
    uid: 5306d4b5-0b76-440a-8702-74636e1ce780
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
        name: kube-api-access-dkh47
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: js-w-2-0
    nodeName: team-17-2
    nodeSelector:
      sandbox.elastic-controller.io/pool: on-demand
      team: team-17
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
    - key: team-17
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
    - name: kube-api-access-dkh47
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
      lastTransitionTime: '2027-01-08T19:37:42Z'
      status: 'True'
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: '2027-01-08T19:37:43Z'
      reason: Simulated
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2027-01-08T19:37:43Z'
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
          startedAt: '2027-01-08T19:37:43Z'
    phase: Running
    qosClass: Burstable
    startTime: '2027-01-08T19:37:43Z'
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2027-01-08T19:37:35Z'
    name: js
    namespace: team-17
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 6da8526e-c85c-496f-9d29-fdfd311ebbb5
    resourceVersion: '618'
    uid: c6e96682-21b9-410f-bfc9-1aa08009f63a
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
recordedAt: '2027-01-08T19:38:22.104376+00:00'
