# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-swiglu-huggingface-07d2654c
  title: tiled_swiglu (liger) · huggingface
spec:
  implementationDigest: sha256:b522a19db1353ef7174447601acd8c74873300cc93411e619740103a94efc8de
  workloadDigest: sha256:6842bb2ef2519d16e1f4bb6a9335bfbf81751839c8ceb759624a1e0a110afe86
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 1551360}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 1551181}
    - {metric: latency, unit: ns, statistic: p80, value: 1553203}
  sourceNative: {source: liger-kernel, benchmark: tiled_swiglu}
  observedAt: "2025-11-11T06:23:16.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-swiglu-huggingface-7f816887
  title: tiled_swiglu (liger) · huggingface
spec:
  implementationDigest: sha256:b522a19db1353ef7174447601acd8c74873300cc93411e619740103a94efc8de
  workloadDigest: sha256:f8b2f146a217ccd37ed4e961836966d8944cbfe55d7d9259b6cb143b7f0e3560
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 3192832}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 3188531}
    - {metric: latency, unit: ns, statistic: p80, value: 3197133}
  sourceNative: {source: liger-kernel, benchmark: tiled_swiglu}
  observedAt: "2025-11-11T06:23:16.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-swiglu-huggingface-484b32ed
  title: tiled_swiglu (liger) · huggingface
spec:
  implementationDigest: sha256:b522a19db1353ef7174447601acd8c74873300cc93411e619740103a94efc8de
  workloadDigest: sha256:802f5b35930ff071a4d4b3a30f6ee1d9a3e38c93d6a267d9465472e11dc1f084
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 6273248}
  sourceNative: {source: liger-kernel, benchmark: tiled_swiglu}
  observedAt: "2025-11-11T06:23:16.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-swiglu-huggingface-e97b1c98
  title: tiled_swiglu (liger) · huggingface
spec:
  implementationDigest: sha256:b522a19db1353ef7174447601acd8c74873300cc93411e619740103a94efc8de
  workloadDigest: sha256:632e042ff2d09ad1f172606631219180ce21cef0d4d3411bea07afaf270d8fa6
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 12058752}
  sourceNative: {source: liger-kernel, benchmark: tiled_swiglu}
  observedAt: "2025-11-11T06:23:16.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-swiglu-huggingface-d2c36e80
  title: tiled_swiglu (liger) · huggingface
spec:
  implementationDigest: sha256:b522a19db1353ef7174447601acd8c74873300cc93411e619740103a94efc8de
  workloadDigest: sha256:9af1aca5c2148e71d33bb011842e9269ed1034006e8f994a5d5f3f3fa9ea54ea
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 23853056}
  sourceNative: {source: liger-kernel, benchmark: tiled_swiglu}
  observedAt: "2025-11-11T06:23:16.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-swiglu-deepspeed-tiled-58040286
  title: tiled_swiglu (liger) · deepspeed_tiled
spec:
  implementationDigest: sha256:cd94120420952ffbd68898b9aac68fdfac18945f92a7eebaac1359c9218a7c7b
  workloadDigest: sha256:6842bb2ef2519d16e1f4bb6a9335bfbf81751839c8ceb759624a1e0a110afe86
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 2674688}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 2672864}
    - {metric: latency, unit: ns, statistic: p80, value: 2678989}
  sourceNative: {source: liger-kernel, benchmark: tiled_swiglu}
  observedAt: "2025-11-11T06:23:20.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-swiglu-deepspeed-tiled-ece28eda
  title: tiled_swiglu (liger) · deepspeed_tiled
spec:
  implementationDigest: sha256:cd94120420952ffbd68898b9aac68fdfac18945f92a7eebaac1359c9218a7c7b
  workloadDigest: sha256:f8b2f146a217ccd37ed4e961836966d8944cbfe55d7d9259b6cb143b7f0e3560
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 4739072}
  sourceNative: {source: liger-kernel, benchmark: tiled_swiglu}
  observedAt: "2025-11-11T06:23:20.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-swiglu-deepspeed-tiled-c92dbc06
  title: tiled_swiglu (liger) · deepspeed_tiled
