# The German words of english.yaml. They are model-written.
version: 1

words:
  ignore: [äh, ähm, ähh, öh, öhm, ehm, hm, hmm, hmmm, bitte, mal, doch, denn, eigentlich]
  conjunction: und
  same:
    okay: [ok, oke, okey]
    rechts: [recht]
    nao: [nau]
    nicht: [nich, net, ned]
    nichts: [nix]
    ist: [is, isch]
    nee: [neee, näh, nä]
    zwei: [zwo]
    gerne: [gern]
    vorne: [vorn]
    tschüss: [tschüs, tschüssi, tschau]
    stopp: [stop]
    mhm: [mm hmm, mhmm]
    nochmal: [noch mal, noch einmal, nochmals]
    zweimal: [zwei mal, 2 mal]
    dreimal: [drei mal, 3 mal]
    viermal: [vier mal, 4 mal]
    fünfmal: [fünf mal, 5 mal]
    sechsmal: [sechs mal, 6 mal]
    siebenmal: [sieben mal, 7 mal]
    achtmal: [acht mal, 8 mal]
    neunmal: [neun mal, 9 mal]
    zehnmal: [zehn mal, 10 mal]
    gehts: [geht es]
    wars: [war es]
    gibts: [gibt es]
    stehts: [steht es]
    wieviel: [wie viel, wie viele, wieviele]
    hab: [habe]
    glaub: [glaube]
    denk: [denke]
    nehm: [nehme]
    sag: [sage]
    mach: [mache]
    geh: [gehe]
    heb: [hebe]
    senk: [senke]
    dreh: [drehe]
    schau: [schaue, guck, gucke, kuck]
    wink: [winke]
    setz: [setze]
    steh: [stehe]
    stell: [stelle]
    zeig: [zeige]
    hör: [höre]
    erzähl: [erzähle]
    wiederhol: [wiederhole]
    versteh: [verstehe]
    brauch: [brauche]
    fühl: [fühle]
    find: [finde]
    würde: [würd]
    wäre: [wär]
    hol: [hole]
    ruf: [rufe]
    streck: [strecke]
    lauf: [laufe]
    komm: [komme]
    krieg: [kriege]
    runter: [herunter, hinunter]
    allein: [alleine]
    warum: [wieso, weshalb]
  corrections: [nein, nee, sorry, ich meine, ich meinte, oder besser, oder lieber, quatsch, warte, ups]
  rivals:
    - [links, rechts]
    - [linken, rechten]
    - [linke, rechte]
    - [hoch, runter, oben, unten, vor, zurück, vorwärts, rückwärts, vorne, hinten]
    - [erste, zweite, dritte, vierte, fünfte, sechste, letzte]

voice:
  pronunciations:
    NAO: Nau

parts:
  joiners: [und, dann, jetzt, auch, danach, also, aber, übrigens]
  leads: [erst, zuerst, eins, ein, a, es, ist, das, ich, du, nicht, ja, nein, nee, okay, genau, klar, oh, ach, na,
    sorry, warte, gut, super, richtig]
  openers: [ich, mein name, wie, was, kannst du, können wir, darf ich, lass uns, stell mir, frag mich, gib mir,
    sag mir, zeig mir, danke]

likeness:
  decisive: [links|linke|linken, rechts|rechte|rechten, <negation>|nein|nee|nö|nichts]

phrases:
  few:
    1: eins|1
    2: zwei|2
    3: drei|3
    4: vier|4
    5: fünf|5
    6: sechs|6
    7: sieben|7
    8: acht|8
    9: neun|9
    10: zehn|10
  so_oft:
    2: zweimal
    3: dreimal
    4: viermal
    5: fünfmal
    6: sechsmal
    7: siebenmal
    8: achtmal
    9: neunmal
    10: zehnmal
  number:
    N: "{N:few}|{N:so_oft}"
  polite_opening:
    - (nao|roboter|hey|okay|also|jetzt|nun|und|dann|na|oh|ach) [<polite_opening>]
    - (kannst|könntest|würdest) du [vielleicht] [<polite_opening>]
  polite_closing: (nao|roboter|danke|für mich|für uns|ja|okay) [<polite_closing>]
  lead:
    - (nao|roboter|hey|hi|hallo|ey|okay|also|so|na|oh|ach|und|aber|dann|jetzt|nun|zuerst|erst|erstmal|einfach|los|komm|du|sag) [<lead>]
    - (ja|gut|super|toll|prima|cool|sehr gut|danke|vielleicht|als nächstes|mann|boah) [<lead>]
    - (kannst|könntest|würdest|magst) du [auch] [<lead>]|kannste [<lead>]
    - (ich (will|möchte) dass du|du (sollst|musst)|(sollst|musst) du|versuch|versuche) [<lead>]
  tail: (nao|roboter|für mich|danke|okay|jetzt|dann|ja|mann) [<tail>]
  negation: nicht|nie|niemals|kein|keine|keinen|keins|keiner|ohne
  denial: nichts|weder
