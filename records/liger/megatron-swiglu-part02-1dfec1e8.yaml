# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-megatron-swiglu-liger-0-8-1-94b21ce6
  title: megatron_swiglu (liger) · liger 0.8.1
spec:
  implementationDigest: sha256:7742ba402dae22e3d3b5aaf08116fc181e19aca15ac74c1ea245a793d8b6ad43
  workloadDigest: sha256:6b9ae44ae41bd48627ca024db8dcb60d125a90d5f7ee08d0266fef855a33c110
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 3072.0009765625}
  sourceNative: {source: liger-kernel, benchmark: megatron_swiglu}
  observedAt: "2026-07-26T00:09:58.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-megatron-swiglu-liger-in-place-0-8-1-6b5c0c32
  title: megatron_swiglu (liger) · liger_in_place 0.8.1
spec:
  implementationDigest: sha256:da2645e873cdbd268e96b930b887190370c7209d2def376d382c35b33032795e
  workloadDigest: sha256:9233c21bafef92f632f7a42cfcffca9b466c8b6439d6d11e21a8a67cf62fee33
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 64.0009765625}
  sourceNative: {source: liger-kernel, benchmark: megatron_swiglu}
  observedAt: "2026-07-26T00:09:58.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-megatron-swiglu-liger-in-place-0-8-1-7f14491d
  title: megatron_swiglu (liger) · liger_in_place 0.8.1
spec:
  implementationDigest: sha256:da2645e873cdbd268e96b930b887190370c7209d2def376d382c35b33032795e
  workloadDigest: sha256:2332bedaed7b51b4c6a681d66af61a6f92bd3bd704109efa59bb63648b0b0442
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 128.0009765625}
  sourceNative: {source: liger-kernel, benchmark: megatron_swiglu}
  observedAt: "2026-07-26T00:09:58.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-megatron-swiglu-liger-in-place-0-8-1-770b2eb3
  title: megatron_swiglu (liger) · liger_in_place 0.8.1
spec:
  implementationDigest: sha256:da2645e873cdbd268e96b930b887190370c7209d2def376d382c35b33032795e
  workloadDigest: sha256:45ab9bf0cd26968ddf08cc9b0d84601955ecf956d1fa8796a502cd8415704568
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 256.0009765625}
  sourceNative: {source: liger-kernel, benchmark: megatron_swiglu}
  observedAt: "2026-07-26T00:09:58.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-megatron-swiglu-liger-in-place-0-8-1-5a9ee815
  title: megatron_swiglu (liger) · liger_in_place 0.8.1
spec:
  implementationDigest: sha256:da2645e873cdbd268e96b930b887190370c7209d2def376d382c35b33032795e
  workloadDigest: sha256:54920a0340f304b5c4e2a988fc6950c520caad053785d5488d1ab267e2c847f0
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 512.0009765625}
  sourceNative: {source: liger-kernel, benchmark: megatron_swiglu}
  observedAt: "2026-07-26T00:09:58.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-megatron-swiglu-liger-in-place-0-8-1-949d7ff0
  title: megatron_swiglu (liger) · liger_in_place 0.8.1
spec:
  implementationDigest: sha256:da2645e873cdbd268e96b930b887190370c7209d2def376d382c35b33032795e
  workloadDigest: sha256:c7167d77c94e902c66ab48d47c9bd8e6c6518cc35dfe20237f677870afd2a83a
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 1024.0009765625}
  sourceNative: {source: liger-kernel, benchmark: megatron_swiglu}
  observedAt: "2026-07-26T00:09:58.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-megatron-swiglu-liger-in-place-0-8-1-7625c817
  title: megatron_swiglu (liger) · liger_in_place 0.8.1
spec:
  implementationDigest: sha256:da2645e873cdbd268e96b930b887190370c7209d2def376d382c35b33032795e
  workloadDigest: sha256:6b9ae44ae41bd48627ca024db8dcb60d125a90d5f7ee08d0266fef855a33c110
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 2048.0009765625}
  sourceNative: {source: liger-kernel, benchmark: megatron_swiglu}
  observedAt: "2026-07-26T00:09:58.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-megatron-swiglu-torch-65e0827a
  title: megatron_swiglu (liger) · torch
spec:
  implementationDigest: sha256:65d765622f8aa732799651e7fe3e60f19585bdb8bdb584d894ed8c265add2cf1
  workloadDigest: sha256:9233c21bafef92f632f7a42cfcffca9b466c8b6439d6d11e21a8a67cf62fee33
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 112.0009765625}
  sourceNative: {source: liger-kernel, benchmark: megatron_swiglu}
  observedAt: "2026-07-26T00:09:58.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-megatron-swiglu-torch-0a50208a
  title: megatron_swiglu (liger) · torch
spec:
  implementationDigest: sha256:65d765622f8aa732799651e7fe3e60f19585bdb8bdb584d894ed8c265add2cf1
  workloadDigest: sha256:2332bedaed7b51b4c6a681d66af61a6f92bd3bd704109efa59bb63648b0b0442
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 224.0009765625}
  sourceNative: {source: liger-kernel, benchmark: megatron_swiglu}
  observedAt: "2026-07-26T00:09:58.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-megatron-swiglu-torch-eed8ffd0
  title: megatron_swiglu (liger) · torch
