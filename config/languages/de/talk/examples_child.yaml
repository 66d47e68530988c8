# The German words of talk/examples_child.yaml. They are model-written.
version: 1

understanding:
  Remark.BadNews.GoodNews: >-
    ich habe ein Tor geschossen | wir fahren bald in den Urlaub | ich habe ein neues Fahrrad |
    ich habe eine Eins in Mathe | ich habe mein Seepferdchen geschafft | wir haben gewonnen
  Remark.BadNews: >-
    meine Oma ist im Krankenhaus | mein Spielzeug ist kaputt | wir haben das Spiel verloren |
    mein Freund ist weggezogen | meine Katze ist krank
  Remark.BadNews.Pet: >-
    ich habe einen Hund | meine Katze heißt Mimi | wir haben zu Hause Kaninchen |
    mein Hamster schläft den ganzen Tag | ich bekomme ein Pony
  Remark.BadNews.Birthday: >-
    ich habe morgen Geburtstag | heute ist mein Geburtstag | ich werde bald neun | ich mache eine Geburtstagsparty
  Remark.BadNews.OwnFamily: >-
    ich habe eine kleine Schwester | mein Papa ist Polizist | meine Mama arbeitet im Büro |
    mein Bruder ist schon zwölf | meine Oma kommt zu Besuch
  Remark.BadNews.Likes: >-
    ich spiele gern Fußball | meine Lieblingsfarbe ist blau | ich mag Dinosaurier | ich mag keinen Spinat |
    ich bin acht Jahre alt | ich will Astronaut werden
  Remark.BadNews.News: >-
    wir waren gestern im Zoo | heute gab es Nudeln | draußen regnet es | nachher haben wir Sport |
    ich habe einen Wackelzahn | ich habe neue Schuhe an
  Remark.Need: >-
    ich habe Hunger | ich habe Durst | ich bin müde | darf ich etwas trinken | ich brauche eine Pause |
    wann ist Pause | mir ist warm
