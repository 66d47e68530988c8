"""The robot on a tiled floor, drawn with OpenGL. It needs a current context."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pyglet import gl
from pyglet.graphics.shader import Shader, ShaderProgram
from pyglet.math import Mat4, Vec3

from nao_bridge.sim.mesh import Mesh, make_mesh
from nao_bridge.sim.shapes import EYES, PAINTS, SHAPES, Shape

_SOLID, _GLOW, _SHADOW, _FLOOR = range(4)
_SKY = (0.80, 0.87, 0.94)
_COMMON = f"""#version 330 core
const int SOLID = {_SOLID}, GLOW = {_GLOW}, SHADOW = {_SHADOW}, FLOOR = {_FLOOR};
const vec3 SKY = vec3{_SKY}, LIGHT = normalize(vec3(0.6, -0.35, 0.9));
uniform int kind;
"""
_VERTEX = """
in vec3 position, normal;
out vec3 point, facing;
uniform mat4 camera;
uniform vec3 place;
uniform vec4 turn;
vec3 turned(vec3 v) { return v + 2.0 * cross(turn.xyz, cross(turn.xyz, v) + turn.w * v); }
void main() {
    point = place + turned(position);
    facing = turned(normal);
    if (kind == SHADOW) point -= LIGHT * point.z / LIGHT.z;
    gl_Position = camera * vec4(point, 1.0);
}
"""
_FRAGMENT = """
in vec3 point, facing;
out vec4 colour;
uniform vec3 paint, viewer;
void main() {
    if (kind == SHADOW) {
        colour = vec4(0.1, 0.16, 0.3, 0.22);
    } else if (kind == FLOOR) {
        vec2 wave = sin(point.xy * 3.14159 / 0.25 + 1.5708);
        vec2 tile = clamp(wave / (fwidth(wave) + 1e-5), -1.0, 1.0);
        vec3 tiled = vec3(0.66, 0.74, 0.83) + 0.018 * tile.x * tile.y;
        colour = vec4(mix(tiled, SKY, smoothstep(1.0, 5.0, distance(point.xy, viewer.xy))), 1.0);
    } else if (kind == GLOW) {
        colour = vec4(paint + 0.25 * (1.0 - max(paint.r, max(paint.g, paint.b))), 1.0);
    } else {
        vec3 n = normalize(facing), back = normalize(viewer - point);
        vec3 light = mix(vec3(0.40, 0.43, 0.50), vec3(0.56), n.z * 0.5 + 0.5)
            + 0.28 * max(dot(n, LIGHT), 0.0) + 0.32 * max(dot(n, back), 0.0);
        float gloss = pow(max(dot(n, normalize(LIGHT + back)), 0.0), 70.0);
        colour = vec4(paint * light + 0.25 * gloss, 1.0);
    }
}
"""


@dataclass
class Viewpoint:
    """It circles the point (`x`, `y`), at about the height of the robot's waist."""

    x: float = 0.0
    y: float = 0.0
    yaw: float = -0.3
    pitch: float = 0.16
    distance: float = 1.6

    def look(self, aspect: float) -> tuple[Vec3, Mat4]:
        """Where the camera is, and its projection."""
        target, level = Vec3(self.x, self.y, 0.31), math.cos(self.pitch)
        away = Vec3(level * math.cos(self.yaw), level * math.sin(self.yaw), math.sin(self.pitch))
        eye = target + away * self.distance
        lens = Mat4.perspective_projection(aspect, z_near=0.1, z_far=40, fov=31)
        return eye, lens @ Mat4.look_at(eye, target, Vec3(0, 0, 1))


class Scene:
    """The shaders and meshes from which each frame is drawn."""

    def __init__(self) -> None:
        self._program = ShaderProgram(
            Shader(_COMMON + _VERTEX, "vertex"), Shader(_COMMON + _FRAGMENT, "fragment")
        )
        groups: defaultdict[tuple[str, str], list[Shape]] = defaultdict(list)
        for shape in SHAPES:
            groups[shape.link, shape.paint].append(shape)
        floor = Mesh([-9, -9, 0, 9, -9, 0, 9, 9, 0, -9, 9, 0], [0, 0, 1] * 4, [0, 1, 2, 0, 2, 3])
        meshes = {key: make_mesh(shapes) for key, shapes in groups.items()} | {("", ""): floor}
        self._parts = {
            key: self._program.vertex_list_indexed(
                len(mesh.points) // 3,
                gl.GL_TRIANGLES,
                mesh.triangles,
                position=("f", mesh.points),
                normal=("f", mesh.normals),
            )
            for key, mesh in meshes.items()
        }
        self._floor = self._parts.pop(("", ""))

    def draw(
        self,
        links: Mapping[str, Sequence[Sequence[float]]],
        eyes: Sequence[int],
        camera: Viewpoint,
        aspect: float,
    ) -> None:
        """Draw the robot, given each link's position and quaternion."""
        program = self._program
        program.use()
        program["viewer"], program["camera"] = camera.look(aspect)
        gl.glClearColor(*_SKY, 1)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT | gl.GL_DEPTH_BUFFER_BIT)
        gl.glEnable(gl.GL_CULL_FACE)
        gl.glDisable(gl.GL_DEPTH_TEST)
        program["kind"] = _FLOOR
        program["place"], program["turn"] = (camera.x, camera.y, 0), (0, 0, 0, 1)
        self._floor.draw(gl.GL_TRIANGLES)

        # At one and the same depth, shadows that overlap darken the floor only once.
        gl.glEnable(gl.GL_DEPTH_TEST)
        gl.glDepthRange(0.9999, 0.9999)
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFuncSeparate(gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ZERO, gl.GL_ONE)
        program["kind"] = _SHADOW
        for (link, _), part in self._parts.items():
            program["place"], program["turn"] = links[link]
            part.draw(gl.GL_TRIANGLES)
        gl.glDisable(gl.GL_BLEND)
        gl.glDepthRange(0, 1)

        for (link, paint), part in self._parts.items():
            program["kind"] = _GLOW if paint == EYES else _SOLID
            program["paint"] = [each / 255 for each in (eyes if paint == EYES else PAINTS[paint])]
            program["place"], program["turn"] = links[link]
            part.draw(gl.GL_TRIANGLES)
