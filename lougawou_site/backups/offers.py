"""Taking in a file that the owner offers for a restore. Call these under `locks.maintenance`.

The page sends it in pieces, so no request is larger than any visitor may send, and only the
owner's are kept. Each refusal is a `CommandError` with a sentence for the page.
"""

import secrets
import shutil
from collections.abc import Iterable
from pathlib import Path

from django.core.management import CommandError
from django.utils.translation import gettext as _

from lougawou_site.backups import archive, contents, plans
from lougawou_site.backups.plans import Plan, Stage

MOST_MEGABYTES = 1000
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024


def new_token() -> str:
    return secrets.token_hex(16)


def add_piece(token: str, name: str, size: int, offset: int, chunks: Iterable[bytes]) -> bool:
    """Whether the file is now whole, and previewed. A piece may be sent twice."""
    plan = plans.current()
    if plan and plan.token == token:
        return True
    _refuse_a_second(plan)
    if size > MOST_BYTES:
        reason = _("%(file)s is too large: the limit for a backup is %(limit)d MB.")
        raise CommandError(reason % {"file": name, "limit": MOST_MEGABYTES})
    path = plans.file_of(token)
    if offset == 0:
        plans.drop_files(but=plan)
        path.touch(mode=0o600)
    if not path.exists() or offset > path.stat().st_size:
        raise CommandError(_("The file did not arrive whole. Send it again."))
    try:
        with path.open("r+b") as file:
            file.seek(offset)
            file.writelines(chunks)
    except OSError:
        path.unlink()
        raise
    if path.stat().st_size < size:
        return False
    _preview(token, name)
    return True


def offer_a_copy(copy: Path) -> None:
    _refuse_a_second(plans.current())
    token = new_token()
    shutil.copyfile(copy, plans.file_of(token))
    _preview(token, copy.name)


def _preview(token: str, name: str) -> None:
    try:
        Plan(token, name, *contents.of_a_backup(plans.file_of(token), name)).save()
    except archive.NotABackup as error:
        reason = _("%(file)s is damaged, or is not a Lougawou backup.")
        raise CommandError(reason % {"file": name}) from error
    except archive.TooLarge as error:
        reason = _("%(file)s would unpack to far more than a Lougawou backup does.")
        raise CommandError(reason % {"file": name}) from error
    finally:
        plans.drop_files(but=plans.current())


def _refuse_a_second(plan: Plan | None) -> None:
    if plan and plan.stage == Stage.CONFIRMED:
        raise CommandError(_("Another restore is waiting. Cancel it first."))
