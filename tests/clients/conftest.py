"""Other people's programs against a built site. KERNELINDEX_SITE names it, and `kernelindex` is on PATH."""

import json
import os
from pathlib import Path

import pytest
import zstandard


@pytest.fixture(scope="session")
def site():
    return Path(os.environ["KERNELINDEX_SITE"]).resolve()


@pytest.fixture(scope="session")
def rows(site):
    with zstandard.open(site / "data/runs.jsonl.zst", "rt", encoding="utf-8") as lines:
        rows = [json.loads(line) for line in lines]
    assert rows
    return rows


@pytest.fixture(scope="session")
def manual():
    """Gives the fenced blocks under a heading of a page of the manual."""

    def blocks(page, heading):
        text = (Path(__file__).parents[2] / "docs" / page).read_text(encoding="utf-8")
        section = text.split(f"# {heading}\n")[1].split("\n##")[0]
        return [block.split("\n", 1)[1] for block in section.split("```")[1::2]]

    return blocks
