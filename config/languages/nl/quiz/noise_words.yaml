# The Dutch words of quiz/noise_words.yaml. They are model-written.
version: 1

phrases:
  misheard:
    - dat (zei|bedoelde|koos) ik [helemaal] niet|dat heb ik [helemaal] (niet|nooit) (gezegd|bedoeld|gekozen)|ik (zei|bedoelde) dat niet
    - je hebt (me|het|dat) (verkeerd|fout|niet goed) (verstaan|gehoord|begrepen)|je (verstond|hoorde) (me|het) (verkeerd|niet goed)|verkeerd (verstaan|gehoord)
  i_said: ik (zei|bedoelde|koos) [toch]|mijn antwoord was|nee|<misheard>
  objecting: (nee|hé|maar|wacht|oh|sorry|nao|<misheard>) [<objecting>]
  i_did_not_say: ik (zei|bedoelde|koos) [helemaal] (niet|geen)
  neither: geen van (beide|beiden|tweeën|de twee)|allebei niet|een andere
  of_two:
    0: "[de|het] eerste"
    1: "[de|het] (tweede|laatste)"

understanding:
  objection_and_stop: "[<objecting>] (<i_did_not_say>|<i_said> {X} niet) {Y} <halting>"
  denial_by_place: "<objecting> niet {N:place}"
  correction_by_place: "[<objecting>] [(niet|<i_did_not_say>) {Y}] <i_said> {N:place} [niet {Z}]"

texts:
  "[<objecting>] [(not|<i_did_not_say>) {Y}] <i_said> [a|an|the] {X} [not {Z}]": "[<objecting>] [(niet|<i_did_not_say>) {Y}] <i_said> [de|het|een] {X} [niet {Z}]"
  "<objecting> not [a|an|the] {X}": "<objecting> niet [de|het|een] {X}"
  second: tweede

acts:
  Echo(Answer(N)): Ik hoorde nummer {N}, {options[N - 1]}.
  Apology(Misjudged): Sorry, ik heb het verkeerd verstaan. Die poging telt niet.
  Request(Another): Probeer het nog eens, of zeg het als ik je verkeerd heb verstaan.
  Request(Either(N, M)): Bedoel je nummer {N}, {options[N - 1]}, of nummer {M}, {options[M - 1]}?
  Request(Number):
    - Sorry, ik verstond het weer niet. Zeg gewoon een getal van 1 tot en met {len(choices)}.
    - Sorry, dat verstond ik niet. Zeg gewoon het nummer, van 1 tot en met {len(choices)}.
  Request(Screen): Sorry, dat verstond ik niet. Je kunt je antwoord op het scherm aantikken.
  Request(Cards): Sorry, dat verstond ik niet. Je kunt de kaart met je nummer omhooghouden.
