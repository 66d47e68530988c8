# The Dutch words of quiz/teams_heard.yaml. They are model-written.
version: 1

phrases:
  we_are: we (zijn|heten)|onze namen zijn|de (spelers|teams) zijn
  headcount: we zijn [met] <number> [kinderen|spelers|teams]
  also_playing: ook|nog|weer|nu|met (ons|me)
  joining: "[<also_playing>] (meedoen|meespelen|spelen)"
  joining_too: "[<also_playing>] (meedoen|meespelen)|ook spelen"
  ready_to_play: "[en] [we] (willen (spelen|meedoen)|doen mee|spelen [samen]|zijn (er|klaar))"
  a_friend: (mijn|onze) [beste|kleine|grote] (vriend|vriendin|vrienden|broer|broertje|zus|zusje|neef|nicht)
  going: "[nu] (gaan|weg|stoppen|naar huis)"
  leaves: (moet|moeten|wil|willen) <going>|(ga|gaat|gaan) (weg|naar huis)|(is|zijn) weg|(doe|doet|doen) niet meer mee
  all_of_us: we|ons allemaal
  everyone: "[ja] ([we] (allemaal|allebei)|iedereen)"
  own_correction: <mended>|<refusal>|<nicknamed>|fout|verkeerd|ik zei|echte naam
  no_team: <negation>|<rude_word>|<hurtful>|een|mijn|jouw|ons|beste|goede|welk|wat|andere|in|is|voetbal
  plain_dont_know: "[<lead>|sorry] we (weten het niet|hebben geen idee) [<tail>]"
  plain_goodbye: "[<lead>|sorry] (we moeten [allemaal] <going>|<everyone>) [<tail>] [<plain_goodbye>]|doei allemaal"

expect:
  whose turn is it: [wie is er aan de beurt, wie staat er voor]
  "{P} has to go": "{P} moet weg"
  "{P}": ["{P}", allemaal]

understanding:
  No: "[<refusals>] niemand"
  RequestWhoseTurn: "[<lead>|wacht] (wie is [er] [nu] [aan de beurt]|wiens beurt is het|wie (begint|doen er mee)) [<tail>]"
  Remark.Standing: "[<lead>] ((wie|welk team) (wint [er]|staat [er] voor|heeft [er] gewonnen)|winnen we|staan we voor) [<tail>]"
  RequestEnd: "[<lead>|nee] we willen (niet meer [spelen]|stoppen) [<tail>]"
  Skip: "[<lead>] we (geven het op|passen) [<tail>]"
  RequestQuestions: "[<lead>] (stel ons [meer] vragen|vraag ons iets) [<tail>]"
  RequestTurn: "[<lead>] (mogen we|we willen) [je|jou] (iets vragen|vragen stellen) [<tail>]"
  Count.Team: "[<lead>] (<shall>|we willen) in teams spelen [<tail>]"
  JoinAs.None: "[<lead>] (mag (<a_friend>|hij|ze|er nog iemand)|(<a_friend>|hij|ze) wil) <joining_too> [<tail>]"
  Skip.2:
    matches: "[<lead>] (overslaan|pas) [<tail>]"
    has: <name_withheld>

