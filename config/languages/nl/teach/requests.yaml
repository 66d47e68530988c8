# The Dutch words of teach/requests.yaml. They are model-written.
version: 1

phrases:
  objection: (<refusal>|niet (die|zo)|sorry|oeps|wacht|ik (zei|bedoel|bedoelde)) [nao|robot] [<objection>]
  doing: bewegen|zwaaien|buigen|lopen|draaien|dansen|kijken|optillen|klappen|knikken|zitten
  forbidding:
    F: (<negation>|in plaats van) {F:step}
    "[]": <negation> bewegen
    Wave: zwaai niet
    Sit: ga niet zitten
    Turn + S: <rotate> niet {S:rotation}
    Step + D: <go> niet {D:heading}
    Head + D: kijk niet {D:gaze}
  instead: "[maar] [liever|alleen] ({M:action}|{M:several}) [<tail>]"

understanding:
  Yes: "[ja|oké] (doe maar|toe maar|ga je gang) [<tail>]"
  Unsure.No: nee (ik|we) niet
  Stop: "[<lead>|nee] (beweeg niet|niet [meer] bewegen|blijf stil [staan]) [<tail>]"
  Unsure.RequestMove: none
  Forbid: niet meer <doing>
  Unfinished: "[<lead>] [<several> [<then>]] beweeg <je> <side>"
  Forbid.2: "[<lead>|<objection>] <forbidding> [<tail>]"
  RequestMove.5: "{M:request} ook|ook {M:request}"
  CorrectMove.2: <objection> [liever] {M:request}

texts:
  <raise> (<arm>|[your|the] head) {D:way}: (til|hef) (<arm>|[<je>] hoofd) {D:way}
  <lower> (<arm>|[your|the] head) {D:way}: none
  second|seconds|minute|minutes: seconde|seconden|minuut|minuten
  for {Q:quantity} [<tail>]: "{Q:quantity} [lang] [<tail>]"
  "[<lead>] [i] {F:forbidding} [(or|and) <step>] {M:instead}": "[<lead>] {F:forbidding} [(of|en) <step>] {M:instead}"
  "{M:request} [and|but] {F:forbidding} [<tail>]": "{M:request} [en|maar] {F:forbidding} [<tail>]"
  "{M:request} [and|but] not {D:gaze} [one|arm|hand]": "{M:request} [en|maar] niet {D:gaze}"
  not {D:gaze} {M:instead}: niet {D:gaze} {M:instead}
