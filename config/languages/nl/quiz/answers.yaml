# The Dutch words of quiz/answers.yaml. They are model-written.
version: 1

phrases:
  guess:
    - (ik (denk|geloof|zeg|zei|kies [voor]|neem|gok [op]|ga voor|bedoel)|volgens me|doe maar|misschien|waarschijnlijk|natuurlijk|nou|oh|oké|dus|dan|ja|nee|nao) [<guess>]
    - ((het|dat) (is|zijn|was|kost)|is het|<the_answer>) [<guess>]
    - (fout|<that_is> <incorrect>) (het is|het was|<the_answer>)
    - <hedge> (maar|misschien|ik (denk|gok)) [<guess>]
  hedge: "[ik] (weet [het|ik] niet [zeker]|[heb] geen idee|twijfel)"
  the_answer: (het|mijn) [goede|juiste] antwoord (is|was)
  sure: denk ik|volgens me|misschien|natuurlijk|nao|toch|is (goed|het)
  label: nummer|antwoord|keuze|letter|optie
  cardinal:
    1: één|een|1|a
    2: twee|2|b
    3: drie|3|c
    4: vier|4|d
    5: vijf|5|e
    6: zes|6|f
  ordinal:
    1: eerste|1e
    2: tweede|2e
    3: derde|3e
    4: vierde|4e
    5: vijfde
    6: zesde
    -1: laatste
  place: ["[<label>] [<label>] {N:cardinal}", "[de|het] {N:ordinal} [<label>]"]
  plain_cardinal:
    1: één|1|a
    2: twee|2|b
    3: drie|3|c
    4: vier|4|d
    5: vijf|5|e
    6: zes|6|f
  spoken_place:
    N: ["<label> [<label>] {N:cardinal}", "{N:plain_cardinal}", "[de|het] {N:ordinal} [<label>]"]
    1: "[de|het] bovenste"
    -1: "[de|het] onderste"
    -2: "[de|het] (voorlaatste|een na laatste)"
    Middle: "[de|het] middelste|[die] in het midden"
  musing: (<exclamation>|<surely>|oké|nao|misschien|makkelijk|ik (denk|zeg|geloof)|volgens me|<the_answer>) [<musing>]
  it_does: "[dat] <auxiliary> (ze|hij|het) [wel]"
  it_does_not: "[dat] <auxiliary> (ze|hij|het) niet"
  yes_word: ja|jawel|jazeker|jep|mhm|waar|juist|klopt|natuurlijk|tuurlijk|zeker|absoluut
  no_word: nee|nope|fout|onwaar|onjuist|nooit|onzin|nietes|niet (waar|juist)|(natuurlijk|echt|zeker) niet|klopt niet
  says_yes: (<yes_word>|<it_does>|ik denk (het|van) wel|dat klopt|<that_is> [<surely>] <correct>) [[<musing>] <says_yes>]
  says_no: (<no_word>|<it_does_not>|ik denk (het|van) niet|dat (klopt|kan) niet|<that_is_not> <correct>|<that_is> [<surely>] <incorrect>) [[<musing>] <says_no>]
  true_or_false:
    '["waar", "juist", "goed", "ja"]': <says_yes>
    '["niet waar", "onwaar", "onjuist", "fout", "nee"]': <says_no>
  loosely_true_or_false:
    '["waar", "juist", "goed", "ja"]': <agreements>|waarschijnlijk
    '["niet waar", "onwaar", "onjuist", "fout", "nee"]': <refusals>
  giving_reason: (want|omdat|dat hebben we|dat heb ik) *
  protesting: je|jouw|eerlijk|oneerlijk|gemeen|vals|ik (zei|bedoelde)

understanding:
  None: none
  Answer: none
  Answer.12: none
  Answer.7: ["[<guess>] {N:place} [<sure>]", "[<guess>] [niet] <place> (nee|sorry|ik bedoel) [<guess>] {N:place}"]
  Answer.8: "[<lead>] (mag ik|geef me) {N:place}"
  Thinking: "[<lead>] <hedge> (maar|dus|<guess>|maar <guess>|[maar] laat me (denken|nadenken|raden))"
  None.2: <hedge> (maar|of)

texts:
  yes|no: ja|nee
  "[<musing>] {V:true_or_false} [<sure>|silly|duh|at all|from me|too] [<giving_reason>]": "[<musing>] {V:true_or_false} [<sure>] [<giving_reason>]"
  (not|isn't|wasn't|can't be) [<surely>] right|no no|no way|oh no: nee nee|oh nee|kan niet
  "[<lead>] (okay|alright|all right|no thanks)": "[<lead>] (oké|is goed|prima|super|nee bedankt|nu niet|ik wil niet)"
  "[<musing>] ({V:loosely_true_or_false}|{V:true_or_false} (it|it's|they|they're|he|he's|she|she's|there|there's) *)": "[<musing>] ({V:loosely_true_or_false}|{V:true_or_false} (het|ze|hij|die|dat) *)"
  (<guess> [a|an|the]|the) {X} [<sure>]: (<guess> [de|het|een]|de|het) {X} [<sure>]
  so too: none

acts:
  Respond(RuledOut(N)): Oké, je denkt dus dat het niet {options[N - 1]} is.
  Respond(Wavering(N, M)): "{options[N - 1]} of {options[M - 1]}? Je mag er maar één kiezen."
  Respond(AskedAbout(N)): "{options[N - 1]} is antwoord nummer {N}. Meer mag ik nu niet verklappen."
  Respond(Quoted(N)): Iemand zegt dus {options[N - 1]}. Ik wil weten wat jij denkt.
