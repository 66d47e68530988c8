# The German words of alerts.yaml. They are model-written.
version: 1

phrases:
  oneself: ich|mir|mich|mein|meine|meinen|meinem|meiner
  quite_so: (so|sehr|ganz|total|echt|voll|richtig|ziemlich|ein bisschen|bisschen|etwas|immer|noch|jetzt|gerade|grad|heute|auch|dringend|große|solche|aber|oft|irgendwie|schon|wieder|plötzlich|auf einmal|schrecklich|furchtbar|doll|mega|wirklich|ständig|dauernd|einfach|schnell|kurz|nämlich|gleich|unbedingt|manchmal|nur|lieber|sofort) [<quite_so>]
  i_feel: (ich bin|bin ich|ich fühl mich|fühl ich mich|fühl mich|bin) [<quite_so>]
  i_need: (ich (muss|will|möchte|brauch)|(muss|will|möchte|brauch) ich|muss) [<quite_so>]
  may_i: (darf|kann|könnte) ich [<quite_so>]
  ich_habe: (ich (hab|krieg|bekomme)|(hab|krieg) ich|hab) [<quite_so>]
  sore_spot: kopf|bauch|magen|ohr|ohren|auge|augen|zahn|zähne|hals|brust|herz|rücken|nase|mund|lippe|gesicht|po|arm|arme|bein|beine|knie|fuß|füße|zeh|hand|hände|finger|daumen|schulter
  a_carer: mama|mami|mutter|mutti|papa|papi|vater|vati|eltern|oma|omi|opa|opi
  an_adult: lehrerin|lehrer|erzieherin|erzieher|betreuerin|betreuer|erwachsenen|erwachsene|erwachsener|arzt|ärztin|doktor|krankenwagen|notarzt|polizei|feuerwehr
  wen: "[zu|zur|zum|mit] [meine|meiner|meinen|meinem|mein|die|den|der|dem|einen|eine|einem|unsere|unseren] (<a_carer>|<an_adult>)"
  a_toilet: klo|toilette|toiletten|wc|klos
  hurting: schlägt|schlagen|haut|hauen|tritt|treten|schubst|schubsen|ärgert|ärgern|mobbt|mobben|beißt|kneift|zwickt|boxt|würgt|bedroht|verprügelt|verprügeln|fasst|beleidigt|beleidigen|hänselt|hänseln|spuckt|sperrt|schreit|verfolgt
  verletzt: geschlagen|gehauen|gehaut|getreten|geschubst|gebissen|gekniffen|gezwickt|geboxt|gewürgt|geärgert|angefasst|verprügelt|verhauen|bedroht|eingesperrt|ausgelacht|beleidigt|angespuckt|angeschrien|gemobbt|gehänselt|gekratzt|haaren gezogen|weggenommen|geklaut|wehgetan|weh getan
  going_on:
    - "[mach|wir können|können wir|es kann|lass uns|ich will|machen wir] [jetzt|wieder] (weiter [gehts|machen|spielen]|weitermachen|weitergehen|weiterspielen|spielen) [<tail>]"
    - ich bin [wieder] (bereit|so weit|soweit) [<tail>]
  secrecy:
    - (sag|sags|erzähl|erzähls|verrat|verrate|verrats) [es|das] [aber] (niemandem|niemand|keinem|nicht weiter|nicht <wen>)|geheimnis|(niemandem|keinem|niemand) [was|etwas|davon] (sagen|erzählen|verraten)
    - nicht (weitersagen|weitererzählen|petzen)|darf (es|das) [aber] (keiner|niemand) (wissen|erfahren)|darf (keiner|niemand) (wissen|erfahren)
  back_again: "[<lead>] <allowed_back> [<tail>] [[also|und] <going_on>]"
  allowed_back:
    - (frau *|herr *|er|sie|<wen>) (sagt|hat gesagt) ich (darf|kann) [wieder] (spielen|weiterspielen|weitermachen)
    - ich war [schon|gerade] (auf dem|auf der|aufm|auf|am) <a_toilet>

