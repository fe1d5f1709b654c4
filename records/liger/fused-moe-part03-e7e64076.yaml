# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-efa441fd
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:03f21751e6d38ff6ae7fa7e83e938b0e5f5557a245bde6872edc55da3f614d12
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 1874.1826171875}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:53.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-ccbb14b2
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:3f182b73ab6e945c2cc34d3216d308b91681c9a5cf474c41312d5a45ed63220d
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 2468.14794921875}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:53.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-ef473ccc
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:366b04a867adde1df380871fcba4a092e9dd342c0ecb9d2383fbe11cf3911636
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 3651.30810546875}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:53.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-da271789
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:e30fd868f454e32a5986a5989dd046f544520c1ed70ced34df6a29e211e6da2c
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 1249.38330078125}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:53.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-3faa5ae6
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:6cfadec0d09aad1b8c69adffdadeb76a450fe29b914b925d3940d1551690b5cb
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 1537.38427734375}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:53.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-5a701675
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:bc1cff0469b986a5248604796191983b727b83d33ec754a854bb894bffb7baba
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 2113.38427734375}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:53.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-5e502862
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:946465b530b708f0c376a9ce037f804a047f46bb8c3a6a2d4f9b10cdd345e969
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 3265.38427734375}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:53.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-liger-0-7-0-00543143
  title: fused_moe (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:033a54c4b25b5a66d23763eb38efccd363205b5e2e07b67aaa82b865d9474a94
  workloadDigest: sha256:04e4a0dd3e86fc23a8157794f48444b4f1cc005993b9d2ef5b9ff2f57984cb15
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 5569.384765625}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:53.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-6cec35a7
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:e30fd868f454e32a5986a5989dd046f544520c1ed70ced34df6a29e211e6da2c
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 1761.765625}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:56.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-e6ca5928
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:6cfadec0d09aad1b8c69adffdadeb76a450fe29b914b925d3940d1551690b5cb
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 2072.1728515625}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:56.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-924a6432
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:bc1cff0469b986a5248604796191983b727b83d33ec754a854bb894bffb7baba
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 2737.08349609375}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:56.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-d1f0ac1e
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:946465b530b708f0c376a9ce037f804a047f46bb8c3a6a2d4f9b10cdd345e969
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 4078.97021484375}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:56.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-moe-huggingface-71664b9c
  title: fused_moe (liger) · huggingface
spec:
  implementationDigest: sha256:7f97f410f07fe2c31c1e4ed735c1efed6f725c5b6ab7d1df41b4c67d1b52dc05
  workloadDigest: sha256:04e4a0dd3e86fc23a8157794f48444b4f1cc005993b9d2ef5b9ff2f57984cb15
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 6763.82275390625}
  sourceNative: {source: liger-kernel, benchmark: fused_moe}
  observedAt: "2026-04-02T23:59:56.000Z"
