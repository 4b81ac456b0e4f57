"""Parameters, the power budget, and the simulation where ngspice is installed."""

import os
import shutil
from dataclasses import fields

import pytest

from kit.__main__ import main
from kit.electrical import limits, power, signals
from kit.electrical.deck import Scene
from kit.errors import KitError
from kit.parameters import Parameters
from kit.tools import run
from spuddle.appliance.settings import Settings


def refusal(tmp_path, capsys, setting):
    assert main([str(tmp_path / "kit"), setting]) == 2
    assert not (tmp_path / "kit").exists()
    (line,) = capsys.readouterr().err.splitlines()
    return line


@pytest.mark.parametrize("parameter", fields(Parameters), ids=lambda parameter: parameter.name)
def test_a_parameter_out_of_range_stops_the_build_with_its_name(parameter, tmp_path, capsys):
    low, high = parameter.metadata["range"]
    for value in (low - 1, high + 1, "nan", "many", ""):
        assert refusal(tmp_path, capsys, f"{parameter.name}={value}").startswith(parameter.name)


def test_an_unknown_parameter_is_refused_with_the_choices(tmp_path, capsys):
    assert "choose from cable_metres" in refusal(tmp_path, capsys, "cable_meters=2")


def test_a_decimal_comma_is_understood():
    assert Parameters.parse([" cable_metres = 1,5"]).cable_metres == 1.5


@pytest.mark.parametrize(
    "setting",
    ["ring_fuse_amps=4", "ring_fuse_amps=2", "ring_supply_amps=3", "feeder_awg=24", "trunk_awg=22"],
)
def test_unsafe_power_stops_the_build(setting, tmp_path, capsys):
    assert setting.split("=")[0] in refusal(tmp_path, capsys, setting)


def test_the_budget_holds_and_counts_every_led():
    budget = power.budget(Parameters())
    limits.insist(budget)
    assert budget[0].value == pytest.approx(241 * 0.061)


def test_the_fuse_is_sized_for_the_consoles_own_cap():
    cap = next(figure for figure in power.budget(Parameters()) if "firmware's cap" in figure.name)
    assert cap.value == Settings().max_amps


def test_a_missing_tool_is_named():
    with pytest.raises(KitError, match="spuddle-no-such-tool is not installed"):
        run("spuddle-no-such-tool")


@pytest.mark.skipif(not (shutil.which("ngspice") or os.getenv("CI")), reason="needs ngspice")
def test_a_pad_reads_true_only_with_its_filters(tmp_path):
    def wrong_bits(scene):
        return signals.simulate(Parameters(), scene, tmp_path / "scan.cir").wrong_bits

    assert wrong_bits(Scene()) == 0
    assert wrong_bits(Scene(bare=True)) > 0
