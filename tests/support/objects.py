"""Accessors for raw objects in tests."""

from elastic_controller.kube.conditions import get_conditions


def get_name(obj):
    return obj["metadata"]["name"]


def get_uid(obj):
    return obj["metadata"]["uid"]


def get_raw_condition(obj, type_):
    """Returns the stored condition of type `type_`, or {} if there is none."""
    return next((stored for stored in get_conditions(obj) if stored["type"] == type_), {})
