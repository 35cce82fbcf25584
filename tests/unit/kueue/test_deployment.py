import pytest

from elastic_controller.kueue.deployment import VERSION_LABEL, KueueDeployment, get_deployment_key

DIGEST = "sha256:" + "0a" * 32


@pytest.mark.parametrize(
    ("image", "version_label", "expected"),
    [
        ("registry.k8s.io/kueue/kueue:v0.21.2", "", "v0.21.2"),
        ("kueue:0.20.11", "", "v0.20.11"),
        (f"registry.example:5000/kueue:v0.21.2-gke.1@{DIGEST}", "", "v0.21.2"),
        ("registry.example/kueue:v0.20.11", "v0.21.2", "v0.20.11"),
        (f"registry.example:5000/kueue@{DIGEST}", "v0.21.2", "v0.21.2"),
        (f"registry.example:5000/kueue@{DIGEST}", "", "None"),
        ("10.0.0.1:5000/v0.21.2/kueue", "", "None"),
        ("registry.example/kueue:main", "v0.21.2", "None"),
    ],
)
def test_the_version_comes_from_the_managers_tag_or_else_the_label(image, version_label, expected):
    containers = [{"name": "proxy", "image": "proxy:v0.16.0"}, {"name": "manager", "image": image}]
    raw = {
        "metadata": {"labels": {VERSION_LABEL: version_label}},
        "spec": {"template": {"spec": {"containers": containers}}},
    }
    assert str(KueueDeployment(raw).version) == expected


def test_the_deployment_has_the_prefix_of_the_config_map():
    assert get_deployment_key("batch/prod-kueue-manager-config") == ("batch", "prod-kueue-controller-manager")
    assert get_deployment_key("batch/config") == ("batch", "kueue-controller-manager")
