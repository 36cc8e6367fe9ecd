"""The three networks, and the file that the Java class Networks reads them from."""

import struct
from typing import BinaryIO

import torch
from torch import Tensor, nn

type Pair = tuple[int, int]

MEAN_WEIGHT = 6


class Layer(nn.Module):
    """A convolution. Sizes are rows, then columns. It may add its input to its output, or pool all its cells into one."""

    def __init__(
        self,
        inputs: int,
        outputs: int,
        kernel: Pair = (3, 3),
        stride: Pair = (1, 1),
        dilation: int = 1,
        *,
        adds_input: bool = False,
        pools: bool = False,
        is_last: bool = False,
    ) -> None:
        super().__init__()
        # A kernel as wide as its stride tiles its input, and needs no padding.
        self.padding = [0 if size == step else dilation * ((size - 1) // 2) for size, step in zip(kernel, stride, strict=True)]
        self.convolution = nn.Conv2d(inputs, outputs, kernel, stride, (self.padding[0], self.padding[1]), dilation, bias=is_last)
        self.norm = None if is_last else nn.BatchNorm2d(outputs)
        self.adds_input, self.pools = adds_input, pools

    def forward(self, x: Tensor) -> Tensor:
        y: Tensor = self.convolution(x)
        if self.norm:
            y = self.norm(y).relu_()
        if self.adds_input:
            y = y + x
        # The maximum finds a small sign anywhere. The mean lets every cell learn at every step, which is far quicker.
        return nn.functional.adaptive_max_pool2d(y, 1) + MEAN_WEIGHT * y.mean((2, 3), keepdim=True) if self.pools else y

    def write(self, file: BinaryIO) -> None:
        """The normalisation is folded into the weights, which are rounded to bytes, with a scale for each output."""
        convolution = self.convolution
        if self.norm:
            convolution = nn.utils.fuse_conv_bn_eval(convolution, self.norm)
        assert convolution.bias is not None
        scales = convolution.weight.abs().amax((1, 2, 3)) / 127
        shape = *convolution.kernel_size, *convolution.stride, *self.padding, convolution.dilation[0]
        flags = self.norm is not None, self.adds_input, self.pools
        file.write(struct.pack(">9H3?", convolution.in_channels, convolution.out_channels, *shape, *flags))
        file.write(torch.stack([scales, convolution.bias], 1).numpy().astype(">f4").tobytes())
        file.write((convolution.weight.permute(2, 3, 1, 0) / scales).round().to(torch.int8).numpy().tobytes())


def piles() -> nn.Sequential:
    """For each cell of 8 by 8 pixels: four numbers on the head of a pile, and seven on an uncovered card."""
    return nn.Sequential(
        Layer(3, 16, (4, 4), (2, 2)),
        Layer(16, 32, stride=(2, 2)),
        Layer(32, 48, stride=(2, 2)),
        *(Layer(48, 48, dilation=dilation, adds_input=True) for dilation in (1, 2, 3, 1)),
        Layer(48, 11, (1, 1), is_last=True),
    )


def edges() -> nn.Sequential:
    """A strip lies on its side, since long rows are quicker. Three layers squeeze it to one row, and the others look along that."""
    return nn.Sequential(
        Layer(3, 16, (3, 3), (2, 1)),
        Layer(16, 24, (2, 3), (2, 1)),
        Layer(24, 48, (8, 1), (8, 1)),
        *(Layer(48, 48, (1, 3), dilation=dilation, adds_input=True) for dilation in (1, 2, 4, 8, 16, 32, 3, 1)),
        Layer(48, 2, (1, 1), is_last=True),
    )


def faces() -> nn.Sequential:
    """Thirteen ranks, "no card", and four suits. It reads a corner of any height."""
    return nn.Sequential(
        Layer(4, 16, (4, 4), (2, 2)),
        Layer(16, 32, stride=(2, 2)),
        Layer(32, 48),
        Layer(48, 80, stride=(2, 2)),
        Layer(80, 96),
        Layer(96, 192, (1, 1), pools=True),
        Layer(192, 128, (1, 1)),
        Layer(128, 18, (1, 1), is_last=True),
    )


#: In the order of the file.
NETWORKS = {"piles": piles, "edges": edges, "faces": faces}


def write(network: nn.Sequential, file: BinaryIO) -> None:
    file.write(struct.pack(">H", len(network)))
    with torch.no_grad():
        for layer in network.eval():
            assert isinstance(layer, Layer)
            layer.write(file)
