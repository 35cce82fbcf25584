{{- if and (gt (int .Values.replicas) 1) (not .Values.settings.leaderElect) }}
{{- fail "with more than one replica, settings.leaderElect must be true, or all of them would work at once" }}
{{- end }}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: elastic-controller
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "elastic-controller.selector" . | nindent 4 }}
spec:
  replicas: {{ .Values.replicas }}
  {{- if not .Values.settings.leaderElect }}
  strategy:
    rollingUpdate: {maxSurge: 0, maxUnavailable: 1}
  {{- end }}
  selector:
    matchLabels:
      {{- include "elastic-controller.selector" . | nindent 6 }}
  template:
    metadata:
      labels:
        {{- merge (include "elastic-controller.selector" . | fromYaml) .Values.podLabels | toYaml | nindent 8 }}
      annotations:
        {{- $scraping := dict "prometheus.io/scrape" "true" "prometheus.io/port" (toString .Values.settings.httpPort) }}
        {{- merge (deepCopy .Values.podAnnotations) $scraping | toYaml | nindent 8 }}
    spec:
      serviceAccountName: elastic-controller
      enableServiceLinks: false
      terminationGracePeriodSeconds: 15
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      {{- range $field, $value := pick .Values "nodeSelector" "tolerations" "affinity" "priorityClassName" }}
      {{- with $value }}
      {{ $field }}: {{ toJson . }}
      {{- end }}
      {{- end }}
      {{- with .Values.image.pullSecrets }}
      imagePullSecrets: {{ toJson . }}
      {{- end }}
      {{- with .Values.topologySpreadConstraints }}
      topologySpreadConstraints: {{ toJson . }}
      {{- else }}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              {{- include "elastic-controller.selector" . | nindent 14 }}
      {{- end }}
      containers:
        - name: controller
          image: {{ include "elastic-controller.image" . | quote }}
          imagePullPolicy: {{ .Values.image.pullPolicy }}
          command: [elastic-controller, run]
          env:
            - name: ELASTIC_CONTROLLER_LEASE_NAMESPACE
              valueFrom: {fieldRef: {fieldPath: metadata.namespace}}
            - name: ELASTIC_CONTROLLER_HTTP_HOST
              valueFrom: {fieldRef: {fieldPath: status.podIP}}
            {{- include "elastic-controller.settings" . | trim | nindent 12 }}
            {{- with .Values.tracing }}
            {{- if .endpoint }}
            - {name: OTEL_EXPORTER_OTLP_ENDPOINT, value: {{ .endpoint | quote }}}
            - {name: OTEL_EXPORTER_OTLP_PROTOCOL, value: {{ .protocol | quote }}}
            - {name: OTEL_TRACES_SAMPLER, value: parentbased_traceidratio}
            - {name: OTEL_TRACES_SAMPLER_ARG, value: {{ .sampleRatio | quote }}}
            {{- with .headersSecret }}
            - name: OTEL_EXPORTER_OTLP_HEADERS
              valueFrom: {secretKeyRef: {name: {{ quote . }}, key: headers}}
            {{- end }}
            {{- end }}
            {{- end }}
            {{- range .Values.extraEnv }}
            - {{ toJson . }}
            {{- end }}
          ports:
            - {name: http, containerPort: {{ .Values.settings.httpPort }}}
            - {name: tasks, containerPort: {{ .Values.settings.taskPort }}}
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
          resources: {{ toJson .Values.resources }}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          {{- with .Values.tasks.tls.secretName }}
          volumeMounts:
            - {name: tls, mountPath: /etc/elastic-controller/tls, readOnly: true}
      volumes:
        - {name: tls, secret: {secretName: {{ quote . }}}}
          {{- end }}
{{- if .Values.podDisruptionBudget.enabled }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: elastic-controller
  namespace: {{ .Release.Namespace | quote }}
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      {{- include "elastic-controller.selector" . | nindent 6 }}
{{- end }}
