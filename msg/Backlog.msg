# Input that no belief has answered yet, for a tracker that was away.
NBest[] utterances
Observation[] observations
float64 stopped  # when a Stop was given; 0 if there is none to answer
