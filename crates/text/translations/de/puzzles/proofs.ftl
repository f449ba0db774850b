title-one-clue = Ein Hinweis
title-shared-cells = Gemeinsame Felder
title-supposition = Annahme
title-cases = Fallanalyse
phrase-count = die { $value }
phrase-together = die verbundene { $value }
phrase-apart = die getrennte { $value }
phrase-runs = die Folgenangabe { $value }
phrase-liar = die lügende { $value }
phrase-double = die doppelt zählende { $value }
phrase-difference = die Differenz { $value }
phrase-sight = die Sichtzahl { $value }
clue-at = { $clue } auf { $cell }
clue-total = die Gesamtzahl { $value }
clue-of-board = { $clue } für das ganze Brett
clue-from-to = { $clue } für die { $count } Felder von { $first } bis { $last }
clue-for = { $clue } für { $cells }
clue-marked = { $clue } mit dem Buchstaben { $letter }
marked-cells = die { $count } markierten Felder
are-safe = { $cells } { $count ->
    [one] ist sicher
   *[other] sind sicher
}
are-mines = { $cells } { $count ->
    [one] ist eine Mine
   *[other] sind Minen
}
both-verdicts = { $safe }, und { $mines }
amount-exactly = { $count ->
    [0] keine Mine
    [one] genau 1 Mine
   *[other] genau { $count } Minen
}
amount-at-most = höchstens { $count ->
    [one] 1 Mine
   *[other] { $count } Minen
}
amount-at-least = mindestens { $count ->
    [one] 1 Mine
   *[other] { $count } Minen
}
amount-either = { $others } oder { $last } Minen
demand-count = { $clue } braucht { $needed ->
    [one] 1 Mine
   *[other] { $needed } Minen
} und hat { $open ->
    [0] kein ungeklärtes Feld
    [one] 1 ungeklärtes Feld
   *[other] { $open } ungeklärte Felder
}
demand-count-more = { $clue } braucht { $needed ->
    [one] 1 weitere Mine
   *[other] { $needed } weitere Minen
} und hat { $open ->
    [0] kein ungeklärtes Feld
    [one] 1 ungeklärtes Feld
   *[other] { $open } ungeklärte Felder
}
demand-count-met = { $clue } { $found ->
    [0] erlaubt keine Mine
    [one] hat ihre Mine schon
   *[other] hat ihre { $found } Minen schon
}
demand-count-over = { $clue } hat { $found ->
    [one] 1 Mine
   *[other] { $found } Minen
}
demand-together = { $clue } braucht { $count ->
    [one] 1 Mine
   *[other] { $count } Minen
} in einer lückenlosen Folge
demand-apart = { $clue } braucht { $count } Minen, die nicht alle direkt aufeinanderfolgen
demand-runs = { $clue } { $count ->
    [0] erlaubt keine Mine
    [one] braucht eine einzige Folge der Länge { $lengths }
   *[other] braucht Folgen der Längen { $lengths } mit sicheren Feldern oder Lücken dazwischen
}
demand-liar = { $clue } steht für { $less } oder { $more } Minen und hat bisher { $found }
demand-liar-zero = { $clue } kann nur für 1 Mine stehen und hat bisher { $found }
demand-double = { $clue } kommt bisher auf { $sum } von { $value }, wobei eine Mine auf einem dunklen Feld 2 zählt
demand-difference = { $clue } verlangt zwischen ihren dunklen und hellen Minen einen Unterschied von { $value } und hat bisher { $dark } dunkle und { $light } helle
demand-sight = { $clue } muss genau { $value ->
    [one] 1 Feld
   *[other] { $value } Felder
} sehen und sieht mindestens { $least } und höchstens { $most }
demand-every-square = der Block aus { $cells } braucht mindestens eine Mine
demand-no-three = { $cells } liegen in einer Linie und dürfen nicht alle Minen sein
demand-pair = die Mine auf { $cell } braucht genau eine Mine an ihren Seiten
demand-pair-if = eine Mine auf { $cell } bräuchte genau eine Mine an ihren Seiten
demand-connected = alle Minen müssen sich zu einer Gruppe verbinden lassen
proof-sentence = { $verdict }.
proof-so = { $demand }. Das heißt, { $verdict }.
proof-only-if = { $demand }. Das geht nur so: { $verdict }.
proof-share = { $demand }. Das ergibt für { $cells } insgesamt { $amount }.
proof-then = { $demand }. Zusammen mit den eben genannten Feldern geht das nur so: { $verdict }.
proof-broken = Aber { $demand }. Das kann nicht mehr aufgehen.
proof-broken-by-share = Aber { $demand }. Zusammen mit den eben genannten Feldern kann das nicht aufgehen.
proof-suppose = Angenommen, { $verdict }.
proof-first-case = Es gibt zwei Fälle. Nimm zuerst an, { $verdict }.
proof-second-case = Nimm im anderen Fall an, { $verdict }.
proof-refuted = Die Annahme war also falsch, und { $verdict }.
proof-listed = Betrachte { $clues } und probiere jede Verteilung der Minen aus, die dazu passt. Es sind zu viele Fälle, um sie hier aufzuzählen, aber in jedem gilt: { $verdict }.
proof-rules-listed = Probiere jede Verteilung der Minen aus, die zu den Regeln passt. Es sind zu viele Fälle, um sie hier aufzuzählen, aber in jedem gilt: { $verdict }.
clue-of-line = die { $value } der Linie
clue-of-vein = die { $value } der Ader
clue-of-probe = die { $value } der Sonde
