"""What `scripts/check-wheels` runs.

`pip download --platform` reads markers as for this machine, so it would miss what only Windows
needs, and every pin that is for a Mac. So the dependencies are followed here, and pip only fetches.
"""

import argparse
import runpy
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from packaging import tags
from packaging.metadata import Metadata
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name, parse_wheel_filename

ROOT = Path(__file__).parents[1]
CONSTRAINTS = ROOT / "constraints.txt"
#: An editable install asks for these as it builds: hatchling for one, hatch_build.py for the other.
WHILE_BUILDING = ["editables", "babel"]
PYTHONS: list[tuple[int, int]] = runpy.run_path(str(ROOT / "scripts" / "pythons.py"))["PYTHONS"]


@dataclass(frozen=True)
class System:
    name: str
    platforms: list[str]
    markers: dict[str, str]


def _markers(
    platform: str, system: str, machine: str, release: str, version: str
) -> dict[str, str]:
    return {
        "os_name": "nt" if platform == "win32" else "posix",
        "sys_platform": platform,
        "platform_system": system,
        "platform_machine": machine,
        "platform_release": release,
        "platform_version": version,
    }


def windows(machine: str) -> System:
    markers = _markers("win32", "Windows", machine, "10", "10.0.19045")
    return System(f"Windows {machine}", [f"win_{machine.lower()}"], markers)


def mac(machine: str, version: tuple[int, int], darwin: int) -> System:
    kernel = f"Darwin Kernel Version {darwin}.6.0: root:xnu/RELEASE"
    markers = _markers("darwin", "Darwin", machine, f"{darwin}.6.0", kernel)
    name = f"macOS {version[0]}.{version[1]} {machine}"
    return System(name, list(tags.mac_platforms(version, machine)), markers)


def linux(machine: str) -> System:
    glibcs = [f"manylinux_2_{minor}" for minor in range(28, 4, -1)]
    platforms = [f"{each}_{machine}" for each in (*glibcs, "manylinux2014", "manylinux1")]
    markers = _markers("linux", "Linux", machine, "6.1.0-18-generic", "#1 SMP")
    return System(f"Linux {machine}", platforms, markers)


INTEL_MAC = mac("x86_64", (10, 15), 19)
#: The systems of one row share most of their wheels, the oldest first.
SYSTEMS = [
    [mac("arm64", (major, 0), major + 9) for major in range(11, 16)] + [mac("arm64", (26, 0), 25)],
    [INTEL_MAC, mac("x86_64", (15, 0), 24)],
    [windows("AMD64"), windows("ARM64")],
    [linux("x86_64"), linux("aarch64")],
]


class Fault(Exception):
    pass


@dataclass
class Target:
    system: System
    python: tuple[int, int]

    def __str__(self) -> str:
        return f"{self.system.name}, Python {self.version}"

    @property
    def version(self) -> str:
        return "{}.{}".format(*self.python)

    @cached_property
    def tags(self) -> set[tags.Tag]:
        name, platforms = "cp{}{}".format(*self.python), self.system.platforms
        own = tags.cpython_tags(self.python, [name], platforms)
        return {*own, *tags.compatible_tags(self.python, name, platforms)}

    def needs(self, requirement: Requirement, extra: str = "") -> bool:
        markers = self.system.markers | {
            "python_version": self.version,
            "python_full_version": f"{self.version}.0",
            "implementation_version": f"{self.version}.0",
            "extra": extra,
        }
        return requirement.marker is None or requirement.marker.evaluate(markers)

    def pins(self, constraints: str) -> dict[str, str]:
        """Each package's version here."""
        lines = [line for line in constraints.splitlines() if line and not line.startswith("#")]
        pins: dict[str, str] = {}
        for pin in filter(self.needs, map(Requirement, lines)):
            if (name := canonicalize_name(pin.name)) in pins:
                raise Fault(f"{name} is pinned twice")
            pins[name] = str(pin.specifier).removeprefix("==")
        return pins


