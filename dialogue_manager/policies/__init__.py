"""The policy stage: what proposes the robot's next act."""
