# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-89f57454
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:4f5e1904badadb3ed0abd16ad6b409aeb5508aea9d24ccb1609f6bb0a163379c
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 5066.041015625}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:11.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-404f5c00
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:482f1e4ce5d8cb4c8dd46165a45af236055afac8043ad40e60bf66b885d0f4cb
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 5076.080078125}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:11.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-34005742
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:4d225d3d242d4c13a3ceaab81f724f5dbf65cd2d7d348976c7270cbaf67fcaf9
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 5096.1591796875}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:11.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-633d4400
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:cf84e88a250af58595722769fcea40c594641cbaa460fdfd71cf5cf8dd4025b2
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 5136.31640625}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:11.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-dbfb25b4
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:d6f84a35abb535ec2853e48865b1150eef4513dc594d203986de0c0f4d76ac5d
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 5216.630859375}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:11.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-8686cff6
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:4ed551e4330119cd001ef552edcf07a993913c29ca6f11f1f82e5d15fdbee714
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 5569.384765625}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:11.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-ebcb904f
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:3757465d98687cc4d52c509683cff7063cd49400e2424c35a6c3c84d0518e482
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 6466.767578125}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:11.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-67fb1a39
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:ac24464ac3700a4ec8e0380c278877a94371b14105c1c5b5ad655140b5d4c415
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 8261.533203125}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:11.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-0eb95263
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:2f191be06748fd12c1251954092b66995be79ec1178ce3d4ed16ee0d0e6c0385
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 5466.693359375}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:34.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-28be06db
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:4f5e1904badadb3ed0abd16ad6b409aeb5508aea9d24ccb1609f6bb0a163379c
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 5487.25390625}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:34.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-6f2e3d43
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:482f1e4ce5d8cb4c8dd46165a45af236055afac8043ad40e60bf66b885d0f4cb
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 5528.3955078125}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:34.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-0b478da1
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:4d225d3d242d4c13a3ceaab81f724f5dbf65cd2d7d348976c7270cbaf67fcaf9
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 5610.61962890625}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:34.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-20298b68
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:cf84e88a250af58595722769fcea40c594641cbaa460fdfd71cf5cf8dd4025b2
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 5775.12841796875}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:34.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-5467b654
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:d6f84a35abb535ec2853e48865b1150eef4513dc594d203986de0c0f4d76ac5d
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 6105.1943359375}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:34.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-625ab23b
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:4ed551e4330119cd001ef552edcf07a993913c29ca6f11f1f82e5d15fdbee714
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 6763.20654296875}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:34.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-adf92c04
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:3757465d98687cc4d52c509683cff7063cd49400e2424c35a6c3c84d0518e482
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 8082.79736328125}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:34.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-fcaf09e7
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:ac24464ac3700a4ec8e0380c278877a94371b14105c1c5b5ad655140b5d4c415
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 10711.859375}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:34.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-778d220b
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:418d1e2c4ad523d0667d0ad8f54e69b1b877c0a3217a982334931a630f4fb8d2
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 2377.52001953125}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:34.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-bc6c0dde
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:efa2666682edde5f5fa22c1bf6dfac804da1caf9eb7ebb9c51ddf74a8317cc02
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 2387.03759765625}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:34.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-d16a0b68
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:4453b8049ed24c30d0d63fd0450ff3c487232eddae0e0b73978c24cb848cb463
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 2406.07275390625}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:34.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-790cd8aa
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:f3ac86d9d291709ea8e7977b44a12179dd6945b35be19b9e9113fd2d741803ff
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 2444.14404296875}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:34.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-f3f87a98
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:b4dd085a759fb92198563e17c1b14e57fd402ac23910db080930f4cb47946811
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 2520.28564453125}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:34.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-8e8d46dc
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:c37fca78333b9e4b1ffe7436ce17f4d919e70745c11c11f426abf9dad2bc6af9
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 2672.56884765625}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:34.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-41d8074c
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:51f96ea0ed28ef165a47dff109ac0d51937bd60530c95f666f47b726af8163e6
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 2977.13525390625}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:34.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-965d6457
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:2b6e95e0d827fe1918ecba64ad72ae29b3b13c91213a56bcc6bc13ef25cd9f98
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 3586.26806640625}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:34.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-55a46dc1
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:b4c3480c6596e49c60ce3bb42dfee6f145789e8829b3b48b127b35731dae66eb
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 4804.53369140625}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:34.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-029a9a3c
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:418d1e2c4ad523d0667d0ad8f54e69b1b877c0a3217a982334931a630f4fb8d2
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 2388.1318359375}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:37.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-94a6a696
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:efa2666682edde5f5fa22c1bf6dfac804da1caf9eb7ebb9c51ddf74a8317cc02
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 2408.1376953125}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:37.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-a77446b9
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:4453b8049ed24c30d0d63fd0450ff3c487232eddae0e0b73978c24cb848cb463
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 2448.177734375}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:37.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-73e074a1
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:f3ac86d9d291709ea8e7977b44a12179dd6945b35be19b9e9113fd2d741803ff
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 2528.26513671875}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:37.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-47bd3bb4
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:b4dd085a759fb92198563e17c1b14e57fd402ac23910db080930f4cb47946811
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 2688.43798828125}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:37.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-124f2afc
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:c37fca78333b9e4b1ffe7436ce17f4d919e70745c11c11f426abf9dad2bc6af9
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 3009.0703125}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:37.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-40695ed2
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:51f96ea0ed28ef165a47dff109ac0d51937bd60530c95f666f47b726af8163e6
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 3650.37158203125}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:37.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-876895f6
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:2b6e95e0d827fe1918ecba64ad72ae29b3b13c91213a56bcc6bc13ef25cd9f98
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 4934.99169921875}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:37.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-8596bc7c
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:b4c3480c6596e49c60ce3bb42dfee6f145789e8829b3b48b127b35731dae66eb
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 7497.27587890625}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:37.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-c110431d
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:c0f4e45290b8a3b926dcc85243c3b9e486ba63344b42c9d9408cfc9c2a2e2195
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 5061.021484375}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:38.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-86eb3f01
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:aee2f7ef97a7a3557a7849fc5a84cc03628c580ce11d840353e168537880c9f8
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 5066.041015625}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:38.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-3e8a82e8
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:e4e23f5c89e3e1d4bd5f3613bcaec70b175831f0540f4306eb007da91486dd89
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 5076.080078125}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:38.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-1c339e56
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:0cae4e9d2db52f555270ac84d08c7576edc1eba23da57529198f8eca33409aa0
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 5096.1591796875}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:38.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-85a88c92
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:635c073c5111d52ac7a955861bf6529340d938bb092573f9eada2e459c1be7bb
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 5136.31640625}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:38.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-033f6943
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:d52f7e7a8d51eeed8f785ae23caa68443ec4fc52cf2c7e7af0f05362eed16891
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 5216.630859375}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:38.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-359e1d94
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:ece4f84ba95a5c67549e351e39bb4cbc7e16770d7cb66166c3da5cb226b50c8a
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 5569.384765625}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:38.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-79d0b5c6
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:33a3544f2b24edaceb9433ab94ce2b376dd27252fb488fc95eaae16b6e2a2254
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 6466.767578125}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:38.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-174501e6
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:8abd391f3f94e232aae905c12823501ddf7fed1130dd8039c132da96789f08b6
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 8261.533203125}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:38.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-f011758e
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:c0f4e45290b8a3b926dcc85243c3b9e486ba63344b42c9d9408cfc9c2a2e2195
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 5466.693359375}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:58.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-365bf82b
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:aee2f7ef97a7a3557a7849fc5a84cc03628c580ce11d840353e168537880c9f8
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 5487.25390625}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:58.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-8c051c62
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:e4e23f5c89e3e1d4bd5f3613bcaec70b175831f0540f4306eb007da91486dd89
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 5528.3955078125}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:58.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-d89ddc87
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:0cae4e9d2db52f555270ac84d08c7576edc1eba23da57529198f8eca33409aa0
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 5610.61962890625}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:58.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-077395c0
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:635c073c5111d52ac7a955861bf6529340d938bb092573f9eada2e459c1be7bb
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 5775.12841796875}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:58.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-344449d9
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:d52f7e7a8d51eeed8f785ae23caa68443ec4fc52cf2c7e7af0f05362eed16891
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 6104.3583984375}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:58.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-0c04aa96
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:ece4f84ba95a5c67549e351e39bb4cbc7e16770d7cb66166c3da5cb226b50c8a
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 6762.88623046875}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:58.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-bc7e46a6
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:33a3544f2b24edaceb9433ab94ce2b376dd27252fb488fc95eaae16b6e2a2254
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 8081.99072265625}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:58.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-8993fd93
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:8abd391f3f94e232aae905c12823501ddf7fed1130dd8039c132da96789f08b6
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 10712.716796875}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:58:58.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-213ff2e5
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:08476a2afdd1acceff6f4d990234eacad3c59a6230e27ddec96c3114641a5b72
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 6273632}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:40.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-48de1cda
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:d0a4f2d35ae1d2b4700f6f0778098032632737b6d3034fb1a7a9c4490c7e7ccd
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 6440032}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:40.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-0b9991b5
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:f77b4b2f7d633ff90cc4b471587e5f7cc85608dceb040ef7e1629413ac40e43d
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 6884576}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:40.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-88bd6733
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:1f4b81adfb8a8cae68b094c1fc33734a3803768b158a4e51721c5251f14d07cb
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 7800256}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:40.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-ca28c145
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:c5e9d04d2b8429fd0fa2a5d2bd4eef8916039f6ca2779b291a691b8277b886ff
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 9695072}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:40.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-570987e1
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:08476a2afdd1acceff6f4d990234eacad3c59a6230e27ddec96c3114641a5b72
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 10589568}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:44.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-14bfec57
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:d0a4f2d35ae1d2b4700f6f0778098032632737b6d3034fb1a7a9c4490c7e7ccd
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 15860832}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:44.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-965b1039
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:f77b4b2f7d633ff90cc4b471587e5f7cc85608dceb040ef7e1629413ac40e43d
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 31159040}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:44.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-956772bd
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:1f4b81adfb8a8cae68b094c1fc33734a3803768b158a4e51721c5251f14d07cb
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 81266685}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:44.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-5691fb41
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:c5e9d04d2b8429fd0fa2a5d2bd4eef8916039f6ca2779b291a691b8277b886ff
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 255803741}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:44.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-29a3a4a2
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:b10ea005bd2ec6417bf1c01e4814ec5d2d2e0a480c72050c40fb6dd9d1db627e
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 1912000}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 1908525}
    - {metric: latency, unit: ns, statistic: p80, value: 1918221}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:44.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-316006f0
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:1594651e7b7b3aa1745f924c6dbbca08695aa3c1cb0d7b611721c33775b7e5de
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 1931408}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 1928525}
    - {metric: latency, unit: ns, statistic: p80, value: 1932947}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:44.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-dfe7d421
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:03f21751e6d38ff6ae7fa7e83e938b0e5f5557a245bde6872edc55da3f614d12
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 1969040}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 1968371}
    - {metric: latency, unit: ns, statistic: p80, value: 1970387}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:44.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-d4f30793
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:3f182b73ab6e945c2cc34d3216d308b91681c9a5cf474c41312d5a45ed63220d
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 2060080}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 2057408}
    - {metric: latency, unit: ns, statistic: p80, value: 2064902}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:44.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-48eb7590
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:366b04a867adde1df380871fcba4a092e9dd342c0ecb9d2383fbe11cf3911636
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 2225168}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 2221734}
    - {metric: latency, unit: ns, statistic: p80, value: 2227821}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:44.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-631c4929
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:b10ea005bd2ec6417bf1c01e4814ec5d2d2e0a480c72050c40fb6dd9d1db627e
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 4476032}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 4472173}
    - {metric: latency, unit: ns, statistic: p80, value: 4479891}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:44.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-72180822
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:1594651e7b7b3aa1745f924c6dbbca08695aa3c1cb0d7b611721c33775b7e5de
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 5749792}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:44.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-c24745c6
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:03f21751e6d38ff6ae7fa7e83e938b0e5f5557a245bde6872edc55da3f614d12
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 9270112}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:44.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-d0c264c9
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:3f182b73ab6e945c2cc34d3216d308b91681c9a5cf474c41312d5a45ed63220d
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 16680288}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:44.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-45d21c0b
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:366b04a867adde1df380871fcba4a092e9dd342c0ecb9d2383fbe11cf3911636
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 32041920}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:44.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-fd606440
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:e30fd868f454e32a5986a5989dd046f544520c1ed70ced34df6a29e211e6da2c
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 4171376}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 4168947}
    - {metric: latency, unit: ns, statistic: p80, value: 4173805}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:45.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-7bb4bc50
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:6cfadec0d09aad1b8c69adffdadeb76a450fe29b914b925d3940d1551690b5cb
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 4312432}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 4308448}
    - {metric: latency, unit: ns, statistic: p80, value: 4316416}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:45.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-b76f6fb8
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:bc1cff0469b986a5248604796191983b727b83d33ec754a854bb894bffb7baba
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 4771520}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 4769965}
    - {metric: latency, unit: ns, statistic: p80, value: 4773075}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:45.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-b46eb849
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:946465b530b708f0c376a9ce037f804a047f46bb8c3a6a2d4f9b10cdd345e969
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 5751872}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:45.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-709aeda1
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:04e4a0dd3e86fc23a8157794f48444b4f1cc005993b9d2ef5b9ff2f57984cb15
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 7381248}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:45.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-9a6b9d5a
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:e30fd868f454e32a5986a5989dd046f544520c1ed70ced34df6a29e211e6da2c
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 5916128}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:47.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-0b041c90
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:6cfadec0d09aad1b8c69adffdadeb76a450fe29b914b925d3940d1551690b5cb
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 9960224}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:47.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-58b25c7e
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:bc1cff0469b986a5248604796191983b727b83d33ec754a854bb894bffb7baba
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 21456192}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:47.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-6e2d4124
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:946465b530b708f0c376a9ce037f804a047f46bb8c3a6a2d4f9b10cdd345e969
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 63962017}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:47.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-2c591abf
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:04e4a0dd3e86fc23a8157794f48444b4f1cc005993b9d2ef5b9ff2f57984cb15
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 222848679}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:47.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-d0de562f
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:08476a2afdd1acceff6f4d990234eacad3c59a6230e27ddec96c3114641a5b72
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 1249.38330078125}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:48.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-6bda5704
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:d0a4f2d35ae1d2b4700f6f0778098032632737b6d3034fb1a7a9c4490c7e7ccd
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 1537.38427734375}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:48.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-a8809d64
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:f77b4b2f7d633ff90cc4b471587e5f7cc85608dceb040ef7e1629413ac40e43d
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 2113.38427734375}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:48.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-f8659c5d
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:1f4b81adfb8a8cae68b094c1fc33734a3803768b158a4e51721c5251f14d07cb
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 3265.38427734375}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:48.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-350065a6
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:c5e9d04d2b8429fd0fa2a5d2bd4eef8916039f6ca2779b291a691b8277b886ff
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 5569.384765625}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:48.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-56f0a14a
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:08476a2afdd1acceff6f4d990234eacad3c59a6230e27ddec96c3114641a5b72
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 1761.765625}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:52.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-6a400b78
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:d0a4f2d35ae1d2b4700f6f0778098032632737b6d3034fb1a7a9c4490c7e7ccd
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 2072.08935546875}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:52.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-778213c7
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:f77b4b2f7d633ff90cc4b471587e5f7cc85608dceb040ef7e1629413ac40e43d
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 2738.263671875}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:52.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-8efe8bed
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:1f4b81adfb8a8cae68b094c1fc33734a3803768b158a4e51721c5251f14d07cb
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 4081.15478515625}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:52.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-36abdef2
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:c5e9d04d2b8429fd0fa2a5d2bd4eef8916039f6ca2779b291a691b8277b886ff
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 6764.30029296875}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:52.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-2fc60d61
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:b10ea005bd2ec6417bf1c01e4814ec5d2d2e0a480c72050c40fb6dd9d1db627e
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 817.1337890625}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:52.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-401448fa
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:1594651e7b7b3aa1745f924c6dbbca08695aa3c1cb0d7b611721c33775b7e5de
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 961.134765625}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:52.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-2b6eb733
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:03f21751e6d38ff6ae7fa7e83e938b0e5f5557a245bde6872edc55da3f614d12
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 1249.134765625}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:52.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-57938cbd
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:3f182b73ab6e945c2cc34d3216d308b91681c9a5cf474c41312d5a45ed63220d
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 1825.134765625}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:52.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-210ef672
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:366b04a867adde1df380871fcba4a092e9dd342c0ecb9d2383fbe11cf3911636
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 2977.13525390625}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:52.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-436c0ef9
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:b10ea005bd2ec6417bf1c01e4814ec5d2d2e0a480c72050c40fb6dd9d1db627e
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 1429.50048828125}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:53.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-eba4f62b
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:1594651e7b7b3aa1745f924c6dbbca08695aa3c1cb0d7b611721c33775b7e5de
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 1577.50830078125}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:53.000Z"
