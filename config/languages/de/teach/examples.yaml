# The German words of teach/examples.yaml. They are model-written.
version: 1

understanding:
  RequestMove.Sit: mach es dir bequem | pflanz dich hin | ich möchte dich sitzen sehen
  RequestMove.Stand: hoch mit dir | komm wieder auf die Beine | ich möchte dich stehen sehen
  RequestMove.Crouch: mach dich klein | mach eine Kniebeuge | kauer dich hin
  RequestMove.Wave: wink den Kindern zu | grüß mit der Hand | einmal Winken für alle
  RequestMove.Bow: verneige dich vor dem Publikum | mach einen Diener | mach einen Knicks
  RequestMove.TurnAround: zeig mir deinen Rücken | schau in die entgegengesetzte Richtung
  RequestMove.StepForward: komm ein bisschen dichter ran | komm auf mich zu
  RequestMove.StepBackward: mach mir etwas Platz | halte mehr Abstand | geh weiter weg
  RequestMove.BothArmsUp: greif nach den Sternen | streck dich zum Himmel
  RequestMove.LeftArmUp: die linke Hand zum Himmel | melde dich mit links
  RequestMove.RightArmUp: die rechte Hand zum Himmel | melde dich mit rechts
  RequestMove.Clap: spende Beifall | schlag die Hände zusammen
  RequestMove.Nod: sag mit dem Kopf ja | wipp mit dem Kopf
  RequestHelp: welche Bewegungen kennst du | was soll ich denn sagen | wie bringe ich dir etwas bei
