"""Asks a Raspberry Pi about itself."""

import subprocess
from pathlib import Path

from spuddle_hardware.errors import HardwareError

AMPLIFIER = "MAX98357A"  # The `max98357a` overlay gives its sound card this name.

_MODEL = Path("/sys/firmware/devicetree/base/model")
_SOUND_CARDS = Path("/proc/asound/cards")
_STEADY_SPI_CLOCK = ("Raspberry Pi 5", "Raspberry Pi Compute Module 5")
_UNDER_VOLTAGE_SINCE_BOOT = 1 << 16


def model() -> str | None:
    """The model, such as "Raspberry Pi 4 Model B Rev 1.4", or None on any other machine."""
    name = _text(_MODEL).rstrip("\0\n")
    return name if name.startswith("Raspberry Pi") else None


def has_amplifier() -> bool:
    """Whether its driver is loaded. The chip itself cannot be sensed."""
    return AMPLIFIER in _text(_SOUND_CARDS)


def check_core_clock() -> None:
    """Before the Pi 5, SPI slows with the idling core, and the LEDs read every bit as a 1."""
    if (model() or "").startswith(_STEADY_SPI_CLOCK):
        return
    # The firmware is asked, because config.txt may have been edited since it was read.
    booted = _firmware("get_config", "int")
    fixed = booted.get("force_turbo") or booted.get("core_freq_fixed")
    if not fixed and not 0 < booted.get("core_freq", 0) <= booted.get("core_freq_min", 0):
        raise HardwareError(
            "the Pi's core clock varies, which would turn the rings full white: add core_freq=500 "
            "and core_freq_min=500 to /boot/firmware/config.txt and restart"
        )


def check_power() -> None:
    if _firmware("get_throttled").get("throttled", 0) & _UNDER_VOLTAGE_SINCE_BOOT:
        raise HardwareError(
            "the Pi's 5 V has sagged since it started: use the official supply, and feed the "
            "rings from their own"
        )


def _firmware(*question: str) -> dict[str, int]:
    try:
        answer = subprocess.run(
            ["vcgencmd", *question], capture_output=True, text=True, timeout=5, check=True
        )
    except FileNotFoundError as error:
        raise HardwareError("vcgencmd is missing: run `sudo apt install raspi-utils`") from error
    except (OSError, subprocess.SubprocessError) as error:
        raise HardwareError(
            "vcgencmd cannot reach the Pi's firmware: add this user to the group video"
        ) from error
    pairs = (line.partition("=") for line in answer.stdout.splitlines())
    return {name: number for name, _, value in pairs if (number := _number(value)) is not None}


def _number(text: str) -> int | None:
    try:
        return int(text, 0)
    except ValueError:
        return None


def _text(path: Path) -> str:
    try:
        return path.read_text(errors="replace")
    except OSError:
        return ""
