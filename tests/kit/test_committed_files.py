"""The committed files are those of today's design, and remaking them touches only what changed."""

import re
from zipfile import ZipFile

import pytest

from kit.folders import FILES, FOLDERS
from kit.update import fingerprint, pages
from kit.update.recipes import recipes
from kit.update.record import Record
from spuddle_hardware import wiring

MADE = [file for folder in FOLDERS for file in sorted((FILES / folder).rglob("*.*"))]


def stale():
    record = Record(FILES)
    designs = {recipe.name: fingerprint.fingerprint(recipe) for recipe in recipes()}
    return {
        name: why for name, design in designs.items() if (why := record.why_stale(name, design))
    }


def links(page):
    found = re.findall(r"\]\((?!https:)([^)#]+)", page.read_text(encoding="utf-8"))
    return {(page.parent / link).resolve() for link in found}


def test_no_committed_file_is_stale():
    assert stale() == {}, "run `make kit`"


def test_a_pin_moved_in_the_firmware_makes_only_the_boards_stale(monkeypatch):
    monkeypatch.setattr(wiring, "GO_BUTTON", 16)
    assert list(stale()) == ["boards and wiring"]


@pytest.mark.parametrize(
    ("module", "expected"),
    [
        ("kit.case.tray", ["printed parts"]),
        ("kit.boards.pcb", ["boards and wiring"]),
        ("kit.dimensions", ["paper", "boards and wiring", "printed parts"]),
        ("kit.case.pictures", []),
    ],
)
def test_a_change_of_source_makes_stale_what_is_made_from_it(module, expected, monkeypatch):
    read = fingerprint.source
    monkeypatch.setattr(fingerprint, "source", lambda name: read(name) + "\nA=1" * (name == module))
    assert list(stale()) == expected


def test_a_comment_or_a_moved_import_is_no_change_of_design():
    plain = fingerprint.meaning("from a import b\nx = b(0)")
    assert plain == fingerprint.meaning('"""Why."""\nfrom c import b\nx = b(\n    0,  # Why.\n)')
    assert plain != fingerprint.meaning("from a import b\nx = b(1)")


def build(folder, **contents):
    (folder / "print").mkdir(parents=True)
    for name, text in contents.items():
        (folder / "print" / name).write_text(text)
    return folder


def test_remaking_replaces_only_the_files_that_differ(tmp_path):
    kept = tmp_path / "files"
    Record(kept).take(
        "parts", "first", build(tmp_path / "1", box="same", lid="old", knob="unwanted")
    )
    written = (kept / "print/box").stat().st_mtime_ns
    assert Record(kept).why_stale("parts", "second") == "its design has changed"

    changed = Record(kept).take("parts", "second", build(tmp_path / "2", box="same", lid="new"))
    assert changed == ["print/knob", "print/lid"]
    assert {file.name: file.read_text() for file in kept.glob("*/*")} == {
        "box": "same",
        "lid": "new",
    }
    assert (kept / "print/box").stat().st_mtime_ns == written
    assert Record(kept).why_stale("parts", "second") is None
    (kept / "print/lid").write_text("scribbled on")
    assert Record(kept).why_stale("parts", "second") == "print/lid is missing or was edited"


@pytest.mark.parametrize("page", pages.PAGES, ids=lambda page: page.name)
def test_the_pages_tables_are_up_to_date(page):
    assert page.read_text(encoding="utf-8") == pages.refreshed(page), "run `make kit`"


def test_the_guides_and_their_parts_list_link_every_file_that_a_builder_needs():
    needed = {file.resolve() for file in MADE if "change" not in file.relative_to(FILES).parts}
    guide, files, _ = pages.PAGES
    assert needed - links(guide) - links(guide.with_name("printed-kit.md")) - links(files) == set()


def test_no_file_names_the_machine_that_made_it():
    def contents(file):
        if file.suffix != ".zip":
            return file.read_bytes()
        with ZipFile(file) as archive:
            return b"".join(map(archive.read, archive.namelist()))

    paths = re.compile(rb"/(home|root|tmp|usr|work|build)/\w")
    assert [file for file in MADE if paths.search(contents(file))] == []


def test_all_of_hardware_is_under_30_megabytes():
    files = (file for file in FILES.parent.rglob("*.*") if "__pycache__" not in file.parts)
    assert sum(file.stat().st_size for file in files) < 30e6
