# Submit this on a MultiKueue manager, and scale it there: `kubectl scale jobset/remote --replicas=4`.
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: remote
  labels:
    kueue.x-k8s.io/queue-name: team-a
spec:
  managedBy: kueue.x-k8s.io/multikueue
  replicatedJobs:
    - name: workers
      replicas: 2
      template:
        spec:
          template:
            spec:
              containers:
                - name: trainer
                  image: registry.example/trainer:v1
                  resources:
                    limits: {nvidia.com/gpu: "1"}
