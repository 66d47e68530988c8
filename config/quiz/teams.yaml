# Two to six players or teams: who is playing, and whose turn it is. The words are in
# teams_heard.yaml and teams_said.yaml. With one player, each predicate here has its first value.
version: 1

variables:
  # A console may observe these two, and a screen shows the first.
  players: None # their names, in order. One who has given none is Player(2) or Team(2)
  length: None # questions in a round, in place of the setting `round_length`

  whose_turn: None # one of them, or None
  points: None # a number for each
  standings: None # Points(points, name), the most first
  leaders: None
  round_size: None # questions in this round, where that is not the setting
  user_round_size: None

  seated: None # `players` as the game has taken them
  seats: None # what is kept apart for each; None unless there are several
  benched: None # the seats of those who have left
  unnamed: None # the players who are still to be asked their name
  news: None # changes to the line-up, the one just told first
  code_holder: None # once there have been several: whose the participant code is, or False

  called: None # the subtask in which the robot has said whose turn it is
  holder: None # who has the robot's question, also while it is on hold
  missed_by: None # who had it first, once it is passed on
  attempt: None # Attempt(serial, place in the bank, name, answers, right), a player's go at it

  speaker: {lasts: turn}
  speaking: {lasts: turn} # the player whose id that is
  voices: None # Voice(id, the name that was given under it)

models:
  minding_players:
    trigger: players
    rules:
      announce_them:
        - if: players != seated and not (paused or alerted or finished)
          set: {waiting: None}
  listening:
    trigger: a_m
    rules:
      play_without_names:
        - if: unnamed and a_m in {Feedback(_), Acknowledge(Question)}
          set: {unnamed: None}
  telling_players_apart:
    trigger: a_u
    rules:
      by_id:
        - if: seats and speaker and P in players and lower(text(P)) == lower(speaker)
          set: {speaking: P}
        - if: seats and Voice(speaker, P) in voices and P in players
          set: {speaking: P}

