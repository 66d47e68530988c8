"""The actions and services that ROS clients call."""
