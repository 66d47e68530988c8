# A variable's new value. Missing probability goes to `None`.
string variable
Outcome[] values
int64 revision  # if not 0, it answers that revision, and is dropped once another follows
float64 asked  # when it was given; leave 0 for when it is published
