# For each worker: the account with which the manager's Kueue signs in there.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: multikueue
  namespace: kueue-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: elastic-controller-multikueue
rules:
  - {apiGroups: [jobset.x-k8s.io], resources: [jobsets], verbs: [get, list, watch, create, delete]}
  # With update, Kueue lowers the counts of a copy after a shrink.
  - {apiGroups: [kueue.x-k8s.io], resources: [workloads], verbs: [get, list, watch, create, update, delete]}
  - {apiGroups: [kueue.x-k8s.io], resources: [workloads/status], verbs: [patch, update]}
  # Kueue connects only if it can watch every kind in the manager's integrations.frameworks. Add a rule for each.
  - {apiGroups: [batch], resources: [jobs], verbs: [get, list, watch, create, delete]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: elastic-controller-multikueue
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: elastic-controller-multikueue}
subjects:
  - {kind: ServiceAccount, name: multikueue, namespace: kueue-system}
---
# Kubernetes fills this in with a token that does not expire.
apiVersion: v1
kind: Secret
metadata:
  name: multikueue-token
  namespace: kueue-system
  annotations: {kubernetes.io/service-account.name: multikueue}
type: kubernetes.io/service-account-token
