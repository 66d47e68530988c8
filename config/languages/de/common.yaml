# The German words of common.yaml. They are model-written.
version: 1

phrases:
  that_is: (das|es|die antwort|deine antwort|meine antwort|die aussage|der satz) (ist|war|wäre)|ist|du (hast|hattest|liegst)
  i_think: ich (glaub|denk|weiß|meine|schätze|würde sagen|bin [mir] [ganz|ziemlich] sicher) [dass]
  surely: absolut|definitiv|sicher|total|völlig|ganz|genau|sehr|so|wirklich|echt|voll|natürlich|bestimmt|leider|auf jeden fall|schon
  correct: richtig|korrekt|wahr|recht|die wahrheit
  incorrect: falsch|verkehrt|unwahr|gelogen|quatsch|unsinn|blödsinn|eine lüge|ein fehler|unrecht
  that_is_not: <that_is> [<surely>|gar|überhaupt] nicht
  pronoun: es|sie|er|das|ich|wir|du|die|der
  auxiliary: ist|sind|bin|war|waren|kann|können|hat|haben|hab|will|tut|tun|macht|machen
  negated_auxiliary: <auxiliary> [es|das] nicht
  agreement:
    - ja|jaa|jaaa|jaja|jo|joa|jep|jup|jap|yep|yes|jawohl|jawoll|mhm|okay|genau|richtig|korrekt|klar|na klar|sicher|natürlich|logo|logisch|freilich
    - super|prima|perfekt|toll|gut|sehr gut|gut gemacht|einverstanden|in ordnung|alles klar|auf jeden [fall]|unbedingt|absolut|definitiv|selbstverständlich|warum nicht|na gut|na ja gut
    - "[<i_think>] (<that_is> [<surely>] (<correct>|gut|okay|perfekt|super)|[das|es] (stimmt|passt) [so|genau])|<surely> <correct>|genau so|so ist (es|gut|richtig)|so ists (gut|richtig)"
    - ich (glaub|denk) (schon|ja)|mach das|[ganz] genau (das|der|die)|(das|den|die) (meine|meinte) ich|(das hab ich|hab ich) (gesagt|gemeint)|<that_is_not> <incorrect>
  refusal:
    - nein|neein|nee|ne|nö|nöö|nope|no|falsch|niemals|auf [gar] keinen fall|nein danke|nee danke|nö danke|quatsch|stimmt nicht
    - "[<i_think>] (<that_is_not>|nicht) [<surely>] (<correct>|gut|wirklich|ganz|so)|so nicht|[das|es] stimmt [gar|so|überhaupt|leider] nicht"
    - "[<i_think>] <that_is> [<surely>] <incorrect>|<surely> <incorrect>|ich (glaub|denk) [eher] nicht|(glaub|denk) [ich] nicht"
    - (natürlich|bestimmt|sicher|gar|überhaupt|eher|lieber|jetzt|leider) nicht|ich (will|möchte|mag) nicht|(will|möchte) [ich] nicht|[das] hab ich [gar] nicht (gesagt|gemeint)
  exclamation: (oh|ohh|oho|ach|ah|aha|au|na|naja|tja|wow|boah|juhu|yay|mm|mmm|also|ey) [<exclamation>]
  consent:
    - gerne|sehr gerne|meinetwegen|von mir aus|na dann|[dann|na] los [gehts]|auf gehts|leg los|schieß los|fang an|wenn du (willst|meinst|möchtest)|wenns sein muss|wenn es sein muss
    - "[ich] bin (dabei|bereit)|ich (will|möchte|hab lust|mach mit)|(will|möchte|mach) ich|(können|machen) wir [machen]|kannst du [machen]|darfst du|[das] (klingt|wäre) (gut|toll|super|cool|lustig)|cool|gute idee|juhu|hurra|yay|au ja|immer|ich hab nichts dagegen|passt schon"
  declining:
    - "[vielleicht|lieber] (später|nachher|morgen|ein andermal|ein anderes|nächstes)|(heute|jetzt|gerade|noch|lieber) nicht|nicht (heute|jetzt|mehr)"
    - "[ich] [hab] [gerade|jetzt|heute] (keine lust|keinen bock|kein bock|null bock) [mehr]|muss nicht sein|lass [lieber]"
  declinings: (<refusal>|<declining>) [danke|sorry] [<declinings>]
  my_name: ich (heiße|heiß)|mein name (ist|lautet)|nenn mich|man nennt mich
  greeting: hallo|hallöchen|halli hallo|hi|hey|huhu|servus|moin [moin]|grüezi|grüß (gott|dich)|guten (tag|morgen|abend)

