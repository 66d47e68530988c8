# The German words of quiz/open_ended.yaml. They are model-written.
version: 1

texts:
  or: oder
  question is: frage (ist|lautet)
  "[and|or] {X}": "[und|oder] {X}"
  <asking>|<negation>|i|you|it|my|your|me: <asking>|<negation>|ich|du|es|mein|dein|mir|mich
  you|your|i|my|we|this|that|these|points|score|winning|ahead|lead|more|left|longer|mean|question|questions|quiz|game|answer: du|dein|deine|dir|dich|ich|mein|meine|mir|wir|das|punkte|gewinnt|führt|noch|lange|bedeutet|frage|fragen|quiz|spiel|antwort|pause|uhr|spät
  (i'm|i am) {X}: ich bin {X}
  off|out|leaving|going|in|positive|certain: weg|raus|dabei|sicher|fertig
  "{X} here|{X}": "{X} hier|{X}"

understanding:
  Solution: "[<refusal>] (<the_answer>|es ist|es war|es sind|das ist) {X}"
