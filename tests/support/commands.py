"""Runs the product's commands and queries its HTTP endpoints."""

import asyncio
import os
import subprocess
import sys
from pathlib import Path

import aiohttp
from prometheus_client.parser import text_string_to_metric_families

COMMAND = [sys.executable, "-m", "elastic_controller"]
ROOT = Path(__file__).parents[2]


async def run_command(*command, cwd=None, status=0, **environment):
    options = {"capture_output": True, "text": True, "env": os.environ | environment, "timeout": 600, "cwd": cwd}
    result = await asyncio.to_thread(subprocess.run, command, **options)
    assert result.returncode == status, result.stdout + result.stderr
    return result


async def get_error_line(*arguments, **environment):
    """Runs a command that must exit with status 1, and returns the only line of its stderr."""
    (line,) = (await run_command(*COMMAND, *arguments, status=1, **environment)).stderr.splitlines()
    return line


async def fetch_endpoint(port, path, host="127.0.0.1"):
    async with aiohttp.request(
        "GET", f"http://{host}:{port}{path}", timeout=aiohttp.ClientTimeout(total=5)
    ) as response:
        return response.status, await response.text()


async def fetch_samples(port, host="127.0.0.1"):
    _, text = await fetch_endpoint(port, "/metrics", host)
    return [sample for family in text_string_to_metric_families(text) for sample in family.samples]


async def fetch_metric(port, name, host="127.0.0.1", **labels):
    return sum(
        each.value
        for each in await fetch_samples(port, host)
        if each.name == name and labels.items() <= each.labels.items()
    )
