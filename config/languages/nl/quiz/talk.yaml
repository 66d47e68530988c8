# The Dutch words of quiz/talk.yaml. They are model-written.
version: 1

phrases:
  wanting: <shall>|stel me|vraag me|geef me|heb je [ook]|mag ik
  no_topic: meer|nog|andere|de|het|een|deze|je|mijn|me|geen|eerste|volgende|laatste|quiz|iets|makkelijke|makkelijkere|moeilijke|moeilijkere|nieuwe|leuke|<number>
  school_subject: rekenen|taal|geschiedenis|aardrijkskunde|dieren|ruimte|sport|muziek|voetbal|eten|natuur
  level:
    Easier: makkelijker|makkelijkere
    Harder: moeilijker|moeilijkere
  dismay:
    Protest: "[nee|maar|hé] (dat is (fout|niet (goed|waar))|[dat] klopt niet)"
    Puzzled: oh nee|o nee|oei
  going_along: "[oh|nou] (waarom niet|als je wilt|mij best|vooruit dan|kom maar op)"

understanding:
  RequestRepeat: "[<lead>|sorry] vraag (het|dat) (nog een keer|opnieuw) [<tail>]"
  Remark.Left: "[<lead>] (hoeveel [vragen] [komen er|zijn er] nog|hoe lang nog|is dit de laatste [vraag]) [<tail>]"
  Remark.Easier: "[<lead>] [dit is|het is|deze is|dat is] [veel] (zo|te) moeilijk"
  Remark: "[<lead>] (maak (het|ze) [wat|iets] {W:level}|[<wanting>] [een] {W:level} (vraag|vragen)) [<tail>]"
  Remark.Protest: "[<refusal>|maar|hé] je (hebt (het fout|ongelijk)|vergist je|speelt vals) [<tail>]"
  Remark.Protest.2: "[nee|maar|hé] [dat is|dit is] [<surely>] (niet eerlijk|oneerlijk|gemeen) [<tail>]"
  RequestHelp: "[<lead>] ik heb hulp nodig (bij deze vraag|hiermee) [<tail>]"
  Remark.Standing: "[<lead>] (wie staat [er] voor|sta ik voor|win ik|ben ik aan het winnen) [<tail>]"
  Remark.MyName: "[<lead>] (hoe heet ik|weet je [nog] (hoe ik heet|mijn naam)) [<tail>]"
  Remark.NotTopic.None: "[<lead>] ([<wanting>] [een] ander onderwerp|vraag [me] iets anders) [<tail>]"
  Remark.NotTopic: "[<lead>|nee] [ik wil] geen vragen [meer] over {X} [meer] [<tail>]"
  Remark.Topic: "[<lead>] [<wanting>] [een] (vraag|vragen|iets|quiz) over [de|het] {X} [stellen|doen] [<tail>]"

texts:
  false: onwaar
  about|question|questions|ones|quiz: over
  "[<lead>] <shall> (do|have|try) [some] {X} [instead] [<tail>]": "[<lead>] <shall> {X} doen [<tail>]"

acts:
  Respond(Standing):
    - Nog niemand heeft een punt.
    - Jij staat voor! Jij hebt er {score[0]} van de {score[2]}, en ik {score[1]}.
    - Ik sta nu voor. Jij hebt er {score[0]} van de {score[2]}, en ik {score[1]}.
    - We staan gelijk. Jij hebt er {score[0]} van de {score[2]}, en ik {score[1]}.
  Respond(MyName): ["Jij bent {player}.", Ik weet niet hoe je heet.]
  Respond(Left(N)):
    - Deze ronde mag je me er nog {N} stellen.
    - Dit is de laatste vraag van de ronde.
    - Na deze {"komt" if N == 1 else "komen"} er deze ronde nog {N}.
  Respond(Left): We spelen ronde voor ronde, en we kunnen stoppen wanneer je wilt.
  Respond(Why):
    - Dat zeg ik niet zolang de vraag open is, anders verklap ik iets.
    - "Over mijn vorige vraag: {answer_reason}"
    - Ik weet niet waarom. In mijn quizboek staat alleen het antwoord.
  Respond(Protest): Sorry als het oneerlijk lijkt. Ik volg mijn quizboek, en een volwassene kan het nakijken.
  Respond(Puzzled): "Het is een lastige. Je kunt zeggen: herhaal, hint, of overslaan."
  Respond(Dull): "Jammer dat je het niet leuk vindt. Je kunt zeggen: mijn beurt, of, ik wil stoppen."
  Respond(Wish(_, Fixed)): Sorry, de vragen van vandaag staan al vast.
  Respond(Wish(Easier, Granted)):
    - "Oké, hierna kies ik makkelijkere. Je mag nu gokken, of zeg: overslaan."
    - Oké, ik kies makkelijkere vragen.
  Respond(Wish(Easier, _)):
    - "Makkelijkere heb ik niet, maar je mag gokken, of zeg: overslaan."
    - Makkelijkere vragen heb ik niet, maar gokken mag altijd.
  Respond(Wish(Harder, Granted)): Oké, hierna kies ik moeilijkere.
  Respond(Wish(Harder, _)): Knap! Moeilijkere heb ik niet.
  Respond(Wish(_, Lacking(T))):
    - Sorry, dat onderwerp heb ik niet. Ik heb wel {T}.
    - Sorry, mijn vragen zijn niet op onderwerp gesorteerd.
  Respond(Wish(Topic(_), Granted)): Oké, mijn volgende vragen gaan over {wished_topics[0]}.
  Respond(Wish(NotTopic(_), Granted)): Oké, mijn volgende vragen gaan niet over {wished_topics[0]}.
  Respond(Wish(_, _)): Sorry, zulke vragen heb ik niet meer.
  Respond(Topic(_)): Zeg dat nog eens als we de quiz spelen.
  Respond(NotTopic(_)): Zeg dat nog eens als we de quiz spelen.
