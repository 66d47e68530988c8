# The German words of seeing.yaml. They are model-written.
version: 1

texts:
  yes, true: [wahr, richtig, stimmt, ja]
  no, false: [falsch, stimmt nicht, nein]
