# What an utterance may have been. Missing probability means "none of these".
#
# The `id` may be empty. A list that has one is taken once, however often it is sent.
Hypothesis[] hypotheses
string id
float64 asked  # when it was given; leave 0 for when it is published
string speaker  # an id for whoever spoke; empty if that is not known