spec:
  implementationDigest: sha256:cd94120420952ffbd68898b9aac68fdfac18945f92a7eebaac1359c9218a7c7b
  workloadDigest: sha256:802f5b35930ff071a4d4b3a30f6ee1d9a3e38c93d6a267d9465472e11dc1f084
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 9084928}
  sourceNative: {source: liger-kernel, benchmark: tiled_swiglu}
  observedAt: "2025-11-11T06:23:20.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-swiglu-deepspeed-tiled-ef601851
  title: tiled_swiglu (liger) · deepspeed_tiled
spec:
  implementationDigest: sha256:cd94120420952ffbd68898b9aac68fdfac18945f92a7eebaac1359c9218a7c7b
  workloadDigest: sha256:632e042ff2d09ad1f172606631219180ce21cef0d4d3411bea07afaf270d8fa6
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 18729759}
  sourceNative: {source: liger-kernel, benchmark: tiled_swiglu}
  observedAt: "2025-11-11T06:23:20.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-swiglu-deepspeed-tiled-c1092c1e
  title: tiled_swiglu (liger) · deepspeed_tiled
spec:
  implementationDigest: sha256:cd94120420952ffbd68898b9aac68fdfac18945f92a7eebaac1359c9218a7c7b
  workloadDigest: sha256:9af1aca5c2148e71d33bb011842e9269ed1034006e8f994a5d5f3f3fa9ea54ea
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 37137249}
  sourceNative: {source: liger-kernel, benchmark: tiled_swiglu}
  observedAt: "2025-11-11T06:23:20.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-swiglu-huggingface-92bfaa89
  title: tiled_swiglu (liger) · huggingface
spec:
  implementationDigest: sha256:b522a19db1353ef7174447601acd8c74873300cc93411e619740103a94efc8de
  workloadDigest: sha256:e6fe7f665ba246d3e7d5570eb03aed5497fa8d66fb12c0b4fd89fd24714ef5e6
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 264.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_swiglu}
  observedAt: "2025-11-11T06:23:20.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-swiglu-huggingface-51058b3e
  title: tiled_swiglu (liger) · huggingface
spec:
  implementationDigest: sha256:b522a19db1353ef7174447601acd8c74873300cc93411e619740103a94efc8de
  workloadDigest: sha256:d3436a36d98eb8d4c0967f1824197765fa7cd86d2a58127bc481fe85a90002df
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 400.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_swiglu}
  observedAt: "2025-11-11T06:23:20.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-swiglu-huggingface-ba7327f7
  title: tiled_swiglu (liger) · huggingface
spec:
  implementationDigest: sha256:b522a19db1353ef7174447601acd8c74873300cc93411e619740103a94efc8de
  workloadDigest: sha256:b1d2c32b9e77d10bfe6b505f6651c445bcb8e57261c367b73bb29eb3dc5fcb5c
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 688.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_swiglu}
  observedAt: "2025-11-11T06:23:20.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-swiglu-huggingface-a6a79c9e
  title: tiled_swiglu (liger) · huggingface
spec:
  implementationDigest: sha256:b522a19db1353ef7174447601acd8c74873300cc93411e619740103a94efc8de
  workloadDigest: sha256:8e26d29fdf664986a625c7c538957ae4fb0e675c61f6caab3c2c0fe2c1b7c033
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 1264.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_swiglu}
  observedAt: "2025-11-11T06:23:20.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-swiglu-huggingface-f819d496
  title: tiled_swiglu (liger) · huggingface
spec:
  implementationDigest: sha256:b522a19db1353ef7174447601acd8c74873300cc93411e619740103a94efc8de
  workloadDigest: sha256:d506e35450ebfa62edf95351b6e3573b541355736c73c88fe0e42e717dc8a894
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 2416.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_swiglu}
  observedAt: "2025-11-11T06:23:20.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-swiglu-deepspeed-tiled-c032b3b0
  title: tiled_swiglu (liger) · deepspeed_tiled
