# These extend Kubernetes' own view, edit and admin roles, and Kueue's batch-user and batch-admin roles. Only the
# controller may write a status.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: elastic-controller-view
  labels:
    rbac.authorization.k8s.io/aggregate-to-view: "true"
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
    rbac.kueue.x-k8s.io/batch-user: "true"
    rbac.kueue.x-k8s.io/batch-admin: "true"
rules:
  - {apiGroups: [jobset.x-k8s.io], resources: [jobsets, jobsets/status, jobsets/scale], verbs: [get, list, watch]}
  - {apiGroups: [elastic-controller.io], resources: [workerpools, tasks], verbs: [get, list, watch]}
  # For `elastic-controller status`.
  - {apiGroups: [kueue.x-k8s.io], resources: [workloads], verbs: [get]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: elastic-controller-edit
  labels:
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
    rbac.kueue.x-k8s.io/batch-user: "true"
    rbac.kueue.x-k8s.io/batch-admin: "true"
rules:
  - {apiGroups: [jobset.x-k8s.io], resources: [jobsets], verbs: [create, update, patch, delete, deletecollection]}
  - {apiGroups: [jobset.x-k8s.io], resources: [jobsets/scale], verbs: [update, patch]}
  - apiGroups: [elastic-controller.io]
    resources: [workerpools, tasks]
    verbs: [create, update, patch, delete, deletecollection]
---
# Knative adds this to the role with which it resolves a sink's address.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: elastic-controller-addressable
  labels:
    duck.knative.dev/addressable: "true"
rules:
  - {apiGroups: [elastic-controller.io], resources: [workerpools, workerpools/status], verbs: [get, list, watch]}
