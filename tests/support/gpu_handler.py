"""A handler with real faults on a GPU. An event's data names the action."""

import time

import torch


def setup():
    return torch.ones(10, device="cuda")


def handle(event, task):
    weights = task.state
    match event["data"]["action"]:
        case "index_out_of_range":
            try:
                return weights[torch.tensor([1000], device="cuda")].item()
            except RuntimeError:
                raise LookupError("the handler's own words") from None
        case "swallow_assert":
            try:
                return weights[torch.tensor([1000], device="cuda")].item()
            except RuntimeError:
                return "fine"
        case "mismatch_shapes":
            return weights @ torch.ones(3, device="cuda")
        case "exhaust_memory":
            blocks = []
            try:
                while True:
                    blocks.append(torch.empty(2**30, dtype=torch.uint8, device="cuda"))
            except torch.OutOfMemoryError as error:
                raise RuntimeError("the batch is too large") from error
        case "queue_long_kernel":
            torch.cuda._sleep(20 * 10**9)
            time.sleep(3600)
    return {"sum": weights.sum().item(), "allocated_mib": torch.cuda.memory_allocated() // 2**20}
