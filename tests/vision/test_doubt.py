from spuddle_vision.verdict import judge
from tests.vision.test_shadows import looked_at


def is_sure_of_a_close_call(among):
    """Whether a die that is probably a C is sure, when its four neighbours all look like this."""
    dice = [looked_at(look, shadowed=False) for look in [{"C": 0.97, "J": 0.03}, *[among] * 4]]
    for place, die in enumerate(dice):
        die.centre[0] = 100 * place
    return judge([(die, 1.0) for die in dice], (500, 100), None, None).dice[0].sure


def test_a_close_call_is_doubted_when_the_whole_typeface_is_unfamiliar():
    assert is_sure_of_a_close_call(among={"E": 1})
    assert not is_sure_of_a_close_call(among={"E": 0.98, "F": 0.02})
