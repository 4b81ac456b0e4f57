"""The state of each part of a running console, for the host's page, the rings and the log."""

from collections.abc import Callable

from spuddle.appliance.advice import on_pads, on_speaker, part
from spuddle.appliance.console import Console
from spuddle.appliance.settings_file import with_labels
from spuddle.store.log import Store
from spuddle.web.ports import Part

LOG_SECONDS = 0.5


def health(console: Console) -> dict[str, Part]:
    devices, saver, camera = console.devices, console.saver, console.camera_poller
    settings = saver.settings
    wrong = [saver.settings_fault, *settings.problems, settings.settings.word_clash]
    parts = {
        "pads": on_pads(devices.pads, expected=settings.settings.has_pads),
        "rings": part(console.rings_fault, "frames are going out, but the LEDs cannot answer"),
        "camera": part(camera.fault if camera.has_looked else "starting, and has not answered yet"),
        "speaker": on_speaker(devices.speaker.fault),
        "store": _on_store(console.store),
        "settings": part("; ".join(dict.fromkeys(map(with_labels, filter(None, wrong))))),
    }
    faults = {**console.boot_faults, "lessons": camera.lessons_fault}
    return parts | {name: part(with_labels(fault)) for name, fault in faults.items() if fault}


def _on_store(store: Store) -> Part:
    if store.fault:
        return part(
            f"not saving ({store.fault}). Keep the console on until that is put right, or "
            "download tonight's results first"
        )
    sound = "working" if store.checked else "saving, and still checking older games"
    return part("; ".join(filter(None, [store.loss, store.backup_fault])), store.recovery or sound)


def log_faults(console: Console, write: Callable[[str], None]) -> None:
    """From now on, writes a line whenever a part fails or recovers."""
    written: dict[str, str | None] = {}

    def glance() -> None:
        if not console.camera_poller.has_looked:
            return
        for name, state in health(console).items():
            fault = None if state.ok else state.detail
            if fault != written.get(name):
                write(f"{name}: {state.detail}")
            written[name] = fault

    console.clock.every(lambda: LOG_SECONDS, glance)
