"""Carrying out the owner's restore as the server starts, when nothing else uses the data."""

import shutil
from collections.abc import Callable
from pathlib import Path

from django.apps import apps
from django.conf import settings
from django.core.management import call_command
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from lougawou_common.commands import explained, one_line
from lougawou_common.storage import locks
from lougawou_site.backups import actions, archive, copies, plans
from lougawou_site.backups.plans import Plan, Stage


def finish(tell: Callable[[str], None]) -> None:
    """Call it under `maintenance`. If the restore fails, the data is as it was before."""
    plan = plans.current()
    is_due = plan is not None and plan.stage in {Stage.CONFIRMED, Stage.BEGUN}
    if locks.is_serving():
        if is_due:
            tell(_("A restore is waiting. It needs every worker to be stopped at the same time."))
        return
    # What a crash has left may be what fills the disk.
    for folder in (Path(settings.DATA_FOLDER), copies.folder()):
        for scratch in folder.glob(f"{actions.SCRATCH}*"):
            shutil.rmtree(scratch, ignore_errors=True)
    if plan and plan.stage == Stage.CONFIRMED:
        tell(_("Restoring the backup. Leave this window open."))
        tell(_outcome(_restore(plan)))
    elif plan and plan.stage == Stage.BEGUN:
        tell(_outcome(_go_back(plan, _("It was interrupted."))))
    elif plan is None or plan.stage == Stage.PREVIEWED:
        plans.forget()
    plans.drop_files(but=None)


def _restore(plan: Plan) -> Plan:
    is_replaced = False
    try:
        with explained(), actions.unpacked(plan.file, plan.name) as backup:
            kept = actions.keep_what_is_there()
            plan = plan.move_to(Stage.BEGUN, kept=kept.name if kept else "")
            is_replaced = True
            backup.load()
            _make_ready()
            return plan.move_to(Stage.DONE)
    except Exception as error:  # noqa: BLE001  A migration can raise anything on a stranger's data.
        reason = one_line(error)[:500]
    return _go_back(plan, reason) if is_replaced else _give_up(plan, reason)


def _go_back(plan: Plan, reason: str) -> Plan:
    plans.drop_files(but=None)
    for copy in copies.listed():
        if copy.path.name == plan.kept:
            try:
                with explained(), actions.unpacked(copy.path, plan.kept) as backup:
                    backup.load()
            except Exception as error:  # noqa: BLE001
                # Most often the data was never replaced, for the same cause. If it cannot be
                # used, this raises, and the next start tries to go back again.
                _make_ready()
                reason += " " + _("The safety copy could not be put back: %(reason)s") % {
                    "reason": one_line(error)[:500]
                }
    return _give_up(plan, reason)


def _give_up(plan: Plan, reason: str) -> Plan:
    plans.drop_files(but=None)
    return plan.move_to(Stage.FAILED, reason=reason)


def _make_ready() -> None:
    """Does what a start does to the database, and reads from each of its tables."""
    call_command("migrate", interactive=False, verbosity=0)
    call_command("load_shipped_data")
    for model in apps.get_models(include_auto_created=True):
        list(QuerySet(model)[:1])


def _outcome(plan: Plan) -> str:
    if plan.stage == Stage.DONE:
        return _("Restored the backup of %(time)s.") % {"time": plan.made_at.strftime(archive.TIME)}
    return _("The restore failed. %(reason)s") % {"reason": plan.reason}
