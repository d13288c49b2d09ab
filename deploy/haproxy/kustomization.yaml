# Lets ../kubernetes use this same configuration.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
configMapGenerator:
  - name: lullaby-proxy
    files: [haproxy.cfg]
