# How a player gives their name, and takes it back. The word lists are model-written.
# A dictionary tells a name from an ordinary word. At a probability of 0.5 the robot asks.
version: 1

phrases:
  i_am: i am|i'm|it's|it is|this is
  about_me:
    - (and|but|i am|i'm|what's|what is|nice to|how are|ask me|let's|can (i|we|you)|by the way) *
    - here|again|actually|<tail>
  given:
    X: ["{X} <about_me>", "{X}"]
  told:
    X:
      - "[<lead>|<refusals>|sorry] <my_name> {X:given}"
      - "[<lead>|<refusals>] (everyone|everybody|people|they|my friends) (call|calls) me {X:given}"
  wrong_name:
    - (not|isn't|ain't|wasn't|never) [even|really|actually] (my|the right) [real|right|actual|proper] name
    - (my name|my name's|my name is) (not|isn't|wrong)|wrong name|my name [all] wrong
    - (i'm|i am) not called|(don't|do not) call me|stop calling me|(that's|that is) not (me|what i'm called|who i am)
    - (misheard|forget|delete) my name|(isn't|is not) what i'm called
  not_a_name:
    - <asking>|<negation>|<denial>|<number>|<greeting>|<agreement>|<refusal>|i|i'm|you|it|the|a|my|your|me|we
    - nothing|nobody|none|secret|private|later|back|whatever|dunno|idk|gonna|wanna|gotta|outta|nao|robot|miss
    - english|british|american|scottish|welsh|irish|french|german|spanish|polish|indian|chinese
    - monday|tuesday|wednesday|thursday|friday|saturday|sunday|young|cross|red|blue|green|white|brown
  # Given names that the dictionary also has as words.
  word_name:
    - abbey|ace|ade|alexander|ally|alma|amber|amir|amit|angel|angela|angelica|anna|archer|aria|ariel
    - ash|aspen|august|aurora|autumn|axel|bailey|barney|barry|basil|beau|belle|bill|billy|blake|blossom
    - bob|bobby|brad|brian|brook|carl|caroline|carter|celeste|chad|charity|chase|cherry|christian|clay
    - cliff|clive|colin|colleen|cooper|coral|crystal|daisy|dale|dalton|dawn|dean|dee|destiny|dexter
    - diane|dirk|dolly|don|drew|ebony|ed|eddy|ember|eve|faith|fay|felicity|fern|fletcher|flora|frank
    - gemma|gene|glen|grace|graham|grant|guy|hamza|hank|harmony|hazel|heath|heather|hector|henry|holly
    - hope|hunter|indie|iris|ivy|jack|jade|jake|jana|jasmin|jasmine|jasper|jay|jenny|jess|jill|jimmy|jo
    - joey|jordan|josh|joy|julia|jun|juniper|kane|karim|kelvin|ken|kirk|kit|kitty|lance|lars|laurel|lea
    - lee|lisa|lola|luna|mac|malik|marc|marcel|maria|marina|mark|martin|mason|matt|max|may|maya|meg|mel
    - melody|mercy|mickey|mike|miles|milo|mina|misty|mitch|morgan|nick|nils|nova|obi|olive|ollie|opal
    - paige|pam|pat|patricia|pearl|penny|perry|peter|phoebe|pip|piper|poppy|raj|ralph|raven|ray|rex
    - rhea|rick|river|rob|roger|rosa|rose|rosemary|ross|rowan|ruby|ruth|sage|sally|sam|sammy|sandy
    - savannah|sawyer|scarlet|sean|shay|sienna|sierra|sky|sonny|spencer|stan|stella|steven|sue|summer
    - tai|tammy|tara|ted|teddy|terry|theodore|timothy|toby|tom|tommy|tony|tori|troy|veronica|victor
    - victoria|viola|violet|wade|walter|warren|will|willow|wren

understanding:
  - act: RetractName(Name(title(X)))
    if: >-
      (u_u matches "* <wrong_name> * (<my_name>|<i_am>) {X:given}"
      or player and u_u matches "* not {player} [but] (<my_name>|<i_am>) {X:given}"
      or player and u_u matches "[<refusals>] (<my_name>|<i_am>) {X:given} not {player}"
      or player and stack[-1] == "root" and u_u matches "<refusals> <i_am> {X:given}")
      and not X has "<not_a_name>" and not X has "{player}" and len(split(X, " ")) <= 2
      and (X matches "<word_name>" or proper(X, "en") == 1)
  - act: RetractName(None)
    if: >-
      (player or stage == Naming) and u_u has "<wrong_name>" and not u_u has "call me (a|an|stupid|names)"
      or player and u_u has "(i'm|i am) not {player}" or player and u_u matches "[<lead>] (who's|who is) {player}"
  - act: Name(title(X))
    if: >-
      u_u matches "{X:told}" and (not X has "<not_a_name>" or puzzled has "{X}")
      and len(split(X, " ")) <= (6 if proper(X, "en") else 3)
    probability: 1 if X matches "<word_name> [<word_name>]" else max(proper(X, "en"), 0.5)
  - act: None # in place of the common entry, which takes any words
    matches: "<told>"
  - act: Name(title(X))
    if: >-
      stack[-1] == "root" and stage in {New, Naming} and u_u matches "[<lead>|<greeting>|no] [<lead>] <i_am> {X:given}"
      and not X has "<not_a_name>" and len(split(X, " ")) <= 3
      and (X matches "<word_name> *" or proper(X, "en") or X == title(lower(X)) or puzzled has "{X}")
    probability: 1 if X matches "<word_name> [<word_name>]" else max(proper(X, "en"), 0.5)
