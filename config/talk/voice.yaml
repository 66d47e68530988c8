# The robot changes its voice when asked, by one step at a time. Both are multiples of the usual.
version: 1

variables:
  speech_rate: None
  speech_volume: None

parameters:
  rate_step: 0.15
  slowest_rate: 0.7
  fastest_rate: 1.3
  volume_step: 0.25
  lowest_volume: 0.5
  highest_volume: 1.5

models:
  after_voice_wish:
    trigger: a_m
    rules:
      change_voice:
        - if: a_m == Respond(Slower)
          set: {speech_rate: "max(round(100 * ((speech_rate if speech_rate else 1) - rate_step)) / 100, min(slowest_rate, speech_rate if speech_rate else 1))"}
        - if: a_m == Respond(Faster)
          set: {speech_rate: "min(round(100 * ((speech_rate if speech_rate else 1) + rate_step)) / 100, max(fastest_rate, speech_rate if speech_rate else 1))"}
        - if: a_m == Respond(Quieter)
          set: {speech_volume: "max(round(100 * ((speech_volume if speech_volume else 1) - volume_step)) / 100, min(lowest_volume, speech_volume if speech_volume else 1))"}
        - if: a_m == Respond(Louder)
          set: {speech_volume: "min(round(100 * ((speech_volume if speech_volume else 1) + volume_step)) / 100, max(highest_volume, speech_volume if speech_volume else 1))"}

acts:
  Respond(Slower):
    - {if: speech_rate and speech_rate <= slowest_rate, say: This is as slowly as I can talk.}
    - say: (Okay|Of course), I'll talk more slowly.
  Respond(Faster):
    - {if: speech_rate and speech_rate >= fastest_rate, say: This is as fast as I can talk.}
    - say: (Okay|Of course), I'll talk faster.
  Respond(Quieter):
    - {if: speech_volume and speech_volume <= lowest_volume, say: This is as quietly as I can talk.}
    - say: (Okay|Of course), I'll talk more quietly.
  Respond(Louder):
    - {if: speech_volume and speech_volume >= highest_volume, say: This is as loud as I can talk.}
    - say: (Okay|Of course), I'll talk louder.
