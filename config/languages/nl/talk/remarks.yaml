# The Dutch words of talk/remarks.yaml. They are model-written.
version: 1

phrases:
  gloomy: dood|overleden|doodgegaan|begrafenis|weggelopen|ziek|ziekenhuis|dierenarts|kanker|operatie|ongeluk|politie|pijn|slaat|schreeuwt|ruzie|boos|dronken|verdrietig|huilt|huilen|bang|eenzaam|alleen|zorgen|mis|kwijt|verloren|kapot|gebroken|gestolen|niemand|gescheiden|verhuisd|gemeen|niet meer
  rude_word: kut|klote|klootzak|godverdomme|fuck|shit|lul|eikel|rot op|hou je bek
  hurtful: dom|domme|stom|stomme|lelijk|lelijke|idioot|sukkel|loser|irritant|irritante|waardeloos
  laugh: (ha|haha|hahaha|hihi|hehe|lol) [<laugh>]
  speaking: praat|praten|spreek|spreken|lees|leest|lezen
  too_much: "[veel|een beetje] (te|zo|heel)"
  voice_more:
    Slower: langzamer|rustiger
    Faster: sneller
    Louder: harder|luider
    Quieter: zachter
  voice_fault:
    Slower: snel
    Faster: langzaam
    Louder: zacht
    Quieter: hard|luid
  leaving_off: stop|wacht|doei|stoppen|help|laat maar|terug|vraag me|herhaal|overslaan

understanding:
  Remark.Knock: "[<lead>] klop klop [klop] [<tail>]"
  Remark.Joke: "[<lead>] (vertel [me] [nog] een (mop|grap|grapje)|een (mop|grap) vertellen|ken je een (mop|grap)) [<tail>]"
  Remark.Why: "[maar|en|oh] (waarom|hoezo) [dan|niet] [<tail>]"
  Remark:
    - "[<lead>] [je] [<speaking>] [niet] <too_much> {W:voice_fault} [<speaking>] [<tail>]"
    - "[<lead>] [<speaking>] [een beetje|wat|iets] {W:voice_more} [<speaking>] [<tail>]"
  Remark.Age: "[<lead>] hoe oud ben je *"
  Remark.OwnName: "[<lead>] (hoe heet je|wat is (je|jouw) naam|wie ben je) [<tail>]"
  Remark.Favourite: "[<lead>] (wat|wie) is (je|jouw) (favoriete|lievelingskleur|lievelingsdier|lievelingseten|lievelings) *"
  Remark.Alive: "[<lead>] (ben je (echt|levend|een [echte] (robot|mens))|leef je [echt]) [<tail>]"
  Remark.Thinking: "[<talk_opening>] (momentje|laat me (denken|nadenken)|ik denk nog) *"
  Remark.Puzzled: "[oh] (jeetje|oei|pff|poeh|oeps|verdorie|balen)"
  Remark.Insult: je bent [zo|echt|heel] [een] <hurtful>|<hurtful> robot

texts:
  <negation>|<denial>|i'm|i am|me: <negation>|<denial>|ik ben
