# The user's acts for which ROS4HRI has a standard intent, named as in hri_actions_msgs/Intent.
# Any other act is published under its own name.
#
# Each other key is a role in the intent's data. $argument is the act's first argument, and $user
# is whoever spoke.
Greet: {intent: GREET, recipient: $user}
RequestMove: {intent: PERFORM_MOTION, object: $argument}
RequestRoutine: {intent: PERFORM_MOTION, object: $argument}
RequestPlay: {intent: START_ACTIVITY, object: quiz}
RequestExercise: {intent: START_ACTIVITY, object: teach}
RequestEnd: {intent: STOP_ACTIVITY, object: quiz}
Stop: {intent: STOP_ACTIVITY}
