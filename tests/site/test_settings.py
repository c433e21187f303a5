import pytest
from django.core.management import call_command

from lougawou_site.config import backends
from lougawou_site.config.folders import secret_key_in
from tests.support.server import run_lougawou


@pytest.mark.spawns
def test_sqlite_is_durable_and_its_writers_wait_for_each_other(tmp_path):
    probe = """
from django.db import connection
cursor = connection.cursor()
pragmas = "journal_mode", "synchronous", "fullfsync", "secure_delete", "busy_timeout"
print(*(cursor.execute(f"PRAGMA {name}").fetchone()[0] for name in pragmas))
print(connection.transaction_mode)
"""
    result = run_lougawou("shell", "--no-imports", "-c", probe, data=tmp_path)
    assert result.stdout.split() == ["wal", "2", "1", "1", "20000", "IMMEDIATE"]


def test_database_url_switches_to_postgresql(tmp_path):
    config = backends.database("postgres://me:secret@127.0.0.1:5433/games", tmp_path)
    assert (config["ENGINE"], config["NAME"]) == (backends.POSTGRESQL, "games")
    assert "init_command" not in config["OPTIONS"]


def test_redis_url_switches_to_the_pubsub_layer_with_no_idle_timeout():
    config = backends.channel_layer("redis://127.0.0.1:6380/0")
    assert config["BACKEND"] == "channels_redis.pubsub.RedisPubSubChannelLayer"
    assert config["CONFIG"]["hosts"][0]["socket_timeout"] is None


def test_a_secret_key_is_kept_and_an_empty_one_is_replaced(tmp_path):
    first = secret_key_in(tmp_path)
    assert secret_key_in(tmp_path) == first
    (tmp_path / "secret_key").write_text("\n")
    second = secret_key_in(tmp_path)
    assert second != first
    assert len(second) >= 50


def test_the_tests_use_a_throwaway_data_folder(settings):
    assert settings.DATA_FOLDER.name.startswith("lougawou-tests-")


@pytest.mark.django_db
def test_no_migration_is_missing(capsys):
    call_command("makemigrations", check=True, dry_run=True)
    assert capsys.readouterr().out == "No changes detected\n"
