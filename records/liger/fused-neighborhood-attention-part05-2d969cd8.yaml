# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-5e5c01a4
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:78e65f70af5ba0f7f4f92d78f58ec9ecb89a57950f6ce38b04e7a383da946cbf
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 1854528}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 1850592}
    - {metric: latency, unit: ns, statistic: p80, value: 1857440}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:14.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-568fbe21
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:fcdba74a7f9f8207af000d2f88d21722ca682e4dff0cb6e3ea50417119b9945f
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 5953392}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 5927840}
    - {metric: latency, unit: ns, statistic: p80, value: 5962080}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:14.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-7dba439b
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:a3aa350dd87ec0571c2b127be20f3275ac723217a04f0aa9776f3fcfca60651e
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 6691328}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 6674119}
    - {metric: latency, unit: ns, statistic: p80, value: 6712192}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:22.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-cc1c1d74
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:9dbaf0a27a15710d7e40e3199946214fa6eed9e3f45fbe1b43cb0ed4172171d7
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 13332128}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 13322579}
    - {metric: latency, unit: ns, statistic: p80, value: 13362988}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:22.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-160f0ecb
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:0c8156d44e82091a45ee45024bba6dc34ff74af0c94e447ce1832f640612e8ac
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 26704704}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 26678036}
    - {metric: latency, unit: ns, statistic: p80, value: 27087322}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:22.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-e5d3314c
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:485f7f13a65241cc14d7aa69bcfc3c07c494134eb7ee98661dfff7f8d86761e9
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 52936127}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:22.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-de220dff
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:a64255b3a8273417970c8002ddb05170c19f84b5bbcfe76f567e4c652b5243c7
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 107265373}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:22.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-3e8830dd
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:78e65f70af5ba0f7f4f92d78f58ec9ecb89a57950f6ce38b04e7a383da946cbf
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 213972702}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:22.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-d5c23536
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:fcdba74a7f9f8207af000d2f88d21722ca682e4dff0cb6e3ea50417119b9945f
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 430324097}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:22.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-e06dc1e5
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:76a8cdd20e39f49c718dda423a5e2bcb4df4cbe7c3b1fa15613109280af63963
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 912992}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 897632}
    - {metric: latency, unit: ns, statistic: p80, value: 932730}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:32.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-d085f52f
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:27fc6e0f60d21f60800296107b6834e76122027bac5a9229f9e1adf6ec705b28
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 921664}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 910778}
    - {metric: latency, unit: ns, statistic: p80, value: 930182}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:32.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-caa4c358
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:c3eba6e947bab841373825a22af6e2aa6cdc37ef186fa7f30e0cfe606b8bdcba
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 915616}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 907885}
    - {metric: latency, unit: ns, statistic: p80, value: 926195}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:32.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-19fbcc1f
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:852955b1804e5b808f2a3a986aa5e4c01d494b5dc9ec6fa650e1e97a34c970b2
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 1137920}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 1135552}
    - {metric: latency, unit: ns, statistic: p80, value: 1140742}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:32.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-2d95a1b7
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:d376d3279d280cc2aabeb058473418d31f6804671fb15001f43c2d4ea5d7ea3f
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 2277344}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 2268371}
    - {metric: latency, unit: ns, statistic: p80, value: 2281472}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:32.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-be048a9c
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:1fff5eeb66cf6fab5cf0a790eb8bfe5f156ad4ab2886b90bb607c7aaab2a2580
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 5614400}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 5608166}
    - {metric: latency, unit: ns, statistic: p80, value: 5673030}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:32.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-1cf5a533
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:2d5e3c7bf399fbac084d266186ac3ac0bb75f4f62e13fcd1611ea8ad2ed93963
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 17534592}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 17516069}
    - {metric: latency, unit: ns, statistic: p80, value: 17576761}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:32.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-09233927
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:76a8cdd20e39f49c718dda423a5e2bcb4df4cbe7c3b1fa15613109280af63963
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 7298528}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 7287239}
    - {metric: latency, unit: ns, statistic: p80, value: 7318784}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:40.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-e7a2a044
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:27fc6e0f60d21f60800296107b6834e76122027bac5a9229f9e1adf6ec705b28
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 13901632}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 13893204}
    - {metric: latency, unit: ns, statistic: p80, value: 13942362}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:40.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-e808c8ca
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:c3eba6e947bab841373825a22af6e2aa6cdc37ef186fa7f30e0cfe606b8bdcba
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 27261057}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 27254297}
    - {metric: latency, unit: ns, statistic: p80, value: 27288244}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:40.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-0379f6ae
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:852955b1804e5b808f2a3a986aa5e4c01d494b5dc9ec6fa650e1e97a34c970b2
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 54267071}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:40.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-9be37f26
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:d376d3279d280cc2aabeb058473418d31f6804671fb15001f43c2d4ea5d7ea3f
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 108400131}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:40.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-faaac7fd
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:1fff5eeb66cf6fab5cf0a790eb8bfe5f156ad4ab2886b90bb607c7aaab2a2580
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 220196228}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:40.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-0160dd4e
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:2d5e3c7bf399fbac084d266186ac3ac0bb75f4f62e13fcd1611ea8ad2ed93963
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 453994476}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:40.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-ad33e400
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:a919ae297d30d9fc1b8d04f3fb043c8a0394ca304804adf64688214733ebbd4b
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 495648}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 494176}
    - {metric: latency, unit: ns, statistic: p80, value: 498195}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:42.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-14da3296
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:607aea012f6f767b5a663d2079d67804c2b819f80f36ec3d15cb02ea1ab5f59b
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 505568}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 503648}
    - {metric: latency, unit: ns, statistic: p80, value: 509792}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:42.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-a72c8e84
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:10b8701d6064953cb02d7583cfede492a357eee577919cc3d1df7568f0ba9d98
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 507328}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 504992}
    - {metric: latency, unit: ns, statistic: p80, value: 510912}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:42.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-f13ce9ae
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:83626f590b58ca50aca1540c1e47637d62d2408d146bb2eabdddfc1195a08514
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 786800}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 785958}
    - {metric: latency, unit: ns, statistic: p80, value: 787846}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:42.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-d561d272
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:bd0b8a2ce54cc8af620f065e19dacf300b3a643a36e20dd32e9181868117fa23
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 1534912}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 1533696}
    - {metric: latency, unit: ns, statistic: p80, value: 1536864}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:42.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-5c99e60b
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:8c91ff18d12663fa416545cfd36bd8efff64cdff38f972a5696b9746b1a81afd
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 3791168}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 3787168}
    - {metric: latency, unit: ns, statistic: p80, value: 3802061}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:42.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-1bdc371f
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:a680241c3de9cd1da1b4bc77ae160e987dd4f1564873739f8f1d2ffd70916ee9
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 11613520}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 11596006}
    - {metric: latency, unit: ns, statistic: p80, value: 11618464}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:42.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-3cc3f700
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:a919ae297d30d9fc1b8d04f3fb043c8a0394ca304804adf64688214733ebbd4b
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 413888}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 412448}
    - {metric: latency, unit: ns, statistic: p80, value: 417280}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:45.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-9988097e
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:607aea012f6f767b5a663d2079d67804c2b819f80f36ec3d15cb02ea1ab5f59b
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 426912}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 424736}
    - {metric: latency, unit: ns, statistic: p80, value: 432442}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:45.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-2ee853b8
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:10b8701d6064953cb02d7583cfede492a357eee577919cc3d1df7568f0ba9d98
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 488640}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 487712}
    - {metric: latency, unit: ns, statistic: p80, value: 489939}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:45.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-07c27d74
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:83626f590b58ca50aca1540c1e47637d62d2408d146bb2eabdddfc1195a08514
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 921696}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 920384}
    - {metric: latency, unit: ns, statistic: p80, value: 923117}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:45.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-97a3fd6b
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:bd0b8a2ce54cc8af620f065e19dacf300b3a643a36e20dd32e9181868117fa23
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 1987712}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 1986618}
    - {metric: latency, unit: ns, statistic: p80, value: 1988864}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:45.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-5880594e
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:8c91ff18d12663fa416545cfd36bd8efff64cdff38f972a5696b9746b1a81afd
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 5659264}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 5653773}
    - {metric: latency, unit: ns, statistic: p80, value: 5662803}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:45.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-ed1a0041
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:a680241c3de9cd1da1b4bc77ae160e987dd4f1564873739f8f1d2ffd70916ee9
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 18877184}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 18870214}
    - {metric: latency, unit: ns, statistic: p80, value: 18878368}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:45.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-e30ee7e3
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:8dc536ee00b938de1e29a5db4f195bf777606cb1f0ab20efdff7fe8ca9d0574c
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 260704}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 258950}
    - {metric: latency, unit: ns, statistic: p80, value: 263616}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:49.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-28286956
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:68409391c6d4587e3158604d9f30e81a1dda74ae77613e700933ba5216708430
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 258480}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 256986}
    - {metric: latency, unit: ns, statistic: p80, value: 261011}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:49.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-c5b7fdd6
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:5c4f99d1e1394248067eaedd1eddebb517fdb4cba7392e9a867056b73db2fd97
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 259424}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 258112}
    - {metric: latency, unit: ns, statistic: p80, value: 261830}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:49.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-cb814be9
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:23b76c0caf73a1efba6f4989626514bdb66e813ee01738e0ac41d10d07cf6ed3
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 260976}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 259488}
    - {metric: latency, unit: ns, statistic: p80, value: 264096}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:49.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-2d25c70a
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:afc95a0fd9a586a8f803a2c95e449c9fe3a336a2fdfaa712ede04459f3fde05d
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 314960}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 314016}
    - {metric: latency, unit: ns, statistic: p80, value: 315936}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:49.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-34b4aa01
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:c337c3d3659aaf2707367ce4f07ab1cbe41427b63c7f4dce81407e879c0a2f61
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 824480}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 821632}
    - {metric: latency, unit: ns, statistic: p80, value: 827117}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:49.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-251d01b1
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:6b9b590a814c6b76c08c0707dc7ad989b5d212b9d85d16235efc9f9d4af1f317
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 2566208}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 2558726}
    - {metric: latency, unit: ns, statistic: p80, value: 2577082}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:49.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-afb91f81
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:8dc536ee00b938de1e29a5db4f195bf777606cb1f0ab20efdff7fe8ca9d0574c
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 5195776}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 5172947}
    - {metric: latency, unit: ns, statistic: p80, value: 5230342}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:55.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-0f57f61a
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:68409391c6d4587e3158604d9f30e81a1dda74ae77613e700933ba5216708430
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 10488928}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 10467232}
    - {metric: latency, unit: ns, statistic: p80, value: 10511955}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:55.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-c8a0f904
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:5c4f99d1e1394248067eaedd1eddebb517fdb4cba7392e9a867056b73db2fd97
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 21200127}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 21102655}
    - {metric: latency, unit: ns, statistic: p80, value: 21275673}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:55.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-591dbaed
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:23b76c0caf73a1efba6f4989626514bdb66e813ee01738e0ac41d10d07cf6ed3
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 43427551}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 42997051}
    - {metric: latency, unit: ns, statistic: p80, value: 43858055}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:55.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-5d3e4dbb
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:afc95a0fd9a586a8f803a2c95e449c9fe3a336a2fdfaa712ede04459f3fde05d
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 84550209}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:55.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-43fc6e2c
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:c337c3d3659aaf2707367ce4f07ab1cbe41427b63c7f4dce81407e879c0a2f61
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 169333542}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:55.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-568a2779
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:6b9b590a814c6b76c08c0707dc7ad989b5d212b9d85d16235efc9f9d4af1f317
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 340144958}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:55.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-7dfd0594
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:0123aa2d62c26440050e1738bedb42d55a8726b82fb0a333ded439b6f7fefe4a
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 894528}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 886733}
    - {metric: latency, unit: ns, statistic: p80, value: 905542}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:56.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-f42b64c5
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:b52855ac3dc07e0ae55996cd466a4e2249accae66bf32d10f82c72c259066cca
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 890816}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 884736}
    - {metric: latency, unit: ns, statistic: p80, value: 898336}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:56.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-3e7e53e1
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:960f41355170a127283b826eeca8ea3025696fad952680f6c99cc3d0d4e228ed
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 908640}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 901248}
    - {metric: latency, unit: ns, statistic: p80, value: 915104}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:56.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-55cbe028
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:cdf31f69cd71e8140bf5cca45a98fcec108af5de9e7f02784a0658c51208afd7
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 922528}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 915392}
    - {metric: latency, unit: ns, statistic: p80, value: 931456}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:56.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-746ed873
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:66673e75cf6ead20353f191dcff96422254ed730f42d427f5bf98843de3281db
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 998656}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 992960}
    - {metric: latency, unit: ns, statistic: p80, value: 1001920}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:56.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-27e0d219
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:f23ffe55178ec6a8ff7bb363724ac7315cb726616c0ab0c3e019859744d465d4
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 2570368}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 2566080}
    - {metric: latency, unit: ns, statistic: p80, value: 2574106}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:56.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-41589445
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:7e541b832aa18db9ec156387e6744304483e7db37d137bc9c563326aa4a45cf1
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 7789856}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 7762650}
    - {metric: latency, unit: ns, statistic: p80, value: 7792576}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:26:56.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-6462910f
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:0123aa2d62c26440050e1738bedb42d55a8726b82fb0a333ded439b6f7fefe4a
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 5764096}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 5736550}
    - {metric: latency, unit: ns, statistic: p80, value: 5779066}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:03.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-c9387df5
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:b52855ac3dc07e0ae55996cd466a4e2249accae66bf32d10f82c72c259066cca
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 11027040}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 11009875}
    - {metric: latency, unit: ns, statistic: p80, value: 11103322}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:03.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-93907c90
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:960f41355170a127283b826eeca8ea3025696fad952680f6c99cc3d0d4e228ed
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 21499039}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 21467283}
    - {metric: latency, unit: ns, statistic: p80, value: 21521759}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:03.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-b8bc5104
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:cdf31f69cd71e8140bf5cca45a98fcec108af5de9e7f02784a0658c51208afd7
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 42395203}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 42341480}
    - {metric: latency, unit: ns, statistic: p80, value: 42448921}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:03.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-c4e726dc
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:66673e75cf6ead20353f191dcff96422254ed730f42d427f5bf98843de3281db
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 85257057}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:03.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-d708b5a8
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:f23ffe55178ec6a8ff7bb363724ac7315cb726616c0ab0c3e019859744d465d4
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 172733795}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:03.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-02bf3974
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:7e541b832aa18db9ec156387e6744304483e7db37d137bc9c563326aa4a45cf1
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 347494751}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:03.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-bf706736
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:241f90a658e1f8d9171a875ef49654d7d60505199f7ac4e30e93f15e61687810
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 494176}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 492659}
    - {metric: latency, unit: ns, statistic: p80, value: 497779}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:04.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-30097a48
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:b5d4263d321f350e42841c011ea9d111c1e27d82db674f815306f4e8b7aacb88
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 493488}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 491859}
    - {metric: latency, unit: ns, statistic: p80, value: 497453}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:04.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-32a64cfe
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:fa0f22835a73a207afebb5767268deabb684680be7da2cfe91dd08809b7c18fc
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 510176}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 508736}
    - {metric: latency, unit: ns, statistic: p80, value: 514829}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:04.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-5ff2f3d0
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:9459a227427c40828ee8ef32671223af4a15bc23aec76a905ec17f5e18b4cca7
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 520064}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 518624}
    - {metric: latency, unit: ns, statistic: p80, value: 523744}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:04.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-af35f789
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:65ee2408fef600343fb47e43ead4e7dc331efd2e04ecd45a2100f5d6ad468375
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 688784}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 685978}
    - {metric: latency, unit: ns, statistic: p80, value: 690317}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:04.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-0859596f
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:43f2e4beb0ce74071d928a91ea16ccf9cafd1e08f7ad7e142afde0d5e27ec4af
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 1737376}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 1734138}
    - {metric: latency, unit: ns, statistic: p80, value: 1739546}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:04.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-79e85d03
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:8098e3486196db8e95fc4ceefcfb6dcee21e8949c087b148bc69fa9e7c11784e
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 5201104}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 5196634}
    - {metric: latency, unit: ns, statistic: p80, value: 5208877}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:04.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-f5aa1912
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:241f90a658e1f8d9171a875ef49654d7d60505199f7ac4e30e93f15e61687810
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 410784}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 409088}
    - {metric: latency, unit: ns, statistic: p80, value: 414688}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:06.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-78264b43
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:b5d4263d321f350e42841c011ea9d111c1e27d82db674f815306f4e8b7aacb88
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 412160}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 410662}
    - {metric: latency, unit: ns, statistic: p80, value: 415648}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:06.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-b14af7f0
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:fa0f22835a73a207afebb5767268deabb684680be7da2cfe91dd08809b7c18fc
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 429696}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 428480}
    - {metric: latency, unit: ns, statistic: p80, value: 433939}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:06.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-98f48661
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:9459a227427c40828ee8ef32671223af4a15bc23aec76a905ec17f5e18b4cca7
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 434064}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 432928}
    - {metric: latency, unit: ns, statistic: p80, value: 436570}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:06.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-74a28416
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:65ee2408fef600343fb47e43ead4e7dc331efd2e04ecd45a2100f5d6ad468375
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 956864}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 955610}
    - {metric: latency, unit: ns, statistic: p80, value: 958246}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:06.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-38c12aed
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:43f2e4beb0ce74071d928a91ea16ccf9cafd1e08f7ad7e142afde0d5e27ec4af
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 2635760}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 2634400}
    - {metric: latency, unit: ns, statistic: p80, value: 2639424}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:06.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-7662922d
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:8098e3486196db8e95fc4ceefcfb6dcee21e8949c087b148bc69fa9e7c11784e
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 8944832}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 8943456}
    - {metric: latency, unit: ns, statistic: p80, value: 8947712}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:06.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-437eb550
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:2338d5a84b0c4684183305bf28019b93f2d214da025bc1d002c2907130d5d3f6
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 80.275390625}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:07.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-59df2ef1
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:65caea2e00f98ac6a76f34d7b2c21fc0284993ba42d806057ee177ce65b9a612
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 85.5234375}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:07.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-5a05cc51
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:777f48c3220d45af14aad8f11634ed3ec280e13957e819767cb5cfabff77311f
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 101.0234375}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:07.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-103caba1
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:2ea95840a9def7cae3dd84e14b62d7d32bc7aedf660c94ef7125b4f20c6d04fa
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 150.0234375}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:07.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-66a40c3b
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:368d224db9360e32fab5678ee71d69f18baaa3db6ec0638ecb2f6052d4b00678
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 320.0234375}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:07.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-cd561548
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:d5ccc3bbe8ceb0ac3a9d679907face988dc37095d2f38df498e73afd791584bd
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 948.0234375}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:07.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-8f008c85
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:62c977aaa54d7fa55bdd04d10d950a556a9a0a12627a22c886975fe87f0f4c45
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 3356.0234375}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:07.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-7a18f130
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:2338d5a84b0c4684183305bf28019b93f2d214da025bc1d002c2907130d5d3f6
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 80.28125}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:14.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-ca630f65
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:65caea2e00f98ac6a76f34d7b2c21fc0284993ba42d806057ee177ce65b9a612
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 84.5546875}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:14.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-6ab32c06
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:777f48c3220d45af14aad8f11634ed3ec280e13957e819767cb5cfabff77311f
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 101.0859375}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:14.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-ab516bb6
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:2ea95840a9def7cae3dd84e14b62d7d32bc7aedf660c94ef7125b4f20c6d04fa
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 158.2734375}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:14.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-590e974c
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:368d224db9360e32fab5678ee71d69f18baaa3db6ec0638ecb2f6052d4b00678
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 369.0234375}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:14.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-a8583ea3
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:d5ccc3bbe8ceb0ac3a9d679907face988dc37095d2f38df498e73afd791584bd
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 1176.0234375}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:14.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-ffd05ace
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:62c977aaa54d7fa55bdd04d10d950a556a9a0a12627a22c886975fe87f0f4c45
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 4332.0234375}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:14.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-4d005a7d
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:9f7897c70283de29c3852c95e787f13ad78a214398dedb0a2f1404269fb1af8e
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 103.0380859375}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:14.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-90244597
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:0ab9308a85a036f1839382d09c82c2ac1e35ff3336f59193b06ce1fc0a7db9b8
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 120.78515625}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:14.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-ca8adff9
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:3982d23d4058f8d4d51c4494543d9edd8cd90cb63706f6f047789f9f53d76a7f
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 166.78515625}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:14.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-cbfefff4
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:a5f152b3e25f82925964cc706bfc73d3215a2c2af89ea131b34884059df184ac
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 313.03515625}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:14.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-ce20c6a7
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:b2bd2d7b4da76e51fd225cd9222288921001f8fe55d01f3db2e9b6f173cbd899
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 823.03515625}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:14.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-9f851aa4
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:3202b404d1e8b9d04c626002aad07847885928e1094ea59da0302801c1b1975c
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 2707.03515625}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:14.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-227c1468
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:92b1810a077e1c6019f756f123a0c337d4500fc9e8b2b8d2c32b0e5b4eea8bfe
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 9931.03515625}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:14.000Z"
