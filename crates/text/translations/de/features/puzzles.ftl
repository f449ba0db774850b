puzzles = Rätsel
puzzle-number = Rätsel { $name }
puzzle-untitled = Rätsel
puzzle-play = { $name } spielen
puzzle-play-fresh = Neues Rätsel spielen
puzzle-continue = Fortsetzen: { $title }
puzzle-standing = { $solved } von { $all } gelöst, { $perfect } perfekt
puzzle-daily = Daily-Rätsel
puzzle-fresh = Neues Rätsel
puzzle-fresh-note = Dein Mix
puzzle-editor = Editor
puzzle-editor-note = Bauen und teilen
puzzle-bring-note = Um ein Hexcells-Level oder ein Rätsel in JSON zu spielen, ziehe die Datei hierher oder füge ihren Text ein.
puzzle-plain-numbers = Einfache Zahlen
puzzle-lines = Linien
puzzle-regions = Gebiete
puzzle-total = Gesamt
puzzle-on-mines = Minen mit Hinweis
puzzle-clues = Hinweise
puzzle-rules = Regeln
puzzle-extras = Weitere Zahlen
puzzle-make = Rätsel erzeugen
puzzle-waiting = Rätsel wird vorbereitet…
puzzle-failed = Es gibt kein Rätsel zu spielen: { $cause }.
puzzle-first-of = Darin sind { $count } Rätsel. Das ist das erste.
puzzle-unsolved = ungelöst
puzzle-under-way = Begonnen
puzzle-solved = Gelöst
puzzle-perfect = Perfekt
puzzle-perfect-note = Kein Patzer und kein Tipp.
puzzle-next = Nächstes Rätsel
puzzle-another = Noch eins
puzzle-done = Fertig
puzzle-tally = { $slips ->
    [0] Kein Patzer
   *[other] { $slips } Patzer
}, { $hints ->
    [0] kein Tipp
    [one] 1 Tipp
   *[other] { $hints } Tipps
}.
puzzle-tip = Tippe auf einen Hinweis, um zu sehen, was er zählt.
puzzle-clues-on-mines = Hier zeigen manche Minen einen Hinweis, sobald sie geflaggt sind.
puzzle-clue-figures = Er gilt für die leuchtenden Felder. Geflaggt: { $mines }. Ungeklärt: { $open }.
puzzle-no-clue = Dieses Feld hat keinen Hinweis und verrät dir nichts weiter.
puzzle-notes = Notizen
puzzle-tools = Werkzeuge
puzzle-zoom = Zoom
puzzle-pencil = Stift { $number }
puzzle-suppose = Annahme
puzzle-suppose-note = Du deckst jetzt nur zur Probe auf und flaggst nur zur Probe. Das kostet nichts, und ein verletzter Hinweis wird rot.
puzzle-take-back = Alles zurück
puzzle-clash = Das verletzt einen Hinweis, also ist eine deiner Annahmen falsch.
puzzle-clash-with-rule = Das verletzt die Regel „{ $rule }“, also ist eine deiner Annahmen falsch.
puzzle-slip = Noch nicht bewiesen
puzzle-slip-dig = Die Minen könnten wie gezeigt liegen, eine davon in diesem Feld. Ein anderer Zug ist beweisbar.
puzzle-slip-flag = Die Minen könnten wie gezeigt liegen, und dieses Feld wäre sicher. Ein anderer Zug ist beweisbar.
puzzle-guess-right = Es war kein beweisbarer Zug bekannt, also durftest du raten. Du lagst richtig.
puzzle-guess-wrong = Es war kein beweisbarer Zug bekannt, also durftest du raten. Du lagst falsch, aber das kostet nichts.
puzzle-no-hint = Der Löser findet kein Feld, das feststeht, also darfst du raten. Das kostet nichts.
puzzle-glance = { $count ->
    [one] Sieh dir den eingekreisten Hinweis an.
   *[other] Sieh dir die { $count } eingekreisten Hinweise zusammen an.
}
puzzle-glance-rule = Schon die Regeln allein klären eines der leuchtenden Felder.
puzzle-restart-text = Alle Felder werden wieder verdeckt. Deine Patzer und Tipps bleiben stehen, bis das Rätsel gelöst ist.
puzzle-unfair = Dieses Rätsel ist nicht fair
puzzle-maybe-unfair = Dieses Rätsel ist vielleicht nicht fair
puzzle-unfair-text = { $count } seiner Felder { $count ->
    [one] lässt
   *[other] lassen
} sich mit Logik nie klären. Steht nichts fest, darfst du straflos raten.
puzzle-fairness-unknown = Es ist so verzwickt, dass der Löser nicht sagen kann, ob sich jedes Feld mit Logik klären lässt.
puzzle-play-anyway = Trotzdem spielen
puzzle-cell-gap = Lücke
puzzle-cell-silent = leer, kein Hinweis
puzzle-given = vorgegeben
puzzle-dark = dunkel
puzzle-region = Gebiet { $number }
puzzle-whole-board = auf dem ganzen Brett
puzzle-line-from = Linie von Zeile { $row }, Spalte { $column } bis Zeile { $lastrow }, Spalte { $lastcolumn }
puzzle-used-up = erledigt
puzzle-broken = verletzt
puzzle-marked = rot umrahmt
puzzle-supposed-mine = als Mine angenommen
puzzle-supposed-safe = als sicher angenommen
puzzle-editor-tip = Male ein paar Minen und gib dann einige Felder als Start vor.
puzzle-brush-mine = Mine
puzzle-brush-given = Vorgabe
puzzle-brush-clue = Hinweis
puzzle-brush-row = Zeile
puzzle-brush-column = Spalte
puzzle-brush-region = Gebiet
puzzle-brush-gap = Lücke
puzzle-together-or-apart = Verbunden oder getrennt
puzzle-fair = Es ist fair und hat { $stops ->
    [0] keine Hürde
    [one] 1 Hürde
   *[other] { $stops } Hürden
}.
puzzle-stuck = Es ist nicht fair. { $stops ->
    [0] Schon vor der ersten Hürde
    [one] Nach 1 Hürde
   *[other] Nach { $stops } Hürden
} kommt die Logik bei { $cells ->
    [one] dem rot umrahmten Feld
   *[other] den { $cells } rot umrahmten Feldern
} nicht weiter.
puzzle-needs-given = Es ist nicht fair. Gib einige Felder als Start vor.
puzzle-breaks-rule = In den rot umrahmten Feldern verletzen die Minen die Regel „{ $rule }“.
puzzle-trim = Hinweise ausdünnen
puzzle-try = Testen
puzzle-save = Als Datei speichern
puzzle-title = Titel
puzzle-author = Autor
puzzle-clear = Neu anfangen
puzzles-untried = Reine Logik
puzzles-solved = { $count } gelöst
