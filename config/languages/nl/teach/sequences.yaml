# The Dutch words of teach/sequences.yaml. They are model-written.
version: 1

phrases:
  action:
    M: "{M:sized}"
    term(M, P): "{M:sized} [maar] {P:pace}|{P:pace} {M:sized}"
  together: tegelijk|tegelijkertijd|samen
  step:
    M: "{M:action}"
    "[M, N]": "{M:action} en {N:action} <together>|{M:action} terwijl je {N:made}"
  then: en|[en] (dan|daarna|vervolgens|nu|tot slot|als laatste)
  counted:
    Bow: buigingen
    TurnAround(Degrees(360)): rondjes
  there_and_back:
    "[A + Up, A + Down]": "[<put>|<raise>] {A:arm} (omhoog|op) <then> [weer] (omlaag|neer)"
    "[Head + D, Head + E]": kijk {D:gaze} <then> {E:gaze}
    "[Step + D, Step + E]": <go> {D:heading} <then> [weer] {E:heading}
  steps:
    "[S]": "{S:step} [opnieuw]"
    "[S] * N": ["{S:step} {N:times}", "{N:times} {S:step}", "(maak|draai) {N:few} {S:counted}"]
    term([S] * N, P): "{S:step} {N:times} [maar] {P:pace}"
    "[Step + D] * N": "[zet|doe|<go>] [nog] {N:few} stappen {D:heading} [<gaan>]"
    term([Step + D] * N, X): "[zet|doe|<go>] {N:few} {X:stride} stappen {D:heading}"
    term(S, P): "{S:there_and_back} {P:any_pace}"
  before: "[maar] voordat je"
  after: "[maar] [pas] nadat je"
  deed:
    Bow: buiging
  deeds:
    "[M]": een {M:deed}
  several:
    S: "{S:steps}"
    list(R) + S: ["{S:steps} <after> {R:clause}", "{S:steps} maar eerst {R:several}", "<before> {S:clause} {R:steps}"]
    list(S) + R: ["{S:steps} [<then>] {R:several}", "{S:steps} <before> {R:clause}", "<after> {S:clause} {R:several}"]
  request:
    M: "[<lead>] {M:action} [opnieuw] [<tail>]"
    S: "[<lead>] {S:several} [<tail>]"
    list(S) * N: "[<lead>] {S:several} [<then>] doe (dat|alles) {N:times} [<tail>]"
