# The Dutch words of talk/forms.yaml. They are model-written.
version: 1

phrases:
  talk_opening: (en|maar|dus|nou|oh|oké|hé|hey|nao|robot|ja|wauw|sorry|kijk|weet je [wat]|trouwens) [<talk_opening>]
  question_word: wat|welke|welk|wie|waar|wanneer|waarom|hoe|hoeveel
  question_verb: is|zijn|ben|was|heb|heeft|hebben|hou|houd|vind|ken|weet|wil|moet|ga|woon|eet|slaap|speel|doe|zie
  request_verb: kun|kan|zou
  subject: ik|we|hij|ze|er (is|zijn)|(mijn|ons|onze) {A}|(gisteren|vandaag|morgen|straks|soms|thuis|(vorige|volgende|op|in) {A}) {C}
  someone_does: "[de|het|een] {A} (is|zijn|was|heeft|had|zegt|gaat|kan|wil) {B}|het (is|was|regent)"
  opinion: je (bent|ziet|klinkt|praat|hebt|doet|kunt|kan|zegt)|(je|jouw) {A} (is|zijn|klinkt)|(dit|dat|deze) [spel|quiz|vraag] (is|was)|wat een
  attempt: ik (denk|geloof|kies|neem|zeg|gok|bedoel|ga voor|wil dat je)|(mijn|het) antwoord|mijn naam|is het|volgens me
  cut_off: de|een|mijn|jouw|en|of|want|omdat|van|heel

texts:
  you're: none
  "[<talk_opening>] (<question_word>|do you know (<question_word>|if)|tell me (about|<question_word>)) {A} *": "[<talk_opening>] (<question_word>|weet je (<question_word>|of)|vertel [me] over) {A} *"
  "[<talk_opening>] <question_word> * (you|your|you're|yours) *": "[<talk_opening>] <question_word> * (je|jou|jouw) *"
  "[<talk_opening>] <request_verb> you {A} *": "[<talk_opening>] <request_verb> je {A} *"
  "[<talk_opening>] (<question_word> *|<question_verb>) (you|your|you're|yours) *": "[<talk_opening>] (<question_word> *|<question_verb>) (je|jou|jouw) *"
  "[<talk_opening>] (can|could|may) (i|we) {A} *": "[<talk_opening>] (mag|kan|mogen|kunnen) (ik|we) {A} *"
  "[<talk_opening>] (<question_verb>|can|will) {A} {B} *": "[<talk_opening>] (<question_verb>|kan|kunnen) {A} {B} *"
  "[<talk_opening>] (do|don't|have) (a|an|the|it|that|this|some|not) *": "[<talk_opening>] doe *"
