"""What the server has to tell a host about itself."""

from django import template

from lougawou_site.backups import plans
from lougawou_site.server import awake

register = template.Library()
register.simple_tag(plans.current, name="restore_plan")


@register.simple_tag
def sleep_notice() -> str:
    """Empty unless the computer cannot be kept awake."""
    return awake.notice() if awake.waker.refused else ""
