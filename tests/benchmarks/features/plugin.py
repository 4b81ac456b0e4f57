"""Each kind of call to `spuddle.testing`, in a game at home and in a pub night."""

import shutil

from spuddle.testing import Box
from tests.benchmarks.features.inputs import TODAY


def time_all(inputs, timing):
    data = shutil.copytree(inputs.data, inputs.folder / "for-the-plug-in")
    with timing("Box()"):
        box = Box(data, timer=30)
    with box:
        with timing("phone.daily"):
            box.phone().daily(TODAY.isoformat(), "Cy")
        with timing("pad.press"):
            box.red.press(2)
        with timing("box.phone"):
            ann = box.phone("Ann")
        with timing("box.go"):
            box.go()
        with timing("box.throw"):
            box.throw()
        with timing("box.wait"):
            box.wait(2 * inputs.scale)
        with timing("phone.answer"):
            ann.answer(None)
        with timing("box.board"):
            box.board()
        with timing("box.cut_power"):
            box.cut_power()

        host = box.host()
        host.send("end-game")
        host.send("open", rolls=1)
        with timing("box.phone, for every team of a night"):
            phones = [box.phone(name) for name in inputs.teams]
        with timing("host.approve"):
            host.approve(*phones)
        host.next()
        box.throw()
        box.wait_for("answer")
        with timing("phone.answer, for every team of a night"):
            for phone in phones:
                phone.answer("at")
        with timing("box.wait_for, until the reveal"):
            box.wait_for("reveal")
