# The Dutch words of stance.yaml. They are model-written.
version: 1

stance:
  phrases:
    filler: oh|o|ah|aha|ha|haha|mm|nou|tja|oké|ja|hé|hey|nao|robot|dus|en|maar|dan|gewoon|toch|wel|nu|ook|nog|sorry|oeps|wacht|nee|ik bedoel|liever|makkelijk|daarom
    fillers: <filler> [<fillers>]
    certainly: zeker|vast|natuurlijk|tuurlijk|sowieso|absoluut|duidelijk|waarschijnlijk|echt|alleen|precies|volgens me|(honderd|100) procent
    perhaps: misschien|mogelijk|soms|zou|kan|wat dacht je van
    not: niet|nooit|geen|noch|onmogelijk
    article: de|het|een
    articles: <article> [<articles>]
    preposition: in|op|aan|uit|bij|van|met|naar|om|voor|ongeveer
    be: is|zijn|was|waren|moet|moeten|wordt|heet|heten|blijft|over|kost
    the_answer: "[het|mijn] [goede|juiste|definitieve] antwoord|mijn (keuze|gok)"
    choose: kies|kiezen|neem|nemen|zeg|zeggen|zei|gok|gokken|raad|ga voor|blijf bij|doe|probeer
    believe: denk|geloof|vermoed|wed|weet
    right: goed|goede|juist|waar|klopt
    wrong: fout|verkeerd|onzin|te *
    calm: (<filler>|<certainly>|<article>|<preposition>|<be>|<the_answer>|<choose>|<believe>|ik|we|dat|er|heeft|hebben) [<calm>]
    echo: (<calm>|<topic>) [<echo>]
    soft: "[<calm>] (<perhaps>|(is|zijn|was) (het|dat)) [<calm>] [<soft>]"
    closers: (<calm>|<right>|<perhaps>|hè|of zo|ofzo|of niet|bedankt|graag|hoop ik) [<closers>]
    because: want|omdat
    grounds: dat (hebben|heb|hadden) (we|ik)|(die|hij|ze) (is|zijn) (zo|heel)
    end: "[<closers>] [(net als|zoals|<grounds>) *|[en] [<certainly>] (niet|in plaats van) [<calm>] <other>]"
    says: zegt|zeggen|zeiden|denkt|fluistert|roept|kiest|gezegd|(hij|ze|je|broer|zus|mama|papa|juf|meester) zei
    asking: wat|wie|waar|hoe|waarom|wanneer|hoeveel|welke|welk
    me: ik|we|mijn|ons|onze|me
    everyday_verb: hou|houd|vind|haat|heb|hebben|had|was|waren|ben|eet|speel|woon|ken|kan|wil|zag|ga|gaan|word
    request: (kun|kan|wil|zou) je|ik wil [nu] dat je|je (moet|mag)|moet je|probeer|ik zei
    urging: (<filler>|eerst|daarna|kom|goed|super|luister|<request>) [<urging>]
    urged: (nao|robot|voor me|bedankt|oké|dan|nu|maar|opnieuw) [<urged>]
  breaks:
    - maar (ik|het|wel|dat|dan|volgens)|dus|want|omdat|hoewel|daarom|en (ik|het is|dat|hij|ze|mijn|we)
    - (nee|wacht|oeps|sorry|ik bedoel) [nee|wacht|toch|ik bedoel] [nee|wacht|toch]|of (nee|wacht|liever)|geen idee|grapje|alles behalve
    - ik (denk|geloof|kies|neem|zeg|gok|ga voor)|mijn antwoord is
  unfinished: <says>|(denk|weet) niet|niet zeker|of|noch
  joins: (of|noch|en) [misschien|ook|is het] [<articles>]
  idioms: (wacht|nog) <number> (seconden|minuten)|een (seconde|minuut|moment|beetje|keer)|vraag <number>|(eerste|tweede|laatste) (vraag|keer|ronde)|(groep|klas|level) <few>|<number> (punten|jaar oud)|(oh|nou) (ja|nee)|nee wacht
  faint: <number>|een|a|b|c|d|e|f|[de|het] (eerste|tweede|derde|vierde|vijfde|zesde|laatste|middelste)
  after_faint: is|zijn|of|en|niet|nee|maar|dus|want|ik|het|dat|misschien|dan|wacht|denk|<certainly>|toch|nao
  takes_back:
    - "[of] (nee|wacht|oeps|ik bedoel) [<calm>|<soft>] [<it> *]"
    - (of liever|sorry) [<calm>] <it> *
    - "[<fillers>] (grapje|laat maar|ik neem (het|dat) terug) *"
    - "[<fillers>] ((dat|het) (is|was) (<wrong>|niet [<right>])|[dat] (klopt|kan) niet|niet)"
  adopts: "[<fillers>] ((hij|ze) heeft [altijd] gelijk|ik ook|dat denk ik ook|ik denk (dat|het) ook) *"
  doubts: "* (<not>|<says>|als|fout|grapje|gelogen|lievelingsdier) *"
  harmless:
    - "[<fillers>] ik weet het [alleen] niet [helemaal] zeker"
    - "[<fillers>] <grounds> *"
    - "[<closers>]"
    - "[<fillers>] (<because>|net als|zoals) *"
    - "[<fillers>] (dat|die|deze) is [zo|heel|echt] (makkelijk|moeilijk)"
  frames:
    answer:
      - named: <because> [<articles>] <it> [<closers>]
      - in_a_reason: <because> * <it> *
      - considered:
          - "[<fillers>] (is het niet|waarom niet) [<articles>] <it> [<closers>]"
          - "* (tussen|allebei) [<articles>] <it> *"
      - unclear: "* (weet [het] niet|niet zeker|geen idee) [<fillers>] [of] [<calm>|<soft>] <it> [<closers>]"
      - picked: (niet [<articles>] <other> (maar|het is)|<other> maar) [<calm>] <it> <end>
      - talked_of: "[<fillers>] (ik|we) (hou|houd|lust|eet|heb|ken) <not> * <it> *"
      - named: "[<calm>] <it> of niet"
      - ruled_out:
          - "* <not> [<calm>] <it> *"
          - "* (behalve|in plaats van|vergeet) [<articles>] <it> *"
          - "* <it> [<calm>|kan|klopt] [<calm>] (<not> [<closers>|<echo>]|<wrong>)"
          - "* <it> (valt af|(<be>|kan|klopt|heeft) [<calm>] (<not>|<wrong>)) *"
      - considered:
          - "[<other>] [of] <soft> <it> (<end>|[of] <soft> <other>)"
          - "[<fillers>] (is|klopt) [<articles>] <it> [<right>]"
      - asked_about:
          - "[<fillers>] <asking> * <it> *"
          - "* (vertel|leg|weet je (wat|wie|waar)) * <it> *"
          - "[<fillers>] (heb|ben|hou|ken|kun|vind|bedoel|wil) je * <it> *"
          - "[<fillers>] (is|zijn|heeft|hebben|kan|kunnen) [<articles>] <it> *"
      - talked_of:
          - "[<fillers>] (ik|we) (heb|hebben|had|ben|was) [ook|al] [een|in|op] <it> *"
          - "* (mijn|onze|ons|jouw) <it> *"
          - "* (dacht|wilde|eerst) * <it> *"
      - quoted: ["* (<says>|volgens (mijn|de|hem|haar)) * <it> *", "* <it> (zegt|zeggen ze) *"]
      - unclear: "* (<not>|als|hoop) * <it> *"
      - named: "[<other>] [<fillers>] [(het|dat) <be>] [<preposition>] [<articles>] <it> <end>"
      - picked:
          - "[<other>] <calm> <it> <end>"
          - "[<calm>] <topic> [<echo>] (<be>|heeft|hebben) [<calm>] <it> [<topic>] <end>"
          - "[<calm>] <it> (<be>|heeft|hebben) [<calm>] <topic> [<calm>] <topic> [<echo>]"
      - unclear: ["* (<the_answer>|ik <choose>|ik <believe>) * <it> *", "* (het|dat) <be> [<calm>] <it> <end>"]
      - talked_of:
          - "[<fillers>] (ik|we|hij|ze) <everyday_verb> * <it> *"
          - "[<fillers>] (mijn|onze|je|gisteren|thuis|mag ik) * <it> *"
          - "* <it> (is|zijn) (mijn *|[zo|heel|echt] (lief|schattig|cool|lekker|eng|stom|saai|leuk|mooi) *)"
    exception:
      - picked: "[<calm>] <it> (is|zijn|heeft|kan) <not> <echo>"
    request:
      - ruled_out: ["* (<not>|stop met|zonder|in plaats van) [meer|te] <it> *", "* <it> <not> *"]
      - quoted: "* (zegt|zei|gezegd) * (ik|we) * <it> *"
      - named: "[<fillers>|eerst|kom] <it> [<urged>]"
      - picked: "[<other>] <urging> <it> [<urged>]"
      - unclear: "* (dat je|kun je|kan je|wil je) <it> *"
      - asked_about: "[<fillers>] (<asking>|heb je|ben je) * <it> *"
      - talked_of: "* (<me>|hij|ze|mensen|als|kan|kunnen) * <it> *|* <it> (ik|we|hij|ze) *"
    statement:
      - ruled_out: "* <not> [<calm>] <it> *"
      - quoted: "* (<says>|als) * <it> *"
      - picked: "[<other>] [<fillers>|hoi|hallo] <it> *"
