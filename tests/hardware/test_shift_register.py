"""The simulated 74HC165 against the function table of its datasheet."""

from spuddle_hardware.sim.shift_register import ShiftRegisters


def shifted(chip, count):
    bits = ""
    for _ in range(count):
        bits += str(int(chip.data(0)))
        chip.clock(True)
        chip.clock(False)
    return bits


def test_the_latched_inputs_come_out_from_d7_down_and_then_the_serial_input():
    chip = ShiftRegisters()
    chip.load(False)
    chip.pads[0].held = {6, 0}
    chip.load(True)
    chip.pads[0].held = {3}
    assert shifted(chip, 10) == "1011111000"


def test_while_loading_the_output_follows_d7_and_the_clock_is_ignored():
    chip = ShiftRegisters()
    chip.load(False)
    assert shifted(chip, 10) == "1" * 10
    chip.pads[0].held = {7}
    assert shifted(chip, 2) == "00"
