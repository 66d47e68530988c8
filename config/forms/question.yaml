# The form behind a question of the action `ask`. Each goal fills in the language, and the slot's
# type and words. It is a dialogue of its own, so nothing of it reaches the scenario's rules.
version: 1

variables:
  question_words: None
  question_helped: False # whether the choices have been read out
  question_ordered: False # whether the question names them all, in their order
  question_numeric: False # whether one holds a number, so that "number two" is no place
  question_ranked: False # whether one holds a word such as "second"

parameters:
  theta_form_echo: 0.9 # it ends with the value, so there would be no time to take an echo back

likeness:
  encoder: none

forms:
  question:
    summary: false
    slots:
      reply: {}

understanding: # only with choices, of which one such as "next" is then no request to skip
  - act: Inform([Reply(X)])
    if: form_question == Ask(_)
    matches: "{X:form_question_reply}"
  - act: Inform([Reply(L[N - 1 if N > 0 else N])]) # by its place, unless a choice has such words
    if: >-
      form_question == Ask(_) and L == items("form_question_reply")
      and (u_u matches "[<form_lead>] {N:form_place} [<form_tail>]" and not question_ranked
      or not question_numeric and u_u matches "[<form_lead>] {N:form_numbered} [<form_tail>]")
      and N != 0 and N <= len(L)
    probability: 1 if question_ordered or question_helped else 0.8 # it asks back

models:
  declining:
    trigger: [u_u, a_u]
    rules:
      decline:
        - if: a_u == DontKnow and form_choices and not question_helped
        - if: a_u in {RequestSkip, DontKnow} and form_question == Ask(_)
          utility: {"Abandon(form, Cancelled)": 2 * theta_form_request}
  suggesting:
    trigger: a_m
    rules:
      suggested:
        - {if: "a_m == Suggest(_, _)", set: {question_helped: True}}

# What follows the answer, or the lack of one, is for the client to say.
acts:
  Ask(_): "{question_words}"
  Done(_): {}
  Abandon(_, _): {}

expect:
  - if: form_question == Ask(_) and form_polar
    phrases: ["{Reply(Yes)}", "{Reply(No)}"]
