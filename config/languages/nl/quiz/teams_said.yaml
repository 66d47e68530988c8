# The Dutch words of quiz/teams_said.yaml. They are model-written.
version: 1

names:
  Player(_): speler _
  Team(_): team _
  Points(_, _): _ voor _

acts:
  Announce(Met(N)): ["Leuk dat je meedoet, {N}. Je krijgt wat extra vragen, om in te halen.", "Hallo, {N}. Welkom!"]
  Announce(Back(N)): Welkom terug, {N}!
  Announce(Left(N)):
    - Doei, {N}! Bedankt voor het spelen.
    - Doei, {N}! Bedankt voor het spelen. Nu spelen wij samen, {player}.
  Announce(Counted([N])): Oké, dan zijn het er {N}.
  Announce(Twice(N)): "{N} doet al mee. Als er twee zo heten, kan er een meedoen met een bijnaam."
  Announce(Known(N)): Ja, {N}, je doet mee.
  Announce(Full(N)):
    - Sorry, {N}, meer dan zes kan ik niet aan. Je kunt samen met iemand antwoorden.
    - Meer dan zes kan ik niet aan, maar jullie kunnen samen antwoorden.
  Announce(Misnamed(_)): Sorry, ik had de naam verkeerd.
  Announce(Unnamed(N)): "Dat is goed. Dan zeg ik: {N}."
  Announce(_): [Oké., Goed.]
  Request(NameOf(Team(N))): Team {N}, hoe heet jullie team?
  Request(NameOf(Player(N))): ["En jij, die hier het eerst was: hoe heet je?", "Speler {N}, hoe heet je?"]
  Call(P):
    - "{P} mag nu vragen."
    - Deze is voor {P}.
    - ["Nu is {P} aan de beurt.", "Deze is voor {P}."]
  Request(PassOn): De vraag gaat naar {player}. Wat is het antwoord?
  Request(R): "{player}, wat is het antwoord?"
  Acknowledge(Pass): Geeft niet.
  Apology(OutOfTurn(P)): Bedankt, {P}, maar deze is voor {player}.
  Prompt(_): [Neem de tijd., Ik luister.]
  Feedback(Right): (Dat is goed|Dat klopt), {solution[1]}! Een punt voor {player}.
  Provide(WhoseTurn): ["Deze is voor {whose_turn}.", "We spelen met {players}. Ik zeg wie er aan de beurt is."]
  Provide(Rules(_)): Ik vraag jullie om de beurt, dus wacht op je naam. Een goed antwoord is een punt.
  Provide(Score): Het staat {standings}.
  Respond(Standing):
    - Nog niemand heeft een punt.
    - "{leaders} staat voor. Het staat {standings}."
    - "{leaders} staan gelijk. Het staat {standings}."
  Provide(RoundScore):
    - De ronde is voorbij. Bedankt voor jullie vragen! Ik heb er {score[1]}.
    - De ronde is voorbij. Het staat {standings}. {pause(0.5)} {gesture(Cheer)} De winnaar is {leaders}! Goed gespeeld, allemaal.
    - De ronde is voorbij. Het staat {standings}. {pause(0.5)} {gesture(Cheer)} Het is gelijkspel tussen {leaders}!
  Salutation(Closing):
    - Het staat {standings}, dus de winnaar is {leaders}. Het was leuk met jullie. Doei!
    - Het staat {standings}, dus het is gelijkspel. Het was leuk met jullie. Doei!
  Respond(MyName): Ik ken {players}, maar ik kan jullie stemmen niet uit elkaar houden.
  Provide(Help): "Antwoord als ik je naam zeg. Je kunt ook zeggen: herhaal, of, overslaan. Als je een volwassene nodig hebt, ga er dan naartoe."
  Confirm(Players(N, _)): Zei je {N}?
  Confirm(Count(N, _)): Zijn jullie met {N}?
  Confirm(Join(N)): Zal ik {N} aan het spel toevoegen?
  Confirm(JoinAs(None)): Wil er nog iemand meedoen?
  Confirm(JoinAs(X)): Heet je {X}?
  Confirm(Newcomer(X)): ["Doet {X} nu mee?", "Doet {X} ook mee, samen met {player}?"]
  Confirm(Part(None)): "Wie moet er weg? Zeg de naam, of zeg: allemaal."
  Confirm(Part(N)): Zullen we verdergaan zonder {N}?
  Confirm(Rename(None, _)): Sorry! Ik heb {players}. Welke naam is fout?
  Confirm(Rename(P, None)): Is {P} de verkeerde naam?
  Confirm(Rename(P, X)): Is het {X}, en niet {P}?
  Confirm(Goodbye): Gaan jullie allemaal weg?
