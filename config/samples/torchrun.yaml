# Any size from 2 to 6 does the whole job. It takes the quota that there is, shrinks when it is preempted, and goes on
# when it loses a node. `elastic-controller demo train` runs this file. It needs the script first:
#
#   kubectl create configmap torchrun --from-file=config/samples/train.py
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: torchrun
  labels:
    kueue.x-k8s.io/queue-name: team-a
spec:
  scale:
    replicas: 6
    minReplicas: 2
    maxReplicas: 6
    # These two times suit a demo. On a real cluster, allow for pulling the image and loading the model.
    onLoss: Shrink
    replaceTimeoutSeconds: 15
    growthDelaySeconds: 5
  # The first pod hosts the rendezvous. As the coordinator, it is never scaled away or given up.
  coordinator: {replicatedJob: node}
  volumeClaimPolicies:
    - templates:
        - metadata: {name: checkpoints}
          spec:
            accessModes: [ReadWriteMany]
            resources: {requests: {storage: 1Gi}}
  replicatedJobs:
    - name: node
      template:
        spec:
          parallelism: 1
          completions: 1
          template:
            spec:
              terminationGracePeriodSeconds: 10
              containers:
                - name: trainer
                  image: registry.example/trainer:v1  # Any image that has PyTorch.
                  command:
                    - torchrun
                    - --nnodes=2:6
                    - --nproc-per-node=1
                    # torchrun counts the loss of a node as a restart.
                    - --max-restarts=100
                    - --rdzv-backend=c10d
                    - --rdzv-id=torchrun
                    - --rdzv-endpoint=$(COORDINATOR):29400
                    # By default, each resize waits 30 s for further pods, and 15 s for one that is lost.
                    - --rdzv-conf=last_call_timeout=2,keep_alive_interval=2
                    # The name by which the other pods reach this one.
                    - --local-addr=$(JOB)-0.torchrun
                    - /script/train.py
                    - --folder
                    - /checkpoints
                    - --samples=125000
                    - --step-seconds=0.1
                  env:
                    # Without this, the workers stall after a resize, and then every pod fails.
                    - {name: TORCH_DISABLE_SHARE_RDZV_TCP_STORE, value: "1"}
                    - {name: OMP_NUM_THREADS, value: "1"}
                    - name: COORDINATOR
                      valueFrom: {fieldRef: {fieldPath: "metadata.annotations['jobset.sigs.k8s.io/coordinator']"}}
                    - name: JOB
                      valueFrom: {fieldRef: {fieldPath: "metadata.labels['batch.kubernetes.io/job-name']"}}
                  resources:
                    limits: {nvidia.com/gpu: "1"}
                  volumeMounts:
                    - {name: script, mountPath: /script}
                    - {name: checkpoints, mountPath: /checkpoints}
              volumes:
                - {name: script, configMap: {name: torchrun}}
