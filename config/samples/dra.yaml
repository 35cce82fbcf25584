# One whole GPU of at least 40 GiB for each pod. On a real cluster, use your driver's DeviceClass and attributes.
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: dra
  labels:
    kueue.x-k8s.io/queue-name: team-a
spec:
  resourceClaimTemplates:
    - name: large
      spec:
        spec:
          devices:
            requests:
              - name: gpu
                exactly:
                  deviceClassName: gpu.sandbox.elastic-controller.io
                  selectors:
                    - cel:
                        expression: device.capacity["gpu.sandbox.elastic-controller.io"].memory.compareTo(quantity("40Gi")) >= 0
  replicatedJobs:
    - name: workers
      replicas: 2
      template:
        spec:
          template:
            spec:
              resourceClaims:
                - {name: gpu, resourceClaimTemplateName: large}
              containers:
                - name: main
                  image: registry.example/trainer:v1
                  resources:
                    claims: [{name: gpu}]
