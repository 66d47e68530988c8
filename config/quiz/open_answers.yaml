# Questions without choices: how an answer is found in talk, and what the robot says about it.
# These entries and wordings come before those for choices. The words are model-written.
version: 1

parts: # what follows may still be an answer
  never: [Remark(NotThat), Remark(TwoAnswers), Remark(Hearsay), Remark(HalfAnswer)]

stance:
  phrases:
    preposition: roughly|approximately|nearly|almost|exactly|round about
    it_is: (it|that) (means|says|is called)|(it's|they're|he's|she's) called|(he|she) is|he's|she's|(his|her|its) name (is|was)
    closer: or so|ish|roughly|exactly
  links: of|of the|de|da|van|von|la|del|upon
  qualifiers: north|south|east|west|northern|southern|eastern|western|central|new|upper|lower|inner|outer|non|anti|semi|minus|negative
  no_answers:
    - hard|difficult|tricky|tough|boring|bored|fun|funny|cool|nice|weird|fair|unfair|broken|stuck|tired|hungry|toilet|loo|whatever|something|anything
    - dunno|idea|clue|hint|forgot|forgotten|remember|skip|pass|repeat|again|pardon|huh|hmm|oh|ah|eh|meh|ugh|wait|stop|help|bye|goodbye|turn|score|picture|screen

phrases:
  halting: "[<lead>|no] (stop|halt|freeze|wait|cancel|enough|quiet) [<halting>] [<tail>]"

understanding:
  - act: Answer(X) # even if its words are a request elsewhere: "What does adiós mean?"
    if: FIT == Foreseen and not u_u matches "<halting>" and not (doubt and u_u matches "<agreements>|<refusals>")
    own_words: &answers item[3][1] if question and not choices else None
    about: question
    otherwise: {unclear: ""}
    early: true
  - act: Answer(X) # whoever is unsure and has a guess has not given up
    if: u_u has "<hedge>" and FIT != Part
    own_words: *answers
    about: question
    probability: 0.7 if FIT == Doubtful else 1
    early: true
  - act: Answer(text(N)) # "for", "ate"
    if: question and not choices and not paused and name(item[3][1][0]) == Between and not u_u has "<decimal>"
    matches: "[<guess>] {N:few} [<sure>]"
    probability: 0.7
  - act: Remark(HalfAnswer) if FIT == Part else Answer(X)
    if: FIT != Doubtful and not u_u has "<rude_word>"
    own_words: *answers
    about: question
    probability: 0.7 if title(lower(X)) in players else 1 # they may be calling each other
    otherwise: &remarks
      ruled_out: Remark(NotThat)
      wavering: Remark(TwoAnswers)
      quoted: Remark(Hearsay)
      taken_back: Thinking
  - act: Answer(X) # it may be no answer, so the robot asks
    if: not paused and not u_u has "<rude_word>|<hurtful>"
    own_words: *answers
    about: question
    otherwise: *remarks
    probability: 0.7
    fallback: true

acts:
  Ask(N):
    - if: not choices and N == 1
      say: "(The|Here is the) first question: {question} {gesture(Listen)} What is your answer?"
      gesture: Explain
      eyes: blue
    - if: not choices
      say: "(The next question is|Question {N}): {question} {gesture(Listen)} What is your answer?"
      gesture: Explain
      eyes: blue
  Resume(N):
    if: &open question and not choices
    say: "(We were at|Back to) question {N}: {question} What is your answer?"
    gesture: Explain
  Request(Answer):
    - {if: question and not choices and silences == 2, say: "{question} Just (say|tell me) your answer.", gesture: Explain}
    - {if: *open, say: ["What is your answer?", "What do you think?"], gesture: Listen}
  Request(Another):
    - {if: question and not choices and silences == 2, say: "{question} Have another try.", gesture: Explain}
    - {if: *open, say: ["Do you have another answer?", Have another try.], gesture: Listen}
  Provide(Question):
    if: *open
    say: "(The question is|Here it is again): {question} What is your answer?"
    gesture: Explain
  Provide(Choices):
    if: *open
    say: This (one|question) has no choices. Just tell me your answer, or ask for a hint.
    gesture: Explain
  Provide(Help):
    if: *open
    say: (Say|Tell me) your answer in a few words. You can also say, repeat, hint, skip, or, my turn. If you need a grown-up, go to them.
    gesture: Explain
  Provide(Hint):
    - {if: aside == Initial(L), say: "(Here is a hint|I'll help you): it starts with the letter {L}.", gesture: Think}
    - {if: aside == Above(N), say: "(Here is a hint|I'll help you): it is more than {N}.", gesture: Think}
    - {if: aside == Below(N), say: "(Here is a hint|I'll help you): it is less than {N}.", gesture: Think}
    - {if: "aside == Within(A, B)", say: "(Here is a hint|I'll help you): it is between {A} and {B}.", gesture: Think}
  Provide(Solution):
    if: &told solution == Solution(None, _)
    say: (Never mind|No problem). The answer is {solution[1]}.
    gesture: Explain
  Feedback(Wrong):
    if: *told
    say: (Not this time|Good try, but no). {pause(0.4)} {gesture(Explain)} The correct answer is {solution[1]}.
    gesture: Comfort
    eyes: orange
  Confirm(Answer(X)):
    if: *open
    say: ["Is your answer {X}?", "Do you mean {X}?"]
    eyes: yellow
  Apology(NotUnderstood):
    if: question and not choices and unclear in {2, 3}
    say: Sorry, I still didn't (catch|understand) that. Just say {"a number" if name(item[3][1][0]) == Between else "your answer, in a word or two"}.
    eyes: yellow
  Apology(NoScreen): My questions have pictures, and I have no screen to show them on. Please ask a grown-up to connect one.
  Respond(NotThat): [Okay. Tell me what it is instead., All right. I need to hear what you think it is.]
  Respond(TwoAnswers): [I can only take one answer., You have to settle on one answer.]
  Respond(Hearsay): I want to know what you think yourself.
  Respond(HalfAnswer): [That is part of it. I need the whole answer., You are close. Tell me the whole answer.]
