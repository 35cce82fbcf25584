objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-12-26T08:50:33Z'
    labels:
      kubernetes.io/metadata.name: team-5
    name: team-5
    resourceVersion: '300'
    uid: 5adcfdc2-6839-4656-9ce6-44ef3d1d2b3d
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
    name: team-5
    resourceVersion: '798'
    uid: b0cbc3a4-e317-4db1-a1c0-cd2191d6d82c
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
    namespace: team-5
    resourceVersion: '796'
    uid: c36f8b1f-6ce6-40b3-9fb7-9ef377ac0810
  spec:
    clusterQueue: team-5
    stopPolicy: None
  status:
    admittedWorkloads: 1
    conditions:
    - lastTransitionTime: '2026-12-26T08:50:36Z'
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
      kueue.x-k8s.io/elastic-job: 'true'
    creationTimestamp: '2026-12-26T08:50:35Z'
    generation: 2
    labels:
      kueue.x-k8s.io/queue-name: main
    name: js
    namespace: team-5
    resourceVersion: '778'
    uid: 85cf14cd-a4d9-40be-9b61-af59ca52291d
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
              nodeSelector:
                team: team-5
              restartPolicy: Never
              tolerations:
              - key: team-5
    scale:
      replicas: 3
      unit: Jobs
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
    - lastTransitionTime: '2026-12-26T08:50:38Z'
      message: Admitted by ClusterQueue team-5
      observedGeneration: 2
      reason: Granted
      status: 'True'
      type: Granted
    replicatedJobsStatus:
    - active: 3
      failed: 0
      name: w
      ready: 2
      succeeded: 0
      suspended: 0
    restarts: 0
    scale:
      activity:
        name: waiting for pods
        since: '2026-12-26T08:50:38.683724Z'
      asked: 3
      executingSince: '2026-12-26T08:50:36Z'
      flavor: a
      granted: 3
      growth:
        base:
        - jobs: 2
          name: w
          podsPerJob: 1
        failures: 0
        since: '2026-12-26T08:50:38.537755Z'
        target:
        - jobs: 3
          name: w
          podsPerJob: 1
      lastRan:
      - jobs: 3
        name: w
        podsPerJob: 1
      nextSequence: 2
      phase:
        name: scale
        since: '2026-12-26T08:50:38.268571Z'
      queue: main
      ready: 2
      selector: jobset.sigs.k8s.io/jobset-name=js,jobset.sigs.k8s.io/replicatedjob-name=w
      started:
      - w
      state: Running
      workload: jobset-js-a471f-1
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      elastic-controller.io/sequence: '1'
      elastic-controller.io/sizes: w=3x1
      elastic-controller.io/template-hash: 6a616beac042f725
      kueue.x-k8s.io/elastic-job: 'true'
      kueue.x-k8s.io/workload-slice-name: jobset-js-a471f
      kueue.x-k8s.io/workload-slice-replacement-for: team-5/jobset-js-a471f
    creationTimestamp: '2026-12-26T08:50:38Z'
    finalizers:
    - kueue.x-k8s.io/resource-in-use
    generation: 1
    labels:
      kueue.x-k8s.io/job-uid: 85cf14cd-a4d9-40be-9b61-af59ca52291d
    name: jobset-js-a471f-1
    namespace: team-5
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 85cf14cd-a4d9-40be-9b61-af59ca52291d
    resourceVersion: '769'
    uid: 0cbcf6c6-90d7-458d-9945-a2a46b2551f6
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
          nodeSelector:
            team: team-5
          restartPolicy: Never
          tolerations:
          - key: team-5
      topologyRequest:
        podIndexLabel: batch.kubernetes.io/job-completion-index
        subGroupCount: 3
        subGroupIndexLabel: jobset.sigs.k8s.io/job-index
    priority: 0
    queueName: main
  status:
    admission:
      clusterQueue: team-5
      podSetAssignments:
      - count: 3
        flavors:
          cpu: a
        name: w
        resourceUsage:
          cpu: '3'
    conditions:
    - lastTransitionTime: '2026-12-26T08:50:38Z'
      message: Quota reserved in ClusterQueue team-5
      observedGeneration: 1
      reason: QuotaReserved
      status: 'True'
      type: QuotaReserved
    - lastTransitionTime: '2026-12-26T08:50:38Z'
      message: The workload is admitted
      observedGeneration: 1
      reason: Admitted
      status: 'True'
      type: Admitted
    - lastTransitionTime: '2026-12-26T08:50:38Z'
      message: Not all pods are ready or have succeeded
      observedGeneration: 1
      reason: WaitForStart
      status: 'False'
      type: PodsReady
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      elastic-controller.io/flavors: a
      elastic-controller.io/job-template-hash: e2766a042baf6792
      elastic-controller.io/template-hash: 6a616beac042f725
      jobset.sigs.k8s.io/global-replicas: '2'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '2'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 770c0e930c4bdf6191c1753f1c13e8976aaa798d
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 85cf14cd-a4d9-40be-9b61-af59ca52291d
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-12-26T08:50:36Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/global-replicas: '2'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '2'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 770c0e930c4bdf6191c1753f1c13e8976aaa798d
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 85cf14cd-a4d9-40be-9b61-af59ca52291d
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: js-w-0
    namespace: team-5
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 85cf14cd-a4d9-40be-9b61-af59ca52291d
    resourceVersion: '656'
    uid: cba5bceb-853f-4c8f-868e-9af00351a7cd
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: cba5bceb-853f-4c8f-868e-9af00351a7cd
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
          jobset.sigs.k8s.io/job-key: 770c0e930c4bdf6191c1753f1c13e8976aaa798d
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: 85cf14cd-a4d9-40be-9b61-af59ca52291d
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '2'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/workload: jobset-js-a471f
          kueue.x-k8s.io/workload-slice-name: jobset-js-a471f
        labels:
          batch.kubernetes.io/controller-uid: cba5bceb-853f-4c8f-868e-9af00351a7cd
          batch.kubernetes.io/job-name: js-w-0
          controller-uid: cba5bceb-853f-4c8f-868e-9af00351a7cd
          job-name: js-w-0
          jobset.sigs.k8s.io/global-replicas: '2'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '2'
          jobset.sigs.k8s.io/job-global-index: '0'
          jobset.sigs.k8s.io/job-group-index: '0'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/job-key: 770c0e930c4bdf6191c1753f1c13e8976aaa798d
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: 85cf14cd-a4d9-40be-9b61-af59ca52291d
          jobset.sigs.k8s.io/priority: '0'
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '2'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/cluster-queue-name: team-5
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
          team: team-5
        restartPolicy: Never
        schedulerName: default-scheduler
        securityContext: {}
        subdomain: js
        terminationGracePeriodSeconds: 30
        tolerations:
        - key: team-5
        - key: only-a
          operator: Exists
  status:
    active: 1
    ready: 1
    startTime: '2026-12-26T08:50:36Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      elastic-controller.io/flavors: a
      elastic-controller.io/job-template-hash: e2766a042baf6792
      elastic-controller.io/template-hash: 6a616beac042f725
      jobset.sigs.k8s.io/global-replicas: '2'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '2'
      jobset.sigs.k8s.io/job-global-index: '1'
      jobset.sigs.k8s.io/job-group-index: '1'
      jobset.sigs.k8s.io/job-index: '1'
      jobset.sigs.k8s.io/job-key: db379c82ec9c7b6f801f144dce0488be1fb98586
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 85cf14cd-a4d9-40be-9b61-af59ca52291d
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-12-26T08:50:36Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/global-replicas: '2'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '2'
      jobset.sigs.k8s.io/job-global-index: '1'
      jobset.sigs.k8s.io/job-group-index: '1'
      jobset.sigs.k8s.io/job-index: '1'
      jobset.sigs.k8s.io/job-key: db379c82ec9c7b6f801f144dce0488be1fb98586
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 85cf14cd-a4d9-40be-9b61-af59ca52291d
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: js-w-1
    namespace: team-5
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 85cf14cd-a4d9-40be-9b61-af59ca52291d
    resourceVersion: '655'
    uid: efd2f8da-29a9-4c7b-a0b4-a342b97ce0b9
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: efd2f8da-29a9-4c7b-a0b4-a342b97ce0b9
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
          jobset.sigs.k8s.io/job-key: db379c82ec9c7b6f801f144dce0488be1fb98586
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: 85cf14cd-a4d9-40be-9b61-af59ca52291d
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '2'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/workload: jobset-js-a471f
          kueue.x-k8s.io/workload-slice-name: jobset-js-a471f
        labels:
          batch.kubernetes.io/controller-uid: efd2f8da-29a9-4c7b-a0b4-a342b97ce0b9
          batch.kubernetes.io/job-name: js-w-1
          controller-uid: efd2f8da-29a9-4c7b-a0b4-a342b97ce0b9
          job-name: js-w-1
          jobset.sigs.k8s.io/global-replicas: '2'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '2'
          jobset.sigs.k8s.io/job-global-index: '1'
          jobset.sigs.k8s.io/job-group-index: '1'
          jobset.sigs.k8s.io/job-index: '1'
          jobset.sigs.k8s.io/job-key: db379c82ec9c7b6f801f144dce0488be1fb98586
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: 85cf14cd-a4d9-40be-9b61-af59ca52291d
          jobset.sigs.k8s.io/priority: '0'
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '2'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/cluster-queue-name: team-5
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
          team: team-5
        restartPolicy: Never
        schedulerName: default-scheduler
        securityContext: {}
        subdomain: js
        terminationGracePeriodSeconds: 30
        tolerations:
        - key: team-5
        - key: only-a
          operator: Exists
  status:
    active: 1
    ready: 1
    startTime: '2026-12-26T08:50:36Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      elastic-controller.io/flavors: a
      elastic-controller.io/job-template-hash: e2766a042baf6792
      elastic-controller.io/template-hash: 6a616beac042f725
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '2'
      jobset.sigs.k8s.io/job-group-index: '2'
      jobset.sigs.k8s.io/job-index: '2'
      jobset.sigs.k8s.io/job-key: 7f6ce8384c2be32ef188d9568e6abc463e308c70
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 85cf14cd-a4d9-40be-9b61-af59ca52291d
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '3'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-12-26T08:50:38Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '2'
      jobset.sigs.k8s.io/job-group-index: '2'
      jobset.sigs.k8s.io/job-index: '2'
      jobset.sigs.k8s.io/job-key: 7f6ce8384c2be32ef188d9568e6abc463e308c70
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 85cf14cd-a4d9-40be-9b61-af59ca52291d
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '3'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: js-w-2
    namespace: team-5
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 85cf14cd-a4d9-40be-9b61-af59ca52291d
    resourceVersion: '764'
    uid: d5d1885a-6b11-44be-879a-e0110a83f9ed
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: d5d1885a-6b11-44be-879a-e0110a83f9ed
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
          jobset.sigs.k8s.io/job-key: 7f6ce8384c2be32ef188d9568e6abc463e308c70
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: 85cf14cd-a4d9-40be-9b61-af59ca52291d
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '3'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/workload: jobset-js-a471f-1
          kueue.x-k8s.io/workload-slice-name: jobset-js-a471f
        labels:
          batch.kubernetes.io/controller-uid: d5d1885a-6b11-44be-879a-e0110a83f9ed
          batch.kubernetes.io/job-name: js-w-2
          controller-uid: d5d1885a-6b11-44be-879a-e0110a83f9ed
          job-name: js-w-2
          jobset.sigs.k8s.io/global-replicas: '3'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '3'
          jobset.sigs.k8s.io/job-global-index: '2'
          jobset.sigs.k8s.io/job-group-index: '2'
          jobset.sigs.k8s.io/job-index: '2'
          jobset.sigs.k8s.io/job-key: 7f6ce8384c2be32ef188d9568e6abc463e308c70
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: 85cf14cd-a4d9-40be-9b61-af59ca52291d
          jobset.sigs.k8s.io/priority: '0'
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '3'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/cluster-queue-name: team-5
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
          team: team-5
        restartPolicy: Never
        schedulerName: default-scheduler
        securityContext: {}
        subdomain: js
        terminationGracePeriodSeconds: 30
        tolerations:
        - key: team-5
        - key: only-a
          operator: Exists
  status:
    active: 1
    ready: 0
    startTime: '2026-12-26T08:50:38Z'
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
      jobset.sigs.k8s.io/job-key: 770c0e930c4bdf6191c1753f1c13e8976aaa798d
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 85cf14cd-a4d9-40be-9b61-af59ca52291d
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/workload: jobset-js-a471f
      kueue.x-k8s.io/workload-slice-name: jobset-js-a471f
    creationTimestamp: '2026-12-26T08:50:36Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: js-w-0-0-
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: cba5bceb-853f-4c8f-868e-9af00351a7cd
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: js-w-0
      controller-uid: cba5bceb-853f-4c8f-868e-9af00351a7cd
      job-name: js-w-0
      jobset.sigs.k8s.io/global-replicas: '2'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '2'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 770c0e930c4bdf6191c1753f1c13e8976aaa798d
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 85cf14cd-a4d9-40be-9b61-af59ca52291d
      jobset.sigs.k8s.io/priority: '0'
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/cluster-queue-name: team-5
      kueue.x-k8s.io/local-queue-name: main
      kueue.x-k8s.io/podset: w
    name: js-w-0-0-zm97m
    namespace: team-5
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: js-w-0
      uid: cba5bceb-853f-4c8f-868e-9af00351a7cd
    resourceVersion: '541'
    uid: ee29ba70-4f9d-43e1-8b90-7dbd3b3e8fc0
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
        name: kube-api-access-dn6x7
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: js-w-0-0
    nodeName: team-5-only
    nodeSelector:
      sandbox.elastic-controller.io/pool: on-demand
      team: team-5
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
    - key: team-5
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
    - name: kube-api-access-dn6x7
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
      lastTransitionTime: '2026-12-26T08:50:36Z'
      status: 'True'
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: '2026-12-26T08:50:36Z'
      reason: Simulated
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-26T08:50:36Z'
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
          startedAt: '2026-12-26T08:50:36Z'
    phase: Running
    qosClass: Burstable
    startTime: '2026-12-26T08:50:36Z'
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
      jobset.sigs.k8s.io/job-key: db379c82ec9c7b6f801f144dce0488be1fb98586
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 85cf14cd-a4d9-40be-9b61-af59ca52291d
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/workload: jobset-js-a471f
      kueue.x-k8s.io/workload-slice-name: jobset-js-a471f
    creationTimestamp: '2026-12-26T08:50:36Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: js-w-1-0-
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: efd2f8da-29a9-4c7b-a0b4-a342b97ce0b9
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: js-w-1
      controller-uid: efd2f8da-29a9-4c7b-a0b4-a342b97ce0b9
      job-name: js-w-1
      jobset.sigs.k8s.io/global-replicas: '2'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '2'
      jobset.sigs.k8s.io/job-global-index: '1'
      jobset.sigs.k8s.io/job-group-index: '1'
      jobset.sigs.k8s.io/job-index: '1'
      jobset.sigs.k8s.io/job-key: db379c82ec9c7b6f801f144dce0488be1fb98586
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 85cf14cd-a4d9-40be-9b61-af59ca52291d
      jobset.sigs.k8s.io/priority: '0'
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/cluster-queue-name: team-5
      kueue.x-k8s.io/local-queue-name: main
      kueue.x-k8s.io/podset: w
    name: js-w-1-0-clvws
    namespace: team-5
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: js-w-1
      uid: efd2f8da-29a9-4c7b-a0b4-a342b97ce0b9
    resourceVersion: '546'
    uid: 2db3b951-4e53-4539-87c0-49659a20a34a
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
        name: kube-api-access-mzmjs
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: js-w-1-0
    nodeName: team-5-only
    nodeSelector:
      sandbox.elastic-controller.io/pool: on-demand
      team: team-5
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
    - key: team-5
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
    - name: kube-api-access-mzmjs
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
      lastTransitionTime: '2026-12-26T08:50:36Z'
      status: 'True'
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: '2026-12-26T08:50:36Z'
      reason: Simulated
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-26T08:50:36Z'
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
          startedAt: '2026-12-26T08:50:36Z'
    phase: Running
    qosClass: Burstable
    startTime: '2026-12-26T08:50:36Z'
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
      jobset.sigs.k8s.io/job-key: 7f6ce8384c2be32ef188d9568e6abc463e308c70
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 85cf14cd-a4d9-40be-9b61-af59ca52291d
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '3'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/workload: jobset-js-a471f-1
      kueue.x-k8s.io/workload-slice-name: jobset-js-a471f
    creationTimestamp: '2026-12-26T08:50:38Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: js-w-2-0-
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: d5d1885a-6b11-44be-879a-e0110a83f9ed
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: js-w-2
      controller-uid: d5d1885a-6b11-44be-879a-e0110a83f9ed
      job-name: js-w-2
      jobset.sigs.k8s.io/global-replicas: '3'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '3'
      jobset.sigs.k8s.io/job-global-index: '2'
      jobset.sigs.k8s.io/job-group-index: '2'
      jobset.sigs.k8s.io/job-index: '2'
      jobset.sigs.k8s.io/job-key: 7f6ce8384c2be32ef188d9568e6abc463e308c70
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 85cf14cd-a4d9-40be-9b61-af59ca52291d
      jobset.sigs.k8s.io/priority: '0'
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '3'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/cluster-queue-name: team-5
      kueue.x-k8s.io/local-queue-name: main
      kueue.x-k8s.io/podset: w
    name: js-w-2-0-pkvlh
    namespace: team-5
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: js-w-2
      uid: d5d1885a-6b11-44be-879a-e0110a83f9ed
    resourceVersion: '767'
    uid: b8cfb0f0-cbb6-467e-9f2e-9f1a148887f8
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
        name: kube-api-access-xwsmb
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: js-w-2-0
    nodeSelector:
      sandbox.elastic-controller.io/pool: on-demand
      team: team-5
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
    - key: team-5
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
    - name: kube-api-access-xwsmb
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
      message: '0/5 nodes are available: 1 Insufficient cpu, 2 node(s) didn''t match Pod''s node affinity/selector, 2 node(s)
        had untolerated taint(s). no new claims to deallocate, preemption: 0/5 nodes are available: 1 No preemption victims
        found for incoming pod, 4 Preemption is not helpful for scheduling.'
      observedGeneration: 1
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2026-12-26T08:50:36Z'
    name: js
    namespace: team-5
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 85cf14cd-a4d9-40be-9b61-af59ca52291d
    resourceVersion: '449'
    uid: 93025b8a-807c-4814-9c6d-4880251f2ad6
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
recordedAt: '2026-12-26T08:50:42.714276+00:00'
