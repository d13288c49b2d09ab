apiVersion: apps/v1
kind: Deployment
metadata:
  name: lullaby-proxy
spec:
  # Never two at once: they could disagree on where a room is.
  replicas: 1
  strategy: {type: Recreate}
  selector:
    matchLabels: {app: lullaby-proxy}
  template:
    metadata:
      labels: {app: lullaby-proxy}
    spec:
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 99 # The image's haproxy user.
        runAsGroup: 99
        fsGroup: 99
        seccompProfile: {type: RuntimeDefault}
        sysctls: [{name: net.ipv4.ip_unprivileged_port_start, value: "443"}]
      containers:
        - name: haproxy
          image: haproxy:2.6
          # Left alone, it would size itself by the container's enormous descriptor limit.
          args: [-f, /etc/haproxy/haproxy.cfg, -n, "38000"]
          ports: [{name: wss, containerPort: 443}]
          readinessProbe:
            tcpSocket: {port: wss}
            periodSeconds: 2
          resources:
            requests: {cpu: 500m, memory: 256Mi}
            limits: {memory: 4Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: settings, mountPath: /etc/haproxy, readOnly: true}
            - {name: run, mountPath: /run/haproxy}
      volumes:
        - {name: run, emptyDir: {}}
        - name: settings
          projected:
            defaultMode: 0440
            sources:
              - configMap: {name: lullaby-proxy}
              - secret:
                  name: lullaby-tls
                  items:
                    - {key: tls.crt, path: lullaby.pem}
                    - {key: tls.key, path: lullaby.pem.key}
---
apiVersion: v1
kind: Service
metadata:
  name: lullaby
spec:
  type: LoadBalancer
  externalTrafficPolicy: Local # Keeps visitors' addresses, for the limit on each.
  selector: {app: lullaby-proxy}
  ports: [{name: wss, port: 443}]
