# One revision of the dialogue's state.
#
# A variable with no marginal is `None`, and one that is in no factor is independent of the rest.
int64 epoch
int64 revision
int64 turn  # acts committed in this conversation
Cause cause
string[] changed
string subtask
float64 confidence  # probability of the likeliest act in the user's last turn
Marginal[] marginals
Factor[] factors
Behaviour performing  # has no id when the robot is free
float64 asked  # when the request that it follows from was given
string speaker  # of the user's last utterance; empty if that is not known
