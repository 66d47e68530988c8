# What the console and the topic `question` show, unless a domain's own `display` says otherwise.
version: 1

display:
  prompt: question
  items: choices
  answers: {Answer: options}
  facts: {Score: "{score}"}
