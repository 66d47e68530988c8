# The German words of quiz/answers.yaml. They are model-written.
version: 1

phrases:
  guess:
    - (ich (glaub|denk|meine|sag|nehm|wähle|rate|schätze|vermute|tippe [auf]|würde sagen|hab gesagt|bin für|entscheide mich für)|(nehm|sag) ich) [<guess>]
    - (vielleicht|wahrscheinlich|bestimmt|natürlich|sicher|na|oh|ah|ach|okay|also|dann|ja|nein|nao|einfach|wie wäre es mit) [<guess>]
    - ((es|das) (ist|sind|war|waren|heißt|macht|ergibt|kostet)|ist es|<the_answer>) [<guess>]
    - (nee|falsch|<that_is> <incorrect>) (es ist|das ist|es war|<the_answer>)
    - <hedge> (aber [<guess>]|(vielleicht|ich (glaub|denk|rate|nehm|sag|tippe [auf])) [<guess>])
  hedge: "[ich] (bin [mir] nicht [so|ganz] sicher|weiß [es|ich] nicht [so] [genau]|[hab] keine ahnung)"
  the_answer: (die|meine) [richtige|endgültige] (antwort|lösung) (ist|war|lautet|wäre)|richtig (ist|wäre|war)
  sure: glaub ich|denk ich|würde ich sagen|vielleicht|natürlich|nao|oder|ist (richtig|es|die antwort)
  label: nummer|nr|antwort|möglichkeit|buchstabe|option
  cardinal:
    1: eins|1|a
    2: zwei|2|b|be
    3: drei|3|c|ce|zeh
    4: vier|4|d|de
    5: fünf|5|e
    6: sechs|6|f
  ordinal:
    1: erste|ersten|erstes|erster|erstens
    2: zweite|zweiten|zweites|zweiter|zweitens
    3: dritte|dritten|drittes|dritter|drittens
    4: vierte|vierten|viertes|vierter|viertens
    5: fünfte|fünften|fünftes|fünfter
    6: sechste|sechsten|sechstes|sechster
    -1: letzte|letzten|letztes|letzter|letzteres
  artikel: der|die|das|den
  place:
    N: ["[die] [<label>] [<label>] {N:cardinal}", "[<artikel>] {N:ordinal} [<label>]"]
  plain_cardinal:
    1: eins|1|a
    2: zwei|2|b
    3: drei|3|c
    4: vier|4|d
    5: fünf|5|e
    6: sechs|6|f
  spoken_place:
    N: ["<label> [<label>] {N:cardinal}", "[die] {N:plain_cardinal}", "[<artikel>] {N:ordinal} [<label>]"]
    1: "[<artikel>] (oberste|obere|allererste|vorderste|vordere) [<label>]|<artikel> (ganz oben|am anfang)|[das] was du (zuerst|als erstes) gesagt hast"
    -1: "[<artikel>] (unterste|untere|allerletzte|hinterste|hintere) [<label>]|<artikel> (ganz unten|am (ende|schluss))|[das] was du (zuletzt|als letztes) gesagt hast"
    -2: "[<artikel>] (vorletzte|vorletzten) [<label>]"
    Middle: "[<artikel>] (mittlere|mittleren|mittlerer|mittleres|mitte) [<label>]|[<artikel>] in der mitte"
  musing: (<exclamation>|<surely>|okay|nao|vielleicht|wahrscheinlich|leicht|ich (glaub|denk|sag|würde sagen|meine|tippe auf)|<the_answer>) [<musing>]
  it_does: <auxiliary> (sie|er|es|die)|(sie|er|es|die) <auxiliary> [es|das|welche]|das <auxiliary> (sie|er|es|welche)
  it_does_not: "[das] <auxiliary> (sie|er|es|die) nicht|(sie|er|es|die|das) <auxiliary> [es|das] (nicht|keine)"
  yes_word: ja|jaa|jo|joa|jep|jup|jap|jawohl|mhm|wahr|richtig|korrekt|genau|klar|na klar|natürlich|sicher|logo|logisch|auf jeden [fall]|absolut|definitiv|stimmt
  no_word: nein|nee|ne|nö|nope|falsch|unwahr|niemals|nie im leben|quatsch|gelogen|auf [gar] keinen fall|nicht (wahr|richtig|wirklich)|(natürlich|bestimmt|sicher|eher|gar) nicht|stimmt [gar] nicht
  says_yes: (<yes_word>|<it_does>|ich (glaub|denk) (schon|ja)|(das|es) stimmt [schon]|[das] klingt richtig|<that_is> [<surely>] <correct>|das ist so|<that_is_not> <incorrect>) [[<musing>] <says_yes>]
  says_no: (<no_word>|<it_does_not>|ich (glaub|denk) [das|eher] nicht|[das] (glaub|denk) ich nicht|(das|es) stimmt [gar|so] nicht|[das] kann nicht (sein|stimmen)|<that_is_not> [<surely>] <correct>|<that_is> [<surely>] (falsch|unwahr|gelogen|quatsch|eine lüge|erfunden)) [[<musing>] <says_no>]
  true_or_false:
    '["wahr", "richtig", "stimmt", "ja"]': <says_yes>
    '["falsch", "stimmt nicht", "nein"]': <says_no>
  loosely_true_or_false:
    '["wahr", "richtig", "stimmt", "ja"]': <agreements>|wahrscheinlich
    '["falsch", "stimmt nicht", "nein"]': <refusals>|nie
  giving_reason: (weil|das hatten wir|das haben wir|hab ich|das hab ich|das weiß) *
  protesting: ist das|stimmt das|du|dein|deine|fair|unfair|gemein|schummelst|geschummelt|ich (hab|meinte|sagte)

