# The Dutch words of teach/policy.yaml. They are model-written.
version: 1

texts:
  "[oh|well] <agreements> [sir|madam] [<tail>]": "[oh|nou] <agreements> [<tail>]"
