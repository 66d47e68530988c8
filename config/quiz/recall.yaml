# How the quiz tells that a player's spoken question is one that it knows. These are for English.
version: 1
language: en # for reading numbers

# Words that may come and go, and others that they are misheard as.
small: >-
  a an the is are was were be do does did of in on at to for it its has have got what whats
  which that this these those following there our your um uh er erm hmm please called
heard_for_small: witch

# A text with any of these has numbers to turn into digits.
numbers: >-
  zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
  fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty
  ninety hundred thousand million first second third fourth fifth sixth seventh eighth ninth
  tenth eleventh twelfth twentieth

# Each group sounds like its first word.
homophones: >-
  1/won 2/to/too 4/for 8/ate which/witch sun/son sea/see bee/be/b bear/bare hair/hare
  our/hour tail/tale whale/wail night/knight red/read blue/blew flower/flour where/wear/wheres
  right/write week/weak meat/meet piece/peace pear/pair deer/dear there/their rain/reign
  plane/plain whole/hole wood/would sum/some made/maid grey/gray colour/color eye/i by/buy
  centre/center metre/meter weigh/way who/whos high/hi ant/aunt hear/here

# Left off the start of a question, as regular expressions.
openings:
  - ok|okay|so|well|now|hey|nao|robot|um|uh|er|and
  - (?:my|the|next) question is
  - (?:can you |could you )?tell me
  - do you know

signs:
  "+": plus
  "-": minus
  "−": minus
  "*": times
  x: times
  "×": times
  /: divided by
  "÷": divided by
  "%": percent
  "=": equals
  "&": and

rewordings:
  "which one ": "which "
  multiplied by: times

# Regular expressions and their replacements, in order, that bring spellings of one sound together.
spellings:
  '(?<=\w\w[^s])s$': ""
  ph: f
  ^wh: w
  ^kn: n
  c(?=[eiy])|z: s
  c(?!h)|q: k
  ea: ee
  (?<=.)y: i
  '([^aeiou])\1': '\1'
vowels: aeiou

# A word with such an ending is never taken to be off by a letter: "largest" is not "larges".
exact_endings: [est]
