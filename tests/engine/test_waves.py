"""The night with no host: rules/no-host.md, in the players' words."""

from collections import Counter

import pytest

from games import engine
from games.engine import Leave, Pause, Refused, Restarted, next_deadline
from games.engine.rulesets.lougawou.pelee.mountain import Launch, Mountain
from games.engine.steps.calls import Call
from tests.engine.hostless import Table
from tests.support.scenarios import QUESTIONS


def waves(table):
    table.until("now.night")
    return [call.removeprefix("wave.") for call in table.morning() if call.startswith("wave.")]


def after_an_eruption(table, effect):
    table.until("call.night_soon")
    table.game.edit_undoable(Mountain).launches = (Launch(0, "strong", 0, "pack", effect),)


@pytest.mark.parametrize(
    ("rules", "cards", "options", "held"),
    [
        ("lougawou", "lougawou manman_dlo", {}, "hunt"),
        ("lougawou", "diablesse", {}, "hunt answer"),
        ("lougawou", "lougawou ti_fi", {}, "hunt answer"),
        ("lougawou", "lougawou quimboiseur beke", {}, "hunt answer bottle"),
        ("lougawou", "diablesse quimboiseur", {"quiet_first_night": 1}, "meet"),
        ("werewolves", "werewolf seer doctor", {}, "hunt"),
        ("werewolves", "werewolf butler dog", {}, "hunt answer"),
        ("werewolves", "werewolf little_girl", {}, "hunt answer"),
        ("werewolves", "werewolf witch old_man", {}, "hunt answer bottle revenge"),
        ("werewolves", "werewolf witch old_man", {"quiet_first_night": 1}, "meet"),
    ],
)
def test_a_wave_is_held_when_the_table_expects_one_of_its_cards(rules, cards, options, held):
    assert waves(Table(rules, cards, **options)) == held.split()


@pytest.mark.parametrize(("hidden", "second"), [(0, ["hunt"]), (1, ["hunt", "answer", "bottle"])])
def test_a_dead_cards_waves_go_only_once_it_is_turned(hidden, second):
    table = Table("lougawou", "lougawou quimboiseur", hidden_cards=hidden)
    table.at("wave.hunt", Ana="Ben")
    table.morning()
    assert waves(table) == second


def test_the_choices_are_resolved_in_the_waking_order():
    table = Table("lougawou", "lougawou manman_dlo dokte_fey quimboiseur business_woman")
    table.at("wave.hunt", Eli="Flo", Cy="Gus", Ana="Gus", Ben="Ana")
    table.at("wave.bottle", Dee="Flo")
    table.morning()
    chosen = [e.phrase.name for e in table.game.log if e.phrase.name.startswith("night.")]
    order = ["partner", "partner", "look", "protect", "quarry", "poison"]
    assert chosen == [f"night.{name}" for name in order]
    assert table.living == ["Ana", "Ben", "Cy", "Dee", "Gus", "Hal"]


def test_those_with_nothing_to_do_are_asked_something_that_changes_nothing():
    table = Table("lougawou", "lougawou quimboiseur")
    table.at("wave.hunt", Ana="Hal", Ben="Cy", Cy="Dee", Dee="Cy")
    assert [table.question(name) for name in ("Ana", "Ben")] == ["ask.hunt", "ask.suspect"]
    table.at("wave.answer", Ana="yes", Cy="yes")
    assert [table.question(name) for name in ("Ana", "Ben")] == ["ask.trust", "ask.save"]
    table.at("wave.bottle", Ana="Cy", Cy="Dee")
    table.morning()
    assert table.logged("morning.dead") == [["Hal"]]


