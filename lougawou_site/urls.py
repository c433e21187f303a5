from django.contrib import admin
from django.urls import include, path
from django.views.generic import RedirectView, TemplateView
from django.views.i18n import set_language

from lougawou_site.accounts.attempts import limited
from lougawou_site.server.health import healthz

admin.autodiscover()
admin.site.site_header = admin.site.site_title = "Lougawou"

urlpatterns = [
    path("admin/login/", limited(admin.site.login)),
    path("admin/", admin.site.urls),
    # The admin's pages name no icon.
    path("favicon.ico", RedirectView.as_view(url="/static/art/favicon.svg")),
    path("healthz", healthz, name="healthz"),
    path("language/", set_language, name="set_language"),
    path("accounts/", include("lougawou_site.accounts.urls")),
    path("guide/", TemplateView.as_view(template_name="guide.html"), name="guide"),
    path("backups/", include("lougawou_site.backups.urls")),
    path("", include("games.urls")),
]
