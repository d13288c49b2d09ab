apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: lullaby
spec:
  replicas: 2 # Each needs a Service below and a line in haproxy.cfg.
  serviceName: lullaby-nodes
  podManagementPolicy: Parallel
  selector:
    matchLabels: {app: lullaby-node}
  template:
    metadata:
      labels: {app: lullaby-node}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false # They would be named LULLABY_*, like the settings.
      terminationGracePeriodSeconds: 15
      securityContext:
        runAsNonRoot: true
        runAsUser: 7707
        runAsGroup: 7707
        fsGroup: 7707
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app: lullaby-node}
      initContainers:
        # Links, so that a change to the Secret reaches a running node.
        - name: link-keys
          image: lullaby-server
          command: [ln, -sf, /keys/secret, /keys/revocations, /var/lib/cannon-lullaby/]
          securityContext: &confined
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: state, mountPath: /var/lib/cannon-lullaby}
      containers:
        - name: server
          image: lullaby-server
          env:
            - {name: LULLABY_THREADS, value: "2"}
            - {name: LULLABY_METRICS_LISTEN, value: "0.0.0.0:7708"}
            # Everyone comes through the proxy, whose address changes.
            - {name: LULLABY_PROXY, value: "::/0"}
          ports:
            - {name: rooms, containerPort: 7707}
            - {name: metrics, containerPort: 7708}
          livenessProbe:
            httpGet: {path: /healthz, port: rooms}
          readinessProbe:
            httpGet: {path: /readyz, port: rooms}
            periodSeconds: 2
          resources: # No CPU limit: a throttled tick is a late note.
            requests: {cpu: 500m, memory: 256Mi}
            limits: {memory: 2Gi}
          securityContext: *confined
          volumeMounts:
            - {name: state, mountPath: /var/lib/cannon-lullaby}
            - {name: keys, mountPath: /keys, readOnly: true}
      volumes:
        - name: keys
          secret: {secretName: lullaby-keys, defaultMode: 0440}
  volumeClaimTemplates:
    - metadata: {name: state}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 1Gi}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: lullaby-nodes
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: lullaby-node}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: lullaby-nodes
spec:
  podSelector:
    matchLabels: {app: lullaby-node}
  policyTypes: [Ingress, Egress]
  ingress:
    - from: [{podSelector: {matchLabels: {app: lullaby-proxy}}}]
      ports: [{port: rooms}]
    - from: [{namespaceSelector: {}}]
      ports: [{port: metrics}]
---
apiVersion: v1
kind: Service
metadata:
  name: lullaby-nodes
spec:
  clusterIP: None
  selector: {app: lullaby-node}
  ports: [{name: metrics, port: 7708}]
---
# A lasting address for each node. HAProxy judges their health itself.
apiVersion: v1
kind: Service
metadata:
  name: lullaby-0
spec:
  selector: {statefulset.kubernetes.io/pod-name: lullaby-0}
  publishNotReadyAddresses: true
  ports: [{name: rooms, port: 7707}]
---
apiVersion: v1
kind: Service
metadata:
  name: lullaby-1
spec:
  selector: {statefulset.kubernetes.io/pod-name: lullaby-1}
  publishNotReadyAddresses: true
  ports: [{name: rooms, port: 7707}]
