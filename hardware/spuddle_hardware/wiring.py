"""What is wired where. Pins are BCM numbers."""

PAD_LOAD = 5
PAD_CLOCK = 6
PAD_DATA = (22, 23, 24, 25, 26, 27)
GO_BUTTON = 17

PADS = len(PAD_DATA)
KEY_LABELS = ("2", "3", "4", "5", "6", "7", "JOKER", "NO")  # Key n is on its 74HC165's input Dn.
KEYS = len(KEY_LABELS)

RING_DATA = 10
RING_SPI = (0, 0)  # These are the bus and the chip select whose MOSI is `RING_DATA`.
RING_COUNTS = (60, 48, 40, 32, 24, 16, 12, 8, 1)
"""The LEDs in each ring of the common nine-ring set, outermost first."""

TRAY_LIGHT = 12  # High lights the tray. It is never dimmed, since PWM would band the picture.
SHUTDOWN_BUTTON = 3  # It closes to ground. It also wakes a halted Pi 4, but not a Pi 5.

I2S_BIT_CLOCK = 18
I2S_WORD_CLOCK = 19
I2S_DATA = 21
AMPLIFIER_ENABLE = 4  # This is the MAX98357A's SD pin, which the `max98357a` overlay drives.
CLAIMED_UNUSED = (7, 8, 9, 11, 20)  # SPI0 and I2S take these, though nothing is wired to them.
