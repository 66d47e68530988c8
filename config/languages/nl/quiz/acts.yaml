# The Dutch words of quiz/acts.yaml. They are model-written.
version: 1

acts:
  Salutation(Greeting): ["Hallo, hier is NAO. Leuk dat je er weer bent!", "(Hallo|Hoi), ik heet NAO."]
  Salutation(Again): (Hallo|Hoi)!
  Salutation(Closing):
    - Ik denk dat je weg bent. Tot ziens!
    - Het was leuk om met {"jullie" if seats else "je"} te spelen. Doei!
    - Tot de volgende keer. Doei!
  Request(Name): ["Hoe heet je?", "En hoe heet jij?"]
  Request(PlayGame): '{"Willen jullie" if seats else "Wil je"} een quiz spelen?'
  Request(PlayAgain): Zal ik {"jullie" if seats else "je"} nog meer vragen stellen?
  Request(Swap): '{"Willen jullie" if seats else "Wil je"} nu mij vragen stellen?'
  Request(Feedback): '{"Vonden jullie" if seats else "Vond je"} de quiz leuk?'
  Request(Answer):
    - "{question} Je kunt kiezen uit: {numbered(choices)} Zeg het nummer van je antwoord."
    - "Je kunt kiezen uit: {numbered(choices)} Zeg het nummer van je antwoord."
    - ["Wat is je antwoord?", "Welke kies je?"]
  Request(Another):
    - "{question} Je kunt kiezen uit: {numbered(choices)} Probeer het nog eens."
    - "Je kunt kiezen uit: {numbered(choices)} Probeer het nog eens."
    - ["Heb je een ander idee?", Probeer het nog eens.]
  Request(Question):
    - "Vraag me iets, bijvoorbeeld: welk dier zegt boe?"
    - Stel me nog een vraag.
    - Stel me je eerste vraag.
  Request(Choices): Waar kan ik uit kiezen?
  Request(MoreChoices): [Ga door., "Nog meer?"]
  Request(Verdict): Ik zei {reply[1]}. Klopt dat?
  Request(Solution): Wat is dan het goede antwoord?
  Ask(N):
    - "(De|Hier komt de) eerste vraag: {question} Je kunt kiezen uit: {numbered(choices)} {gesture(Listen)} Wat is je antwoord?"
    - "(De volgende vraag|Vraag {N}): {question} Je kunt kiezen uit: {numbered(choices)} {gesture(Listen)} Wat is je antwoord?"
  Resume(N):
    - "We waren bij vraag {N}: {question} Je kunt kiezen uit: {numbered(choices)} Wat is je antwoord?"
    - "We waren bij jouw vraag: {N}?"
  Switch("robot_asks", _): [Oké!, Goed!]
  Switch("user_asks", _): Oké, jij vraagt en ik antwoord.
  Switch(_, _): [Oké!, Goed!]
  Shift("user_asks"): "Laten we even wisselen: jij vraagt, en ik antwoord."
  Shift("robot_asks"): Dan stel ik nu de vragen.
  Reply(Know(None, X)): "Dat weet ik: {X}. Klopt dat?"
  Reply(Know(N, X)): Dat weet ik. Het is nummer {N}, {X}. Klopt dat?
  Reply(Guess(N, X)): Ik weet het niet, dus ik gok. {pause(0.7)} {gesture(Point)} Ik kies nummer {N}, {X}. Klopt dat?
  Reply(_): Dat weet ik niet. Wat is het goede antwoord?
  Feedback(Right): (Dat is goed|Dat klopt|Ja, goed zo), {solution[1]}!
  Feedback(Retry): [Dat is nog niet goed., Niet helemaal.]
  Feedback(Wrong): (Deze keer niet|Goed geprobeerd, maar nee). {pause(0.4)} {gesture(Explain)} Het goede antwoord is nummer {solution[0]}, {solution[1]}.
  Provide(Solution): Geeft niet. Het antwoord is nummer {solution[0]}, {solution[1]}.
  Provide(Question): "De vraag is: {question} Je kunt kiezen uit: {numbered(choices)} Wat is je antwoord?"
  Provide(Choices): "Je kunt kiezen uit: {numbered(choices)} Wat is je antwoord?"
  Provide(Hint): ["Hier is een hint: het is niet {X}.", Een hint zou alles verklappen.]
  Provide(Score): Jij hebt er {score[0]} van de {score[2]}, en ik {score[1]}.
  Provide(RoundScore): De ronde is voorbij. {pause(0.5)} {gesture(Cheer)} Jij hebt er {score[0]} van de {score[2]}, en ik {score[1]}.
  Provide(Rules(N)): 'Ik ken een spel: ik stel {N} {"vraag" if N == 1 else "vragen"}, en jij mag mij ook iets vragen.'
  Provide(Help):
    - "Zeg het nummer of de woorden van je antwoord. Je kunt ook zeggen: herhaal, overslaan, of, mijn beurt. Als je een volwassene nodig hebt, ga er dan naartoe."
    - "Je kunt zeggen: stel me vragen, of, ik wil je iets vragen, of, ik wil stoppen."
  Confirm(Answer(N)): Bedoel je nummer {N}, {options[N - 1]}?
  Confirm(Name(X)): Heet je {X}?
  Confirm(RetractName(_)): Heb ik je naam verkeerd verstaan?
  Confirm(Jump("robot_asks", _)): Zal ik de vragen stellen?
  Confirm(Jump("user_asks", _)): Wil je mij een vraag stellen?
  Confirm(X): ["Wil je stoppen met spelen?", "Wil je deze vraag overslaan?", "Wil je iets anders doen?"]
  Apology(NotSure):
    - Sorry, ik weet het nog steeds niet zeker. Probeer een of twee woorden, of vraag een volwassene om hulp.
    - Sorry, ik weet het nog niet zeker. Wil je het nog eens zeggen, langzaam en duidelijk?
    - Sorry, kun je dat herhalen?
  Apology(NotUnderstood):
    - "Sorry, ik begrijp het nog steeds niet. Je kunt zeggen: herhaal de vraag, of, overslaan. Misschien kan een volwassene helpen."
    - "Sorry, ik begrijp het nog steeds niet. Je kunt zeggen: help, of, doei. Misschien kan een volwassene helpen."
    - Sorry, ik begrijp het nog niet. Zeg maar een getal van 1 tot {len(choices)}.
    - Sorry, ik begrijp het nog niet. Zeg maar ja of nee.
    - Sorry, ik begrijp het nog niet. Probeer een paar woorden, langzaam en duidelijk.
    - Sorry, dat begreep ik niet.
  Apology(Misheard): Sorry, dat verstond ik verkeerd.
  Apology(WrongName):
    - Sorry, ik had je naam verkeerd.
    - "Sorry, ik had je naam verkeerd. Zeg maar: ik heet, en dan je naam."
  Apology(NotNow): We maken eerst deze ronde af. Als je weg moet, zeg dan doei.
  Acknowledge(Name):
    - Welkom terug, {player}! Leuk je weer te zien.
    - Leuk je te ontmoeten, {player}.
    - [Dat is goed., Geeft niet.]
  Acknowledge(Stop): "Oké, ik wacht. Zeg: verder, als je klaar bent."
  Acknowledge(Recovery): Daar ben ik weer.
  Acknowledge(Thanks): Graag gedaan!
  Acknowledge(Thinking): [Neem de tijd., Geen haast.]
  Acknowledge(Verdict(Right)): Hoera, een punt voor mij!
  Acknowledge(Verdict(Learnt(X))): Oké, {X}. Dat onthoud ik.
  Acknowledge(Verdict(Disputed(X))): In mijn quizboek staat {X}, dus daar blijf ik bij. Je kunt het een volwassene vragen.
  Acknowledge(_): [Oké., Goed.]
  Cannot(Fallen): Oeps, ik ben omgevallen. Vraag een volwassene om me neer te zetten en mijn hoofd aan te raken.
  Cannot(Lost): Ik ben de verbinding met mijn lichaam kwijt.
  Prompt(1): [Neem de tijd., Ik luister.]
  Prompt(2): [Ik help je., We proberen het nog eens.]
  Prompt(_): Ben je er nog?
  Express(Glad): Fijn om te horen.
  Express(Sorry): Bedankt dat je het zegt. Ik probeer het beter te doen.
  Express(Encouragement): [Dat was lastig., Ga zo door!, "Geen zorgen, je kunt het!"]
  Express(Pride): [Wat ben jij hier goed in!, Goed gedaan!, Weer een punt!, Knap!]
  Express(Interest): Dat was een goede vraag!
  Express(Disappointment): [O nee!, Oei.]
