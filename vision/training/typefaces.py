"""The typefaces that rendered dice are lettered in. `font-packages.txt` installs them."""

from functools import cache
from pathlib import Path

from PIL import ImageFont

BUILT_IN = "Aileron"
"""Pillow's own font, which the simulator's dice use."""

# Most real dice are lettered in a relative of Helvetica or Futura, so those come up more often.
_USUAL = """
    Aileron NimbusSans-Bold NimbusSans-Regular LiberationSans-Bold LiberationSans-Regular
    FreeSansBold URWGothic-Demi URWGothic-Book LeagueSpartan-Regular LeagueSpartan-Medium
    LeagueSpartan-SemiBold Inter-SemiBold
"""
_OTHERS = """
    FreeSans LeagueSpartan-Bold Lato-Regular Lato-Bold Lato-Black Roboto-Medium Roboto-Bold
    OpenSans-Semibold OpenSans-Bold Inter-Regular Inter-ExtraBold DejaVuSans DejaVuSans-Bold
    Cabin-Medium Cabin-Bold Quicksand-Medium Quicksand-Bold Carlito-Bold GilliusADF-Regular
    GilliusADF-Bold UniversalisADFStd-Bold SwitzeraADF-Medium SwitzeraADF-BoldExt Sora-SemiBold
    NationalPark-Regular routed-gothic Andika-Bold ComicNeue-Bold Play-Bold Jura-Bold PTS75F
    RobotoSlab-Bold LiberationSerif-Bold C059-Bold URWBookman-Demi DejaVuSerif Cantarell-Bold
"""
# Few dice look like these, but they teach what a letter still is when it is drawn another way.
_UNUSUAL = """
    3270-Regular AccanthisADFStd-Bold GilliusADF-BoldCond GilliusADFNo2-Cond IkariusADFStd-Bold
    IkariusADFNo2Std-Regular IrianisADFStd-Bold LibrisADFStd-Bold MekanusADFTitlingStd-Bold
    SwitzeraADF-DmBdCond TribunADFStd-BoldCond UniversalisADFStd-Cond Verana-Bold VeranaSans-Bold
    agave-b-autohinted Eunjin Bangwool BebasNeue-Regular BebasNeue-Book cmunbsr cmunssdc cmuntb
    cmunobx cmunbx ComicNeue-Regular DejaVuSansMono-Bold Dustismo dustismo_bold Dustismo_Roman_Bold
    FantasqueSansMono-Bold FiraCode-Medium FreeMonoBold Caliban CaslonBold GFSNeohellenic
    GFSNeohellenicBold Go-Medium Go-Mono-Bold Hermit-medium Humor-Sans Inconsolata Jura-Medium
    LeagueMono-CondensedSemiBold LeagueMono-Bold Lemonada-Regular LiberationSansNarrow-Bold
    LinBiolinum_RB LinLibertine_RB monof55 mononoki-Bold MTLmr3m OCRB OCRA okolaksBold
    OpenSans-CondBold OpenSans-CondLight PTN77F PTN57F PTF75F PTM75F Play-Regular Quicksand-Regular
    RG2014B RG2014C RG2014D RG2014EM RobotoCondensed-Medium RobotoCondensed-Light RobotoSlab-Regular
    routed-gothic-narrow routed-gothic-wide Chilanka-Regular Gayathri-Bold Keraleeyam-Regular
    Uroob-Regular summersby Gidugu NATS NTR dhurjati mallanna ramabhadra TimmanaRegular
    SyamalaRamana Purisa-Bold Sawasdee Sawasdee-Bold Umpush-Bold P052-Bold NimbusSansNarrow-Regular
    BMDOHYEON_ttf BMHANNAAir_ttf BMHANNAPro BMJUA_ttf BMYEONSUNG_ttf Yrsa-SemiBold
"""
LIKELY = (*_USUAL.split() * 3, *_OTHERS.split())
TRAINING = (*LIKELY * 2, *_UNUSUAL.split())
WIDE_RANGE = (*_USUAL.split(), *_OTHERS.split(), *_UNUSUAL.split())
"""Every training font once."""

TUNING = (
    "allerta_medium",
    "AveriaSansGWF-Bold",
    "Caladea-Bold",
    "eurof75",
    "JetBrainsMono-SemiBold",
    "Manjari-Bold",
    "osifont",
    "OSP-DIN",
    "Quattrocento-Regular",
    "tiresias_signfont",
)
"""Families that are never trained on. The reader's thresholds of doubt are set on these."""
PLAIN = ("ClearSans-Medium", "Karla-Bold", "Manrope-Bold", "Oxygen-Sans-Bold")
ODD = (
    "B612-Bold",
    "Beteckna",
    "Comfortaa-Bold",
    "Dosis-SemiBold",
    "GemunuLibre-SemiBold",
    "Junction",
    "Tuffy_Bold",
    "Vollkorn-SemiBold",
    "YanoneKaffeesatz-Medium",
    "Z003-MediumItalic",
)
HELD_OUT = (*PLAIN, *ODD)
"""Families for measuring alone. The plain ones look like most dice, and the odd ones do not."""


@cache
def open_font(name: str, size: int) -> ImageFont.FreeTypeFont:
    if name == BUILT_IN:
        font = ImageFont.load_default(size)
        assert isinstance(font, ImageFont.FreeTypeFont)
        return font
    if path := _installed().get(name):
        return ImageFont.truetype(path, size)
    raise FileNotFoundError(f"no font {name}: install vision/training/font-packages.txt with apt")


def has_glyph(name: str, character: str) -> bool:
    """Beteckna has no question mark, for instance, and would draw an empty box in its place."""
    drawn, absent = (bytes(open_font(name, 24).getmask(one)) for one in (character, "\uffff"))
    return any(drawn) and drawn != absent


@cache
def _installed() -> dict[str, Path]:
    return {path.stem: path for path in sorted(Path("/usr/share/fonts").rglob("*.[ot]tf"))[::-1]}
