# Its second worker crashes after two seconds. The sandbox runs the command as a local process.
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: failing
  labels:
    kueue.x-k8s.io/queue-name: team-a
spec:
  replicatedJobs:
    - name: workers
      replicas: 2
      template:
        spec:
          backoffLimit: 0
          template:
            metadata:
              annotations: {sandbox.elastic-controller.io/run-locally: "true"}
            spec:
              restartPolicy: Never
              containers:
                - name: trainer
                  image: registry.example/trainer:v1
                  command: [sh, -c]
                  args:
                    - |
                      echo "worker $RANK starts"
                      [ "$RANK" = 0 ] && exec sleep 3600
                      sleep 2
                      echo "cannot open /data/shard-1: no such file"
                      exit 2
                  env:
                    - name: RANK
                      valueFrom: {fieldRef: {fieldPath: "metadata.labels['jobset.sigs.k8s.io/job-index']"}}
                  resources:
                    limits: {nvidia.com/gpu: "1"}