def test_what_a_player_learns_is_the_next_waves_line_and_then_under_their_card():
    table = Table("werewolves", "werewolf seer cupid witch")
    table.at("wave.hunt", Ana="Hal Gus", Ben="Ana Cy", Cy="Ben Eli")
    table.until("wave.answer")
    assert [line.name for line in table.lines("Ben")] == ["fact.lovers", "night.look"]
    assert table.lines("Ben")[1].card == "werewolf"
    assert [line.name for line in table.lines("Eli")] == ["fact.lovers"]
    assert {len(table.panel(name).lines) for name in table.living} == {7}
    table.until("wave.bottle")
    assert table.lines("Ben") == []
    assert table.facts("Ben", "night.look")


def test_when_one_card_picks_two_everyone_does_and_the_others_first_pick_counts():
    table = Table("werewolves", "werewolf seer cupid")
    table.at("wave.hunt", Ana="Hal", Ben="Ana", Cy="Dee", Dee="Ana")
    notes = [table.panel(name).note.name for name in ("Ana", "Cy", "Dee")]
    assert notes == ["wave.first_counts", "wave.pick_two", "wave.pick_two"]
    table.at("wave.hunt", Ana="Gus", Ben="Cy")
    table.morning()
    assert (table.logged("night.prey"), table.logged("night.look")) == ([["Hal"]], [["Ana"]])
    assert table.logged("night.link") == [], "one lover is no couple"


def test_a_third_tap_starts_the_pair_again_and_a_repeated_one_changes_nothing():
    table = Table("werewolves", "werewolf cupid")
    table.at("wave.hunt", Ben="Cy")
    second = table.reply("Ben", "Dee")
    table.send(second)
    table.send(second)
    assert table.named(table.panel("Ben").rows[0].chosen) == ["Cy", "Dee"]
    table.tap("Ben", "Dee", "Eli")
    table.morning()
    assert table.logged("night.link") == [["Dee", "Eli"]]


def test_with_two_quarries_everyone_answers_twice_and_one_yes_counts():
    table = Table("lougawou", "diablesse quimboiseur")
    after_an_eruption(table, "second_quarry")
    table.at("wave.hunt", Ana="Gus Hal")
    table.at("wave.answer", Ana="no yes", Ben="yes yes")
    assert {len(table.panel(name).rows) for name in table.living} == {2}
    assert table.panel("Ben").note.name == "wave.only_one"
    table.until("wave.bottle")
    assert [line.name for line in table.lines("Hal")] == ["wave.transformed"]
    table.morning()
    assert (table.logged("night.save"), table.logged("card.transformed")) == ([["Gus"]], [["Hal"]])


def test_manman_dlos_double_look_makes_everyone_pick_two():
    table = Table("lougawou", "lougawou manman_dlo")
    after_an_eruption(table, "double_look")
    table.at("wave.hunt", Ana="Hal Gus", Ben="Ana Cy")
    table.morning()
    assert table.logged("night.look") == [["Ana"], ["Cy"]]
    assert table.logged("morning.dead") == [["Hal"]]


def test_the_pack_sees_its_own_picks_and_nobody_else_does():
    table = Table("lougawou", "lougawou lougawou lougawou")
    table.until("wave.hunt")
    idle = table.view("Dee")
    table.tap("Ana", "Hal")
    [line] = table.lines("Ben")
    assert (line.name, table.named([line.by, *line.who])) == ("wave.pointing", ["Hal", "Ana"])
    assert table.view("Dee") == idle
    table.at("wave.hunt", Ben="Gus", Cy="Gus", Ana="Flo")
    table.morning()
    assert table.logged("morning.dead") == [["Gus"]]


@pytest.mark.parametrize(
    ("name", "pick", "why"), [("Ana", "Ben", "pack"), ("Cy", "Cy", "self"), ("Dee", "Dee", "self")]
)
def test_an_illegal_pick_looks_like_any_other_and_is_answered_in_quiet_words(name, pick, why):
    table = Table("lougawou", "lougawou lougawou dokte_fey")
    table.at("wave.hunt", **dict.fromkeys(table.living, "Hal") | {name: pick})
    panel = table.panel(name)
    assert (panel.note.name, panel.note.term) == ("wave.barred", f"barred.{why}")
    assert table.named(panel.rows[0].chosen) == [pick]
    table.wait(8)
    assert not table.game.at_night
    assert [pick] not in table.logged("night.quarry") + table.logged("night.protect")


