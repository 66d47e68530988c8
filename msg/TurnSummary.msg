# One turn at a glance: what was heard, understood and chosen, and why.
#
# It is sent again, with the same `number`, if the robot adds an act to the turn.
# The reasons and the numbers are those of the turn's first act.
int64 number  # counted from 1 in each conversation
string trigger  # speech, start, or the variable that was observed, such as silence
string heard  # the likeliest hypotheses, each with its probability
string understood  # the user's likeliest acts, each with its probability
string understood_why  # which understander found the first of them, and how
string chosen  # the robot's acts in order, or Wait
string chosen_by  # a controller's name, or wizard
string chosen_why  # what each rule added to the utility
string runner_up  # the best act that was not chosen, with its utility
string said  # the robot's words
float64 heard_confidence  # probability of the likeliest hypothesis
float64 understood_confidence  # probability of the user's likeliest act
float64 utility  # of the chosen act
float64 margin  # its lead over the runner-up; 0 if there is none
float64 latency  # seconds from the input to the answer
int64 epoch  # with `revision`, the belief that opened the turn
int64 revision
