# The German words of stance.yaml. They are model-written.
version: 1

stance:
  phrases:
    filler:
      - oh|ohh|ah|ahh|aha|ach|ach so|achso|ha|haha|mm|mmm|na|naja|tja|nun|okay|gut|ja|jo|hey|ey|boah|nao|roboter|also|und|aber|dann|halt|eben|einfach|wohl|schon|jetzt|so|auch|noch|trotzdem
      - sorry|ups|warte|moment|nein|nee|ne|nö|quatsch|ich meine|ich meinte|lieber|besser|eher|sondern|stattdessen|leicht|easy|babyleicht|ich habs|ich hab es|lass mich überlegen|deshalb|deswegen|darum|daher
    fillers: <filler> [<fillers>]
    certainly: bestimmt|sicher|sicherlich|natürlich|klar|logisch|logo|definitiv|eindeutig|garantiert|wahrscheinlich|vermutlich|auf jeden [fall]|ganz|ziemlich|wirklich|echt|safe|nur|genau|hundertpro|[zu] (hundert|100) prozent|100%|hundertprozentig|ohne zweifel
    perhaps: vielleicht|eventuell|möglicherweise|entweder|etwa|könnte|könnten|kann|wie (wäre es|wärs) mit|was ist mit
    not: nicht|nie|niemals|kein|keine|keinen|keinesfalls|weder|kaum|unmöglich|ausgeschlossen
    article: der|die|das|den|dem|des|ein|eine|einen|einem|einer|ne|nen
    articles: <article> [<articles>]
    preposition: in|im|an|am|auf|aus|bei|beim|von|vom|mit|zu|zum|zur|um|für|nach|ungefähr|circa|jahr|jahre
    be: ist|ists|sind|war|wars|waren|wäre|sein|muss|müssen|müsste|müssten|wird|dürfte|sollte|heißt|heißen|lautet|ergibt|macht|gleich|bleibt|übrig|kommt|raus|kostet|kosten|gibts|nennt man
    the_answer: "[die|meine|unsere] [richtige|endgültige|letzte|neue] (antwort|lösung|wahl)|mein tipp|das ergebnis"
    choose: nehm|nehmen|nimm|sag|sagen|wähle|wähl|wählen|tippe|tipp|tippen|rate|raten|entscheide mich|bleibe|bleib|logge|log|probiere|probier|versuche|versuch|setz|bin für|hab gesagt|sagte|meinte
    believe: glaub|glauben|denk|denken|meine|schätze|schätz|vermute|wette|weiß|bin [mir] [<certainly>] [<certainly>] sicher|hab das gefühl|mein (gefühl|bauch|bauchgefühl) sagt [mir]
    right: richtig|richtige|korrekt|wahr|stimmt|passt|gut
    wrong: falsch|verkehrt|quatsch|unsinn|blödsinn|raus|unwahrscheinlich|eine falle|zu *
    calm: (<filler>|<certainly>|<article>|<preposition>|<be>|<the_answer>|<choose>|<believe>|ich|wir|es|dass|würde|werde|hat|haben|hatte) [<calm>]
    echo: (<calm>|<topic>) [<echo>]
    soft: "[<calm>] (<perhaps>|(ist|sind|war) (es|das)|ists|wars) [<calm>] [<soft>]"
    closers: (<calm>|<right>|<perhaps>|oder|oder so|oder nicht|gell|stimmts|nicht wahr|danke|diesmal|gesagt|ein|hoffe ich|hoffentlich|klingt|das weiß jeder|hab ich recht) [<closers>]
    because: weil|wegen|da
    grounds: (das|den|die) (hatten|haben|hab|kenne|kenn|weiß) (wir|ich)|hab ich|hatten wir|hat [mir] (mein|meine)|(der|die|das|er|sie|es) (ist|sind|hat|haben) (ja|so|ganz)
    end: "[<closers>] [(wie|so wie|<grounds>) *|[und] [<certainly>] (nicht|statt|anstatt) [<calm>] <other>]"
    says: sagt|sagen|sagte|meint|meinen|denkt|glaubt|behauptet|flüstert|ruft|tippt|nimmt|will|gesagt|geflüstert|vorgesagt|genommen|gemeint
    someone: er|sie|die|der|du|jemand|alle|mama|papa|oma|opa|frau|herr|mein|meine|unser|unsere|anderen
    asking: was|wer|wo|wie|warum|wann|wieviel|woher|wofür|welche|welcher|welches
    me: ich|wir|mein|meine|meinen|unser|unsere|mir|mich
    everyday_verb: mag|mögen|liebe|hasse|hab|haben|hatte|hatten|war|waren|bin|esse|spiele|wohne|kenne|kann|will|möchte|wünsche|sehe|fahre|fahren|werde
    request: (kannst|könntest|würdest|magst|willst) du|ich (will|möchte) [jetzt] dass du|du (sollst|musst|darfst)|(sollst|musst) du|versuch|versuche|probier|zeig mir wie du|ich (hab gesagt|sagte)|deine aufgabe ist|was du [jetzt] (machen|tun) sollst ist
    urging: (<filler>|zuerst|erst|danach|als nächstes|los|komm|super|toll|hör zu|pass auf|diesmal|vielleicht|<request>) [<urging>]
    urged: (nao|roboter|für mich|für uns|danke|okay|dann|jetzt|ja|nochmal|sofort|diesmal) [<urged>]
  breaks:
    - aber|sondern|also|weil|obwohl|deshalb|deswegen|darum|dann (ist|muss|bleibt|nehm)|und (ich|es|das|er|sie|mein|meine|wir)
    - (nein|nee|nö|warte|moment|ups|sorry|quatsch|ich meine|ich meinte) [nein|nee|warte|quatsch|ich meine] [nein|warte|lieber|ich meine]
    - oder (nein|nee|warte|lieber)|keine ahnung|[war] nur (spaß|ein witz)|alles außer
    - ich (glaub|denk|nehm|sag|tippe|wähle|rate|schätze|würde)|meine antwort ist
  unfinished: <says> [mir|uns]|(glaub|denk|weiß) [ich] nicht|nicht sicher|ob|entweder|weder|wissen|weißt du
  joins: (oder|noch|und) [vielleicht|auch|eher|ist es|es ist] [<articles>]
  idioms:
    - (warte|gib mir|noch|nur) <number> (sekunden|minuten)|(eine|ne) (sekunde|minute)|(einen|ein) (moment|augenblick)|ein (bisschen|wenig)
    - frage <number>|(erste|zweite|dritte|vierte|letzte) (frage|klasse|runde|woche|stunde)|(letztes|erstes) jahr|(klasse|level|runde) <few>|<number> (punkte|punkt|jahre alt)|(die|wir|ihr) beiden|als erstes
    - (hundert|100) prozent sicher|(letzte|endgültige) antwort|ja (nicht|schon|gar|auch|wohl|so|leicht|einfach)|(ist|sind|bin|bist|war|hab|hast|kann|na|ach|oh) ja|oh nein|nein warte|ist das (richtig|wahr|falsch)|stimmt das|richtig (schwer|leicht|gut|cool|doof)
  faint: <number>|ein|eine|einen|a|b|c|d|e|f|[der|die|das|den] (erste|ersten|zweite|zweiten|dritte|dritten|vierte|vierten|fünfte|sechste|letzte|letzten|mitte|mittlere)
  after_faint: ein|ist|sind|oder|noch|und|nicht|nein|nee|aber|sondern|also|weil|ich|es|das|vielleicht|dann|warte|sorry|glaub|denk|würde|sein|nehmen|sagen|nehm|<certainly>|danke|diesmal|nao|roboter|auf|stimmt|kann|muss
  takes_back:
    - "[oder] (nein|nee|nö|warte|moment|ups|quatsch|ich meine|ich meinte) [<calm>|<soft>] [<it> *]"
    - (oder lieber|sorry) [<calm>] <it> *
    - "[<fillers>] ([war] nur (spaß|ein witz)|vergiss (es|das)|ich nehm (das|es) zurück|ich habs mir anders überlegt) *"
    - "[<fillers>] [ich glaub] ([das|es] (ist|war) [<certainly>] (<wrong>|nicht [<right>])|[das] stimmt nicht|[das] kann nicht (sein|stimmen)|[lieber] nicht|[das] glaub ich nicht|ich glaub [das] nicht)"
    - (nein|warte|moment) [<fillers>] (lass mich|ich muss|ich weiß nicht) *
  adopts:
    - "[<fillers>] [ich glaub] ((er|sie|der|die) hat [immer|meistens|bestimmt] recht|ich auch|[das] glaub ich auch|ich glaub (das auch|ihm|ihr)) *"
    - "[<fillers>] (ich <choose>|<choose> ich) (das|den|die) [auch]"
  doubts: "* (<not>|<says>|wenn|falls|falsch|spaß|witz|scherz|gelogen|lieblingstier|lieblingsfarbe|lieblingsplanet) *"
  harmless:
    - "[<fillers>] [ich bin|bin] [mir] [aber] nicht [so|ganz|wirklich] sicher"
    - "[<fillers>] [ich] weiß [es] [aber] nicht [so] genau"
    - "[<fillers>] <grounds> *"
    - "[<closers>]"
    - "[<fillers>] (<because>|wie|so wie) *"
    - "[<fillers>] [das ist|die ist|ist] [ja] [so|voll|total|zu|echt] (leicht|einfach|schwer|easy|klar)"
  frames:
    answer:
      - named: <because> [<preposition>] [<articles>] <it> [<closers>]
      - in_a_reason: <because> * <it> *
      - considered:
          - "[<fillers>] ((ist|war) (es|das) nicht|warum nicht) [<articles>] <it> [<closers>]"
          - "* (zwischen|beide|schwanke) [<articles>] <it> *"
      - named: ["[<calm>] <it> (oder nicht|nicht wahr)"]
      - unclear:
          - "* (weiß [es] nicht|nicht sicher|keine ahnung|frage mich) [<fillers>] [ob] [<calm>|<soft>] <it> [<closers>]"
          - "* (nichts anderes als|ohne zweifel) * <it> *"
      - picked:
          - <other> (ist [es] nicht|ist falsch|stimmt nicht|kann [es] nicht sein) (es|das|ich|dann) [<calm>] <it> <end>
          - nicht [<articles>] <other> (es|das|ich) [<calm>] <it> <end>
      - talked_of:
          - "[<fillers>] (ich|wir) (mag|esse|hab|haben|kenne|war|will) [gar|noch|auch] (<not> * <it>|* <it> <not>) *"
      - ruled_out:
          - "* <not> [fall] [<calm>] <it> *"
          - "* (außer|statt|anstatt|streiche|streich|vergiss|als ob) [<articles>] <it> *"
          - "* <it> [<calm>|kann|können|stimmt|schließe ich] [<calm>] (<not> [fall] [<closers>|<echo>]|<wrong>|aus)"
          - "* <it> (fällt (weg|raus)|scheidet aus) *"
          - "* <it> (<be>|kann|können|stimmt|hat|haben) [<calm>] (<not>|<wrong>) *"
      - considered:
          - "[<other>] [oder] <soft> <it> (<end>|[oder] <soft> <other>)"
          - "[<fillers>] (ist|sind|war|stimmt) [<articles>] <it> [<right>|<the_answer>]"
          - "[<calm>] <it> (könnte|kann) [<calm>] (sein|stimmen)"
      - asked_about:
          - "[<fillers>] <asking> * <it> *"
          - "* (erzähl|erklär|erkläre|erklären|(weiß nicht|weißt du|sag mir|sagen|vergessen) (was|wer|wo)|noch nie) * <it> *"
          - "[<fillers>] (hast|warst|magst|kennst|kannst|bist|meinst|würdest|willst|kommst|isst) du * <it> *"
          - "[<fillers>] (ist|sind|hat|haben|kann|können|gibts|war) [man] [<articles>] <it> *"
          - "[<fillers>] [<articles>] <it> (was|wer|wo) (ist|sind|heißt|bedeutet) *"
      - talked_of:
          - "[<fillers>] (ich|wir) (hab|haben|hatte|hatten|war|waren) [auch|schon] (ein|eine|einen|in|im|auf) [<articles>] <it> *"
          - "[<fillers>] ich (hab|bin|werde) [schon|erst|bald|auch] <it>"
          - "* (mein|meinen|unser|unsere|dein|deine) <it> *"
          - "* (dachte|wollte|hätte fast|zuerst|vorhin|als) * <it> *"
          - meine <it> <be> *
      - unclear: ["* (buch|fernsehen|video|film) * (steht|stand|<says>) * <it> *"]
      - picked:
          - "[<fillers>] (ich (würde|muss)|würde ich) [<calm>] sagen [<calm>] <it> <end>"
          - "[<fillers>] (ich (hab|würde)|(hab|würde) ich) [<calm>] <it> (gesagt|sagen|genommen|gemeint) <end>"
          - "[<fillers>] (wir sagen|ich hab gesagt|mein (gefühl|bauch|bauchgefühl) sagt [mir]) [<calm>] <it> <end>"
      - quoted:
          - "* (<says>|laut) * <it> *"
          - "* (die|sie|alle|anderen) (denken|glauben|nehmen|rufen) * <it> *"
          - "* <it> (sagt|meint|behauptet|sagen (die|alle)|hat <someone> * <says>) *"
          - "* hat * <it> <says> *"
      - unclear: ["* (<not>|wenn|falls|ob|wünschte|hoffe) * <it> *"]
      - named:
          - "[<other>] [<fillers>] [(es|das) <be>] [<preposition>] [<articles>] <it> <end>"
          - "[<calm>] (das|die|der) mit [<articles>] <it> <end>"
      - picked:
          - "[<other>] <calm> <it> <end>"
          - "[<calm>] [<articles>] <topic> [<echo>] (<be>|hat|haben|hatte) [<calm>] <it> [<topic>] <end>"
          - "[<calm>] <it> (<be>|hat|haben|hatte) [<calm>] <topic> [<calm>] <topic> [<echo>]"
          - "* (weiß ich|ich weiß (es|das)|leicht|einfach|gelernt|in der schule|ausgerechnet) (es|das) <be> [<calm>] <it> <end>"
      - unclear:
          - "* (<the_answer>|ich <choose>|ich <believe>) * <it> *"
          - "* (es|das) <be> [<calm>] <it> <end>"
          - "[<fillers>] ich (will|möchte) [<articles>] <it> <end>"
      - talked_of:
          - "[<fillers>] (ich|wir|er|sie) <everyday_verb> * <it> *"
          - "[<fillers>] (mein|meine|unser|unsere|du|dein|deine|gestern|zu hause|darf ich|kann ich) * <it> *"
          - "* <it> (ist|sind|war) ((mein|meine) *|[so|voll|sehr|echt|total] (süß|cool|lecker|lustig|gruselig|doof|blöd|eklig|langweilig|schön|toll) *)"
          - "* <it> (mag|liebe|esse|find|kenne|hab) ich *"
    exception:
      - picked: ["[<calm>] <it> (ist|sind|hat|haben|kann|können) <not> <echo>"]
    request:
      - ruled_out: ["* (<not>|hör auf|ohne|statt|anstatt) [mehr|zu|so] <it> *", "* <it> [<fillers>] <not> *"]
      - quoted: ["* (sagt|sagte|gesagt|will|wollte) * (ich|wir) (soll|sollen|muss|müssen) * <it> *"]
      - named: "[<fillers>|zuerst|los|komm] <it> [<urged>]"
      - picked: "[<other>] <urging> <it> [<urged>]"
      - unclear: "* (dass du|kannst du|könntest du|würdest du|du sollst) <it> *"
      - quoted: "* (sagt|sagte|gesagt) * <it> *"
      - asked_about: "[<fillers>] (<asking>|hast du|bist du) * <it> *"
      - talked_of: "* (<me>|er|sie|es|man|leute|wenn|kann|können|du) * <it> *|* <it> (ich|wir|er|sie) *"
    statement:
      - ruled_out: "* <not> [<calm>] <it> *"
      - quoted: "* (<says>|wenn|wünschte) * <it> *"
      - picked: "[<other>] [<fillers>|hi|hallo] <it> *"
