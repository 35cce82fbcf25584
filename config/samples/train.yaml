# An ordinary JobSet: `kubectl scale jobset/train --replicas=4` needs nothing more.
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: train
  labels:
    kueue.x-k8s.io/queue-name: team-a
spec:
  replicatedJobs:
    - name: workers
      replicas: 2
      template:
        spec:
          parallelism: 1
          completions: 1
          template:
            spec:
              containers:
                - name: trainer
                  image: registry.example/trainer:v1
                  resources:
                    limits: {nvidia.com/gpu: "1"}
