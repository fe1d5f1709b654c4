"""What the shipped index promises of its size and its coverage, and that its links hold."""

import gzip
import json
import re
from collections import Counter


def test_every_source_is_there(rows):
    counts = Counter(row["source"] for row in rows)
    assert len(rows) >= 24_000 and counts["liger-kernel"] >= 2448 and counts["kernelbench"] >= 1000


def test_most_timed_runs_have_a_primitive_and_a_share_of_peak(rows):
    timed = [row for row in rows if row["rank"] and row["primary"]["metric"] == "latency"]
    assert sum(row["primitive"] is not None for row in timed) >= 0.85 * len(timed)
    assert sum(row["shareOfPeak"] is not None or row["shareNote"] is not None for row in timed) >= 0.6 * len(timed)


def test_the_site_and_each_page_are_small_enough(site, rows):
    sizes = {path: path.stat().st_size for path in site.rglob("*") if path.is_file()}
    points = sum(table["points"] for table in json.loads((site / "tables/index.json").read_bytes())["tables"])
    # The budgets are for this many runs and points, and grow with each one more.
    more_runs, more_points = len(rows) - 25_343, points - 1_552_982
    assert sum(sizes.values()) <= 600e6 + 26_500 * more_runs + 50 * more_points
    assert len(sizes) <= 90_000 + 7 * more_runs + more_points / 10
    assert [path for path, size in sizes.items() if path.suffix == ".html" and size > 300_000] == []


def test_a_known_time_takes_at_most_400_kb_gzipped(site):
    """Even if search loaded every script, and every table of the dtype, those of older releases too."""

    def gzipped(*paths):
        return sum(len(gzip.compress(path.read_bytes(), 6)) for path in paths)

    indexes = [site / folder / "index.json" for folder in ["search", "serving", "known"]]
    always = gzipped(site / "search.html", *indexes, *site.glob("assets/*/*"))
    sizes = {}
    for path in site.glob("known/*_*.json"):
        shelf = json.loads(path.read_bytes())
        tables = Counter()
        for series in shelf["series"]:
            if series["table"]:
                tables[shelf["setups"][series["setup"]]["dtype"]] += gzipped(
                    site / f"tables/{series['table']['id']}.csv"
                )
        sizes[path.name] = always + gzipped(path) + max(tables.values(), default=0)
    assert sizes["gemm_h200.json"] > always + 100_000
    assert {name: size for name, size in sizes.items() if size > 400_000} == {}


def test_every_link_holds(site):
    links = set()
    for page in site.rglob("*.html"):
        links.update((page.parent, link) for link in re.findall(r'href="([^":#?]+)["#?]', page.read_text("utf-8")))
    assert len(links) > 24_000
    assert [link for folder, link in links if not (folder / link.lstrip("/")).exists()] == []
