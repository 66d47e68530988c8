"""Writes a ground network as a picture, or in a format that other tools read."""

import json
import textwrap
from collections.abc import Iterator
from pathlib import Path

from belief_state.inference.bayesian_network import Network, Node
from dialogue_events.errors import InputError

PICTURES = (".png", ".svg", ".pdf")
FORMATS = (*PICTURES, ".dot", ".bif", ".xml")

_COLOURS = {
    "joint": "#e5e7eb",
    "input": "#dbeafe",
    "condition": "#fef3c7",
    "effect": "#fde2e2",
    "output": "#dcfce7",
}
_TITLES = {"condition": "φ {}", "effect": "ψ {}", "output": "{}'"}
_UTILITY = "Q(a_m)"
_STATES_SHOWN = 4


def title(node: Node) -> str:
    """A node's name in the paper's notation."""
    return _TITLES.get(node.kind, "{}").format(node.name)


def describe_network(network: Network) -> Iterator[str]:
    """A line for each node: its name, its parents and its states."""
    for node in network.nodes:
        parents = f" <- {', '.join(map(title, node.parents))}" if node.parents else ""
        yield f"{title(node)}{parents}: {' | '.join(node.labels)}"


def write_network(network: Network, path: Path) -> None:
    """The format follows from the file's ending."""
    ending = path.suffix.lower()
    if ending not in FORMATS:
        raise InputError(f"{path}: end the name with one of {', '.join(FORMATS)}")
    try:
        if ending in PICTURES:
            _draw(network, path)
        else:
            path.write_text(
                _dot(network) if ending == ".dot" else _export(network, ending), "utf-8"
            )
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def _export(network: Network, ending: str) -> str:
    model = network.model()
    from pgmpy.readwrite import BIFWriter, XMLBIFWriter

    return str(BIFWriter(model) if ending == ".bif" else XMLBIFWriter(model))


def _deciding(network: Network) -> list[Node]:
    return [effect for rule, effect in network.effects.items() if rule.decides]


def _dot(network: Network) -> str:
    names = network.identifiers()
    lines = ["digraph network {", "rankdir=LR", "node [style=filled]"]
    for node, name in names.items():
        label = json.dumps(title(node), ensure_ascii=False)
        lines.append(f'"{name}" [label={label} fillcolor="{_COLOURS[node.kind]}"]')
        lines += [f'"{names[parent]}" -> "{name}"' for parent in node.parents]
    lines += [f'"{names[effect]}" -> "{_UTILITY}"' for effect in _deciding(network)]
    return "\n".join([*lines, "}", ""])


def _draw(network: Network, path: Path) -> None:
    from matplotlib.figure import Figure

    columns = [[node for node in network.nodes if node.kind == kind] for kind in _COLOURS]
    columns = [column for column in columns if column]
    height = max(map(len, columns), default=1)
    figure = Figure(figsize=(3.2 * (len(columns) + 1), min(1.15 * height + 0.4, 200)))
    axes = figure.add_axes((0, 0, 1, 1), xlim=(-0.5, len(columns) + 0.5), ylim=(height, 0))
    axes.set_axis_off()
    places = {
        node: (float(x), (y + 0.5) * height / len(column))
        for x, column in enumerate(columns)
        for y, node in enumerate(column)
    }

    def box(text: str, place: tuple[float, float], colour: str) -> None:
        style = {"boxstyle": "round,pad=0.5", "facecolor": colour, "edgecolor": "#6b7280"}
        axes.text(*place, text, ha="center", va="center", size=8, bbox=style, parse_math=False)

    edges = [(places[parent], places[node]) for node in places for parent in node.parents]
    if deciding := _deciding(network):
        box(_UTILITY, (len(columns), height / 2), _COLOURS["output"])
        edges += [(places[effect], (len(columns), height / 2)) for effect in deciding]
    for (x, y), (to_x, to_y) in edges:
        arrow = {"arrowstyle": "-|>", "color": "#9ca3af", "linewidth": 0.8}
        axes.plot([x, x + 0.36], [y, y], color="#9ca3af", linewidth=0.8)
        axes.plot([to_x - 0.36, to_x], [to_y, to_y], color="#9ca3af", linewidth=0.8)
        axes.annotate("", (to_x - 0.36, to_y), (x + 0.36, y), arrowprops=arrow, zorder=1)
    for node, place in places.items():
        states = [textwrap.shorten(label, 36, placeholder="…") for label in node.labels]
        more = ["…"] if len(states) > _STATES_SHOWN else []
        box("\n".join([title(node), *states[:_STATES_SHOWN], *more]), place, _COLOURS[node.kind])
    figure.savefig(path, dpi=110)
