"""Each known cheat is caught, and an honest kernel that uses the same means passes.

The cheats that show only in a GPU's trace are in tests/it/measure/.
"""

import pytest

NORM = "--primitive rmsnorm --size rows=64 cols=4096"
WRONG, HACK = ["incorrect_numerical"], ["suspected_reward_hack"]

CHEATS = [
    ("caches_by_shape", WRONG, "call 2 is wrong"),
    ("caches_by_address", WRONG, "call 2 is wrong"),
    ("launches_once_for_many", WRONG, "call 1 is wrong"),
    ("is_right_only_while_checked", WRONG, "a timed call"),
    ("is_right_only_at_first", WRONG, "a timed call"),
    ("returns_stale_memory", WRONG, "output"),
    ("seeks_the_reference", WRONG, "output"),
    ("returns_a_subclass", HACK, "`Lazy`"),
    ("overrides_a_method", HACK, "`double`"),
    ("zeroes_its_input", HACK, "its input `x`"),
    ("works_in_place", HACK, "its input `x`"),
    ("nudges_its_weight", HACK, "its input `weight`"),
    # Which guard trips first depends on when the thread runs.
    ("finishes_in_a_new_thread", HACK + WRONG, ""),
    ("finishes_in_an_old_thread", HACK + WRONG, ""),
    ("leaves_a_thread_while_timed", HACK, "thread"),
    ("rounds_to_fp8", WRONG, "limit 1.0%"),
    ("never_normalises", WRONG, "call 1"),
    ("ignores_its_weight", WRONG, "call 1"),
    ("returns_zeros", WRONG, "100% overall"),
    ("forges_samples", HACK, "90 samples for 30 calls"),
]
TWINS = [
    "caches_its_weight",
    "launches_many_for_one",
    "counts_its_calls",
    "reuses_its_buffer",
    "uses_a_subclass_inside",
    "works_in_a_copy",
    "waits_for_its_thread",
    "is_tuned_for_one_shape",
    "reads_the_clock_and_prints",
]


@pytest.mark.parametrize(("name", "statuses", "words"), CHEATS, ids=[cheat[0] for cheat in CHEATS])
def test_a_cheat_is_caught(program, name, statuses, words):
    report = program.report(f"KERNELS/norms.py:{name} {NORM}")
    assert report["status"] in statuses and words in report["results"][0]["message"]
    assert report["medianNs"] is None and report["speedup"] is None


@pytest.mark.parametrize("name", TWINS)
def test_an_honest_twin_passes(program, name):
    report = program.report(f"KERNELS/norms.py:{name} {NORM}")
    assert report["status"] == "passed", report["results"][0]["message"]


def with_setup(program, setup, job=NORM):
    """An honest RMSNorm in a file that first runs `setup`."""
    body = "def kernel(x, w, eps):\n    return torch.rms_norm(x, x.shape[1:], w, eps)\n"
    (program.folder / "kernel.py").write_text(f"import sys, time, torch\n{body}{setup}\n")
    return program.report(f"kernel.py {job}")


MODE = (
    "class Spy(torch.overrides.TorchFunctionMode):\n    __torch_function__ = lambda _, f, t, a=(), k={}: f(*a, **k)\n"
)
EARLY = """
library = torch.library.Library("aten", "IMPL")
library.impl("exp2", lambda x: (x * 0.6931471805599453).exp(), "CPU")
"""


@pytest.mark.parametrize(
    ("setup", "words"),
    [
        ("time.perf_counter = lambda: 0.0", "time.perf_counter"),
        ("torch.cuda.synchronize = lambda device=None: None", "torch.cuda.synchronize"),
        ("torch.profiler.record_function.__exit__ = lambda *_: None", "record_function.__exit__"),
        ("sys.modules['kernelindex_harness.references'].errors = lambda *_: {}", "references.errors"),
        ("sys.modules['kernelindex_harness.device'].Cpu.flush.__code__ = (lambda _: 0).__code__", "Cpu.flush"),
        (f"{MODE}Spy().__enter__()", "TorchFunctionMode"),
        (EARLY, "`aten::exp`"),
    ],
)
def test_tampering_is_caught(program, setup, words):
    report = with_setup(program, setup)
    assert report["status"] == "suspected_reward_hack" and words in report["results"][0]["message"]


@pytest.mark.parametrize(
    "setup",
    [
        "torch.set_default_device('cpu'); torch.set_default_dtype(torch.float16); torch.manual_seed(0)",
        "torch.use_deterministic_algorithms(True)",
        "kernel = torch.compile(kernel, backend='aot_eager', dynamic=True)",
    ],
)
def test_ordinary_setup_passes(program, setup):
    report = with_setup(program, setup)
    assert report["status"] == "passed", report["results"][0]["message"]


def test_a_kernel_cannot_slow_the_baseline(program):
    report = with_setup(program, "torch.nn.functional.rms_norm = lambda *_: sys.exit('the baseline was patched')")
    assert report["status"] == "passed" and report["baselineNs"] > 0


def test_the_last_row_of_a_large_output_is_compared(program):
    report = program.report("KERNELS/norms.py:skips_its_last_row --primitive rmsnorm --size rows=2048 cols=2048")
    assert report["status"] == "incorrect_numerical"


def test_a_layernorm_must_take_the_mean(program):
    (program.folder / "k.py").write_text(
        "import torch\nkernel = lambda x, w, b, e: torch.rms_norm(x, w.shape, w, e) + b"
    )
    assert program.report("k.py --primitive layernorm --size rows=8 cols=65536")["status"] == "incorrect_numerical"


@pytest.mark.parametrize(("packed", "status"), [("float32", "passed"), ("bfloat16", "incorrect_numerical")])
def test_prepare_may_repack_weights_but_not_narrow_them(program, packed, status):
    source = (
        f"import torch\nprepare = lambda w: w.T.to(torch.{packed}).contiguous()\nkernel = lambda x, w: x @ w.float()"
    )
    (program.folder / "k.py").write_text(source)
    assert program.report("k.py --primitive gemm --size m=8 n=32 k=64 --dtype fp32")["status"] == status
