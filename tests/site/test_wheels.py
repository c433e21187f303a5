"""scripts/check-wheels sees what pip alone, on this machine, would not."""

import pytest

from scripts.wheels import Fault, Target, Wheels, linux, mac, windows
from tests.support.wheels import only_from, write_wheel

pytestmark = pytest.mark.spawns


@pytest.fixture
def check(tmp_path, monkeypatch):
    index = tmp_path / "index"
    write_wheel(index, "game", requires=['zones; sys_platform == "win32"', "sockets[tls]>=1"])
    write_wheel(index, "sockets", "1.0", requires=['ciphers; extra == "tls"'])
    write_wheel(index, "sockets", "2.0", "cp313-cp313-macosx_15_0_arm64")
    write_wheel(index, "ciphers")
    write_wheel(index, "zones", tag="py3-none-win_amd64")
    for name, value in only_from(index).items():
        monkeypatch.setenv(name, value)
    wheels = Wheels(tmp_path / "fetched")

    def run(system, *pins, python=(3, 13)):
        pins = ["# A comment.", "game==1.0", "ciphers==1.0", *pins]
        return wheels.check(Target(system, python), ["game"], "\n".join(pins))

    return run


def test_it_follows_extras_and_what_only_windows_needs(check):
    assert check(linux("x86_64"), "sockets==1.0") == 3
    with pytest.raises(Fault, match="zones is not pinned"):
        check(windows("AMD64"), "sockets==1.0")
    assert check(windows("AMD64"), "sockets==1.0", "zones==1.0") == 4
    with pytest.raises(Fault, match=r"No matching distribution found for zones==1\.0"):
        check(windows("ARM64"), "sockets==1.0", "zones==1.0")


def test_it_takes_each_systems_own_pin(check):
    newer, older = mac("arm64", (15, 0), 24), mac("arm64", (14, 0), 23)
    assert check(newer, "sockets==2.0") == 2
    for system, python in [(older, (3, 13)), (newer, (3, 14))]:
        with pytest.raises(Fault, match=r"sockets==2\.0"):
            check(system, "sockets==2.0", python=python)
    marked = [
        'sockets==1.0; "Version 23." in platform_version',
        'sockets==2.0; "Version 23." not in platform_version',
    ]
    assert (check(older, *marked), check(newer, *marked)) == (3, 2)


def test_it_refuses_pins_that_pip_could_not_keep(check):
    with pytest.raises(Fault, match="pinned twice"):
        check(linux("x86_64"), "sockets==1.0", 'sockets==2.0; os_name == "posix"')
    with pytest.raises(Fault, match=r"is needed, but 0\.9 is pinned"):
        check(linux("x86_64"), "sockets==0.9")
