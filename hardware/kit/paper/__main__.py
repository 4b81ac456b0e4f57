"""Writes each sheet to OUT, as PDFs for A4 and for Letter, and the picture of the shop parts."""

from kit.case.command import arguments
from kit.folders import STICK, WIRE, folder
from kit.paper import sheets, shop_sheets
from kit.paper.page import PAPERS
from kit.paper.shop_picture import shop_picture
from spuddle.words import DICE_SETS, shipped_words


def main() -> None:
    out, plan = arguments("kit.paper", __doc__)
    stick, dice = folder(out, STICK), DICE_SETS["spuddle"]
    for paper in PAPERS:
        sheets.dice_stickers(stick / f"dice-stickers-{paper}.pdf", paper, dice, plan.die)
        sheets.labels(stick / f"labels-{paper}.pdf", paper)
        sheets.two_letter_words(stick / f"two-letter-words-{paper}.pdf", paper, shipped_words())
        shop_sheets.key_labels(stick / f"number-pad-labels-{paper}.pdf", paper)
        shop_sheets.hood(stick / f"hood-{paper}.pdf", paper)
        shop_sheets.dial(stick / f"dial-{paper}.pdf", paper)
    shop_picture(folder(out, WIRE) / "shop-console.png")


if __name__ == "__main__":
    main()