texts:
  "[<lead>|sorry] (we [all|both] (have|need|got)|we've got) to (go|leave) [home] [<tail>] [<plain_goodbye>]": "[<lead>|sorry] we moeten [allemaal] <going> [<tail>] [<plain_goodbye>]"
  "[<refusals>] [just|only] [me] [<i_am>|<named>|the] {P} [is|does] [<tail>]": "[<refusals>] [alleen] [ik] [<i_am>|<named>] {P} [<tail>]"
  "[it's|it is|it was|you said|the] {P} [is wrong]": "{P} [is fout]"
  and: en
  "[<lead>|sorry] [the] {P} and [the] {Q} <leaves> [<tail>]": "[<lead>|sorry] {P} en {Q} <leaves> [<tail>]"
  "[<refusals>] [just|only] {P} and {Q}": "[<refusals>] [alleen] {P} en {Q}"
  <leaves>|bye|goodbye|without|there's no|there is no: <leaves>|doei|zonder
  "[<lead>|sorry|no] [just|only] [the] {P} <leaves> [<tail>] [bye|goodbye]": "[<lead>|sorry|nee] [alleen] {P} <leaves> [<tail>] [doei]"
  "[<lead>] (<i_am> {P} [and] i <leaves>|i <leaves> <i_am> {P}) [<tail>] [bye|goodbye]": "[<lead>] <i_am> {P} [en] ik <leaves> [<tail>] [doei]"
  "[<lead>] ([bye] (bye|goodbye)|[let's|we'll] (play|go on|carry on) without|there's no|there is no) {P} [here] [<tail>]": "[<lead>] (doei|[we spelen|we gaan] [verder] zonder) {P} [<tail>]"
  toilet|loo|bathroom|wee|pee: <a_toilet>|plassen
  "[<lead>|sorry|bye|goodbye] (i ((have|need|got) to|must|gotta) (go|leave) [home]|i've got to (go|leave) [home]|i (don't|do not) (want to|wanna) play [any more|anymore]|(i'm|i am) (leaving|out|going home|not playing [any more|anymore])|i quit) [<tail>] [bye|goodbye]": "[<lead>|sorry|doei] ik (<leaves>|stop ermee|wil niet meer (spelen|meedoen)) [<tail>] [doei]"
  "[<refusals>] [just|only] (me|i am|i do)": "[<refusals>] [alleen] ik"
  not|isn't|called|name: niet|heet|naam
  "[<refusals>|<mended>] [<named>|<i_am>|(his|her) name is|he's|she's] not {P} [but] [<named>|<i_am>|he's|she's] {X}": "[<refusals>|<mended>] [<named>|<i_am>|(hij|ze) heet] niet {P} [maar] {X}"
  "[<refusals>|<mended>] (my|his|her) name isn't {P} [<named>|<i_am>|he's|she's] {X}": "[<refusals>|<mended>] (mijn|zijn|haar) naam is niet {P} [maar] {X}"
  "[<refusals>|<mended>] [<named>|<i_am>|i said|(his|her) name is|he's|she's] {X} not {P}": "[<refusals>|<mended>] [<named>|<i_am>|(hij|ze) heet] {X} [en] niet {P}"
  "[<refusals>|<mended>] {P} is [really|actually] called {X}": "[<refusals>|<mended>] {P} heet [echt] {X}"
  not|isn't: niet
  "[<refusals>|<mended>] (my name (is not|isn't)|my name's not|i'm not called) {P} [<tail>]": "[<refusals>|<mended>] (mijn naam is|ik heet) niet {P} [<tail>]"
  turn|go|me: beurt
  ask|your turn: vragen|jouw beurt
  "[<lead>|no|but] ((it's|it is|is it|when is it|when's it|it was) [not] * (turn|go)|(my|our) (turn|go)|is it me|what about me) [again|yet] [<tail>]": "[<lead>|nee] ([het is|is het] (mijn|onze) beurt|([wanneer] ben ik|ik ben|* is) [weer|niet] aan de beurt) [<tail>]"
  turn|go|answer: beurt|antwoorden
  "[<lead>|no] (it's|it is) not your (turn|go) *": "[<lead>|nee] (het is niet jouw|je bent niet aan de) beurt *"
  "[<lead>] let {P} (answer|have a go)": "[<lead>] laat {P} antwoorden"
  "[<lead>|no] {P} (turn|go)": "[<lead>|nee] {P} is aan de beurt"
  "[<lead>] (i'm|i am|it's me) {P}": "[<lead>] ik ben [het] {P}"
  "[<lead>] (i'm|i am|<named>) *": "[<lead>] (ik ben|<named>) *"
  and|with|we|we're|this is|names|us|players: en|met|we|dit is|namen|spelers
  "[<lead>|<greeting>] [<lead>] (<headcount> [<we_are>|<i_am>]|<we_are>|i'm|i am|<named>) {X} [<ready_to_play>]": "[<lead>|<greeting>] [<lead>] (<headcount> [<we_are>|<i_am>]|<we_are>|ik ben|<named>) {X} [<ready_to_play>]"
  "[<lead>|<greeting>] [it's [me]|it is|this is] {X}": "[<lead>|<greeting>] [dit (is|zijn)] {X}"
  with: met
  this is: dit is
  that is: dat is
  that's: none
  here's: none
  i'm here: none
  his name is: none
  her name is: none
  he is: none
  she is: none
  they're: none
  versus: none
  here is: hier is
  i'm: ik ben
  i am: ik heet
  my name is: mijn naam is
  he's: hij heet
  she's: zij heet
  my friends: mijn vriendin
  my friend: mijn vriend
  my brother: mijn broer
  my sister: mijn zus
  is|i'm|am|with|my: is|ben|heet|met|mijn
  <not_a_name>|team|here: <not_a_name>|team|hier
  "[<lead>] (we are|we're) *": "[<lead>] we zijn *"
  team: team
  the: het
  they are: zij zijn
  against: tegen
  "{A} team|team {A}": "{A} team|team {A}"
  <no_team>|<we_are>|teams|hello|hi: <no_team>|<we_are>|teams|hallo|hoi
  team|team's|we|we're: team|teamnaam|we
  "[<lead>] our (team is called|team's called|team name is|team's name is) [the] {X}": "[<lead>] (ons team heet|onze teamnaam is) [de] {X}"
  "[<lead>] (we are|we're) [called] the {X}": "[<lead>] we (zijn|heten) de {X}"
  <no_team>|the|team|winners|champions|players: <no_team>|de|team|winnaars|kampioenen|spelers
  team|team's|called: team|teamnaam|heten
  teams: teams
  us|players|kids|children|people|teams: met|spelers|kinderen|teams
  of us|we|we're|let's: we
  "[<lead>|<greeting>] (there are|there's|there is|we are|we're|it's|it is|we have|we've got|<shall> (play|be|have) [in|as|with]) {N:number} (of us|players|teams) [here|playing|today] [<tail>]": "[<lead>|<greeting>] (we (zijn|hebben|spelen)|<shall>) [met|in] {N:number} [spelers|kinderen|teams] [spelen] [<tail>]"
  "[<lead>] [there are|we are|we're] {N:number} (of us|players|teams|kids|children|people) [<tail>]": "[<lead>] [er zijn] {N:number} (spelers|teams|kinderen) [<tail>]"
  join|play|go|turn: meedoen|meespelen|spelen
  "[<lead>|<greeting>] (<i_am>|<named>) {X} [and] <want> <joining>": "[<lead>|<greeting>] (<i_am>|<named>) {X} [en] <want> <joining>"
  join|play|playing|joining|go|turn|back|me|add|and|here|this is: meedoen|meespelen|spelen|mee|terug|ik|voeg|en|er|dit is
  "[<lead>] (can|could|may|let) [<a_friend>] {X} <joining> [<tail>]": "[<lead>] (mag|mogen|kan|laat) [<a_friend>] {X} <joining> [<tail>]"
  "[<lead>] [<a_friend>] {X} ((wants|want|would like) to <joining>|(is|are) (playing|joining [in|us]) [<also_playing>]) [<tail>]": "[<lead>] [<a_friend>] {X} ((wil|willen) <joining>|(doet|doen|speelt) [<also_playing>] mee) [<tail>]"
  "[<lead>] [<we_are>|it's] (me and {X}|{X} and (me|i)) <ready_to_play>": "[<lead>] (ik en {X}|{X} en ik) <ready_to_play>"
  "[<lead>] [<we_are>|it's] (me and {X}|{X} and me)": "[<lead>] (ik en {X}|{X} en ik)"
  "[<lead>] add {X} [to the (game|quiz)]": "[<lead>] voeg {X} toe"
  "[<lead>] [the] {X} (is|has come|came) back [<tail>]": "[<lead>] {X} is (terug|er weer) [<tail>]"
  "[<lead>] ((i'm|i am) (here|playing) with [<a_friend>] {X}|[<a_friend>] {X} (is|are) here (too|as well))": "[<lead>] (ik (ben hier|speel) met [<a_friend>] {X}|[<a_friend>] {X} (is|zijn) er ook)"
  "[<lead>] (this is|here is|here's|and) {X} [too]": "[<lead>] (dit is|hier is|en) {X} [ook]"
  "[<lead>] (this is|here is|here's) <a_friend> {X}": "[<lead>] (dit is|hier is) <a_friend> {X}"
  <not_a_name>|someone|somebody|anyone|everyone: <not_a_name>|iemand|iedereen
  this is|here is|here's: dit is|hier is
  and {X} [too]: en {X} [ook]
  "[<lead>|<greeting>] [<i_am>|<named>|(his|her) name is|he's|she's|he is|she is] {X:name_given}": "[<lead>|<greeting>] [<i_am>|<named>|(hij|ze) heet] {X:name_given}"
  name|name's|called: naam|heet
  "[<lead>] [<we_are>|it's] [the] {X}": "[<lead>] [<we_are>] [de] {X}"
  <no_team>|<lead>|the|we|we're|it's|i: <no_team>|<lead>|de|we|ik
  <we_are>|the: <we_are>|de
