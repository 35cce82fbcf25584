apiVersion: v1
kind: Namespace
metadata:
  name: elastic-controller-system
  labels:
    pod-security.kubernetes.io/enforce: restricted
