import html

import pytest

from games.tables.codes import LETTERS
from tests.support.evening import Device, Evening


def names_at(evening):
    return [person.name for person in evening.loaded.people]


def test_a_code_is_accepted_in_any_case_and_with_stray_spaces(stage):
    evening = Evening(stage)
    typed = f" {evening.code[:2].lower()} {evening.code[2:]}\u00a0"
    assert Device(stage).get("/", code=typed).url == evening.link


def test_codes_have_no_look_alike_letters():
    assert not set(LETTERS) & set("ILO0Q1S5Z2B8G6U")


def test_an_unknown_code_is_explained(stage):
    assert "No table has that code" in Device(stage).page("/", code="nope")
    assert Device(stage).get("/t/CDFHJ/").status_code == 404


@pytest.mark.parametrize(
    "name", ["Zoé", "N’Golo", "D'Arc", "👩‍👩‍👧", "美月", "محمد", "<b>Jo</b>", "%(who)s", "{{ x }}"]
)
def test_a_name_is_kept_as_typed_and_stays_text(stage, name):
    evening = Evening(stage, 3)
    phone = evening.join(f"  {name} ")
    assert names_at(evening)[-1] == name
    evening.deal("lougawou resident resident resident")
    evening.choose("election", "elect", 3)
    for page in (phone.page(evening.link), evening.host.page(evening.console)):
        assert f">{html.escape(name)}</bdi>" in page
    assert f"{html.escape(name)} is elected Mayor." in phone.page(evening.link)


@pytest.mark.parametrize(
    "name", ["", "   ", "\u200b", "\u3164", "\u2800", "\u0301", "\u200d\ufe0f"]
)
def test_a_blank_looking_name_is_refused(stage, name):
    evening = Evening(stage)
    assert "see and say" in evening.arrive().post(evening.link, name=name).text
    assert names_at(evening) == []


@pytest.mark.parametrize(
    "name", ["anaïs", "ANAIS", "Ana ïs", "Anai\u0308s", "Ana\u200bïs", "Ａnaïs"]
)
def test_a_name_too_like_another_is_refused_and_shows_no_card(stage, name):
    evening = Evening(stage, 3)
    evening.deal("lougawou resident resident")
    page = evening.arrive().post(evening.link, name=name).text
    assert "Anaïs is already at this table" in page
    assert 'id="card"' not in page
    assert len(names_at(evening)) == 3


def test_a_long_name_is_refused_and_left_in_the_form(stage):
    evening = Evening(stage)
    page = evening.arrive().post(evening.link, name="a" * 31).text
    assert "30 characters at most" in page
    assert f'value="{"a" * 31}"' in page


def test_a_join_sent_twice_takes_one_place(stage):
    evening = Evening(stage, 1)
    assert evening.phones[0].post(evening.link, name="Anaïs").status_code == 302
    assert names_at(evening) == ["Anaïs"]


def test_a_browser_without_cookies_is_told(stage):
    evening = Evening(stage)
    assert "must accept cookies" in Device(stage).post(evening.link, name="Jo").text


def test_a_latecomer_watches_and_is_dealt_into_the_next_game(stage):
    evening = Evening(stage, 3)
    evening.deal("lougawou resident resident")
    socket = evening.join("Zoé").connect(evening.link)
    assert "You are watching" in socket.shows("own")
    assert socket.shows("secret") == ""
    evening.enter("abandon")
    evening.do("lobby", deals=1)
    evening.do("deal", deals=1)
    assert 'id="card"' in socket.shows("secret")
