# Words after which a speaker has probably not finished. The lists are model-written.
# Each entry is a regular expression for the last words of a transcript, which is in lower case.
#   never:  the robot waits, unless all that was said is an expected phrase, Stop or a call for help
#   seldom: it also goes ahead if one of the domain's patterns takes the words, as in "yes it is"
# A language with a folder in languages/ has its words there.
version: 1

languages:
  en:
    never:
      - u+m+|u+h+m+|e+r+m*|(?<!uh )(?<!nuh )uh|(?<!mm )h+m+
      - and|or|but|because|cause|if|than|and then|and also
      - the|an|your|my|our|their|its|it's|that's|i'm|\S+ a|your favou?rite
      - i mean|i meant|or rather|make that
      - (show|give|bring|teach|let) (me|us)|to (show|give|teach|tell|ask) you
      - ((can|could|will|would|shall) (you|we|i)|to|let's) (do|make|take|put|get|give|have|say|tell|ask|show|read|lift|raise|lower)
      - a (real|big|small|new|different|good)
    seldom:
      - is|are|was|were|am|be|has|have|had|do|does|did|can|could|will|would|should|shall|must|might
      - what's|who's|where's|there's|he's|she's|they're|we're|you're|i'd|i'll|i've|let's|don't|can't|cannot|not
      - to|of|for|with|without|from|at|in|into|about|by|like|as|called|named|plus|minus|times
      - i|he|she|we|they|his|some|any|every|very|which|whose|how|how (many|much)|when|where|who
      - a|so|then|well|just|maybe|perhaps|probably|definitely|really|actually|want|need|say|says|pick|choose|gonna|wanna|(can|could|will|would|do|did|are|have) you
      - (the|my|your) (name|other|same)|how (many|much) \S+|(can|could|will|would) (you|we|i) \S+
      - \S+ (no|nope|sorry|wait|oops)
      - ^((u+m+|uh|er+|h+m+|oh|well|okay) )*(i think|i guess|i know|is it|let me (think|see)|let's see)
