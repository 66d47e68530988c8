# The German words of teach/requests.yaml. They are model-written.
version: 1

phrases:
  objection: (<refusal>|nicht (den|die|das|so|der)|sorry|ups|warte|ich (sagte|meinte|meine|hab gesagt)) [nao|roboter] [<objection>]
  doing: bewegen|winken|verbeugen|laufen|gehen|drehen|tanzen|schauen|heben|klatschen|nicken
  forbidding:
    F: (<negation>|statt|anstatt) {F:step}
    "[]": <negation> bewegen
    Wave: wink nicht
    Sit: setz dich nicht [hin]
    Turn + S: <rotate> nicht {S:rotation}
    Step + D: <go> nicht {D:heading}
    Head + D: schau nicht {D:gaze}
    A + Up: <raise> (nicht {A:arm}|{A:arm} nicht) [hoch]
  instead: "[sondern|aber] [lieber|nur|stattdessen] ({M:action}|{M:several}) [<tail>]"

understanding:
  Yes: "[ja|okay|klar] (mach [das|ruhig]|leg los|los) [<tail>]"
  Unsure.No: nein (ich|wir) nicht
  Stop: "[<lead>|nein] (beweg dich nicht|nicht [mehr] bewegen|keine bewegung|stillhalten|halt still) [mehr] [<tail>]"
  Unsure.RequestMove: "[<lead>] [ich] (wette|wetten) [dass] du kannst nicht {M:request}"
  Forbid: nicht mehr <doing>
  Unfinished: "[<lead>] [<several> [<then>]] (beweg|bewege) <dein> <side>"
  Forbid.2: "[<lead>|<objection>] <forbidding> [<tail>]"
  RequestMove.5: "{M:request} auch|auch {M:request}"
  CorrectMove.2: ["<objection> [lieber|sondern] {M:request}", "(lieber|stattdessen) {M:request}"]

texts:
  <raise> (<arm>|[your|the] head) {D:way}: <raise> (<arm>|[<dein>] kopf) {D:way}
  <lower> (<arm>|[your|the] head) {D:way}: <lower> (<arm>|[<dein>] kopf) {D:way}
  second|seconds|minute|minutes: sekunde|sekunden|minute|minuten
  for {Q:quantity} [<tail>]: "[für] {Q:quantity} [lang] [<tail>]"
  "[<lead>] [i] {F:forbidding} [(or|and) <step>] {M:instead}": "[<lead>] {F:forbidding} [(oder|und) <step>] {M:instead}"
  "{M:request} [and|but] {F:forbidding} [<tail>]": "{M:request} [und|aber] {F:forbidding} [<tail>]"
  "{M:request} [and|but] not {D:gaze} [one|arm|hand]": "{M:request} [und|aber] nicht [<dein>] {D:gaze} [arm|hand]"
  not {D:gaze} {M:instead}: nicht {D:gaze} {M:instead}
