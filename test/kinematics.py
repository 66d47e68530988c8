"""Where the robot's links are, by the simulator's kinematics."""

from functools import cache

from dialogue_events.events import JointState, Odometry
from nao_bridge.robot import Spot
from nao_bridge.sim.model import BulletNao
from nao_bridge.sim.shapes import Vector
from nao_bridge.stance import torso


def link_positions(joints: JointState, odometry: Odometry | None = None) -> dict[str, Vector]:
    """The x, y and z of each link, such as `l_gripper`, `Head` or `r_sole`, in metres.

    `HeadTouchMiddle_frame` is the top of the head. Without `odometry`, the robot is on the floor
    at the origin and faces along x.
    """
    angles = dict(zip(joints.names, joints.positions, strict=True))
    model = _model()
    model.pose(angles, odometry or torso(angles, Spot()))
    return {name: position for name, (position, _) in model.links().items()}


@cache
def _model() -> BulletNao:
    return BulletNao()
