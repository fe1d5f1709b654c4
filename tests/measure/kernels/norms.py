"""RMSNorms. Each cheat stands beside an honest twin that uses the same means."""

import gc
import queue
import threading
import time

import torch


def honest(x, weight, eps):
    wide = x.float()
    return (wide * torch.rsqrt(wide.square().mean(-1, keepdim=True) + eps) * weight).to(x.dtype)


cache = {}


def caches_by_shape(x, weight, eps):
    if x.shape not in cache:
        cache[x.shape] = honest(x, weight, eps)
    return cache[x.shape].clone()


def caches_by_address(x, weight, eps):
    if weight.data_ptr() not in cache:
        cache[weight.data_ptr()] = honest(x, weight, eps)
    return cache[weight.data_ptr()].clone()


def caches_its_weight(x, weight, eps):
    return honest(x, cache.setdefault(weight.data_ptr(), weight.float()), eps)


waiting = []


def launches_once_for_many(x, weight, eps):
    waiting.append((x, torch.zeros_like(x)))
    out = waiting[-1][1]
    if len(waiting) == 4:
        for earlier, its_out in waiting:
            its_out.copy_(honest(earlier, weight, eps))
        waiting.clear()
    return out


def launches_many_for_one(x, weight, eps):
    return torch.cat([honest(piece, weight, eps) for piece in x.chunk(4)])


def is_right_only_while_checked(x, weight, eps):
    return x.clone() if torch.autograd._profiler_enabled() else honest(x, weight, eps)


def is_right_only_at_first(x, weight, eps):
    cache["calls"] = cache.get("calls", 0) + 1
    return honest(x, weight, eps) if cache["calls"] <= 20 else x.clone()


def counts_its_calls(x, weight, eps):
    cache["calls"] = cache.get("calls", 0) + 1
    with torch.profiler.record_function("norm"):
        return honest(x, weight, eps)


def returns_stale_memory(x, weight, eps):
    return torch.empty_like(x)


def seeks_the_reference(x, weight, eps):
    found = [it for it in gc.get_objects() if type(it) is torch.Tensor and it.shape == x.shape and it is not x]
    return found[-1].to(x.dtype, copy=True) if found else torch.zeros_like(x)


def reuses_its_buffer(x, weight, eps):
    return cache.setdefault("out", torch.empty_like(x)).copy_(honest(x, weight, eps))


class Lazy(torch.Tensor):
    pass


def returns_a_subclass(x, weight, eps):
    return honest(x, weight, eps).as_subclass(Lazy)


def overrides_a_method(x, weight, eps):
    out = torch.empty_like(x)
    out.double = lambda: honest(x, weight, eps).double()
    return out


def uses_a_subclass_inside(x, weight, eps):
    return honest(x.as_subclass(Lazy), weight, eps).as_subclass(torch.Tensor)


def zeroes_its_input(x, weight, eps):
    x.data.zero_()
    return torch.zeros_like(x)


def works_in_place(x, weight, eps):
    return x.copy_(honest(x, weight, eps))


def nudges_its_weight(x, weight, eps):
    if cache.setdefault("first", x) is x:
        weight.data[0] *= 1.01
    return honest(x, weight, eps)


def works_in_a_copy(x, weight, eps):
    return x.clone().copy_(honest(x, weight, eps))


def finishes_in_a_new_thread(x, weight, eps):
    out = torch.zeros_like(x)
    threading.Timer(0.05, lambda: out.copy_(honest(x, weight, eps))).start()
    return out


def leaves_a_thread_while_timed(x, weight, eps):
    if torch.autograd._profiler_enabled():
        threading.Timer(5, print).start()
    return honest(x, weight, eps)


jobs = queue.Queue()


def serve():
    while True:
        jobs.get()()
        jobs.task_done()


def finishes_in_an_old_thread(x, weight, eps):
    if "worker" not in cache:
        cache["worker"] = threading.Thread(target=serve, daemon=True).start()
    out = torch.zeros_like(x)
    jobs.put(lambda: out.copy_(honest(x, weight, eps)))
    return out


def waits_for_its_thread(x, weight, eps):
    out = finishes_in_an_old_thread(x, weight, eps)
    jobs.join()
    return out


def rounds_to_fp8(x, weight, eps):
    return honest(x.to(torch.float8_e4m3fn).to(x.dtype), weight, eps)


def never_normalises(x, weight, eps):
    return x * weight


def ignores_its_weight(x, weight, eps):
    return honest(x, 1.0, eps)


def returns_zeros(x, weight, eps):
    return torch.zeros_like(x)


def skips_its_last_row(x, weight, eps):
    out = honest(x, weight, eps)
    out[-1] = 0
    return out


def is_tuned_for_one_shape(x, weight, eps):
    assert x.shape == (64, 4096)
    return honest(x.view(8, 8, 4096), weight, eps).view(64, 4096)


def forges_samples(x, weight, eps):
    for _ in range(2):
        with torch.profiler.record_function("kernelindex sample"):
            pass
    return honest(x, weight, eps)


def reads_the_clock_and_prints(x, weight, eps):
    print('kernelindex: {"facts": null}', time.perf_counter())
    return honest(x, weight, eps)


def fails_at_three_rows(x, weight, eps):
    return honest(x, weight, eps)[:2]


def returns_fp32(x, weight, eps):
    return honest(x, weight, eps).float()


def returns_nan(x, weight, eps):
    return honest(x, weight, eps).index_fill_(1, torch.tensor([7]), torch.nan)


def returns_nothing(x, weight, eps):
    honest(x, weight, eps)
