bad-link-size = Seine Größe (b) muss 1, 2, 3 oder eine Breite gefolgt von einer Höhe sein, jeweils von 1 bis { $max }.
bad-link-grid = Sein Raster muss square, hex, torus, knight oder cross sein.
bad-link-rubble = Sein Geröll muss wie seine Minen (m) geschrieben sein und darf nur auf sicheren Feldern liegen.
bad-link-character = Seine Minen (m) dürfen nur 0–9 und a–v enthalten, nicht „{ $character }“.
bad-link-length = Ein Brett mit { $width }×{ $height } Feldern braucht { $expected } Zeichen für die Minen (m), aber der Link hat { $found }.
file-fault = { $format }: { $cause }
file-fault-at-byte = { $format }, Byte { $byte }: { $cause }
file-fault-at-line = { $format }, Zeile { $line }: { $cause }
file-empty = Die Datei ist leer
file-unknown = Das ist kein Replay, kein Brett und keine Stellung in einem Format, das Mineshaft kennt
file-too-large = Die Datei ist größer als die erlaubten { $megabytes } MB
file-too-many-inputs = Das Replay überschreitet die Grenze von { $millions } Mio. Ereignissen
file-cut = Die Datei ist abgeschnitten
file-section-cut = Ein Abschnitt der Datei ist zu kurz für seinen Inhalt
file-trailing-bytes = Nach der letzten Mine folgen überzählige Daten
file-signature = Die Datei beginnt nicht so, wie es dieses Format verlangt
file-version = Unbekannte Version { $version }
file-level = Unbekannte Schwierigkeit { $level }
file-event = Unbekanntes Ereignis { $code }
file-event-unsupported = Ereignis { $code } betrifft die Anzeige eines Feldes, was Mineshaft nicht unterstützt
file-no-events = Das Replay enthält keine Mausereignisse
file-bad-event-line = Erwartet wurde ein Ereignis wie 0.45 lc 3 2 (40 24)
file-cell-size = Die Feldgröße muss 1 bis 1000 betragen, nicht { $size }
file-recursive-rules = Das Spiel nutzt rekursive Chords oder Flaggen, die es in Mineshaft nicht gibt
file-other-rules = Das Spiel hat andere Regeln ({ $setting })
file-missing = „{ $what }“ fehlt
file-not-a-number = „{ $key }“ muss eine ganze Zahl sein
file-symbol = Eine Zeile darf nur { $known } enthalten, nicht „{ $symbol }“
file-ragged = Die Zeile hat die Breite { $found }, das Brett aber { $width }
file-missing-rows = Das Brett endet nach { $found } von { $height } Zeilen
file-extra-rows = Das Brett hat mehr Zeilen als angegeben ({ $height })
file-extra-row = Das sieht nach einer weiteren Zeile aus, aber im Dateikopf steht { $height }
file-number = Ein Feld kann 0 bis 8 zeigen, nicht „{ $symbol }“
file-mine-header = Erwartet wurde BREITExHÖHExMINEN, etwa 30x16x99
file-view-misfits = Die Ansicht passt nicht zu den Minen
file-width = Die Breite muss 1 bis { $most } betragen, nicht { $width }
file-height = Die Höhe muss 1 bis { $most } betragen, nicht { $height }
file-too-many-mines = Mit { $mines ->
    [one] 1 Mine
   *[other] { $mines } Minen
} bleibt auf einem Brett der Größe { $size } kein sicheres Feld
file-mine-count = Das Brett hat { $found ->
    [one] 1 Mine
   *[other] { $found } Minen
}, aber im Dateikopf steht { $stated }
file-mine-off-board = Die Mine bei { $cell } liegt außerhalb des Bretts
file-mine-repeated = Die Mine bei { $cell } ist doppelt aufgeführt
file-read-only = Mineshaft kann dieses Format lesen, aber nicht schreiben; nimm EVF oder RAWVF
file-not-read = Mineshaft kann dieses Format weder lesen noch schreiben; wandle das Replay zuerst in RAWVF um
file-several-games = Die Datei enthält { $games } Spiele, hier wird aber genau eines gebraucht
file-fault-in-game = Spiel { $game }: { $cause }
file-has-no-layout = Eine Stellung sagt nicht, wo die Minen liegen
file-has-no-game = Ein Brett oder eine Stellung hat keine Züge zum Abspielen
file-board-too-large = Ein Brett der Größe { $size } ist zu groß für dieses Format, das höchstens { $most } Felder je Seite fasst
file-would-be-too-large = Die Datei wäre größer als die erlaubten { $megabytes } MB
file-small-torus = Jede Seite eines Torus muss mindestens 3 Felder lang sein, das Brett misst aber { $size }
file-only-squares = Dieses Format kennt nur Quadrate, das Brett hat aber das Raster { $grid }
file-no-silent-cells = Das Brett hat Geröll oder andere stumme Felder, was dieses Format nicht speichern kann
file-head-start = Das Spiel begann in einer Stellung, was dieses Format nicht speichern kann
file-spare-life = Das Spiel geht nach einer Mine weiter, was dieses Format nicht speichern kann
