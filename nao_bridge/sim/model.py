"""A NAO in qiBullet that is posed directly. Under free physics it drifts, and falls as it sits."""

import math
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from dialogue_events.events import Odometry
from nao_bridge.joints import LIMITS, Angles
from nao_bridge.robot import FIELD_OF_VIEW, Picture
from nao_bridge.sim.bullet import RobotVirtual, pybullet
from nao_bridge.sim.description import drawing, write_urdf
from nao_bridge.sim.shapes import Vector

Placement = tuple[Vector, tuple[float, float, float, float]]
"""A position, and an orientation as a quaternion x, y, z, w."""

_CAMERA = "CameraTop_frame"
_WIDTH, _HEIGHT = 320, 240


class BulletNao:
    """The skeleton, in a simulation of its own."""

    def __init__(self) -> None:
        self._client = pybullet.connect(pybullet.DIRECT)
        with TemporaryDirectory(prefix="nao_") as folder:
            # NaoVirtual would offer to install the licensed meshes; its base class does not.
            self._nao = RobotVirtual(str(write_urdf(Path(folder))))
            self._nao.loadRobot([0, 0, 0], [0, 0, 0, 1], physicsClientId=self._client)
        self._id = self._nao.getRobotModel()
        self._card: int | None = None
        self._follows = {
            self._nao.getJoint(joint["name"]).getIndex(): joint["follows"]
            for joint in drawing()["joints"]
            if joint["follows"]
        }

    def close(self) -> None:
        """End the physics engine."""
        pybullet.disconnect(self._client)

    def pose(self, angles: Angles, torso: Odometry) -> None:
        """Set every joint, fingers included, and put the torso in its place."""
        pybullet.resetJointStatesMultiDof(
            self._id,
            list(self._follows),
            [[angles[joint]] for joint in self._follows.values()],
            physicsClientId=self._client,
        )
        pybullet.resetBasePositionAndOrientation(
            self._id,
            (torso.x, torso.y, torso.z),
            pybullet.getQuaternionFromEuler((0, torso.pitch, torso.yaw)),
            physicsClientId=self._client,
        )

    def angles(self) -> dict[str, float]:
        """Each joint's angle as the engine has it."""
        return dict(zip(LIMITS, self._nao.getAnglesPosition(list(LIMITS)), strict=True))

    def links(self) -> dict[str, Placement]:
        """Where each link is in the world."""
        return {name: self._nao.getLinkPosition(name) for name in self._nao.link_dict}

    def picture(self) -> Picture:
        """What the top camera sees. The robot's own links have no shape, and are not in it."""
        eye, ahead, above = (self._from_camera(way) for way in ((0, 0, 0), (1, 0, 0), (0, 0, 1)))
        across, down = (math.tan(angle / 2) for angle in FIELD_OF_VIEW)
        _, _, colours, _, _ = pybullet.getCameraImage(
            _WIDTH,
            _HEIGHT,
            pybullet.computeViewMatrix(eye, ahead, np.subtract(above, eye).tolist()),
            pybullet.computeProjectionMatrixFOV(
                math.degrees(FIELD_OF_VIEW[1]), across / down, 0.02, 20
            ),
            lightAmbientCoeff=1,
            lightDiffuseCoeff=0,
            lightSpecularCoeff=0,
            flags=pybullet.ER_NO_SEGMENTATION_MASK,
            physicsClientId=self._client,
        )
        rgba = np.asarray(colours, np.uint8).reshape(_HEIGHT, _WIDTH, 4)
        return Picture(_WIDTH, _HEIGHT, rgba[..., 2::-1].tobytes())

    def hold_up(self, image: Path | None, width: float, distance: float) -> None:
        """Put an image before the camera in place of any other, or with `None` take it away."""
        client = {"physicsClientId": self._client}
        if self._card is not None:
            pybullet.removeBody(self._card, **client)
            self._card = None
        if image is None:
            return
        corners = ((0, 0), (1, 0), (1, 1), (0, 1))
        shape = pybullet.createVisualShape(
            pybullet.GEOM_MESH,
            vertices=[
                self._from_camera((distance, (0.5 - u) * width, (v - 0.5) * width))
                for u, v in corners
            ],
            indices=[0, 1, 2, 0, 2, 3],
            uvs=corners,
            normals=[(0, 0, 1)] * 4,
            **client,
        )
        self._card = pybullet.createMultiBody(baseVisualShapeIndex=shape, **client)
        texture = pybullet.loadTexture(str(image), **client)
        pybullet.changeVisualShape(
            self._card, -1, rgbaColor=(1, 1, 1, 1), textureUniqueId=texture, **client
        )

    def _from_camera(self, point: Vector) -> Vector:
        place = self._nao.getLinkPosition(_CAMERA)
        x, y, z = pybullet.multiplyTransforms(*place, point, (0, 0, 0, 1))[0]
        return x, y, z
