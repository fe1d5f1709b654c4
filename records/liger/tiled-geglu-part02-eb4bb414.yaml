# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-geglu-huggingface-e54d602b
  title: tiled_geglu (liger) · huggingface
spec:
  implementationDigest: sha256:a882f335d6ebe9e4993128f09a8908d7bd52e92941d129d9c3724d419ffe7abd
  workloadDigest: sha256:b82274f7a39034d0be9c4d16a187cc3ec04e9e0be615e87a0ab1942288d62b05
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 1549920}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 1548954}
    - {metric: latency, unit: ns, statistic: p80, value: 1552384}
  sourceNative: {source: liger-kernel, benchmark: tiled_geglu}
  observedAt: "2025-11-11T06:22:55.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-geglu-huggingface-801368d0
  title: tiled_geglu (liger) · huggingface
spec:
  implementationDigest: sha256:a882f335d6ebe9e4993128f09a8908d7bd52e92941d129d9c3724d419ffe7abd
  workloadDigest: sha256:f106fb08a84091c076aca591bec624d0f9ef1ceb3d6898fdd78264df1afcce28
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 3171328}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 3169485}
    - {metric: latency, unit: ns, statistic: p80, value: 3173171}
  sourceNative: {source: liger-kernel, benchmark: tiled_geglu}
  observedAt: "2025-11-11T06:22:55.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-geglu-huggingface-66c25ebf
  title: tiled_geglu (liger) · huggingface
spec:
  implementationDigest: sha256:a882f335d6ebe9e4993128f09a8908d7bd52e92941d129d9c3724d419ffe7abd
  workloadDigest: sha256:5979d25dd42f1d27772ac79e737e719c2b4ab3e3a9895fb347dbbdc72f504164
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 6263808}
  sourceNative: {source: liger-kernel, benchmark: tiled_geglu}
  observedAt: "2025-11-11T06:22:55.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-geglu-huggingface-b60af1f6
  title: tiled_geglu (liger) · huggingface
spec:
  implementationDigest: sha256:a882f335d6ebe9e4993128f09a8908d7bd52e92941d129d9c3724d419ffe7abd
  workloadDigest: sha256:9a2e450e62ee91bcba611f826ecfdbaa9236feeb59c2b8fc26c75e368d84ed37
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 12046144}
  sourceNative: {source: liger-kernel, benchmark: tiled_geglu}
  observedAt: "2025-11-11T06:22:55.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-geglu-huggingface-4996f577
  title: tiled_geglu (liger) · huggingface
spec:
  implementationDigest: sha256:a882f335d6ebe9e4993128f09a8908d7bd52e92941d129d9c3724d419ffe7abd
  workloadDigest: sha256:c21110ea39349d06b23c6543abd7db668e5b76661ff4f84da60886c1f44382e9
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 23839745}
  sourceNative: {source: liger-kernel, benchmark: tiled_geglu}
  observedAt: "2025-11-11T06:22:55.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-geglu-deepspeed-tiled-91aee7e8
  title: tiled_geglu (liger) · deepspeed_tiled
spec:
  implementationDigest: sha256:98d1ecb167e15581ef0315951ad3e157756bf1938d31ff0f73f5026f9b68a60e
  workloadDigest: sha256:b82274f7a39034d0be9c4d16a187cc3ec04e9e0be615e87a0ab1942288d62b05
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 2675712}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 2675578}
    - {metric: latency, unit: ns, statistic: p80, value: 2676710}
  sourceNative: {source: liger-kernel, benchmark: tiled_geglu}
  observedAt: "2025-11-11T06:22:58.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-geglu-deepspeed-tiled-add05435
  title: tiled_geglu (liger) · deepspeed_tiled
spec:
  implementationDigest: sha256:98d1ecb167e15581ef0315951ad3e157756bf1938d31ff0f73f5026f9b68a60e
  workloadDigest: sha256:f106fb08a84091c076aca591bec624d0f9ef1ceb3d6898fdd78264df1afcce28
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 4732928}
  sourceNative: {source: liger-kernel, benchmark: tiled_geglu}
  observedAt: "2025-11-11T06:22:58.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-geglu-deepspeed-tiled-a89b9be4
  title: tiled_geglu (liger) · deepspeed_tiled
