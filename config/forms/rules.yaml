# How every form runs, in any language. The rules for each slot are made from the form itself, and
# the words are in en.yaml. See docs/author/forms.md.
#
# What the user says only adds evidence to the slots. All else changes when the robot acts, so it is
# never in doubt, and a wizard's act does the same as the policy's.
version: 1

variables:
  form: None # the one that is open
  form_values: [] # what has been accepted, as in [Size(small), Drink(latte)]
  form_closed: [] # the slots that were accepted or skipped, in that order
  form_slots: [] # all that it has, in order
  form_optional: []
  form_polar: [] # the slots that take yes or no
  form_choices: None # [slot, choices], once a slot with few enough to read out is asked for
  form_said: {lasts: turn} # the user's values, with any Yes, No or Not(value)
  form_new: [] # the values that are likely enough to mention, and not yet accepted
  form_doubtful: [] # those of them that need a yes
  form_guess: None # [value, probability] for the least sure of them, or else for the best other
  form_offered: [] # the values to which a "no" would now refer
  form_denied: []
  form_earlier: [] # the values that have come up, of which a correction may change a part
  form_question: None # the robot's act that awaits an answer
  form_asked: None # the slot that was last asked for
  form_singly: False # whether values are confirmed one at a time
  form_due: False # whether the robot goes on without waiting for the user
  form_misses: 0
  form_attended: False # whether anyone has spoken
  form_silent: False # whether nothing has been said since the robot's reminder, or for long with no form
  form_paused: None # [form, values] of one that another interrupted
  form_returning: None # the same, while the robot asks whether to go back to it
  alerted: None
  patience: 20

parameters:
  # From these probabilities on, a value is confirmed, is repeated in passing, and is just accepted.
  theta_form_confirm: {fixed: 0.3}
  theta_form_echo: 0.7
  theta_form_accept: 0.9
  theta_form_request: 1.0 # the worth of doing what the user asks
  theta_form_risk: 0.55 # the cost of ending a form, or emptying it, on their word
  theta_form_start: 0.4
  theta_form_step: 0.2 # the worth of the next question, and of an apology
  theta_form_resume: 0.05 # of going on after words that no rule answers
  form_edge: {fixed: 0.000001} # puts a value that is just at a threshold on its surer side
  form_sure: {fixed: 0.9} # a value that is so likely is left out when others are confirmed
  form_in_talk: {fixed: 0.8} # a value's probability is multiplied by this for each stray word
  form_once_denied: {fixed: 0.5} # and by this if the user has said no to it
  form_fails_check: {fixed: 0.2} # and by this, beside other guesses, if it would fail its check
  form_tries: {fixed: 4} # misses at one question, before the robot gives it up

likeness:
  unsure: {act: Goodbye, if: form} # it cancels, so being like an example is not enough

