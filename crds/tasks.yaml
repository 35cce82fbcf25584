# Generated from api/ by `make crds`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: tasks.elastic-controller.io
spec:
  group: elastic-controller.io
  names:
    kind: Task
    listKind: TaskList
    plural: tasks
    singular: task
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.pool
      name: Pool
      priority: 0
      type: string
    - jsonPath: .status.phase
      name: Phase
      priority: 0
      type: string
    - jsonPath: .status.worker
      name: Worker
      priority: 0
      type: string
    - jsonPath: .status.progress
      name: Progress
      priority: 0
      type: string
    - jsonPath: .status.attempts
      name: Attempts
      priority: 0
      type: integer
    - jsonPath: .metadata.creationTimestamp
      name: Age
      priority: 0
      type: date
    - jsonPath: .status.message
      name: Message
      priority: 1
      type: string
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: One event for a WorkerPool.
        properties:
          apiVersion:
            type: string
          kind:
            type: string
          metadata:
            type: object
          spec:
            properties:
              cancel:
                description: True stops the task, or keeps it from starting.
                type: boolean
              event:
                description: A CloudEvent in JSON form.
                properties:
                  id:
                    maxLength: 4096
                    minLength: 1
                    type: string
                  source:
                    maxLength: 4096
                    minLength: 1
                    type: string
                  specversion:
                    enum:
                    - '1.0'
                    type: string
                  type:
                    maxLength: 4096
                    minLength: 1
                    type: string
                required:
                - specversion
                - id
                - source
                - type
                type: object
                x-kubernetes-preserve-unknown-fields: true
                x-kubernetes-validations:
                - message: cannot be changed
                  rule: self == oldSelf
              pool:
                description: The WorkerPool, in the same namespace.
                maxLength: 36
                pattern: ^[a-z]([-a-z0-9]*[a-z0-9])?$
                type: string
                x-kubernetes-validations:
                - message: cannot be changed
                  rule: self == oldSelf
            required:
            - pool
            - event
            type: object
          status:
            default: {}
            properties:
              attempts:
                default: 0
                description: How often it has been started.
                format: int32
                maximum: 2147483647
                minimum: -2147483648
                type: integer
              failures:
                description: How many of those count against the pool's retries.
                format: int32
                maximum: 2147483647
                minimum: -2147483648
                type: integer
              finishedAt:
                format: date-time
                type: string
              log:
                description: The end of the output of all attempts.
                type: string
              logLength:
                description: How many characters of output there have been.
                format: int64
                type: integer
              logOffset:
                description: How many bytes the last attempt has sent.
                format: int64
                type: integer
              message:
                description: Why it waits, or how its last attempt failed.
                type: string
              phase:
                default: Pending
                description: Pending, Running, Succeeded, Failed or Cancelled.
                type: string
              pod:
                description: Its pod.
                type: string
              podUID:
                description: That pod alone may report.
                type: string
              progress:
                description: What the worker last reported.
                type: string
              result:
                description: What the worker gave on success.
                x-kubernetes-preserve-unknown-fields: true
              startedAt:
                description: When the last attempt began.
                format: date-time
                type: string
              stoppingSince:
                description: When that attempt was found cancelled or out of time.
                format: date-time
                type: string
              turn:
                description: The resourceVersion by which it was first ordered.
                type: string
              worker:
                description: The JobSet of the last attempt.
                type: string
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
