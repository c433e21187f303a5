"""The files of deploy/, with this machine's ports and folders in place of a server's."""

import re
import shlex
import subprocess
from http.client import HTTPConnection

import pytest
from playwright.sync_api import expect

from tests.support.browser import PASSWORD
from tests.support.daemons import Daemon, free_port
from tests.support.party import connected
from tests.support.programs import NGINX, OPENSSL
from tests.support.server import CHECKOUT, COMMAND, HOSTNAME, run_lougawou

DEPLOY = CHECKOUT / "deploy"
ENV = dict(re.findall(r"^(\w+)=(.*)$", (DEPLOY / "lougawou.env").read_text(), re.MULTILINE))
FRAME = """
daemon off; master_process off; pid nginx.pid; error_log stderr;
events {}
http {
    access_log off;
    client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    include site.conf;
}
"""


class Nginx(Daemon):
    def command(self):
        return [NGINX.require(), "-e", "stderr", "-p", self.folder, "-c", "nginx.conf"]

    def configure(self, workers):
        openssl = OPENSSL.require()
        request = f"req -x509 -newkey rsa:2048 -nodes -subj /CN={HOSTNAME} -days 2"
        files = "-keyout privkey.pem -out fullchain.pem"
        subprocess.run([openssl, *request.split(), *files.split()], cwd=self.folder, check=True)
        site = (DEPLOY / "nginx.conf").read_text()
        for theirs, ours in {
            "/etc/letsencrypt/live/play.example.org/": "",
            "play.example.org": HOSTNAME,
            "listen 80": f"listen 127.0.0.1:{free_port()}",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            ":8001;": f":{workers[0].port};",
            ":8002;": f":{workers[1].port};",
        }.items():
            assert theirs in site
            site = site.replace(theirs, ours)
        (self.folder / "site.conf").write_text(site)
        (self.folder / "nginx.conf").write_text(FRAME)


@pytest.fixture
def proxy(tmp_path):
    nginx = Nginx(tmp_path)
    yield nginx
    nginx.stop()


@pytest.mark.spawns
def test_djangos_deployment_check_is_clean(tmp_path):
    public = ENV | {"LOUGAWOU_DATA": str(tmp_path), "DATABASE_URL": "", "REDIS_URL": ""}
    result = run_lougawou("check", "--deploy", "--fail-level=DEBUG", data=tmp_path, env=public)
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout == "System check identified no issues (0 silenced).\n"


def test_the_service_runs_the_command_that_the_tests_run(make_server):
    server = make_server()
    [line] = re.findall(r"ExecStart=(.*)", (DEPLOY / "lougawou@.service").read_text())
    assert (
        shlex.split(line.replace("%i", str(server.port)))[1:] == server.process.args[len(COMMAND) :]
    )


def test_a_new_host_seats_phones_through_nginx_as_a_worker_dies(
    proxy, postgres, redis, make_server, devices
):
    origin = f"https://{HOSTNAME}:{proxy.port}"
    env = {"LOUGAWOU_URL": origin, "LOUGAWOU_OPEN_SIGNUP": "1"} | postgres.env | redis.env
    first = make_server(env)
    proxy.configure([first, make_server(beside=first)])
    proxy.start()
    assert f"{origin}/accounts/claim/" in first.output

    host = devices.laptop(ignore_https_errors=True)
    assert "max-age" in host.goto(f"{origin}/host/").headers["strict-transport-security"]
    host.get_by_role("link", name="Become a host").click()
    for name, text in {"username": "ana", "password1": PASSWORD, "password2": PASSWORD}.items():
        host.fill(f"[name={name}]", text)
    host.get_by_role("button", name="Create my account").click()
    host.locator("form[action='/host/tables/'] button").first.click()
    connected(host)
    link = host.locator("#step .qr").get_attribute("data-link")
    assert link.startswith(f"{origin}/t/")

    def join(name):
        phone = devices.phone(ignore_https_errors=True)
        phone.goto(link)
        phone.fill("[name=name]", name)
        phone.press("[name=name]", "Enter")
        connected(phone)
        expect(host.locator("#guests")).to_contain_text(name)
        return phone

    cookies = join("Anaïs").context.cookies() + host.context.cookies()
    secure = {cookie["name"] for cookie in cookies if cookie["secure"]}
    assert secure >= {"sessionid", "csrftoken", "lougawou_device"}
    devices.expect_error("WebSocket|(502|net::ERR_).*/poll/")
    first.kill()
    join("Ben")


def test_a_public_worker_answers_only_its_health_check_in_the_clear(make_server):
    server = make_server({"LOUGAWOU_URL": ENV["LOUGAWOU_URL"]})

    def ask(path, **headers):
        connection = HTTPConnection("127.0.0.1", server.port, timeout=60)
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        connection.close()
        return response.status, response.getheader("Location")

    assert ask("/healthz") == (200, None)
    assert ask("/host/") == (301, "https://play.example.org/host/")
    assert ask("/", Host="other.test", **{"X-Forwarded-Proto": "https"}) == (400, None)
