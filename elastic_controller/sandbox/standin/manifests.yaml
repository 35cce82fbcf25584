# The API of the Kueue stand-in: just enough of kueue.x-k8s.io/v1beta2, and the refusals of its webhook.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: workloads.kueue.x-k8s.io
  labels: {app.kubernetes.io/name: kueue-stand-in}
spec:
  group: kueue.x-k8s.io
  scope: Namespaced
  names: {kind: Workload, plural: workloads, shortNames: [kwl]}
  versions:
    - name: v1beta2
      served: true
      storage: true
      subresources: {status: {}}
      additionalPrinterColumns:
        - {name: Queue, type: string, jsonPath: ".spec.queueName"}
        - {name: Reserved in, type: string, jsonPath: ".status.admission.clusterQueue"}
        - {name: Admitted, type: string, jsonPath: ".status.conditions[?(@.type=='Admitted')].status"}
        - {name: Finished, type: string, jsonPath: ".status.conditions[?(@.type=='Finished')].status"}
      schema:
        openAPIV3Schema:
          description: The Kueue stand-in's Workload.
          type: object
          x-kubernetes-preserve-unknown-fields: true
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: localqueues.kueue.x-k8s.io
  labels: {app.kubernetes.io/name: kueue-stand-in}
spec:
  group: kueue.x-k8s.io
  scope: Namespaced
  names: {kind: LocalQueue, plural: localqueues, shortNames: [lq]}
  versions:
    - name: v1beta2
      served: true
      storage: true
      subresources: {status: {}}
      additionalPrinterColumns:
        - {name: ClusterQueue, type: string, jsonPath: ".spec.clusterQueue"}
      schema:
        openAPIV3Schema:
          description: The Kueue stand-in's LocalQueue.
          type: object
          x-kubernetes-preserve-unknown-fields: true
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: clusterqueues.kueue.x-k8s.io
  labels: {app.kubernetes.io/name: kueue-stand-in}
spec:
  group: kueue.x-k8s.io
  scope: Cluster
  names: {kind: ClusterQueue, plural: clusterqueues, shortNames: [cq]}
  versions:
    - name: v1beta2
      served: true
      storage: true
      subresources: {status: {}}
      schema:
        openAPIV3Schema:
          description: The Kueue stand-in's ClusterQueue.
          type: object
          x-kubernetes-preserve-unknown-fields: true
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: resourceflavors.kueue.x-k8s.io
  labels: {app.kubernetes.io/name: kueue-stand-in}
spec:
  group: kueue.x-k8s.io
  scope: Cluster
  names: {kind: ResourceFlavor, plural: resourceflavors, shortNames: [rf]}
  versions:
    - name: v1beta2
      served: true
      storage: true
      subresources: {status: {}}
      schema:
        openAPIV3Schema:
          description: The Kueue stand-in's ResourceFlavor.
          type: object
          x-kubernetes-preserve-unknown-fields: true
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: workloadpriorityclasses.kueue.x-k8s.io
  labels: {app.kubernetes.io/name: kueue-stand-in}
spec:
  group: kueue.x-k8s.io
  scope: Cluster
  names: {kind: WorkloadPriorityClass, plural: workloadpriorityclasses, shortNames: [wpc]}
  versions:
    - name: v1beta2
      served: true
      storage: true
      subresources: {status: {}}
      schema:
        openAPIV3Schema:
          description: The Kueue stand-in's WorkloadPriorityClass.
          type: object
          x-kubernetes-preserve-unknown-fields: true
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: admissionchecks.kueue.x-k8s.io
  labels: {app.kubernetes.io/name: kueue-stand-in}
spec:
  group: kueue.x-k8s.io
  scope: Cluster
  names: {kind: AdmissionCheck, plural: admissionchecks}
  versions:
    - name: v1beta2
      served: true
      storage: true
      subresources: {status: {}}
      schema:
        openAPIV3Schema:
          description: The Kueue stand-in's AdmissionCheck.
          type: object
          x-kubernetes-preserve-unknown-fields: true
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: topologies.kueue.x-k8s.io
  labels: {app.kubernetes.io/name: kueue-stand-in}
spec:
  group: kueue.x-k8s.io
  scope: Cluster
  names: {kind: Topology, plural: topologies}
  versions:
    - name: v1beta2
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          description: The Kueue stand-in's Topology.
          type: object
          x-kubernetes-preserve-unknown-fields: true
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: kueue-stand-in
spec:
  matchConstraints:
    resourceRules:
      - {apiGroups: [kueue.x-k8s.io], apiVersions: [v1beta2], resources: [workloads], operations: [CREATE, UPDATE]}
  variables:
    - name: reserved
      expression: >-
        oldObject != null &&
        oldObject.?status.?conditions.orValue([]).exists(c, c.type == 'QuotaReserved' && c.status == 'True')
  validations:
    - message: "spec.podSets: partial admission and elastic job cannot be used together"
      expression: >-
        object.metadata.?annotations[?'kueue.x-k8s.io/elastic-job'].orValue('') != 'true' ||
        !object.spec.podSets.exists(p, has(p.minCount))
    - message: "spec.podSets: field is immutable while quota is reserved, except that a count may fall"
      expression: >-
        !variables.reserved ||
        object.spec.podSets.map(p, p.name) == oldObject.spec.podSets.map(p, p.name) &&
        object.spec.podSets.all(p, oldObject.spec.podSets.all(o, o.name != p.name ||
          p.count <= o.count && size(p) == size(o) && p.all(k, k == 'count' || k in o && p[k] == o[k])))
    - message: "spec.queueName: field is immutable while quota is reserved"
      expression: "!variables.reserved || object.spec.queueName == oldObject.spec.queueName"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: kueue-stand-in
spec:
  policyName: kueue-stand-in
  validationActions: [Deny]
