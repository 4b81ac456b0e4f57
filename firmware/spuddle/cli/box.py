"""The commands for a real box: `spuddle run`, `selftest`, `report` and `setup`."""

import gc
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from spuddle.cli.options import DataDir, Host, Json, Port, Webcam, Wled
from spuddle.cli.output import complain, plain, print_json
from spuddle.cli.owners_data import data_folder, good_settings
from spuddle.cli.public_url import AllowHost, PublicUrl
from spuddle.cli.running import announce, restart, stop_as_by_ctrl_c
from spuddle.inputs import BadInput, replacing
from spuddle.setup_steps import Step

if TYPE_CHECKING:
    from spuddle.appliance.chips import Chips

Sim = Annotated[bool, typer.Option("--sim", help="Use the simulated chips.")]


def run(
    port: Port = 8000,
    host: Host = "0.0.0.0",
    webcam: Webcam = None,
    wled: Wled = None,
    public_url: PublicUrl = None,
    allow_host: AllowHost = None,
    data_dir: DataDir = None,
) -> None:
    """Run the console on a Raspberry Pi."""
    chips = _a_pi(elsewhere="spuddle sim", webcam=webcam)
    gc.disable()  # Starting makes little to collect. `serve` turns the collector on again.
    import random

    from spuddle.appliance.console import Console
    from spuddle.appliance.settings_file import SettingsFile
    from spuddle.runner.clock import WallClock
    from spuddle.web import event_loop
    from spuddle.web.serving import listen, serve

    # systemd stops us as Ctrl-C would, so that the rings and the tray light go dark.
    stop_as_by_ctrl_c()
    settings = SettingsFile(data_folder(data_dir))
    settings.wled_for_this_run = wled
    again = False
    with (
        suppress(KeyboardInterrupt),
        listen(host, port) as listener,
        closing(Console(chips, WallClock(), settings, random.getrandbits(32))) as console,
    ):
        port = listener.getsockname()[1]
        announce(listener, console.secrets, public_url)
        console.log_faults(complain)
        again = event_loop.run(serve(console, listener, public_url, allow_host))
    if again:
        restart("--port", str(port))


def selftest(sim: Sim = False, json: Json = False, data_dir: DataDir = None) -> None:
    """Test every part of the box. Exits with 1 if any fails."""
    chips = None if sim else _a_pi(elsewhere="spuddle selftest --sim")
    from spuddle.appliance.chips import SimulatedChips
    from spuddle.appliance.selftest import selftest
    from spuddle.appliance.settings_file import SettingsFile

    settings = SettingsFile(data_folder(data_dir))
    parts = selftest(chips or SimulatedChips(settings.settings.layout), settings)
    if json:
        checks = [{"name": name, "ok": p.ok, "detail": p.detail} for name, p in parts.items()]
        print_json({"checks": checks})
    else:
        for name, part in parts.items():
            print(f"{'ok' if part.ok else 'FAILED':6}  {name:8}  {plain(part.detail)}")
    if not all(part.ok for part in parts.values()):
        raise typer.Exit(1)


def report(
    file: Annotated[Path, typer.Argument(metavar="FILE.zip", help="Where to save the report.")],
    picture: Annotated[bool, typer.Option("--picture", help="Add a picture of the tray.")] = False,
    data_dir: DataDir = None,
) -> None:
    """Save what a maintainer needs to know of this machine, with no secret or name in it."""
    from spuddle.appliance.chips import SimulatedChips
    from spuddle.appliance.hardware import without_a_console
    from spuddle.appliance.report.archive import make_report, require_replaceable
    from spuddle.appliance.settings_file import SettingsFile
    from spuddle_hardware import pi

    require_replaceable(file)
    settings = SettingsFile(data_folder(data_dir))
    chips = _a_pi("spuddle sim") if pi.model() else SimulatedChips(settings.settings.layout)
    with replacing(file) as saved:  # A bad path is refused before the tests begin.
        made = without_a_console(chips, settings, lambda hardware: make_report(hardware, picture))
        saved.write(made.zipped)
    with suppress(OSError):
        file.chmod(0o644)  # Under sudo it is root's, and its owner must be able to copy it.
    has = "has a picture of the tray" if made.has_a_picture else "has no picture"
    print(f"Saved {plain(str(file))}, which {has}. Nothing has been sent anywhere.")
    if not pi.model():
        print("This machine is not a Raspberry Pi, so its pads, rings and camera were simulated.")


def setup(
    steps: Annotated[
        list[Step] | None,
        typer.Argument(metavar="STEP", help=f"Take only these steps: {', '.join(Step)}."),
    ] = None,
    sim: Annotated[
        bool, typer.Option("--sim", help="Watch a simulated maker set up simulated chips.")
    ] = False,
    data_dir: DataDir = None,
) -> None:
    """Guide a box's first power-on, and write its settings. Exits with 1 if a step fails."""
    chips = None if sim else _a_pi(elsewhere="spuddle setup --sim")
    from tempfile import TemporaryDirectory

    from spuddle.appliance.chips import SimulatedChips
    from spuddle.appliance.setup.prompter import Prompter
    from spuddle.appliance.setup.simulated_prompter import SCRAMBLED, SimulatedPrompter
    from spuddle.appliance.setup.steps import guide
    from spuddle.cli.terminal_prompter import TerminalPrompter

    with ExitStack() as running:
        folder = data_folder(data_dir)
        prompter: Prompter = TerminalPrompter()
        if chips is None:
            chips = simulated = SimulatedChips(SCRAMBLED)
            prompter = SimulatedPrompter(simulated, print)
            folder = Path(running.enter_context(TemporaryDirectory()))  # Spare a real box's data.
        settings = good_settings(folder)
        try:
            unfinished = guide(prompter, chips, settings, steps or list(Step))
        except typer.Abort:
            raise BadInput("setup was cut short; the steps that were finished are saved") from None
        print("\nThat was a rehearsal: nothing is kept." if sim else f"\nSaved in {settings.path}.")
    if unfinished:
        print(f"To finish, run `spuddle setup {' '.join(unfinished)}`.")
        raise typer.Exit(1)


def _a_pi(elsewhere: str, webcam: int | None = None) -> "Chips":
    from spuddle_hardware import pi

    if not pi.model():
        raise BadInput(
            "this machine is not a Raspberry Pi, so it has no GPIO pins, SPI port or ribbon "
            f"camera; try `{elsewhere}`"
        )
    from spuddle.appliance.chips import PiChips

    return PiChips(webcam)
