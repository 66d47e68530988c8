# What the robot says, in turn, while a slow stage is thinking. By language; model-written.
# Keep each short, and true whatever the reply will be. A language that is not here has none.
# A language with a folder in languages/ has its words there.
en: [Let me think., One moment., Let me see.]
es: [Un momento., A ver., Déjame pensar.]
fr: [Un instant., Voyons., Je réfléchis.]
it: [Un momento., Vediamo., Fammi pensare.]
pt: [Um momento., Vamos ver., Deixa-me pensar.]
