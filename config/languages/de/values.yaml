# Typed values in German. ../../values/common.yaml explains the form.
version: 1

capital_nouns: true # so a capital does not show a name
decimal_mark: ","
signs: [minus]
articles: [der, die, das, den, dem, ein, eine, einen]
negations: [nicht, nie, kein, keine, ohne]
function_words: >-
  der die das den dem des ein eine einen einem einer und oder aber in im an am auf zu zum zur von vom mit für ist sind war
  ich du er sie es wir ihr mein dein nicht ja nein was wer wie wo glaube denke weiß vielleicht auch noch so sehr mehr hat habe
  hab hätte haben sag sage sagen gesagt glaub denk nehm nehme nehmen würde muss kann will dass mal doch also dann jetzt schon
  halt einfach bitte sein mir mich dir dich meine deine nee sondern weil eigentlich natürlich bestimmt

units:
  millimeter: Millimeter
  centimeter: Zentimeter
  meter: Meter|Meter|Metern
  kilometer: Kilometer
  gram: Gramm
  kilogram: Kilogramm|Kilogramm|Kilo
  milliliter: Milliliter
  liter: Liter
  second: Sekunde|Sekunden
  minute: Minute|Minuten
  hour: Stunde|Stunden
  day: Tag|Tage|Tagen
  week: Woche|Wochen
  month: Monat|Monate|Monaten
  year: Jahr|Jahre|Jahren
  degree: Grad
  celsius: Grad Celsius
  percent: Prozent
  euro: Euro
  cent: Cent

months: [Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember]
say:
  Date: "{day}. {month_name} {year}"
  Time: "{hour}:{minute:02} Uhr"
day_first: ["", de, at, ch]

phrases:
  minus: minus
  and: und
  decimals:
    D: "{D:digit}"
    D + R: "{D:digit} {R:decimals}"
  plain:
    number(text(W) + "." + D): "{W:whole} komma {D:decimals}"
  part: {2: halb|halbe|halben|halbes, 3: drittel, 4: viertel, 5: fünftel, 8: achtel, 10: zehntel}
  fraction:
    Fraction(0, 1, D): "[ein|eine|einen] {D:part}"
    Fraction(0, 3, 4): dreiviertel
    Fraction(0, N, D): "{N:whole} {D:part}"
    Fraction(0, 1, 2): einhalb|die hälfte
  mixed:
    Fraction(1, 1, 2): anderthalb|eineinhalb
    Fraction(2, 1, 2): zweieinhalb
    Fraction(3, 1, 2): dreieinhalb
    Fraction(W, F[1], F[2]) if F[1] < F[2] else None: "{W:whole} und {F:fraction}"
  amount:
    Quantity(1, U): (ein|eine|einen|einer|einem) {U:unit}
    Quantity(45, "minute"): "[eine] dreiviertelstunde"
    Quantity(15, "minute"): "[eine] viertelstunde"
    Quantity(E + C / 100, "euro") if C < 100 else None: "{E:whole} euro {C:whole}"
    Quantity(1 + C / 100, "euro") if C < 100 else None: ein euro {C:whole}
  quantity:
    Quantity(-N, "degree"): "{N:unsigned} grad (unter null|minus)"
  clock:
    Time(H, 0) if H < 24 else None: "{H:whole} uhr"
    Time(H, M) if H < 24 and M < 60 else None: ["{H:whole} uhr {M:whole}", "{H:whole} : {M:whole} uhr"]
    Time(H - 1 if H > 1 else 12, 30) if H <= 12 else None: halb {H:whole}
    Time(H, 15) if H <= 12 else None: viertel nach {H:whole}
    Time(H - 1 if H > 1 else 12, 45) if H <= 12 else None: viertel vor {H:whole}
  month: {1: januar, 2: februar, 3: märz, 4: april, 5: mai, 6: juni, 7: juli, 8: august, 9: september, 10: oktober, 11: november, 12: dezember}
  weekday: {0: montag, 1: dienstag, 2: mittwoch, 3: donnerstag, 4: freitag, 5: samstag, 6: sonntag}
  day: {D: ["{D:nth}", "{D:whole} [.]"]}
  date:
    Date(Y, M, D): "{D:day} {M:month} {Y:year}"
    Date(None, M, D): "{D:day} {M:month}"
    Ahead(0): heute
    Ahead(1): morgen
    Ahead(2): übermorgen
    Ahead(-1): gestern
    Ahead(-2): vorgestern
    Weekday(D, 0): "{D:weekday}"
  as_decimal: {1: einen|einer|eine}
  as_ordinal: {Ordinal(N): "(der|die|das) {N:ordinal}"}
  as_other:
    Power(B, E): "{B:decimal} hoch {E:decimal}"
