"""Muon (Keller Jordan, 2024), an optimiser that fits these small networks in far fewer steps than Adam does."""

import torch
from torch import Tensor


def orthogonal(matrix: Tensor) -> Tensor:
    """Brings every singular value near 1, so that a step moves as far in rare directions as in common ones."""
    if len(matrix) > len(matrix.T):
        return orthogonal(matrix.T).T
    x: Tensor = matrix / (matrix.norm() + 1e-7)
    for _ in range(5):
        square = x @ x.T
        x = 3.4445 * x + (2.0315 * square @ square - 4.775 * square) @ x
    return x


class Muon:
    """PyTorch's own takes no convolutions, and works in a precision that most CPUs have to emulate."""

    MOMENTUM = 0.9

    def __init__(self, weights: list[Tensor], decay: float) -> None:
        self.weights, self.decay = weights, decay
        self.velocities = [torch.zeros_like(weight) for weight in weights]

    def step(self, rate: float) -> None:
        with torch.no_grad():
            for weight, velocity in zip(self.weights, self.velocities, strict=True):
                assert weight.grad is not None
                velocity.mul_(self.MOMENTUM).add_(weight.grad)
                direction = orthogonal((weight.grad + self.MOMENTUM * velocity).flatten(1))
                weight.mul_(1 - rate * self.decay).sub_(direction.view(weight.shape), alpha=rate)
