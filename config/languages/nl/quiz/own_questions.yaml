# The Dutch words of quiz/own_questions.yaml. They are model-written.
version: 1

phrases:
  preamble: "[<lead>] [[hier (is|komt)] (de|mijn) [eerste|tweede|volgende|laatste] vraag [is]|vraag <number>]"
  opener: wat|welke|welk|wie|waar|waarvan|waarmee|wanneer|waarom|hoe|hoeveel
  asking: <opener>|(in|op|aan|uit|van|met|door) (welke|welk)|is|zijn|was|heeft|hebben|kunnen|noem|weet je
  choices_are: "[en] (je|de) (antwoorden|keuzes|opties) zijn|is het|kies uit"
  your_choice: wat (is je antwoord|kies je|denk je)
  from2:
    "[X] + R": "[nummer] (twee|2) {X} [of|en] {R:from3}"
    "[X]": "[nummer] (twee|2) {X}"
  from3:
    "[X] + R": "[nummer] (drie|3) {X} [of|en] {R:from4}"
    "[X]": "[nummer] (drie|3) {X}"
  from4:
    "[X, Y]": "[nummer] (vier|4) {X} [of|en] [nummer] (vijf|5) {Y}"
    "[X]": "[nummer] (vier|4) {X}"
  fromB:
    "[X, Y, Z]": b {X} c {Y} [of|en] d {Z}
    "[X, Y]": b {X} [of|en] c {Y}
    "[X]": b {X}

understanding:
  No: "* (fout|verkeerd) [nao]"
  Question:
    - "[<preamble>] {Q} <choices_are> [nummer] (één|1) {A} [of|en] {R:from2} [<your_choice>]"
    - "[<preamble>] {Q} <choices_are> a {A} [of|en] {R:fromB} [<your_choice>]"
  Choices:
    - "[<lead>] [<choices_are>] [nummer] (één|een|1) {A} [of|en] {R:from2} [<your_choice>]"
    - "[<lead>] [<choices_are>] a {A} [of|en] {R:fromB} [<your_choice>]"
  EndOfChoices: "[nee] (<your_choice>|dat (was het|is alles)|[er zijn] geen keuzes|(raad|gok) [maar]|klaar)"
  Question.2:
    - "[<preamble>] {Q} (één|1) {A} [of|en] {R:from2} [<your_choice>]"
    - "[<preamble>] {Q} a {A} [of|en] {R:fromB} [<your_choice>]"

texts:
  not|<opener>: niet|<opener>
  "[<lead>] [<choices_are>] [number] (one|1|a) *": "[<lead>] [<choices_are>] [nummer] (één|1|a) *"
  choices are|options are: (antwoorden|keuzes|opties) zijn
  "[<choices_are>|and|or] [number] {N:number} {X}": "[<choices_are>|en|of] [nummer] {N:number} {X}"
  two|three|four|five|2|3|4|5: twee|drie|vier|vijf|2|3|4|5
  "[and|or] {R:from3} [<your_choice>]": "[en|of] {R:from3} [<your_choice>]"
  "[and|or] {R:from4} [<your_choice>]": "[en|of] {R:from4} [<your_choice>]"
  or: of
