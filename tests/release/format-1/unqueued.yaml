objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-12-26T08:50:33Z'
    labels:
      kubernetes.io/metadata.name: team-3
    name: team-3
    resourceVersion: '296'
    uid: 33823ea4-e3ea-44f8-9ee7-28dff840743e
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
    name: team-3
    resourceVersion: '316'
    uid: 58034dd1-c477-437c-bce3-eb5954d72db6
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
          nominalQuota: '0'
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
    namespace: team-3
    resourceVersion: '325'
    uid: 5fab0e69-eff4-4e0f-a1df-f8ff07c8f2bb
  spec:
    clusterQueue: team-3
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
    generation: 1
    name: js
    namespace: team-3
    resourceVersion: '696'
    uid: e43a0d8b-ac50-4613-a0a3-3c82d262daa2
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
              resourceClaims:
              - name: gpu
                resourceClaimTemplateName: gpu
              restartPolicy: Never
    resourceClaimTemplates:
    - name: gpu
      spec:
        spec:
          devices:
            requests:
            - exactly:
                deviceClassName: gpu.sandbox.elastic-controller.io
              name: gpu
    startupPolicy:
      startupPolicyOrder: AnyOrder
    successPolicy:
      operator: All
  status:
    conditions:
    - lastTransitionTime: '2026-12-26T08:50:35Z'
      message: Not queued, so all that is asked for runs
      observedGeneration: 1
      reason: NotQueued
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
      granted: 1
      nextSequence: 0
      phase:
        name: running
        since: '2026-12-26T08:50:38.177982Z'
      ready: 1
      selector: jobset.sigs.k8s.io/jobset-name=js,jobset.sigs.k8s.io/replicatedjob-name=w
      started:
      - w
      state: Running
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      elastic-controller.io/flavors: ''
      elastic-controller.io/job-template-hash: 8dd6dc95f1702709
      elastic-controller.io/template-hash: 34e9193d1a11b507
      jobset.sigs.k8s.io/global-replicas: '1'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 8525c0717eee163172bd86ca7cec69b3705e1cdb
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: e43a0d8b-ac50-4613-a0a3-3c82d262daa2
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-12-26T08:50:35Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/global-replicas: '1'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 8525c0717eee163172bd86ca7cec69b3705e1cdb
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: e43a0d8b-ac50-4613-a0a3-3c82d262daa2
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: js-w-0
    namespace: team-3
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: e43a0d8b-ac50-4613-a0a3-3c82d262daa2
    resourceVersion: '688'
    uid: dd71a6e2-c08e-4edf-b753-659933077001
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: dd71a6e2-c08e-4edf-b753-659933077001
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
          jobset.sigs.k8s.io/job-key: 8525c0717eee163172bd86ca7cec69b3705e1cdb
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: e43a0d8b-ac50-4613-a0a3-3c82d262daa2
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
        labels:
          batch.kubernetes.io/controller-uid: dd71a6e2-c08e-4edf-b753-659933077001
          batch.kubernetes.io/job-name: js-w-0
          controller-uid: dd71a6e2-c08e-4edf-b753-659933077001
          job-name: js-w-0
          jobset.sigs.k8s.io/global-replicas: '1'
          jobset.sigs.k8s.io/group-name: default
          jobset.sigs.k8s.io/group-replicas: '1'
          jobset.sigs.k8s.io/job-global-index: '0'
          jobset.sigs.k8s.io/job-group-index: '0'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/job-key: 8525c0717eee163172bd86ca7cec69b3705e1cdb
          jobset.sigs.k8s.io/job-restart-attempt: '0'
          jobset.sigs.k8s.io/jobset-name: js
          jobset.sigs.k8s.io/jobset-uid: e43a0d8b-ac50-4613-a0a3-3c82d262daa2
          jobset.sigs.k8s.io/priority: '0'
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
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
        resourceClaims:
        - name: gpu
          resourceClaimTemplateName: js-gpu-9b54748dbe
        restartPolicy: Never
        schedulerName: default-scheduler
        securityContext: {}
        subdomain: js
        terminationGracePeriodSeconds: 30
  status:
    active: 1
    ready: 1
    startTime: '2026-12-26T08:50:35Z'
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
      jobset.sigs.k8s.io/job-key: 8525c0717eee163172bd86ca7cec69b3705e1cdb
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: e43a0d8b-ac50-4613-a0a3-3c82d262daa2
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-12-26T08:50:35Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: js-w-0-0-
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: dd71a6e2-c08e-4edf-b753-659933077001
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: js-w-0
      controller-uid: dd71a6e2-c08e-4edf-b753-659933077001
      job-name: js-w-0
      jobset.sigs.k8s.io/global-replicas: '1'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 8525c0717eee163172bd86ca7cec69b3705e1cdb
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: e43a0d8b-ac50-4613-a0a3-3c82d262daa2
      jobset.sigs.k8s.io/priority: '0'
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: js-w-0-0-ftdg7
    namespace: team-3
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: js-w-0
      uid: dd71a6e2-c08e-4edf-b753-659933077001
    resourceVersion: '551'
    uid: b9b9125b-617c-4492-9c09-9acae1b9b137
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
        name: kube-api-access-qgh2x
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: js-w-0-0
    nodeName: on-demand-0
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    resourceClaims:
    - name: gpu
      resourceClaimTemplateName: js-gpu-9b54748dbe
    restartPolicy: Never
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    subdomain: js
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-qgh2x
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
    resourceClaimStatuses:
    - name: gpu
      resourceClaimName: js-w-0-0-ftdg7-gpu-mh8m7
    startTime: '2026-12-26T08:50:36Z'
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2026-12-26T08:50:35Z'
    name: js
    namespace: team-3
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: e43a0d8b-ac50-4613-a0a3-3c82d262daa2
    resourceVersion: '349'
    uid: 79e90464-0d04-473c-b112-12f397194527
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
- apiVersion: resource.k8s.io/v1
  kind: ResourceClaimTemplate
  metadata:
    creationTimestamp: '2026-12-26T08:50:35Z'
    labels:
      jobset.sigs.k8s.io/jobset-name: js
    name: js-gpu-9b54748dbe
    namespace: team-3
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: e43a0d8b-ac50-4613-a0a3-3c82d262daa2
    resourceVersion: '356'
    uid: 6795ce3e-b81a-4c3f-b334-55ccb1a8e395
  spec:
    metadata: {}
    spec:
      devices:
        requests:
        - exactly:
            allocationMode: ExactCount
            count: 1
            deviceClassName: gpu.sandbox.elastic-controller.io
          name: gpu
recordedAt: '2026-12-26T08:50:42.639165+00:00'
