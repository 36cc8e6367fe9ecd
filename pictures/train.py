#!/usr/bin/env python3
"""
Fits one network to what draw.py saved in a folder: train.py FOLDER piles|edges|faces STEPS. Once the folder holds all three,
it writes pictures.network there.
"""

import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, smooth_l1_loss

from lessons import NO_RANK, UNSURE, WHOLE
from muon import Muon
from networks import NETWORKS, write

#: The last share of the steps keeps the normalisation fixed, as it will be in use. It differs between one lesson and another.
SETTLING = 0.1


class Lesson:
    def __init__(self, folder: Path, name: str, batch: int) -> None:
        files = [np.load(file) for file in sorted(folder.glob(f"{name}-*.npz"))]
        self.pixels = torch.from_numpy(np.concatenate([file["pixels"] for file in files]))
        self.answers = torch.from_numpy(np.concatenate([file["answers"] for file in files]))
        self.batch = batch

    def next(self) -> tuple[Tensor, Tensor]:
        """Some examples, from -2 to 2, each with a little change of contrast, brightness and tint."""
        chosen = torch.randint(len(self.pixels), (self.batch,))
        gain = 1 - 0.35 * torch.rand(self.batch, 1, 1, 1) ** 2 + 0.03 * torch.randn(self.batch, 1, 1, 3)
        shift = 0.12 * torch.randn(self.batch, 1, 1, 1)
        pixels = self.pixels[chosen].float().sub_(128).mul_(gain / 64).add_(shift)
        return pixels.permute(0, 3, 1, 2), self.answers[chosen]


def piles_loss(network: nn.Module, pixels: Tensor, answers: Tensor) -> Tensor:
    def voting_loss(kinds: Tensor, ways: Tensor, right: Tensor) -> Tensor:
        kind = right[:, 0].long()
        misses = smooth_l1_loss(ways, right[:, 1:], reduction="none", beta=0.1).sum(1)
        return 12 * cross_entropy(kinds, kind, ignore_index=UNSURE) + misses[kind > 0].mean()

    out = network(pixels)
    is_head = torch.cat([torch.zeros_like(out[:, :1]), out[:, :1]], 1)
    return voting_loss(is_head, out[:, 1:4], answers[:, :4]) + voting_loss(out[:, 4:8], out[:, 8:], answers[:, 4:])


def edges_loss(network: nn.Module, pixels: Tensor, answers: Tensor) -> Tensor:
    on_its_side = pixels.transpose(2, 3).contiguous(memory_format=torch.channels_last)
    return 10 * binary_cross_entropy_with_logits(network(on_its_side)[:, :, 0], answers)


def faces_loss(network: nn.Module, pixels: Tensor, answers: Tensor) -> Tensor:
    """A fourth channel tells which pixels show, and how far down they are: a 9 at the foot of a card is a 6."""
    rank, suit = answers[:, 0].long(), answers[:, 1].long()
    y, x = torch.arange(pixels.shape[2])[:, None], torch.arange(WHOLE)
    shows = ((x < answers[:, 2, None, None]) & (y < answers[:, 3, None, None]))[:, None]
    height = (2 - y / 32).expand(len(pixels), 1, -1, WHOLE)
    out = network((torch.cat([pixels, height], 1) * shows).contiguous(memory_format=torch.channels_last)).flatten(1)
    is_card = rank != NO_RANK
    rank_loss = cross_entropy(out[:, :14], rank, label_smoothing=0.002)
    return rank_loss + cross_entropy(out[is_card, 14:], suit[is_card], label_smoothing=0.002)


#: For each network: its loss, and how many examples of each lesson make a step.
COURSES: dict[str, tuple[Callable[[nn.Module, Tensor, Tensor], Tensor], dict[str, int]]] = {
    "piles": (piles_loss, {"overviews": 8}),
    "edges": (edges_loss, {"strips": 16}),
    "faces": (faces_loss, {"covered": 44, "whole": 20}),
}


def train(folder: Path, name: str, steps: int) -> None:
    torch.manual_seed(0)
    loss_of, batches = COURSES[name]
    lessons = [Lesson(folder, lesson, batch) for lesson, batch in batches.items()]
    network = NETWORKS[name]().to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    hidden: list[Tensor] = [weight for weight in network[:-1].parameters() if weight.dim() > 1]
    muon = Muon(hidden, decay=0.01)
    adam = torch.optim.Adam([weight for weight in network.parameters() if all(weight is not other for other in hidden)])
    recent = torch.zeros(len(lessons))
    for step in range(1, steps + 1):
        network.train(step < (1 - SETTLING) * steps)
        losses = torch.stack([loss_of(network, *lesson.next()) for lesson in lessons])
        network.zero_grad()
        torch.autograd.backward(losses.sum())
        nn.utils.clip_grad_norm_(network.parameters(), 5)
        pace = min(step / 100, 1 - step / steps)
        muon.step(0.05 * pace)
        adam.param_groups[0]["lr"] = 0.008 * pace
        adam.step()
        recent += losses.detach()
        if step % 500 == 0:
            print(step, *(f"{loss:.4f}" for loss in recent / 500), flush=True)
            recent.zero_()
    torch.save(network.state_dict(), folder / f"{name}.pt")


def write_all(folder: Path) -> None:
    with (folder / "pictures.network").open("wb") as file:
        for name, make in NETWORKS.items():
            network = make()
            network.load_state_dict(torch.load(folder / f"{name}.pt"))
            write(network, file)


if __name__ == "__main__":
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    lessons_folder = Path(sys.argv[1])
    train(lessons_folder, sys.argv[2], int(sys.argv[3]))
    if all((lessons_folder / f"{name}.pt").exists() for name in NETWORKS):
        write_all(lessons_folder)
