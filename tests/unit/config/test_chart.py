"""What the chart renders. `e2e/shipping/` installs it."""

import json
import re
import tomllib

import pytest
import yaml

from elastic_controller import account, manifests
from elastic_controller.kueue.deployment import get_deployment_key
from elastic_controller.manager.settings import Settings
from elastic_controller.pool.tls.sources import SECRET_NAME
from elastic_controller.release import get_release_version
from elastic_controller.sandbox.programs import KUBERNETES_VERSION, fetch_helm
from tests.support.commands import ROOT, run_command


@pytest.fixture
def helm(tmp_path):
    async def render_chart(values, namespace=account.NAMESPACE, status=0):
        (tmp_path / "values").write_text(json.dumps(values))
        flags = [f"--values={tmp_path / 'values'}", f"--namespace={namespace}", f"--kube-version={KUBERNETES_VERSION}"]
        result = await run_command(
            await fetch_helm(), "template", manifests.CHART, *flags, status=status, HOME=str(tmp_path)
        )
        return result.stderr if status else index_by_name(filter(None, yaml.load_all(result.stdout, yaml.CSafeLoader)))

    return render_chart


def index_by_name(objects):
    return {(obj["kind"], obj["metadata"]["name"]): obj for obj in objects}


def get_container(objects):
    return objects["Deployment", "elastic-controller"]["spec"]["template"]["spec"]["containers"][0]


async def test_the_default_chart_matches_kustomize_and_retains_only_the_crds_on_uninstall(helm):
    rendered, expected = await helm({}), index_by_name(manifests.load_objects(manifests.CONFIG / "default"))
    retained_keys = {
        key for key, obj in rendered.items() if obj["metadata"].get("annotations", {}).pop("helm.sh/resource-policy", 0)
    }
    del expected["Namespace", account.NAMESPACE]
    for objects in (rendered, expected):
        get_container(objects)["env"].sort(key=lambda variable: variable["name"])
    assert (rendered, retained_keys) == (expected, index_by_name(manifests.load_objects(manifests.CRDS)).keys())


async def test_every_setting_reaches_the_controller_in_any_namespace(helm, monkeypatch):
    settings = {
        "stuckPodTimeout": 1.5,
        "maxGracePeriod": 7200,
        "yieldBackoff": 0,
        "growthTimeout": 2_000_000,
        "yieldTimeout": 0,
        "workerGrowthTimeout": 4,
        "kueueConfigMap": "kueue/config",
        "liftInitialSuspend": True,
        "manageJobsWithoutQueueName": False,
        "managedJobsNamespaceSelector": "team in (a,b)",
        "labelKeysToCopy": ["a", "b/c"],
        "namespaces": ["x"],
        "deleteAfterDeactivation": 0,
        "featureGates": {"HostNamespaces": False},
        "workers": 3,
        "maxQps": 1_000_000,
        "leaderElect": True,
        "leaseDuration": 9,
        "httpPort": 9000,
        "taskPort": 9001,
        "logFormat": "text",
        "taskUrl": "https://tasks.example",
        "taskPlaintext": True,
    }
    schema = json.loads((manifests.CHART / "values.schema.json").read_text())
    assert settings.keys() == schema["properties"]["settings"]["properties"].keys()
    rendered = await helm({"settings": settings}, namespace="123")
    for variable in (each for each in get_container(rendered)["env"] if "value" in each):
        monkeypatch.setenv(variable["name"], variable["value"])
    parsed_settings = Settings().model_dump(mode="json")
    assert {name: parsed_settings[re.sub("([A-Z])", r"_\1", name).lower()] for name in settings} == settings
    assert {obj["metadata"].get("namespace") for obj in rendered.values()} == {None, "123"}
    assert account.NAMESPACE not in json.dumps(list(rendered.values()))
    assert ["config"] in [rule.get("resourceNames") for rule in rendered["ClusterRole", "elastic-controller"]["rules"]]


@pytest.mark.parametrize(("settings", "scheme"), [({}, "https"), ({"taskPlaintext": True}, "http")])
async def test_the_task_url_has_tls_unless_it_is_turned_off(helm, settings, scheme):
    variables = get_container(await helm({"settings": settings}, namespace="platform"))["env"]
    url = f"{scheme}://elastic-controller-tasks.platform.svc:8090"
    assert {"name": "ELASTIC_CONTROLLER_TASK_URL", "value": url} in variables


