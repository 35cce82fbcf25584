# Serves a real sentiment model on CPU. On a cluster, the image needs torch, transformers and the package in worker/.
#
# sentences.jsonl has events for it: 100 restaurant reviews with their published labels, and 5 bad inputs of ours. The
# reviews are from the Sentiment Labelled Sentences data set of the UCI Machine Learning Repository, under CC BY 4.0:
# Kotzias, Denil, de Freitas and Smyth, "From Group to Individual Labels using Deep Features", KDD 2015.
apiVersion: v1
kind: ConfigMap
metadata:
  name: sentiment
data:
  sentiment.py: |
    import os

    from transformers import pipeline

    from elastic_controller.worker import BadInput


    def setup():
        return pipeline("text-classification", model=os.environ["MODEL"], device="cpu")


    def handle(event, task):
        match event.get("data"):
            case {"text": str(text)} if text.strip():
                return task.state(text, truncation=True)[0]
        raise BadInput('the data must be {"text": "a sentence"}')


    def is_well(classify):
        return classify("This is good.")[0]["label"] == "POSITIVE"
---
# The workers share the download.
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: sentiment-models
spec:
  accessModes: [ReadWriteMany]
  resources:
    requests: {storage: 1Gi}
---
apiVersion: elastic-controller.io/v1alpha1
kind: WorkerPool
metadata:
  name: sentiment
  labels:
    kueue.x-k8s.io/queue-name: team-a
spec:
  maxWorkers: 2
  template:
    metadata:
      # Only for the sandbox, which then runs the command as a local process.
      annotations: {sandbox.elastic-controller.io/run-locally: "true"}
    spec:
      volumes:
        - {name: code, configMap: {name: sentiment}}
        - {name: models, persistentVolumeClaim: {claimName: sentiment-models}}
      containers:
        - name: worker
          image: registry.example/sentiment:v1
          command: [elastic-controller-worker, "sentiment:handle", "--health-check=sentiment:is_well"]
          env:
            - {name: MODEL, value: distilbert/distilbert-base-uncased-finetuned-sst-2-english}
            - {name: PYTHONPATH, value: /app}
            - {name: HF_HOME, value: /models}
            # Otherwise PyTorch starts a thread for each of the node's cores.
            - {name: OMP_NUM_THREADS, value: "1"}
          volumeMounts:
            - {name: code, mountPath: /app}
            - {name: models, mountPath: /models}
          resources:
            requests: {cpu: "1", memory: 1Gi}
