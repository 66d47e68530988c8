# The German words of quiz/noise_words.yaml. They are model-written.
version: 1

phrases:
  misheard:
    - (das hab ich|ich hab das|ich hab es|hab ich) [gar|doch|so] (nicht|nie) (gesagt|gemeint|genommen|gewählt)
    - (das meinte ich|ich meinte das) [gar|doch] nicht
    - (du hast|das hast du) [mich|das|es] (falsch|nicht richtig) (verstanden|gehört)|du hast dich verhört|falsch (verstanden|gehört)
    - das war ich [gar] nicht|ich hab [noch] [gar] (nicht geantwortet|nichts gesagt)
  i_said: ich (hab|meinte|sagte|meine) [doch|aber]|meine antwort war|nein|nee|sondern|<misheard>
  objecting: (nein|nee|hey|aber|halt|moment|oh|nao|<misheard>) [<objecting>]
  i_did_not_say: ich (hab|meinte|sagte) [doch|gar] (nicht|nie)
  neither: weder noch|(keins|keines|keine|keiner|nichts) [davon|von (beiden|den beiden)]|beides nicht|(was|etwas|ein) anderes
  of_two:
    0: "[<artikel>] (erste|ersten|ersteres)"
    1: "[<artikel>] (zweite|zweiten|letzte|letzten|letzteres)"

understanding:
  objection_and_stop: "[<objecting>] (<i_did_not_say>|<i_said> {X} nicht) {Y} <halting>"
  correction_by_place: "[<objecting>] [(nicht|<i_did_not_say>) {Y}] <i_said> {N:place} [gesagt|gemeint|genommen] [nicht {Z}]"
  denial: "[<objecting>] (ich (meinte|sagte) [doch|gar] (nicht|nie)|<i_did_not_say> * (gesagt|gemeint|genommen|gewählt)) *"
  denial_by_place: "<objecting> nicht {N:place}"

texts:
  "[<objecting>] [(not|<i_did_not_say>) {Y}] <i_said> [a|an|the] {X} [not {Z}]": "[<objecting>] [(nicht|<i_did_not_say>) {Y}] <i_said> [<artikel>|ein|eine|einen] {X} [gesagt|gemeint|genommen] [nicht {Z}]"
  "<objecting> not [a|an|the] {X}": "<objecting> nicht [<artikel>|ein|eine|einen] {X}"
  second: zweite|zweiten

acts:
  Echo(Answer(N)): Ich habe Nummer {N} gehört, {options[N - 1]}.
  Apology(Misjudged): Entschuldigung, da habe ich mich verhört. Der Versuch zählt nicht.
  Request(Another): Versuch es noch einmal, oder sag mir, wenn ich mich verhört habe.
  Request(Either(N, M)): Meinst du Nummer {N}, {options[N - 1]}, oder Nummer {M}, {options[M - 1]}?
  Request(Number):
    - Das habe ich wieder nicht verstanden. Sag einfach eine Zahl von 1 bis {len(choices)}.
    - Entschuldigung, das habe ich nicht verstanden. Sag einfach die Nummer, von 1 bis {len(choices)}.
  Request(Screen): Entschuldigung, das habe ich nicht verstanden. Du kannst deine Antwort auf dem Bildschirm antippen.
  Request(Cards): Entschuldigung, das habe ich nicht verstanden. Du kannst die Karte mit deiner Nummer hochhalten.
