# The German words of teach/amounts.yaml. They are model-written.
version: 1

phrases:
  about: "[nur] [um] [etwa|ungefähr|circa|genau|so]"
  little: "[nur] ([ein] [kleines|klein] (bisschen|wenig|stück|stückchen)|etwas|leicht)|nicht [so|zu] (viel|weit)"
  tiny: "[nur] (ein (ganz kleines|winziges|mini|ganz klein) (bisschen|stück|wenig)|ganz (leicht|wenig)|minimal)"
  lots: viel|ganz viel|ein (großes|gutes) stück|deutlich|weit
  more: mehr|weiter
  very: sehr|ganz|richtig|super|extra|total
  share:
    0.5: "[nur] (halb|[bis] zur hälfte|halb so (weit|hoch)|(auf|bis) schulterhöhe)"
    0.25: "[nur] [zu] (ein|einem) viertel"
    0.33: "[nur] [zu] (ein|einem) drittel"
    0.75: drei viertel|dreiviertel|fast ganz
  fully: ganz|komplett|so (weit|hoch) (du kannst|es geht|wie möglich|wie du kannst)
  slower: langsamer|nicht so schnell|zu schnell|vorsichtiger
  faster: schneller|nicht so langsam|zu langsam|beeil dich
  pace:
    "[Speed(0.3)]": <very> langsam|in zeitlupe|wie eine schnecke|so langsam (du kannst|wie möglich)
    "[Speed(0.5)]": "[schön|etwas|ein bisschen] (langsam|langsamer|vorsichtig)|nicht so schnell"
    "[Speed(1.5)]": "[<very>|etwas|ein bisschen] (schnell|schneller|flott)|so schnell (du kannst|wie möglich)"
    "[]": normal [schnell]
  measure: <about> [noch] {Q:quantity} [weit]
  reach:
    "[Further(0.12)]": "[noch] <tiny> [<more>]"
    "[Further(0.25)]": "[noch] <little> [<more>]|[noch] <more>"
    "[Further(0.5)]": "[noch] <lots> <more>"
    "[Part(F)]": "{F:share}"
    X: "{X:measure} [<more>]"
    "[]": <fully>
  glance:
    "[Further(0.12)]": <tiny> <more>
    "[Further(0.25)]": "[noch] [<little>] <more>"
    "[Part(0.15)]": <tiny>
    "[Part(0.3)]": <little>
    X: "{X:reach}"
  distance:
    "[Part(0.3)]": <tiny> [<more>]
    "[Part(0.6)]": "[noch] <little> [<more>]"
    "[Part(3)]": <lots> [<more>]
    "[Part(0.5)]": einen halben schritt
    X: "{X:measure} [<more>]"
    "[]": "[noch] <more>"
  stride:
    "[Part(0.3)]": winzigen|winzige|mini|<very> (kleinen|kleine)
    "[Part(0.6)]": kleinen|kleine|kleiner|kurzen|kurze
    "[Part(1.5)]": "[<very>] (großen|große|großer|riesigen|riesige|langen|lange)"
  circle: drehung|runde|umdrehung
  sweep:
    360: "[einmal] (ganz um|im kreis|um dich selbst|um die eigene achse)|eine (ganze|volle) <circle>"
    180: halb um|eine halbe <circle>
    90: eine (vierteldrehung|viertel <circle>)
    270: eine dreivierteldrehung
    45: eine achteldrehung
  angle:
    "[Degrees(N)]": <about> {N:sweep}
    "[Part(0.15)]": <tiny> [<more>]
    "[Part(0.3)]": "[noch] <little> [<more>]|[noch] <more>"
    "[Part(1.5)]": <lots> [<more>]
    "[Part(F)]": "{F:share}"
    X: "{X:measure} [<more>]"
  any_pace:
    P: "{P:pace}"
    "[]": "[einfach]"
  any_reach:
    X + P: "[aber] {X:reach} {P:any_pace}|{P:pace} {X:reach}"
    P: "{P:any_pace}"
  any_glance:
    X + P: "[aber] {X:glance} {P:any_pace}|{P:pace} {X:glance}"
    P: "{P:any_pace}"
  any_distance:
    X + P: "[aber] {X:distance} {P:any_pace}|{P:pace} {X:distance}"
    P: "{P:any_pace}"
  any_angle:
    X + P: "[aber] {X:angle} {P:any_pace}|{P:pace} {X:angle}"
    P: "{P:any_pace}"
  height:
    Up: höher|weiter (hoch|nach oben)
    Down: tiefer|niedriger|weiter (runter|nach unten)
  by_how_much:
    "[Further(0.12)]": "[noch] <tiny>"
    "[Further(0.5)]": "[noch] <lots>"
    X: "{X:measure}"
    "[Further(0.25)]": "[noch] [<little>]"
  measured:
    term(A + D, X + Y):
      - "[<put>|<raise>|<lower>] {A:arm} {X:any_reach} {D:way} [<tun>] {Y:any_reach}"
      - "[<put>|<raise>|<lower>] {A:arm} {X:by_how_much} {D:height} [<tun>] {Y:any_pace}"
      - (<put>|<raise>|<lower>) {Y:pace} {A:arm} {X:any_reach} {D:way}
    term(A + Up, X): <raise> {A:arm} {X:any_reach} [an]|{A:arm} {X:any_reach} <raise>|<raise> {X:pace} {A:arm}
    term(A + Down, X): <lower> {A:arm} {X:any_reach} [ab]|{A:arm} {X:any_reach} <lower>|<lower> {X:pace} {A:arm}
    term(Head + D, X + Y):
      - (schau|sieh|[<tilt>] [<dein>] kopf) {X:any_glance} {D:gaze} [<tun>] {Y:any_glance}
      - "{X:glance} {D:gaze} <schauen> {Y:any_pace}"
      - (schau|[<tilt>] [<dein>] kopf) {X:by_how_much} {D:height} {Y:any_pace}
    term(Step + D, X + Y):
      - <go> {X:any_distance} {D:heading} {Y:any_distance}
      - "{X:distance} {D:heading} <gehen> {Y:any_pace}"
      - "[mach|<go>] [einen|ein] {X:stride} schritt {D:heading} [<gehen>] {Y:any_pace}"
    term(Step + D, X): "{X:measure} {D:heading}"
    term(Turn + S, X + Y):
      - <rotate> {X:any_angle} {S:rotation} {Y:any_angle}
      - "[dich] {X:any_angle} {S:rotation} <drehen> {Y:any_pace}"
      - mach {X:angle} {S:rotation} {Y:any_pace}
    term(Turn + S, [Degrees(N)]): ({N:number} grad|{N:sweep}) {S:rotation}
    term(TurnAround, P): <rotate> {P:pace} um|[dich] {P:pace} umdrehen
    TurnAround: <rotate> (halb um|um 180 grad)|mach eine halbe <circle>
    TurnAround(Degrees(360)): <rotate> [einmal] (ganz um|im kreis|um dich selbst|um die eigene achse|[um] 360 grad)|[dich] [einmal] im kreis <drehen>|mach eine (ganze|volle) <circle>|mach eine pirouette
    term(M, X): "{M:dip} {X:depth}"
    M: "{M:flourish} <little>"
  dip:
    Bow: (verbeug|verbeuge) dich
    Nod: nick|nicke
  flourish:
    Wave: wink
    Clap: klatsch|klatsche
  unaimed:
    term(TurnLeft, X): (<rotate>|mach) {X:angle}
    term(StepForward, X): <go> {X:distance}|mach einen {X:stride} schritt
  times:
    1: einmal
    3: ein paarmal|ein paar
    N: "[noch] {N:so_oft}"

names:
  Degrees(_): um _ Grad
  Degrees(1): um ein Grad
  Degrees(360): einmal ganz herum
  Metres(_): um _ Meter
  Metres(1): um einen Meter
  Metres(0.5): um einen halben Meter
  Part(_): _ mal so weit wie sonst
  Part(0.15): ein ganz kleines Stück
  Part(0.25): zu einem Viertel
  Part(0.3): ein wenig
  Part(0.33): zu einem Drittel
  Part(0.4): ein Stück weit
  Part(0.5): zur Hälfte
  Part(0.6): ein Stück
  Part(0.75): fast ganz
  Part(1.5): weiter als sonst
  Part(3): ein großes Stück
  Further(_): etwas weiter
  Further(0.12): ein ganz kleines Stück
  Further(0.25): ein Stück
  Further(0.5): viel weiter
  Speed(1): so schnell wie sonst
  Speed(_): _ mal so schnell wie sonst
  Speed(0.3): ganz langsam
  Speed(0.5): langsam
  Speed(1.5): schnell
