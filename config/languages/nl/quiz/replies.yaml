# The Dutch words of quiz/replies.yaml. They are model-written.
version: 1

phrases:
  plain_no: "[<exclamation>|sorry] (vandaag|nu|liever) niet [<plain_no>] [<tail>]"
  plain_yes: ja|jawel|jazeker|jep|oké|natuurlijk|tuurlijk|graag|is goed
  misgiving: maar|of|later|straks|morgen|eerst|liever|wacht|nee|<negation>|haat|saai|stom|stop|doei
  no_misgiving: waarom niet|geen probleem|nog nooit|niet te moeilijk|(doe|begin|kom|toe) maar
  keen: ik (hou|houd) van (quizzen|spelletjes)|(lijkt me|klinkt) [heel] leuk|laten we (spelen|beginnen)|ik wil spelen

understanding:
  Yes: "[<plain_yes>] toe maar"
  Yes.2: "[<plain_yes>] (ga je gang|begin maar)"
  Yes.4: "[<plain_yes>] waarom niet (ik|het|dat) *"

texts:
  <agreement>|i guess|i suppose: <agreement>|graag
  please: alsjeblieft
  "[<exclamation>] (<plain_yes>|go on then|why not) *|* (yes|yeah) [<tail>]": "[<exclamation>] (<plain_yes>|waarom niet) *|* (ja|graag) [<tail>]"
  nope|nah|later|rather|don't (want|like): nee|later|liever|wil niet
  yes|yeah|okay|sure|no (problem|idea|worries)|<keen>: ja|oké|geen (probleem|idee)|<keen>
  "[<exclamation>|sorry] (no|nope|nah|nuhuh|<declining>) *|* (no thanks|no thank you|not today|maybe later)": "[<exclamation>|sorry] (nee|<declining>) *|* (nee bedankt|vandaag niet|misschien later|geen zin)"
  i (hate|don't like|do not like) (quizzes|quiz|games)|(quizzes|games) are [so|really] (boring|rubbish|stupid): ik (haat|hou niet van) (quizzen|spelletjes)|quizzen zijn (saai|stom)
  (i'd|i would) rather *: ik wil liever *
  ask|answer|exercise|move|dance|quiz: vragen|antwoorden|bewegen|dansen|quiz
