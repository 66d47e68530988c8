# The Dutch words of teach/expect.yaml. They are model-written.
version: 1

expect:
  yes: [ja, nee, stop, opnieuw, doei, sta op, ga zitten, zwaai, maak een buiging]
  lift {A}: ["til {A} op", "doe {A} omhoog", "doe {A} omlaag", "doe {A} opzij"]
  look {S}: ["kijk naar {S}", "stap naar {S}", "draai naar {S}"]
  look up: [kijk omhoog, kijk omlaag, loop vooruit, loop achteruit, draai je om, open je handen]
  nod your head: [knik ja, schud nee, klap in je handen, iets hoger, iets lager]
  do the {N}: doe de {N}

texts:
  your left arm, your right arm, both arms: [je linkerarm, je rechterarm, beide armen]
  left, right: [links, rechts]
