# The German words of talk/voice.yaml. They are model-written.
version: 1

acts:
  Respond(Slower): [Langsamer kann ich nicht sprechen., "(Okay|Gerne), ich spreche langsamer."]
  Respond(Faster): [Schneller kann ich nicht sprechen., "(Okay|Gerne), ich spreche schneller."]
  Respond(Quieter): [Leiser kann ich nicht sprechen., "(Okay|Gerne), ich spreche leiser."]
  Respond(Louder): [Lauter kann ich nicht sprechen., "(Okay|Gerne), ich spreche lauter."]
