"""The XML that Tiled's tilesets and maps share."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring


class ObjectId(int):
    """A property that refers to another object."""


Value = str | int | float | bool | Path
TYPES = {bool: "bool", int: "int", float: "float", ObjectId: "object"}


def child(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {key: str(value) for key, value in attributes.items() if value != ""})


def add_properties(parent: Element, properties: Mapping[str, Value]) -> None:
    if properties:
        holder = child(parent, "properties")
        for name, value in sorted(properties.items()):
            kind = "file" if isinstance(value, Path) else TYPES.get(type(value), "")
            child(holder, "property", name=name, type=kind, value=str(value).lower() if kind == "bool" else value)


def points_text(points: Sequence[tuple[int, int]]) -> str:
    return " ".join(f"{x},{y}" for x, y in points)


def write_xml(root: Element, path: Path) -> None:
    indent(root, " ")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text('<?xml version="1.0" encoding="UTF-8"?>\n' + tostring(root, encoding="unicode") + "\n")
