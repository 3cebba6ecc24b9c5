# Headless, so that a gRPC client sees every replica and spreads its calls over them.
apiVersion: v1
kind: Service
metadata:
  name: dst
spec:
  clusterIP: None
  selector: {app: dst}
  ports:
    - {name: grpc, port: 8500, targetPort: grpc}
    - {name: rest, port: 8501, targetPort: rest}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: dst
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: dst}
