"""Renders crops, trains both nets, writes their weights and reports their accuracy."""

import argparse
import time
from pathlib import Path

import torch

from dataset import collect
from evaluate import evaluate
from fit import fit
from nets import COARSE, FINE
from render import render_shards
from weights import encode

WEIGHTS = Path(__file__).parents[2] / "src/picture/numbers"
SHARDS = 35
HELD_OUT_SHARDS = 2
STEPS = {COARSE: 16_000, FINE: 17_000}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fonts", type=Path, help="the folder of the @fontsource packages")
    fonts = parser.parse_args().fonts
    # The order of sums, and so the weights, would otherwise depend on the number of cores.
    torch.set_num_threads(1)

    seeds = list(range(HELD_OUT_SHARDS + SHARDS))
    held_out = collect(render_shards(fonts, True, seeds[:HELD_OUT_SHARDS]))
    training = collect(render_shards(fonts, False, seeds[HELD_OUT_SHARDS:]))
    print(f"rendered in {time.process_time():.0f} s")
    WEIGHTS.mkdir(exist_ok=True)
    for design, steps in STEPS.items():
        encoded = encode(fit(design, training[design.rows], steps))
        (WEIGHTS / f"{design.name}.bin").write_bytes(encoded)
        print(f"{design.name}.bin: {len(encoded)} bytes. On held-out fonts:")
        for measure, value in evaluate(encoded, held_out[design.rows]).items():
            print(f"  {measure}: {value}")


if __name__ == "__main__":
    main()
