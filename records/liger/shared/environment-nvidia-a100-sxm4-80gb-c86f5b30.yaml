# yaml-language-server: $schema=../../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: ExecutionEnvironment
metadata:
  name: nvidia-a100-sxm4-80gb
  title: NVIDIA A100-SXM4-80GB
spec:
  hardware: {vendor: nvidia, product: NVIDIA A100, architecture: sm_80, formFactor: SXM4-80GB}
  software: {}
