# The Dutch words of quiz/open_answers.yaml. They are model-written.
version: 1

stance:
  phrases:
    preposition: rond|bijna
    be: betekent
  links: van|van de|de|der
  qualifiers: noord|zuid|oost|west|nieuw|anti|half|min
  no_answers: moeilijk|saai|grappig|cool|leuk|raar|eerlijk|oneerlijk|kapot|moe|honger|dorst|wc|iets|idee|hint|tip|vergeten|overslaan|verder|herhalen|opnieuw|hè|oh|wacht|stop|help|doei|beurt|stand|plaatje|scherm

phrases:
  halting: "[<lead>|nee] (stop|ho|halt|wacht|genoeg|stil|hou op) [<halting>] [<tail>]"

acts:
  Ask(N):
    - "(De|Hier komt de) eerste vraag: {question} {gesture(Listen)} Wat is je antwoord?"
    - "(De volgende vraag|Vraag {N}): {question} {gesture(Listen)} Wat is je antwoord?"
  Resume(N): "We waren bij vraag {N}: {question} Wat is je antwoord?"
  Request(Answer):
    - "{question} Zeg maar gewoon je antwoord."
    - ["Wat is je antwoord?", "Wat denk je?"]
  Request(Another):
    - "{question} Probeer het nog eens."
    - ["Heb je een ander antwoord?", Probeer het nog eens.]
  Provide(Question): "De vraag is: {question} Wat is je antwoord?"
  Provide(Choices): Bij deze vraag valt er niets te kiezen. Zeg je antwoord, of vraag om een hint.
  Provide(Help): "Zeg je antwoord in een paar woorden. Je kunt ook zeggen: herhaal, hint, overslaan, of, mijn beurt. Als je een volwassene nodig hebt, ga er dan naartoe."
  Provide(Hint):
    - "Hier is een hint: het begint met de letter {L}."
    - "Hier is een hint: het is meer dan {N}."
    - "Hier is een hint: het is minder dan {N}."
    - "Hier is een hint: het ligt tussen {A} en {B}."
  Provide(Solution): Geeft niet. Het antwoord is {solution[1]}.
  Feedback(Wrong): (Deze keer niet|Goed geprobeerd, maar nee). {pause(0.4)} {gesture(Explain)} Het goede antwoord is {solution[1]}.
  Confirm(Answer(X)): ["Is je antwoord {X}?", "Bedoel je {X}?"]
  Apology(NotUnderstood): Sorry, ik begrijp het nog niet. Zeg alleen je antwoord, in een of twee woorden.
  Apology(NoScreen): Bij mijn vragen horen plaatjes, en ik heb geen scherm. Vraag een volwassene om er een aan te sluiten.
  Respond(NotThat): Oké. Zeg me wat het dan wel is.
  Respond(TwoAnswers): Je mag maar één antwoord geven.
  Respond(Hearsay): Ik wil weten wat je zelf denkt.
  Respond(HalfAnswer): Dat is een deel ervan. Ik heb het hele antwoord nodig.
