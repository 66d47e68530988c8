# The Dutch words of talk/examples_robot.yaml. They are model-written.
version: 1

understanding:
  Remark.Age: hoeveel jaar ben jij | wanneer ben je jarig | ben jij ouder dan ik
  Remark.OwnName: hoe moet ik je noemen | heb je een achternaam | waarom heet je zo
  Remark.Alive: ben je een jongen of een meisje | ben je een echt mens | kun jij doodgaan
  Remark.Feelings: heb je gevoelens | ben je wel eens verdrietig | ben jij bang in het donker
  Remark.Friends: heb je vrienden | wil je mijn vriend zijn | vind je mij aardig
  Remark.Family: heb je een moeder | heb je broers of zussen | wie heeft jou gemaakt
  Remark.Home: waar woon je | waar kom je vandaan | ga jij naar school
  Remark.Food: wat eet jij | moet je slapen | moet je opgeladen worden
  Remark.Favourite: welke kleur vind je het mooist | hou je van voetbal | wat speel je het liefst
  Remark.Body: waarom geven je ogen licht | waar ben je van gemaakt | waarom ben je zo klein
  Remark.Senses: kun je me zien | hoor je mij | zie je wat ik aanheb
  Remark.Abilities: kun je dansen | kun je zingen | kun je vliegen
  Remark.Clever: weet jij alles | ben je slim | maak jij ook fouten
  Remark.Harmless: ben je gevaarlijk | ben je een slechte robot | bijt je
  Remark.Compliment: je bent cool | je bent zo schattig | ik vind jou lief
  Remark.Insult: je bent een domme robot | ik vind jou niet leuk | je kunt niks
  Remark.Joke: zeg iets grappigs | maak me aan het lachen | ik wil een mop horen
  Remark.Riddle: het is groen en het hangt in de boom | wat zegt de ene muur tegen de andere | ra ra wat ben ik
  Remark.Announcement: weet je wat | ik moet je iets vertellen | ik ken een mop
  Remark.Laughter: dat is grappig | die was goed | ik lach me kapot
