# The Dutch words of alerts/quiz.yaml. They are model-written.
version: 1

texts:
  or: of
  <oneself>|hurts|toilet|bathroom|teacher: <oneself>|pijn|wc|juf|meester
  "[<preamble>] <asking> *|[<lead>] <choices_are> *|[number] (one|1) * (two|2) *": "[<preamble>] <asking> *|[<lead>] <choices_are> *|[nummer] (één|1) * (twee|2) *"