def test_each_phone_starts_its_tiles_somewhere_else_in_the_order_of_the_seats():
    table = Table("lougawou", "lougawou", players=12)
    table.until("wave.hunt")
    orders = {table.panel(name).rows[0].answers for name in table.living}
    assert len(orders) > 4
    assert all(order == tuple((order[0] + n) % 12 for n in range(12)) for order in orders)


@pytest.mark.parametrize("long", [0, 1])
@pytest.mark.parametrize(
    ("last_answer", "ends"), [(1, 8), (20, 23), (30, 33), (44, 45), (None, 45)]
)
def test_a_waves_length(last_answer, ends, long):
    table, pace = Table("lougawou", "lougawou quimboiseur", long_waves=long), 1 + long
    table.at("wave.hunt", **dict.fromkeys(table.living[1:], "Hal"))
    start = table.now
    if last_answer:
        table.wait(last_answer * pace)
        table.tap("Ana", "Hal")
    table.until("wave.answer")
    assert table.now - start == ends * pace


def test_a_change_of_mind_gets_three_more_seconds():
    table = Table("lougawou", "lougawou")
    table.at("wave.hunt", **dict.fromkeys(table.living, "Hal"))
    table.wait(7)
    table.tap("Ana", "Gus")
    assert next_deadline(table.game) == table.now + 3
    table.morning()
    assert table.logged("morning.dead") == [["Gus"]]


def test_after_25_seconds_the_screens_say_how_many_are_awaited_and_never_who():
    table = Table("lougawou", "lougawou")
    table.at("wave.hunt", Ana="Hal", Ben="Hal")
    table.wait(24.9)
    assert table.room().awaited == 0
    table.wait(0.1)
    assert (table.room().awaited, table.room().done, table.room().voters) == (6, (), ())


@pytest.mark.parametrize("down_for", [1, 600])
def test_after_an_outage_a_wave_starts_again_with_its_answers(down_for):
    table = Table("lougawou", "lougawou")
    table.at("wave.hunt", Ana="Hal")
    table.wait(40)
    table.now += down_for
    table.send(Restarted())
    start = table.now
    table.morning()
    assert (table.now - start, table.logged("morning.dead")) == (45, [["Hal"]])


def test_a_pause_stops_the_wave_hides_its_questions_and_keeps_its_answers():
    table = Table("lougawou", "lougawou")
    table.at("wave.hunt", Ana="Hal")
    late = table.reply("Ben", "Ana")
    table.wait(10)
    table.send(Pause(paused=True))
    assert (table.room().paused, table.panel("Ana"), next_deadline(table.game)) == (
        True,
        None,
        None,
    )
    with pytest.raises(Refused, match="in_pause"):
        table.send(late)
    table.wait(900)
    table.send(Pause(paused=False))
    start = table.now
    table.morning()
    assert (table.now - start, table.logged("morning.dead")) == (35, [["Hal"]])


@pytest.mark.parametrize(("again", "dead"), [({}, []), ({"Ana": "Gus"}, [["Gus"]])])
def test_a_quarry_who_leaves_is_not_replaced_unless_the_pack_chooses_again(again, dead):
    table = Table("lougawou", "lougawou")
    table.at("wave.hunt", **dict.fromkeys(table.living[:-1], "Hal"))
    table.wait(20)
    table.send(Leave(table.seat("Hal")))
    assert table.panel("Ana").note.term == "barred.left"
    table.at("wave.hunt", **again)
    start = table.now
    table.morning()
    assert (table.now - start, table.logged("morning.dead")) == (8, dead)


def test_a_trance_takes_its_full_number_or_none():
    table = Table("lougawou", "lougawou tanbouye")
    table.at("wave.hunt", Ben="Cy Ben")
    table.morning()
    assert table.logged("night.trance") == []


