"""A seat moves to another phone, and the console to another device."""

import re

import pytest

from games.models import Network
from tests.support.evening import Device, Evening


@pytest.fixture
def evening(stage):
    evening = Evening(stage, 4)
    evening.deal("lougawou manman_dlo resident resident")
    return evening


def ask(evening, phone, seat):
    """Returns the fields of the host's answer."""
    person = evening.loaded.seated[seat].pk
    phone.post(evening.link + "seats", person=person)
    word = re.search(r'class="code">(\d{4})<', phone.page(evening.link)).group(1)
    return {"person": person, "word": word}


def test_a_seat_moves_only_when_the_host_approves_and_the_old_phone_is_cut_off(evening):
    old, new = evening.phones[1].connect(evening.link), evening.arrive()
    request = ask(evening, new, 1)
    waiting = new.connect(evening.link)
    assert waiting.shows("secret") == ""
    old.frames()
    evening.do("people/request", approve=1, **request)
    assert "Manman Dlo" in waiting.shows("secret")
    assert old.frames() == ['{"gone":true}']
    assert 'id="card"' not in evening.phones[1].page(evening.link)
    assert evening.tap(evening.phones[1], "leave").status_code == 409


def test_a_refused_phone_gets_nothing(evening):
    new = evening.arrive()
    request = ask(evening, new, 1)
    evening.do("people/request", approve=0, **request)
    assert evening.send("people/request", approve=1, **request).status_code == 409
    assert new.connect(evening.link).gone
    assert "Manman Dlo" in evening.phones[1].connect(evening.link).shows("secret")


def test_whoever_lends_their_phone_plays_on_without_one(evening):
    evening.do("people/request", approve=1, **ask(evening, evening.phones[0], 1))
    assert "Manman Dlo" in evening.phones[0].connect(evening.link).shows("secret")
    assert evening.loaded.game.phoneless == {0}
    assert "Lougawou" in evening.send("show", seat=0).text


def test_the_host_makes_a_seat_phoneless(evening):
    evening.do("people/phoneless", person=evening.loaded.seated[2].pk)
    assert evening.loaded.game.phoneless == {2}
    assert evening.phones[2].connect(evening.link).gone


@pytest.mark.usefixtures("either_way")
def test_the_console_knows_whose_phone_is_connected(evening):
    console = evening.host.connect(evening.console)
    phone = evening.phones[2].connect(evening.link)
    evening.stage.call(int)
    assert console.frames()[-1] == f'{{"present":[{evening.loaded.seated[2].pk}]}}'
    phone.close()
    evening.stage.call(int)
    assert console.frames()[-1] == '{"present":[]}'


def handover_link(evening):
    Network.objects.update(address="http://party.test")
    return re.search(r'data-link="http://party.test(.*?)"', evening.send("handover").text).group(1)


def scan(evening, link):
    device = Device(evening.stage)
    device.get(link)
    return device, device.post(link)


@pytest.mark.usefixtures("either_way")
def test_the_console_moves_once_and_blanks_the_device_left_behind(evening):
    laptop, link = evening.host.connect(evening.console), handover_link(evening)
    phone, accepted = scan(evening, link)
    assert accepted.url == evening.console
    assert laptop.frames()[-1] == '{"gone":true}'
    assert "The console has moved" in evening.host.page(evening.console)
    assert evening.host.get(evening.console + "cards").status_code == 409
    assert "Manman Dlo" in phone.page(evening.console + "cards")
    assert phone.get("/host/").status_code == 302
    assert "used or has expired" in scan(evening, link)[1].text

    evening.send("take-back")
    assert phone.get(evening.console + "cards").status_code == 404
    assert "Manman Dlo" in evening.host.page(evening.console + "cards")


def test_the_consoles_code_lasts_a_minute(evening):
    link = handover_link(evening)
    evening.stage.now += 60
    assert "used or has expired" in scan(evening, link)[1].text
    evening.stage.now -= 1
    assert scan(evening, link)[1].url == evening.console


def test_a_code_posted_twice_by_one_device_still_leads_to_the_console(evening):
    link = handover_link(evening)
    phone, _ = scan(evening, link)
    assert phone.post(link).url == evening.console
