offer-lesson = Neu hier? Zur Lektion
coach = Coach
habits = Wo die Sekunden bleiben
habits-basis = Grundlage { $games ->
    [one] ist dein letztes Spiel
   *[other] sind deine letzten { $games } Spiele
} ohne Tipps und Risikoanzeige.
habits-basis-imported = Grundlage { $games ->
    [one] ist das letzte importierte Spiel
   *[other] sind die letzten { $games } importierten Spiele
}.
habits-too-few = Dafür brauchst du mindestens { $needed } Spiele ohne Tipps und Risikoanzeige. Bisher hast du { $games }.
habits-reviewing = Deine Spiele werden ausgewertet: { $done } von { $games }…
column-pattern = Muster
column-seen = Anzahl
column-pace = Zeit im Schnitt
column-share = Anteil deiner Zeit
column-missed = Verpasst
column-trend = Trend
trend-faster = Schneller
trend-steady = Gleich
trend-slower = Langsamer
drills = Training
drills-puzzles = Verlorene Stellungen, die auf dich warten: { $count }.
start-drills = Trainieren
drill-mastered = Sitzt
drill-streak = { $streak } von { $mastery }
drill-task = Decke ein Feld auf, das beweisbar sicher ist.
drill-puzzle = Eine verlorene Stellung
drill-puzzle-task = Am markierten Feld hast du verloren. Decke diesmal eines auf, das beweisbar sicher ist.
drill-mine = Nein, dieses Feld ist eine Mine.
drill-risky = Nein, dieses Feld ist zu { $percent }% eine Mine.
drill-given-up = Hier ist die Lösung.
drill-score = { $right } von { $tried } richtig
mines-remaining = Minen übrig: { $mines }
show-me = Zeig es mir
next = Weiter
play-lessons = Spielend lernen
lesson-finished = Geschafft
lesson-place = Lektion { $lesson }/{ $lessons } · Schritt { $step }/{ $steps }
lesson-step-done = Gut gemacht!
lesson-ready = Jetzt weißt du genug für ein Brett auf „Leicht“. Drücke „Tipp“, wenn du feststeckst.
next-lesson = Nächste Lektion
play-easy = „Leicht“ spielen
all-lessons = Alle Lektionen
lessons-finished = Lektionen geschafft: { $finished } von { $all }
rating = Rating
rating-note = Es zeigt, wie schwer eine Stellung ist, die du jedes zweite Mal löst.
rating-provisional = Finde in etwa 15 Stellungen das sichere Feld, dann pendelt sich dein Rating ein.
rating-graph = Dein Rating über { $tries ->
    [one] einen Versuch
   *[other] { $tries } Versuche
}, von { $first } bis { $last }
rating-tries = Versuche: { $tries }
pattern-strongest = Stärke
pattern-weakest = Schwäche
train-weakest = Schwäche trainieren
all-patterns = Ein Muster trainieren
drills-of = Training: { $pattern }
drill-heading = Was ist beweisbar?
drill-right = Richtig!
drill-rated = Diese Stellung hat das Rating { $rating }.
rush = Rush
rush-note = Drei Minuten lang immer schwerere Stellungen
rush-play = Rush spielen
rush-start = Start
rush-rules = Du hast drei Minuten. Decke in jeder Stellung ein sicheres Feld auf. Je { $streak } Treffer in Serie bringen { $bonus } Sekunden, ein Fehler kostet { $penalty }.
rush-bests = Heute { $today } · Rekord { $best }
rush-paused = Pause, verbleibende Zeit
rush-to-beat = Zu schlagen
rush-seen = Du hast diese Stellungen schon gesehen, deshalb bringt dieser Rush keinen Rekord.
rush-skip = Stellung { $number } auslassen (−{ $seconds } s)
rush-next-miss = Zu Fehler { $number }
rush-score = Gelöst
rush-streak = Serie bis zum Zeitbonus
rush-bonus = Serie! +{ $seconds } s
rush-penalty = Fehler: −{ $seconds } s
rush-new-best = Neuer Rekord!
rush-friend-scored = Dein Gegenüber hat { $score } gelöst.
rush-best-today = Tagesrekord
rush-best-ever = Gesamtrekord
rush-study = Fehler ansehen ({ $count })
rush-miss-number = Fehler { $number } von { $count }
rush-send = An Freunde senden
rush-shared = Ich habe in einem Mineshaft-Rush { $score ->
    [one] 1 Stellung
   *[other] { $score } Stellungen
} gelöst. Probiere dieselben Stellungen:
rush-bad-link = Dieser Link zu einem Rush ist abgeschnitten oder beschädigt. Lass ihn dir noch einmal schicken und kopiere ihn ganz.
first-lesson = Neu hier? Lern es in einer Minute
