# What the robot says to several players. `seats` holds only while there are several.
version: 1

names:
  Player(_): player _
  Team(_): team _
  Points(_, _): _ for _

acts:
  Announce(Met(N)):
    - if: seats and asked >= len(players) and Seat(N[0], _, _, 0, _, _, _) in seats
      say: (Nice|Good) to meet you, {N}. You will get some extra questions, to catch up.
      gesture: Greet
      eyes: blue
    - {say: "(Nice|Good) to meet you, {N}.", gesture: Greet, eyes: blue}
  Announce(Back(N)): {say: "Welcome back, {N}!", gesture: Cheer}
  Announce(Left(N)):
    - {if: seats or not player, say: "(Bye|Goodbye), {N}! Thanks for playing.", gesture: Greet}
    - {say: "(Bye|Goodbye), {N}! Thanks for playing. Now it's you and me, {player}.", gesture: Greet}
  Announce(Counted([N])): {say: "(Okay|Great), that makes {N}.", gesture: Nod}
  Announce(Twice(N)):
    say: I already have {N} in the game. If two of you have that name, one can join with a nickname.
    gesture: Explain
  Announce(Known(N)): {say: "Yes, {N}, you are in the game.", gesture: Nod}
  Announce(Full(N)):
    - if: N != [None]
      say: Sorry, {N}, six is the most that I can take. You can team up with someone and answer together.
      gesture: Comfort
    - {say: "Six is the most that I can take, but you can team up and answer together.", gesture: Explain}
  Announce(Misnamed(_)): {say: "Sorry, I got the name wrong.", eyes: orange}
  Announce(Unnamed(N)): {say: "That's all right. I will say, {N}.", gesture: Nod}
  Announce(_): {say: [Okay., All right.], gesture: Nod}

  Request(NameOf(Team(N))): {say: "Team {N}, what is your team called?", gesture: Point, eyes: blue}
  Request(NameOf(Player(N))):
    - {if: N == 1 and len(unnamed) == 1, say: "And you, who were here first: what is your name?", gesture: Point, eyes: blue}
    - {say: "Player {N}, what is your name?", gesture: Point, eyes: blue}

  Call(P):
    - {if: 'stack[-1] == "user_asks"', say: "{P}, it's your turn to ask.", gesture: Point}
    - {if: item, say: "{P}, this one is (yours|for you).", gesture: Point}
    - {say: ["{P}, it's your turn.", "{P}, this one is for you."], gesture: Point}
  Request(PassOn): {say: ["Over to you, {player}. What do you think?", "{player}, you can try. What is your answer?"], gesture: Point}
  Request(R):
    - if: seats and R in {Answer, Another} and (unclear != 3 or not choices)
      say: ["{player}, what is your answer?", "What do you think, {player}?"]
      gesture: Listen
  Acknowledge(Pass): {say: [That's all right., Never mind.], gesture: Nod}
  Apology(OutOfTurn(P)): {say: ["Thank you, {P}, but this one is for {player}.", "Hold on, {P}, your turn will come."], gesture: Explain}
  Prompt(_):
    if: seats and question
    say: [Take your time., I'm listening.]
    gesture: Listen

  Feedback(Right):
    if: seats
    say: "(That is right|That is correct|Yes, well done), {solution[1]}! A point for {player}."
    gesture: Cheer
    eyes: green

  Provide(WhoseTurn):
    - {if: whose_turn, say: "This one is for {whose_turn}.", gesture: Point}
    - {say: "We have {players}. I will say whose turn it is.", gesture: Explain}
  Provide(Rules(_)):
    if: seats
    say: I will ask you in turn, so wait for your name. A right answer gets a point.
    gesture: Explain
  Provide(Score):
    if: seats
    say: "It is {standings}."
    gesture: Explain
  Respond(Standing):
    - {if: "seats and not standings[0][0]", say: Nobody has (a point|any points) yet.}
    - {if: len(leaders) == 1, say: "In the lead: {leaders}. It is {standings}."}
    - {if: seats, say: "{leaders} are level. It is {standings}."}
  Provide(RoundScore):
    - if: seats and last_round == UserAsked
      say: (That is the end of the round|This round is over). Thank you for your questions! I have {score[1]}.
      gesture: Explain
    - if: len(leaders) == 1
      say: (That is the end of the round|This round is over). It is {standings}. {pause(0.5)} {gesture(Cheer)} The winner is {leaders}! Well played, everyone.
      gesture: Explain
    - if: seats
      say: (That is the end of the round|This round is over). It is {standings}. {pause(0.5)} {gesture(Cheer)} It's a tie between {leaders}!
      gesture: Explain
  Salutation(Closing):
    - if: len(leaders) == 1 and not silences
      say: "It is {standings}, so the winner is {leaders}. It was (nice|fun) playing with you all. Bye!"
      gesture: Greet
    - if: seats and score[2] and not silences
      say: "It is {standings}, so it's a tie. It was (nice|fun) playing with you all. Bye!"
      gesture: Greet
  Respond(MyName):
    if: seats
    say: I know {players}, but I can't tell your voices apart.
  Provide(Help):
    if: seats and question
    say: Answer when I say your name. You can also say, repeat, or, skip. If you need a grown-up, go to them.
    gesture: Explain

  Confirm(Players(N, _)): {say: "Did you say {N}?", eyes: yellow}
  Confirm(Count(N, _)): {say: "Are there {N} of you?", eyes: yellow}
  Confirm(Join(N)): {say: "Shall I add {N} to the game?", eyes: yellow}
  Confirm(JoinAs(None)): {say: "Does somebody want to join the game?", eyes: yellow}
  Confirm(JoinAs(X)): {say: ["Is your name {X}?", "Did you say {X}?"], eyes: yellow}
  Confirm(Newcomer(X)):
    - {if: seats, say: "Is {X} joining the game?", eyes: yellow}
    - {say: "Is {X} playing too, as well as {player}?", eyes: yellow}
  Confirm(Part(None)): {say: "Who has to go? Tell me the name, or say, all of us.", eyes: yellow}
  Confirm(Part(N)): {say: "Shall we go on without {N}?", eyes: yellow}
  Confirm(Rename(None, _)): {say: "Sorry! I have {players}. Which name is wrong?", eyes: yellow}
  Confirm(Rename(P, None)): {say: "Is {P} the wrong name?", eyes: yellow}
  Confirm(Rename(P, X)): {say: "Is it {X}, and not {P}?", eyes: yellow}
  Confirm(Goodbye):
    if: seats
    say: Are you all going?
    eyes: yellow