def test_a_choice_lapses_if_its_player_leaves_before_its_turn_in_the_waking_order():
    table = Table("werewolves", "werewolf butler dog")
    table.at("wave.hunt", Ana="Hal", Cy="Gus")
    table.at("wave.answer", Ben="yes")
    table.send(Leave(table.seat("Cy")))
    table.morning()
    assert "Gus" in table.living


def test_no_answer_is_no_choice_but_the_pack_draws_lots():
    taken = Counter()
    for seed in range(30):
        table = Table("werewolves", "werewolf seer doctor witch butler dog", seed=str(seed))
        waves(table)
        chosen = [e.phrase.name for e in table.game.log if e.kind == "choice"]
        assert chosen == ["night.prey", "night.keep_in"]
        taken.update(*table.logged("night.prey"))
    assert len(taken) > 4
    assert "Ana" not in taken


def with_the_debt_due():
    table = Table("lougawou", "lougawou beke manman_dlo", players=7)
    for quarry in ("Gus", "Flo"):
        table.at("wave.hunt", Ana=quarry)
        table.morning()
    return table


def test_le_beke_waits_if_he_can_and_then_lots_choose():
    table = with_the_debt_due()
    table.at("wave.debt", Ben="nobody")
    table.at("wave.hunt", Ana="Eli")
    assert (table.logged("night.wait"), table.logged("night.debt")) == ([[]], [])
    table.morning()
    table.at("wave.debt", Ben="nobody")
    assert table.panel("Ben").note.name == "wave.must_choose"
    table.until("wave.hunt")
    assert len(table.logged("night.debt")) == 1


def test_le_beke_and_his_debtor_read_their_new_cards_and_play_them_that_night():
    table = with_the_debt_due()
    table.at("wave.debt", Ben="Cy")
    table.until("wave.hunt")
    assert [table.lines(name)[0].card for name in ("Ben", "Cy")] == ["manman_dlo", "resident"]
    assert [table.question(name) for name in ("Ben", "Cy")] == ["ask.look", "ask.suspect"]


def test_la_tanbouye_alone_is_told_of_her_trances():
    table = Table("lougawou", "lougawou tanbouye quimboiseur")
    table.at("wave.hunt", Ana="Hal Gus", Ben="Cy Dee")
    table.morning()
    told = {name for name in table.names if table.facts(name, "fact.trances")}
    assert told == {"Ben"}
    table.until("wave.hunt")
    assert table.named(table.lines("Ben")[0].who) == ["Cy", "Dee"]


def test_the_butlers_yes_lets_the_dog_bite_whom_it_chose_a_wave_before():
    table = Table("werewolves", "werewolf butler dog")
    table.at("wave.hunt", Ana="Hal", Cy="Gus")
    table.at("wave.answer", Ben="yes")
    table.morning()
    assert table.logged("death.bitten") == [["Gus"]]


@pytest.mark.parametrize(("pick", "avenged"), [("Gus", [["Gus"]]), ("Hal", [])])
def test_the_old_man_picks_among_all_who_were_alive_at_nightfall(pick, avenged):
    table = Table("werewolves", "werewolf old_man witch")
    table.at("wave.hunt", Ana="Ben")
    table.at("wave.bottle", Cy="Hal")
    table.at("wave.revenge", Ben=pick, Hal="Ben")
    assert [table.question(name) for name in ("Ben", "Hal")] == ["ask.revenge", "ask.suspect"]
    assert [table.panel(name).note.name for name in ("Ben", "Hal")] == ["wave.noted"] * 2
    table.morning()
    assert table.logged("death.revenge") == avenged


def test_the_leaving_of_someone_killed_tonight_looks_like_any_other_to_the_opener():
    views = []
    for victim in ("Gus", "Hal"):
        table = Table("werewolves", "werewolf old_man")
        table.at("wave.hunt", Ana=victim)
        table.until("wave.revenge")
        table.send(Leave(table.seat("Hal")))
        views.append((engine.host_view(table.game), engine.public_view(table.game)))
    assert views[0] == views[1]


