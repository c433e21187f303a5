import pytest
from django.core.exceptions import ImproperlyConfigured

from lougawou_common.clients import client_address
from lougawou_site.config import public
from lougawou_site.server.proxies import BehindProxies


@pytest.mark.parametrize(
    ("proxies", "peer", "forwarded", "client", "scheme"),
    [
        ("", "127.0.0.1", ["192.0.2.1"], "127.0.0.1", "http"),
        ("10.0.0.2", "192.0.2.9", ["192.0.2.1"], "192.0.2.9", "http"),
        ("10.0.0.2", "10.0.0.2", ["192.0.2.1"], "192.0.2.1", "https"),
        ("10.0.0.2", "::ffff:10.0.0.2", ["::ffff:192.0.2.1"], "192.0.2.1", "https"),
        ("10.0.0.2", "10.0.0.2", ["198.51.100.5, 192.0.2.1"], "192.0.2.1", "https"),
        ("10.0.0.2", "10.0.0.2", ["10.0.0.2", "192.0.2.1"], "192.0.2.1", "https"),
        ("::1, 10.0.0.0/24", "::1", ["198.51.100.5, 192.0.2.1, 10.0.0.3"], "192.0.2.1", "https"),
        ("10.0.0.2", "10.0.0.2", ["192.0.2.1, nonsense"], "10.0.0.2", "https"),
        ("10.0.0.2", "10.0.0.2", [], "10.0.0.2", "https"),
        ("10.0.0.2", "10.0.0.2", ["2001:db8:0:1::beef"], "2001:db8:0:1::/64", "https"),
        ("", "::1", [], "::/64", "http"),
    ],
)
async def test_only_a_trusted_proxy_names_the_client(
    settings, proxies, peer, forwarded, client, scheme
):
    settings.TRUSTED_PROXIES = public.proxies(proxies)
    headers = [(b"x-forwarded-for", value.encode()) for value in forwarded]
    headers.append((b"x-forwarded-proto", b"https"))
    seen = []

    async def application(scope, receive, send):
        seen.append((client_address(scope), scope["scheme"]))

    scope = {"type": "http", "scheme": "http", "client": [peer, 4000], "headers": headers}
    await BehindProxies(application)(scope, None, None)
    assert seen == [(client, scheme)]


def test_the_public_url_is_spelt_as_a_browser_would():
    assert public.origin(" HTTPS://Play.Example.org:443/") == "https://play.example.org"
    assert public.origin("https://play.example.org:8443") == "https://play.example.org:8443"


@pytest.mark.parametrize("url", ["play.example.org", "http://a.org", "https://a.org/game"])
def test_a_public_url_is_https_with_no_path(url):
    with pytest.raises(ImproperlyConfigured, match="LOUGAWOU_URL must look like"):
        public.origin(url)
