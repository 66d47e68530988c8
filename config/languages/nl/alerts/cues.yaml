# The Dutch words of alerts/cues.yaml. They are model-written.
version: 1

phrases:
  worrying: pijn|zeer|bloed|bult|wond|pleister|gebroken|gevallen|ziek|misselijk|duizelig|koorts|tril|adem|lucht|astma|allergisch|pillen|medicijn|brand|rook|mes|wc|broek|nat|bang|eng|zorgen|paniek|nachtmerrie|alleen|eenzaam|verdrietig|huilen|gehuild|dood|ziekenhuis|scheiden|ruzie|mis|haat|lelijk|schuld|gemeen|boos|schreeuwt|dronken|vreemde|bloot|niemand|raar|<hurting>

alerts:
  cues:
    - ik|me|mijn
    - je|jou|jouw|robot
    - niet|nooit|geen|niemand|niks
    - wat|welke|wie|waarom|hoe
    - vraag|vragen|quiz|spel|antwoord|punt|punten|film|mop|winnen|verliezen
    - <sore_spot>
    - voel|voelt
    - nodig|wil|moet|haal|roep|help|hulp
    - <a_carer>|<an_adult>|oom|iemand|thuis
    - leuk|blij|goed|cool|mooi|beter|vriend|vriendin

texts:
  <oneself>|<worrying>|<a_carer>|<an_adult>|miss|mrs|ms|mr|sir|someone|somebody|anyone|anybody|help |he|he's|she|she's|they|us|our|we|there's|promise|need|want|wanna|gotta|feel|feeling|home|tummy|belly: <oneself>|<worrying>|<a_carer>|<an_adult>|<sore_spot>|iemand|help|hulp|hij|ze|ons|we|beloof|nodig|wil|moet|thuis
