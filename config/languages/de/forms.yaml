# The German words of forms, which are model-written. ../../forms/en.yaml explains the phrases.
version: 1
import: [forms/rules.yaml, german]

phrases:
  form_tail: <polite_closing>

  form_lead: (<polite_opening>|nein|nee|moment|warte|entschuldigung|(kann|darf) ich|können wir|ich (will|möchte)) [<form_lead>]
  form_back: "[<form_lead>] [geh|gehen wir] [eins|einen schritt|eine frage] zurück [<form_tail>]"
  form_skip: "[<form_lead>] ([das|die frage] überspringen|überspring [das]|weiter|nächste frage) [<form_tail>]"
  form_none: "[<form_lead>] (nichts|keine|keinen|keins|[das] [ist] [mir] egal|das (will|möchte) ich nicht sagen) [<form_tail>]"
  form_cancel: "[<form_lead>] ([alles] abbrechen|abbruch|stornieren|vergiss (es|das|alles)) [<form_tail>]"
  form_restart: "[<form_lead>] ([nochmal|noch einmal] von (vorn|vorne) [anfangen]|neu (anfangen|starten)) [<form_tail>]"
  form_change: "[<form_lead>] (etwas|was|das) (ändern|korrigieren) [<form_tail>]"
  form_choices: "[<form_lead>] (was|welche [{X}]) (gibt es|gibt's|hast du|habt ihr|haben sie|steht zur wahl) [denn] [<form_tail>]"

  form_the: der|die|das|den|mein|meine|meinen
  form_before_change: "[<form_lead>] (ändere|ändern sie|korrigiere|zurück (zu|zum|zur)|falscher|falsche|falsches)"
  form_after_change: "[ist|war|sind] (falsch|nicht richtig)|stimmt nicht|ändern|korrigieren"
  form_link: ist|war|sind|lautet|auf

  form_yes: ja|jawohl|genau|richtig|stimmt|klar|gerne
  form_no: nein|nee|nö|falsch
  form_mend: nein|nee|sorry|entschuldigung|moment|ich (meine|meinte|sagte)|lieber|besser|sondern|stattdessen
  form_or: oder [vielleicht] [ein|eine|einen]
  form_not: (nicht|kein|keine|keinen|statt|anstatt) [ein|eine|einen|der|die|das|den|am|um|so|zu]
  form_without: ohne|kein|keine|keinen
  form_count: {0: keine|keiner|keins|niemand, 1: nur ich|einer|eine, 2: wir beide|zu zweit, 3: zu dritt, 4: zu viert}
  form_few: {0: keine|kein|ohne, 1: ein|eine|einen}
  form_place:
    N: "[ich (nehme|möchte|will)] [der|die|das|den] {N:ordinal}"
    "-1": "[ich (nehme|möchte|will)] [der|die|das|den] (letzte|letzten)"
  form_numbered: {N: "[ich (nehme|möchte|will)] [die] [nummer] {N:number}"}
  form_name: name
  form_before_name: ich (bin|heiße)|mein name ist|hier ist
  form_filler:
    - hätte|hätten|möchte|möchten|will|nehme|nehmen|gern|gerne|brauche|bekomme|gib|mach|dazu|danke|hallo
    - lieber|besser|sondern|meine|meinte|etwa|ungefähr|genau|also|dann
  form_question: "[<polite_opening>|aber] (was|welche|welcher|welches|wer|warum|wieso|wo|wann|wie|ist|sind|magst du) {X}"
  form_suggestion: "[<polite_opening>|aber|nein] (wie (wäre es|wär's) mit|was ist mit)"
  form_aside:
    - "[<polite_opening>] (stopp|stop|halt|warte|[einen] moment|wie|was|noch einmal|nochmal|tschüss|auf wiedersehen) [<form_tail>]"
    - "[ich] weiß [ich|es] nicht|keine ahnung"
  form_nothing: <form_no> [danke]|nichts|keine

understanding:
  - {act: DontKnow, matches: "[ich] weiß [ich|es] nicht|keine ahnung"}
  - {act: Thank, matches: "danke [schön|sehr]|dankeschön|vielen dank"}

names:
  Without(_): ohne _
  "Yes": ja
  "No": nein

acts:
  Open(_): {}
  Ask(S): {if: form and S in form_slots, say: "Und {Slot(S)}?"}
  Accept(_): {}
  Echo(L): (Gut|Okay), {L}.
  Confirm(_, L): Habe ich {L} richtig verstanden?
  Suggest(_, L): Es gibt {L}.
  Reject(_): Das geht leider nicht.
  Insist(_): Diese Angabe brauche ich. Zum Aufhören genügt das Wort, abbrechen.
  Skip(_): Okay.
  Drop(S): Dann entfällt {Slot(S)}.
  Reopen(_): Okay.
  AskChange: Was soll ich ändern?
  AskConfirm(_): Ich habe {form_values}. Stimmt das?
  Done(_): Danke, das ist alles.
  Resume: {}
  Repeat: "{u_m}"
  AskReturn: Sollen wir dort weitermachen, wo wir vorher waren?
  Remind: Ist noch jemand da?
  Abandon(_, Cancelled): Gut, ich habe abgebrochen.
  Abandon(_, Silence): Ich höre niemanden und habe deshalb abgebrochen.
  Abandon(_, Misses): Das gelingt mir nicht, deshalb breche ich ab. Ein Mensch kann sicher weiterhelfen.
  Acknowledge(Greet): Hallo!
  Acknowledge(No): In Ordnung.
  Acknowledge(Thank): Gern geschehen.
  Acknowledge(Goodbye): Auf Wiedersehen!
  Apology(NotUnderstood): Das habe ich leider nicht verstanden.
  Apology(NotSure): Ich bin nicht sicher, ob ich richtig gehört habe.
  Apology(Misheard): Entschuldigung.

expect:
  - if: form_question in {Confirm(_, _), AskConfirm(_)} or form_returning
    phrases: [ja, nein]
