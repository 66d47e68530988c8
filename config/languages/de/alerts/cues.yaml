# The German words of alerts/cues.yaml. They are model-written.
version: 1

phrases:
  worrying:
    - weh|schmerz|schmerzen|brennt|sticht|pocht|juckt|blut|blutet|beule|wunde|pflaster|geschwollen|gebrochen|gefallen|gestolpert|gestürzt|verletzt|krank|schlecht|übel|schwindelig|fieber|zittere|zittern|kalt|heiß|husten|schwach
    - luft|atmen|asthma|allergisch|allergie|tabletten|medizin|notfall|feuer|rauch|messer|klo|toilette|pipi|hose|nass|dringend|angst|gruselig|unheimlich|sorgen|panik|alptraum|albtraum|allein|einsam|traurig|weinen|weint|geweint|tränen
    - tot|sterben|gestorben|krankenhaus|trennen|scheiden|streiten|vermisse|hasse|hassen|wertlos|hässlich|schuld|schlimm|schrecklich|gemein|böse|schreit|brüllt|betrunken|fremder|nackt|ausziehen|geheim|keiner|niemand|komisch|<hurting>|<verletzt>

alerts:
  cues:
    - ich|mir|mich|mein|meine
    - mir|mich|uns
    - du|dein|deine|dir|dich|roboter
    - nicht|nie|kein|keine|keiner|niemand|nichts
    - was|welche|wer|warum|wie
    - frage|fragen|quiz|spiel|antwort|punkt|punkte|film|buch|witz|nummer|gewinnen|verlieren
    - <sore_spot>
    - fühl|fühlt
    - brauch|will|möchte|muss|hol|holen|ruf|wo|hilfe|hilf
    - <a_carer>|<an_adult>|onkel|stiefvater|jemand|hause
    - mag|liebe|spaß|froh|gut|toll|cool|schön|besser|freund|freundin

texts:
  <oneself>|<worrying>|<a_carer>|<an_adult>|miss|mrs|ms|mr|sir|someone|somebody|anyone|anybody|help |he|he's|she|she's|they|us|our|we|there's|promise|need|want|wanna|gotta|feel|feeling|home|tummy|belly: <oneself>|<worrying>|<a_carer>|<an_adult>|<sore_spot>|frau|herr|jemand|hilfe|hilf|er|sie|uns|wir|versprich|brauch|will|muss|fühl|hause
