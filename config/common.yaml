# The user acts that every scenario has. A file that imports this one is asked first.
version: 1
import: [common_examples, english]

variables:
  body: Ready

phrases:
  that_is:
    - (that's|it's|you're|(that|it|this|the answer|my answer) (is|was|would be)|you (are|were))
    - (that|this|your|the) (answer|statement) (is|was)
  i_think: i (think|believe|know|guess|would say|am sure) [that]|i'd say|i'm [pretty] sure [that]
  surely: absolutely|definitely|certainly|totally|completely|entirely|exactly|indeed|quite|very|so|really|actually|just
  correct: right|correct|true|accurate|a fact|the truth|the case
  incorrect: wrong|incorrect|false|untrue|inaccurate|mistaken|a lie|a mistake
  that_is_not: <that_is> [<surely>] not|(that|it|this|you) (isn't|wasn't|aren't|ain't|can't be)
  agreement:
    - yes|yeah|yep|yup|yea|sure|okay|alright|all right|correct|exactly|absolutely|of course|indeed
    - perfect|great|good|very good|well done|good job|nice|fine|right|true|definitely|certainly
    - affirmative|agreed|i'm sure|confirmed|for sure|sure thing|you bet|no doubt|no problem
    - "[<i_think>] <that_is> [<surely>] (<correct>|good|fine|okay|perfect|great|it|the one|a yes|affirmative)|<surely> <correct>"
    - <that_is_not> <incorrect>
    - i (do|did|would|think so|guess so|agree)|go ahead|why not|sounds good|like that|do it
  refusal:
    - no|nope|nah|naw|wrong|incorrect|false|untrue|negative|no way|no thanks|no thank you
    - "[<i_think>] (<that_is_not>|not) [<surely>] (<correct>|it|the one|good|really|that|like that|so)"
    - "[<i_think>] <that_is> [<surely>] (<incorrect>|a no|a negative)|<surely> <incorrect>"
    - i (don't|do not) (think|believe) [that] (<that_is> <correct>|so)
    - i (don't|do not|didn't|did not) [want to|agree]|i disagree|<that_is_not>
    - (absolutely|definitely|certainly|of course) not|not (now|quite|at all)
  agreements: <agreement> [<agreements>]
  refusals: <refusal> [<refusals>]
  my_name: my name is|my name's|i am called|i'm called|call me
  greeting: hello|hi|hey|hiya|howdy|greetings|good morning|good afternoon|good evening

understanding:
  - act: Stop
    matches:
      - "[<lead>|no] (stop|halt|freeze|wait|cancel|abort|enough|hold on|hold still|never mind|nevermind) [it|that|there|right there|right now|moving|talking|stop|stop stop] [<tail>]"
      - "[<lead>] (be quiet|that's enough|stay still|don't move|do not move|forget it) [<tail>]"
  - act: None
    has: (don't|do not|never|no need to) [you|ever|want you to|want to|have to|need to] (stop|cancel|quit|repeat|leave|say goodbye|say bye)
  - act: RequestRepeat
    has: (say|repeat) (that|it) again|what did you [just] say|(didn't|did not|can't|couldn't) [quite] (hear|catch)|what was that
    matches: "[<lead>|sorry] (repeat [that|it|yourself]|say again|come again|pardon [me]|what|sorry|huh|excuse me) [<tail>]"
  - act: DontKnow
    has: (don't|do not) know|not sure|no idea|no clue|dunno|(can't|don't) remember
  - act: None
    has: <my_name> not
  - act: Name(title(X))
    matches:
      - "[<lead>|<refusal>] <my_name> {X} and *"
      - "[<lead>|<refusal>] <my_name> {X} (i am|i'm|what's|what is|nice to) *"
      - "[<lead>|<refusal>] <my_name> {X}"
  - act: Goodbye
    has: goodbye|good bye|bye
    matches:
      - "[<lead>] (good night|farewell|that's all|that is all|we're done|we are done|i'm done|i am done) [for today|for now] [<tail>]"
      - "[<lead>] (see (you|ya) [soon|later|tomorrow|around|next time]|i (have|need|got) to (go|leave)) [<tail>]"
  - act: No
    matches: "[oh|well|sorry] <refusals> [sir|madam] [<tail>]"
  - act: Yes
    matches: "[oh|well] <agreements> [sir|madam] [<tail>]"
  - act: Greet
    matches:
      - "[oh|well|okay] <greeting> [there|again] [<tail>]"
      - "[oh|well|okay|sorry|<greeting>] (i'm|i am|we're|we are) (back|[still] here) [again] [<tail>]"
  - act: Thank
    matches: "[<lead>] (thank you|thanks) [very much|so much|a lot] [<tail>]"

  # What is left once the examples have had their say.
  - act: Goodbye
    matches: "* (see you|see ya|good night|farewell|i (have|need|got) to (go|leave)) [soon|later] [<tail>]"
    fallback: true
  - act: Greet
    matches: "[oh|well|okay] <greeting> *"
    probability: 1 if len(split(u_u, " ")) <= 3 else 0.4 # it may only be how a request begins
    fallback: true
  - act: Thank
    has: thank you|thanks
    fallback: true
