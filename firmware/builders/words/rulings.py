"""Reads the curated files."""

from pathlib import Path

CURATED = Path(__file__).with_name("curated")


def curated_lines(name: str) -> list[str]:
    """The lines of one file of rulings, without its comments."""
    lines = (CURATED / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return [kept for line in lines if (kept := line.partition("#")[0].strip())]


def curated(name: str) -> set[str]:
    """The words in one file of rulings."""
    return {word for line in curated_lines(name) for word in line.split()}
