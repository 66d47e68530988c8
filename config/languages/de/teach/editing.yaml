# The German words of teach/editing.yaml. They are model-written.
version: 1

phrases:
  beside:
    Before: vor
    After: nach|hinter
  edge:
    Start: beginne|beginn|starte
    End: beende
  which_end:
    Start: (am|an den|zum) anfang|vorne|zuerst
    End: (am|ans|zum) (ende|schluss)|hinten|zuletzt
  addition:
    S: "{S:several}"
    "[M]": "[ein|eine|einen|einem|einer|noch ein|noch eine] ({M:action}|{M:made})"
    "[M] * N": "{N:few} {M:counted}"
  member:
    name(list(M)): "[<dein>] ({M:action}|{M:made})"
    "[TurnLeft, TurnRight, TurnAround]": "[<dein>] (drehung|drehen)"
    "[StepForward, StepBackward, StepLeft, StepRight]": "[<dein>] (schritt|schritte|gehen|laufen)"
  glied: bewegung|schritt|teil
  nth:
    0: "[<dein>] (erste|ersten) <glied>"
    1: "[<dein>] (zweite|zweiten) <glied>"
    2: "[<dein>] (dritte|dritten) <glied>"
    3: "[<dein>] (vierte|vierten) <glied>"
    -1: "[<dein>] (letzte|letzten) <glied>"
  add: füg|füge|häng|hänge|pack|bau|baue
  remove: entferne|lösch|lösche|streich|streiche
  swap: tausch|tausche|ersetz|ersetze|ändere
  im: im|in|beim|bei|vom|von|aus|zum|zu|an|des

understanding:
  RenameRoutine:
    - "[<lead>] (benenne|benenn|nenn|nenne) <its> {W} (in {T} um|um in {T}|ab jetzt {T}|lieber {T})"
    - "[<lead>] <its> {N} (heißt (jetzt|ab jetzt) {T}|soll [jetzt] {T} heißen)"
  DescribeRoutine:
    - "[<lead>] (was (ist|kommt|machst du)|welche bewegungen (sind|kommen)) [alles] <im> <its> {W} [vor|drin] [<tail>]"
    - "[<lead>] (wie geht|beschreib|beschreibe|erklär mir) [nochmal] <its> {N} [nochmal] [<tail>]"
  RequestImpossible.Change: "[<lead>] <add> * <im> <its> {N} [hinzu|ein|an] [<tail>]"

texts:
  rename|name|call: benenne|benenn|nenn|nenne|heißt|heißen
  it, its, that, the: [ihn, es, das, sie]
  what|what's|which|how|describe|moves|remind: was|welche|wie|beschreib|beschreibe|erklär
  it, that: [ihm, dem]
  add|put|stick|insert|<edge>|begin: <add>|<edge>
  it, that, routine, dance: [ihm, ihn, tanz, übung]
  "[<lead>] <add> {R:addition} [on|in] {E:which_end} (of|in|to) <its> {W} [<routine>] [<tail>]": "[<lead>] <add> {R:addition} {E:which_end} <im> <its> {W} [hinzu|ein|an] [<tail>]"
  "[<lead>] <add> {R:addition} (to|in|into|onto) <its> {W} [<routine>] {E:which_end} [<tail>]": "[<lead>] <add> [<im>] <its> {W} {E:which_end} {R:addition} [hinzu|ein|an] [<tail>]"
  "[<lead>] {E:which_end} of <its> {W} [<routine>] [<add>|do] {R:addition} [<tail>]": "[<lead>] <add> {E:which_end} <im> <its> {W} {R:addition} [hinzu|ein|an] [<tail>]"
  "[<lead>] ({E:edge} <its> {W} [<routine>]|make <its> {W} [<routine>] {E:edge}) (with|by) {R:addition} [<tail>]": "[<lead>] {E:edge} <its> {W} mit {R:addition} [<tail>]"
  "[<lead>] <add> {R:addition} [on] (to|in|into|onto) <its> {W} [<routine>] [<tail>]": "[<lead>] <add> ({R:addition} <im> <its> {W}|[<im>] <its> {W} {R:addition}) [hinzu|ein|an] [<tail>]"
  "[<lead>] add {R:addition} [too|as well] [<tail>]": "[<lead>] <add> {R:addition} (hinzu|an) [<tail>]"
  <remove>|<swap>|<negation>|no|take|leave|instead|before|after: <remove>|<swap>|<negation>|nimm|lass|statt|vor|nach|hinter
  "[<lead>] (<remove>|take|leave) {T:target} (from|out of|off [of]|in|of) <its> {W} [<routine>] [<tail>]": "[<lead>] (<remove>|nimm|lass) {T:target} <im> <its> {W} [raus|weg|heraus] [<tail>]"
  "[<lead>] ([i|we] (don't|do not) (want|like|do|need)|no [more]) {T:target} in <its> {W} [<routine>] [any more|anymore] [<tail>]": "[<lead>] [ich will] (kein|keine) {T:target} [mehr] <im> <its> {W} [<tail>]"
  "[<lead>] (in|from) <its> {W} [<routine>] (<remove> {T:target}|(take|leave) {T:target} out) [<tail>]": "[<lead>] (<remove>|nimm|lass) <im> <its> {W} {T:target} [raus|weg|heraus] [<tail>]"
  "[<lead>] (<remove> {T:target}|(take|leave) {T:target} (out|away|off)) [<tail>]": "[<lead>] (<remove> {T:target}|(nimm|lass) {T:target} (raus|weg|heraus)) [<tail>]"
  "[<lead>] <swap> {T:target} (in|of) <its> {W} [<routine>] (for|to|with|into|by) {R:addition} [<tail>]": "[<lead>] <swap> {T:target} <im> <its> {W} (durch|gegen|mit) {R:addition} [aus] [<tail>]"
  "[<lead>] <swap> {T:target} (for|to|with|into|by) {R:addition} in <its> {W} [<routine>] [<tail>]": "[<lead>] <swap> <im> <its> {W} {T:target} (durch|gegen|mit) {R:addition} [aus] [<tail>]"
  "[<lead>] in <its> {W} [<routine>] (<swap> {T:target} (for|to|with|into) {R:addition}|[do] {R:addition} instead of {T:target}) [<tail>]": "[<lead>] [mach] <im> <its> {W} {R:addition} (statt|anstatt) {T:target} [<tail>]"
  "[<lead>] (change|make) <its> {W} [<routine>] [so [that] (you|it has)|to|have] {R:addition} instead of {T:target} [<tail>]": none
  "[<lead>] instead of {T:target} in <its> {W} [<routine>] [do|put] {R:addition} [<tail>]": none
  "[<lead>] [do|put] {R:addition} instead of {T:target} in <its> {W} [<routine>] [<tail>]": "[<lead>] [mach] {R:addition} (statt|anstatt) {T:target} <im> <its> {W} [<tail>]"
  "[<lead>] <swap> {T:target} (for|to|with|into) {R:addition} [<tail>]": "[<lead>] <swap> {T:target} (durch|gegen|mit) {R:addition} [aus] [<tail>]"
  "[<lead>] <add> {R:addition} {E:beside} {K:member} (in|of) <its> {W} [<routine>] [<tail>]": "[<lead>] <add> {R:addition} {E:beside} {K:member} <im> <its> {W} [hinzu|ein] [<tail>]"
