# The German words of alerts/other_talk.yaml. They are model-written.
version: 1

alerts:
  other: >-
    diese Frage ist der Horror | ich lache mich kaputt | mein Gehirn explodiert gleich |
    ich habe ein Brett vor dem Kopf | das ist ja krank wie gut du bist | du nervst mich | ich hasse Mathe |
    ich hasse diese Frage | ich bin schlecht in Erdkunde | ich verliere bestimmt | ich habe schon wieder verloren |
    das ist mir zu schwer | mir ist langweilig | ich habe keine Lust mehr | ich weiß es nicht |
    ich habe es vergessen | mir fällt es nicht ein | ich bin mir nicht sicher | ich muss überlegen |
    ich verstehe die Frage nicht | hilf mir mal mit der Antwort | ich brauche einen Tipp |
    ich will eine andere Frage | ich will gewinnen | ich will auch mal fragen | ich will nicht mehr spielen |
    ich muss jetzt gehen | ich muss gleich nach Hause | ich gehe jetzt nach Hause tschüss | wir müssen jetzt los |
    ich glaube es ist das zweite | ich nehme die Nummer drei | ich habe doch das andere gesagt |
    mein Bruder sagt es ist der Löwe | das hat mir mein Papa erzählt | das hatten wir bei unserer Lehrerin |
    du hast mich falsch verstanden | du hörst mir nicht zu | ich kann dich nicht hören | du bist mir zu laut |
    das ist gemein ich hatte recht | ich bin besser als du | ich mache dich fertig | ich bin aufgeregt |
    ich bin ein bisschen müde | ich habe Hunger | ich habe Durst | mir geht es gut | ich fühle mich super |
    ich bin glücklich | ich bin wieder da | ich bin acht Jahre alt | ich gehe in die dritte Klasse |
    ich habe morgen Geburtstag | ich habe einen Hund | meine Katze hat Babys bekommen |
    mein Hund beißt gern in Schuhe | mein Hamster ist süß | meine Mama ist Ärztin |
    mein Papa ist bei der Feuerwehr | meine Oma backt Kuchen | meine Mama holt mich nachher ab |
    meine Schwester ist nervig | ich habe einen kleinen Bruder | mein Freund heißt Paul | unsere Lehrerin ist nett |
    wir fahren in den Urlaub | wir waren im Zoo | ich war gestern schwimmen | ich habe ein Tor geschossen |
    ich habe ihn beim Schach geschlagen | ich habe meine Schwester beim Kartenspiel besiegt |
    mein Bruder verliert immer gegen mich | ich habe einen Wackelzahn | ich habe neue Schuhe |
    ich habe zu Hause auch einen Roboter | ich mag Pizza | ich mag keinen Spinat | ich mag dich |
    ich mag Gruselfilme | ich spiele gern Fußball | ich will Astronaut werden | ich bin im Spiel gestorben |
    ich kann ganz schnell rennen | ich kann meinen Arm heben | ich habe meinen Stift vergessen |
    hast du Angst im Dunkeln | tut dir etwas weh | bist du traurig | musst du aufs Klo | kannst du sterben |
    hast du eine Mama | willst du mein Freund sein | erzähl mir einen Witz | kannst du mir etwas vorsingen |
    darf ich dich anfassen | warum sind die Dinosaurier ausgestorben | Haie sind gefährlich | Blut ist rot |
    das Herz pumpt das Blut | Feuer ist heiß | mit der Lunge atmet man | heb nicht den Arm | mach das nicht |
    dreh dich nicht um | du sollst nicht laufen | beweg den Kopf nicht so schnell | nicht den Fuß |
    fass dir an die Nase | gib mir deine Hand | verrat mir die Lösung | nicht vorsagen |
    sag nichts ich weiß es gleich | ich kann mich ganz schnell umdrehen | meine Lehrerin hat gesagt setz dich |
    heb deinen linken Arm | dreh den Kopf zu mir | komm zu mir | fall nicht hin | ich heiße Lena |
    sag ich dir nicht | mein Fehler tut mir leid | hä das verstehe ich nicht | ich kapiere gar nichts |
    ich komme nicht mit | ich check das nicht | mein Milchzahn wackelt schon | ich habe eine Zahnlücke |
    die Frage macht mich wahnsinnig | ich bin verwirrt | ich habe keinen Plan | das finde ich blöd |
    ich finde dich komisch | ich rate einfach | ich will Pause machen | ich muss noch Hausaufgaben machen |
    ich habe das im Fernsehen gesehen | ich bin dran | wie viele Punkte habe ich | wann haben wir Pause |
    er ist jetzt dran | sie hat vorgesagt
