# The German words of talk/examples_robot.yaml. They are model-written.
version: 1

understanding:
  Remark.Age: >-
    wie viele Jahre bist du alt | wann hast du Geburtstag | bist du älter als ich | wann wurdest du gebaut |
    bist du noch ein Kind
  Remark.OwnName: wie ist dein Name | wie soll ich dich nennen | hast du einen Nachnamen | warum heißt du so
  Remark.Alive: >-
    bist du ein Junge oder ein Mädchen | bist du ein richtiger Mensch | kannst du sterben |
    steckt da jemand in dir drin | bist du eine Maschine
  Remark.Feelings: >-
    hast du Gefühle | bist du manchmal traurig | bist du glücklich | hast du Angst im Dunkeln | tut dir etwas weh |
    wird dir nie langweilig
  Remark.Friends: hast du Freunde | willst du mein Freund sein | magst du mich | wer ist dein bester Freund | sind wir Freunde
  Remark.Family: hast du eine Mama | hast du Geschwister | wer hat dich gebaut | hast du ein Haustier | bist du verheiratet
  Remark.Home: >-
    wo wohnst du | woher kommst du | gehst du zur Schule | warst du schon mal im Urlaub |
    kommst du mit zu mir nach Hause
  Remark.Food: >-
    was isst du | musst du schlafen | hast du Hunger | kannst du trinken | musst du aufgeladen werden |
    musst du aufs Klo
  Remark.Favourite: >-
    welche Farbe magst du am liebsten | magst du Fußball | was spielst du am liebsten |
    welches Tier findest du am besten | magst du Pizza
  Remark.Body: >-
    warum leuchten deine Augen | woraus bist du gemacht | warum bist du so klein | wieso hast du nur drei Finger |
    wie funktionierst du
  Remark.Senses: kannst du mich sehen | hörst du mich | siehst du was ich anhabe | wie viele Finger zeige ich
  Remark.Abilities: >-
    kannst du tanzen | kannst du singen | kannst du Fußball spielen | kannst du Englisch | kannst du fliegen |
    was kannst du noch alles
  Remark.Clever: weißt du alles | woher weißt du das alles | bist du schlau | bist du klüger als ich | machst du auch Fehler
  Remark.Harmless: bist du gefährlich | bist du ein böser Roboter | willst du die Welt erobern | beißt du
  Remark.Compliment: >-
    du bist cool | du bist so süß | ich mag dich | du bist der beste Roboter | du bist echt schlau |
    ich hab dich lieb
  Remark.Insult: >-
    du bist ein dummer Roboter | ich mag dich nicht | du kannst gar nichts | du siehst komisch aus |
    du gehörst auf den Schrott
  Remark.Joke: sag etwas Lustiges | kennst du einen guten Witz | bring mich zum Lachen | ich will einen Witz hören
  Remark.Riddle: >-
    was ist grün und klopft an die Tür | warum können Geister nicht lügen | was sagt der eine Stift zum anderen |
    treffen sich zwei Fische
  Remark.Announcement: >-
    weißt du was | ich muss dir etwas erzählen | soll ich dir was sagen | ich kenne einen Witz |
    rate mal was passiert ist
  Remark.Laughter: das ist lustig | der war gut | ich lache mich kaputt | du bist witzig
