"""Writes an area as a Tiled map."""

from pathlib import Path
from xml.etree.ElementTree import Element

from kit.tiled import add_properties, child, points_text, write_xml
from kit.tileset import SIZE
from maps.area import Area, Layer


def _stacked_props(area: Area) -> dict[str, Layer]:
    """As few layers as let the props overlap from back to front."""
    under: list[Layer] = []
    over: list[Layer] = []
    for name, at in sorted(area.props, key=lambda prop: prop[1][::-1]):
        for cell, (tile, above) in area.footprint(name, at).items():
            stack = over if above else under
            depth = sum(cell in layer.tiles for layer in stack)
            if depth == len(stack):
                stack.append(Layer(properties={"above": True} if above else {}))
            stack[depth].tiles[cell] = tile
    return {
        f"{name} {number}": layer
        for name, stack in (("props", under), ("above", over))
        for number, layer in enumerate(stack, 1)
    }


def save_area(area: Area, folder: Path) -> None:
    layers = {
        name: layer for name, layer in (area.layers | _stacked_props(area) | area.overlays).items() if layer.tiles
    }
    root = Element(
        "map",
        version="1.8",
        orientation="orthogonal",
        renderorder="right-down",
        width=str(area.width),
        height=str(area.height),
        tilewidth=str(SIZE),
        tileheight=str(SIZE),
        infinite="0",
        backgroundcolor="#1b1426",
        nextlayerid=str(len(layers) + 2),
        nextobjectid=str(len(area.objects) + 1),
    )
    up = "../" * area.path.count("/")
    music = {"music": Path(f"{up}../music/{area.music}.ogg")} if area.music else {}
    add_properties(root, {**music, **area.properties})
    child(root, "tileset", firstgid=1, source=f"{up}tilesets/{area.tileset.name}.tsx")
    for number, (name, layer) in enumerate(layers.items(), 1):
        element = child(
            root,
            "layer",
            id=number,
            name=name,
            width=area.width,
            height=area.height,
            visible="" if layer.visible else 0,
        )
        add_properties(element, layer.properties)
        rows = (",".join(str(layer.tiles.get((x, y), -1) + 1) for x in range(area.width)) for y in range(area.height))
        child(element, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"
    group = child(root, "objectgroup", id=len(layers) + 1, name="objects")
    for number, thing in enumerate(area.objects, 1):
        x, y, width, height = thing.box
        element = child(
            group,
            "object",
            id=number,
            name=thing.name,
            type=thing.kind,
            x=x,
            y=y,
            width=width or "",
            height=height or "",
        )
        add_properties(element, thing.properties)
        if thing.polyline:
            child(element, "polyline", points=points_text(thing.polyline))
    write_xml(root, folder / f"{area.path}.tmx")
