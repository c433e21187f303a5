"""What the scenario language cannot say about Werewolves: the script, the trial and the options."""

import pytest

from games import engine
from games.engine import Refused
from games.engine.commands import Undo
from games.engine.options import Choice
from games.wording import Words
from tests.support.scenarios import played

RULES = engine.RULE_SETS["werewolves"]
ALL = (
    "deal werewolves Ana:werewolf Ben:dog Cy:butler Dee:doctor Eli:old_man Flo:cupid "
    "Gus:little_girl Hal:villager Ida:villager Jo:werewolf"
)
DAY = f"{ALL}; night; pack Ida; dawn"


def script(table, *, secret):
    lines = engine.host_view(table.game).prompt.script
    words = Words("werewolves", table.names)
    return [words.say(line.phrase) for line in lines if line.secret == secret]


def night_steps(table, prey):
    """Play a night in which only the Werewolves choose. Returns the steps that were called."""
    table.answer(Choice("night"))
    steps = []
    while table.step != "daybreak":
        steps.append(table.step)
        verb = next(v for v in ("no_choice", "forgive", *table.verbs()) if v in table.verbs())
        table.answer(Choice(verb, table.seats([prey]) if verb == "pack" else ()))
    return steps


def on_trial(table, accused="Hal", proposer="Ana", seconder="Ben"):
    for verb, name in (("accuse", accused), ("propose", proposer), ("second", seconder)):
        table.answer(Choice(verb, table.seats([name])))
    return table


@pytest.mark.parametrize(
    ("players", "werewolves", "others"),
    [
        (4, 1, "doctor"),
        (5, 1, "doctor little_girl"),
        (6, 1, "doctor little_girl old_man"),
        (7, 1, "doctor little_girl old_man cupid"),
        (8, 1, "doctor little_girl old_man cupid"),
        (9, 2, "doctor little_girl old_man cupid"),
        (11, 2, "doctor little_girl old_man cupid"),
        (12, 2, "doctor little_girl old_man cupid seer witch butler dog"),
        (15, 3, "doctor little_girl old_man cupid seer witch butler dog hunter"),
        *(
            (
                players,
                werewolves,
                "doctor little_girl old_man cupid seer witch butler dog hunter fool",
            )
            for players, werewolves in ((16, 3), (18, 4), (21, 5), (50, 10))
        ),
    ],
)
def test_the_suggested_deck_grows_with_the_table(players, werewolves, others):
    assert RULES.suggest(players) == {"werewolf": werewolves} | dict.fromkeys(others.split(), 1)


@pytest.mark.parametrize(
    ("picks", "players", "fault"),
    [
        ({"werewolf": 1}, 3, "deck.too_few_players"),
        ({"dog": 1, "butler": 1}, 5, "deck.no_pack"),
        ({"werewolf": 4}, 4, "deck.no_town"),
        ({"werewolf": 1, "doctor": 2}, 5, "deck.once"),
        ({"werewolf": 1, "dog": 1}, 5, "deck.butler_and_dog"),
        ({"werewolf": 1, "butler": 1}, 5, "deck.butler_and_dog"),
    ],
)
def test_an_invalid_deck_says_why(picks, players, fault):
    faults = RULES.deck_faults(RULES.fill(picks, players), players)
    assert [phrase.name for phrase in faults] == [fault]
    assert Words("werewolves").has(fault)


def test_the_cards_are_called_in_order_and_the_dead_ones_no_longer():
    table = played(ALL)
    every_night = ["heal", "devour", "door", "bite", "resolve"]
    assert night_steps(table, "Dee") == ["link", "lovers", "peek", *every_night]
    assert night_steps(table, "Eli") == [*every_night[1:], "revenge"]


def test_with_hidden_cards_the_dead_ones_are_still_called():
    table = played(ALL, hidden_cards=1)
    night_steps(table, "Dee")
    for prey in ("Eli", "Cy", "Hal"):
        assert night_steps(table, prey) == ["heal", "devour", "door", "bite", "resolve", "revenge"]
    table.settle()
    assert {face.card for face in engine.public_view(table.game).faces} == {""}


def test_a_card_is_called_awake_and_then_asleep():
    table = played(f"{DAY}; night")
    assert script(table, secret=False)[0].startswith("Doctor, wake up.")
    assert script(table, secret=True) == ["Dee wakes."]
    table.then("heal Dee")
    assert script(table, secret=False)[0] == "Doctor, go to sleep."
    assert script(table, secret=True) == ["Ana and Jo wake."]


def test_lots_settle_a_tie_between_the_werewolves():
    lines = f"{ALL}; night; point Ana>Hal Jo>Ida; dawn"
    living = {tuple(played(lines, seed=str(seed)).game.living()[-2:]) for seed in range(12)}
    assert living == {(7, 9), (8, 9)}


