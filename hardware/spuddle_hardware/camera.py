"""What the console needs of a camera."""

from typing import Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

from spuddle_hardware.errors import HardwareError

Picture: TypeAlias = NDArray[np.uint8]
"""A picture is height x width x 3, in OpenCV's blue, green, red order."""


class CameraError(HardwareError):
    """The camera is missing or gave no picture. The message says which."""


class CameraNotFound(CameraError):
    """No camera of this kind could be found, so another kind may be tried."""


class CameraStuck(CameraError):
    """The camera cannot be closed, and so can only be opened again by a new process."""


class Camera(Protocol):
    def capture(self, now: float) -> Picture:
        """The newest picture. `now` is the console's clock, which a simulated camera acts by."""

    def close(self) -> None: ...
