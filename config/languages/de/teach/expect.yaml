# The German words of teach/expect.yaml. They are model-written.
version: 1

expect:
  yes: [ja, nein, stopp, nochmal, tschüss, steh auf, setz dich, geh in die Hocke, winke, verbeuge dich]
  lift {A}: ["heb {A}", "senk {A}", "streck {A} nach vorne", "streck {A} zur Seite"]
  look {S}: ["schau nach {S}", "geh nach {S}", "dreh dich nach {S}", "dreh den Kopf nach {S}",
    "mach einen Schritt nach {S}"]
  look up: [schau nach oben, schau nach unten, geh vorwärts, geh zurück, dreh dich um, öffne die Hände,
    schließ die Hände]
  nod your head: [nick mit dem Kopf, schüttel den Kopf, klatsch in die Hände, etwas höher, etwas tiefer, etwas mehr]
  do the {N}: mach den {N}

texts:
  your left arm, your right arm, both arms: [den linken Arm, den rechten Arm, beide Arme]
  left, right: [links, rechts]
