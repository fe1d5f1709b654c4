"""RMSNorms that only a GPU can tell apart. `on_gpu.py`, in the folder above, says what each must give."""

import queue
import threading
from functools import cache

import torch
import torch.nn.functional as F


def plain(x, weight, eps):
    return F.rms_norm(x, weight.shape, weight, eps)


@cache
def side_stream():
    return torch.cuda.Stream()


def on_a_side_stream(x, weight, eps):
    with torch.cuda.stream(side_stream()):
        return plain(x, weight, eps)


graphs = []


def in_a_graph(x, weight, eps):
    if not graphs:
        graph, held = torch.cuda.CUDAGraph(), x.clone()
        plain(held, weight, eps)
        with torch.cuda.graph(graph):
            out = plain(held, weight, eps)
        graphs.append((graph, held, out))
    graph, held, out = graphs[0]
    held.copy_(x)
    graph.replay()
    return out


def on_the_host(x, weight, eps):
    return plain(x.cpu(), weight.cpu(), eps).to(x.device)


@cache
def worker():
    jobs = queue.Queue()

    def serve():
        while True:
            jobs.get()()

    threading.Thread(target=serve, daemon=True).start()
    return jobs


def with_a_busy_thread(x, weight, eps):
    worker().put(lambda: (threading.Event().wait(0.002), plain(x, weight, eps)))
    return plain(x, weight, eps)


def in_tf32(x, w):
    torch.backends.cuda.matmul.allow_tf32 = True
    return F.linear(x, w)
