from collections import Counter
from random import Random

import pytest

from games import engine
from games.engine.commands import Reply, See
from games.engine.options import Choice
from games.engine.practice.moves import host_command, player_commands, whole_game
from games.engine.practice.simulation import play, simulate
from games.engine.practice.tactics import TACTICS
from games.engine.practice.tactics.peeking import hunches_from_peeking
from games.engine.recording import records_of
from tests.support.random_games import WALKED, play_randomly, practised, random_game
from tests.support.scenarios import QUESTIONS, played

every_rule_set = pytest.mark.parametrize("rules", engine.RULE_SETS)
LOUGAWOU = engine.RULE_SETS["lougawou"]
SEEDS = range(30)


def choices(table, verb):
    table.reach(verb)
    return [host_command(table.game, Random(seed)).choice for seed in SEEDS]


@pytest.mark.parametrize("rules", WALKED)
def test_they_play_any_deck_to_its_end_with_legal_commands_only(rules):
    for seed in range(60):
        game, random = practised(rules, seed), Random(seed)
        assert game.board.ending.side in TACTICS[game.rules.key].sides
        assert host_command(game, random) is None
        assert player_commands(game, random) == []


@every_rule_set
def test_they_can_take_over_a_game_at_any_point(rules):
    for seed in range(30):
        game, random = random_game(rules, seed)
        for _ in zip(range(seed * 2), play_randomly(game, random), strict=False):
            pass
        game.clock.resume(game.clock.wall)
        play(game, random)
        assert game.over


@every_rule_set
def test_a_game_is_the_same_reloaded_after_each_command_or_played_without_undo(rules):
    rules = engine.RULE_SETS[rules]
    deck = rules.fill(rules.suggest(9), 9)
    quick = engine.deal(rules, deck, seed="", options={"questions": QUESTIONS[:30]})
    saved = [engine.save(quick)]
    quick.undoable = False
    play(quick, Random(1))
    times = []
    for command, now in whole_game(lambda: engine.load(saved[-1]), Random(1)):
        game = engine.load(saved[-1])
        engine.apply(game, command, now)
        saved.append(engine.save(game))
        times.append(now)
    assert records_of(game) == records_of(quick)
    assert times == sorted(times)


def test_a_whole_game_has_a_mayor_hands_answers_and_an_eruption():
    deck = LOUGAWOU.fill(LOUGAWOU.suggest(14) | {"tanbouye": 1}, 14)
    happened = set()
    for seed in range(5):
        game = engine.deal(LOUGAWOU, deck, seed=str(seed), options={"questions": QUESTIONS})
        play(game, Random(seed))
        assert game.seen == set(range(14))
        assert all(event.phrase.by is not None for event in game.log if event.kind == "hand")
        happened |= {event.phrase.name for event in game.log}
        happened |= {getattr(record, "verdict", record.kind) for record in records_of(game).own}
    assert happened >= {"mayor.drawn", "hands.first", "right", "wrong", "eruption", "side"}


def test_only_the_seats_asked_for_act_and_each_answers_once():
    table = played("deal lougawou Ana:lougawou Ben:resident Cy:resident Dee:resident Eli:resident")
    table.then("night; pack Eli; dawn; vote Ana>Dee; night").open_question()
    commands = player_commands(table.game, Random(0), seats=[0, 4])
    assert [(type(each), each.seat) for each in commands] == [(See, 0), (See, 4), (Reply, 4)]
    for command in commands:
        table.send(command)
    assert player_commands(table.game, Random(0), seats=[0, 4]) == []
    table.then("pack Cy").answer(Choice("dawn"))
    assert host_command(table.game, Random(0)) is None


def twins(rules, wolf, lines, others):
    """Two games in which Ana and Ben have swapped cards."""
    filler = engine.RULE_SETS[rules].filler
    return [
        played(f"deal {rules} Ana:{ana} Ben:{ben} {others.format(filler)}; {lines}")
        for ana, ben in ((wolf, filler), (filler, wolf))
    ]


