import pytest
from django.contrib.auth.models import User

from quiz.editors import make_editor


@pytest.fixture
def editor(db, client):
    user = User(username="editor")
    make_editor(user)
    client.force_login(user)
    return client
