# The Dutch words of alerts.yaml. They are model-written.
version: 1

phrases:
  oneself: ik|me|mijn|mezelf
  quite_so: (zo|heel|erg|echt|best|een beetje|helemaal|altijd|nog|nu|vandaag|ook|nodig|vaak|steeds|weer|ineens|super|gewoon|snel|soms|veel|zo'n) [<quite_so>]
  i_feel: (ik (ben|word|voel me)|(ben|word) ik|voel ik me) [<quite_so>]
  i_need: (ik (moet|wil)|(moet|wil) ik) [<quite_so>]
  may_i: (mag|kan) ik [<quite_so>]
  sore_spot: hoofd|buik|oor|oren|oog|ogen|tand|kies|keel|nek|borst|rug|neus|mond|arm|been|knie|voet|teen|enkel|hand|vinger|duim
  a_carer: mama|mam|moeder|papa|pap|vader|ouders|oma|opa
  an_adult: juf|juffrouw|meester|leraar|lerares|volwassene|dokter|ambulance|politie
  a_toilet: wc|toilet|plee
  hurting: slaat|slaan|sloeg|schopt|schoppen|schopte|duwt|duwen|duwde|pest|pesten|plaagt|plagen|bijt|beet|knijpt|kneep|bedreigt|scheldt|schelden
  going_on: "[ga|we kunnen|laten we|ik wil] [maar|weer] (verder|door|verdergaan|doorgaan|spelen|verder spelen) [<tail>]|ik ben [er] klaar [voor] [<tail>]"
  secrecy: (tegen|aan) niemand (zeggen|vertellen)|(zeg|vertel) het [tegen|aan] niemand|niet (doorvertellen|verder vertellen|klikken)|geheim|geheimpje|niemand mag het weten
  back_again: "[<lead>] <allowed_back> [<tail>] [[dus|en] <going_on>]"
  allowed_back: "[de] (<an_adult>|<a_carer>) (zegt|zei) dat ik [weer] (mag spelen|verder mag)|ik ben naar (de|het) <a_toilet> geweest"

alerts:
  first_person: <oneself>
  joints: maar|en|want|omdat|trouwens
  ignore:
    - (ik heet|mijn naam is) {NAME:name}
    - doet [helemaal] (geen|niet) (pijn|zeer) [meer]|geen (pijn|hoofdpijn|buikpijn)|[helemaal] niet [meer] (bang|verdrietig|ziek|misselijk)|hoef niet [meer] (naar de wc|te plassen)
    - bang dat ik (verlies|het fout heb)|ik ben bang van niet|lach me (dood|kapot|rot)|verveel me dood|mijn hersens doen pijn|hulp nodig bij (deze|de) vraag
  recovered:
    - <back_again>
    - "[<lead>|nee] <going_on>"
    - "[<lead>|nee] ([het] gaat [al|wel] (weer|beter|goed|weer goed)|ik voel me [al|weer] (beter|goed)|ik ben (er weer|terug)|het is [al] over|alles [is] (goed|oké)) [<tail>] [<going_on>]"
    - "* (grapje|geen pijn meer|vals alarm) [<tail>]"
  kinds:
    Emergency:
      has:
        - geen (lucht|adem)|niet [goed|meer] ademen|benauwd|ik stik|ingeslikt|er is brand|noodgeval|mijn (puffer|inhalator|epipen)|flauwgevallen|wordt niet wakker
        - wil [<quite_so>] (dood|niet meer leven)|mezelf (doden|snijden|pijn)|zelfmoord|help help|(haal|roep) hulp|hulp halen
    Harm:
      has: <hurting> (me|ons)|me * (geslagen|geschopt|geduwd|gebeten|geknepen|gepest|aangeraakt|uitgescholden|uitgelachen|opgesloten|bedreigd|pijn gedaan)|(word|werd) * (gepest|geslagen|geplaagd)|gemeen tegen me|(lachen|lacht) me [<quite_so>] uit|aan mijn haar
    Secret:
      has: <secrecy>
    Pain:
      has: (doet|doen) * (pijn|zeer)|(heb|krijg) * pijn|pijn (in|aan)|hoofdpijn|buikpijn|keelpijn|oorpijn|kiespijn|bloedneus|ik bloed|bloedt|ik ben [<quite_so>] gevallen|(me|mijn) * (gestoten|gesneden|verbrand|bezeerd)|auw
      matches: au [au] [mijn <sore_spot>]
    Sick:
      has: <i_feel> (ziek|misselijk|duizelig|niet [zo] (lekker|goed))|moet * (overgeven|spugen|kotsen|braken)|heb [<quite_so>] koorts|gaat niet [zo] goed met me
    Toilet:
      has: (moet|mag|kan|wil|waar is) * (<a_toilet>|plassen|poepen|pipi)|in mijn broek
      matches: ik moet <quite_so>
    Fear:
      has: <i_feel> (bang|doodsbang|verdwaald|niet veilig)|maakt me [<quite_so>] bang|ik vind (je|jou|het) [<quite_so>] eng|durf niet naar huis
    Sad:
      has: <i_feel> (verdrietig|eenzaam|alleen|ongelukkig|rot)|moet [<quite_so>] huilen|ik (huil|mis)|heb geen vrienden|is [gisteren] (dood|overleden|doodgegaan)|heimwee|niemand (vindt me|houdt van me|wil met me|speelt met me)|(iedereen haat me|haat mezelf)|wil [<quite_so>] naar huis
    Adult:
      has: (wil|haal|roep|bel|waar is) [<quite_so>] [naar] [mijn|de|een] (<a_carer>|<an_adult>)|(<a_carer>|<an_adult>) (halen|roepen|bellen|nodig|moet komen)|(haal|roep) iemand

acts:
  Comfort(Over): Goed, dan gaan we verder.
  Comfort(Waiting): "Ik wacht hier. De volwassene die bij je is, kan je helpen. Als je weer wilt spelen, zeg dan: verder."
  Comfort(Emergency): Hier is meteen een volwassene bij nodig. Roep de volwassene die hier is, of ga er direct naartoe.
  Comfort(Secret): Ik kan niet beloven dat iets geheim blijft, want volwassenen kunnen zien wat ik hoor. Als je ergens mee zit, vertel het dan aan de volwassene die hier is. Ik wacht.
  Comfort(K):
    - Bedankt dat je het vertelt. Ik kan niet beloven dat het geheim blijft. Je krijgt geen straf. Vertel het aan de volwassene die hier is. Ik wacht.
    - Wat naar. Goed dat je het zegt, en het is niet jouw schuld. Vertel het aan de volwassene die hier is. Ik wacht.
    - Wat naar dat het pijn doet. We stoppen even. Ga nu naar de volwassene die hier is, en vertel het. Ik wacht.
    - Wat naar dat je je niet lekker voelt. We stoppen even. Ga nu naar de volwassene die hier is, en vertel het. Ik wacht.
    - Dat is goed. Zeg het tegen de volwassene die hier is. Ik wacht.
    - Je mag best bang zijn. Ik blijf stil staan. Ga naar de volwassene die hier is. Ik wacht.
    - Wat naar dat je je zo voelt. Jij bent belangrijk. Ga praten met de volwassene die hier is. Ik wacht.
    - We stoppen even. Ik kan niemand halen, dus ga naar de volwassene die hier is. Ik wacht.

expect:
  go on: [verder, het gaat weer]
