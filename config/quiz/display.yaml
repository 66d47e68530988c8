# What the console shows of the quiz, beside the defaults in ../display.yaml.
version: 1

display:
  correct: item[-1]
  facts:
    Answer: "{item[3][0]}" # of an open question
    Score: Player {None if seats else score[0]} of {score[2]} · Robot {score[1]}
    Player 1: "{seats[0][0]} has {seats[0][1]}"
    Player 2: "{seats[1][0]} has {seats[1][1]}"
    Player 3: "{seats[2][0]} has {seats[2][1]}"
    Player 4: "{seats[3][0]} has {seats[3][1]}"
    Player 5: "{seats[4][0]} has {seats[4][1]}"
    Player 6: "{seats[5][0]} has {seats[5][1]}"
    Turn: "{whose_turn if seats else None}"
