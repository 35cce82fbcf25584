# Generated from api/ by `make crds`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: jobset-templates.elastic-controller.io
spec:
  failurePolicy: Fail
  matchConditions:
  - expression: oldObject != null && (oldObject.?status.?terminalState.orValue('') != '' || oldObject.?status.?scale.?state.orValue('')
      == 'Running' && !oldObject.spec.?suspend.orValue(false) && !object.spec.?suspend.orValue(false))
    name: applies
  matchConstraints:
    resourceRules:
    - apiGroups:
      - jobset.x-k8s.io
      apiVersions:
      - v1alpha2
      operations:
      - CREATE
      - UPDATE
      resources:
      - jobsets
  validations:
  - expression: oldObject.?status.?terminalState.orValue('') == '' || variables.new.all(n, variables.old.all(o, o.name !=
      n.name || o.replicas == n.replicas && o.template.spec.?parallelism == n.template.spec.?parallelism && o.template.spec.?completions
      == n.template.spec.?completions))
    message: 'spec.replicatedJobs: the JobSet has ended, so its sizes cannot change'
  - expression: '!(oldObject.?status.?scale.?state.orValue('''') == ''Running'' && !oldObject.spec.?suspend.orValue(false)
      && !object.spec.?suspend.orValue(false)) || variables.new.map(r, dyn([dyn(r.name), dyn(r.groupName), dyn(r.?dependsOn.orValue([]))]))
      == variables.old.map(r, dyn([dyn(r.name), dyn(r.groupName), dyn(r.?dependsOn.orValue([]))]))'
    message: 'spec.replicatedJobs: entries cannot be added, removed, renamed, regrouped, reordered or made to depend on others
      while the JobSet runs: set spec.suspend first'
  - expression: '!(oldObject.?status.?scale.?state.orValue('''') == ''Running'' && !oldObject.spec.?suspend.orValue(false)
      && !object.spec.?suspend.orValue(false)) || object.spec.?resourceClaimTemplates.orValue([]) == oldObject.spec.?resourceClaimTemplates.orValue([])'
    message: 'spec.resourceClaimTemplates: cannot change while the JobSet runs: set spec.suspend first'
  - expression: '!(oldObject.?status.?scale.?state.orValue('''') == ''Running'' && !oldObject.spec.?suspend.orValue(false)
      && !object.spec.?suspend.orValue(false)) || variables.new.all(n, variables.old.all(o, o.name != n.name || o.template
      == n.template || n.template.?metadata.orValue({}) == o.template.?metadata.orValue({}) && n.template.spec.completionMode
      == ''Indexed'' && n.template.spec.?parallelism.orValue(1) == n.template.spec.?completions.orValue(1) && o.template.spec.completionMode
      == ''Indexed'' && o.template.spec.?parallelism.orValue(1) == o.template.spec.?completions.orValue(1) && n.template.spec.all(k,
      k in [''parallelism'', ''completions''] || k in o.template.spec && n.template.spec[k] == o.template.spec[k]) && o.template.spec.all(k,
      k in [''parallelism'', ''completions''] || k in n.template.spec && o.template.spec[k] == n.template.spec[k])))'
    message: 'spec.replicatedJobs[].template: while the JobSet runs, only an Indexed Job''s parallelism and completions can
      change, together and to one value: set spec.suspend first'
  variables:
  - expression: object.spec.?replicatedJobs.orValue([])
    name: new
  - expression: oldObject.spec.?replicatedJobs.orValue([])
    name: old
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: jobset-templates.elastic-controller.io
spec:
  policyName: jobset-templates.elastic-controller.io
  validationActions:
  - Deny
