"""Runs the contract scenarios on the sandbox's Kueue. `make record-kueue` records through this test."""

import os
from pathlib import Path

import pytest

from elastic_controller.kueue.versions import TESTED_VERSIONS
from hack.contract.recordings import OUTPUT_VARIABLE, get_recording_path, load_recording, save_recording
from tests.contract.recorder import Recorder
from tests.contract.scenarios import SCENARIOS


@pytest.mark.long
@pytest.mark.parametrize("name", SCENARIOS)
async def test_kueue_matches_the_recording_of_a_tested_version(tenant, configure_kueue, name):
    recorder, output_path = Recorder(tenant, configure_kueue), os.environ.get(OUTPUT_VARIABLE)
    try:
        await SCENARIOS[name](tenant, recorder)
    finally:
        if output_path:
            earlier = load_recording(Path(output_path)) if Path(output_path).exists() else {}
            save_recording(Path(output_path), earlier | {name: recorder.summaries})
    if not output_path:
        # Kueue's program does not state its version. The stand-in must match the newest.
        versions = TESTED_VERSIONS if tenant.has_real_kueue else TESTED_VERSIONS[-1:]
        *older, newest = (load_recording(get_recording_path(version))[name] for version in versions)
        if recorder.summaries not in older:
            assert recorder.summaries == newest
