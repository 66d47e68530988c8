# How a player gives their name, keeps it back, or takes it back.
# A dictionary tells a name from an ordinary word. At a probability of 0.5 the robot asks.
version: 1
import: [replies.yaml, requests_in_talk.yaml]

phrases:
  i_am: i am|i'm|it's|it is|this is
  named:
    - <my_name>|my name (it is|it's)|my (first|real|full|proper) (name is|name's)|i'm named|i am named|me llamo
  nicknamed:
    - (call|calls) me|i go by|(i'm|i am) known as|my (nickname is|nickname's)|i (prefer|like) (to be|being) called|i prefer|but i like
  told:
    X:
      - "[<lead>|<refusals>|sorry|<greeting>] (<named>|[the] (name's|name is)) {X:name_given}"
      - "[<lead>|<refusals>] (everyone|everybody|people|they|my friends) (call|calls) me {X:name_given}"
  name_letter: a|b|c|d|e|f|g|h|i|j|k|l|m|n|o|p|q|r|s|t|u|v|w|x|y|z
  mended: (no|sorry|wait|oops|i mean|i meant|actually|just kidding|only joking) [<mended>]
  someone_else: friend|friend's|brother|sister|mum|mom|dad|teacher|dog|cat|he|she|he's|she's|his|her|says|said|thinks|pretend|if
  wrong_name:
    - (not|isn't|ain't|wasn't|never) [even|really|actually] (my|the right) [real|right|actual|proper] name
    - (my name|my name's|my name is) (not|isn't|wrong)|wrong name|my name [all] wrong
    - (i'm|i am) not [really|actually] called|(don't|do not) call me|stop calling me|(that's|that is) not (me|what i'm called|who i am)
    - (misheard|forget|delete|change|lied about|made up) (my|that) name|(isn't|is not) what i'm called|not how you say my name
    - that's my (friend's|brother's|sister's|dog's|cat's|mum's|dad's) name|(joking|kidding) about my name
  not_a_name:
    - <asking>|<negation>|<denial>|<number>|<greeting>|<agreement>|<refusal>|i|i'm|you|it|the|a|my|your|me|we|<no_name>
  name_withheld:
    - (not|never|won't|shan't|can't|don't want to|don't wanna|rather not|not going to|not gonna|not allowed to) (tell|telling|say|saying)
    - secret|private|none of your business|mind your own|(don't|do not|haven't) (have|got) (a name|one)

understanding:
  - act: RetractName(Name(title(X)))
    if: >-
      (u_u matches "* <wrong_name> * (<named>|<i_am>) {X:name_given}"
      or player and u_u matches "* not {player} [but] (<named>|<i_am>) {X:name_given}"
      or player and u_u matches "[<refusals>] (<named>|<i_am>|i said) {X:name_given} not {player}"
      or player and u_u matches "[<refusals>|<mended>] [<named>|<i_am>] not {player} {X:name_given}"
      or player and stack[-1] == "root" and u_u matches "(<refusals>|<mended>) (<i_am>|i said) {X:name_given}"
      or player and stack[-1] == "root" and u_u matches "[<mended>] (i said|i meant|i mean|* wrong <i_am>|it's actually|i'm actually|i'm really) {X:name_given}")
      and not X has "<not_a_name>" and not X has "{player}" and len(split(X, " ")) <= 2
      and (X matches "<word_name>" or proper(X, "en") == 1)
  - act: RetractName(None)
    if: >-
      (player or stage == Naming) and u_u has "<wrong_name>" and not u_u has "call me (a|an|stupid|names)|calling me (a|an|stupid|names)"
      or player and u_u has "(i'm|i am) not [really|actually] {player}" or player and u_u matches "[<lead>] (who's|who is) {player}"
      or player and stack[-1] == "root" and stage == Offering and not (serial or last_round or doubt)
      and u_u matches "[<refusals>] (that's|that is|you (got|said) it|you heard) wrong"

  # Of two names, the nickname or the correction counts.
  - act: Name(title(X))
    if: >-
      (stack[-1] == "root" or not player and stack[-1] != "user_asks")
      and (u_u matches "* <nicknamed> {X:name_given}" and not u_u has "<negation>|hate|me names|stupid"
      and (stage in {New, Naming} or u_u has "can call me|just call me")
      or stage in {New, Naming} and u_u matches "* [<named>|<i_am>] * (or|but|<mended>) [just|it's] {X} for short"
      or stage in {New, Naming} and not question and u_u matches "{Y} <mended> [<named>|<i_am>] {X:name_given}")
      and len(split(X, " ")) == 1 and not X has "<not_a_name>" and (X matches "<word_name>" or proper(X, "en") == 1)
  - act: Name(title(X))
    if: >-
      u_u matches "{X:told}" and (not X has "<not_a_name>" or puzzled has "{X}")
      and len(split(X, " ")) <= (6 if proper(X, "en") else 3) and len(split(X)) == 1
      and (len(split(X, " ")) == 1 or len(split(X, " ")[1]) > 1)
    probability: 1 if X matches "<word_name> [<word_name>]" else max(proper(X, "en"), 0.5)
  - act: Name(title(X))
    if: >-
      stack[-1] == "root" and stage in {New, Naming} and u_u matches "[<lead>|<greeting>|no] [<lead>] <i_am> {X:name_given}"
      and not X has "<not_a_name>" and len(split(X, " ")) <= 3 and len(split(X)) == 1 and X == replace(X, "'s ", "", "’s ", "")
      and (len(split(X, " ")) == 1 or len(split(X, " ")[1]) > 1)
      and (X matches "<word_name> *" or proper(X, "en") or X == title(lower(X)) or puzzled has "{X}")
    probability: 1 if X matches "<word_name> [<word_name>]" else max(proper(X, "en"), 0.5)
  # One word, anywhere in other talk.
  - act: Name(title(X))
    if: >-
      stack[-1] != "user_asks" and u_u has "name|name's|called|named|llamo|me|i'm|i am|it's|it is|this is"
      and (stage in {New, Naming} and stack[-1] == "root" or not player or u_u has "my name")
      and X in split(replace(u_u, "!", ",", "?", ","), " ") and len(X) > 1 and X[-2:] not in ["'s", "’s"]
      and (u_u matches "my name {X}" or u_u has "<named> [actually|really|just] {X}" or u_u has "{X} (is|that's|that is) (my name|what (i'm|i am) called|me)"
      or not u_u has "<named>" and (u_u has "(i'm|i am) [actually|just] {X}"
      or stage == Naming and stack[-1] == "root" and u_u matches "[<lead>|<exclamation>|* (told you|said|easy|know)] (it's me|it's|it is|this is) {X} *"))
      and not u_u has "(says|said|thinks|think|pretend|if|like) [that] (<named>|i'm|i am) {X}"
      and not X has "<not_a_name>" and (X matches "<word_name>" or proper(X, "en") == 1)
  - act: Skip
    if: stack[-1] == "root" and stage == Naming
    has: <name_withheld>
  - act: DontKnow
    if: stack[-1] == "root" and stage == Naming
    matches: "[<lead>] (i|i've|i have) (forgot|forgotten|forget) [it|my name]"
  - act: None # in place of the common entry, which takes any words
    matches: "<told>"

  - act: Name(title(X)) # the name comes first, and other talk or its spelling follows
    if: >-
      stack[-1] == "root" and stage == Naming and not u_u has "<someone_else>"
      and (not u_u matches "{Y} (and|or) *" or u_u has "and (i|i'm|i've|my|what|what's|you|who)")
      and X in split(replace(u_u, "!", ","), " ")[:3] and len(X) > 1 and X[-2:] not in ["'s", "’s"]
      and u_u matches "[<exclamation>|just|me|<greeting>] {X} (<after_name>|(is fine|will do)|{X}|<name_letter> <name_letter> *)|(just|me|i said|[that's] easy|<exclamation>) {X}"
      and not X has "<not_a_name>" and (X matches "<word_name>" and not u_u matches "(will|may|hope|mark|grant|chase|drew|rob|pat) *" or proper(X, "en") == 1)
  - act: Name(title(X)) # another child, or a word that only looks like a name
    if: player and u_u matches "[<lead>|<greeting>] [<lead>] (i'm|i am) {X:name_given}" and X != player and len(split(X, " ")) == 1 and not X has "<not_a_name>" and (X matches "<word_name>" or proper(X, "en") == 1)
    probability: 0.5
    fallback: true
