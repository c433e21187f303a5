"""A program: a window of the Qt WebEngine that is on PYTHONPATH.

Its arguments are PyQt5 or PyQt6, a width, a height, and Chromium's flags.
"""

import sys
from importlib import import_module

_, qt, width, height, *flags = sys.argv
# Qt wants this one imported before there is an application.
web = import_module(f"{qt}.QtWebEngineWidgets")
application = import_module(f"{qt}.QtWidgets").QApplication(["old-chromium", *flags])
view = web.QWebEngineView()
view.resize(int(width), int(height))
view.setUrl(import_module(f"{qt}.QtCore").QUrl("about:blank"))
view.show()
application.exec()
