# The German words of quiz/domain.yaml. They are model-written.
version: 1

expect:
  yes: [ja, nein, stopp, tschüss, stell mir Fragen, ich will dich fragen, ich will aufhören]
  number {N}: ["Nummer {N}", "{N}"]
  I don't know: [ich weiß es nicht, überspringen, wiederhole die Frage, wiederhole die Antworten, wie steht es]
  that is correct: [das ist richtig, das ist falsch]