models:
  form_listening:
    trigger: [u_u, a_u]
    rules:
      form_yield:
        - {if: form, set: {form_due: False, form_silent: False, form_attended: True}}
      form_listen:
        - if: not form or alerted
        - {if: a_u == Inform(L), set: {form_said: L}}
        - if: form_question == Ask(S) and S in form_polar and a_u in {Yes, No}
          set: {form_said: ["term(S, a_u)"]}
        - {if: "form_question and a_u in {Yes, No}", set: {form_said: [a_u]}}

  form_keeping:
    trigger: a_m
    rules:
      form_turn:
        - if: a_m in {Done(form), Abandon(form, _)}
          set: {form: None, form_question: None, form_due: False}
        - if: not form and a_m != Open(_)
        - if: a_m == Ask(S) and S in form_slots or a_m in {Confirm(form, _), AskConfirm(form), AskChange}
          set: {form_question: a_m, form_due: False}
        - if: a_m in {WizardSay(_), WizardMove(_)} or name(a_m) == Respond and a_m[0] in [Announcement, Riddle, Thinking]
          set: {form_due: False}
        - if: u_m[-1] in ["?", "？"] and name(a_m) not in [Open, Accept, Resume, Reopen, Skip, Apology, Remind, Reject]
          set: {form_question: None, form_due: False} # a question of the domain's own
        - set: {form_question: None, form_due: True}
      form_fill:
        - if: a_m in {Open(_), Abandon(form, _)}
          set: {form_values: [], form_closed: [], form_earlier: [], form_denied: [], form_singly: False}
        - if: not form
        - if: a_m in {Accept(L), Echo(L)}
          set:
            form_values: form_merged(form_values + L, form_slots)
            form_closed: form_closed - name(L) + name(L)
            form_earlier: form_earlier[-50:] + L
            form_singly: False
        - if: a_m == Confirm(form, L)
          set: {form_earlier: "form_earlier[-50:] + L"}
        - if: a_m == Apology(Misheard)
          set: {form_singly: True}
        - if: a_m in {Reopen(S), Reject(S), Drop(S), Skip(S)}
          set:
            form_values: form_values - [T] if T in form_values and name(T) == S else form_values
            form_closed: form_closed - [S] + ([S] if a_m == Skip(S) else [])
      form_pause:
        - if: a_m == Open(F) and form and F != form and form_values
          set: {form_paused: "[form, form_values]"}
        - if: a_m == Open(F) and form_paused == [F, _] or a_m in {AskReturn, Abandon(_, Silence), Abandon(_, Misses)}
          set: {form_paused: None}
      form_return:
        - {if: a_m == AskReturn, set: {form_returning: form_paused if form_paused else form_returning}}
        - {if: form_returning and a_m != Repeat, set: {form_returning: None}}
      form_offer:
        - {if: "form and a_m in {Echo(L), Confirm(form, L)}", set: {form_offered: L}}
        - {if: form_offered and not form_due, set: {form_offered: []}}
      form_deny:
        - if: form_offered == [T] and [No, P] in form_said.chances and P > 0.5 and a_m != Skip(_)
          set: {form_denied: "form_denied[-50:] + [T]"}
      form_count:
        - if: a_m == Open(_)
          set: {form_misses: 0, form_asked: None, form_silent: False, form_attended: u_u != None}
        - {if: not form, set: {form_silent: False}}
        - {if: a_m == Remind, set: {form_silent: True}}
        - {if: a_m == Reject(S), set: {form_misses: form_misses + 1, form_asked: S}}
        - {if: "a_m in {Apology(_), Insist(_)}", set: {form_misses: form_misses + 1}}
        - {if: "a_m in {Ask(S), Reopen(S)} and S != form_asked", set: {form_misses: 0, form_asked: S}}
        - {if: "a_m == Skip(_) or a_m == AskConfirm(form) and form_asked", set: {form_misses: 0, form_asked: None}}

  form_reply:
    trigger: [u_u, a_u]
    rules:
      form_request:
        - if: alerted
        - if: a_u == Yes and form_returning == [F, _]
          utility: {Open(F): theta_form_request}
        - if: a_u == No and form_returning
          utility: {Acknowledge(No): theta_form_request}
        - if: a_u == RequestRepeat and u_m and not (form or form_silent)
          utility: {Repeat: theta_form_resume}
        - if: not form
        - if: a_u in {Yes, No} and form_question == Ask(S) and S in form_polar
        - if: a_u in {Cancel, Goodbye}
          utility: {"Abandon(form, Cancelled)": theta_form_request, Apology(NotSure): theta_form_step}
        - if: a_u == StartAgain
          utility: {Open(form): theta_form_request, Apology(NotSure): theta_form_step}
        - if: a_u == Greet and not (form_closed or form_new or form_misses)
          utility: {Open(form): theta_form_request}
        - if: a_u == GoBack and form_closed
          utility: {"Reopen(form_closed[-1])": theta_form_request}
        - if: a_u == Change(S)
          utility: {Reopen(S): theta_form_request}
        - if: a_u == RequestChange and form_closed
          utility: {AskChange: theta_form_request}
        - if: a_u in {RequestSkip, DontKnow, No} and form_question == Ask(S) and S in form_optional
          utility: {Skip(S): theta_form_request}
        - if: a_u in {RequestChoices, DontKnow, Yes} and form_question == Ask(S) and form_choices == [S, L]
          utility: {"Suggest(S, L)": theta_form_request}
        - if: a_u in {RequestSkip, DontKnow} and form_question == Ask(S)
          utility: {Insist(S): theta_form_request}
        - if: a_u == Yes and form_question == AskConfirm(form)
          utility: {Done(form): theta_form_request, Apology(NotSure): theta_form_step}
        - if: a_u == No and form_question == Confirm(form, _)
          utility: {Apology(Misheard): theta_form_request}
        - if: a_u == No and form_question == Ask(_) and form_offered == [T]
          utility: {Reopen(name(T)): theta_form_request}
        - if: a_u == No and (form_question == AskConfirm(form) or form_question == Ask(_) and form_offered)
          utility: {AskChange: theta_form_request}
        - if: a_u == Inform(L) and Not(T) in L and T in form_values and name(T) not in name(L)
          utility: {Reopen(name(T)): theta_form_request}
        - if: a_u == RequestRepeat
          utility: {Resume: theta_form_request}
      form_risk:
        - if: form and not form_due
          cost: {Done(form): theta_form_risk, Open(form): theta_form_risk, "Abandon(form, Cancelled)": theta_form_risk}
      form_miss:
        - if: alerted or a_u == Stop
        - if: >- # a faint yes or no is no answer to a question that asks for a value
            a_u in {None, Unsure(_)} and not (form and [T, P] in form_said.chances and T and P > 0.1
            and (arguments(T) or form_question != Ask(_)))
          utility: {Apology(NotUnderstood): theta_form_step if form else theta_form_resume}
        - if: form and a_u == Name(_) # no slot has taken it
          utility: {Apology(NotUnderstood): theta_form_step}
        - if: form and a_u
          utility: {Resume: theta_form_resume}
        - if: a_u in {Greet, Thank, Goodbye}
          utility: {Acknowledge(a_u): theta_form_resume}

  # The four ways to treat a value are lines in its probability, which cross at the thresholds.
  form_grounding:
    trigger: [u_u, a_u, a_m]
    rules:
      form_ground:
        - if: not form or alerted or not form_guess or form_misses >= form_tries and form_due
        - if: outcome == Stopped if form_due else a_u not in {None, Yes} and not (T in form_said and arguments(T))
        - if: not form_due and not ([T, P] in form_said.chances and T and P > 0.1)
        - if: form_new and form_guess == [T, P]
          utility:
            Apology(NotSure): 0 if form_due else theta_form_step
            Confirm(form, form_doubtful if form_doubtful and not form_singly else [T]): theta_form_step + P + form_edge - theta_form_confirm
            Echo(form_new): theta_form_step + 2 * (P + form_edge) - theta_form_confirm - theta_form_echo
            # A change is always said aloud, and so is a reply to something that was not asked.
            Accept(form_new): >-
              0 if form_question == Ask(S) and S not in name(form_new)
              or N in name(form_new) and N in name(form_values)
              and not (form_question == Confirm(form, L) and N in name(L))
              else theta_form_step + 3 * (P + form_edge) - theta_form_confirm - theta_form_echo - theta_form_accept
        - if: not form_due and form_guess == [T, P] and [U, _] in form_said.chances and name(U) == name(T)
          utility:
            Apology(NotSure): theta_form_step
            Confirm(form, [T]): theta_form_step + P + form_edge - theta_form_confirm

  form_going_back:
    trigger: a_m
    rules:
      form_ask_return:
        - if: form_paused and not (form or alerted) and outcome != Stopped and u_m[-1] not in ["?", "？"]
          utility: {AskReturn: theta_form_step}

  # Whoever speaks next may be someone else, who should not hear what the last person was told.
  form_forgetting:
    trigger: silence
    rules:
      form_forget:
        - {if: silence and not form, set: {form_silent: True, form_paused: None, form_returning: None}}

  form_waiting:
    trigger: silence
    rules:
      form_silence:
        - if: not silence or not form or alerted or not form_attended
        - {if: form_silent, utility: {"Abandon(form, Silence)": theta_form_step}}
        - utility: {Remind: theta_form_step}

display:
  yes_or_no: a_m in {AskConfirm(_), Confirm(_)} or form_question == Ask(S) and S in form_polar
  facts: {Form: "{form_values if form else None}"}
