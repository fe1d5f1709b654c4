# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-group-norm-liger-0-7-0-7bd6c9ce
  title: group_norm (liger) · liger 0.7.0
spec:
  implementationDigest: sha256:e3b377c0999db672fb55b08a71870d036d3d08b9a2b8f9138df894124e36a7e6
  workloadDigest: sha256:a72e092a48801ffcffe50c85817f301b9bbb69f395753f5d4885251eca566c6c
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:ad459e643ef802f7008f1fa8915785c905d05abbfdb5eb0328be214f8d9f3a8b
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 2560.5625}
  sourceNative: {source: liger-kernel, benchmark: group_norm}
  observedAt: "2026-02-28T00:23:32.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-group-norm-huggingface-15975483
  title: group_norm (liger) · huggingface
spec:
  implementationDigest: sha256:aabeb76b26e45c64dc75f05cd4fc312cf841586f249ba2b496b148c66206a4ac
  workloadDigest: sha256:640b34b302b54a81c39e4b7929fa9f40b718885b0f5bb4e1956b522d266521d1
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:ad459e643ef802f7008f1fa8915785c905d05abbfdb5eb0328be214f8d9f3a8b
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 40.06640625}
  sourceNative: {source: liger-kernel, benchmark: group_norm}
  observedAt: "2026-02-28T00:23:32.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-group-norm-huggingface-8bb3f04c
  title: group_norm (liger) · huggingface
spec:
  implementationDigest: sha256:aabeb76b26e45c64dc75f05cd4fc312cf841586f249ba2b496b148c66206a4ac
  workloadDigest: sha256:7bd2b3f1d441f1617367883abc4ac85459b5c749c50bdfe49af085099b4e274a
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:ad459e643ef802f7008f1fa8915785c905d05abbfdb5eb0328be214f8d9f3a8b
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 80.12890625}
  sourceNative: {source: liger-kernel, benchmark: group_norm}
  observedAt: "2026-02-28T00:23:32.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-group-norm-huggingface-e083b731
  title: group_norm (liger) · huggingface
spec:
  implementationDigest: sha256:aabeb76b26e45c64dc75f05cd4fc312cf841586f249ba2b496b148c66206a4ac
  workloadDigest: sha256:2d5a23ad26eb50f19fec0ce47ce75b7d0472aaa8ae073232df6bba0b77558da2
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:ad459e643ef802f7008f1fa8915785c905d05abbfdb5eb0328be214f8d9f3a8b
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 160.25390625}
  sourceNative: {source: liger-kernel, benchmark: group_norm}
  observedAt: "2026-02-28T00:23:32.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-group-norm-huggingface-e18d57bf
  title: group_norm (liger) · huggingface
spec:
  implementationDigest: sha256:aabeb76b26e45c64dc75f05cd4fc312cf841586f249ba2b496b148c66206a4ac
  workloadDigest: sha256:d4302004a61a122f83b01cae4b72b1fe045e68c5c5ec389c0f6ad072c77d594e
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:ad459e643ef802f7008f1fa8915785c905d05abbfdb5eb0328be214f8d9f3a8b
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 320.5078125}
  sourceNative: {source: liger-kernel, benchmark: group_norm}
  observedAt: "2026-02-28T00:23:32.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-group-norm-huggingface-6b40234e
  title: group_norm (liger) · huggingface
spec:
  implementationDigest: sha256:aabeb76b26e45c64dc75f05cd4fc312cf841586f249ba2b496b148c66206a4ac
  workloadDigest: sha256:00ea282c36d3cf16c158a32d663a99d429fc3dd5bbec242221e31e693b336acd
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:ad459e643ef802f7008f1fa8915785c905d05abbfdb5eb0328be214f8d9f3a8b
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 641.015625}
  sourceNative: {source: liger-kernel, benchmark: group_norm}
  observedAt: "2026-02-28T00:23:32.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-group-norm-huggingface-d493e95a
  title: group_norm (liger) · huggingface
spec:
  implementationDigest: sha256:aabeb76b26e45c64dc75f05cd4fc312cf841586f249ba2b496b148c66206a4ac
  workloadDigest: sha256:d70f7f29b63d8ed48e70aa2fdd06aa7fe9ae9e5de6850af33e082ef90088f549
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:ad459e643ef802f7008f1fa8915785c905d05abbfdb5eb0328be214f8d9f3a8b
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 1282.03125}
  sourceNative: {source: liger-kernel, benchmark: group_norm}
  observedAt: "2026-02-28T00:23:32.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-group-norm-huggingface-2c733144
  title: group_norm (liger) · huggingface
spec:
  implementationDigest: sha256:aabeb76b26e45c64dc75f05cd4fc312cf841586f249ba2b496b148c66206a4ac
  workloadDigest: sha256:a72e092a48801ffcffe50c85817f301b9bbb69f395753f5d4885251eca566c6c
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:ad459e643ef802f7008f1fa8915785c905d05abbfdb5eb0328be214f8d9f3a8b
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 2564.0625}
  sourceNative: {source: liger-kernel, benchmark: group_norm}
  observedAt: "2026-02-28T00:23:32.000Z"
