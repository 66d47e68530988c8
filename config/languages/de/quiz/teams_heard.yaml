# The German words of quiz/teams_heard.yaml. They are model-written.
version: 1

phrases:
  we_are: wir (sind|heißen)|unsere namen sind|es spielen|die (spieler|teams) (sind|heißen)
  headcount: wir sind (<number> [kinder|spieler|leute|teams]|zu (zweit|dritt|viert|fünft|sechst)) [hier|heute]
  also_playing: auch|noch|wieder|jetzt|mit (uns|mir)
  joining: "[<also_playing>] [<also_playing>] (mitspielen|mitmachen|spielen|dabei sein)"
  joining_too: "[<also_playing>] (mitspielen|mitmachen)|auch (spielen|dabei sein)"
  ready_to_play: "[und] [wir] (wollen (spielen|mitspielen)|spielen [zusammen|mit]|sind (da|hier|bereit))"
  a_friend: (mein|meine|meinem|meiner|unser|unsere) [bester|beste|kleiner|kleine|großer|große] (freund|freundin|freunde|bruder|schwester|cousin|cousine)
  going: "[jetzt|leider|schon] (gehen|los|weg|aufhören|nach hause [gehen])"
  leaves:
    - (muss|müssen|will|wollen) <going>|(geht|gehen|gehe|geh) [jetzt] [nach hause]
    - (ist|sind) (weg|raus|gegangen|nicht mehr da)|(spielt|spielen|macht|machen) nicht mehr mit|(will|wollen) nicht mehr (spielen|mitspielen)
  all_of_us: wir|uns alle
  everyone: "[ja] ([wir] (alle|beide)|wir)"
  own_correction: <mended>|<refusal>|<nicknamed>|kurz|falsch|gesagt|richtiger name|wirklich
  no_team: <negation>|<rude_word>|<hurtful>|ein|eine|mein|dein|unser|gleiche|beste|gute|welches|was|andere|im|in|ist|fußball
  plain_dont_know: "[<lead>|sorry] wir (wissen (es|das) nicht|haben keine ahnung) [<tail>]"
  plain_goodbye:
    - "[<lead>|sorry] (wir müssen [alle|beide] <going>|<everyone>) [<tail>] [<plain_goodbye>]"
    - tschüss (alle|zusammen|leute)
  zu_wievielt:
    2: zweit
    3: dritt
    4: viert
    5: fünft
    6: sechst

expect:
  whose turn is it: [wer ist dran, wer führt]
  "{P} has to go": "{P} muss gehen"
  "{P}": ["{P}", wir alle]

understanding:
  No: "[<refusals>] (niemand|keiner) [von uns]"
  RequestWhoseTurn: "[<lead>|warte|sorry] wer (ist [jetzt|als nächstes] dran|kommt [jetzt|als nächstes] [dran]|fängt an|spielt [alles] mit) [<tail>]"
  Remark.Standing: "[<lead>] ((wer|welches team) (gewinnt|führt|liegt vorne|hat gewonnen|hat (mehr|die meisten) punkte)|gewinnen wir|haben wir gewonnen|liegen wir vorne) [gerade] [<tail>]"
  RequestEnd: "[<lead>|nein] wir wollen (nicht mehr [spielen]|aufhören) [<tail>]"
  Skip: "[<lead>] wir (geben auf|passen|überspringen [die|das]) [<tail>]"
  RequestQuestions: "[<lead>] (stell uns [noch] [ein paar|mehr] fragen|frag uns [was|etwas]) [<tail>]"
  RequestTurn: "[<lead>] (dürfen wir|können wir|wir wollen) [dich|dir] [jetzt|auch] ([was|etwas] fragen|(eine frage|fragen) stellen) [<tail>]"
  Count.Team: "[<lead>] (<shall>|wir wollen) (in|als) teams spielen [<tail>]"
  JoinAs.None: "[<lead>] ((kann|darf) (<a_friend>|er|sie|noch jemand)|(<a_friend>|er|sie|noch jemand) (will|möchte)) <joining_too> [<tail>]"
  Skip.2:
    matches: "[<lead>] (überspringen|weiter) [<tail>]"
    has: <name_withheld>

