# The Dutch words of common_examples.yaml. They are model-written.
version: 1

understanding:
  Yes: dat is goed | ja dat klopt | heel graag | dat doen we | afgesproken
  No: dat is fout | nee dat klopt niet | liever niet | absoluut niet | dat wil ik niet
  Stop: hou daar meteen mee op | je moet nu stoppen | nu is het echt genoeg | ga niet verder
  RequestRepeat: wat zei je net | zeg dat nog een keer | ik verstond je niet | kun je dat herhalen
  Greet: hallo hoe gaat het | leuk je te zien | alles goed met je
  Goodbye: tot de volgende keer | ik moet nu gaan | fijne dag nog | ik zie je later
  Thank: heel erg bedankt | dank je voor de hulp | bedankt dat was aardig
  DontKnow: ik heb geen idee | dat weet ik echt niet | ik kom er niet op | dat hebben we nog niet gehad

likeness:
  other: >-
    hoe laat is het | waar is mijn tas | doe het raam dicht | hij komt vandaag niet | geef me die pen |
    dat is een robot | zet muziek op | til je been op | draai je om | zeven | een olifant | de bus was te laat |
    blauw | de zon | nummer | ik kies | de tafel | Amsterdam | en toen ging hij | een | de | zo | en | dus | is |
    van | ook | daar | ik | zing iets | geef hier | dat zal de andere zijn | misschien die | drie euro |
    honderd meter | het is rood | iets met een M | in de winter | kijk daar | waar is mijn gum
