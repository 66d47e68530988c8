# The German words of given_names.yaml. They are model-written.
version: 1

phrases:
  after_name:
    - (und|aber|oder|also|weil|ich|mein|meine|das|was|wer|wie|wo|wenn|bin) *
    - (freut mich|schön dich|stell mir|frag mich|lass uns|aus|mit|kannst du|können wir|darf ich|übrigens|danke|hallo) *
    - <number> [(jahre|und|fast|bald) *]
    - "[<tail>] (hier|heiße ich|bin ich|natürlich|<tail>)"
  no_name:
    - nichts|niemand|keiner|geheim|privat|später|zurück|egal|nao|roboter|mama|papa|oma|opa|lehrerin|lehrer|frau|herr|toilette|klo|pipi|kacka|pups
    - hunger|durst|angst|pause|hilfe|quiz|frage|fragen|spiel|schule|schüler|schülerin|kind|junge|mädchen|mensch|name|ahnung|lust|bock|quatsch|blödsinn|mathe|sport|fußball|geburtstag
    - müde|fertig|bereit|dran|da|hier|neu|gut|krank|traurig|verwirrt|aufgeregt|nervös|gespannt|sauer|hungrig|erster|erste|deutscher|deutsche|türke|türkin|vegetarier|fußballer
    - montag|dienstag|mittwoch|donnerstag|freitag|samstag|sonntag|weihnachten|ostern|minecraft|roblox|fortnite|pokemon|pikachu|lego|batman|spiderman|superman
    - hä|häh|ups|boah|ey|digga|digger|alter|bla|blabla|haha|hihi|lol|naja|tja|hund|katze|banane|pizza|mars|jupiter|erde|berlin|deutschland
  word_name:
    - alexander|ali|amelie|amir|anna|anne|anton|ben|carl|charlotte|clara|daniel|david|elias|ella|emil|emilia|emily|emma|erik|eva|felix|finn|florian|frank|frida|frieda|fritz|greta
    - hanna|hannah|hans|heide|henri|henry|ida|iris|jakob|jan|jana|jasmin|johanna|johannes|jonas|jonathan|julia|julian|kai|karl|katharina|kim|klara|lara|laura|lea|lena|leni|leo|leon|leonie
    - lilli|lilly|lina|linus|lisa|lotta|lotte|louis|luca|lucas|luis|luisa|luise|lukas|luna|maja|mara|maria|marie|mark|marlene|martin|mathilda|mats|matteo|max|maximilian|mehmet|mia|michael|mila|mohammed|moritz
    - nele|nico|niklas|nils|nina|noah|nora|ole|oskar|otto|paul|paula|peter|philipp|pia|robin|romy|rosa|sam|samuel|sara|sarah|simon|sofia|sophia|sophie|theo|thomas|till|tim|tobias|tom|toni|valentin|viktoria|vincent|yusuf|zoe
