# The German words of talk/examples_task.yaml. They are model-written.
version: 1

understanding:
  Remark.Protest: >-
    das ist total unfair | ich hatte aber recht | du schummelst doch | das war doch richtig | das zählt nicht |
    ich will meinen Punkt
  Remark.Misheard: >-
    das habe ich nicht gesagt | du hast mich falsch verstanden | du hörst mir nicht zu | du verstehst mich nie |
    ich habe etwas anderes gemeint
  Remark.Repeated: die Frage hatten wir schon | das hast du schon gefragt | du sagst immer das Gleiche | nicht schon wieder die
  Remark.Standing: bin ich am Gewinnen | wer hat mehr Punkte | liege ich vorne | bin ich gut | habe ich gewonnen
  Remark.Left: wie viele Fragen kommen noch | dauert das noch lange | wann sind wir fertig | ist das bald zu Ende
  Remark.Easier: >-
    das ist viel zu schwer | hast du nichts Leichteres | die Fragen sind so schwierig | das kann ich nicht |
    diese Frage macht mich fertig
  Remark.Harder: das ist viel zu leicht | das ist ja babyleicht | ich will schwerere Fragen | das weiß doch jedes Kind
  Remark.Dull: das macht keinen Spaß | das Spiel ist doof | das Quiz ist öde | ich schlafe gleich ein
  Remark.Fun: das macht Spaß | das Spiel ist toll | ich liebe dieses Quiz | das ist voll cool | juhu ich bin gut
  Remark.Puzzled: >-
    hä versteh ich nicht | ich verstehe die Frage nicht | das kapiere ich nicht | ich bin verwirrt |
    was soll das heißen | das ist knifflig
  Remark.Thinking: >-
    ich muss kurz nachdenken | gib mir noch etwas Zeit | es liegt mir auf der Zunge | gleich habe ich es |
    nicht verraten ich komme drauf
  Remark.Why: warum ist das so | kannst du das erklären | wieso ist das richtig | warum war das falsch
  Remark.Prize: >-
    was kann ich gewinnen | kriege ich einen Preis | bekomme ich eine Belohnung | was passiert wenn ich verliere |
    gibt es dafür Noten
  Remark.Sorry: tut mir leid | Entschuldigung | das war nicht so gemeint | sorry mein Fehler
  Remark.Slower: kannst du langsamer sprechen | du redest viel zu schnell | ich komme nicht mit so schnell
  Remark.Faster: kannst du schneller reden | du redest so langsam | beeil dich mit dem Vorlesen
  Remark.Louder: kannst du lauter sprechen | ich höre dich kaum | du bist zu leise
  Remark.Quieter: kannst du leiser sprechen | schrei nicht so | du bist viel zu laut
