objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-12-26T08:50:33Z'
    labels:
      kubernetes.io/metadata.name: team-8
    name: team-8
    resourceVersion: '306'
    uid: d6841703-15b9-461a-809a-084d6d43b41a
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
    name: team-8
    resourceVersion: '910'
    uid: c802e5e6-3cc7-41e7-a71b-b0b3d84b1514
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
    admittedWorkloads: 0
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
        total: '0'
    flavorsUsage:
    - name: a
      resources:
      - borrowed: '0'
        name: cpu
        total: '0'
    pendingWorkloads: 0
    reservingWorkloads: 0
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
    namespace: team-8
    resourceVersion: '911'
    uid: f8d49ea2-7d71-489b-832a-c4542766a004
  spec:
    clusterQueue: team-8
    stopPolicy: None
  status:
    admittedWorkloads: 0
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
        total: '0'
    flavorsUsage:
    - name: a
      resources:
      - name: cpu
        total: '0'
    pendingWorkloads: 0
    reservingWorkloads: 0
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    creationTimestamp: '2026-12-26T08:50:35Z'
    generation: 2
    labels:
      kueue.x-k8s.io/queue-name: main
    name: js
    namespace: team-8
    resourceVersion: '880'
    uid: 95149699-414a-4e48-92b5-3a8e5da1508c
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
    startupPolicy:
      startupPolicyOrder: AnyOrder
    successPolicy:
      operator: All
    suspend: true
  status:
    conditions:
    - lastTransitionTime: '2026-12-26T08:50:39Z'
      message: The JobSet may not run; the Granted condition says why
      reason: SuspendedJobs
      status: 'True'
      type: Suspended
    - lastTransitionTime: '2026-12-26T08:50:39Z'
      message: 'Suspended: set spec.suspend to false to resume'
      observedGeneration: 2
      reason: Suspended
      status: 'False'
      type: Granted
    replicatedJobsStatus:
    - active: 0
      failed: 0
      name: w
      ready: 0
      succeeded: 1
      suspended: 0
    restarts: 0
    scale:
      asked: 2
      executedSeconds: 3
      granted: 0
      nextSequence: 1
      phase:
        name: suspended
        since: '2026-12-26T08:50:39.768130Z'
      queue: main
      ready: 0
      selector: jobset.sigs.k8s.io/jobset-name=js,jobset.sigs.k8s.io/replicatedjob-name=w
      started:
      - w
      state: Suspended
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      elastic-controller.io/flavors: a
      elastic-controller.io/job-template-hash: 116bf0c6b362137b
      elastic-controller.io/template-hash: d60dbe6a190beb79
      jobset.sigs.k8s.io/global-replicas: '2'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '2'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 33a209d2ba540eb01d7737c176f88878f16aac6e
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 95149699-414a-4e48-92b5-3a8e5da1508c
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
      jobset.sigs.k8s.io/job-key: 33a209d2ba540eb01d7737c176f88878f16aac6e
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 95149699-414a-4e48-92b5-3a8e5da1508c
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: js-w-0
    namespace: team-8
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 95149699-414a-4e48-92b5-3a8e5da1508c
    resourceVersion: '802'
    uid: 79092187-2861-494c-9bc1-85a5c8bf4ddb
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 79092187-2861-494c-9bc1-85a5c8bf4ddb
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
          jobset.sigs.k8s.io/job-key: 33a209d2ba540eb01d7737c176f88878f16aac6e
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: 95149699-414a-4e48-92b5-3a8e5da1508c
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '2'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/workload: jobset-js-1be8d
          kueue.x-k8s.io/workload-slice-name: jobset-js-1be8d
        labels:
          batch.kubernetes.io/controller-uid: 79092187-2861-494c-9bc1-85a5c8bf4ddb
          batch.kubernetes.io/job-name: js-w-0
          controller-uid: 79092187-2861-494c-9bc1-85a5c8bf4ddb
          job-name: js-w-0
          jobset.sigs.k8s.io/global-replicas: '2'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '2'
          jobset.sigs.k8s.io/job-global-index: '0'
          jobset.sigs.k8s.io/job-group-index: '0'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/job-key: 33a209d2ba540eb01d7737c176f88878f16aac6e
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: 95149699-414a-4e48-92b5-3a8e5da1508c
          jobset.sigs.k8s.io/priority: '0'
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '2'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/cluster-queue-name: team-8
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
        restartPolicy: Never
        schedulerName: default-scheduler
        securityContext: {}
        subdomain: js
        terminationGracePeriodSeconds: 30
        tolerations:
        - key: only-a
          operator: Exists
  status:
    completedIndexes: '0'
    completionTime: '2026-12-26T08:50:39Z'
    conditions:
    - lastProbeTime: '2026-12-26T08:50:39Z'
      lastTransitionTime: '2026-12-26T08:50:39Z'
      message: Reached expected number of succeeded pods
      reason: CompletionsReached
      status: 'True'
      type: SuccessCriteriaMet
    - lastProbeTime: '2026-12-26T08:50:39Z'
      lastTransitionTime: '2026-12-26T08:50:39Z'
      message: Reached expected number of succeeded pods
      reason: CompletionsReached
      status: 'True'
      type: Complete
    ready: 0
    startTime: '2026-12-26T08:50:36Z'
    succeeded: 1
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
      jobset.sigs.k8s.io/job-key: 33a209d2ba540eb01d7737c176f88878f16aac6e
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 95149699-414a-4e48-92b5-3a8e5da1508c
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/workload: jobset-js-1be8d
      kueue.x-k8s.io/workload-slice-name: jobset-js-1be8d
      sandbox.elastic-controller.io/exit-code: '0'
      sandbox.elastic-controller.io/run-seconds: '0'
    creationTimestamp: '2026-12-26T08:50:36Z'
    generateName: js-w-0-0-
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: 79092187-2861-494c-9bc1-85a5c8bf4ddb
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: js-w-0
      controller-uid: 79092187-2861-494c-9bc1-85a5c8bf4ddb
      job-name: js-w-0
      jobset.sigs.k8s.io/global-replicas: '2'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '2'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 33a209d2ba540eb01d7737c176f88878f16aac6e
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 95149699-414a-4e48-92b5-3a8e5da1508c
      jobset.sigs.k8s.io/priority: '0'
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '2'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/cluster-queue-name: team-8
      kueue.x-k8s.io/local-queue-name: main
      kueue.x-k8s.io/podset: w
    name: js-w-0-0-zdh6m
    namespace: team-8
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: js-w-0
      uid: 79092187-2861-494c-9bc1-85a5c8bf4ddb
    resourceVersion: '800'
    uid: 496bfd9b-0076-44e4-acf6-f6ebeb0af1ab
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
        name: kube-api-access-zl7c6
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: js-w-0-0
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
    - name: kube-api-access-zl7c6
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
      lastTransitionTime: '2026-12-26T08:50:37Z'
      status: 'True'
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: '2026-12-26T08:50:38Z'
      reason: Simulated
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-12-26T08:50:38Z'
      reason: Simulated
      status: 'False'
      type: Ready
    containerStatuses:
    - image: trainer:v1
      imageID: ''
      lastState: {}
      name: main
      ready: false
      restartCount: 0
      state:
        terminated:
          exitCode: 0
          finishedAt: '2026-12-26T08:50:38Z'
          startedAt: '2026-12-26T08:50:37Z'
    phase: Succeeded
    qosClass: Burstable
    startTime: '2026-12-26T08:50:37Z'
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2026-12-26T08:50:36Z'
    name: js
    namespace: team-8
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 95149699-414a-4e48-92b5-3a8e5da1508c
    resourceVersion: '453'
    uid: 642b62ea-e645-477b-b173-1bf5ce3a3bda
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
recordedAt: '2026-12-26T08:50:42.848794+00:00'
