"""Names the parts in the exploded view. The places suit the camera in `pictures.py`."""

from pathlib import Path

from PIL import Image

from kit.callouts import Callout, label

_PARTS = (
    Callout("Lamp", (715, 60), (590, 95)),
    Callout("Light strip", (715, 150), (612, 163)),
    Callout("Camera", (620, 235), (548, 170)),
    Callout("Mast top", (290, 190), (410, 225)),
    Callout("Mast foot", (560, 470), (420, 530)),
    Callout("Dial", (110, 235), (190, 290)),
    Callout("Lid", (570, 380), (465, 398)),
    Callout("Go", (50, 320), (232, 385)),
    Callout("Rings", (70, 460), (190, 480)),
    Callout("Ring holder", (70, 520), (162, 538)),
    Callout("Hub", (60, 585), (200, 600)),
    Callout("Speaker", (55, 760), (160, 675)),
    Callout("Pi", (580, 760), (420, 665)),
    Callout("Tray", (725, 570), (590, 620)),
    Callout("Box", (130, 850), (215, 790)),
    Callout("Off", (400, 850), (330, 767)),
)


def name_the_parts(file: Path) -> None:
    picture = Image.open(file).convert("RGB")
    label(picture, _PARTS)
    picture.save(file, optimize=True)
