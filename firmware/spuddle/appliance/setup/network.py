"""Joins a router's Wi-Fi, after saying where the box will be found."""

from spuddle.appliance import advice
from spuddle.appliance.bench import Bench
from spuddle.appliance.setup.maker import Maker, Question, StepFailed

_NAME_BYTES = 32
_PASSWORD_LENGTHS = range(8, 65)


def join_network(maker: Maker, bench: Bench) -> None:
    address = bench.chips.address()
    if address:
        maker.tell(f"The box is at {address}.")
    if not (name := maker.answer(Question.WIFI_NAME)):
        if not address:
            raise StepFailed(advice.NO_NETWORK)
        return
    if len(name.encode()) > _NAME_BYTES or "\0" in name:
        raise StepFailed(f"a network's name is plain text of up to {_NAME_BYTES} bytes")
    maker.tell(
        "Once it has the password, the box will leave its hotspot, or the Wi-Fi that it is on, and "
        f"you may lose touch with it. Join {name} yourself, then open {bench.site}/setup. If that "
        "is not found, press 2 and 7 together on a pad to hear the address, or look in the "
        f"router's list of devices. If {name} refuses the box, it returns to this network."
    )
    password = maker.answer(Question.WIFI_PASSWORD)
    if password and len(password) not in _PASSWORD_LENGTHS:
        raise StepFailed("a Wi-Fi password has 8 to 64 characters")
    bench.wait(1)  # for the answer's reply to reach a phone
    bench.chips.join_wifi(name, password)
    maker.tell(f"The box has joined {name}, and is at {bench.chips.address() or bench.site}.")
