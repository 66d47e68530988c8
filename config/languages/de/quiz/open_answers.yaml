# The German words of quiz/open_answers.yaml. They are model-written.
version: 1

stance:
  phrases:
    preposition: etwa|fast|rund|genau
    be: bedeutet|heißt das
  links: von|von der|der|des|am|van|de|da
  qualifiers: nord|süd|ost|west|neu|ober|unter|anti|halb|minus
  no_answers:
    - schwer|schwierig|langweilig|lustig|cool|komisch|fair|unfair|gemein|kaputt|müde|hunger|durst|klo|toilette|egal|irgendwas|etwas|mist|menno
    - ahnung|plan|tipp|hinweis|vergessen|überspringen|weiter|wiederholen|nochmal|hä|oh|ah|warte|stopp|hilfe|tschüss|dran|punkte|bild|bildschirm

phrases:
  halting: "[<lead>|nein] (stopp|halt|warte|abbrechen|genug|ruhe|hör auf) [<halting>] [<tail>]"

acts:
  Ask(N):
    - "(Die|Hier kommt die) erste Frage: {question} {gesture(Listen)} Was ist deine Antwort?"
    - "(Die nächste Frage|Frage {N}): {question} {gesture(Listen)} Was ist deine Antwort?"
  Resume(N): "(Wir waren bei|Zurück zu) Frage {N}: {question} Was ist deine Antwort?"
  Request(Answer):
    - "{question} Sag mir einfach deine Antwort."
    - ["Was ist deine Antwort?", "Was meinst du?"]
  Request(Another):
    - "{question} Versuch es noch einmal."
    - ["Hast du eine andere Antwort?", Versuch es noch einmal.]
  Provide(Question): "(Die Frage lautet|Noch einmal): {question} Was ist deine Antwort?"
  Provide(Choices): Bei dieser Frage gibt es keine Auswahl. Sag mir deine Antwort, oder frag nach einem Tipp.
  Provide(Help): "Sag deine Antwort in wenigen Wörtern. Du kannst auch sagen: nochmal, Tipp, überspringen, oder, ich bin dran. Wenn du einen Erwachsenen brauchst, geh zu ihm."
  Provide(Hint):
    - "Hier ist ein Tipp: Es fängt mit dem Buchstaben {L} an."
    - "Hier ist ein Tipp: Es ist mehr als {N}."
    - "Hier ist ein Tipp: Es ist weniger als {N}."
    - "Hier ist ein Tipp: Es liegt zwischen {A} und {B}."
  Provide(Solution): (Das macht nichts|Kein Problem). Die Antwort ist {solution[1]}.
  Feedback(Wrong): (Diesmal nicht|Guter Versuch, aber nein). {pause(0.4)} {gesture(Explain)} Die richtige Antwort ist {solution[1]}.
  Confirm(Answer(X)): ["Ist deine Antwort {X}?", "Meinst du {X}?"]
  Apology(NotUnderstood): Das habe ich wieder nicht verstanden. Sag einfach deine Antwort, in ein oder zwei Wörtern.
  Apology(NoScreen): Zu meinen Fragen gehören Bilder, und ich habe keinen Bildschirm dafür. Bitte einen Erwachsenen, einen anzuschließen.
  Respond(NotThat): Okay. Sag mir, was es stattdessen ist.
  Respond(TwoAnswers): [Ich kann nur eine Antwort nehmen., Du musst dich für eine Antwort entscheiden.]
  Respond(Hearsay): Ich möchte wissen, was du selbst denkst.
  Respond(HalfAnswer): Das ist ein Teil davon. Ich brauche die ganze Antwort.
