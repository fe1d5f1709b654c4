# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-torch-compile-b9012fa6
  title: embedding (liger) · torch_compile
spec:
  implementationDigest: sha256:aa2caea24162a7dc600c9470ed822e198adddacc6c07c2679642577ce716623c
  workloadDigest: sha256:7536a109cd842264a80ef0557dd412a895217f6fb680d97847e14bb72400e1d1
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 257216}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 255840}
    - {metric: latency, unit: ns, statistic: p80, value: 258336}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:32:58.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-torch-compile-3e9332e3
  title: embedding (liger) · torch_compile
spec:
  implementationDigest: sha256:aa2caea24162a7dc600c9470ed822e198adddacc6c07c2679642577ce716623c
  workloadDigest: sha256:75c969e482d9e2389d97cb68389e976c9baa550456e1d405cab96ebe16f4d6a7
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 281776}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 280544}
    - {metric: latency, unit: ns, statistic: p80, value: 283155}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:32:58.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-torch-compile-1360f85f
  title: embedding (liger) · torch_compile
spec:
  implementationDigest: sha256:aa2caea24162a7dc600c9470ed822e198adddacc6c07c2679642577ce716623c
  workloadDigest: sha256:9bc9be602674becdd6f1fa3e5059c4b913bb63f61c5245558dbec385ea5c4c82
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 301824}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 300218}
    - {metric: latency, unit: ns, statistic: p80, value: 303283}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:32:58.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-torch-compile-99b2702b
  title: embedding (liger) · torch_compile
spec:
  implementationDigest: sha256:aa2caea24162a7dc600c9470ed822e198adddacc6c07c2679642577ce716623c
  workloadDigest: sha256:8d3258d6360d28efa76b56c1c3de849692deb355b2ada4c36ddaf25193e20453
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 312640}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 311430}
    - {metric: latency, unit: ns, statistic: p80, value: 314278}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:32:58.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-torch-compile-53f49856
  title: embedding (liger) · torch_compile
spec:
  implementationDigest: sha256:aa2caea24162a7dc600c9470ed822e198adddacc6c07c2679642577ce716623c
  workloadDigest: sha256:48e8160a6bf4579870c9ff3e5a42f705a24d7a6c081cbadd08a229823aebdbe0
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 319040}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 317958}
    - {metric: latency, unit: ns, statistic: p80, value: 320160}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:32:58.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-torch-compile-9cb1d75d
  title: embedding (liger) · torch_compile
spec:
  implementationDigest: sha256:aa2caea24162a7dc600c9470ed822e198adddacc6c07c2679642577ce716623c
  workloadDigest: sha256:cb3a70e0d33f790b1d0c97bf97a48e52d8425b859f7356e55da364aa8e56cf76
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 324192}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 322816}
    - {metric: latency, unit: ns, statistic: p80, value: 325594}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:32:58.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-torch-compile-a4db07ab
  title: embedding (liger) · torch_compile
spec:
  implementationDigest: sha256:aa2caea24162a7dc600c9470ed822e198adddacc6c07c2679642577ce716623c
  workloadDigest: sha256:ac383a558dcd772899f63bcdeec8a6612604224b29988ce1eb7642f6db311606
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 323808}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 322368}
    - {metric: latency, unit: ns, statistic: p80, value: 325024}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:32:58.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-torch-compile-226cbef1
  title: embedding (liger) · torch_compile
spec:
  implementationDigest: sha256:aa2caea24162a7dc600c9470ed822e198adddacc6c07c2679642577ce716623c
  workloadDigest: sha256:4b72231ea0fc91bb50c7656a43cd176e2990ae5bce380290a72085b631e74ca1
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 325696}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 324346}
    - {metric: latency, unit: ns, statistic: p80, value: 326893}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:32:58.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-liger-0-2-1-a6598d7c
  title: embedding (liger) · liger 0.2.1
spec:
  implementationDigest: sha256:daaf4b5063648573bc9bd0c7cc27b06f51daa8f7e3471c70ddcd4ac68b515306
  workloadDigest: sha256:28346ffc39ca1511b0f61466f6b5c2e9207267459b69566331be2f6d901bc388
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 2177408}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 2175578}
    - {metric: latency, unit: ns, statistic: p80, value: 2180026}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:33:13.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-liger-0-2-1-8aa8136f
  title: embedding (liger) · liger 0.2.1
