apiVersion: apps/v1
kind: Deployment
metadata:
  name: dst
spec:
  replicas: 2
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  selector:
    matchLabels: {app: dst}
  template:
    metadata:
      labels: {app: dst}
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8501"
        prometheus.io/path: /monitoring/prometheus/metrics
    spec:
      nodeSelector: {kubernetes.io/arch: amd64}
      terminationGracePeriodSeconds: 75
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: dst
          image: dst:1  # Built from serving/Dockerfile. Put your registry in front.
          args: [--tensorflow_inter_op_parallelism=2]
          ports:
            - {name: grpc, containerPort: 8500}
            - {name: rest, containerPort: 8501}
          resources:
            requests: {cpu: "2", memory: 1Gi}
            limits: {memory: 2Gi}
          startupProbe:
            httpGet: {path: /v1/models/dst/metadata, port: rest}
            periodSeconds: 2
            failureThreshold: 60
          readinessProbe:
            httpGet: {path: /v1/models/dst/metadata, port: rest}
            periodSeconds: 5
          livenessProbe:
            tcpSocket: {port: grpc}
            periodSeconds: 10
          lifecycle:
            # The server does not drain. Calls keep coming until DNS has dropped the pod (30 s) and each
            # client's connection has then reached its maximum age (30 s, give or take a tenth).
            preStop:
              exec: {command: [sleep, "70"]}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
