# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-66224632
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:cdf31f69cd71e8140bf5cca45a98fcec108af5de9e7f02784a0658c51208afd7
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 102.2734375}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:39.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-a63db602
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:66673e75cf6ead20353f191dcff96422254ed730f42d427f5bf98843de3281db
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 272.2734375}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:39.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-875488e4
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:f23ffe55178ec6a8ff7bb363724ac7315cb726616c0ab0c3e019859744d465d4
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 900.2734375}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:39.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-6b924866
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:7e541b832aa18db9ec156387e6744304483e7db37d137bc9c563326aa4a45cf1
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 3308.2734375}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:39.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-814b052b
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:0123aa2d62c26440050e1738bedb42d55a8726b82fb0a333ded439b6f7fefe4a
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 32.53125}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:46.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-3c08ef2e
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:b52855ac3dc07e0ae55996cd466a4e2249accae66bf32d10f82c72c259066cca
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 36.8046875}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:46.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-230d9ec2
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:960f41355170a127283b826eeca8ea3025696fad952680f6c99cc3d0d4e228ed
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 53.3359375}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:46.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-9b961a55
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:cdf31f69cd71e8140bf5cca45a98fcec108af5de9e7f02784a0658c51208afd7
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 110.5234375}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:46.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-83f91ccd
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:66673e75cf6ead20353f191dcff96422254ed730f42d427f5bf98843de3281db
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 321.2734375}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:46.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-ab59402f
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:f23ffe55178ec6a8ff7bb363724ac7315cb726616c0ab0c3e019859744d465d4
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 1128.2734375}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:46.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-08a69029
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:7e541b832aa18db9ec156387e6744304483e7db37d137bc9c563326aa4a45cf1
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 4284.2734375}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:46.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-d8263c21
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:e1dd5814da27d10c0436c945daa073fbbe066ba6ffe00bd0fc6f492a85c6f0bb
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 256000}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 254368}
    - {metric: latency, unit: ns, statistic: p80, value: 260518}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:08.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-44fd404d
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:edc6151695e464345834ffd0b51475586ed195b5ec9f2ca2faebf67fd6b089e7
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 256928}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 254944}
    - {metric: latency, unit: ns, statistic: p80, value: 261056}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:08.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-10384a04
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:3064b8b5a3015d9fd9b1d4a5af37ee4119b9f4b1a1619cd82d953811fd39ec66
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 256768}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 255059}
    - {metric: latency, unit: ns, statistic: p80, value: 259885}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:08.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-3d6f799a
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:c8e99058d898db3c6076293571562d85c52ed1567c38a5897d1e118638a01611
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 258416}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 256813}
    - {metric: latency, unit: ns, statistic: p80, value: 262573}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:08.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-59adbb3d
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:225ca88d711635f2c381cf90d5ceb4cdbd31e4ffb1f7fb5ae1de5ab17b70cb8b
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 315040}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 314080}
    - {metric: latency, unit: ns, statistic: p80, value: 316115}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:08.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-4c99eb5d
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:d113ac4411e750f7d246486daa6797aab963b6d816998d63808e665fe616c1d7
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 826096}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 823802}
    - {metric: latency, unit: ns, statistic: p80, value: 828614}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:08.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-f9d64a14
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:d7b84de79bcad2c403f53c1903b0224c3e8f961b6f21f6b588b7e53ea1a191d6
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 2568640}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 2557523}
    - {metric: latency, unit: ns, statistic: p80, value: 2575795}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:08.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-217e8d86
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:e1dd5814da27d10c0436c945daa073fbbe066ba6ffe00bd0fc6f492a85c6f0bb
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 5276464}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 5270419}
    - {metric: latency, unit: ns, statistic: p80, value: 5286643}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:14.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-0c50a5be
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:edc6151695e464345834ffd0b51475586ed195b5ec9f2ca2faebf67fd6b089e7
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 10498432}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 10476134}
    - {metric: latency, unit: ns, statistic: p80, value: 10514394}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:14.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-bb2748c4
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:3064b8b5a3015d9fd9b1d4a5af37ee4119b9f4b1a1619cd82d953811fd39ec66
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 20820368}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 20771360}
    - {metric: latency, unit: ns, statistic: p80, value: 20881420}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:14.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-3ad58537
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:c8e99058d898db3c6076293571562d85c52ed1567c38a5897d1e118638a01611
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 42073235}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 41776066}
    - {metric: latency, unit: ns, statistic: p80, value: 42370399}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:14.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-544ef4eb
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:225ca88d711635f2c381cf90d5ceb4cdbd31e4ffb1f7fb5ae1de5ab17b70cb8b
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 81850975}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:14.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-dbd49adb
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:d113ac4411e750f7d246486daa6797aab963b6d816998d63808e665fe616c1d7
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 165887207}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:14.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-f5d4d022
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:d7b84de79bcad2c403f53c1903b0224c3e8f961b6f21f6b588b7e53ea1a191d6
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 331266266}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:14.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-c42230ab
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:2338d5a84b0c4684183305bf28019b93f2d214da025bc1d002c2907130d5d3f6
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 899360}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 892403}
    - {metric: latency, unit: ns, statistic: p80, value: 909728}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:25.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-adce097a
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:65caea2e00f98ac6a76f34d7b2c21fc0284993ba42d806057ee177ce65b9a612
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 893920}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 889075}
    - {metric: latency, unit: ns, statistic: p80, value: 903469}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:25.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-1ff2db58
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:777f48c3220d45af14aad8f11634ed3ec280e13957e819767cb5cfabff77311f
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 924448}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 918048}
    - {metric: latency, unit: ns, statistic: p80, value: 940448}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:25.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-0e8f7073
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:2ea95840a9def7cae3dd84e14b62d7d32bc7aedf660c94ef7125b4f20c6d04fa
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 922960}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 915290}
    - {metric: latency, unit: ns, statistic: p80, value: 930784}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:25.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-1340624a
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:368d224db9360e32fab5678ee71d69f18baaa3db6ec0638ecb2f6052d4b00678
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 995056}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 991520}
    - {metric: latency, unit: ns, statistic: p80, value: 997152}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:25.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-829412c8
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:d5ccc3bbe8ceb0ac3a9d679907face988dc37095d2f38df498e73afd791584bd
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 2553792}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 2548985}
    - {metric: latency, unit: ns, statistic: p80, value: 2556435}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:25.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-7a22fd06
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:62c977aaa54d7fa55bdd04d10d950a556a9a0a12627a22c886975fe87f0f4c45
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 7698320}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 7676692}
    - {metric: latency, unit: ns, statistic: p80, value: 7713952}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:25.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-0d36a0ac
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:2338d5a84b0c4684183305bf28019b93f2d214da025bc1d002c2907130d5d3f6
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 5840768}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 5819552}
    - {metric: latency, unit: ns, statistic: p80, value: 5864096}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:31.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-5bd9fb42
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:65caea2e00f98ac6a76f34d7b2c21fc0284993ba42d806057ee177ce65b9a612
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 11064079}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 11050003}
    - {metric: latency, unit: ns, statistic: p80, value: 11102253}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:31.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-b4ae1908
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:777f48c3220d45af14aad8f11634ed3ec280e13957e819767cb5cfabff77311f
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 21443504}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 21364647}
    - {metric: latency, unit: ns, statistic: p80, value: 21615417}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:31.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-68e2c4d2
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:2ea95840a9def7cae3dd84e14b62d7d32bc7aedf660c94ef7125b4f20c6d04fa
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 42160881}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 42137291}
    - {metric: latency, unit: ns, statistic: p80, value: 42184467}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:31.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-03c5efe8
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:368d224db9360e32fab5678ee71d69f18baaa3db6ec0638ecb2f6052d4b00678
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 84430176}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:31.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-1b03cbce
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:d5ccc3bbe8ceb0ac3a9d679907face988dc37095d2f38df498e73afd791584bd
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 169278214}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:31.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-fd48a522
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:62c977aaa54d7fa55bdd04d10d950a556a9a0a12627a22c886975fe87f0f4c45
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 342522339}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:31.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-adfcbae1
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:9873b4860ed159587c7918b92ca1b906ab4c5b3341b4815acc31a33d4b231adb
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 491104}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 489120}
    - {metric: latency, unit: ns, statistic: p80, value: 495136}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:32.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-21eeb365
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:25edcb3a67d0496d72ff10833003bc9ca99c1425c3c0a3df180ea66f6a14a3b8
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 491184}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 489485}
    - {metric: latency, unit: ns, statistic: p80, value: 494944}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:32.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-edade1c7
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:9780bdf18ff8d5f542ca80a146ce3f72bd3c63112a223591958468242a70b9b1
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 510352}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 508480}
    - {metric: latency, unit: ns, statistic: p80, value: 514650}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:32.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-33518b80
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:edf466e35e74f9a1901cdb31317be3eeb96122e05cef6d817adc3e479d1d9cea
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 519904}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 518240}
    - {metric: latency, unit: ns, statistic: p80, value: 525434}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:32.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-ccefd850
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:f56acc1d1935e66a68b8ed5008c94b281112060711eac9fd78e5311a5fa03277
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 680608}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 679296}
    - {metric: latency, unit: ns, statistic: p80, value: 681990}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:32.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-7d1952ae
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:c6db610dfde7ef7bab8ccfe6fe0d77f945714750200486107ddcbd76a8965c78
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 1737392}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 1735264}
    - {metric: latency, unit: ns, statistic: p80, value: 1739507}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:32.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-1e03319b
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:9e4fb5993bb5f945f03a1f929d89424e4d7a954e0db68baa024d7fc40311f1bf
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 5215136}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 5205132}
    - {metric: latency, unit: ns, statistic: p80, value: 5221510}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:32.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-d780f5eb
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:9873b4860ed159587c7918b92ca1b906ab4c5b3341b4815acc31a33d4b231adb
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 412384}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 410912}
    - {metric: latency, unit: ns, statistic: p80, value: 416314}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:35.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-05d4a25d
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:25edcb3a67d0496d72ff10833003bc9ca99c1425c3c0a3df180ea66f6a14a3b8
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 413680}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 412032}
    - {metric: latency, unit: ns, statistic: p80, value: 416870}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:35.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-b91baf2f
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:9780bdf18ff8d5f542ca80a146ce3f72bd3c63112a223591958468242a70b9b1
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 432064}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 430189}
    - {metric: latency, unit: ns, statistic: p80, value: 435507}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:35.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-722a8f8c
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:edf466e35e74f9a1901cdb31317be3eeb96122e05cef6d817adc3e479d1d9cea
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 443072}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 440102}
    - {metric: latency, unit: ns, statistic: p80, value: 448045}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:35.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-f156eb3a
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:f56acc1d1935e66a68b8ed5008c94b281112060711eac9fd78e5311a5fa03277
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 962400}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 960902}
    - {metric: latency, unit: ns, statistic: p80, value: 963392}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:35.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-dc7da5ac
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:c6db610dfde7ef7bab8ccfe6fe0d77f945714750200486107ddcbd76a8965c78
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 2642960}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 2641440}
    - {metric: latency, unit: ns, statistic: p80, value: 2644224}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:35.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-e368ad3e
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:9e4fb5993bb5f945f03a1f929d89424e4d7a954e0db68baa024d7fc40311f1bf
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 8974464}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 8973376}
    - {metric: latency, unit: ns, statistic: p80, value: 8979136}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:35.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-51af4dc0
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:7429ebf383298c3fc72e365a15b7ffc34c40963a5ad00981d9a7ef1b92077268
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 259856}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 258010}
    - {metric: latency, unit: ns, statistic: p80, value: 262899}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:40.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-f43475f6
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:d336df2f65df1925f82290f22bfa5332ad419049246605cc937b4fccb149914d
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 260288}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 259008}
    - {metric: latency, unit: ns, statistic: p80, value: 262413}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:40.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-a981c00e
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:ee6b289eff8cac513897f05d8066a2637a6c393a24ffea9db97b6a57f72fe81b
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 264352}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 262752}
    - {metric: latency, unit: ns, statistic: p80, value: 267968}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:40.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-191b87f5
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:d010dcdbb7a398e5f09e45acd16bb3d5ef5fc3d5fe1be7bf2ad225c2c9fd5f21
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 412864}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 412224}
    - {metric: latency, unit: ns, statistic: p80, value: 413440}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:40.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-f20857d6
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:f517206d751a0648960521e245a62437772f0d3c9840c5eff8cd732306a5f10a
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 978144}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 976326}
    - {metric: latency, unit: ns, statistic: p80, value: 980173}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:40.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-b2c8e25a
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:bf3f233173c66532328b648a28f69ff10af3e6ae98b35ef3255a87fe47a039d4
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 2659600}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 2655104}
    - {metric: latency, unit: ns, statistic: p80, value: 2664864}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:40.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-6a21d744
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:8d1c25fc537d8cfa75001f4e724fd013c236964f858c5e3bbbbc943647d9f99d
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 8184944}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 8175706}
    - {metric: latency, unit: ns, statistic: p80, value: 8197542}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:40.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-b18756fc
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:7429ebf383298c3fc72e365a15b7ffc34c40963a5ad00981d9a7ef1b92077268
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 5304832}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 5287482}
    - {metric: latency, unit: ns, statistic: p80, value: 5315853}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:47.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-3d38d4af
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:d336df2f65df1925f82290f22bfa5332ad419049246605cc937b4fccb149914d
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 10493408}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 10434624}
    - {metric: latency, unit: ns, statistic: p80, value: 10539366}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:47.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-9c323df0
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:ee6b289eff8cac513897f05d8066a2637a6c393a24ffea9db97b6a57f72fe81b
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 20872080}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 20860186}
    - {metric: latency, unit: ns, statistic: p80, value: 21320633}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:47.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-c20d63e3
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:d010dcdbb7a398e5f09e45acd16bb3d5ef5fc3d5fe1be7bf2ad225c2c9fd5f21
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 41842415}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 41800186}
    - {metric: latency, unit: ns, statistic: p80, value: 41884647}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:47.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-0abc9414
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:f517206d751a0648960521e245a62437772f0d3c9840c5eff8cd732306a5f10a
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 84968834}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:47.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-85a779da
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:bf3f233173c66532328b648a28f69ff10af3e6ae98b35ef3255a87fe47a039d4
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 169791580}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:47.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-c2dc01b2
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:8d1c25fc537d8cfa75001f4e724fd013c236964f858c5e3bbbbc943647d9f99d
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 345480927}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:47.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-cc85ca65
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:9f7897c70283de29c3852c95e787f13ad78a214398dedb0a2f1404269fb1af8e
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 914496}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 906880}
    - {metric: latency, unit: ns, statistic: p80, value: 925120}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:56.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-ac7888c7
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:0ab9308a85a036f1839382d09c82c2ac1e35ff3336f59193b06ce1fc0a7db9b8
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 917728}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 910739}
    - {metric: latency, unit: ns, statistic: p80, value: 926221}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:56.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-9f897720
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:3982d23d4058f8d4d51c4494543d9edd8cd90cb63706f6f047789f9f53d76a7f
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 936048}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 929050}
    - {metric: latency, unit: ns, statistic: p80, value: 949786}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:56.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-946ba0cf
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:a5f152b3e25f82925964cc706bfc73d3215a2c2af89ea131b34884059df184ac
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 1292176}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 1289574}
    - {metric: latency, unit: ns, statistic: p80, value: 1294304}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:56.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-7312a9e4
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:b2bd2d7b4da76e51fd225cd9222288921001f8fe55d01f3db2e9b6f173cbd899
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 2924320}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 2919097}
    - {metric: latency, unit: ns, statistic: p80, value: 2928275}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:56.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-7d4ad285
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:3202b404d1e8b9d04c626002aad07847885928e1094ea59da0302801c1b1975c
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 7835680}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 7829171}
    - {metric: latency, unit: ns, statistic: p80, value: 7843168}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:56.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-f78c24e5
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:92b1810a077e1c6019f756f123a0c337d4500fc9e8b2b8d2c32b0e5b4eea8bfe
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 24477905}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 24409363}
    - {metric: latency, unit: ns, statistic: p80, value: 24545881}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:25:56.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-82d79f78
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:9f7897c70283de29c3852c95e787f13ad78a214398dedb0a2f1404269fb1af8e
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 5912464}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 5879616}
    - {metric: latency, unit: ns, statistic: p80, value: 5924000}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:03.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-7b25fe45
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:0ab9308a85a036f1839382d09c82c2ac1e35ff3336f59193b06ce1fc0a7db9b8
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 11052320}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 11035251}
    - {metric: latency, unit: ns, statistic: p80, value: 11079456}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:03.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-ccf41d89
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:3982d23d4058f8d4d51c4494543d9edd8cd90cb63706f6f047789f9f53d76a7f
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 21471296}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 21445715}
    - {metric: latency, unit: ns, statistic: p80, value: 21499987}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:03.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-c33b9dd7
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:a5f152b3e25f82925964cc706bfc73d3215a2c2af89ea131b34884059df184ac
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 42718048}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 42698635}
    - {metric: latency, unit: ns, statistic: p80, value: 42737461}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:03.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-62596f22
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:b2bd2d7b4da76e51fd225cd9222288921001f8fe55d01f3db2e9b6f173cbd899
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 86002045}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:03.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-6475dbf6
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:3202b404d1e8b9d04c626002aad07847885928e1094ea59da0302801c1b1975c
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 177392899}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:03.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-2dc659d4
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:92b1810a077e1c6019f756f123a0c337d4500fc9e8b2b8d2c32b0e5b4eea8bfe
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 373617737}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:03.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-df8404ad
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:149bec0c6881493cbbe9ad7d5702313a24cc3611f21fee1c7478d819fe8618d8
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 513024}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 510720}
    - {metric: latency, unit: ns, statistic: p80, value: 517510}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:05.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-9e2bdcdb
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:d550cf024507476f21cb64789b3596a24fbf719e184ba56b964652a11a933870
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 518736}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 516832}
    - {metric: latency, unit: ns, statistic: p80, value: 522816}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:05.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-c4072b90
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:bede7aa0fe688145f9fba3d61b9821d832d3c76e9d97eb8f5ed4881d3c8db315
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 528464}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 526176}
    - {metric: latency, unit: ns, statistic: p80, value: 531962}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:05.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-423504f9
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:62b147fc3323db38dc1fac003529c4f3852e2c764a7170f3276eeaedee1bd8af
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 880000}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 879155}
    - {metric: latency, unit: ns, statistic: p80, value: 881222}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:05.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-628ed958
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:084ff477388b1fdf05a08b6a9cfda392794d98ebf17bd31183810e556018d76b
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 1960672}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 1958829}
    - {metric: latency, unit: ns, statistic: p80, value: 1962592}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:05.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-e99f2573
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:5f5f6dc9b8d94c86543a76f0ff8e7b7a43f6e6ac318e4f75ef6a590f3800c6c5
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 5239616}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 5233331}
    - {metric: latency, unit: ns, statistic: p80, value: 5246375}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:05.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-203fae16
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:d97fdc0a33733fd1802a24c646486a9b01fe419f84e55e9348ef5b6f7c264a61
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 16295887}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 16174047}
    - {metric: latency, unit: ns, statistic: p80, value: 16315935}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:05.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-e2e57300
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:149bec0c6881493cbbe9ad7d5702313a24cc3611f21fee1c7478d819fe8618d8
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 426208}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 425056}
    - {metric: latency, unit: ns, statistic: p80, value: 429702}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:07.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-d4c1caf9
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:d550cf024507476f21cb64789b3596a24fbf719e184ba56b964652a11a933870
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 437472}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 436205}
    - {metric: latency, unit: ns, statistic: p80, value: 439987}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:07.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-c37c9dd0
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:bede7aa0fe688145f9fba3d61b9821d832d3c76e9d97eb8f5ed4881d3c8db315
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 554272}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 553184}
    - {metric: latency, unit: ns, statistic: p80, value: 555072}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:07.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-fc16cc37
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:62b147fc3323db38dc1fac003529c4f3852e2c764a7170f3276eeaedee1bd8af
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 1085408}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 1084173}
    - {metric: latency, unit: ns, statistic: p80, value: 1086278}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:07.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-57c83b0d
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:084ff477388b1fdf05a08b6a9cfda392794d98ebf17bd31183810e556018d76b
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 2691456}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 2690233}
    - {metric: latency, unit: ns, statistic: p80, value: 2692736}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:07.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-de70ecfd
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:5f5f6dc9b8d94c86543a76f0ff8e7b7a43f6e6ac318e4f75ef6a590f3800c6c5
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 8072176}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 8052320}
    - {metric: latency, unit: ns, statistic: p80, value: 8081613}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:07.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-eea0b118
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:d97fdc0a33733fd1802a24c646486a9b01fe419f84e55e9348ef5b6f7c264a61
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 27251520}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 27248276}
    - {metric: latency, unit: ns, statistic: p80, value: 27253344}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:07.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-18bd1df6
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:a3aa350dd87ec0571c2b127be20f3275ac723217a04f0aa9776f3fcfca60651e
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 265792}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 263712}
    - {metric: latency, unit: ns, statistic: p80, value: 269030}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:14.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-e16d64f9
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:9dbaf0a27a15710d7e40e3199946214fa6eed9e3f45fbe1b43cb0ed4172171d7
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 263376}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 261626}
    - {metric: latency, unit: ns, statistic: p80, value: 265965}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:14.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-5eb9493e
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:0c8156d44e82091a45ee45024bba6dc34ff74af0c94e447ce1832f640612e8ac
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 264384}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 262797}
    - {metric: latency, unit: ns, statistic: p80, value: 267277}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:14.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-c1697d17
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:485f7f13a65241cc14d7aa69bcfc3c07c494134eb7ee98661dfff7f8d86761e9
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 353536}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 352704}
    - {metric: latency, unit: ns, statistic: p80, value: 354336}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:14.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-ebb930da
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:a64255b3a8273417970c8002ddb05170c19f84b5bbcfe76f567e4c652b5243c7
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 734784}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 733146}
    - {metric: latency, unit: ns, statistic: p80, value: 736173}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:14.000Z"
