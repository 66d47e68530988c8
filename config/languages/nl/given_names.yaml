# The Dutch words of given_names.yaml. They are model-written.
version: 1

phrases:
  after_name:
    - (en|maar|of|want|ik|mijn|dat|wat|wie|hoe|uit|met|stel me|vraag me|laten we|kun je|mag ik|trouwens|hallo) *
    - <number> [(jaar|en|bijna) *]
    - "[<tail>] (hier|natuurlijk|<tail>)"
  no_name: niks|niemand|geheim|privé|later|terug|nao|robot|mama|papa|oma|opa|juf|meester|wc|poep|plas|moe|klaar|er|hier|nieuw|ziek|bang|boos|blij|nederlands|belg|minecraft|roblox|fortnite|pokemon|lego|batman|spiderman|haha|lol|mars|jupiter|hè|oeps
  word_name: anna|anne|bas|bram|daan|emma|eva|evi|femke|finn|fleur|floor|floris|gijs|isa|jan|jasmijn|jens|jesse|job|julia|kees|koen|lars|levi|lieke|lisa|liv|lotte|luca|lucas|luuk|mark|max|mees|merel|mila|milan|noa|noah|noor|piet|pim|roos|ruben|saar|sam|sanne|sara|sem|sophie|sterre|stijn|tess|teun|thijs|thomas|tim|tom|wout|yara|zoë
