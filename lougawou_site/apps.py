from importlib import import_module

from django.apps import AppConfig


class SiteConfig(AppConfig):
    name = "lougawou_site"
    verbose_name = "Lougawou"

    def ready(self) -> None:
        import_module("lougawou_site.accounts.sessions")

    def load_shipped_data(self) -> None:
        """Create the hosts' group, so that the admin offers it from the first day."""
        from lougawou_common.accounts import hosts_group

        hosts_group()
