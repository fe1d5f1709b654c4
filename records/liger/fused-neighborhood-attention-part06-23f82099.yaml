# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-ab2eded6
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:9f7897c70283de29c3852c95e787f13ad78a214398dedb0a2f1404269fb1af8e
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 103.0419921875}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:22.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-4f1c4b1d
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:0ab9308a85a036f1839382d09c82c2ac1e35ff3336f59193b06ce1fc0a7db9b8
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 117.05078125}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:22.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-f750d3e6
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:3982d23d4058f8d4d51c4494543d9edd8cd90cb63706f6f047789f9f53d76a7f
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 167.34765625}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:22.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-64b7dae8
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:a5f152b3e25f82925964cc706bfc73d3215a2c2af89ea131b34884059df184ac
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 337.28515625}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:22.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-6f5ed646
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:b2bd2d7b4da76e51fd225cd9222288921001f8fe55d01f3db2e9b6f173cbd899
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 968.03515625}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:22.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-340a7d9f
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:3202b404d1e8b9d04c626002aad07847885928e1094ea59da0302801c1b1975c
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 3383.03515625}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:22.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-88b4545e
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:92b1810a077e1c6019f756f123a0c337d4500fc9e8b2b8d2c32b0e5b4eea8bfe
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 12827.03515625}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:22.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-33a586aa
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:76a8cdd20e39f49c718dda423a5e2bcb4df4cbe7c3b1fa15613109280af63963
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 122.55078125}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:22.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-fb24f19b
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:27fc6e0f60d21f60800296107b6834e76122027bac5a9229f9e1adf6ec705b28
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 131.046875}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:22.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-486decde
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:c3eba6e947bab841373825a22af6e2aa6cdc37ef186fa7f30e0cfe606b8bdcba
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 162.046875}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:22.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-5d94a751
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:852955b1804e5b808f2a3a986aa5e4c01d494b5dc9ec6fa650e1e97a34c970b2
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 260.046875}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:22.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-34e733c6
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:d376d3279d280cc2aabeb058473418d31f6804671fb15001f43c2d4ea5d7ea3f
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 600.046875}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:22.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-521f6494
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:1fff5eeb66cf6fab5cf0a790eb8bfe5f156ad4ab2886b90bb607c7aaab2a2580
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 1856.046875}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:22.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-5a50eb12
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:2d5e3c7bf399fbac084d266186ac3ac0bb75f4f62e13fcd1611ea8ad2ed93963
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 6672.046875}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:22.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-ceece742
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:76a8cdd20e39f49c718dda423a5e2bcb4df4cbe7c3b1fa15613109280af63963
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 122.5546875}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:32.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-b6842989
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:27fc6e0f60d21f60800296107b6834e76122027bac5a9229f9e1adf6ec705b28
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 130.06640625}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:32.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-12f23e98
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:c3eba6e947bab841373825a22af6e2aa6cdc37ef186fa7f30e0cfe606b8bdcba
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 162.109375}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:32.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-25801f7e
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:852955b1804e5b808f2a3a986aa5e4c01d494b5dc9ec6fa650e1e97a34c970b2
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 276.296875}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:32.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-44558b57
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:d376d3279d280cc2aabeb058473418d31f6804671fb15001f43c2d4ea5d7ea3f
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 697.046875}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:32.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-52648e58
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:1fff5eeb66cf6fab5cf0a790eb8bfe5f156ad4ab2886b90bb607c7aaab2a2580
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 2308.046875}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:32.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-a47d6b93
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:2d5e3c7bf399fbac084d266186ac3ac0bb75f4f62e13fcd1611ea8ad2ed93963
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 8608.046875}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:32.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-f1b4a1b3
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:0123aa2d62c26440050e1738bedb42d55a8726b82fb0a333ded439b6f7fefe4a
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 80.275390625}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:32.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-7b3e4e71
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:b52855ac3dc07e0ae55996cd466a4e2249accae66bf32d10f82c72c259066cca
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 85.5234375}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:32.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-f677084b
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:960f41355170a127283b826eeca8ea3025696fad952680f6c99cc3d0d4e228ed
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 101.0234375}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:32.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-5c08b09f
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:cdf31f69cd71e8140bf5cca45a98fcec108af5de9e7f02784a0658c51208afd7
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 150.0234375}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:32.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-24125264
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:66673e75cf6ead20353f191dcff96422254ed730f42d427f5bf98843de3281db
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 320.0234375}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:32.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-6a78c2a6
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:f23ffe55178ec6a8ff7bb363724ac7315cb726616c0ab0c3e019859744d465d4
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 948.0234375}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:32.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-liger-0-5-10-3dcbf134
  title: fused_neighborhood_attention (liger) · liger 0.5.10
spec:
  implementationDigest: sha256:9dd0786df4728516d7ca87106fcfc7a3d002e30bee57f6dcaff716517279464f
  workloadDigest: sha256:7e541b832aa18db9ec156387e6744304483e7db37d137bc9c563326aa4a45cf1
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 3356.0234375}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:32.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-91ccda3b
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:0123aa2d62c26440050e1738bedb42d55a8726b82fb0a333ded439b6f7fefe4a
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 80.28125}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:39.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-eba49891
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:b52855ac3dc07e0ae55996cd466a4e2249accae66bf32d10f82c72c259066cca
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 84.5546875}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:39.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-dc56091a
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:960f41355170a127283b826eeca8ea3025696fad952680f6c99cc3d0d4e228ed
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 101.0859375}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:39.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-41546cd4
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:cdf31f69cd71e8140bf5cca45a98fcec108af5de9e7f02784a0658c51208afd7
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 158.2734375}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:39.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-23a36ab3
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:66673e75cf6ead20353f191dcff96422254ed730f42d427f5bf98843de3281db
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 369.0234375}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:39.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-3385308c
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:f23ffe55178ec6a8ff7bb363724ac7315cb726616c0ab0c3e019859744d465d4
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 1176.0234375}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:39.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-fused-neighborhood-attention-torch-ea72d237
  title: fused_neighborhood_attention (liger) · torch
spec:
  implementationDigest: sha256:fe459d0d077ffe9ee285625a707ef92d2fe9222cd1ef795c739d6ddd7d2ab945
  workloadDigest: sha256:7e541b832aa18db9ec156387e6744304483e7db37d137bc9c563326aa4a45cf1
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 4332.0234375}
  sourceNative: {source: liger-kernel, benchmark: fused_neighborhood_attention}
  observedAt: "2025-05-27T19:27:39.000Z"
