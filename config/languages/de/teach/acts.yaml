# The German words of teach/acts.yaml. They are model-written.
version: 1

acts:
  Open: "(Hallo|Hi)! Ich bin NAO. Bring mir Bewegungen bei. Sag zum Beispiel: Heb den linken Arm."
  Greet: [Hallo!, "Hi! Was soll ich machen?"]
  GreetByName(X): Schön, dich kennenzulernen, {X}! Was soll ich machen?
  Goodbye: Tschüss! (Danke fürs Beibringen|Das hat Spaß gemacht).
  ExecuteMove(X): [Gerne!, Okay., Mal sehen., Los geht's.]
  AddMove(X): [Gerne!, Mal sehen.]
  ReplaceMove(X): [Ach so., "Entschuldigung, also so."]
  UndoMove: (Entschuldigung|Hoppla). Was soll ich stattdessen machen?
  AskConfirm(X): ["Diesen Teil kann ich nicht: {W}. Soll ich nur {X}?", "Soll ich {X}?"]
  AskWhichArm(_): Den linken oder den rechten?
  AskRepeat:
    - Was genau soll ich machen? Sag mir bitte die ganze Bewegung.
    - Entschuldigung, kannst du das (wiederholen|noch einmal sagen)?
    - Ich bin immer noch nicht sicher. Noch einmal, etwas langsamer, und nur eine Bewegung?
  NotUnderstood:
    - Das habe ich leider nicht verstanden. Was soll ich machen?
    - "Hm, das habe ich wieder nicht verstanden. Sag es anders, mit einer kurzen Bewegung, zum Beispiel: winke."
  OfferHelp:
    - "Ich verstehe es immer noch nicht, und das liegt nicht an dir. Komm näher und sag nur: (winke|klatsche|setz dich). Oder bitte einen Erwachsenen um Hilfe."
    - '{"Das habe ich leider nicht verstanden." if misses and a_u not in {RequestHelp, DontKnow} else ""} Ich kann Arme und Kopf bewegen, gehen, mich drehen, sitzen, winken, nicken, klatschen und zeigen. Sag zum Beispiel: (Heb den linken Arm|Schau nach rechts|Geh einen Schritt nach vorne).'
  AskCorrect: ["War das richtig?", "War das so gemeint?"]
  AskYesOrNo:
    - Soll ich {offer}, ja oder nein?
    - Ich wollte {last_move}. War das richtig, ja oder nein?
    - War die Bewegung richtig, ja oder nein?
  AskWhat: Was soll ich stattdessen machen?
  AskNext: Was soll ich (als Nächstes|jetzt) machen?
  Register: (Prima|Gut|Verstanden)! Und jetzt?
  Reassure: [Gern geschehen!, Bitte schön.]
  ConfirmStop: (Okay|Gut), ich habe angehalten.
  HoldStill: (Okay|Gut), das mache ich nicht.
  Cannot(Seated): Im Sitzen kann ich das nicht. Sag mir zuerst, dass ich aufstehen soll.
  Cannot(Crouching): In der Hocke kann ich das nicht. Sag mir zuerst, dass ich aufstehen soll.
  Cannot(NoWalking): Hier darf ich nicht laufen, aber ich kann Arme und Kopf bewegen.
  Cannot(TooFar): Dann wäre ich zu weit weg von meinem Platz.
  Cannot(StaySeated): Heute muss ich sitzen bleiben, aber ich kann Arme und Kopf bewegen.
  Cannot(Blocked): Ich konnte die Bewegung nicht zu Ende machen. Ist etwas im Weg?
  Cannot(TooHot): Meine Motoren sind zu warm. Ich muss mich etwas ausruhen.
  Cannot(Fallen): Hoppla, ich bin umgefallen. Bitte einen Erwachsenen, mich hinzusetzen und meinen Kopf zu berühren.
  Cannot(Lost): Ich habe die Verbindung zu meinem Körper verloren.
  Recover: Da bin ich wieder. Was soll ich machen?
  Cannot(Store):
    - Oh, ich konnte die Änderung nicht speichern. Ich versuche es weiter, aber die Übung kommt vielleicht zurück.
    - Oh, das konnte ich nicht speichern. Ich versuche es weiter, aber vielleicht vergesse ich es beim Ausschalten.
  Cannot(NothingToUndo): Es gibt nichts zurückzunehmen.
  Cannot(NothingTaught): Du hast mir noch keine neuen Bewegungen beigebracht.
  Cannot(Clash): Beides gleichzeitig kann ich nicht. Sag mir erst das eine und dann das andere.
  Cannot(Count): Ich kann eine Bewegung ein bis zehn Mal machen. Sag es noch einmal mit so einer Zahl.
  Cannot(Change): Das kann ich nicht ändern. Nenn mir eine Bewegung, die ich kenne, und die Übung, zu der sie gehören soll.
  Cannot(Speed): "Sag mir auch die Bewegung, zum Beispiel: winke langsam."
  Cannot(OneSpeed): Meine Beine haben leider nur ein Tempo.
  Cannot(TooFast): Schneller kann ich das nicht. Das wäre nicht sicher.
  Cannot(TooSlow): Langsamer kann ich das nicht.
  Cannot(AtLimit): Weiter komme ich in diese Richtung nicht.
  Cannot(TooMuch): So viel kann ich mich nicht drehen. Ich schaffe höchstens fünf ganze Drehungen.
  Cannot(TooSmall): Diese Bewegung ist zu klein für mich.
  Cannot(TooLong): Das sind zu viele Bewegungen. Ich schaffe zweihundert.
  Cannot(NoAmount): So kann ich diese Bewegung nicht messen. Ich drehe mich in Grad und gehe in Zentimetern.
  Cannot(BadAmount): Um so viel kann ich mich nicht bewegen. Sag mir nur ein Maß, das größer als null ist.
  Cannot(UnknownMove): Diese Bewegung kenne ich leider nicht. Ich kann Arme und Kopf bewegen, gehen, mich drehen, sitzen, winken, nicken, klatschen und zeigen.
  Cannot(R): Das kann ich leider nicht.
  Demonstrate: Das habe ich gelernt.
  SaveRoutine(N): Das merke ich mir als {N}.
  PerformRoutine(N): Hier kommt {N}.
  PerformRoutine(N, S): Hier kommt {N}.
  TellRoutine(N): Bei {N} muss ich {S[:12]}{", und dann kommt noch mehr" if S[12:] else ""}.
  StoreRoutine(N, S):
    - Okay, ich habe {N} geändert. Es sind jetzt {len(S)} Bewegungen.
    - Okay. Bei {N} muss ich jetzt {S}.
  RetitleRoutine(N, T): Okay, {N} heißt jetzt {T}.
  KeepRoutine(N, R):
    - Eine Übung mit diesem Namen habe ich schon. Bitte nimm einen anderen.
    - "Dann bliebe nichts übrig. Wenn du die Übung loswerden willst, sag: vergiss {N}."
    - Das finde ich darin nicht. Bei {N} muss ich {S[:12]}.
  DropRoutine(N): Ich habe {N} vergessen.
  UnknownRoutine(N): Ich kenne keine Übung, die {N} heißt.
  TellRoutines:
    - Ich kenne {column(routines, 0)}.
    - "Ich kenne noch keine Übungen. Bring mir Bewegungen bei und sag dann: nenn das Ententanz."
  ClearSequence: Okay, wir fangen neu an.

names:
  LeftArmUp: den linken Arm heben
  LeftArmDown: den linken Arm senken
  LeftArmForward: den linken Arm nach vorne strecken
  LeftArmSide: den linken Arm zur Seite strecken
  RightArmUp: den rechten Arm heben
  RightArmDown: den rechten Arm senken
  RightArmForward: den rechten Arm nach vorne strecken
  RightArmSide: den rechten Arm zur Seite strecken
  BothArmsUp: beide Arme heben
  BothArmsDown: beide Arme senken
  BothArmsForward: beide Arme nach vorne strecken
  BothArmsSide: beide Arme ausbreiten
  HeadLeft: nach links schauen
  HeadRight: nach rechts schauen
  HeadUp: nach oben schauen
  HeadDown: nach unten schauen
  HeadForward: geradeaus schauen
  StepForward: nach vorne gehen
  StepBackward: zurückgehen
  StepLeft: nach links gehen
  StepRight: nach rechts gehen
  TurnLeft: mich nach links drehen
  TurnRight: mich nach rechts drehen
  TurnAround: mich umdrehen
  Stand: aufstehen
  Sit: mich hinsetzen
  Crouch: in die Hocke gehen
  OpenHands: die Hände öffnen
  CloseHands: die Hände schließen
  Wave: winken
  LeftWave: mit der linken Hand winken
  Bow: mich verbeugen
  Nod: nicken
  ShakeHead: den Kopf schütteln
  Clap: klatschen
  PointLeft: nach links zeigen
  PointRight: nach rechts zeigen
  PointForward: nach vorne zeigen
  PointUp: nach oben zeigen
  HandsOnHips: die Hände in die Hüften stemmen
