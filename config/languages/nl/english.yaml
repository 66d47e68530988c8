# The Dutch words of english.yaml. They are model-written.
version: 1

words:
  ignore: [eh, ehm, uh, uhm, um, hm, hmm, alsjeblieft, alstublieft, eens, even, effe, eigenlijk, hoor]
  conjunction: en
  same:
    oké: [ok, oke, okay]
    je: [jij]
    mijn: [m'n]
    me: [mij]
    we: [wij]
    ze: [zij]
    jouw: [uw]
    het: ["'t"]
    niks: [niets]
    opnieuw: [overnieuw]
    vooruit: [voorwaarts]
    achteruit: [achterwaarts]
  corrections: [nee, sorry, wacht, oeps, ik bedoel, of liever]
  rivals:
    - [links, rechts]
    - [linker, rechter]
    - [linkerarm, rechterarm]
    - [omhoog, omlaag, vooruit, achteruit]
    - [eerste, tweede, derde, vierde, laatste]

voice:
  pronunciations:
    NAO: Nau

parts:
  joiners: [en, dan, nu, ook, daarna, dus, maar, trouwens]
  leads: [eerst, een, a, het, is, dat, ik, je, niet, ja, nee, oké, oh, nou, sorry, wacht, goed]
  openers: [ik, mijn naam, hoe, wat, kun je, kan je, mag ik, laten we, stel me, vraag me, geef me, bedankt]

likeness:
  decisive: [links|linker|linkerarm|linkerhand, rechts|rechter|rechterarm|rechterhand, <negation>|nee|niks]

phrases:
  few:
    1: één|1
    2: twee|2
    3: drie|3
    4: vier|4
    5: vijf|5
    6: zes|6
    7: zeven|7
    8: acht|8
    9: negen|9
    10: tien|10
  polite_opening: (nao|robot|hé|hey|oké|dus|nou|nu|en|dan|oh|(kun|kan|wil|zou) je) [<polite_opening>]
  polite_closing: (nao|robot|bedankt|dank je|voor me|maar) [<polite_closing>]
  lead:
    - (nao|robot|hé|hey|hoi|hallo|oké|dus|nou|oh|en|maar|dan|nu|eerst|gewoon|ja|goed|super|mooi|bedankt|misschien) [<lead>]
    - ((kun|kan|wil|zou) je [ook]|ik wil dat je|je moet|moet je|probeer) [<lead>]
  tail: (nao|robot|voor me|bedankt|dank je|oké|nu|dan|maar|hè) [<tail>]
  negation: niet|nooit|geen|zonder
  denial: niks|noch