spec:
  implementationDigest: sha256:98d1ecb167e15581ef0315951ad3e157756bf1938d31ff0f73f5026f9b68a60e
  workloadDigest: sha256:5979d25dd42f1d27772ac79e737e719c2b4ab3e3a9895fb347dbbdc72f504164
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 9078784}
  sourceNative: {source: liger-kernel, benchmark: tiled_geglu}
  observedAt: "2025-11-11T06:22:58.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-geglu-deepspeed-tiled-bf6178c0
  title: tiled_geglu (liger) · deepspeed_tiled
spec:
  implementationDigest: sha256:98d1ecb167e15581ef0315951ad3e157756bf1938d31ff0f73f5026f9b68a60e
  workloadDigest: sha256:9a2e450e62ee91bcba611f826ecfdbaa9236feeb59c2b8fc26c75e368d84ed37
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 18636801}
  sourceNative: {source: liger-kernel, benchmark: tiled_geglu}
  observedAt: "2025-11-11T06:22:58.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-geglu-deepspeed-tiled-109383b7
  title: tiled_geglu (liger) · deepspeed_tiled
spec:
  implementationDigest: sha256:98d1ecb167e15581ef0315951ad3e157756bf1938d31ff0f73f5026f9b68a60e
  workloadDigest: sha256:c21110ea39349d06b23c6543abd7db668e5b76661ff4f84da60886c1f44382e9
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 37061630}
  sourceNative: {source: liger-kernel, benchmark: tiled_geglu}
  observedAt: "2025-11-11T06:22:58.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-geglu-huggingface-c6beb3ef
  title: tiled_geglu (liger) · huggingface
spec:
  implementationDigest: sha256:a882f335d6ebe9e4993128f09a8908d7bd52e92941d129d9c3724d419ffe7abd
  workloadDigest: sha256:705e8a6add13f066c805bd4faa701cff8e1504afdf8cf43281f2c2e41932fc00
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 264.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_geglu}
  observedAt: "2025-11-11T06:22:59.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-geglu-huggingface-74139735
  title: tiled_geglu (liger) · huggingface
spec:
  implementationDigest: sha256:a882f335d6ebe9e4993128f09a8908d7bd52e92941d129d9c3724d419ffe7abd
  workloadDigest: sha256:d7bd70c950fdd3eaa6eb1a5cf858bae6bdbb7a0df91ca5c8e6a7aad825741565
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 400.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_geglu}
  observedAt: "2025-11-11T06:22:59.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-geglu-huggingface-8551e51b
  title: tiled_geglu (liger) · huggingface
spec:
  implementationDigest: sha256:a882f335d6ebe9e4993128f09a8908d7bd52e92941d129d9c3724d419ffe7abd
  workloadDigest: sha256:b9a7a89432387275d18bbb24ada59de861434157690f2b0501778dae2ee8a7bc
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 688.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_geglu}
  observedAt: "2025-11-11T06:22:59.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-geglu-huggingface-3e10293a
  title: tiled_geglu (liger) · huggingface
spec:
  implementationDigest: sha256:a882f335d6ebe9e4993128f09a8908d7bd52e92941d129d9c3724d419ffe7abd
  workloadDigest: sha256:d1f6b9d6dbf45702001e5159da07e989d8545c62e83409114c27ef8da5551088
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 1264.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_geglu}
  observedAt: "2025-11-11T06:22:59.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-geglu-huggingface-b316d0f7
  title: tiled_geglu (liger) · huggingface
spec:
  implementationDigest: sha256:a882f335d6ebe9e4993128f09a8908d7bd52e92941d129d9c3724d419ffe7abd
  workloadDigest: sha256:c5c06323db9a8b32048e7fa3818187d133f8fd861aade3976c7453107dd60b6a
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 2416.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_geglu}
  observedAt: "2025-11-11T06:22:59.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-geglu-deepspeed-tiled-39f5ac2b
  title: tiled_geglu (liger) · deepspeed_tiled
