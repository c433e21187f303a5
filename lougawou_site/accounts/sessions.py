"""Ending what an account has let in, when its password changes or it is deactivated."""

from typing import Any

from django.contrib.auth import SESSION_KEY
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.db.models.signals import post_save, pre_save
from django.dispatch import receiver
from django.utils import timezone

from lougawou_common.accounts import access_ended


@receiver(pre_save, sender=User)
def _notice_a_change(instance: User, update_fields: frozenset[str] | None, **signal: Any) -> None:
    # This is a signal and not part of a view because the admin and `changepassword` save too.
    if update_fields and not update_fields & {"password", "is_active"}:
        return
    before = User.objects.filter(pk=instance.pk).first()
    if before is None:
        return
    # Django ends the sessions of an old password, but only suspends those of an inactive account.
    if instance.is_active and not before.is_active:
        _end_sessions(instance)
    if (before.is_active, before.password) != (instance.is_active, instance.password):
        access_ended.send(User, user=instance)


@receiver(post_save, sender=User)
def _sign_out_the_inactive(instance: User, **signal: Any) -> None:
    # Any sooner, and an open console could be told that its host had only signed out.
    if not instance.is_active:
        _end_sessions(instance)


def _end_sessions(user: User) -> None:
    for session in Session.objects.filter(expire_date__gt=timezone.now()):
        if session.get_decoded().get(SESSION_KEY) == str(user.pk):
            session.delete()
