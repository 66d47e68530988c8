# The Dutch words of teach/unmet.yaml. They are model-written.
version: 1

phrases:
  verb: <raise>|<put>|<go>|draai|kijk|open|sluit|zet|maak
  loose: (<je>|een|beide|naar|met|<side>|<few>|<little>|<measure>|<pace>|arm|armen|hand|handen|hoofd|kleine|grote|stap|stappen) [<loose>]
  speed: sneller|langzamer|snel|langzaam
  somebody: ik|we|hij|ze|mijn|wat|hoe|waarom|wanneer|waar|wie
  ceasing: stop|stoppen|ho|halt|stil|wacht|pauze|genoeg|hou op|ophouden|kappen|laat|blijf|<refusing>
  bidding: <stunt>|<verb>|zing|dans|raak|pak|vang|gooi|wiebel|krab|tel|roep|eet|drink|teken|schrijf|[<je>] [<side>] <other_part>

understanding:
  ForgetRoutine: "[<lead>] (vergeet|wis) de {N}"
  RequestRoutine: "[<lead>] doe de {N}"
  RequestRoutine.2: "[de] {N}"
  Unfinished: ["[<lead>] [<steps> <then>] <verb> [<loose>]", "[<lead>] (<other>|<arm>|<side>|<je> (arm|hand|hoofd))"]
  RequestImpossible.UnknownMove.2:
    has: (<je>|<side>|<verb>) * <other_part>
    matches: "[<lead>] [<side>] <other_part> *"

texts:
  "{M:request} (<then>|while [you]|before you|after you|but first) {W}": "{M:request} (<then>|terwijl je|voordat je|nadat je|maar eerst) {W}"
  "[<lead>] {W} (<then>|while [you]|before you|after you) {M:request}": "[<lead>] {W} (<then>|terwijl je|voordat je|nadat je) {M:request}"
  (<little>|<tiny>|<share>|<measure>|(on|with|using) (one|your|both|the|a) *|for ever|forever|until *) [<tail>]: (<little>|<tiny>|<share>|<measure>|(op|met) (een|één|je) *|voor altijd|totdat *) [<tail>]
  "[<lead>] (take|make|do|repeat|<go>|<move>) * (steps|times) *": "[<lead>] (zet|doe|herhaal|<go>|<move>) * (stappen|keer) *"
  <few> [small|little|big|more] (steps|times): <few> [kleine|grote] (stappen|keer)
  <somebody>|<ceasing>|<sized>|say|talk|speak|that was|you're|you are: <somebody>|<ceasing>|<sized>|zeg|praat|praten|dat was|je bent
