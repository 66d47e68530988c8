# The German words of quiz/hierarchy.yaml. They are model-written.
version: 1

texts:
  no no: nein nein
