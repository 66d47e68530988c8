# The German words of quiz/replies.yaml. They are model-written.
version: 1

phrases:
  plain_no: "[<exclamation>|sorry] (nöö|neein|(heute|jetzt|diesmal|lieber) nicht) [<plain_no>] [nao]"
  plain_yes: ja|jo|jep|jup|klar|na klar|okay|natürlich|sicher|auf jeden fall|gerne|mhm|juhu|au ja
  misgiving: aber|oder|später|morgen|erst|zuerst|lieber|warte|nein|nee|nö|<negation>|hasse|langweilig|doof|stopp|tschüss
  no_misgiving: warum nicht|nichts dagegen|kein problem|noch nie|nicht (zu|so) (schwer|schwere)|aber (nur|leichte|ich bin)
  keen: ich (liebe|mag) (quiz|quizze|quizspiele|spiele|fragen|rätsel)|ich bin [voll|sehr|echt] gut (im|in|bei) quiz|(klingt|wäre) [voll|echt] (gut|cool|lustig|toll)|los gehts|lass uns (spielen|anfangen|loslegen)|ich will spielen

understanding:
  Yes: "[<plain_yes>] [dann] mach [das]"
  Yes.2: "[<plain_yes>] [dann] (mach|fang an|leg los) [ruhig]"
  Yes.4: "[<plain_yes>] warum nicht (ich|das) *|ich bin bereit wenn du *"

texts:
  <agreement>|i guess|i suppose: <agreement>|gerne
  please: bitte
  "[<exclamation>] (<plain_yes>|go on then|why not) *|* (yes|yeah) [<tail>]": "[<exclamation>] (<plain_yes>|na gut|warum nicht) *|* (ja|gerne) [<tail>]"
  nope|nah|later|rather|don't (want|like): nee|nö|später|lieber|(will|mag) (nicht|kein)
  yes|yeah|okay|sure|no (problem|idea|worries)|<keen>: ja|okay|klar|kein problem|keine ahnung|<keen>
  "[<exclamation>|sorry] (no|nope|nah|nuhuh|<declining>) *|* (no thanks|no thank you|not today|maybe later)": "[<exclamation>|sorry] (nein|nee|nö|<declining>) *|* (nein danke|heute nicht|vielleicht später|keine lust)"
  i (hate|don't like|do not like) (quizzes|quiz|games)|(quizzes|games) are [so|really] (boring|rubbish|stupid): ich (hasse|mag (kein|keine)) (quiz|quizze|spiele)|quiz ist [voll|so] (langweilig|doof|blöd)
  (i'd|i would) rather *: ich (will|möchte|würde) lieber *
  ask|answer|exercise|move|dance|quiz: fragen|antworten|turnen|bewegen|tanzen|quiz
