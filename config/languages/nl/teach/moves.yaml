# The Dutch words of teach/moves.yaml. They are model-written.
version: 1

words:
  same:
    omhoog: [naar boven]
    omlaag: [naar beneden]
    vooruit: [naar voren]
    achteruit: [naar achteren, naar achter]

phrases:
  je: je|jouw|de|het
  side:
    Left: links|linker
    Right: rechts|rechter
  toward: "[naar] {S:side}"
  rotation:
    S: "{S:toward}"
    Left: linksom|tegen de klok in
    Right: rechtsom|met de klok mee
  arm:
    S + Arm: "[<je>] {S:side} (arm|hand)"
    LeftArm: "[<je>] (linkerarm|linkerhand)"
    RightArm: "[<je>] (rechterarm|rechterhand)"
    BothArms: "[allebei] [<je>] [beide|twee] (armen|handen)"
  which:
    A: "{A:arm}"
    S + Arm: "[<je>] {S:side}"
    BothArms: allebei|beide
  raise: til|hef|steek|optillen|opsteken
  lower: laten zakken|neerlaten
  put: doe|houd|hou|beweeg|strek|breng|laat
  doen: doen|houden|bewegen|strekken|steken|tillen|draaien
  way:
    Up: "[weer] (omhoog|op|in de lucht)"
    Down: "[weer] (omlaag|neer|zakken)"
    Forward: "[recht] vooruit"
    Side: opzij|zijwaarts|wijd
  go: loop|ga|stap|kom
  gaan: lopen|gaan|stappen|komen|zetten|doen
  heading:
    Forward: vooruit|rechtdoor|dichterbij|hier|naar me toe
    Backward: achteruit|terug
    S: "{S:toward}"
  gaze:
    S: "{S:toward}"
    Up: omhoog|naar het plafond
    Down: omlaag|naar de grond
    Forward: "[recht] vooruit|naar me"
  tilt: draai|beweeg|doe|kantel
  rotate: draai [je]
  aim:
    S: "{S:toward}"
    Up: omhoog
    Forward: vooruit|naar me
  give: maak|doe
  hands: "[<je>] [beide] (handen|hand|vingers)"
  move:
    OpenHands: open <hands>|[doe] <hands> open|<hands> (openen|opendoen)
    CloseHands: sluit <hands>|[doe] <hands> dicht|<hands> (sluiten|dichtdoen)|maak (een vuist|vuisten)
    HandsOnHips: "[zet|doe] [<je>] handen (in je zij|op je heupen) [zetten]"
    A + D: "[<put>|<raise>] {A:arm} {D:way} [<doen>]"
    A + Up: <raise> {A:arm}|{A:arm} <raise>
    A + Down: "{A:arm} <lower>"
    A + Side: spreid {A:arm}|{A:arm} spreiden
    Head + D: kijk {D:gaze}|{D:gaze} kijken|[<tilt>] [<je>] hoofd {D:gaze} [<doen>]
    Step + D: <go> {D:heading}|{D:heading} <gaan>|[zet|doe|<go>] [nog] (een|één) stap {D:heading} [<gaan>]
    Turn + S: <rotate> {S:rotation}|{S:rotation} draaien
    TurnAround: <rotate> om|[je] omdraaien
    Stand: sta [weer] op|ga [weer] staan|opstaan|gaan staan
    Sit: (ga|gaan) [weer] zitten|zit|zitten
    Crouch: hurk|hurken|kniel|(ga|zak) (op je hurken|door je knieën)
    LeftWave: zwaai met (links|<je> (linkerhand|linkerarm))
    Wave: zwaai [<greeted>] [met (rechts|<je> (hand|rechterhand))]|[<greeted>] zwaaien
    Bow: buig|buigen|[maak] een buiging [maken]
    Nod: knik [ja|met je hoofd]|[ja] knikken
    ShakeHead: schud (nee|[met] je hoofd)|(nee|je hoofd) schudden
    Clap: klap [in je handen]|[in je handen] klappen
    Point + D: wijs {D:aim}|{D:aim} wijzen
  greeted: naar (me|ons|iedereen)
  made:
    Wave: zwaait|hebt gezwaaid|het zwaaien
    Bow: buigt|hebt gebogen|[de] buiging
    Nod: knikt|hebt geknikt|het knikken
    Clap: klapt|hebt geklapt|het klappen
  near:
    StepForward: loop|lopen|zet een stap
    TurnAround: draai|draaien
    PointForward: wijs
  other_part: been|benen|linkerbeen|rechterbeen|voet|voeten|teen|knie|heup|billen|buik|schouder|schouders|elleboog|duim|nek|oog|ogen|oor|oren|neus|mond|tong
  stunt: spring|springen|hinkel|vlieg|vliegen|zwem|klim|kruip|knipoog|fluit|stamp|ren|rennen|ga liggen|(doe|maak) een (salto|handstand|koprol|radslag)
