# Four pods on one GPU's worth of quota: config/kueue/settings.yaml counts each share as 25 percent.
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: time-sliced
  labels:
    kueue.x-k8s.io/queue-name: team-a
spec:
  replicatedJobs:
    - name: server
      replicas: 4
      template:
        spec:
          template:
            spec:
              containers:
                - name: main
                  image: registry.example/server:v1
                  resources:
                    limits: {nvidia.com/gpu.shared: "1"}
