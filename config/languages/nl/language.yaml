# Dutch that is said, heard or shown outside any domain. It is model-written.
# The file of each key's name in config/ explains it.
version: 1

notices:
  Dropped: Sorry, dat moest ik afbreken. Vraag het nog eens als je het nog wilt.
  Missed: Sorry, ik kon even niet luisteren. Als je iets zei, zeg het dan nog eens.

fillers: [Even denken., Een momentje., Even kijken.]

backchannels: [ja, oké, precies, goed]

screen:
  Title: Speel met NAO
  Agree: Ja
  Disagree: Nee
  Stop: Stop
  Stopped: De robot moet stoppen.
  Send: Stuur
  YourAnswer: Jouw antwoord
  Choices: Antwoorden
  Picture: Het plaatje bij deze vraag
  Players: Spelers en punten
  Points: Punten
  WhoAreYou: Wie speelt er op dit scherm?
  Everyone: Iedereen
  Change: Verander wie er op dit scherm speelt
  YourTurn: Jij bent aan de beurt!
  TurnOf: "{name} is aan de beurt"
  Robot: NAO
  Heard: Gehoord
  Ready: Klaar om te spelen
  Paused: Pauze
  Join: Scan om mee te doen
  Again: Dat telde niet. Probeer het nog eens.
  Offline: Geen verbinding. Opnieuw proberen…
  Full: Er zijn te veel schermen open. Opnieuw proberen…

endings:
  never:
    - e+h+m*|u+h*m+|u+h+|h+m+
    - en|of|want|omdat|als|en dan
    - de|mijn|jouw|onze
    - ik bedoel|of liever
  seldom:
    - het|een|is|zijn|was|heet|wil|maar|kun je|kan je
    - voor|van|in|naar|met|zonder|ik|hoe|hoeveel|welke?|dus|dan|misschien
    - \S+ (nee|sorry|wacht)
    - ^ik (denk|geloof)

# The words of a table of questions, under their English ones. "true" and "false" pair up in order.
sheet:
  question: [vraag, vragen, opgave]
  answer: [antwoord, antwoorden]
  solution: [oplossing]
  correct: [goede, goed, juiste, juist]
  wrong: [foute, fout]
  option: [optie, keuze]
  choices: [opties, keuzes]
  other: [andere]
  topic: [onderwerp, thema, vak, categorie]
  difficulty: [moeilijkheid, niveau]
  easy: [makkelijk, gemakkelijk]
  medium: [gemiddeld]
  hard: [moeilijk]
  explanation: [uitleg, toelichting]
  picture: [afbeelding, plaatje, foto]
  tolerance: [tolerantie, marge]
  unit: [eenheid]
  type: [soort]
  short: [kort]
  number: [getal, nummer]
  "true": [waar, waar, juist]
  "false": [niet waar, onwaar, onjuist]
  "yes": [ja]
  "no": [nee]

symbols:
  - within: <equation>|(?i:wat is|hoeveel is|bereken) <term>(?=[?:]|(?<=\.)|$)
    rules:
      <left> ?[-–] ?(?=[-(√.]*[\w□]): " min "
      '(?<=\d) ?: ?(?=\d)': " gedeeld door "
  - rising: true
    rules:
      (<year>) ?<dash> ?(<year>): '\1 tot \2'
      (?<![\w.,/^-])(\d+)[-–](\d+)(?![\d/]|-\d): '\1 tot \2'
  - rules:
      <left> [-–] <right>|<sign>|−: " min "
      "%": " procent "
      ° ?C\b|℃: ° Celsius
      °: " graden "
      € ?(<number>)|(<number>) ?€: '\1\2 euro'
      (?<=[\w)]) ?\^ ?(?=[-+\d(]|min|<letter>): " tot de macht "
      √: " wortel "
      (?<![\w.,/])1/2<ends>: een half
      (?<![\w.,/])1/3<ends>: een derde
      (?<![\w.,/])1/4<ends>: een kwart
      (?<![\w.,/])3/4<ends>: drie kwart
      <left> ?/ ?<right>|÷: " gedeeld door "
      <left> ?[*·⋅] ?<right>|(?<=\d) ?x ?(?=\d)|×: " keer "
      <: " kleiner dan "
      (?<![-=])>: " groter dan "
      =(?!>): " is "
      \+: " plus "
      _{2,}|(?<!\w)_(?!\w)|□: " puntje puntje "
