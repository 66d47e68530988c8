# The words on a player's screen, by language. Model-written.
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
de:
  Title: Spiel mit NAO
  Agree: Ja
  Disagree: Nein
  Stop: Stopp
  Stopped: Der Roboter soll anhalten.
  Send: Senden
  YourAnswer: Deine Antwort
  Choices: Antworten
  Picture: Das Bild zu dieser Frage
  Players: Spieler und Punkte
  Points: Punkte
  WhoAreYou: Wer spielt an diesem Bildschirm?
  Everyone: Alle
  Change: Ändern, wer an diesem Bildschirm spielt
  YourTurn: Du bist dran!
  TurnOf: "{name} ist dran"
  Robot: NAO
  Heard: Gehört
  Ready: Gleich geht es los
  Paused: Pause
  Join: Scannen und mitspielen
  Again: Das hat nicht gezählt. Bitte noch einmal.
  Offline: Keine Verbindung. Neuer Versuch …
  Full: Zu viele Bildschirme sind offen. Neuer Versuch …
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
nl:
  Title: Speel met NAO
  Agree: Ja
  Disagree: Nee
  Stop: Stop
  Stopped: De robot moet stoppen.
  Send: Stuur
  YourAnswer: Jouw antwoord
  Choices: Antwoorden
  Picture: Het plaatje bij deze vraag
  Players: Spelers en punten
  Points: Punten
  WhoAreYou: Wie speelt er op dit scherm?
  Everyone: Iedereen
  Change: Verander wie er op dit scherm speelt
  YourTurn: Jij bent aan de beurt!
  TurnOf: "{name} is aan de beurt"
  Robot: NAO
  Heard: Gehoord
  Ready: Klaar om te spelen
  Paused: Pauze
  Join: Scan om mee te doen
  Again: Dat telde niet. Probeer het nog eens.
  Offline: Geen verbinding. Opnieuw proberen…
  Full: Er zijn te veel schermen open. Opnieuw proberen…
