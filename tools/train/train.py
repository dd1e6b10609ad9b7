"""Renders crops, trains both nets, writes their weights and reports their accuracy."""

import argparse
import time
from dataclasses import dataclass
from pathlib import Path

import torch

from dataset import collect
from evaluate import evaluate
from fit import fit
from nets import COARSE, FINE, Net
from render import render_shards
from weights import encode, load

WEIGHTS = Path(__file__).parents[2] / "src/picture/numbers"
HELD_OUT_SHARDS = 1
SAMPLE = 2000


@dataclass(frozen=True)
class Schedule:
    shards: int
    steps: int


FROM_SCRATCH = Schedule(shards=35, steps=17_000)
CONTINUED = Schedule(shards=20, steps=6_000)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fonts", type=Path, help="the folder of the @fontsource packages")
    parser.add_argument("--resume", action="store_true", help="start from the present weights")
    arguments = parser.parse_args()
    fonts = arguments.fonts
    schedule = CONTINUED if arguments.resume else FROM_SCRATCH
    # The order of sums, and so the weights, would otherwise depend on the number of cores.
    torch.set_num_threads(1)

    seeds = list(range(HELD_OUT_SHARDS + schedule.shards))
    held_out = collect(render_shards(fonts, True, seeds[:HELD_OUT_SHARDS]))
    training = collect(render_shards(fonts, False, seeds[HELD_OUT_SHARDS:]))
    print(f"rendered in {time.process_time():.0f} s")
    WEIGHTS.mkdir(exist_ok=True)
    for design in (COARSE, FINE):
        path, data = WEIGHTS / f"{design.name}.bin", training[design.rows]
        torch.manual_seed(0)
        net = Net(design)
        if arguments.resume:
            load(net, path.read_bytes(), data.batch(torch.arange(SAMPLE))[0])
        encoded = encode(fit(net, design, data, schedule.steps))
        path.write_bytes(encoded)
        print(f"{design.name}.bin: {len(encoded)} bytes. On held-out fonts:")
        for measure, value in evaluate(encoded, held_out[design.rows]).items():
            print(f"  {measure}: {value}")


if __name__ == "__main__":
    main()
