# The Dutch words of seeing.yaml. They are model-written.
version: 1

texts:
  yes, true: [waar, juist, goed, ja]
  no, false: [niet waar, onwaar, fout, nee]
