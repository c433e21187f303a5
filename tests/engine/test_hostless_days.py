"""The day with no host, and what whoever opened the table can do."""

import pytest

from games import engine
from games.engine import (
    Abandon,
    EnterLeaving,
    Leave,
    Notice,
    Notify,
    OwnCardText,
    Pause,
    Refused,
    Reply,
    Restarted,
    See,
    Undo,
    next_deadline,
)
from games.engine.rulesets.lougawou.pelee.answers import AskedQuestion, QuizAnswers
from games.engine.rulesets.lougawou.pelee.mountain import Mountain
from tests.engine.hostless import Table
from tests.support.scenarios import QUESTIONS


def town(cards="lougawou", mayor="Dee", quarry="Hal", **options):
    """On the first morning."""
    table = Table("lougawou", cards, **options)
    table.at("call.stand", **({mayor: "yes"} if mayor else {}))
    table.at("wave.hunt", Ana=quarry)
    table.morning()
    return table


def village(cards="werewolf", victim="Hal", **options):
    table = Table("werewolves", cards, **options)
    table.at("wave.hunt", Ana=victim)
    table.morning()
    return table


def seconds_until(table, call):
    start = table.now
    table.until(call)
    return table.now - start


@pytest.mark.parametrize(
    ("cards", "options", "fault"),
    [
        ("lougawou", {"dealing": 2}, "no_host.dealing"),
        ("lougawou", {"phoneless": ["Cy"]}, "no_host.phoneless"),
        ("lougawou own_town_1", {"own_cards": (OwnCardText(1, "town"),)}, "no_host.own_cards"),
    ],
)
def test_what_cannot_be_combined_is_not_dealt(cards, options, fault):
    with pytest.raises(Refused, match=fault):
        Table("lougawou", cards, **options)


@pytest.mark.parametrize("rules", engine.RULE_SETS)
def test_the_deal_waits_until_everyone_has_seen_their_card_and_is_ready(rules):
    table = Table(rules, next(iter(engine.RULE_SETS[rules].repeatable)), players=5)
    assert table.panel("Ana").words == ()
    with pytest.raises(Refused, match="unseen"):
        table.send(Reply(0, table.panel("Ana").token, 5))
    for name in table.living[:-1]:
        table.send(See(table.seat(name)))
        table.tap(name, "yes")
    assert (table.call, next_deadline(table.game)) == ("call.deal", None)
    table.send(EnterLeaving(table.game.prompt_id, table.seat("Eli")))
    table.until("now.night")


def test_lots_decide_between_several_who_stand():
    table = Table("lougawou", "lougawou")
    table.at("call.stand", Ben="yes", Cy="yes", Dee="yes", Eli="no")
    table.tap("Dee", "no")
    assert seconds_until(table, "now.news") == 20
    assert table.logged("mayor.drawn") in ([["Ben"]], [["Cy"]])


def test_with_nobody_standing_it_is_asked_again_each_morning_and_only_then():
    table = town(mayor=None)
    table.at("call.stand")
    table.at("call.vote", Ben="Gus")
    assert "call.stand" not in table.until("wave.hunt")
    table.at("wave.hunt", Ana="Flo")
    table.at("call.stand", Ben="yes")
    table.until("call.debate")
    assert table.logged("mayor.elected") == [["Ben"]]


def test_a_mayor_killed_at_night_is_replaced_by_one_election():
    table = town(quarry="Dee")
    assert table.until("call.debate").count("call.stand") == 1


@pytest.mark.parametrize("pick", ["Gus", "nobody", None])
@pytest.mark.parametrize(
    ("morning", "call", "event"),
    [
        (lambda: town("lougawou harponneur", quarry="Ben"), "call.harpoon", "harpoon.thrown"),
        (lambda: town(mayor="Ben", quarry="Ben", mayor_heir=1), "call.heir", "mayor.heir"),
        (lambda: village("werewolf hunter", "Ben"), "call.shoot", "shot.fired"),
    ],
)
def test_a_last_act_is_on_that_phone_alone_and_no_answer_declines(morning, call, event, pick):
    table = morning()
    table.at(call, **({"Ben": pick} if pick else {}))
    assert [name for name in table.names if table.panel(name)] == ["Ben"]
    assert not table.facts("Ben", "watch.card")
    assert seconds_until(table, "now.news") == (3 if pick else 30)
    assert table.logged(event) == ([["Gus"]] if pick == "Gus" else [])


def test_the_debate_starts_by_itself_and_ends_with_its_clock():
    table = town(debate_seconds=120)
    table.until("call.debate")
    assert seconds_until(table, "call.vote") == 120


def test_the_debate_ends_once_more_than_half_the_living_are_ready():
    table = town()
    table.at("call.debate", Ana="yes", Ben="yes", Cy="yes")
    table.at("call.debate", Cy="no", Dee="yes")
    assert table.named(table.room().done) == ["Ana", "Ben", "Dee"]
    table.tap("Eli", "yes")
    assert table.call == "call.vote"


