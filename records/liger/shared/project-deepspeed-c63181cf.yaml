# yaml-language-server: $schema=../../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: SoftwareProject
metadata:
  name: deepspeed
  title: DeepSpeed
spec:
  name: DeepSpeed
  repository: https://github.com/deepspeedai/DeepSpeed
