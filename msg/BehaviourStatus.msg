# How a behaviour ended.
string id
string outcome "Done"  # Done, Stopped or Failed
string reason  # for Failed, a name such as Seated; for Stopped, Dropped or nothing
int64 steps_done
string posture  # Stand, Sit or Crouch; empty if the behaviour left it as it was