@pytest.mark.parametrize(
    ("rules", "cards"),
    [("lougawou", "lougawou lougawou ti_fi"), ("werewolves", "werewolf werewolf little_girl")],
)
def test_a_peek_names_a_hunter_and_one_time_in_three_the_pack_names_her_in_the_morning(
    rules, cards
):
    caught, pairs = 0, set()
    for seed in range(90):
        table = Table(
            rules, f"{cards} {'quimboiseur' if rules == 'lougawou' else 'witch'}", seed=str(seed)
        )
        table.at("wave.hunt", Ana="Hal")
        table.at("wave.answer", Cy="yes")
        table.until("wave.bottle")
        [glimpse] = table.lines("Cy")
        pair = tuple(table.named(glimpse.who))
        assert len(set(pair) - {"Cy"}) == 2
        assert {"Ana", "Ben"} & set(pair)
        assert not table.facts("Ana", "fact.caught")
        table.morning()
        told = {name for name in table.living if table.facts(name, "fact.caught")}
        assert told in (set(), {"Ana", "Ben"})
        assert table.view("Cy").facts == (glimpse,)
        caught, pairs = caught + bool(told), pairs | {pair}
    assert 20 <= caught <= 40
    assert len(pairs) > 6


def test_who_does_not_peek_sees_nothing_and_is_never_caught():
    table = Table("lougawou", "lougawou ti_fi")
    table.at("wave.answer", Ben="no")
    table.morning()
    assert table.logged("night.glimpse") + table.logged("night.caught") == []


@pytest.mark.parametrize(("answered_after", "night"), [(0, 33), (30, 61)])
def test_dawn_waits_for_one_question_and_for_an_open_one(answered_after, night):
    table = Table("lougawou", "lougawou", questions=QUESTIONS)
    table.at("wave.hunt", Ana="Hal")
    table.morning()
    table.until("now.night")
    start = table.now
    table.until("wave.hunt")
    table.wait(answered_after)
    table.at("wave.hunt", **dict.fromkeys(table.living, "Gus"))
    assert table.morning()[-1] == "now.dawn"
    assert table.now - start == night


def test_a_question_that_an_outage_spoilt_is_not_the_one_that_dawn_waits_for():
    table = Table("lougawou", "lougawou", questions=QUESTIONS)
    table.at("wave.hunt", Ana="Hal")
    table.morning()
    table.at("wave.hunt", **dict.fromkeys(table.living, "Gus"))
    table.until("now.dawn")
    table.send(Restarted())
    table.morning()
    asked = [each for each in engine.records_of(table.game).own if each.kind == "question"]
    assert [each.counted for each in asked] == [False, True]


def test_the_idle_answers_earn_titles():
    table = Table("lougawou", "lougawou quimboiseur", players=6)
    table.at("wave.hunt", Ana="Flo", Cy="Ana", Dee="Eli")
    table.until("wave.answer")
    table.game.seed, seed = "seed", 0
    while table.named(table.panel("Dee").rows[0].question.who) != ["Ana"]:
        table.game.seed = str(seed := seed + 1)
    table.tap("Dee", "yes")
    table.at("call.vote", Ben="Ana")
    assert not [each for each in engine.records_of(table.game).own if each.kind == "hunch"]
    table.wait(120)
    seats = engine.records_of(table.game).seats
    assert [(seat.title, seat.reason.who) for seat in seats[2:4]] == [
        ("sixth_sense", (0,)),
        ("open_heart", (0,)),
    ]


@pytest.mark.parametrize("rules", engine.RULE_SETS.values(), ids=engine.RULE_SETS)
def test_every_call_with_a_choice_is_in_one_wave(rules):
    calls = {
        step for card in rules.cards.values() for step in card.calls() if isinstance(step, Call)
    }
    gathered = Counter(call for wave in rules.stand_in.waves for call in wave.calls)
    assert {call.key for call in calls - gathered.keys()} <= {"peek"}
    assert set(gathered.values()) == {1}