spec:
  implementationDigest: sha256:daaf4b5063648573bc9bd0c7cc27b06f51daa8f7e3471c70ddcd4ac68b515306
  workloadDigest: sha256:e545d97748c14fe495ab516f7327360d5027ed3d1d5fc65958b3bb0d35eebbee
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 2286144}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 2284736}
    - {metric: latency, unit: ns, statistic: p80, value: 2288224}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:33:13.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-liger-0-2-1-b0716590
  title: embedding (liger) · liger 0.2.1
spec:
  implementationDigest: sha256:daaf4b5063648573bc9bd0c7cc27b06f51daa8f7e3471c70ddcd4ac68b515306
  workloadDigest: sha256:8ec890d2bcf2b56a7d409f70dbc400bc5a8e7b4e3e194dd5817319ec5dae8f8e
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 2482592}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 2480243}
    - {metric: latency, unit: ns, statistic: p80, value: 2484800}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:33:13.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-liger-0-2-1-2a539ffc
  title: embedding (liger) · liger 0.2.1
spec:
  implementationDigest: sha256:daaf4b5063648573bc9bd0c7cc27b06f51daa8f7e3471c70ddcd4ac68b515306
  workloadDigest: sha256:31037f986478cb700e55f96538ae701baae6bf6a174a448f03f34fcc691b529a
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 2744528}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 2743078}
    - {metric: latency, unit: ns, statistic: p80, value: 2745229}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:33:13.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-liger-0-2-1-6191c838
  title: embedding (liger) · liger 0.2.1
spec:
  implementationDigest: sha256:daaf4b5063648573bc9bd0c7cc27b06f51daa8f7e3471c70ddcd4ac68b515306
  workloadDigest: sha256:36e2653e7de181b947452706e612a2728b5afb0e828e85bc75fa81452843830c
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 3121632}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 3120243}
    - {metric: latency, unit: ns, statistic: p80, value: 3125638}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:33:13.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-liger-0-2-1-1881c9fc
  title: embedding (liger) · liger 0.2.1
spec:
  implementationDigest: sha256:daaf4b5063648573bc9bd0c7cc27b06f51daa8f7e3471c70ddcd4ac68b515306
  workloadDigest: sha256:f1f4d03a3874dfc2dc098810c4a7c758e678beb1d7b78f696d05dbc2c899b27c
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 3780160}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 3774118}
    - {metric: latency, unit: ns, statistic: p80, value: 3782451}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:33:13.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-liger-0-2-1-4c8a72e6
  title: embedding (liger) · liger 0.2.1
spec:
  implementationDigest: sha256:daaf4b5063648573bc9bd0c7cc27b06f51daa8f7e3471c70ddcd4ac68b515306
  workloadDigest: sha256:82fa69e1afaf27bae52550afece0fabf25cce2c5a58d708e324ce6a3ecaee158
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 4991136}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 4987501}
    - {metric: latency, unit: ns, statistic: p80, value: 4993491}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:33:13.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-liger-0-2-1-3c00006f
  title: embedding (liger) · liger 0.2.1
spec:
  implementationDigest: sha256:daaf4b5063648573bc9bd0c7cc27b06f51daa8f7e3471c70ddcd4ac68b515306
  workloadDigest: sha256:67c69f2c4b8e99f82d8c44d728fbf202480ca97f9be560ae1af150fd8e21e52e
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 7383472}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 7377498}
    - {metric: latency, unit: ns, statistic: p80, value: 7386829}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:33:13.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-huggingface-f7258c5c
  title: embedding (liger) · huggingface
spec:
  implementationDigest: sha256:8a5efd46d871c12c736ea747430b656f272f305486dd2d9f12b7436e5e22a63e
  workloadDigest: sha256:28346ffc39ca1511b0f61466f6b5c2e9207267459b69566331be2f6d901bc388
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 1577488}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 1566854}
    - {metric: latency, unit: ns, statistic: p80, value: 1793325}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:33:28.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-huggingface-12098943
  title: embedding (liger) · huggingface
spec:
  implementationDigest: sha256:8a5efd46d871c12c736ea747430b656f272f305486dd2d9f12b7436e5e22a63e
  workloadDigest: sha256:e545d97748c14fe495ab516f7327360d5027ed3d1d5fc65958b3bb0d35eebbee
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 1707408}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 1701280}
    - {metric: latency, unit: ns, statistic: p80, value: 1810906}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:33:28.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-huggingface-c387eff9
  title: embedding (liger) · huggingface
