# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-8a31d03a
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:d7b84de79bcad2c403f53c1903b0224c3e8f961b6f21f6b588b7e53ea1a191d6
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 346568695}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:09:01.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-3d2d24bc
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:2338d5a84b0c4684183305bf28019b93f2d214da025bc1d002c2907130d5d3f6
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 2723424}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 2682880}
    - {metric: latency, unit: ns, statistic: p80, value: 2784256}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:09:14.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-a51afe58
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:65caea2e00f98ac6a76f34d7b2c21fc0284993ba42d806057ee177ce65b9a612
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 2654240}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 2616973}
    - {metric: latency, unit: ns, statistic: p80, value: 2689843}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:09:14.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-c7fb21aa
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:777f48c3220d45af14aad8f11634ed3ec280e13957e819767cb5cfabff77311f
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 2595872}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 2128691}
    - {metric: latency, unit: ns, statistic: p80, value: 2681856}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:09:14.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-e2146ea7
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:2ea95840a9def7cae3dd84e14b62d7d32bc7aedf660c94ef7125b4f20c6d04fa
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 2738736}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 2711552}
    - {metric: latency, unit: ns, statistic: p80, value: 2818048}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:09:14.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-fde81e9e
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:368d224db9360e32fab5678ee71d69f18baaa3db6ec0638ecb2f6052d4b00678
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 2834576}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 2805760}
    - {metric: latency, unit: ns, statistic: p80, value: 2889728}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:09:14.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-409ea969
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:d5ccc3bbe8ceb0ac3a9d679907face988dc37095d2f38df498e73afd791584bd
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 6529168}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 6525952}
    - {metric: latency, unit: ns, statistic: p80, value: 6666650}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:09:14.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-eb1593dc
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:62c977aaa54d7fa55bdd04d10d950a556a9a0a12627a22c886975fe87f0f4c45
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 23742895}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 23660748}
    - {metric: latency, unit: ns, statistic: p80, value: 23825516}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:09:14.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-afe26e3f
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:2338d5a84b0c4684183305bf28019b93f2d214da025bc1d002c2907130d5d3f6
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 6841344}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 6725197}
    - {metric: latency, unit: ns, statistic: p80, value: 6972832}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:09:21.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-30be8215
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:65caea2e00f98ac6a76f34d7b2c21fc0284993ba42d806057ee177ce65b9a612
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 11825152}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 11683840}
    - {metric: latency, unit: ns, statistic: p80, value: 12080538}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:09:21.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-b649d620
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:777f48c3220d45af14aad8f11634ed3ec280e13957e819767cb5cfabff77311f
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 21856352}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 21360121}
    - {metric: latency, unit: ns, statistic: p80, value: 21959406}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:09:21.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-70855be2
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:2ea95840a9def7cae3dd84e14b62d7d32bc7aedf660c94ef7125b4f20c6d04fa
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 42700333}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 42545170}
    - {metric: latency, unit: ns, statistic: p80, value: 42855499}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:09:21.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-3e4fa88d
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:368d224db9360e32fab5678ee71d69f18baaa3db6ec0638ecb2f6052d4b00678
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 87965698}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:09:21.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-a85cb240
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:d5ccc3bbe8ceb0ac3a9d679907face988dc37095d2f38df498e73afd791584bd
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 181775360}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:09:21.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-ec3cc815
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:62c977aaa54d7fa55bdd04d10d950a556a9a0a12627a22c886975fe87f0f4c45
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 368063477}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:09:21.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-65cffb03
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:9873b4860ed159587c7918b92ca1b906ab4c5b3341b4815acc31a33d4b231adb
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 592032}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 567469}
    - {metric: latency, unit: ns, statistic: p80, value: 1385677}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:09:22.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-bb37fecf
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:25edcb3a67d0496d72ff10833003bc9ca99c1425c3c0a3df180ea66f6a14a3b8
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 643072}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 631840}
    - {metric: latency, unit: ns, statistic: p80, value: 661094}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:09:22.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-1f8a1005
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:9780bdf18ff8d5f542ca80a146ce3f72bd3c63112a223591958468242a70b9b1
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 645632}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 635904}
    - {metric: latency, unit: ns, statistic: p80, value: 667648}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:09:22.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-128105ec
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:edf466e35e74f9a1901cdb31317be3eeb96122e05cef6d817adc3e479d1d9cea
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 701440}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 691123}
    - {metric: latency, unit: ns, statistic: p80, value: 727501}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:09:22.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-d883e797
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:f56acc1d1935e66a68b8ed5008c94b281112060711eac9fd78e5311a5fa03277
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 1468416}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 1466368}
    - {metric: latency, unit: ns, statistic: p80, value: 1470464}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:09:22.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-941fb1ec
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:c6db610dfde7ef7bab8ccfe6fe0d77f945714750200486107ddcbd76a8965c78
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 4150224}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 4147174}
    - {metric: latency, unit: ns, statistic: p80, value: 4234445}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:09:22.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-c980a4be
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:9e4fb5993bb5f945f03a1f929d89424e4d7a954e0db68baa024d7fc40311f1bf
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 15174656}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 14853120}
    - {metric: latency, unit: ns, statistic: p80, value: 15310848}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:09:22.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-66d8165d
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:9873b4860ed159587c7918b92ca1b906ab4c5b3341b4815acc31a33d4b231adb
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 600064}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 583270}
    - {metric: latency, unit: ns, statistic: p80, value: 1280000}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:09:25.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-d4a3569e
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:25edcb3a67d0496d72ff10833003bc9ca99c1425c3c0a3df180ea66f6a14a3b8
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 555008}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 548864}
    - {metric: latency, unit: ns, statistic: p80, value: 591462}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:09:25.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-40ef5cc8
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:9780bdf18ff8d5f542ca80a146ce3f72bd3c63112a223591958468242a70b9b1
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 547008}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 540672}
    - {metric: latency, unit: ns, statistic: p80, value: 562176}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:09:25.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-70715307
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:edf466e35e74f9a1901cdb31317be3eeb96122e05cef6d817adc3e479d1d9cea
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 871424}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 861798}
    - {metric: latency, unit: ns, statistic: p80, value: 1275142}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:09:25.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-63a42190
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:f56acc1d1935e66a68b8ed5008c94b281112060711eac9fd78e5311a5fa03277
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 2374656}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 2372717}
    - {metric: latency, unit: ns, statistic: p80, value: 2379776}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:09:25.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-16d0c9ee
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:c6db610dfde7ef7bab8ccfe6fe0d77f945714750200486107ddcbd76a8965c78
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 8019968}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 8008704}
    - {metric: latency, unit: ns, statistic: p80, value: 8222720}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:09:25.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-8cbfca20
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:9e4fb5993bb5f945f03a1f929d89424e4d7a954e0db68baa024d7fc40311f1bf
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 28922913}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 28684505}
    - {metric: latency, unit: ns, statistic: p80, value: 28979418}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:09:25.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-d97a4ee2
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:7429ebf383298c3fc72e365a15b7ffc34c40963a5ad00981d9a7ef1b92077268
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 237568}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 226304}
    - {metric: latency, unit: ns, statistic: p80, value: 249856}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:09:32.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-e6cd0b30
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:d336df2f65df1925f82290f22bfa5332ad419049246605cc937b4fccb149914d
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 250880}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 241875}
    - {metric: latency, unit: ns, statistic: p80, value: 259648}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:09:32.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-c1f473ea
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:ee6b289eff8cac513897f05d8066a2637a6c393a24ffea9db97b6a57f72fe81b
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 431104}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 429203}
    - {metric: latency, unit: ns, statistic: p80, value: 432128}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:09:32.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-3fbb31c7
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:d010dcdbb7a398e5f09e45acd16bb3d5ef5fc3d5fe1be7bf2ad225c2c9fd5f21
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 1019904}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 1014784}
    - {metric: latency, unit: ns, statistic: p80, value: 1028128}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:09:32.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-d1d4e000
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:f517206d751a0648960521e245a62437772f0d3c9840c5eff8cd732306a5f10a
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 2584576}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 2578432}
    - {metric: latency, unit: ns, statistic: p80, value: 2593792}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:09:32.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-03c8f433
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:bf3f233173c66532328b648a28f69ff10af3e6ae98b35ef3255a87fe47a039d4
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 7861104}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 7851213}
    - {metric: latency, unit: ns, statistic: p80, value: 8141005}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:09:32.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-cdba3ea7
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:8d1c25fc537d8cfa75001f4e724fd013c236964f858c5e3bbbbc943647d9f99d
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 27072512}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 27043020}
    - {metric: latency, unit: ns, statistic: p80, value: 27129650}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:09:32.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-ad5ecb96
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:7429ebf383298c3fc72e365a15b7ffc34c40963a5ad00981d9a7ef1b92077268
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 5303808}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 5205197}
    - {metric: latency, unit: ns, statistic: p80, value: 5414611}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:09:38.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-9a58167d
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:d336df2f65df1925f82290f22bfa5332ad419049246605cc937b4fccb149914d
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 10352640}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 10268672}
    - {metric: latency, unit: ns, statistic: p80, value: 10546983}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:09:38.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-8043c3d8
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:ee6b289eff8cac513897f05d8066a2637a6c393a24ffea9db97b6a57f72fe81b
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 20696575}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 20600218}
    - {metric: latency, unit: ns, statistic: p80, value: 22168373}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:09:38.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-cf40f439
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:d010dcdbb7a398e5f09e45acd16bb3d5ef5fc3d5fe1be7bf2ad225c2c9fd5f21
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 40925182}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 39459225}
    - {metric: latency, unit: ns, statistic: p80, value: 42391140}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:09:38.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-c0da68cb
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:f517206d751a0648960521e245a62437772f0d3c9840c5eff8cd732306a5f10a
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 84209724}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:09:38.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-d607ec8f
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:bf3f233173c66532328b648a28f69ff10af3e6ae98b35ef3255a87fe47a039d4
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 165572800}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:09:38.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-432654b4
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:8d1c25fc537d8cfa75001f4e724fd013c236964f858c5e3bbbbc943647d9f99d
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 365494263}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:09:38.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-38b61217
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:9f7897c70283de29c3852c95e787f13ad78a214398dedb0a2f1404269fb1af8e
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 2541056}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 2522138}
    - {metric: latency, unit: ns, statistic: p80, value: 2574541}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:09:52.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-aba73915
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:0ab9308a85a036f1839382d09c82c2ac1e35ff3336f59193b06ce1fc0a7db9b8
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 2621440}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 2596672}
    - {metric: latency, unit: ns, statistic: p80, value: 2667802}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:09:52.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-897f5532
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:3982d23d4058f8d4d51c4494543d9edd8cd90cb63706f6f047789f9f53d76a7f
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 2681856}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 2660710}
    - {metric: latency, unit: ns, statistic: p80, value: 2739622}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:09:52.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-caee4f84
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:a5f152b3e25f82925964cc706bfc73d3215a2c2af89ea131b34884059df184ac
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 2962432}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 2959360}
    - {metric: latency, unit: ns, statistic: p80, value: 2973696}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:09:52.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-d94a80f4
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:b2bd2d7b4da76e51fd225cd9222288921001f8fe55d01f3db2e9b6f173cbd899
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 7516160}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 7514112}
    - {metric: latency, unit: ns, statistic: p80, value: 7782810}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:09:52.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-e6fa9feb
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:3202b404d1e8b9d04c626002aad07847885928e1094ea59da0302801c1b1975c
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 22990335}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 22859058}
    - {metric: latency, unit: ns, statistic: p80, value: 23101656}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:09:52.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-f67a6a1b
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:92b1810a077e1c6019f756f123a0c337d4500fc9e8b2b8d2c32b0e5b4eea8bfe
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 79143906}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:09:52.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-e7b9f212
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:9f7897c70283de29c3852c95e787f13ad78a214398dedb0a2f1404269fb1af8e
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 6206464}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 6177549}
    - {metric: latency, unit: ns, statistic: p80, value: 6346368}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:00.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-d5a3b3e1
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:0ab9308a85a036f1839382d09c82c2ac1e35ff3336f59193b06ce1fc0a7db9b8
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 11453953}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 11369497}
    - {metric: latency, unit: ns, statistic: p80, value: 11572019}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:00.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-0fb3e710
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:3982d23d4058f8d4d51c4494543d9edd8cd90cb63706f6f047789f9f53d76a7f
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 21295616}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 20891851}
    - {metric: latency, unit: ns, statistic: p80, value: 22428877}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:00.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-f22e8788
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:a5f152b3e25f82925964cc706bfc73d3215a2c2af89ea131b34884059df184ac
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 46485905}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 44799137}
    - {metric: latency, unit: ns, statistic: p80, value: 48172672}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:00.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-4496d7d7
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:b2bd2d7b4da76e51fd225cd9222288921001f8fe55d01f3db2e9b6f173cbd899
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 87601151}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:00.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-e4477c17
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:3202b404d1e8b9d04c626002aad07847885928e1094ea59da0302801c1b1975c
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 210361465}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:00.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-054b77a4
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:92b1810a077e1c6019f756f123a0c337d4500fc9e8b2b8d2c32b0e5b4eea8bfe
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 456848389}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:00.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-b9c11fd4
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:149bec0c6881493cbbe9ad7d5702313a24cc3611f21fee1c7478d819fe8618d8
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 575680}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 453197}
    - {metric: latency, unit: ns, statistic: p80, value: 706413}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:02.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-17b290d8
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:d550cf024507476f21cb64789b3596a24fbf719e184ba56b964652a11a933870
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 590848}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 487424}
    - {metric: latency, unit: ns, statistic: p80, value: 602848}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:02.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-b4c86b09
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:bede7aa0fe688145f9fba3d61b9821d832d3c76e9d97eb8f5ed4881d3c8db315
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 915616}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 877568}
    - {metric: latency, unit: ns, statistic: p80, value: 917504}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:02.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-4b4b163e
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:62b147fc3323db38dc1fac003529c4f3852e2c764a7170f3276eeaedee1bd8af
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 1945088}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 1935200}
    - {metric: latency, unit: ns, statistic: p80, value: 1965120}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:02.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-f84df0fb
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:084ff477388b1fdf05a08b6a9cfda392794d98ebf17bd31183810e556018d76b
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 4930560}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 4915200}
    - {metric: latency, unit: ns, statistic: p80, value: 5046477}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:02.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-b46864d8
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:5f5f6dc9b8d94c86543a76f0ff8e7b7a43f6e6ac318e4f75ef6a590f3800c6c5
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 15102833}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 14952448}
    - {metric: latency, unit: ns, statistic: p80, value: 15314944}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:02.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-e81c33d3
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:d97fdc0a33733fd1802a24c646486a9b01fe419f84e55e9348ef5b6f7c264a61
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 52104191}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:02.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-609b91fc
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:149bec0c6881493cbbe9ad7d5702313a24cc3611f21fee1c7478d819fe8618d8
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 484352}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 476198}
    - {metric: latency, unit: ns, statistic: p80, value: 607712}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:05.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-d6e1b1d3
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:d550cf024507476f21cb64789b3596a24fbf719e184ba56b964652a11a933870
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 531984}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 522240}
    - {metric: latency, unit: ns, statistic: p80, value: 533504}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:05.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-326f2bb6
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:bede7aa0fe688145f9fba3d61b9821d832d3c76e9d97eb8f5ed4881d3c8db315
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 1118208}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 1115136}
    - {metric: latency, unit: ns, statistic: p80, value: 1120256}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:05.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-9965ddd5
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:62b147fc3323db38dc1fac003529c4f3852e2c764a7170f3276eeaedee1bd8af
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 2581504}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 2576384}
    - {metric: latency, unit: ns, statistic: p80, value: 2596045}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:05.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-a4fff6d5
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:084ff477388b1fdf05a08b6a9cfda392794d98ebf17bd31183810e556018d76b
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 7123968}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 7087513}
    - {metric: latency, unit: ns, statistic: p80, value: 7359898}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:05.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-f516dcd1
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:5f5f6dc9b8d94c86543a76f0ff8e7b7a43f6e6ac318e4f75ef6a590f3800c6c5
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 24104448}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 24077312}
    - {metric: latency, unit: ns, statistic: p80, value: 24161880}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:05.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-a42d3ad9
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:d97fdc0a33733fd1802a24c646486a9b01fe419f84e55e9348ef5b6f7c264a61
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 86407166}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:05.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-f1128d7a
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:a3aa350dd87ec0571c2b127be20f3275ac723217a04f0aa9776f3fcfca60651e
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 246784}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 179021}
    - {metric: latency, unit: ns, statistic: p80, value: 257024}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:12.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-552f8c0a
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:9dbaf0a27a15710d7e40e3199946214fa6eed9e3f45fbe1b43cb0ed4172171d7
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 237568}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 236544}
    - {metric: latency, unit: ns, statistic: p80, value: 248858}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:12.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-960c315b
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:0c8156d44e82091a45ee45024bba6dc34ff74af0c94e447ce1832f640612e8ac
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 456704}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 451584}
    - {metric: latency, unit: ns, statistic: p80, value: 463872}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:12.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-280ee1a4
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:485f7f13a65241cc14d7aa69bcfc3c07c494134eb7ee98661dfff7f8d86761e9
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 801792}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 794624}
    - {metric: latency, unit: ns, statistic: p80, value: 804864}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:12.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-cff4c494
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:a64255b3a8273417970c8002ddb05170c19f84b5bbcfe76f567e4c652b5243c7
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 1952768}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 1947654}
    - {metric: latency, unit: ns, statistic: p80, value: 1959526}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:12.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-7b7a6b11
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:78e65f70af5ba0f7f4f92d78f58ec9ecb89a57950f6ce38b04e7a383da946cbf
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 5405696}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 5392384}
    - {metric: latency, unit: ns, statistic: p80, value: 5651424}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:12.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-0f66b407
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:fcdba74a7f9f8207af000d2f88d21722ca682e4dff0cb6e3ea50417119b9945f
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 18608959}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 18311373}
    - {metric: latency, unit: ns, statistic: p80, value: 18646629}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:12.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-1a24ad14
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:a3aa350dd87ec0571c2b127be20f3275ac723217a04f0aa9776f3fcfca60651e
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 6554112}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 6130688}
    - {metric: latency, unit: ns, statistic: p80, value: 6872096}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:20.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-7639a4fc
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:9dbaf0a27a15710d7e40e3199946214fa6eed9e3f45fbe1b43cb0ed4172171d7
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 13195264}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 13134266}
    - {metric: latency, unit: ns, statistic: p80, value: 13464167}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:20.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-d49dd1cb
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:0c8156d44e82091a45ee45024bba6dc34ff74af0c94e447ce1832f640612e8ac
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 24001535}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 23594995}
    - {metric: latency, unit: ns, statistic: p80, value: 25934439}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:20.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-a5af329d
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:485f7f13a65241cc14d7aa69bcfc3c07c494134eb7ee98661dfff7f8d86761e9
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 50334721}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:20.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-648837f2
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:a64255b3a8273417970c8002ddb05170c19f84b5bbcfe76f567e4c652b5243c7
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 107270142}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:20.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-400ddc91
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:78e65f70af5ba0f7f4f92d78f58ec9ecb89a57950f6ce38b04e7a383da946cbf
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 218136581}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:20.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-fdc1c3a3
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:fcdba74a7f9f8207af000d2f88d21722ca682e4dff0cb6e3ea50417119b9945f
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 457231354}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:20.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-b8444443
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:76a8cdd20e39f49c718dda423a5e2bcb4df4cbe7c3b1fa15613109280af63963
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 2623488}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 2605638}
    - {metric: latency, unit: ns, statistic: p80, value: 2644218}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:34.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-b7d5a63c
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:27fc6e0f60d21f60800296107b6834e76122027bac5a9229f9e1adf6ec705b28
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 2638960}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 2622509}
    - {metric: latency, unit: ns, statistic: p80, value: 2678169}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:34.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-64082545
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:c3eba6e947bab841373825a22af6e2aa6cdc37ef186fa7f30e0cfe606b8bdcba
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 2613312}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 2589139}
    - {metric: latency, unit: ns, statistic: p80, value: 2699821}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:34.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-f04692f7
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:852955b1804e5b808f2a3a986aa5e4c01d494b5dc9ec6fa650e1e97a34c970b2
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 2729984}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 2703795}
    - {metric: latency, unit: ns, statistic: p80, value: 2783027}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:34.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-6bf9bf14
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:d376d3279d280cc2aabeb058473418d31f6804671fb15001f43c2d4ea5d7ea3f
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 5588992}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 5584896}
    - {metric: latency, unit: ns, statistic: p80, value: 5632410}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:34.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-90f7fbea
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:1fff5eeb66cf6fab5cf0a790eb8bfe5f156ad4ab2886b90bb607c7aaab2a2580
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 15918592}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 15853568}
    - {metric: latency, unit: ns, statistic: p80, value: 16029696}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:34.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-ccef955b
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:2d5e3c7bf399fbac084d266186ac3ac0bb75f4f62e13fcd1611ea8ad2ed93963
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 54280193}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:34.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-ac485a60
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:76a8cdd20e39f49c718dda423a5e2bcb4df4cbe7c3b1fa15613109280af63963
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 8281088}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 8076288}
    - {metric: latency, unit: ns, statistic: p80, value: 8573184}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:43.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-39ba92d7
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:27fc6e0f60d21f60800296107b6834e76122027bac5a9229f9e1adf6ec705b28
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 14909952}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 14721952}
    - {metric: latency, unit: ns, statistic: p80, value: 15562976}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:43.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-37b3d9c0
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:c3eba6e947bab841373825a22af6e2aa6cdc37ef186fa7f30e0cfe606b8bdcba
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 25108480}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 25013248}
    - {metric: latency, unit: ns, statistic: p80, value: 25180981}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:43.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-494b3293
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:852955b1804e5b808f2a3a986aa5e4c01d494b5dc9ec6fa650e1e97a34c970b2
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 53981182}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:43.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-6103b44f
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:d376d3279d280cc2aabeb058473418d31f6804671fb15001f43c2d4ea5d7ea3f
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 115515388}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:43.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-753e2e3e
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:1fff5eeb66cf6fab5cf0a790eb8bfe5f156ad4ab2886b90bb607c7aaab2a2580
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 234214401}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:43.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-07f3cb60
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:2d5e3c7bf399fbac084d266186ac3ac0bb75f4f62e13fcd1611ea8ad2ed93963
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 493114380}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:43.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-c0d5bc37
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:a919ae297d30d9fc1b8d04f3fb043c8a0394ca304804adf64688214733ebbd4b
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 687328}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 678093}
    - {metric: latency, unit: ns, statistic: p80, value: 811213}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:45.000Z"
