"""Aims the camera at the tray, and has it read a roll."""

from dataclasses import replace

from spuddle.appliance import advice
from spuddle.appliance.bench import Bench, ask
from spuddle.appliance.camera.poller import aim
from spuddle.appliance.settings_file import problems_with
from spuddle.appliance.setup.maker import Maker, Question, StepFailed, ask_until_allowed
from spuddle_hardware.metering import SETTLE_SECONDS

PATIENCE = 45.0
_WHOLE_PICTURE = (0, 0, 1, 1)


def aim_camera(maker: Maker, bench: Bench) -> None:
    ask_until_allowed(maker, Question.HEIGHT, bench, "camera_height")
    ask_until_allowed(maker, Question.MAINS, bench, "mains", "{} Hz")
    ask_until_allowed(maker, Question.DICE_COUNT, bench, "dice_count")
    with bench.camera() as camera:
        # The camera may have been moved, so the old tray counts for nothing.
        ask(camera, replace(aim(bench.settings, bench.file.path.parent), tray=_WHOLE_PICTURE))
        bench.watch(camera, SETTLE_SECONDS + 1, for_roll=False)
        maker.roll(bench.settings.dice_count)
        roll = bench.watch(camera, PATIENCE, for_roll=True)
        seen = bench.inspect(camera)
    for warning in seen.warnings:
        maker.tell(warning)
    if not roll:
        raise StepFailed(
            f"no roll was seen: point the camera straight down at the tray; if the tray is unlit, "
            f"{advice.TRAY_LIGHT_WIRES}"
        )
    maker.tell(f"The camera reads {' '.join(sorted(roll.faces))}.")
    if not maker.agrees(Question.READ_RIGHT):
        raise StepFailed(
            "check that the whole tray is in view and measure the height again; dice of an "
            "unusual face can be taught at /calibrate"
        )
    tray = tuple(round(edge, 3) for edge in seen.tray or _WHOLE_PICTURE)
    holds_the_roll = all(tray[0] < d.x < tray[2] and tray[1] < d.y < tray[3] for d in roll.dice)
    usable = holds_the_roll and not problems_with({"tray": tray})
    bench.save({"tray": tray if usable else _WHOLE_PICTURE})
