# The Dutch words of quiz/open_ended.yaml. They are model-written.
version: 1

texts:
  or: of
  question is: vraag is
  "[and|or] {X}": "[en|of] {X}"
  <asking>|<negation>|i|you|it|my|your|me: <asking>|<negation>|ik|je|mijn|jouw|me
  you|your|i|my|we|this|that|these|points|score|winning|ahead|lead|more|left|longer|mean|question|questions|quiz|game|answer: je|jou|jouw|ik|mijn|me|we|dit|dat|punten|stand|wint|nog|lang|betekent|vraag|vragen|quiz|spel|antwoord|laat
  (i'm|i am) {X}: ik ben {X}
  off|out|leaving|going|in|positive|certain: weg|klaar
  "{X} here|{X}": "{X} hier|{X}"

understanding:
  Solution: "[<refusal>] (<the_answer>|het is|het was) {X}"