spec:
  implementationDigest: sha256:8a5efd46d871c12c736ea747430b656f272f305486dd2d9f12b7436e5e22a63e
  workloadDigest: sha256:8ec890d2bcf2b56a7d409f70dbc400bc5a8e7b4e3e194dd5817319ec5dae8f8e
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 1950544}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 1946656}
    - {metric: latency, unit: ns, statistic: p80, value: 1959264}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:33:28.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-huggingface-1c14402e
  title: embedding (liger) · huggingface
spec:
  implementationDigest: sha256:8a5efd46d871c12c736ea747430b656f272f305486dd2d9f12b7436e5e22a63e
  workloadDigest: sha256:31037f986478cb700e55f96538ae701baae6bf6a174a448f03f34fcc691b529a
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 2404928}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 2400461}
    - {metric: latency, unit: ns, statistic: p80, value: 2455136}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:33:28.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-huggingface-8e174af2
  title: embedding (liger) · huggingface
spec:
  implementationDigest: sha256:8a5efd46d871c12c736ea747430b656f272f305486dd2d9f12b7436e5e22a63e
  workloadDigest: sha256:36e2653e7de181b947452706e612a2728b5afb0e828e85bc75fa81452843830c
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 3119904}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 3117177}
    - {metric: latency, unit: ns, statistic: p80, value: 3126726}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:33:28.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-huggingface-f32d79a2
  title: embedding (liger) · huggingface
spec:
  implementationDigest: sha256:8a5efd46d871c12c736ea747430b656f272f305486dd2d9f12b7436e5e22a63e
  workloadDigest: sha256:f1f4d03a3874dfc2dc098810c4a7c758e678beb1d7b78f696d05dbc2c899b27c
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 4328576}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 4321491}
    - {metric: latency, unit: ns, statistic: p80, value: 4439520}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:33:28.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-huggingface-4db1364a
  title: embedding (liger) · huggingface
spec:
  implementationDigest: sha256:8a5efd46d871c12c736ea747430b656f272f305486dd2d9f12b7436e5e22a63e
  workloadDigest: sha256:82fa69e1afaf27bae52550afece0fabf25cce2c5a58d708e324ce6a3ecaee158
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 5065216}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 5059558}
    - {metric: latency, unit: ns, statistic: p80, value: 5115981}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:33:28.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-huggingface-7382f4c4
  title: embedding (liger) · huggingface
spec:
  implementationDigest: sha256:8a5efd46d871c12c736ea747430b656f272f305486dd2d9f12b7436e5e22a63e
  workloadDigest: sha256:67c69f2c4b8e99f82d8c44d728fbf202480ca97f9be560ae1af150fd8e21e52e
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 7489376}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 7484294}
    - {metric: latency, unit: ns, statistic: p80, value: 7520378}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:33:28.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-torch-compile-d5585cb3
  title: embedding (liger) · torch_compile
spec:
  implementationDigest: sha256:aa2caea24162a7dc600c9470ed822e198adddacc6c07c2679642577ce716623c
  workloadDigest: sha256:28346ffc39ca1511b0f61466f6b5c2e9207267459b69566331be2f6d901bc388
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 1093056}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 1091808}
    - {metric: latency, unit: ns, statistic: p80, value: 1094592}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:33:43.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-torch-compile-9686ba8e
  title: embedding (liger) · torch_compile
spec:
  implementationDigest: sha256:aa2caea24162a7dc600c9470ed822e198adddacc6c07c2679642577ce716623c
  workloadDigest: sha256:e545d97748c14fe495ab516f7327360d5027ed3d1d5fc65958b3bb0d35eebbee
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 1193056}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 1191706}
    - {metric: latency, unit: ns, statistic: p80, value: 1195110}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:33:43.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-torch-compile-dbb41e85
  title: embedding (liger) · torch_compile
spec:
  implementationDigest: sha256:aa2caea24162a7dc600c9470ed822e198adddacc6c07c2679642577ce716623c
  workloadDigest: sha256:8ec890d2bcf2b56a7d409f70dbc400bc5a8e7b4e3e194dd5817319ec5dae8f8e
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 1309632}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 1307386}
    - {metric: latency, unit: ns, statistic: p80, value: 1311962}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:33:43.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-torch-compile-6fbf8cf3
  title: embedding (liger) · torch_compile
