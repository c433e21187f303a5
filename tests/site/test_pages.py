import pytest
from django.test import Client

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("path", ["/accounts/login/", "/healthz", "/no/such/page/"])
def test_pages_have_a_strict_policy_and_are_not_stored(client, path):
    headers = client.get(path, headers={"host": "party.test:8000"}).headers
    assert headers["Content-Security-Policy"] == (
        "default-src 'self'; connect-src 'self' ws://party.test:8000 wss://party.test:8000; "
        "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    )
    assert "no-store" in headers["Cache-Control"]
    assert "Cross-Origin-Opener-Policy" not in headers


@pytest.mark.parametrize("host", ["[::1]:8000", "a; script-src *"])
def test_a_host_that_a_policy_cannot_spell_is_left_out(client, host):
    headers = client.get("/healthz", headers={"host": host}).headers
    assert "connect-src 'self';" in headers["Content-Security-Policy"]


def test_the_admin_has_no_policy_but_cannot_be_framed(client):
    headers = client.get("/admin/login/").headers
    assert "Content-Security-Policy" not in headers
    assert headers["X-Frame-Options"] == "DENY"


def test_a_missing_page_and_an_expired_form_explain_themselves():
    client = Client(enforce_csrf_checks=True)
    missing, expired = client.get("/no/such/page/"), client.post("/accounts/login/")
    assert (missing.status_code, expired.status_code) == (404, 403)
    assert "Nothing here" in missing.text
    assert "That form has expired" in expired.text


def test_the_language_follows_the_browser_until_one_is_chosen():
    client = Client(headers={"accept-language": "fr-MQ"})
    assert "Mot de passe" in client.get("/accounts/login/").text
    client.post("/language/", {"language": "en"})
    assert "Mot de passe" not in client.get("/accounts/login/").text
