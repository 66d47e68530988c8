# The German words of quiz/talk.yaml. They are model-written.
version: 1

phrases:
  wanting: <shall>|ich hätte gerne|stell mir|frag mich|gib mir|hast du [auch]|gibts [auch]|wie wäre es mit
  no_topic:
    - mehr|noch|andere|die|der|das|eine|ein|paar|diese|deine|meine|mir|mich|dich|du|es|keine|erste|nächste|letzte|viele|quiz|was|etwas
    - leichte|leichtere|einfache|einfachere|schwere|schwerere|schwierige|schwierigere|neue|gute|bessere|lustige|<number>
  school_subject: mathe|rechnen|sachkunde|geschichte|erdkunde|tiere|weltraum|sport|musik|kunst|dinosaurier|fußball|essen|natur
  level:
    Easier: leichter|einfacher|leichtere|einfachere|leichte|einfache
    Harder: schwerer|schwieriger|schwerere|schwierigere|schwere
  dismay:
    Protest: "[nein|aber|hey] (das ist (falsch|nicht (richtig|wahr))|[das] stimmt [gar] nicht|das kann nicht (sein|stimmen)|gar nicht wahr)"
    Puzzled: oh (nein|nee|je|mann|gott)|oje|och (nö|nee|menno)|menno|manno
  going_along: "[oh|na|naja] (warum nicht|wenn du (willst|meinst)|meinetwegen|von mir aus|na gut|dann los|schieß los|kann nicht schaden)"

understanding:
  RequestRepeat: "[<lead>|sorry] (frag|frage) [mich] [das] nochmal [<tail>]"
  Remark.Left: "[<lead>] (wieviel [fragen] [kommen|sind es|sind|gibts|hab ich|haben wir|hast du] noch [übrig]|wie lange [noch|(dauert|geht) (das|es) noch]|ist das die letzte [frage]|sind wir (bald|gleich) fertig) [<tail>]"
  Remark.Easier:
    - "[<lead>] [das ist|die ist|die frage ist|ist] [mir] [ja|aber] [viel] (so|zu|voll|echt|ganz schön|total) (schwer|schwierig) [für mich]"
    - "[<lead>] (ist (das|die) (schwer|schwierig)|[die|diese] (frage|das) (bringt mich [noch] um|macht mich [noch|ganz] (fertig|verrückt|wahnsinnig)))"
  Remark: "[<lead>] (mach (es|sie|die fragen) [ein bisschen|etwas] {W:level}|[<wanting>] [eine] {W:level} (frage|fragen) [haben|stellen]) [<tail>]"
  Remark.Protest: "[<refusal>] [<lead>] (du (liegst|lagst) falsch|du irrst dich|du hast (unrecht|nicht recht|dich geirrt)|du (schummelst|mogelst|lügst)|du hast (geschummelt|gemogelt)) [<tail>]"
  Remark.Protest.2: "[nein|aber|hey|oh|ey|mann] [das ist|das war|ist] [ja|aber] [<surely>] (unfair|nicht fair|gemein|ungerecht) [<tail>]"
  RequestHelp: "[<lead>] (ich brauch [etwas|ein bisschen] hilfe [bei (der|dieser) frage|dabei]|(hilf mir|mir) (bei (der|dieser) frage|dabei) [helfen]) [<tail>]"
  Remark.Standing: "[<lead>] (wer (gewinnt|führt|liegt vorne) (gerade|bis jetzt|im moment)|wer liegt vorne|(gewinne|gewinn|führe) ich [gerade]|bin ich (am gewinnen|vorne|besser als du)) [<tail>]"
  Remark.MyName: "[<lead>] (wie heiße ich|weißt du [noch] (wie ich heiße|meinen namen)|kennst du meinen namen) [<tail>]"
  Remark.NotTopic.None:
    - "[<lead>] [<wanting>] ([ein] (anderes|neues) thema [nehmen|machen|haben]|[das] thema wechseln) [<tail>]"
    - "[<lead>] frag [mich] (was|etwas) anderes [<tail>]"
  Remark.NotTopic:
    - "[<lead>|nein] [ich (will|mag|möchte)] keine (fragen [mehr] (über|zu|zum thema) {X}|{X} fragen) [mehr] [<tail>]"
    - "[<lead>|nein] frag [mich] (nicht|nichts) [mehr] (über|zu) {X} [<tail>]"
  Remark.Topic:
    - "[<lead>] [<wanting>] [mir|mich] [eine|ein paar|mehr] (frage|fragen|was|etwas|ein quiz) (über|zu|zum thema) [den|die|das] {X} [stellen|fragen|haben|machen] [<tail>]"

