# Generated from api/ by `make crds`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: jobsets.jobset.x-k8s.io
spec:
  group: jobset.x-k8s.io
  names:
    kind: JobSet
    listKind: JobSetList
    plural: jobsets
    singular: jobset
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.scale.queue
      name: Queue
      priority: 0
      type: string
    - jsonPath: .status.scale.state
      name: State
      priority: 0
      type: string
    - jsonPath: .status.scale.asked
      name: Asked
      priority: 0
      type: integer
    - jsonPath: .status.scale.granted
      name: Granted
      priority: 0
      type: integer
    - jsonPath: .status.scale.ready
      name: Ready
      priority: 0
      type: integer
    - jsonPath: .status.scale.flavor
      name: Flavor
      priority: 0
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      priority: 0
      type: date
    - jsonPath: .status.restarts
      name: Restarts
      priority: 1
      type: integer
    - jsonPath: .status.conditions[?(@.type=="Granted")].message
      name: Why
      priority: 1
      type: string
    name: v1alpha2
    schema:
      openAPIV3Schema:
        description: A group of Jobs that are queued, run and resized as one.
        properties:
          apiVersion:
            type: string
          kind:
            type: string
          metadata:
            type: object
          spec:
            properties:
              coordinator:
                description: The pod whose address all Jobs and pods are labelled with.
                properties:
                  jobIndex:
                    description: Its Job's index.
                    format: int32
                    maximum: 2147483647
                    minimum: 0
                    type: integer
                  podIndex:
                    description: Its completion index.
                    format: int32
                    maximum: 2147483647
                    minimum: 0
                    type: integer
                  replicatedJob:
                    description: The replicated job that holds the coordinating pod.
                    maxLength: 63
                    type: string
                required:
                - replicatedJob
                type: object
              failurePolicy:
                description: What a failed Job leads to. If unset, it fails the JobSet.
                properties:
                  maxRestarts:
                    description: How many restarts are allowed.
                    format: int32
                    maximum: 2147483647
                    minimum: -2147483648
                    type: integer
                  restartStrategy:
                    default: Recreate
                    description: How a restart replaces the Jobs.
                    enum:
                    - Recreate
                    - BlockingRecreate
                    - InPlaceRestart
                    type: string
                  rules:
                    description: The first rule that matches a failed Job decides.
                    items:
                      properties:
                        action:
                          description: What to do about a failed Job that matches.
                          enum:
                          - FailJobSet
                          - RestartJobSet
                          - RestartJobSetAndIgnoreMaxRestarts
                          - RestartJob
                          - RestartJobAndIgnoreMaxRestarts
                          type: string
                        name:
                          description: The rule's name in conditions and events. `failurePolicyRule<index>` if unset.
                          maxLength: 128
                          pattern: ^([A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?)?$
                          type: string
                        onJobFailureMessagePatterns:
                          description: RE2 patterns for the failure's message. Any message if empty.
                          items:
                            maxLength: 1024
                            type: string
                          type: array
                        onJobFailureReasons:
                          description: Reasons that match. Any if empty.
                          items:
                            enum:
                            - BackoffLimitExceeded
                            - DeadlineExceeded
                            - FailedIndexes
                            - MaxFailedIndexesExceeded
                            - PodFailurePolicy
                            type: string
                          type: array
                        targetReplicatedJobs:
                          description: Replicated jobs that match. Any if empty.
                          items:
                            type: string
                          type: array
                          x-kubernetes-list-type: atomic
                      required:
                      - action
                      type: object
                    maxItems: 100
                    type: array
                type: object
                x-kubernetes-validations:
                - message: cannot be changed
                  rule: self == oldSelf
              managedBy:
                description: The controller in charge. A JobSet that names another controller is left alone.
                maxLength: 63
                pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/[-A-Za-z0-9/._~%!$&'()*+,;=:]+$
                type: string
              network:
                default: {}
                description: How pods find each other.
                properties:
                  enableDNSHostnames:
                    default: true
                    description: Whether pods get DNS names through a headless Service.
                    type: boolean
                  publishNotReadyAddresses:
                    default: true
                    description: Whether those names resolve before the pods are ready.
                    type: boolean
                  subdomain:
                    description: The Service's name. The JobSet's name if unset.
                    maxLength: 63
                    pattern: ^([a-z]([-a-z0-9]*[a-z0-9])?)?$
                    type: string
                type: object
                x-kubernetes-validations:
                - message: cannot be changed
                  rule: self == oldSelf
              replicatedJobs:
                description: The groups of identical Jobs that make up the JobSet.
                items:
                  properties:
                    dependsOn:
                      description: Replicated jobs to wait for.
                      items:
                        properties:
                          name:
                            description: An earlier replicated job.
                            type: string
                          status:
                            description: The state that it must reach first.
                            enum:
                            - Ready
                            - Complete
                            type: string
                        required:
                        - name
                        - status
                        type: object
                      maxItems: 5
                      type: array
                      x-kubernetes-list-map-keys:
                      - name
                      x-kubernetes-list-type: map
                      x-kubernetes-validations:
                      - message: cannot be changed
                        rule: self == oldSelf
                    groupName:
                      default: default
                      description: Replicated jobs of one group share a run of group indexes.
                      maxLength: 63
                      pattern: ^[a-z]([-a-z0-9]*[a-z0-9])?$
                      type: string
                    name:
                      description: The middle part of each Job's name, `<jobset>-<name>-<index>`.
                      maxLength: 63
                      pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                      type: string
                    replicas:
                      default: 1
                      description: How many Jobs to create.
                      format: int32
                      maximum: 2147483647
                      minimum: 0
                      type: integer
                    template:
                      description: The Job to create. It may change while the JobSet is suspended or waits for quota.
                      properties:
                        metadata:
                          properties:
                            annotations:
                              additionalProperties:
                                type: string
                              type: object
                            creationTimestamp:
                              format: date-time
                              type: string
                            deletionGracePeriodSeconds:
                              format: int64
                              type: integer
                            deletionTimestamp:
                              format: date-time
                              type: string
                            finalizers:
                              items:
                                type: string
                              type: array
                              x-kubernetes-list-type: set
                            generateName:
                              type: string
                            generation:
                              format: int64
                              type: integer
                            labels:
                              additionalProperties:
                                type: string
                              type: object
                            managedFields:
                              items:
                                properties:
                                  apiVersion:
                                    type: string
                                  fieldsType:
                                    type: string
                                  fieldsV1:
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                  manager:
                                    type: string
                                  operation:
                                    type: string
                                  subresource:
                                    type: string
                                  time:
                                    format: date-time
                                    type: string
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              type: array
                              x-kubernetes-list-type: atomic
                            name:
                              type: string
                            namespace:
                              type: string
                            ownerReferences:
                              items:
                                properties:
                                  apiVersion:
                                    type: string
                                  blockOwnerDeletion:
                                    type: boolean
                                  controller:
                                    type: boolean
                                  kind:
                                    type: string
                                  name:
                                    type: string
                                  uid:
                                    type: string
                                required:
                                - apiVersion
                                - kind
                                - name
                                - uid
                                type: object
                                x-kubernetes-map-type: atomic
                                x-kubernetes-preserve-unknown-fields: true
                              type: array
                              x-kubernetes-list-map-keys:
                              - uid
                              x-kubernetes-list-type: map
                            resourceVersion:
                              type: string
                            selfLink:
                              type: string
                            uid:
                              type: string
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        spec:
                          properties:
                            activeDeadlineSeconds:
                              format: int64
                              type: integer
                            backoffLimit:
                              format: int32
                              maximum: 2147483647
                              minimum: -2147483648
                              type: integer
                            backoffLimitPerIndex:
                              format: int32
                              maximum: 2147483647
                              minimum: -2147483648
                              type: integer
                            completionMode:
                              default: Indexed
                              type: string
                            completions:
                              format: int32
                              maximum: 2147483647
                              minimum: -2147483648
                              type: integer
                            managedBy:
                              type: string
                            manualSelector:
                              type: boolean
                            maxFailedIndexes:
                              format: int32
                              maximum: 2147483647
                              minimum: -2147483648
                              type: integer
                            parallelism:
                              format: int32
                              maximum: 2147483647
                              minimum: -2147483648
                              type: integer
                            podFailurePolicy:
                              properties:
                                rules:
                                  items:
                                    properties:
                                      action:
                                        type: string
                                      onExitCodes:
                                        properties:
                                          containerName:
                                            type: string
                                          operator:
                                            type: string
                                          values:
                                            items:
                                              format: int32
                                              maximum: 2147483647
                                              minimum: -2147483648
                                              type: integer
                                            type: array
                                            x-kubernetes-list-type: set
                                        required:
                                        - operator
                                        - values
                                        type: object
                                        x-kubernetes-preserve-unknown-fields: true
                                      onPodConditions:
                                        items:
                                          properties:
                                            status:
                                              type: string
                                            type:
                                              type: string
                                          required:
                                          - type
                                          type: object
                                          x-kubernetes-preserve-unknown-fields: true
                                        type: array
                                        x-kubernetes-list-type: atomic
                                    required:
                                    - action
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                  type: array
                                  x-kubernetes-list-type: atomic
                              required:
                              - rules
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            podReplacementPolicy:
                              type: string
                            selector:
                              properties:
                                matchExpressions:
                                  items:
                                    properties:
                                      key:
                                        type: string
                                      operator:
                                        type: string
                                      values:
                                        items:
                                          type: string
                                        type: array
                                        x-kubernetes-list-type: atomic
                                    required:
                                    - key
                                    - operator
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                  type: array
                                  x-kubernetes-list-type: atomic
                                matchLabels:
                                  additionalProperties:
                                    type: string
                                  type: object
                              type: object
                              x-kubernetes-map-type: atomic
                              x-kubernetes-preserve-unknown-fields: true
                            successPolicy:
                              properties:
                                rules:
                                  items:
                                    properties:
                                      succeededCount:
                                        format: int32
                                        maximum: 2147483647
                                        minimum: -2147483648
                                        type: integer
                                      succeededIndexes:
                                        type: string
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                  type: array
                                  x-kubernetes-list-type: atomic
                              required:
                              - rules
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            suspend:
                              type: boolean
                            template:
                              properties:
                                metadata:
                                  properties:
                                    annotations:
                                      additionalProperties:
                                        type: string
                                      type: object
                                    creationTimestamp:
                                      format: date-time
                                      type: string
                                    deletionGracePeriodSeconds:
                                      format: int64
                                      type: integer
                                    deletionTimestamp:
                                      format: date-time
                                      type: string
                                    finalizers:
                                      items:
                                        type: string
                                      type: array
                                      x-kubernetes-list-type: set
                                    generateName:
                                      type: string
                                    generation:
                                      format: int64
                                      type: integer
                                    labels:
                                      additionalProperties:
                                        type: string
                                      type: object
                                    managedFields:
                                      items:
                                        properties:
                                          apiVersion:
                                            type: string
                                          fieldsType:
                                            type: string
                                          fieldsV1:
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          manager:
                                            type: string
                                          operation:
                                            type: string
                                          subresource:
                                            type: string
                                          time:
                                            format: date-time
                                            type: string
                                        type: object
                                        x-kubernetes-preserve-unknown-fields: true
                                      type: array
                                      x-kubernetes-list-type: atomic
                                    name:
                                      type: string
                                    namespace:
                                      type: string
                                    ownerReferences:
                                      items:
                                        properties:
                                          apiVersion:
                                            type: string
                                          blockOwnerDeletion:
                                            type: boolean
                                          controller:
                                            type: boolean
                                          kind:
                                            type: string
                                          name:
                                            type: string
                                          uid:
                                            type: string
                                        required:
                                        - apiVersion
                                        - kind
                                        - name
                                        - uid
                                        type: object
                                        x-kubernetes-map-type: atomic
                                        x-kubernetes-preserve-unknown-fields: true
                                      type: array
                                      x-kubernetes-list-map-keys:
                                      - uid
                                      x-kubernetes-list-type: map
                                    resourceVersion:
                                      type: string
                                    selfLink:
                                      type: string
                                    uid:
                                      type: string
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                spec:
                                  properties:
                                    activeDeadlineSeconds:
                                      format: int64
                                      type: integer
                                    affinity:
                                      properties:
                                        nodeAffinity:
                                          properties:
                                            preferredDuringSchedulingIgnoredDuringExecution:
                                              items:
                                                properties:
                                                  preference:
                                                    properties:
                                                      matchExpressions:
                                                        items:
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              items:
                                                                type: string
                                                              type: array
                                                              x-kubernetes-list-type: atomic
                                                          required:
                                                          - key
                                                          - operator
                                                          type: object
                                                          x-kubernetes-preserve-unknown-fields: true
                                                        type: array
                                                        x-kubernetes-list-type: atomic
                                                      matchFields:
                                                        items:
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              items:
                                                                type: string
                                                              type: array
                                                              x-kubernetes-list-type: atomic
                                                          required:
                                                          - key
                                                          - operator
                                                          type: object
                                                          x-kubernetes-preserve-unknown-fields: true
                                                        type: array
                                                        x-kubernetes-list-type: atomic
                                                    type: object
                                                    x-kubernetes-map-type: atomic
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  weight:
                                                    format: int32
                                                    maximum: 2147483647
                                                    minimum: -2147483648
                                                    type: integer
                                                required:
                                                - weight
                                                - preference
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              type: array
                                              x-kubernetes-list-type: atomic
                                            requiredDuringSchedulingIgnoredDuringExecution:
                                              properties:
                                                nodeSelectorTerms:
                                                  items:
                                                    properties:
                                                      matchExpressions:
                                                        items:
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              items:
                                                                type: string
                                                              type: array
                                                              x-kubernetes-list-type: atomic
                                                          required:
                                                          - key
                                                          - operator
                                                          type: object
                                                          x-kubernetes-preserve-unknown-fields: true
                                                        type: array
                                                        x-kubernetes-list-type: atomic
                                                      matchFields:
                                                        items:
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              items:
                                                                type: string
                                                              type: array
                                                              x-kubernetes-list-type: atomic
                                                          required:
                                                          - key
                                                          - operator
                                                          type: object
                                                          x-kubernetes-preserve-unknown-fields: true
                                                        type: array
                                                        x-kubernetes-list-type: atomic
                                                    type: object
                                                    x-kubernetes-map-type: atomic
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  type: array
                                                  x-kubernetes-list-type: atomic
                                              required:
                                              - nodeSelectorTerms
                                              type: object
                                              x-kubernetes-map-type: atomic
                                              x-kubernetes-preserve-unknown-fields: true
                                          type: object
                                          x-kubernetes-preserve-unknown-fields: true
                                        podAffinity:
                                          properties:
                                            preferredDuringSchedulingIgnoredDuringExecution:
                                              items:
                                                properties:
                                                  podAffinityTerm:
                                                    properties:
                                                      labelSelector:
                                                        properties:
                                                          matchExpressions:
                                                            items:
                                                              properties:
                                                                key:
                                                                  type: string
                                                                operator:
                                                                  type: string
                                                                values:
                                                                  items:
                                                                    type: string
                                                                  type: array
                                                                  x-kubernetes-list-type: atomic
                                                              required:
                                                              - key
                                                              - operator
                                                              type: object
                                                              x-kubernetes-preserve-unknown-fields: true
                                                            type: array
                                                            x-kubernetes-list-type: atomic
                                                          matchLabels:
                                                            additionalProperties:
                                                              type: string
                                                            type: object
                                                        type: object
                                                        x-kubernetes-map-type: atomic
                                                        x-kubernetes-preserve-unknown-fields: true
                                                      matchLabelKeys:
                                                        items:
                                                          type: string
                                                        type: array
                                                        x-kubernetes-list-type: atomic
                                                      mismatchLabelKeys:
                                                        items:
                                                          type: string
                                                        type: array
                                                        x-kubernetes-list-type: atomic
                                                      namespaceSelector:
                                                        properties:
                                                          matchExpressions:
                                                            items:
                                                              properties:
                                                                key:
                                                                  type: string
                                                                operator:
                                                                  type: string
                                                                values:
                                                                  items:
                                                                    type: string
                                                                  type: array
                                                                  x-kubernetes-list-type: atomic
                                                              required:
                                                              - key
                                                              - operator
                                                              type: object
                                                              x-kubernetes-preserve-unknown-fields: true
                                                            type: array
                                                            x-kubernetes-list-type: atomic
                                                          matchLabels:
                                                            additionalProperties:
                                                              type: string
                                                            type: object
                                                        type: object
                                                        x-kubernetes-map-type: atomic
                                                        x-kubernetes-preserve-unknown-fields: true
                                                      namespaces:
                                                        items:
                                                          type: string
                                                        type: array
                                                        x-kubernetes-list-type: atomic
                                                      topologyKey:
                                                        type: string
                                                    required:
                                                    - topologyKey
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  weight:
                                                    format: int32
                                                    maximum: 2147483647
                                                    minimum: -2147483648
                                                    type: integer
                                                required:
                                                - weight
                                                - podAffinityTerm
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              type: array
                                              x-kubernetes-list-type: atomic
                                            requiredDuringSchedulingIgnoredDuringExecution:
                                              items:
                                                properties:
                                                  labelSelector:
                                                    properties:
                                                      matchExpressions:
                                                        items:
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              items:
                                                                type: string
                                                              type: array
                                                              x-kubernetes-list-type: atomic
                                                          required:
                                                          - key
                                                          - operator
                                                          type: object
                                                          x-kubernetes-preserve-unknown-fields: true
                                                        type: array
                                                        x-kubernetes-list-type: atomic
                                                      matchLabels:
                                                        additionalProperties:
                                                          type: string
                                                        type: object
                                                    type: object
                                                    x-kubernetes-map-type: atomic
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  matchLabelKeys:
                                                    items:
                                                      type: string
                                                    type: array
                                                    x-kubernetes-list-type: atomic
                                                  mismatchLabelKeys:
                                                    items:
                                                      type: string
                                                    type: array
                                                    x-kubernetes-list-type: atomic
                                                  namespaceSelector:
                                                    properties:
                                                      matchExpressions:
                                                        items:
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              items:
                                                                type: string
                                                              type: array
                                                              x-kubernetes-list-type: atomic
                                                          required:
                                                          - key
                                                          - operator
                                                          type: object
                                                          x-kubernetes-preserve-unknown-fields: true
                                                        type: array
                                                        x-kubernetes-list-type: atomic
                                                      matchLabels:
                                                        additionalProperties:
                                                          type: string
                                                        type: object
                                                    type: object
                                                    x-kubernetes-map-type: atomic
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  namespaces:
                                                    items:
                                                      type: string
                                                    type: array
                                                    x-kubernetes-list-type: atomic
                                                  topologyKey:
                                                    type: string
                                                required:
                                                - topologyKey
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              type: array
                                              x-kubernetes-list-type: atomic
                                          type: object
                                          x-kubernetes-preserve-unknown-fields: true
                                        podAntiAffinity:
                                          properties:
                                            preferredDuringSchedulingIgnoredDuringExecution:
                                              items:
                                                properties:
                                                  podAffinityTerm:
                                                    properties:
                                                      labelSelector:
                                                        properties:
                                                          matchExpressions:
                                                            items:
                                                              properties:
                                                                key:
                                                                  type: string
                                                                operator:
                                                                  type: string
                                                                values:
                                                                  items:
                                                                    type: string
                                                                  type: array
                                                                  x-kubernetes-list-type: atomic
                                                              required:
                                                              - key
                                                              - operator
                                                              type: object
                                                              x-kubernetes-preserve-unknown-fields: true
                                                            type: array
                                                            x-kubernetes-list-type: atomic
                                                          matchLabels:
                                                            additionalProperties:
                                                              type: string
                                                            type: object
                                                        type: object
                                                        x-kubernetes-map-type: atomic
                                                        x-kubernetes-preserve-unknown-fields: true
                                                      matchLabelKeys:
                                                        items:
                                                          type: string
                                                        type: array
                                                        x-kubernetes-list-type: atomic
                                                      mismatchLabelKeys:
                                                        items:
                                                          type: string
                                                        type: array
                                                        x-kubernetes-list-type: atomic
                                                      namespaceSelector:
                                                        properties:
                                                          matchExpressions:
                                                            items:
                                                              properties:
                                                                key:
                                                                  type: string
                                                                operator:
                                                                  type: string
                                                                values:
                                                                  items:
                                                                    type: string
                                                                  type: array
                                                                  x-kubernetes-list-type: atomic
                                                              required:
                                                              - key
                                                              - operator
                                                              type: object
                                                              x-kubernetes-preserve-unknown-fields: true
                                                            type: array
                                                            x-kubernetes-list-type: atomic
                                                          matchLabels:
                                                            additionalProperties:
                                                              type: string
                                                            type: object
                                                        type: object
                                                        x-kubernetes-map-type: atomic
                                                        x-kubernetes-preserve-unknown-fields: true
                                                      namespaces:
                                                        items:
                                                          type: string
                                                        type: array
                                                        x-kubernetes-list-type: atomic
                                                      topologyKey:
                                                        type: string
                                                    required:
                                                    - topologyKey
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  weight:
                                                    format: int32
                                                    maximum: 2147483647
                                                    minimum: -2147483648
                                                    type: integer
                                                required:
                                                - weight
                                                - podAffinityTerm
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              type: array
                                              x-kubernetes-list-type: atomic
                                            requiredDuringSchedulingIgnoredDuringExecution:
                                              items:
                                                properties:
                                                  labelSelector:
                                                    properties:
                                                      matchExpressions:
                                                        items:
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              items:
                                                                type: string
                                                              type: array
                                                              x-kubernetes-list-type: atomic
                                                          required:
                                                          - key
                                                          - operator
                                                          type: object
                                                          x-kubernetes-preserve-unknown-fields: true
                                                        type: array
                                                        x-kubernetes-list-type: atomic
                                                      matchLabels:
                                                        additionalProperties:
                                                          type: string
                                                        type: object
                                                    type: object
                                                    x-kubernetes-map-type: atomic
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  matchLabelKeys:
                                                    items:
                                                      type: string
                                                    type: array
                                                    x-kubernetes-list-type: atomic
                                                  mismatchLabelKeys:
                                                    items:
                                                      type: string
                                                    type: array
                                                    x-kubernetes-list-type: atomic
                                                  namespaceSelector:
                                                    properties:
                                                      matchExpressions:
                                                        items:
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              items:
                                                                type: string
                                                              type: array
                                                              x-kubernetes-list-type: atomic
                                                          required:
                                                          - key
                                                          - operator
                                                          type: object
                                                          x-kubernetes-preserve-unknown-fields: true
                                                        type: array
                                                        x-kubernetes-list-type: atomic
                                                      matchLabels:
                                                        additionalProperties:
                                                          type: string
                                                        type: object
                                                    type: object
                                                    x-kubernetes-map-type: atomic
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  namespaces:
                                                    items:
                                                      type: string
                                                    type: array
                                                    x-kubernetes-list-type: atomic
                                                  topologyKey:
                                                    type: string
                                                required:
                                                - topologyKey
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              type: array
                                              x-kubernetes-list-type: atomic
                                          type: object
                                          x-kubernetes-preserve-unknown-fields: true
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    automountServiceAccountToken:
                                      type: boolean
                                    containers:
                                      items:
                                        properties:
                                          args:
                                            items:
                                              type: string
                                            type: array
                                            x-kubernetes-list-type: atomic
                                          command:
                                            items:
                                              type: string
                                            type: array
                                            x-kubernetes-list-type: atomic
                                          env:
                                            items:
                                              properties:
                                                name:
                                                  type: string
                                                value:
                                                  type: string
                                                valueFrom:
                                                  properties:
                                                    configMapKeyRef:
                                                      properties:
                                                        key:
                                                          type: string
                                                        name:
                                                          default: ''
                                                          type: string
                                                        optional:
                                                          type: boolean
                                                      required:
                                                      - key
                                                      type: object
                                                      x-kubernetes-map-type: atomic
                                                      x-kubernetes-preserve-unknown-fields: true
                                                    fieldRef:
                                                      properties:
                                                        apiVersion:
                                                          type: string
                                                        fieldPath:
                                                          type: string
                                                      required:
                                                      - fieldPath
                                                      type: object
                                                      x-kubernetes-map-type: atomic
                                                      x-kubernetes-preserve-unknown-fields: true
                                                    fileKeyRef:
                                                      properties:
                                                        key:
                                                          type: string
                                                        optional:
                                                          default: false
                                                          type: boolean
                                                        path:
                                                          type: string
                                                        volumeName:
                                                          type: string
                                                      required:
                                                      - volumeName
                                                      - path
                                                      - key
                                                      type: object
                                                      x-kubernetes-map-type: atomic
                                                      x-kubernetes-preserve-unknown-fields: true
                                                    resourceFieldRef:
                                                      properties:
                                                        containerName:
                                                          type: string
                                                        divisor:
                                                          anyOf:
                                                          - type: integer
                                                          - type: string
                                                          pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                          x-kubernetes-int-or-string: true
                                                        resource:
                                                          type: string
                                                      required:
                                                      - resource
                                                      type: object
                                                      x-kubernetes-map-type: atomic
                                                      x-kubernetes-preserve-unknown-fields: true
                                                    secretKeyRef:
                                                      properties:
                                                        key:
                                                          type: string
                                                        name:
                                                          default: ''
                                                          type: string
                                                        optional:
                                                          type: boolean
                                                      required:
                                                      - key
                                                      type: object
                                                      x-kubernetes-map-type: atomic
                                                      x-kubernetes-preserve-unknown-fields: true
                                                  type: object
                                                  x-kubernetes-preserve-unknown-fields: true
                                              required:
                                              - name
                                              type: object
                                              x-kubernetes-preserve-unknown-fields: true
                                            type: array
                                            x-kubernetes-list-map-keys:
                                            - name
                                            x-kubernetes-list-type: map
                                          envFrom:
                                            items:
                                              properties:
                                                configMapRef:
                                                  properties:
                                                    name:
                                                      default: ''
                                                      type: string
                                                    optional:
                                                      type: boolean
                                                  type: object
                                                  x-kubernetes-preserve-unknown-fields: true
                                                prefix:
                                                  type: string
                                                secretRef:
                                                  properties:
                                                    name:
                                                      default: ''
                                                      type: string
                                                    optional:
                                                      type: boolean
                                                  type: object
                                                  x-kubernetes-preserve-unknown-fields: true
                                              type: object
                                              x-kubernetes-preserve-unknown-fields: true
                                            type: array
                                            x-kubernetes-list-type: atomic
                                          image:
                                            type: string
                                          imagePullPolicy:
                                            type: string
                                          lifecycle:
                                            properties:
                                              postStart:
                                                properties:
                                                  exec:
                                                    properties:
                                                      command:
                                                        items:
                                                          type: string
                                                        type: array
                                                        x-kubernetes-list-type: atomic
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  httpGet:
                                                    properties:
                                                      host:
                                                        type: string
                                                      httpHeaders:
                                                        items:
                                                          properties:
                                                            name:
                                                              type: string
                                                            value:
                                                              type: string
                                                          required:
                                                          - name
                                                          - value
                                                          type: object
                                                          x-kubernetes-preserve-unknown-fields: true
                                                        type: array
                                                        x-kubernetes-list-type: atomic
                                                      path:
                                                        type: string
                                                      port:
                                                        anyOf:
                                                        - type: integer
                                                        - type: string
                                                        maximum: 2147483647
                                                        minimum: -2147483648
                                                        x-kubernetes-int-or-string: true
                                                      scheme:
                                                        type: string
                                                    required:
                                                    - port
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  sleep:
                                                    properties:
                                                      seconds:
                                                        format: int64
                                                        type: integer
                                                    required:
                                                    - seconds
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  tcpSocket:
                                                    properties:
                                                      host:
                                                        type: string
                                                      port:
                                                        anyOf:
                                                        - type: integer
                                                        - type: string
                                                        maximum: 2147483647
                                                        minimum: -2147483648
                                                        x-kubernetes-int-or-string: true
                                                    required:
                                                    - port
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              preStop:
                                                properties:
                                                  exec:
                                                    properties:
                                                      command:
                                                        items:
                                                          type: string
                                                        type: array
                                                        x-kubernetes-list-type: atomic
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  httpGet:
                                                    properties:
                                                      host:
                                                        type: string
                                                      httpHeaders:
                                                        items:
                                                          properties:
                                                            name:
                                                              type: string
                                                            value:
                                                              type: string
                                                          required:
                                                          - name
                                                          - value
                                                          type: object
                                                          x-kubernetes-preserve-unknown-fields: true
                                                        type: array
                                                        x-kubernetes-list-type: atomic
                                                      path:
                                                        type: string
                                                      port:
                                                        anyOf:
                                                        - type: integer
                                                        - type: string
                                                        maximum: 2147483647
                                                        minimum: -2147483648
                                                        x-kubernetes-int-or-string: true
                                                      scheme:
                                                        type: string
                                                    required:
                                                    - port
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  sleep:
                                                    properties:
                                                      seconds:
                                                        format: int64
                                                        type: integer
                                                    required:
                                                    - seconds
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  tcpSocket:
                                                    properties:
                                                      host:
                                                        type: string
                                                      port:
                                                        anyOf:
                                                        - type: integer
                                                        - type: string
                                                        maximum: 2147483647
                                                        minimum: -2147483648
                                                        x-kubernetes-int-or-string: true
                                                    required:
                                                    - port
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              stopSignal:
                                                type: string
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          livenessProbe:
                                            properties:
                                              exec:
                                                properties:
                                                  command:
                                                    items:
                                                      type: string
                                                    type: array
                                                    x-kubernetes-list-type: atomic
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              failureThreshold:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                              grpc:
                                                properties:
                                                  port:
                                                    format: int32
                                                    maximum: 2147483647
                                                    minimum: -2147483648
                                                    type: integer
                                                  service:
                                                    default: ''
                                                    type: string
                                                required:
                                                - port
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              httpGet:
                                                properties:
                                                  host:
                                                    type: string
                                                  httpHeaders:
                                                    items:
                                                      properties:
                                                        name:
                                                          type: string
                                                        value:
                                                          type: string
                                                      required:
                                                      - name
                                                      - value
                                                      type: object
                                                      x-kubernetes-preserve-unknown-fields: true
                                                    type: array
                                                    x-kubernetes-list-type: atomic
                                                  path:
                                                    type: string
                                                  port:
                                                    anyOf:
                                                    - type: integer
                                                    - type: string
                                                    maximum: 2147483647
                                                    minimum: -2147483648
                                                    x-kubernetes-int-or-string: true
                                                  scheme:
                                                    type: string
                                                required:
                                                - port
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              initialDelaySeconds:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                              periodSeconds:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                              successThreshold:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                              tcpSocket:
                                                properties:
                                                  host:
                                                    type: string
                                                  port:
                                                    anyOf:
                                                    - type: integer
                                                    - type: string
                                                    maximum: 2147483647
                                                    minimum: -2147483648
                                                    x-kubernetes-int-or-string: true
                                                required:
                                                - port
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              terminationGracePeriodSeconds:
                                                format: int64
                                                type: integer
                                              timeoutSeconds:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          name:
                                            type: string
                                          ports:
                                            items:
                                              properties:
                                                containerPort:
                                                  format: int32
                                                  maximum: 2147483647
                                                  minimum: -2147483648
                                                  type: integer
                                                hostIP:
                                                  type: string
                                                hostPort:
                                                  format: int32
                                                  maximum: 2147483647
                                                  minimum: -2147483648
                                                  type: integer
                                                name:
                                                  type: string
                                                protocol:
                                                  default: TCP
                                                  type: string
                                              required:
                                              - containerPort
                                              type: object
                                              x-kubernetes-preserve-unknown-fields: true
                                            type: array
                                            x-kubernetes-list-map-keys:
                                            - containerPort
                                            - protocol
                                            x-kubernetes-list-type: map
                                          readinessProbe:
                                            properties:
                                              exec:
                                                properties:
                                                  command:
                                                    items:
                                                      type: string
                                                    type: array
                                                    x-kubernetes-list-type: atomic
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              failureThreshold:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                              grpc:
                                                properties:
                                                  port:
                                                    format: int32
                                                    maximum: 2147483647
                                                    minimum: -2147483648
                                                    type: integer
                                                  service:
                                                    default: ''
                                                    type: string
                                                required:
                                                - port
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              httpGet:
                                                properties:
                                                  host:
                                                    type: string
                                                  httpHeaders:
                                                    items:
                                                      properties:
                                                        name:
                                                          type: string
                                                        value:
                                                          type: string
                                                      required:
                                                      - name
                                                      - value
                                                      type: object
                                                      x-kubernetes-preserve-unknown-fields: true
                                                    type: array
                                                    x-kubernetes-list-type: atomic
                                                  path:
                                                    type: string
                                                  port:
                                                    anyOf:
                                                    - type: integer
                                                    - type: string
                                                    maximum: 2147483647
                                                    minimum: -2147483648
                                                    x-kubernetes-int-or-string: true
                                                  scheme:
                                                    type: string
                                                required:
                                                - port
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              initialDelaySeconds:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                              periodSeconds:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                              successThreshold:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                              tcpSocket:
                                                properties:
                                                  host:
                                                    type: string
                                                  port:
                                                    anyOf:
                                                    - type: integer
                                                    - type: string
                                                    maximum: 2147483647
                                                    minimum: -2147483648
                                                    x-kubernetes-int-or-string: true
                                                required:
                                                - port
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              terminationGracePeriodSeconds:
                                                format: int64
                                                type: integer
                                              timeoutSeconds:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          resizePolicy:
                                            items:
                                              properties:
                                                resourceName:
                                                  type: string
                                                restartPolicy:
                                                  type: string
                                              required:
                                              - resourceName
                                              - restartPolicy
                                              type: object
                                              x-kubernetes-preserve-unknown-fields: true
                                            type: array
                                            x-kubernetes-list-type: atomic
                                          resources:
                                            properties:
                                              claims:
                                                items:
                                                  properties:
                                                    name:
                                                      type: string
                                                    request:
                                                      type: string
                                                  required:
                                                  - name
                                                  type: object
                                                  x-kubernetes-preserve-unknown-fields: true
                                                type: array
                                                x-kubernetes-list-map-keys:
                                                - name
                                                x-kubernetes-list-type: map
                                              limits:
                                                additionalProperties:
                                                  anyOf:
                                                  - type: integer
                                                  - type: string
                                                  pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                  x-kubernetes-int-or-string: true
                                                type: object
                                              requests:
                                                additionalProperties:
                                                  anyOf:
                                                  - type: integer
                                                  - type: string
                                                  pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                  x-kubernetes-int-or-string: true
                                                type: object
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          restartPolicy:
                                            type: string
                                          restartPolicyRules:
                                            items:
                                              properties:
                                                action:
                                                  type: string
                                                exitCodes:
                                                  properties:
                                                    operator:
                                                      type: string
                                                    values:
                                                      items:
                                                        format: int32
                                                        maximum: 2147483647
                                                        minimum: -2147483648
                                                        type: integer
                                                      type: array
                                                      x-kubernetes-list-type: set
                                                  required:
                                                  - operator
                                                  type: object
                                                  x-kubernetes-preserve-unknown-fields: true
                                              required:
                                              - action
                                              type: object
                                              x-kubernetes-preserve-unknown-fields: true
                                            type: array
                                            x-kubernetes-list-type: atomic
                                          securityContext:
                                            properties:
                                              allowPrivilegeEscalation:
                                                type: boolean
                                              appArmorProfile:
                                                properties:
                                                  localhostProfile:
                                                    type: string
                                                  type:
                                                    type: string
                                                required:
                                                - type
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              capabilities:
                                                properties:
                                                  add:
                                                    items:
                                                      type: string
                                                    type: array
                                                    x-kubernetes-list-type: atomic
                                                  drop:
                                                    items:
                                                      type: string
                                                    type: array
                                                    x-kubernetes-list-type: atomic
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              privileged:
                                                type: boolean
                                              procMount:
                                                type: string
                                              readOnlyRootFilesystem:
                                                type: boolean
                                              runAsGroup:
                                                format: int64
                                                type: integer
                                              runAsNonRoot:
                                                type: boolean
                                              runAsUser:
                                                format: int64
                                                type: integer
                                              seLinuxOptions:
                                                properties:
                                                  level:
                                                    type: string
                                                  role:
                                                    type: string
                                                  type:
                                                    type: string
                                                  user:
                                                    type: string
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              seccompProfile:
                                                properties:
                                                  localhostProfile:
                                                    type: string
                                                  type:
                                                    type: string
                                                required:
                                                - type
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              windowsOptions:
                                                properties:
                                                  gmsaCredentialSpec:
                                                    type: string
                                                  gmsaCredentialSpecName:
                                                    type: string
                                                  hostProcess:
                                                    type: boolean
                                                  runAsUserName:
                                                    type: string
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          startupProbe:
                                            properties:
                                              exec:
                                                properties:
                                                  command:
                                                    items:
                                                      type: string
                                                    type: array
                                                    x-kubernetes-list-type: atomic
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              failureThreshold:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                              grpc:
                                                properties:
                                                  port:
                                                    format: int32
                                                    maximum: 2147483647
                                                    minimum: -2147483648
                                                    type: integer
                                                  service:
                                                    default: ''
                                                    type: string
                                                required:
                                                - port
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              httpGet:
                                                properties:
                                                  host:
                                                    type: string
                                                  httpHeaders:
                                                    items:
                                                      properties:
                                                        name:
                                                          type: string
                                                        value:
                                                          type: string
                                                      required:
                                                      - name
                                                      - value
                                                      type: object
                                                      x-kubernetes-preserve-unknown-fields: true
                                                    type: array
                                                    x-kubernetes-list-type: atomic
                                                  path:
                                                    type: string
                                                  port:
                                                    anyOf:
                                                    - type: integer
                                                    - type: string
                                                    maximum: 2147483647
                                                    minimum: -2147483648
                                                    x-kubernetes-int-or-string: true
                                                  scheme:
                                                    type: string
                                                required:
                                                - port
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              initialDelaySeconds:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                              periodSeconds:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                              successThreshold:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                              tcpSocket:
                                                properties:
                                                  host:
                                                    type: string
                                                  port:
                                                    anyOf:
                                                    - type: integer
                                                    - type: string
                                                    maximum: 2147483647
                                                    minimum: -2147483648
                                                    x-kubernetes-int-or-string: true
                                                required:
                                                - port
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              terminationGracePeriodSeconds:
                                                format: int64
                                                type: integer
                                              timeoutSeconds:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          stdin:
                                            type: boolean
                                          stdinOnce:
                                            type: boolean
                                          terminationMessagePath:
                                            type: string
                                          terminationMessagePolicy:
                                            type: string
                                          tty:
                                            type: boolean
                                          volumeDevices:
                                            items:
                                              properties:
                                                devicePath:
                                                  type: string
                                                name:
                                                  type: string
                                              required:
                                              - name
                                              - devicePath
                                              type: object
                                              x-kubernetes-preserve-unknown-fields: true
                                            type: array
                                            x-kubernetes-list-map-keys:
                                            - devicePath
                                            x-kubernetes-list-type: map
                                          volumeMounts:
                                            items:
                                              properties:
                                                mountPath:
                                                  type: string
                                                mountPropagation:
                                                  type: string
                                                name:
                                                  type: string
                                                readOnly:
                                                  type: boolean
                                                recursiveReadOnly:
                                                  type: string
                                                subPath:
                                                  type: string
                                                subPathExpr:
                                                  type: string
                                              required:
                                              - name
                                              - mountPath
                                              type: object
                                              x-kubernetes-preserve-unknown-fields: true
                                            type: array
                                            x-kubernetes-list-map-keys:
                                            - mountPath
                                            x-kubernetes-list-type: map
                                          workingDir:
                                            type: string
                                        required:
                                        - name
                                        type: object
                                        x-kubernetes-preserve-unknown-fields: true
                                      type: array
                                      x-kubernetes-list-map-keys:
                                      - name
                                      x-kubernetes-list-type: map
                                    dnsConfig:
                                      properties:
                                        nameservers:
                                          items:
                                            type: string
                                          type: array
                                          x-kubernetes-list-type: atomic
                                        options:
                                          items:
                                            properties:
                                              name:
                                                type: string
                                              value:
                                                type: string
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          type: array
                                          x-kubernetes-list-type: atomic
                                        searches:
                                          items:
                                            type: string
                                          type: array
                                          x-kubernetes-list-type: atomic
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    dnsPolicy:
                                      type: string
                                    enableServiceLinks:
                                      type: boolean
                                    ephemeralContainers:
                                      items:
                                        properties:
                                          args:
                                            items:
                                              type: string
                                            type: array
                                            x-kubernetes-list-type: atomic
                                          command:
                                            items:
                                              type: string
                                            type: array
                                            x-kubernetes-list-type: atomic
                                          env:
                                            items:
                                              properties:
                                                name:
                                                  type: string
                                                value:
                                                  type: string
                                                valueFrom:
                                                  properties:
                                                    configMapKeyRef:
                                                      properties:
                                                        key:
                                                          type: string
                                                        name:
                                                          default: ''
                                                          type: string
                                                        optional:
                                                          type: boolean
                                                      required:
                                                      - key
                                                      type: object
                                                      x-kubernetes-map-type: atomic
                                                      x-kubernetes-preserve-unknown-fields: true
                                                    fieldRef:
                                                      properties:
                                                        apiVersion:
                                                          type: string
                                                        fieldPath:
                                                          type: string
                                                      required:
                                                      - fieldPath
                                                      type: object
                                                      x-kubernetes-map-type: atomic
                                                      x-kubernetes-preserve-unknown-fields: true
                                                    fileKeyRef:
                                                      properties:
                                                        key:
                                                          type: string
                                                        optional:
                                                          default: false
                                                          type: boolean
                                                        path:
                                                          type: string
                                                        volumeName:
                                                          type: string
                                                      required:
                                                      - volumeName
                                                      - path
                                                      - key
                                                      type: object
                                                      x-kubernetes-map-type: atomic
                                                      x-kubernetes-preserve-unknown-fields: true
                                                    resourceFieldRef:
                                                      properties:
                                                        containerName:
                                                          type: string
                                                        divisor:
                                                          anyOf:
                                                          - type: integer
                                                          - type: string
                                                          pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                          x-kubernetes-int-or-string: true
                                                        resource:
                                                          type: string
                                                      required:
                                                      - resource
                                                      type: object
                                                      x-kubernetes-map-type: atomic
                                                      x-kubernetes-preserve-unknown-fields: true
                                                    secretKeyRef:
                                                      properties:
                                                        key:
                                                          type: string
                                                        name:
                                                          default: ''
                                                          type: string
                                                        optional:
                                                          type: boolean
                                                      required:
                                                      - key
                                                      type: object
                                                      x-kubernetes-map-type: atomic
                                                      x-kubernetes-preserve-unknown-fields: true
                                                  type: object
                                                  x-kubernetes-preserve-unknown-fields: true
                                              required:
                                              - name
                                              type: object
                                              x-kubernetes-preserve-unknown-fields: true
                                            type: array
                                            x-kubernetes-list-map-keys:
                                            - name
                                            x-kubernetes-list-type: map
                                          envFrom:
                                            items:
                                              properties:
                                                configMapRef:
                                                  properties:
                                                    name:
                                                      default: ''
                                                      type: string
                                                    optional:
                                                      type: boolean
                                                  type: object
                                                  x-kubernetes-preserve-unknown-fields: true
                                                prefix:
                                                  type: string
                                                secretRef:
                                                  properties:
                                                    name:
                                                      default: ''
                                                      type: string
                                                    optional:
                                                      type: boolean
                                                  type: object
                                                  x-kubernetes-preserve-unknown-fields: true
                                              type: object
                                              x-kubernetes-preserve-unknown-fields: true
                                            type: array
                                            x-kubernetes-list-type: atomic
                                          image:
                                            type: string
                                          imagePullPolicy:
                                            type: string
                                          lifecycle:
                                            properties:
                                              postStart:
                                                properties:
                                                  exec:
                                                    properties:
                                                      command:
                                                        items:
                                                          type: string
                                                        type: array
                                                        x-kubernetes-list-type: atomic
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  httpGet:
                                                    properties:
                                                      host:
                                                        type: string
                                                      httpHeaders:
                                                        items:
                                                          properties:
                                                            name:
                                                              type: string
                                                            value:
                                                              type: string
                                                          required:
                                                          - name
                                                          - value
                                                          type: object
                                                          x-kubernetes-preserve-unknown-fields: true
                                                        type: array
                                                        x-kubernetes-list-type: atomic
                                                      path:
                                                        type: string
                                                      port:
                                                        anyOf:
                                                        - type: integer
                                                        - type: string
                                                        maximum: 2147483647
                                                        minimum: -2147483648
                                                        x-kubernetes-int-or-string: true
                                                      scheme:
                                                        type: string
                                                    required:
                                                    - port
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  sleep:
                                                    properties:
                                                      seconds:
                                                        format: int64
                                                        type: integer
                                                    required:
                                                    - seconds
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  tcpSocket:
                                                    properties:
                                                      host:
                                                        type: string
                                                      port:
                                                        anyOf:
                                                        - type: integer
                                                        - type: string
                                                        maximum: 2147483647
                                                        minimum: -2147483648
                                                        x-kubernetes-int-or-string: true
                                                    required:
                                                    - port
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              preStop:
                                                properties:
                                                  exec:
                                                    properties:
                                                      command:
                                                        items:
                                                          type: string
                                                        type: array
                                                        x-kubernetes-list-type: atomic
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  httpGet:
                                                    properties:
                                                      host:
                                                        type: string
                                                      httpHeaders:
                                                        items:
                                                          properties:
                                                            name:
                                                              type: string
                                                            value:
                                                              type: string
                                                          required:
                                                          - name
                                                          - value
                                                          type: object
                                                          x-kubernetes-preserve-unknown-fields: true
                                                        type: array
                                                        x-kubernetes-list-type: atomic
                                                      path:
                                                        type: string
                                                      port:
                                                        anyOf:
                                                        - type: integer
                                                        - type: string
                                                        maximum: 2147483647
                                                        minimum: -2147483648
                                                        x-kubernetes-int-or-string: true
                                                      scheme:
                                                        type: string
                                                    required:
                                                    - port
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  sleep:
                                                    properties:
                                                      seconds:
                                                        format: int64
                                                        type: integer
                                                    required:
                                                    - seconds
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  tcpSocket:
                                                    properties:
                                                      host:
                                                        type: string
                                                      port:
                                                        anyOf:
                                                        - type: integer
                                                        - type: string
                                                        maximum: 2147483647
                                                        minimum: -2147483648
                                                        x-kubernetes-int-or-string: true
                                                    required:
                                                    - port
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              stopSignal:
                                                type: string
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          livenessProbe:
                                            properties:
                                              exec:
                                                properties:
                                                  command:
                                                    items:
                                                      type: string
                                                    type: array
                                                    x-kubernetes-list-type: atomic
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              failureThreshold:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                              grpc:
                                                properties:
                                                  port:
                                                    format: int32
                                                    maximum: 2147483647
                                                    minimum: -2147483648
                                                    type: integer
                                                  service:
                                                    default: ''
                                                    type: string
                                                required:
                                                - port
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              httpGet:
                                                properties:
                                                  host:
                                                    type: string
                                                  httpHeaders:
                                                    items:
                                                      properties:
                                                        name:
                                                          type: string
                                                        value:
                                                          type: string
                                                      required:
                                                      - name
                                                      - value
                                                      type: object
                                                      x-kubernetes-preserve-unknown-fields: true
                                                    type: array
                                                    x-kubernetes-list-type: atomic
                                                  path:
                                                    type: string
                                                  port:
                                                    anyOf:
                                                    - type: integer
                                                    - type: string
                                                    maximum: 2147483647
                                                    minimum: -2147483648
                                                    x-kubernetes-int-or-string: true
                                                  scheme:
                                                    type: string
                                                required:
                                                - port
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              initialDelaySeconds:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                              periodSeconds:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                              successThreshold:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                              tcpSocket:
                                                properties:
                                                  host:
                                                    type: string
                                                  port:
                                                    anyOf:
                                                    - type: integer
                                                    - type: string
                                                    maximum: 2147483647
                                                    minimum: -2147483648
                                                    x-kubernetes-int-or-string: true
                                                required:
                                                - port
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              terminationGracePeriodSeconds:
                                                format: int64
                                                type: integer
                                              timeoutSeconds:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          name:
                                            type: string
                                          ports:
                                            items:
                                              properties:
                                                containerPort:
                                                  format: int32
                                                  maximum: 2147483647
                                                  minimum: -2147483648
                                                  type: integer
                                                hostIP:
                                                  type: string
                                                hostPort:
                                                  format: int32
                                                  maximum: 2147483647
                                                  minimum: -2147483648
                                                  type: integer
                                                name:
                                                  type: string
                                                protocol:
                                                  default: TCP
                                                  type: string
                                              required:
                                              - containerPort
                                              type: object
                                              x-kubernetes-preserve-unknown-fields: true
                                            type: array
                                            x-kubernetes-list-map-keys:
                                            - containerPort
                                            - protocol
                                            x-kubernetes-list-type: map
                                          readinessProbe:
                                            properties:
                                              exec:
                                                properties:
                                                  command:
                                                    items:
                                                      type: string
                                                    type: array
                                                    x-kubernetes-list-type: atomic
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              failureThreshold:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                              grpc:
                                                properties:
                                                  port:
                                                    format: int32
                                                    maximum: 2147483647
                                                    minimum: -2147483648
                                                    type: integer
                                                  service:
                                                    default: ''
                                                    type: string
                                                required:
                                                - port
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              httpGet:
                                                properties:
                                                  host:
                                                    type: string
                                                  httpHeaders:
                                                    items:
                                                      properties:
                                                        name:
                                                          type: string
                                                        value:
                                                          type: string
                                                      required:
                                                      - name
                                                      - value
                                                      type: object
                                                      x-kubernetes-preserve-unknown-fields: true
                                                    type: array
                                                    x-kubernetes-list-type: atomic
                                                  path:
                                                    type: string
                                                  port:
                                                    anyOf:
                                                    - type: integer
                                                    - type: string
                                                    maximum: 2147483647
                                                    minimum: -2147483648
                                                    x-kubernetes-int-or-string: true
                                                  scheme:
                                                    type: string
                                                required:
                                                - port
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              initialDelaySeconds:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                              periodSeconds:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                              successThreshold:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                              tcpSocket:
                                                properties:
                                                  host:
                                                    type: string
                                                  port:
                                                    anyOf:
                                                    - type: integer
                                                    - type: string
                                                    maximum: 2147483647
                                                    minimum: -2147483648
                                                    x-kubernetes-int-or-string: true
                                                required:
                                                - port
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              terminationGracePeriodSeconds:
                                                format: int64
                                                type: integer
                                              timeoutSeconds:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          resizePolicy:
                                            items:
                                              properties:
                                                resourceName:
                                                  type: string
                                                restartPolicy:
                                                  type: string
                                              required:
                                              - resourceName
                                              - restartPolicy
                                              type: object
                                              x-kubernetes-preserve-unknown-fields: true
                                            type: array
                                            x-kubernetes-list-type: atomic
                                          resources:
                                            properties:
                                              claims:
                                                items:
                                                  properties:
                                                    name:
                                                      type: string
                                                    request:
                                                      type: string
                                                  required:
                                                  - name
                                                  type: object
                                                  x-kubernetes-preserve-unknown-fields: true
                                                type: array
                                                x-kubernetes-list-map-keys:
                                                - name
                                                x-kubernetes-list-type: map
                                              limits:
                                                additionalProperties:
                                                  anyOf:
                                                  - type: integer
                                                  - type: string
                                                  pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                  x-kubernetes-int-or-string: true
                                                type: object
                                              requests:
                                                additionalProperties:
                                                  anyOf:
                                                  - type: integer
                                                  - type: string
                                                  pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                  x-kubernetes-int-or-string: true
                                                type: object
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          restartPolicy:
                                            type: string
                                          restartPolicyRules:
                                            items:
                                              properties:
                                                action:
                                                  type: string
                                                exitCodes:
                                                  properties:
                                                    operator:
                                                      type: string
                                                    values:
                                                      items:
                                                        format: int32
                                                        maximum: 2147483647
                                                        minimum: -2147483648
                                                        type: integer
                                                      type: array
                                                      x-kubernetes-list-type: set
                                                  required:
                                                  - operator
                                                  type: object
                                                  x-kubernetes-preserve-unknown-fields: true
                                              required:
                                              - action
                                              type: object
                                              x-kubernetes-preserve-unknown-fields: true
                                            type: array
                                            x-kubernetes-list-type: atomic
                                          securityContext:
                                            properties:
                                              allowPrivilegeEscalation:
                                                type: boolean
                                              appArmorProfile:
                                                properties:
                                                  localhostProfile:
                                                    type: string
                                                  type:
                                                    type: string
                                                required:
                                                - type
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              capabilities:
                                                properties:
                                                  add:
                                                    items:
                                                      type: string
                                                    type: array
                                                    x-kubernetes-list-type: atomic
                                                  drop:
                                                    items:
                                                      type: string
                                                    type: array
                                                    x-kubernetes-list-type: atomic
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              privileged:
                                                type: boolean
                                              procMount:
                                                type: string
                                              readOnlyRootFilesystem:
                                                type: boolean
                                              runAsGroup:
                                                format: int64
                                                type: integer
                                              runAsNonRoot:
                                                type: boolean
                                              runAsUser:
                                                format: int64
                                                type: integer
                                              seLinuxOptions:
                                                properties:
                                                  level:
                                                    type: string
                                                  role:
                                                    type: string
                                                  type:
                                                    type: string
                                                  user:
                                                    type: string
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              seccompProfile:
                                                properties:
                                                  localhostProfile:
                                                    type: string
                                                  type:
                                                    type: string
                                                required:
                                                - type
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              windowsOptions:
                                                properties:
                                                  gmsaCredentialSpec:
                                                    type: string
                                                  gmsaCredentialSpecName:
                                                    type: string
                                                  hostProcess:
                                                    type: boolean
                                                  runAsUserName:
                                                    type: string
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          startupProbe:
                                            properties:
                                              exec:
                                                properties:
                                                  command:
                                                    items:
                                                      type: string
                                                    type: array
                                                    x-kubernetes-list-type: atomic
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              failureThreshold:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                              grpc:
                                                properties:
                                                  port:
                                                    format: int32
                                                    maximum: 2147483647
                                                    minimum: -2147483648
                                                    type: integer
                                                  service:
                                                    default: ''
                                                    type: string
                                                required:
                                                - port
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              httpGet:
                                                properties:
                                                  host:
                                                    type: string
                                                  httpHeaders:
                                                    items:
                                                      properties:
                                                        name:
                                                          type: string
                                                        value:
                                                          type: string
                                                      required:
                                                      - name
                                                      - value
                                                      type: object
                                                      x-kubernetes-preserve-unknown-fields: true
                                                    type: array
                                                    x-kubernetes-list-type: atomic
                                                  path:
                                                    type: string
                                                  port:
                                                    anyOf:
                                                    - type: integer
                                                    - type: string
                                                    maximum: 2147483647
                                                    minimum: -2147483648
                                                    x-kubernetes-int-or-string: true
                                                  scheme:
                                                    type: string
                                                required:
                                                - port
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              initialDelaySeconds:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                              periodSeconds:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                              successThreshold:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                              tcpSocket:
                                                properties:
                                                  host:
                                                    type: string
                                                  port:
                                                    anyOf:
                                                    - type: integer
                                                    - type: string
                                                    maximum: 2147483647
                                                    minimum: -2147483648
                                                    x-kubernetes-int-or-string: true
                                                required:
                                                - port
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              terminationGracePeriodSeconds:
                                                format: int64
                                                type: integer
                                              timeoutSeconds:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          stdin:
                                            type: boolean
                                          stdinOnce:
                                            type: boolean
                                          targetContainerName:
                                            type: string
                                          terminationMessagePath:
                                            type: string
                                          terminationMessagePolicy:
                                            type: string
                                          tty:
                                            type: boolean
                                          volumeDevices:
                                            items:
                                              properties:
                                                devicePath:
                                                  type: string
                                                name:
                                                  type: string
                                              required:
                                              - name
                                              - devicePath
                                              type: object
                                              x-kubernetes-preserve-unknown-fields: true
                                            type: array
                                            x-kubernetes-list-map-keys:
                                            - devicePath
                                            x-kubernetes-list-type: map
                                          volumeMounts:
                                            items:
                                              properties:
                                                mountPath:
                                                  type: string
                                                mountPropagation:
                                                  type: string
                                                name:
                                                  type: string
                                                readOnly:
                                                  type: boolean
                                                recursiveReadOnly:
                                                  type: string
                                                subPath:
                                                  type: string
                                                subPathExpr:
                                                  type: string
                                              required:
                                              - name
                                              - mountPath
                                              type: object
                                              x-kubernetes-preserve-unknown-fields: true
                                            type: array
                                            x-kubernetes-list-map-keys:
                                            - mountPath
                                            x-kubernetes-list-type: map
                                          workingDir:
                                            type: string
                                        required:
                                        - name
                                        type: object
                                        x-kubernetes-preserve-unknown-fields: true
                                      type: array
                                      x-kubernetes-list-map-keys:
                                      - name
                                      x-kubernetes-list-type: map
                                    hostAliases:
                                      items:
                                        properties:
                                          hostnames:
                                            items:
                                              type: string
                                            type: array
                                            x-kubernetes-list-type: atomic
                                          ip:
                                            type: string
                                        required:
                                        - ip
                                        type: object
                                        x-kubernetes-preserve-unknown-fields: true
                                      type: array
                                      x-kubernetes-list-map-keys:
                                      - ip
                                      x-kubernetes-list-type: map
                                    hostIPC:
                                      type: boolean
                                    hostNetwork:
                                      type: boolean
                                    hostPID:
                                      type: boolean
                                    hostUsers:
                                      type: boolean
                                    hostname:
                                      type: string
                                    hostnameOverride:
                                      type: string
                                    imagePullSecrets:
                                      items:
                                        properties:
                                          name:
                                            default: ''
                                            type: string
                                        type: object
                                        x-kubernetes-map-type: atomic
                                        x-kubernetes-preserve-unknown-fields: true
                                      type: array
                                      x-kubernetes-list-map-keys:
                                      - name
                                      x-kubernetes-list-type: map
                                    initContainers:
                                      items:
                                        properties:
                                          args:
                                            items:
                                              type: string
                                            type: array
                                            x-kubernetes-list-type: atomic
                                          command:
                                            items:
                                              type: string
                                            type: array
                                            x-kubernetes-list-type: atomic
                                          env:
                                            items:
                                              properties:
                                                name:
                                                  type: string
                                                value:
                                                  type: string
                                                valueFrom:
                                                  properties:
                                                    configMapKeyRef:
                                                      properties:
                                                        key:
                                                          type: string
                                                        name:
                                                          default: ''
                                                          type: string
                                                        optional:
                                                          type: boolean
                                                      required:
                                                      - key
                                                      type: object
                                                      x-kubernetes-map-type: atomic
                                                      x-kubernetes-preserve-unknown-fields: true
                                                    fieldRef:
                                                      properties:
                                                        apiVersion:
                                                          type: string
                                                        fieldPath:
                                                          type: string
                                                      required:
                                                      - fieldPath
                                                      type: object
                                                      x-kubernetes-map-type: atomic
                                                      x-kubernetes-preserve-unknown-fields: true
                                                    fileKeyRef:
                                                      properties:
                                                        key:
                                                          type: string
                                                        optional:
                                                          default: false
                                                          type: boolean
                                                        path:
                                                          type: string
                                                        volumeName:
                                                          type: string
                                                      required:
                                                      - volumeName
                                                      - path
                                                      - key
                                                      type: object
                                                      x-kubernetes-map-type: atomic
                                                      x-kubernetes-preserve-unknown-fields: true
                                                    resourceFieldRef:
                                                      properties:
                                                        containerName:
                                                          type: string
                                                        divisor:
                                                          anyOf:
                                                          - type: integer
                                                          - type: string
                                                          pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                          x-kubernetes-int-or-string: true
                                                        resource:
                                                          type: string
                                                      required:
                                                      - resource
                                                      type: object
                                                      x-kubernetes-map-type: atomic
                                                      x-kubernetes-preserve-unknown-fields: true
                                                    secretKeyRef:
                                                      properties:
                                                        key:
                                                          type: string
                                                        name:
                                                          default: ''
                                                          type: string
                                                        optional:
                                                          type: boolean
                                                      required:
                                                      - key
                                                      type: object
                                                      x-kubernetes-map-type: atomic
                                                      x-kubernetes-preserve-unknown-fields: true
                                                  type: object
                                                  x-kubernetes-preserve-unknown-fields: true
                                              required:
                                              - name
                                              type: object
                                              x-kubernetes-preserve-unknown-fields: true
                                            type: array
                                            x-kubernetes-list-map-keys:
                                            - name
                                            x-kubernetes-list-type: map
                                          envFrom:
                                            items:
                                              properties:
                                                configMapRef:
                                                  properties:
                                                    name:
                                                      default: ''
                                                      type: string
                                                    optional:
                                                      type: boolean
                                                  type: object
                                                  x-kubernetes-preserve-unknown-fields: true
                                                prefix:
                                                  type: string
                                                secretRef:
                                                  properties:
                                                    name:
                                                      default: ''
                                                      type: string
                                                    optional:
                                                      type: boolean
                                                  type: object
                                                  x-kubernetes-preserve-unknown-fields: true
                                              type: object
                                              x-kubernetes-preserve-unknown-fields: true
                                            type: array
                                            x-kubernetes-list-type: atomic
                                          image:
                                            type: string
                                          imagePullPolicy:
                                            type: string
                                          lifecycle:
                                            properties:
                                              postStart:
                                                properties:
                                                  exec:
                                                    properties:
                                                      command:
                                                        items:
                                                          type: string
                                                        type: array
                                                        x-kubernetes-list-type: atomic
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  httpGet:
                                                    properties:
                                                      host:
                                                        type: string
                                                      httpHeaders:
                                                        items:
                                                          properties:
                                                            name:
                                                              type: string
                                                            value:
                                                              type: string
                                                          required:
                                                          - name
                                                          - value
                                                          type: object
                                                          x-kubernetes-preserve-unknown-fields: true
                                                        type: array
                                                        x-kubernetes-list-type: atomic
                                                      path:
                                                        type: string
                                                      port:
                                                        anyOf:
                                                        - type: integer
                                                        - type: string
                                                        maximum: 2147483647
                                                        minimum: -2147483648
                                                        x-kubernetes-int-or-string: true
                                                      scheme:
                                                        type: string
                                                    required:
                                                    - port
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  sleep:
                                                    properties:
                                                      seconds:
                                                        format: int64
                                                        type: integer
                                                    required:
                                                    - seconds
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  tcpSocket:
                                                    properties:
                                                      host:
                                                        type: string
                                                      port:
                                                        anyOf:
                                                        - type: integer
                                                        - type: string
                                                        maximum: 2147483647
                                                        minimum: -2147483648
                                                        x-kubernetes-int-or-string: true
                                                    required:
                                                    - port
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              preStop:
                                                properties:
                                                  exec:
                                                    properties:
                                                      command:
                                                        items:
                                                          type: string
                                                        type: array
                                                        x-kubernetes-list-type: atomic
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  httpGet:
                                                    properties:
                                                      host:
                                                        type: string
                                                      httpHeaders:
                                                        items:
                                                          properties:
                                                            name:
                                                              type: string
                                                            value:
                                                              type: string
                                                          required:
                                                          - name
                                                          - value
                                                          type: object
                                                          x-kubernetes-preserve-unknown-fields: true
                                                        type: array
                                                        x-kubernetes-list-type: atomic
                                                      path:
                                                        type: string
                                                      port:
                                                        anyOf:
                                                        - type: integer
                                                        - type: string
                                                        maximum: 2147483647
                                                        minimum: -2147483648
                                                        x-kubernetes-int-or-string: true
                                                      scheme:
                                                        type: string
                                                    required:
                                                    - port
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  sleep:
                                                    properties:
                                                      seconds:
                                                        format: int64
                                                        type: integer
                                                    required:
                                                    - seconds
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  tcpSocket:
                                                    properties:
                                                      host:
                                                        type: string
                                                      port:
                                                        anyOf:
                                                        - type: integer
                                                        - type: string
                                                        maximum: 2147483647
                                                        minimum: -2147483648
                                                        x-kubernetes-int-or-string: true
                                                    required:
                                                    - port
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              stopSignal:
                                                type: string
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          livenessProbe:
                                            properties:
                                              exec:
                                                properties:
                                                  command:
                                                    items:
                                                      type: string
                                                    type: array
                                                    x-kubernetes-list-type: atomic
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              failureThreshold:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                              grpc:
                                                properties:
                                                  port:
                                                    format: int32
                                                    maximum: 2147483647
                                                    minimum: -2147483648
                                                    type: integer
                                                  service:
                                                    default: ''
                                                    type: string
                                                required:
                                                - port
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              httpGet:
                                                properties:
                                                  host:
                                                    type: string
                                                  httpHeaders:
                                                    items:
                                                      properties:
                                                        name:
                                                          type: string
                                                        value:
                                                          type: string
                                                      required:
                                                      - name
                                                      - value
                                                      type: object
                                                      x-kubernetes-preserve-unknown-fields: true
                                                    type: array
                                                    x-kubernetes-list-type: atomic
                                                  path:
                                                    type: string
                                                  port:
                                                    anyOf:
                                                    - type: integer
                                                    - type: string
                                                    maximum: 2147483647
                                                    minimum: -2147483648
                                                    x-kubernetes-int-or-string: true
                                                  scheme:
                                                    type: string
                                                required:
                                                - port
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              initialDelaySeconds:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                              periodSeconds:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                              successThreshold:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                              tcpSocket:
                                                properties:
                                                  host:
                                                    type: string
                                                  port:
                                                    anyOf:
                                                    - type: integer
                                                    - type: string
                                                    maximum: 2147483647
                                                    minimum: -2147483648
                                                    x-kubernetes-int-or-string: true
                                                required:
                                                - port
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              terminationGracePeriodSeconds:
                                                format: int64
                                                type: integer
                                              timeoutSeconds:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          name:
                                            type: string
                                          ports:
                                            items:
                                              properties:
                                                containerPort:
                                                  format: int32
                                                  maximum: 2147483647
                                                  minimum: -2147483648
                                                  type: integer
                                                hostIP:
                                                  type: string
                                                hostPort:
                                                  format: int32
                                                  maximum: 2147483647
                                                  minimum: -2147483648
                                                  type: integer
                                                name:
                                                  type: string
                                                protocol:
                                                  default: TCP
                                                  type: string
                                              required:
                                              - containerPort
                                              type: object
                                              x-kubernetes-preserve-unknown-fields: true
                                            type: array
                                            x-kubernetes-list-map-keys:
                                            - containerPort
                                            - protocol
                                            x-kubernetes-list-type: map
                                          readinessProbe:
                                            properties:
                                              exec:
                                                properties:
                                                  command:
                                                    items:
                                                      type: string
                                                    type: array
                                                    x-kubernetes-list-type: atomic
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              failureThreshold:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                              grpc:
                                                properties:
                                                  port:
                                                    format: int32
                                                    maximum: 2147483647
                                                    minimum: -2147483648
                                                    type: integer
                                                  service:
                                                    default: ''
                                                    type: string
                                                required:
                                                - port
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              httpGet:
                                                properties:
                                                  host:
                                                    type: string
                                                  httpHeaders:
                                                    items:
                                                      properties:
                                                        name:
                                                          type: string
                                                        value:
                                                          type: string
                                                      required:
                                                      - name
                                                      - value
                                                      type: object
                                                      x-kubernetes-preserve-unknown-fields: true
                                                    type: array
                                                    x-kubernetes-list-type: atomic
                                                  path:
                                                    type: string
                                                  port:
                                                    anyOf:
                                                    - type: integer
                                                    - type: string
                                                    maximum: 2147483647
                                                    minimum: -2147483648
                                                    x-kubernetes-int-or-string: true
                                                  scheme:
                                                    type: string
                                                required:
                                                - port
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              initialDelaySeconds:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                              periodSeconds:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                              successThreshold:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                              tcpSocket:
                                                properties:
                                                  host:
                                                    type: string
                                                  port:
                                                    anyOf:
                                                    - type: integer
                                                    - type: string
                                                    maximum: 2147483647
                                                    minimum: -2147483648
                                                    x-kubernetes-int-or-string: true
                                                required:
                                                - port
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              terminationGracePeriodSeconds:
                                                format: int64
                                                type: integer
                                              timeoutSeconds:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          resizePolicy:
                                            items:
                                              properties:
                                                resourceName:
                                                  type: string
                                                restartPolicy:
                                                  type: string
                                              required:
                                              - resourceName
                                              - restartPolicy
                                              type: object
                                              x-kubernetes-preserve-unknown-fields: true
                                            type: array
                                            x-kubernetes-list-type: atomic
                                          resources:
                                            properties:
                                              claims:
                                                items:
                                                  properties:
                                                    name:
                                                      type: string
                                                    request:
                                                      type: string
                                                  required:
                                                  - name
                                                  type: object
                                                  x-kubernetes-preserve-unknown-fields: true
                                                type: array
                                                x-kubernetes-list-map-keys:
                                                - name
                                                x-kubernetes-list-type: map
                                              limits:
                                                additionalProperties:
                                                  anyOf:
                                                  - type: integer
                                                  - type: string
                                                  pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                  x-kubernetes-int-or-string: true
                                                type: object
                                              requests:
                                                additionalProperties:
                                                  anyOf:
                                                  - type: integer
                                                  - type: string
                                                  pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                  x-kubernetes-int-or-string: true
                                                type: object
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          restartPolicy:
                                            type: string
                                          restartPolicyRules:
                                            items:
                                              properties:
                                                action:
                                                  type: string
                                                exitCodes:
                                                  properties:
                                                    operator:
                                                      type: string
                                                    values:
                                                      items:
                                                        format: int32
                                                        maximum: 2147483647
                                                        minimum: -2147483648
                                                        type: integer
                                                      type: array
                                                      x-kubernetes-list-type: set
                                                  required:
                                                  - operator
                                                  type: object
                                                  x-kubernetes-preserve-unknown-fields: true
                                              required:
                                              - action
                                              type: object
                                              x-kubernetes-preserve-unknown-fields: true
                                            type: array
                                            x-kubernetes-list-type: atomic
                                          securityContext:
                                            properties:
                                              allowPrivilegeEscalation:
                                                type: boolean
                                              appArmorProfile:
                                                properties:
                                                  localhostProfile:
                                                    type: string
                                                  type:
                                                    type: string
                                                required:
                                                - type
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              capabilities:
                                                properties:
                                                  add:
                                                    items:
                                                      type: string
                                                    type: array
                                                    x-kubernetes-list-type: atomic
                                                  drop:
                                                    items:
                                                      type: string
                                                    type: array
                                                    x-kubernetes-list-type: atomic
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              privileged:
                                                type: boolean
                                              procMount:
                                                type: string
                                              readOnlyRootFilesystem:
                                                type: boolean
                                              runAsGroup:
                                                format: int64
                                                type: integer
                                              runAsNonRoot:
                                                type: boolean
                                              runAsUser:
                                                format: int64
                                                type: integer
                                              seLinuxOptions:
                                                properties:
                                                  level:
                                                    type: string
                                                  role:
                                                    type: string
                                                  type:
                                                    type: string
                                                  user:
                                                    type: string
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              seccompProfile:
                                                properties:
                                                  localhostProfile:
                                                    type: string
                                                  type:
                                                    type: string
                                                required:
                                                - type
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              windowsOptions:
                                                properties:
                                                  gmsaCredentialSpec:
                                                    type: string
                                                  gmsaCredentialSpecName:
                                                    type: string
                                                  hostProcess:
                                                    type: boolean
                                                  runAsUserName:
                                                    type: string
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          startupProbe:
                                            properties:
                                              exec:
                                                properties:
                                                  command:
                                                    items:
                                                      type: string
                                                    type: array
                                                    x-kubernetes-list-type: atomic
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              failureThreshold:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                              grpc:
                                                properties:
                                                  port:
                                                    format: int32
                                                    maximum: 2147483647
                                                    minimum: -2147483648
                                                    type: integer
                                                  service:
                                                    default: ''
                                                    type: string
                                                required:
                                                - port
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              httpGet:
                                                properties:
                                                  host:
                                                    type: string
                                                  httpHeaders:
                                                    items:
                                                      properties:
                                                        name:
                                                          type: string
                                                        value:
                                                          type: string
                                                      required:
                                                      - name
                                                      - value
                                                      type: object
                                                      x-kubernetes-preserve-unknown-fields: true
                                                    type: array
                                                    x-kubernetes-list-type: atomic
                                                  path:
                                                    type: string
                                                  port:
                                                    anyOf:
                                                    - type: integer
                                                    - type: string
                                                    maximum: 2147483647
                                                    minimum: -2147483648
                                                    x-kubernetes-int-or-string: true
                                                  scheme:
                                                    type: string
                                                required:
                                                - port
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              initialDelaySeconds:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                              periodSeconds:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                              successThreshold:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                              tcpSocket:
                                                properties:
                                                  host:
                                                    type: string
                                                  port:
                                                    anyOf:
                                                    - type: integer
                                                    - type: string
                                                    maximum: 2147483647
                                                    minimum: -2147483648
                                                    x-kubernetes-int-or-string: true
                                                required:
                                                - port
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              terminationGracePeriodSeconds:
                                                format: int64
                                                type: integer
                                              timeoutSeconds:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          stdin:
                                            type: boolean
                                          stdinOnce:
                                            type: boolean
                                          terminationMessagePath:
                                            type: string
                                          terminationMessagePolicy:
                                            type: string
                                          tty:
                                            type: boolean
                                          volumeDevices:
                                            items:
                                              properties:
                                                devicePath:
                                                  type: string
                                                name:
                                                  type: string
                                              required:
                                              - name
                                              - devicePath
                                              type: object
                                              x-kubernetes-preserve-unknown-fields: true
                                            type: array
                                            x-kubernetes-list-map-keys:
                                            - devicePath
                                            x-kubernetes-list-type: map
                                          volumeMounts:
                                            items:
                                              properties:
                                                mountPath:
                                                  type: string
                                                mountPropagation:
                                                  type: string
                                                name:
                                                  type: string
                                                readOnly:
                                                  type: boolean
                                                recursiveReadOnly:
                                                  type: string
                                                subPath:
                                                  type: string
                                                subPathExpr:
                                                  type: string
                                              required:
                                              - name
                                              - mountPath
                                              type: object
                                              x-kubernetes-preserve-unknown-fields: true
                                            type: array
                                            x-kubernetes-list-map-keys:
                                            - mountPath
                                            x-kubernetes-list-type: map
                                          workingDir:
                                            type: string
                                        required:
                                        - name
                                        type: object
                                        x-kubernetes-preserve-unknown-fields: true
                                      type: array
                                      x-kubernetes-list-map-keys:
                                      - name
                                      x-kubernetes-list-type: map
                                    nodeName:
                                      type: string
                                    nodeSelector:
                                      additionalProperties:
                                        type: string
                                      type: object
                                      x-kubernetes-map-type: atomic
                                    os:
                                      properties:
                                        name:
                                          type: string
                                      required:
                                      - name
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    overhead:
                                      additionalProperties:
                                        anyOf:
                                        - type: integer
                                        - type: string
                                        pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                        x-kubernetes-int-or-string: true
                                      type: object
                                    preemptionPolicy:
                                      type: string
                                    priority:
                                      format: int32
                                      maximum: 2147483647
                                      minimum: -2147483648
                                      type: integer
                                    priorityClassName:
                                      type: string
                                    readinessGates:
                                      items:
                                        properties:
                                          conditionType:
                                            type: string
                                        required:
                                        - conditionType
                                        type: object
                                        x-kubernetes-preserve-unknown-fields: true
                                      type: array
                                      x-kubernetes-list-type: atomic
                                    resourceClaims:
                                      items:
                                        properties:
                                          name:
                                            type: string
                                          resourceClaimName:
                                            type: string
                                          resourceClaimTemplateName:
                                            type: string
                                        required:
                                        - name
                                        type: object
                                        x-kubernetes-preserve-unknown-fields: true
                                      type: array
                                      x-kubernetes-list-map-keys:
                                      - name
                                      x-kubernetes-list-type: map
                                    resources:
                                      properties:
                                        claims:
                                          items:
                                            properties:
                                              name:
                                                type: string
                                              request:
                                                type: string
                                            required:
                                            - name
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          type: array
                                          x-kubernetes-list-map-keys:
                                          - name
                                          x-kubernetes-list-type: map
                                        limits:
                                          additionalProperties:
                                            anyOf:
                                            - type: integer
                                            - type: string
                                            pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                            x-kubernetes-int-or-string: true
                                          type: object
                                        requests:
                                          additionalProperties:
                                            anyOf:
                                            - type: integer
                                            - type: string
                                            pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                            x-kubernetes-int-or-string: true
                                          type: object
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    restartPolicy:
                                      default: OnFailure
                                      type: string
                                    runtimeClassName:
                                      type: string
                                    schedulerName:
                                      type: string
                                    schedulingGates:
                                      items:
                                        properties:
                                          name:
                                            type: string
                                        required:
                                        - name
                                        type: object
                                        x-kubernetes-preserve-unknown-fields: true
                                      type: array
                                      x-kubernetes-list-map-keys:
                                      - name
                                      x-kubernetes-list-type: map
                                    securityContext:
                                      properties:
                                        appArmorProfile:
                                          properties:
                                            localhostProfile:
                                              type: string
                                            type:
                                              type: string
                                          required:
                                          - type
                                          type: object
                                          x-kubernetes-preserve-unknown-fields: true
                                        fsGroup:
                                          format: int64
                                          type: integer
                                        fsGroupChangePolicy:
                                          type: string
                                        runAsGroup:
                                          format: int64
                                          type: integer
                                        runAsNonRoot:
                                          type: boolean
                                        runAsUser:
                                          format: int64
                                          type: integer
                                        seLinuxChangePolicy:
                                          type: string
                                        seLinuxOptions:
                                          properties:
                                            level:
                                              type: string
                                            role:
                                              type: string
                                            type:
                                              type: string
                                            user:
                                              type: string
                                          type: object
                                          x-kubernetes-preserve-unknown-fields: true
                                        seccompProfile:
                                          properties:
                                            localhostProfile:
                                              type: string
                                            type:
                                              type: string
                                          required:
                                          - type
                                          type: object
                                          x-kubernetes-preserve-unknown-fields: true
                                        supplementalGroups:
                                          items:
                                            format: int64
                                            type: integer
                                          type: array
                                          x-kubernetes-list-type: atomic
                                        supplementalGroupsPolicy:
                                          type: string
                                        sysctls:
                                          items:
                                            properties:
                                              name:
                                                type: string
                                              value:
                                                type: string
                                            required:
                                            - name
                                            - value
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          type: array
                                          x-kubernetes-list-type: atomic
                                        windowsOptions:
                                          properties:
                                            gmsaCredentialSpec:
                                              type: string
                                            gmsaCredentialSpecName:
                                              type: string
                                            hostProcess:
                                              type: boolean
                                            runAsUserName:
                                              type: string
                                          type: object
                                          x-kubernetes-preserve-unknown-fields: true
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    serviceAccount:
                                      type: string
                                    serviceAccountName:
                                      type: string
                                    setHostnameAsFQDN:
                                      type: boolean
                                    shareProcessNamespace:
                                      type: boolean
                                    subdomain:
                                      type: string
                                    terminationGracePeriodSeconds:
                                      format: int64
                                      type: integer
                                    tolerations:
                                      items:
                                        properties:
                                          effect:
                                            type: string
                                          key:
                                            type: string
                                          operator:
                                            type: string
                                          tolerationSeconds:
                                            format: int64
                                            type: integer
                                          value:
                                            type: string
                                        type: object
                                        x-kubernetes-preserve-unknown-fields: true
                                      type: array
                                      x-kubernetes-list-type: atomic
                                    topologySpreadConstraints:
                                      items:
                                        properties:
                                          labelSelector:
                                            properties:
                                              matchExpressions:
                                                items:
                                                  properties:
                                                    key:
                                                      type: string
                                                    operator:
                                                      type: string
                                                    values:
                                                      items:
                                                        type: string
                                                      type: array
                                                      x-kubernetes-list-type: atomic
                                                  required:
                                                  - key
                                                  - operator
                                                  type: object
                                                  x-kubernetes-preserve-unknown-fields: true
                                                type: array
                                                x-kubernetes-list-type: atomic
                                              matchLabels:
                                                additionalProperties:
                                                  type: string
                                                type: object
                                            type: object
                                            x-kubernetes-map-type: atomic
                                            x-kubernetes-preserve-unknown-fields: true
                                          matchLabelKeys:
                                            items:
                                              type: string
                                            type: array
                                            x-kubernetes-list-type: atomic
                                          maxSkew:
                                            format: int32
                                            maximum: 2147483647
                                            minimum: -2147483648
                                            type: integer
                                          minDomains:
                                            format: int32
                                            maximum: 2147483647
                                            minimum: -2147483648
                                            type: integer
                                          nodeAffinityPolicy:
                                            type: string
                                          nodeTaintsPolicy:
                                            type: string
                                          topologyKey:
                                            type: string
                                          whenUnsatisfiable:
                                            type: string
                                        required:
                                        - maxSkew
                                        - topologyKey
                                        - whenUnsatisfiable
                                        type: object
                                        x-kubernetes-preserve-unknown-fields: true
                                      type: array
                                      x-kubernetes-list-map-keys:
                                      - topologyKey
                                      - whenUnsatisfiable
                                      x-kubernetes-list-type: map
                                    volumes:
                                      items:
                                        properties:
                                          awsElasticBlockStore:
                                            properties:
                                              fsType:
                                                type: string
                                              partition:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                              readOnly:
                                                type: boolean
                                              volumeID:
                                                type: string
                                            required:
                                            - volumeID
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          azureDisk:
                                            properties:
                                              cachingMode:
                                                default: ReadWrite
                                                type: string
                                              diskName:
                                                type: string
                                              diskURI:
                                                type: string
                                              fsType:
                                                default: ext4
                                                type: string
                                              kind:
                                                default: Shared
                                                type: string
                                              readOnly:
                                                default: false
                                                type: boolean
                                            required:
                                            - diskName
                                            - diskURI
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          azureFile:
                                            properties:
                                              readOnly:
                                                type: boolean
                                              secretName:
                                                type: string
                                              shareName:
                                                type: string
                                            required:
                                            - secretName
                                            - shareName
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          cephfs:
                                            properties:
                                              monitors:
                                                items:
                                                  type: string
                                                type: array
                                                x-kubernetes-list-type: atomic
                                              path:
                                                type: string
                                              readOnly:
                                                type: boolean
                                              secretFile:
                                                type: string
                                              secretRef:
                                                properties:
                                                  name:
                                                    default: ''
                                                    type: string
                                                type: object
                                                x-kubernetes-map-type: atomic
                                                x-kubernetes-preserve-unknown-fields: true
                                              user:
                                                type: string
                                            required:
                                            - monitors
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          cinder:
                                            properties:
                                              fsType:
                                                type: string
                                              readOnly:
                                                type: boolean
                                              secretRef:
                                                properties:
                                                  name:
                                                    default: ''
                                                    type: string
                                                type: object
                                                x-kubernetes-map-type: atomic
                                                x-kubernetes-preserve-unknown-fields: true
                                              volumeID:
                                                type: string
                                            required:
                                            - volumeID
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          configMap:
                                            properties:
                                              defaultMode:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                              items:
                                                items:
                                                  properties:
                                                    key:
                                                      type: string
                                                    mode:
                                                      format: int32
                                                      maximum: 2147483647
                                                      minimum: -2147483648
                                                      type: integer
                                                    path:
                                                      type: string
                                                  required:
                                                  - key
                                                  - path
                                                  type: object
                                                  x-kubernetes-preserve-unknown-fields: true
                                                type: array
                                                x-kubernetes-list-type: atomic
                                              name:
                                                default: ''
                                                type: string
                                              optional:
                                                type: boolean
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          csi:
                                            properties:
                                              driver:
                                                type: string
                                              fsType:
                                                type: string
                                              nodePublishSecretRef:
                                                properties:
                                                  name:
                                                    default: ''
                                                    type: string
                                                type: object
                                                x-kubernetes-map-type: atomic
                                                x-kubernetes-preserve-unknown-fields: true
                                              readOnly:
                                                type: boolean
                                              volumeAttributes:
                                                additionalProperties:
                                                  type: string
                                                type: object
                                            required:
                                            - driver
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          downwardAPI:
                                            properties:
                                              defaultMode:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                              items:
                                                items:
                                                  properties:
                                                    fieldRef:
                                                      properties:
                                                        apiVersion:
                                                          type: string
                                                        fieldPath:
                                                          type: string
                                                      required:
                                                      - fieldPath
                                                      type: object
                                                      x-kubernetes-map-type: atomic
                                                      x-kubernetes-preserve-unknown-fields: true
                                                    mode:
                                                      format: int32
                                                      maximum: 2147483647
                                                      minimum: -2147483648
                                                      type: integer
                                                    path:
                                                      type: string
                                                    resourceFieldRef:
                                                      properties:
                                                        containerName:
                                                          type: string
                                                        divisor:
                                                          anyOf:
                                                          - type: integer
                                                          - type: string
                                                          pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                          x-kubernetes-int-or-string: true
                                                        resource:
                                                          type: string
                                                      required:
                                                      - resource
                                                      type: object
                                                      x-kubernetes-map-type: atomic
                                                      x-kubernetes-preserve-unknown-fields: true
                                                  required:
                                                  - path
                                                  type: object
                                                  x-kubernetes-preserve-unknown-fields: true
                                                type: array
                                                x-kubernetes-list-type: atomic
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          emptyDir:
                                            properties:
                                              medium:
                                                type: string
                                              sizeLimit:
                                                anyOf:
                                                - type: integer
                                                - type: string
                                                pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                x-kubernetes-int-or-string: true
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          ephemeral:
                                            properties:
                                              volumeClaimTemplate:
                                                properties:
                                                  metadata:
                                                    properties:
                                                      annotations:
                                                        additionalProperties:
                                                          type: string
                                                        type: object
                                                      creationTimestamp:
                                                        format: date-time
                                                        type: string
                                                      deletionGracePeriodSeconds:
                                                        format: int64
                                                        type: integer
                                                      deletionTimestamp:
                                                        format: date-time
                                                        type: string
                                                      finalizers:
                                                        items:
                                                          type: string
                                                        type: array
                                                        x-kubernetes-list-type: set
                                                      generateName:
                                                        type: string
                                                      generation:
                                                        format: int64
                                                        type: integer
                                                      labels:
                                                        additionalProperties:
                                                          type: string
                                                        type: object
                                                      managedFields:
                                                        items:
                                                          properties:
                                                            apiVersion:
                                                              type: string
                                                            fieldsType:
                                                              type: string
                                                            fieldsV1:
                                                              type: object
                                                              x-kubernetes-preserve-unknown-fields: true
                                                            manager:
                                                              type: string
                                                            operation:
                                                              type: string
                                                            subresource:
                                                              type: string
                                                            time:
                                                              format: date-time
                                                              type: string
                                                          type: object
                                                          x-kubernetes-preserve-unknown-fields: true
                                                        type: array
                                                        x-kubernetes-list-type: atomic
                                                      name:
                                                        type: string
                                                      namespace:
                                                        type: string
                                                      ownerReferences:
                                                        items:
                                                          properties:
                                                            apiVersion:
                                                              type: string
                                                            blockOwnerDeletion:
                                                              type: boolean
                                                            controller:
                                                              type: boolean
                                                            kind:
                                                              type: string
                                                            name:
                                                              type: string
                                                            uid:
                                                              type: string
                                                          required:
                                                          - apiVersion
                                                          - kind
                                                          - name
                                                          - uid
                                                          type: object
                                                          x-kubernetes-map-type: atomic
                                                          x-kubernetes-preserve-unknown-fields: true
                                                        type: array
                                                        x-kubernetes-list-map-keys:
                                                        - uid
                                                        x-kubernetes-list-type: map
                                                      resourceVersion:
                                                        type: string
                                                      selfLink:
                                                        type: string
                                                      uid:
                                                        type: string
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                  spec:
                                                    properties:
                                                      accessModes:
                                                        items:
                                                          type: string
                                                        type: array
                                                        x-kubernetes-list-type: atomic
                                                      dataSource:
                                                        properties:
                                                          apiGroup:
                                                            type: string
                                                          kind:
                                                            type: string
                                                          name:
                                                            type: string
                                                        required:
                                                        - kind
                                                        - name
                                                        type: object
                                                        x-kubernetes-map-type: atomic
                                                        x-kubernetes-preserve-unknown-fields: true
                                                      dataSourceRef:
                                                        properties:
                                                          apiGroup:
                                                            type: string
                                                          kind:
                                                            type: string
                                                          name:
                                                            type: string
                                                          namespace:
                                                            type: string
                                                        required:
                                                        - kind
                                                        - name
                                                        type: object
                                                        x-kubernetes-preserve-unknown-fields: true
                                                      resources:
                                                        properties:
                                                          limits:
                                                            additionalProperties:
                                                              anyOf:
                                                              - type: integer
                                                              - type: string
                                                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                              x-kubernetes-int-or-string: true
                                                            type: object
                                                          requests:
                                                            additionalProperties:
                                                              anyOf:
                                                              - type: integer
                                                              - type: string
                                                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                              x-kubernetes-int-or-string: true
                                                            type: object
                                                        type: object
                                                        x-kubernetes-preserve-unknown-fields: true
                                                      selector:
                                                        properties:
                                                          matchExpressions:
                                                            items:
                                                              properties:
                                                                key:
                                                                  type: string
                                                                operator:
                                                                  type: string
                                                                values:
                                                                  items:
                                                                    type: string
                                                                  type: array
                                                                  x-kubernetes-list-type: atomic
                                                              required:
                                                              - key
                                                              - operator
                                                              type: object
                                                              x-kubernetes-preserve-unknown-fields: true
                                                            type: array
                                                            x-kubernetes-list-type: atomic
                                                          matchLabels:
                                                            additionalProperties:
                                                              type: string
                                                            type: object
                                                        type: object
                                                        x-kubernetes-map-type: atomic
                                                        x-kubernetes-preserve-unknown-fields: true
                                                      storageClassName:
                                                        type: string
                                                      volumeAttributesClassName:
                                                        type: string
                                                      volumeMode:
                                                        type: string
                                                      volumeName:
                                                        type: string
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                required:
                                                - spec
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          fc:
                                            properties:
                                              fsType:
                                                type: string
                                              lun:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                              readOnly:
                                                type: boolean
                                              targetWWNs:
                                                items:
                                                  type: string
                                                type: array
                                                x-kubernetes-list-type: atomic
                                              wwids:
                                                items:
                                                  type: string
                                                type: array
                                                x-kubernetes-list-type: atomic
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          flexVolume:
                                            properties:
                                              driver:
                                                type: string
                                              fsType:
                                                type: string
                                              options:
                                                additionalProperties:
                                                  type: string
                                                type: object
                                              readOnly:
                                                type: boolean
                                              secretRef:
                                                properties:
                                                  name:
                                                    default: ''
                                                    type: string
                                                type: object
                                                x-kubernetes-map-type: atomic
                                                x-kubernetes-preserve-unknown-fields: true
                                            required:
                                            - driver
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          flocker:
                                            properties:
                                              datasetName:
                                                type: string
                                              datasetUUID:
                                                type: string
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          gcePersistentDisk:
                                            properties:
                                              fsType:
                                                type: string
                                              partition:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                              pdName:
                                                type: string
                                              readOnly:
                                                type: boolean
                                            required:
                                            - pdName
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          gitRepo:
                                            properties:
                                              directory:
                                                type: string
                                              repository:
                                                type: string
                                              revision:
                                                type: string
                                            required:
                                            - repository
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          glusterfs:
                                            properties:
                                              endpoints:
                                                type: string
                                              path:
                                                type: string
                                              readOnly:
                                                type: boolean
                                            required:
                                            - endpoints
                                            - path
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          hostPath:
                                            properties:
                                              path:
                                                type: string
                                              type:
                                                type: string
                                            required:
                                            - path
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          image:
                                            properties:
                                              pullPolicy:
                                                type: string
                                              reference:
                                                type: string
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          iscsi:
                                            properties:
                                              chapAuthDiscovery:
                                                type: boolean
                                              chapAuthSession:
                                                type: boolean
                                              fsType:
                                                type: string
                                              initiatorName:
                                                type: string
                                              iqn:
                                                type: string
                                              iscsiInterface:
                                                default: default
                                                type: string
                                              lun:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                              portals:
                                                items:
                                                  type: string
                                                type: array
                                                x-kubernetes-list-type: atomic
                                              readOnly:
                                                type: boolean
                                              secretRef:
                                                properties:
                                                  name:
                                                    default: ''
                                                    type: string
                                                type: object
                                                x-kubernetes-map-type: atomic
                                                x-kubernetes-preserve-unknown-fields: true
                                              targetPortal:
                                                type: string
                                            required:
                                            - targetPortal
                                            - iqn
                                            - lun
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          name:
                                            type: string
                                          nfs:
                                            properties:
                                              path:
                                                type: string
                                              readOnly:
                                                type: boolean
                                              server:
                                                type: string
                                            required:
                                            - server
                                            - path
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          persistentVolumeClaim:
                                            properties:
                                              claimName:
                                                type: string
                                              readOnly:
                                                type: boolean
                                            required:
                                            - claimName
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          photonPersistentDisk:
                                            properties:
                                              fsType:
                                                type: string
                                              pdID:
                                                type: string
                                            required:
                                            - pdID
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          portworxVolume:
                                            properties:
                                              fsType:
                                                type: string
                                              readOnly:
                                                type: boolean
                                              volumeID:
                                                type: string
                                            required:
                                            - volumeID
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          projected:
                                            properties:
                                              defaultMode:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                              sources:
                                                items:
                                                  properties:
                                                    clusterTrustBundle:
                                                      properties:
                                                        labelSelector:
                                                          properties:
                                                            matchExpressions:
                                                              items:
                                                                properties:
                                                                  key:
                                                                    type: string
                                                                  operator:
                                                                    type: string
                                                                  values:
                                                                    items:
                                                                      type: string
                                                                    type: array
                                                                    x-kubernetes-list-type: atomic
                                                                required:
                                                                - key
                                                                - operator
                                                                type: object
                                                                x-kubernetes-preserve-unknown-fields: true
                                                              type: array
                                                              x-kubernetes-list-type: atomic
                                                            matchLabels:
                                                              additionalProperties:
                                                                type: string
                                                              type: object
                                                          type: object
                                                          x-kubernetes-map-type: atomic
                                                          x-kubernetes-preserve-unknown-fields: true
                                                        name:
                                                          type: string
                                                        optional:
                                                          type: boolean
                                                        path:
                                                          type: string
                                                        signerName:
                                                          type: string
                                                      required:
                                                      - path
                                                      type: object
                                                      x-kubernetes-preserve-unknown-fields: true
                                                    configMap:
                                                      properties:
                                                        items:
                                                          items:
                                                            properties:
                                                              key:
                                                                type: string
                                                              mode:
                                                                format: int32
                                                                maximum: 2147483647
                                                                minimum: -2147483648
                                                                type: integer
                                                              path:
                                                                type: string
                                                            required:
                                                            - key
                                                            - path
                                                            type: object
                                                            x-kubernetes-preserve-unknown-fields: true
                                                          type: array
                                                          x-kubernetes-list-type: atomic
                                                        name:
                                                          default: ''
                                                          type: string
                                                        optional:
                                                          type: boolean
                                                      type: object
                                                      x-kubernetes-preserve-unknown-fields: true
                                                    downwardAPI:
                                                      properties:
                                                        items:
                                                          items:
                                                            properties:
                                                              fieldRef:
                                                                properties:
                                                                  apiVersion:
                                                                    type: string
                                                                  fieldPath:
                                                                    type: string
                                                                required:
                                                                - fieldPath
                                                                type: object
                                                                x-kubernetes-map-type: atomic
                                                                x-kubernetes-preserve-unknown-fields: true
                                                              mode:
                                                                format: int32
                                                                maximum: 2147483647
                                                                minimum: -2147483648
                                                                type: integer
                                                              path:
                                                                type: string
                                                              resourceFieldRef:
                                                                properties:
                                                                  containerName:
                                                                    type: string
                                                                  divisor:
                                                                    anyOf:
                                                                    - type: integer
                                                                    - type: string
                                                                    pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                                    x-kubernetes-int-or-string: true
                                                                  resource:
                                                                    type: string
                                                                required:
                                                                - resource
                                                                type: object
                                                                x-kubernetes-map-type: atomic
                                                                x-kubernetes-preserve-unknown-fields: true
                                                            required:
                                                            - path
                                                            type: object
                                                            x-kubernetes-preserve-unknown-fields: true
                                                          type: array
                                                          x-kubernetes-list-type: atomic
                                                      type: object
                                                      x-kubernetes-preserve-unknown-fields: true
                                                    podCertificate:
                                                      properties:
                                                        certificateChainPath:
                                                          type: string
                                                        credentialBundlePath:
                                                          type: string
                                                        keyPath:
                                                          type: string
                                                        keyType:
                                                          type: string
                                                        maxExpirationSeconds:
                                                          format: int32
                                                          maximum: 2147483647
                                                          minimum: -2147483648
                                                          type: integer
                                                        signerName:
                                                          type: string
                                                      required:
                                                      - signerName
                                                      - keyType
                                                      type: object
                                                      x-kubernetes-preserve-unknown-fields: true
                                                    secret:
                                                      properties:
                                                        items:
                                                          items:
                                                            properties:
                                                              key:
                                                                type: string
                                                              mode:
                                                                format: int32
                                                                maximum: 2147483647
                                                                minimum: -2147483648
                                                                type: integer
                                                              path:
                                                                type: string
                                                            required:
                                                            - key
                                                            - path
                                                            type: object
                                                            x-kubernetes-preserve-unknown-fields: true
                                                          type: array
                                                          x-kubernetes-list-type: atomic
                                                        name:
                                                          default: ''
                                                          type: string
                                                        optional:
                                                          type: boolean
                                                      type: object
                                                      x-kubernetes-preserve-unknown-fields: true
                                                    serviceAccountToken:
                                                      properties:
                                                        audience:
                                                          type: string
                                                        expirationSeconds:
                                                          format: int64
                                                          type: integer
                                                        path:
                                                          type: string
                                                      required:
                                                      - path
                                                      type: object
                                                      x-kubernetes-preserve-unknown-fields: true
                                                  type: object
                                                  x-kubernetes-preserve-unknown-fields: true
                                                type: array
                                                x-kubernetes-list-type: atomic
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          quobyte:
                                            properties:
                                              group:
                                                type: string
                                              readOnly:
                                                type: boolean
                                              registry:
                                                type: string
                                              tenant:
                                                type: string
                                              user:
                                                type: string
                                              volume:
                                                type: string
                                            required:
                                            - registry
                                            - volume
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          rbd:
                                            properties:
                                              fsType:
                                                type: string
                                              image:
                                                type: string
                                              keyring:
                                                default: /etc/ceph/keyring
                                                type: string
                                              monitors:
                                                items:
                                                  type: string
                                                type: array
                                                x-kubernetes-list-type: atomic
                                              pool:
                                                default: rbd
                                                type: string
                                              readOnly:
                                                type: boolean
                                              secretRef:
                                                properties:
                                                  name:
                                                    default: ''
                                                    type: string
                                                type: object
                                                x-kubernetes-map-type: atomic
                                                x-kubernetes-preserve-unknown-fields: true
                                              user:
                                                default: admin
                                                type: string
                                            required:
                                            - monitors
                                            - image
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          scaleIO:
                                            properties:
                                              fsType:
                                                default: xfs
                                                type: string
                                              gateway:
                                                type: string
                                              protectionDomain:
                                                type: string
                                              readOnly:
                                                type: boolean
                                              secretRef:
                                                properties:
                                                  name:
                                                    default: ''
                                                    type: string
                                                type: object
                                                x-kubernetes-map-type: atomic
                                                x-kubernetes-preserve-unknown-fields: true
                                              sslEnabled:
                                                type: boolean
                                              storageMode:
                                                default: ThinProvisioned
                                                type: string
                                              storagePool:
                                                type: string
                                              system:
                                                type: string
                                              volumeName:
                                                type: string
                                            required:
                                            - gateway
                                            - system
                                            - secretRef
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          secret:
                                            properties:
                                              defaultMode:
                                                format: int32
                                                maximum: 2147483647
                                                minimum: -2147483648
                                                type: integer
                                              items:
                                                items:
                                                  properties:
                                                    key:
                                                      type: string
                                                    mode:
                                                      format: int32
                                                      maximum: 2147483647
                                                      minimum: -2147483648
                                                      type: integer
                                                    path:
                                                      type: string
                                                  required:
                                                  - key
                                                  - path
                                                  type: object
                                                  x-kubernetes-preserve-unknown-fields: true
                                                type: array
                                                x-kubernetes-list-type: atomic
                                              optional:
                                                type: boolean
                                              secretName:
                                                type: string
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          storageos:
                                            properties:
                                              fsType:
                                                type: string
                                              readOnly:
                                                type: boolean
                                              secretRef:
                                                properties:
                                                  name:
                                                    default: ''
                                                    type: string
                                                type: object
                                                x-kubernetes-map-type: atomic
                                                x-kubernetes-preserve-unknown-fields: true
                                              volumeName:
                                                type: string
                                              volumeNamespace:
                                                type: string
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          vsphereVolume:
                                            properties:
                                              fsType:
                                                type: string
                                              storagePolicyID:
                                                type: string
                                              storagePolicyName:
                                                type: string
                                              volumePath:
                                                type: string
                                            required:
                                            - volumePath
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                        required:
                                        - name
                                        type: object
                                        x-kubernetes-preserve-unknown-fields: true
                                      type: array
                                      x-kubernetes-list-map-keys:
                                      - name
                                      x-kubernetes-list-type: map
                                  required:
                                  - containers
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            ttlSecondsAfterFinished:
                              format: int32
                              maximum: 2147483647
                              minimum: -2147483648
                              type: integer
                          required:
                          - template
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                  required:
                  - name
                  - template
                  type: object
                maxItems: 100
                type: array
                x-kubernetes-list-map-keys:
                - name
                x-kubernetes-list-type: map
              resourceClaimTemplates:
                description: ResourceClaimTemplates that the controller creates and owns. They may change while the JobSet
                  does not run.
                items:
                  properties:
                    name:
                      description: What a pod gives as its `resourceClaimTemplateName`.
                      maxLength: 63
                      pattern: ^[a-z]([-a-z0-9]*[a-z0-9])?$
                      type: string
                    spec:
                      description: The spec of a ResourceClaimTemplate.
                      properties:
                        metadata:
                          properties:
                            annotations:
                              additionalProperties:
                                type: string
                              type: object
                            creationTimestamp:
                              format: date-time
                              type: string
                            deletionGracePeriodSeconds:
                              format: int64
                              type: integer
                            deletionTimestamp:
                              format: date-time
                              type: string
                            finalizers:
                              items:
                                type: string
                              type: array
                              x-kubernetes-list-type: set
                            generateName:
                              type: string
                            generation:
                              format: int64
                              type: integer
                            labels:
                              additionalProperties:
                                type: string
                              type: object
                            managedFields:
                              items:
                                properties:
                                  apiVersion:
                                    type: string
                                  fieldsType:
                                    type: string
                                  fieldsV1:
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                  manager:
                                    type: string
                                  operation:
                                    type: string
                                  subresource:
                                    type: string
                                  time:
                                    format: date-time
                                    type: string
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              type: array
                              x-kubernetes-list-type: atomic
                            name:
                              type: string
                            namespace:
                              type: string
                            ownerReferences:
                              items:
                                properties:
                                  apiVersion:
                                    type: string
                                  blockOwnerDeletion:
                                    type: boolean
                                  controller:
                                    type: boolean
                                  kind:
                                    type: string
                                  name:
                                    type: string
                                  uid:
                                    type: string
                                required:
                                - apiVersion
                                - kind
                                - name
                                - uid
                                type: object
                                x-kubernetes-map-type: atomic
                                x-kubernetes-preserve-unknown-fields: true
                              type: array
                              x-kubernetes-list-map-keys:
                              - uid
                              x-kubernetes-list-type: map
                            resourceVersion:
                              type: string
                            selfLink:
                              type: string
                            uid:
                              type: string
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                        spec:
                          properties:
                            devices:
                              properties:
                                config:
                                  items:
                                    properties:
                                      opaque:
                                        properties:
                                          driver:
                                            type: string
                                          parameters:
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                        required:
                                        - driver
                                        - parameters
                                        type: object
                                        x-kubernetes-preserve-unknown-fields: true
                                      requests:
                                        items:
                                          type: string
                                        type: array
                                        x-kubernetes-list-type: atomic
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                  type: array
                                  x-kubernetes-list-type: atomic
                                constraints:
                                  items:
                                    properties:
                                      distinctAttribute:
                                        type: string
                                      matchAttribute:
                                        type: string
                                      requests:
                                        items:
                                          type: string
                                        type: array
                                        x-kubernetes-list-type: atomic
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                  type: array
                                  x-kubernetes-list-type: atomic
                                requests:
                                  items:
                                    properties:
                                      exactly:
                                        properties:
                                          adminAccess:
                                            type: boolean
                                          allocationMode:
                                            type: string
                                          capacity:
                                            properties:
                                              requests:
                                                additionalProperties:
                                                  anyOf:
                                                  - type: integer
                                                  - type: string
                                                  pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                  x-kubernetes-int-or-string: true
                                                type: object
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          count:
                                            format: int64
                                            type: integer
                                          deviceClassName:
                                            type: string
                                          selectors:
                                            items:
                                              properties:
                                                cel:
                                                  properties:
                                                    expression:
                                                      type: string
                                                  required:
                                                  - expression
                                                  type: object
                                                  x-kubernetes-preserve-unknown-fields: true
                                              type: object
                                              x-kubernetes-preserve-unknown-fields: true
                                            type: array
                                            x-kubernetes-list-type: atomic
                                          tolerations:
                                            items:
                                              properties:
                                                effect:
                                                  type: string
                                                key:
                                                  type: string
                                                operator:
                                                  default: Equal
                                                  type: string
                                                tolerationSeconds:
                                                  format: int64
                                                  type: integer
                                                value:
                                                  type: string
                                              type: object
                                              x-kubernetes-preserve-unknown-fields: true
                                            type: array
                                            x-kubernetes-list-type: atomic
                                        required:
                                        - deviceClassName
                                        type: object
                                        x-kubernetes-preserve-unknown-fields: true
                                      firstAvailable:
                                        items:
                                          properties:
                                            allocationMode:
                                              type: string
                                            capacity:
                                              properties:
                                                requests:
                                                  additionalProperties:
                                                    anyOf:
                                                    - type: integer
                                                    - type: string
                                                    pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                                    x-kubernetes-int-or-string: true
                                                  type: object
                                              type: object
                                              x-kubernetes-preserve-unknown-fields: true
                                            count:
                                              format: int64
                                              type: integer
                                            deviceClassName:
                                              type: string
                                            name:
                                              type: string
                                            selectors:
                                              items:
                                                properties:
                                                  cel:
                                                    properties:
                                                      expression:
                                                        type: string
                                                    required:
                                                    - expression
                                                    type: object
                                                    x-kubernetes-preserve-unknown-fields: true
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              type: array
                                              x-kubernetes-list-type: atomic
                                            tolerations:
                                              items:
                                                properties:
                                                  effect:
                                                    type: string
                                                  key:
                                                    type: string
                                                  operator:
                                                    default: Equal
                                                    type: string
                                                  tolerationSeconds:
                                                    format: int64
                                                    type: integer
                                                  value:
                                                    type: string
                                                type: object
                                                x-kubernetes-preserve-unknown-fields: true
                                              type: array
                                              x-kubernetes-list-type: atomic
                                          required:
                                          - name
                                          - deviceClassName
                                          type: object
                                          x-kubernetes-preserve-unknown-fields: true
                                        type: array
                                        x-kubernetes-list-type: atomic
                                      name:
                                        type: string
                                    required:
                                    - name
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                  type: array
                                  x-kubernetes-list-type: atomic
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
                      required:
                      - spec
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                  required:
                  - name
                  - spec
                  type: object
                maxItems: 32
                type: array
                x-kubernetes-list-map-keys:
                - name
                x-kubernetes-list-type: map
              scale:
                description: What `kubectl scale` and a HorizontalPodAutoscaler resize.
                properties:
                  growthDelaySeconds:
                    description: How long freed quota is gathered for one growth, and the least time from a resize to the
                      next growth.
                    format: int32
                    maximum: 86400
                    minimum: 0
                    type: integer
                  maxReplicas:
                    description: The largest size that may be asked for.
                    format: int32
                    maximum: 2147483647
                    minimum: 0
                    type: integer
                  minReplicas:
                    description: The smallest size that does the whole job. With it, the JobSet takes what quota there is,
                      and yields.
                    format: int32
                    maximum: 2147483647
                    minimum: 0
                    type: integer
                  onLoss:
                    description: Wait, the default, keeps the quota of a Job that is not ready. Shrink gives it up, and removes
                      it first.
                    enum:
                    - Wait
                    - Shrink
                    type: string
                  onResize:
                    description: InPlace, the default, leaves the surviving pods alone. Restart starts all unfinished Jobs
                      again.
                    enum:
                    - InPlace
                    - Restart
                    type: string
                  replaceTimeoutSeconds:
                    description: With onLoss Shrink, how long a Job may be unready before it is given up. The default is 300.
                    format: int32
                    maximum: 86400
                    minimum: 1
                    type: integer
                  replicas:
                    description: The size asked for, in `unit`. While set, it overrides that number in `replicatedJobs`.
                    format: int32
                    maximum: 2147483647
                    minimum: 0
                    type: integer
                  replicatedJob:
                    description: The replicated job to resize. Required when there are several.
                    maxLength: 63
                    type: string
                  sizes:
                    description: The only sizes at which the program can run.
                    items:
                      format: int32
                      maximum: 100000
                      minimum: 1
                      type: integer
                    maxItems: 32
                    minItems: 1
                    type: array
                    x-kubernetes-list-type: atomic
                  step:
                    description: The program can run only at multiples of this.
                    format: int32
                    maximum: 100000
                    minimum: 1
                    type: integer
                  unit:
                    default: Jobs
                    description: Jobs sets the number of Jobs. Pods sets the parallelism and completions of each Job.
                    enum:
                    - Jobs
                    - Pods
                    type: string
                type: object
                x-kubernetes-validations:
                - fieldPath: .step
                  message: 'cannot be combined with sizes: keep one of the two'
                  rule: '!has(self.step) || (!has(self.sizes))'
                - fieldPath: .minReplicas
                  message: must be one of sizes, or a multiple of step
                  rule: '!has(self.minReplicas) || ((!has(self.sizes) || self.minReplicas in self.sizes) && self.minReplicas
                    % self.?step.orValue(1) == 0)'
                - fieldPath: .maxReplicas
                  message: must be one of sizes, or a multiple of step
                  rule: '!has(self.maxReplicas) || ((!has(self.sizes) || self.maxReplicas in self.sizes) && self.maxReplicas
                    % self.?step.orValue(1) == 0)'
                - fieldPath: .onLoss
                  message: Shrink needs minReplicas, which says how far the JobSet may shrink
                  rule: '!has(self.onLoss) || (self.onLoss != ''Shrink'' || has(self.minReplicas))'
                - fieldPath: .onLoss
                  message: 'Shrink needs the unit Jobs, since Kubernetes can remove only the highest pods of a Job: use one
                    Job for each pod'
                  rule: '!has(self.onLoss) || (self.onLoss != ''Shrink'' || self.unit == ''Jobs'')'
                - fieldPath: .replaceTimeoutSeconds
                  message: 'has no effect without onLoss: Shrink'
                  rule: '!has(self.replaceTimeoutSeconds) || (self.?onLoss.orValue('''') == ''Shrink'')'
                - fieldPath: .growthDelaySeconds
                  message: needs minReplicas, since only then does the JobSet grow by itself
                  rule: '!has(self.growthDelaySeconds) || (self.growthDelaySeconds == 0 || has(self.minReplicas))'
              startupPolicy:
                default:
                  startupPolicyOrder: AnyOrder
                description: The order in which replicated jobs start.
                properties:
                  startupPolicyOrder:
                    description: Whether each replicated job waits for the one before it.
                    enum:
                    - AnyOrder
                    - InOrder
                    type: string
                required:
                - startupPolicyOrder
                type: object
                x-kubernetes-validations:
                - message: cannot be changed
                  rule: self == oldSelf
              successPolicy:
                default:
                  operator: All
                description: When the JobSet is complete.
                properties:
                  operator:
                    description: Whether all target Jobs must succeed, or one.
                    enum:
                    - All
                    - Any
                    type: string
                  targetReplicatedJobs:
                    description: The replicated jobs that count. All of them if empty.
                    items:
                      type: string
                    type: array
                    x-kubernetes-list-type: atomic
                required:
                - operator
                type: object
                x-kubernetes-validations:
                - message: cannot be changed
                  rule: self == oldSelf
              suspend:
                description: True deletes the unfinished Jobs and gives back the quota, until it is unset.
                type: boolean
              ttlSecondsAfterFinished:
                description: How long a finished JobSet is kept.
                format: int32
                maximum: 2147483647
                minimum: 0
                type: integer
              volumeClaimPolicies:
                description: PersistentVolumeClaims that the Jobs share.
                items:
                  properties:
                    retentionPolicy:
                      default: {}
                      description: How long they are kept.
                      properties:
                        whenDeleted:
                          default: Delete
                          description: What becomes of the claims when the JobSet is deleted.
                          enum:
                          - Delete
                          - Retain
                          type: string
                      type: object
                    templates:
                      description: The claims to create.
                      items:
                        properties:
                          apiVersion:
                            type: string
                          kind:
                            type: string
                          metadata:
                            properties:
                              annotations:
                                additionalProperties:
                                  type: string
                                type: object
                              creationTimestamp:
                                format: date-time
                                type: string
                              deletionGracePeriodSeconds:
                                format: int64
                                type: integer
                              deletionTimestamp:
                                format: date-time
                                type: string
                              finalizers:
                                items:
                                  type: string
                                type: array
                                x-kubernetes-list-type: set
                              generateName:
                                type: string
                              generation:
                                format: int64
                                type: integer
                              labels:
                                additionalProperties:
                                  type: string
                                type: object
                              managedFields:
                                items:
                                  properties:
                                    apiVersion:
                                      type: string
                                    fieldsType:
                                      type: string
                                    fieldsV1:
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    manager:
                                      type: string
                                    operation:
                                      type: string
                                    subresource:
                                      type: string
                                    time:
                                      format: date-time
                                      type: string
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                type: array
                                x-kubernetes-list-type: atomic
                              name:
                                type: string
                              namespace:
                                type: string
                              ownerReferences:
                                items:
                                  properties:
                                    apiVersion:
                                      type: string
                                    blockOwnerDeletion:
                                      type: boolean
                                    controller:
                                      type: boolean
                                    kind:
                                      type: string
                                    name:
                                      type: string
                                    uid:
                                      type: string
                                  required:
                                  - apiVersion
                                  - kind
                                  - name
                                  - uid
                                  type: object
                                  x-kubernetes-map-type: atomic
                                  x-kubernetes-preserve-unknown-fields: true
                                type: array
                                x-kubernetes-list-map-keys:
                                - uid
                                x-kubernetes-list-type: map
                              resourceVersion:
                                type: string
                              selfLink:
                                type: string
                              uid:
                                type: string
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          spec:
                            properties:
                              accessModes:
                                items:
                                  type: string
                                type: array
                                x-kubernetes-list-type: atomic
                              dataSource:
                                properties:
                                  apiGroup:
                                    type: string
                                  kind:
                                    type: string
                                  name:
                                    type: string
                                required:
                                - kind
                                - name
                                type: object
                                x-kubernetes-map-type: atomic
                                x-kubernetes-preserve-unknown-fields: true
                              dataSourceRef:
                                properties:
                                  apiGroup:
                                    type: string
                                  kind:
                                    type: string
                                  name:
                                    type: string
                                  namespace:
                                    type: string
                                required:
                                - kind
                                - name
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              resources:
                                properties:
                                  limits:
                                    additionalProperties:
                                      anyOf:
                                      - type: integer
                                      - type: string
                                      pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                      x-kubernetes-int-or-string: true
                                    type: object
                                  requests:
                                    additionalProperties:
                                      anyOf:
                                      - type: integer
                                      - type: string
                                      pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                      x-kubernetes-int-or-string: true
                                    type: object
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              selector:
                                properties:
                                  matchExpressions:
                                    items:
                                      properties:
                                        key:
                                          type: string
                                        operator:
                                          type: string
                                        values:
                                          items:
                                            type: string
                                          type: array
                                          x-kubernetes-list-type: atomic
                                      required:
                                      - key
                                      - operator
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    type: array
                                    x-kubernetes-list-type: atomic
                                  matchLabels:
                                    additionalProperties:
                                      type: string
                                    type: object
                                type: object
                                x-kubernetes-map-type: atomic
                                x-kubernetes-preserve-unknown-fields: true
                              storageClassName:
                                type: string
                              volumeAttributesClassName:
                                type: string
                              volumeMode:
                                type: string
                              volumeName:
                                type: string
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          status:
                            properties:
                              accessModes:
                                items:
                                  type: string
                                type: array
                                x-kubernetes-list-type: atomic
                              allocatedResourceStatuses:
                                additionalProperties:
                                  type: string
                                type: object
                                x-kubernetes-map-type: granular
                              allocatedResources:
                                additionalProperties:
                                  anyOf:
                                  - type: integer
                                  - type: string
                                  pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                  x-kubernetes-int-or-string: true
                                type: object
                              capacity:
                                additionalProperties:
                                  anyOf:
                                  - type: integer
                                  - type: string
                                  pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                  x-kubernetes-int-or-string: true
                                type: object
                              conditions:
                                items:
                                  properties:
                                    lastProbeTime:
                                      format: date-time
                                      type: string
                                    lastTransitionTime:
                                      format: date-time
                                      type: string
                                    message:
                                      type: string
                                    reason:
                                      type: string
                                    status:
                                      type: string
                                    type:
                                      type: string
                                  required:
                                  - type
                                  - status
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
                                type: array
                                x-kubernetes-list-map-keys:
                                - type
                                x-kubernetes-list-type: map
                              currentVolumeAttributesClassName:
                                type: string
                              modifyVolumeStatus:
                                properties:
                                  status:
                                    type: string
                                  targetVolumeAttributesClassName:
                                    type: string
                                required:
                                - status
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              phase:
                                type: string
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                      maxItems: 50
                      type: array
                      x-kubernetes-list-type: atomic
                      x-kubernetes-validations:
                      - message: a claim template cannot set metadata.namespace
                        rule: self.all(t, t.?metadata.?__namespace__.orValue('') == '')
                  type: object
                maxItems: 50
                type: array
                x-kubernetes-list-type: atomic
                x-kubernetes-validations:
                - message: cannot be changed
                  rule: self == oldSelf
            type: object
          status:
            properties:
              conditions:
                items:
                  properties:
                    lastTransitionTime:
                      format: date-time
                      type: string
                    message:
                      type: string
                    observedGeneration:
                      format: int64
                      type: integer
                    reason:
                      type: string
                    status:
                      enum:
                      - 'True'
                      - 'False'
                      - Unknown
                      type: string
                    type:
                      type: string
                  required:
                  - type
                  - status
                  - lastTransitionTime
                  - reason
                  - message
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
              currentInPlaceRestartAttempt:
                format: int32
                maximum: 2147483647
                minimum: 0
                type: integer
              previousInPlaceRestartAttempt:
                format: int32
                maximum: 2147483647
                minimum: 0
                type: integer
              replicatedJobsStatus:
                items:
                  description: The Jobs of one replicated job, counted by state.
                  properties:
                    active:
                      format: int32
                      maximum: 2147483647
                      minimum: -2147483648
                      type: integer
                    failed:
                      format: int32
                      maximum: 2147483647
                      minimum: -2147483648
                      type: integer
                    jobRestarts:
                      items:
                        format: int32
                        maximum: 2147483647
                        minimum: -2147483648
                        type: integer
                      maxItems: 1024
                      type: array
                      x-kubernetes-list-type: atomic
                    jobRestartsCountTowardsMax:
                      items:
                        format: int32
                        maximum: 2147483647
                        minimum: -2147483648
                        type: integer
                      maxItems: 1024
                      type: array
                      x-kubernetes-list-type: atomic
                    name:
                      type: string
                    ready:
                      format: int32
                      maximum: 2147483647
                      minimum: -2147483648
                      type: integer
                    succeeded:
                      format: int32
                      maximum: 2147483647
                      minimum: -2147483648
                      type: integer
                    suspended:
                      format: int32
                      maximum: 2147483647
                      minimum: -2147483648
                      type: integer
                  required:
                  - name
                  - ready
                  - succeeded
                  - failed
                  - active
                  - suspended
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - name
                x-kubernetes-list-type: map
              restarts:
                format: int32
                maximum: 2147483647
                minimum: -2147483648
                type: integer
              restartsCountTowardsMax:
                format: int32
                maximum: 2147483647
                minimum: -2147483648
                type: integer
              scale:
                description: What is asked, granted and ready, and where.
                properties:
                  activity:
                    description: What a start or a scale is waiting for.
                    properties:
                      name:
                        description: The name of its span.
                        type: string
                      since:
                        description: When it began.
                        format: date-time
                        type: string
                    required:
                    - name
                    - since
                    type: object
                  asked:
                    description: The size asked for, in `spec.scale.unit`. With several replicated jobs and no target, all
                      Jobs count.
                    format: int32
                    maximum: 2147483647
                    minimum: -2147483648
                    type: integer
                  autoscaler:
                    description: A HorizontalPodAutoscaler that targets a JobSet with `sizes` or `step`. Other sizes are then
                      rounded up.
                    type: string
                  barrier:
                    description: Set under the restart strategy InPlaceRestart.
                    properties:
                      size:
                        description: The size that has passed the barrier.
                        items:
                          properties:
                            jobs:
                              description: Its number of Jobs.
                              format: int32
                              maximum: 2147483647
                              minimum: -2147483648
                              type: integer
                            name:
                              description: The replicated job.
                              type: string
                            podsPerJob:
                              description: The pods that each runs at once.
                              format: int32
                              maximum: 2147483647
                              minimum: -2147483648
                              type: integer
                          required:
                          - name
                          - jobs
                          - podsPerJob
                          type: object
                        type: array
                        x-kubernetes-list-type: atomic
                      uncounted:
                        description: Attempts that came from growing or resuming, and do not count towards maxRestarts.
                        format: int32
                        maximum: 2147483647
                        minimum: -2147483648
                        type: integer
                    required:
                    - size
                    type: object
                  ceiling:
                    description: The size that the parent was admitted for.
                    items:
                      properties:
                        jobs:
                          description: Its number of Jobs.
                          format: int32
                          maximum: 2147483647
                          minimum: -2147483648
                          type: integer
                        name:
                          description: The replicated job.
                          type: string
                        podsPerJob:
                          description: The pods that each runs at once.
                          format: int32
                          maximum: 2147483647
                          minimum: -2147483648
                          type: integer
                      required:
                      - name
                      - jobs
                      - podsPerJob
                      type: object
                    type: array
                    x-kubernetes-list-type: atomic
                  checked:
                    description: A digest of the template and the Pod Security level that passed the preflight.
                    type: string
                  deactivated:
                    description: Whether the last Workload was inactive. The next one inherits that.
                    type: boolean
                  executedSeconds:
                    description: How long it had run under Kueue before `executingSince`, over all its Workloads.
                    format: int32
                    maximum: 2147483647
                    minimum: -2147483648
                    type: integer
                  executingSince:
                    description: When the present run was admitted.
                    format: date-time
                    type: string
                  flavor:
                    description: The ResourceFlavors granted, separated by commas.
                    type: string
                  granted:
                    description: How much of that may run.
                    format: int32
                    maximum: 2147483647
                    minimum: -2147483648
                    type: integer
                  growth:
                    description: The growth on trial, if any.
                    properties:
                      base:
                        description: The size to go back to.
                        items:
                          properties:
                            jobs:
                              description: Its number of Jobs.
                              format: int32
                              maximum: 2147483647
                              minimum: -2147483648
                              type: integer
                            name:
                              description: The replicated job.
                              type: string
                            podsPerJob:
                              description: The pods that each runs at once.
                              format: int32
                              maximum: 2147483647
                              minimum: -2147483648
                              type: integer
                          required:
                          - name
                          - jobs
                          - podsPerJob
                          type: object
                        type: array
                        x-kubernetes-list-type: atomic
                      failures:
                        description: How often it has been undone.
                        format: int32
                        maximum: 2147483647
                        minimum: -2147483648
                        type: integer
                      retryAt:
                        description: When it is tried again.
                        format: date-time
                        type: string
                      since:
                        description: When the new pods were granted. Unset once the growth is undone.
                        format: date-time
                        type: string
                      step:
                        description: The size of an earlier growth that is still on trial. It becomes the base once its pods
                          are ready.
                        items:
                          properties:
                            jobs:
                              description: Its number of Jobs.
                              format: int32
                              maximum: 2147483647
                              minimum: -2147483648
                              type: integer
                            name:
                              description: The replicated job.
                              type: string
                            podsPerJob:
                              description: The pods that each runs at once.
                              format: int32
                              maximum: 2147483647
                              minimum: -2147483648
                              type: integer
                          required:
                          - name
                          - jobs
                          - podsPerJob
                          type: object
                        type: array
                        x-kubernetes-list-type: atomic
                      target:
                        description: The size that was asked for. Asking for another ends the backoff.
                        items:
                          properties:
                            jobs:
                              description: Its number of Jobs.
                              format: int32
                              maximum: 2147483647
                              minimum: -2147483648
                              type: integer
                            name:
                              description: The replicated job.
                              type: string
                            podsPerJob:
                              description: The pods that each runs at once.
                              format: int32
                              maximum: 2147483647
                              minimum: -2147483648
                              type: integer
                          required:
                          - name
                          - jobs
                          - podsPerJob
                          type: object
                        type: array
                        x-kubernetes-list-type: atomic
                    required:
                    - base
                    - target
                    type: object
                  lastRan:
                    description: The size at which it runs, or ran until it was evicted.
                    items:
                      properties:
                        jobs:
                          description: Its number of Jobs.
                          format: int32
                          maximum: 2147483647
                          minimum: -2147483648
                          type: integer
                        name:
                          description: The replicated job.
                          type: string
                        podsPerJob:
                          description: The pods that each runs at once.
                          format: int32
                          maximum: 2147483647
                          minimum: -2147483648
                          type: integer
                      required:
                      - name
                      - jobs
                      - podsPerJob
                      type: object
                    type: array
                    x-kubernetes-list-type: atomic
                  loss:
                    description: Set once members have been given up.
                    properties:
                      asked:
                        description: The size that was asked for then. Asking for another ends the backoff.
                        format: int32
                        maximum: 2147483647
                        minimum: -2147483648
                        type: integer
                      failures:
                        description: How often that has happened in a row. Each time doubles the pause.
                        format: int32
                        maximum: 2147483647
                        minimum: -2147483648
                        type: integer
                      keep:
                        description: The size that was left, in `spec.scale.unit`.
                        format: int32
                        maximum: 2147483647
                        minimum: -2147483648
                        type: integer
                      retryAt:
                        description: When it may grow beyond `keep` again.
                        format: date-time
                        type: string
                    required:
                    - keep
                    - asked
                    - retryAt
                    type: object
                  members:
                    description: The members that are missing or have joined late, if any.
                    properties:
                      joined:
                        description: Those that joined the running JobSet, by a growth or as a replacement.
                        items:
                          properties:
                            indexes:
                              description: The indexes of Jobs, or of pods if that is the unit.
                              items:
                                format: int32
                                maximum: 2147483647
                                minimum: -2147483648
                                type: integer
                              type: array
                              x-kubernetes-list-type: atomic
                            since:
                              format: date-time
                              type: string
                          required:
                          - indexes
                          - since
                          type: object
                        type: array
                        x-kubernetes-list-type: atomic
                      missing:
                        description: Those that are not ready although the minimum is.
                        items:
                          properties:
                            indexes:
                              description: The indexes of Jobs, or of pods if that is the unit.
                              items:
                                format: int32
                                maximum: 2147483647
                                minimum: -2147483648
                                type: integer
                              type: array
                              x-kubernetes-list-type: atomic
                            since:
                              format: date-time
                              type: string
                          required:
                          - indexes
                          - since
                          type: object
                        type: array
                        x-kubernetes-list-type: atomic
                      replicatedJob:
                        description: The replicated job that they belong to.
                        type: string
                      vacant:
                        description: Indexes that have no Job although a higher one has.
                        items:
                          format: int32
                          maximum: 2147483647
                          minimum: -2147483648
                          type: integer
                        type: array
                        x-kubernetes-list-type: atomic
                    required:
                    - replicatedJob
                    type: object
                  nextSequence:
                    description: The number in the next Workload's name.
                    format: int32
                    maximum: 2147483647
                    minimum: -2147483648
                    type: integer
                  pacing:
                    description: 'Set with `growthDelaySeconds`, or with `onResize: Restart`.'
                    properties:
                      offeredAt:
                        description: Since when it has held quota that it does not use yet.
                        format: date-time
                        type: string
                      resizedAt:
                        description: When it last started or changed its size.
                        format: date-time
                        type: string
                      settledFor:
                        description: The size asked for when it last had all that there was room for. Any other is the user's
                          own scale.
                        format: int32
                        maximum: 2147483647
                        minimum: -2147483648
                        type: integer
                    required:
                    - resizedAt
                    type: object
                  parent:
                    description: The owner, as Kind/name, through which Kueue charges the JobSet's quota.
                    type: string
                  phase:
                    description: The part of its life that it is in, kept here so that a trace goes on across restarts of
                      the controller.
                    properties:
                      name:
                        description: The name of its span.
                        type: string
                      since:
                        description: When it began.
                        format: date-time
                        type: string
                    required:
                    - name
                    - since
                    type: object
                  preemptedFor:
                    description: The Workload of this JobSet for which Kueue has preempted others.
                    type: string
                  queue:
                    description: The LocalQueue. Unset if not queued, and empty if it must be but names none. Fixed while
                      it runs.
                    type: string
                  ready:
                    description: How much of that is ready.
                    format: int32
                    maximum: 2147483647
                    minimum: -2147483648
                    type: integer
                  retryAt:
                    description: When it queues again, after giving up a grant because its Jobs were refused.
                    format: date-time
                    type: string
                  selector:
                    description: The label selector of the pods that are scaled.
                    type: string
                  setback:
                    description: What has failed and is backing off, if anything.
                    properties:
                      failures:
                        description: How often it has failed in a row. Each time doubles the pause.
                        format: int32
                        maximum: 2147483647
                        minimum: -2147483648
                        type: integer
                      message:
                        description: What failed.
                        type: string
                      reason:
                        description: The reason of the `Granted` condition meanwhile.
                        type: string
                      retryAt:
                        description: When it is tried again. Unset if only an edit can help.
                        format: date-time
                        type: string
                      spec:
                        description: A digest of the spec that it failed for. An edit ends the setback.
                        type: string
                    required:
                    - reason
                    - message
                    - spec
                    type: object
                  shortGrants:
                    description: Set once a borrower of another queue has cut a grant short.
                    properties:
                      admittedAt:
                        description: When the last one began.
                        format: date-time
                        type: string
                      count:
                        description: How many there have been.
                        format: int32
                        maximum: 2147483647
                        minimum: -2147483648
                        type: integer
                      retryAt:
                        description: When the JobSet asks for quota again. Unset if it need not pause.
                        format: date-time
                        type: string
                    required:
                    - count
                    - admittedAt
                    type: object
                  started:
                    description: The replicated jobs that have ever been allowed to create Jobs.
                    items:
                      type: string
                    type: array
                    x-kubernetes-list-type: atomic
                  state:
                    description: Waiting, Running, Stopping, Evicted, Deactivated, Suspended, Idle, Blocked, Completed or
                      Failed.
                    type: string
                  waitingSlice:
                    description: The Workload that waits to replace it.
                    type: string
                  wish:
                    description: The search for room, if any.
                    properties:
                      holder:
                        description: The Workload that it would grow from.
                        type: string
                      refusedAt:
                        description: When the search ended without room.
                        format: date-time
                        type: string
                      room:
                        description: A digest of the queue's quota and usage when the search began.
                        type: string
                    required:
                    - holder
                    - room
                    type: object
                  workload:
                    description: The Workload that holds the quota, or waits for the first grant.
                    type: string
                  yielding:
                    description: The yield that is under way, if any.
                    properties:
                      answered:
                        description: A digest of the shortfall that it has given its share of. It does so once for each eviction.
                        type: string
                      before:
                        description: The size at the preemption, in `spec.scale.unit`.
                        format: int32
                        maximum: 2147483647
                        minimum: -2147483648
                        type: integer
                      deadline:
                        description: When it stops waiting for the preemptor's other victims, and ends the yield at the size
                          that it has.
                        format: date-time
                        type: string
                      eviction:
                        description: A digest of the eviction that it answers.
                        type: string
                      holder:
                        description: The Workload that was preempted.
                        type: string
                      lookAt:
                        description: When it stops waiting for Kueue to say what the preemptor still lacks.
                        format: date-time
                        type: string
                      moved:
                        description: Whether that has changed since the first look.
                        type: boolean
                      preemptor:
                        description: The Workload that it makes room for, as namespace/name.
                        type: string
                      victims:
                        description: A digest of what the preemptor's victims hold.
                        type: string
                    required:
                    - holder
                    - preemptor
                    - before
                    - deadline
                    type: object
                type: object
              terminalState:
                description: Completed or Failed, once the JobSet has ended.
                type: string
            type: object
        required:
        - spec
        type: object
        x-kubernetes-validations:
        - message: 'metadata.name must be a DNS-1035 label: at most 63 lower-case letters, digits and ''-'', with a letter
            first'
          rule: self.metadata.name.matches('^[a-z]([-a-z0-9]*[a-z0-9])?$') && size(self.metadata.name) <= 63
        - fieldPath: .spec.managedBy
          message: cannot be changed
          rule: has(self.spec.managedBy) == has(oldSelf.spec.managedBy) && (!has(self.spec.managedBy) || self.spec.managedBy
            == oldSelf.spec.managedBy)
        - fieldPath: .spec.replicatedJobs
          message: each needs template.spec.template.spec.containers, with at least one container
          rule: '!has(self.spec.replicatedJobs) || (self.spec.replicatedJobs.all(r, r.template.?spec.?template.?spec.?containers.hasValue()
            && size(r.template.spec.template.spec.containers) > 0))'
        - fieldPath: .spec.replicatedJobs
          message: 'a JobSet can have at most 10000 Jobs: lower replicas or spec.scale.replicas'
          rule: '!has(self.spec.replicatedJobs) || (self.spec.replicatedJobs.map(r, (self.spec.?scale.?replicas.hasValue()
            && self.spec.?scale.?unit.orValue(''Jobs'') == ''Jobs'' && self.spec.?scale.?replicatedJob.orValue(r.name) ==
            r.name ? self.spec.scale.replicas : r.replicas)).sum() <= 10000)'
        - fieldPath: .spec.replicatedJobs
          message: 'a Job can run at most 100000 pods at once: lower parallelism or spec.scale.replicas'
          rule: '!has(self.spec.replicatedJobs) || (self.spec.replicatedJobs.all(r, (self.spec.?scale.?replicas.hasValue()
            && self.spec.?scale.?unit.orValue(''Jobs'') == ''Pods'' && self.spec.?scale.?replicatedJob.orValue(r.name) ==
            r.name ? self.spec.scale.replicas : r.template.?spec.?parallelism.orValue(1)) <= 100000))'
        - fieldPath: .spec.replicatedJobs
          message: parallelism and completions cannot be negative
          rule: '!has(self.spec.replicatedJobs) || (self.spec.replicatedJobs.all(r, r.template.?spec.?parallelism.orValue(1)
            >= 0 && r.template.?spec.?completions.orValue(1) >= 0))'
        - fieldPath: .spec.replicatedJobs
          message: 'a Job''s name, <metadata.name>-<name>-<index>, would pass 63 characters: use shorter names'
          rule: '!has(self.spec.replicatedJobs) || (self.spec.replicatedJobs.all(r, size(self.metadata.name) + size(r.name)
            + 2 + [(self.spec.?scale.?replicas.hasValue() && self.spec.?scale.?unit.orValue(''Jobs'') == ''Jobs'' && self.spec.?scale.?replicatedJob.orValue(r.name)
            == r.name ? self.spec.scale.replicas : r.replicas)].map(n, n <= 10 ? 1 : n <= 100 ? 2 : n <= 1000 ? 3 : n <= 10000
            ? 4 : 5)[0] <= 63))'
        - fieldPath: .spec.replicatedJobs
          message: 'a pod''s name, <metadata.name>-<name>-<index>-<pod index>-<5 characters>, would pass 63 characters: use
            shorter names'
          rule: '!has(self.spec.replicatedJobs) || (self.spec.replicatedJobs.all(r, !(r.template.?spec.?completionMode.orValue(''Indexed'')
            == ''Indexed'') || !r.template.?spec.?completions.hasValue() || size(self.metadata.name) + size(r.name) + 2 +
            [(self.spec.?scale.?replicas.hasValue() && self.spec.?scale.?unit.orValue(''Jobs'') == ''Jobs'' && self.spec.?scale.?replicatedJob.orValue(r.name)
            == r.name ? self.spec.scale.replicas : r.replicas)].map(n, n <= 10 ? 1 : n <= 100 ? 2 : n <= 1000 ? 3 : n <= 10000
            ? 4 : 5)[0] + 7 + [(self.spec.?scale.?replicas.hasValue() && self.spec.?scale.?unit.orValue(''Jobs'') == ''Pods''
            && self.spec.?scale.?replicatedJob.orValue(r.name) == r.name ? self.spec.scale.replicas : r.template.?spec.?completions.orValue(1))].map(n,
            n <= 10 ? 1 : n <= 100 ? 2 : n <= 1000 ? 3 : n <= 10000 ? 4 : 5)[0] <= 63))'
        - fieldPath: .spec.startupPolicy
          message: InOrder cannot be combined with dependsOn
          rule: '!has(self.spec.replicatedJobs) || (self.spec.?startupPolicy.?startupPolicyOrder.orValue('''') != ''InOrder''
            || !self.spec.replicatedJobs.exists(r, has(r.dependsOn)))'
        - fieldPath: .spec.coordinator.replicatedJob
          message: must name a replicated job that is Indexed and sets completions
          rule: '!has(self.spec.replicatedJobs) || (!has(self.spec.coordinator) || self.spec.replicatedJobs.exists(r, r.name
            == self.spec.coordinator.replicatedJob && r.template.?spec.?completionMode.orValue(''Indexed'') == ''Indexed''
            && r.template.?spec.?completions.hasValue()))'
        - fieldPath: .spec.coordinator.jobIndex
          message: 'must be below the number of Jobs: the coordinator cannot be scaled away'
          rule: '!has(self.spec.replicatedJobs) || (!has(self.spec.coordinator) || self.spec.replicatedJobs.all(r, !(r.name
            == self.spec.coordinator.replicatedJob) || self.spec.coordinator.?jobIndex.orValue(0) < (self.spec.?scale.?replicas.hasValue()
            && self.spec.?scale.?unit.orValue(''Jobs'') == ''Jobs'' && self.spec.?scale.?replicatedJob.orValue(r.name) ==
            r.name ? self.spec.scale.replicas : r.replicas)))'
        - fieldPath: .spec.coordinator.podIndex
          message: 'must be below the Job''s completions: the coordinator cannot be scaled away'
          rule: '!has(self.spec.replicatedJobs) || (!has(self.spec.coordinator) || self.spec.replicatedJobs.all(r, !(r.name
            == self.spec.coordinator.replicatedJob) || self.spec.coordinator.?podIndex.orValue(0) < (self.spec.?scale.?replicas.hasValue()
            && self.spec.?scale.?unit.orValue(''Jobs'') == ''Pods'' && self.spec.?scale.?replicatedJob.orValue(r.name) ==
            r.name ? self.spec.scale.replicas : r.template.?spec.?completions.orValue(1))))'
        - fieldPath: .spec.failurePolicy.rules
          message: with a RestartJob action, a replicated job can have at most 1024 replicas
          rule: '!has(self.spec.replicatedJobs) || (!self.spec.?failurePolicy.?rules.hasValue() || !self.spec.failurePolicy.rules.exists(f,
            f.action in [''RestartJob'', ''RestartJobAndIgnoreMaxRestarts'']) || self.spec.replicatedJobs.all(r, (self.spec.?scale.?replicas.hasValue()
            && self.spec.?scale.?unit.orValue(''Jobs'') == ''Jobs'' && self.spec.?scale.?replicatedJob.orValue(r.name) ==
            r.name ? self.spec.scale.replicas : r.replicas) <= 1024))'
        - fieldPath: .spec.scale.replicas
          message: the JobSet has ended, so it cannot be scaled
          rule: '!has(self.spec.replicatedJobs) || (oldSelf.?status.?terminalState.orValue('''') == '''' || !self.spec.?scale.?replicas.hasValue()
            || self.spec.scale.replicas == oldSelf.spec.?scale.?replicas.orValue(-1))'
        - fieldPath: .spec.scale.replicatedJob
          message: must say which replicated job to scale, since there are several
          rule: '!has(self.spec.replicatedJobs) || (!has(self.spec.scale) || has(self.spec.scale.replicatedJob) || size(self.spec.replicatedJobs)
            == 1)'
        - fieldPath: .spec.scale.replicatedJob
          message: must be the name of an entry of spec.replicatedJobs
          rule: '!has(self.spec.replicatedJobs) || (!has(self.spec.scale) || self.spec.replicatedJobs.exists(r, self.spec.?scale.?replicatedJob.orValue(r.name)
            == r.name))'
        - fieldPath: .spec.scale.unit
          message: Pods needs an Indexed Job whose parallelism equals its completions
          rule: '!has(self.spec.replicatedJobs) || (self.spec.?scale.?unit.orValue(''Jobs'') != ''Pods'' || self.spec.replicatedJobs.all(r,
            !(self.spec.?scale.?replicatedJob.orValue(r.name) == r.name) || r.template.?spec.?completionMode.orValue(''Indexed'')
            == ''Indexed'' && r.template.?spec.?parallelism.orValue(1) == r.template.?spec.?completions.orValue(1)))'
        - fieldPath: .spec.scale.maxReplicas
          message: the size asked for is above it
          rule: '!has(self.spec.replicatedJobs) || (!self.spec.?scale.?maxReplicas.hasValue() || self.spec.replicatedJobs.all(r,
            !(self.spec.?scale.?replicatedJob.orValue(r.name) == r.name) || self.spec.scale.?replicas.orValue(self.spec.?scale.?unit.orValue(''Jobs'')
            == ''Pods'' ? r.template.?spec.?parallelism.orValue(1) : r.replicas) <= self.spec.scale.maxReplicas))'
        - fieldPath: .spec.scale.minReplicas
          message: the size asked for is below it
          rule: '!has(self.spec.replicatedJobs) || (!self.spec.?scale.?minReplicas.hasValue() || self.spec.replicatedJobs.all(r,
            !(self.spec.?scale.?replicatedJob.orValue(r.name) == r.name) || self.spec.scale.?replicas.orValue(self.spec.?scale.?unit.orValue(''Jobs'')
            == ''Pods'' ? r.template.?spec.?parallelism.orValue(1) : r.replicas) >= self.spec.scale.minReplicas))'
        - fieldPath: .spec.scale.sizes
          messageExpression: '''the size asked for must be one of %s''.format([self.spec.scale.sizes])'
          optionalOldSelf: true
          rule: '!has(self.spec.replicatedJobs) || !self.spec.?scale.?sizes.hasValue() || oldSelf.hasValue() && (oldSelf.value().?status.?scale.?autoscaler.hasValue()
            || self.spec.?scale.?replicas.hasValue() && oldSelf.value().spec.?scale.?replicas.orValue(-1) == self.spec.scale.replicas
            && has(oldSelf.value().spec.scale.sizes) && self.spec.scale.sizes == oldSelf.value().spec.scale.sizes) || self.spec.replicatedJobs.all(r,
            !(self.spec.?scale.?replicatedJob.orValue(r.name) == r.name) || [self.spec.scale.?replicas.orValue(self.spec.?scale.?unit.orValue(''Jobs'')
            == ''Pods'' ? r.template.?spec.?parallelism.orValue(1) : r.replicas)].all(n, n == 0 || n in self.spec.scale.sizes))'
        - fieldPath: .spec.scale.step
          messageExpression: '''the size asked for must be a multiple of %d''.format([self.spec.scale.step])'
          optionalOldSelf: true
          rule: '!has(self.spec.replicatedJobs) || !self.spec.?scale.?step.hasValue() || oldSelf.hasValue() && (oldSelf.value().?status.?scale.?autoscaler.hasValue()
            || self.spec.?scale.?replicas.hasValue() && oldSelf.value().spec.?scale.?replicas.orValue(-1) == self.spec.scale.replicas
            && has(oldSelf.value().spec.scale.step) && self.spec.scale.step == oldSelf.value().spec.scale.step) || self.spec.replicatedJobs.all(r,
            !(self.spec.?scale.?replicatedJob.orValue(r.name) == r.name) || [self.spec.scale.?replicas.orValue(self.spec.?scale.?unit.orValue(''Jobs'')
            == ''Pods'' ? r.template.?spec.?parallelism.orValue(1) : r.replicas)].all(n, n == 0 || n % self.spec.scale.step
            == 0))'
        - fieldPath: .spec.replicatedJobs
          message: 'replicas has no effect while spec.scale.replicas is set: change that, or remove it'
          rule: '!has(self.spec.replicatedJobs) || (!self.spec.?scale.?replicas.hasValue() || self.spec.?scale.?unit.orValue(''Jobs'')
            != ''Jobs'' || !has(oldSelf.spec.replicatedJobs) || self.spec.replicatedJobs.all(r, !(self.spec.?scale.?replicatedJob.orValue(r.name)
            == r.name) || r.replicas == self.spec.scale.replicas || oldSelf.spec.replicatedJobs.all(o, o.name != r.name ||
            o.replicas == r.replicas)))'
        - fieldPath: .spec.replicatedJobs
          message: 'parallelism and completions have no effect while spec.scale.replicas is set: change that, or remove it'
          rule: '!has(self.spec.replicatedJobs) || (!self.spec.?scale.?replicas.hasValue() || self.spec.?scale.?unit.orValue(''Jobs'')
            != ''Pods'' || !has(oldSelf.spec.replicatedJobs) || self.spec.replicatedJobs.all(r, !(self.spec.?scale.?replicatedJob.orValue(r.name)
            == r.name) || r.template.?spec.?parallelism.orValue(1) == self.spec.scale.replicas || oldSelf.spec.replicatedJobs.all(o,
            o.name != r.name || o.template.?spec.?parallelism.orValue(1) == r.template.?spec.?parallelism.orValue(1))))'
    served: true
    storage: true
    subresources:
      scale:
        labelSelectorPath: .status.scale.selector
        specReplicasPath: .spec.scale.replicas
        statusReplicasPath: .status.scale.granted
      status: {}
