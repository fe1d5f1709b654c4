"""Three Parquet readers and a JSON Schema validator agree with the JSON, and the manual's examples run as printed."""

import json
import re
import subprocess
import sys
from collections import Counter
from datetime import datetime

import duckdb
import jsonschema
import pandas
import polars
import pytest
import zstandard

MAPS = ["sizes", "axes", "parameters"]
TIMES = ["observedAt", "publishedAt"]


def with_duckdb(path):
    table = duckdb.read_parquet(str(path))
    return [dict(zip(table.columns, row)) for row in table.fetchall()]


def with_pandas(path):
    table = pandas.read_parquet(path)
    return table.astype(object).where(table.notna(), None).to_dict("records")


def with_polars(path):
    return polars.read_parquet(path).to_dicts()


def plain(key, cell):
    """Each reader has its own types for maps and lists."""
    if cell is None or isinstance(cell, dict):
        return cell
    if key in MAPS:
        return dict(entry.values() if isinstance(entry, dict) else entry for entry in cell)
    return cell.tolist() if hasattr(cell, "tolist") else cell


def columns(row):
    cells = {key: value for key, value in row.items() if key != "primary"}
    cells |= row["primary"] or dict.fromkeys(["metric", "statistic", "unit", "value"])
    return cells | {key: datetime.fromisoformat(row[key]) for key in TIMES if row[key]}


@pytest.mark.parametrize("read", [with_duckdb, with_pandas, with_polars])
def test_every_cell_is_that_of_the_json(read, site, rows):
    for stored, row in zip(read(site / "data/runs.parquet"), rows, strict=True):
        assert {key: plain(key, cell) for key, cell in stored.items()} == columns(row)


@pytest.mark.parametrize("name, lines", [("row", "runs"), ("part", "parts")])
def test_lines_follow_their_schema(name, lines, site):
    validator = jsonschema.Draft202012Validator(json.loads((site / f"schemas/{name}.schema.json").read_bytes()))
    every = zstandard.open(site / f"data/{lines}.jsonl.zst").read().splitlines()
    for line in every[:: len(every) // 200 + 1]:
        validator.validate(json.loads(line))
    assert not validator.is_valid(json.loads(every[0]) | {"id": 1})


@pytest.fixture
def example(manual, site, tmp_path):
    (tmp_path / "site").symlink_to(site)

    def output(heading, program):
        [code] = manual("data.md", heading)
        return subprocess.run([program, "-c", code], cwd=tmp_path, check=True, stdout=subprocess.PIPE, text=True).stdout

    return output


def test_the_fastest_gemm_of_each_gpu(example, rows):
    wanted = {"primitive": "gemm", "variant": None, "dtype": "bf16", "rank": 1}
    gemms = [row for row in rows if wanted.items() <= row.items() and row["gpuId"] and row["flops"]]
    gemms = [row for row in gemms if row["primary"]["unit"] == "ns"]
    best = {}
    for row in sorted(gemms, key=lambda row: (-row["flops"] / row["primary"]["value"], row["id"])):
        best.setdefault(row["gpuId"], row["id"])
    assert best
    printed = example("The fastest bf16 GEMM for each GPU", sys.executable)
    assert re.findall(r"\b[0-9a-f]{16}\b", printed) == list(best.values())


def test_the_join_of_rows_with_parts(example, site, rows):
    won = set()
    for row in rows:
        if row["rank"] == 1 and row["groupSize"] > 1:
            page = json.loads((site / f"runs/{row['id']}.json").read_bytes())
            won.add((page["manifest"]["implementation"]["spec"]["callable"]["language"], row["comparisonKey"]))
    assert won
    printed = example("Rows joined with their parts", sys.executable)
    counts = {language: int(count) for language, count in map(str.split, printed.splitlines()[1:])}
    assert counts == Counter(language for language, _ in won)


def test_the_query_against_a_site(example, rows):
    printed = example("A query against a site", "sh")
    first = re.search(r"run ([0-9a-f]{16})", printed)[1]
    [row] = [row for row in rows if row["id"] == first]
    assert (row["primitive"], row["dtype"], row["gpuId"][:4]) == ("gemm", "bf16", "h100")
    assert row["sizes"].items() >= {"m": 4096, "n": 4096, "k": 4096}.items()


@pytest.fixture(scope="module")
def tables(site):
    tables = [
        table for table in json.loads((site / "tables/index.json").read_bytes())["tables"] if not table["withdrawn"]
    ]
    assert tables
    return tables


def test_points_are_those_of_the_tables_files(site, tables):
    query = f"SELECT tableId, count(*), sum(ns) FROM '{site}/data/points.parquet' GROUP BY tableId"
    stored = {table: (count, total) for table, count, total in duckdb.sql(query).fetchall()}
    times = {table["id"]: pandas.read_csv(site / table["csv"])["ns"] for table in tables}
    assert stored == {table: (len(ns), ns.sum()) for table, ns in times.items()}


def test_three_readers_give_the_same_points(site, tables):
    path = site / "data/points.parquet"
    for table in {table["primitive"]: table for table in tables if table["points"] < 3000}.values():
        own = table["id"]
        found = duckdb.read_parquet(str(path)).filter(f"tableId = '{own}'")
        first = [dict(zip(found.columns, point)) for point in found.fetchall()]
        shared = {key: table[key] for key in ["primitive", "gpuId", "dtype", "project", "version", "implementation"]}
        for point, line in zip(first, pandas.read_csv(site / table["csv"]).to_dict("records"), strict=True):
            assert point == {"tableId": own, **shared, "sizes": point["sizes"], "ns": line.pop("ns")}
            # As for a run, a rare size such as `window` is left out while it has its default.
            left_out = {name: size for name, size in line.items() if name not in point["sizes"]}
            assert line.items() <= (point["sizes"] | left_out).items()
            assert len(left_out) <= 2 and set(left_out.values()) <= {0, 1}
        narrowed = [("primitive", "==", table["primitive"]), ("tableId", "==", own)]
        by_pandas = pandas.read_parquet(path, filters=narrowed)
        by_polars = polars.scan_parquet(path).filter(primitive=table["primitive"], tableId=own).collect()
        for points in [
            by_pandas.astype(object).where(by_pandas.notna(), None).to_dict("records"),
            by_polars.to_dicts(),
        ]:
            assert [{key: plain(key, cell) for key, cell in point.items()} for point in points] == first


def test_the_points_of_one_matrix(example, site, tables):
    wanted = {"primitive": "gemm", "gpuId": "h200", "dtype": "bf16"}
    gemms = [table for table in tables if wanted.items() <= table.items()]
    held = {table["id"] for table in gemms if "\n1,4096,4096," in (site / table["csv"]).read_text()}
    assert held
    printed = example("The points of one matrix", sys.executable)
    assert set(re.findall(r"\b[0-9a-f]{16}\b", printed)[1::2]) == held
