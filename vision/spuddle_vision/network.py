"""Run one of the shipped ONNX models with OpenCV."""

from pathlib import Path

import cv2
import numpy as np

from spuddle_vision.views import Floats, quarter

MODELS = Path(__file__).parent / "models"


class Network:
    def __init__(self, path: Path) -> None:
        # This holds for the whole process, and leaves the other cores to the game.
        cv2.setNumThreads(1)
        # The model is read from bytes, because OpenCV on Windows cannot open a path with accents.
        self._net = cv2.dnn.readNetFromONNX(np.frombuffer(path.read_bytes(), np.uint8))

    def __call__(self, batch: Floats) -> Floats:
        self._net.setInput(quarter(batch))
        return np.array(self._net.forward())
