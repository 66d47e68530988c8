"""The dialogue in ROS's own viewers, rqt and RViz."""
