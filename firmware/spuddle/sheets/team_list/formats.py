"""Tells a workbook from text, and refuses every other kind of file by name."""

import io
import re
import zipfile
import zlib
from pathlib import PurePath

from spuddle.sheets.team_list.rows import UnreadableList, too_large

MAX_UNPACKED_BYTES = 5_000_000
MAX_SHEETS = 60
MAX_ELEMENTS = 200_000  # An XML element of four bytes can cost hundreds once it is parsed.
DAMAGED = "is not a whole .xlsx workbook; save it again"
_BY_START = {
    b"\xd0\xcf\x11\xe0": "an old .xls workbook, or one with a password",
    b"%PDF-": "a PDF",
    b"{\\rtf": "a rich text document",
    b"<?xml": "an XML document",
    b"<!DOCTYPE": "a web page",
    b"<html": "a web page",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}
_BY_MEMBER = {
    "content.xml": "an OpenDocument (.ods) file",
    "Index/Document.iwa": "a Numbers file",
    "word/document.xml": "a Word document",
    "xl/workbook.bin": "an .xlsb workbook",
}
_BY_SUFFIX = {
    ".ods": "an OpenDocument (.ods) file",
    ".numbers": "a Numbers file",
    ".pdf": "a PDF",
    ".json": "a JSON file",
}


def is_workbook(raw: bytes, file_name: str) -> bool:
    """The contents decide before the name does: many programs call their text ".xls"."""
    suffix = PurePath(file_name).suffix.lower()
    members = _members(raw) if raw.startswith(b"PK\x03\x04") else None
    if members and "xl/workbook.xml" in members:
        return True
    kinds = [kind for start, kind in _BY_START.items() if raw.startswith(start)]
    kinds += [kind for member, kind in _BY_MEMBER.items() if member in (members or ())]
    kinds += [_BY_SUFFIX[suffix]] if suffix in _BY_SUFFIX else []
    kinds += ["a zip archive"] if members is not None else []
    if kinds:
        raise UnreadableList(f"is {kinds[0]}; save the list as .xlsx, CSV or plain text")
    return False


def _members(raw: bytes) -> list[str]:
    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive:
            members = archive.infolist()
            if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
                raise too_large(f"{MAX_UNPACKED_BYTES:,} bytes when unpacked")
            # Python unpacks the other methods with no regard to size.
            if {m.compress_type for m in members} - {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
                raise UnreadableList(DAMAGED)
            parts = [archive.open(member).read(member.file_size) for member in members]
    except (zipfile.BadZipFile, zlib.error, ValueError, RuntimeError, EOFError):
        raise UnreadableList(DAMAGED) from None
    if sum(part.count(b"<") - part.count(b"</") for part in parts) > MAX_ELEMENTS:
        raise too_large(f"{MAX_ELEMENTS:,} cells, values and styles")
    if any(len(re.findall(rb"<(\w+:)?sheet\s", part)) > MAX_SHEETS for part in parts):
        raise too_large(f"{MAX_SHEETS} sheets")
    return [member.filename for member in members]
