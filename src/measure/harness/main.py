"""The process that `kernelindex measure` starts. It obeys one command a line, and answers each with raw facts.

The program decides what to do next and what the facts mean. So no seed, and no choice of which output is checked,
exists in this process before it is needed.
"""

from __future__ import annotations

import faulthandler
import json
import os
import select
import signal
import sys
import traceback
from typing import Any, TextIO

# Starts each answer, since a wrapper script may print to the same pipe.
MARK = "kernelindex: "
HERE = os.path.dirname(os.path.abspath(__file__))


def take_channel() -> tuple[TextIO, TextIO]:
    """Moves the program's pipes out of the way of a kernel that prints or reads."""
    commands, answers = open(os.dup(0), encoding="utf-8"), open(os.dup(1), "w", encoding="utf-8")  # noqa: SIM115
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return commands, answers


def end_with_the_program(commands: TextIO) -> None:
    """Ends this group of processes once the program has gone, even if it was killed while a kernel hung."""
    if sys.platform != "win32" and os.fork() == 0:
        hang_up = select.poll()
        hang_up.register(commands, select.POLLHUP)
        hang_up.poll()
        os.killpg(0, signal.SIGKILL)


def failure(error: BaseException) -> dict[str, Any]:
    """An exception, with only the frames that lie outside the harness."""
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [frame for frame in report.stack if not frame.filename.startswith(HERE)]
    is_memory = isinstance(error, MemoryError) or "out of memory" in str(error) or "can't allocate" in str(error)
    return {"exception": {"text": "".join(report.format(chain=False))[-4000:], "isOutOfMemory": is_memory}}


def main() -> None:
    commands, answers = take_channel()
    end_with_the_program(commands)
    faulthandler.enable()
    session = None
    for line in commands:
        arguments = json.loads(line)
        command = arguments.pop("do")
        try:
            if session is None:
                # This imports PyTorch, so a missing one is the answer to the first command.
                from kernelindex_harness.session import Session

                session = Session()
            answer = {"facts": getattr(session, command)(**arguments)}
        except BaseException as error:  # A kernel may call sys.exit().
            answer = failure(error)
        sys.stdout.flush()
        answers.write(f"\n{MARK}{json.dumps(answer)}\n")
        answers.flush()


if __name__ == "__main__":
    main()