spec:
  implementationDigest: sha256:cd94120420952ffbd68898b9aac68fdfac18945f92a7eebaac1359c9218a7c7b
  workloadDigest: sha256:e6fe7f665ba246d3e7d5570eb03aed5497fa8d66fb12c0b4fd89fd24714ef5e6
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 190.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_swiglu}
  observedAt: "2025-11-11T06:23:23.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-swiglu-deepspeed-tiled-c63df5cc
  title: tiled_swiglu (liger) · deepspeed_tiled
spec:
  implementationDigest: sha256:cd94120420952ffbd68898b9aac68fdfac18945f92a7eebaac1359c9218a7c7b
  workloadDigest: sha256:d3436a36d98eb8d4c0967f1824197765fa7cd86d2a58127bc481fe85a90002df
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 252.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_swiglu}
  observedAt: "2025-11-11T06:23:23.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-swiglu-deepspeed-tiled-29bf5fbb
  title: tiled_swiglu (liger) · deepspeed_tiled
spec:
  implementationDigest: sha256:cd94120420952ffbd68898b9aac68fdfac18945f92a7eebaac1359c9218a7c7b
  workloadDigest: sha256:b1d2c32b9e77d10bfe6b505f6651c445bcb8e57261c367b73bb29eb3dc5fcb5c
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 376.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_swiglu}
  observedAt: "2025-11-11T06:23:23.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-swiglu-deepspeed-tiled-6bf10620
  title: tiled_swiglu (liger) · deepspeed_tiled
spec:
  implementationDigest: sha256:cd94120420952ffbd68898b9aac68fdfac18945f92a7eebaac1359c9218a7c7b
  workloadDigest: sha256:8e26d29fdf664986a625c7c538957ae4fb0e675c61f6caab3c2c0fe2c1b7c033
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 640.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_swiglu}
  observedAt: "2025-11-11T06:23:23.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-swiglu-deepspeed-tiled-c3b9cfe7
  title: tiled_swiglu (liger) · deepspeed_tiled
spec:
  implementationDigest: sha256:cd94120420952ffbd68898b9aac68fdfac18945f92a7eebaac1359c9218a7c7b
  workloadDigest: sha256:d506e35450ebfa62edf95351b6e3573b541355736c73c88fe0e42e717dc8a894
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 1168.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_swiglu}
  observedAt: "2025-11-11T06:23:23.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-swiglu-huggingface-5bc33972
  title: tiled_swiglu (liger) · huggingface
spec:
  implementationDigest: sha256:b522a19db1353ef7174447601acd8c74873300cc93411e619740103a94efc8de
  workloadDigest: sha256:63ac2352f28c4f08d6e24d2cc506358eab2879092a643f611c0d53ec6ec6b22a
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 144.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_swiglu}
  observedAt: "2025-11-11T06:23:24.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-swiglu-huggingface-d0b32c09
  title: tiled_swiglu (liger) · huggingface
spec:
  implementationDigest: sha256:b522a19db1353ef7174447601acd8c74873300cc93411e619740103a94efc8de
  workloadDigest: sha256:8c15a19322a0e42c96c6e84b5faaaa8014f28f3fd95dbb621db3fdf08d4c0b0a
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 224.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_swiglu}
  observedAt: "2025-11-11T06:23:24.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-swiglu-huggingface-f4292559
  title: tiled_swiglu (liger) · huggingface
spec:
  implementationDigest: sha256:b522a19db1353ef7174447601acd8c74873300cc93411e619740103a94efc8de
  workloadDigest: sha256:3ba8337dffc26081de733670ded3b5b9e580d6f86f75c2aa164200c3cbed6fc8
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 384.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_swiglu}
  observedAt: "2025-11-11T06:23:24.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-swiglu-huggingface-45fb41c7
  title: tiled_swiglu (liger) · huggingface
