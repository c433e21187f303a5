from django.urls import path

from lougawou_site.backups import views

urlpatterns = [
    path("", views.backups, name="backups"),
    path("download/", views.download, name="download_backup"),
    path("upload/", views.upload, name="upload_backup"),
    path("confirm/", views.confirm, name="confirm_restore"),
    path("cancel/", views.cancel, name="cancel_restore"),
    path("copies/<slug:name>/", views.download_copy, name="download_copy"),
    path("copies/<slug:name>/preview/", views.preview_copy, name="preview_copy"),
]
