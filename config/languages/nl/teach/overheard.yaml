# The Dutch words of teach/overheard.yaml. They are model-written.
version: 1

phrases:
  any_manner:
    H: "{H:manner}"
    "[1, []]": "[opnieuw]"
  doer: (ik|we|hij|ze|me|ons) [<helping>]|(mijn|onze|de) * (kan|kunnen|wil|moet)
  helping: (kan|kunnen|wil|willen|moet|ga|gaan|ook|altijd|graag|goed) [<helping>]
  caveat: <little>|<tiny>|<share>|<measure>|<sweep>|<pace>|<more>|<height>|minder|<number>|als|tenzij|totdat|voordat|nadat|later|morgen|terwijl|keer|<stunt>|(en|dan) <bidding>

stance:
  phrases:
    request: je gaat nu

understanding:
  RequestRoutine.Routine.Unfinished: <perform> <its> {N} {H:any_manner}

texts:
  <somebody>|<negation>|<sized>|you|it's|that's: <somebody>|<negation>|<sized>|dat is
  stop|quit|said|says|told|<other_part>: stop|zei|zegt|gezegd|<other_part>
  <negation> * <wanted>|(why|how|when|what) (do|did|are)|<doer> <wanted>: <negation> * <wanted>|<wanted> * <negation>|waarom|hoe|wanneer|<doer> <wanted>
  you [to] <wanted>: (kun|kan|wil) je <wanted>
  <negation>|why|did|said|told: <negation>|waarom|zei|gezegd
