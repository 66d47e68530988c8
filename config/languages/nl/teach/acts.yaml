# The Dutch words of teach/acts.yaml. They are model-written.
version: 1

acts:
  Open: "Hallo! Ik ben NAO. Leer me wat bewegingen. Zeg bijvoorbeeld: til je linkerarm op."
  Greet: [Hallo!, "Hoi! Wat zal ik doen?"]
  GreetByName(X): Leuk je te ontmoeten, {X}! Wat zal ik doen?
  Goodbye: Doei! Bedankt voor de les.
  ExecuteMove(X): [Goed!, Oké., Daar gaan we.]
  AddMove(X): [Goed!, Eens kijken.]
  ReplaceMove(X): ["O, op die manier.", "Sorry, zo dus."]
  UndoMove: Sorry. Wat moet ik dan doen?
  AskConfirm(X): ["Dit deel kan ik niet: {W}. Zal ik alleen {X}?", "Zal ik {X}?"]
  AskWhichArm(_): De linker of de rechter?
  AskRepeat:
    - Wat moet ik precies doen? Zeg de hele beweging.
    - Sorry, kun je dat herhalen?
    - Ik weet het nog niet zeker. Nog een keer, wat langzamer, en één beweging tegelijk?
  NotUnderstood:
    - Sorry, dat begreep ik niet. Wat zal ik doen?
    - "Hm, ik begrijp het nog niet. Zeg het anders, met één korte beweging, zoals: zwaai."
  OfferHelp:
    - "Sorry, ik begrijp het nog steeds niet, en dat ligt niet aan jou. Kom dichterbij en zeg alleen: (zwaai|klap|ga zitten). Of vraag een volwassene om hulp."
    - "Ik kan mijn armen en hoofd bewegen, stappen, draaien, zitten, zwaaien, knikken, klappen en wijzen. Zeg bijvoorbeeld: (til je linkerarm op|kijk naar rechts)."
  AskYesOrNo:
    - Zal ik {offer}, ja of nee?
    - Ik wilde {last_move}. Was dat goed, ja of nee?
    - Was die beweging goed, ja of nee?
  Cannot(Store):
    - O, ik kon die wijziging niet opslaan. Ik blijf het proberen, maar de oefening komt misschien terug.
    - O, ik kon dat niet opslaan. Ik blijf het proberen, maar misschien vergeet ik het als ik uit ga.
  TellRoutine(N): Bij {N} moet ik {S[:12]}{", en dan komt er nog meer" if S[12:] else ""}.
  StoreRoutine(N, S): ["Oké, ik heb {N} veranderd. Het zijn nu {len(S)} bewegingen.", "Oké. Bij {N} moet ik nu {S}."]
  KeepRoutine(N, R):
    - Ik heb al een oefening met die naam. Kies een andere.
    - "Dan blijft er niets over. Als je ervan af wilt, zeg dan: vergeet {N}."
    - Dat kan ik er niet in vinden. Bij {N} moet ik {S[:12]}.
  TellRoutines:
    - Ik ken {column(routines, 0)}.
    - "Ik ken nog geen oefeningen. Leer me wat bewegingen, en zeg dan: noem dit de kippendans."
  AskCorrect: Was dat goed?
  AskWhat: Wat moet ik dan doen?
  AskNext: Wat zal ik nu doen?
  Register: (Mooi|Goed)! En nu?
  Reassure: Graag gedaan!
  ConfirmStop: Oké, ik ben gestopt.
  HoldStill: Oké, dat doe ik niet.
  Cannot(Seated): Dat kan ik niet als ik zit. Vraag me eerst om op te staan.
  Cannot(Crouching): Dat kan ik niet op mijn hurken. Vraag me eerst om op te staan.
  Cannot(NoWalking): Ik mag hier niet lopen, maar ik kan mijn armen en hoofd bewegen.
  Cannot(TooFar): Dan kom ik te ver van mijn plek.
  Cannot(StaySeated): Vandaag moet ik blijven zitten, maar ik kan mijn armen en hoofd bewegen.
  Cannot(Blocked): Ik kon die beweging niet afmaken. Staat er iets in de weg?
  Cannot(TooHot): Mijn motoren zijn te warm. Ik moet even rusten.
  Cannot(Fallen): Oeps, ik ben omgevallen. Vraag een volwassene om me neer te zetten en mijn hoofd aan te raken.
  Cannot(Lost): Ik ben de verbinding met mijn lichaam kwijt.
  Recover: Daar ben ik weer. Wat zal ik doen?
  Cannot(NothingToUndo): Er valt niets ongedaan te maken.
  Cannot(NothingTaught): Je hebt me nog geen nieuwe bewegingen geleerd.
  Cannot(Clash): Dat kan ik niet allebei tegelijk. Zeg eerst het ene en dan het andere.
  Cannot(Count): Ik kan een beweging één tot tien keer doen. Zeg het nog eens met zo'n getal.
  Cannot(Change): Dat kan ik niet veranderen. Noem een beweging die ik ken, en de oefening waar die bij moet.
  Cannot(Speed): "Noem ook de beweging, zoals: zwaai langzaam."
  Cannot(OneSpeed): Sorry, mijn benen hebben maar één snelheid.
  Cannot(TooFast): Sneller kan ik dat niet. Dat is niet veilig.
  Cannot(TooSlow): Langzamer kan ik dat niet.
  Cannot(AtLimit): Verder kan ik die kant niet op.
  Cannot(TooMuch): Zo veel kan ik niet draaien. Ik kan hoogstens vijf rondjes.
  Cannot(TooSmall): Die beweging is te klein voor mij.
  Cannot(TooLong): Dat zijn te veel bewegingen. Ik kan er tweehonderd aan.
  Cannot(NoAmount): Zo kan ik die beweging niet meten. Ik draai in graden en loop in centimeters.
  Cannot(BadAmount): Zo ver kan ik niet bewegen. Noem één maat, die groter is dan nul.
  Cannot(UnknownMove): Sorry, die beweging ken ik niet. Ik kan mijn armen en hoofd bewegen, stappen, draaien, zitten, zwaaien, knikken, klappen en wijzen.
  Cannot(R): Sorry, dat kan ik niet.
  Demonstrate: Dit heb ik geleerd.
  SaveRoutine(N): Dat onthoud ik als {N}.
  PerformRoutine(N): Hier komt {N}.
  PerformRoutine(N, S): Hier komt {N}.
  RetitleRoutine(N, T): Oké, {N} heet nu {T}.
  DropRoutine(N): Ik ben {N} vergeten.
  UnknownRoutine(N): Ik ken geen oefening die {N} heet.
  ClearSequence: Oké, we beginnen opnieuw.

