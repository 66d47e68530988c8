# The words on a player's screen, by language. Model-written.
# A language with a folder in languages/ has its words there.
en:
  Title: Play with NAO
  Agree: "Yes"
  Disagree: "No"
  Stop: Stop
  Stopped: The robot was told to stop.
  Send: Send
  YourAnswer: Your answer
  Choices: Choices
  Picture: The picture for this question
  Players: Players and points
  Points: Points
  WhoAreYou: Who plays on this screen?
  Everyone: Everyone
  Change: Change who plays on this screen
  YourTurn: Your turn!
  TurnOf: "{name} to answer"
  Robot: NAO
  Heard: Heard
  Ready: Ready to play
  Paused: Paused
  Join: Scan to join
  Again: That did not count. Please try again.
  Offline: No connection. Trying again…
  Full: Too many screens are open. Trying again…
it:
  Title: Gioca con NAO
  Agree: Sì
  Disagree: "No"
  Stop: Stop
  Stopped: Al robot è stato detto di fermarsi.
  Send: Invia
  YourAnswer: La tua risposta
  Choices: Risposte
  Picture: L'immagine di questa domanda
  Players: Giocatori e punti
  Points: Punti
  WhoAreYou: Chi gioca su questo schermo?
  Everyone: Tutti
  Change: Cambia chi gioca su questo schermo
  YourTurn: Tocca a te!
  TurnOf: Tocca a {name}
  Robot: NAO
  Heard: Sentito
  Ready: Pronti a giocare
  Paused: In pausa
  Join: Inquadra per giocare
  Again: Non è valsa. Riprova, per favore.
  Offline: Nessuna connessione. Riprovo…
  Full: Ci sono troppi schermi aperti. Riprovo…
