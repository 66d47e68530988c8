# How marks are said. The voices, the recognisers and `closest` all follow this file.
#
# Each rule is a Python regular expression and its replacement, and they run from top to bottom.
# <name> stands for one of the `parts`. A group with `within` changes only text that fits that
# pattern, and one with `rising` only where the first number in brackets is below the second.
# Powers, fractions and signs arrive as a keyboard has them: 10^2, 1/2, -3.
version: 1

parts:
  # Dates, telephone numbers and addresses are left to the voice.
  keep: >-
    (?<![\w/.-])(?<![Ww]hat is )(?:\d{4}-\d\d?-\d\d?|\d\d? ?[-–] ?\d\d? ?[-–] ?\d{4}|\d\d-\d\d-\d\d|\d{1,4}/\d\d?/\d{1,4}|(?:\d{1,4}-)*\d{3}-\d{4}|0\d+(?:-\d+)+)(?![\w/-]| ?=)|\b(?:https?://|www\.)\S+
  number: (?<!\d)(?<!\d[.,])\d+(?:[.,]\d+)*
  amount: \d+(?:,\d{3})*(?:\.\d+)?
  whole: (?<![\w.,/^])\d+
  ends: (?![\w/^]|[.,]\d)
  year: (?<![\d.,])(?:1\d|20)\d\d(?!\d|[.,]\d)
  dash: "[-–—]"
  letter: (?<![^\W\d])(?<!['’])[a-z](?![^\W\d]|['’])
  # The end of what comes before an operator, and the start of what follows it.
  left: (?<=[\d)_%°π□])|(?<=\d!)|(?<=°[CF])|(?<=[a-z])(?<![^\W\d][a-z])(?<!['’].)
  right: (?=[-(√$£€]*(?:\.?\d|[_π□]|(?!a \w)<letter>)|\?)
  unit: (?<![^\W\d])(?:[mck]m|[mk]g|[mc]l|mins?|hrs?|lbs?|oz|ft)\b
  spelt: (?i:\b(?:zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|million)\b)
  term: (?:[-–\d.,()/^_√π□$£€%° ]|(?<=\d)!|(?<=°)[CF]|<letter>|<unit>|<spelt>){1,40}
  equation: (?<![\w-])<term>(?:[=+×÷*<>≤≥≠]<term>)+|(?<![\w-])<term>=
  sign: (?<![\w)\]%°/.'’"”-])-(?=[(√$£€]?\.?\d|[(π√]|<letter>(?!-))
  # A mark that is a whole choice, by itself or in a numbered list.
  before_alone: ^|(?<=\d, )
  alone: '(?=\.?$)|(?<=\d, .)(?=\.? (?:\d+,|[A-Z]))'
  stressed: '[-"“‘$£€]?[^\W_]'
  month: (?:Jan|Feb|M[aä]r|Apr|Ma[yi]|Ju[nl]|Aug|Sep|O[ck]t|Nov|De[cz])

# These come first in every language that has rules.
emphasis:
  # Marks for emphasis are not said. Where letters are missing, _oo_ has two gaps.
  - rules:
      (?<![^\W_]|[*)])(?!(?<=\d )\*\d)(\*{1,3})(?=<stressed>|_)([^*]{1,200})(?<=\S)\1(?![^\W_]|[*(]): '\2'
  - within: (?i)^(?!.*(?:missing letter|letters? (?:is |are )?missing|fill in the letter)).+
    rules:
      (?<!\w)(_{1,2})(?=<stressed>)([^_]{1,200})(?<=\S)\1(?!\w): '\2'

# A language with a folder in languages/ has its rules there.
languages:
  en:
    say:
      # A dash is a minus in a sum, "to" in a range, and otherwise stays.
      - within: <equation>|(?i:what is|what's|how much is|calculate|work out|solve|evaluate|simplify) <term>(?=[?:]|(?<=\.)|$|equal)
        rules:
          (<left>|<unit>) ?[-–] ?(?=[-(√.$£€]*[\w□]): '\1 minus '
          '(<spelt>)(?: [-–] |(?<!ty)[-–](?!hundred|thousand|million))(?=<spelt>|\d)': '\1 minus '
      - within: (?i)^(?!.*\b(?:subtract|answer|result|value|equal|take|difference|sum|find|work out|calculate|make|how much)).+
        rising: true
        rules:
          (?<=\b1\d|\b20)(?<![.,]..)(?!00)(\d\d) <dash> (\d\d)<ends>: '\1 to \2'
          (?<=\w \()(\d{3,4}) <dash> (\d{3,4})(?=\)): '\1 to \2'
      - within: (?i)^.*\b(?:ratios?|simpl|scale|odds|share|score).*
        rules:
          (?<=\d) :(?= ?\d): " to "
      - rules:
          (?<=\()(<year>) <dash> (?=0\d\)): '\1 to '
          (<year>) ?<dash> ?(?=\d\d?(?:st|nd|rd|th)? <month>): '\1 to '
          (<year>)<dash>(?=\d\d<ends>): '\1 to '
          (\d:\d\d|\d ?[ap]m|\d ?(?:BCE?|AD|CE)|\d(?:st|nd|rd|th)|\d0s) ?<dash> ?(?=\d): '\1 to '
          '(?i)\b((?:ages?|aged|pages?|chapters?|years?|grades?|won|lost|score[sd]?(?: was| is| of)?) <number>) ?<dash> ?(?=\d)': '\1 to '
          (?i)\b(between <number>) ?<dash> ?(?=\d): '\1 and '
          (?<=\d) ?<dash> ?(?=\d\d?(?:st|nd|rd|th)? <month>|\d+ (?:BCE?|AD)\b): " to "
          (?<=\d)–(?=\d): " to "
      - rising: true
        rules:
          (<year>) ?<dash> ?(<year>): '\1 to \2'
          (?<=[Ff]rom )(<amount>) <dash> (<amount>): '\1 to \2'
          (?<![\w.,/^-])(<amount>)(?=[%°]?-[$£€]?(<amount>)(?![\d/]|-\d))([%°]?)-: '\1\3 to '
          (?<![\w.,/^-])(<amount>)(?= ?(?:<unit>|[mglp])-(<amount>))( ?[a-z]+)-(?=<amount>\3\b): '\1\3 to '
          (?<![\w.,/^-])(<amount>) - (<amount>)(?= (?:second|minute|hour|day|week|month|year|time)s\b): '\1 to \2'
      - rules:
          (?<![\w.,/^-])(<number>(?:/\d+|\^\d+|[a-z])?|[nxy](?:\^\d+)?)-(?=<number>[a-z]?(?![\w-])): '\1 minus '
          ((?:\d|<spelt>) ?([a-z]+)) [-–] (?=(?:<number>|<spelt>) ?\2\b): '\1 minus '
          (\d ?(?:<unit>|[mglp]|%|°[CF]?)) ?[-–] ?(?=<number> ?(?:(?:<unit>|[mglp])\b|[%°])): '\1 minus '
          ([$£€]<number>)[-–](?=[$£€]\d|\d+[pc]\b): '\1 minus '
          (<spelt>|\d) [-–] (?=(?:<spelt>|<number>)(?:[- ]<spelt>)*(?:[?.,]|$| [-–=+×÷]| (?:in|is|equals?|makes?|plus|times)\b))(?!<year>): '\1 minus '
          (?:(?<=\d, )|(?<=\bis )|(?<=[=+×÷(])|(?<=[=+×÷] ))[-–] (?=[$£€]?\.?\d)(?!\d+, ): " minus "
          <left> [-–] (?!(?<=\D\d\d...)<year>)<right>: " minus "
          <sign>|−|<before_alone>[-–]<alone>: " minus "
          # Money, degrees and units
          ([$£€]1)(?! [mb]illion| thousand)(?:\.00)?(?:\.(\d\d))?<ends>: '\1¤ \2'
          ([$£€]<number>)\.00<ends>: '\1'
          \$0\.0?(\d\d?)(?<=\.\d\d)<ends>|€0\.0?(\d\d?)(?<=\.\d\d)<ends>: '\1\2 cents'
          £0\.0?(\d\d?)(?<=\.\d\d)<ends>: '\1 pence'
          \$1¤: 1 dollar
          £1¤: 1 pound
          €1¤: 1 euro
          ([$£€])(\d[\d,]*)\.(\d\d)<ends>(?! [mb]illion): '\1\2 \3'
          '\$(<number>(?: (?:thousand|[mb]illion|trillion))?)<ends>|(<number>) ?\$': '\1\2 dollars'
          '£(<number>(?: (?:thousand|[mb]illion|trillion))?)<ends>|(<number>) ?£': '\1\2 pounds'
          '€(<number>(?: (?:thousand|[mb]illion|trillion))?)<ends>|(<number>) ?€': '\1\2 euros'
          ¥(<number>): '\1 yen'
          (?<=\d) ?¢: " cents"
          "%": " percent "
          ‰: " per thousand "
          (?:°|(?<=\d)º) ?C\b|℃: ° Celsius
          (?:°|(?<=\d)º) ?F\b|℉: ° Fahrenheit
          (?<![\d.,])1 ?°: "1 degree "
          °: " degrees "
          \bkm/h\b|(?<=\d)km/h\b: " kilometres per hour"
          (?<![^\W\d])m/s\b: " metres per second"
          (?<=\d) ?([mck]?m)\^2<ends>: ' square \1'
          (?<=\d) ?([mck]?m)\^3<ends>: ' cubic \1'
          (?<=square |.cubic )mm\b: millimetres
          (?<=square |.cubic )cm\b: centimetres
          (?<=square |.cubic )km\b: kilometres
          (?<=square |.cubic )m\b: metres
          # Powers and roots. A charge, as in Na⁺, is no power.
          (?<=[A-Za-z\d])\^(\d?)\+(?!\w): ' \1 plus '
          (?<=[A-Za-z\d])\^(\d?)-(?![\w(]): ' \1 minus '
          (?<=[\w)]) ?\^ ?2<ends>: " squared "
          (?<=[\w)]) ?\^ ?3<ends>: " cubed "
          (?<=[\w)]) ?\^ ?(?=-|[\d(]|minus|<letter>): " to the power of "
          (?:\b[Tt]he )?√(?= ?[\w(]): " the square root of "
          (?:\b[Tt]he )?∛: " the cube root of "
          √: " square root "
          (?<![^\W\d])π(?![^\W\dr]): " pi "
          (?<![\w.])\.(?=\d): "0."
      # Fractions
      - rising: true
        rules:
          (?<=\d) (?=(\d+)/(\d+)<ends>): " and "
          (<whole>)/(2)<ends>: '\1 half'
          (<whole>)/(3)<ends>: '\1 thirds'
          (<whole>)/(4)<ends>: '\1 quarters'
          (<whole>)/(5)<ends>: '\1 fifths'
          (<whole>)/(6)<ends>: '\1 sixths'
          (<whole>)/(8)<ends>: '\1 eighths'
          (<whole>)/(10)<ends>: '\1 tenths'
      - rules:
          (?<![\d.,])(1 (?:third|quarter|fifth|sixth|eighth|tenth))s\b: '\1'
          (?<=\d and )1 half: a half
          (<year>)/(?=\d\d<ends>|<year>): '\1 '
          <left> / <right>|<before_alone>/<alone>: " divided by "
          <left>/(?:<right>|(?= ?minus))|(?<=pi )/|(?<=squared )/: " over "
          # Other operators
          <left> ?[*·⋅] ?(?:<right>|(?= ?minus))|(?<=\d) ?[xX] ?(?=[\d_□])|(?<=[\d_] )x(?= +(?:\d|minus))|<before_alone>\*<alone>: " times "
          ×: " times "
          ÷: " divided by "
          ±|\+/-: " plus or minus "
          (?<=[=+]) \?(?= |$)|(?:(?<![\w)])|(?<=minus|times)|(?<=divided by))\?(?= +[=+]): " what?"
          what\?(?= ?[=+]): what
          →|⟶|-+>|=>: " gives "
          ≤|<=: " less than or equal to "
          ≥|>=: " greater than or equal to "
          ≠|(?<= )!=: " not equal to "
          ≈: " about "
          <: " less than "
          ">": " greater than "
          (?<![A-Za-z]{3})=+|=+(?!\w): " equals "
          \+: " plus "
          ∞: " infinity "
          (?<=\b[A-G])[#♯](?!\w): " sharp"
          ♭: " flat"
          (?i)(ratio (?:of |is )?\d+) ?:(?= ?\d): '\1 to '
          '(?<=\d) : (\d+) : (?=\d)': ' to \1 to '
          '(?<=\d) : (?=\d)|(?<=\d):(?=\d +equals +(?:what|_|$))': " divided by "
          (?<=[Ww]hat is )(\d+):(?=\d\?): '\1 divided by '
          (?<![\d:])(\d+):(?=\d<ends>): '\1 to '
          (?:(?<=\d)|(?<=\d\))|(?<=\bn))!(?=\?| +(?:plus|minus|times|divided|over|equals?|is|means?|less|greater)\b): " factorial"
          (?i)\b((?:calculate|work out|evaluate|value of) [^.?!]{0,40}\d)!: '\1 factorial'
          # A question mark in a series is a gap.
          (?:(?<=[\w?],)|(?<=[\w?], ))\?(?= ?,)|(?<![^\s:])\?(?=, ?[\w?])|(?<=\d )\?(?= \d+(?![\d,])): " blank"
          (\w(?:, ?[-\w. ]{0,12}\w), ?)\?(?=[.?]?$|\.? [A-Z]|\.? 1,)(?<!\. \d, \?): '\1 blank?'
          _{2,}|(?<![^\W\d])_|_(?!\w)|(?<=\b\w)_(?=[a-z]{1,3}\b)|□: " blank "
          <before_alone>\?<alone>: question mark.
          <before_alone>!<alone>: exclamation mark.
          <before_alone>,<alone>: comma
          <before_alone>\.<alone>: full stop.
