# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-b7633642
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:607aea012f6f767b5a663d2079d67804c2b819f80f36ec3d15cb02ea1ab5f59b
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 692352}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 675661}
    - {metric: latency, unit: ns, statistic: p80, value: 837152}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:45.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-b2953c54
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:10b8701d6064953cb02d7583cfede492a357eee577919cc3d1df7568f0ba9d98
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 785408}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 773939}
    - {metric: latency, unit: ns, statistic: p80, value: 794624}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:45.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-a7f684b6
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:83626f590b58ca50aca1540c1e47637d62d2408d146bb2eabdddfc1195a08514
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 1552384}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 1543168}
    - {metric: latency, unit: ns, statistic: p80, value: 1588019}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:45.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-ba85f534
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:bd0b8a2ce54cc8af620f065e19dacf300b3a643a36e20dd32e9181868117fa23
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 3635200}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 3634176}
    - {metric: latency, unit: ns, statistic: p80, value: 3637446}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:45.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-c2cf7c66
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:8c91ff18d12663fa416545cfd36bd8efff64cdff38f972a5696b9746b1a81afd
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 10225664}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 10196992}
    - {metric: latency, unit: ns, statistic: p80, value: 10515456}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:45.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-81aafd54
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:a680241c3de9cd1da1b4bc77ae160e987dd4f1564873739f8f1d2ffd70916ee9
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 35736061}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 35612877}
    - {metric: latency, unit: ns, statistic: p80, value: 35859249}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:45.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-fd083f0d
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:a919ae297d30d9fc1b8d04f3fb043c8a0394ca304804adf64688214733ebbd4b
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 493568}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 484352}
    - {metric: latency, unit: ns, statistic: p80, value: 1286170}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:48.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-6c70cb82
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:607aea012f6f767b5a663d2079d67804c2b819f80f36ec3d15cb02ea1ab5f59b
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 595040}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 488544}
    - {metric: latency, unit: ns, statistic: p80, value: 745472}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:48.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-25c95958
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:10b8701d6064953cb02d7583cfede492a357eee577919cc3d1df7568f0ba9d98
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 908288}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 893952}
    - {metric: latency, unit: ns, statistic: p80, value: 1230259}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:48.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-5e24c7e3
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:83626f590b58ca50aca1540c1e47637d62d2408d146bb2eabdddfc1195a08514
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 1994752}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 1991680}
    - {metric: latency, unit: ns, statistic: p80, value: 2002944}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:48.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-ac46564b
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:bd0b8a2ce54cc8af620f065e19dacf300b3a643a36e20dd32e9181868117fa23
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 5427200}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 5400954}
    - {metric: latency, unit: ns, statistic: p80, value: 5594317}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:48.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-6a847759
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:8c91ff18d12663fa416545cfd36bd8efff64cdff38f972a5696b9746b1a81afd
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 16917503}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 16856268}
    - {metric: latency, unit: ns, statistic: p80, value: 17202789}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:48.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-43162f5e
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:a680241c3de9cd1da1b4bc77ae160e987dd4f1564873739f8f1d2ffd70916ee9
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 58775551}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:48.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-c7b3941d
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:8dc536ee00b938de1e29a5db4f195bf777606cb1f0ab20efdff7fe8ca9d0574c
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 169984}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 159744}
    - {metric: latency, unit: ns, statistic: p80, value: 249690}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:52.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-f07a6ba3
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:68409391c6d4587e3158604d9f30e81a1dda74ae77613e700933ba5216708430
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 155152}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 146432}
    - {metric: latency, unit: ns, statistic: p80, value: 162816}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:52.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-3a935021
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:5c4f99d1e1394248067eaedd1eddebb517fdb4cba7392e9a867056b73db2fd97
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 169984}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 159744}
    - {metric: latency, unit: ns, statistic: p80, value: 250880}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:52.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-f92facc6
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:23b76c0caf73a1efba6f4989626514bdb66e813ee01738e0ac41d10d07cf6ed3
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 330752}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 327680}
    - {metric: latency, unit: ns, statistic: p80, value: 331776}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:52.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-330a3a61
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:afc95a0fd9a586a8f803a2c95e449c9fe3a336a2fdfaa712ede04459f3fde05d
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 855040}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 852992}
    - {metric: latency, unit: ns, statistic: p80, value: 858112}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:52.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-5dc99ba4
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:c337c3d3659aaf2707367ce4f07ab1cbe41427b63c7f4dce81407e879c0a2f61
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 2366464}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 2364563}
    - {metric: latency, unit: ns, statistic: p80, value: 2371584}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:52.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-4cc5425c
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:6b9b590a814c6b76c08c0707dc7ad989b5d212b9d85d16235efc9f9d4af1f317
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 8253440}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 8214528}
    - {metric: latency, unit: ns, statistic: p80, value: 8534016}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:52.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-92a0c2a7
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:8dc536ee00b938de1e29a5db4f195bf777606cb1f0ab20efdff7fe8ca9d0574c
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 5056512}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 4674381}
    - {metric: latency, unit: ns, statistic: p80, value: 5254272}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:58.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-a73a7835
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:68409391c6d4587e3158604d9f30e81a1dda74ae77613e700933ba5216708430
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 10413601}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 10147840}
    - {metric: latency, unit: ns, statistic: p80, value: 10886196}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:58.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-8dbdf08e
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:5c4f99d1e1394248067eaedd1eddebb517fdb4cba7392e9a867056b73db2fd97
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 21108095}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 19983412}
    - {metric: latency, unit: ns, statistic: p80, value: 22000704}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:58.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-1161d211
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:23b76c0caf73a1efba6f4989626514bdb66e813ee01738e0ac41d10d07cf6ed3
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 39939072}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 39497932}
    - {metric: latency, unit: ns, statistic: p80, value: 40380211}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:58.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-df329a7d
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:afc95a0fd9a586a8f803a2c95e449c9fe3a336a2fdfaa712ede04459f3fde05d
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 87477249}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:58.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-9189e0a3
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:c337c3d3659aaf2707367ce4f07ab1cbe41427b63c7f4dce81407e879c0a2f61
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 162810715}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:58.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-f90b2989
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:6b9b590a814c6b76c08c0707dc7ad989b5d212b9d85d16235efc9f9d4af1f317
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 318892029}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:58.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-080e1a8d
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:0123aa2d62c26440050e1738bedb42d55a8726b82fb0a333ded439b6f7fefe4a
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 2756608}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 2505984}
    - {metric: latency, unit: ns, statistic: p80, value: 2862694}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:59.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-9b147c71
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:b52855ac3dc07e0ae55996cd466a4e2249accae66bf32d10f82c72c259066cca
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 2683904}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 2656269}
    - {metric: latency, unit: ns, statistic: p80, value: 2720358}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:59.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-bb3d9e5a
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:960f41355170a127283b826eeca8ea3025696fad952680f6c99cc3d0d4e228ed
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 2672928}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 2649907}
    - {metric: latency, unit: ns, statistic: p80, value: 2703104}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:59.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-ad3fc39b
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:cdf31f69cd71e8140bf5cca45a98fcec108af5de9e7f02784a0658c51208afd7
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 2804992}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 2771225}
    - {metric: latency, unit: ns, statistic: p80, value: 2848358}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:59.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-addd35b5
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:66673e75cf6ead20353f191dcff96422254ed730f42d427f5bf98843de3281db
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 2881664}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 2842624}
    - {metric: latency, unit: ns, statistic: p80, value: 2966118}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:59.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-9c10c966
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:f23ffe55178ec6a8ff7bb363724ac7315cb726616c0ab0c3e019859744d465d4
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 6523904}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 6521856}
    - {metric: latency, unit: ns, statistic: p80, value: 6534144}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:59.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-342dd67f
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:7e541b832aa18db9ec156387e6744304483e7db37d137bc9c563326aa4a45cf1
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 23482368}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 23367886}
    - {metric: latency, unit: ns, statistic: p80, value: 23587431}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:10:59.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-1a87f0fa
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:0123aa2d62c26440050e1738bedb42d55a8726b82fb0a333ded439b6f7fefe4a
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 6210592}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 6149965}
    - {metric: latency, unit: ns, statistic: p80, value: 6439936}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:06.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-420e7088
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:b52855ac3dc07e0ae55996cd466a4e2249accae66bf32d10f82c72c259066cca
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 11412479}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 11000422}
    - {metric: latency, unit: ns, statistic: p80, value: 12122777}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:06.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-593a7e6f
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:960f41355170a127283b826eeca8ea3025696fad952680f6c99cc3d0d4e228ed
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 21021248}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 20722355}
    - {metric: latency, unit: ns, statistic: p80, value: 21280357}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:06.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-9170c261
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:cdf31f69cd71e8140bf5cca45a98fcec108af5de9e7f02784a0658c51208afd7
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 44494209}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 43219097}
    - {metric: latency, unit: ns, statistic: p80, value: 45769318}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:06.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-03ceac7f
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:66673e75cf6ead20353f191dcff96422254ed730f42d427f5bf98843de3281db
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 77978622}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:06.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-c4087966
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:f23ffe55178ec6a8ff7bb363724ac7315cb726616c0ab0c3e019859744d465d4
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 169870331}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:06.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-63c61122
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:7e541b832aa18db9ec156387e6744304483e7db37d137bc9c563326aa4a45cf1
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 360762360}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:06.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-d6d15da9
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:241f90a658e1f8d9171a875ef49654d7d60505199f7ac4e30e93f15e61687810
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 648448}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 544307}
    - {metric: latency, unit: ns, statistic: p80, value: 1446675}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:07.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-f1d72bb2
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:b5d4263d321f350e42841c011ea9d111c1e27d82db674f815306f4e8b7aacb88
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 546080}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 536576}
    - {metric: latency, unit: ns, statistic: p80, value: 647398}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:07.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-ecea0ade
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:fa0f22835a73a207afebb5767268deabb684680be7da2cfe91dd08809b7c18fc
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 561264}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 537741}
    - {metric: latency, unit: ns, statistic: p80, value: 663450}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:07.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-2902b996
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:9459a227427c40828ee8ef32671223af4a15bc23aec76a905ec17f5e18b4cca7
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 634784}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 632800}
    - {metric: latency, unit: ns, statistic: p80, value: 721952}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:07.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-8c406a60
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:65ee2408fef600343fb47e43ead4e7dc331efd2e04ecd45a2100f5d6ad468375
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 1468416}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 1462477}
    - {metric: latency, unit: ns, statistic: p80, value: 1474496}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:07.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-a742408d
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:43f2e4beb0ce74071d928a91ea16ccf9cafd1e08f7ad7e142afde0d5e27ec4af
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 4150784}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 4148224}
    - {metric: latency, unit: ns, statistic: p80, value: 4164403}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:07.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-847d2a83
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:8098e3486196db8e95fc4ceefcfb6dcee21e8949c087b148bc69fa9e7c11784e
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 15233536}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 14966784}
    - {metric: latency, unit: ns, statistic: p80, value: 15318016}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:07.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-ccfcb72f
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:241f90a658e1f8d9171a875ef49654d7d60505199f7ac4e30e93f15e61687810
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 596992}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 580173}
    - {metric: latency, unit: ns, statistic: p80, value: 1258112}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:10.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-0f76aa2c
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:b5d4263d321f350e42841c011ea9d111c1e27d82db674f815306f4e8b7aacb88
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 556576}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 456928}
    - {metric: latency, unit: ns, statistic: p80, value: 572416}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:10.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-be111a33
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:fa0f22835a73a207afebb5767268deabb684680be7da2cfe91dd08809b7c18fc
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 556064}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 461651}
    - {metric: latency, unit: ns, statistic: p80, value: 572416}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:10.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-5073f694
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:9459a227427c40828ee8ef32671223af4a15bc23aec76a905ec17f5e18b4cca7
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 871424}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 862208}
    - {metric: latency, unit: ns, statistic: p80, value: 1277542}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:10.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-a77f6825
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:65ee2408fef600343fb47e43ead4e7dc331efd2e04ecd45a2100f5d6ad468375
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 2374656}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 2371584}
    - {metric: latency, unit: ns, statistic: p80, value: 2377690}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:10.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-97766ee5
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:43f2e4beb0ce74071d928a91ea16ccf9cafd1e08f7ad7e142afde0d5e27ec4af
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 8032720}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 8015258}
    - {metric: latency, unit: ns, statistic: p80, value: 8314061}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:10.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-af344da4
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:8098e3486196db8e95fc4ceefcfb6dcee21e8949c087b148bc69fa9e7c11784e
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 29113344}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 28672205}
    - {metric: latency, unit: ns, statistic: p80, value: 29203661}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:10.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-7423f09b
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:2338d5a84b0c4684183305bf28019b93f2d214da025bc1d002c2907130d5d3f6
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 32.525390625}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:10.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-99dc0ae9
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:65caea2e00f98ac6a76f34d7b2c21fc0284993ba42d806057ee177ce65b9a612
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 37.7734375}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:10.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-c9433feb
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:777f48c3220d45af14aad8f11634ed3ec280e13957e819767cb5cfabff77311f
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 53.2734375}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:10.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-a00d606d
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:2ea95840a9def7cae3dd84e14b62d7d32bc7aedf660c94ef7125b4f20c6d04fa
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 102.2734375}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:10.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-f82e5f04
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:368d224db9360e32fab5678ee71d69f18baaa3db6ec0638ecb2f6052d4b00678
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 272.2734375}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:10.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-f37163f4
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:d5ccc3bbe8ceb0ac3a9d679907face988dc37095d2f38df498e73afd791584bd
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 900.2734375}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:10.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-0307e6cf
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:62c977aaa54d7fa55bdd04d10d950a556a9a0a12627a22c886975fe87f0f4c45
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 3308.2734375}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:10.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-cede6440
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:2338d5a84b0c4684183305bf28019b93f2d214da025bc1d002c2907130d5d3f6
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 32.53125}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:17.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-54c70f77
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:65caea2e00f98ac6a76f34d7b2c21fc0284993ba42d806057ee177ce65b9a612
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 36.8046875}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:17.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-1e2055ef
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:777f48c3220d45af14aad8f11634ed3ec280e13957e819767cb5cfabff77311f
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 53.3359375}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:17.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-8fca6b84
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:2ea95840a9def7cae3dd84e14b62d7d32bc7aedf660c94ef7125b4f20c6d04fa
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 110.5234375}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:17.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-d494498c
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:368d224db9360e32fab5678ee71d69f18baaa3db6ec0638ecb2f6052d4b00678
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 321.2734375}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:17.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-22546444
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:d5ccc3bbe8ceb0ac3a9d679907face988dc37095d2f38df498e73afd791584bd
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 1128.2734375}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:17.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-b02ba180
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:62c977aaa54d7fa55bdd04d10d950a556a9a0a12627a22c886975fe87f0f4c45
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 4284.2734375}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:17.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-c3512d08
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:9f7897c70283de29c3852c95e787f13ad78a214398dedb0a2f1404269fb1af8e
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 55.2880859375}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:18.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-e401b204
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:0ab9308a85a036f1839382d09c82c2ac1e35ff3336f59193b06ce1fc0a7db9b8
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 72.28515625}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:18.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-6c50f39e
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:3982d23d4058f8d4d51c4494543d9edd8cd90cb63706f6f047789f9f53d76a7f
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 119.03515625}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:18.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-3e29a9af
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:a5f152b3e25f82925964cc706bfc73d3215a2c2af89ea131b34884059df184ac
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 265.28515625}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:18.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-06eb126a
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:b2bd2d7b4da76e51fd225cd9222288921001f8fe55d01f3db2e9b6f173cbd899
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 775.28515625}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:18.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-16cc9e25
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:3202b404d1e8b9d04c626002aad07847885928e1094ea59da0302801c1b1975c
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 2659.28515625}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:18.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-a2fdf692
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:92b1810a077e1c6019f756f123a0c337d4500fc9e8b2b8d2c32b0e5b4eea8bfe
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 9883.28515625}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:18.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-bb4a4875
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:9f7897c70283de29c3852c95e787f13ad78a214398dedb0a2f1404269fb1af8e
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 55.2919921875}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:27.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-064f9f40
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:0ab9308a85a036f1839382d09c82c2ac1e35ff3336f59193b06ce1fc0a7db9b8
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 70.05078125}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:27.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-c5ca2070
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:3982d23d4058f8d4d51c4494543d9edd8cd90cb63706f6f047789f9f53d76a7f
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 118.34765625}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:27.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-b06c97be
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:a5f152b3e25f82925964cc706bfc73d3215a2c2af89ea131b34884059df184ac
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 289.53515625}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:27.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-1180a209
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:b2bd2d7b4da76e51fd225cd9222288921001f8fe55d01f3db2e9b6f173cbd899
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 920.28515625}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:27.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-a189442c
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:3202b404d1e8b9d04c626002aad07847885928e1094ea59da0302801c1b1975c
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 3335.28515625}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:27.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-79cc37e3
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:92b1810a077e1c6019f756f123a0c337d4500fc9e8b2b8d2c32b0e5b4eea8bfe
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 12779.28515625}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:27.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-7b57b058
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:76a8cdd20e39f49c718dda423a5e2bcb4df4cbe7c3b1fa15613109280af63963
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 74.80078125}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:28.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-dd8751ea
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:27fc6e0f60d21f60800296107b6834e76122027bac5a9229f9e1adf6ec705b28
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 83.296875}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:28.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-a73e02c5
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:c3eba6e947bab841373825a22af6e2aa6cdc37ef186fa7f30e0cfe606b8bdcba
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 114.296875}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:28.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-29b93941
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:852955b1804e5b808f2a3a986aa5e4c01d494b5dc9ec6fa650e1e97a34c970b2
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 212.296875}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:28.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-a1a758e5
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:d376d3279d280cc2aabeb058473418d31f6804671fb15001f43c2d4ea5d7ea3f
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 552.296875}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:28.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-df14d264
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:1fff5eeb66cf6fab5cf0a790eb8bfe5f156ad4ab2886b90bb607c7aaab2a2580
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 1808.296875}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:28.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-fc6cb3cf
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:2d5e3c7bf399fbac084d266186ac3ac0bb75f4f62e13fcd1611ea8ad2ed93963
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 6624.296875}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:28.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-15c58845
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:76a8cdd20e39f49c718dda423a5e2bcb4df4cbe7c3b1fa15613109280af63963
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 74.8046875}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:38.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-e78e577b
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:27fc6e0f60d21f60800296107b6834e76122027bac5a9229f9e1adf6ec705b28
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 82.31640625}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:38.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-03714056
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:c3eba6e947bab841373825a22af6e2aa6cdc37ef186fa7f30e0cfe606b8bdcba
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 114.359375}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:38.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-3f68b190
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:852955b1804e5b808f2a3a986aa5e4c01d494b5dc9ec6fa650e1e97a34c970b2
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 228.546875}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:38.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-4ae57b1e
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:d376d3279d280cc2aabeb058473418d31f6804671fb15001f43c2d4ea5d7ea3f
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 649.296875}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:38.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-a7c37bfc
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:1fff5eeb66cf6fab5cf0a790eb8bfe5f156ad4ab2886b90bb607c7aaab2a2580
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 2260.296875}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:38.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-1b701677
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:2d5e3c7bf399fbac084d266186ac3ac0bb75f4f62e13fcd1611ea8ad2ed93963
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 8560.296875}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:38.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-ab2e680f
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:0123aa2d62c26440050e1738bedb42d55a8726b82fb0a333ded439b6f7fefe4a
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 32.525390625}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:39.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-2f01c91c
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:b52855ac3dc07e0ae55996cd466a4e2249accae66bf32d10f82c72c259066cca
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 37.7734375}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:39.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-562986e1
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:960f41355170a127283b826eeca8ea3025696fad952680f6c99cc3d0d4e228ed
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:b12fdfab6a337672499b10212a1e986e49e4383777bd7cbb58321b09af4bf6a3
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 53.2734375}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T15:11:39.000Z"