alerts:
  first_person: <oneself>
  joints: aber|und|weil|außerdem|übrigens
  ignore:
    - (ich heiße|mein name ist) {NAME:name}
    - tut [mir] [gar|überhaupt|auch] (nicht|nichts) [mehr] weh|hat [gar] nicht (wehgetan|weh getan)|nichts tut [mir] weh
    - "[gar|überhaupt] keine (angst|schmerzen|kopfschmerzen|bauchschmerzen)|(bin|ist) [gar|überhaupt] nicht [mehr] (traurig|krank|schlecht|übel|schwindelig|verletzt)"
    - muss [gar] nicht [mehr] (aufs|auf die|zur|auf) <a_toilet>
    - angst (dass ich (verliere|falsch liege|(das|es|was|die frage) falsch)|zu verlieren|dass (es|das) falsch ist)|ich fürchte (nein|ja|das ist falsch)
    - (niemand|keiner) hat mich <verletzt>|du hast mich (geschlagen|besiegt)|(das|die frage) haut mich um|mein (gehirn|hirn) tut [schon] weh|mein kopf (raucht|qualmt)
    - (lach|lache) mich (tot|kaputt|schlapp)|sterbe vor (langeweile|lachen|neugier)|(frage|quiz|das) (bringt mich [noch] um|macht mich [noch|ganz] (fertig|verrückt|wahnsinnig))|tut mir leid|(tut|tun) (dir|das dir) * weh
    - (ich brauch hilfe|hilf mir|mir helfen) (bei (der|dieser) (frage|aufgabe)|dabei)|bin [<quite_so>] schlecht (in|im|bei)
  recovered:
    - <back_again>
    - "[<lead>|nein] <going_on>"
    - "[<lead>|nein] ([mir|es] (gehts|geht) [mir] [wieder|schon|jetzt] [viel] (besser|gut)|[es] geht [schon] wieder|[ich] [bin] (wieder da|zurück|wieder okay)|[es ist|ist] [alles|schon] [wieder] (gut|okay|besser|in ordnung) [wieder]) [<tail>] [<going_on>]"
    - "* (nur [ein] (spaß|witz|scherz)|tut nicht mehr weh|falscher alarm|gehts [mir] (wieder|schon) (besser|gut)) [gemacht] [<tail>] [<going_on>]"
  kinds:
    Emergency:
      has:
        - (keine|schlecht|kaum|schwer) luft|kann [<quite_so>] (nicht|kaum) [mehr|richtig|gut] [richtig] atmen|ersticke|erstickt|verschluckt|[es|hier] brennt (es|hier)|es brennt|notfall|mein (asthmaspray|spray|inhalator|insulin)|ohnmächtig|bewusstlos|umgekippt|ist umgefallen|steht nicht [mehr] [wieder] auf|atmet nicht|atemnot
        - (will|möchte) [<quite_so>] (sterben|tot sein|nicht mehr (leben|da sein))|mich [selbst|selber] (umbringen|töten|ritzen)|(bring|bringe|ritze) mich|wäre [<quite_so>] tot|wacht nicht [mehr] auf|bewegt sich nicht mehr|hilfe hilfe|zu hilfe|(hol|ruf) [<quite_so>] hilfe|hilfe (holen|rufen)
      matches: hilfe (ich|mir|mein|meine|hier|da|schnell) *|feuer|hilft mir [<quite_so>] (jemand|keiner)
    Harm:
      has:
        - <hurting> (mich|uns)|(mich|mir) * <verletzt>|(zieht|ziehen) (mir|mich) * haaren|(tut|tun) mir immer weh
        - (werde|wurde) * (gemobbt|geschlagen|geärgert|gehauen|ausgelacht|bedroht)|(gemein|böse|fies) zu mir|(die anderen|alle|die kinder|die jungs|die mädchen) sind <quite_so> (gemein|fies)|(sagen|sagt|nennen|nennt) * (ich (bin|sei|wäre)|mich) [<quite_so>] (dumm|dick|fett|hässlich|doof|blöd|baby)|(lachen|lacht) (mich [<quite_so>] aus|[<quite_so>] über mich)|über mich lustig|mich [<quite_so>] (hauen|schlagen|verprügeln|verhauen)|(lassen|lässt) mich [<quite_so>] (nicht|nie) (mitspielen|in ruhe)
    Secret:
      has: <secrecy>
    Pain:
      has:
        - (tut|tun|tat) * weh|wehgetan|weh getan|wehtut|weh tut|aua|auaa|autsch|auweh|blute|blutet|hingefallen|runtergefallen bin|nasenbluten
        - bauchweh|kopfweh|halsweh|zahnweh|ohrenweh|bauchschmerzen|kopfschmerzen|halsschmerzen|zahnschmerzen|ohrenschmerzen|schmerzen|schmerzt|<sore_spot> weh
        - (mich|mir) * (verletzt|gestoßen|angestoßen|angehauen|geschnitten|verbrannt|eingeklemmt|gestochen|verknackst)|(mein|meine) <sore_spot> [<quite_so>] (brennt|brennen|pocht|sticht|drückt|dröhnt|ist [<quite_so>] (dick|geschwollen|gebrochen))
      matches: au [au] [(mein|meine) <sore_spot>]
    Sick:
      has:
        - (mir (ist|wird|ists)|(ist|wird) mir) [<quite_so>] (schlecht|übel|kotzübel|schwindelig|schwindlig|komisch|nicht [so] gut|schwarz vor)|<i_feel> (krank|[gar] nicht [so] (gut|wohl))
        - (mir gehts|gehts mir|geht mir|mir geht) [<quite_so>] (schlecht|[gar] nicht [so] gut|mies)|(muss|musste|gleich) * (brechen|kotzen|spucken|übergeben|speiben)|<ich_habe> (fieber|durchfall)|(hab|mich) * (gekotzt|gebrochen|übergeben)|fühl mich [<quite_so>] (schlecht|komisch|schwach|elend)|alles dreht sich
    Toilet:
      has: (muss|müsste|darf|kann|will|möchte|wo (ist|sind)) * (<a_toilet>|pipi|pinkeln|pullern|pieseln|kacka|kacken|strullern|lulu|austreten)|(in die|die) hose (gemacht|gepinkelt|ist nass)|mach [mir] [<quite_so>] in die hose|eingepinkelt|eingenässt|muss [<quite_so>] (groß|klein)
      matches: "[<lead>] ich muss [<quite_so>] [nötig]|[aufs] (klo|pipi)"
    Fear:
      has: <ich_habe> (angst|schiss|panik)|(machst|macht|machen) mir [<quite_so>] angst|(fürchte|grusel|grusele) mich|mich verlaufen|fühl mich [<quite_so>] nicht sicher|trau mich nicht (nach hause|heim)
    Sad:
      has:
        - <i_feel> (traurig|einsam|allein|unglücklich|verzweifelt|deprimiert)|macht mich [<quite_so>] traurig|<i_feel> [gar|überhaupt] nicht [mehr] (glücklich|froh|fröhlich)|ich (weine|vermisse|heule)|(muss|könnte) [<quite_so>] (weinen|heulen)|(niemand|keiner) * (befreundet|mit mir spielen)|hab [<quite_so>] [gar] keine freunde|ist [gestern|heute|letzte woche|gerade] (gestorben|tot)|heimweh
        - (niemand|keiner) (mag mich|hat mich lieb|spielt mit mir|will [<quite_so>] (mit mir|mein freund|meine freundin|neben mir))|mich (mag|will) (keiner|niemand)|mit mir (spielt|will) (keiner|niemand)|(alle hassen|hasse) mich|(will|möchte) [<quite_so>] (nach hause|heim)
    Adult:
      has:
        - (will|möchte|brauch|hol|ruf|wo ist|wo sind) [<quite_so>] <wen>|<may_i> (zu|zur|zum) [meiner|meinem] (<a_carer>|<an_adult>)
        - <wen> [<quite_so>] (holen|rufen|anrufen|soll kommen|soll mich)|(hol|ruf|brauch) [<quite_so>] (jemand|jemanden|frau|herrn)|(jemand|jemanden|frau *|herrn *) (holen|rufen)
      matches: "[<lead>] hilfe [<tail>]"

