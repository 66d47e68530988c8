# The German words of talk/teach.yaml. They are model-written.
version: 1

acts:
  Respond(Abilities): Ich kann Arme und Kopf bewegen, gehen, mich drehen, sitzen und winken, und nicht viel mehr.
