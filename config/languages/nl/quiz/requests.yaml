# The Dutch words of quiz/requests.yaml. They are model-written.
version: 1

phrases:
  want: (ik wil|wil ik|mag ik|kan ik|laat me|ik ga) [nu|ook|graag|weer]
  shall: (laten we|zullen we|kunnen we|we gaan|ik wil) [nu|graag|weer|liever]
  game: "[de|het|een] (quiz|spel|spelletje|vragen)"
  plain_no: "[nou|sorry] (nee|nope|(nu|vandaag) niet|niet meer|misschien later|geen zin [meer]|ik wil niet [meer]) [<plain_no>] [<tail>]"
  plain_dont_know: "[<lead>|nee|sorry] ([ik|dat] weet [ik|het] [echt|ook] niet|[ik heb] [echt] geen [flauw] idee) [<plain_dont_know>] [<tail>]"
  plain_goodbye: "[<lead>|nee|sorry] (doei|doeg|dag|houdoe|tot (ziens|straks|later|morgen|de volgende keer)|ik moet [nu] (gaan|weg)) [<tail>] [<plain_goodbye>]"

understanding:
  RequestEnd: "[<lead>|nee] ([<shall>] (stoppen|stop|ophouden) met (spelen|<game>)|<shall> (stoppen|ophouden)|geen vragen meer|ik wil niet meer [spelen|meedoen]) [<tail>]"
  RequestTurn: "[<lead>|nee] (<want> [je|jou] ([iets|wat] vragen|(een vraag|vragen) stellen)|[het is] mijn beurt|(ik ben|ben ik) aan de beurt|ik heb een vraag voor (je|jou)) [<tail>]"
  RequestQuestions: "[<lead>|nee] ((stel|geef) [je] [me] [nog|maar] [een|wat|meer] (vraag|vragen)|vraag (me|maar) [iets|wat]|me [een] (vraag|vragen) stellen|[het is] jouw beurt|je bent [aan de beurt]|<want> antwoorden) [<tail>]"
  RequestSwap: "[<lead>] [<shall>] (wisselen|ruilen|omdraaien|andersom) [<tail>]"
  RequestPlay: "[<lead>] [<shall>] ((terug naar|verder met) <game>|<game> (spelen|doen)|spelen|[ga] (verder|door)|verdergaan|doorgaan|beginnen|start|quiz|nog een ronde|waar waren we|[ik ben] klaar) [<tail>]"
  RequestScore: "[<lead>] ([wat is] [de|mijn] (stand|score)|hoeveel punten *|hoeveel staat het|wie wint [er]) [<tail>]"
  RequestChoices: "[<lead>|sorry] [herhaal|zeg|wat (zijn|waren)] [de] (antwoorden|keuzes|opties) [ook alweer|opnieuw|herhalen] [<tail>]"
  RequestRepeat: "[<lead>|sorry] ((herhaal|wat (is|was)) de vraag [ook alweer]|de vraag (herhalen|opnieuw)|nog een keer) [<tail>]"
  Skip: "[<lead>|<shall>|<want>] ([deze|die] [vraag] overslaan|sla [deze|die] [vraag] over|[ik] pas|ik geef het op|[de|een] (volgende|andere) [vraag]|zeg het antwoord) [<tail>]"
  RequestHint: "[<lead>] [geef [me]|mag ik|ik wil] [een] (hint|tip) [<tail>]"
  Bored: "[<lead>] (ik verveel me|[dit is|het is] [zo|heel] saai|<shall> iets anders doen)"
  Thinking: "[<lead>] (laat me (denken|nadenken)|ik denk [nog] na|ik moet nadenken|denken|[een] (moment|momentje|seconde)) [<tail>]"
  RequestHelp: "[<lead>] (help [me]|wat (kun|kan) je [allemaal]|wat (moet|kan) ik (zeggen|doen)|hoe werkt (het|dit)|wat zijn de regels) [<tail>]"
