# Workers that load a model once. On a cluster, put the handler in an image that has the package in worker/.
apiVersion: v1
kind: ConfigMap
metadata:
  name: model
data:
  model.py: |
    import os
    import time

    setups = 0


    def setup():
        global setups
        setups += 1
        time.sleep(float(os.environ["LOAD_SECONDS"]))
        return str.upper  # Stands for the model.


    def handle(event, task):
        started, data = time.time(), event["data"]
        print("working on", data["prompt"])
        for step in range(1, 5):
            time.sleep(data.get("seconds", 0) / 4)
            task.progress(f"{step}/4")
        return {"answer": task.state(data["prompt"]), "pid": os.getpid(), "setups": setups, "started": started}
---
apiVersion: elastic-controller.io/v1alpha1
kind: WorkerPool
metadata:
  name: model
  labels:
    kueue.x-k8s.io/queue-name: team-a
spec:
  maxWorkers: 3
  idleTimeoutSeconds: 300
  template:
    metadata:
      # Only for the sandbox, which then runs the command as a local process.
      annotations: {sandbox.elastic-controller.io/run-locally: "true"}
    spec:
      volumes:
        - {name: code, configMap: {name: model}}
      containers:
        - name: worker
          image: localhost/elastic-controller:0.3.0
          command: [elastic-controller-worker, "model:handle"]
          env:
            - {name: PYTHONPATH, value: /app}
            - {name: LOAD_SECONDS, value: "1"}
          volumeMounts:
            - {name: code, mountPath: /app}
          resources:
            limits: {nvidia.com/gpu: "1"}
