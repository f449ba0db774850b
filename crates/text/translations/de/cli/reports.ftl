why-lost = Verloren. { $cause }
report-legend = S sicher   * Mine   # unbekannt   F Flagge   ! falsche Flagge   [2] Hinweis im Beweis
report-legend-silent = - stumm
report-window = Gezeigt werden nur die Felder von { $first } bis { $last }.
report-certain = Beweisbar sicher: { $safe }. Beweisbar Minen: { $mines }.
report-inexact = Die Stellung ist zu komplex für eine genaue Rechnung, deshalb ist das Risiko geschätzt. Diese Felder stehen fest, andere vielleicht auch.
report-doubtful = Vergleiche diese Felder zuerst mit dem Bild, denn sie sind vielleicht falsch gelesen: { $cells }
report-cut = An diesen Seiten geht das Brett vielleicht weiter: { $sides }.
report-density = Kein Beweis nutzt die Minenzahl. Für das Risiko wird angenommen, dass { $percent }% der Felder Minen sind.
report-guesses = Von keinem Feld ist bekannt, dass es sicher ist. Zuerst kommt der beste Ratezug, der am ehesten das Spiel gewinnt, dann folgen die sichersten Felder, jeweils mit ihrem Minenrisiko:
board-size = { $width }×{ $height }, { $mines ->
    [one] 1 Mine
   *[other] { $mines } Minen
}
puzzle-is-fair = Es ist fair. Hürden: { $stops }.
puzzle-is-unfair = Es ist nicht fair: { $cells } seiner Felder { $cells ->
    [one] lässt
   *[other] lassen
} sich mit Logik nie klären.
puzzle-is-too-hard = Das Rechenbudget ist aufgebraucht, deshalb bleibt offen, ob es fair ist.
puzzle-certain = Zu Beginn steht fest: { $safe } sicher, { $mines } mit Mine.
