{{- if .Values.networkPolicy.enabled }}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: elastic-controller
  namespace: {{ .Release.Namespace | quote }}
spec:
  podSelector:
    matchLabels:
      {{- include "elastic-controller.selector" . | nindent 6 }}
  policyTypes: [Ingress]
  ingress:
    - ports: [{port: tasks}]
      from:
        - namespaceSelector: {}
          podSelector:
            matchExpressions: [{key: elastic-controller.io/pool, operator: Exists}]
        {{- range .Values.networkPolicy.tasksFrom }}
        - {{ toJson . }}
        {{- end }}
    {{- /* A rule with no peers would admit everyone. */}}
    {{- with .Values.networkPolicy.metricsFrom }}
    - ports: [{port: http}]
      from: {{ toJson . }}
    {{- end }}
{{- end }}
