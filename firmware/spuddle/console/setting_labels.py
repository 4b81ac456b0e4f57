"""What the pages call each setting. Only the settings file and the API use the raw names."""

import re

GROUPS = {
    "The game": {
        "timer": "Seconds to think",
        "slices": "Slices each",
        "joker_spent": "A joker is spent",
        "child_jokers": "A child's jokers",
        "bots": "Bots",
        "bot_strength": "Bots' strength",
    },
    "Sound": {"volume": "Volume", "quiet": "Quiet mode", "teach": "Explain the first round"},
    "Words": {"spelling": "Spelling", "added_words": "Added words", "banned_words": "Banned words"},
    "Wi-Fi on the big screen": {"wifi_name": "Network name", "wifi_password": "Password"},
    "Dice": {
        "dice_count": "Number of dice",
        "own_dice": "The console rolls",
        "dice_set": "Dice set",
        "dice_faces": "Your own dice",
    },
    "Hardware": {
        "tray": "The camera's tray",
        "camera_height": "The camera's height",
        "mains": "Mains frequency",
        "has_pads": "The box has pads",
        "brightness": "Brightness",
        "max_amps": "Current limit, in amps",
        "ring_counts": "LEDs in each ring",
        "ring_order": "Order of the rings",
        "ring_direction": "Direction of a ring",
        "ring_start_degrees": "First LED, in degrees",
        "sound_card": "Sound card",
    },
}
LABELS = {name: label for group in GROUPS.values() for name, label in group.items()}

# TIMER and TRAY are also plain words, so they count as names only where a problem puts a name.
_NAME = r"(?<![\w/.'])\w+_\w+(?![\w/'])|(?:^|(?<=\d: )|(?<=; did you mean ))\w+(?= must be |: |\?)"


def with_labels(problem: str) -> str:
    """A problem as a page should show it."""
    return re.sub(_NAME, lambda name: _quoted(name[0]), problem)


def _quoted(name: str) -> str:
    return f"“{LABELS[name]}”" if name in LABELS else name