spec:
  implementationDigest: sha256:98d1ecb167e15581ef0315951ad3e157756bf1938d31ff0f73f5026f9b68a60e
  workloadDigest: sha256:705e8a6add13f066c805bd4faa701cff8e1504afdf8cf43281f2c2e41932fc00
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 190.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_geglu}
  observedAt: "2025-11-11T06:23:02.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-geglu-deepspeed-tiled-03d44529
  title: tiled_geglu (liger) · deepspeed_tiled
spec:
  implementationDigest: sha256:98d1ecb167e15581ef0315951ad3e157756bf1938d31ff0f73f5026f9b68a60e
  workloadDigest: sha256:d7bd70c950fdd3eaa6eb1a5cf858bae6bdbb7a0df91ca5c8e6a7aad825741565
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 252.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_geglu}
  observedAt: "2025-11-11T06:23:02.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-geglu-deepspeed-tiled-542259ee
  title: tiled_geglu (liger) · deepspeed_tiled
spec:
  implementationDigest: sha256:98d1ecb167e15581ef0315951ad3e157756bf1938d31ff0f73f5026f9b68a60e
  workloadDigest: sha256:b9a7a89432387275d18bbb24ada59de861434157690f2b0501778dae2ee8a7bc
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 376.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_geglu}
  observedAt: "2025-11-11T06:23:02.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-geglu-deepspeed-tiled-f2ae5105
  title: tiled_geglu (liger) · deepspeed_tiled
spec:
  implementationDigest: sha256:98d1ecb167e15581ef0315951ad3e157756bf1938d31ff0f73f5026f9b68a60e
  workloadDigest: sha256:d1f6b9d6dbf45702001e5159da07e989d8545c62e83409114c27ef8da5551088
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 640.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_geglu}
  observedAt: "2025-11-11T06:23:02.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-geglu-deepspeed-tiled-237d1037
  title: tiled_geglu (liger) · deepspeed_tiled
spec:
  implementationDigest: sha256:98d1ecb167e15581ef0315951ad3e157756bf1938d31ff0f73f5026f9b68a60e
  workloadDigest: sha256:c5c06323db9a8b32048e7fa3818187d133f8fd861aade3976c7453107dd60b6a
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 1168.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_geglu}
  observedAt: "2025-11-11T06:23:02.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-geglu-huggingface-146f7b16
  title: tiled_geglu (liger) · huggingface
spec:
  implementationDigest: sha256:a882f335d6ebe9e4993128f09a8908d7bd52e92941d129d9c3724d419ffe7abd
  workloadDigest: sha256:abc26b601051ba2172fac0c19d7990097a74eb70281f9bba0794a1e7c517b835
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 144.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_geglu}
  observedAt: "2025-11-11T06:23:02.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-geglu-huggingface-a50bfdb3
  title: tiled_geglu (liger) · huggingface
spec:
  implementationDigest: sha256:a882f335d6ebe9e4993128f09a8908d7bd52e92941d129d9c3724d419ffe7abd
  workloadDigest: sha256:1d43a4311ffc19d69ff0e129a1afc73cd2200e0e06e8afe6d8cf2ee6c6c1d7a1
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 224.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_geglu}
  observedAt: "2025-11-11T06:23:02.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-geglu-huggingface-666e5398
  title: tiled_geglu (liger) · huggingface
spec:
  implementationDigest: sha256:a882f335d6ebe9e4993128f09a8908d7bd52e92941d129d9c3724d419ffe7abd
  workloadDigest: sha256:9e6d111436af14d74bb365bd64eda371e9c7057dbd72fc231ba5e59b48629136
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 384.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_geglu}
  observedAt: "2025-11-11T06:23:02.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-geglu-huggingface-33c92eb5
  title: tiled_geglu (liger) · huggingface
