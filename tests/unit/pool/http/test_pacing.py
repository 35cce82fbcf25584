import pytest

from elastic_controller.pool.http.pacing import Pacer, TimeBudget


def simulate_posts(write_seconds, gap_seconds=0.0, has_jobset_changes=True, seconds=60):
    """Simulates one client's posts. Returns the fraction of the time spent on writes, and the longest delay."""
    pacer, budget, now, total_write_seconds, delays = Pacer(), TimeBudget(), 1000.0, 0.0, []
    while now < 1000 + seconds:
        arrived_at = now
        while True:
            if has_jobset_changes:
                pacer.record_jobset_change(now)
            if (delay := pacer.compute_delay(budget, arrived_at, now)) < 1e-9:
                break
            now += delay
        delays.append(now - arrived_at)
        budget.record_usage(now, now + write_seconds)
        now, total_write_seconds = now + write_seconds + gap_seconds, total_write_seconds + write_seconds
    return total_write_seconds / (now - 1000), max(delays)


@pytest.mark.parametrize("cost", [0.005, 0.2])
def test_continuous_posts_get_a_fifth_of_the_time_while_jobsets_change_and_all_of_it_otherwise(cost):
    assert simulate_posts(cost)[0] == pytest.approx(0.2, abs=0.01)
    assert simulate_posts(cost, has_jobset_changes=False) == (pytest.approx(1), 0)


def test_posts_within_their_share_are_not_delayed_and_every_delay_is_bounded():
    assert simulate_posts(0.01, gap_seconds=0.05)[1] == 0
    assert simulate_posts(10)[1] <= 2
