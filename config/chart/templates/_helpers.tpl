{{/* A cluster has one such controller, so the names are fixed. They are those of config/default too. */}}
{{- define "elastic-controller.selector" -}}
app.kubernetes.io/name: elastic-controller
{{- end }}

{{- define "elastic-controller.image" -}}
{{- with .Values.image -}}
{{ .repository }}{{ if .digest }}@{{ .digest }}{{ else }}:{{ toString (.tag | default $.Chart.AppVersion) }}{{ end }}
{{- end }}
{{- end }}

{{/* A setting's value as its variable spells it: a list with commas, and a map as name=value pairs. */}}
{{- define "elastic-controller.setting" -}}
{{- if kindIs "slice" . -}}
{{ join "," . }}
{{- else if kindIs "map" . -}}
{{- $pairs := list }}
{{- range $name, $value := . }}{{ $pairs = append $pairs (printf "%s=%v" $name $value) }}{{ end -}}
{{ join "," $pairs }}
{{- else -}}
{{ . }}
{{- end }}
{{- end }}

{{/* The settings that were given, with those that follow from the namespace and from tasks.tls. */}}
{{- define "elastic-controller.settings" -}}
{{- $tls := .Values.tasks.tls }}
{{- $scheme := .Values.settings.taskPlaintext | default false | ternary "http" "https" }}
{{- $url := printf "%s://elastic-controller-tasks.%s.svc:%v" $scheme .Release.Namespace .Values.settings.taskPort }}
{{- $derived := dict "taskUrl" $url }}
{{- if $tls.secretName }}
{{- $_ := set $derived "taskTlsCert" "/etc/elastic-controller/tls/tls.crt" }}
{{- $_ := set $derived "taskTlsKey" "/etc/elastic-controller/tls/tls.key" }}
{{- if $tls.hasAuthority }}{{ $_ := set $derived "taskTlsCa" "/etc/elastic-controller/tls/ca.crt" }}{{ end }}
{{- end }}
{{- range $name, $value := .Values.settings }}
{{- if not (kindIs "invalid" $value) }}{{ $_ := set $derived $name $value }}{{ end }}
{{- end }}
{{- range $name, $value := $derived }}
- name: ELASTIC_CONTROLLER_{{ $name | snakecase | upper }}
  value: {{ include "elastic-controller.setting" $value | quote }}
{{- end }}
{{- end }}

{{- define "elastic-controller.kueueConfigMapName" -}}
{{ .Values.settings.kueueConfigMap | default "kueue-system/kueue-manager-config" | base | quote }}
{{- end }}

{{/* It must agree with get_deployment_key in kueue/deployment.py. */}}
{{- define "elastic-controller.kueueDeploymentName" -}}
{{- $configMap := .Values.settings.kueueConfigMap | default "" | base -}}
{{- $prefix := hasSuffix "-manager-config" $configMap | ternary (trimSuffix "-manager-config" $configMap) "kueue" -}}
{{ printf "%s-controller-manager" $prefix | quote }}
{{- end }}
