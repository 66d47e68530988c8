# The German words of teach/unmet.yaml. They are model-written.
version: 1

phrases:
  verb: <raise>|<lower>|<put>|<go>|dreh|schau|öffne|schließ|beug|zeig
  loose:
    - (<dein>|ein|einen|eine|beide|nach|zur|zum|auf|in|mit|mir|dich|ganz) [<loose>]
    - (<side>|<few>|<little>|<measure>|<pace>|arm|arme|hand|hände|kopf|kleinen|großen|schritt|schritte) [<loose>]
  speed: schneller|langsamer|schnell|langsam|beeil|tempo
  somebody: ich|wir|er|sie|mein|meine|was|wie|warum|wann|wo|wer
  ceasing: stopp|halt|still|warte|pause|genug|reicht|schluss|ende|auf|aufhören|abbrechen|stehen|lass|vergiss|ruhe|ruhig|<refusing>
  bidding: <stunt>|<verb>|sing|singe|tanz|tanze|fass|berühr|berühre|fang|wirf|wackel|wackle|kratz|zähl|zähle|ruf|lach|iss|trink|umarm|schreib|[<dein>] [<side>] <other_part>

understanding:
  ForgetRoutine: "[<lead>] (vergiss|lösch|lösche) (den|die) {N}"
  RequestRoutine: "[<lead>] (mach|zeig [mir|uns]|tanz|tanze) den {N}"
  RequestRoutine.2: "[<dein>] {N}"
  Unfinished:
    - "[<lead>] [<steps> <then>] <verb> [<loose>]"
    - "[<lead>] (<other>|[<dein>] <side> [arm|hand]|<dein> (arm|arme|hand|hände|kopf)|beide [arme|hände])"
  RequestImpossible.UnknownMove.2:
    has: (<dein>|<side>|<verb>) * <other_part>
    matches: "[<lead>] [<side>] <other_part> *"

texts:
  "{M:request} (<then>|while [you]|before you|after you|but first) {W}": "{M:request} (<then>|während du|bevor du|nachdem du|aber zuerst) {W}"
  "[<lead>] {W} (<then>|while [you]|before you|after you) {M:request}": "[<lead>] {W} (<then>|während du|bevor du|nachdem du) {M:request}"
  (<little>|<tiny>|<share>|<measure>|(on|with|using) (one|your|both|the|a) *|for ever|forever|until *) [<tail>]: (<little>|<tiny>|<share>|<measure>|(auf|mit) (einem|einer|<dein>|beiden) *|für immer|bis *) [<tail>]
  "[<lead>] (take|make|do|repeat|<go>|<move>) * (steps|times) *": "[<lead>] (mach|wiederhol|<go>|<move>) * (schritte|<number>) *"
  <few> [small|little|big|more] (steps|times): <few> [kleine|große] schritte|<so_oft>
  <somebody>|<ceasing>|<sized>|say|talk|speak|that was|you're|you are: <somebody>|<ceasing>|<sized>|sag|sprich|red|rede|reden|sprechen|das war|du bist
