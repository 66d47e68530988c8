# The Dutch words of teach/follow_ups.yaml. They are model-written.
version: 1

phrases:
  other:
    Way: "[de] (andere|verkeerde) kant [op]|andersom"
    Arm: "[<je>] (andere|verkeerde) (arm|hand)"
    Side: de andere
  sided:
    "[S, Arm]": "[<je>] {S:side} (arm|hand)"
    "[S, Side]": de {S:side}
  redo: (doe|herhaal|probeer) (dat|het|hetzelfde)|hetzelfde

understanding:
  CorrectMove.2: <objection> (allebei|beide armen)
  No: <objection> [met] (<other>|<sided>|<toward>|allebei) [<tail>]
  RequestMove.2: "[<lead>] [(doe|laat) hem] [weer] (omlaag|zakken) [<tail>]"
  RequestRepeat: "[<lead>] (opnieuw|nog een keer) [<tail>]"
  RequestAgain: "[<lead>] [<redo>] (opnieuw|nog een keer|nog) [<tail>]"
  RequestMove.3: "[<lead>] [<redo>] {N:times} [<tail>]"
  RequestMove.4: "[<lead>] [<redo>] ({N:times} [maar] {P:pace}|{P:pace} {N:times}) [<tail>]"
  Unsure.RequestMove.2: <redo> [opnieuw] {H:manner}
  Unsure.RequestMove.3: <redo> (opnieuw|nog een keer)
  RequestUndo: "[<lead>|<objection>] (maak (dat|het) ongedaan|zoals (net|daarnet)) [<tail>]"

texts:
  "[<objection>] [go|turn|look|with|use] {K:other} [<tail>]": "[<objection>] [met] {K:other} [<tail>]"
  <objection> [not (the|your) <side> [one|arm]] {P:sided} [<tail>]: <objection> {P:sided} [<tail>]
  "[your] <side> (arm|hand)": "[<je>] <side> (arm|hand)"
  "[not (the|your) <side> [one|arm]] {P:sided} [<tail>]": "{P:sided} [<tail>]"
  <objection> [not (the|your) <side> [one|arm]] {K:toward}: <objection> [niet <toward> [maar]] {K:toward}
  "[<lead>] [do] [it|that|the same] [with] {K:other} [too|as well] [<tail>]": "[<lead>] [<redo>] [ook] [met] {K:other} [ook] [<tail>]"
  "[<lead>] [do] [the same with] {P:sided} [too|as well]": "[<lead>] [<redo>] [ook] [met] {P:sided} [ook]"
  <negation> * <other>|my|his|her: <negation> * <other>|mijn|zijn|haar
  <negation>|<sized>|(i|we|he|she|they) [can|could|will] <redo>: <negation>|<sized>|ik|we|hij|ze
