# The Dutch words of talk/examples_task.yaml. They are model-written.
version: 1

understanding:
  Remark.Protest: dat is echt niet eerlijk | ik had wel gelijk | je speelt vals
  Remark.Misheard: dat zei ik helemaal niet | je verstond me verkeerd | je luistert niet
  Remark.Repeated: die vraag hebben we al gehad | dat vroeg je al | je zegt steeds hetzelfde
  Remark.Standing: ben ik aan het winnen | wie heeft er meer punten | doe ik het goed
  Remark.Left: hoeveel vragen komen er nog | duurt het nog lang | zijn we bijna klaar
  Remark.Easier: dit is veel te moeilijk | heb je niks makkelijkers | dit kan ik niet
  Remark.Harder: dit is veel te makkelijk | dat is een makkie | ik wil moeilijkere vragen
  Remark.Dull: dit is niet leuk | dit spel is stom | ik val bijna in slaap
  Remark.Fun: dit is leuk | wat een gaaf spel | ik vind deze quiz geweldig
  Remark.Puzzled: ik snap de vraag niet | ik ben in de war | wat bedoel je
  Remark.Thinking: ik moet even nadenken | geef me nog wat tijd | het ligt op het puntje van mijn tong
  Remark.Why: waarom is dat zo | kun je dat uitleggen | waarom was dat fout
  Remark.Prize: wat kan ik winnen | krijg ik een prijs | wat gebeurt er als ik verlies
  Remark.Sorry: het spijt me | sorry daarvoor | zo bedoelde ik het niet
  Remark.Slower: kun je langzamer praten | je praat veel te snel
  Remark.Faster: kun je sneller praten | je praat zo langzaam
  Remark.Louder: kun je harder praten | ik hoor je bijna niet
  Remark.Quieter: kun je zachter praten | schreeuw niet zo
