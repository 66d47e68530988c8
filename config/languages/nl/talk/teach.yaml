# The Dutch words of talk/teach.yaml. They are model-written.
version: 1

acts:
  Respond(Abilities): Ik kan mijn armen en hoofd bewegen, stappen, draaien, zitten en zwaaien, en niet veel meer.
