# The German words of quiz/requests.yaml. They are model-written.
version: 1

phrases:
  want: (ich (will|möchte|würde|mag)|(will|möchte) ich|darf ich|kann ich|lass mich) [<gerade>]
  shall: (lass uns|lass|können wir|wollen wir|sollen wir|wir können|ich (will|möchte|würde)|(will|möchte) ich) [<gerade>]
  gerade: (jetzt|gerne|lieber|auch|wieder|noch|nochmal|endlich|vielleicht|einfach) [<gerade>]
  game: "[das|ein|dem|dein|die|den] (quiz|quizspiel|spiel|fragen|frage)"
  plain_no:
    - "[na|sorry] (nein|nee|nö|nicht (jetzt|heute|mehr|wirklich)|vielleicht später|keine lust [mehr]) [danke] [<plain_no>] [nao]"
    - "[sorry] ich (will|möchte|mag) nicht [mehr]"
  plain_dont_know: "[<lead>|nein|sorry] ([ich|das] weiß [ich|es|das|die antwort] [leider|echt|wirklich|auch] nicht|[ich hab|hab] [echt|wirklich|gar] (keine ahnung|keinen plan|kein plan)) [sorry|<plain_dont_know>] [<tail>]"
  plain_goodbye: "[<lead>|nein|sorry] (tschüss|ciao|[auf] wiedersehen|gute nacht|machs gut|bis (bald|später|morgen|dann|zum nächsten)|ich muss [jetzt] (gehen|los)) [<tail>] [<plain_goodbye>]"

understanding:
  RequestEnd:
    - "[<lead>|nein] [<shall>] ([mit] <game> (aufhören|beenden)|aufhören zu spielen|schluss machen) [<tail>]"
    - "[<lead>|nein] (<shall> aufhören|(beende|stopp) <game>|hör auf mit <game>|hören wir auf|keine fragen mehr|ich hab genug|spiel (aus|ende)) [<tail>]"
    - "[<lead>|nein] ich (will|möchte|mag) (nicht [mehr] [weiter] (spielen|weiterspielen|mitspielen)|nicht mehr|kein quiz mehr [spielen]) [<tail>]"
  RequestTurn:
    - "[<lead>|nein] <want> [dich|dir] [<gerade>] ([was|etwas] fragen|(eine frage|[ein paar|die] fragen) stellen) [<tail>]"
    - "[<lead>|nein] ((ich bin|bin ich) [<gerade>] dran [mit fragen]|(ich (frag|frage)|(frag|frage) ich) [dich] [<gerade>] [was|etwas]|(ich stell|stell ich) [dir] [<gerade>] (eine frage|[die] fragen)|ich hab [auch] (eine frage|fragen) (für|an) dich) [<tail>]"
  RequestQuestions:
    - "[<lead>|nein] (stell|gib) [du] [mir|uns] [<gerade>] [eine|ein paar|die|mehr|weitere|neue] (frage|fragen|quizfragen) [<tail>]"
    - "[<lead>|nein] ((frag|frage|teste) [du] (mich|uns) [<gerade>] [was|etwas|ab]|(frag|fragst) du|du fragst|(du bist|bist du) [<gerade>] dran) [<tail>]"
    - "[<lead>|nein] (mir [<gerade>] [eine|ein paar] (frage|fragen) stellen|mich [was|etwas] fragen|<want> [fragen] (antworten|beantworten)) [<tail>]"
  RequestSwap: "[<lead>] ([<shall>] [die rollen|rollen] (tauschen|wechseln)|wir tauschen|tauschen wir|andersrum) [<tail>]"
  RequestPlay:
    - "[<lead>] [<shall>] (zurück (zum|zu) <game>|<game> (spielen|machen|starten|weiterspielen)|(starte|spiel) <game>|(weiter mit|mit) <game> [weitermachen]) [<tail>]"
    - "[<lead>] [<shall>] ([nochmal] spielen|weiterspielen|weitermachen|[mach] weiter [gehts|machen|spielen]|anfangen|start|quiz|noch eine runde [spielen]|wo waren wir|[ich bin] bereit) [<tail>]"
  RequestScore:
    - "[<lead>] [wie ist|was ist|sag mir] [der|mein|den] (punktestand|spielstand) [<tail>]"
    - "[<lead>] (wieviel punkte *|wieviel hab ich *|wie stehts|wer (gewinnt|führt)|wie gut bin ich) [<tail>]"
  RequestChoices: "[<lead>|sorry] [wiederhol|sag|lies|was (sind|waren)|wie waren] [mir] [nochmal] [die|meine] (antworten|möglichkeiten|antwortmöglichkeiten|auswahl) [nochmal] [vor|sagen|vorlesen|wiederholen] [<tail>]"
  RequestRepeat: "[<lead>|sorry] ((wiederhol|sag|lies|(was|wie) (ist|war)) [mir] [nochmal] die frage [nochmal] [vor]|[nochmal] die frage [nochmal] [wiederholen|sagen|vorlesen]|nochmal) [<tail>]"
  Skip:
    - "[<lead>|<shall>|<want>] ([die|diese|das] [frage] (überspringen|auslassen)|(überspring|überspringe) [die|diese|das] [frage]|[ich] passe|ich (gebe|geb) auf) [<tail>]"
    - "[<lead>] [gib mir|stell mir] [die|eine] (nächste|andere|neue) [frage] [<tail>]"
    - "[<lead>] (sag|verrat|verrate) [mir] [einfach] die (antwort|lösung)"
  RequestHint:
    - "[<lead>] [gib mir|ich brauch|krieg ich] [einen|ein|nen] (tipp|hinweis) [<tail>]"
    - "[<lead>] <hedge> [<lead>] (gib mir|ich brauch|krieg ich) (einen|ein|nen) (tipp|hinweis) [<tail>]"
  Bored: "[<lead>] (mir ist [so|voll|total] langweilig|[das ist|ist] [so|voll|total] (langweilig|öde)|<shall> (was|etwas) anderes (machen|spielen))"
  Thinking: "[<lead>] [warte|moment] (lass mich [kurz] (überlegen|nachdenken)|ich (überlege|überleg|denk) [noch|gerade] [nach]|ich muss [kurz|erst|noch] (überlegen|nachdenken)|[warte] [einen|ein|kleinen] (moment|augenblick)|warte kurz|[eine] sekunde) [<tail>]"
  RequestHelp: "[<lead>] (hilf mir|mir helfen|was kannst du [alles]|was (kann|soll|muss) ich (sagen|machen|tun)|wie (geht|funktioniert) (das|das spiel)|wie spielt man das|(was|wie) sind die regeln) [<tail>]"
