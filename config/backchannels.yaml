# What a listener says without wanting the turn, by language, as a recogniser writes it. Model-written.
# Said over the robot, these do not interrupt it, unless the dialogue expects that very phrase.
# Doubled letters count as one, and so does a repeated syllable: "hmmm" is "hm", and "hahaha" is "ha".
# A language with a folder in languages/ has its words there.
any: [m, hm, mhm, mh, um, uh, uhm, uhu, uhuh, huh, hum, ah, aha, ahem, eh, em, er, oh, o, a, u, h, ha, hah, he, heh, hi, ho, hu, okay, ok, wow]
en: [yeah, yep, right, alright, all right, i see, sure, cool, nice, good, really, whoa, yay, aw, ugh, oops, you, thank you, thanks, and, so, the]
es: [ajá, ya, vale, claro, bueno, ja]
fr: [euh, ouais, d'accord, bon, ben, voilà]
it: [già, certo, bene, ecco, va bene]
ko: [음, 응, 어, 아, 하]