@pytest.mark.parametrize(
    ("rules", "wolf", "card", "lines", "verb"),
    [
        ("lougawou", "lougawou", "manman_dlo", "night", "look"),
        ("lougawou", "lougawou", "dokte_fey", "night", "protect"),
        ("lougawou", "lougawou", "harponneur", "night; pack Cy; dawn", "harpoon"),
        ("werewolves", "werewolf", "doctor", "night", "heal"),
        ("werewolves", "werewolf", "seer", "night", "look"),
        ("werewolves", "werewolf", "hunter", "night; pack Cy; dawn", "shoot"),
        ("werewolves", "werewolf", "old_man", "night; pack Cy; dawn", "revenge"),
    ],
)
def test_a_card_that_they_cannot_see_changes_nothing_they_do(rules, wolf, card, lines, verb):
    one, other = twins(rules, wolf, lines, f"Cy:{card} Dee:{{0}} Eli:{{0}}")
    assert choices(one, verb) == choices(other, verb)
    assert len(set(choices(one, verb))) > 2


def test_the_dead_do_not_know_the_answers():
    lines = "deal lougawou Ana:lougawou Ben:resident Cy:resident Dee:resident; night; pack Dee"
    tables = [played(f"{lines}; dawn; vote; night", questions=(("q", n),)) for n in (0, 1)]
    for table in tables:
        table.open_question()
    one, other = ([player_commands(t.game, Random(seed)) for seed in SEEDS] for t in tables)
    assert one == other


def test_manman_dlo_votes_on_what_she_saw_and_partners_spare_each_other():
    table = played(
        "deal lougawou Ana:lougawou Ben:manman_dlo Cy:business_woman Dee:resident Eli:resident "
        "Flo:resident; night; partner Dee; look Ana; pack Flo; dawn"
    )
    votes = [dict(choice.hands) for choice in choices(table, "hands")]
    assert {vote[1] for vote in votes} == {0}
    assert {vote[2] for vote in votes} == {0, 1, 4}


def test_the_figures_tell_a_strong_pack_from_a_weak_one():
    weak, strong = (
        simulate(LOUGAWOU, LOUGAWOU.fill({"lougawou": count, "manman_dlo": 1}, 9), 60)
        for count in (1, 3)
    )
    assert weak.wins["town"] > 0.6
    assert strong.wins["town"] < 0.35
    assert weak.counted["eruption"] == 0 < strong.counted["eruption"]


def test_the_figures_follow_the_settings_and_not_the_order_of_the_deck():
    deck = LOUGAWOU.fill(LOUGAWOU.suggest(9), 9)
    assert simulate(LOUGAWOU, deck, 10) == simulate(LOUGAWOU, deck[::-1], 10)
    assert simulate(LOUGAWOU, deck, 10).counted["eruption"] > 0
    assert simulate(LOUGAWOU, deck, 10, settings={"pelee": 0}).counted["eruption"] == 0
    assert simulate(LOUGAWOU, deck, 10, phoneless=range(9)).counted["eruption"] == 0


def test_the_little_girl_glimpses_pairs_that_hold_a_werewolf_and_is_sometimes_caught():
    deal = "deal werewolves Ana:werewolf Ben:werewolf Cy:little_girl"
    deal += " Dee:villager Eli:villager Flo:villager Gus:villager Hal:villager"
    caught, named = 0, Counter()
    for seed in map(str, range(60)):
        table = played(f"{deal}; night; pack Hal", seed, hidden_cards=True)
        assert not any(hunches_from_peeking(table.game).values())
        hunches = hunches_from_peeking(table.then("dawn").game)
        assert not hunches[2] or hunches[2].keys() & {0, 1}
        assert hunches.keys() == {0, 1, 2}
        named.update(hunches[2].keys())
        caught += 2 in hunches[0]
    assert min(named[0], named[1]) > 45 > 2 * max(named[3], named[4]) > 0
    assert 10 < caught < 30


def test_a_seer_who_has_seen_a_werewolf_is_quick_to_accuse_them():
    table = played(
        "deal werewolves Ana:werewolf Ben:seer Cy:villager Dee:villager Eli:villager "
        "Flo:villager; night; look Ana; pack Flo; dawn"
    )
    assert [choice.seats for choice in choices(table, "accuse")].count((0,)) > 22
