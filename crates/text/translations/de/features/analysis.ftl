analysis = Analyse
analysis-brush = Was ein Klick auf ein Feld setzt
analysis-tip = Wähle eine Zahl und klicke oder ziehe dann über die Felder, die sie zeigen sollen. Rechtsklick oder langes Drücken setzt eine Flagge. Ein großes Brett verschiebst du mit zwei Fingern oder dem Mausrad. Es gehen auch die Tasten 0–8, F, R für Geröll und Entf sowie Z für „Rückgängig“.
trust-flags = Flaggen gelten als Minen
clear-board = Alles verdecken
undo = Rückgängig
save-position = Stellung speichern
solve-my-board = Mein Brett lösen
invitation = Du steckst in irgendeinem Minesweeper fest? Mit einem Screenshot bekommst du ein sicheres Feld samt Begründung.
choose-picture = Bild wählen
invitation-paste = Du kannst auch ein Bild einfügen oder hierherziehen oder die Zeilen als Text einfügen.
invitation-on-phone = Ist Mineshaft installiert, kannst du auf manchen Handys einen Screenshot auch direkt damit teilen.
picture-stays = Das Bild verlässt dieses Gerät nie.
reading-picture = Bild wird gelesen…
picture-not-shown = Dieser Browser kann das Bild nicht anzeigen.
trace-picture = Selbst abpausen
draw-position = Stellung zeichnen
last-position = Zur letzten Stellung
another-picture = Anderes Bild
show-picture = Bild zeigen
draw-cells = Zeichnen
place-grid = Raster anlegen
place-grid-note = Ziehe die beiden Ecken auf die Ecken des Bretts und gib an, wie viele Spalten und Zeilen es hat.
lattice-whole = Das ganze Raster
lattice-first-corner = Ecke oben links
lattice-last-corner = Ecke unten rechts
lattice-limit = Gib eine ganze Zahl von 1 bis { $most } ein.
columns = Spalten
rows = Zeilen
read-cells = Felder lesen
trace-by-hand = Abpausen
cell-doubtful = unklar
cell-hidden = nicht sichtbar
what-is-cell = Was zeigt dieses Feld?
read-rightly = Stimmt so
doubt-first = Der Zug hängt von einem Feld ab, das vielleicht falsch gelesen wurde. Vergleiche es zuerst mit dem Bild.
check-cell = Feld prüfen
correction-note = Die leuchtende Taste zeigt, was gelesen wurde.
correct-alike = { $count ->
    [one] Das ähnliche Feld korrigieren
   *[other] { $count } ähnliche Felder korrigieren
}
impossible-remedy = Tippe auf ein falsch gelesenes Feld, um es zu korrigieren. Prüfe auch die Seiten und die Minenzahl.
board-goes-on = Hier geht das Brett weiter
side-left = Links
side-top = Oben
side-right = Rechts
side-bottom = Unten
count-usual = Es hat die üblichen { $total } Minen
count-from-counter = Es hat { $total ->
    [one] 1 Mine
   *[other] { $total } Minen
}, der Zähler zeigt { $left }
count-in-all = { $flags ->
    [0] Minen insgesamt
   *[other] Minen insgesamt: Zähler plus { $flags } für die Flaggen
}
count-no-number = Die Minenzahl muss eine ganze Zahl sein.
count-unknown = Ohne Minenzahl kann kein Beweis sie nutzen, und für das Risiko wird angenommen, dass { $percent }% der Felder Minen sind.
count-useless = Nur ein Teil des Bretts ist zu sehen, deshalb nutzt kein Beweis die Minenzahl. Für das Risiko wird angenommen, dass { $percent }% der Felder Minen sind.
share-answer = Antwort teilen
share-position = Link
reply-more-steps = { $count ->
    [one] Es folgt ein weiterer Schritt.
   *[other] Es folgen { $count } weitere Schritte.
}
reply-signature = Bewiesen von Mineshaft
solve-note = Per Screenshot
