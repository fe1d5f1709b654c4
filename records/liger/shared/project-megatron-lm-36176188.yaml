# yaml-language-server: $schema=../../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: SoftwareProject
metadata:
  name: megatron-lm
  title: Megatron-LM
spec:
  name: Megatron-LM
  repository: https://github.com/NVIDIA/Megatron-LM