class Wheels:
    """A folder of them, kept from one target to the next."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.last_needed: set[str] = set()

    def check(self, target: Target, wanted: list[str], constraints: str) -> int:
        """How many packages an install takes there. Raises `Fault` if it could not be done."""
        pins = target.pins(constraints)
        # Fetching the last target's packages at once saves a run of pip for each level.
        self._fetch(target, {name: pins[name] for name in self.last_needed & pins.keys()})
        seen: set[tuple[str, str]] = set()
        level = list(filter(target.needs, map(Requirement, wanted)))
        while level:
            versions = {canonicalize_name(each.name): _pin_of(each, pins) for each in level}
            complaint = self._fetch(target, {str(name): versions[name] for name in versions})
            parts = {
                (str(canonicalize_name(each.name)), extra)
                for each in level
                for extra in ("", *each.extras)
            }
            level = []
            for name, extra in sorted(parts - seen):
                if not (wheel := self._find(target, name, pins[name])):
                    raise Fault(complaint)
                required = _metadata(wheel).requires_dist or []
                level += [each for each in required if target.needs(each, extra)]
            seen |= parts
        self.last_needed = {name for name, _ in seen}
        return len(self.last_needed)

    def _find(self, target: Target, name: str, version: str) -> Path | None:
        for wheel in self.folder.glob("*.whl"):
            its_name, its_version, _, its_tags = _parsed(wheel.name)
            if (its_name, str(its_version)) == (name, version) and its_tags & target.tags:
                pythons = _metadata(wheel).requires_python
                if not pythons or pythons.contains(f"{target.version}.0"):
                    return wheel
        return None

    def _fetch(self, target: Target, versions: dict[str, str]) -> str:
        """Downloads those that the folder lacks, and returns pip's last word if it cannot."""
        missing = ["==".join(pin) for pin in versions.items() if not self._find(target, *pin)]
        if not missing:
            return ""
        command = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps"]
        command += ["--only-binary", ":all:", "--python-version", target.version]
        platforms = target.system.platforms
        # pip works out a Mac's older platforms by itself, and slowly for each one given.
        named = platforms[:1] if platforms[0].startswith("macosx") else platforms
        command += [f"--platform={platform}" for platform in named]
        command += ["--dest", str(self.folder), *missing]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
        errors = [line for line in result.stderr.splitlines() if line.startswith("ERROR")]
        return errors[-1] if errors else f"pip did not fetch {', '.join(missing)}"


_parsed = cache(parse_wheel_filename)


@cache
def _metadata(wheel: Path) -> Metadata:
    with ZipFile(wheel) as archive:
        names = [name for name in archive.namelist() if name.endswith(".dist-info/METADATA")]
        return Metadata.from_email(archive.read(min(names, key=len)), validate=False)


def _pin_of(requirement: Requirement, pins: dict[str, str]) -> str:
    version = pins.get(canonicalize_name(requirement.name))
    if version is None:
        raise Fault(f"{requirement.name} is not pinned in constraints.txt")
    if not requirement.specifier.contains(version, prereleases=True):
        raise Fault(f"{requirement} is needed, but {version} is pinned")
    return version


def faults(systems: list[System]) -> Iterator[str]:
    """One for each of these systems and each Python on which an install would fail."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    wanted = project["project"]["dependencies"] + project["build-system"]["requires"]
    constraints = CONSTRAINTS.read_text(encoding="utf-8")
    with TemporaryDirectory() as folder:
        wheels = Wheels(Path(folder))
        for target in [Target(system, python) for system in systems for python in PYTHONS]:
            try:
                count = wheels.check(target, wanted + WHILE_BUILDING, constraints)
            except Fault as fault:
                yield f"{target}: {fault}"
            else:
                print(f"{target}: {count} wheels\n", end="", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser("scripts/check-wheels")
    parser.add_argument("--pins-of-an-intel-mac", action="store_true", help="only print them")
    if parser.parse_args().pins_of_an_intel_mac:
        pins = Target(INTEL_MAC, sys.version_info[:2]).pins(CONSTRAINTS.read_text(encoding="utf-8"))
        print(*map("==".join, pins.items()), sep="\n")
        return
    with ThreadPoolExecutor(len(SYSTEMS)) as threads:
        rows = threads.map(lambda systems: list(faults(systems)), SYSTEMS)
        found = [fault for row in rows for fault in row]
    if found:
        sys.exit("\n".join(["These would need a compiler, or fail:", *found]))
    print("Every system installs from wheels alone.")


if __name__ == "__main__":
    main()
