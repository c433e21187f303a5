"""Preparing the next game, and dealing it."""

import secrets
from collections import Counter
from collections.abc import Mapping, Sequence

from django.utils.translation import gettext as _

from games import engine
from games.engine.dealing import DEALING, REAL_DECK
from games.engine.phrases import Phrase
from games.engine.records import records_of
from games.engine.rules import MOST_PLAYERS
from games.models import Game, Person, Seat
from games.refusals import Refusal
from games.room import Room
from quiz.drawing import THEMES

from . import stock
from .changes import changing
from .records import record_deal, seat_columns


def choose_rules(table_id: int, rules: str) -> None:
    with changing(table_id) as room:
        _check_in_lobby(room)
        if rules not in engine.RULE_SETS:
            raise Refusal(_("There is no such game."))
        if rules != room.table.rules:
            room.table.rules, room.table.picks = rules, None


def set_card(table_id: int, card: str, count: int) -> None:
    with changing(table_id) as room:
        _check_in_lobby(room)
        most = MOST_PLAYERS if card in room.rules.repeatable else 1
        if card not in room.rules.cards or card == room.rules.filler or not 0 <= count <= most:
            raise Refusal(_("The deck cannot hold that."))
        room.table.picks = room.picks | {card: count}


def suggest_deck(table_id: int) -> None:
    """From now on the deck follows the number of players."""
    with changing(table_id) as room:
        _check_in_lobby(room)
        room.table.picks = None


def set_option(table_id: int, key: str, value: int) -> None:
    with changing(table_id) as room:
        _check_in_lobby(room)
        if not any(key == each.key and value in each.values for each in room.rules.settings):
            raise Refusal(_("This game has no such setting."))
        room.table.options[key] = value


def set_theme(table_id: int, theme: str, *, wanted: bool) -> None:
    with changing(table_id) as room:
        _check_in_lobby(room)
        if theme not in THEMES:
            raise Refusal(_("This game has no such setting."))
        others = set(room.table.themes_left_out) - {theme}
        room.table.themes_left_out = sorted(others if wanted else others | {theme})


def deal(table_id: int, deals: int, cards: Sequence[str] | None = None, seed: str = "") -> None:
    """Deal to everyone present: the table's deck at random, or the given cards in seat order."""
    with changing(table_id) as room:
        _check_in_lobby(room)
        room.check_deals(deals)
        _deal(room, room.people, cards, seed)


def enter_deal(table_id: int, deals: int, held: Mapping[int, str]) -> None:
    """The cards of a real deck, by person. They must be the table's deck, which catches a slip."""
    with changing(table_id) as room:
        _check_in_lobby(room)
        room.check_deals(deals)
        if held.keys() != {person.pk for person in room.people}:
            raise Refusal(_("The players have changed. Check the list, and enter it again."))
        entered = Counter(held.values())
        for card, count in Counter(room.next_deck).items():
            if entered[card] != count:
                name = room.words.term(f"card.{card}.name")
                figures = {"card": name, "count": count, "entered": entered[card]}
                raise Refusal(
                    _("%(card)s: %(count)s in the deck, but %(entered)s entered.") % figures
                )
        _deal(room, room.people, [held[person.pk] for person in room.people], "")


def redeal(table_id: int, deals: int) -> None:
    """Forget this deal and make another, without those who have left."""
    with changing(table_id) as room:
        room.check_deals(deals)
        left = {n for n, seat in enumerate(room.game.seats if room.game else []) if seat.left}
        staying = [person for person in room.people if person.seat not in left]
        if left and room.rules.deck_faults(room.deck_for(len(staying)), len(staying)):
            raise Refusal(room.words.say(Phrase("refused.redeal", who=tuple(sorted(left)))))
        clear(room)
        _deal(room, staying, None, "")


def back_to_lobby(table_id: int, deals: int) -> None:
    """After a finished game, or in place of one that has not begun."""
    with changing(table_id) as room:
        room.check_deals(deals)
        clear(room)


def _check_in_lobby(room: Room) -> None:
    if room.game:
        raise Refusal(_("The cards have already been dealt."))


def clear(room: Room) -> None:
    """Take the game off the screens. One that has not begun is forgotten."""
    if not (room.game and room.table.game):
        raise room.stale()
    if not room.game.over:
        if room.game.round > 0:
            raise Refusal(_("The first night has fallen. Abandon this game to start another."))
        room.table.game.delete()
    room.game = room.table.game = None
    room.table.slide = 0
    room.table.people.update(seat=None)
    for person in room.people:
        person.seat = None


def _deal(room: Room, players: list[Person], cards: Sequence[str] | None, seed: str) -> None:
    rules, seed = room.rules, seed or secrets.token_hex(16)
    if cards is None:
        if room.settings.get(DEALING.key) == REAL_DECK:
            raise Refusal(_("With a real deck, take the cards back and enter who holds what."))
        cards = engine.shuffle(room.deck_for(len(players)), seed)
    if faults := rules.deck_faults(cards, len(players)):
        raise Refusal(room.words.say(faults[0]))
    for seat, person in enumerate(players):
        person.seat = seat
    Person.objects.bulk_update(players, ["seat"])
    questions = stock.draw(room, len(players), seed)
    options = room.settings | stock.as_options(questions)
    room.game = engine.deal(rules, cards, seed=seed, options=options, phoneless=room.phoneless)
    room.table.deals += 1
    room.table.slide = 0
    room.table.game = row = Game.objects.create(
        table=room.table,
        host_id=room.table.host_id,
        rules=rules.key,
        options=room.settings,
        state=engine.save(room.game),
    )
    stock.keep(row, questions)
    records = records_of(room.game)
    Seat.objects.bulk_create(
        Seat(game=row, person=person, **seat_columns(seat))
        for person, seat in zip(players, records.seats, strict=True)
    )
    record_deal(row, records)
