# One Job of five pods. They need five GPUs of one flavor, so it waits while the other samples run.
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: large
  labels:
    kueue.x-k8s.io/queue-name: team-a
spec:
  replicatedJobs:
    - name: workers
      template:
        spec:
          parallelism: 5
          completions: 5
          template:
            spec:
              containers:
                - name: trainer
                  image: registry.example/trainer:v1
                  resources:
                    limits: {nvidia.com/gpu: "1"}
