club = Клуб
club-connecting = Подключение…
club-absent = На этом сайте нет клуба, или его сервер недоступен. Остальная игра работает и без него.
club-offline = Вы не в сети, а клубу нужно подключение. Остальная игра работает и без него.
club-reconnecting = Связь с клубом потеряна. Пробуем снова…
club-door-note = Играйте на зачёт, устраивайте гонки с друзьями или очищайте одно поле вместе. Нужно только имя.
club-sign-in-note = Введите имя и пароль. Если пароля нет, администратор клуба может выдать код вместо него.
club-signed-out = На этом устройстве выполнен выход. Чтобы играть под прежним именем, введите код с другого устройства или пароль.
club-banned-note = Вы по-прежнему можете экспортировать или удалить свои данные либо выйти.
club-name = Имя
club-code = Код клуба
club-password = Пароль
club-join = Вступить
club-sign-in = Войти
club-have-password = У меня есть пароль
club-am-new = Я здесь впервые
club-you-are = Вы — { $name }.
club-my-page = Мой профиль
club-set-password = Задать пароль
club-change-password = Сменить пароль
club-password-note = С паролем можно войти на другом устройстве. На всех остальных устройствах сейчас будет выполнен выход.
club-save = Сохранить
club-password-saved = Пароль сохранён.
club-sign-out = Выйти
club-sign-out-note = У вас нет пароля. Чтобы вернуться под этим именем, понадобится код с другого вашего устройства или от администратора клуба.
club-sign-out-anyway = Всё равно выйти
club-export = Экспорт данных
club-delete = Удалить данные
club-delete-note = Ваше имя, зачётные партии, места и прогресс, который хранит клуб, исчезнут из него навсегда. Рекорды на ваших устройствах останутся.
club-delete-yes = Удалить навсегда
ranked = Зачёт
ranked-game = Зачётная партия
ranked-note = Время считает сервер. Советов и паузы нет, сдача считается поражением, а запись может посмотреть любой.
ranked-open = У вас есть начатая партия: { $contest }. Сначала закончите её.
ranked-give-up = Сдаться
ranked-give-up-question = Сдать эту партию?
ranked-give-up-note = Она будет засчитана как поражение.
ranked-checking = Ждём решения клуба…
ranked-as = В зачёт: { $result }
ranked-place = { $period } №{ $place }
ranked-best-holds = Места вашей лучшей партии: { $places }
ranked-late = Ваш таймер показал { $time }, но ходы дошли до клуба позже, поэтому засчитано время клуба.
ranked-held = Партия настолько быстрая, что пойдёт в зачёт только после проверки администратором клуба.
ranked-refused = Клуб не принял эту партию.
ranked-ended = Эта партия закончена.
club-play-here = Играть здесь
club-daily-board = Клубное поле дня
club-daily-run = Клубный забег дня
club-one-try = Одна попытка, в рейтинг
club-present = Сейчас в клубе
club-alone = Больше никого нет. С вами сыграют боты.
club-and-others = и ещё { $count }
club-dailies-note = У клуба свои игры дня с рейтингом. Вступите, чтобы играть в них здесь.
club-end-run = Закончить забег
club-end-run-note = В зачёт пойдёт этаж, до которого вы дошли. Второй попытки сегодня не будет.
club-leaderboard = Лидеры
club-leaderboard-of = Поле
club-today = Сегодня
club-this-week = Неделя
club-all-time = Всё время
club-depth = Глубина
club-place = Место
club-player = Игрок
club-result = Итог
club-date = Дата
club-higher = Места выше
club-lower = Места ниже
club-no-entries = В этой таблице пока никого нет. Первое место свободно.
club-not-placed = Вас пока нет в этой таблице.
club-after-deletion = Профиль создан после удаления игрока, который видел эту игру дня, так что попытка может быть второй.
club-member-since = В клубе с { $date }
club-played = Партий
club-won = Побед
club-win-rate = % побед
club-bests = Лучшие партии
club-recent = Последние партии
club-races = Гонки
club-no-games = Пока нет.
club-status-open = Идёт
club-status-held = на проверке
club-status-abandoned = Сдана
club-status-struck = Не в зачёт
club-together = Вместе
new-race = Новая гонка
new-coop = Новый кооп
race = Гонка
coop = Кооп
room = Комната
race-rules = У всех одно и то же поле без угадывания. Мина стоит { $seconds } { $seconds ->
    [one] секунду
    [few] секунды
   *[other] секунд
} и одну жизнь из { $lives }. Когда жизни кончатся, вы выбываете из раунда.
coop-rules = Все копают на одном поле без угадывания. Каждая мина стоит команде жизни.
room-code = Код комнаты
room-enter = Войти
room-leave = Покинуть комнату
room-qr = QR-код ссылки на комнату
room-only-here = Ссылка откроется только на этом компьютере. Для других устройств запустите mineshaft --host 0.0.0.0.
room-projector = Для проектора
room-players = Игроки: { $count } из { $most }
room-host = Ведущий
room-watching = Зритель
room-away = Вне сети
room-away-list = Вне сети: { $names }
room-away-count = { $count } вне сети
room-people = Игроки и код комнаты
room-removed = Вход закрыт
room-readmit = Вернуть: { $name }
room-stand-in = Вы заменяете ведущего и можете только запускать раунды.
room-host-away = Матч окончен, а ведущий вне сети.
room-deleted-player = Бывший игрок
room-you-host = Теперь матч ведёте вы.
room-waiting-for = Ждём, когда { $name } начнёт.
room-only-watch = Только смотрю
room-only-watch-note = Вы видите успехи всех игроков, но места не занимаете.
room-remove = Исключить: { $name }
room-remove-note = Этот игрок не вернётся в комнату, пока вы не разрешите.
room-remove-yes = Исключить
room-grid = Сетка
room-rounds = Раунды
room-lives = Жизни
room-rounds-count = Раундов: { $count }
room-lives-count = Жизней: { $count }
room-round-of = Раунд { $round } из { $rounds }
room-board-limit = В этой комнате сторона поля — до { $side } { $side ->
    [one] клетки
   *[other] клеток
}, и нужна хотя бы одна мина.
room-start = Начать
room-go = Старт!
room-penalty = +{ $seconds } с
room-out = Вылет
room-out-at = Вылет · { $percent }%
room-you-are-out = В этом раунде у вас не осталось жизней.
room-out-note = Выбывшие идут после всех финишировавших, по числу клеток, открытых до первой мины.
room-penalty-note = Каждая мина добавила ко времени { $seconds } { $seconds ->
    [one] секунду
    [few] секунды
   *[other] секунд
}.
room-late-note = Ваш последний ход дошёл до клуба с опозданием, и это добавило к вашему времени { $time }.
room-cleared-share = Открыто
room-finished = { $name } на финише.
room-life-lost = Мина! Осталось жизней: { $count }.
room-last-call = Ещё { $seconds } с
room-end-round = Конец раунда
room-end-note = Раунд закончится для всех с нынешним счётом.
room-end-yes = Закончить
room-podium = Пьедестал
room-this-round = Этот раунд
room-match = Весь матч
room-points = Очки
room-points-count = Очков: { $count }
room-rounds-finished = Финиши
room-tie-break = { $finished } { $finished ->
    [one] финиш
    [few] финиша
   *[other] финишей
} за { $time }
room-tie-note = При равенстве очков выше тот, у кого больше финишей, а затем тот, у кого меньше общее время.
room-mines-hit = Мины
room-shares = Вклад каждого игрока
room-share = Вклад
room-cells = Клетки
coop-won = Вы вместе очистили поле за
coop-lost = Последняя жизнь потеряна.
coop-ended = Раунд остановлен.
coop-cleared = Открыто { $percent }%
room-rematch = Реванш
room-next-round = Новый раунд
room-csv = Итоги в CSV
room-to-lobby = В лобби
room-to-lobby-note = Матч на этом закончится. Его счёт сохранится в разделе «Прошлые итоги».
room-earlier = Прошлые итоги
room-earlier-match = Матч
refused-outdated = У этой страницы и клуба разные версии. Обновите страницу.
refused-unavailable = База данных клуба сейчас недоступна. Пробуем снова…
refused-too-fast = Слишком много попыток. Немного подождите и повторите.
refused-not-joined = Сначала вступите в клуб.
refused-banned = Администратор клуба заблокировал этого игрока.
refused-wrong-code = Это не код клуба. Узнайте его у администратора.
refused-name-length = В имени должно быть от 1 до { $most } { $most ->
    [one] символа
   *[other] символов
}, в том числе хотя бы одна буква или цифра.
refused-name-characters = В имени не может быть невидимых символов. Наберите его заново.
refused-name-taken = В клубе уже есть игрок с таким или похожим именем: { $name }. Если это вы, нажмите «У меня есть пароль». Если пароля нет, попросите код у администратора клуба. Иначе выберите другое имя.
refused-password-length = В пароле должно быть от { $least } до { $most } { $most ->
    [one] символа
   *[other] символов
}.
refused-wrong-password = Имя или пароль не подходят. Администратор клуба может выдать код, который вводится вместо пароля.
refused-no-player = Игрока с таким именем нет.
refused-no-game = Такой партии нет.
refused-hidden-today = Записи игры дня скрыты до конца дня, то есть до полуночи по UTC.
refused-quota = Ваши зачётные партии заняли все { $megabytes } МБ, которые игрок может сохранить за сутки. Попробуйте позже.
refused-elsewhere = Вы открыли это в другой вкладке или на другом устройстве.
refused-no-room = Комнаты с таким кодом нет. Комната закрывается, если пустует сутки.
refused-room-full = В этой комнате нет мест.
refused-removed = Ведущий исключил вас из комнаты. Если вам разрешат вернуться, попробуйте снова.
refused-not-host = Это может сделать только ведущий.
refused-too-few = Нужны хотя бы два игрока. Отправьте кому-нибудь ссылку.
refused-too-many-results = В этой комнате больше нет места для итогов. Чтобы играть дальше, создайте новую.
refused-unfit-board = Поле такого размера нельзя создать без угадывания.
refused-too-sparse = Мин так мало, что первый же клик открыл бы всё поле.
refused-too-dense = Такое поле нельзя создать без угадывания. При этом размере возьмите не больше { $mines } { $mines ->
    [one] мины
   *[other] мин
}.
room-bot = Бот
room-add-bot = Добавить бота
room-too-many-bots = В гонке может быть не больше { $most } { $most ->
    [one] бота
   *[other] ботов
}.
club-have-device = Играю на другом устройстве
pairing = Другое устройство
pairing-note = На устройстве, где вы уже вошли в клуб, откройте «Клуб» и нажмите «Добавить устройство». Введите здесь код с него.
pairing-code = Код
pairing-as = Играть как { $name } и на этом устройстве?
pairing-same = Это устройство уже принадлежит этому игроку. Код нужен для другого устройства.
pairing-replaces = Здесь будет выполнен выход из профиля { $name }.
pairing-done = На этом устройстве выполнен вход в клуб.
devices = Ваши устройства
device-add = Добавить устройство
device-added = Устройство добавлено.
device-qr = QR-код для входа на другом устройстве
device-code-note = Отсканируйте это другим устройством или откройте на нём «Клуб», нажмите «Играю на другом устройстве» и введите код. Он сработает один раз в течение { $minutes } { $minutes ->
    [one] минуты
   *[other] минут
}. Любой, кто его узнает, сможет играть от вашего имени.
device-new-code = Код устарел. Показать новый
device-unnamed = Другое устройство
device-seen = Было в сети { $day }
device-remove = Убрать
device-remove-question = Выйти на том устройстве?
device-remove-note = С него больше нельзя будет играть от вашего имени и получать ваш прогресс. Сохранённые на нём партии останутся.
device-remove-yes = Выйти на нём
progress-switch = Хранить мой прогресс в клубе
progress-question = Хранить ваш прогресс в клубе?
progress-note = Тогда рекорды, сохранённые партии, задачи и уроки будут с вами на любом устройстве. Другие игроки их не видят, и в зачёт они не идут.
progress-yes = Хранить в клубе
progress-no = Нет, только на устройствах
progress-on = Прогресс всегда с вами
progress-off = Прогресс остаётся на этом устройстве
progress-off-note = В клубе хранятся только зачётные партии и гонки.
progress-apart = Ваш прогресс сюда не поступает
progress-apart-note = Чужие партии хранятся отдельно, поэтому это устройство не отправляет и не получает ваш прогресс.
progress-turn-on = Включить
progress-turn-off = Отключить
progress-turn-off-question = Больше не хранить прогресс?
progress-turn-off-note = Клуб удалит свою копию. На каждом вашем устройстве останется то, что на нём есть.
progress-turn-off-yes = Удалить копию в клубе
progress-whose = Чьи партии на этом устройстве?
progress-held-games = На этом устройстве { $count ->
    [1] одна партия. Если она ваша, то навсегда войдёт
    [one] { $count } партия. Если они ваши, то навсегда войдут
    [few] { $count } партии. Если они ваши, то навсегда войдут
   *[other] { $count } партий. Если они ваши, то навсегда войдут
} в прогресс игрока { $name }.
progress-held-other = На этом устройстве есть задачи или уроки. Если их проходили вы, они навсегда войдут в прогресс игрока { $name }.
progress-anothers = Здесь играл другой участник клуба.
progress-mine = Мои: добавить
progress-not-mine = Не мои: хранить отдельно
progress-wipe = Убрать мои партии с устройства
progress-wipe-note = Они останутся в клубе и на других ваших устройствах.
progress-sending = Отправляем свежий прогресс…
progress-not-wiped = Клуб получил ещё не всё, поэтому ничего не убрано.
progress-starting = Синхронизация с клубом…
progress-moving = Синхронизация партий: { $moved } из { $total }
progress-caught-up = Последняя синхронизация с клубом: { $day } в { $time }.
progress-caught-up-today = Последняя синхронизация с клубом: в { $time }.
progress-outage = Клуб недоступен. Ваш прогресс будет отправлен позже.
progress-signed-out = На этом устройстве выполнен выход из клуба, поэтому прогресс остаётся здесь.
progress-no-storage = Хранилище браузера заполнено или заблокировано, поэтому прогресс не загрузить.
progress-left-out = { $count ->
    [1] Одна партия слишком велика для клуба и остаётся
    [one] { $count } партия слишком велика для клуба и остаётся
    [few] { $count } партии слишком велики для клуба и остаются
   *[other] { $count } партий слишком велики для клуба и остаются
} на этом устройстве.
progress-usage = Занято { $used } из { $quota } МБ
progress-overtaken = Вы уже продолжили эту партию на другом устройстве.
refused-pairing-code = Код введён с ошибкой, уже использован или устарел. Другое ваше устройство может показать новый.
refused-progress-not-kept = Сейчас клуб не хранит ваш прогресс. Это можно включить в разделе «Клуб».
refused-progress-full = Ваше место в клубе заполнено, поэтому новые партии остаются на этом устройстве. Чтобы освободить его, удалите старые партии в «Рекордах».
