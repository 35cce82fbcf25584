import json

import pytest

from elastic_controller.runtime.auth.credentials import load_credentials


@pytest.mark.parametrize(
    ("server", "has_token"),
    [
        ("https://api.example", True),
        ("http://127.0.0.1:8001", True),
        ("http://localhost:8001", True),
        ("http://api.example", False),
        ("api.example:8080", False),
    ],
)
async def test_a_token_is_not_sent_across_the_network_without_tls(tmp_path, server, has_token):
    config = {
        "current-context": "only",
        "contexts": [{"name": "only", "context": {"cluster": "c", "user": "u"}}],
        "clusters": [{"name": "c", "cluster": {"server": server}}],
        "users": [{"name": "u", "user": {"token": "secret"}}],
    }
    (tmp_path / "config").write_text(json.dumps(config))
    assert ((await load_credentials(tmp_path / "config")).authorization == "Bearer secret") == has_token
