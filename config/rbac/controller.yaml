apiVersion: v1
kind: ServiceAccount
metadata:
  name: elastic-controller
  namespace: elastic-controller-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: elastic-controller
rules:
  - {apiGroups: [jobset.x-k8s.io], resources: [jobsets], verbs: [get, list, watch, create, patch, delete]}
  - {apiGroups: [jobset.x-k8s.io], resources: [jobsets/status], verbs: [patch]}
  # For owner references that block deletion, where OwnerReferencesPermissionEnforcement is on.
  - {apiGroups: [jobset.x-k8s.io], resources: [jobsets/finalizers], verbs: [update]}
  - {apiGroups: [batch], resources: [jobs], verbs: [get, list, watch, create, patch, delete]}
  # To clear a suspended Job's start time, without which its placement cannot change.
  - {apiGroups: [batch], resources: [jobs/status], verbs: [patch]}
  - {apiGroups: [""], resources: [services, persistentvolumeclaims], verbs: [get, list, watch, create]}
  - {apiGroups: [""], resources: [namespaces], verbs: [list, watch]}
  # To learn the rack of a node, so that a JobSet grows in the rack that it requires.
  - {apiGroups: [""], resources: [nodes], verbs: [list, watch]}
  # Pods are created only as dry runs, which RBAC does not tell from real requests. `patch` and `delete` are for
  # stopping a JobSet's pods when their Job no longer does.
  - {apiGroups: [""], resources: [pods], verbs: [get, list, watch, create, patch, delete]}
  - {apiGroups: [resource.k8s.io], resources: [resourceclaimtemplates], verbs: [get, list, watch, create, delete]}
  - {apiGroups: [""], resources: [events], verbs: [create]}
  # To let an autoscaler ask for any size of a JobSet that has `sizes` or `step`.
  - {apiGroups: [autoscaling], resources: [horizontalpodautoscalers], verbs: [list, watch]}
  - {apiGroups: [scheduling.k8s.io], resources: [priorityclasses], verbs: [list, watch]}
  - {apiGroups: [kueue.x-k8s.io], resources: [workloads], verbs: [get, list, watch, create, patch, delete]}
  - {apiGroups: [kueue.x-k8s.io], resources: [workloads/status], verbs: [patch]}
  - apiGroups: [kueue.x-k8s.io]
    resources: [clusterqueues, cohorts, localqueues, resourceflavors, workloadpriorityclasses]
    verbs: [list, watch]
  # To learn which queues dispatch through MultiKueue, and when a worker is lost.
  - {apiGroups: [kueue.x-k8s.io], resources: [admissionchecks, multikueueclusters], verbs: [list, watch]}
  # To read Kueue's Configuration. The name must be that of --kueue-config-map.
  - {apiGroups: [""], resources: [configmaps], resourceNames: [kueue-manager-config], verbs: [list, watch]}
  # To report Kueue's version. The name has the same prefix as that ConfigMap's.
  - {apiGroups: [apps], resources: [deployments], resourceNames: [kueue-controller-manager], verbs: [list, watch]}
  - {apiGroups: [trainer.kubeflow.org], resources: [trainjobs], verbs: [list, watch]}
  - {apiGroups: [workload.codeflare.dev], resources: [appwrappers], verbs: [list, watch]}
  - {apiGroups: [elastic-controller.io], resources: [workerpools], verbs: [get, list, watch]}
  - {apiGroups: [elastic-controller.io], resources: [tasks], verbs: [get, list, watch, create, delete]}
  - {apiGroups: [elastic-controller.io], resources: [workerpools/status, tasks/status], verbs: [patch]}
  - {apiGroups: [authentication.k8s.io], resources: [tokenreviews], verbs: [create]}
  - {apiGroups: [authorization.k8s.io], resources: [subjectaccessreviews], verbs: [create]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: elastic-controller
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: elastic-controller}
subjects:
  - {kind: ServiceAccount, name: elastic-controller, namespace: elastic-controller-system}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: elastic-controller-lease
  namespace: elastic-controller-system
rules:
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
  - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [elastic-controller], verbs: [get, update]}
  # The certificate authority of the task port. RBAC cannot limit `create` to a name.
  - {apiGroups: [""], resources: [secrets], verbs: [create]}
  - {apiGroups: [""], resources: [secrets], resourceNames: [elastic-controller-task-ca], verbs: [get]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: elastic-controller-lease
  namespace: elastic-controller-system
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: elastic-controller-lease}
subjects:
  - {kind: ServiceAccount, name: elastic-controller, namespace: elastic-controller-system}
