# The German words of quiz/acts.yaml. They are model-written.
version: 1

acts:
  Salutation(Greeting): ["Hallo, hier ist NAO. Schön, dass du wieder da bist!", "(Hallo|Hi), ich heiße NAO."]
  Salutation(Again): (Hallo|Hi)!
  Salutation(Closing):
    - Es scheint niemand da zu sein. Bis bald!
    - Es hat Spaß gemacht, mit {"euch" if seats else "dir"} zu spielen. Tschüss!
    - Bis zum nächsten Mal. Tschüss!
  Request(Name): ["Wie heißt du?", "Und wie heißt du?"]
  Request(PlayGame): '{"Wollt ihr" if seats else "Willst du"} ein Quiz spielen?'
  Request(PlayAgain): Soll ich {"euch" if seats else "dir"} noch (ein paar|mehr) Fragen stellen?
  Request(Swap): '{"Wollt ihr" if seats else "Willst du"} jetzt mir Fragen stellen?'
  Request(Feedback): Hat {"euch" if seats else "dir"} das Quiz (gefallen|Spaß gemacht)?
  Request(Answer):
    - "{question} Zur Wahl stehen: {numbered(choices)} Sag die Nummer deiner Antwort."
    - "Zur Wahl stehen: {numbered(choices)} Sag die Nummer deiner Antwort."
    - ["Was ist deine Antwort?", "Was nimmst du?"]
  Request(Another):
    - "{question} Zur Wahl stehen: {numbered(choices)} Versuch es noch einmal."
    - "Zur Wahl stehen: {numbered(choices)} Versuch es noch einmal."
    - ["Hast du eine andere Idee?", Versuch es noch einmal.]
  Request(Question):
    - "Frag mich etwas, zum Beispiel: Welches Tier macht muh?"
    - Stell mir (noch eine|die nächste) Frage.
    - Stell mir (die|deine) erste Frage.
  Request(Choices): Welche Antworten stehen zur Wahl?
  Request(MoreChoices): [Weiter., "Noch mehr?"]
  Request(Verdict): "Ich habe gesagt: {reply[1]}. (Stimmt das|Ist das richtig)?"
  Request(Solution): Was ist (denn|dann) die richtige Antwort?
  Ask(N):
    - "(Die|Hier kommt die) erste Frage: {question} Zur Wahl stehen: {numbered(choices)} {gesture(Listen)} Was ist deine Antwort?"
    - "(Die nächste Frage|Frage {N}): {question} Zur Wahl stehen: {numbered(choices)} {gesture(Listen)} Was ist deine Antwort?"
  Resume(N):
    - "(Wir waren bei|Zurück zu) Frage {N}: {question} Zur Wahl stehen: {numbered(choices)} Was ist deine Antwort?"
    - "(Wir waren bei|Zurück zu) deiner Frage: {N}?"
  Switch("robot_asks", _): [Okay!, Alles klar!]
  Switch("user_asks", _): (Okay|Gut), du fragst und ich antworte.
  Switch(_, _): [Okay!, Alles klar!]
  Shift("user_asks"): "Lass uns einmal tauschen: Du fragst, und ich antworte."
  Shift("robot_asks"): Dann frage ich jetzt dich.
  Reply(Know(None, X)): "Das weiß ich: {X}. Stimmt das?"
  Reply(Know(N, X)): Das weiß ich. Es ist Nummer {N}, {X}. Stimmt das?
  Reply(Guess(N, X)): Ich (weiß es nicht|bin nicht sicher), also rate ich. {pause(0.7)} {gesture(Point)} Ich nehme Nummer {N}, {X}. Stimmt das?
  Reply(_): (Das weiß ich nicht|Ich habe keine Ahnung). Was ist die richtige Antwort?
  Feedback(Right): (Das ist richtig|Das stimmt|Ja, sehr gut), {solution[1]}!
  Feedback(Retry): [Das stimmt noch nicht., Nicht ganz.]
  Feedback(Wrong): (Diesmal nicht|Guter Versuch, aber nein). {pause(0.4)} {gesture(Explain)} Richtig ist Nummer {solution[0]}, {solution[1]}.
  Provide(Solution): (Das macht nichts|Kein Problem). Richtig ist Nummer {solution[0]}, {solution[1]}.
  Provide(Question): "(Die Frage lautet|Noch einmal): {question} Zur Wahl stehen: {numbered(choices)} Was ist deine Antwort?"
  Provide(Choices): "Zur Wahl stehen: {numbered(choices)} Was ist deine Antwort?"
  Provide(Hint): ["(Hier ist ein Tipp|Ich helfe dir): {X} ist es nicht.", Ein Tipp würde alles verraten.]
  Provide(Score): Du hast {score[0]} von {score[2]}, und ich habe {score[1]}.
  Provide(RoundScore): Die Runde ist (zu Ende|vorbei). {pause(0.5)} {gesture(Cheer)} Du hast {score[0]} von {score[2]}, und ich habe {score[1]}.
  Provide(Rules(N)): 'Ich kenne ein Spiel: Ich stelle {"eine Frage" if N == 1 else text(N) + " Fragen"}, und du darfst mich auch etwas fragen.'
  Provide(Help):
    - "Sag die Nummer oder die Wörter deiner Antwort. Du kannst auch sagen: nochmal, überspringen, oder, ich bin dran. Wenn du einen Erwachsenen brauchst, geh zu ihm."
    - "Du kannst sagen: stell mir Fragen, oder, ich will dich fragen, oder, ich will aufhören."
  Confirm(Answer(N)): Meinst du Nummer {N}, {options[N - 1]}?
  Confirm(Name(X)): ["Heißt du {X}?", "Hast du {X} gesagt?"]
  Confirm(RetractName(_)): Habe ich deinen Namen falsch verstanden?
  Confirm(Jump("robot_asks", _)): Soll ich die Fragen stellen?
  Confirm(Jump("user_asks", _)): (Möchtest|Willst) du mir eine Frage stellen?
  Confirm(X):
    - Sollen wir aufhören zu spielen?
    - Sollen wir diese Frage überspringen?
    - Sollen wir etwas anderes machen?
  Apology(NotSure):
    - Ich bin leider immer noch nicht sicher. Versuch es mit ein oder zwei Wörtern, oder bitte einen Erwachsenen um Hilfe.
    - Ich bin leider noch nicht sicher. Sagst du es noch einmal, langsam und deutlich?
    - Entschuldigung, kannst du das (noch einmal sagen|wiederholen)?
  Apology(NotUnderstood):
    - "Ich verstehe es leider immer noch nicht. Du kannst sagen: wiederhole die Frage, oder, überspringen. Vielleicht kann ein Erwachsener helfen."
    - "Ich verstehe es leider immer noch nicht. Du kannst sagen: hilf mir, oder, tschüss. Vielleicht kann ein Erwachsener helfen."
    - Das habe ich wieder nicht verstanden. Sag einfach eine Zahl von 1 bis {len(choices)}.
    - Das habe ich wieder nicht verstanden. Sag einfach ja oder nein.
    - Das habe ich wieder nicht verstanden. Versuch es mit wenigen Wörtern, langsam und deutlich.
    - (Entschuldigung|Tut mir leid), das habe ich nicht verstanden.
  Apology(Misheard): Entschuldigung, (da habe ich mich verhört|mein Fehler).
  Apology(WrongName):
    - Entschuldigung, ich habe deinen Namen falsch verstanden.
    - "Entschuldigung, ich habe deinen Namen falsch verstanden. Sag einfach: ich heiße, und dann deinen Namen."
  Apology(NotNow): Wir spielen erst diese Runde zu Ende. Wenn du gehen musst, sag tschüss.
  Acknowledge(Name):
    - Willkommen zurück, {player}! Schön, dich wiederzusehen.
    - (Schön, dich kennenzulernen|Freut mich), {player}.
    - [Das ist in Ordnung., Macht nichts.]
  Acknowledge(Stop): "(Okay|Gut), ich warte. Sag: weiter, wenn du so weit bist."
  Acknowledge(Recovery): Da bin ich wieder.
  Acknowledge(Thanks): [Gern geschehen!, Bitte schön.]
  Acknowledge(Thinking): [Lass dir Zeit., Keine Eile.]
  Acknowledge(Verdict(Right)): (Hurra|Ja), ein Punkt für mich!
  Acknowledge(Verdict(Learnt(X))): (Okay|Aha), {X}. Das merke ich mir.
  Acknowledge(Verdict(Disputed(X))): In meinem Quizbuch steht {X}, also bleibe ich dabei. Du kannst einen Erwachsenen fragen.
  Acknowledge(_): [Okay., In Ordnung.]
  Cannot(Fallen): Hoppla, ich bin umgefallen. Bitte einen Erwachsenen, mich hinzusetzen und meinen Kopf zu berühren.
  Cannot(Lost): Ich habe die Verbindung zu meinem Körper verloren.
  Prompt(1): [Lass dir Zeit., Ich höre zu.]
  Prompt(2): [Ich helfe dir., Versuchen wir es noch einmal.]
  Prompt(_): '{"Seid ihr" if seats else "Bist du"} noch da?'
  Express(Glad): Das freut mich.
  Express(Sorry): Danke, dass du es mir sagst. Ich versuche, es besser zu machen.
  Express(Encouragement): [Das war knifflig., Bleib dran!, "Keine Sorge, du schaffst das!"]
  Express(Pride): [Du kannst das richtig gut!, Weiter so!, Gut gemacht!, Noch ein Punkt!, Klasse!]
  Express(Interest): [Das war eine gute Frage!, Die Frage hat mir gefallen.]
  Express(Disappointment): [Oh nein!, Oje.]
