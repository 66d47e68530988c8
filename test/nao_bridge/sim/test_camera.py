import numpy as np
from matplotlib.image import imsave

from nao_bridge.bridge import Bridge
from nao_bridge.sim.simulator import Simulator


def test_the_camera_sees_a_card_the_right_way_round_and_the_head_centres_it(
    drive, motions, tmp_path
):
    card = np.zeros((64, 64, 3))
    card[:32, :32] = (1, 0, 0)
    imsave(tmp_path / "card.png", card)
    simulator = Simulator(motions.postures)
    robot = drive(Bridge(motions, simulator))

    def red():
        pixels = np.frombuffer(robot.bridge.picture().pixels, np.uint8).reshape(240, 320, 3)
        rows, columns = np.nonzero((pixels[..., 2] > 200) & (pixels[..., 0] < 50))
        return (columns.mean() / 320, rows.mean() / 240) if len(rows) else None

    simulator.hold_up(tmp_path / "card.png", width=0.6, distance=1)
    assert np.allclose(red(), (0.372, 0.33), atol=0.01)
    assert robot.bridge.look_at(*red())
    robot.run(1)
    robot.do(gesture="Nod")
    robot.run(3)
    assert np.allclose(red(), (0.5, 0.5), atol=0.025)
    simulator.hold_up(None)
    assert red() is None
