"""A picture in grey at halving sizes, so that any part can be had small without aliasing."""

from math import log2

import cv2
import numpy as np

from spuddle_vision.photo import Picture
from spuddle_vision.views import CROP, CROP_SPAN, Floats, Grey, cut


class Pyramid:
    def __init__(self, picture: Picture) -> None:
        channels = picture.shape[2] if picture.ndim == 3 else 1
        is_picture = picture.dtype == np.uint8 and picture.ndim in (2, 3) and picture.size
        if not is_picture or channels not in (1, 3, 4):
            raise ValueError(f"not a grey or BGR picture: {picture.dtype} {picture.shape}")
        self.height, self.width = picture.shape[:2]
        self._squares: dict[tuple[float, ...], Grey] = {}
        if channels == 1:
            self._levels: list[Grey] = [picture.reshape(self.height, self.width)]
        else:
            self._levels = [cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY)]

    def level(self, scale: float) -> tuple[Grey, int]:
        """The smallest copy that is at least `scale` of full size, and how much it is shrunk."""
        halvings = int(log2(max(1, min(1 / scale, self.height, self.width))))
        while len(self._levels) <= halvings:
            last = self._levels[-1]
            rows, columns = last.shape[0] // 2, last.shape[1] // 2
            even = last[: 2 * rows, : 2 * columns]
            self._levels.append(cv2.resize(even, (columns, rows), interpolation=cv2.INTER_AREA))
        return self._levels[halvings], 2**halvings

    def crop(self, centre: Floats, axes: Floats, side: int = CROP) -> Grey:
        grey, shrink = self.level(CROP / CROP_SPAN / width_of(axes))
        return cut(grey, (centre + 0.5) / shrink - 0.5, axes / shrink, side)

    def square(self, centre: Floats, width: float) -> Grey:
        """An upright crop. It is kept, because the finder and the namer both ask for it."""
        if (key := (*centre.tolist(), width)) not in self._squares:
            self._squares[key] = self.crop(centre, np.eye(2) * width)
        return self._squares[key]


def width_of(axes: Floats) -> float:
    """A die's width in pixels, from its axes."""
    return float(abs(axes[0, 0] * axes[1, 1] - axes[0, 1] * axes[1, 0]) ** 0.5)
