"""Tiny real wheels, for pip to find in a folder or at a loopback address."""

from zipfile import ZipFile


def write_wheel(folder, name, version="1.0", tag="py3-none-any", requires=(), files=None):
    folder.mkdir(parents=True, exist_ok=True)
    path, about = folder / f"{name}-{version}-{tag}.whl", f"{name}-{version}.dist-info"
    metadata = [f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}"]
    metadata += [f"Requires-Dist: {each}" for each in requires]
    files = {
        f"{about}/METADATA": "\n".join(metadata) + "\n",
        f"{about}/WHEEL": f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n",
        f"{about}/RECORD": "",
    } | {file.replace("ABOUT", about): text for file, text in (files or {}).items()}
    with ZipFile(path, "w") as wheel:
        for file, text in files.items():
            wheel.writestr(file, text)
    return path


def only_from(folder):
    """The variables under which pip knows no other source."""
    return {
        "PIP_CONFIG_FILE": "/dev/null",
        "PIP_INDEX_URL": (folder / "no-index").as_uri(),
        "PIP_EXTRA_INDEX_URL": "",
        "PIP_CONSTRAINT": "",
        "PIP_FIND_LINKS": folder.as_uri(),
    }
