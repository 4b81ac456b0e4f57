"""What each step of setup does. Each saves its settings as it goes."""

import re
from collections.abc import Awaitable, Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import replace

import numpy as np

from spuddle.appliance import advice
from spuddle.appliance.camera.poller import aim
from spuddle.appliance.chips import Chips
from spuddle.appliance.hardware import Hardware, without_a_console
from spuddle.appliance.settings_file import SettingsFile, problems_with, with_labels
from spuddle.appliance.setup.pads_step import try_keys
from spuddle.appliance.setup.prompter import Prompter, Question, StepFailed
from spuddle.box.recordings import recording
from spuddle.setup_steps import Step
from spuddle_hardware.errors import HardwareError
from spuddle_hardware.metering import SETTLE_SECONDS
from spuddle_hardware.ring_layout import RingLayout
from spuddle_hardware.wled import parse_address

ROLL_PATIENCE = 45.0
_WHOLE_PICTURE = (0, 0, 1, 1)
_RED, _GREEN, _DIM_BLUE, _WHITE = (200, 0, 0), (0, 200, 0), (0, 0, 70), (200, 200, 200)
_TAIL = 3
_FOUND_OF_A_CHAIN = ("order", "direction", "start_degrees")
_NAME_BYTES = 32
_PASSWORD_LENGTHS = range(8, 65)


async def find_rings(prompter: Prompter, hardware: Hardware) -> None:
    wled = hardware.header.wled
    before, address = wled.address, ""
    if await prompter.agrees(Question.HAS_WLED):
        address = await prompter.good_answer(Question.WLED, before, _wled_address)
    wled.aim(address)
    try:
        layout = await _find_chain(prompter, hardware)
        found = {f"ring_{name}": getattr(layout, name) for name in _FOUND_OF_A_CHAIN}
        await hardware.save(found | {"wled": wled.address})
    except BaseException:
        wled.aim(before)
        raise


def _wled_address(typed: str) -> str:
    """People copy the address of WLED's own page from their browser."""
    address = typed.removeprefix("http://").rstrip("/")
    try:
        parse_address(address)
    except ValueError as problem:
        raise ValueError(f"The answer {problem}.") from None
    return address


async def _find_chain(prompter: Prompter, hardware: Hardware) -> RingLayout:
    header = hardware.header

    def light(layout: RingLayout, leds: Mapping[int, tuple[int, int, int]]) -> None:
        frame = np.zeros((layout.size, 3), np.uint8)
        for led, colour in leds.items():
            frame[led] = colour
        header.rings(layout).show(frame)

    await _ask_for_setting(prompter, Question.RING_COUNTS, hardware, "ring_counts")
    layout = RingLayout(hardware.settings.ring_counts)
    light(layout, dict.fromkeys(range(layout.size), _DIM_BLUE))
    try:
        if not await prompter.agrees(Question.RINGS_LIT):
            if header.wled.fault:
                raise StepFailed(f"{header.wled.fault}: {advice.WLED_ADVICE}")
            raise StepFailed(
                f"if none is lit, {advice.ring_remedy(header)}; if some are, check the wire from "
                "the last lit ring's DOUT to the next one's DIN, and count the LEDs again"
            )
        light(layout, {0: _WHITE})
        if not await prompter.agrees(Question.FIRST_RING):
            layout = replace(layout, order="inside-out")
        light(layout, {0: _RED} | dict.fromkeys(range(1, 1 + _TAIL), _GREEN))
        if not await prompter.agrees(Question.CLOCKWISE):
            layout = replace(layout, direction="anticlockwise")
        light(layout, {0: _WHITE})
        degrees = await prompter.good_answer(Question.MINUTES, "0", _minutes_as_degrees)
        layout = replace(layout, start_degrees=degrees)
        light(layout, dict.fromkeys(_spoke(layout), _WHITE))
        if not await prompter.agrees(Question.SPOKE):
            raise StepFailed(
                "every ring's first LED must lie on one line from the centre, and every ring must "
                "run the same way: turn the odd ring, or count the LEDs again"
            )
    finally:
        light(layout, {})
    return layout


def _minutes_as_degrees(typed: str) -> float:
    with suppress(ValueError):
        if 0 <= (minutes := float(typed.replace(",", "."))) <= 60:
            return round(minutes * 6, 1) % 360
    raise ValueError("Give a number from 0 to 60.")


def _spoke(layout: RingLayout) -> list[int]:
    """The LED of each ring that is nearest to 12 o'clock."""
    away = np.minimum(layout.turn, 1 - layout.turn)
    return [
        int(np.where(layout.ring == ring, away, 1).argmin()) for ring in range(len(layout.counts))
    ]


async def hear_speaker(prompter: Prompter, hardware: Hardware) -> None:
    card, welcome = hardware.settings.sound_card, recording("welcome")
    while True:
        with hardware.speaker(card) as speaker:
            speaker.play(welcome, 0.7)
            await hardware.wait(welcome.seconds + 0.3)
            if speaker.fault:
                prompter.tell(f"There is no sound: {speaker.fault}.")
            elif await prompter.agrees(Question.HEARD):
                return await hardware.save({"sound_card": card})
        found = await hardware.run(hardware.chips.sound_cards)
        cards = {str(number): name for number, name in enumerate(found, 1)}
        for number, name in cards.items():
            prompter.tell(f"{number}. {name}")
        if not cards or not (
            card := cards.get((await prompter.answer(Question.CARD, "0")).strip(), "")
        ):
            raise StepFailed(advice.SPEAKER_WIRES)


