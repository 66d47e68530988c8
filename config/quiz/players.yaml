# Simulated players. The numbers are assumptions, not measurements of children.
version: 1

# skill: in logits. stamina: the questions they would like to play.
# temper, fragility, boredom: how much friction, failure and sameness spoil their mood.
# jumps, shyness, chatter: chances a turn of changing the subject, of silence and of other talk.
# asking: how much they prefer asking to answering.
trained:
  keen: {skill: 0.8, stamina: 16, temper: 0.6, fragility: 0.6, boredom: 0.5, jumps: 0.02, shyness: 0.02, chatter: 0.02, asking: 0.4}
  struggling: {skill: -1.2, stamina: 12, temper: 0.8, fragility: 1.6, boredom: 0.7, jumps: 0.02, shyness: 0.08, chatter: 0.02, asking: 0.5}
  restless: {skill: 0.2, stamina: 14, temper: 1.1, fragility: 0.8, boredom: 1.7, jumps: 0.08, shyness: 0.02, chatter: 0.06, asking: 0.7}
  touchy: {skill: 0, stamina: 12, temper: 1.7, fragility: 1.1, boredom: 1, jumps: 0.04, shyness: 0.03, chatter: 0.03, asking: 0.4}
held_out:
  shy: {skill: -0.3, stamina: 11, temper: 0.7, fragility: 1.9, boredom: 0.5, jumps: 0.01, shyness: 0.15, chatter: 0.01, asking: 0.2}
  bossy: {skill: 0.5, stamina: 15, temper: 1.5, fragility: 0.7, boredom: 1.3, jumps: 0.12, shyness: 0.01, chatter: 0.04, asking: 0.85}
  dreamy: {skill: -0.7, stamina: 13, temper: 0.5, fragility: 1, boredom: 2, jumps: 0.04, shyness: 0.08, chatter: 0.1, asking: 0.5}

# The shares of dialogues in which the robot has a screen to point to, and in which it has cards.
screens: 0.25
cards: 0.25

# How they put their acts. {0} is an act's argument, and {words} the choice that it names.
says:
  Answer: ["number {0}", "{words}", "I think it's {words}", "maybe number {0}"]
  Correction: ["no I said number {0}", "I said {words}"]
  Objection: [I didn't say that, that's not what I said]
  Name: ["I am {0}", "my name is {0}", "{0}"]
  Question: ["the question is {0}"]
  Choices: ["your choices are {0}"]
  Yes: [yes, yeah, yes please]
  No: [no, nope, no no]
  DontKnow: [I don't know, no idea]
  Skip: [skip, next question]
  Bored: [this is boring]
  RequestRepeat: [say that again, repeat the question]
  RequestScore: [what's the score]
  RequestQuestions: [ask me questions, your turn]
  RequestTurn: [I want to ask you questions, my turn]
  RequestSwap: [let's swap]
  RequestEnd: [let's stop playing, I don't want to play any more]
  Goodbye: [goodbye, I have to go]
  Other: [my shoe came off again, we had pasta for lunch today, then he took the red thing home]
names: [Anna, Peter, Maria, Omar, Lena]
