# PyTorch is installed only for training.
# mypy: disable-error-code="import-not-found, misc"
"""The finder and the namer, and what each is penalised for."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from spuddle_vision.reading import FACES
from spuddle_vision.views import CLASSES, CROP, NOTHING, POSE, TRAITS, TURNS


def _layer(inputs: int, outputs: int, stride: int = 1) -> nn.Sequential:
    convolution = nn.Conv2d(inputs, outputs, 3, stride, padding=1, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class Residual(nn.Module):
    def __init__(self, *layers: nn.Module) -> None:
        super().__init__()
        self.branch = nn.Sequential(*layers)

    def forward(self, x: Tensor) -> Tensor:
        return x + self.branch(x)


class Finder(nn.Module):
    """For each cell of a picture: heat, two offsets, size, and whether the die is askew."""

    EXAMPLE = (1, 4, 32, 32)

    def __init__(self) -> None:
        super().__init__()
        context = Residual(
            _layer(40, 64, 2),
            Residual(_layer(64, 64)),
            Residual(_layer(64, 64)),
            nn.ConvTranspose2d(64, 40, 2, 2),
        )
        head = nn.Conv2d(32, 5, 1)
        head.bias.data = torch.tensor([-3.0, 0, 0, 0, -4])
        self.layers = nn.Sequential(
            _layer(4, 8),
            _layer(8, 24, 2),
            Residual(_layer(24, 24)),
            _layer(24, 40, 2),
            Residual(_layer(40, 40)),
            context,
            _layer(40, 32),
            head,
        )

    def forward(self, picture: Tensor) -> Tensor:
        return self.layers(picture)

    def loss(self, found: Tensor, maps: Tensor) -> Tensor:
        heat, counted, weight = maps[:, 0], maps[:, 5], maps[:, 6]
        cross_entropy = functional.binary_cross_entropy_with_logits
        # This is focal loss, because the many easy empty cells must not drown the few hard ones.
        focus = (found[:, 0].sigmoid() - heat).abs() ** 1.5
        heat_loss = cross_entropy(found[:, 0], heat, reduction="none") * focus * counted
        error = (found[:, 1:4] - maps[:, 1:4]).abs()
        offset = (error[:, 0] + error[:, 1]) * (-maps[:, 3].clamp(min=0)).exp()
        askew = cross_entropy(found[:, 4], maps[:, 4], reduction="none")
        rest = (0.5 * offset + 2 * error[:, 2] + 2 * askew) * weight
        return (heat_loss.sum() + rest.sum()) / (8 * len(found))


class Namer(nn.Module):
    """For each crop: a score for each class at each angle, a better pose, and its traits."""

    EXAMPLE = (1, 4, CROP // 2, CROP // 2)

    def __init__(self) -> None:
        super().__init__()
        # OpenCV 5 is up to twice as fast when a layer's width is a multiple of 16.
        self.body = nn.Sequential(
            _layer(4, 16),
            _layer(16, 48, 2),
            Residual(_layer(48, 48)),
            _layer(48, 80, 2),
            Residual(_layer(80, 80)),
            Residual(_layer(80, 80)),
            _layer(80, 128, 2),
            nn.Flatten(),
            nn.Linear(128 * (CROP // 16) ** 2, TRAITS, bias=False),
            nn.BatchNorm1d(TRAITS),
            nn.ReLU(),
        )
        self.head = nn.Linear(TRAITS, CLASSES * TURNS + POSE)
        self.register_buffer("units", torch.tensor([1.0] * (CLASSES * TURNS) + [0.1] * POSE))

    def forward(self, crops: Tensor) -> Tensor:
        traits = self.body(crops)
        return torch.cat([self.head(traits) * self.units, traits], dim=1)

    def loss(self, named: Tensor, kinds: Tensor, angles: Tensor, poses: Tensor) -> Tensor:
        scores, pose, _ = named.split([CLASSES * TURNS, POSE, TRAITS], dim=1)
        own = scores.log_softmax(1).view(-1, CLASSES, TURNS)[torch.arange(len(kinds)), kinds]
        face = own.logsumexp(1)
        # The true angle is shared between the two nearest that are scored.
        apart = (torch.arange(TURNS) - angles[:, None] * TURNS / (2 * torch.pi)) % TURNS
        nearness = (1 - torch.minimum(apart, TURNS - apart)).clamp(min=0)
        angle = ((own - face[:, None]) * nearness).sum(1) * (kinds < len(FACES))
        misplaced = functional.smooth_l1_loss(pose, poses, reduction="none", beta=0.02).sum(1)
        return (-face - 0.5 * angle + 3 * misplaced * (kinds != NOTHING)).mean()
