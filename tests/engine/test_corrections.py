"""What scenarios cannot say of corrections: undo, foresight, and who learns of them."""

import pytest

from games import engine
from games.engine import Answer, Choice, Refused, Undo
from tests.engine.tables import game, night
from tests.engine.twins import can_tell

DAY = "night; pack Hal; dawn"
CORRECTIONS = [
    ("correct_kill", Choice("kill", (1,))),
    ("correct_revive", Choice("revive", (7,))),
    ("correct_card", Choice("give", (2,), card="manman_dlo")),
    ("correct_mayor", Choice("make_mayor", (2,))),
    ("correct_mayor", Choice("no_mayor")),
    ("correct_winner", Choice("win_pack")),
]


def a_day():
    return game("lougawou", "lougawou harponneur", lines=f"elect Dee; {DAY}")


def deck(table):
    return dict(engine.public_view(table.game).deck)


@pytest.mark.parametrize(("step", "choice"), CORRECTIONS)
def test_undo_takes_each_back(step, choice):
    table, before = a_day(), a_day().game
    table.host(Answer, step, choice)
    assert table.game.board != before.board
    table.host(Undo)
    assert (table.game.board, table.game.log) == (before.board, before.log)


@pytest.mark.parametrize(("step", "choice"), CORRECTIONS)
def test_what_is_foreseen_is_what_happens_and_foreseeing_changes_nothing(step, choice):
    table = a_day()
    before, told = engine.save(table.game), len(table.game.log)
    foreseen = engine.foresee(table.game, Answer(table.game.prompt_id, step, choice))
    assert engine.save(table.game) == before
    table.host(Answer, step, choice)
    assert list(foreseen.events) == table.game.log[told:]
    assert foreseen.events[0].is_correction
    assert foreseen.ending == table.game.board.ending
    assert foreseen.step == ("harpoon" if choice.verb == "kill" else "")
    assert foreseen.added_cards == (choice.card,) * bool(choice.card)


def test_no_prompt_offers_them():
    host = engine.host_view(a_day().game)
    assert (host.prompt.step, host.beside) == ("open_debate", ())


@pytest.mark.parametrize(
    "entries",
    [
        [Choice("accuse", (0,))],
        [Choice("accuse", (0,)), Choice("propose", (1,)), Choice("second", (2,))],
    ],
)
def test_they_are_closed_partway_through_an_accusation(entries):
    table = game("werewolves", "werewolf", lines=DAY)
    assert len(engine.open_corrections(table.game)) == 4
    for choice in entries:
        table.answer(choice)
    assert engine.open_corrections(table.game) == ()


def test_they_are_closed_at_a_count_and_before_cards_that_are_given_by_touch():
    table = a_day()
    table.answer(Choice("hands", hands=((0, 2),)))
    assert (table.step, table.game.corrections()) == ("count", [])
    assert game("lougawou", "lougawou", dealing=2).game.corrections() == []


def test_a_card_belongs_to_no_other_entry():
    with pytest.raises(Refused, match=r"refused\.malformed"):
        a_day().host(Answer, "correct_kill", Choice("kill", (1,), card="beke"))


def test_a_death_entered_at_night_leaves_the_closing_words_alone():
    table = game("lougawou", "lougawou manman_dlo", lines="night; look Ana")
    cue = engine.host_view(table.game).cue
    assert "night.look" in [line.phrase.name for line in cue.lines]
    assert engine.host_view(table.then("rule kill Cy").game).cue == cue


@pytest.mark.parametrize(
    ("card", "listed"),
    [("ti_fi", 1), ("harponneur", 1), ("lougawou", 1), ("resident", 6)],
)
def test_only_a_card_that_is_new_to_the_deck_joins_the_public_list(card, listed):
    table = a_day().then("rule card Ben resident")
    assert deck(table.then(f"rule card Cy {card}"))[card] == listed


def test_a_werewolf_whom_no_list_shows_is_still_called_when_the_listed_one_has_been_turned():
    table = game("werewolves", "werewolf", lines=f"{DAY}; rule card Ben werewolf")
    assert deck(table)["werewolf"] == 1
    table.then("accuse Ana by Cy Dee yes 5")
    assert night(table)["devour"] == ["devour.say", "call.wakes"]


def test_twins_only_its_holder_learns_of_a_card_that_was_given():
    def twin(lines):
        return game(
            "lougawou", "lougawou quimboiseur", lines=f"night; pack Hal; poison Gus; dawn; {lines}"
        )

    assert can_tell(twin(""), twin("rule card Ben quimboiseur")) == {"host", "Ben"}
    assert can_tell(twin("rule card Cy beke"), twin("rule card Dee beke")) == {"host", "Cy", "Dee"}
    assert can_tell(twin(""), twin("rule card Cy lougawou")) == {"host", "Ana", "Cy"}


@pytest.mark.parametrize(
    ("rules", "hunter"), [("lougawou", "lougawou"), ("werewolves", "werewolf")]
)
def test_twins_nobody_learns_of_a_death_that_was_entered_at_night(rules, hunter):
    assert can_tell(
        game(rules, hunter, lines="night; pack Hal"),
        game(rules, hunter, lines="night; pack Hal; rule kill Ben"),
    ) == {"host"}


def test_twins_a_lougawou_morning_does_not_tell_a_corrected_death_from_the_packs():
    one = game("lougawou", "lougawou", lines="night; pack Hal; rule kill Ben; dawn")
    other = game("lougawou", "lougawou", lines="night; pack Ben; rule kill Hal; dawn")
    assert can_tell(one, other) == {"host"}


def test_twins_a_named_winner_is_not_known_before_the_end_is_announced():
    ended = a_day()
    ended.host(Answer, "correct_winner", Choice("win_pack"))
    assert can_tell(a_day(), ended) == {"host"}


def test_twins_the_calls_do_not_tell_whether_a_revived_hidden_card_is_le_beke():
    def calls(cards):
        nights = "; ".join(f"night; pack {name}; dawn; vote" for name in ("Ben", "Dee", "Eli"))
        table = game("lougawou", cards, "hidden_cards", nights, players=7)
        return list(night(table.then("night; pack Flo; dawn; vote; rule revive Ben")))

    assert calls("lougawou beke resident resident") == ["debt", "hunt"]
    assert calls("lougawou resident resident beke") == ["debt", "hunt"]
