"""What an account is allowed to do."""

from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser, Group, User
from django.db.models import Q, QuerySet
from django.dispatch import Signal

HOSTS = "Hosts"

#: Sent with the `user` when whatever was granted under their account until now must end.
access_ended = Signal()


def is_owner(user: AbstractBaseUser | AnonymousUser) -> bool:
    return isinstance(user, User) and user.is_active and user.is_superuser


def is_host(user: AbstractBaseUser | AnonymousUser) -> bool:
    """Whether this account may open tables. For anyone but an owner, it takes a query."""
    return user.is_active and (is_owner(user) or hosts().filter(pk=user.pk).exists())


def hosts() -> QuerySet[User]:
    """The accounts that may open tables. One may be listed twice."""
    return User.objects.filter(Q(is_superuser=True) | Q(groups__name=HOSTS), is_active=True)


def hosts_group() -> Group:
    return Group.objects.get_or_create(name=HOSTS)[0]
