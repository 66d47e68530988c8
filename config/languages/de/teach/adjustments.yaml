# The German words of teach/adjustments.yaml. They are model-written.
version: 1

phrases:
  verdict:
    - (<lead>|<objection>|fast|besser|gut so) [<verdict>]
    - ((<too>|<not_so>) (hoch|tief|weit|viel|schnell|langsam)|nicht (hoch|weit|tief) genug) [<verdict>]
  it: ihn|sie|es|das|dich|<dein> (arm|arme|hand|hände|kopf)
  budge: (<put>|<tilt>|<go>|schau) [<it>]|<it>
  too: "[das (ist|war)] [<little>|viel] zu"
  not_so: nicht [ganz] so
  nudge:
    "[D, X]":
      - "[<budge>] {X:by_how_much} {D:height}"
      - "[<budge>] [wieder] {X:reach} {D:upright}"
      - "{D:lift} <it> {X:reach}"
    "[Down, [Further(0.25)]]": (<not_so>|<too>) hoch|nicht tief genug
    "[Up, [Further(0.25)]]": (<not_so>|<too>) (tief|niedrig)|nicht hoch genug
  upright:
    Up: hoch|nach oben
    Down: runter|nach unten
  onward:
    X: "[<budge>] {X:by_how_much} mehr|[<budge>] noch {X:by_how_much} weiter|[<budge>] noch {X:measure} [<more>]"
    "[Further(0.25)]": "[<budge>] (<little> weiter|noch <little>)|nicht weit genug"
  backoff:
    X: "[<budge>] {X:by_how_much} weniger"
    "[Further(0.25)]": (<not_so>|<too>) (weit|viel)|[wieder] <little> zurück
  tempo:
    -1: "[<redo>|<budge>] [nochmal] [aber] [diesmal] [noch] [<little>|<lots>|das war] <slower>"
    1: "[<redo>|<budge>] [nochmal] [aber] [diesmal] [noch] [<little>|<lots>|das war] <faster>"

understanding:
  Unsure.RequestMove.Down: none
  RequestAgain: "[<lead>] [noch] [<little>] mehr [<tail>]"
  RequestMove.Part.Further.3: "[<verdict>] [noch] {X:sideways} {S:toward} [<tail>]"

texts:
  (<objection>|only|just) [make (it|that)] {X:angle} [instead] [<tail>]: (<objection>|nur) {X:angle} [<tail>]
  (<objection>|only|just) [make (it|that)] {X:distance} [instead] [<tail>]: (<objection>|nur) {X:distance} [<tail>]
  (<objection>|only|just) {X:reach} [instead] [<tail>]: (<objection>|nur) {X:reach} [<tail>]
  again|repeat: nochmal|wiederhol
  "[<verdict>] [<redo>] [again] [but] [this time] {P:pace} [this time] [<tail>]": "[<verdict>] [<redo>] [nochmal] [aber] [diesmal] {P:pace} [<tail>]"
  <negation>|<sized>|my|his|her: <negation>|<sized>|mein|meine|sein|seine|ihr
