# An act that the wizard chose while looking at a revision.
int64 epoch
int64 revision
string role "robot"  # whose act it is: robot or user
string act
float64 asked  # when it was given; leave 0 for when it is published
