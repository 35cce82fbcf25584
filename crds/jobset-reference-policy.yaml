# Generated from api/ by `make crds`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: jobset-references.elastic-controller.io
spec:
  failurePolicy: Fail
  matchConditions:
  - expression: oldObject == null || object.spec.?replicatedJobs != oldObject.spec.?replicatedJobs || object.spec.?successPolicy
      != oldObject.spec.?successPolicy || object.spec.?failurePolicy != oldObject.spec.?failurePolicy || object.spec.?coordinator
      != oldObject.spec.?coordinator || object.spec.?network != oldObject.spec.?network || object.spec.?volumeClaimPolicies
      != oldObject.spec.?volumeClaimPolicies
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
  - expression: variables.rjobs.all(r, r.?dependsOn.orValue([]).all(d, d.name in variables.names && variables.names.indexOf(d.name)
      < variables.names.indexOf(r.name)))
    message: 'spec.replicatedJobs[].dependsOn: must name an earlier replicated job, so the first cannot have it'
  - expression: object.spec.?successPolicy.?targetReplicatedJobs.orValue([]).all(n, n in variables.names)
    message: 'spec.successPolicy.targetReplicatedJobs: must name entries of spec.replicatedJobs'
  - expression: variables.rules.all(f, f.?targetReplicatedJobs.orValue([]).all(n, n in variables.names))
    message: 'spec.failurePolicy.rules[].targetReplicatedJobs: must name entries of spec.replicatedJobs'
  - expression: variables.ruleNames.all(n, n == '' || variables.ruleNames.indexOf(n) == variables.ruleNames.lastIndexOf(n)
      && !(n.matches('^failurePolicyRule(0|[1-9][0-9]?)$') && int(n.substring(17)) < size(variables.rules) && variables.ruleNames[int(n.substring(17))]
      == ''))
    message: 'spec.failurePolicy.rules[].name: must be unique, and a rule without one is failurePolicyRule<index>'
  - expression: variables.rules.map(f, size(f.?onJobFailureMessagePatterns.orValue([]))).sum() <= 100
    message: 'spec.failurePolicy.rules[].onJobFailureMessagePatterns: at most 100 over all rules'
  - expression: '!variables.inPlace || variables.rjobs.map(r, r.template.spec).all(j, j.?backoffLimit.orValue(0) == 2147483647)'
    message: 'spec.replicatedJobs[].template.spec.backoffLimit: must be 2147483647 with restartStrategy InPlaceRestart'
  - expression: '!variables.inPlace || variables.rjobs.map(r, r.template.spec).all(j, j.?podReplacementPolicy.orValue('''')
      == ''Failed'')'
    message: 'spec.replicatedJobs[].template.spec.podReplacementPolicy: must be Failed with restartStrategy InPlaceRestart'
  - expression: '!variables.inPlace || variables.rjobs.map(r, r.template.spec).all(j, j.?completions.orValue(-1) == j.?parallelism.orValue(-2))'
    message: 'spec.replicatedJobs[].template.spec.completions: must be set, and equal parallelism, with restartStrategy InPlaceRestart'
  - expression: '!has(object.spec.coordinator) || [object.spec.coordinator].all(c, size(object.metadata.name) + 4 + size(c.replicatedJob)
      + size(string(c.?jobIndex.orValue(0))) + size(string(c.?podIndex.orValue(0))) + size(object.spec.?network.?subdomain.orValue('''')
      == '''' ? object.metadata.name : object.spec.network.subdomain) <= 63)'
    message: 'spec.coordinator: its address, <metadata.name>-<replicatedJob>-<jobIndex>-<podIndex>.<subdomain>, would pass
      the 63 characters of a label: use shorter names'
  - expression: variables.claims.all(names, names.all(n, size(n) <= 253 && n.matches('^[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*$')))
    message: 'spec.volumeClaimPolicies[].templates[].metadata.name: must be a DNS-1123 subdomain'
  - expression: variables.claims.all(names, names.all(n, size(n) + 1 + size(object.metadata.name) <= 63))
    message: 'spec.volumeClaimPolicies[].templates[].metadata.name: the claim''s name, <name>-<JobSet''s name>, would pass
      63 characters'
  - expression: variables.claims.all(names, names.all(n, names.indexOf(n) == names.lastIndexOf(n) && variables.claims.exists_one(others,
      n in others)))
    message: 'spec.volumeClaimPolicies[].templates[].metadata.name: must be unique over all policies'
  - expression: variables.claims.all(names, names.all(n, variables.pods.exists(p, (p.containers + p.?initContainers.orValue([])).exists(c,
      c.?volumeMounts.orValue([]).exists(m, m.name == n)))))
    message: 'spec.volumeClaimPolicies[].templates[].metadata.name: must be mounted by a container or an init container'
  - expression: variables.claims.all(names, names.all(n, variables.pods.all(p, p.?volumes.orValue([]).all(v, v.name != n))))
    message: 'spec.volumeClaimPolicies[].templates[].metadata.name: cannot be the name of a pod''s volume'
  variables:
  - expression: object.spec.?replicatedJobs.orValue([])
    name: rjobs
  - expression: variables.rjobs.map(r, r.name)
    name: names
  - expression: variables.rjobs.map(r, r.template.spec.template.spec)
    name: pods
  - expression: object.spec.?failurePolicy.?rules.orValue([])
    name: rules
  - expression: variables.rules.map(f, f.?name.orValue(''))
    name: ruleNames
  - expression: object.spec.?failurePolicy.?restartStrategy.orValue('') == 'InPlaceRestart'
    name: inPlace
  - expression: object.spec.?volumeClaimPolicies.orValue([]).map(p, p.?templates.orValue([]).map(t, t.?metadata.?name.orValue('')))
    name: claims
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: jobset-references.elastic-controller.io
spec:
  policyName: jobset-references.elastic-controller.io
  validationActions:
  - Deny
