apiVersion: apps/v1
kind: Deployment
metadata:
  name: elastic-controller
  namespace: elastic-controller-system
  labels: {app.kubernetes.io/name: elastic-controller}
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/name: elastic-controller}
  template:
    metadata:
      labels: {app.kubernetes.io/name: elastic-controller}
      annotations: {prometheus.io/scrape: "true", prometheus.io/port: "8080"}
    spec:
      serviceAccountName: elastic-controller
      # A Service named elastic-controller would add ELASTIC_CONTROLLER_* variables of its own.
      enableServiceLinks: false
      terminationGracePeriodSeconds: 15
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: elastic-controller}
      containers:
        - name: controller
          # No image is published. This name resolves to no registry: build the image and load it, or set your own.
          image: localhost/elastic-controller:0.3.0
          imagePullPolicy: IfNotPresent
          command: [elastic-controller, run]
          env:
            - {name: ELASTIC_CONTROLLER_LEADER_ELECT, value: "true"}
            - name: ELASTIC_CONTROLLER_LEASE_NAMESPACE
              valueFrom: {fieldRef: {fieldPath: metadata.namespace}}
            - name: ELASTIC_CONTROLLER_HTTP_HOST
              valueFrom: {fieldRef: {fieldPath: status.podIP}}
            - {name: ELASTIC_CONTROLLER_HTTP_PORT, value: "8080"}
            - {name: ELASTIC_CONTROLLER_TASK_PORT, value: "8090"}
            - {name: ELASTIC_CONTROLLER_TASK_URL, value: "https://elastic-controller-tasks.elastic-controller-system.svc:8090"}
          ports:
            - {name: http, containerPort: 8080}
            - {name: tasks, containerPort: 8090}
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 2
            failureThreshold: 30
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 5
            timeoutSeconds: 5
          resources:
            requests: {cpu: 250m, memory: 256Mi}
            limits: {memory: 2Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: elastic-controller
  namespace: elastic-controller-system
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: elastic-controller}
