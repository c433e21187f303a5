"""A whole game on the engine alone, with no server: `python examples/one_game.py`."""

import time

from games import engine

NAMES = ["Ana", "Ben", "Chloé", "Dédé", "Élie"]
ANA, BEN, CHLOE, DEDE, ELIE = range(len(NAMES))

game = engine.deal(
    engine.RULE_SETS["lougawou"],
    ["lougawou", "manman_dlo", "resident", "resident", "resident"],
    seed="a secret",
    options={"pelee": False},
)


def enter(verb: str, *seats: int, hands: tuple[tuple[int, int], ...] = ()) -> None:
    """Answer the step that the table waits on, as the host would."""
    host = engine.host_view(game)
    assert host.prompt
    choice = engine.Choice(verb, seats, hands)
    engine.apply(game, engine.Answer(host.prompt_id, host.prompt.step, choice), time.time())


enter("on")
enter("skip_election")
enter("night")
enter("look", ANA)
print("Ben has seen:", [fact.card for fact in engine.seat_view(game, BEN).facts])
print("Chloé has seen:", [fact.card for fact in engine.seat_view(game, CHLOE).facts])

try:
    enter("pack", ANA)
except engine.Refused as refused:
    print("The pack cannot choose itself:", refused.reason.name)
enter("pack", CHLOE)

# A game is text, and goes on from wherever it was saved.
game = engine.load(engine.save(game))
enter("dawn")
enter("announce")
faces = engine.public_view(game).faces
print("Dead at dawn:", [NAMES[face.seat] for face in faces if face.status == "dead"])

enter("start_debate")
enter("open_vote")
enter("hands", hands=((BEN, ANA), (DEDE, ANA), (ANA, ELIE)))
enter("confirm")
enter("announce_end")
ending = engine.public_view(game).ending
assert ending
print("Winners:", ending.side, [NAMES[seat] for seat in sorted(ending.winners)])
