import pytest
import yaml
from typer.testing import CliRunner

from elastic_controller.cli import app


@pytest.fixture
def check(tmp_path, monkeypatch):
    """Runs `check --offline` on a file containing `content`. Returns the finding lines and sets `check.summary`."""
    monkeypatch.chdir(tmp_path)

    def check(content=None, *flags, status=1, stdin=None):
        if content is not None:
            content = yaml.safe_dump(content) if isinstance(content, dict) else content
            (tmp_path / "js.yaml").write_bytes(content.encode() if isinstance(content, str) else content)
            flags = ("-f", "js.yaml", *flags)
        result = CliRunner().invoke(app, ["check", "--offline", *flags], input=stdin, catch_exceptions=False)
        assert result.exit_code == status, result.output
        *findings, check.summary = result.output.splitlines()
        return findings

    return check
