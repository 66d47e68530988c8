# A policy for PyDial's Cambridge Restaurants benchmark, which benchmarks/cambridge_restaurants.py
# runs. The rules say what an act's worth may depend on. They do not say how: every parameter has
# the same prior, around 0. The three slots share their parameters.
version: 1

variables:  # PyDial's belief, but for the last two
  allowed: []       # the summary acts that PyDial's masks leave
  slots: []         # Slot(name, chance of the likeliest value, of the next, of no value yet)
  method: None      # how the user searches: ByConstraints, ByName, ByAlternatives or Finished
  requested: 0      # the chance of the likeliest request, such as for the telephone number
  thanks: 0         # the chance that the user has just thanked or acknowledged
  offered: False    # a venue has been named
  no_match: False   # no venue fits the likeliest values
  last: None
  repeats: 0

learning: {discount: 0.99, reward_noise: 3}

parameters:
  base: &unknown {gaussian: [0, 5]}
  left_doubt: *unknown
  left_empty: *unknown
  left_rival: *unknown
  late_doubt: *unknown
  late_empty: *unknown
  late_rival: *unknown
  left_all: *unknown
  left_none: *unknown
  left_food: *unknown
  left_area: *unknown
  inform_all: *unknown
  left_ready: *unknown
  ask_ready: *unknown
  check_ready: *unknown
  pick_ready: *unknown
  left_answered: *unknown
  left_prompted: *unknown
  left_informed: *unknown
  left_finished: *unknown
  left_name: *unknown
  left_other: *unknown
  left_offered: *unknown
  left_requested: *unknown
  left_thanks: *unknown
  left_repeats: *unknown
  left_no_match: *unknown
  inform_no_match: *unknown
  other_no_match: *unknown
  ask: *unknown
  ask_top: *unknown
  ask_sure: *unknown
  ask_rival: *unknown
  ask_empty: *unknown
  check: *unknown
  check_top: *unknown
  check_sure: *unknown
  check_rival: *unknown
  check_empty: *unknown
  pick: *unknown
  pick_top: *unknown
  pick_sure: *unknown
  pick_rival: *unknown
  pick_empty: *unknown
  ask_late: *unknown
  check_late: *unknown
  pick_late: *unknown
  ask_food: *unknown
  ask_area: *unknown
  inform_name: *unknown
  answer_name: *unknown
  other_name: *unknown
  more_name: *unknown
  inform_other: *unknown
  answer_other: *unknown
  other_other: *unknown
  more_other: *unknown
  more_finished: *unknown
  bye_finished: *unknown
  inform: *unknown
  inform_again: *unknown
  answer: *unknown
  answer_requested: *unknown
  other: *unknown
  more: *unknown
  more_requested: *unknown
  more_thanks: *unknown
  bye: *unknown
  inform_doubt: *unknown
  inform_rival: *unknown
  other_doubt: *unknown
  answer_again: *unknown
  answer_repeats: *unknown
  again: *unknown
  again_repeats: *unknown
  would: *unknown
  you: *unknown
  like: *unknown
  get: *unknown
  the: *unknown
  right: *unknown
  of: *unknown
  these: *unknown
  two: *unknown
  did: *unknown
  mean: *unknown

models:
  history:
    trigger: a_m
    rules:
      count:
        - {if: a_m == last, set: {repeats: repeats + 1}}
        - set: {last: a_m, repeats: 0}

  policy:
    trigger: allowed
    rules:
      propose:
        - if: A in allowed
          utility: {A: base, Wait: -1000}  # PyDial has no waiting

      # How much of the dialogue is still to come, whatever the act.
      slots_left:
        - if: Slot(S, P, Q, N) in slots and not offered
          cost: {_: left_doubt * (1 - P) + left_empty * N + left_rival * Q}
        - if: Slot(S, P, Q, N) in slots
          cost: {_: late_doubt * (1 - P) + late_empty * N + late_rival * Q}
      all_slots:
        - if: Slot(Area, A, _, _) in slots and Slot(Food, F, _, _) in slots and Slot(Price, P, _, _) in slots
          cost:
            _: left_all * A * F * P + left_none * (1 - A) * (1 - F) * (1 - P) + left_food * F + left_area * A
            Inform: inform_all * A * F * P
      could_offer:
        - if: Inform in allowed
          cost: {_: left_ready, Request(_): ask_ready, Confirm(_): check_ready, Select(_): pick_ready}
      after:
        - {if: last == InformByName, cost: {_: left_answered}}
        - {if: last == ReqMore, cost: {_: left_prompted}}
        - {if: "last in [Inform, InformAlternatives]", cost: {_: left_informed}}
      stage:
        - {if: method == Finished, cost: {_: left_finished}}
        - {if: method == ByName, cost: {_: left_name}}
        - {if: method == ByAlternatives, cost: {_: left_other}}
        - {if: offered, cost: {_: left_offered}}
      requests_left:
        - cost: {_: left_requested * requested + left_thanks * thanks + left_repeats * repeats}
      dead_end:
        - if: no_match
          cost: {_: left_no_match, Inform: inform_no_match, InformAlternatives: other_no_match}

      # Questions about a slot.
      questions:
        - if: Slot(S, P, Q, N) in slots
          cost:
            Request(S): ask + ask_top * P + ask_sure * P * P * P + ask_rival * Q + (ask_empty if N >= P else 0)
            Confirm(S): check + check_top * P + check_sure * P * P * P + check_rival * Q + (check_empty if N >= P else 0)
            Select(S): pick + pick_top * P + pick_sure * P * P * P + pick_rival * Q + (pick_empty if N >= P else 0)
      late_questions:
        - if: offered
          cost: {Request(_): ask_late, Confirm(_): check_late, Select(_): pick_late}
      order:
        - cost: {Request(Food): ask_food, Request(Area): ask_area}

      # What suits the way in which the user searches.
      method:
        - if: method == ByName
          cost: {Inform: inform_name, InformByName: answer_name, InformAlternatives: other_name, ReqMore: more_name}
        - if: method == ByAlternatives
          cost: {Inform: inform_other, InformByName: answer_other, InformAlternatives: other_other, ReqMore: more_other}
        - if: method == Finished
          cost: {ReqMore: more_finished, Bye: bye_finished}
      offers:
        - cost:
            Inform: inform + (inform_again if offered else 0)
            InformByName: answer + answer_requested * requested
            InformAlternatives: other
            ReqMore: more + more_requested * requested + more_thanks * thanks
            Bye: bye
      doubtful_offers:
        - if: Slot(S, P, Q, N) in slots
          cost:
            Inform: inform_doubt * (1 - P) + inform_rival * Q
            InformAlternatives: other_doubt * (1 - P)
      repeating:
        - if: last == InformByName
          cost: {last: answer_again + answer_repeats * repeats}
        - if: last
          cost: {last: again + again_repeats * repeats}

acts:  # PyDial takes the acts, and fills in their values itself
  Request(S): Which {S} would you like?
  Confirm(S): Did I get the {S} right?
  Select(S): Which of these two did you mean?
  Inform: This one fits.
  InformByName: Here is what you asked about it.
  InformAlternatives: Here is another.
  ReqMore: Anything else?
  Bye: Goodbye.
