"""Opens a Pi's header through lgpio. There is no fallback, since one would hide a fault."""

import os
from contextlib import chdir, suppress
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from gpiozero import Factory, GPIODevice, GPIOPinInUse

from spuddle_hardware.errors import HardwareError, PinBusy

_DEVICES = Path("/dev")
_HEADER_LABEL = "pinctrl-"  # It goes on with bcm2711 on a Pi 4, or rp1 on a Pi 5.


def open_pins() -> Factory:
    """Opens the pins. Call it before any thread starts, since it changes directory briefly."""
    try:
        # Importing lgpio makes a pipe in the working directory, which may be read-only.
        with TemporaryDirectory() as scratch, chdir(scratch):
            lgpio = import_module("lgpio")
    except ImportError as error:
        raise HardwareError("lgpio is missing: run `sudo apt install python3-lgpio`") from error
    except OSError as error:
        raise HardwareError(f"lgpio cannot start ({error}): check that /tmp is writable") from error
    chip = _header_chip(lgpio)
    try:
        return import_module("gpiozero.pins.lgpio").LGPIOFactory(chip=chip)
    except Exception as error:  # lgpio and gpiozero share no error class.
        raise HardwareError(f"cannot open /dev/gpiochip{chip}: {error}") from error


def claim(kind: type[GPIODevice], pin: int, use: str, pins: Factory, **options: bool) -> GPIODevice:
    try:
        return kind(pin, pin_factory=pins, **options)
    except Exception as error:  # Each pin library has error classes of its own.
        busy = isinstance(error, GPIOPinInUse) or "busy" in str(error)
        raise (PinBusy if busy else HardwareError)(
            f"cannot use GPIO{pin} for {use} ({error}): stop whatever else uses it"
        ) from error


def _header_chip(lgpio: Any) -> int:
    """Finds the header's chip by its label, since a Pi 5's number changes with the kernel."""
    chips = [path for path in _DEVICES.glob("gpiochip[0-9]*") if not path.is_symlink()]
    for number in sorted(int(path.name.removeprefix("gpiochip")) for path in chips):
        with suppress(lgpio.error):
            handle = lgpio.gpiochip_open(number)
            try:
                *_, label = lgpio.gpio_get_chip_info(handle)
            finally:
                lgpio.gpiochip_close(handle)
            if label.startswith(_HEADER_LABEL):
                return number
    if any(not os.access(path, os.R_OK | os.W_OK) for path in chips):
        raise HardwareError("cannot open /dev/gpiochip*: add this user to the group gpio")
    raise HardwareError("no /dev/gpiochip* drives the 40-pin header: use Raspberry Pi OS's kernel")
