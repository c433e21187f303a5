"""Why an install failed, in French and in English: no translation is installed yet."""

import errno
import platform
import re
from collections.abc import Callable
from enum import Enum
from pathlib import Path


class Cause(Enum):
    FULL_DISK = (
        "Le disque est plein. Libérez 500 Mo, puis relancez Lougawou.",
        "The disk is full. Free 500 MB, then start Lougawou again.",
    )
    READ_ONLY = (
        (
            "Impossible d’écrire dans {folder}. Fermez Lougawou s’il est lancé. "
            "Sinon, copiez ce dossier dans vos Documents, et lancez Lougawou depuis la copie."
        ),
        (
            "Cannot write in {folder}. Close Lougawou if it is running. "
            "Otherwise, copy this folder into your Documents, and start Lougawou from the copy."
        ),
    )
    LONG_PATH = (
        "Le chemin de {folder} est trop long. Déplacez ce dossier, par exemple dans C:\\Lougawou.",
        "The path of {folder} is too long. Move this folder, for example to C:\\Lougawou.",
    )
    NO_VENV = (
        "Ce Python n’a pas son module venv. Sous Debian ou Ubuntu : sudo apt install {venv}",
        "This Python lacks its venv module. On Debian or Ubuntu: sudo apt install {venv}",
    )
    CERTIFICATE = (
        (
            "La connexion sécurisée a été refusée. Vérifiez la date de l’ordinateur, "
            "ou essayez un autre réseau : celui-ci filtre peut-être Internet."
        ),
        (
            "The secure connection was refused. Check the computer’s date, "
            "or try another network: this one may be filtering the internet."
        ),
    )
    NO_NETWORK = (
        (
            "Le téléchargement a échoué. L’installation a besoin d’Internet, une seule fois : "
            "vérifiez la connexion, puis relancez Lougawou."
        ),
        (
            "The download failed. Installing needs the internet, only once: "
            "check the connection, then start Lougawou again."
        ),
    )
    NO_WHEEL = (
        (
            "Internet fonctionne, mais {package} n’existe pas tout prêt pour {system}. "
            "README.fr.md donne les systèmes qui conviennent."
        ),
        (
            "The internet works, but {package} does not come ready-made for {system}. "
            "docs/running.md lists the systems that will do."
        ),
    )
    UNKNOWN = (
        "L’installation a échoué, pour la raison donnée ci-dessus.",
        "The install failed, for the reason given above.",
    )


# An error's number is the same in every language, and its text is not.
SIGNS = {
    Cause.FULL_DISK: rf"\[Errno ({errno.ENOSPC}|{errno.EDQUOT})\]|\[WinError (39|112)\]",
    Cause.LONG_PATH: r"\[WinError 206\]|Long Path support",
    # A firewall's refusal is a PermissionError too, but names no file.
    Cause.READ_ONLY: (
        rf"\[(Errno ({errno.EPERM}|{errno.EACCES}|{errno.EROFS})|WinError (5|19|32))\]"
        r"[^:\n]*: ['\"]"
    ),
    Cause.NO_VENV: r"No module named '?(venv|ensurepip)|ensurepip is not\s+available",
    Cause.CERTIFICATE: r"CERTIFICATE_VERIFY_FAILED|certificate verify failed",
}
CUT_OFF = r"Retrying \(|ReadTimeout|Connection broken|IncompleteRead|incomplete-download"
MISSING = r"(?:No matching distribution found for|The user requested \(constraint\)) ([\w.=-]+)"


def cause_of(output: str, is_online: Callable[[], bool] | None = None) -> Cause:
    """Give `is_online` for pip's output, which tells a missing wheel and no network alike."""
    for cause, sign in SIGNS.items():
        if re.search(sign, output):
            return cause
    if is_online is None:
        return Cause.UNKNOWN
    if re.search(CUT_OFF, output) or not is_online():
        return Cause.NO_NETWORK
    return Cause.NO_WHEEL if re.search(MISSING, output) else Cause.UNKNOWN


def explanation(cause: Cause, output: str, folder: Path) -> str:
    """The end of the output, then the cause in both languages."""
    missing, version = re.search(MISSING, output), platform.python_version_tuple()
    blanks = {
        "folder": folder,
        "package": missing and missing[1],
        "system": f"Python {'.'.join(version)}, {platform.platform()}",
        "venv": f"python{version[0]}.{version[1]}-venv",
    }
    details = "\n".join(line[:300] for line in output.strip().splitlines()[-12:])
    return "\n\n".join([details, *(text.format(**blanks) for text in cause.value)])
