# The Dutch words of quiz/requests_in_talk.yaml. They are model-written.
version: 1

phrases:
  may_i: (mag|kan) ik|kunnen we|ik wil|laten we
  wish_for: <may_i>|geef me|heb je|krijg ik|(kun|kan) je me
  tell_again: herhaal (het|dat|de vraag)|(dat|de vraag) (herhalen|nog een keer)
  the_choices: de (antwoorden|keuzes|opties)
  skip_cue: (deze|die) [vraag] overslaan|sla (deze|die) [vraag] over|ik geef het op|<wish_for> (een andere|de volgende) [vraag]

understanding:
  RequestHint: <wish_for> [misschien|nog] een [kleine] (hint|tip)
  RequestChoices: (wat (zijn|waren)|herhaal) <the_choices>|<the_choices> (herhalen|nog een keer|vergeten)
  RequestRepeat: <tell_again>|wat (was|is) de vraag|de vraag vergeten
  RequestScore: "* wat is de (stand|score) [<tail>]"
  RequestTurn: "* (is het mijn beurt|het is mijn beurt|<may_i> [je|jou] [ook] (iets vragen|een vraag stellen)) [<tail>]"
  Skip.2: "[<lead>] <skip_cue> [<tail>]"
  DontKnow: geen flauw (idee|benul)

texts:
  (<negation>|<denial>) * (hint|clue): (<negation>|<denial>) * (hint|tip)
  (don't|do not|no need to) (say|read|repeat|tell): niet (zeggen|herhalen|voorlezen)
  (don't|do not|no need to|stop) [you] (say|read|repeat|tell): niet (zeggen|herhalen|voorlezen)
  <negation>|<denial>|says|said|when: <negation>|<denial>|zegt|zei|wanneer
  (<negation>|never) [want to|wanna|let's] (skip|pass|give up): <negation> (overslaan|opgeven)
  "[<lead>|<shall>|<want>|i] (<skip_cue>|skip|pass) [it|this|that] [one|question] [<tail>]": "[<lead>|<shall>|<want>] <skip_cue> [<tail>]"
