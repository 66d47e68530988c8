# The quiz for a language model. At the usual probability of 0.5, the robot asks before it acts.
version: 1
import: llm

llm:
  unless: stack[-1] == "root" and stage in {New, Naming} and len(split(u_u, " ")) <= 2 # it may be a name

  rewords:
    - {act: "Question(_, None)", if: 'stack[-1] != "user_asks"'}

  context:
    - if: question
      tell: "You have asked the child: {question} Never answer it, give a hint, or say whether a choice is right."

  acts:
    - {act: RequestScore, probability: 1, means: tell the score}
    - {act: RequestEnd, if: not doubt, means: stop playing}
    - {act: RequestQuestions, if: 'not doubt and stack[-1] != "robot_asks"', means: you should ask quiz questions}
    - {act: RequestTurn, if: 'not doubt and stack[-1] != "user_asks"', means: the child wants a turn at being quizmaster}
    - {act: RequestChoices, if: question, probability: 1, means: read the choices again}
    - {act: Skip, if: question and not doubt, means: skip this question}
    - act: Answer(N)
      if: question and not doubt and N in [1, 2, 3, 4, 5, 6] and N <= len(choices)
      means: "the child picks {choices[N - 1]}"

  withheld: # also while the question is on hold
    - item[1] if item else None
    - item[2] if item else None
    - item[3][0] if item else None # the answer, if there are no choices

  refuse:
    - why: the child may be asking for the answer
      if: item and u_u has "answer|answers|hint|clue|choice|choices|option|options|question|correct|right|wrong|true|false|(which|what) (one|is it)|is it|pick|choose"
    - why: it may judge or give away an answer
      if: item
      has:
        - yes|yeah|yep|nope|right|correct|correctly|incorrect|wrong|true|false|exactly|well done|good job|spot on|not quite|try again|got it|nice try|good (try|guess)
        - answer|answers|hint|clue|choice|option|pick|choose|(number|letter) (<number>|a|b|c|d|e|f)|(starts|begins|rhymes|ends) with
        - (first|second|third|fourth|fifth|sixth|last|middle) one|(it's|it is|try|say) (<number>|b|c|d|the (first|second|third|fourth|last))
    - why: it may judge or give away an answer
      if: item and (u_m matches "no *" or u_m matches "<number>|a|b|c|d|e|f")
