# The Dutch words of quiz/hierarchy.yaml. They are model-written.
version: 1

texts:
  no no: nee nee
