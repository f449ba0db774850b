offer-lesson = ¿Es nuevo para ti? Haz la lección
coach = Entrenador
habits = En qué se va el tiempo
habits-basis = Según { $games ->
    [one] tu última partida
   *[other] tus últimas { $games } partidas
} sin usar Ayuda ni Riesgo.
habits-basis-imported = Según { $games ->
    [one] la última partida importada
   *[other] las últimas { $games } partidas importadas
}.
habits-too-few = Hacen falta al menos { $needed } partidas sin usar Ayuda ni Riesgo. Por ahora llevas { $games }.
habits-reviewing = Revisando tus partidas: { $done } de { $games }…
column-pattern = Patrón
column-seen = Veces
column-pace = Tiempo medio
column-share = Parte de tu tiempo
column-missed = Fallos
column-trend = Ritmo
trend-faster = Mejora
trend-steady = Estable
trend-slower = Empeora
drills = Ejercicios
drills-puzzles = Posiciones que perdiste y te esperan: { $count }.
start-drills = Entrenar
drill-mastered = Dominado
drill-streak = { $streak } de { $mastery }
drill-task = Cava una casilla que sin duda sea segura.
drill-puzzle = Una posición que perdiste
drill-puzzle-task = Perdiste en la casilla señalada. Esta vez, cava una que sin duda sea segura.
drill-mine = No: esa casilla es una mina.
drill-risky = No: esa casilla tiene un { $percent }% de probabilidad de ser una mina.
drill-given-up = Esta es la solución.
drill-score = Aciertos: { $right } de { $tried }
mines-remaining = Minas restantes: { $mines }
show-me = Muéstrame
next = Seguir
play-lessons = Aprende jugando
lesson-finished = Terminada
lesson-place = Lección { $lesson } de { $lessons } · paso { $step } de { $steps }
lesson-step-done = ¡Bien hecho!
lesson-ready = Ya sabes lo suficiente para jugar un tablero en Fácil. Pulsa Ayuda si te atascas.
next-lesson = Próxima lección
play-easy = Jugar en Fácil
all-lessons = Lecciones
lessons-finished = Lecciones terminadas: { $finished } de { $all }
rating = Nivel
rating-note = Indica la dificultad de las posiciones que resuelves la mitad de las veces.
rating-provisional = Encuentra la casilla segura en unas 15 posiciones y tu nivel se estabilizará.
rating-graph = Tu nivel en { $tries } { $tries ->
    [one] intento
   *[other] intentos
}, de { $first } a { $last }
rating-tries = Intentos: { $tries }
pattern-strongest = Punto fuerte
pattern-weakest = Punto débil
train-weakest = Entrenar punto débil
all-patterns = Entrenar un patrón
drills-of = Ejercicios: { $pattern }
drill-heading = ¿Qué puedes deducir?
drill-right = ¡Correcto!
drill-rated = Esta posición es de nivel { $rating }.
rush = Sprint
rush-note = Tres minutos de posiciones cada vez más difíciles
rush-play = Jugar Sprint
rush-start = Empezar
rush-rules = Tienes tres minutos. Cava una casilla segura en cada posición. Cada { $streak } aciertos seguidos ganas { $bonus } segundos, y cada fallo te quita { $penalty }.
rush-bests = Hoy { $today } · Récord { $best }
rush-paused = En pausa; tiempo restante
rush-to-beat = Resultado a batir
rush-seen = Ya habías visto estas posiciones, así que este Sprint no cuenta como récord.
rush-skip = Saltar posición { $number } (−{ $seconds } s)
rush-next-miss = Ir al fallo { $number }
rush-score = Aciertos
rush-streak = Racha para ganar tiempo
rush-bonus = ¡Racha! +{ $seconds } s
rush-penalty = Fallo: −{ $seconds } s
rush-new-best = ¡Nuevo récord!
rush-friend-scored = Quien te lo envió resolvió { $score }.
rush-best-today = Récord de hoy
rush-best-ever = Récord absoluto
rush-study = Repasar fallos ({ $count })
rush-miss-number = Fallo { $number } de { $count }
rush-send = Enviar a alguien
rush-shared = Resolví { $score } en un Sprint de Mineshaft. Prueba con las mismas posiciones:
rush-bad-link = Este enlace a un Sprint está incompleto o dañado. Pídelo de nuevo y cópialo entero.
first-lesson = ¿Primera vez? Aprende en un minuto
