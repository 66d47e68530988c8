# Remarks that patterns tell, and with the imports all of `talk` but its utility rules.
version: 1
import: [voice.yaml, replies.yaml, forms.yaml, examples_robot.yaml, examples_child.yaml, examples_task.yaml, common]

display:
  no_caption: u_u has "<rude_word>"

parts: # these take any words, or lead into the next turn
  never: [Remark(Knock), Remark(Knocker(_)), Remark(Punchline), Remark(Laughter), Remark(Why), Remark(Age), Remark(Favourite),
    Remark(Thinking), Remark(Puzzled), Remark(Protest), Remark(Rude)]

phrases:
  gloomy:
    - died|dead|is dying|die|dies|death|passed away|put down|put to sleep|funeral|heaven|killed|run over|ran away
    - ill|sick|poorly|unwell|hospital|the vet|cancer|operation|accident|crash|crashed|ambulance|the police|prison|jail
    - hurt|hurts|hit|hits|(bit|bites|kicked|kicks) (me|my)|pushed|shouts|shouted|yells|fight|fights|fighting|argue|angry|drunk
    - sad|cry|cries|cried|crying|upset|scared|lonely|alone|worried|miss him|miss her|miss my|missing|gone|left us
    - lost (my|our|his|her|the)|broke|broken|stolen|stole|cancelled|ruined|forgot|nobody|no one
    - divorce|divorced|split up|moved away|moved out|horrible|awful|bad|worst|mean to|bully|bullies|any more|anymore
  rude_word:
    - fuck|fucking|fucker|shit|shitty|bitch|bastard|asshole|arsehole|dickhead|wanker|twat|cunt|piss off|bollocks
    - crap|screw you|damn you|sod off|bugger off
  hurtful: silly|stupid|dumb|idiot|moron|dummy|ugly|useless|rubbish|loser|annoying|trash|garbage|smelly|stinky
  laugh: (ha|haha|hahaha|hahahaha|hah|hee|heehee|hehe|hehehe|teehee|lol) [<laugh>]
  speaking: talk|speak|talking|speaking|voice|volume
  too_much: too|so|very|really|a bit|way too|much too|quite
  voice_more:
    Slower: slower|slowly|more slowly|slow down
    Faster: faster|quicker|more quickly|speed up
    Louder: louder|more loudly
    Quieter: quieter|softer|[more] (quietly|softly)
  voice_fault:
    Slower: fast|quick|quickly
    Faster: slow|slowly
    Louder: quiet|quietly|soft|softly
    Quieter: loud|loudly|noisy
  leaving_off: stop|wait|bye|goodbye|quit|help|never mind|back to|ask me|repeat|skip

understanding:
  - act: Remark(Knock)
    matches: "[<lead>] knock knock [knock] [<tail>]"
  - act: Remark(Knocker(None if u_u has "<rude_word>|<hurtful>" else u_u))
    if: a_m == Respond(Knock) and len(split(u_u, " ")) <= 3 and not u_u has "<leaving_off>"
  - act: Remark(Punchline)
    if: a_m in {Respond(Knocker(_)), Respond(Riddle)} and not u_u has "<leaving_off>|<rude_word>|<gloomy>"
  - act: Remark(Joke)
    matches: "[<lead>] tell (me|us) (a|another) joke [<tail>]"
  - act: Remark(Laughter)
    matches: <laugh>
  - act: Remark(Why)
    matches: "[but|and|so|okay|oh] (why|how come) [though|is that|is it|so|why] [<tail>]"

  # A complaint about the voice asks for the opposite.
  - act: Remark(W)
    matches:
      - "[<lead>] you (<speaking>|are <speaking>|read) <too_much> {W:voice_fault} [for me] [<tail>]"
      - "[<lead>] you're <speaking> <too_much> {W:voice_fault} [for me] [<tail>]"
      - "[<lead>] [<speaking>|be|go|read [it]|say it] [a bit|a little|a little bit|even|much] {W:voice_more} [a bit|a little] [<tail>]"
      - "[<lead>] [you're|you are|that's|that is|it's|it is|(don't|do not) (<speaking>|be|go)|not] <too_much> {W:voice_fault} [for me] [<tail>]"

  # These would otherwise be taken for quiz questions, when the child asks.
  - act: Remark(Age)
    matches: "[<lead>] how old (are you|you are) *"
  - act: Remark(OwnName)
    matches: "[<lead>] (what's|what is) your name [again] [<tail>]"
  - act: Remark(Favourite)
    matches: "[<lead>] (what's|what is|who's|who is|which is) your (favourite|favorite) *"
  - act: Remark(Alive)
    matches: "[<lead>] are you [really|actually|even] (alive|real|human|a [real] (robot|person|human)) [<tail>]"

  - act: Remark(Thinking)
    if: not u_u has "<negation>"
    matches: "[<talk_opening>] (hang on|let me (think|see|remember)|(i'm|i am) [still|just] thinking) *"
    fallback: true
  - act: Remark(Puzzled)
    matches: "[oh] (crikey|blimey|gosh|golly|jeez|geez|yikes|eek|argh|aargh|ugh|grr|darn [it]|drat|damn [it]|rats)"
    fallback: true
  - act: Remark(Rude)
    has: <rude_word>
    fallback: true
  - act: Remark(Insult)
    if: not u_u has "<negation>|<denial>|i'm|i am|me"
    has: (you're|you are|you) [so|such|really|very|just] [a|an] [big|little] <hurtful>|<hurtful> (robot|machine)
    fallback: true
