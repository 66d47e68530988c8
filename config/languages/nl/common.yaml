# The Dutch words of common.yaml. They are model-written.
version: 1

phrases:
  that_is: (dat|het|dit|het antwoord|je antwoord) (is|was)|je (hebt|had)
  i_think: ik (denk|geloof|weet [zeker]) [dat]
  surely: absoluut|zeker|helemaal|heel|echt|precies|natuurlijk|wel|helaas
  correct: goed|juist|waar|correct|gelijk
  incorrect: fout|verkeerd|onjuist|onwaar|onzin|gelogen|ongelijk
  that_is_not: <that_is> [<surely>] niet
  pronoun: het|ze|hij|dat|die|ik|we|je
  auxiliary: is|zijn|ben|was|kan|kunnen|heeft|hebben|heb|wil|doet|doen
  negated_auxiliary: <auxiliary> [het|dat] niet
  agreement:
    - ja|jaa|jawel|jazeker|jep|yes|oké|mhm|precies|juist|klopt|zeker|natuurlijk|tuurlijk|inderdaad|goed|prima|perfect|super|goed zo|goed gedaan|akkoord|is goed|waarom niet
    - "[<i_think>] (<that_is> [<surely>] <correct>|dat klopt)|<surely> <correct>|ik denk [het] (wel|van wel)|doe maar|zo ja|<that_is_not> <incorrect>"
  refusal:
    - nee|neee|neen|nope|fout|verkeerd|nooit|echt niet|nee (bedankt|dank je)|[dat] klopt niet|zo niet|nietes
    - "[<i_think>] (<that_is_not>|niet) [<surely>] <correct>|[<i_think>] <that_is> [<surely>] <incorrect>|ik denk (het|van) niet|(natuurlijk|zeker|helemaal|liever|nu) niet|ik wil niet|dat zei ik niet"
  exclamation: (oh|o|ah|aha|nou|tja|wauw|jippie|mm) [<exclamation>]
  consent: graag|heel graag|vooruit|toe maar|kom maar op|begin maar|als je wilt|mij best|ik doe mee|ik ben er klaar voor|[dat] (lijkt me|klinkt) leuk|leuk|cool|goed idee|jippie|dat mag|dat wil ik [wel]
  declining: "[misschien] (later|straks|morgen|een andere keer)|(vandaag|nu|nog|liever) niet|[ik heb] geen zin [meer]|hoeft niet|laat maar"
  declinings: (<refusal>|<declining>) [bedankt|dank je|sorry] [<declinings>]
  my_name: ik heet|mijn naam is|noem me [maar]
  greeting: hallo|hoi|hai|hi|hey|hé|goedemorgen|goedemiddag|goedenavond

understanding:
  Stop:
    - "[<lead>|nee] (stop|stoppen|ho|halt|wacht|genoeg|pauze|hou op|houd op|ophouden|sta stil|blijf staan|afbreken) [maar|daarmee|ermee|meteen|stop|stop stop] [<tail>]"
    - "[<lead>] (wees stil|stil|niet bewegen|beweeg niet|zo is het genoeg|niet doen|kappen|stop met praten|niet [meer] praten) [<tail>]"
  None: niet (stoppen|ophouden|herhalen)|stop niet|hou niet op
  No: none
  RequestRepeat:
    has: zeg (dat|het) (nog|opnieuw)|(dat|het) nog [een keer] zeggen|wat (zei|vroeg|zeg) je|niet [goed] (gehoord|verstaan)
    matches: "[<lead>|sorry] ([dat|het] (herhaal [dat]|herhalen)|wat|hè|pardon|wablief) [<tail>]"
  DontKnow: weet [ik|het|ik het] [echt|ook|nog] niet|niet zeker|geen (idee|flauw idee)|ben [het|ik] vergeten|weet ik veel
  None.2: <my_name> [helemaal] niet
  None.3: "[<lead>|<refusal>] <my_name> [een] (geheim|privé) [<tail>]"
  Name:
    - "[<lead>|<refusal>] <my_name> {X} en *"
    - "[<lead>|<refusal>] <my_name> {X} (ik ben|hoe heet) *"
    - "[<lead>|<refusal>] <my_name> {X}"
  Goodbye:
    has: doei|doeg|tot ziens
    matches: "[<lead>] (dag|houdoe|welterusten|tot (straks|later|morgen|de volgende keer)|ik moet [nu] (gaan|weg)|dat was het|we zijn klaar) [<tail>]"
  Yes: "[<exclamation>] <that_is_not> <incorrect> [<tail>]"
  No.2: "[<exclamation>|sorry] <refusals> [<tail>]"
  Yes.2: "[<exclamation>] <agreements> [graag] [<tail>]"
  No.3: "[<exclamation>|sorry] <declinings> [<tail>]"
  Greet:
    - "[oh|oké] <greeting> [daar] [<tail>]"
    - "[oh|zo|oké|<greeting>] (ik ben (er weer|terug|er nog)|daar ben ik weer) [<tail>]"
  Thank: "[<lead>] (bedankt|dank je [wel]|dankjewel|dank u [wel]) [<tail>]"
  Goodbye.2: "* (tot (straks|morgen)|ik moet [nu] gaan) [<tail>]"
  Greet.2: "[oh|oké] <greeting> *"
  Greet.3: "* hoe (gaat|is) het [met (je|jou)] [<tail>]"
  Stop.2: "* (stop met praten|hou je mond) [<tail>]"
  Thank.2: bedankt|dank je|dankjewel

texts:
  "[<lead>|<greeting>] [<lead>] (i'm|i am) {X:name_given}": "[<lead>|<greeting>] [<lead>] ik ben {X:name_given}"
  <negation>|<denial>|he|she|they: <negation>|<denial>|hij|ze
