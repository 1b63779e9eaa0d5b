"""Lists and calls every tool of "lorewright-cli mcp" with the official Python client.

Usage: official_client.py CLI. Version 1 of the client speaks the legacy protocol, and version 2 both.
"""

import asyncio
import json
import subprocess
import sys
import tempfile
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path

from mcp import ClientSession, StdioServerParameters
from mcp.client.stdio import stdio_client

DATA = Path(__file__).resolve().parent.parent / "data"
BOOK = {"entries": {"0": {"uid": 0, "comment": "Bell", "key": ["bell"], "content": "It tolls."}}}
RULES = "# Spells\n\n## Tide Call\nThe sea rises.\n\n# Monsters\n\n## Wereseal\nIt barks.\n"
GULL = {
    "action": "create",
    "uri": "/ship/gull",
    "properties": [{"property": "name", "value": "Gull"}],
}
RELATION = {
    "source_resource_uri": "/ship/gull",
    "target_resource_uri": "/character/no",
    "operation": "add",
    "relation_description": "Its cat.",
}

# Each tool with its arguments and a part of its answer. Later calls build on earlier ones.
CALLS = [
    ("resource_fetch", {"uri": "/character/余归"}, "沉默的向导"),
    ("resource_search", {"query": "tide clerk"}, "/character/odo_brack"),
    (
        "aspect_create",
        {"name": "ship", "description": "Vessels."},
        "waits for the author's review",
    ),
    ("resource_write", {"operations": [GULL]}, "Add /ship/gull"),
    ("resource_relation_write", RELATION, "Relate /ship/gull"),
    ("book_list", {}, "coast"),
    ("entry_search", {"query": "bell"}, "It tolls."),
    ("entry_read", {"uid": 0}, "It tolls."),
    ("entry_write", {"title": "Fog", "content": "Thick."}, "Add the entry “Fog”"),
    ("scan_text", {"text": "Ring the bell."}, "+ Bell"),
    ("lint_book", {}, "error, uid -1"),
    ("lookup_rules", {"query": "tide call"}, "The sea rises."),
    ("lookup_spell", {"spellName": "tide call"}, "## Tide Call"),
    ("lookup_condition", {"condition": "prone"}, "## Prone"),
    ("lookup_monster", {"monsterName": "wereseal"}, "## Wereseal"),
]


@asynccontextmanager
async def connect(server, mode):
    if mode is None:
        async with stdio_client(server) as streams, ClientSession(*streams) as session:
            await session.initialize()
            yield session
    else:
        from mcp.client import Client

        async with Client(stdio_client(server), mode=mode) as client:
            yield client


async def use(client):
    listed = [tool.name for tool in (await client.list_tools()).tools]
    assert sorted(listed) == sorted(name for name, _, _ in CALLS), listed
    for name, arguments, expected in CALLS:
        result = (await client.call_tool(name, arguments)).model_dump(by_alias=True)
        assert not result["isError"] and expected in result["content"][0]["text"], (
            name,
            result,
        )
    assert (await client.call_tool("entry_read", {"uid": 99})).model_dump(by_alias=True)["isError"]

    resources = (await client.list_resources()).resources
    texts = [(await client.read_resource(resource.uri)).contents[0].text for resource in resources]
    assert any("沉默的向导" in text for text in texts) and any("Bell" in text for text in texts)


async def check(cli, mode, folder):
    options = ["--library", str(folder / "world.lorewright")]
    environment = {
        "XDG_CONFIG_HOME": str(folder),
        "XDG_DATA_HOME": str(folder),
        "LC_ALL": "C.UTF-8",
    }

    def run(*arguments):
        return subprocess.run(
            [cli, *options, *arguments],
            env=environment,
            check=True,
            capture_output=True,
        ).stdout

    (folder / "coast.json").write_text(json.dumps(BOOK))
    (folder / "house.md").write_text(RULES)
    run("import", folder / "coast.json")
    run("resource", "import", DATA / "novelrag/saltmere")
    run("rules", "import", folder / "house.md")
    run("proposal", "allow", "coast")

    async with connect(
        StdioServerParameters(command=cli, args=[*options, "mcp"], env=environment),
        mode,
    ) as client:
        await use(client)
    waiting = json.loads(run("proposal", "list", "--json"))
    assert len(waiting) == 4 and not any(proposal["obstacle"] for proposal in waiting), waiting
    print(f"mcp {version('mcp')}, {mode or 'legacy'}: {len(CALLS)} tools listed and called")


if __name__ == "__main__":
    for each in [None] if version("mcp").startswith("1.") else ["legacy", "2026-07-28"]:
        with tempfile.TemporaryDirectory() as temporary:
            asyncio.run(check(str(Path(sys.argv[1]).resolve()), each, Path(temporary)))
