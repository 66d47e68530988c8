# The German words of teach/sequences.yaml. They are model-written.
version: 1

phrases:
  action:
    M: "{M:sized}"
    term(M, P): "{M:sized} [aber] {P:pace}|{P:pace} {M:sized}"
  together: gleichzeitig|zusammen|zur (gleichen|selben) zeit|auf einmal|dabei
  step:
    M: "{M:action}"
    "[M, N]": "{M:action} und {N:action} <together>|{M:action} (und <together>|während du) ({N:action}|{N:made})"
  then: und|[und] (dann|danach|anschließend|jetzt|zum schluss|am ende|zuletzt|als nächstes)
  counted:
    Bow: verbeugungen
    TurnAround(Degrees(360)): drehungen
  there_and_back:
    "[A + Up, A + Down]": (<raise> {A:arm} [hoch]|[<put>] {A:arm} hoch) <then> [wieder] (runter|senk (ihn|sie) [wieder]|nimm (ihn|sie) [wieder] runter)
    "[Head + D, Head + E]": (schau|<tilt> <dein> kopf) {D:gaze} <then> {E:gaze}
    "[Step + D, Step + E]": <go> {D:heading} <then> [wieder] {E:heading}
    "[Turn + D, Turn + E]": <rotate> {D:rotation} <then> {E:rotation}
    "[OpenHands, CloseHands]": "[mach] <hands> auf und zu"
  steps:
    "[TurnAround(Degrees(360))] * N": <rotate> {N:times} [im kreis]
    "[S]": "{S:step} [nochmal|einmal]"
    "[S] * N": ["{S:step} {N:times} [hintereinander]", "{N:times} {S:step}", "mach {N:few} {S:counted}"]
    "[Clap] * N": (klatsch|klatsche) {N:times} in die hände
    term([S] * N, P): "{S:step} {N:times} [aber] {P:pace}"
    "[Step + D] * N": "[mach|<go>] [noch] {N:few} schritte {D:heading} [<gehen>]"
    term([Step + D] * N, X + P): "[mach|<go>] {N:few} ({X:stride}|{X:any_pace}) schritte {D:heading} [<gehen>] {P:any_pace}"
    "[A + Up, B + Up]": <raise> {A:arm} <then> {B:arm}
    "[A + Down, B + Down]": <lower> {A:arm} <then> {B:arm}
    term(S, P): "{S:there_and_back} {P:any_pace}"
    term(list(S) * N, P): "{S:there_and_back} {N:times} {P:any_pace}"
  before: "[aber] bevor du"
  after: "[aber] [erst] (nachdem|wenn) du"
  deed:
    Bow: verbeugung
    TurnAround(Degrees(360)): drehung
  deeds:
    "[M]": eine {M:deed}
    "[M] + R": eine {M:deed} [<then>] {R:deeds}
  several:
    S: "{S:steps}"
    list(R) + S:
      - "{S:steps} <after> {R:clause}"
      - "{S:steps} aber (zuerst|vorher|erst) {R:several}"
      - <before> {S:clause} {R:steps}
    list(S) + R:
      - "{S:steps} [<then>] {R:several}"
      - "{S:steps} <before> {R:clause}"
      - <after> {S:clause} [dann] {R:several}
  request:
    M: "[<lead>] {M:action} [nochmal] [<tail>]"
    S: "[<lead>] {S:several} [<tail>]"
    list(S) * N: "[<lead>] {S:several} [<then>] [mach] (das|das ganze|alles) {N:times} [<tail>]"