def test_the_readout_sets_what_to_say_apart_from_what_to_keep():
    table = played(f"{ALL}; night; lovers Hal Ida; heal Gus; pack Gus; release; bite Ida")
    table.then("eliminate Flo").answer(Choice("dawn"))
    assert script(table, secret=False)[1:] == [
        "Last night, the village lost Flo, Hal and Ida.",
        "Flo broke the rules, and was eliminated.",
        "Flo’s card is turned: Cupid.",
        "Ida was killed by the Demon Dog.",
        "Ida’s card is turned: Villager.",
        "Hal died of a broken heart.",
        "Hal’s card is turned: Villager.",
    ]
    assert script(table, secret=True) == [
        "Night 1: Flo linked Hal and Ida.",
        "Night 1: Dee protected Gus.",
        "Night 1: the Werewolves chose Gus.",
        "Night 1: Cy let the Dog out.",
        "Night 1: Ben was out, and went for Ida.",
        "Night 1: the Doctor saved Gus from the Werewolves.",
    ]


def test_an_elimination_during_the_readout_can_still_wake_the_old_man():
    table = played(f"{ALL}; night; lovers Eli Hal; pack Ida")
    table.answer(Choice("dawn"))
    assert table.step == "daybreak"
    table.then("eliminate Hal; revenge Ana; expect dead Ida Hal Eli Ana")


def test_the_warning_is_in_the_script_of_a_crucial_day_only():
    table = played(DAY)
    assert "crucial" not in " ".join(script(table, secret=False))
    table.then("night; pack Hal; dawn")
    assert "crucial" in script(table, secret=False)[-1]


@pytest.mark.parametrize("verbs", [["withdraw"], ["propose", "unseconded"]])
def test_an_accusation_that_is_dropped_does_not_count_as_failed(verbs):
    table = played(DAY)
    for _ in range(3):
        table.answer(Choice("accuse", (0,)))
        for verb in verbs:
            table.answer(Choice(verb, (1,) if verb == "propose" else ()))
    assert table.step == "talk"


@pytest.mark.parametrize("line", ["leave Hal", "leave Ana", "eliminate Ben"])
def test_an_accusation_lapses_with_any_of_its_three_parties(line):
    table = on_trial(played(DAY)).then(line)
    assert table.step == "talk"
    assert engine.public_view(table.game).news[-1].name == "trial.lapsed"


def test_a_leaver_takes_their_hand_with_them():
    table = on_trial(played(f"{DAY}; leave Gus"))
    table.answer(Choice("yes_hands", table.seats(["Ana", "Ben", "Cy", "Dee"])))
    table.then("leave Dee").answer(Choice("confirm"))
    table.then("expect dead Ida")
    hands = [event.phrase.by for event in table.game.log if event.kind == "hand"]
    assert table.named(hands) == ["Ana", "Ben", "Cy"]


def test_a_total_is_counted_again_after_a_leaving():
    table = on_trial(played(DAY))
    table.answer(Choice("yes_total", totals=((7, 5),)))
    assert script(table, secret=True) == ["Confirming executes Hal."]
    assert table.then("leave Dee").step == "ballot"


def test_the_dead_raise_no_hand():
    with pytest.raises(Refused):
        on_trial(played(DAY)).answer(Choice("yes_hands", (0, 8)))


def test_the_timer_runs_only_if_started_and_ends_nothing():
    table = played(DAY, day_seconds=120)
    assert engine.public_view(table.game).timer is None
    table.answer(Choice("start_timer"))
    table.answer(Choice("extend"))
    assert engine.public_view(table.game).timer.ends_at == (table.now + 180) * 1000
    table.wait()
    assert (engine.public_view(table.game).moment, table.step) == ("time_up", "talk")
    table.answer(Choice("extend"))
    table.then("accuse Hal by Ana Ben yes 5")
    assert engine.public_view(table.game).timer is None


def test_undo_brings_back_both_lovers():
    table = played(f"{ALL}; night; lovers Gus Hal; pack Ida; dawn; accuse Hal by Ana Ben yes 5")
    table.host(Undo)
    assert table.then("expect dead Ida").step == "verdict"


def test_the_lovers_win_is_said_and_shown():
    table = played("deal werewolves Ana:werewolf Ben:cupid Cy:villager Dee:villager")
    table.then("night; lovers Ben Cy; pack Dee; dawn").answer(Choice("award"))
    assert script(table, secret=False)[-1].startswith("Ben and Cy, the lovers,")
    table.settle()
    assert [news.name for news in engine.public_view(table.game).news] == ["end.lovers_win"]


def coached(cards, **options):
    """The coaching of each step, as far as the first day's talk."""
    game = engine.deal(RULES, cards, seed="", options=options)
    table, found = played(ALL), {}
    table.game = game
    while table.step != "talk":
        prompt = engine.host_view(game).prompt
        if lines := [line.phrase.name for line in prompt.script if line.coaching]:
            found[prompt.step] = lines
        verb = "no_choice" if "no_choice" in table.verbs() else table.verbs()[0]
        table.answer(Choice(verb, (len(cards) - 1,) if verb == "pack" else ()))
    return found


def test_the_coaching_covers_this_deck_and_can_be_switched_off():
    deck = ["werewolf", "doctor", "villager", "villager"]
    found = coached(deck)
    assert list(found) == ["briefing", "first_night", "first_day"]
    cards = {name.split(".")[-1] for name in found["briefing"] if name.startswith("coach.card.")}
    assert cards == set(deck)
    assert "coach.little_girl" not in found["first_day"]
    assert "coach.little_girl" in coached(["little_girl", *deck])["first_day"]
    assert coached(deck, coaching=0) == {}
