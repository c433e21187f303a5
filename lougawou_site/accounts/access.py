"""What an account is allowed to do."""

from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser, Group, User
from django.db.models import Q, QuerySet

HOSTS = "Hosts"


def is_owner(user: AbstractBaseUser | AnonymousUser) -> bool:
    return isinstance(user, User) and user.is_active and user.is_superuser


def is_host(user: AbstractBaseUser | AnonymousUser) -> bool:
    """Whether this account may open tables. Having an account is not enough. May query."""
    if not (isinstance(user, User) and user.is_active):
        return False
    return user.is_superuser or user.groups.filter(name=HOSTS).exists()


def hosts() -> QuerySet[User]:
    """The accounts of which `is_host` is true. One may be listed twice."""
    return User.objects.filter(Q(is_superuser=True) | Q(groups__name=HOSTS), is_active=True)


def hosts_group() -> Group:
    return Group.objects.get_or_create(name=HOSTS)[0]