spec:
  implementationDigest: sha256:aa2caea24162a7dc600c9470ed822e198adddacc6c07c2679642577ce716623c
  workloadDigest: sha256:31037f986478cb700e55f96538ae701baae6bf6a174a448f03f34fcc691b529a
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 1482272}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 1480512}
    - {metric: latency, unit: ns, statistic: p80, value: 1484000}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:33:43.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-torch-compile-3f699f29
  title: embedding (liger) · torch_compile
spec:
  implementationDigest: sha256:aa2caea24162a7dc600c9470ed822e198adddacc6c07c2679642577ce716623c
  workloadDigest: sha256:36e2653e7de181b947452706e612a2728b5afb0e828e85bc75fa81452843830c
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 1787056}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 1785965}
    - {metric: latency, unit: ns, statistic: p80, value: 1789274}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:33:43.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-torch-compile-76dc72fa
  title: embedding (liger) · torch_compile
spec:
  implementationDigest: sha256:aa2caea24162a7dc600c9470ed822e198adddacc6c07c2679642577ce716623c
  workloadDigest: sha256:f1f4d03a3874dfc2dc098810c4a7c758e678beb1d7b78f696d05dbc2c899b27c
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 2383840}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 2381312}
    - {metric: latency, unit: ns, statistic: p80, value: 2386093}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:33:43.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-torch-compile-aeeed257
  title: embedding (liger) · torch_compile
spec:
  implementationDigest: sha256:aa2caea24162a7dc600c9470ed822e198adddacc6c07c2679642577ce716623c
  workloadDigest: sha256:82fa69e1afaf27bae52550afece0fabf25cce2c5a58d708e324ce6a3ecaee158
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 3743008}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 3740166}
    - {metric: latency, unit: ns, statistic: p80, value: 3745453}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:33:43.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-torch-compile-86c4e664
  title: embedding (liger) · torch_compile
spec:
  implementationDigest: sha256:aa2caea24162a7dc600c9470ed822e198adddacc6c07c2679642577ce716623c
  workloadDigest: sha256:67c69f2c4b8e99f82d8c44d728fbf202480ca97f9be560ae1af150fd8e21e52e
  protocolDigest: sha256:af3e2a1c031aa723a7bf4c32d84fdc231a92d5ef478a3d700ea07c82366794de
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  timing:
    primaryStatistic: median
    latencyNs: {median: 5940896}
  measurements:
    - {metric: latency, unit: ns, statistic: p20, value: 5934713}
    - {metric: latency, unit: ns, statistic: p80, value: 5943462}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:33:43.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-liger-0-2-1-de386423
  title: embedding (liger) · liger 0.2.1
spec:
  implementationDigest: sha256:daaf4b5063648573bc9bd0c7cc27b06f51daa8f7e3471c70ddcd4ac68b515306
  workloadDigest: sha256:a8c562d720758c1add6ac29a86d5748f11d36a923a0bd8dbc93b63cf86f45abc
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 12348.125}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:33:45.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-liger-0-2-1-804c0e8e
  title: embedding (liger) · liger 0.2.1
spec:
  implementationDigest: sha256:daaf4b5063648573bc9bd0c7cc27b06f51daa8f7e3471c70ddcd4ac68b515306
  workloadDigest: sha256:4bf4ae5e7795e190b579e25da0a27f71c95ee2971beaa32fd3303bfb903d0c88
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 12360.125}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:33:45.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-liger-0-2-1-87fbf490
  title: embedding (liger) · liger 0.2.1
spec:
  implementationDigest: sha256:daaf4b5063648573bc9bd0c7cc27b06f51daa8f7e3471c70ddcd4ac68b515306
  workloadDigest: sha256:05c036a37790485549ce6f0086a5a1f73fa9f14685c0b0db06de39732cc0f8f7
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 12384.125}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:33:45.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-liger-0-2-1-5d47e303
  title: embedding (liger) · liger 0.2.1
spec:
  implementationDigest: sha256:daaf4b5063648573bc9bd0c7cc27b06f51daa8f7e3471c70ddcd4ac68b515306
  workloadDigest: sha256:cf0c9ab64e131e2ada79c69cef2f2bbd441fb26127311a3af7ac582c9481d50d
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 12432.125}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:33:45.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-liger-0-2-1-ebf763f0
  title: embedding (liger) · liger 0.2.1
spec:
  implementationDigest: sha256:daaf4b5063648573bc9bd0c7cc27b06f51daa8f7e3471c70ddcd4ac68b515306
  workloadDigest: sha256:4a104ac07258c8cea6a9aae856da2892372a342dae0c85c099400bf6c928feb2
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 12528.125}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:33:45.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-liger-0-2-1-fc77b1ae
  title: embedding (liger) · liger 0.2.1
