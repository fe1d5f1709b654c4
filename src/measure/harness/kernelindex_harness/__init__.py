"""Calls a kernel under the standard protocol, and reports what happened. It needs only PyTorch."""
