# Start a new conversation.
string participant
string condition
float64 asked  # when it was given; leave 0 for when it is published
