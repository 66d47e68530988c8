# A lesson that a teacher starts in the console, which observes these variables, `players`,
# `length` and `wished_topics`. The robot then explains the game and asks, with no offer first.
version: 1

variables:
  bank: None # the id of a bank that was loaded in the console, in place of the run's own
  starting: None

hierarchy:
  subtasks:
    root:
      state:
        Start:
          is: >-
            Free if not starting or serial or stage != Offering or players != seated or len(news) > 1 or unnamed
            else Due if explained else Unexplained
          values: [Free, Unexplained, Due]
      actions:
        Introduce:
          when: {Heard: Nothing, Start: Unexplained}
          alone: {}
          act: Provide(Rules(round_size if round_size else round_length))
          set: {explained: True}
        Begin:
          when: {Heard: Nothing, Start: Due}
          alone: {}
          act: Switch("robot_asks", None)
          set: {starting: None}
          invoke: robot_asks
