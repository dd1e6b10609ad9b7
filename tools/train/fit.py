"""The training loop and the loss function of the number reader's networks."""

import time

import torch
from torch import Tensor
from torch.nn import functional

from dataset import Dataset
from nets import INPUT_CHANNELS, IS_LETTER, IS_NUMBER, POSE, TENS, UNITS, Design, Net
from subjects import Kind

BATCH = 256
WARM_UP_STEPS = 50
POSE_WEIGHT = 2
STEPS_PER_REPORT = 1000


def fit(net: Net, design: Design, data: Dataset, steps: int) -> Net:
    """Trains a network, with Muon for the hidden layers' matrices and AdamW for the rest."""
    matrices = [layer.matrix for layer in net.layers]
    others = [each for name, each in net.named_parameters() if not name.endswith("matrix")]
    optimisers = (
        torch.optim.Muon(matrices, 0.004, 0.03, 0.9, ns_steps=4, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(others, 0.006, weight_decay=0.003, fused=True),
    )
    schedules = [
        torch.optim.lr_scheduler.LambdaLR(
            optimiser, lambda step: min((step + 1) / WARM_UP_STEPS, 1 - step / steps)
        )
        for optimiser in optimisers
    ]
    # Half precision is quicker only where the processor has instructions for it.
    half = bool(torch.cpu.get_capabilities().get("avx512_bf16"))
    epochs = -(-steps * BATCH // len(data.labels))
    order = torch.cat([torch.randperm(len(data.labels)) for _ in range(epochs)])
    total, start = 0.0, time.process_time()
    for step, indices in enumerate(torch.split(order, BATCH)[:steps], 1):
        inputs, labels = data.batch(indices)
        with torch.autocast("cpu", enabled=half):
            loss = _loss(net(_flip_signs(inputs)), labels, design.reading_weight)
        net.zero_grad()
        torch.autograd.backward(loss)
        for optimiser, schedule in zip(optimisers, schedules, strict=True):
            optimiser.step()
            schedule.step()
        total += loss.item()
        if step % STEPS_PER_REPORT == 0:
            mean, seconds = total / STEPS_PER_REPORT, time.process_time() - start
            print(f"{design.name}: step {step} of {steps}, loss {mean:.3f}, {seconds:.0f} s")
            total = 0
    return net.eval()


def _flip_signs(inputs: Tensor) -> Tensor:
    """Negates channels at random, since digits may be light or dark, and chroma has no sign."""
    signs = torch.randint(2, (len(inputs), 1, INPUT_CHANNELS)) * 2.0 - 1
    # A whole row of signs is much quicker to broadcast than a pair.
    row = signs.repeat(1, inputs.shape[3], 1)[:, None]
    return inputs.mul_(row.permute(0, 3, 1, 2))


def _loss(outputs: Tensor, labels: Tensor, reading_weight: float) -> Tensor:
    """Sums the detection losses and, on crops that show a number, the digit and pose losses."""
    is_number = (labels[:, 0] == Kind.NUMBER.value).float()
    detection = functional.binary_cross_entropy_with_logits(outputs[:, IS_NUMBER], is_number)
    is_letter = (labels[:, 0] == Kind.LETTER.value).float()
    detection += functional.binary_cross_entropy_with_logits(outputs[:, IS_LETTER], is_letter)
    tens = functional.cross_entropy(outputs[:, TENS], labels[:, 1].long(), reduction="none")
    units = functional.cross_entropy(outputs[:, UNITS], labels[:, 2].long(), reduction="none")
    pose = functional.smooth_l1_loss(outputs[:, POSE], labels[:, 3:], reduction="none", beta=0.1)
    return (
        detection
        + (is_number * (reading_weight * (tens + units) + POSE_WEIGHT * pose.sum(1))).mean()
    )
