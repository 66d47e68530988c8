# The German words of teach/moves.yaml. They are model-written.
version: 1

words:
  same:
    hoch: [rauf, hinauf, herauf]
    um: [herum, rum]

phrases:
  dein: den|die|das|dem|der|deinen|deine|dein|deinem|deiner
  side:
    Left: links|linke|linken|linker
    Right: rechts|rechte|rechten|rechter
  toward: "[nach|zur|auf die] {S:side} [seite|um|rüber]"
  rotation:
    S: "{S:toward}"
    Right: im uhrzeigersinn
    Left: gegen den uhrzeigersinn
  arm:
    S + Arm: "[<dein>] {S:side} (arm|hand)"
    BothArms: "[<dein>] (beide|beiden) (arme|hände)|[<dein>] (arme|hände)|[<dein>] linken und [<dein>] rechten arm"
  which:
    A: "{A:arm}"
    S + Arm: "[<dein>] {S:side}"
    BothArms: beide
  raise: heb|heben|anheben|hochheben|hochnehmen|hochstrecken|hochhalten|hebst
  lower: senk|senken|runternehmen|runterlassen|runtermachen|senkst
  put: mach|nimm|streck|halt|halte|beweg|bewege|tu|bring|lass
  tun: machen|nehmen|strecken|halten|bewegen|tun|lassen|heben|senken|drehen|machst|nimmst|streckst|hältst
  way:
    Up: "[ganz|wieder] (hoch|nach oben|in die (luft|höhe)|über den kopf)"
    Down: "[ganz|wieder] (runter|nach unten|sinken|hängen)"
    Forward: "[gerade] (nach vorne|vor|geradeaus) [aus]"
    Side: (zur seite|seitlich|seitwärts|nach außen) [aus]|auseinander
  go: geh|lauf|komm|tritt|rück|rutsch|marschier|beweg dich
  gehen: gehen|laufen|kommen|machen|treten|gehst|läufst|machst
  heading:
    Forward: vorwärts|nach vorne|vor|geradeaus|näher|her|zu mir
    Backward: rückwärts|zurück|nach hinten
    S: "[seitwärts] {S:toward}"
  gaze:
    S: "{S:toward}"
    Up: hoch|nach oben|(zur|an die) decke|(zum|in den) himmel
    Down: runter|nach unten|(zum|auf den) boden|auf deine füße
    Forward: geradeaus|nach vorne|zu mir|mich an|(zur|in die) mitte
  tilt: dreh|beweg|bewege|neig|neige|mach|nimm|heb|senk
  rotate: dreh [dich]|wende dich
  drehen: drehen|drehst
  aim:
    S: "{S:toward}"
    Up: hoch|nach oben|(zur|an die) decke
    Forward: nach vorne|geradeaus|auf mich
  give: mach|zeig [mir|uns]
  hands: "[<dein>] [beide|beiden] (hände|hand|finger|fäuste)"
  schauen: schauen|gucken|sehen|schaust|guckst
  move:
    OpenHands: (öffne|spreiz|spreize) <hands>|[mach] <hands> auf|<hands> (öffnen|aufmachen)
    CloseHands: (schließ|schließe) <hands>|[mach] <hands> zu|<hands> (schließen|zumachen)|mach (eine faust|fäuste)|(eine faust|fäuste) machen
    HandsOnHips: "[stemm|stemme|leg|lege|<put>] [<dein>] (hände|arme) (in|an|auf) die (hüfte|hüften) [stemmen|legen]"
    A + D: "[<put>|<raise>|<lower>] {A:arm} {D:way} [<tun>]"
    A + Up: <raise> {A:arm} [an]|{A:arm} <raise>
    A + Down: <lower> {A:arm} [ab]|{A:arm} <lower>
    A + Forward: streck {A:arm} aus|{A:arm} (ausstrecken|vorstrecken)
    A + Side: (breite|breit) {A:arm} aus|{A:arm} ausbreiten
    Head + D: (schau|sieh) {D:gaze}|{D:gaze} <schauen>|[<tilt>] [<dein>] kopf {D:gaze} [<tun>]
    HeadUp: <raise> [<dein>] (kopf|kinn)|[<dein>] kopf <raise>|hochschauen|hochgucken
    HeadDown: <lower> [<dein>] kopf|[<dein>] kopf <lower>|runterschauen|runtergucken
    HeadForward: mich (anschauen|angucken|ansehen)|[mach] [<dein>] kopf gerade
    Step + D: <go> {D:heading}|{D:heading} <gehen>|[mach|<go>] [noch] [einen|ein|1] schritt {D:heading} [<gehen>]
    StepBackward: zurückgehen
    Turn + S: <rotate> {S:rotation}|[dich] {S:rotation} <drehen>|[mach] eine drehung {S:rotation}
    TurnAround: <rotate> um|[dich] (umdrehen|umdrehst)|kehrt
    Stand: steh [wieder] auf|[wieder] (aufstehen|aufstehst)|stell dich [wieder] (hin|gerade hin)|[dich] hinstellen
    Sit: setz dich [wieder] [hin|auf den boden]|[dich] [wieder] (hinsetzen|setzen|hinsetzt)|sitz|nimm platz
    Crouch: "[geh] in die (hocke|knie) [gehen]|(hock|hocke|knie) dich [hin]|[dich] (hinhocken|hinknien|ducken)|duck dich"
    LeftWave: wink [<greeted>] mit (links|<dein> linken (hand|arm))|mit (links|<dein> linken (hand|arm)) winken
    Wave: wink [<greeted>] [mit (rechts|<dein> [rechten] (hand|arm))]|[mir|uns] [mit <dein> [rechten] hand] (winken|zuwinken|winkst)|[mach] wink wink
    Bow: (verbeug|verbeuge|verneig|verneige) dich|[dich] (verbeugen|verbeugst)|[mach] eine verbeugung [machen]
    Nod: (nick|nicke) [mit dem kopf]|[mit dem kopf] (nicken|nickst)
    ShakeHead: (schüttel|schüttle|schüttele) [mit] <dein> kopf|[mit] [<dein>] kopf (schütteln|schüttelst)|kopfschütteln
    Clap: (klatsch|klatsche) [in die hände]|[in die hände] (klatschen|klatschst)|applaudiere|applaus
    Point + D: zeig [mit dem finger] {D:aim}|[mit dem finger] {D:aim} zeigen
  greeted: (mir|uns|allen|den kindern) [zu]|zum abschied
  made:
    Wave: gewinkt [hast]|gewunken [hast]|winkst|[das|dem] winken
    Bow: dich verbeugt hast|dich verbeugst|[die|der] verbeugung
    Nod: genickt hast|[das|dem] nicken
    Clap: geklatscht hast|[das|dem] klatschen
    Sit: dich (hingesetzt|gesetzt) hast
    Stand: aufgestanden bist
  near:
    StepForward: geh|lauf|laufen|gehen|mach einen schritt
    TurnAround: dreh dich|drehen
    PointForward: zeig (dahin|dorthin|auf *)
  other_part: bein|beine|fuß|füße|zeh|zehen|knie|ferse|hüfte|po|popo|bauch|brust|schulter|schultern|ellbogen|ellenbogen|daumen|hals|auge|augen|ohr|ohren|nase|mund|zunge|schwanz|flügel
  stunt:
    - spring|springe|springen|hüpf|hüpfe|hüpfen|flieg|fliege|fliegen|schwimm|schwimmen|kletter|klettern|krabbel|krabbeln|zwinker|zwinkern|lächle|lächeln|pfeif|pfeifen|stampf|stampfen|renn|rennen|leg dich [hin]|[dich] hinlegen
    - "[mach] (einen|ein|eine) (salto|handstand|kopfstand|purzelbaum|rad|hampelmann|spagat|rolle)|[mach] liegestütze"