understanding:
  None: none
  Answer: none
  Answer.12: none
  Answer.7:
    - "[<guess>] {N:place} [<sure>]"
    - "[<guess>] [nicht] <place> (nein|nee|sorry|ich meine|sondern) [<guess>] {N:place}"
  Answer.8: "[<lead>] ((kann|darf) ich {N:place} (haben|nehmen)|gib mir {N:place})"
  Thinking: "[<lead>] <hedge> (aber|also|<guess>|aber <guess>|[aber] (ich (überlege|rate|versuchs)|lass mich (überlegen|raten)))"
  None.2: <hedge> (aber|ob)

texts:
  yes|no: ja|nein
  "[<musing>] {V:true_or_false} [<sure>|silly|duh|at all|from me|too] [<giving_reason>]": "[<musing>] {V:true_or_false} [<sure>] [<giving_reason>]"
  (not|isn't|wasn't|can't be) [<surely>] right|no no|no way|oh no: nein nein|oh nein|nie im leben|kann nicht sein
  "[<lead>] (okay|alright|all right|no thanks)": "[<lead>] (okay|alles klar|in ordnung|na gut|gut|super|toll|prima|nein danke|jetzt nicht|ich will nicht)"
  "[<musing>] ({V:loosely_true_or_false}|{V:true_or_false} (it|it's|they|they're|he|he's|she|she's|there|there's) *)": "[<musing>] ({V:loosely_true_or_false}|{V:true_or_false} (es|sie|er|die|das) *)"
  (<guess> [a|an|the]|the) {X} [<sure>]: (<guess> [<artikel>|ein|eine|einen]|<artikel>) {X} [<sure>]
  so too: none

acts:
  Respond(RuledOut(N)): ["Okay, {options[N - 1]} ist es also für dich nicht.", "{options[N - 1]} schließt du also aus."]
  Respond(Wavering(N, M)): "{options[N - 1]} oder {options[M - 1]}? Ich kann nur eine Antwort nehmen."
  Respond(AskedAbout(N)): "{options[N - 1]} ist Antwort Nummer {N}. Mehr darf ich mitten in der Frage nicht verraten."
  Respond(Quoted(N)): Jemand sagt also {options[N - 1]}. Ich möchte wissen, was du denkst.
