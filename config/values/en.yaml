# Typed values in English. common.yaml explains the form.
version: 1

decimal_mark: .
plural: s # of an ordinal: two thirds
one: [a] # before hundred, thousand and so on
signs: [minus, plus] # after a number these make a sum
mistaken: [to, too, for, fore, won, ate] # numbers only where a pattern's other words say so
articles: [the, a, an]
negations: [not, "no", never, none, neither, without, non, dont, doesnt, isnt, cant, cannot]
after_answer: [i, because, maybe, or, not, is] # a choice such as "there" counts before these, or last
# These tell no choice from another, and are no part of a name.
function_words: >-
  a an the of in on at to for from by with and or but as if so than then that this these those it its is are was were be been
  am do does did have has had will would can could should may might must not no yes i im ive id ill me my mine you your youre
  he him his she her we us our they them their there here what whats which who whom whose when where why how all any some
  more most much many very too also just only about into over up down out off again now well oh okay yeah thats dont doesnt
  didnt cant isnt because like think know sure maybe really get got go going let lets want say said one ones thing things
  please sorry thanks thank hello hi good right wrong answer question number choice option guess mean other next last time
# Words that only their spelling tells apart, so that either is the answer to an open question.
homophones: >-
  sun/son sea/see/c bee/be/b bear/bare hair/hare our/hour tail/tale whale/wail wales/whales/wails night/knight red/read reed/read
  blue/blew flower/flour right/write week/weak meat/meet piece/peace pear/pair deer/dear rain/reign/rein plane/plain whole/hole
  wood/would sum/some made/maid grey/gray colour/color eye/i/aye centre/center metre/meter weigh/way/whey weight/wait ant/aunt
  greece/grease rome/roam seoul/soul/sole chile/chilly/chili/chilli czech/check/cheque nile/niall seine/sane maine/main/mane
  root/route cell/sell steel/steal lead/led tide/tied pole/poll horse/hoarse moose/mousse ewe/you/yew/u flea/flee tea/tee/t
  muscle/mussel vein/vain/vane heel/heal toe/tow nose/knows waist/waste beech/beach fir/fur ore/oar/or air/heir wheel/weal
  sail/sale mail/male prey/pray symbol/cymbal bass/base chord/cord medal/meddle currant/current cereal/serial dough/doe
  sulphur/sulfur aluminium/aluminum litre/liter mum/mom weather/whether pi/pie sine/sign mars/ma's paw/pour/pore pea/p

# The first two are how the robot says one and several.
units:
  millimeter: millimetre|millimetres|millimeter|millimeters
  centimeter: centimetre|centimetres|centimeter|centimeters|cms
  meter: metre|metres|meter|meters
  kilometer: kilometre|kilometres|kilometer|kilometers|kms
  inch: inch|inches
  foot: foot|feet|ft
  yard: yard|yards|yd|yds
  mile: mile|miles
  milligram: milligram|milligrams
  gram: gram|grams|gramme|grammes
  kilogram: kilogram|kilograms|kilo|kilos|kgs
  tonne: tonne|tonnes|ton|tons
  ounce: ounce|ounces|oz
  pound: pound|pounds|lb|lbs
  stone: stone|stone
  milliliter: millilitre|millilitres|milliliter|milliliters
  centiliter: centilitre|centilitres|centiliter|centiliters
  liter: litre|litres|liter|liters
  millisecond: millisecond|milliseconds
  second: second|seconds|sec|secs
  minute: minute|minutes|mins
  hour: hour|hours|hr|hrs
  day: day|days
  week: week|weeks
  month: month|months
  year: year|years|yrs
  degree: degree|degrees|deg
  radian: radian|radians
  celsius: degree Celsius|degrees Celsius|[degree|degrees|°] centigrade|(degree|degrees) c|° celsius
  fahrenheit: degree Fahrenheit|degrees Fahrenheit|(degree|degrees) f|° fahrenheit
  kilometer per hour: kilometre per hour|kilometres per hour|(kilometres|kilometers|km) (per|an) hour|kph|kmh
  meter per second: metre per second|metres per second|(metres|meters) (per|a) second
  mile per hour: mile per hour|miles per hour|miles an hour|mph
  percent: percent|percent|per cent
  dollar: dollar|dollars|bucks
  euro: euro|euros
  sterling: pound|pounds|quid
  cent: cent|cents
  penny: penny|pence|p|pennies|pee