hierarchy:
  careful: [Players, Count, Join, JoinAs, Newcomer, Part, Rename]

  shared:
    hears: [Players, Count, Join, JoinAs, Newcomer, Part, Rename, RequestWhoseTurn, Skip]
    state:
      Roll:
        is: >-
          Changed if (players != seated or line_up and seated == None) and (stage != New or len(stack) > 1)
          else News if len(news) > 1 else (Missed if unclear else Unnamed) if unnamed else Settled
        values: [Settled, Changed, News, Unnamed, Missed]
      Who: # whom the words are from, or about
        is: >-
          (Second if heard == Name(X) and player and u_u and not X has "{player}" and not player has "{X}"
          and doubt != Doubt(heard, _) and not u_u has "<own_correction>"
          else Mistaken if heard == Denied and doubt == Doubt(Newcomer(_), _) else Anyone) if not seats
          else (Listed if heard[0] in players or Player(_) in players or Team(_) in players
          else WhichName if u_u has "<own_correction>" else Newcomer) if heard == Name(_)
          else (Misnamed if speaking else WhichName) if heard == RetractName(_)
          else WhichName if heard == Rename(None, _)
          else (Leaver if speaking else WhoLeaves) if heard == Part(None)
          else WhoLeaves if heard == Denied and doubt == Doubt(Goodbye, _)
          else (Leaver if speaking and certainty >= 0.8 else Several) if heard == Goodbye
          and doubt not in {Doubt(Goodbye, _), Doubt(Part(_), _)} and stage not in {Rating, Leaving} and not u_u has "<all_of_us>"
          else Anyone
        values: [Anyone, Second, Mistaken, Listed, Newcomer, Misnamed, WhichName, Leaver, WhoLeaves, Several]
    actions:
      Seat:
        when: {Heard: Nothing, Roll: Changed}
        alone: {}
        act: Announce(news[0])
        set: {stage: "Offering if stage in {New, Naming} else stage", entered: entered, disowned: None}
        move: seat
      Announce:
        when: {Heard: Nothing, Roll: News}
        alone: {}
        act: Announce(news[0])
        set: {news: "news[1:]", entered: entered}
      AskWho:
        when: {Heard: Nothing, Roll: [Unnamed, Missed]}
        alone: {}
        act: Request(NameOf(unnamed[0]))
        set: {entered: True if item else None}
        listen: true
      LeaveUnnamed:
        when: [{Heard: [Silence, Yes, No, DontKnow, Skip], Roll: [Unnamed, Missed]}, {Heard: Unclear, Roll: Missed}]
        alone: {}
        act: Announce(news[0])
        set:
          news: "[Unnamed(unnamed if silence else unnamed[:1])]"
          unnamed: unnamed[1:] if len(unnamed) > 1 and not silence else None
          unclear: None
          silences: None
          entered: entered
      AskIfJoining:
        when: {Heard: [Name, Doubt], Who: [Second, Newcomer], Confidence: [Sure, Good, Fair, Poor]}
        alone: {}
        act: Confirm(Newcomer(heard[0]))
        set: {doubt: "Newcomer(heard[0])"}
        move: tie
        listen: true
      AskIfRenamed:
        when: {Heard: Denied, Who: Mistaken}
        alone: {}
        act: Confirm(doubt[0])
        set: {doubt: "Name(doubt[0][0])"}
        listen: true
      AskWhichName:
        when: {Heard: [Name, RetractName, Rename], Who: WhichName}
        alone: {}
        act: Confirm(doubt[0])
        set: {doubt: "heard if heard == Rename(_, _) else Rename(None, heard[0] if heard == Name(_) else heard[0][0])"}
        listen: true
      AskIfAllGo: {when: {Heard: Goodbye, Who: Several}, alone: {}, act: Confirm(Goodbye), set: {doubt: Goodbye}, listen: true}
      AskWhoGoes:
        when: {Heard: [Part, Denied], Who: WhoLeaves}
        alone: {}
        act: Confirm(Part(None))
        set: {doubt: Part(None)}
        listen: true
      Regroup:
        when:
          - {Heard: [Players, Count, Join, JoinAs, Newcomer, Part, Rename]}
          - {Heard: Name, Who: Listed}
          - {Heard: RetractName, Who: Misnamed}
          - {Heard: Goodbye, Who: Leaver}
        prefer: {Confidence: Sure}
        alone: [{Confidence: Sure}, {Who: Misnamed}]
        act: Announce(news[0])
        set: {stage: "Offering if stage in {New, Naming} else stage", entered: entered, disowned: None, puzzled: None}
        move: regroup
      TellTurn: {when: {Heard: RequestWhoseTurn}, act: Provide(WhoseTurn)}

  subtasks:
    robot_asks:
      state:
        Turn:
          is: >-
            Told if not seats or not item and (asked >= round_size or only_pictures and not screens)
            else (Passed if item and missed_by and not entered else Untold) if not called
            else Taken if item and speaking and speaking != player and name(heard) in {Answer, DontKnow, Skip, No}
            else (Lapsed if second_try and not missed_by else Lost) if item and silence and silences % 2 == 1
            else Missed if item and heard in {DontKnow, Skip} and second_try and not (missed_by or tried)
            else Told
          values: [Told, Untold, Passed, Taken, Lapsed, Lost, Missed]
      actions:
        Call:
          when: {Heard: [Nothing, Answer, DontKnow, Skip, RequestQuestions, RequestPlay], Turn: Untold}
          alone: {}
          act: Call(player)
          set: {entered: True if item else None}
          move: call
        PassOn:
          when: {Heard: [Nothing, Answer, DontKnow, Skip], Turn: Passed}
          alone: {}
          act: Request(PassOn)
          move: call
          listen: true
        KeepTurn: {when: {Turn: Taken}, alone: {}, act: Apology(OutOfTurn(speaking)), set: {entered: entered}}
        Pass:
          when: [{Heard: [DontKnow, Skip], Turn: Missed, Confidence: Sure}, {Heard: Silence, Turn: Lapsed}]
          alone: {}
          act: Acknowledge(Pass)
          set: {paused: None}
          move: pass_on
        CheckPass:
          when: {Heard: [DontKnow, Skip], Turn: Missed}
          alone: {}
          act: Confirm(heard)
          set: {doubt: heard}
          listen: true
        MoveOn: {when: {Heard: Silence, Turn: Lost}, alone: {}, act: Provide(Solution), move: reveal}

    user_asks:
      state:
        Turn:
          is: Told if not seats or step or answered >= user_round_size else Given if called else Untold
          values: [Told, Untold, Given]
      actions:
        Call: {when: {Heard: [Nothing, RequestTurn], Turn: Untold}, alone: {}, act: Call(player), move: call}
        Pass:
          when: {Heard: [DontKnow, No, Skip], Turn: Given}
          alone: {}
          act: Acknowledge(Pass)
          set: {answered: answered + 1 if answered else 1, aside: True}
          move: pass_on
