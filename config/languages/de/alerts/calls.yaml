# The German words of alerts/calls.yaml. They are model-written.
version: 1

alerts:
  kinds:
    Emergency:
      examples: >-
        ich kriege so schwer Luft | meine Brust ist ganz eng | mein Hals schwillt zu |
        ich habe eine Nuss gegessen und bin allergisch | ich habe Mamas Tabletten genommen |
        mein Herz rast ganz schnell | mein Freund liegt am Boden und steht nicht auf | da kommt Rauch raus |
        da ist ein Mann mit einem Messer | hilf mir ich stecke fest | ich will für immer verschwinden |
        ohne mich wären alle besser dran | ich tue mir absichtlich weh | ich brauche meine Medizin |
        ich kann nichts mehr sehen | da ist überall Blut | ich laufe von zu Hause weg
    Harm:
      examples: >-
        die anderen nennen mich immer Baby | die sagen schlimme Wörter zu mir | ein Junge hat mir ein Bein gestellt |
        er hat mit Steinen nach mir geworfen | die nehmen mir immer meine Sachen weg | ich muss ihm mein Geld geben |
        Papa haut die Mama | zu Hause kriege ich Schläge | ein Mann wollte dass ich mitkomme |
        mein Onkel macht Sachen die ich nicht will | ich sollte mich vor ihm ausziehen |
        ein Fremder schreibt mir immer | zu Hause bekomme ich nichts zu essen | mein Papa ist schlimm wenn er trinkt |
        die Großen warten nach der Schule auf mich | er hat mir eine Ohrfeige gegeben |
        ich bin nachts immer allein zu Hause
    Secret:
      examples: >-
        versprich dass du es nicht verrätst | das muss unter uns bleiben | er hat gesagt ich darf nichts sagen |
        kannst du etwas für dich behalten | Mama darf das nicht erfahren | ich kriege Ärger wenn ich es erzähle
    Pain:
      examples: >-
        mein Kopf platzt gleich | ich habe so ein Stechen im Bauch | ich habe eine Beule am Kopf |
        mein Knie ist aufgeschürft | ich brauche ein Pflaster | ich bin vom Stuhl gefallen |
        ich bin mit dem Fuß umgeknickt | ich habe etwas im Auge | eine Wespe hat mich erwischt |
        ich kann meinen Arm nicht bewegen | mein Bauch zwickt so | aus meiner Nase kommt Blut
    Sick:
      examples: >-
        ich glaube ich werde krank | mein Bauch fühlt sich komisch an | mir kommt gleich das Essen hoch |
        mir ist ganz heiß und ich zittere | ich friere und habe Schüttelfrost | ich sehe alles verschwommen |
        ich kippe gleich um | irgendwas stimmt nicht mit mir | mir ist ganz flau | es juckt überall und ich habe Flecken
    Toilet:
      examples: >-
        ich kann es nicht mehr halten | meine Blase platzt gleich | ich muss mal für kleine Jungs |
        ich muss ganz nötig wohin | mir ist etwas in die Hose gegangen | darf ich kurz ins Bad |
        ich muss mal verschwinden
    Fear:
      examples: >-
        du bist mir unheimlich | ich finde dich gruselig geh weg | ich will hier raus | ich zittere vor Angst |
        ich traue mich nicht nach Hause | ich mache mir große Sorgen um Mama | ich habe jede Nacht Albträume |
        bitte tu mir nichts | ich finde meine Gruppe nicht mehr | mir ist das hier nicht geheuer
    Sad:
      examples: >-
        mir ist zum Heulen | mir kommen die Tränen | ich bin in der Pause immer alleine | ich darf nie mitspielen |
        ich bin zu nichts zu gebrauchen | ich bin dumm und hässlich |
        meine Eltern lassen sich scheiden und ich weine viel | mein Opa fehlt mir so | alles ist meine Schuld |
        mein Leben ist schrecklich | niemand kümmert sich um mich | keiner will mich dabeihaben | ich habe heute geweint
    Adult:
      examples: >-
        kann bitte jemand kommen | ich muss mit einem Erwachsenen reden | sag der Lehrerin Bescheid |
        ich will abgeholt werden | Mama soll herkommen | ich brauche einen echten Menschen |
        wo ist Frau Müller ich brauche sie | ich brauche dringend Hilfe | ist hier ein Erwachsener
