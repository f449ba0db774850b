offer-lesson = Впервые? Пройдите урок
coach = Тренер
habits = Куда уходят секунды
habits-basis = По вашим последним партиям без советов и шансов (всего { $games }).
habits-basis-imported = По последним импортированным партиям (всего { $games }).
habits-too-few = Нужно не меньше { $needed } { $needed ->
    [one] партии
   *[other] партий
} без советов и шансов. Пока у вас { $games }.
habits-reviewing = Разбираем ваши партии: { $done } из { $games }…
column-pattern = Паттерн
column-seen = Встреч
column-pace = Среднее время
column-share = Доля времени
column-missed = Мимо
column-trend = Тренд
trend-faster = Быстрее
trend-steady = Так же
trend-slower = Дольше
drills = Упражнения
drills-puzzles = Вас ждут проигранные позиции: { $count }.
start-drills = К упражнениям
drill-mastered = Освоено
drill-streak = { $streak } из { $mastery }
drill-task = Откройте одну точно безопасную клетку.
drill-puzzle = Проигранная позиция
drill-puzzle-task = Вы проиграли на отмеченной клетке. Теперь откройте точно безопасную.
drill-mine = Нет: в этой клетке мина.
drill-risky = Нет: шанс мины в этой клетке { $percent }%.
drill-given-up = Вот ответ.
drill-score = Верно { $right } из { $tried }
mines-remaining = Осталось мин: { $mines }
show-me = Показать
next = Далее
play-lessons = Учитесь, играя
lesson-finished = Пройден
lesson-place = Урок { $lesson } из { $lessons } · шаг { $step } из { $steps }
lesson-step-done = Отлично!
lesson-ready = Теперь вы знаете достаточно для уровня «Новичок». Если застрянете, нажмите «Совет».
next-lesson = Новый урок
play-easy = Играть: Новичок
all-lessons = Все уроки
lessons-finished = Пройдено уроков: { $finished } из { $all }
rating = Рейтинг
rating-note = Это сложность позиций, которые вы решаете в половине случаев.
rating-provisional = Найдите безопасную клетку примерно в 15 позициях, и рейтинг устоится.
rating-graph = Ваш рейтинг за { $tries } { $tries ->
    [one] попытку
    [few] попытки
   *[other] попыток
}: от { $first } до { $last }
rating-tries = Попыток: { $tries }
pattern-strongest = Лучше всего
pattern-weakest = Хуже всего
train-weakest = Подтянуть слабое
all-patterns = Отработать паттерн
drills-of = Упражнения: { $pattern }
drill-heading = Что можно доказать?
drill-right = Верно!
drill-rated = Рейтинг этой позиции — { $rating }.
rush = Блиц
rush-note = Три минуты позиций, одна сложнее другой
rush-play = Играть блиц
rush-start = Начать
rush-rules = У вас три минуты. В каждой позиции откройте одну безопасную клетку. Серия из { $streak } { $streak ->
    [one] верного ответа
   *[other] верных ответов
} добавляет { $bonus } { $bonus ->
    [one] секунду
    [few] секунды
   *[other] секунд
}, а промах отнимает { $penalty }.
rush-bests = Сегодня { $today } · Рекорд { $best }
rush-paused = Пауза. Осталось времени
rush-to-beat = Результат друга
rush-seen = Вы уже видели эти позиции, поэтому рекорд в этом блице не засчитывается.
rush-skip = Пропустить №{ $number } (−{ $seconds } с)
rush-next-miss = К промаху { $number }
rush-score = Решено
rush-streak = Серия до прибавки времени
rush-bonus = Серия! +{ $seconds } с
rush-penalty = Промах: −{ $seconds } с
rush-new-best = Новый рекорд!
rush-friend-scored = Результат друга: { $score }.
rush-best-today = Рекорд дня
rush-best-ever = Общий рекорд
rush-study = Разбор промахов ({ $count })
rush-miss-number = Промах { $number } из { $count }
rush-send = Отправить другу
rush-shared = Мой результат в блице Mineshaft — { $score }. Попробуйте те же позиции:
rush-bad-link = Ссылка на блиц обрезана или повреждена. Попросите прислать её снова и скопируйте целиком.
first-lesson = Впервые? Научитесь за минуту
