# Typed values in Dutch, which are model-written. ../../values/common.yaml explains the form.
version: 1

decimal_mark: ","
signs: [min]
articles: [de, het, een]
negations: [niet, nooit, geen, zonder]
function_words: >-
  de het een en of maar in op aan naar van met voor is zijn was ik je jij hij ze we mijn jouw niet ja nee wat wie hoe waar
  denk geloof weet misschien ook nog zo heel meer heeft heb dat dit die er dan dus

units:
  millimeter: millimeter
  centimeter: centimeter
  meter: meter
  kilometer: kilometer
  gram: gram
  kilogram: kilogram|kilogram|kilo
  milliliter: milliliter
  liter: liter
  second: seconde|seconden
  minute: minuut|minuten
  hour: uur|uur|uren
  day: dag|dagen
  week: week|weken
  month: maand|maanden
  year: jaar|jaar|jaren
  degree: graad|graden
  celsius: graad Celsius|graden Celsius
  percent: procent
  euro: euro
  cent: cent

months: [januari, februari, maart, april, mei, juni, juli, augustus, september, oktober, november, december]
say:
  Date: "{day} {month_name} {year}"
  Time: "{hour}:{minute:02} uur"
day_first: ["", nl, be]

phrases:
  minus: min
  and: en
  decimals:
    D: "{D:digit}"
    D + R: "{D:digit} {R:decimals}"
  plain:
    number(text(W) + "." + D): "{W:whole} komma {D:decimals}"
  part: {2: half|halve, 3: derde, 4: kwart|vierde, 5: vijfde, 8: achtste, 10: tiende}
  fraction:
    Fraction(0, 1, D): "een {D:part}"
    Fraction(0, N, D): "{N:whole} {D:part}"
    Fraction(0, 1, 2): half|de helft
    Fraction(0, 3, 4): driekwart
  mixed:
    Fraction(1, 1, 2): anderhalf|anderhalve
    Fraction(2, 1, 2): tweeënhalf
    Fraction(W, F[1], F[2]) if F[1] < F[2] else None: "{W:whole} en {F:fraction}"
  amount:
    Quantity(1, U): een {U:unit}
  clock:
    Time(H, 0) if H < 24 else None: "{H:whole} uur"
    Time(H - 1 if H > 1 else 12, 30) if H <= 12 else None: half {H:whole}
    Time(H, 15) if H <= 12 else None: kwart over {H:whole}
    Time(H - 1 if H > 1 else 12, 45) if H <= 12 else None: kwart voor {H:whole}
  month: {1: januari, 2: februari, 3: maart, 4: april, 5: mei, 6: juni, 7: juli, 8: augustus, 9: september, 10: oktober, 11: november, 12: december}
  weekday: {0: maandag, 1: dinsdag, 2: woensdag, 3: donderdag, 4: vrijdag, 5: zaterdag, 6: zondag}
  date:
    Date(Y, M, D): "{D:whole} {M:month} {Y:year}"
    Date(None, M, D): "{D:whole} {M:month}"
    Ahead(0): vandaag
    Ahead(1): morgen
    Ahead(2): overmorgen
    Ahead(-1): gisteren
    Weekday(D, 0): "{D:weekday}"
  as_ordinal: {Ordinal(N): "(de|het) {N:ordinal}"}
