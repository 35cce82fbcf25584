image:
  # No image is published. This name resolves to no registry: build the image and load it, or set your own.
  repository: localhost/elastic-controller
  # If empty, the chart's appVersion.
  tag: ""
  # Such as sha256:…, which then decides in place of the tag.
  digest: ""
  pullPolicy: IfNotPresent
  # Such as [{name: registry-login}].
  pullSecrets: []

# One replica works, and the others stand by. All of them take events.
replicas: 2
podDisruptionBudget:
  enabled: true

# Memory grows with the queue and with the running pods. The manual's page on performance says when to raise these.
resources:
  requests: {cpu: 250m, memory: 256Mi}
  limits: {memory: 2Gi}

nodeSelector: {}
tolerations: []
affinity: {}
# If empty, the replicas prefer different nodes.
topologySpreadConstraints: []
priorityClassName: ""
podLabels: {}
podAnnotations: {}
# Further variables, as in a container's env.
extraEnv: []

# The flags of `elastic-controller run`, in camel case. For example, --growth-timeout=300 is `growthTimeout: 300`, and
# --namespaces=a,b is `namespaces: [a, b]`. What is not set here has the flag's default.
settings:
  leaderElect: true
  httpPort: 8080
  taskPort: 8090

tracing:
  # An OTLP collector, such as http://collector.observability:4318. If empty, traces are off.
  endpoint: ""
  # Or grpc.
  protocol: http/protobuf
  # The share of JobSets that are traced, from 0 to 1.
  sampleRatio: 1
  # A Secret whose key `headers` has name=value pairs to send, such as a token. Use an https endpoint with it.
  headersSecret: ""

tasks:
  tls:
    # A Secret with tls.crt and tls.key, for the name elastic-controller-tasks.NAMESPACE.svc. If empty, the controller
    # issues its own certificate.
    secretName: ""
    # Whether it also has ca.crt, which workers and callers are then given.
    hasAuthority: true

# The next two need the Prometheus Operator. Their labels must be those that your Prometheus selects by.
serviceMonitor:
  enabled: false
  labels: {}
  interval: 30s
alertRules:
  enabled: false
  labels: {}

# A ConfigMap with the dashboard, for Grafana's sidecar to find.
dashboard:
  enabled: false
  labels: {grafana_dashboard: "1"}

# It limits who can reach the controller. The pools' workers always can.
networkPolicy:
  enabled: false
  # NetworkPolicy peers that may post events.
  tasksFrom: []
  # Peers that may read the metrics.
  metricsFrom: [{namespaceSelector: {}}]
