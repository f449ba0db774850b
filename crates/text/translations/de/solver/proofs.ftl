mine-count = { $mines ->
    [one] 1 Mine
   *[other] { $mines } Minen
}
pattern-single = Einzelne Zahl
pattern-one-one = 1-1-Muster
pattern-subset = Teilmenge
pattern-one-two = 1-2-Muster
pattern-one-two-one = 1-2-1-Muster
pattern-one-two-two-one = 1-2-2-1-Muster
pattern-overlap = Überlappung
pattern-chain = Kette
pattern-count = Minenzahl
pattern-cases = Fallanalyse
pattern-reduced = { $pattern }, reduziert
list-more = { $first }, { $next }
list-last = { $others } und { $last }
proof-clue-at = die { $number } auf { $place }
proof-ringed-clue = die eingekreiste { $number }
proof-ringed-clues = die eingekreisten Zahlen
proof-many-clues = diese { $count } Zahlen
proof-many-cells = die { $count } markierten Felder
proof-cells-beyond = { $count ->
    [one] 1 Feld jenseits des Randes
   *[other] { $count } Felder jenseits des Randes
}
proof-more-mines = { $count ->
    [one] 1 weitere Mine
   *[other] { $count } weitere Minen
}
proof-are-safe = { $cells } { $count ->
    [one] ist sicher
   *[other] sind sicher
}
proof-are-mines = { $cells } { $count ->
    [one] ist eine Mine
   *[other] sind Minen
}
proof-sentence = { $verdict }.
proof-wrong-flags = { $count ->
    [one] { $cells } ist sicher. Die Flagge dort ist also falsch.
   *[other] { $cells } sind sicher. Die Flaggen dort sind also falsch.
}
proof-crowded = { $clue } berührt nur { $count ->
    [one] ein verdecktes Feld
   *[other] { $count } verdeckte Felder
}. Das heißt, { $verdict }.
proof-crowded-rest = { $clue } braucht { $mines } und hat dafür nur noch { $count ->
    [one] ein Feld
   *[other] { $count } Felder
}. Das heißt, { $verdict }.
proof-crowded-many = { $clues } berühren jeweils nur so viele verdeckte Felder, wie sie Minen brauchen. { $count ->
    [one] Dieses Feld ist also eine Mine.
   *[other] Diese { $count } Felder sind also Minen.
}
proof-full = { $clue } { $count ->
    [0] berührt keine Mine
    [one] hat ihre Mine schon, nämlich { $mines }
   *[other] hat ihre { $count } Minen schon, nämlich { $mines }
}. Das heißt, { $verdict }.
proof-needs = { $clue } braucht { $mines } und hat dafür { $cells } zur Auswahl.
proof-needs-reduced = { $clue } berührt { $known ->
    [one] 1 bekannte Mine
   *[other] { $known } bekannte Minen
}. Sie braucht also { $mines } und hat dafür { $cells } zur Auswahl.
proof-pair-mines = Beide berühren { $shared }, wo höchstens { $most ->
    [one] 1 Mine liegen kann
   *[other] { $most } Minen liegen können
}. Außerhalb davon braucht { $clue } noch { $rest ->
    [one] 1 Mine
   *[other] { $rest } Minen
}. Das heißt, { $verdict }.
proof-pair-safe = Die gemeinsamen Felder, also { $shared }, müssen dann { $count ->
    [one] 1 Mine
   *[other] { $count } Minen
} enthalten. Mehr braucht { $other } nicht. Das heißt, { $verdict }.
proof-suppose = Angenommen, { $verdict }.
proof-first-case = Es gibt zwei Fälle. Nimm zuerst an, { $verdict }.
proof-second-case = Nimm im anderen Fall an, { $verdict }.
proof-too-many = Dann berührt { $clue } aber { $count ->
    [one] eine Mine
   *[other] { $count } Minen
}, und das ist zu viel.
proof-too-few = Dann braucht { $clue } aber { $mines } und hat dafür { $count ->
    [0] kein Feld mehr
    [one] nur noch ein Feld
   *[other] nur noch { $count } Felder
}.
proof-refuted = So kann es nicht sein. Das heißt, { $verdict }.
proof-over-total = Das { $known ->
    [one] wäre aber 1 Mine
   *[other] wären aber { $known } Minen
}, und das Brett hat { $total ->
    [0] keine
   *[other] nur { $total }
}.
proof-left = Das Brett hat { $total ->
    [one] 1 Mine
   *[other] { $total } Minen
}{ $known ->
    [0] , und noch ist keine platziert
   *[other] ; { $known ->
        [one] 1 ist
       *[other] { $known } sind
    } schon platziert, also { $left ->
        [0] bleibt keine übrig
        [one] bleibt 1 übrig
       *[other] bleiben { $left } übrig
    }
}.
proof-one-takes = { $clue } braucht { $mines }.
proof-several-take = { $clues } haben kein ungeklärtes Feld gemeinsam, also brauchen sie { $sum } = { $needed } verschiedene Minen.
proof-count-safe = Für andere Felder bleibt keine Mine übrig. Das heißt, { $verdict }.
proof-count-mines = Damit { $spare ->
    [one] bleibt 1 Mine für das einzige andere Feld
   *[other] bleiben { $spare } Minen für die { $spare } anderen Felder
}. Das heißt, { $verdict }.
proof-count-short = So viele Minen sind aber nicht mehr übrig.
proof-count-over = Dann { $spare ->
    [one] bleibt aber 1 Mine
   *[other] bleiben aber { $spare } Minen
} übrig, und es gibt { $cells ->
    [0] kein anderes Feld
    [one] nur ein anderes Feld
   *[other] nur { $cells } andere Felder
}.
proof-enumerated = Betrachte { $clues } und probiere jede Verteilung der Minen aus, die dazu passt. Es sind zu viele Fälle, um sie hier aufzuzählen, aber in jedem gilt: { $verdict }.
proof-enumerated-count = Betrachte { $clues } und probiere jede Verteilung der übrigen Minen aus, die dazu passt. Es sind zu viele Fälle, um sie hier aufzuzählen, aber in jedem gilt: { $verdict }.
impossible-clash = Unmögliche Stellung: { $count ->
    [one] Die Zahl auf { $places } passt nicht zu den Feldern ringsum
   *[other] Die Zahlen auf { $places } widersprechen sich, denn keine Verteilung der Minen passt zu allen
}
impossible-too-few = Unmögliche Stellung: zu wenige Minen, denn die Minenzahl ist { $mines }, aber die Zahlen brauchen mindestens { $least }
impossible-too-many = Unmögliche Stellung: zu viele Minen, denn die Minenzahl ist { $mines }, aber es ist höchstens Platz für { $most }
impossible-gap = Unmögliche Stellung: Zu den Zahlen würden weniger oder mehr Minen passen, aber nicht genau { $mines }
