# The Dutch words of talk/voice.yaml. They are model-written.
version: 1

acts:
  Respond(Slower): [Langzamer kan ik niet praten., "Oké, ik praat langzamer."]
  Respond(Faster): [Sneller kan ik niet praten., "Oké, ik praat sneller."]
  Respond(Quieter): [Zachter kan ik niet praten., "Oké, ik praat zachter."]
  Respond(Louder): [Harder kan ik niet praten., "Oké, ik praat harder."]
