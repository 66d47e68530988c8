# The Dutch words of forms, which are model-written. ../../forms/en.yaml explains the phrases.
version: 1
translation: nl
import: [forms/rules.yaml, common]

phrases:
  form_tail: <polite_closing>

  form_lead: (<polite_opening>|nee|wacht|sorry|(kan|mag) ik|kunnen we|ik wil) [<form_lead>]
  form_back: "[<form_lead>] [ga] [een stap|een vraag] terug [<form_tail>]"
  form_skip: "[<form_lead>] ([dit|deze vraag] overslaan|sla [dit] over|volgende [vraag]) [<form_tail>]"
  form_none: "[<form_lead>] (niks|geen|maakt niet uit|dat zeg ik liever niet) [<form_tail>]"
  form_cancel: "[<form_lead>] ([alles] (annuleren|afbreken)|annuleer|laat maar) [<form_tail>]"
  form_restart: "[<form_lead>] (begin opnieuw|opnieuw beginnen) [<form_tail>]"
  form_change: "[<form_lead>] (iets|dat) (veranderen|wijzigen) [<form_tail>]"
  form_choices: "[<form_lead>] (wat|welke [{X}]) (is er|zijn er|heb je|heeft u) [<form_tail>]"

  form_the: de|het|mijn
  form_before_change: "[<form_lead>] (verander|wijzig|terug naar|verkeerde)"
  form_after_change: "[is|was] (fout|verkeerd)|klopt niet|veranderen|wijzigen"
  form_link: is|was|zijn|naar

  form_yes: ja|jawel|precies|klopt|graag
  form_no: nee|fout
  form_mend: nee|sorry|wacht|ik (bedoel|bedoelde|zei)|liever|toch
  form_or: of [misschien] [een]
  form_not: (niet|geen|in plaats van) [een|de|het|op|om]
  form_without: zonder|geen
  form_count: {0: geen|niemand, 1: alleen ik, 2: met z'n tweeën, 3: met z'n drieën, 4: met z'n vieren}
  form_few: {0: geen|zonder, 1: een}
  form_place:
    N: "[ik (neem|wil|kies)] [de|het] {N:ordinal}"
    "-1": "[ik (neem|wil|kies)] [de|het] laatste"
  form_numbered: {N: "[ik (neem|wil|kies)] [nummer] {N:number}"}
  form_name: naam
  form_before_name: ik (ben|heet)|mijn naam is
  form_filler: wil|willen|neem|graag|doe|geef|erbij|bedankt|hallo|liever|bedoel|ongeveer|precies|dus|dan
  form_question: "[<polite_opening>|maar] (wat|welke|wie|waarom|waar|wanneer|hoe|is|zijn) {X}"
  form_suggestion: "[<polite_opening>|maar|nee] wat (dacht|denk) je van"
  form_aside:
    - "[<polite_opening>] (stop|wacht|momentje|wat|nog een keer|doei|tot ziens) [<form_tail>]"
    - "[ik] weet [ik|het] niet|geen idee"
  form_nothing: <form_no> [bedankt]|niks|geen

names:
  Without(_): zonder _
  "Yes": ja
  "No": nee

acts:
  Open(_): {}
  Ask(S): {if: form and S in form_slots, say: "En {Slot(S)}?"}
  Accept(_): {}
  Echo(L): (Goed|Oké), {L}.
  Confirm(_, L): Bedoel je {L}?
  Suggest(_, L): Er is {L}.
  Reject(_): Dat kan helaas niet.
  Insist(_): Dit moet ik weten. Om te stoppen zeg je, annuleren.
  Skip(_): Oké.
  Drop(S): Dan vervalt {Slot(S)}.
  Reopen(_): Oké.
  AskChange: Wat moet ik veranderen?
  AskConfirm(_): Ik heb {form_values}. Klopt dat?
  Done(_): Bedankt, dat is alles.
  Resume: {}
  Repeat: "{u_m}"
  AskReturn: Zullen we verdergaan waar we waren?
  Remind: Is er nog iemand?
  Abandon(_, Cancelled): Goed, ik heb het geannuleerd.
  Abandon(_, Silence): Ik hoor niemand, dus ik ben gestopt.
  Abandon(_, Misses): Dit lukt me niet, dus ik stop. Een mens kan vast helpen.
  Acknowledge(Greet): Hallo!
  Acknowledge(No): Goed.
  Acknowledge(Thank): Graag gedaan.
  Acknowledge(Goodbye): Tot ziens!
  Apology(NotUnderstood): Sorry, dat begreep ik niet.
  Apology(NotSure): Ik weet niet zeker of ik het goed hoorde.
  Apology(Misheard): Sorry.

expect:
  - if: form_question in {Confirm(_, _), AskConfirm(_)} or form_returning
    phrases: [ja, nee]
