"""What a page may ask of the signed-in account."""

from django import template

from lougawou_common.accounts import is_host

register = template.Library()
register.filter("is_host", is_host)
