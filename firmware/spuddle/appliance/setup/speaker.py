"""Finds the sound card that the speaker is on."""

from spuddle.appliance import advice
from spuddle.appliance.bench import Bench
from spuddle.appliance.setup.maker import Maker, Question, StepFailed
from spuddle.box.recordings import recording


def hear_speaker(maker: Maker, bench: Bench) -> None:
    card, welcome = bench.settings.sound_card, recording("welcome")
    while True:
        with bench.speaker(card) as speaker:
            speaker.play(welcome, 0.7)
            bench.wait(welcome.seconds + 0.3)
            if speaker.fault:
                maker.tell(f"There is no sound: {speaker.fault}.")
            elif maker.agrees(Question.HEARD):
                return bench.save({"sound_card": card})
        cards = {str(number): name for number, name in enumerate(bench.chips.sound_cards(), 1)}
        for number, name in cards.items():
            maker.tell(f"{number}. {name}")
        if not cards or not (card := cards.get(maker.answer(Question.CARD, "0").strip(), "")):
            raise StepFailed(advice.SPEAKER_WIRES)
