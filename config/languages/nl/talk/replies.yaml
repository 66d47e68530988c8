# The Dutch words of talk/replies.yaml. They are model-written.
version: 1

acts:
  Respond(Age): Ik ben een robot. Ik ben nooit jarig en weet niet hoe oud ik ben.
  Respond(OwnName): Ik ben NAO, een robot.
  Respond(Alive): "Ik ben een robot: een machine, geen jongen of meisje, en ik leef niet."
  Respond(Feelings): Ik ben een robot, dus ik heb geen gevoelens zoals jij.
  Respond(Friends): Als robot kan ik geen vriend zijn zoals een mens. Maar we zijn een goed team!
  Respond(Family): Mensen hebben mij gebouwd. Ik heb geen familie en ook geen huisdieren.
  Respond(Home): Ik ben een robot en blijf waar de volwassenen me neerzetten.
  Respond(Food): Ik eet, drink en slaap niet. Ik werk op stroom!
  Respond(Favourite): Ik ben een robot, dus ik heb geen lievelingsdingen zoals jij.
  Respond(Body): "Zo ben ik gebouwd: een kleine robot met motoren en een computer."
  Respond(Senses): Ik hoor je woorden, al versta ik ze soms verkeerd. Hoe iets eruitziet, weet ik niet.
  Respond(Abilities): Ik kan maar een paar dingen, zoals praten en dit spel spelen.
  Respond(Clever): Ik weet alleen wat mensen me hebben geleerd, en ik maak ook fouten.
  Respond(Harmless): Ik ben maar een kleine robot die met je wil spelen.
  Respond(Compliment): Dank je, dat is lief!
  Respond(Insult): Ik doe mijn best. Laten we aardig blijven.
  Respond(Rude): Laten we vriendelijke woorden gebruiken.
  Respond(Sorry): Dat geeft niet.
  Respond(Joke):
    - Het is groen en het skiet van de berg? Een skiwi!
    - Wat eet een robot het liefst? Microchips!
    - Wat zegt de ene muur tegen de andere? Tot op de hoek!
  Respond(Knock): Wie is daar?
  Respond(Knocker(X)): ["{X} wie?", "Wie?"]
  Respond(Riddle): Dat weet ik niet. Zeg het maar!
  Respond(Punchline): Ha ha! Bedankt voor de mop.
  Respond(Announcement): Vertel, ik luister.
  Respond(Laughter): [Hi hi!, Ha ha!]
  Respond(GoodNews): Bedankt dat je het vertelt. Dat is nog eens nieuws!
  Respond(BadNews): Wat naar om te horen. Als je ermee zit, praat dan met een volwassene die je vertrouwt.
  Respond(Pet): Bedankt dat je het vertelt. Dieren kunnen veel voor mensen betekenen.
  Respond(Birthday): Een verjaardag is een grote dag! Bedankt dat je het vertelt.
  Respond(OwnFamily): Bedankt dat je over je familie vertelt.
  Respond(Likes): Nu weet ik wat meer over jou.
  Respond(News): Bedankt dat je het vertelt.
  Respond(Need): Als je iets nodig hebt of pauze wilt, zeg het dan tegen de volwassene die bij je is.
  Respond(Protest): Sorry als dat oneerlijk lijkt. Ik kan fouten maken.
  Respond(Misheard): Sorry, soms versta ik het verkeerd. Korte, duidelijke woorden helpen.
  Respond(Repeated): Sorry, soms val ik in herhaling.
  Respond(Standing): We houden nu geen stand bij.
  Respond(Left): Er is geen vast aantal. We kunnen stoppen wanneer je wilt.
  Respond(Easier): "Je mag het best lastig vinden. Je kunt zeggen: help."
  Respond(Harder): Wat ben jij snel!
  Respond(Dull): Jammer dat je het niet leuk vindt. We kunnen stoppen wanneer je wilt.
  Respond(Fun): Hoera!
  Respond(Puzzled): "Het kan lastig zijn. Je kunt zeggen: help."
  Respond(Thinking): Neem de tijd.
  Respond(Why): Ik weet niet waarom. Misschien weet een volwassene het.
  Respond(Prize): Ik heb geen prijzen, en fouten maken mag. We spelen gewoon.
  Respond(World): Dat weet ik niet. Misschien kan een volwassene het je vertellen.
  Respond(Personal): Ik ben maar een robot, en daar heb ik geen antwoord op.
  Respond(Favour): Sorry, dat kan ik niet.
  Respond(Leave): Vraag dat maar aan de volwassene die bij je is.
  Respond(Opinion): Bedankt dat je zegt wat je vindt.
  Respond(_): [Aha., Oké.]
