keys = Tastenkürzel
board-description = Die Pfeiltasten bewegen den Cursor, die Leertaste deckt auf und F setzt eine Flagge. Das Fragezeichen zeigt alle Tasten.
key-move = Bewegen (mit Umschalt fünf Felder)
key-diagonal = Schräg bewegen, etwa bei Sechsecken
key-leap = An ein Ende der Zeile springen oder zehn Zeilen nach oben oder unten
key-frontier = Nächstes verdecktes Feld neben einem offenen (mit Umschalt das vorige)
key-dig = Aufdecken (oder flaggen, wenn „Flagge“ gewählt ist), auf einer Zahl chorden oder die Treppe nehmen
key-flag = Flaggen
key-chord = Chorden
key-hint = Tipp: Hinweise zeigen, erklären, Zug ausführen
key-steps = Voriger und nächster Schritt eines Tipps
key-odds = Risiko anzeigen
key-read = Screenreader: Feld und Nachbarn vorlesen
key-standing = Screenreader: übrige Minen, Zeit und Ebene vorlesen
key-zoom = Zoom
key-levels = Ein neues Spiel auf „Leicht“, „Normal“ oder „Schwer“
key-mute = Ton an oder aus
key-close = Tipp oder Karte schließen
say-pair = { $name }: { $value }.
say-place = Zeile { $row }, Spalte { $column }
say-steps = { $count } nach { $direction }
say-opened = { $count ->
    [one] Ein Feld
   *[other] { $count } Felder
} geöffnet.
say-flagged = Flagge gesetzt. Minen übrig: { $left }.
say-unmarked = Markierung entfernt. Minen übrig: { $left }.
say-won = Du hast das Brett geräumt.
say-lost = Das Spiel ist aus.
say-question = Fragezeichen gesetzt.
say-chord-refused = Nichts geöffnet: Die Flaggen passen nicht zur Zahl.
say-no-frontier = Kein verdecktes Feld berührt ein offenes.