@pytest.mark.parametrize("config_map", ["batch/prod-kueue-manager-config", "batch/config"])
async def test_the_role_names_the_one_deployment_that_the_controller_watches(helm, config_map):
    rules = (await helm({"settings": {"kueueConfigMap": config_map}}))["ClusterRole", "elastic-controller"]["rules"]
    (rule,) = (rule for rule in rules if "deployments" in rule["resources"])
    assert (rule["resourceNames"], rule["verbs"]) == ([get_deployment_key(config_map)[1]], ["list", "watch"])


def test_the_controller_can_read_no_secret_but_its_own():
    secret_rules = [
        (role["kind"], rule["verbs"], rule.get("resourceNames"))
        for role in manifests.load_objects(manifests.CONFIG / "default")
        for rule in role.get("rules", ())
        if "secrets" in rule["resources"]
    ]
    assert secret_rules == [("Role", ["create"], None), ("Role", ["get"], [SECRET_NAME])]


def test_the_memory_limit_is_twice_what_the_sizing_rule_gives_the_largest_cluster():
    running_pods, waiting_jobsets = 150_000, 50_000
    required_bytes = 150 * 2**20 + 4 * 2**10 * (running_pods + waiting_jobsets)
    resources = get_container(index_by_name(manifests.load_objects(manifests.CONFIG / "default")))["resources"]
    limit_bytes = int(resources["limits"]["memory"].removesuffix("Gi")) * 2**30
    assert 2 * required_bytes <= limit_bytes < 3 * required_bytes


async def test_optional_components_are_rendered_when_enabled(helm):
    enabled_components = {name: {"enabled": True} for name in ("serviceMonitor", "alertRules", "dashboard")}
    rendered = await helm(
        {
            **enabled_components,
            "networkPolicy": {"enabled": True, "metricsFrom": []},
            "image": {"repository": "r.example/ec", "digest": "sha256:" + "0" * 64, "pullSecrets": [{"name": "r"}]},
            "nodeSelector": {"pool": "cpu"},
            "settings": {"taskUrl": None},
            "tracing": {"endpoint": "http://collector:4317", "protocol": "grpc", "headersSecret": "otel"},
            "tasks": {"tls": {"secretName": "tls", "hasAuthority": False}},
        }
    )
    pod, files = rendered["Deployment", "elastic-controller"]["spec"]["template"]["spec"], manifests.CHART / "files"
    variables = {
        each["name"].removeprefix("ELASTIC_CONTROLLER_"): each.get("value") for each in get_container(rendered)["env"]
    }
    assert (get_container(rendered)["image"][:20], pod["nodeSelector"]) == ("r.example/ec@sha256:", {"pool": "cpu"})
    assert (variables["OTEL_EXPORTER_OTLP_PROTOCOL"], variables["TASK_URL"][:6]) == ("grpc", "https:")
    assert ("TASK_TLS_CA" in variables, pod["volumes"][0]["secret"]) == (False, {"secretName": "tls"})
    assert rendered["PrometheusRule", "elastic-controller"]["spec"] == yaml.safe_load(
        (files / "alerts.yaml").read_text()
    )
    assert [*rendered["ConfigMap", "elastic-controller-dashboard"]["data"].values()] == [
        (files / "dashboard.json").read_text()
    ]
    selected = rendered["ServiceMonitor", "elastic-controller"]["spec"]["selector"]["matchLabels"]
    assert selected == rendered["Service", "elastic-controller-metrics"]["metadata"]["labels"]
    assert [rule["ports"] for rule in rendered["NetworkPolicy", "elastic-controller"]["spec"]["ingress"]] == [
        [{"port": "tasks"}]
    ]


@pytest.mark.parametrize(
    ("values", "named"),
    [
        ({"replica": 1}, "replica"),
        ({"settings": {"growthTimout": 1}}, "growthTimout"),
        ({"settings": {"growthTimeout": "5m"}}, "growthTimeout"),
        ({"settings": {"managedJobsNamespaceSelector": ""}}, "managedJobsNamespaceSelector"),
        ({"resources": {"request": {}}}, "request"),
        ({"settings": {"leaderElect": False}}, "leaderElect must be true"),
    ],
)
async def test_a_typo_is_refused_by_name(helm, values, named):
    assert named in await helm(values, status=1)


def test_the_chart_and_all_packages_have_the_same_version():
    chart = yaml.safe_load((manifests.CHART / "Chart.yaml").read_text())
    packages = [
        tomllib.loads((ROOT / directory / "pyproject.toml").read_text())["project"] for directory in (".", "worker")
    ]
    assert {chart["version"], chart["appVersion"], *(package["version"] for package in packages)} == {
        get_release_version()
    }
