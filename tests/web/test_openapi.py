"""`/openapi.json` and the manual agree on which routes are public."""

import re

from tests.running import ROOT
from tests.web.pub import SECRETS


def routes_in_the_manual():
    manual = (ROOT / "docs" / "web.md").read_text(encoding="utf-8")
    table = manual.partition("\n## Routes\n")[2].partition("\n### ")[0]
    for cell in re.findall(r"(?m)^\| (`.+?) \|", table):
        for path in re.findall(r"[ `](/[^`?]+)", cell):
            shape = re.sub(r"[A-Z]+|(?<=results\.)csv", "{}", path)
            yield from ((method, shape) for method in re.findall(r"`([A-Z]+)", cell))


def test_it_lists_exactly_the_routes_in_the_manual(pub):
    paths = pub.get("/openapi.json").json()["paths"]
    listed = {(m.upper(), re.sub(r"{\w+}", "{}", path)) for path in paths for m in paths[path]}
    assert listed == set(routes_in_the_manual())


def test_it_promises_our_own_errors_and_no_page_that_needs_the_internet(pub):
    paths = pub.get("/openapi.json").json()["paths"]
    statuses = {s for path in paths.values() for route in path.values() for s in route["responses"]}
    assert statuses == {"200", "204", "4XX"}
    assert [pub.get(path).status_code for path in ("/docs", "/redoc")] == [404, 404]


def test_json_is_read_whatever_its_sender_calls_it(pub):
    body = f'{{"pin": "{SECRETS.pin}"}}'
    for headers in ({}, {"content-type": "application/x-www-form-urlencoded"}):
        assert pub.request("POST", "/api/pin", content=body, headers=headers).status_code == 204
