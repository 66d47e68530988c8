# The Dutch words of teach/examples.yaml. They are model-written.
version: 1

understanding:
  RequestMove.Sit: neem plaats | ik wil je zien zitten
  RequestMove.Stand: kom overeind | ik wil je zien staan
  RequestMove.Crouch: maak je klein | doe een kniebuiging
  RequestMove.Wave: wuif naar de kinderen | groet met je hand
  RequestMove.Bow: buig voor het publiek | doe als een acteur die buigt
  RequestMove.TurnAround: laat je rug zien | keer je van me af
  RequestMove.StepForward: kom wat dichter bij mij | loop naar mij
  RequestMove.StepBackward: geef me wat ruimte | neem meer afstand
  RequestMove.BothArmsUp: reik naar de sterren | strek je uit naar de hemel
  RequestMove.LeftArmUp: linkerhand naar de hemel | steek links je vinger op
  RequestMove.RightArmUp: rechterhand naar de hemel | steek rechts je vinger op
  RequestMove.Clap: geef applaus | sla je handen op elkaar
  RequestMove.Nod: zeg ja met je hoofd | wip met je hoofd
  RequestHelp: welke bewegingen ken je | hoe leer ik je iets