def test_a_vote_shows_who_has_voted_and_then_every_hand_at_once():
    table = town()
    table.at("call.vote", Ana="Ben", Cy="Ben", Dee="Gus", Eli="Gus", Flo="nobody")
    before = engine.public_view(table.game), table.view("Ben")
    table.tap("Ana", "Cy")
    assert (engine.public_view(table.game), table.view("Ben")) == before
    assert table.named(table.room().done) == ["Ana", "Cy", "Dee", "Eli", "Flo"]
    assert seconds_until(table, "now.news") == 30
    assert table.hands == {"Gus": ["Dee", "Eli"], "Ben": ["Cy"], "Cy": ["Ana"]}
    [count] = (a for a in engine.public_view(table.game).announcements if a.kind == "count")
    assert count.votes[0] == (table.seat("Gus"), 3), "the Mayor counts double"
    assert count.hands == ((0, 2), (2, 1), (3, 6), (4, 6))
    assert table.logged("death.vote") == [["Gus"]]


def test_a_vote_closes_three_seconds_after_the_last_ballot():
    table = town()
    table.at("call.vote", **dict.fromkeys(table.living, "nobody"))
    assert seconds_until(table, "now.news") == 3
    assert table.logged("vote.nobody") == [[]]


@pytest.mark.parametrize("name", ["Ana", "Hal"])
def test_nobody_votes_against_themselves_or_the_dead(name):
    table = town()
    table.until("call.vote")
    with pytest.raises(Refused, match="not_offered"):
        table.send(Reply(0, table.panel("Ana").token, table.seat(name)))


def test_a_leavers_ballot_and_those_against_them_are_dropped():
    table = town()
    table.at("call.vote", Ana="Gus", Ben="Gus", Gus="Cy", Eli="Flo")
    table.send(Leave(table.seat("Gus")))
    table.until("now.news")
    assert table.hands == {"Flo": ["Eli"]}


@pytest.mark.parametrize("decides", [True, False])
def test_the_mayor_breaks_a_tie_or_else_lots_do(decides):
    table = town()
    table.at("call.vote", Ana="Ben", Ben="Cy")
    table.at("call.tie_break", **({"Dee": "Cy"} if decides else {}))
    assert table.named(table.panel("Dee").seats) == ["Ben", "Cy"]
    table.until("now.news")
    assert table.logged("vote.decided") == ([["Cy"]] if decides else [])
    assert table.logged("vote.drawn") == ([] if decides else [[]])
    assert table.logged("death.vote") in ([["Cy"]], [["Cy" if decides else "Ben"]])


def test_with_no_mayor_a_tie_goes_to_a_second_vote():
    table = town(mayor=None)
    table.at("call.vote", Ana="Ben", Ben="Cy")
    table.at("call.second_vote", Ana="Cy")
    assert table.named(table.panel("Ben").seats) == ["Cy"]
    table.until("now.news")
    assert table.logged("death.vote") == [["Cy"]]


def test_an_accusation_that_is_seconded_goes_to_a_vote():
    table = village()
    table.at("call.talk", Ben="Cy")
    assert (table.call, table.panel("Ben"), table.panel("Cy")) == ("call.second", None, None)
    table.tap("Dee", "yes")
    table.at("call.verdict", Ana="yes", Ben="yes", Dee="yes", Eli="yes", Flo="no")
    table.until("now.news")
    assert table.hands == {"Cy": ["Ana", "Ben", "Dee", "Eli"]}
    assert table.logged("death.vote") == [["Cy"]]


def test_an_accusation_lapses_after_20_seconds_and_the_talk_goes_on():
    table = village()
    table.at("call.talk", Ben="Cy")
    assert seconds_until(table, "now.news") == 20
    assert table.logged("trial.lapsed") == [["Cy"]]
    table.until("call.talk")


def test_an_accusation_whose_accuser_leaves_is_said_to_have_lapsed():
    table = village()
    table.at("call.talk", Ben="Cy")
    table.send(Leave(table.seat("Ben")))
    assert table.logged("trial.lapsed") == [["Cy"]]


@pytest.mark.parametrize(("down_for", "left"), [(5, 285), (900, 60)])
def test_an_outage_does_not_use_up_the_day(down_for, left):
    table = village()
    table.until("call.talk")
    table.now += 10 + down_for
    table.send(Restarted())
    assert seconds_until(table, "now.news") == left


def test_the_second_of_two_accusations_at_once_is_refused():
    table = village()
    table.until("call.talk")
    first, second = table.reply("Ben", "Cy"), table.reply("Dee", "Eli")
    table.send(first)
    with pytest.raises(Refused, match="closed"):
        table.send(second)


