# The German words of talk/remarks.yaml. They are model-written.
version: 1

phrases:
  gloomy:
    - gestorben|tot|stirbt|sterben|eingeschläfert|beerdigung|überfahren|weggelaufen|krank|krankenhaus|tierarzt|krebs|operation|operiert|unfall|krankenwagen|polizei|gefängnis
    - weh|verletzt|schlägt|haut|schreit|streit|streiten|gestritten|wütend|betrunken|traurig|weint|weinen|geweint|angst|einsam|allein|sorgen|vermisse|verloren|kaputt|gebrochen|geklaut|gestohlen|abgesagt|niemand|keiner|geschieden|getrennt|ausgezogen|weggezogen|schlimm|schrecklich|gemein|nicht mehr
  rude_word: scheiße|scheiß|scheißroboter|kacke|arsch|arschloch|fick|ficken|fuck|wichser|hurensohn|schlampe|fotze|verpiss dich|leck mich|fresse
  hurtful: dumm|dummer|dumme|doof|doofer|doofe|blöd|blöder|blöde|bescheuert|hässlich|hässlicher|idiot|dummkopf|blödmann|trottel|depp|loser|nervig|nerviger|schrott|lahm|peinlich|blechbüchse|blechkopf
  laugh: (ha|haha|hahaha|hahahaha|hi hi|hihi|hihihi|hehe|höhö|lol) [<laugh>]
  speaking: sprich|sprichst|sprechen|red|rede|redest|reden|lies|liest|lesen|vorlesen
  too_much: "[mir] [viel|ein bisschen|etwas] (zu|so|sehr|ganz schön|voll|echt)"
  voice_more:
    Slower: langsamer|langsam
    Faster: schneller
    Louder: lauter
    Quieter: leiser
  voice_fault:
    Slower: schnell
    Faster: langsam
    Louder: leise
    Quieter: laut
  leaving_off: stopp|warte|tschüss|aufhören|hilfe|egal|zurück|frag mich|stell mir|nochmal|überspringen

understanding:
  Remark.Knock: "[<lead>] klopf klopf [klopf] [<tail>]"
  Remark.Joke: "[<lead>] (erzähl [mir|uns] [noch] (einen|nen|ein) witz|[mir|uns] [noch] (einen|nen|ein) witz erzählen|kennst du (einen witz|witze)) [<tail>]"
  Remark.Why: "[aber|und|okay|oh|hä] warum [das|nicht|ist das so] [<tail>]"
  Remark:
    - "[<lead>] [du] (<speaking>|bist|das ist|das geht) <too_much> {W:voice_fault} [für mich] [<tail>]"
    - "[<lead>] [<speaking>|sei|sag es|mach] [ein bisschen|bisschen|etwas|noch|viel] {W:voice_more} [<speaking>|sein|machen] [<tail>]"
    - "[<lead>] [<speaking>] [nicht] <too_much> {W:voice_fault} [<speaking>] [<tail>]"
  Remark.Age: "[<lead>] wie alt (bist du|du bist) *"
  Remark.OwnName: "[<lead>] (wie heißt du|(wie|was) ist dein name|wer bist du) [nochmal] [<tail>]"
  Remark.Favourite: "[<lead>] (was|wer|welches) ist (dein|deine) (lieblingsfarbe|lieblingstier|lieblingsessen|lieblingsspiel|lieblingsfilm|lieblingsfach|lieblingslied|lieblingszahl|lieblings) *"
  Remark.Alive: "[<lead>] (bist du [wirklich] (lebendig|echt|ein [echter] (roboter|mensch))|lebst du [wirklich]) [<tail>]"
  Remark.Thinking: "[<talk_opening>] (moment|lass mich [kurz] (überlegen|nachdenken)|ich (überlege|überleg) [noch]) *"
  Remark.Puzzled:
    - "[oh|ach] (mist|menno|manno|mann|puh|uff|oha|oje|herrje|ups|verflixt|verdammt|boah|alter|krass)"
    - "[hä|<lead>] ([das] (versteh|kapier|kapiere|check) ich nicht|ich (versteh|kapier|kapiere|check) (das|es|die frage) nicht)"
  Remark.Insult: du [bist] [so|voll|echt|total|ja|aber|ganz schön] [ein|eine] <hurtful>|<hurtful> (roboter|maschine|ding)|du (nervst|stinkst)

texts:
  <negation>|<denial>|i'm|i am|me: <negation>|<denial>|ich bin|mich
