"""The steps of first power-on, in order. Each saves its settings as it goes."""

from collections.abc import Callable, Collection

from spuddle.appliance.bench import Bench
from spuddle.appliance.chips import Chips
from spuddle.appliance.header import open_header
from spuddle.appliance.settings_file import SettingsFile
from spuddle.appliance.setup.camera import aim_camera
from spuddle.appliance.setup.keys import try_keys
from spuddle.appliance.setup.maker import Maker, Question, StepFailed
from spuddle.appliance.setup.network import join_network
from spuddle.appliance.setup.rings import find_rings
from spuddle.appliance.setup.speaker import hear_speaker
from spuddle_hardware.errors import HardwareError

Step = Callable[[Maker, Bench], None]
STEPS: dict[str, Step] = {
    "pads": try_keys,
    "rings": find_rings,
    "speaker": hear_speaker,
    "camera": aim_camera,
    "network": join_network,  # last: it may cut off the terminal
}


def guide(maker: Maker, chips: Chips, settings: SettingsFile, wanted: Collection[str]) -> list[str]:
    """Takes the wanted steps, and gives the names of those that were left unfinished."""
    with open_header(chips) as header:
        header.require_free()
        bench = Bench(chips, header, settings)
        return [name for name in STEPS if name in wanted and not _take(maker, bench, name)]


def _take(maker: Maker, bench: Bench, name: str) -> bool:
    maker.tell(f"\n{name.title()}")
    while True:
        try:
            STEPS[name](maker, bench)
        except (StepFailed, HardwareError) as fault:
            maker.tell(f"Not right yet: {fault}.")
            if not maker.agrees(Question.AGAIN):
                return False
        else:
            maker.tell("Good.")
            return True
