# The German words of teach/routines.yaml. They are model-written.
version: 1

phrases:
  routine: tanz|übung|folge|bewegung|choreografie|ablauf
  this: das|es|das ganze|(diesen|diese|den|die) <routine>
  perform: mach|zeig [mir|uns]|tanz|tanze|spiel|wiederhol
  its: "[<dein>|meinen|meine|mein|meinem|unseren|unsere|unserem] [<routine>]"
  manner:
    "[N, P]": "{N:times} [hintereinander] [aber] {P:any_pace}|{P:pace} {N:times}"
    "[1, P]": "[nochmal] [aber] {P:pace}"

understanding:
  NameRoutine:
    - "[<lead>|wir] (nenn|nenne|nennen [wir]) <this> [den|die|das] {N}"
    - "[<lead>] (merk dir|merke dir|speicher|speichere) <this> als {N}"
    - "[<lead>] (das|der tanz|die übung) heißt [jetzt] [der|die|das] {N}"
  RequestRoutine: "[<lead>] (<perform> [nochmal] <its> {N} [nochmal] [vor]|<its> {N} [nochmal] (machen|zeigen|tanzen)) [<tail>]"
  RequestRoutine.2: "[<lead>] <perform> [<dein>] {N} <routine> [<tail>]"
  RequestRoutine.3:
    - "[<lead>] <perform> <its> {N} [nochmal] {H:manner} [<tail>]"
    - "[<lead>] [<perform>] {H:manner} <its> {N} [<tail>]"
    - "[<lead>] [<dein>] {N} {H:manner} [<tail>]"
  RequestRoutine.5: "[<lead>] <perform> (ihn|es|das|sie) [nochmal] [<tail>]"
  RequestRoutine.6: "[<lead>] <perform> (ihn|es|das|sie) [nochmal] {H:manner} [<tail>]"
  ForgetRoutine: "[<lead>] (vergiss|lösch|lösche|entferne) <its> {N} [<tail>]"
  ListRoutines: welche (tänze|übungen|folgen|abläufe)|was hast du [schon|alles] gelernt|was hast du dir gemerkt
  RequestDemonstration:
    - "[<lead>] (zeig [mir|uns]|mach|wiederhol) [nochmal] (alles|das ganze|(den ganzen|die ganze) <routine>) [nochmal] [<tail>]"
    - "[<lead>] (zeig [mir|uns] was du (gelernt hast|kannst)|[alles] von vorne) [<tail>]"
  StartOver: "[<lead>] ((fang|wir fangen) (neu|von vorne) an|(neu|von vorne) anfangen|(neuer|neue) <routine>|vergiss alles) [<tail>]"
  RequestMove: "[<lead>] <perform> (alles|das ganze) [nochmal] {H:manner} [<tail>]"

texts:
  off: ab
  forget|delete|remove|erase: vergiss|lösch|lösche|entferne
