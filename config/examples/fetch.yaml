# Asking first pays only if the robot looks ahead: nao-dialogue chat config/examples/fetch.yaml
planning: {horizon: 2, discount: 0.9}

variables:
  wanted: None

phrases:
  colour: {Red: red, Blue: blue}
understanding:
  - {act: Stop, has: stop}
  - {act: Choose(C), has: "{C:colour}"}
  - {act: AskForBall, has: ball}

models:
  listen:
    trigger: a_u
    rules:
      wish:
        - if: a_u == Choose(C)
          set: {wanted: C}
        - if: a_u == AskForBall
          effects:
            - {probability: 0.7, set: {wanted: Red}}
            - {probability: 0.3, set: {wanted: Blue}}
        - if: a_u == Stop
          set: {wanted: None}
  policy:
    trigger: a_u
    rules:
      right_ball:
        - if: wanted != None
          utility: {Bring(wanted): 3}
      walk:
        - cost: {Bring(_): 1}
      bother:
        - if: wanted != None
          utility: {AskColour: -0.2}
  after_act:
    trigger: a_m
    rules:
      answer:
        - if: a_m == AskColour
          predict: {a_u: Choose(wanted)}
        - predict: {a_u: None}
      served:
        - if: a_m == Bring(_)
          set: {wanted: None}

acts:
  AskColour: The red one or the blue one?
  Bring(C): {say: "Here is the {lower(C)} ball.", move: RightArmForward}
