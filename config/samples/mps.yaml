# Clients of an MPS daemon that runs on the node. Host IPC and the hostPath need Pod Security level privileged.
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: mps
  labels:
    kueue.x-k8s.io/queue-name: team-a
spec:
  replicatedJobs:
    - name: client
      replicas: 2
      template:
        spec:
          template:
            spec:
              hostIPC: true
              volumes:
                - name: mps-pipe
                  hostPath: {path: /tmp/nvidia-mps}
              containers:
                - name: main
                  image: registry.example/server:v1
                  env:
                    - {name: CUDA_MPS_PIPE_DIRECTORY, value: /tmp/nvidia-mps}
                  volumeMounts:
                    - {name: mps-pipe, mountPath: /tmp/nvidia-mps}
                  resources:
                    limits: {nvidia.com/gpu.shared: "1"}
