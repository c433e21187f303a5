from types import SimpleNamespace

import pytest

from lougawou_common.terminal import terminal_language


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({}, "en"),
        ({"LANG": "C.UTF-8"}, "en"),
        ({"LANG": "de_DE.UTF-8"}, "en"),
        ({"LANG": "fr_MQ.UTF-8", "LC_ALL": ""}, "fr"),
        ({"LANG": "en_US.UTF-8", "LANGUAGE": "fr:en"}, "fr"),
    ],
)
def test_it_follows_the_variables(monkeypatch, variables, language):
    with monkeypatch.context() as posing:
        posing.setattr("os.environ", variables)
        assert terminal_language() == language


@pytest.mark.parametrize(
    ("menus", "variables", "language"),
    [
        pytest.param(0x040C, {}, "fr", id="France"),
        pytest.param(0x3C0C, {}, "fr", id="Haiti"),
        pytest.param(0x0809, {}, "en", id="Britain"),
        pytest.param(0x1400, {}, "en", id="unknown"),
        pytest.param(0x0809, {"LANGUAGE": "fr"}, "fr", id="chosen"),
    ],
)
def test_on_windows_it_follows_the_menus(monkeypatch, menus, variables, language):
    windll = SimpleNamespace(kernel32=SimpleNamespace(GetUserDefaultUILanguage=lambda: menus))
    with monkeypatch.context() as posing:
        posing.setattr("ctypes.windll", windll, raising=False)
        posing.setattr("os.environ", variables)
        posing.setattr("sys.platform", "win32")
        assert terminal_language() == language