names:
  LeftArmUp: mijn linkerarm optillen
  LeftArmDown: mijn linkerarm laten zakken
  LeftArmForward: mijn linkerarm vooruit steken
  LeftArmSide: mijn linkerarm opzij steken
  RightArmUp: mijn rechterarm optillen
  RightArmDown: mijn rechterarm laten zakken
  RightArmForward: mijn rechterarm vooruit steken
  RightArmSide: mijn rechterarm opzij steken
  BothArmsUp: beide armen optillen
  BothArmsDown: beide armen laten zakken
  BothArmsForward: beide armen vooruit steken
  BothArmsSide: beide armen spreiden
  HeadLeft: naar links kijken
  HeadRight: naar rechts kijken
  HeadUp: omhoog kijken
  HeadDown: omlaag kijken
  HeadForward: recht vooruit kijken
  StepForward: vooruit stappen
  StepBackward: achteruit stappen
  StepLeft: naar links stappen
  StepRight: naar rechts stappen
  TurnLeft: naar links draaien
  TurnRight: naar rechts draaien
  TurnAround: me omdraaien
  Stand: opstaan
  Sit: gaan zitten
  Crouch: hurken
  OpenHands: mijn handen openen
  CloseHands: mijn handen sluiten
  Wave: zwaaien
  LeftWave: met mijn linkerhand zwaaien
  Bow: buigen
  Nod: knikken
  ShakeHead: nee schudden
  Clap: klappen
  PointLeft: naar links wijzen
  PointRight: naar rechts wijzen
  PointForward: vooruit wijzen
  PointUp: omhoog wijzen
  HandsOnHips: mijn handen in mijn zij zetten
