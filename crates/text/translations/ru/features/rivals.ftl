rivals = Соперники
rivals-note = Гонка на выбранном вами поле: { $board }. Вы видите только, как далеко продвинулся соперник, поэтому партия засчитывается как обычно.
rival-race = Гонка
rival-chosen = Каждая новая партия — гонка. Ваш соперник: { $name }.
rival-stop = Без гонок
rival-best = Ваш рекорд
rival-best-note = Темп вашей самой быстрой победы с этими настройками
rival-no-best = Рекорда нет
rival-no-earlier-best = До этой партии у вас не было рекорда.
rival-ahead-of-best = Вы опередили свой рекорд на { $gap }.
rival-behind-best = Вы отстали от своего рекорда на { $gap }.
rival-hit-mine = Подрыв
rival-beaten = Побеждён
rival-board-too-large = Боты играют на полях размером до { $cells } { $cells ->
    [one] клетки
   *[other] клеток
}.
bot-beginner-note = Ставит много флагов и обдумывает каждый шаг
bot-amateur-note = Обычно берёт бронзу
bot-regular-note = Обычно берёт серебро
bot-expert-note = Играет примерно в темпе золота
bot-champion-note = Быстр, как лучшие турнирные игроки
