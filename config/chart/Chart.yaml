apiVersion: v2
name: elastic-controller
description: A JobSet controller for Kueue that creates Jobs only on admission and resizes them in place
type: application
version: 0.3.0
appVersion: "0.3.0"
kubeVersion: ">=1.30.0-0"