spec:
  implementationDigest: sha256:65d765622f8aa732799651e7fe3e60f19585bdb8bdb584d894ed8c265add2cf1
  workloadDigest: sha256:45ab9bf0cd26968ddf08cc9b0d84601955ecf956d1fa8796a502cd8415704568
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 448.0009765625}
  sourceNative: {source: liger-kernel, benchmark: megatron_swiglu}
  observedAt: "2026-07-26T00:09:58.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-megatron-swiglu-torch-d3471e27
  title: megatron_swiglu (liger) · torch
spec:
  implementationDigest: sha256:65d765622f8aa732799651e7fe3e60f19585bdb8bdb584d894ed8c265add2cf1
  workloadDigest: sha256:54920a0340f304b5c4e2a988fc6950c520caad053785d5488d1ab267e2c847f0
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 896.0009765625}
  sourceNative: {source: liger-kernel, benchmark: megatron_swiglu}
  observedAt: "2026-07-26T00:09:58.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-megatron-swiglu-torch-955828c9
  title: megatron_swiglu (liger) · torch
spec:
  implementationDigest: sha256:65d765622f8aa732799651e7fe3e60f19585bdb8bdb584d894ed8c265add2cf1
  workloadDigest: sha256:c7167d77c94e902c66ab48d47c9bd8e6c6518cc35dfe20237f677870afd2a83a
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 1792.0009765625}
  sourceNative: {source: liger-kernel, benchmark: megatron_swiglu}
  observedAt: "2026-07-26T00:09:58.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-megatron-swiglu-torch-66cabf47
  title: megatron_swiglu (liger) · torch
spec:
  implementationDigest: sha256:65d765622f8aa732799651e7fe3e60f19585bdb8bdb584d894ed8c265add2cf1
  workloadDigest: sha256:6b9ae44ae41bd48627ca024db8dcb60d125a90d5f7ee08d0266fef855a33c110
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 3584.0009765625}
  sourceNative: {source: liger-kernel, benchmark: megatron_swiglu}
  observedAt: "2026-07-26T00:09:58.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-megatron-swiglu-megatron-26ecf3fc
  title: megatron_swiglu (liger) · megatron
spec:
  implementationDigest: sha256:aa3ab8ee1f2d366226e1369fb4e75977c4a7ee18b6924da2f71d3ca11a984a32
  workloadDigest: sha256:9233c21bafef92f632f7a42cfcffca9b466c8b6439d6d11e21a8a67cf62fee33
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 80.0009765625}
  sourceNative: {source: liger-kernel, benchmark: megatron_swiglu}
  observedAt: "2026-07-26T00:09:58.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-megatron-swiglu-megatron-cc9a6a5b
  title: megatron_swiglu (liger) · megatron
spec:
  implementationDigest: sha256:aa3ab8ee1f2d366226e1369fb4e75977c4a7ee18b6924da2f71d3ca11a984a32
  workloadDigest: sha256:2332bedaed7b51b4c6a681d66af61a6f92bd3bd704109efa59bb63648b0b0442
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 160.0009765625}
  sourceNative: {source: liger-kernel, benchmark: megatron_swiglu}
  observedAt: "2026-07-26T00:09:58.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-megatron-swiglu-megatron-f1441af9
  title: megatron_swiglu (liger) · megatron
spec:
  implementationDigest: sha256:aa3ab8ee1f2d366226e1369fb4e75977c4a7ee18b6924da2f71d3ca11a984a32
  workloadDigest: sha256:45ab9bf0cd26968ddf08cc9b0d84601955ecf956d1fa8796a502cd8415704568
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 320.0009765625}
  sourceNative: {source: liger-kernel, benchmark: megatron_swiglu}
  observedAt: "2026-07-26T00:09:58.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-megatron-swiglu-megatron-7aeee3f1
  title: megatron_swiglu (liger) · megatron
spec:
  implementationDigest: sha256:aa3ab8ee1f2d366226e1369fb4e75977c4a7ee18b6924da2f71d3ca11a984a32
  workloadDigest: sha256:54920a0340f304b5c4e2a988fc6950c520caad053785d5488d1ab267e2c847f0
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 640.0009765625}
  sourceNative: {source: liger-kernel, benchmark: megatron_swiglu}
  observedAt: "2026-07-26T00:09:58.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-megatron-swiglu-megatron-4960f3d1
  title: megatron_swiglu (liger) · megatron
spec:
  implementationDigest: sha256:aa3ab8ee1f2d366226e1369fb4e75977c4a7ee18b6924da2f71d3ca11a984a32
  workloadDigest: sha256:c7167d77c94e902c66ab48d47c9bd8e6c6518cc35dfe20237f677870afd2a83a
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 1280.0009765625}
  sourceNative: {source: liger-kernel, benchmark: megatron_swiglu}
  observedAt: "2026-07-26T00:09:58.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-megatron-swiglu-megatron-9ac0effe
  title: megatron_swiglu (liger) · megatron
spec:
  implementationDigest: sha256:aa3ab8ee1f2d366226e1369fb4e75977c4a7ee18b6924da2f71d3ca11a984a32
  workloadDigest: sha256:6b9ae44ae41bd48627ca024db8dcb60d125a90d5f7ee08d0266fef855a33c110
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 2560.0009765625}
  sourceNative: {source: liger-kernel, benchmark: megatron_swiglu}
  observedAt: "2026-07-26T00:09:58.000Z"
