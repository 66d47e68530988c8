"""The robot's description: the skeleton in qiBullet's `nao.urdf`, and our own shapes.

qiBullet's meshes have a licence of their own, and nothing here touches them.
"""

import math
from dataclasses import asdict
from importlib.metadata import distribution
from pathlib import Path
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from nao_bridge.sim.shapes import PAINTS, SHAPES, Shape


def drawing() -> dict[str, Any]:
    """All that it takes to draw the robot from joint states, as data for `json.dumps`."""
    joints = []
    for joint in _skeleton().findall("joint"):
        parts = {part.tag: part.attrib for part in joint}
        follows = parts.get("mimic", {}).get("joint", joint.attrib["name"])
        joints.append(
            {
                "name": joint.attrib["name"],
                "parent": parts["parent"]["link"],
                "child": parts["child"]["link"],
                "xyz": _numbers(parts["origin"]["xyz"]),
                "rpy": _numbers(parts["origin"]["rpy"]),
                "axis": _numbers(parts.get("axis", {}).get("xyz", "0 0 0")),
                "follows": None if joint.attrib["type"] == "fixed" else follows,
            }
        )
    return {"joints": joints, "shapes": [asdict(shape) for shape in SHAPES], "paints": PAINTS}


def robot_description() -> str:
    """URDF for `robot_description`: the skeleton, with a box, ball or cylinder for each shape."""
    robot = _skeleton()
    links = {link.attrib["name"]: link for link in robot.findall("link")}
    for link in links.values():
        link.remove(link.findall("inertial")[0])
    for shape in SHAPES:
        _visual(links[shape.link], shape)
    ElementTree.indent(robot)
    return ElementTree.tostring(robot, encoding="unicode")


def write_urdf(folder: Path) -> Path:
    """Write the bare skeleton into `folder`."""
    robot = _skeleton()
    path = folder / "nao.urdf"
    ElementTree.indent(robot)  # pybullet breaks long lines
    ElementTree.ElementTree(robot).write(path)
    return path


def _skeleton() -> Element:
    """The joints that a NAO moves and the frames of its eyes, crown and soles, on bare links."""
    source = distribution("qibullet").locate_file("qibullet/robot_data/nao.urdf")
    robot = Element("robot", name="nao")
    _link(robot, "base_link")
    for joint in ElementTree.parse(str(source)).findall("joint"):
        name = joint.attrib["name"]
        if "_sensor_" not in name or name.startswith(("Camera", "Head/Touch/Middle")):
            robot.append(joint)
            _link(robot, joint.findall("child")[0].attrib["link"])
    return robot


def _link(robot: Element, name: str) -> Element:
    """A link with the token mass that pybullet asks for. The body is posed, not simulated."""
    link = SubElement(robot, "link", name=name)
    inertial = SubElement(link, "inertial")
    SubElement(inertial, "mass", value="0.01")
    SubElement(inertial, "inertia", ixx="1e-5", iyy="1e-5", izz="1e-5", ixy="0", ixz="0", iyz="0")
    return link


def _visual(link: Element, shape: Shape) -> None:
    visual = SubElement(link, "visual")
    geometry = SubElement(visual, "geometry")
    radii = list(shape.radii)
    half_length = radii.pop("xyz".index(shape.axis))
    tilt = (0.0, 0.0)
    if min(shape.radii) > 0.9 * max(shape.radii):
        SubElement(geometry, "sphere", radius=_words(max(shape.radii)))
    elif min(radii) > 0.75 * max(radii):
        tilt = {"x": (0.0, math.pi / 2), "y": (math.pi / 2, 0.0), "z": tilt}[shape.axis]
        size = {"radius": _words(sum(radii) / 2), "length": _words(2 * half_length)}
        SubElement(geometry, "cylinder", size)
    else:
        SubElement(geometry, "box", size=_words(*(2 * radius for radius in shape.radii)))
    SubElement(visual, "origin", xyz=_words(*shape.centre), rpy=_words(*tilt, shape.yaw))
    material = SubElement(visual, "material", name=shape.paint)
    SubElement(material, "color", rgba=_words(*(each / 255 for each in PAINTS[shape.paint]), 1))


def _words(*numbers: float) -> str:
    return " ".join(f"{number:.5g}" for number in numbers)


def _numbers(text: str) -> list[float]:
    return [float(word) for word in text.split()]