spec:
  implementationDigest: sha256:a882f335d6ebe9e4993128f09a8908d7bd52e92941d129d9c3724d419ffe7abd
  workloadDigest: sha256:8ef13f8890063fe9972e28cc75b198243c46a6f0b87a152d1cba45eec8edf9e1
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 704.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_geglu}
  observedAt: "2025-11-11T06:23:02.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-geglu-huggingface-b22ca090
  title: tiled_geglu (liger) · huggingface
spec:
  implementationDigest: sha256:a882f335d6ebe9e4993128f09a8908d7bd52e92941d129d9c3724d419ffe7abd
  workloadDigest: sha256:616d6a7317c6064105e612a7c8c7f962a663cb1856b879ec5eaef9f07ab6dd79
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 1344.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_geglu}
  observedAt: "2025-11-11T06:23:02.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-geglu-deepspeed-tiled-338da799
  title: tiled_geglu (liger) · deepspeed_tiled
spec:
  implementationDigest: sha256:98d1ecb167e15581ef0315951ad3e157756bf1938d31ff0f73f5026f9b68a60e
  workloadDigest: sha256:abc26b601051ba2172fac0c19d7990097a74eb70281f9bba0794a1e7c517b835
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 90.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_geglu}
  observedAt: "2025-11-11T06:23:04.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-geglu-deepspeed-tiled-2f747a93
  title: tiled_geglu (liger) · deepspeed_tiled
spec:
  implementationDigest: sha256:98d1ecb167e15581ef0315951ad3e157756bf1938d31ff0f73f5026f9b68a60e
  workloadDigest: sha256:1d43a4311ffc19d69ff0e129a1afc73cd2200e0e06e8afe6d8cf2ee6c6c1d7a1
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 116.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_geglu}
  observedAt: "2025-11-11T06:23:04.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-geglu-deepspeed-tiled-a51e6633
  title: tiled_geglu (liger) · deepspeed_tiled
spec:
  implementationDigest: sha256:98d1ecb167e15581ef0315951ad3e157756bf1938d31ff0f73f5026f9b68a60e
  workloadDigest: sha256:9e6d111436af14d74bb365bd64eda371e9c7057dbd72fc231ba5e59b48629136
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 168.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_geglu}
  observedAt: "2025-11-11T06:23:04.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-geglu-deepspeed-tiled-a8ce7bab
  title: tiled_geglu (liger) · deepspeed_tiled
spec:
  implementationDigest: sha256:98d1ecb167e15581ef0315951ad3e157756bf1938d31ff0f73f5026f9b68a60e
  workloadDigest: sha256:8ef13f8890063fe9972e28cc75b198243c46a6f0b87a152d1cba45eec8edf9e1
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 272.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_geglu}
  observedAt: "2025-11-11T06:23:04.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-geglu-deepspeed-tiled-9b878265
  title: tiled_geglu (liger) · deepspeed_tiled
spec:
  implementationDigest: sha256:98d1ecb167e15581ef0315951ad3e157756bf1938d31ff0f73f5026f9b68a60e
  workloadDigest: sha256:616d6a7317c6064105e612a7c8c7f962a663cb1856b879ec5eaef9f07ab6dd79
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 480.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_geglu}
  observedAt: "2025-11-11T06:23:04.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-geglu-huggingface-55d1b8ac
  title: tiled_geglu (liger) · huggingface
spec:
  implementationDigest: sha256:a882f335d6ebe9e4993128f09a8908d7bd52e92941d129d9c3724d419ffe7abd
  workloadDigest: sha256:b82274f7a39034d0be9c4d16a187cc3ec04e9e0be615e87a0ab1942288d62b05
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 264.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_geglu}
  observedAt: "2025-11-11T06:23:05.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-geglu-huggingface-64a5d4dd
  title: tiled_geglu (liger) · huggingface
spec:
  implementationDigest: sha256:a882f335d6ebe9e4993128f09a8908d7bd52e92941d129d9c3724d419ffe7abd
  workloadDigest: sha256:f106fb08a84091c076aca591bec624d0f9ef1ceb3d6898fdd78264df1afcce28
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 400.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_geglu}
  observedAt: "2025-11-11T06:23:05.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-geglu-huggingface-391e1d89
  title: tiled_geglu (liger) · huggingface
