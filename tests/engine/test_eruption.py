"""What the scenario language cannot see of the eruption: screens, lots, undo and records."""

import pytest

from games import engine
from games.engine.commands import Abandon, Pause, next_deadline
from games.engine.options import Choice
from games.engine.recording import records_of
from games.engine.rulesets.lougawou.pelee import records
from games.engine.rulesets.lougawou.pelee.effects import all_effects
from games.engine.rulesets.lougawou.pelee.mountain import Mountain
from games.engine.rulesets.lougawou.pelee.panels import EruptionPanel, GaugePanel
from games.wording import Words
from tests.support.scenarios import QUESTIONS, played

DEAL = (
    "deal lougawou Ana:lougawou Ben:lougawou Cy:manman_dlo Dee:resident Eli:resident Flo:resident "
    "Gus:resident Hal:resident"
)
TO_TOWN, TO_PACK, LEVEL = "Ana:wrong", "Ana:right", ""


def alerted(answers, seed="scenario"):
    """The morning of an alert, with Ben, Cy, Dee, Eli and Flo alive."""
    days = f"night; pack Hal; dawn; vote Cy>Ana; night; quiz {answers}; pack Gus; dawn"
    return played(f"{DEAL}; elect Gus; {days}; elect Cy", seed)


def launch(table):
    return table.game.read_undoable(Mountain).launches[-1]


def test_the_eruption_is_on_every_screen_for_the_rest_of_its_day():
    table = alerted(TO_PACK)
    table.send(Pause(True))
    table.now = 5000
    table.then("erupt strong")
    assert engine.public_view(table.game).panels == (
        GaugePanel(70, red=True, rises=6, erupted=True),
        EruptionPanel(5_000_000, "strong", "pack", "second_quarry"),
    )
    assert [p.key for p in engine.public_view(table.then("vote; night").game).panels] == ["gauge"]


def test_a_false_eruption_names_nothing_and_is_no_rise():
    gauge, eruption = engine.public_view(alerted(LEVEL).then("erupt weak").game).panels
    assert gauge == GaugePanel(40, red=False, rises=6, erupted=False)
    assert (eruption.favoured, eruption.effect) == ("", "")


def test_the_console_says_why_night_cannot_fall():
    host = engine.host_view(alerted(TO_TOWN).then("vote").game)
    assert [option.barred for option in host.prompt.options] == ["barred.eruption"]
    assert [prompt.step for prompt in host.beside] == ["eruption"]


@pytest.mark.parametrize("answers", [TO_TOWN, LEVEL])
def test_undo_never_crosses_a_launch(answers):
    assert engine.host_view(alerted(answers).then("erupt weak").game).undo is None


def test_the_effect_is_drawn_by_lot_among_those_that_can_apply():
    drawn = {launch(alerted(TO_PACK, seed).then("erupt weak")).effect for seed in "abcdefghij"}
    assert drawn == {"short_debate", "clouded_look"}


def test_short_debate_halves_the_next_debate_to_start_and_no_other():
    table = alerted(TO_PACK)
    table.answer(Choice("start_debate"))
    table.then("erupt weak short_debate")
    lengths = [next_deadline(table.game) - table.now]
    for quarry in ("Flo", "Eli"):
        table.then(f"vote; night; pack {quarry}; dawn").answer(Choice("start_debate"))
        lengths.append(next_deadline(table.game) - table.now)
    assert lengths == [180, 90, 180]


@pytest.mark.parametrize("gone", ["", "leave Flo"])
def test_ash_cloak_covers_half_the_town_rounded_up(gone):
    survivors = []
    for quarry in ("Cy", "Dee", "Eli", "Flo")[: 3 if gone else 4]:
        table = alerted(TO_TOWN).then(f"{gone}; erupt moderate; vote; night; pack {quarry}; dawn")
        survivors += [table.seat(quarry)] * table.game.seats[table.seat(quarry)].alive
    assert len(survivors) == 2
    assert tuple(survivors) == launch(table).touched


def test_the_ash_does_not_stop_the_killing_bottle():
    days = f"night; pack Hal; dawn; vote Cy>Ana; night; quiz {TO_TOWN}; pack Gus; dawn; vote"
    table = played(f"{DEAL.replace('manman_dlo', 'quimboiseur')}; {days}; erupt moderate ash_cloak")
    covered = next(table.names[seat] for seat in launch(table).touched if seat != table.seat("Cy"))
    table.then(f"night; pack {covered}; poison {covered}; dawn; expect dead Hal Ana Gus {covered}")


def test_pack_sight_shows_one_outsider_to_the_pack_alone():
    table = alerted(TO_PACK).then("erupt moderate pack_sight")
    sights = {
        (seat, fact.who, fact.card)
        for seat in table.game.living()
        for fact in engine.seat_view(table.game, seat).facts
        if fact.name == "fact.pack_sight"
    }
    (outsider,) = launch(table).touched
    assert sights == {(1, (outsider,), table.game.dealt[outsider])}
    assert outsider in table.game.living("town")


def test_the_records_hold_the_replay_and_no_secret_before_the_end():
    table = alerted(LEVEL).then(
        "erupt weak; vote; night; quiz Ana:right Hal:wrong; pack Flo; dawn; erupt weak short_debate"
    )
    assert {record.kind for record in records_of(table.game).own} == {
        "gauge",
        "question",
        "eruption",
    }
    table.host(Abandon)
    own = records_of(table.game).own
    assert {r.round: r.level for r in own if r.kind == "gauge"} == {1: 40, 2: 45, 3: 70}
    assert [r for r in own if r.kind in ("balance", "eruption")] == [
        records.EruptionRecord(2, "weak", "", ""),
        records.EruptionRecord(3, "weak", "pack", "short_debate"),
        records.BalanceRecord(2, -2, -2, -0.33, -1.0, "level"),
        records.BalanceRecord(3, -14, 3, -2.33, 1.5, "pack"),
    ]
    assert [r for r in own if r.kind == "answer" and r.round == 3] == [
        records.AnswerRecord(3, "q1", 0, "pack", 1, "right", 5),
        records.AnswerRecord(3, "q1", 6, "town", None, "silent", -2),
        records.AnswerRecord(3, "q1", 7, "town", own[-3].choice, "wrong", -10),
    ]


@pytest.mark.parametrize(
    ("pack", "players", "options", "phoneless", "warnings"),
    [
        (2, 8, {}, (), []),
        (1, 8, {}, (3,), ["single_pack_card", "phoneless"]),
        (1, 8, {"pelee": 0}, (3,), []),
        (1, 3, {}, (), ["too_few_for_pelee"]),
        (2, 8, {}, range(8), ["no_phones"]),
        (2, 8, {"questions": []}, (), ["no_questions"]),
    ],
)
def test_the_deck_builder_is_warned_when_pelee_may_not_erupt(
    pack, players, options, phoneless, warnings
):
    rules = engine.RULE_SETS["lougawou"]
    deck = rules.fill({"lougawou": pack}, players)
    found = rules.deck_warnings(deck, {"questions": QUESTIONS} | options, phoneless)
    assert [phrase.name.removeprefix("warning.") for phrase in found] == warnings


def test_every_effect_has_a_name_and_a_sentence():
    effects = all_effects(engine.RULE_SETS["lougawou"])
    keys = [f"effect.{effect.key}{part}" for effect in effects for part in ("", ".name")]
    assert len(keys) == 30
    assert [key for key in keys if not Words("lougawou").has(key)] == []