texts:
  false: falsch
  about|question|questions|ones|quiz: über|frage|fragen|thema|quiz|zu
  "[<lead>] <shall> (do|have|try) [some] {X} [instead] [<tail>]": "[<lead>] <shall> {X} (machen|nehmen) [<tail>]"

acts:
  Respond(Standing):
    - Noch hat niemand einen Punkt.
    - Du liegst vorne! Du hast {score[0]} von {score[2]}, und ich habe {score[1]}.
    - Im Moment liege ich vorne. Du hast {score[0]} von {score[2]}, und ich habe {score[1]}.
    - Es steht unentschieden. Du hast {score[0]} von {score[2]}, und ich habe {score[1]}.
  Respond(MyName): ["Du bist {player}.", "Ich weiß nicht, wie du heißt."]
  Respond(Left(N)):
    - In dieser Runde darfst du mir noch {"eine Frage" if N == 1 else text(N) + " Fragen"} stellen.
    - Das ist die letzte Frage dieser Runde.
    - Nach dieser Frage {"kommt" if N == 1 else "kommen"} in dieser Runde noch {"eine" if N == 1 else N}.
  Respond(Left): Wir spielen Runde für Runde und können aufhören, wann du willst.
  Respond(Why):
    - Solange die Frage offen ist, sage ich das nicht. Sonst verrate ich noch etwas.
    - "Zu meiner letzten Frage: {answer_reason}"
    - Warum, weiß ich nicht. In meinem Quizbuch steht nur die Antwort.
  Respond(Protest):
    - Tut mir leid, wenn das unfair wirkt. Ich halte mich an mein Quizbuch, und ein Erwachsener kann nachsehen.
    - Vielleicht irre ich mich, aber ich muss mich an mein Quizbuch halten.
  Respond(Puzzled): "(Die ist knifflig|Das macht nichts). Du kannst sagen: nochmal, Tipp, oder überspringen."
  Respond(Dull): "Schade, dass es keinen Spaß macht. Du kannst sagen: ich bin dran, oder, ich will aufhören."
  Respond(Wish(_, Fixed)): Die Fragen für heute stehen schon fest. Ich kann sie leider nicht ändern.
  Respond(Wish(Easier, Granted)):
    - "Okay, als Nächstes nehme ich leichtere. Bei dieser kannst du raten, oder sag: überspringen."
    - Okay, ich nehme leichtere Fragen.
  Respond(Wish(Easier, _)):
    - "Leichtere habe ich nicht, aber du kannst raten, oder sag: überspringen."
    - Leichtere Fragen habe ich nicht, aber raten darfst du immer.
  Respond(Wish(Harder, Granted)): (Okay|Gut), als Nächstes nehme ich schwerere.
  Respond(Wish(Harder, _)): Nicht schlecht! Schwerere habe ich nicht.
  Respond(Wish(_, Lacking(T))):
    - Das Thema habe ich leider nicht. Ich habe {T}.
    - Meine Fragen sind leider nicht nach Themen sortiert.
  Respond(Wish(Topic(_), Granted)): Okay, jetzt kommt das Thema {wished_topics[0]}.
  Respond(Wish(NotTopic(_), Granted)): Okay, das Thema {wished_topics[0]} lasse ich weg.
  Respond(Wish(_, _)): Solche Fragen habe ich leider nicht mehr.
  Respond(Topic(_)): Sag mir das noch einmal, wenn wir das Quiz spielen.
  Respond(NotTopic(_)): Sag mir das noch einmal, wenn wir das Quiz spielen.
