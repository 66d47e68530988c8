# The Dutch words of quiz/domain.yaml. They are model-written.
version: 1

expect:
  yes: [ja, nee, stop, doei, stel me vragen, ik wil je iets vragen, ik wil stoppen]
  number {N}: ["nummer {N}", "{N}"]
  I don't know: [ik weet het niet, overslaan, herhaal de vraag, herhaal de antwoorden, wat is de stand]
  that is correct: [dat is goed, dat is fout]