understanding:
  Stop:
    - "[<lead>|nein] (stopp|halt|warte|abbrechen|abbruch|aufhören|anhalten|genug|schluss|pause|hör [sofort|jetzt] [damit] auf|halt (an|still|stopp)|bleib stehen|stehen bleiben) [sofort|damit|stopp|stopp stopp|halt|hör auf] [<tail>]"
    - "[<lead>] (sei (still|ruhig|leise)|[das|es] reicht|nicht bewegen|beweg dich nicht|vergiss es|lass das [sein]|ruhe|psst|pst|nicht weiter) [<tail>]"
    - "[<lead>] (hör auf zu (reden|sprechen)|(red|rede|sprich) nicht [mehr|weiter]|nicht [mehr] reden) [<tail>]"
  None: nicht (aufhören|stoppen|abbrechen|wiederholen|tschüss sagen)|hör nicht auf|sag nicht tschüss
  No: none
  RequestRepeat:
    has: sag (das|es) nochmal|(das|es) nochmal sagen|was hast du [gerade|eben] (gesagt|gefragt)|(hab|konnte) [dich|das|es] [akustisch] (nicht|nichts) [richtig|gut|ganz] (gehört|verstanden|hören|verstehen)
    matches: "[<lead>|sorry|entschuldigung] (wiederhol [das|es] [nochmal]|[das] [nochmal] wiederholen|nochmal sagen|sag nochmal|wie|was|hä|häh|wie war das|was war das) [<tail>]"
  DontKnow: weiß [ich|es|das|ich es|die antwort] [auch|leider|echt|wirklich|gar|jetzt|grad|gerade|einfach] nicht|nicht [so|ganz] sicher|keine ahnung|(kein|keinen) (plan|schimmer)|null ahnung|hab [ich|es|das] vergessen|fällt mir nicht ein|woher soll ich das wissen|(hatten|haben) wir noch [gar] (nicht|nie)
  None.2: <my_name> [gar] nicht
  None.3: "[<lead>|<refusal>] <my_name> [ein] (geheim|geheimnis|privat|egal|später) [<tail>]"
  Name:
    - "[<lead>|<refusal>] <my_name> {X} und *"
    - "[<lead>|<refusal>] <my_name> {X} (ich bin|wie heißt|freut mich) *"
    - "[<lead>|<refusal>] <my_name> {X}"
  Goodbye:
    has: tschüss|auf wiedersehen|ciao
    matches:
      - "[<lead>] (gute nacht|das wars|wir sind fertig|ich bin fertig|machs gut|mach es gut|schönen tag noch|wiedersehen|ade|baba|bye [bye]) [für heute] [<tail>]"
      - "[<lead>] (bis (bald|später|morgen|dann|nachher|zum nächsten)|ich muss [jetzt] (gehen|los|weg)|ich geh jetzt) [<tail>]"
  Yes: "[<exclamation>] <that_is_not> <incorrect> [<tail>]"
  No.2: "[<exclamation>|sorry] <refusals> [nao|roboter|danke|mann]"
  Yes.2: "[<exclamation>] <agreements> [gerne] [<tail>]"
  No.3: "[<exclamation>|sorry] <declinings> [nao|roboter]"
  Greet:
    - "[oh|na|okay] <greeting> [du|nochmal] [<tail>]"
    - "[oh|so|okay|sorry|<greeting>] ([ich] bin|wir sind|da bin ich) (wieder da|zurück|noch da|wieder|da) [<tail>]"
    - "[<greeting>] schön dich [wieder] zu sehen [<tail>]"
  Thank: "[<lead>] (danke [schön|sehr|dir]|dankeschön|vielen dank) [<tail>]"
  Goodbye.2: "* (bis (bald|morgen)|gute nacht|ich muss [jetzt] (gehen|los)) [<tail>]"
  Greet.2: "[oh|na|okay] <greeting> *"
  Greet.3: "* wie (gehts|läufts) [dir] [so|heute] [<tail>]"
  Stop.2: "* (hör auf zu (reden|sprechen)|halt (die klappe|den mund)) [<tail>]"
  Thank.2: danke|dankeschön|vielen dank

texts:
  "[<lead>|<greeting>] [<lead>] (i'm|i am) {X:name_given}": "[<lead>|<greeting>] [<lead>] ich bin [der|die] {X:name_given}"
  <negation>|<denial>|he|she|they: <negation>|<denial>|er|sie