months: [January, February, March, April, May, June, July, August, September, October, November, December]
say:
  Date: "{day} {month_name} {year}"
  Date-us: "{month_name} {day}, {year}"
month_first: [us] # regions in which 3/9/2015 is in March
day_first: [gb, ie, au, nz, in, za]

phrases:
  minus: minus|negative
  and: and|,
  zero: zero|oh|o|nought|naught|0
  scale: {100: hundred, 1000: thousand, 1000000: million, 1000000000: billion, 1000000000000: trillion, 12: dozen}
  decimals:
    D: "{D:digit}"
    D + R: "{D:digit} {R:decimals}"
  plain:
    number(text(W) + "." + D): "{W:whole} (point|dot) {D:decimals}"
    number("0." + D): "[<zero>] point {D:decimals}"
    12: a dozen
    6: half a dozen
  part: {2: half|halves, 4: quarter|quarters}
  fraction:
    Fraction(0, 1, 2): half
    Fraction(0, 1, 4): quarter
    Fraction(0, 1, D): (a|an) {D:part}
    Fraction(0, N, D): "{N:whole} {D:part}"
    Fraction(0, 1, D) if D > 2 else None: (a|an) {D:nth}
    Fraction(0, N, D) if D > 2 and N < 20 else None: "{N:whole} {D:nths}"
    Fraction(0, N, D) if D > 0 else None: "{N:whole} (over|out of) {D:whole}"
  mixed:
    Fraction(W, F[1], F[2]) if F[1] < F[2] else None: "{W:whole} and {F:fraction}"
  unsigned:
    number(round(N * S * 1000) / 1000): ["{N:plain} {S:scale}"]
    number((F[0] + F[1] / F[2]) * S): "{F:mixed} [of] [a] {S:scale}"
  decimal:
    N: (plus|positive) {N:unsigned}
    -N: "{N:unsigned} below (zero|0|freezing)"
  ordinal:
    N: "{N:figure} (st|nd|rd|th)"
  pair: # the last two digits of a year or a time
    N if 10 <= N and N < 100 else None: "{N:whole}"
    N if N < 10 else None: <zero> {N:whole}
  year:
    C * 100 + N if 10 <= C and C <= 20 else None: "{C:spelt} {N:pair}"

  amount:
    Quantity(1, U) if U != "penny" else None: (a|an) {U:unit}
    Quantity(F[0] + F[1] / F[2], U): "[a] {F:mixed} [of] (a|an) {U:unit}"
    Quantity(N + F[1] / F[2], U): "{N:whole} {U:unit} and {F:fraction}"
    Quantity(1 + F[1] / F[2], U): (a|an) {U:unit} and {F:fraction}
    Quantity((N * 100 + C) / 100, U) if U in ["dollar", "euro", "pound"] and 9 < C and C < 100 else None: "{N:whole} {U:unit} {C:whole}"
    Quantity(N + I / 12, "foot") if I < 12 else None: "{N:whole} foot {I:whole}"
    Quantity(2, U): a couple [of] {U:unit}
  quantity:
    Quantity(-Q[0], Q[1]): "{Q:amount} below (zero|0|freezing)"

  hour:
    H if H <= 24 else None: "{H:whole}"
    12: noon|midday|midnight
  minutes:
    30: half
    15: "[a] quarter"
    M if M < 60 else None: "{M:whole} (minute|minutes)"
    M if M in [5, 10, 20, 25] else None: "{M:whole}"
  clock:
    Time(H % 24, 0): "{H:hour} (oclock|o clock)"
    Time(H % 24, M): "{M:minutes} (past|after) {H:hour}"
    Time(H - 1 if H > 1 else 12, 60 - M) if M != 30 and H <= 12 else None: "{M:minutes} (to|till|before) {H:hour}"
    Time(H, M) if H < 24 and M < 60 else None: "{H:spelt} {M:pair}"
    Time(H, 30) if H <= 12 else None: half {H:spelt}
  loose_clock: # a time only beside such words as "at" or "pm"
    T: "{T:clock}"
    Time(L[0], L[1]) if len(L) == 2 and L[0] < 24 and L[1] < 60 else None: "{L:dotted}"
    Time(H, M) if H < 24 and M < 60 else None: "{H:whole} {M:pair}"
    Time(H % 24, 0): "{H:hour}"
  told_time:
    Time(12, 0): "[12|twelve] (noon|midday)"
    Time(0, 0): "[12|twelve] midnight"
    Time(T[0] % 12, T[1]) if T[0] <= 12 else None: "{T:loose_clock} (am|a m|in the morning)"
    Time(T[0] % 12 + 12, T[1]): "{T:loose_clock} (pm|p m|in the (afternoon|evening))"
    Time(T[0] % 12 + (12 if 5 < T[0] % 12 else 0), T[1]): "{T:loose_clock} (at night|tonight)"
  time: {T: ["at {T:told_time}", "at {T:loose_clock}"]}

  month:
    {1: january|jan, 2: february|feb, 3: march|mar, 4: april|apr, 5: may, 6: june|jun, 7: july|jul, 8: august|aug,
     9: september|sep|sept, 10: october|oct, 11: november|nov, 12: december|dec}
  weekday: {0: monday, 1: tuesday, 2: wednesday, 3: thursday, 4: friday, 5: saturday, 6: sunday}
  day:
    D if 1 <= D and D <= 31 else None: ["[the] {D:ordinal}", "{D:whole}"]
  day_of_month:
    "[M, D]": ["[<weekday> [,]] {D:day} [of] {M:month}", "[<weekday> [,]] {M:month} [.] {D:day}"]
  days:
    round(convert(Q, "day")) if Q[1] in ["day", "week"] else None: "{Q:amounts}"
    14: a fortnight
  date:
    Date(Y, L[0], L[1]): "{L:day_of_month} [,|in|of] {Y:year}"
    Date(None, L[0], L[1]): "{L:day_of_month}"
    Ahead(0): today
    Ahead(1): tomorrow
    Ahead(2): "[the] day after tomorrow"
    Ahead(-1): yesterday
    Ahead(-2): "[the] day before yesterday"
    Ahead(N): ["in {N:days}", "{N:days} from (now|today)"]
    Ahead(-N): "{N:days} ago"
    Weekday(D, 0): "[this] {D:weekday}"
    Weekday(D, 1): next {D:weekday}
    Weekday(D, -7): last {D:weekday}

  digit:
    '"0"': oh|o|naught
    D + D if len(D) == 1 else None: double {D:digit}
    D + D + D if len(D) == 1 else None: triple {D:digit}
  letter:
    {'"A"': ay, '"B"': bee|be, '"C"': see|sea|cee, '"D"': dee, '"F"': ef|eff, '"G"': gee, '"H"': aitch|haitch, '"I"': eye,
     '"J"': jay, '"K"': kay, '"L"': el|ell, '"M"': em, '"N"': en, '"O"': oh, '"P"': pee|pea, '"Q"': cue|queue, '"R"': ar|are,
     '"S"': ess, '"T"': tee|tea, '"U"': you, '"V"': vee, '"W"': double you, '"X"': ex, '"Y"': why, '"Z"': zed|zee,
     L + L: "double {L:letter}", L: "{L:initial} (as in|for) <word>"}

  as_ordinal: {Ordinal(N): ["the {N:ordinal}", "[the] {N:ordinal} one"]}
  as_year:
    C * 100 + N if C < 10 else None: "{C:spelt} {N:pair}" # three sixty
  as_fraction:
    Fraction(-F[0], -F[1], F[2]): <minus> {F:mixed}
  tens: {20: twenties, 30: thirties, 40: forties, 50: fifties, 60: sixties, 70: seventies, 80: eighties, 90: nineties, 0: hundreds, 10: tens}
  as_other:
    Power(B, 2): "{B:decimal} squared"
    Power(B, 3): "{B:decimal} cubed"
    Power(B, E): ["{B:decimal} to the power [of] {E:decimal}", "{B:decimal} to the {E:ordinal} [power]"]
    Root(N): "[the] [square] root [of] {N:unsigned}"
    Decade(N) if N % 10 == 0 else None: "{N:figure} s"
    Decade(C * 100 + N): "{C:spelt} {N:tens}"
    Decade(N) if N > 10 else None: "{N:tens}"
    Decade(2000): two thousands
    '"to"': –|to
  as_sign:
    '"minus"': minus|take away|–|−
    '"times"': times|multiplied by|×
    '"equals"': equals|is equal to|=
    '"less"': "[is] (less|smaller) than"
    '"greater"': "[is] (greater|bigger|more) than"
    '"and"': and|&
  # Number words that give no number.
  idiom:
    - (this|that|which|other|another|last|next|any|each|every|hard|easy|good|tricky|tough|difficult|new|same) one
    - (the|a|an) <word> one
    - one (more|moment|sec|second|minute|day|of)
    - (wait|just|hang on|hold on|give me|in) a (second|sec|minute)
    - high five