def test_the_day_has_five_minutes_and_a_trial_under_way_is_finished():
    table = village()
    table.until("call.talk")
    table.wait(299)
    table.at("call.talk", Ben="Cy")
    table.wait(10)
    table.tap("Dee", "yes")
    table.until("call.verdict")
    assert "call.talk" not in table.until("call.night_soon")
    assert (table.logged("trial.failed"), table.logged("talk.ended")) == ([["Cy"]], [[]])


def test_under_the_pointing_vote_the_village_debates_and_votes():
    table = village(pointing_vote=1)
    table.until("call.debate")
    assert seconds_until(table, "call.vote") == 300


def test_werewolves_is_awarded_at_the_turning_point_after_its_warning():
    table = village(players=5, victim="Eli")
    table.at("call.talk", Ana="Ben")
    assert table.logged("talk.crucial") == [[]]
    table.tap("Cy", "yes")
    table.at("call.verdict", Ana="yes", Cy="yes", Dee="yes")
    table.wait(60)
    assert (table.game.board.ending.side, table.logged("awarded")) == ("pack", [[]])
    assert table.game.over


def test_lougawou_is_played_out():
    table = town("lougawou lougawou", players=5, quarry="Eli")
    table.until("wave.hunt")
    table.wait(3600)
    assert (table.living, table.logged("awarded")) == (["Ana", "Ben"], [])


def test_pelee_erupts_at_the_first_calm_moment_with_a_strength_drawn_by_lot():
    strengths = set()
    for seed in range(12):
        table = town("lougawou harponneur", quarry="Ben", seed=str(seed), questions=QUESTIONS)
        table.game.edit_undoable(Mountain).alert = True
        answers = ((1, "town", 1),)
        table.game.edit_permanent(QuizAnswers).questions = [AskedQuestion("q", 0, 1, True, answers)]
        table.until("call.harpoon")
        assert not table.game.read_undoable(Mountain).launches
        table.until("call.debate")
        strengths.add(table.game.read_undoable(Mountain).eruption.strength)
    assert strengths == {"weak", "moderate", "strong"}


@pytest.mark.parametrize("she_chooses", [True, False])
def test_with_hidden_cards_the_evenings_length_does_not_tell_that_la_tanbouye_died(she_chooses):
    evenings = []
    for condemned in ("Ben", "Cy"):
        table = town("lougawou tanbouye", quarry="Hal Gus", hidden_cards=1, questions=QUESTIONS)
        table.at("call.vote", Ana=condemned)
        table.until("now.news")
        if she_chooses and condemned == "Ben":
            table.send(Reply(1, table.view("Ben").panels[0].token, 0))
        evenings.append(seconds_until(table, "now.night"))
    assert evenings == [45, 45]


def test_a_game_that_nobody_plays_and_nothing_can_end_pauses_itself():
    table = Table("werewolves", "werewolf butler dog", players=12)
    table.at("wave.hunt", Ana="Lou")
    table.morning()
    table.send(Leave(0))
    table.wait(86400)
    assert (table.game.round, table.room().paused) == (4, True)
    table.send(Pause(paused=False))
    table.until("wave.hunt")


def test_whoever_opened_the_table_is_shown_no_card_no_log_and_no_step():
    table = Table("lougawou", "lougawou manman_dlo")
    table.at("wave.hunt", Ben="Ana")
    view = engine.host_view(table.game)
    assert (view.faces, view.players, view.log, view.undo, view.panels) == ((), (), (), None, ())
    assert (view.prompt.step, view.prompt.options, view.beside) == ("no_host", (), ())
    assert engine.open_corrections(table.game) == ()


def test_they_can_enter_no_choice_correction_or_undo():
    table = town()
    table.until("call.debate")
    for step, verb, *names in [("debate", "open_vote"), ("correct_kill", "kill", "Ana")]:
        with pytest.raises(Refused, match="not_now"):
            table.enter(verb, *names, step=step)
    table.enter("extend", step="extend")
    with pytest.raises(Refused, match="nothing_to_undo"):
        table.send(Undo(table.game.prompt_id))


def test_every_screen_says_what_they_do_until_the_next_morning():
    table = town()
    table.until("call.debate")
    table.enter("extend", step="extend")
    for _ in range(2):
        table.send(Notify(Notice.MOVED, (table.seat("Ben"),)))
    table.send(EnterLeaving(table.game.prompt_id, table.seat("Gus")))
    assert seconds_until(table, "now.news") == 240
    table.at("wave.hunt", Ana="Flo")
    notices = [each.name for each in table.room().notices]
    assert notices == ["notice.leaving", "notice.moved", "notice.moved", "notice.minute"]
    table.morning()
    assert table.room().notices == ()


def test_they_can_abandon_in_the_middle_of_a_wave():
    table = Table("lougawou", "lougawou")
    table.at("wave.hunt", Ana="Hal")
    table.send(Abandon(table.game.prompt_id))
    assert (table.game.over, table.view("Ana").panels, next_deadline(table.game)) == (
        True,
        (),
        None,
    )