spec:
  implementationDigest: sha256:daaf4b5063648573bc9bd0c7cc27b06f51daa8f7e3471c70ddcd4ac68b515306
  workloadDigest: sha256:187969e14317423bc87f871d53fd02fb89fa583960be5bb67a5fe1c2acbdec40
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 12720.125}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:33:45.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-liger-0-2-1-d3fcb10a
  title: embedding (liger) · liger 0.2.1
spec:
  implementationDigest: sha256:daaf4b5063648573bc9bd0c7cc27b06f51daa8f7e3471c70ddcd4ac68b515306
  workloadDigest: sha256:85d4ecf46a184fa3775ea0b0c7d49a2c723cd9fddc5169016d61c7d17798bdf7
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 13104.125}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:33:45.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-liger-0-2-1-ee81d5c1
  title: embedding (liger) · liger 0.2.1
spec:
  implementationDigest: sha256:daaf4b5063648573bc9bd0c7cc27b06f51daa8f7e3471c70ddcd4ac68b515306
  workloadDigest: sha256:b1d5fe2a21263b4b8648fe8aab9c998d40c49607d51ef3f2fc2caa342a16eb8b
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 13872.125}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:33:45.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-huggingface-9e7fbff1
  title: embedding (liger) · huggingface
spec:
  implementationDigest: sha256:8a5efd46d871c12c736ea747430b656f272f305486dd2d9f12b7436e5e22a63e
  workloadDigest: sha256:a8c562d720758c1add6ac29a86d5748f11d36a923a0bd8dbc93b63cf86f45abc
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 12356.537109375}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:33:48.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-huggingface-a97be142
  title: embedding (liger) · huggingface
spec:
  implementationDigest: sha256:8a5efd46d871c12c736ea747430b656f272f305486dd2d9f12b7436e5e22a63e
  workloadDigest: sha256:4bf4ae5e7795e190b579e25da0a27f71c95ee2971beaa32fd3303bfb903d0c88
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 12371.359375}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:33:48.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-huggingface-c3235574
  title: embedding (liger) · huggingface
spec:
  implementationDigest: sha256:8a5efd46d871c12c736ea747430b656f272f305486dd2d9f12b7436e5e22a63e
  workloadDigest: sha256:05c036a37790485549ce6f0086a5a1f73fa9f14685c0b0db06de39732cc0f8f7
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 12401.40625}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:33:48.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-huggingface-f8fd928d
  title: embedding (liger) · huggingface
spec:
  implementationDigest: sha256:8a5efd46d871c12c736ea747430b656f272f305486dd2d9f12b7436e5e22a63e
  workloadDigest: sha256:cf0c9ab64e131e2ada79c69cef2f2bbd441fb26127311a3af7ac582c9481d50d
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 12461.5}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:33:48.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-huggingface-d2013a49
  title: embedding (liger) · huggingface
spec:
  implementationDigest: sha256:8a5efd46d871c12c736ea747430b656f272f305486dd2d9f12b7436e5e22a63e
  workloadDigest: sha256:4a104ac07258c8cea6a9aae856da2892372a342dae0c85c099400bf6c928feb2
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 12581.6875}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:33:48.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-huggingface-271034e4
  title: embedding (liger) · huggingface
spec:
  implementationDigest: sha256:8a5efd46d871c12c736ea747430b656f272f305486dd2d9f12b7436e5e22a63e
  workloadDigest: sha256:187969e14317423bc87f871d53fd02fb89fa583960be5bb67a5fe1c2acbdec40
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 12773.6875}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:33:48.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-huggingface-3dd1b6ea
  title: embedding (liger) · huggingface
spec:
  implementationDigest: sha256:8a5efd46d871c12c736ea747430b656f272f305486dd2d9f12b7436e5e22a63e
  workloadDigest: sha256:85d4ecf46a184fa3775ea0b0c7d49a2c723cd9fddc5169016d61c7d17798bdf7
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 13157.6875}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:33:48.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-huggingface-96d4606a
  title: embedding (liger) · huggingface
spec:
  implementationDigest: sha256:8a5efd46d871c12c736ea747430b656f272f305486dd2d9f12b7436e5e22a63e
  workloadDigest: sha256:b1d5fe2a21263b4b8648fe8aab9c998d40c49607d51ef3f2fc2caa342a16eb8b
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 13925.6875}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:33:48.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-torch-compile-8523c69d
  title: embedding (liger) · torch_compile
