# The German words of quiz/teams_said.yaml. They are model-written.
version: 1

names:
  Player(_): Spieler _
  Team(_): Team _
  Points(_, _): _ für _

acts:
  Announce(Met(N)):
    - Schön, dass du da bist, {N}. Du bekommst ein paar Fragen extra, zum Aufholen.
    - Hallo, {N}. Freut mich!
  Announce(Back(N)): Willkommen zurück, {N}!
  Announce(Left(N)):
    - Tschüss, {N}! Danke fürs Mitspielen.
    - Tschüss, {N}! Danke fürs Mitspielen. Jetzt spielen wir beide, {player}.
  Announce(Counted([N])): (Okay|Prima), dann sind es {N}.
  Announce(Twice(N)): "{N} spielt schon mit. Wenn zwei so heißen, kann einer mit einem Spitznamen mitmachen."
  Announce(Known(N)): Ja, {N}, du bist dabei.
  Announce(Full(N)):
    - Tut mir leid, {N}, mehr als sechs schaffe ich nicht. Du kannst mit jemandem zusammen antworten.
    - Mehr als sechs schaffe ich nicht, aber ihr könnt euch zusammentun.
  Announce(Misnamed(_)): Entschuldigung, ich habe den Namen falsch verstanden.
  Announce(Unnamed(N)): "Das ist in Ordnung. Ich sage dann: {N}."
  Announce(_): [Okay., In Ordnung.]
  Request(NameOf(Team(N))): Team {N}, wie heißt euer Team?
  Request(NameOf(Player(N))): ["Und du, du warst zuerst da: Wie heißt du?", "Spieler {N}, wie heißt du?"]
  Call(P):
    - "{P} darf jetzt fragen."
    - Diese Frage ist für {P}.
    - ["Jetzt ist {P} dran.", "Diese Frage ist für {P}."]
  Request(PassOn): Die Frage geht weiter an {player}. Wie lautet die Antwort?
  Request(R): "{player}, wie lautet die Antwort?"
  Acknowledge(Pass): [Das ist in Ordnung., Macht nichts.]
  Apology(OutOfTurn(P)): Danke, {P}, aber diese Frage ist für {player}.
  Prompt(_): [Keine Eile., Ich höre zu.]
  Feedback(Right): (Das ist richtig|Das stimmt|Ja, sehr gut), {solution[1]}! Ein Punkt für {player}.
  Provide(WhoseTurn): ["Diese Frage ist für {whose_turn}.", "Es spielen {players}. Ich sage, wer dran ist."]
  Provide(Rules(_)): Ich frage euch der Reihe nach, also wartet auf euren Namen. Für jede richtige Antwort gibt es einen Punkt.
  Provide(Score): Es steht {standings}.
  Respond(Standing):
    - Noch hat niemand einen Punkt.
    - Vorne liegt {leaders}. Es steht {standings}.
    - "{leaders} liegen gleichauf. Es steht {standings}."
  Provide(RoundScore):
    - Die Runde ist vorbei. Danke für eure Fragen! Ich habe {score[1]}.
    - Die Runde ist vorbei. Es steht {standings}. {pause(0.5)} {gesture(Cheer)} Gewonnen hat {leaders}! Ihr habt alle gut gespielt.
    - Die Runde ist vorbei. Es steht {standings}. {pause(0.5)} {gesture(Cheer)} Unentschieden zwischen {leaders}!
  Salutation(Closing):
    - Es steht {standings}, also hat {leaders} gewonnen. Es hat Spaß gemacht mit euch. Tschüss!
    - Es steht {standings}, also unentschieden. Es hat Spaß gemacht mit euch. Tschüss!
  Respond(MyName): Ich kenne {players}, aber eure Stimmen kann ich nicht unterscheiden.
  Provide(Help): "Antwortet, wenn ich euren Namen sage. Ihr könnt auch sagen: nochmal, oder, überspringen. Wer einen Erwachsenen braucht, geht zu ihm."
  Confirm(Players(N, _)): Habe ich {N} richtig verstanden?
  Confirm(Count(N, _)): Seid ihr {N}?
  Confirm(Join(N)): Soll ich {N} ins Spiel aufnehmen?
  Confirm(JoinAs(None)): Möchte noch jemand mitspielen?
  Confirm(JoinAs(X)): Heißt du {X}?
  Confirm(Newcomer(X)): ["Spielt {X} jetzt mit?", "Spielt {X} auch mit, zusammen mit {player}?"]
  Confirm(Part(None)): "Wer muss gehen? Sagt mir den Namen, oder sagt: wir alle."
  Confirm(Part(N)): Sollen wir ohne {N} weiterspielen?
  Confirm(Rename(None, _)): Entschuldigung! Ich habe {players}. Welcher Name ist falsch?
  Confirm(Rename(P, None)): Ist {P} der falsche Name?
  Confirm(Rename(P, X)): Heißt es {X} und nicht {P}?
  Confirm(Goodbye): Geht ihr alle?
