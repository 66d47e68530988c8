# The German words of alerts/quiz.yaml. They are model-written.
version: 1

texts:
  or: oder
  <oneself>|hurts|toilet|bathroom|teacher: <oneself>|weh|klo|toilette|lehrerin|lehrer
  "[<preamble>] <asking> *|[<lead>] <choices_are> *|[number] (one|1) * (two|2) *": "[<preamble>] <asking> *|[<lead>] <choices_are> *|[nummer] (eins|1) * (zwei|2) *"
