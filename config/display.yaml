# What the console, a screen and the topic `question` show, unless a domain's `display` differs.
version: 1

display:
  prompt: question
  items: choices
  answers: {Answer: options}
  picture: picture
  picture_text: picture_text
  yes_or_no: a_m in {AskConfirm(_), Confirm(_)}
  typed: [Answer, Inform, DontKnow, Skip]
  players: players
  turn: whose_turn
  points: points
  facts: {Score: "{score}"}
