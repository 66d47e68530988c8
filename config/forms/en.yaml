# The English words of forms. For another language, copy this file and import the copy.
version: 1
import: [rules.yaml, common]

phrases:
  form_tail: <tail>

  # Requests, each as a whole utterance.
  form_lead: (<lead>|no|nope|sorry|wait|oops|hang on|(can|could|may) (i|we)|(i|we) (want|need|would like) to|i'd like to) [<form_lead>]
  form_back: "[<form_lead>] (go back [one|a step|to the (last|previous) (one|question)]|back|undo [that]|[the] previous question) [<tail>]"
  form_skip: "[<form_lead>] (skip [it|that|this] [one|question]|pass|next [question]|move on|leave (it|that) (out|blank|empty)) [<tail>]"
  form_none: "[<form_lead>] (none|nothing|neither|[it] (doesn't|does not) matter|no preference|i (don't|do not) mind|[i'd|i would] (rather|prefer) not [to] (say|answer)) [<tail>]"
  form_cancel:
    - "[<form_lead>] (cancel|abort|forget [about]) [it|that|this|everything|it all|the whole thing|(the|my) {X}] [<tail>]"
    - "[<form_lead>] (never mind|nevermind|quit|i give up|i (don't|do not) want (to do this|anything)) [<tail>]"
  form_restart:
    - "[<form_lead>] ((start|begin) (again|over|afresh|from the (beginning|start|top))|restart) [<tail>]"
    - "[<form_lead>] (next (person|visitor|customer|patient)|(i'm|i am|this is) (someone|somebody) (else|new)) [<tail>]"
  form_change: "[<form_lead>] ((change|correct|fix) (something|it|that)|make a (change|correction)|(i|you) made a mistake) [<tail>]"
  form_choices:
    - "[<form_lead>] what (are (the|my) (choices|options)|[kinds|kind|sorts|{X}] (is there|are there|do you have|have you got)|can i (have|say|choose)) [<tail>]"

  # Around what a slot is called: "change the date", "the date is wrong", or just "the date".
  form_the: (the|my|our|that) [number of]
  form_before_change: "[<form_lead>] (change|correct|fix|redo|go back to|[that's|that is|it's|you have|you got] [the] wrong) [<form_the>]"
  form_after_change: "[is|was|are] (wrong|not right|incorrect|not correct)|isn't (right|correct)"
  form_link: (is|was|are|should be|will be|to|of|it's) [actually|really]

  # Around a value.
  form_yes: <agreements>
  form_no: <refusals>
  form_mend: no|nope|sorry|oops|wait|actually|i (mean|meant|said)|or rather|make (it|that)|change (it|that)|instead|it should be
  form_or: or [maybe] [a|an|the]
  form_not: (not|isn't|wasn't|instead of|rather than|anything but|(don't|do not|didn't|did not) (want|like|say|mean)) [a|an|the|any|on|at|too|so|that|very]
  form_without: (no|without|hold the|leave out the|(don't|do not) (want|need|take)) [any]
  form_count: {0: none|nobody|no one, 1: (just|only) (me|myself), 2: "a couple|a pair|the two of us"} # as an answer
  form_few: {0: no|without|not any, 1: a|an, 2: "a (couple|pair) of"} # before what a slot is called
  form_place: # of a choice of the action `ask`
    N: "[i'd like|i'll (have|take)|i (want|choose|pick)] [the] {N:ordinal} [one|option|choice]"
    "-1": "[i'd like|i'll (have|take)|i (want|choose|pick)] [the] last [one|option|choice]"
  form_numbered: {N: "[i'd like|i'll (have|take)|i (want|choose|pick)] [option|choice] [number] {N:number}"}
  form_name: name # a slot that is called so can follow:
  form_before_name: i'm|i am|this is|it's|<my_name>
  # These do not count as stray words, and nor do those of the form's own questions.
  form_filler:
    - i'd|we'd|we'll|i'll|we're|take|give|make|made|brew|fix|bring|order|need|love|prefer|fancy|add|put|try|choose|pick|use|change|changed
    - actually|instead|rather|meant|plus|around|roughly|exactly|about|probably|perhaps|called|speaking|then|alright|hey|cup|degrees
  # An utterance that starts so gives no value, and nor does one that is an aside.
  form_question: "[<lead>|but] (what|what's|which|who|why|where|where's|when|how|is|are|does|do you|did you) {X}"
  form_suggestion: "[<lead>|but|no] ((how|what) about|do you (have|do|sell)|is (it possible|there)|why not)" # unless it starts so
  form_aside:
    - "[<lead>|sorry] (stop|wait|hold on|hang on|be quiet|pardon [me]|what|sorry|huh|excuse me|repeat [that|it]|say (that|it) again|goodbye|bye) [<tail>]"
    - "[<lead>|wait|hold on|hang on|give me] (a|one) (second|moment|minute) [<tail>]"
    - "[i] ((don't|do not) know|have no idea)"
  form_nothing: <refusals>|<declinings>

names:
  Without(_): no _
  "Yes": "yes"
  "No": "no"

acts:
  Open(_): {}
  Ask(S): {if: form and S in form_slots, say: "What about the {Slot(S)}?"}
  Accept(_): {}
  Echo(L): (Okay|Right), {L}.
  Confirm(_, L): Did you say {L}?
  Suggest(_, L): The choices are {L}.
  Reject(S): Sorry, I can't take that as the {Slot(S)}.
  Insist(S): I do need the {Slot(S)}. To give up, say, cancel.
  Skip(_): Okay.
  Drop(S): Then I don't need the {Slot(S)}.
  Reopen(_): Okay.
  AskChange: What should I change?
  AskConfirm(_): I have {form_values}. Is that right?
  Done(_): Thank you, that's everything.
  Resume: {}
  Repeat: "{u_m}"
  AskReturn: Shall we go back to what we were doing before?
  Remind: Are you still there?
  Abandon(_, Cancelled): Okay, I've cancelled that.
  Abandon(_, Silence): I can't hear anyone, so I've cancelled that.
  Abandon(_, Misses): I'm not getting this right, so I've cancelled it. Please ask a person to help.
  Acknowledge(Greet): Hello!
  Acknowledge(No): Okay.
  Acknowledge(Thank): You're welcome.
  Acknowledge(Goodbye): Goodbye!
  Apology(NotUnderstood): Sorry, I didn't (catch|understand) that.
  Apology(NotSure): Sorry, I'm not sure that I heard you right.
  Apology(Misheard): Sorry about that.

expect: # never the word for cancelling, which noise would then be taken for
  - if: form_question in {Confirm(_, _), AskConfirm(_)} or form_returning
    phrases: ["yes", "no"]