spec:
  implementationDigest: sha256:b522a19db1353ef7174447601acd8c74873300cc93411e619740103a94efc8de
  workloadDigest: sha256:7727ceb331acb86c1509e9fde43183852f7228eeb38a2edbce182ec59ff18b07
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 704.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_swiglu}
  observedAt: "2025-11-11T06:23:24.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-swiglu-huggingface-fbd3ae43
  title: tiled_swiglu (liger) · huggingface
spec:
  implementationDigest: sha256:b522a19db1353ef7174447601acd8c74873300cc93411e619740103a94efc8de
  workloadDigest: sha256:6bb01a9d32c9ff5f0e34c19027e89e4eb5d045570b34d25b185a8457b72a9648
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 1344.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_swiglu}
  observedAt: "2025-11-11T06:23:24.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-swiglu-deepspeed-tiled-88850144
  title: tiled_swiglu (liger) · deepspeed_tiled
spec:
  implementationDigest: sha256:cd94120420952ffbd68898b9aac68fdfac18945f92a7eebaac1359c9218a7c7b
  workloadDigest: sha256:63ac2352f28c4f08d6e24d2cc506358eab2879092a643f611c0d53ec6ec6b22a
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 90.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_swiglu}
  observedAt: "2025-11-11T06:23:26.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-swiglu-deepspeed-tiled-acf0d794
  title: tiled_swiglu (liger) · deepspeed_tiled
spec:
  implementationDigest: sha256:cd94120420952ffbd68898b9aac68fdfac18945f92a7eebaac1359c9218a7c7b
  workloadDigest: sha256:8c15a19322a0e42c96c6e84b5faaaa8014f28f3fd95dbb621db3fdf08d4c0b0a
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 116.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_swiglu}
  observedAt: "2025-11-11T06:23:26.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-swiglu-deepspeed-tiled-97b9fbf6
  title: tiled_swiglu (liger) · deepspeed_tiled
spec:
  implementationDigest: sha256:cd94120420952ffbd68898b9aac68fdfac18945f92a7eebaac1359c9218a7c7b
  workloadDigest: sha256:3ba8337dffc26081de733670ded3b5b9e580d6f86f75c2aa164200c3cbed6fc8
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 168.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_swiglu}
  observedAt: "2025-11-11T06:23:26.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-swiglu-deepspeed-tiled-e7aa28df
  title: tiled_swiglu (liger) · deepspeed_tiled
spec:
  implementationDigest: sha256:cd94120420952ffbd68898b9aac68fdfac18945f92a7eebaac1359c9218a7c7b
  workloadDigest: sha256:7727ceb331acb86c1509e9fde43183852f7228eeb38a2edbce182ec59ff18b07
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 272.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_swiglu}
  observedAt: "2025-11-11T06:23:26.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-swiglu-deepspeed-tiled-b2aa072b
  title: tiled_swiglu (liger) · deepspeed_tiled
spec:
  implementationDigest: sha256:cd94120420952ffbd68898b9aac68fdfac18945f92a7eebaac1359c9218a7c7b
  workloadDigest: sha256:6bb01a9d32c9ff5f0e34c19027e89e4eb5d045570b34d25b185a8457b72a9648
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 480.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_swiglu}
  observedAt: "2025-11-11T06:23:26.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-swiglu-huggingface-3233b3c4
  title: tiled_swiglu (liger) · huggingface
spec:
  implementationDigest: sha256:b522a19db1353ef7174447601acd8c74873300cc93411e619740103a94efc8de
  workloadDigest: sha256:6842bb2ef2519d16e1f4bb6a9335bfbf81751839c8ceb759624a1e0a110afe86
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 264.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_swiglu}
  observedAt: "2025-11-11T06:23:26.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-swiglu-huggingface-de184515
  title: tiled_swiglu (liger) · huggingface
spec:
  implementationDigest: sha256:b522a19db1353ef7174447601acd8c74873300cc93411e619740103a94efc8de
  workloadDigest: sha256:f8b2f146a217ccd37ed4e961836966d8944cbfe55d7d9259b6cb143b7f0e3560
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 400.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_swiglu}
  observedAt: "2025-11-11T06:23:26.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-swiglu-huggingface-99623a04
  title: tiled_swiglu (liger) · huggingface
