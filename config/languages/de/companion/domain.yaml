# The German words of companion/domain.yaml. They are model-written.
version: 1

phrases:
  exercise: "[ein bisschen|etwas|zum|mit dem|das|die] (sport|turnen|gymnastik|übungen|bewegungen)"

understanding:
  RequestExercise:
    - "[<lead>] [<shall>] [zurück|zeit für] <exercise> [machen] [<tail>]"
    - "[<lead>] (<shall> (tanzen|uns bewegen)|<want> dir (was|etwas|bewegungen) beibringen|ich (bringe|bring) dir (was|etwas|bewegungen) bei) [<tail>]"
  RequestPlay: "[<lead>] ([<shall>] <exercise> aufhören|(genug|schluss) <exercise>|genug geturnt|(kein|keine|nicht mehr) <exercise> [mehr]) [<tail>]"

expect:
  let's do some exercise: [lass uns turnen, zurück zum Quiz]

texts:
  "[oh|well] <agreements> [sir|madam] [<tail>]": "[oh|na] <agreements> [<tail>]"

acts:
  Switch("teach", X): (Okay|Prima), wir turnen!
  Confirm(Jump("teach", RequestMove(X))): Soll ich {X}?
  Confirm(Jump("teach", _)): (Sollen wir|Möchtest du) turnen?
  Request(Move):
    - "Bist du noch da? Sag mir eine Bewegung, oder sag: zurück zum Quiz."
    - "Du kannst sagen: winke, oder, zurück zum Quiz."
    - Was soll ich (als Nächstes|jetzt) machen?
    - "Sag mir eine Bewegung, zum Beispiel: Heb den linken Arm."
  Request(PlayGame): '{"Wollt ihr" if seats else "Willst du"} ein Quiz spielen? Wir können auch turnen.'