async def aim_camera(prompter: Prompter, hardware: Hardware) -> None:
    await _ask_for_setting(prompter, Question.HEIGHT, hardware, "camera_height")
    await _ask_for_setting(prompter, Question.MAINS, hardware, "mains", "{} Hz")
    await _ask_for_setting(prompter, Question.DICE_COUNT, hardware, "dice_count")
    async with hardware.camera() as camera:
        # The camera may have been moved, so the old tray counts for nothing.
        usual = aim(hardware.settings, hardware.file.folder)
        await hardware.run(camera.aim, replace(usual, tray=_WHOLE_PICTURE))
        await hardware.watch(camera, SETTLE_SECONDS + 1, for_roll=False)
        prompter.roll(hardware.settings.dice_count)
        roll = await hardware.watch(camera, ROLL_PATIENCE, for_roll=True)
        seen = await hardware.inspect(camera)
    for warning in seen.warnings:
        prompter.tell(warning)
    if not roll:
        raise StepFailed(
            f"no roll was seen: point the camera straight down at the tray; if the tray is unlit, "
            f"{advice.TRAY_LIGHT_WIRES}"
        )
    prompter.tell(f"The camera reads {' '.join(sorted(roll.faces))}.")
    if not await prompter.agrees(Question.READ_RIGHT):
        raise StepFailed(
            "check that the whole tray is in view and measure the height again; dice of an "
            "unusual face can be taught at /calibrate"
        )
    tray = tuple(round(edge, 3) for edge in seen.tray or _WHOLE_PICTURE)
    holds_the_roll = all(tray[0] < d.x < tray[2] and tray[1] < d.y < tray[3] for d in roll.dice)
    usable = holds_the_roll and not problems_with({"tray": tray})
    await hardware.save({"tray": tray if usable else _WHOLE_PICTURE})


async def join_network(prompter: Prompter, hardware: Hardware) -> None:
    address = hardware.chips.address()
    if address:
        prompter.tell(f"The box is at {address}.")
    if not (name := await prompter.answer(Question.WIFI_NAME)):
        if not address:
            raise StepFailed(advice.NO_NETWORK)
        return
    if len(name.encode()) > _NAME_BYTES or "\0" in name:
        raise StepFailed(f"a network's name is plain text of up to {_NAME_BYTES} bytes")
    if name != name.strip():
        prompter.tell(
            f"The name “{name}” begins or ends with a space, which a phone may have added. If the "
            "network's name has none, stop and type it again."
        )
    prompter.tell(
        "Once it has the password, the box will leave the Wi-Fi network that it is on, and "
        f"you may lose touch with it. Join {name} yourself, then open {hardware.site}/setup. If "
        "that is not found, press 2 and 7 together on a pad to hear the address, or look in the "
        f"router's list of devices. If {name} refuses the box, it returns to this network."
    )
    password = await prompter.answer(Question.WIFI_PASSWORD)
    if password and len(password) not in _PASSWORD_LENGTHS:
        raise StepFailed("a Wi-Fi password has 8 to 64 characters")
    await hardware.wait(1)  # This lets the answer's reply reach a phone.
    await hardware.run(hardware.chips.join_wifi, name, password)
    prompter.tell(
        f"The box has joined {name}, and is at {hardware.chips.address() or hardware.site}."
    )


async def _ask_for_setting(
    prompter: Prompter, question: Question, hardware: Hardware, name: str, template: str = ""
) -> None:
    """Sets a setting that is made of whole numbers, however they are punctuated."""
    current = hardware.settings.model_dump()

    def read(typed: str) -> object:
        numbers = [int(number) for number in re.findall(r"-?[0-9]{1,9}", typed)]
        value: object = numbers
        if not isinstance(current[name], tuple):
            value = typed if len(numbers) != 1 else template.format(*numbers) or numbers[0]
        if problems := problems_with(current | {name: value}):
            problem = "; ".join(problems.values()).replace(name, "The answer", 1)
            raise ValueError(f"{with_labels(problem)}.")
        return value

    default = " ".join(re.findall(r"\d+", str(current[name])))
    await hardware.save({name: await prompter.good_answer(question, default, read)})


Procedure = Callable[[Prompter, Hardware], Awaitable[None]]
STEPS: dict[str, Procedure] = {
    Step.CAMERA: aim_camera,
    Step.SPEAKER: hear_speaker,
    Step.RINGS: find_rings,
    Step.PADS: try_keys,
    Step.NETWORK: join_network,
}


def guide(
    prompter: Prompter, chips: Chips, settings: SettingsFile, wanted: Collection[str]
) -> list[str]:
    """Takes the wanted steps, and gives the names of those that were left unfinished."""

    async def take_each(hardware: Hardware) -> list[str]:
        return [s for s in Step if s in wanted and not await _take(prompter, hardware, s)]

    return without_a_console(chips, settings, take_each)


async def _take(prompter: Prompter, hardware: Hardware, name: str) -> bool:
    prompter.tell(f"\n{name.title()}")
    while True:
        try:
            await STEPS[name](prompter, hardware)
        except (StepFailed, HardwareError) as fault:
            prompter.tell(f"Not right yet: {fault}.")
            if not await prompter.agrees(Question.AGAIN):
                return False
        else:
            prompter.tell("Good.")
            return True
