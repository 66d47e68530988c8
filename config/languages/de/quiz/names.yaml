# The German words of quiz/names.yaml. They are model-written.
version: 1

texts:
  "[<lead>|<greeting>] [<lead>] (i'm|i am) {X:name_given}": "[<lead>|<greeting>] [<lead>] ich bin [der|die] {X:name_given}"
  "* not {player} [but] (<named>|<i_am>) {X:name_given}": "* nicht {player} [sondern|<named>|<i_am>] {X:name_given}"
  "[<refusals>] (<named>|<i_am>|i said) {X:name_given} not {player}": "[<refusals>] (<named>|<i_am>) {X:name_given} [und] nicht {player}"
  "[<refusals>|<mended>] [<named>|<i_am>] not {player} {X:name_given}": "[<refusals>|<mended>] [<named>|<i_am>] nicht {player} [sondern] {X:name_given}"
  (<refusals>|<mended>) (<i_am>|i said) {X:name_given}: (<refusals>|<mended>) (<i_am>|ich hab gesagt) {X:name_given}
  "[<mended>] (i said|i meant|i mean|* wrong <i_am>|it's actually|i'm actually|i'm really) {X:name_given}": "[<mended>] (ich sagte|ich meinte|ich hab gesagt) {X:name_given}"
  call me (a|an|stupid|names)|calling me (a|an|stupid|names): nenn mich nicht (dumm|doof|blöd|baby)
  (i'm|i am) not [really|actually] {player}: ich bin [gar] nicht [der|die] {player}
  "[<lead>] (who's|who is) {player}": "[<lead>] wer ist {player}"
  "[<refusals>] (that's|that is|you (got|said) it|you heard) wrong": "[<refusals>] (das ist falsch|du hast [mich|das] falsch (verstanden|gehört))"
  <negation>|hate|me names|stupid: <negation>|hasse|dumm|doof
  can call me|just call me: nenn mich einfach|sag einfach
  "* [<named>|<i_am>] * (or|but|<mended>) [just|it's] {X} for short": "* (oder|aber) kurz {X}"
  "[<lead>|<greeting>|no] [<lead>] <i_am> {X:name_given}": "[<lead>|<greeting>|nein] [<lead>] <i_am> {X:name_given}"
  name|name's|called|named|llamo|me|i'm|i am|it's|it is|this is: name|heiße|heiß|nenn|nennen|ich bin|hier ist
  my name: mein name|ich heiße
  my name {X}: mein name {X}
  <named> [actually|really|just] {X}: <named> [übrigens|wirklich|einfach] {X}
  "{X} (is|that's|that is) (my name|what (i'm|i am) called|me)": "{X} (ist mein name|heiße ich|so heiße ich)"
  (i'm|i am) [actually|just] {X}: ich bin [übrigens] [der|die] {X}
  "[<lead>|<exclamation>|* (told you|said|easy|know)] (it's me|it's|it is|this is) {X} *": "[<lead>|<exclamation>] (ich bins|hier ist) [der|die] {X} *"
  (says|said|thinks|think|pretend|if|like) [that] (<named>|i'm|i am) {X}: (sagt|denkt|wenn|als ob) (<named>|ich bin) {X}
  "{Y} (and|or) *": "{Y} (und|oder) *"
  and (i|i'm|i've|my|what|what's|you|who): und (ich|mein|wie|du|wer|bin)
  "[<exclamation>|just|me|<greeting>] {X} (<after_name>|(is fine|will do)|{X}|<name_letter> <name_letter> *)|(just|me|i said|[that's] easy|<exclamation>) {X}": "[<exclamation>|einfach|<greeting>] {X} (<after_name>|reicht|{X}|<name_letter> <name_letter> *)|(einfach|nur|der|die|<exclamation>) {X}"
  (will|may|hope|mark|grant|chase|drew|rob|pat) *: none

phrases:
  i_am: ich bin [der|die]|hier ist [der|die]|bin [der|die]
  named: <my_name>|mein (vorname|richtiger name|echter name) ist|heiße ich|heiße
  nicknamed: (nenn|nennen|nennt) mich [einfach|alle]|mein spitzname ist|sag einfach
  told:
    - "[<lead>|<refusals>|sorry|<greeting>] <named> {X:name_given}"
    - "[<lead>|<refusals>] (alle|die anderen|meine freunde) (nennen mich {X:name_given}|sagen {X} zu mir)"
    - "[<lead>] du (kannst|darfst) (mich {X} nennen|{X} zu mir sagen)"
    - "[<lead>] {X} (heiße ich|ist mein name)"
  name_letter: a|b|c|d|e|f|g|h|i|j|k|l|m|n|o|p|q|r|s|t|u|v|w|x|y|z
  mended: (nein|nee|sorry|warte|ups|ich meine|quatsch|nur spaß) [<mended>]
  someone_else: freund|freundin|bruder|schwester|mama|papa|lehrerin|lehrer|hund|katze|er|sie|sein|ihr|sagt|denkt|wenn
  wrong_name: nicht mein [richtiger|echter] name|mein name ist (nicht|falsch)|falscher name|(namen|name) falsch|so heiße ich [gar] nicht|ich heiße [gar] (nicht|anders)|nenn mich nicht|das bin ich nicht|vergiss meinen namen
  not_a_name: <asking>|<negation>|<denial>|<number>|<greeting>|<agreement>|<refusal>|ich|du|es|der|die|das|ein|eine|mein|meine|dein|mir|mich|dir|wir|auch|so|schon|<no_name>
  name_withheld: (sag|verrate|verrat) (ich|ihn|es|das|dir) [dir|dir aber|aber] nicht|nicht (sagen|verraten)|geheim|privat|geht dich nichts an|hab keinen [namen]

understanding:
  DontKnow: "[<lead>] ([ich] hab [ihn|es|meinen namen|ich] vergessen)"
