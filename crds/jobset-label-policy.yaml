# Generated from api/ by `make crds`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: jobset-labels.elastic-controller.io
spec:
  failurePolicy: Fail
  matchConditions:
  - expression: 'true'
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
  - expression: variables.queue == variables.queueBefore || variables.queue == '' || size(variables.queue) <= 253 && variables.queue.matches('^[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*$')
    message: 'metadata.labels[kueue.x-k8s.io/queue-name]: must be a DNS-1123 subdomain'
  - expression: variables.queue == variables.queueBefore || !variables.staysRunning
    message: 'metadata.labels[kueue.x-k8s.io/queue-name]: cannot change while the JobSet runs: set spec.suspend first'
  - expression: variables.priority == variables.priorityBefore || variables.priority != ''
    message: 'metadata.labels[kueue.x-k8s.io/priority-class]: cannot be removed'
  - expression: variables.priority == variables.priorityBefore || variables.priorityBefore != '' || !variables.staysRunning
    message: 'metadata.labels[kueue.x-k8s.io/priority-class]: cannot be added while the JobSet runs: set spec.suspend first'
  - expression: variables.time == variables.timeBefore || variables.time == '' || variables.time.matches('^[0-9]{1,10}$')
      && int(variables.time) > 0 && int(variables.time) <= 2147483647
    message: 'metadata.labels[kueue.x-k8s.io/max-exec-time-seconds]: must be a whole number above 0'
  - expression: variables.time == variables.timeBefore || !variables.running
    message: 'metadata.labels[kueue.x-k8s.io/max-exec-time-seconds]: cannot change while the JobSet runs: set spec.suspend
      first'
  - expression: variables.prebuilt == variables.prebuiltBefore || variables.prebuilt == '' || size(variables.prebuilt) <=
      253 && variables.prebuilt.matches('^[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*$')
    message: 'kueue.x-k8s.io/prebuilt-workload-name: must be a DNS-1123 subdomain'
  - expression: variables.prebuilt == variables.prebuiltBefore || !variables.staysRunning
    message: 'kueue.x-k8s.io/prebuilt-workload-name: cannot change while the JobSet runs: set spec.suspend first'
  - expression: variables.gates == variables.gatesBefore || variables.gates == '' || variables.gateList.all(g, size(g) <=
      63 && g.matches("^[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/[-A-Za-z0-9/._~%!$&'()*+,;=:]+$")
      && variables.gateList.indexOf(g) == variables.gateList.lastIndexOf(g))
    message: 'metadata.annotations[kueue.x-k8s.io/admission-gated-by]: must list unique paths such as example.com/gate, of
      at most 63 characters'
  - expression: variables.gates == variables.gatesBefore || variables.gates == '' || oldObject == null || variables.gateList.all(g,
      variables.gatesBefore.split(',').exists(b, b.trim() == g))
    message: 'metadata.annotations[kueue.x-k8s.io/admission-gated-by]: gates can be removed, but not added'
  - expression: variables.pods.all(a, size(['kueue.x-k8s.io/podset-required-topology' in a, 'kueue.x-k8s.io/podset-preferred-topology'
      in a, 'kueue.x-k8s.io/podset-unconstrained-topology' in a].filter(b, b)) <= 1)
    message: 'spec.replicatedJobs[].template.spec.template.metadata.annotations[kueue.x-k8s.io/podset-*-topology]: at most
      one of required, preferred and unconstrained'
  - expression: variables.pods.all(a, (!('kueue.x-k8s.io/podset-required-topology' in a) || a['kueue.x-k8s.io/podset-required-topology'].matches('^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$'))
      && (!('kueue.x-k8s.io/podset-preferred-topology' in a) || a['kueue.x-k8s.io/podset-preferred-topology'].matches('^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$'))
      && (!('kueue.x-k8s.io/podset-slice-required-topology' in a) || a['kueue.x-k8s.io/podset-slice-required-topology'].matches('^([a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$')))
    message: 'spec.replicatedJobs[].template.spec.template.metadata.annotations[kueue.x-k8s.io/podset-*-topology]: a level
      must be a node label''s key'
  - expression: variables.pods.all(a, !('kueue.x-k8s.io/podset-unconstrained-topology' in a) || a['kueue.x-k8s.io/podset-unconstrained-topology'].lowerAscii()
      in ['true', 'false', 't', 'f', '1', '0'])
    message: 'spec.replicatedJobs[].template.spec.template.metadata.annotations[kueue.x-k8s.io/podset-unconstrained-topology]:
      must be true or false'
  - expression: 'variables.pods.all(a, ''kueue.x-k8s.io/podset-slice-size'' in a ? ''kueue.x-k8s.io/podset-slice-required-topology''
      in a && a[''kueue.x-k8s.io/podset-slice-size''].matches(''^[0-9]{1,10}$'') && int(a[''kueue.x-k8s.io/podset-slice-size''])
      > 0 && int(a[''kueue.x-k8s.io/podset-slice-size'']) <= 2147483647 : !(''kueue.x-k8s.io/podset-slice-required-topology''
      in a))'
    message: 'spec.replicatedJobs[].template.spec.template.metadata.annotations[kueue.x-k8s.io/podset-slice-size]: must be
      a whole number above 0, and go with podset-slice-required-topology'
  variables:
  - expression: 'object == null ? '''' : object.metadata.?labels[?''kueue.x-k8s.io/queue-name''].orValue('''')'
    name: queue
  - expression: 'object == null ? '''' : object.metadata.?labels[?''kueue.x-k8s.io/priority-class''].orValue('''')'
    name: priority
  - expression: 'object == null ? '''' : object.metadata.?labels[?''kueue.x-k8s.io/max-exec-time-seconds''].orValue('''')'
    name: time
  - expression: 'object == null ? '''' : object.metadata.?annotations[?''kueue.x-k8s.io/prebuilt-workload-name''].or(object.metadata.?labels[?''kueue.x-k8s.io/prebuilt-workload-name'']).orValue('''')'
    name: prebuilt
  - expression: 'object == null ? '''' : object.metadata.?annotations[?''kueue.x-k8s.io/admission-gated-by''].orValue('''')'
    name: gates
  - expression: 'oldObject == null ? '''' : oldObject.metadata.?labels[?''kueue.x-k8s.io/queue-name''].orValue('''')'
    name: queueBefore
  - expression: 'oldObject == null ? '''' : oldObject.metadata.?labels[?''kueue.x-k8s.io/priority-class''].orValue('''')'
    name: priorityBefore
  - expression: 'oldObject == null ? '''' : oldObject.metadata.?labels[?''kueue.x-k8s.io/max-exec-time-seconds''].orValue('''')'
    name: timeBefore
  - expression: 'oldObject == null ? '''' : oldObject.metadata.?annotations[?''kueue.x-k8s.io/prebuilt-workload-name''].or(oldObject.metadata.?labels[?''kueue.x-k8s.io/prebuilt-workload-name'']).orValue('''')'
    name: prebuiltBefore
  - expression: 'oldObject == null ? '''' : oldObject.metadata.?annotations[?''kueue.x-k8s.io/admission-gated-by''].orValue('''')'
    name: gatesBefore
  - expression: variables.gates.split(',').map(g, g.trim())
    name: gateList
  - expression: oldObject != null && oldObject.?status.?scale.?state.orValue('') == 'Running' && !oldObject.spec.?suspend.orValue(false)
    name: running
  - expression: oldObject != null && oldObject.?status.?scale.?state.orValue('') == 'Running' && !oldObject.spec.?suspend.orValue(false)
      && !object.spec.?suspend.orValue(false)
    name: staysRunning
  - expression: 'oldObject != null && object.spec.?replicatedJobs == oldObject.spec.?replicatedJobs ? [] : object.spec.?replicatedJobs.orValue([]).map(r,
      r.template.spec.template.?metadata.?annotations.orValue({}))'
    name: pods
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: jobset-labels.elastic-controller.io
spec:
  policyName: jobset-labels.elastic-controller.io
  validationActions:
  - Deny
