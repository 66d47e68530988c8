# The Dutch words of companion/domain.yaml. They are model-written.
version: 1

phrases:
  exercise: "[wat|naar het|met|naar] (bewegen|gymmen|sporten|oefeningen)"

understanding:
  RequestExercise:
    - "[<lead>] [<shall>] [terug|gaan] <exercise> [doen] [<tail>]"
    - "[<lead>] (<shall> dansen|<want> (je|jou) iets leren) [<tail>]"
  RequestPlay: "[<lead>] ([<shall>] stoppen <exercise>|genoeg (bewogen|gegymd)) [<tail>]"

expect:
  let's do some exercise: [laten we bewegen, terug naar de quiz]

texts:
  "[oh|well] <agreements> [sir|madam] [<tail>]": "[oh|nou] <agreements> [<tail>]"

acts:
  Switch("teach", X): Oké, we gaan bewegen!
  Confirm(Jump("teach", RequestMove(X))): Zal ik {X}?
  Confirm(Jump("teach", _)): Zullen we gaan bewegen?
  Request(Move):
    - "Ben je er nog? Noem een beweging, of zeg: terug naar de quiz."
    - "Je kunt zeggen: zwaai, of, terug naar de quiz."
    - Wat zal ik nu doen?
    - "Noem een beweging, bijvoorbeeld: til je linkerarm op."
  Request(PlayGame): '{"Willen jullie" if seats else "Wil je"} een quiz spelen? We kunnen ook bewegen.'
