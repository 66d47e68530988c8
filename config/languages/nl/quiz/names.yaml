# The Dutch words of quiz/names.yaml. They are model-written.
version: 1

texts:
  "[<lead>|<greeting>] [<lead>] (i'm|i am) {X:name_given}": "[<lead>|<greeting>] [<lead>] ik ben {X:name_given}"
  "* not {player} [but] (<named>|<i_am>) {X:name_given}": "* niet {player} [maar|<named>|<i_am>] {X:name_given}"
  "[<refusals>] (<named>|<i_am>|i said) {X:name_given} not {player}": "[<refusals>] (<named>|<i_am>|ik zei) {X:name_given} [en] niet {player}"
  "[<refusals>|<mended>] [<named>|<i_am>] not {player} {X:name_given}": "[<refusals>|<mended>] [<named>|<i_am>] niet {player} [maar] {X:name_given}"
  (<refusals>|<mended>) (<i_am>|i said) {X:name_given}: (<refusals>|<mended>) (<i_am>|ik zei) {X:name_given}
  "[<mended>] (i said|i meant|i mean|* wrong <i_am>|it's actually|i'm actually|i'm really) {X:name_given}": "[<mended>] ik (zei|bedoelde) {X:name_given}"
  call me (a|an|stupid|names)|calling me (a|an|stupid|names): noem me niet (dom|stom)
  (i'm|i am) not [really|actually] {player}: ik ben [helemaal] niet {player}
  "[<lead>] (who's|who is) {player}": "[<lead>] wie is {player}"
  "[<refusals>] (that's|that is|you (got|said) it|you heard) wrong": "[<refusals>] (dat is fout|je hebt het verkeerd (verstaan|gehoord))"
  <negation>|hate|me names|stupid: <negation>|haat|dom|stom
  can call me|just call me: noem me maar|zeg maar
  "* [<named>|<i_am>] * (or|but|<mended>) [just|it's] {X} for short": none
  (will|may|hope|mark|grant|chase|drew|rob|pat) *: none
  "[<lead>|<greeting>|no] [<lead>] <i_am> {X:name_given}": "[<lead>|<greeting>|nee] [<lead>] <i_am> {X:name_given}"
  name|name's|called|named|llamo|me|i'm|i am|it's|it is|this is: naam|heet|noem|ik ben
  my name: mijn naam|ik heet
  my name {X}: mijn naam {X}
  <named> [actually|really|just] {X}: <named> [trouwens|echt|gewoon] {X}
  "{X} (is|that's|that is) (my name|what (i'm|i am) called|me)": "{X} (is mijn naam|heet ik)"
  (i'm|i am) [actually|just] {X}: ik ben [trouwens] {X}
  "[<lead>|<exclamation>|* (told you|said|easy|know)] (it's me|it's|it is|this is) {X} *": "[<lead>|<exclamation>] (dit is|hier is) {X} *"
  (says|said|thinks|think|pretend|if|like) [that] (<named>|i'm|i am) {X}: (zegt|denkt|als|alsof) (<named>|ik ben) {X}
  "{Y} (and|or) *": "{Y} (en|of) *"
  and (i|i'm|i've|my|what|what's|you|who): en (ik|mijn|hoe|je|wie)
  "[<exclamation>|just|me|<greeting>] {X} (<after_name>|(is fine|will do)|{X}|<name_letter> <name_letter> *)|(just|me|i said|[that's] easy|<exclamation>) {X}": "[<exclamation>|gewoon|<greeting>] {X} (<after_name>|{X}|<name_letter> <name_letter> *)|(gewoon|ik zei|<exclamation>) {X}"

phrases:
  i_am: ik ben|dit is|hier is
  named: <my_name>|mijn (voornaam|echte naam) is
  nicknamed: (noem|noemen|noemt) me [maar]|mijn bijnaam is|zeg maar
  told:
    - "[<lead>|<refusals>|sorry|<greeting>] <named> {X:name_given}"
    - "[<lead>] (iedereen noemt|ze noemen) me {X:name_given}"
  name_letter: a|b|c|d|e|f|g|h|i|j|k|l|m|n|o|p|q|r|s|t|u|v|w|x|y|z
  mended: (nee|sorry|wacht|oeps|ik bedoel|grapje) [<mended>]
  someone_else: vriend|vriendin|broer|zus|mama|papa|juf|meester|hond|kat|hij|ze|zegt|denkt|als
  wrong_name: niet mijn [echte] naam|mijn naam is (niet|fout)|verkeerde naam|zo heet ik niet|ik heet (niet|anders)|noem me niet|vergeet mijn naam
  not_a_name: <asking>|<negation>|<denial>|<number>|<greeting>|<agreement>|<refusal>|ik|je|het|de|een|mijn|jouw|me|we|ook|zo|<no_name>
  name_withheld: (zeg|vertel) (ik|het) [je|lekker] niet|niet (zeggen|vertellen)|geheim|privé|gaat je niks aan

understanding:
  DontKnow: "[<lead>] [ik] ben [het|mijn naam|ik] vergeten"
