from elastic_controller.kube.quantities import parse_milli_value


def test_a_quantity_of_any_length_is_limited_and_a_usual_one_is_exact():
    assert [parse_milli_value(text) for text in ("9" * 10**6, "-1e999", "1.5Gi")] == [10**30, -(10**30), 1500 * 2**30]
