# The event behind a revision. Only the field that `kind` names is filled in.
string kind "start"  # start, nbest, observation, act or status
NBest nbest
Observation observation
SystemAct act
BehaviourStatus status
Interpretation[] interpretations  # what the understanders made of an utterance
