# Callers post events here, and workers pull them. Every replica answers.
apiVersion: v1
kind: Service
metadata:
  name: elastic-controller-tasks
  namespace: elastic-controller-system
spec:
  selector: {app.kubernetes.io/name: elastic-controller}
  ports:
    - {name: tasks, port: 8090, targetPort: tasks}
