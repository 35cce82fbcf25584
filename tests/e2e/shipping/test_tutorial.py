import asyncio
import signal
import subprocess

from tests.support import manual
from tests.support.commands import COMMAND, ROOT, run_command

_STEP_SEPARATOR = "--- next step ---"


async def test_the_tutorials_commands_print_what_it_shows(tmp_path):
    assert manual.read_code_blocks("tutorial.md", "sh") == ["make sandbox ARGS=--bare\n"]
    steps = manual.read_console_steps("tutorial.md")
    sandbox = await asyncio.create_subprocess_exec(*COMMAND, "sandbox", "--bare", stdout=subprocess.PIPE)
    try:
        banner = (await asyncio.wait_for(sandbox.stdout.readuntil(b"Ctrl-C"), 180)).decode()
        exports = [line for line in banner.splitlines() if line.startswith("  export ")]
        script = [*exports, "exec 2>&1", *(f"{command}\necho '{_STEP_SEPARATOR}'" for command, _ in steps)]
        result = await run_command("bash", "-ec", "\n".join(script), cwd=ROOT, HOME=str(tmp_path))
    finally:
        sandbox.send_signal(signal.SIGINT)
        await sandbox.wait()
    assert len(steps) > 15
    for (command, expected_lines), output in zip(steps, result.stdout.split(_STEP_SEPARATOR)[:-1], strict=True):
        assert [line for line in expected_lines if not manual.has_line(output, line)] == [], f"{command}\n{output}"
