# To merge into Kueue's Configuration. The sandbox runs with these.
integrations:
  # Your other frameworks stay, but not jobset.x-k8s.io/jobset.
  frameworks: [batch/job]
  externalFrameworks: [JobSet.v1alpha2.jobset.x-k8s.io]
# Only for the accelerator samples.
resources:
  deviceClassMappings:
    - name: sandbox.elastic-controller.io/gpu
      deviceClassNames: [gpu.sandbox.elastic-controller.io]
  transformations:
    # For a device plugin that shares each GPU four ways. To charge whole GPUs to the same budget, add a rule
    # that turns nvidia.com/gpu into 100.
    - input: nvidia.com/gpu.shared
      strategy: Replace
      outputs: {elastic-controller.io/gpu-percent: 25}
