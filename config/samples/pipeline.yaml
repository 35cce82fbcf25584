# Three stages, each on another model of GPU. Each takes its quota when it is due, and gives it back as it ends.
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: pipeline
  labels:
    kueue.x-k8s.io/queue-name: team-a
spec:
  quotaPolicy: PerStage
  resourceClaimTemplates:
    - name: decoder
      spec:
        spec:
          devices:
            requests:
              - name: gpu
                exactly:
                  deviceClassName: gpu.sandbox.elastic-controller.io
                  selectors:
                    - cel:
                        expression: device.attributes["gpu.sandbox.elastic-controller.io"].model == "l4"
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
                        expression: device.attributes["gpu.sandbox.elastic-controller.io"].model == "a100"
    - name: small
      spec:
        spec:
          devices:
            requests:
              - name: gpu
                exactly:
                  deviceClassName: gpu.sandbox.elastic-controller.io
                  selectors:
                    - cel:
                        expression: device.attributes["gpu.sandbox.elastic-controller.io"].model == "t4"
  replicatedJobs:
    - name: preprocess
      replicas: 1
      template:
        spec:
          template:
            spec:
              resourceClaims:
                - {name: gpu, resourceClaimTemplateName: decoder}
              containers:
                - name: main
                  image: registry.example/preprocess:v1
                  resources:
                    claims: [{name: gpu}]
    - name: infer
      replicas: 2
      dependsOn:
        - {name: preprocess, status: Complete}
      template:
        spec:
          template:
            spec:
              resourceClaims:
                - {name: gpu, resourceClaimTemplateName: large}
              containers:
                - name: main
                  image: registry.example/infer:v1
                  resources:
                    claims: [{name: gpu}]
    - name: postprocess
      replicas: 1
      dependsOn:
        - {name: infer, status: Complete}
      template:
        spec:
          template:
            spec:
              resourceClaims:
                - {name: gpu, resourceClaimTemplateName: small}
              containers:
                - name: main
                  image: registry.example/postprocess:v1
                  resources:
                    claims: [{name: gpu}]
