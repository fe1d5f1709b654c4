# yaml-language-server: $schema=../../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: ExecutionEnvironment
metadata:
  name: nvidia-geforce-rtx-3090
  title: NVIDIA GeForce RTX 3090
spec:
  hardware: {vendor: nvidia, product: NVIDIA GeForce RTX 3090, architecture: sm_86}
  software: {}
