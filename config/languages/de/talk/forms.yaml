# The German words of talk/forms.yaml. They are model-written.
version: 1

phrases:
  talk_opening: (und|aber|also|na|oh|ach|okay|hey|ey|hi|nao|roboter|ja|nein|boah|wow|sorry|schau|sag|weißt du [was]|wusstest du [dass]|übrigens) [<talk_opening>]
  question_word: was|welche|welcher|welches|welchen|wer|wen|wem|wo|woher|wohin|woraus|wozu|wann|warum|wie|wieviel
  question_verb: ist|sind|bist|war|warst|hast|hat|haben|magst|kennst|weißt|willst|musst|gehst|wohnst|isst|schläfst|spielst|findest|glaubst|machst|kommst|siehst|hörst|wirst|darfst|brauchst|träumst|gibts
  request_verb: kannst|könntest|würdest
  subject: ich|wir|er|sie|es gibt|bei (uns|mir)|mir ist|(mein|meine|unser|unsere) {A}|(gestern|heute|morgen|nachher|gleich|später|manchmal|früher|bald|(letzte|letztes|nächste|nächstes|am|im|in der|nach der|zu) {A}) {C}
  someone_does: "[der|die|das|ein|eine] {A} (ist|sind|war|waren|hat|haben|hatte|mag|sagt|macht|kann|will|kommt)|es (ist|war|regnet|schneit)|(hier|draußen|da) (ist|sind|riecht)"
  opinion: du (bist|warst|siehst|klingst|redest|sprichst|hast|machst|kannst|weißt|sagst)|(dein|deine) {A} (ist|sind|klingt|leuchten|sieht|sehen)|(das|dieses|die|diese) [spiel|quiz|frage|fragen] (ist|war|sind|macht)|was für (ein|eine)
  attempt: ich (glaub|denk|nehm|wähle|sag|tippe|rate|meine|meinte|würde sagen|will dass du|möchte dass du)|(meine|die) (antwort|lösung)|mein name|ist es|wie wäre es|ich bin [mir] sicher
  cut_off: der|die|ein|eine|einen|mein|meine|dein|deine|und|oder|aber|weil|von|sehr

texts:
  you're: du (nervst|spinnst)
  "[<talk_opening>] (<question_word>|do you know (<question_word>|if)|tell me (about|<question_word>)) {A} *": "[<talk_opening>] (<question_word>|weißt du (<question_word>|ob)|erzähl mir (von|was|etwas)) {A} *"
  "[<talk_opening>] <question_word> * (you|your|you're|yours) *": "[<talk_opening>] <question_word> * (du|dein|deine|deinen|dir|dich) *"
  "[<talk_opening>] <request_verb> you {A} *": "[<talk_opening>] <request_verb> du {A} *"
  "[<talk_opening>] (<question_word> *|<question_verb>) (you|your|you're|yours) *": "[<talk_opening>] (<question_word> *|<question_verb>) (du|dein|deine|deinen|dir|dich) *"
  "[<talk_opening>] (can|could|may) (i|we) {A} *": "[<talk_opening>] (kann|darf|können|dürfen) (ich|wir) {A} *"
  "[<talk_opening>] (<question_verb>|can|will) {A} {B} *": "[<talk_opening>] (<question_verb>|kann|können|wird|muss|bin) {A} {B} *"
  "[<talk_opening>] (do|don't|have) (a|an|the|it|that|this|some|not) *": "[<talk_opening>] ist (nicht|ja|egal) *"
