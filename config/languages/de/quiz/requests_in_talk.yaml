# The German words of quiz/requests_in_talk.yaml. They are model-written.
version: 1

phrases:
  may_i: (kann|darf|könnte) ich|(können|dürfen) wir|ich (will|möchte|würde gerne)|lass (uns|mich)
  wish_for: <may_i>|gib (mir|uns)|ich (brauch|hätte gerne)|hast du|gibts|(krieg|bekomme) ich|(kannst|gibst) du mir
  tell_again: (sag|lies) (es|das|die frage) nochmal|wiederhol (es|das|die frage)|(das|die frage) [nochmal] (wiederholen|vorlesen)|die frage nochmal
  the_choices: (die|meine) (antworten|möglichkeiten|antwortmöglichkeiten|auswahl)
  skip_cue:
    - (die|das|diese|die frage|diese frage) [einfach|lieber] (überspringen|auslassen)|(überspring|überspringe) (die|das|diese)|ich (gebe|geb) auf
    - <wish_for> [lieber] (eine andere|die nächste|eine neue) [frage] [haben|geben|stellen|machen]

understanding:
  RequestHint: <wish_for> [vielleicht|noch] [einen|ein|nen] [kleinen] (tipp|tipps|hinweis)
  RequestChoices: (was (sind|waren)|wiederhol|sag [mir]|lies [mir]) [nochmal] <the_choices>|<the_choices> (nochmal|wiederholen|vorlesen|vergessen|nicht (gehört|verstanden))|was (gabs|gab es|gibts|stand|steht) [nochmal] zur (auswahl|wahl)
  RequestRepeat: <tell_again>|(was|wie) (war|ist) [nochmal] die frage|die frage (vergessen|nicht gehört)
  RequestScore: "* (wie ist|sag mir) (der|den) (punktestand|spielstand)|* wieviel punkte hab ich [jetzt|schon]"
  RequestTurn: "* ((ich bin|bin ich) [jetzt|auch] dran|<may_i> [dich|dir] [auch|jetzt] ((was|etwas) fragen|eine frage stellen)) [<tail>]"
  Skip.2: "[<lead>] <skip_cue> [frage] [<tail>]"
  DontKnow: keinen [blassen] schimmer

texts:
  (<negation>|<denial>) * (hint|clue): (<negation>|<denial>) * (tipp|hinweis)
  (don't|do not|no need to) (say|read|repeat|tell): nicht [nochmal] (sagen|vorlesen|wiederholen)|(sag|lies|wiederhol) [es|das|die frage|die antworten] nicht
  (don't|do not|no need to|stop) [you] (say|read|repeat|tell): nicht [nochmal] (sagen|vorlesen|wiederholen)|(sag|lies|wiederhol) [es|das|die frage|die antworten] nicht
  <negation>|<denial>|says|said|when: <negation>|<denial>|sagt|gesagt|wann
  (<negation>|never) [want to|wanna|let's] (skip|pass|give up): <negation> (überspringen|auslassen|aufgeben)
  "[<lead>|<shall>|<want>|i] (<skip_cue>|skip|pass) [it|this|that] [one|question] [<tail>]": "[<lead>|<shall>|<want>] <skip_cue> [frage] [<tail>]"
