"""A training script that survives resizes under torchrun: it checkpoints, and resumes at any world size.

It teaches a small network a fixed random function, on made-up data, so it needs no download. A sample's content
depends only on its number, and the checkpoint has the number of the next one. So whatever the world size, each sample
up to a checkpoint is trained on exactly once.
"""

import argparse
import json
import os
import time
from datetime import timedelta
from pathlib import Path

import torch
import torch.distributed as dist
from torch import nn
from torch.nn.parallel import DistributedDataParallel

FEATURES, BATCH_PER_RANK = 16, 32


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, required=True, help="storage that all pods share")
    parser.add_argument("--samples", type=int, default=100_000, help="training ends after this many")
    parser.add_argument("--checkpoint-every", type=int, default=10, metavar="STEPS")
    parser.add_argument("--step-seconds", type=float, default=0, help="makes each step last this long")
    return parser.parse_args()


def new_model(width: int) -> nn.Module:
    return nn.Sequential(nn.Linear(FEATURES, width), nn.Tanh(), nn.Linear(width, 1))


def batch_from(first_sample: int, teacher: nn.Module) -> tuple[torch.Tensor, torch.Tensor]:
    inputs = 3 * torch.randn(BATCH_PER_RANK, FEATURES, generator=torch.Generator().manual_seed(first_sample))
    with torch.no_grad():
        return inputs, teacher(inputs)


def save(state: dict[str, object], path: Path) -> None:
    """A pod can be lost at any moment, so the checkpoint is written beside the last one, and then renamed."""
    draft = path.with_name(f"draft-{os.uname().nodename}-{os.getpid()}")
    torch.save(state, draft)
    draft.replace(path)


def record(folder: Path, **fields: object) -> None:
    line = json.dumps({"time": time.time(), **fields})
    print(line, flush=True)
    with (folder / "progress.jsonl").open("a") as log:
        log.write(line + "\n")


def main() -> None:
    arguments = parse_arguments()
    # The timeout bounds how long the others wait for a rank whose node has gone silent.
    dist.init_process_group("gloo", timeout=timedelta(seconds=60))
    rank, world = dist.get_rank(), dist.get_world_size()

    torch.manual_seed(0)
    teacher, model = new_model(8), new_model(64)
    optimizer = torch.optim.SGD(model.parameters(), lr=0.0005, momentum=0.9)
    step, samples, checkpoint = 0, 0, arguments.folder / "checkpoint.pt"

    # 1. torchrun starts this script anew at every resize. All ranks resume from the checkpoint that rank 0 has read.
    shared = [torch.load(checkpoint) if rank == 0 and checkpoint.exists() else None]
    dist.broadcast_object_list(shared)
    if state := shared[0]:
        model.load_state_dict(state["model"])
        optimizer.load_state_dict(state["optimizer"])
        step, samples = state["step"], state["samples"]
    parallel_model = DistributedDataParallel(model)

    while samples < arguments.samples:
        # 2. Each rank takes its part of the next samples, so the global batch follows the world size.
        began = time.monotonic()
        inputs, targets = batch_from(samples + rank * BATCH_PER_RANK, teacher)
        loss = nn.functional.mse_loss(parallel_model(inputs), targets)
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        step, samples = step + 1, samples + world * BATCH_PER_RANK

        # 3. Rank 0 saves and reports.
        if rank == 0:
            saved = step % arguments.checkpoint_every == 0 or samples >= arguments.samples
            if saved:
                weights = {"model": model.state_dict(), "optimizer": optimizer.state_dict()}
                save({"step": step, "samples": samples, **weights}, checkpoint)
            record(arguments.folder, step=step, samples=samples, world=world, loss=loss.item(), saved=saved)
        time.sleep(max(0.0, began + arguments.step_seconds - time.monotonic()))
    dist.barrier()
    dist.destroy_process_group()


if __name__ == "__main__":
    main()
