# What the console shows of the quiz, beside the defaults in ../display.yaml.
version: 1

display:
  correct: item[-1]
  facts:
    Answer: "{item[3][0]}" # of an open question
    Score: Player {score[0]} of {score[2]} · Robot {score[1]}
