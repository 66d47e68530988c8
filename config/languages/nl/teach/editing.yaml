# The Dutch words of teach/editing.yaml. They are model-written.
version: 1

phrases:
  beside:
    Before: voor
    After: na
  edge:
    Start: begin|start
    End: eindig
  which_end:
    Start: aan het begin|vooraan
    End: aan het (eind|einde)|achteraan
  addition:
    S: "{S:several}"
    "[M]": "[een] ({M:action}|{M:made})"
  member:
    name(list(M)): "[de|het] ({M:action}|{M:made})"
    "[TurnLeft, TurnRight, TurnAround]": (de draai|het draaien)
    "[StepForward, StepBackward, StepLeft, StepRight]": de (stap|stappen)
  nth:
    0: de eerste (beweging|stap)
    1: de tweede (beweging|stap)
    2: de derde (beweging|stap)
    3: de vierde (beweging|stap)
    -1: de laatste (beweging|stap)
  add: voeg|zet
  remove: haal|verwijder|schrap
  swap: vervang|verander|ruil

understanding:
  RenameRoutine: "[<lead>] (hernoem <its> {W} (naar|tot)|noem <its> {W} voortaan) [de] {T}"
  DescribeRoutine: "[<lead>] (wat zit er in|welke bewegingen zitten er in|hoe gaat|beschrijf) <its> {W} [<tail>]"
  RequestImpossible.Change: "[<lead>] <add> * (aan|in) <its> {N} [toe] [<tail>]"

texts:
  rename|name|call: hernoem|noem
  it, its, that, the: [hem, het]
  it, that: [hem, het]
  it, that, routine, dance: [hem, het]
  what|what's|which|how|describe|moves|remind: wat|welke|hoe|beschrijf
  add|put|stick|insert|<edge>|begin: <add>|<edge>
  "[<lead>] <add> {R:addition} [on|in] {E:which_end} (of|in|to) <its> {W} [<routine>] [<tail>]": "[<lead>] <add> {R:addition} [toe] {E:which_end} (van|in) <its> {W} [toe] [<tail>]"
  "[<lead>] <add> {R:addition} (to|in|into|onto) <its> {W} [<routine>] {E:which_end} [<tail>]": none
  "[<lead>] {E:which_end} of <its> {W} [<routine>] [<add>|do] {R:addition} [<tail>]": none
  "[<lead>] ([i|we] (don't|do not) (want|like|do|need)|no [more]) {T:target} in <its> {W} [<routine>] [any more|anymore] [<tail>]": none
  "[<lead>] (in|from) <its> {W} [<routine>] (<remove> {T:target}|(take|leave) {T:target} out) [<tail>]": none
  "[<lead>] in <its> {W} [<routine>] (<swap> {T:target} (for|to|with|into) {R:addition}|[do] {R:addition} instead of {T:target}) [<tail>]": none
  "[<lead>] (change|make) <its> {W} [<routine>] [so [that] (you|it has)|to|have] {R:addition} instead of {T:target} [<tail>]": none
  "[<lead>] instead of {T:target} in <its> {W} [<routine>] [do|put] {R:addition} [<tail>]": none
  "[<lead>] ({E:edge} <its> {W} [<routine>]|make <its> {W} [<routine>] {E:edge}) (with|by) {R:addition} [<tail>]": "[<lead>] {E:edge} <its> {W} met {R:addition} [<tail>]"
  "[<lead>] <add> {R:addition} [on] (to|in|into|onto) <its> {W} [<routine>] [<tail>]": "[<lead>] <add> {R:addition} [toe] (aan|in) <its> {W} [toe] [<tail>]"
  "[<lead>] add {R:addition} [too|as well] [<tail>]": "[<lead>] voeg {R:addition} toe [<tail>]"
  <remove>|<swap>|<negation>|no|take|leave|instead|before|after: <remove>|<swap>|plaats|voor|na
  "[<lead>] (<remove>|take|leave) {T:target} (from|out of|off [of]|in|of) <its> {W} [<routine>] [<tail>]": "[<lead>] <remove> {T:target} (uit|van) <its> {W} [weg] [<tail>]"
  "[<lead>] (<remove> {T:target}|(take|leave) {T:target} (out|away|off)) [<tail>]": "[<lead>] <remove> {T:target} [weg|eruit] [<tail>]"
  "[<lead>] <swap> {T:target} (in|of) <its> {W} [<routine>] (for|to|with|into|by) {R:addition} [<tail>]": "[<lead>] <swap> {T:target} (in|van) <its> {W} (door|voor) {R:addition} [<tail>]"
  "[<lead>] <swap> {T:target} (for|to|with|into|by) {R:addition} in <its> {W} [<routine>] [<tail>]": "[<lead>] <swap> {T:target} (door|voor) {R:addition} in <its> {W} [<tail>]"
  "[<lead>] [do|put] {R:addition} instead of {T:target} in <its> {W} [<routine>] [<tail>]": "[<lead>] [doe] {R:addition} in plaats van {T:target} in <its> {W} [<tail>]"
  "[<lead>] <swap> {T:target} (for|to|with|into) {R:addition} [<tail>]": "[<lead>] <swap> {T:target} (door|voor) {R:addition} [<tail>]"
  "[<lead>] <add> {R:addition} {E:beside} {K:member} (in|of) <its> {W} [<routine>] [<tail>]": "[<lead>] <add> {R:addition} [toe] {E:beside} {K:member} in <its> {W} [<tail>]"