spec:
  implementationDigest: sha256:a882f335d6ebe9e4993128f09a8908d7bd52e92941d129d9c3724d419ffe7abd
  workloadDigest: sha256:5979d25dd42f1d27772ac79e737e719c2b4ab3e3a9895fb347dbbdc72f504164
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 688.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_geglu}
  observedAt: "2025-11-11T06:23:05.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-geglu-huggingface-0bc6e470
  title: tiled_geglu (liger) · huggingface
spec:
  implementationDigest: sha256:a882f335d6ebe9e4993128f09a8908d7bd52e92941d129d9c3724d419ffe7abd
  workloadDigest: sha256:9a2e450e62ee91bcba611f826ecfdbaa9236feeb59c2b8fc26c75e368d84ed37
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 1264.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_geglu}
  observedAt: "2025-11-11T06:23:05.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-geglu-huggingface-57d777d3
  title: tiled_geglu (liger) · huggingface
spec:
  implementationDigest: sha256:a882f335d6ebe9e4993128f09a8908d7bd52e92941d129d9c3724d419ffe7abd
  workloadDigest: sha256:c21110ea39349d06b23c6543abd7db668e5b76661ff4f84da60886c1f44382e9
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 2416.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_geglu}
  observedAt: "2025-11-11T06:23:05.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-geglu-deepspeed-tiled-de3b0691
  title: tiled_geglu (liger) · deepspeed_tiled
spec:
  implementationDigest: sha256:98d1ecb167e15581ef0315951ad3e157756bf1938d31ff0f73f5026f9b68a60e
  workloadDigest: sha256:b82274f7a39034d0be9c4d16a187cc3ec04e9e0be615e87a0ab1942288d62b05
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 190.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_geglu}
  observedAt: "2025-11-11T06:23:07.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-geglu-deepspeed-tiled-5825f249
  title: tiled_geglu (liger) · deepspeed_tiled
spec:
  implementationDigest: sha256:98d1ecb167e15581ef0315951ad3e157756bf1938d31ff0f73f5026f9b68a60e
  workloadDigest: sha256:f106fb08a84091c076aca591bec624d0f9ef1ceb3d6898fdd78264df1afcce28
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 252.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_geglu}
  observedAt: "2025-11-11T06:23:07.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-geglu-deepspeed-tiled-d2653839
  title: tiled_geglu (liger) · deepspeed_tiled
spec:
  implementationDigest: sha256:98d1ecb167e15581ef0315951ad3e157756bf1938d31ff0f73f5026f9b68a60e
  workloadDigest: sha256:5979d25dd42f1d27772ac79e737e719c2b4ab3e3a9895fb347dbbdc72f504164
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 376.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_geglu}
  observedAt: "2025-11-11T06:23:07.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-geglu-deepspeed-tiled-8344ae55
  title: tiled_geglu (liger) · deepspeed_tiled
spec:
  implementationDigest: sha256:98d1ecb167e15581ef0315951ad3e157756bf1938d31ff0f73f5026f9b68a60e
  workloadDigest: sha256:9a2e450e62ee91bcba611f826ecfdbaa9236feeb59c2b8fc26c75e368d84ed37
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 640.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_geglu}
  observedAt: "2025-11-11T06:23:07.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-tiled-geglu-deepspeed-tiled-5918131b
  title: tiled_geglu (liger) · deepspeed_tiled
spec:
  implementationDigest: sha256:98d1ecb167e15581ef0315951ad3e157756bf1938d31ff0f73f5026f9b68a60e
  workloadDigest: sha256:c21110ea39349d06b23c6543abd7db668e5b76661ff4f84da60886c1f44382e9
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:e2646efafa5e5fbd428b49a99b1c076c10d51654a549c4e50ec36da7662d4328
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 1168.25}
  sourceNative: {source: liger-kernel, benchmark: tiled_geglu}
  observedAt: "2025-11-11T06:23:07.000Z"
