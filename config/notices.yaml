# What the robot says by itself when a part of the stack was away, by language. Model-written.
# Dropped: a request was not carried out, or not to its end. Missed: something may have gone unheard.
# A language with a folder in languages/ has its words there.
en:
  Dropped: Sorry, I had to drop that. Ask me again if you still want it.
  Missed: Sorry, I could not listen for a moment. If you said something, please say it again.
es:
  Dropped: Lo siento, he tenido que dejarlo. Pídemelo otra vez si todavía lo quieres.
  Missed: Lo siento, no he podido escuchar por un momento. Si has dicho algo, repítelo, por favor.
fr:
  Dropped: Pardon, j'ai dû abandonner. Redemande-le-moi si tu le veux encore.
  Missed: Pardon, je n'ai pas pu écouter pendant un instant. Si tu as dit quelque chose, répète-le, s'il te plaît.
it:
  Dropped: Scusa, ho dovuto lasciar perdere. Chiedimelo di nuovo se lo vuoi ancora.
  Missed: Scusa, per un momento non ho potuto ascoltare. Se hai detto qualcosa, ripetilo per favore.
pt:
  Dropped: Desculpa, tive de interromper isso. Pede outra vez se ainda quiseres.
  Missed: Desculpa, não consegui ouvir por um momento. Se disseste alguma coisa, repete, por favor.
