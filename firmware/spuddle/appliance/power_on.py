"""Wires a console to its chips, real or simulated. Whatever is wrong, it starts and says so."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager

from spuddle.appliance import data_folder
from spuddle.appliance.bench import Bench
from spuddle.appliance.boot_lights import BootLights
from spuddle.appliance.chips import Chips
from spuddle.appliance.console import USUAL_PACE, Console, Devices, Pace
from spuddle.appliance.header import open_header
from spuddle.appliance.pin_lights import PinLights
from spuddle.appliance.settings_file import SettingsFile
from spuddle.appliance.watchdog import Watchdog
from spuddle.inputs import BadInput
from spuddle.runner.clock import Clock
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
) -> Iterator[tuple[Console, Secrets, Bench]]:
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
        devices = Devices(
            header.pads, rings, chips.speaker(chosen.sound_card), camera, header.light
        )
        console = Console(devices, clock, Store(folder, demo=demo), settings, seed, pace)
        running.callback(console.close)
        console.boot_faults = {name: fault for name, fault in faults.items() if fault}
        pin, boot = PinLights(console, secrets.pin), BootLights(console)
        console.boot_lights = lambda now: boot(now) if (frame := pin(now)) is None else frame
        Watchdog(clock, lambda: console.stepped_at).start()
        yield console, secrets, Bench(chips, header, settings)
