# The Dutch words of alerts/calls.yaml. They are model-written.
version: 1

alerts:
  kinds:
    Emergency:
      examples: >-
        ik krijg bijna geen lucht | mijn keel zit dicht | ik heb een noot gegeten en ik ben allergisch |
        ik heb mama's pillen genomen | mijn vriend ligt op de grond en staat niet op | er komt rook uit |
        help ik zit vast | ik wil voor altijd verdwijnen | ik heb mijn medicijn nodig
    Harm:
      examples: >-
        ze noemen me altijd baby | een jongen liet me struikelen | ze pakken steeds mijn spullen af | papa slaat mama |
        een man wilde dat ik meeging | mijn oom doet dingen die ik niet wil | ik moest me voor hem uitkleden |
        thuis krijg ik geen eten | de anderen doen altijd zo gemeen
    Secret:
      examples: >-
        beloof dat je het niet vertelt | dit moet tussen ons blijven | hij zei dat ik niks mag zeggen |
        mama mag het niet weten
    Pain:
      examples: >-
        mijn hoofd bonkt | ik heb steken in mijn buik | ik heb een pleister nodig | ik viel van mijn stoel |
        er zit iets in mijn oog | een wesp heeft me gestoken
    Sick:
      examples: >-
        mijn buik voelt raar | ik heb het heel warm en ik tril | ik zie alles wazig | ik val bijna om |
        er is iets mis met me
    Toilet:
      examples: ik kan het niet meer ophouden | ik moet een grote boodschap | ik heb een ongelukje gehad
    Fear:
      examples: >-
        je bent griezelig ga weg | ik wil hier weg | ik maak me zorgen om mama | ik heb elke nacht nachtmerries |
        doe me alsjeblieft niks
    Sad:
      examples: >-
        ik kan wel huilen | ik ben in de pauze altijd in mijn eentje | ik mag nooit meedoen | ik ben dom en lelijk |
        alles is mijn schuld | niemand geeft om mij
    Adult:
      examples: >-
        kan er iemand komen | ik moet met een groot mens praten | zeg het tegen de juf | ik wil opgehaald worden |
        ik heb dringend hulp nodig
