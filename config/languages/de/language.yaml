# German that is said, heard or shown outside any domain. It is model-written.
# The file of each key's name in config/ explains it.
version: 1

notices:
  Dropped: Entschuldigung, das musste ich abbrechen. Frag mich noch einmal, wenn du es noch möchtest.
  Missed: Entschuldigung, ich konnte kurz nicht zuhören. Wenn du etwas gesagt hast, sag es bitte noch einmal.

fillers: [Einen Moment., Mal sehen., Ich überlege.]

backchannels: [äh, ähm, ach, ach so, ja, genau, gut, klar, stimmt, echt]

endings:
  never:
    - ä+h+m*|ö+h+m*|h+m+
    - und|oder|aber|weil|dass|wenn|als|und dann
    - einen|einem|einer|dem|den|des|(mein|dein)(e|en|em|er)?
    - ich meine|oder besser
  seldom:
    - der|die|das|eine|ist|sind|war|heiße|heißt|möchte|will|kannst du
    - für|von|vom|zum|zur|im|in|nach|mit|ohne|ich|wie|wie viele|welche[rs]?|also|dann|vielleicht
    - \S+ (nein|nee|sorry|quatsch)
    - ^ich (glaube|denke)

screen:
  Title: Spiel mit NAO
  Agree: Ja
  Disagree: Nein
  Stop: Stopp
  Stopped: Der Roboter soll anhalten.
  Send: Senden
  YourAnswer: Deine Antwort
  Choices: Antworten
  Picture: Das Bild zu dieser Frage
  Players: Spieler und Punkte
  Points: Punkte
  WhoAreYou: Wer spielt an diesem Bildschirm?
  Everyone: Alle
  Change: Ändern, wer an diesem Bildschirm spielt
  YourTurn: Du bist dran!
  TurnOf: "{name} ist dran"
  Robot: NAO
  Heard: Gehört
  Ready: Gleich geht es los
  Paused: Pause
  Join: Scannen und mitspielen
  Again: Das hat nicht gezählt. Bitte noch einmal.
  Offline: Keine Verbindung. Neuer Versuch …
  Full: Zu viele Bildschirme sind offen. Neuer Versuch …

# The words of a table of questions, under their English ones. "true" and "false" pair up in order.
sheet:
  question: [Frage, Fragen, Fragetext, Aufgabe]
  answer: [Antwort, Antworten]
  solution: [Lösung]
  correct: [richtige, richtig, korrekte]
  wrong: [falsche, falsch]
  option: [Auswahl, Möglichkeit, Antwortmöglichkeit]
  choices: [Antwortmöglichkeiten, Optionen]
  other: [weitere, andere]
  topic: [Thema, Fach, Kategorie]
  difficulty: [Schwierigkeit, Schwierigkeitsgrad, Stufe]
  easy: [leicht, einfach]
  medium: [mittel]
  hard: [schwer, schwierig]
  explanation: [Erklärung, Begründung]
  picture: [Bild, Foto]
  tolerance: [Toleranz]
  unit: [Einheit]
  type: [Typ, Art, Fragetyp]
  short: [kurz, Kurzantwort, offen]
  number: [Zahl, Nummer]
  letter: [Buchstabe]
  "true": [wahr, richtig]
  "false": [falsch, falsch]
  "yes": [ja]
  "no": [nein]

symbols:
  - within: <equation>|(?i:was ist|wie ?viel ist|was ergibt|berechne|rechne) <term>(?=[?:]|(?<=\.)|$)
    rules:
      <left> ?[-–] ?(?=[-(√.]*[\w□]): " minus "
      "(?<=\\d) ?: ?(?=\\d)": " geteilt durch "
  - rules:
      (?i)\b((?:von|seiten?|kapitel|klassen?) <number>|\d:\d\d) ?<dash> ?(?=\d): '\1 bis '
      (?<=\d)–(?=\d)|(?<=\d) ?<dash> ?(?=\d\d?\. <month>|\d+ (?:Tag|Woche|Monat|Jahr|Uhr)): " bis "
  - rising: true
    rules:
      (<year>) ?<dash> ?(<year>): '\1 bis \2'
      (?<![\w.,/^-])(\d+)-(\d+)(?![\d/]|-\d): '\1 bis \2'
  - rules:
      <left> [-–] (?!(?<=\D\d\d...)<year>)<right>|<sign>|−|<before_alone>[-–]<alone>: " minus "
      "%": " Prozent "
      ° ?C\b|℃: ° Celsius
      °: " Grad "
      €(<number>)|(<number>) ?€: '\1\2 Euro'
      (?<=\d) ?cm\^2<ends>: " Quadratzentimeter"
      (?<=\d) ?km\^2<ends>: " Quadratkilometer"
      (?<=\d) ?m\^2<ends>: " Quadratmeter"
      (?<=[\w)]) ?\^ ?(?=[-+\d(]|minus|<letter>): " hoch "
      √: " Wurzel aus "
      (?<![^\W\d])π(?![^\W\dr]): " Pi "
      (?<![\w.,/])1/2<ends>: ein halb
      (?<![\w.,/])1/3<ends>: ein Drittel
      (?<![\w.,/])1/4<ends>: ein Viertel
      (?<![\w.,/])3/4<ends>: drei Viertel
      (<year>)/(?=\d\d<ends>|<year>): '\1 '
      "<left> ?/ ?<right>|(?<=\\d) : (?=\\d)|÷": " geteilt durch "
      <left> ?[*·⋅] ?(?:<right>|(?= ?minus))|(?<=\d) ?x ?(?=\d)|×: " mal "
      ≤|<=: " kleiner oder gleich "
      ≥|>=: " größer oder gleich "
      ≠: " ungleich "
      <: " kleiner als "
      (?<![-=])>: " größer als "
      (?<![A-Za-z]{3})=(?!>)|=(?![\w>]): " gleich "
      \+: " plus "
      _{2,}|(?<!\w)_(?!\w)|□: " Lücke "
