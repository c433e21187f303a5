"""What every list of the admin shares, and its pages for accounts."""

from django.contrib import admin
from django.contrib.auth.models import Group, User

from lougawou_site.admin.accounts import AccountAdmin, GroupOfAccountsAdmin
from lougawou_site.admin.deleting import delete_selected

admin.site.add_action(delete_selected)
admin.site.unregister([User, Group])
admin.site.register(User, AccountAdmin)
admin.site.register(Group, GroupOfAccountsAdmin)
