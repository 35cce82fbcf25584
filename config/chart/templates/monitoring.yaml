{{- if .Values.serviceMonitor.enabled }}
apiVersion: v1
kind: Service
metadata:
  name: elastic-controller-metrics
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "elastic-controller.selector" . | nindent 4 }}
spec:
  clusterIP: None
  selector:
    {{- include "elastic-controller.selector" . | nindent 4 }}
  ports:
    - {name: http, port: {{ .Values.settings.httpPort }}, targetPort: http}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: elastic-controller
  namespace: {{ .Release.Namespace | quote }}
  labels: {{ toJson .Values.serviceMonitor.labels }}
spec:
  selector:
    matchLabels:
      {{- include "elastic-controller.selector" . | nindent 6 }}
  endpoints:
    # A metric's own `namespace` is that of a JobSet or a pool, and must not give way to the controller's.
    - {port: http, interval: {{ .Values.serviceMonitor.interval | quote }}, honorLabels: true}
{{- end }}
{{- if .Values.alertRules.enabled }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: elastic-controller
  namespace: {{ .Release.Namespace | quote }}
  labels: {{ toJson .Values.alertRules.labels }}
spec:
  {{- .Files.Get "files/alerts.yaml" | nindent 2 }}
{{- end }}
{{- if .Values.dashboard.enabled }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: elastic-controller-dashboard
  namespace: {{ .Release.Namespace | quote }}
  labels: {{ toJson .Values.dashboard.labels }}
data:
  elastic-controller.json: {{ .Files.Get "files/dashboard.json" | toJson }}
{{- end }}
