objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2027-01-08T19:37:24Z'
    labels:
      kubernetes.io/metadata.name: team-14
    name: team-14
    resourceVersion: '339'
    uid: 309f3d0f-3443-4ebd-a67d-61bf0de0d8b4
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
    name: team-14
    resourceVersion: '924'
    uid: 35b10ab6-b00c-46b4-9c3b-2ce37e20d92a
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
    - lastTransitionTime: '2027-01-08T19:37:31Z'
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
    namespace: team-14
    resourceVersion: '750'
    uid: c364d5e7-e69f-4e3f-84d7-9f425805da07
  spec:
    clusterQueue: team-14
    stopPolicy: None
  status:
    admittedWorkloads: 1
    conditions:
    - lastTransitionTime: '2027-01-08T19:37:39Z'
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
    annotations:
      kueue.x-k8s.io/elastic-job: 'true'
    creationTimestamp: '2027-01-08T19:37:32Z'
    generation: 1
    labels:
      kueue.x-k8s.io/queue-name: main
    name: js
    namespace: team-14
    resourceVersion: '1207'
    uid: 7383cb77-0d22-496a-af1d-13ad42b8adba
  spec:
    network:
      enableDNSHostnames: true
      publishNotReadyAddresses: true
    quotaPolicy: PerStage
    replicatedJobs:
    - groupName: default
      name: pre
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
    - dependsOn:
      - name: pre
        status: Complete
      groupName: default
      name: train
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
      replicatedJob: train
      unit: Jobs
    startupPolicy:
      startupPolicyOrder: AnyOrder
    successPolicy:
      operator: All
    suspend: false
  status:
    conditions:
    - lastTransitionTime: '2027-01-08T19:37:41Z'
      message: Admitted by ClusterQueue team-14
      observedGeneration: 1
      reason: Granted
      status: 'True'
      type: Granted
    - lastTransitionTime: '2027-01-08T19:37:41Z'
      message: The JobSet may run
      reason: ResumeJobs
      status: 'False'
      type: Suspended
    replicatedJobsStatus:
    - active: 0
      failed: 0
      name: train
      ready: 0
      succeeded: 0
      suspended: 0
    - active: 1
      failed: 0
      name: pre
      ready: 1
      succeeded: 0
      suspended: 0
    restarts: 0
    scale:
      asked: 2
      executingSince: '2027-01-08T19:37:39Z'
      flavor: a
      granted: 0
      hashes:
        job.pre/ed6122c9e8168f78: 116bf0c6b362137b
        job.train/ed6122c9e8168f78: 116bf0c6b362137b
        replicatedJobs/f2cf7c2a3ed67697: 85598cb3fa97e52e
      lastRan:
      - jobs: 1
        name: pre
        podsPerJob: 1
      - jobs: 0
        name: train
        podsPerJob: 0
      nextSequence: 2
      ownFields:
        appliers: {}
        beside: 1c888462bac7ec97
        outline: cb6528e385f19742
        quotaPolicy: PerStage
        scale:
          replicatedJob: train
          unit: Jobs
        written: 2
      parts:
      - flavor: a
        size:
        - jobs: 1
          name: pre
          podsPerJob: 1
        state: Admitted
        workload: jobset-js-ce4ac
      - size:
        - jobs: 2
          name: train
          podsPerJob: 1
        state: Gated
        workload: jobset-js-ce4ac-1
      perStage: true
      phase:
        name: running
        since: '2027-01-08T19:37:55.356166Z'
      pods: 3
      queue: main
      ready: 0
      selector: jobset.sigs.k8s.io/jobset-name=js,jobset.sigs.k8s.io/replicatedjob-name=train
      started:
      - pre
      state: Running
      suspended: false
      unit: Jobs
      workload: jobset-js-ce4ac
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      elastic-controller.io/checked: 47d23b8e2d3a246e
      elastic-controller.io/sequence: '0'
      elastic-controller.io/sizes: pre=1x1
      elastic-controller.io/template-hash: 85598cb3fa97e52e
      elastic-controller.io/template-meaning: replicatedJobs/f2cf7c2a3ed67697
      kueue.x-k8s.io/elastic-job: 'true'
    creationTimestamp: '2027-01-08T19:37:38Z'
    finalizers:
    - kueue.x-k8s.io/resource-in-use
    generation: 1
    labels:
      kueue.x-k8s.io/job-uid: 7383cb77-0d22-496a-af1d-13ad42b8adba
    name: jobset-js-ce4ac
    namespace: team-14
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 7383cb77-0d22-496a-af1d-13ad42b8adba
    resourceVersion: '1228'
    uid: 8fd52ab4-2b3a-4321-ba0c-8984ee87bb70
  spec:
    active: true
    podSets:
    - count: 1
      name: pre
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
      clusterQueue: team-14
      podSetAssignments:
      - count: 1
        flavors:
          cpu: a
        name: pre
        resourceUsage:
          cpu: '1'
    conditions:
    - lastTransitionTime: '2027-01-08T19:37:39Z'
      message: Quota reserved in ClusterQueue team-14
      observedGeneration: 1
      reason: QuotaReserved
      status: 'True'
      type: QuotaReserved
    - lastTransitionTime: '2027-01-08T19:37:39Z'
      message: The workload is admitted
      observedGeneration: 1
      reason: Admitted
      status: 'True'
      type: Admitted
    - lastTransitionTime: '2027-01-08T19:37:55Z'
      message: The pods that it needs are ready or have succeeded
      observedGeneration: 1
      reason: Started
      status: 'True'
      type: PodsReady
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    annotations:
      elastic-controller.io/checked: 47d23b8e2d3a246e
      elastic-controller.io/part: jobset-js-ce4ac-1
      elastic-controller.io/sequence: '1'
      elastic-controller.io/sizes: train=2x1
      elastic-controller.io/stage: train
      elastic-controller.io/template-hash: 85598cb3fa97e52e
      elastic-controller.io/template-meaning: replicatedJobs/f2cf7c2a3ed67697
      kueue.x-k8s.io/admission-gated-by: elastic-controller.io/stage
      kueue.x-k8s.io/elastic-job: 'true'
    creationTimestamp: '2027-01-08T19:37:40Z'
    finalizers:
    - kueue.x-k8s.io/resource-in-use
    generation: 1
    labels:
      kueue.x-k8s.io/job-uid: 7383cb77-0d22-496a-af1d-13ad42b8adba
    name: jobset-js-ce4ac-1
    namespace: team-14
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 7383cb77-0d22-496a-af1d-13ad42b8adba
    resourceVersion: '816'
    uid: bcdcfe23-9224-46ab-a3a2-a5aa5a623e44
  spec:
    active: true
    podSets:
    - count: 2
      name: train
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
        subGroupCount: 2
        subGroupIndexLabel: jobset.sigs.k8s.io/job-index
    priority: 0
    queueName: main
  status:
    conditions:
    - lastTransitionTime: '2027-01-08T19:37:41Z'
      message: 'Admission is gated by: elastic-controller.io/stage'
      observedGeneration: 1
      reason: AdmissionGated
      status: 'False'
      type: QuotaReserved
    - lastTransitionTime: '2027-01-08T19:37:41Z'
      message: The workload has no reservation
      observedGeneration: 1
      reason: NoReservation
      status: 'False'
      type: Admitted
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      elastic-controller.io/flavors: a
      elastic-controller.io/job-template-hash: 116bf0c6b362137b
      elastic-controller.io/template-hash: 85598cb3fa97e52e
      elastic-controller.io/template-meaning: replicatedJobs/f2cf7c2a3ed67697
      jobset.sigs.k8s.io/global-replicas: '1'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 251a73e1829ebebc352739d78679f00d5f049e87
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 7383cb77-0d22-496a-af1d-13ad42b8adba
      jobset.sigs.k8s.io/replicatedjob-name: pre
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2027-01-08T19:37:43Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/global-replicas: '1'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 251a73e1829ebebc352739d78679f00d5f049e87
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 7383cb77-0d22-496a-af1d-13ad42b8adba
      jobset.sigs.k8s.io/replicatedjob-name: pre
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: js-pre-0
    namespace: team-14
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 7383cb77-0d22-496a-af1d-13ad42b8adba
    resourceVersion: '1167'
    uid: d77f447a-14dc-4d45-a753-620bcc4d5ed8
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: d77f447a-14dc-4d45-a753-620bcc4d5ed8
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
          jobset.sigs.k8s.io/job-key: 251a73e1829ebebc352739d78679f00d5f049e87
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: 7383cb77-0d22-496a-af1d-13ad42b8adba
          jobset.sigs.k8s.io/replicatedjob-name: pre
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/workload: jobset-js-ce4ac
          kueue.x-k8s.io/workload-slice-name: jobset-js-ce4ac
        labels:
          batch.kubernetes.io/controller-uid: d77f447a-14dc-4d45-a753-620bcc4d5ed8
          batch.kubernetes.io/job-name: js-pre-0
          controller-uid: d77f447a-14dc-4d45-a753-620bcc4d5ed8
          job-name: js-pre-0
          jobset.sigs.k8s.io/global-replicas: '1'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '1'
          jobset.sigs.k8s.io/job-global-index: '0'
          jobset.sigs.k8s.io/job-group-index: '0'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/job-key: 251a73e1829ebebc352739d78679f00d5f049e87
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: 7383cb77-0d22-496a-af1d-13ad42b8adba
          jobset.sigs.k8s.io/priority: '0'
          jobset.sigs.k8s.io/replicatedjob-name: pre
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/cluster-queue-name: team-14
          kueue.x-k8s.io/local-queue-name: main
          kueue.x-k8s.io/podset: pre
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
    startTime: '2027-01-08T19:37:48Z'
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
      jobset.sigs.k8s.io/job-key: 251a73e1829ebebc352739d78679f00d5f049e87
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 7383cb77-0d22-496a-af1d-13ad42b8adba
      jobset.sigs.k8s.io/replicatedjob-name: pre
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/workload: jobset-js-ce4ac
      kueue.x-k8s.io/workload-slice-name: jobset-js-ce4ac
    creationTimestamp: '2027-01-08T19:37:49Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: js-pre-0-0-
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: d77f447a-14dc-4d45-a753-620bcc4d5ed8
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: js-pre-0
      controller-uid: d77f447a-14dc-4d45-a753-620bcc4d5ed8
      job-name: js-pre-0
      jobset.sigs.k8s.io/global-replicas: '1'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 251a73e1829ebebc352739d78679f00d5f049e87
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 7383cb77-0d22-496a-af1d-13ad42b8adba
      jobset.sigs.k8s.io/priority: '0'
      jobset.sigs.k8s.io/replicatedjob-name: pre
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/cluster-queue-name: team-14
      kueue.x-k8s.io/local-queue-name: main
      kueue.x-k8s.io/podset: pre
    name: js-pre-0-0-mqs7f
    namespace: team-14
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: js-pre-0
      uid: d77f447a-14dc-4d45-a753-620bcc4d5ed8
    resourceVersion: '1029'
    uid: d76b8138-32ac-457c-990b-f74b833ea4a4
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
        name: kube-api-access-lgmlc
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: js-pre-0-0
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
    - name: kube-api-access-lgmlc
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
      lastTransitionTime: '2027-01-08T19:37:50Z'
      status: 'True'
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: '2027-01-08T19:37:50Z'
      reason: Simulated
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2027-01-08T19:37:50Z'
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
          startedAt: '2027-01-08T19:37:50Z'
    phase: Running
    qosClass: Burstable
    startTime: '2027-01-08T19:37:50Z'
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2027-01-08T19:37:42Z'
    name: js
    namespace: team-14
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 7383cb77-0d22-496a-af1d-13ad42b8adba
    resourceVersion: '811'
    uid: 13a9e0b8-e43c-4e3b-9cb9-63555ff85558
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
recordedAt: '2027-01-08T19:38:21.791598+00:00'