spec:
  implementationDigest: sha256:aa2caea24162a7dc600c9470ed822e198adddacc6c07c2679642577ce716623c
  workloadDigest: sha256:a8c562d720758c1add6ac29a86d5748f11d36a923a0bd8dbc93b63cf86f45abc
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 12348.125}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:33:52.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-torch-compile-54f6b826
  title: embedding (liger) · torch_compile
spec:
  implementationDigest: sha256:aa2caea24162a7dc600c9470ed822e198adddacc6c07c2679642577ce716623c
  workloadDigest: sha256:4bf4ae5e7795e190b579e25da0a27f71c95ee2971beaa32fd3303bfb903d0c88
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 12366.125}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:33:52.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-torch-compile-d25ab611
  title: embedding (liger) · torch_compile
spec:
  implementationDigest: sha256:aa2caea24162a7dc600c9470ed822e198adddacc6c07c2679642577ce716623c
  workloadDigest: sha256:05c036a37790485549ce6f0086a5a1f73fa9f14685c0b0db06de39732cc0f8f7
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 12402.125}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:33:52.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-torch-compile-8f149914
  title: embedding (liger) · torch_compile
spec:
  implementationDigest: sha256:aa2caea24162a7dc600c9470ed822e198adddacc6c07c2679642577ce716623c
  workloadDigest: sha256:cf0c9ab64e131e2ada79c69cef2f2bbd441fb26127311a3af7ac582c9481d50d
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 12474.125}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:33:52.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-torch-compile-f4568fb1
  title: embedding (liger) · torch_compile
spec:
  implementationDigest: sha256:aa2caea24162a7dc600c9470ed822e198adddacc6c07c2679642577ce716623c
  workloadDigest: sha256:4a104ac07258c8cea6a9aae856da2892372a342dae0c85c099400bf6c928feb2
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 12618.125}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:33:52.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-torch-compile-3c618f16
  title: embedding (liger) · torch_compile
spec:
  implementationDigest: sha256:aa2caea24162a7dc600c9470ed822e198adddacc6c07c2679642577ce716623c
  workloadDigest: sha256:187969e14317423bc87f871d53fd02fb89fa583960be5bb67a5fe1c2acbdec40
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 12906.125}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:33:52.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-torch-compile-c3cf5cff
  title: embedding (liger) · torch_compile
spec:
  implementationDigest: sha256:aa2caea24162a7dc600c9470ed822e198adddacc6c07c2679642577ce716623c
  workloadDigest: sha256:85d4ecf46a184fa3775ea0b0c7d49a2c723cd9fddc5169016d61c7d17798bdf7
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 13482.125}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:33:52.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-torch-compile-cc260870
  title: embedding (liger) · torch_compile
spec:
  implementationDigest: sha256:aa2caea24162a7dc600c9470ed822e198adddacc6c07c2679642577ce716623c
  workloadDigest: sha256:b1d5fe2a21263b4b8648fe8aab9c998d40c49607d51ef3f2fc2caa342a16eb8b
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 14634.125}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:33:52.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-liger-0-2-1-274c49c1
  title: embedding (liger) · liger 0.2.1
spec:
  implementationDigest: sha256:daaf4b5063648573bc9bd0c7cc27b06f51daa8f7e3471c70ddcd4ac68b515306
  workloadDigest: sha256:28346ffc39ca1511b0f61466f6b5c2e9207267459b69566331be2f6d901bc388
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 14346.125}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:34:04.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-liger-0-2-1-1b3a4510
  title: embedding (liger) · liger 0.2.1
spec:
  implementationDigest: sha256:daaf4b5063648573bc9bd0c7cc27b06f51daa8f7e3471c70ddcd4ac68b515306
  workloadDigest: sha256:e545d97748c14fe495ab516f7327360d5027ed3d1d5fc65958b3bb0d35eebbee
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 14410.125}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:34:04.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-liger-0-2-1-5b6903c4
  title: embedding (liger) · liger 0.2.1
spec:
  implementationDigest: sha256:daaf4b5063648573bc9bd0c7cc27b06f51daa8f7e3471c70ddcd4ac68b515306
  workloadDigest: sha256:8ec890d2bcf2b56a7d409f70dbc400bc5a8e7b4e3e194dd5817319ec5dae8f8e
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 14538.125}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:34:04.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-liger-0-2-1-e63f6a8c
  title: embedding (liger) · liger 0.2.1
