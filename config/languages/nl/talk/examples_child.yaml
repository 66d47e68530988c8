# The Dutch words of talk/examples_child.yaml. They are model-written.
version: 1

understanding:
  Remark.BadNews.GoodNews: ik heb een doelpunt gemaakt | we gaan op vakantie | ik heb mijn zwemdiploma gehaald
  Remark.BadNews: mijn oma ligt in het ziekenhuis | mijn speelgoed is kapot | mijn vriend is verhuisd
  Remark.BadNews.Pet: ik heb een hond | mijn kat heet Minoes | wij hebben thuis konijnen
  Remark.BadNews.Birthday: ik ben morgen jarig | vandaag is mijn verjaardag | ik geef een feestje
  Remark.BadNews.OwnFamily: ik heb een zusje | mijn vader is agent | mijn oma komt op bezoek
  Remark.BadNews.Likes: ik voetbal graag | mijn lievelingskleur is blauw | ik ben acht jaar
  Remark.BadNews.News: we waren gisteren in de dierentuin | het regent buiten | ik heb een losse tand
  Remark.Need: ik heb honger | ik ben moe | mag ik wat drinken | wanneer is het pauze
