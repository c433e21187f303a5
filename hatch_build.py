"""Compiles the translations into the wheel, since users may lack gettext's msgfmt."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileTranslations(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            # A checkout compiles its own translations whenever they change.
            build_data["dependencies"].append("babel")
            return
        root = Path(self.root)
        # The project is not importable while it is being built.
        translations = runpy.run_path(str(root / "lougawou_site" / "config" / "translations.py"))
        translations["compile_translations"](root / "locale")
