# An act that one understander took one hypothesis to mean.
#
# With no act, the understander passed, or else failed for the `reason` given.
string text  # the hypothesis
string act
float64 probability 1.0  # if those were the words, and before any prediction is weighed
string reason
string understander  # its name
