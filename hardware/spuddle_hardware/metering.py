"""Lets a camera find its exposure and white balance, then holds them still."""

import math
from collections.abc import Mapping
from typing import Any, TypeAlias

Controls: TypeAlias = dict[str, Any]

SETTLE_SECONDS = 1.5
RELIT_RATIO = 2.0
RELIT_SECONDS = 5.0  # This is longer than a hand shades the tray.

# Zero hands a control back to the camera.
_AUTOMATIC = {"ExposureTime": 0, "AnalogueGain": 0.0, "AwbEnable": True}


class Metering:
    """Measures afresh only when the room's light has changed for good."""

    def __init__(self, mains_hz: int, gains: tuple[float, float]) -> None:
        self._flicker_us = 1e6 / (2 * mains_hz)
        self._gains = gains
        self._lux: float | None = None  # It is None until the exposure has been fixed.
        self._since: float | None = None

    def see(self, frame: Mapping[str, Any], now: float) -> Controls:
        """Takes a frame's metadata, and gives any controls that should change."""
        lux = frame.get("Lux", 0) + 1  # Adding 1 keeps two shades of darkness close together.
        settling = self._lux is None
        if self._lux and 1 / RELIT_RATIO < lux / self._lux < RELIT_RATIO:
            self._since = None
        elif self._since is None:
            self._since = now
        elif settling and now - self._since >= SETTLE_SECONDS:
            self._lux, self._since = lux, None
            return self._fixed(frame)
        elif now - self._since >= RELIT_SECONDS:
            self._lux, self._since = None, now
            return dict(_AUTOMATIC)
        return {}

    def _fixed(self, frame: Mapping[str, Any]) -> Controls:
        exposure, gain = frame["ExposureTime"], frame["AnalogueGain"]
        light = exposure * gain
        least, most = self._gains
        # Only a whole number of the lamps' flickers exposes every row alike. In light too
        # bright for even one, bands are the lesser harm.
        if light >= least * self._flicker_us:
            exposure = max(1, math.floor(exposure / self._flicker_us + 0.01)) * self._flicker_us
        controls: Controls = {
            "ExposureTime": round(exposure),
            "AnalogueGain": min(max(light / exposure, least), most),
        }
        if "ColourGains" in frame:
            controls |= {"AwbEnable": False, "ColourGains": frame["ColourGains"]}
        return controls
