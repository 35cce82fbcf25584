# Any size from 2 to 6 does the whole job, so it takes the quota that there is and shrinks when it is preempted.
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: elastic
  labels:
    kueue.x-k8s.io/queue-name: team-a
spec:
  scale: {replicas: 6, minReplicas: 2, maxReplicas: 6}
  replicatedJobs:
    - name: workers
      template:
        spec:
          template:
            spec:
              containers:
                - name: trainer
                  image: registry.example/trainer:v1
                  resources:
                    limits: {nvidia.com/gpu: "1"}
