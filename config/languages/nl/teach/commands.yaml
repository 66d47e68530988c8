# The Dutch words of teach/commands.yaml. They are model-written.
version: 1

understanding:
  RequestHelp: "[<lead>] (help [me]|wat (kun|kan) je [allemaal]|wat moet ik (zeggen|doen)|hoe werkt (het|dit)) [<tail>]"
  RequestArm: "[<lead>] [<put>|<raise>] (<je>|een) (arm|hand) {D:way} [<doen>] [<tail>]"
  RequestArm.Up: "[<lead>] (<je>|een) (arm|hand) <raise> [<tail>]"
  RequestArm.Down: "[<lead>] (<je>|een) (arm|hand) <lower> [<tail>]"
  RequestArm.2: "[<lead>] {P:any_pace} [<put>|<raise>] (<je>|een) (arm|hand) {X:any_reach} {D:way} {Y:any_reach} [<tail>]"
  Stop: "[<lead>|nee] (stop|hou op) met <doing> *"
  Stop.2: "[<lead>|nee] (stop|halt|ho|hou op) *"
  Forbid: (<raise>|<put>|<go>|draai|kijk|zwaai|klap|buig) * <negation>|<negation> * <doing>
  Forbid.2: <negation> <sized>|<sized> <negation>
