# The German words of teach/follow_ups.yaml. They are model-written.
version: 1

phrases:
  other:
    Way: "[in] [die] (andere|falsche) richtung|andersrum|andersherum|anders um|umgekehrt"
    Arm: "[<dein>] (andere|anderen|anderer|falsche|falschen|falscher) (arm|hand)"
    Side: <dein> (andere|anderen)|[zur|auf die|die] (andere|anderen|falsche) seite|das andere <side>
  sided:
    "[S, Arm]": "[<dein>] {S:side} (arm|hand)"
    "[S, Side]": <dein> {S:side} [seite]
  redo: (mach|wiederhol|versuch) (das|es|das gleiche|dasselbe)|das gleiche|dasselbe

understanding:
  CorrectMove.2: <objection> beide [arme|hände]
  No: <objection> [mit] (<other>|<sided>|<toward>|beide [arme|hände]) [<tail>]
  RequestMove.2: "[<lead>] (senk (ihn|sie) [wieder]|[(nimm|mach|lass) (ihn|sie)] [wieder] runter) [<tail>]"
  RequestRepeat: "[<lead>] nochmal [<tail>]"
  RequestAgain: "[<lead>] ([<redo>] nochmal [nochmal]|[das] nochmal machen|wiederhol die bewegung) [<tail>]"
  RequestMove.3: "[<lead>] [<redo>|das] [nochmal] {N:times} [machen] [<tail>]"
  RequestMove.4: "[<lead>] [<redo>] [nochmal] ({N:times} [aber|und] {P:pace}|{P:pace} {N:times}) [<tail>]"
  Unsure.RequestMove.2: <redo> [nochmal] {H:manner}
  Unsure.RequestMove.3: <redo> nochmal|nochmal sehen
  RequestUndo: "[<lead>|<objection>] ([mach] [das|es] rückgängig [machen]|nimm (das|es) zurück|wie vorher) [<tail>]"

texts:
  "[<objection>] [go|turn|look|with|use] {K:other} [<tail>]": "[<objection>] [mit] {K:other} [<tail>]"
  <objection> [not (the|your) <side> [one|arm]] {P:sided} [<tail>]: <objection> [nicht <dein> <side> [arm] [sondern]] {P:sided} [<tail>]
  "[your] <side> (arm|hand)": <side> (arm|hand)
  "[not (the|your) <side> [one|arm]] {P:sided} [<tail>]": "[nicht <dein> <side> [arm] [sondern]] {P:sided} [<tail>]"
  <objection> [not (the|your) <side> [one|arm]] {K:toward}: <objection> [nicht [nach] <side> [sondern]] {K:toward}
  "[<lead>] [do] [it|that|the same] [with] {K:other} [too|as well] [<tail>]": "[<lead>] [<redo>] [auch] [mit] {K:other} [auch] [<tail>]"
  "[<lead>] [do] [the same with] {P:sided} [too|as well]": "[<lead>] [<redo>] [auch] [mit] {P:sided} [auch]"
  <negation> * <other>|my|his|her: <negation> * <other>|mein|meine|sein|seine|ihr
  <negation>|<sized>|(i|we|he|she|they) [can|could|will] <redo>: <negation>|<sized>|ich|wir|er|sie
