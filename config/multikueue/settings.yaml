# To merge into Kueue's Configuration on the manager, beside ../kueue/settings.yaml, which every cluster needs.
# Leave objectRetentionPolicies.workloads.afterFinished unset in every cluster: it would delete a running job.
multiKueue:
  externalFrameworks:
    - name: JobSet.v1alpha2.jobset.x-k8s.io
