# The German words of quiz/own_questions.yaml. They are model-written.
version: 1

phrases:
  preamble: "[<lead>] [[hier ist|hier kommt] (die|meine) [erste|zweite|dritte|nächste|letzte] frage [ist|lautet]|frage <number>]"
  opener: was|welche|welcher|welches|welchen|welchem|wer|wen|wem|wessen|wo|woher|wohin|woraus|womit|wann|warum|wie|wieviel
  asking:
    - <opener>|(in|an|auf|aus|von|mit|zu|durch|für) (welche|welcher|welchem|welchen|welches|was)
    - ist|sind|war|waren|hat|haben|können|nenne|stimmt es|wahr oder falsch|weißt du|sag mir
  choices_are: "[und] [deine|die|meine] (antworten|möglichkeiten|antwortmöglichkeiten) sind|zur (auswahl|wahl) (stehen|steht)|ist es|wähle zwischen"
  your_choice: was (ist deine antwort|nimmst du|wählst du|sagst du|meinst du|glaubst du|ist richtig)
  from2:
    "[X] + R": "[nummer] (zwei|2) {X} [oder|und] {R:from3}"
    "[X]": "[nummer] (zwei|2) {X}"
  from3:
    "[X] + R": "[nummer] (drei|3) {X} [oder|und] {R:from4}"
    "[X]": "[nummer] (drei|3) {X}"
  from4:
    "[X, Y, Z]": "[nummer] (vier|4) {X} [nummer] (fünf|5) {Y} [oder|und] [nummer] (sechs|6) {Z}"
    "[X, Y]": "[nummer] (vier|4) {X} [oder|und] [nummer] (fünf|5) {Y}"
    "[X]": "[nummer] (vier|4) {X}"
  fromB:
    "[X, Y, Z]": b {X} c {Y} [oder|und] d {Z}
    "[X, Y]": b {X} [oder|und] c {Y}
    "[X]": b {X}

understanding:
  No: "* (falsch|verkehrt) [nao]"
  Question:
    - "[<preamble>] {Q} <choices_are> [nummer] (eins|1) {A} [oder|und] {R:from2} [<your_choice>]"
    - "[<preamble>] {Q} <choices_are> a {A} [oder|und] {R:fromB} [<your_choice>]"
  Choices:
    - "[<lead>] [<choices_are>] [nummer] (eins|1) {A} [oder|und] {R:from2} [<your_choice>]"
    - "[<lead>] [<choices_are>] a {A} [oder|und] {R:fromB} [<your_choice>]"
  EndOfChoices: "[nein] (<your_choice>|das (wars|ist alles|sind alle)|[es gibt] keine [antworten|auswahl|mehr]|(rate|rat) [einfach]|fertig)"
  Question.2:
    - "[<preamble>] {Q} (eins|1) {A} [oder|und] {R:from2} [<your_choice>]"
    - "[<preamble>] {Q} a {A} [oder|und] {R:fromB} [<your_choice>]"

texts:
  not|<opener>: nicht|<opener>
  "[<lead>] [<choices_are>] [number] (one|1|a) *": "[<lead>] [<choices_are>] [nummer] (eins|1|a) *"
  choices are|options are: antworten sind|möglichkeiten sind|zur auswahl
  "[<choices_are>|and|or] [number] {N:number} {X}": "[<choices_are>|und|oder] [nummer] {N:number} {X}"
  two|three|four|five|2|3|4|5: zwei|drei|vier|fünf|2|3|4|5
  "[and|or] {R:from3} [<your_choice>]": "[und|oder] {R:from3} [<your_choice>]"
  "[and|or] {R:from4} [<your_choice>]": "[und|oder] {R:from4} [<your_choice>]"
  or: oder
