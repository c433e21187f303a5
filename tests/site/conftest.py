import pytest
from django.contrib.auth.models import User

from lougawou_common.accounts import hosts_group
from tests.support.browser import PASSWORD


@pytest.fixture
def owner(db):
    return User.objects.create_superuser("owner", password=PASSWORD)


@pytest.fixture
def host(db):
    user = User.objects.create_user("host", password=PASSWORD)
    user.groups.add(hosts_group())
    return user
