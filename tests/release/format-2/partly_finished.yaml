objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2027-01-08T19:37:25Z'
    labels:
      kubernetes.io/metadata.name: team-19
    name: team-19
    resourceVersion: '349'
    uid: 0e231199-e5da-4c8b-9b4d-70e5e2d17382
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
    name: team-19
    resourceVersion: '1364'
    uid: 021f0803-93b8-4558-ad66-a5f4d4db4511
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
    namespace: team-19
    resourceVersion: '1369'
    uid: cd6a8368-62f1-4c8f-9f71-4ab92a4aeeda
  spec:
    clusterQueue: team-19
    stopPolicy: None
  status:
    admittedWorkloads: 0
    conditions:
    - lastTransitionTime: '2027-01-08T19:37:32Z'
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
    creationTimestamp: '2027-01-08T19:37:30Z'
    generation: 2
    labels:
      kueue.x-k8s.io/queue-name: main
    name: js
    namespace: team-19
    resourceVersion: '1355'
    uid: 21679433-fb40-4bd6-8c66-28b88997deeb
  spec:
    network:
      enableDNSHostnames: true
      publishNotReadyAddresses: true
    replicatedJobs:
    - groupName: default
      name: w
      replicas: 1
      template:
        spec:
          backoffLimit: 0
          completionMode: Indexed
          completions: 2
          parallelism: 2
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
    - lastTransitionTime: '2027-01-08T19:37:50Z'
      message: 'Suspended: set spec.suspend to false to resume'
      observedGeneration: 2
      reason: Suspended
      status: 'False'
      type: Granted
    - lastTransitionTime: '2027-01-08T19:37:50Z'
      message: The JobSet may not run; the Granted condition says why
      reason: SuspendedJobs
      status: 'True'
      type: Suspended
    replicatedJobsStatus:
    - active: 0
      failed: 0
      name: w
      ready: 0
      succeeded: 0
      suspended: 1
    restarts: 0
    scale:
      asked: 1
      executedSeconds: 17
      granted: 0
      hashes:
        job.w/ed6122c9e8168f78: 116bf0c6b362137b
        replicatedJobs/4f933436e2e3a770: d60dbe6a190beb79
      nextSequence: 1
      phase:
        name: suspended
        since: '2027-01-08T19:38:01.171675Z'
      pods: 2
      queue: main
      ready: 0
      resizes:
      - after: 0
        at: '2027-01-08T19:37:50Z'
        before: 1
        cause: 'Suspended: set spec.suspend to false to resume'
      selector: jobset.sigs.k8s.io/jobset-name=js,jobset.sigs.k8s.io/replicatedjob-name=w,batch.kubernetes.io/job-completion-index=0
      started:
      - w
      state: Suspended
      suspended: true
      unit: Jobs
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      elastic-controller.io/finished-before-stop: '0'
      elastic-controller.io/flavors: a
      elastic-controller.io/job-template-hash: 116bf0c6b362137b
      elastic-controller.io/template-hash: d60dbe6a190beb79
      elastic-controller.io/template-meaning: replicatedJobs/4f933436e2e3a770
      jobset.sigs.k8s.io/global-replicas: '1'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 2df7b3975c80d24e5f0e1dc99f4bc828b84f106c
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 21679433-fb40-4bd6-8c66-28b88997deeb
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2027-01-08T19:37:35Z'
    generation: 2
    labels:
      jobset.sigs.k8s.io/global-replicas: '1'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 2df7b3975c80d24e5f0e1dc99f4bc828b84f106c
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 21679433-fb40-4bd6-8c66-28b88997deeb
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: js-w-0
    namespace: team-19
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 21679433-fb40-4bd6-8c66-28b88997deeb
    resourceVersion: '1276'
    uid: d7d358af-2580-47f9-b32b-810d79fdaa3b
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 2
    manualSelector: false
    parallelism: 2
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: d7d358af-2580-47f9-b32b-810d79fdaa3b
    suspend: true
    template:
      metadata:
        annotations:
          jobset.sigs.k8s.io/global-replicas: '1'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '1'
          jobset.sigs.k8s.io/job-global-index: '0'
          jobset.sigs.k8s.io/job-group-index: '0'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/job-key: 2df7b3975c80d24e5f0e1dc99f4bc828b84f106c
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: 21679433-fb40-4bd6-8c66-28b88997deeb
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/workload: jobset-js-d6ac1
          kueue.x-k8s.io/workload-slice-name: jobset-js-d6ac1
        labels:
          batch.kubernetes.io/controller-uid: d7d358af-2580-47f9-b32b-810d79fdaa3b
          batch.kubernetes.io/job-name: js-w-0
          controller-uid: d7d358af-2580-47f9-b32b-810d79fdaa3b
          job-name: js-w-0
          jobset.sigs.k8s.io/global-replicas: '1'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '1'
          jobset.sigs.k8s.io/job-global-index: '0'
          jobset.sigs.k8s.io/job-group-index: '0'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/job-key: 2df7b3975c80d24e5f0e1dc99f4bc828b84f106c
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: 21679433-fb40-4bd6-8c66-28b88997deeb
          jobset.sigs.k8s.io/priority: '0'
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
          kueue.x-k8s.io/cluster-queue-name: team-19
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
    conditions:
    - lastProbeTime: '2027-01-08T19:37:55Z'
      lastTransitionTime: '2027-01-08T19:37:55Z'
      message: Job suspended
      reason: JobSuspended
      status: 'True'
      type: Suspended
    ready: 0
    startTime: '2027-01-08T19:37:36Z'
    succeeded: 1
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
      jobset.sigs.k8s.io/job-key: 2df7b3975c80d24e5f0e1dc99f4bc828b84f106c
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 21679433-fb40-4bd6-8c66-28b88997deeb
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/workload: jobset-js-d6ac1
      kueue.x-k8s.io/workload-slice-name: jobset-js-d6ac1
      sandbox.elastic-controller.io/run-seconds: '0'
    creationTimestamp: '2027-01-08T19:37:36Z'
    generateName: js-w-0-0-
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: d7d358af-2580-47f9-b32b-810d79fdaa3b
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: js-w-0
      controller-uid: d7d358af-2580-47f9-b32b-810d79fdaa3b
      job-name: js-w-0
      jobset.sigs.k8s.io/global-replicas: '1'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 2df7b3975c80d24e5f0e1dc99f4bc828b84f106c
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 21679433-fb40-4bd6-8c66-28b88997deeb
      jobset.sigs.k8s.io/priority: '0'
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
      kueue.x-k8s.io/cluster-queue-name: team-19
      kueue.x-k8s.io/local-queue-name: main
      kueue.x-k8s.io/podset: w
    name: js-w-0-0-gjpfd
    namespace: team-19
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: js-w-0
      uid: d7d358af-2580-47f9-b32b-810d79fdaa3b
    resourceVersion: '1037'
    uid: b3c25360-1083-4636-ab53-b6a6a64904fa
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
        name: kube-api-access-622wd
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
    - name: kube-api-access-622wd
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
      lastTransitionTime: '2027-01-08T19:37:38Z'
      status: 'True'
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: '2027-01-08T19:37:47Z'
      reason: Simulated
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2027-01-08T19:37:47Z'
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
          finishedAt: '2027-01-08T19:37:47Z'
          startedAt: '2027-01-08T19:37:38Z'
    phase: Succeeded
    qosClass: Burstable
    startTime: '2027-01-08T19:37:38Z'
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2027-01-08T19:37:34Z'
    name: js
    namespace: team-19
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 21679433-fb40-4bd6-8c66-28b88997deeb
    resourceVersion: '532'
    uid: b0380a28-51ea-4cd4-94c1-7cdd1beb366e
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
recordedAt: '2027-01-08T19:38:22.381323+00:00'
