# Of higher priority than the other samples, so Kueue preempts them for it.
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: urgent
  labels:
    kueue.x-k8s.io/queue-name: team-a
    kueue.x-k8s.io/priority-class: urgent
spec:
  replicatedJobs:
    - name: workers
      replicas: 2
      template:
        spec:
          template:
            spec:
              containers:
                - name: evaluator
                  image: registry.example/evaluator:v1
                  resources:
                    limits: {nvidia.com/gpu: "1"}
