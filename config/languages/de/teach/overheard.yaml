# The German words of teach/overheard.yaml. They are model-written.
version: 1

phrases:
  any_manner:
    H: "[nochmal] {H:manner}"
    "[1, []]": "[nochmal]"
  doer:
    - (ich|wir|er|sie|man|mir|mich|uns) [<helping>]
    - (mein|meine|unser|unsere|der|die) * (kann|können|will|muss|soll)
  helping: (kann|können|will|wollen|muss|müssen|soll|mag|möchte|auch|immer|gerne|schon|gut) [<helping>]
  caveat:
    - <little>|<tiny>|<share>|<measure>|<sweep>|<pace>|<more>|<height>|weniger|halb|<number>
    - wenn|falls|bis|bevor|nachdem|später|morgen|während|<stunt>|(und|dann) <bidding>

stance:
  phrases:
    request: (lass mich|ich will) sehen wie du|du wirst jetzt

understanding:
  RequestRoutine.Routine.Unfinished: <perform> <its> {N} {H:any_manner}

texts:
  <somebody>|<negation>|<sized>|you|it's|that's: <somebody>|<negation>|<sized>|du|das ist
  stop|quit|said|says|told|<other_part>: stopp|auf zu|gesagt|sagt|sagte|<other_part>
  <negation> * <wanted>|(why|how|when|what) (do|did|are)|<doer> <wanted>: <negation> * <wanted>|<wanted> * <negation>|warum|wie|wann|<doer> <wanted>
  you [to] <wanted>: du <wanted>
  <negation>|why|did|said|told: <negation>|warum|hast|gesagt|sagt
