# Where the quiz takes a nod, a shake or a card for an answer, and where a screen offers yes and no.
version: 1
import: seeing

display:
  yes_or_no: >-
    a_m in {AskConfirm(_), Confirm(_), Request(PlayGame), Request(PlayAgain), Request(Swap), Request(Feedback),
    Request(Verdict), Reply(Know(_, _)), Reply(Guess(_, _))}
    and a_m not in {Confirm(Part(None)), Confirm(Rename(None, _))}

models:
  before_sign:
    trigger: sign
    rules:
      quiz_question:
        - if: a_m in {Request(PlayGame), Request(PlayAgain), Request(Swap), Request(Feedback)}
          set: {yes_or_no: True}
        - if: a_m in {Request(Verdict), Reply(Know(_, _)), Reply(Guess(_, _))}
          set: {yes_or_no: True, pick_from: options}
        - if: stack[-1] == "user_asks" and step == Wrong
          set: {pick_from: options}
  before_face:
    trigger: face
    rules:
      stay_paused:
        - if: paused
          set: {on_return: None}
