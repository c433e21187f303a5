"""The Pythons that Lougawou runs on. As a script, it fails under any other, and names that one.

Every Python 3 must be able to read this file.
"""

import platform
import sys
import sysconfig

PYTHONS = [(3, 11), (3, 12), (3, 13), (3, 14), (3, 15)]
#: An exit status that Windows does not give for a program that is missing.
UNSUITED = 42

if __name__ == "__main__":
    name = "Python " + platform.python_version()
    # Several dependencies have no wheel for these two builds.
    if sysconfig.get_platform() == "win32":
        name += " (32-bit)"
    elif sysconfig.get_config_var("Py_GIL_DISABLED"):
        name += " (free-threaded)"
    elif sys.version_info[:2] in PYTHONS:
        sys.exit()
    print(name)
    sys.exit(UNSUITED)
