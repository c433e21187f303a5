"""What holds in any game with no host, whatever is tapped and whenever."""

from contextlib import suppress
from random import Random

import pytest

from games import engine
from games.engine import Refused, Wake, believed_alive, next_deadline
from games.engine.surveys.waves import WavePanel
from tests.support.random_games import play_randomly, random_hostless_game, random_reply

SEEDS = 16


def waves_on_phones(game):
    views = (engine.seat_view(game, seat) for seat in range(len(game.seats)))
    return {v.seat: panel for v in views for panel in v.panels if isinstance(panel, WavePanel)}


def to_a_neighbour(game):
    """All that the room, the opener and a glance at any living phone are given."""
    shapes = {
        seat: [(row.answers, row.position, row.chosen) for row in panel.rows]
        for seat, panel in waves_on_phones(game).items()
    }
    return (
        engine.public_view(game),
        engine.host_view(game),
        next_deadline(game),
        believed_alive(game),
        shapes,
    )


def with_other_cards(game, random):
    """The same night, with every face-down card in other hands."""
    twin = engine.load(engine.save(game))
    seats = [seat for seat in twin.seats if not (seat.death and seat.death.turned)]
    cards = [seat.card for seat in seats]
    for seat, card in zip(seats, random.sample(cards, len(cards)), strict=True):
        seat.card = card
    return twin


def refusal_of(game, command, now):
    with suppress(Refused):
        return engine.apply(game, command, now)
    return "refused"


@pytest.mark.parametrize("rules", engine.RULE_SETS)
def test_the_same_taps_make_the_same_night_to_the_room_whoever_holds_what(rules):
    compared = 0
    for seed in range(SEEDS):
        game, random = random_hostless_game(rules, seed, most_players=12)
        nights = set()
        for _, now in play_randomly(game, random):
            if game.at_night and game.round not in nights and not game.clock.paused:
                nights.add(game.round)
                one = engine.load(engine.save(game))
                compared += compare_night(one, with_other_cards(game, random), Random(seed), now)
    assert compared > 500


def compare_night(one, other, random, now):
    steps = 0
    while one.at_night:
        assert to_a_neighbour(one) == to_a_neighbour(other)
        command = random_reply(one, random) if random.random() < 0.9 else None
        due = next_deadline(one)
        if command is None or due <= now + 1:
            command, now = Wake(), due + 0.001
        else:
            now += 1
        assert refusal_of(one, command, now) == refusal_of(other, command, now)
        steps += 1
    assert not other.at_night
    return steps


@pytest.mark.parametrize("rules", engine.RULE_SETS)
def test_every_wave_asks_all_who_are_awake_the_same_shape_of_question(rules):
    seen = set()
    for seed in range(SEEDS):
        game, random = random_hostless_game(rules, seed, most_players=12)
        for _ in play_randomly(game, random):
            if panels := waves_on_phones(game):
                assert list(panels) == believed_alive(game)
                shapes = {tuple(frozenset(row.answers) for row in p.rows) for p in panels.values()}
                assert len(shapes) == 1
                seen |= {row.question.name for panel in panels.values() for row in panel.rows}
    assert len(seen) > 10


@pytest.mark.parametrize("rules", engine.RULE_SETS)
def test_a_table_that_never_answers_comes_to_an_end_or_a_pause(rules):
    for seed in range(SEEDS):
        game, random = random_hostless_game(rules, seed, most_players=12)
        now = next(now for _, now in play_randomly(game, random) if game.round or game.over)
        for _ in range(2000):
            if (due := next_deadline(game)) is None:
                break
            engine.apply(game, Wake(), now := max(now, due) + 0.001)
        assert game.over or game.clock.paused
