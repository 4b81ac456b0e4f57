"""A phone is told of all a page's files at once, and keeps them until one of them changes."""

import re
import shutil

from spuddle.web import pages


def files_named_by(pub, page):
    return re.findall(r'"(/static/[^"]+)"', pub.get(page).text)


def test_a_page_names_the_modules_that_only_other_modules_import(pub):
    names = {file.rpartition("/")[2] for file in files_named_by(pub, "/play")}
    assert {"main.js", "dice.js", "second-tap.js", "preact.js"} <= names
    assert "photo-roll.js" not in names  # It is fetched only when a photo is offered.


def test_a_browser_keeps_a_pages_files_but_asks_again_for_the_page(pub):
    for file in files_named_by(pub, "/play"):
        assert "immutable" in pub.get(file).headers["cache-control"], file
    for path in ("/play", "/static/play/main.js", "/static/00000000/play/main.js"):
        assert pub.get(path).headers["cache-control"] == "no-cache"


def test_a_changed_file_changes_the_version(tmp_path, monkeypatch):
    monkeypatch.setattr(pages, "STATIC", shutil.copytree(pages.STATIC, tmp_path / "static"))
    before = pages._version.__wrapped__()
    (pages.STATIC / "shared" / "page.js").write_text("// A later release.")
    assert pages._version.__wrapped__() != before
