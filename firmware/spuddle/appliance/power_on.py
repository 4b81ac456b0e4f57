"""Wires a console to its chips, real or simulated. Whatever is wrong, it starts and says so."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager

from spuddle.appliance import data_folder
from spuddle.appliance.chips import Chips
from spuddle.appliance.console import Console
from spuddle.appliance.devices import USUAL_PACE, Devices, Pace
from spuddle.appliance.hardware import Hardware
from spuddle.appliance.header import open_header
from spuddle.appliance.settings_file import SettingsFile
from spuddle.appliance.status_lights import BootLights
from spuddle.appliance.watchdog import Watchdog
from spuddle.inputs import BadInput
from spuddle.runner.clock import Clock
from spuddle.runner.runner import Runner
from spuddle.store.log import Store
from spuddle.web.access import Secrets
from spuddle_hardware.errors import HardwareError
from spuddle_hardware.rings import Rings


@contextmanager
def switch_on(
    chips: Chips,
    clock: Clock,
    settings: SettingsFile,
    seed: int,
    pace: Pace = USUAL_PACE,
    *,
    demo: bool = False,
) -> Iterator[tuple[Console, Secrets, Hardware]]:
    """Only a second console on the same data is refused. A `demo` may run beside one."""
    with ExitStack() as running:
        folder = settings.path.parent
        faults: dict[str, str | None] = {}
        try:
            data_folder.prepare(folder)
        except BadInput as error:
            faults["folder"] = str(error)
        secrets = data_folder.new_secrets()
        if not demo:
            running.enter_context(data_folder.sole_console(folder, must_lock=False))
            try:
                if not faults and not settings.path.exists():
                    settings.save(settings.settings)
            except BadInput as error:
                faults["folder"] = str(error)
            try:
                secrets = data_folder.load_secrets(folder)
            except (BadInput, OSError) as error:
                faults["pin"] = f"{error}. Until that is mended, the PIN changes at every start"

        header = running.enter_context(open_header(chips))
        faults["light"] = header.light_fault
        camera = running.enter_context(closing(chips.camera(settings)))
        try:
            chips.check_power()
        except HardwareError as error:
            faults["power"] = str(error)

        chosen = settings.settings
        rings = Rings(header.spi, chosen.layout, chosen.max_amps, chosen.brightness)
        speaker = chips.speaker(chosen.sound_card)

        def attach_devices(runner: Runner) -> Devices:
            return Devices(runner, clock, pace, header, rings, speaker, camera)

        console = Console(clock, Store(folder, demo=demo), settings, seed, attach_devices)
        running.callback(console.close)
        console.boot_faults = faults
        console.devices.overlays.append(BootLights(console))
        Watchdog(clock, lambda: console.rooms.stepped_at).start()
        yield console, secrets, Hardware(chips, header, settings)
