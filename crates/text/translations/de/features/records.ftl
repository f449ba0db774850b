records = Statistik
import-games = Spiele importieren
records-empty = Noch keine Spiele. Jedes Spiel, das du spielst, wird hier samt Replay aufbewahrt.
records-drop-tip = Du kannst Dateien auch einfach auf die Seite ziehen. Mineshaft liest Replays aus Arbiter, Viennasweeper, Metasweeper und Clone sowie Bretter, Stellungen und seine eigenen Exporte.
record-cannot-open = Dieses Spiel lässt sich nicht öffnen: { $cause }.
statistics-own-only = Importierte Spiele zählen bei diesen Werten nicht mit. Um ihre Werte zu sehen, stelle „Quelle“ auf „Importiert“.
statistics-variant = Diese Werte gelten für eine Spielart: { $variant }. Eine andere wählst du unter „Raster und Regeln“.
statistics-counted = Für Siegquote und Serien { $count ->
    [one] zählt 1
   *[other] zählen { $count }
} dieser Spiele. Ausgenommen sind Übungen, Dailys, Duelle, „Endlos“ und Spiele, die nach einem Klick verlassen wurden.
win-rate = Siegquote
streak = Aktuelle Serie
best-times = Bestzeiten
best-times-imported = Importierte Bestzeiten
with-flags = Flaggen
paused = Pausiert
imported = Importiert
played-here = Hier gespielt
filter-all = Alle
filter-board = Schwierigkeit
filter-dealing = Brettart
filter-variant = Raster und Regeln
filter-result = Ergebnis
filter-flags = Stil
filter-input = Eingabe
filter-source = Quelle
result-won = Gewonnen
input-mouse = Maus
input-touch = Touch
input-keys = Tasten
chart-progress = Fortschritt
chart-spread = Verteilung der Zeiten
charts-empty = Diagramme erscheinen, sobald du auf einer Schwierigkeit { $wins } Siege ohne Tipps, Risikoanzeige und Pausen hast.
chart-subject = { $board } · { $wins ->
    [one] 1 Sieg
   *[other] { $wins } Siege
}
chart-win = Ein Sieg
chart-trend = Median zuletzt
chart-best = Bestzeit bisher
chart-progress-text = Der Median der jeweils letzten Zeiten ging von { $first } auf { $last }.
chart-spread-text = Bestzeit { $best }, Median { $median }
history = Verlauf
history-none = Kein Spiel passt zu diesen Filtern
history-place = { $first }–{ $last } von { $count }
column-date = Datum
column-game = Spiel
previous-page = Vorige Seite
next-page = Nächste Seite
save-csv = Als CSV speichern
delete-listed = Diese Spiele löschen
delete-question = { $count ->
    [one] Dieses Spiel
   *[other] { $count } Spiele
} löschen?
delete-warning = Die zugehörigen Replays und Bestzeiten werden auch gelöscht. Du bekommst sie nur zurück, wenn du sie exportiert hast. Ein späterer Versuch bei einem Daily oder Duell wird nie zum ersten.
delete = Löschen
open-files = Öffnen / Import
export-all = Alles exportieren
exporting = Export läuft…
cannot-open = „{ $file }“ lässt sich nicht öffnen: { $cause }
owner-question = Wem gehört dieser Export?
owner-mine = Mir
owner-mine-note = Deine eigenen Spiele kommen in deine Statistik, und die Optionen aus der Datei ersetzen die jetzigen.
owner-other = Jemand anderem
owner-other-note = Fremde Spiele werden unter dem Namen der Person aufgeführt, und bei dir ändert sich nichts.
owner-name = Name der Person
owner-unnamed = Ein Freund
importing = Import läuft…
import-finished = Import beendet
stop = Stopp
import-counts = Hinzugefügt: { $added }. Schon vorhanden: { $kept }. Fehlgeschlagen: { $failed }.
import-restored = Deine Optionen, Rekordtiefen und gespeicherten Spiele wurden wiederhergestellt.
import-failures = Was fehlschlug
import-no-files = In diesem Ordner sind keine Dateien.
trend-time = Bestzeit
trend-speed = Bestes 3BV/s
trend-period = { $days ->
    [1] pro Tag
    [7] pro Woche
    [30] pro Monat
   *[other] pro Jahr
}
best-by-bbbv = Bestzeit nach 3BV
save-evfs = Als EVFS speichern
save-zip = EVFs als ZIP speichern
series-left-out = Ausgelassene Spiele: { $count }. EVF speichert nur ganze Spiele auf einfachen Quadraten mit bis zu 255 Feldern je Seite und keine Läufe aus „Endlos“.
medals = Medaillen
medals-note = Gewinne ohne Tipps und Pause. Jedes Brett hat eigene Zeiten für Bronze, Silber und Gold.
filters = Filter
