endless-mode = Бездна
collection = Коллекция
plain-descent = Простой спуск
plain-descent-note = «Бездна» без пластов, руды и реликвий.
score = Очки
best-depth = Рекорд
spare-lives = Запас жизней
tip-find-stairs = Лестница под одной из закрытых клеток. Идите по компасу.
tip-stairs-found = Лестница! Спускайтесь или очистите этаж ради запасной жизни.
tip-stairs-found-full = Лестница! Спускайтесь или копайте дальше ради очков.
tip-life-earned = Этаж очищен: вы получаете запасную жизнь. Спускайтесь по лестнице.
tip-life-spent = Вас спасла запасная жизнь. Копайте дальше.
stairs-toward = Лестница: на { $direction }
stairs-near = Лестница: рядом
stairs-found = Показать лестницу
lesson-stairs = Лестница
lesson-stairs-text = В режиме «Бездна» откопайте лестницу и нажмите на неё ещё раз, чтобы спуститься. В блёстках есть руда для покупки реликвий, а каждый удар кирки сжигает масло в фонаре.
say-sentence = { $text }.
say-descended = Вы спустились по лестнице.
best-depths = Рекорды глубины в «Бездне»
depths-empty = Вы ещё не играли в режиме «Бездна».
stratum-topsoil = Грунт
stratum-topsoil-rule = Блёстки дают руду для реликвий. Копайте их, а на минах ставьте флаги. Каждый удар сжигает масло.
stratum-cave = Пещера
stratum-cave-rule = В чёрных стенах нет ни мин, ни чисел.
stratum-crystal = Кристалл
stratum-crystal-rule = Клетки здесь — соты, и у числа шесть соседей.
stratum-rockfall = Обвал
stratum-rockfall-rule = Каждая пятая безопасная клетка — щебень без числа.
stratum-vault = Кольцевой штрек
stratum-vault-rule = Противоположные края соединены, числа считают через них.
stratum-fossils = Окаменелости
stratum-fossils-rule = Мин много, но каждая третья лежит на виду.
stratum-lodestone = Магнетит
stratum-lodestone-rule = Компас показывает только расстояние до лестницы.
stratum-timbers = Старая крепь
stratum-timbers-rule = Число считает по две клетки вверх, вниз, влево и вправо.
stratum-echoes = Залы эха
stratum-echoes-rule = Число считает клетки на расстоянии хода коня.
place-of-two = { $first } + { $second }
way-rule = Правило
way-danger = Угроза
way-reward = Награда
descend-to = Вниз: { $place }
danger-none = Нет
danger-more-mines = Больше мин
danger-harder-reasoning = Логика сложнее
danger-far-stairs = Лестница далеко
danger-less-oil = Масла в обрез
piece-strongroom = Кладовая
piece-strongroom-rule = Тесная комната, полная мин. Нужна сложная логика.
piece-gauntlet = Теснина
piece-gauntlet-rule = Один длинный узкий проход с лестницей в дальнем конце.
piece-mother-lode = Главная жила
piece-mother-lode-rule = Жилы повсюду, но и мин больше обычного.
reward-oil = +{ $count } ед. масла
reward-veins = Ещё { $count } { $count ->
    [one] жила
    [few] жилы
   *[other] жил
}
reward-gem = Далёкий самоцвет: +{ $count } ед. руды
reward-rich-ore = Каждая блёстка даёт на 1 ед. руды больше
reward-life = Запасная жизнь у лестницы
reward-half-price = Полцены на следующей Площадке
relic-loupe = Лупа
first-loupe-rule = Каждая жила показывает, сколько мин среди её блёсток.
relic-chalk = Мел
first-chalk-rule = Мел на краю поля считает мины без флага в каждой линии.
relic-canary = Канарейка
first-canary-rule = Одна мина из { $count } лежит на виду.
relic-flask = Фляга
first-flask-rule = В начале каждого этажа на { $count } ед. масла больше.
relic-shovel = Широкая лопата
first-shovel-rule = Аккорд сжигает лишь 1 ед. масла, сколько бы клеток он ни раскопал.
relic-shale = Горючий сланец
first-shale-rule = Каждая раскопанная блёстка даёт { $count } ед. масла.
relic-tongs = Клещи
first-tongs-rule = Флаги на блёстках считаются вдвойне: и верные, и неверные.
relic-magnet = Магнит
first-magnet-rule = На каждом этаже на одну жилу больше.
relic-hammer = Молоток
first-hammer-rule = Жила даёт ещё { $count } ед. руды, если все её блёстки раскопаны или верно отмечены флагом.
relic-press = Маслобойка
first-press-rule = У лестницы вы получаете 1 ед. руды за каждые { $count } ед. оставшегося масла.
relic-helmet = Каска
first-helmet-rule = Сразу даёт запасную жизнь и место ещё для одной.
relic-charm = Оберег
first-charm-rule = Если запасных жизней нет, мина не обрывает забег, а стоит { $count } ед. руды. Затем цена удваивается.
relic-drill = Бур
first-drill-rule = Рядом с каждой жилой с самого начала открыто одно число.
relic-rod = Лоза
first-rod-rule = Компас показывает и направление, и расстояние.
relic-map = Старая карта
first-map-rule = Каждый этаж начинается со второй открытой областью.
relic-tinderbox = Огниво
first-tinderbox-rule = Раскопанная пустая клетка даёт { $count } ед. масла.
relic-tank = Запасной бак
first-tank-rule = Остаток масла спускается с вами, но не больше { $count } ед.
relic-ember = Уголёк
first-ember-rule = Когда масло кончится, блёстки дают руду ещё { $count } { $count ->
    [one] удар
    [few] удара
   *[other] ударов
}.
relic-scales = Весы
first-scales-rule = Блёстка с числом от { $count } и выше даёт втрое больше.
relic-strongbox = Сундук
first-strongbox-rule = Каждый этаж даёт 1 ед. руды за каждые { $count } ед. накопленной, но не больше { $most }.
relic-pennant = Вымпел
first-pennant-rule = У лестницы вы получаете 1 ед. руды за { $count ->
    [one] каждый { $count } верный флаг
    [few] каждые { $count } верных флага
   *[other] каждые { $count } верных флагов
}.
relic-gloves = Рукавицы
first-gloves-rule = Добытая руда удваивается, если покинуть этаж без флагов.
relic-dice = Кости
first-dice-rule = Когда лестница найдена, блёстки дают вдвое больше.
relic-rope = Верёвка
first-rope-rule = Запасная жизнь за каждые { $count } ед. масла, донесённые до лестницы.
pairs-with = Сочетается с реликвией «{ $relic }»
oil = Масло
ore = Руда
relics = Реликвии
pack = Этот этаж и ваши реликвии
no-relics = Реликвий у вас пока нет. Лестница ведёт на Площадку, где их продают.
reward-lost = Потеряна, когда погас фонарь
oil-note = Каждая раскопанная клетка сжигает 1 ед. масла, а те, что открылись следом, бесплатны. Без масла до лестницы дойти можно, но добычи больше не будет.
ore-note = Раскопанная блёстка даёт 1 ед. руды. Блёстка на мине даёт 2 у лестницы, если на ней флаг, она на виду или этаж очищен. Неверный флаг отнимает всё, что дал бы верный, включая награды.
stairs-away = До лестницы { $count } { $count ->
    [one] клетка
    [few] клетки
   *[other] клеток
}
stairs-away-toward = Лестница: { $count } { $count ->
    [one] клетка
    [few] клетки
   *[other] клеток
} на { $direction }
tip-stairs-or-ore = Лестница! Спускайтесь или сперва потратьте масло на блёстки.
tip-oil-low = Масло на исходе. Если оно кончится, этот этаж больше ничего не даст.
tip-dark = Фонарь погас, добычи здесь больше не будет. Идите к лестнице.
tip-stairs-in-dark = Лестница! Спускайтесь, чтобы заправить фонарь.
tip-embers = Фонарь погас, но уголёк ещё освещает блёстки.
tip-charm-paid = Оберег взял руду и спас забег. Копайте дальше.
cell-glint = блёстка
cell-gem = самоцвет
cell-vein-mines = мин в этой жиле: { $count }
say-ore = Найдено руды: { $count }.
landing = Площадка
landing-below = Под этажом { $floor }
haul-dug = Раскопано
haul-mines = Мины с блёстками
haul-fine = Неверные флаги
haul-cleared = Этаж очищен
haul-half-price = Реликвии за полцены
haul-dark = Фонарь погас
landing-buy = Купите реликвию или сберегите руду
landing-ways = Выберите путь вниз
landing-no-offers = У вас уже есть все реликвии, какие можно найти.
price-in-ore = { $count } { $count ->
    [one] руда
   *[other] руды
}
too-dear = Цена товара «{ $relic }» — { $price } ед. руды, а у вас { $ore }.
bought-on-leaving = При спуске вы возьмёте с собой: { $relic }.
shaft-heading = Этаж { $floor } · { $score } { $score ->
    [one] очко
    [few] очка
   *[other] очков
}
ore-found = Добыто руды
shared-run = Забег по ссылке
share-run-link = Те же этажи: { $link }
share-run-note = Ссылка начинает этот забег с первого этажа, и этажи ниже будут те же.
list-next = { $first }, { $next }
bad-run-link = Ссылку на забег не открыть: она обрезана или повреждена. Попросите прислать её снова.
strata = Пласты
feats = Подвиги
lantern-glass = Стекло фонаря
collection-note = Подвиги открывают новые реликвии и цвета фонаря.
not-found-yet = Ещё не найдено
locked-until = Закрыто. { $feat }
feat-done = Совершён
new-feat = Новый подвиг: { $name }
unlocks = Открывает: { $name }
glass-of = Стекло «{ $colour }»
glass-amber = Янтарь
glass-rose = Роза
glass-moss = Мох
glass-frost = Иней
glass-violet = Фиалка
glass-moon = Луна
glass-ruby = Рубин
glass-sea = Море
glass-gold = Золото
chalk-rule = На краю видно число мин без флага в каждой короткой линии.
relic-plumb = Отвес
plumb-rule = На краю видно число мин без флага в каждой длинной линии.
loupe-rule = Каждая жила показывает, сколько мин среди её блёсток.
relic-fork = Камертон
fork-rule = У числа в скобках мины идут одной цепочкой, а у числа между чёрточками — раздельно.
canary-rule = Одна мина из { $count } лежит на виду, если на ней нет блёстки.
drill-rule = Рядом с { $count } { $count ->
    [one] жилой
   *[other] жилами
} сразу открыто несколько чисел.
hammer-rule = Жила даёт { $count } ед. руды, если все её блёстки открыты или верно отмечены флагом.
scales-rule = Раскопанная блёстка с числом от { $least } и выше даёт на { $count } больше.
dice-rule = Пока лестница не найдена, раскопанная блёстка даёт на { $count } больше.
relic-sieve = Сито
sieve-rule = Любая раскопанная клетка с числом от { $least } и выше даёт { $count } ед. руды.
relic-cart = Вагонетка
cart-rule = Блёстка, раскопанная сразу после другой, даёт на { $count } больше.
magnet-rule = На каждом этаже с жилами есть далёкий самоцвет. Он на { $count } ед. руды дороже блёстки.
shale-rule = Раскопанная блёстка возвращает { $count } ед. масла.
tinderbox-rule = Раскопанная пустая клетка даёт { $count } ед. масла.
press-rule = У лестницы каждые { $count } ед. вашего масла дают 1 ед. руды, но не больше { $most }.
ember-rule = Если в запасе не больше { $low } ед. масла, раскопанная блёстка даёт на { $count } больше.
relic-mirror = Зеркало
mirror-rule = Когда лестница найдена, удары в пределах { $count } { $count ->
    [one] клетки
   *[other] клеток
} от неё не сжигают масла.
relic-safety-lamp = Лампа Дэви
safety-lamp-rule = Если запасных жизней нет, мина сжигает { $count } ед. масла из запаса. Затем цена удваивается.
tongs-rule = Флаг на мине с блёсткой даёт на { $count } больше.
pennant-rule = У лестницы вы получаете 1 ед. руды за { $count ->
    [one] каждый { $count } верный флаг
    [few] каждые { $count } верных флага
   *[other] каждые { $count } верных флагов
}.
shovel-rule = Аккорд сжигает лишь 1 ед. масла на каждые две раскопанные клетки.
relic-horn = Пороховница
horn-rule = Покиньте этаж с { $count } { $count ->
    [one] верным флагом
   *[other] верными флагами
} и получите динамит, если есть место.
relic-pliers = Кусачки
pliers-rule = Флаг на мине с блёсткой даёт ещё и { $count } ед. масла.
relic-apron = Кожаный фартук
apron-rule = Запасная жизнь за { $count ->
    [one] каждый { $count } верный флаг
    [few] каждые { $count } верных флага
   *[other] каждые { $count } верных флагов
} в сумме по всем этажам.
rod-rule = Компас показывает и направление, и расстояние.
rope-rule = Найдя лестницу, спуститесь без единого удара и получите { $count } ед. руды.
helmet-rule = В каждом логове, тайнике и на богатом этаже первая мина безвредна.
charm-rule = Если запасных жизней нет, мина стоит { $count } ед. руды. Затем цена удваивается.
relic-broom = Метла
broom-rule = Полностью очищенный этаж, кроме тайника, даёт запасную жизнь.
relic-key = Отмычка
key-rule = Открыты все пути следующего ряда, а тайник отдаёт приз без очистки.
tool-dynamite = Динамит
tool-dynamite-rule = Выберите клетку. Она и её соседи откроются без вреда.
tool-sounder = Мерный шнур
tool-sounder-rule = Выберите клетку, чтобы сосчитать мины в линиях через неё.
tool-probe = Щуп
tool-probe-rule = Выберите клетку, чтобы сосчитать мины в ней и вокруг.
tool-stake = Колышек
tool-stake-rule = Выберите клетку. На ней и её соседях появятся блёстки.
tool-flare = Ракета
tool-flare-rule = Обводит клетку, под которой лестница.
tool-flask = Фляга
tool-flask-rule = Добавляет в запас { $count } ед. масла.
tool-prop = Подпорка
tool-prop-rule = Принимает на себя следующую мину на этом этаже.
miner-hewer = Забойщик
miner-hewer-rule = Берёт жилы целиком и держит подпорку на чёрный день.
miner-surveyor = Геодезист
miner-surveyor-rule = Читает линии и доходит до лестницы за считаные удары.
miner-sapper = Подрывница
miner-sapper-rule = Живёт флагами. Открытая блёстка сама по себе ей ничего не даёт.
miner-lamplighter = Фонарщик
miner-lamplighter-rule = Не носит запасных жизней и копит масло, чтобы платить за мины.
family-survey = Разведка
family-survey-bonus = Добавочных областей на каждом этаже, вдали от лестницы: { $count }.
family-ore = Руда
family-ore-bonus = Раскопанная блёстка даёт на { $count } больше.
family-flame = Пламя
family-flame-bonus = Лестница каждого этажа даёт { $count } ед. масла.
family-flags = Флаги
family-flags-bonus = Флаг на мине с блёсткой даёт на { $count } больше.
family-depths = Недра
family-depths-bonus = Лестница каждого этажа даёт { $count } ед. руды.
burden-high-prices = Товары торговца дороже на { $count } ед. руды.
burden-long-floors = Этажи длиннее на { $count } { $count ->
    [one] клетку
    [few] клетки
   *[other] клеток
}, а лестницы дальше.
burden-cold-camps = Отдых сжигает на { $count } ед. масла больше.
burden-rubble = Везде, кроме логова и тайника, { $count }% безопасных клеток — щебень.
burden-deep-lairs = Логова длиннее ещё на { $count } { $count ->
    [one] клетку
    [few] клетки
   *[other] клеток
}.
burden-hard-rock = На этажах приходится рассуждать больше и сложнее.
burden-no-lives = Запасных жизней у вас быть не может.
feat-first-guardian = Первые шаги
feat-first-guardian-rule = Пройдите первого стража.
feat-vault = Взлом
feat-vault-rule = Очистите тайник.
feat-kin = Родные души
feat-kin-rule = Соберите { $count } { $count ->
    [one] реликвию
    [few] реликвии
   *[other] реликвий
} одного семейства.
feat-second-guardian = Старая гвардия
feat-second-guardian-rule = Пройдите второго стража.
feat-relit = На ощупь
feat-relit-rule = Останьтесь без масла и всё же спуститесь с этого этажа.
feat-drop = Последняя капля
feat-drop-rule = Спуститесь с этажа ниже первого, имея не больше { $count } ед. масла.
feat-veins = До крупицы
feat-veins-rule = Возьмите целиком { $count } { $count ->
    [one] жилу
    [few] жилы
   *[other] жил
} на одном этаже ниже первого.
feat-flags = Твёрдая рука
feat-flags-rule = На одном этаже ниже первого поставьте флаги на { $count } { $count ->
    [one] мину с блёсткой
    [few] мины с блёстками
   *[other] мин с блёстками
} без единого неверного флага.
feat-sweep = Подчистую
feat-sweep-rule = Полностью очистите этаж ниже первого, кроме тайника.
feat-hoard = Бережливость
feat-hoard-rule = Спуститесь по лестнице, имея не меньше { $count } ед. масла.
feat-straight = Только вниз
feat-straight-rule = Пройдите целый акт, ни разу не копая после того, как найдена лестница.
feat-bonanza = Золотое дно
feat-bonanza-rule = Добудьте { $count } ед. руды на одном этаже ниже первого.
feat-bottom = На дне
feat-bottom-rule = Дойдите до дна.
feat-whole-family = Полный набор
feat-whole-family-rule = Соберите все реликвии одного семейства.
feat-deep = Легенда шахты
feat-deep-rule = Дойдите до этажа { $count }.
feat-unhurt = Ни царапины
feat-unhurt-rule = Дойдите до дна без взрывов, погасшего фонаря, советов и шансов.
feat-third-tier = Бригадир
feat-tier-rule = Выиграйте собственный забег на разряде { $count }.
feat-every-miner = Вся смена
feat-every-miner-rule = Выиграйте собственный забег каждым шахтёром.
feat-fifth-tier = Горный мастер
feat-last-tier = Каменное сердце
guardian-pairs = Близнецы
guardian-pairs-rule = У каждой мины общая сторона ровно с одной другой.
guardian-no-three = Смотритель
guardian-no-three-rule = Нет трёх мин подряд в ряду, столбце или по диагонали.
guardian-runs = Ткач
guardian-runs-rule = В скобках мины идут одной цепочкой, в чёрточках — нет.
guardian-double = Весовщик
guardian-double-rule = Подчёркнутые числа считают мины с тёмным уголком за две.
guardian-liars = Лжец
guardian-liars-rule = Число в ромбе завышено или занижено на единицу.
guardian-lying-pairs = Самозванец
guardian-lying-pairs-rule = Мины лежат парами. Число в ромбе лжёт на единицу.
sentences = { $first } { $next }
stratum-lair = Логово
act-number = Акт { $number }
tier-number = Разряд { $number }
floor-of = Этаж { $floor } из { $bottom }
place-quiet = Тихий этаж
place-quiet-note = Мягкая порода и мало руды. Лестница даёт { $count } ед. масла.
place-rich = Богатый этаж
place-rich-note = Много мин и жил. Каждая блёстка даёт на { $count } больше.
place-trader = Торговец
place-trader-note = На Площадке за руду продают реликвии и инструменты.
place-camp = Лагерь
place-camp-note = На Площадке возьмите инструмент или отдохните ради жизни.
place-vault = Тайник
place-vault-note = Очистите его целиком ради реликвии. Уйдёт около 15 ед. масла из запаса.
place-entrance-note = Здесь начинается новая карта.
place-guardian-note = Пройдите его и получите реликвию.
guardian-notice = Этаж { $floor }: { $name }
map-of-act = Карта акта { $number }
advice-first-floor = Идите по компасу к лестнице. В блёстках руда.
advice-two-rules = { $names }. Нажмите: здесь два правила.
advice-empty = Масла нет! Следующий удар стоит жизни.
advice-empty-fatal = Нет ни масла, ни жизней! Следующий удар оборвёт забег.
advice-last-oil = Масла всего { $count }. Кончится — потеряете жизнь.
advice-held = Масла хватит до лестницы, если не трогать руду.
advice-no-spare = Запаса масла нет. Идите к лестнице.
advice-stairs = Лестница! Спускайтесь или тратьте запас на блёстки.
advice-cleared = Этаж очищен. Спускайтесь.
advice-awaiting = Спускаемся…
advice-ran-dry = Масло кончилось. Запасная жизнь зажгла фонарь.
advice-prop = Подпорка приняла эту мину на себя.
advice-helmet = Каска спасла вас от этой мины.
advice-safety-lamp = Лампа Дэви сожгла масло за эту мину.
advice-prop-set = Подпорка простоит до мины или лестницы.
advice-confirm = Нажмите ещё раз. { $rule }
advice-no-use = Сейчас инструмент бесполезен и остаётся у вас.
use-tool = Применить: { $name }
put-tool-away = Убрать инструмент
tools = Инструменты
key-tools = Взять инструмент
spare-oil = Запас масла
oil-spare = запас { $count }
price-in-oil = { $count } { $count ->
    [one] масло
   *[other] масла
}
spare-life = Запасная жизнь
spare-life-rule = Позволяет идти дальше после мины или когда кончится масло.
run-oil-note = Каждая раскопанная клетка сжигает 1 ед. масла. На каждом этаже его дают столько, чтобы хватило до лестницы. Остальное — запас, он спускается с вами. Удар без масла стоит жизни.
run-ore-note = Открытая блёстка даёт { $glint } ед. руды. У лестницы верный флаг на блёстке даёт { $flag }, а неверный отнимает { $flag }, пока есть руда. Для реликвий каждый неверный флаг отменяет один верный. Очищенный этаж ниже первого, кроме тайника, даёт { $clearing }.
family-step = За { $count }: { $bonus }
family-last-step = За { $count }: запасная жизнь. { $bonus }
paid-glints = Блёстки
paid-flagged-mines = Мины с флагом
paid-mines-left = Мины с блёстками на очищенном этаже
cell-together = мины идут одной цепочкой
cell-apart = мины лежат раздельно
cell-liar = лжёт на единицу
cell-double = считает мины на тёмных клетках за две
cell-dark = тёмная
cell-flare = здесь лестница
cell-block-mines = мин в клетке и вокруг неё: { $count }
say-row-mines = Мин без флага в этом ряду
say-column-mines = Мин без флага в этом столбце
landing-prize = Выберите реликвию
landing-camp = Выберите одно
landing-trader = Товары торговца
landing-vault-shut = Тайник не очищен, поэтому приза нет.
rest = Отдых
buy-for = Купить за { $price } { $price ->
    [one] руду
   *[other] руды
}
buy-nothing-marked = Выберите покупку
restock-for = Новый товар за { $price } { $price ->
    [one] руду
   *[other] руды
}
sold = Продано
too-dear-in-oil = Отдых сжигает { $price } ед. масла, а у вас { $oil }.
no-room-for-tool = У вас есть место только для { $count } { $count ->
    [one] инструмента
   *[other] инструментов
}.
no-room-for-life = Больше запасных жизней вам не унести.
bottom = Сердце Горы
bottom-reached = Вы дошли до дна.
bottom-note = Забег выигран, что бы вы ни выбрали. Поднимитесь, чтобы увидеть итог, или спускайтесь дальше без конца.
ride-up = Наверх
ending-bottom = Вы дошли до Сердца Горы.
ending-dry = Вы копали без масла, а запасных жизней не было.
went-on = Вы победили, дойдя до дна, и спустились дальше до этажа { $floor }.
shaft-won = Дно достигнуто · { $score } { $score ->
    [one] очко
    [few] очка
   *[other] очков
}
new-tier = Открыт разряд { $number }
change-start = Сменить
choose-start = Шахтёр и разряд
miners = Шахтёры
guardians = Стражи
tiers = Разряд
tier-note = Каждая победа открывает следующий разряд, а он добавляет одну трудность.
tier-locked = Чтобы открыть, победите на разряде { $number }.
begin-run = Вниз
miner-kit = { $things } и { $oil } ед. масла в запасе.
miner-best = Победа на разряде { $number }
won-on-floor = Победа · { $floor }
landing-way = Путь вниз
tool-group = Инструмент
buy = Купить
new-stock = Новый товар
endless-untried = Двенадцать этажей вниз
endless-deepest = Рекорд: этаж { $floor }
