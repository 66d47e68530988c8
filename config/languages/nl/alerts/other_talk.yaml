# The Dutch words of alerts/other_talk.yaml. They are model-written.
version: 1

alerts:
  other: >-
    deze vraag is een ramp | mijn hoofd ontploft van deze vraag | ik haat rekenen | ik ben slecht in topo |
    ik ga vast verliezen | dit is te moeilijk voor mij | ik verveel me | ik heb geen zin meer | ik weet het niet |
    ik ben het vergeten | ik moet nadenken | ik snap de vraag niet | ik wil een hint | ik wil winnen |
    ik wil niet meer spelen | ik moet nu gaan | ik denk dat het de tweede is | ik kies nummer drie |
    mijn broer zegt dat het de leeuw is | dat heeft de juf verteld | je luistert niet naar me | ik hoor je niet |
    dat is gemeen ik had gelijk | ik ben zenuwachtig | ik ben een beetje moe | ik heb honger | ik heb dorst |
    ik voel me super | ik ben er weer | ik ben acht jaar | ik ben morgen jarig | ik heb een hond |
    mijn kat heeft jonkies | mijn moeder is dokter | mijn oma bakt taart | mama haalt me straks op |
    mijn zus is irritant | we gaan op vakantie | ik heb een doelpunt gemaakt | ik heb een losse tand |
    ik hou van pizza | ik lust geen spruitjes | ik vind jou lief | ik kan heel hard rennen |
    ben jij bang in het donker | heb jij wel eens pijn | moet jij naar de wc | heb je een moeder |
    wil je mijn vriend zijn | vertel me een mop | haaien zijn gevaarlijk | bloed is rood | til je linkerarm op |
    kom naar me toe | ik heet Sanne | het is mijn beurt | hoeveel punten heb ik | hij is aan de beurt