spec:
  implementationDigest: sha256:b522a19db1353ef7174447601acd8c74873300cc93411e619740103a94efc8de
  workloadDigest: sha256:802f5b35930ff071a4d4b3a30f6ee1d9a3e38c93d6a267d9465472e11dc1f084
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 688.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_swiglu}
  observedAt: "2025-11-11T06:23:26.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-swiglu-huggingface-e4fbe2e9
  title: tiled_swiglu (liger) · huggingface
spec:
  implementationDigest: sha256:b522a19db1353ef7174447601acd8c74873300cc93411e619740103a94efc8de
  workloadDigest: sha256:632e042ff2d09ad1f172606631219180ce21cef0d4d3411bea07afaf270d8fa6
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 1264.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_swiglu}
  observedAt: "2025-11-11T06:23:26.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-swiglu-huggingface-4d5eb4de
  title: tiled_swiglu (liger) · huggingface
spec:
  implementationDigest: sha256:b522a19db1353ef7174447601acd8c74873300cc93411e619740103a94efc8de
  workloadDigest: sha256:9af1aca5c2148e71d33bb011842e9269ed1034006e8f994a5d5f3f3fa9ea54ea
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 2416.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_swiglu}
  observedAt: "2025-11-11T06:23:26.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-swiglu-deepspeed-tiled-aaf05988
  title: tiled_swiglu (liger) · deepspeed_tiled
spec:
  implementationDigest: sha256:cd94120420952ffbd68898b9aac68fdfac18945f92a7eebaac1359c9218a7c7b
  workloadDigest: sha256:6842bb2ef2519d16e1f4bb6a9335bfbf81751839c8ceb759624a1e0a110afe86
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 190.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_swiglu}
  observedAt: "2025-11-11T06:23:29.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-swiglu-deepspeed-tiled-3d0b52d4
  title: tiled_swiglu (liger) · deepspeed_tiled
spec:
  implementationDigest: sha256:cd94120420952ffbd68898b9aac68fdfac18945f92a7eebaac1359c9218a7c7b
  workloadDigest: sha256:f8b2f146a217ccd37ed4e961836966d8944cbfe55d7d9259b6cb143b7f0e3560
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 252.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_swiglu}
  observedAt: "2025-11-11T06:23:29.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-swiglu-deepspeed-tiled-d24d40ef
  title: tiled_swiglu (liger) · deepspeed_tiled
spec:
  implementationDigest: sha256:cd94120420952ffbd68898b9aac68fdfac18945f92a7eebaac1359c9218a7c7b
  workloadDigest: sha256:802f5b35930ff071a4d4b3a30f6ee1d9a3e38c93d6a267d9465472e11dc1f084
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 376.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_swiglu}
  observedAt: "2025-11-11T06:23:29.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-swiglu-deepspeed-tiled-aaf212cf
  title: tiled_swiglu (liger) · deepspeed_tiled
spec:
  implementationDigest: sha256:cd94120420952ffbd68898b9aac68fdfac18945f92a7eebaac1359c9218a7c7b
  workloadDigest: sha256:632e042ff2d09ad1f172606631219180ce21cef0d4d3411bea07afaf270d8fa6
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 640.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_swiglu}
  observedAt: "2025-11-11T06:23:29.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-swiglu-deepspeed-tiled-bb4e9138
  title: tiled_swiglu (liger) · deepspeed_tiled
spec:
  implementationDigest: sha256:cd94120420952ffbd68898b9aac68fdfac18945f92a7eebaac1359c9218a7c7b
  workloadDigest: sha256:9af1aca5c2148e71d33bb011842e9269ed1034006e8f994a5d5f3f3fa9ea54ea
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 1168.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_swiglu}
  observedAt: "2025-11-11T06:23:29.000Z"
