apiVersion: v1
kind: Service
metadata:
  name: elastic-controller-tasks
  namespace: {{ .Release.Namespace | quote }}
spec:
  selector:
    {{- include "elastic-controller.selector" . | nindent 4 }}
  ports:
    - {name: tasks, port: {{ .Values.settings.taskPort }}, targetPort: tasks}
