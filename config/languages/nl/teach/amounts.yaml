# The Dutch words of teach/amounts.yaml. They are model-written.
version: 1

phrases:
  about: "[maar] [ongeveer|precies]"
  little: "[maar] (een [klein] (beetje|stukje)|iets|ietsje|wat)"
  tiny: "[maar] een (heel klein|piepklein) (beetje|stukje)"
  lots: veel|een (heel|flink) (stuk|eind)
  more: meer|verder
  very: heel|erg|super|extra
  share:
    0.5: half|halverwege|tot de helft
    0.25: "[voor] een kwart"
    0.75: driekwart|bijna helemaal
  fully: helemaal|zo (ver|hoog) (mogelijk|als je kunt)
  slower: langzamer|rustiger|niet zo snel|te snel
  faster: sneller|niet zo langzaam|te langzaam
  pace:
    "[Speed(0.3)]": <very> langzaam|als een slak
    "[Speed(0.5)]": "[wat] (langzaam|langzamer|rustig)"
    "[Speed(1.5)]": "[<very>|wat] (snel|sneller|vlug)"
    "[]": normaal
  measure: <about> [nog] {Q:quantity}
  reach:
    "[Further(0.12)]": "[nog] <tiny> [<more>]"
    "[Further(0.25)]": "[nog] (<little> [<more>]|<more>)"
    "[Further(0.5)]": <lots> <more>
    "[Part(F)]": "{F:share}"
    X: "{X:measure} [<more>]"
    "[]": <fully>
  glance:
    "[Further(0.25)]": "[nog] [<little>] <more>"
    "[Part(0.15)]": <tiny>
    "[Part(0.3)]": <little>
    X: "{X:reach}"
  distance:
    "[Part(0.3)]": <tiny> [<more>]
    "[Part(0.6)]": "[nog] <little> [<more>]"
    "[Part(3)]": <lots> [<more>]
    "[Part(0.5)]": een halve stap
    X: "{X:measure} [<more>]"
  stride:
    "[Part(0.3)]": piepkleine|<very> kleine
    "[Part(0.6)]": kleine|korte
    "[Part(1.5)]": "[<very>] (grote|lange)"
  circle: rondje|draai|slag
  sweep:
    360: helemaal rond|een (heel|hele) <circle>
    180: een (half|halve) <circle>
    90: een (kwartslag|kwart <circle>)
  angle:
    "[Degrees(N)]": <about> {N:sweep}
    "[Part(0.15)]": <tiny> [<more>]
    "[Part(0.3)]": "[nog] <little> [<more>]"
    "[Part(1.5)]": <lots> [<more>]
    X: "{X:measure} [<more>]"
  any_pace:
    P: "{P:pace}"
    "[]": "[gewoon]"
  any_reach:
    X + P: "[maar] {X:reach} {P:any_pace}|{P:pace} {X:reach}"
    P: "{P:any_pace}"
  any_glance:
    X + P: "[maar] {X:glance} {P:any_pace}|{P:pace} {X:glance}"
    P: "{P:any_pace}"
  any_distance:
    X + P: "[maar] {X:distance} {P:any_pace}|{P:pace} {X:distance}"
    P: "{P:any_pace}"
  any_angle:
    X + P: "[maar] {X:angle} {P:any_pace}|{P:pace} {X:angle}"
    P: "{P:any_pace}"
  height:
    Up: hoger
    Down: lager
  by_how_much:
    "[Further(0.12)]": "[nog] <tiny>"
    "[Further(0.5)]": "[nog] <lots>"
    X: "{X:measure}"
    "[Further(0.25)]": "[nog] [<little>]"
  measured:
    term(A + D, X + Y):
      - "[<put>|<raise>] {A:arm} {X:any_reach} {D:way} [<doen>] {Y:any_reach}"
      - "[<put>|<raise>] {A:arm} {X:by_how_much} {D:height} {Y:any_pace}"
    term(Head + D, X + Y): (kijk|[<tilt>] [<je>] hoofd) {X:any_glance} {D:gaze} {Y:any_glance}
    term(Step + D, X + Y):
      - <go> {X:any_distance} {D:heading} {Y:any_distance}
      - "{X:distance} {D:heading} [<gaan>] {Y:any_pace}"
      - "[zet|doe] een {X:stride} stap {D:heading} {Y:any_pace}"
    term(Turn + S, X + Y):
      - <rotate> {X:any_angle} {S:rotation} {Y:any_angle}
      - "{X:angle} {S:rotation} draaien {Y:any_pace}"
    TurnAround(Degrees(360)): <rotate> (helemaal rond|een [heel] rondje)|een rondje draaien
    term(M, X): "{M:dip} {X:depth}"
    M: "{M:flourish} <little>"
  dip:
    Bow: buig
    Nod: knik
  flourish:
    Wave: zwaai
    Clap: klap
  unaimed:
    term(TurnLeft, X): <rotate> {X:angle}
    term(StepForward, X): <go> {X:distance}
  times:
    3: een paar keer
    N: "[nog] {N:few} (keer|maal)"

names:
  Degrees(_): over _ graden
  Degrees(1): over 1 graad
  Degrees(360): een heel rondje
  Metres(_): over _ meter
  Metres(1): over 1 meter
  Metres(0.5): over een halve meter
  Part(_): _ keer zo ver als anders
  Part(0.15): een heel klein beetje
  Part(0.25): voor een kwart
  Part(0.3): een beetje
  Part(0.33): voor een derde
  Part(0.4): een stukje
  Part(0.5): tot de helft
  Part(0.6): een stukje
  Part(0.75): bijna helemaal
  Part(1.5): verder dan anders
  Part(3): een heel eind
  Further(_): iets verder
  Further(0.12): een heel klein beetje
  Further(0.25): een beetje
  Further(0.5): veel verder
  Speed(1): zo snel als anders
  Speed(_): _ keer zo snel als anders
  Speed(0.3): heel langzaam
  Speed(0.5): langzaam
  Speed(1.5): snel
