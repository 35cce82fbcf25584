{{- /* They are templates, since Helm never upgrades a chart's crds/ folder. Each is marked to outlive an uninstall. */}}
{{- range .Files.Lines "files/crds.jsonl" }}
---
{{ . }}
{{- end }}
