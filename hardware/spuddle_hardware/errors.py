"""The errors that a driver raises."""


class HardwareError(Exception):
    """A part is missing or wrongly set up. The message says how to fix it, in one line."""


class PinBusy(HardwareError):
    """Another program holds a pin."""