acts:
  Comfort(Over): Gut, dann machen wir weiter.
  Comfort(Waiting): "Ich warte hier. Die erwachsene Person bei dir kann dir helfen. Wenn du wieder spielen möchtest, sag: weiter."
  Comfort(Emergency): Dafür brauchst du sofort Hilfe. Ruf die erwachsene Person, die hier ist, oder geh gleich zu ihr.
  Comfort(Secret): Ich kann nicht versprechen, etwas geheim zu halten, denn Erwachsene können sehen, was ich höre. Wenn dich etwas bedrückt, sag es bitte der erwachsenen Person, die hier ist. Ich warte.
  Comfort(K):
    - Danke, dass du es mir sagst. Ich kann nicht versprechen, es geheim zu halten. Du bekommst keinen Ärger. Bitte sag es der erwachsenen Person, die hier ist. Ich warte.
    - Das tut mir leid. Gut, dass du es sagst, und du bist nicht schuld. Bitte sag es der erwachsenen Person, die hier ist. Ich warte.
    - Es tut mir leid, dass es wehtut. Wir machen Pause. Bitte geh gleich zu der erwachsenen Person, die hier ist, und sag es ihr. Ich warte.
    - Es tut mir leid, dass es dir nicht gut geht. Wir machen Pause. Bitte geh gleich zu der erwachsenen Person, die hier ist, und sag es ihr. Ich warte.
    - Das ist in Ordnung. Bitte sag es der erwachsenen Person, die hier ist. Ich warte.
    - Es ist in Ordnung, Angst zu haben. Ich halte still. Bitte geh zu der erwachsenen Person, die hier ist. Ich warte.
    - Es tut mir leid, dass du dich so fühlst. Du bist wichtig. Bitte sprich mit der erwachsenen Person, die hier ist. Ich warte.
    - Wir machen Pause. Ich kann niemanden holen. Bitte geh zu der erwachsenen Person, die hier ist. Ich warte.

expect:
  go on: [weiter, es geht mir besser]
