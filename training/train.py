"""Trains the cell reader on drawn sheets and writes its weights as a TypeScript module. See docs/scan.md."""

import argparse
import base64
import time
from pathlib import Path
from random import Random

import cv2
import numpy as np
import torch
from glyphs import Fonts
from sheets import NO_DIGIT, PRINTED, STEPS, labelled_cells
from torch import nn
from torch.nn import functional

KINDS, DIGITS = 5, 9
# Filters, kernel side, stride and padding. A kernel as large as its input makes a dense layer.
HIDDEN_LAYERS = [(16, 5, 2, 2), (24, 3, 2, 1), (32, 3, 1, 1), (48, 3, 2, 1), (80, 4, 1, 0)]
# Five kinds, nine digits, the height of print, and one spare: the reader works on four filters at a time.
OUTPUTS = 16
BATCH = 128


def build_network():
    layers, channels = [], 1
    for filters, kernel, stride, padding in HIDDEN_LAYERS:
        layers += [
            nn.Conv2d(channels, filters, kernel, stride, padding, bias=False),
            nn.BatchNorm2d(filters),
            nn.ReLU(True),
        ]
        channels = filters
    return nn.Sequential(*layers, nn.Conv2d(channels, OUTPUTS, 1), nn.Flatten()).to(memory_format=torch.channels_last)


def draw_cells(fonts, random, sheets):
    columns = zip(*(labelled_cells(fonts, random) for _ in range(sheets)))
    return [torch.from_numpy(np.concatenate(column)) for column in columns]


def predict(network, patches):
    outputs = network((patches[:, None] / STEPS).contiguous(memory_format=torch.channels_last))
    return outputs[:, :KINDS], outputs[:, KINDS : KINDS + DIGITS], outputs[:, KINDS + DIGITS]


def loss_of(network, patches, kinds, digits, heights):
    kind_scores, digit_scores, guessed_heights = predict(network, patches)
    return (
        functional.cross_entropy(kind_scores, kinds)
        + functional.cross_entropy(digit_scores, digits, ignore_index=NO_DIGIT)
        + 2 * functional.smooth_l1_loss(guessed_heights[kinds == PRINTED], heights[kinds == PRINTED], beta=0.05)
    )


def report(network, patches, kinds, digits, _heights):
    with torch.no_grad():
        kind_scores, digit_scores, _ = predict(network.eval(), patches)
    right_kinds = [(kind_scores.argmax(1) == kind)[kinds == kind].float().mean() for kind in range(KINDS)]
    right_digits = (digit_scores.argmax(1) == digits)[kinds == PRINTED].float().mean()
    shares = " ".join(f"{share:.4f}" for share in right_kinds)
    print(f"{time.process_time():.0f} s: kinds {shares}, printed digits {right_digits:.4f}", flush=True)


def train(network, cells, check, epochs):
    batches = len(cells[0]) // BATCH
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, total_steps=epochs * batches, pct_start=0.15)
    for _ in range(epochs):
        network.train()
        for batch in torch.randperm(len(cells[0]))[: batches * BATCH].view(batches, BATCH):
            optimiser.zero_grad()
            loss_of(network, *(column[batch] for column in cells)).backward()
            optimiser.step()
            schedule.step()
        report(network, *check)


def layer_source(convolution):
    """A layer with its weights in bytes, ordered by filter, row, column and channel, and a scale for each filter."""
    weights = convolution.weight.detach().permute(0, 2, 3, 1).flatten(1).numpy()
    scales = np.abs(weights).max(1) / 127
    fields = {
        "weights": np.round(weights / scales[:, None]).astype(np.int8),
        "scales": scales.astype("<f4"),
        "biases": convolution.bias.detach().numpy().astype("<f4"),
    }
    lines = [
        f"    {name}: {getattr(convolution, key)[0]},"
        for name, key in [("kernel", "kernel_size"), ("stride", "stride"), ("padding", "padding")]
    ]
    for name, values in fields.items():
        text = f'"{base64.b64encode(values.tobytes()).decode()}",'
        lines.append(f"    {name}: {text}" if len(name + text) <= 114 else f"    {name}:\n      {text}")
    return "  {\n" + "\n".join(lines) + "\n  },\n"


def module_source(network):
    network.eval()
    fused = [
        nn.utils.fuse_conv_bn_eval(network[3 * index], network[3 * index + 1]) for index in range(len(HIDDEN_LAYERS))
    ]
    layers = "".join(layer_source(layer) for layer in [*fused, network[-2]])
    return (
        "// Written by training/train.py.\n\n"
        'import type { PackedLayer } from "./network.ts";\n\n'
        f"export const LAYERS: readonly PackedLayer[] = [\n{layers}];\n"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fonts", help="the folder that fetch-fonts.sh filled")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--sheets", type=int, default=8000)
    parser.add_argument("--epochs", type=int, default=6)
    parser.add_argument("--out", type=Path, default=Path(__file__).parent.parent / "src/scan/model/weights.ts")
    options = parser.parse_args()

    # One thread keeps the order of sums, and so the result, the same from run to run.
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    torch.manual_seed(options.seed)
    fonts, random = Fonts(options.fonts), Random(options.seed)
    check, cells = draw_cells(fonts, random, 100), draw_cells(fonts, random, options.sheets)
    print(f"{time.process_time():.0f} s: drew {len(cells[0])} cells", flush=True)
    network = build_network()
    train(network, cells, check, options.epochs)
    options.out.write_text(module_source(network))


if __name__ == "__main__":
    main()
