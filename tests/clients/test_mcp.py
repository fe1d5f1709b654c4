"""The official Python SDK uses each tool, on a server that is started as the manual says."""

import asyncio
import json
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from mcp import ClientSession, StdioServerParameters
from mcp.client.stdio import stdio_client


@pytest.fixture(params=["folder", "url"])
def place(request, site):
    if request.param == "folder":
        yield str(site)
        return
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=site)) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{host.server_port}"
        host.shutdown()


async def use_each_tool(session, place, rows):
    async def call(tool, **arguments):
        result = await session.call_tool(tool, arguments)
        assert not result.is_error, result.content
        return json.loads(result.content[0].text)

    await session.initialize()
    tools = (await session.list_tools()).tools
    assert [tool.name for tool in tools] == ["find", "run", "group", "model", "rank", "compare", "starter", "profile"]

    match = (await call("find", query="bf16 gemm 4096x4096x4096 on h100"))["matches"][0]
    [row] = [row for row in rows if row["id"] == match["best"]["run"]]
    assert (row["primitive"], row["dtype"], row["rank"]) == ("gemm", "bf16", 1)
    assert match["best"]["link"] == f"{place}/runs/{row['id']}.html"
    assert (await call("run", id=row["id"]))["value"] == row["primary"]["value"]
    group = await call("group", id=match["group"])
    assert group["runs"][0]["run"] == row["id"] and group["quoted"]["howToMeasure"]["steps"]

    equal = await call("rank", group=match["group"], time=f"{row['primary']['value']} ns")
    assert (equal["rank"], equal["verdict"]) == (1, "possible") and row["id"] in equal["tiedWith"]
    assert equal["shareOfPeak"] == pytest.approx(row["shareOfPeak"], rel=1e-3)
    assert (await call("rank", group=match["group"], time="1 us"))["verdict"] == "impossible"

    assert (await session.call_tool("run", {"id": "none"})).is_error
    name = (await call("model"))["quoted"]["models"][0]
    assert any(need["primitive"] == "gemm" for need in (await call("model", name=name))["needs"])

    target = next(job for job in (await call("model", targets=True))["gaps"] if "starter" in job)
    starter = await call("starter", **target["starter"])
    assert "def kernel(" in starter["file"] and starter["command"] in starter["file"]
    assert all(f"{name}={size}" in starter["command"] for name, size in target["starter"]["sizes"].items())
    assert "m=4096 n=4096 k=4096" in (await call("starter", group=match["group"]))["command"]


def test_each_tool(place, rows, manual, tmp_path):
    settings = manual("agents.md", "Adding it to a client")[1].replace("https://example.org/index", place)
    server = StdioServerParameters(**json.loads(settings)["mcpServers"]["kernelindex"], cwd=tmp_path)

    async def connect():
        async with stdio_client(server) as streams, ClientSession(*streams) as session:
            await use_each_tool(session, place, rows)

    asyncio.run(asyncio.wait_for(connect(), timeout=300))