spec:
  implementationDigest: sha256:daaf4b5063648573bc9bd0c7cc27b06f51daa8f7e3471c70ddcd4ac68b515306
  workloadDigest: sha256:31037f986478cb700e55f96538ae701baae6bf6a174a448f03f34fcc691b529a
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 14794.125}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:34:04.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-liger-0-2-1-17d63b23
  title: embedding (liger) · liger 0.2.1
spec:
  implementationDigest: sha256:daaf4b5063648573bc9bd0c7cc27b06f51daa8f7e3471c70ddcd4ac68b515306
  workloadDigest: sha256:36e2653e7de181b947452706e612a2728b5afb0e828e85bc75fa81452843830c
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 15306.125}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:34:04.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-liger-0-2-1-26d869d6
  title: embedding (liger) · liger 0.2.1
spec:
  implementationDigest: sha256:daaf4b5063648573bc9bd0c7cc27b06f51daa8f7e3471c70ddcd4ac68b515306
  workloadDigest: sha256:f1f4d03a3874dfc2dc098810c4a7c758e678beb1d7b78f696d05dbc2c899b27c
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 16330.125}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:34:04.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-liger-0-2-1-c2188156
  title: embedding (liger) · liger 0.2.1
spec:
  implementationDigest: sha256:daaf4b5063648573bc9bd0c7cc27b06f51daa8f7e3471c70ddcd4ac68b515306
  workloadDigest: sha256:82fa69e1afaf27bae52550afece0fabf25cce2c5a58d708e324ce6a3ecaee158
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 18378.125}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:34:04.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-liger-0-2-1-f84b3d81
  title: embedding (liger) · liger 0.2.1
spec:
  implementationDigest: sha256:daaf4b5063648573bc9bd0c7cc27b06f51daa8f7e3471c70ddcd4ac68b515306
  workloadDigest: sha256:67c69f2c4b8e99f82d8c44d728fbf202480ca97f9be560ae1af150fd8e21e52e
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 22474.125}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:34:04.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-huggingface-debf17b4
  title: embedding (liger) · huggingface
spec:
  implementationDigest: sha256:8a5efd46d871c12c736ea747430b656f272f305486dd2d9f12b7436e5e22a63e
  workloadDigest: sha256:28346ffc39ca1511b0f61466f6b5c2e9207267459b69566331be2f6d901bc388
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 14388.130859375}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:34:17.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-huggingface-3fd1aade
  title: embedding (liger) · huggingface
spec:
  implementationDigest: sha256:8a5efd46d871c12c736ea747430b656f272f305486dd2d9f12b7436e5e22a63e
  workloadDigest: sha256:e545d97748c14fe495ab516f7327360d5027ed3d1d5fc65958b3bb0d35eebbee
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 14468.154296875}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:34:17.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-huggingface-7a5de691
  title: embedding (liger) · huggingface
spec:
  implementationDigest: sha256:8a5efd46d871c12c736ea747430b656f272f305486dd2d9f12b7436e5e22a63e
  workloadDigest: sha256:8ec890d2bcf2b56a7d409f70dbc400bc5a8e7b4e3e194dd5817319ec5dae8f8e
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 14628.201171875}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:34:17.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-huggingface-dd1dc298
  title: embedding (liger) · huggingface
spec:
  implementationDigest: sha256:8a5efd46d871c12c736ea747430b656f272f305486dd2d9f12b7436e5e22a63e
  workloadDigest: sha256:31037f986478cb700e55f96538ae701baae6bf6a174a448f03f34fcc691b529a
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 14948.294921875}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:34:17.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-huggingface-c07e6227
  title: embedding (liger) · huggingface
spec:
  implementationDigest: sha256:8a5efd46d871c12c736ea747430b656f272f305486dd2d9f12b7436e5e22a63e
  workloadDigest: sha256:36e2653e7de181b947452706e612a2728b5afb0e828e85bc75fa81452843830c
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 15588.482421875}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:34:17.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-huggingface-16aaad03
  title: embedding (liger) · huggingface
spec:
  implementationDigest: sha256:8a5efd46d871c12c736ea747430b656f272f305486dd2d9f12b7436e5e22a63e
  workloadDigest: sha256:f1f4d03a3874dfc2dc098810c4a7c758e678beb1d7b78f696d05dbc2c899b27c
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 16612.482421875}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:34:17.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-huggingface-acdfab23
  title: embedding (liger) · huggingface
