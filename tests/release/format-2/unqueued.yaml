objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2027-01-08T19:37:23Z'
    labels:
      kubernetes.io/metadata.name: team-3
    name: team-3
    resourceVersion: '317'
    uid: a2d2c391-6eb4-4b33-b989-2c46ac4f3c17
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
    name: team-3
    resourceVersion: '358'
    uid: 376a722c-cc9e-499f-9959-fd9ec3f5f393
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
    - lastTransitionTime: '2027-01-08T19:37:29Z'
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
    creationTimestamp: '2027-01-08T19:37:29Z'
    generation: 1
    name: main
    namespace: team-3
    resourceVersion: '405'
    uid: f114d8ee-dd8b-444b-870e-576a7d60c748
  spec:
    clusterQueue: team-3
    stopPolicy: None
  status:
    admittedWorkloads: 0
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
    generation: 1
    name: js
    namespace: team-3
    resourceVersion: '863'
    uid: 28c6dadf-a553-46e8-92c6-07992205e0fb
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
    suspend: false
  status:
    conditions:
    - lastTransitionTime: '2027-01-08T19:37:31Z'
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
      hashes:
        claim.gpu/a43c7777f3484e33: 61ab4d86c962e0ac
        job.w/4139623cb4521e37: 5909493897a0fb99
        replicatedJobs/8faca5a482e543b3: 13e6cef824306245
      nextSequence: 0
      ownFields:
        appliers: {}
        beside: 6b449997a8b18854
        outline: 7d62924ed1b3bd2a
        resourceClaimTemplates:
        - name: gpu
          spec:
            spec:
              devices:
                requests:
                - exactly:
                    deviceClassName: gpu.sandbox.elastic-controller.io
                  name: gpu
        written: 1
      phase:
        name: running
        since: '2027-01-08T19:37:44.140041Z'
      pods: 1
      ready: 1
      selector: jobset.sigs.k8s.io/jobset-name=js,jobset.sigs.k8s.io/replicatedjob-name=w
      started:
      - w
      state: Running
      suspended: false
      unit: Jobs
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      elastic-controller.io/flavors: ''
      elastic-controller.io/job-template-hash: 5909493897a0fb99
      elastic-controller.io/template-hash: 13e6cef824306245
      elastic-controller.io/template-meaning: replicatedJobs/8faca5a482e543b3
      jobset.sigs.k8s.io/global-replicas: '1'
      jobset.sigs.k8s.io/group-name: default
      jobset.sigs.k8s.io/group-replicas: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-group-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 8525c0717eee163172bd86ca7cec69b3705e1cdb
      jobset.sigs.k8s.io/job-restart-attempt: '0'
      jobset.sigs.k8s.io/jobset-name: js
      jobset.sigs.k8s.io/jobset-uid: 28c6dadf-a553-46e8-92c6-07992205e0fb
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2027-01-08T19:37:33Z'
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
      jobset.sigs.k8s.io/jobset-uid: 28c6dadf-a553-46e8-92c6-07992205e0fb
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
      uid: 28c6dadf-a553-46e8-92c6-07992205e0fb
    resourceVersion: '830'
    uid: 53bb6100-a1e1-4672-bfb2-cb7899ffa1d6
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 53bb6100-a1e1-4672-bfb2-cb7899ffa1d6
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
          jobset.sigs.k8s.io/jobset-uid: 28c6dadf-a553-46e8-92c6-07992205e0fb
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
        labels:
          batch.kubernetes.io/controller-uid: 53bb6100-a1e1-4672-bfb2-cb7899ffa1d6
          batch.kubernetes.io/job-name: js-w-0
          controller-uid: 53bb6100-a1e1-4672-bfb2-cb7899ffa1d6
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
          jobset.sigs.k8s.io/jobset-uid: 28c6dadf-a553-46e8-92c6-07992205e0fb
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
          resourceClaimTemplateName: js-gpu-61ab4d86c9
        restartPolicy: Never
        schedulerName: default-scheduler
        securityContext: {}
        subdomain: js
        terminationGracePeriodSeconds: 30
  status:
    active: 1
    ready: 1
    startTime: '2027-01-08T19:37:33Z'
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
      jobset.sigs.k8s.io/jobset-uid: 28c6dadf-a553-46e8-92c6-07992205e0fb
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2027-01-08T19:37:33Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: js-w-0-0-
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: 53bb6100-a1e1-4672-bfb2-cb7899ffa1d6
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: js-w-0
      controller-uid: 53bb6100-a1e1-4672-bfb2-cb7899ffa1d6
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
      jobset.sigs.k8s.io/jobset-uid: 28c6dadf-a553-46e8-92c6-07992205e0fb
      jobset.sigs.k8s.io/priority: '0'
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: js-w-0-0-m2v9d
    namespace: team-3
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: js-w-0
      uid: 53bb6100-a1e1-4672-bfb2-cb7899ffa1d6
    resourceVersion: '680'
    uid: 4788ec6c-7ab8-4a3e-a5a9-eef9028cc37a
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
        name: kube-api-access-v5pgg
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: js-w-0-0
    nodeName: on-demand-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    resourceClaims:
    - name: gpu
      resourceClaimTemplateName: js-gpu-61ab4d86c9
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
    - name: kube-api-access-v5pgg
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
      lastTransitionTime: '2027-01-08T19:37:37Z'
      status: 'True'
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: '2027-01-08T19:37:38Z'
      reason: Simulated
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2027-01-08T19:37:38Z'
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
          startedAt: '2027-01-08T19:37:38Z'
    phase: Running
    qosClass: Burstable
    resourceClaimStatuses:
    - name: gpu
      resourceClaimName: js-w-0-0-m2v9d-gpu-h2dcf
    startTime: '2027-01-08T19:37:38Z'
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2027-01-08T19:37:31Z'
    name: js
    namespace: team-3
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 28c6dadf-a553-46e8-92c6-07992205e0fb
    resourceVersion: '454'
    uid: c9865cd0-672e-4814-9ef8-e20ff7940318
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
    creationTimestamp: '2027-01-08T19:37:32Z'
    labels:
      jobset.sigs.k8s.io/jobset-name: js
    name: js-gpu-61ab4d86c9
    namespace: team-3
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: js
      uid: 28c6dadf-a553-46e8-92c6-07992205e0fb
    resourceVersion: '462'
    uid: 9280a1f7-aabf-4b16-8a8e-569ea3caf45f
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
recordedAt: '2027-01-08T19:38:20.603650+00:00'
