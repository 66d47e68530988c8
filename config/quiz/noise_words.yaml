# What is said and heard for the acts of noise.yaml. The words are model-written.
version: 1

parts:
  checks: [Request(Either(_)), Request(Number), Request(Screen), Request(Cards)]
  greedy: [Correction(None)]

phrases:
  misheard:
    - (that's|that is|it's|it is|it was|that was) not what i (said|meant|picked|chose)
    - (that|it) (isn't|wasn't) what i (said|meant|picked|chose)
    - i (didn't|did not|never) (say|said|pick|picked|choose|chose|mean|meant) (that|it|this) [one]
    - you (misheard|misunderstood) [me|it|that]|you (heard|got) [me|it|that] wrong|you (didn't|did not) (hear|understand) [me] [right|properly]
    - (that|it) (wasn't|was not) me|i (wasn't|was not) talking to you|i (haven't|have not) answered [yet]|i (didn't|did not) answer [yet]
  i_said: i [actually|just|already] (said|meant|picked|chose|was saying|told you)|my answer was|(no|nope|<misheard>) [it's|it was]
  objecting: (no|nope|hey|but|wait|oh|sorry|nao|<misheard>) [<objecting>]
  i_did_not_say: i (didn't|did not|never) (say|said|pick|picked|choose|chose|mean|meant)
  neither: (neither|none) [one|of (them|those|these|the two)]|not (either|any) [one|of (them|those)]|(another|a different|the other) one
  of_two:
    0: "[the] (first|former) [one]"
    1: "[the] (second|last|latter) [one]"

understanding:
  - id: objection_and_stop # the patterns below would take the stop for a part of the misheard words
    act: Stop
    if: echoed and tried == [echoed] and not (C in choices and C has "<halting>")
    matches: "[<objecting>] (<i_did_not_say>|<i_said> {X} not) {Y} <halting>"
  - id: objection
    act: Correction(None)
    if: either or echoed and tried == [echoed] and not doubt
    matches: "[<objecting>] <misheard> [<tail>]"
  - id: correction_by_words # the words come before the number, as in an answer
    act: Remark(Protest) if N == echoed else Correction(N)
    if: >-
      echoed and tried == [echoed] and not doubt
      and u_u matches "[<objecting>] [(not|<i_did_not_say>) {Y}] <i_said> [a|an|the] {X} [not {Z}]" and Match(N, 1) == closest(X, choices, "en")
  - id: correction_by_place
    act: Remark(Protest) if N == echoed else Correction(N if N > 0 else len(choices))
    if: echoed and tried == [echoed] and not doubt and N <= len(choices)
    matches: "[<objecting>] [(not|<i_did_not_say>) {Y}] <i_said> {N:place} [not {Z}]"
  - id: denial
    act: Correction(None)
    if: echoed and tried == [echoed] and not doubt
    matches: "[<objecting>] <i_did_not_say> *"
  - id: denial_by_words
    act: Correction(None)
    if: >-
      echoed and tried == [echoed] and not doubt
      and u_u matches "<objecting> not [a|an|the] {X}" and Match(echoed, 1) == closest(X, choices, "en")
  - id: denial_by_place
    act: Correction(None)
    if: echoed and tried == [echoed] and not doubt and N == echoed
    matches: "<objecting> not {N:place}"
  - id: neither
    act: Correction(None)
    if: either
    matches: "[<objecting>] <neither> [<tail>]"
  - id: one_of_two # "the second one" of numbers 2 and 3 could be either
    act: None if I == 1 and either[0] == 2 and u_u has "second" else Answer(either[I])
    if: either and Match(_, 1) != closest(u_u, choices, "en")
    matches: "[<guess>] {I:of_two} [<sure>]"

acts:
  Echo(Answer(N)): {say: "I heard number {N}, {options[N - 1]}.", eyes: yellow}
  Apology(Misjudged): {say: "Sorry, I misheard, so that try doesn't count.", eyes: orange}
  Request(Another):
    if: echoed and tried == [echoed] and not (silences or unclear)
    say: Have another try, or tell me if I misheard.
    gesture: Listen
  Request(Either(N, M)):
    say: Did you say number {N}, {options[N - 1]}, or number {M}, {options[M - 1]}?
    eyes: yellow
  Request(Number):
    - if: unclear >= 2
      say: Sorry, I still didn't (catch|get) that. Just say a number, from 1 to {len(choices)}.
      eyes: yellow
    - {say: "Sorry, I didn't (catch|get) that. Just say the number, from 1 to {len(choices)}.", gesture: Listen, eyes: yellow}
  Request(Screen): {say: "Sorry, I didn't (catch|get) that. You can tap your answer on the screen.", gesture: Point, eyes: yellow}
  Request(Cards): {say: "Sorry, I didn't (catch|get) that. You can hold up the card with your number.", gesture: Explain, eyes: yellow}
