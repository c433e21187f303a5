"""What a page may ask of the signed-in account."""

from django import template

from lougawou_site.accounts.access import is_host

register = template.Library()
register.filter("is_host", is_host)