texts:
  "[<lead>|sorry] (we [all|both] (have|need|got)|we've got) to (go|leave) [home] [<tail>] [<plain_goodbye>]": "[<lead>|sorry] wir müssen [alle|beide] <going> [<tail>] [<plain_goodbye>]"
  "[<refusals>] [just|only] [me] [<i_am>|<named>|the] {P} [is|does] [<tail>]": "[<refusals>] [nur] [ich] [<i_am>|<named>|der|die] {P} [<tail>]"
  "[it's|it is|it was|you said|the] {P} [is wrong]": "[der|die] {P} [ist falsch]"
  and: und
  "[<lead>|sorry] [the] {P} and [the] {Q} <leaves> [<tail>]": "[<lead>|sorry] [der|die] {P} und [der|die] {Q} <leaves> [<tail>]"
  "[<refusals>] [just|only] {P} and {Q}": "[<refusals>] [nur] {P} und {Q}"
  <leaves>|bye|goodbye|without|there's no|there is no: <leaves>|tschüss|ohne
  "[<lead>|sorry|no] [just|only] [the] {P} <leaves> [<tail>] [bye|goodbye]": "[<lead>|sorry|nein] [nur] [der|die] {P} <leaves> [<tail>] [tschüss]"
  "[<lead>] (<i_am> {P} [and] i <leaves>|i <leaves> <i_am> {P}) [<tail>] [bye|goodbye]": "[<lead>] (<i_am> {P} [und] [ich] <leaves>|ich <leaves> <i_am> {P}) [<tail>] [tschüss]"
  "[<lead>] ([bye] (bye|goodbye)|[let's|we'll] (play|go on|carry on) without|there's no|there is no) {P} [here] [<tail>]": "[<lead>] (tschüss|[wir spielen|wir machen|weiter] ohne) {P} [weiter] [<tail>]"
  toilet|loo|bathroom|wee|pee: <a_toilet>|pipi
  "[<lead>|sorry|bye|goodbye] (i ((have|need|got) to|must|gotta) (go|leave) [home]|i've got to (go|leave) [home]|i (don't|do not) (want to|wanna) play [any more|anymore]|(i'm|i am) (leaving|out|going home|not playing [any more|anymore])|i quit) [<tail>] [bye|goodbye]": "[<lead>|sorry|tschüss] ich (muss <going>|geh [jetzt]|bin raus|(spiele|mach) nicht mehr mit|will nicht mehr (spielen|mitspielen)) [<tail>] [tschüss]"
  "[<refusals>] [just|only] (me|i am|i do)": "[<refusals>] [nur] ich"
  not|isn't|called|name: nicht|heißt|name
  "[<refusals>|<mended>] [<named>|<i_am>|(his|her) name is|he's|she's] not {P} [but] [<named>|<i_am>|he's|she's] {X}": "[<refusals>|<mended>] [<named>|<i_am>|(er|sie) heißt] nicht {P} [sondern] [<named>|<i_am>|(er|sie) heißt] {X}"
  "[<refusals>|<mended>] (my|his|her) name isn't {P} [<named>|<i_am>|he's|she's] {X}": "[<refusals>|<mended>] (mein|sein|ihr) name ist nicht {P} [sondern] {X}"
  "[<refusals>|<mended>] [<named>|<i_am>|i said|(his|her) name is|he's|she's] {X} not {P}": "[<refusals>|<mended>] [<named>|<i_am>|(er|sie) heißt] {X} [und] nicht {P}"
  "[<refusals>|<mended>] {P} is [really|actually] called {X}": "[<refusals>|<mended>] {P} heißt [wirklich|in echt] {X}"
  not|isn't: nicht
  "[<refusals>|<mended>] (my name (is not|isn't)|my name's not|i'm not called) {P} [<tail>]": "[<refusals>|<mended>] (mein name ist|ich heiße) [gar] nicht {P} [<tail>]"
  turn|go|me: dran|mir
  ask|your turn: fragen|du bist dran
  "[<lead>|no|but] ((it's|it is|is it|when is it|when's it|it was) [not] * (turn|go)|(my|our) (turn|go)|is it me|what about me) [again|yet] [<tail>]": "[<lead>|nein] ([wann] (bin ich|sind wir)|ich bin|wir sind|ich war|* ist) [jetzt|wieder|endlich|nicht] dran [<tail>]|[<lead>] was ist mit mir"
  turn|go|answer: dran|antworten
  "[<lead>|no] (it's|it is) not your (turn|go) *": "[<lead>|nein] du bist [gar] nicht dran *"
  "[<lead>] let {P} (answer|have a go)": "[<lead>] lass [den|die] {P} antworten"
  "[<lead>|no] {P} (turn|go)": "[<lead>|nein] {P} ist dran"
  "[<lead>] (i'm|i am|it's me) {P}": "[<lead>] ich (bin|bins) [der|die] {P}"
  "[<lead>] (i'm|i am|<named>) *": "[<lead>] (ich bin|<named>) *"
  and|with|we|we're|this is|names|us|players: und|mit|wir|das ist|namen|spieler|spielen
  "[<lead>|<greeting>] [<lead>] (<headcount> [<we_are>|<i_am>]|<we_are>|i'm|i am|<named>) {X} [<ready_to_play>]": "[<lead>|<greeting>] [<lead>] (<headcount> [<we_are>|<i_am>]|<we_are>|<i_am>|<named>) {X} [<ready_to_play>]"
  "[<lead>|<greeting>] [it's [me]|it is|this is] {X}": "[<lead>|<greeting>] [hier (ist|sind)|das (ist|sind)] {X}"
  with: mit
  this is: das ist
  that is: das sind
  that's: none
  here's: none
  his name is: none
  her name is: none
  he is: none
  she is: none
  they're: none
  here is: hier ist
  i'm here: ich bin hier
  i'm: ich bin
  i am: ich heiße
  my name is: mein name ist
  he's: er heißt
  she's: sie heißt
  my friends: meine freundin
  my friend: mein freund
  my brother: mein bruder
  my sister: meine schwester
  is|i'm|am|with|my: ist|bin|heiße|heißt|mit|mein|meine
  <not_a_name>|team|here: <not_a_name>|team|hier
  "[<lead>] (we are|we're) *": "[<lead>] wir sind *"
  team: team
  the: das
  they are: die sind
  versus: spielt gegen
  against: gegen
  "{A} team|team {A}": "{A} team|team {A}"
  <no_team>|<we_are>|teams|hello|hi: <no_team>|<we_are>|teams|hallo|hi
  team|team's|we|we're: team|teamname|wir
  "[<lead>] our (team is called|team's called|team name is|team's name is) [the] {X}": "[<lead>] unser (team heißt|teamname ist) [die] {X}"
  "[<lead>] (we are|we're) [called] the {X}": "[<lead>] wir (sind|heißen) die {X}"
  <no_team>|the|team|winners|champions|players: <no_team>|die|team|gewinner|sieger|besten|spieler
  team|team's|called: team|teamname|heißen
  teams: teams|mannschaften|gruppen
  us|players|kids|children|people|teams: spieler|kinder|leute|teams|mannschaften|gruppen|zweit|dritt|viert|fünft|sechst
  of us|we|we're|let's: wir|lass uns
  "[<lead>|<greeting>] (there are|there's|there is|we are|we're|it's|it is|we have|we've got|<shall> (play|be|have) [in|as|with]) {N:number} (of us|players|teams) [here|playing|today] [<tail>]": "[<lead>|<greeting>] (wir (sind|haben|spielen)|<shall>) [in|mit|heute] ({N:number} (spieler|kinder|teams|mannschaften|gruppen)|zu {N:zu_wievielt}) [spielen|hier|heute] [<tail>]"
  "[<lead>] [there are|we are|we're] {N:number} (of us|players|teams|kids|children|people) [<tail>]": "[<lead>] [es sind|wir sind] {N:number} (spieler|teams|kinder|leute) [<tail>]"
  join|play|go|turn: mitspielen|mitmachen|spielen|dabei
  "[<lead>|<greeting>] (<i_am>|<named>) {X} [and] <want> <joining>": "[<lead>|<greeting>] (<i_am>|<named>) {X} [und] (<want>|will|möchte) <joining>"
  join|play|playing|joining|go|turn|back|me|add|and|here|this is: mitspielen|mitmachen|spielen|spielt|macht|zurück|da|ich|füg|füge|und|hier|das ist
  "[<lead>] (can|could|may|let) [<a_friend>] {X} <joining> [<tail>]": "[<lead>] (kann|darf|können|dürfen|lass) [<a_friend>|der|die] {X} <joining> [<tail>]"
  "[<lead>] [<a_friend>] {X} ((wants|want|would like) to <joining>|(is|are) (playing|joining [in|us]) [<also_playing>]) [<tail>]": "[<lead>] [<a_friend>|der|die] {X} ((will|wollen|möchte|möchten) <joining>|(spielt|spielen|macht|machen) [<also_playing>] [<also_playing>] mit) [<tail>]"
  "[<lead>] [<we_are>|it's] (me and {X}|{X} and (me|i)) <ready_to_play>": "[<lead>] [<we_are>] (ich und {X}|{X} und ich) <ready_to_play>"
  "[<lead>] [<we_are>|it's] (me and {X}|{X} and me)": "[<lead>] [<we_are>] (ich und {X}|{X} und ich)"
  "[<lead>] add {X} [to the (game|quiz)]": "[<lead>] (füg|füge) {X} hinzu"
  "[<lead>] [the] {X} (is|has come|came) back [<tail>]": "[<lead>] [der|die] {X} ist (zurück|wieder da) [<tail>]"
  "[<lead>] ((i'm|i am) (here|playing) with [<a_friend>] {X}|[<a_friend>] {X} (is|are) here (too|as well))": "[<lead>] (ich (bin|spiele) mit [<a_friend>] {X} [hier|da]|[<a_friend>|der|die] {X} (ist|sind) auch (hier|da))"
  "[<lead>] (this is|here is|here's|and) {X} [too]": "[<lead>] (das ist|hier ist|und) [der|die] {X} [auch]"
  "[<lead>] (this is|here is|here's) <a_friend> {X}": "[<lead>] (das ist|hier ist) <a_friend> {X}"
  <not_a_name>|someone|somebody|anyone|everyone: <not_a_name>|jemand|alle|jeder|man
  this is|here is|here's: das ist|hier ist
  and {X} [too]: und {X} [auch]
  "[<lead>|<greeting>] [<i_am>|<named>|(his|her) name is|he's|she's|he is|she is] {X:name_given}": "[<lead>|<greeting>] [<i_am>|<named>|(er|sie) heißt|das ist] {X:name_given}"
  name|name's|called: name|heiße|heißt
  "[<lead>] [<we_are>|it's] [the] {X}": "[<lead>] [<we_are>] [die] {X}"
  <no_team>|<lead>|the|we|we're|it's|i: <no_team>|<lead>|die|wir|ich
  <we_are>|the: <we_are>|die
