# The Dutch words of teach/adjustments.yaml. They are model-written.
version: 1

phrases:
  verdict: (<lead>|<objection>|bijna|beter|(<too>|<not_so>) (hoog|laag|ver|snel|langzaam)) [<verdict>]
  it: hem|ze|het|<je> (arm|armen|hand|hoofd)
  budge: (<put>|<tilt>|<go>|kijk) [<it>]
  too: "[dat (is|was)] [<little>|veel] te"
  not_so: niet zo
  nudge:
    "[D, X]": ["[<budge>] {X:by_how_much} {D:height}", "[<budge>] {X:reach} {D:upright}"]
    "[Down, [Further(0.25)]]": (<not_so>|<too>) hoog
    "[Up, [Further(0.25)]]": (<not_so>|<too>) laag|niet hoog genoeg
  upright:
    Up: omhoog
    Down: omlaag
  onward:
    X: "[<budge>] {X:by_how_much} meer|[<budge>] nog {X:by_how_much} verder|nog {X:measure}"
    "[Further(0.25)]": <little> verder|niet ver genoeg
  backoff:
    X: "[<budge>] {X:by_how_much} minder"
    "[Further(0.25)]": (<not_so>|<too>) ver|<little> terug
  tempo:
    -1: "[<redo>] [opnieuw] [maar] [nog] [<little>|<lots>] <slower>"
    1: "[<redo>] [opnieuw] [maar] [nog] [<little>|<lots>] <faster>"

understanding:
  Unsure.RequestMove.Down: none
  RequestAgain: "[<lead>] [nog] [<little>] meer [<tail>]"
  RequestMove.Part.Further.3: "[<verdict>] [nog] {X:sideways} {S:toward} [<tail>]"

texts:
  (<objection>|only|just) [make (it|that)] {X:angle} [instead] [<tail>]: (<objection>|alleen|maar) {X:angle} [<tail>]
  (<objection>|only|just) [make (it|that)] {X:distance} [instead] [<tail>]: (<objection>|alleen|maar) {X:distance} [<tail>]
  (<objection>|only|just) {X:reach} [instead] [<tail>]: (<objection>|alleen|maar) {X:reach} [<tail>]
  again|repeat: opnieuw|keer|herhaal
  "[<verdict>] [<redo>] [again] [but] [this time] {P:pace} [this time] [<tail>]": "[<verdict>] [<redo>] [opnieuw|nog een keer] [maar] [nu] {P:pace} [<tail>]"
  <negation>|<sized>|my|his|her: <negation>|<sized>|mijn|zijn|haar
