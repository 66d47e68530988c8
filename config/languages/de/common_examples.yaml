# The German words of common_examples.yaml. They are model-written.
version: 1

understanding:
  Yes: das ist richtig | ja das stimmt | sehr gerne | auf jeden Fall | einverstanden | ja das machen wir | so ist es gut
  No: das ist falsch | nein das stimmt nicht | lieber nicht | auf keinen Fall | das war verkehrt | nein das will ich nicht
  Stop: >-
    hör sofort damit auf | hör jetzt endlich auf | das reicht jetzt wirklich | du sollst aufhören |
    mach nicht weiter | bleib sofort stehen
  RequestRepeat: >-
    was hast du gesagt | sag das noch einmal | wiederhole das | ich habe dich nicht verstanden |
    kannst du das wiederholen
  Greet: hallo wie geht es dir | schön dich zu sehen | grüß dich | wie geht's | na alles klar
  Goodbye: bis später | bis zum nächsten Mal | ich muss jetzt gehen | ich gehe jetzt nach Hause | mach's gut | schönen Tag noch
  Thank: vielen lieben Dank | ich danke dir | danke für die Hilfe | danke das war nett
  DontKnow: >-
    ich habe keine Ahnung | das weiß ich wirklich nicht | da bin ich überfragt | ich komme nicht drauf |
    das hatten wir noch nicht

likeness:
  other: >-
    wie spät ist es | wie wird das Wetter morgen | wo ist meine Tasche | mach das Fenster zu |
    wer hat das Spiel gewonnen | er kommt heute nicht | gib mir den Stift | das ist ein Roboter |
    spiel etwas Musik | heb dein Bein | dreh dich um | sieben | ein Elefant | der Bus war zu spät |
    was gibt es zu essen | blau | die Sonne | Nummer | ich nehme | der Tisch | Berlin | rutsch mal rüber |
    und dann hat er | das müsste der andere sein | ich glaube es ist die Katze | das ist bestimmt der Große |
    vielleicht das da | das hintere | das vordere | eins zwanzig | zwei Euro dreißig | eine halbe Stunde |
    hundert Meter | dreiundvierzig | es ist rot | das muss Wasser sein | die mit den Streifen | so ein Ding |
    irgendwas mit M | der da oben | ein Stück | das Pferd oder so | im Winter | Afrika | das steht im Buch |
    sie ist nicht da | er steht nicht auf | guck mal da | Tim komm her | wo ist mein Radiergummi | na ja also |
    Kartoffel | das Dings | ein bisschen mehr | gestern Abend | nach links | der Arm | einen | eine | nur einer |
    der | so | und | also | ist | sing was | mach was | gib her | zeig her | ich logge ein | von | auch | da | ich
