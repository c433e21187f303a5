"""Which of the features that a file uses a browser lacks, by MDN's data.

A style that the data has never heard of counts as lacking, since it is newer than the data.
"""

import json
import re
from collections import defaultdict
from functools import cache
from pathlib import Path

import tinycss2

from tests.support.programs import COMPATIBILITY

#: The data does not list these one by one. All are older than any browser that we name.
OLD_UNITS = {
    "px",
    "em",
    "rem",
    "ch",
    "vw",
    "vh",
    "vmin",
    "vmax",
    "fr",
    "s",
    "ms",
    "deg",
    "mm",
    "pt",
}
OLD_FUNCTIONS = {
    "var",
    "format",
    "repeat",
    "minmax",
    "inset",
    "steps",
    "cubic-bezier",
    "brightness",
}
OLD_FUNCTIONS |= {"grayscale", "env"}


@cache
def _data():
    return json.loads(Path(COMPATIBILITY.require()).read_text(encoding="utf-8"))


def _supports(feature, browsers, prefixed=False):
    def covers(way, version):
        since = way["version_added"]
        if not since or way.keys() & {"flags", "alternative_name"}:
            return False
        if (until := way.get("version_removed")) and (until is True or float(until) <= version):
            return False
        early = since is True or (since != "preview" and float(since.lstrip("≤")) <= version)
        return early and (prefixed or "prefix" not in way)

    if not feature or "__compat" not in feature:
        return bool(feature)
    ways = {name: feature["__compat"]["support"][name] for name in browsers}
    return all(
        any(covers(way, browsers[name]) for way in (each if isinstance(each, list) else [each]))
        for name, each in ways.items()
    )


def _by_name(*trees):
    """Every feature at any depth."""
    found, waiting = defaultdict(list), list(trees)
    while waiting:
        for name, feature in waiting.pop().items():
            if name != "__compat":
                found[name].append(feature)
                waiting.append(feature)
    return found


def _flat(tokens):
    for token in tokens:
        yield token
        yield from _flat(getattr(token, "arguments", None) or getattr(token, "content", None) or [])


def lacking_in_styles(text, browsers):
    css = _data()["css"]
    functions = _by_name(css["types"])

    def in_values(tokens):
        for token in _flat(tokens):
            if token.type == "dimension" and token.lower_unit not in OLD_UNITS:
                yield token.lower_unit
            new = token.type == "function" and token.name not in OLD_FUNCTIONS
            if new and not any(_supports(each, browsers) for each in functions[token.name]):
                yield f"{token.name}()"

    def in_block(content, nested=False):
        parts = tinycss2.parse_blocks_contents(content, skip_comments=True, skip_whitespace=True)
        names = {part.name for part in parts if part.type == "declaration"}
        for part in parts:
            if part.type == "declaration":
                yield from in_values(part.value)
                if part.name.startswith(("-", "fill", "stroke")):  # The data leaves out SVG's.
                    continue
                feature = css["properties"].get(part.name)
                if not _supports(feature, browsers, prefixed=f"-webkit-{part.name}" in names):
                    yield part.name
                    continue
                for word in (token.value for token in part.value if token.type == "ident"):
                    if word in feature and not _supports(feature[word], browsers):
                        yield f"{part.name}: {word}"
            elif nested or part.type == "error":
                yield "nesting"
            elif part.type == "at-rule":
                condition = tinycss2.serialize(part.prelude)
                if not _supports(css["at-rules"].get(part.at_keyword), browsers):
                    yield f"@{part.at_keyword}"
                elif part.at_keyword == "media" and re.search("[<>]", condition):
                    yield "a range in @media"
                elif part.at_keyword not in ("supports", "font-face"):
                    yield from in_block(part.content)
            else:
                selectors = re.sub(r'"[^"]*"', "", tinycss2.serialize(part.prelude))
                for name in re.findall(r":([a-z][a-z-]*)", selectors):
                    if not _supports(css["selectors"].get(name), browsers):
                        # One that a browser lacks takes the others of its list with it.
                        yield f":{name}" + " in a list" * ("," in selectors)
                if re.search(r":not\([^()]*[, >]", selectors) and browsers["chrome"] < 88:
                    yield "a list in :not()"
                yield from in_block(part.content, nested=True)

    return set(in_block(text))


def lacking_in_script(text, browsers):
    """The names that only something too new has. A real browser must check the syntax."""
    data = _data()
    features = _by_name(data["api"], data["javascript"]["builtins"])
    code = re.sub(r'//.*|/\*[\s\S]*?\*/|"[^"\n]*"', "", text)
    used = re.findall(r"(?<!dataset)(?<!\.)\.(\w+)|(?<![.\w])([A-Z]\w+|\w+(?=\())", code)
    own = set(re.findall(r"\b(?:function|const|let|var) (\w+)", code))
    names = {member or name for member, name in used if name not in own} & features.keys()
    lacking = {name for name in names if not any(_supports(x, browsers) for x in features[name])}
    return lacking | ({"lookbehind"} if re.search(r"\(\?<[=!]", text) else set())
