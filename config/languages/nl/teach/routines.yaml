# The Dutch words of teach/routines.yaml. They are model-written.
version: 1

phrases:
  routine: dans|dansje|oefening|reeks
  this: dit|dat|het|(deze|die|de|dit) <routine>
  perform: doe|dans|speel|herhaal
  its: "[<je>|mijn|onze] [<routine>]"
  manner:
    "[N, P]": "{N:times} [maar] {P:any_pace}|{P:pace} {N:times}"
    "[1, P]": "[maar] {P:pace}"

understanding:
  NameRoutine:
    - "[<lead>] noem <this> [de] {N}"
    - "[<lead>] (onthoud|bewaar) <this> als [de] {N}"
    - "[<lead>] <this> heet [de] {N}"
  RequestRoutine: "[<lead>] (<perform> <its> {N} [opnieuw|nog een keer]|<its> {N} doen|laat <its> {N} zien) [<tail>]"
  RequestRoutine.2: "[<lead>] <perform> [<je>] {N} <routine> [<tail>]"
  RequestRoutine.3: "[<lead>] [<perform>] (<its> {N} {H:manner}|{H:manner} <its> {N}) [<tail>]"
  RequestRoutine.5: "[<lead>] <perform> (hem|het|dat) [opnieuw|nog een keer] [<tail>]"
  RequestRoutine.6: "[<lead>] <perform> (hem|het|dat) {H:manner} [<tail>]"
  ForgetRoutine: "[<lead>] (vergeet|wis|verwijder) <its> {N} [<tail>]"
  ListRoutines: welke (dansen|dansjes|oefeningen)|wat heb je [al|allemaal] geleerd
  RequestDemonstration: "[<lead>] (laat (alles|wat je geleerd hebt) zien|(doe|herhaal) alles|vanaf het begin) [<tail>]"
  StartOver: "[<lead>] (begin opnieuw|opnieuw beginnen|nieuwe <routine>|vergeet alles) [<tail>]"
  RequestMove: "[<lead>] <perform> alles {H:manner} [<tail>]"

texts:
  off: af
  forget|delete|remove|erase: vergeet|wis|verwijder
