# The German words of teach/commands.yaml. They are model-written.
version: 1

understanding:
  RequestHelp: "[<lead>] (hilf mir|was kannst du [alles]|was (kann|soll) ich (sagen|machen)|wie (geht|funktioniert) das) [<tail>]"
  RequestArm: "[<lead>] [<put>|<raise>] [<dein>|einen|eine] (arm|hand) {D:way} [<tun>] [<tail>]"
  RequestArm.Up: "[<lead>] (<raise> (<dein>|einen|eine) (arm|hand)|[<dein>|einen|eine] (arm|hand) <raise>) [<tail>]"
  RequestArm.Down: "[<lead>] (<lower> (<dein>|einen|eine) (arm|hand)|[<dein>|einen|eine] (arm|hand) <lower>) [<tail>]"
  RequestArm.2: "[<lead>] {P:any_pace} [<put>|<raise>|<lower>] (<dein>|einen|eine) (arm|hand) {X:any_reach} {D:way} {Y:any_reach} [<tail>]"
  Stop: "[<lead>|nein] (hör auf|aufhören) [dich] (zu|mit [dem]) <doing> *"
  Stop.2: "[<lead>|nein] ((stopp|hör auf|anhalten) *|halt [(halt|stopp|nein|nicht|an|sofort) *]|lass das [sein])"
  Forbid: (<raise>|<lower>|<put>|<go>|dreh|schau|wink|setz|steh|klatsch|verbeug) * <negation>|<negation> * (<raise>|<lower>|<doing>)
  Forbid.2: <negation> <sized>|<sized> <negation>