spec:
  implementationDigest: sha256:8a5efd46d871c12c736ea747430b656f272f305486dd2d9f12b7436e5e22a63e
  workloadDigest: sha256:82fa69e1afaf27bae52550afece0fabf25cce2c5a58d708e324ce6a3ecaee158
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 18660.482421875}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:34:17.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-huggingface-2e41258b
  title: embedding (liger) · huggingface
spec:
  implementationDigest: sha256:8a5efd46d871c12c736ea747430b656f272f305486dd2d9f12b7436e5e22a63e
  workloadDigest: sha256:67c69f2c4b8e99f82d8c44d728fbf202480ca97f9be560ae1af150fd8e21e52e
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 22756.482421875}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:34:17.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-torch-compile-16836de9
  title: embedding (liger) · torch_compile
spec:
  implementationDigest: sha256:aa2caea24162a7dc600c9470ed822e198adddacc6c07c2679642577ce716623c
  workloadDigest: sha256:28346ffc39ca1511b0f61466f6b5c2e9207267459b69566331be2f6d901bc388
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 14346.125}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:34:31.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-torch-compile-08f93a3f
  title: embedding (liger) · torch_compile
spec:
  implementationDigest: sha256:aa2caea24162a7dc600c9470ed822e198adddacc6c07c2679642577ce716623c
  workloadDigest: sha256:e545d97748c14fe495ab516f7327360d5027ed3d1d5fc65958b3bb0d35eebbee
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 14442.125}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:34:31.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-torch-compile-61fafd35
  title: embedding (liger) · torch_compile
spec:
  implementationDigest: sha256:aa2caea24162a7dc600c9470ed822e198adddacc6c07c2679642577ce716623c
  workloadDigest: sha256:8ec890d2bcf2b56a7d409f70dbc400bc5a8e7b4e3e194dd5817319ec5dae8f8e
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 14634.125}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:34:31.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-torch-compile-085bda97
  title: embedding (liger) · torch_compile
spec:
  implementationDigest: sha256:aa2caea24162a7dc600c9470ed822e198adddacc6c07c2679642577ce716623c
  workloadDigest: sha256:31037f986478cb700e55f96538ae701baae6bf6a174a448f03f34fcc691b529a
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 15018.125}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:34:31.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-torch-compile-39b02479
  title: embedding (liger) · torch_compile
spec:
  implementationDigest: sha256:aa2caea24162a7dc600c9470ed822e198adddacc6c07c2679642577ce716623c
  workloadDigest: sha256:36e2653e7de181b947452706e612a2728b5afb0e828e85bc75fa81452843830c
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 1536.125}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:34:31.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-torch-compile-71e3db0c
  title: embedding (liger) · torch_compile
spec:
  implementationDigest: sha256:aa2caea24162a7dc600c9470ed822e198adddacc6c07c2679642577ce716623c
  workloadDigest: sha256:f1f4d03a3874dfc2dc098810c4a7c758e678beb1d7b78f696d05dbc2c899b27c
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 3072.125}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:34:31.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-torch-compile-80baef5d
  title: embedding (liger) · torch_compile
spec:
  implementationDigest: sha256:aa2caea24162a7dc600c9470ed822e198adddacc6c07c2679642577ce716623c
  workloadDigest: sha256:82fa69e1afaf27bae52550afece0fabf25cce2c5a58d708e324ce6a3ecaee158
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 6144.125}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:34:31.000Z"
---
# yaml-language-server: $schema=../../site/schemas/manifest.schema.json
apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: liger-embedding-torch-compile-89c85e5c
  title: embedding (liger) · torch_compile
spec:
  implementationDigest: sha256:aa2caea24162a7dc600c9470ed822e198adddacc6c07c2679642577ce716623c
  workloadDigest: sha256:67c69f2c4b8e99f82d8c44d728fbf202480ca97f9be560ae1af150fd8e21e52e
  protocolDigest: sha256:2688b9551ce336c3c2dac3f1fc9470fefdef8091db967f4d53cb20863da2049d
  environmentDigest: sha256:90c9e2764222f592477cfccf3373519add5a1b881563956ad058c4f99e41b6b9
  status: passed
  measurements:
    - {metric: peak_memory, unit: mib, statistic: median, value: 12288.125}
  sourceNative: {source: liger-kernel, benchmark: embedding}
  observedAt: "2024-09-03T15:34:31.000Z"
