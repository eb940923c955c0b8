### A model-made translation of en.ftl.

## The language

language-name = Русский
language-direction = ltr
language-decimal = ,

## The status line. This section comes before the next, and is read without it.

line-context = контекст { $percent }%
line-five_hour = 5 ч { $percent }%
line-seven_day = нед. { $percent }%

## Sessions

state-needs_you = Ждёт вас
state-unseen = Не просмотрен
state-working = Работает
state-idle = Простаивает
state-muted = Заглушён
state-with-age = { $state } уже { $age }
group-muted = Заглушённые

count-needs_you =
    { $count ->
        [one] { $count } сеанс ждёт вас
        [few] { $count } сеанса ждут вас
        [many] { $count } сеансов ждут вас
       *[other] { $count } сеанса ждут вас
    }
count-unseen =
    { $count ->
        [one] { $count } сеанс с непросмотренным результатом
        [few] { $count } сеанса с непросмотренными результатами
        [many] { $count } сеансов с непросмотренными результатами
       *[other] { $count } сеанса с непросмотренными результатами
    }
count-working =
    { $count ->
        [one] { $count } сеанс работает
        [few] { $count } сеанса работают
        [many] { $count } сеансов работают
       *[other] { $count } сеанса работают
    }
count-muted =
    { $count ->
        [one] { $count } сеанс заглушён
        [few] { $count } сеанса заглушены
        [many] { $count } сеансов заглушено
       *[other] { $count } сеанса заглушено
    }

summary-needs_you =
    { $count ->
        [one] { $count } ждёт вас
        [few] { $count } ждут вас
        [many] { $count } ждут вас
       *[other] { $count } ждут вас
    }
summary-unseen = { $count } не просм.
summary-working = { $count } в работе
summary-idle = { $count } в простое
summary-muted =
    { $count ->
        [one] { $count } заглушён
        [few] { $count } заглушены
        [many] { $count } заглушено
       *[other] { $count } заглушено
    }

reason-permission = Разрешение
reason-question = Вопрос
reason-plan = Утвердите план
reason-background = Готово, но идёт фоновая команда
reason-failed = Ошибка
reason-quota = Квота исчерпана
reason-asked = Задал вам вопрос
reason-with-subject = { $reason }: { $subject }
error-rate_limit = лимит запросов
error-overloaded = сервис перегружен
error-server_error = ошибка сервера
error-authentication_failed = во входе отказано
error-billing_error = проблема с оплатой
error-invalid_request = недопустимый запрос
error-max_output_tokens = слишком длинный ответ
note-resets = сброс в { $time }
note-was-reset = сброс был в { $time }
note-guessed = Предположение по выводу
note-stalled = Нет активности { $age }

muter-user = Заглушён вами до закрытия терминала
muter-environment = Заглушён навсегда через BELLBOARD_IGNORE

place-terminal = В терминале редактора
place-outside = В терминале вне редактора
place-tmux = В tmux
place-chat = В панели агента в редакторе
place-background = В фоне
place-unknown = В одном из нескольких терминалов

peek-tokens = токенов: { $tokens }
peek-cached = { $cached } из кэша
peek-cache-expires = кэш истечёт через { $length }
peek-cache-expired = кэш истёк
peek-expires = истечёт через { $length }
peek-expired = истёк
peek-pid = pid { $pid }

effort-minimal = Мин.
effort-low = Низкое
effort-medium = Среднее
effort-high = Высокое
effort-xhigh = Оч. выс.
effort-max = Ультра

agent-claude = Claude Code
agent-codex = Codex
agent-copilot = Copilot CLI
agent-other = Команда

session-stand-in-name = { $folder } { $time }

age-seconds = { $count } с
age-minutes = { $count } мин
age-hours = { $count } ч
age-days = { $count } д
length-hours = { $hours } ч { $minutes } мин
length-days = { $days } д { $hours } ч
moment-weekday =
    { $day ->
        [1] пн
        [2] вт
        [3] ср
        [4] чт
        [5] пт
        [6] сб
       *[7] вс
    } { $time }
moment-date = { $day }.{ $month }.{ $year } { $time }

labelled = { $label }: { $value }
list-separator = { ", " }
list-and-more = { $names } и ещё { $count }
thousands = { $high } { $low }
percent = { $percent }%
estimate = ~{ $value }
unknown = –
number = { $count }
lines-added = +{ $count }
lines-removed = −{ $count }
lines-changed = +{ $added } −{ $removed }

## Acting on a session

session-closed = Этот сеанс уже закрыт.
unavailable-done = Менять нечего.
unavailable-ignored = В окружении этого сеанса задана переменная BELLBOARD_IGNORE, поэтому он остаётся заглушённым.
unavailable-no_reply = В этом сеансе ещё нет ответов.
unavailable-no_prompt = В этом сеансе ещё не было промптов, поэтому имя составить не из чего.
unavailable-no_agent = Дать имя можно только сеансу агента. Вместо этого переименуйте терминал.
unavailable-no_terminal = Этот сеанс работает не в терминале открытого окна редактора.
unavailable-shared_terminal = Этот сеанс делит терминал с другими, поэтому не использует его имя.
unavailable-no_keyboard = Ничего не отправлено: ввод в этом терминале сейчас не дошёл бы до агента.
unavailable-in_turn = Ничего не введено: агент работает или ждёт вашего ответа.
unavailable-not_in_turn = Ничего не отправлено: агент уже остановился.
unavailable-not_at_prompt = Ничего не введено: агент сейчас не принимает промпт. Возможно, у него открыто меню.

open-outside = Этот сеанс работает в терминале вне редактора: pid { $pid }, папка { $folder }.
open-unknown = Bellboard пока не знает, какой терминал в { $folder } показывает этот сеанс. Это выяснится на следующем ходе.
open-in-tmux = Теперь tmux показывает панель этого сеанса в терминале вне редактора: pid { $pid }, папка { $folder }.
open-no-window = Окно редактора с этим сеансом не подключено к Bellboard: pid { $pid }, папка { $folder }.
open-other-tab = Сеанс открыт в окне проекта { $project }. В браузере переключиться на него можете только вы.
open-no-chat-command = В расширении { $agent } нет команды для показа чата. Обновите его или откройте чат из него самого.
tmux-failed = tmux не выполнил команду: { $cause }.
reply-unreadable = Не удаётся прочитать стенограмму сеанса: { $cause }.
reply-copied = Скопирован последний ответ сеанса { $name }
action-fits-none = Сейчас нет сеансов, к которым это применимо.
keys-too-late = Ничего не введено: это окно слишком долго было недоступно.
next-none = Ни один агент вас не ждёт

launch-failed = Не удаётся запустить { $program }: { $cause }.
launch-not-found = программы нет в PATH
launch-no-claude = `claude` нет в PATH
launch-no-folder = Папки сеанса { $folder } больше нет.

ask-compact = Сжать контекст сеанса «{ $name }»?
ask-close = Закрыть терминал сеанса «{ $name }»?
ask-close-detail = Будут завершены агент, его текущий ход и всё остальное в этом терминале. Недописанный там текст пропадёт. Диалог сохранится, и к нему можно вернуться командой «Возобновить сеансы».
ask-close-command = Всё, что работает в этом терминале, будет завершено.
ask-close-detached = Агент продолжит работать: этот терминал лишь показывает его. Чтобы снова подключиться, откройте сеанс.
ask-rename = Новое имя сеанса и его терминала
ask-rename-empty = Введите имя.

## Alerts

alert-who = «{ $name }»
alert-who-in = «{ $name }» в проекте { $project }
alert-permission = Сеанс { $who } просит разрешения
alert-question = Сеанс { $who } задаёт вопрос
alert-plan = Сеанс { $who } просит утвердить план
alert-needs_you = Сеанс { $who } ждёт вас
alert-finished = Сеанс { $who } закончил работу
alert-failed = Сеанс { $who } остановился с ошибкой
alert-quota = Сеанс { $who } исчерпал квоту
alert-after = { $text } спустя { $length }
alert-sentence = { $text }.
alert-with-subject = { $text }: { $subject }
alert-with-question = { $text } и задал вам вопрос.
alert-with-reset = { $text }. Лимит сбросится в { $time }.
alert-reminder = Без ответа с { $time }. { $text }
alert-parked = Сеанс { $who } не продолжил работу, хотя лимит сброшен в { $time }.
burst-needs_you =
    { $count ->
        [1] Сеанс { $names } ждёт вас.
        [one] { $count } сеанс ждёт вас: { $names }.
        [few] { $count } сеанса ждут вас: { $names }.
        [many] { $count } сеансов ждут вас: { $names }.
       *[other] { $count } сеанса ждут вас: { $names }.
    }
burst-reminder =
    { $count ->
        [1] Сеанс { $names } всё ещё ждёт.
        [one] { $count } сеанс всё ещё ждёт: { $names }.
        [few] { $count } сеанса всё ещё ждут: { $names }.
        [many] { $count } сеансов всё ещё ждут: { $names }.
       *[other] { $count } сеанса всё ещё ждут: { $names }.
    }
burst-parked =
    { $count ->
        [1] У сеанса { $names } снова есть квота.
        [one] У { $count } сеанса снова есть квота: { $names }.
        [few] У { $count } сеансов снова есть квота: { $names }.
        [many] У { $count } сеансов снова есть квота: { $names }.
       *[other] У { $count } сеанса снова есть квота: { $names }.
    }
burst-failed =
    { $count ->
        [1] Сеанс { $names } остановился с ошибкой.
        [one] { $count } сеанс остановился с ошибкой: { $names }.
        [few] { $count } сеанса остановились с ошибкой: { $names }.
        [many] { $count } сеансов остановились с ошибкой: { $names }.
       *[other] { $count } сеанса остановились с ошибкой: { $names }.
    }
burst-finished =
    { $count ->
        [1] Сеанс { $names } закончил работу.
        [one] { $count } сеанс закончил работу: { $names }.
        [few] { $count } сеанса закончили работу: { $names }.
        [many] { $count } сеансов закончили работу: { $names }.
       *[other] { $count } сеанса закончили работу: { $names }.
    }
alert-go = Перейти к сеансу
alert-snooze = Отложить
alert-dismiss = Закрыть
alert-unsilence = Включить звук звонка
alert-command-failed = Команда оповещения завершилась с ошибкой в { $time }: { $cause }.

pin-name = Bellboard: ожидающий агент
pin-more = +{ $count }

pause-name = Bellboard: пауза
pause-pick = На сколько приостановить оповещения, напоминания и звуки? Выберите время или введите число минут.
pause-minutes =
    { $count ->
        [one] { $count } минута
        [few] { $count } минуты
        [many] { $count } минут
       *[other] { $count } минуты
    }
pause-hours =
    { $count ->
        [one] { $count } час
        [few] { $count } часа
        [many] { $count } часов
       *[other] { $count } часа
    }
pause-until = до { $time }
pause-begun = Оповещения приостановлены до { $time }.
pause-ended = Оповещения включены.
pause-hint = Оповещения приостановлены. Щёлкните, чтобы возобновить их.
pause-too-long = Пауза длится не более 7 дней. Чтобы отказаться от оповещения насовсем, отключите его в параметрах.

speech-question = { $project }: есть вопрос.
speech-approval = { $project }: нужно ваше разрешение.
speech-finish = { $project }: работа завершена.
speech-failure = { $project }: остановлено из-за ошибки.

cue-question = Вопрос
cue-approval = Разрешение
cue-finish = Конец работы
sound-all = Все три подряд
sound-preview-pick = Выберите звук, чтобы прослушать его.
sound-choose-pick = Какой звук заменить своим файлом?
sound-browse = Выбрать файл…
sound-reset = Использовать сигнал Bellboard
sound-files = Звуки
sound-refused = Не удаётся использовать { $path } как звук: { $cause }.
sound-too-large = файл больше { $limit } МБ
sound-unknown-format = в файле нет звука в формате mp3, wav или ogg
sound-no-player = Не найден проигрыватель файлов { $format }. Установите один из этих: { $programs }.
sound-no-voice = Не найден синтезатор речи, поэтому при оповещениях звучит сигнал. Установите один из этих: { $programs }.
sound-failed = Не удалось воспроизвести звук: { $cause }.
sound-voice-failed = Синтезатор речи не сработал, поэтому прозвучал сигнал: { $cause }.
sound-voice-english = Синтезатор не смог использовать выбранный язык ({ $language }) и говорил по-английски: { $cause }.
sound-remote = В удалённом окне любой звук — это звонок терминала, который редактор воспроизводит на вашей стороне.
sound-bell-silent = В удалённом окне любой звук — это звонок терминала, а он в редакторе пока беззвучный.
sound-no-terminal = В удалённом окне любой звук — это звонок терминала, а в этом окне терминалов нет.

## Names

naming-at_next_prompt = Агент не подтвердил это имя. Он получит его с вашим следующим промптом.
naming-own = Агент не принял это имя, поэтому его показывает только Bellboard.
naming-confirmed = Агент подтвердил это имя.
naming-unconfirmed = имя не подтверждено
naming-blank = Имя не может быть пустым.
naming-done = Присвоено имя «{ $name }». { $status }
naming-asking = Claude подбирает имя для сеанса «{ $name }»…
naming-offer = Переименовать «{ $name }» в «{ $suggestion }»?
naming-failed = Claude не предложил имя: { $cause }.
naming-offer-title = { $failure } Использовать заголовок самого агента в виде «{ $suggestion }»?
naming-no-answer = его ответ не похож на имя
naming-from-title = { $failure } Это имя составлено из заголовка самого агента.
naming-timed-out = он не ответил за { $seconds } с
naming-accept = Принять
naming-edit = Изменить
naming-no = Нет
naming-ask = Новое имя сеанса
naming-copy = Копировать имя

## Resuming

ended-cut_off = Оборван
ended-ended_by_user = Завершён вами
ended-unknown = Завершён без наблюдения
ended-mid-turn = { $reason }, посреди хода
resume-offer =
    { $count ->
        [1] Сеанс агента был оборван: { $names }.
        [one] Был оборван { $count } сеанс агентов: { $names }.
        [few] Было оборвано { $count } сеанса агентов: { $names }.
        [many] Было оборвано { $count } сеансов агентов: { $names }.
       *[other] Было оборвано { $count } сеанса агентов: { $names }.
    }
resume-offer-name-mid-turn = { $name } (посреди хода)
resume-all =
    { $count ->
        [1] Возобновить
       *[other] Возобновить все
    }
resume-choose = Выбрать…
resume-pick = Выберите сеансы для возобновления: каждый откроется в своём терминале
resume-ago = был активен { $age } назад
resume-none = Нет сеансов для возобновления. Bellboard помнит те, которые видел запущенными за последние 30 дней.
resume-hint = `bellboard resume ID` возобновляет сеанс в этом терминале.
resume-still-runs = Сеанс { $name } всё ещё запущен (pid { $pid }).
resume-was-mid-turn = Сеанс { $name } завершился посреди хода. Проверьте, что агент не доделал, и попросите его продолжить.

## explain

explain-needs_you = Агент сообщает, что ждёт вас. Это состояние снимется, только когда он двинется дальше.
explain-unseen = После вашего последнего просмотра закончился ход. Это состояние снимет просмотр или новый промпт.
explain-working = Агент сообщает, что выполняется ход или работает субагент, либо так было менее 250 мс назад.
explain-background = Активного хода нет, но выполняется запущенная в нём команда. Некоторое время это считается работой.
explain-idle = Активного хода нет, и ни один не закончился после вашего последнего просмотра или ввода.
explain-evidence = Основания
explain-dated = { $says } ({ $time })
explain-changes = Последние изменения
explain-no-engine = Неизвестны: их хранит движок, а он не запущен.

source-process = Система
source-looks = Ваши просмотры
source-settings = Параметры
source-mute = Заглушение
source-terminal = Терминал сеанса
evidence-process = Процесс { $pid } жив, и именно в нём сеанс работает или отображается.
evidence-idle = Агент простаивает.
evidence-busy = Агент занят.
evidence-shell = Активного хода нет, но выполняется фоновая команда.
evidence-permission = Агент ждёт разрешения.
evidence-input = Агент ждёт ответа.
evidence-waiting = Агент ждёт чего-то, неизвестного Bellboard.
evidence-no-status = Статус не указан, поэтому решает стенограмма.
evidence-unreadable = Не удаётся прочитать: { $cause }.
evidence-no-transcript = Файла нет. Агент создаёт его при первом промпте.
evidence-no-turn = После последнего прерывания, отказа или команды ни один ход не дошёл до конца.
evidence-turn-open =
    { $calls ->
        [0] Ход не закончен.
        [one] Ход не закончен, { $calls } вызов инструмента пока без результата.
        [few] Ход не закончен, { $calls } вызова инструментов пока без результата.
        [many] Ход не закончен, { $calls } вызовов инструментов пока без результата.
       *[other] Ход не закончен, { $calls } вызова инструментов пока без результата.
    }
evidence-replied = Последний ход закончился ответом.
evidence-asked = Последний ход закончился вопросом.
evidence-failed = Последний ход закончился ошибкой API.
evidence-quota = Последний ход закончился из-за исчерпания квоты.
evidence-lock = Блокировку удерживает процесс { $pid }.
evidence-own-terminal = Сеанс работает в собственном процессе, поэтому терминал известен точно.
evidence-unattached = Сеанс не показан ни в одном терминале, но общий сервер Codex продолжает его ход.
evidence-title-asks = Его заголовок сообщает, что нужно действие.
evidence-output = Состояние — лишь предположение: команда работает, пока что-то выводит, и закончила, когда затихла.
evidence-shell-command = Об этой команде сообщает интеграция редактора с оболочкой.
evidence-looked = Ваш последний просмотр этого сеанса.
evidence-never-looked = Вы не просматривали этот сеанс. Всё, что закончилось до первого запуска Bellboard, считается просмотренным.
evidence-background-timeout = При фоновой команде сеанс считается работающим ещё { $timeout } после хода.

## Heat

band-cold = Холодно
band-warm = Тепло
band-toasty = Жарко
band-hot = Горячо
band-blazing = Пекло
band-critical = Критично
band-meltdown = Перегрев
metric-context = Контекст
metric-five_hour = Пятичасовой лимит
metric-weekly = Недельный лимит
metric-focus = Фокус
brief-context = Контекст
brief-five_hour = 5 ч
brief-weekly = Нед.
brief-focus = Фокус
basis-agent = по данным агента
basis-window = от всего окна
basis-compaction = от порога сжатия

heat-name = Bellboard: нагрев
heat-word-critical = ПОРА СЖАТЬ
heat-word-limit = (ЛИМИТ: { $limit })
heat-word-meltdown = ПЕРЕГРЕВ
heat-headline = { $band }: { $metric } { $percent }
heat-unknown = Заполненность контекста пока неизвестна.
heat-labelled = { $label } { $value }
heat-ended = { $name } (завершён)
heat-focus-note = Фокус — это доля токенов диалога, относящихся к файлам, которые ещё используются. Это не оценка смысла и не доля окна контекста.
heat-simulated = (симуляция)
heat-simulated-note = Это симуляция. Её отключает команда «Завершить симуляцию».
heat-simulate-pick = Выберите уровень или введите процент
heat-from = от { $percent }%
heat-readings-pick = Нагрев всех сеансов. Выберите сеанс, чтобы перейти к нему.
heat-readings-none = Ни у одного сеанса пока нет показаний. Они появляются с первым ответом агента.
heat-followed = это окно следит за ним
heat-has-ended = завершён

tint-anyway = Всё равно окрасить
tint-not-here = Не в этой рабочей области
tint-stop = Отключить окраску
tint-open-settings = Открыть файл параметров
tint-no-folder = Bellboard не может окрасить окно без папки. Откройте папку или задайте для bellboard.tint значение «global».
tint-reset = Цвета Bellboard удалены.
tint-comes-back = Цвета Bellboard удалены. Они вернутся при следующем изменении нагрева или эмблемы.

## Quota

limit-five_hour = Пятичасовой
limit-seven_day = Недельный
limit-of-length = Лимит на { $length }
limit-of-model = { $limit }, только { $model }
pace-today = Сегодня
pace-three_days = Предыдущие 3 дня
pace-period = В среднем за период
outlook-runs_out = В запасе { $length }, до { $time }, при расходе { $rate } п. п. в час
outlook-resets_first = Сброс наступит раньше; в запасе { $length } при расходе { $rate } п. п. в час
outlook-spent = Ничего не осталось
outlook-unused = Расхода нет, поэтому квота не закончится
outlook-too_early = Мало данных: идёт только первый час
outlook-too_little_history = Мало данных
outlook-over-a-year = больше года

usage-used = Израсходовано { $percent }
usage-resets = сброс в { $time }, через { $length }
usage-was-reset = Нет данных после сброса в { $time }
usage-unknown = Нет данных
usage-money = { $used } из { $budget } { $currency }
usage-money-uncapped = Потрачено { $used } { $currency }, без ограничения
usage-stale = Данные получены { $age } назад; расход с тех пор не учтён. { $how }
refresh-claude = Чтобы обновить их, выполните /usage в Claude Code или `bellboard usage --refresh`.
refresh-codex = Чтобы обновить их, отправьте промпт в Codex.
usage-none = Данных о квотах пока нет.
usage-none-hint = Лимиты доступны при входе по подписке. Они берутся из ответов Codex, а в Claude Code — из статусной строки или /usage.
usage-none-hint-cli = Лимиты доступны при входе по подписке. Выполните `bellboard setup statusline` или /usage в Claude Code либо отправьте промпт в Codex.
usage-no-such-limit = Лимита с именем { $name } нет. Доступны: { $names }.
usage-refresh-failed = Не удаётся выполнить `claude -p /usage` для { $folder }: { $cause }.
usage-not-signed-in = Ни в одной папке конфигурации Claude Code нет входа по подписке, поэтому данные не получены.
usage-chart = Расход за этот период и прогнозы
usage-warning-title = Израсходовано { $percent }% квоты ({ $limit })
usage-connecting = Чтение лимитов…

## Set-up

part-statusline = Статусная строка
part-hooks = Хуки
part-skill = /remaining
part-tabs = Описание вкладки
part-copilot = Спиннер Copilot
part-old_hooks = Конфликтующие хуки
part-about-statusline = Точные данные о контексте и квотах от Claude Code. Ваша статусная строка по-прежнему отображается.
part-about-hooks = Плагин Claude Code, который быстрее называет ожидающий инструмент, сообщает тип ошибки и переименовывает сеанс без ввода в терминал.
part-about-skill = Команда Claude Code, которая выводит отчёт о расходе.
part-about-tabs = Позволяет показывать метки, если вы задали своё описание вкладки.
part-about-copilot = Отключает метку выполнения, которая скрывает метку Bellboard.
part-about-old_hooks = Убирает ваши хуки, которые ставят метки. Откат возвращает их.

setup-done = Есть в { $path }.
setup-missing = Пока нет в { $path }.
setup-removed = Было в { $path }, но что-то это удалило.
setup-outdated = Есть в { $path }, но в другом виде.
setup-linked = { $path } — ссылка на файл, который и так изменяется.
setup-no-binary = Исполняемый файл { $path } пропал или не запускается. Его восстановит `bellboard setup`.
setup-nowhere = Не требуется: параметры этой программы не найдены.
setup-tabs-default = Не требуется: в { $path } не задано описание вкладки.
setup-tabs-hidden = В { $path } задано описание вкладки, которое скрывает метки.
setup-copilot-competes = В { $path } не отключена собственная метка выполнения Copilot.
setup-own-skill = У вас есть своя команда /remaining, поэтому { $path } остаётся без изменений.
setup-old-hooks = В { $path } есть хуки, которые ставят конфликтующие метки. `bellboard setup old-hooks` убирает их, а --undo возвращает.
setup-will-take-hooks = В { $path } есть хуки, которые ставят метки. Всё остальное, что они делают, тоже перестанет работать.
setup-will-put-back = Ваши хуки будут возвращены в { $path }.
setup-other-command = В { $path } будет записана новая команда.
setup-command-runs-us = { $path } остаётся без изменений: новая команда сама запускает `bellboard statusline`.
setup-own-plugin = { $path } остаётся без изменений: в этой папке ваш собственный плагин.
setup-record-damaged = Запись о настройке { $path } повреждена, поэтому откат не затронет tabs, copilot и old-hooks. Резервные копии по-прежнему доступны через `bellboard setup --restore`.
setup-no-old-hooks = В { $path } нет хуков, которые ставят метки.
setup-not-our-file = Файл { $path } отличается от записанного Bellboard и остаётся без изменений. Удалите его, чтобы он был записан заново.
setup-not-our-wrapper = Статусная строка в { $path } запускает Bellboard по-своему. Измените эту команду вручную.
setup-hooks-disabled = { $path } остаётся без изменений: в параметрах Claude Code задан disableAllHooks, который отключает статусную строку и хуки.
setup-no-shell = { $path } остаётся без изменений: командам нужен Git Bash, а он не найден.
setup-read-only = Файл { $path } доступен только для чтения и остаётся без изменений.
setup-folder-read-only = { $path } остаётся без изменений: папка { $folder } доступна только для чтения.
setup-owned = { $path } остаётся без изменений: { $marker } указывает, что папка принадлежит другому инструменту.
setup-unusable = Не удаётся использовать { $path }: { $cause }. Исправьте файл или укажите только остальные части.
setup-not-json = недопустимый JSON в строке { $line }, столбце { $column } ({ $cause })
setup-not-an-object = в файле нет объекта JSON
setup-not-text = файл не в UTF-8 и не в UTF-16 с BOM
setup-blank = в файле ничего нет, а пустым считается только отсутствующий файл
setup-odd-value = формат { $key } неизвестен Bellboard
setup-too-large = размер превышает { $limit } МиБ
setup-will-undo = Будет убрано из { $path }.
setup-left-alone = В { $path } этого уже нет в том виде, в каком записал Bellboard, поэтому файл остаётся без изменений.
setup-nothing-installed = Убирать нечего: дополнений Bellboard нет.
setup-will-restore = Файл { $path } будет заменён после создания резервной копии.
setup-same-as-backup = Файл { $path } совпадает с этой резервной копией.
setup-no-backups = Резервных копий нет. Они создаются перед каждым изменением вашего файла.
setup-no-such-backup = Резервной копии «{ $backup }» нет. Их список выводит `bellboard setup --restore`.
setup-which-backup = Какую восстановить?
setup-no-backup-picked = Ничего не изменено. Укажите номер резервной копии: `bellboard setup --restore 1`.
setup-file-changed = Файл { $path } изменился после предпросмотра и пропущен. Запустите настройку снова.
setup-changed-meanwhile = Один из файлов изменился после предпросмотра, поэтому ничего не записано. Запустите настройку снова.
setup-edit = правка
setup-confirm = Записать эти изменения? [y/N]
setup-unanswered = Ничего не изменено: ответа не было. В скрипте добавьте --yes.
setup-unchanged = Ничего не изменено.
setup-installed = Готово. Хуки и /remaining загрузятся в новых сеансах. Откатить всё можно командой `bellboard setup --undo`.
setup-installed-editor = Готово. Хуки и /remaining загрузятся в новых сеансах. Убрать всё можно командой «Bellboard: Откатить дополнения».
setup-in-order = действий не требуется
setup-applied = Готово.
setup-pick = Выберите дополнения для настройки. Перед записью вы увидите изменения.
setup-pick-undo = Выберите дополнения для отката. Перед записью вы увидите изменения.
setup-pick-backup = Выберите резервную копию. Перед записью вы увидите изменения.
setup-document = Настройка Bellboard
setup-ask = Записать изменения, показанные в редакторе?
setup-write = Записать изменения
setup-cancel = Отмена
setup-offer = Необязательные дополнения Bellboard дают точные данные о контексте и квотах и более стабильные метки для Copilot CLI. Сначала вы увидите изменения, и их можно будет откатить.
setup-offer-review = Посмотреть…
setup-offer-never = Больше не спрашивать
setup-offer-line = Настроить необязательные дополнения…

## Uninstalling

uninstall-will-untint = Окраска будет убрана из { $path }.
uninstall-plan = Движок будет остановлен, его метки сняты, а { $path } будет удалён.
uninstall-with-data = Параметры и все данные в { $path } будут удалены, включая резервные копии.
uninstall-keeps-data = Параметры и данные в { $path } сохранятся. Чтобы удалить их, добавьте --data.
uninstall-confirm = Удалить Bellboard? [y/N]
uninstall-fix-runs = Claude ещё исправляет { $name }. Дождитесь окончания или остановите его, а затем повторите удаление.
uninstall-incomplete = Движок остановлен, но указанный выше файл не удалось восстановить. Файлы Bellboard сохранены, чтобы вы могли повторить попытку.
uninstall-done =
    { $windows ->
        [0] Bellboard удалён. Удалите и его расширение из редакторов, иначе он снова запустится вместе с ними.
       *[other] Bellboard удалён и бездействует в открытых окнах. Удалите его расширение до их перезагрузки, иначе он запустится снова.
    }
uninstalled = Bellboard удалён.
view-removed = Bellboard удалён. Удалите расширение или перезагрузите окно, чтобы запустить его снова.

## Projects

maker-claude = Claude
maker-codex = Codex
maker-copilot = Copilot
maker-other = Команда
doing-needs_you =
    { $count ->
        [1] { $agent } ждёт вас
        [one] { $agent }: { $count } ждёт вас
        [few] { $agent }: { $count } ждут вас
        [many] { $agent }: { $count } ждут вас
       *[other] { $agent }: { $count } ждут вас
    }
doing-working =
    { $count ->
        [1] { $agent } работает
       *[other] { $agent }: { $count } в работе
    }
doing-done = { $agent }: готово
doing-failed = { $agent }: ошибка
doing-finished = Закончено в { $time }
doing-finished-after = Закончено в { $time }, за { $length }

stage-not_committed = Не закоммичено
stage-not_pushed = Не отправлено
stage-not_merged = Не слито
stage-clean = Чисто
operation-rebase = Идёт rebase
operation-patches = Применяются патчи
operation-merge = Идёт слияние
operation-cherry_pick = Идёт cherry-pick
operation-revert = Идёт revert
operation-bisect = Идёт bisect
git-empty = Коммитов пока нет
git-committed = Закоммичено
git-pushed = Отправлено
git-gone = Upstream удалён
git-pushes-unknown = В этом клоне нет копии удалённой ветки, поэтому неизвестно, что отправлено
git-no-remote = Нет remote
git-no-upstream = Нет upstream
git-detached = HEAD отсоединён на { $commit }
git-conflicts =
    { $count ->
        [one] { $count } файл с конфликтами
        [few] { $count } файла с конфликтами
        [many] { $count } файлов с конфликтами
       *[other] { $count } файла с конфликтами
    }
git-changed =
    { $count ->
        [one] { $count } изменённый файл
        [few] { $count } изменённых файла
        [many] { $count } изменённых файлов
       *[other] { $count } изменённого файла
    }
git-untracked =
    { $count ->
        [one] { $count } неотслеживаемый файл или папка
        [few] { $count } неотслеживаемых файла или папки
        [many] { $count } неотслеживаемых файлов или папок
       *[other] { $count } неотслеживаемого файла или папки
    }
git-unpushed =
    { $count ->
        [one] { $count } коммит не отправлен
        [few] { $count } коммита не отправлены
        [many] { $count } коммитов не отправлено
       *[other] { $count } коммита не отправлено
    }
git-behind =
    Отстаёт от { $upstream } на { $count ->
        [one] { $count } коммит
        [few] { $count } коммита
        [many] { $count } коммитов
       *[other] { $count } коммита
    }
git-unmerged =
    { $count ->
        [one] { $count } коммит не в { $default }
        [few] { $count } коммита не в { $default }
        [many] { $count } коммитов не в { $default }
       *[other] { $count } коммита не в { $default }
    }
git-merged = Все коммиты есть в { $default }
git-level = Совпадает с { $upstream }
git-upstream-gone = Ветка { $upstream } удалена
git-lacks-upstream = У ветки нет upstream
git-lacks-default = Ветка по умолчанию неизвестна
git-lacks-remote = Удалённый репозиторий не настроен
git-no-repository = Нет репозитория
git-absent = Нет git
git-absent-detail = git нет в PATH.
git-untrusted = Нет доверия
git-untrusted-detail = Bellboard не выполняет команды git в недоверенной рабочей области.
git-slow = git не отвечает
git-slow-detail = Репозиторий очень большой, или его диск не отвечает.
git-failed = Ошибка git
git-shared = Общая рабочая копия
git-shared-with = Работает в той же рабочей копии, что и { $names }. Они могут перезаписать изменения друг друга.

fault-missing = Не найден
fault-missing-detail = Он перемещён или удалён.
fault-incomplete = Не хватает папки
fault-incomplete-detail = Одна из его папок пропала или не отвечает.
fault-unreachable = Не отвечает
fault-unreachable-detail = Его диск отказывает в доступе или не отвечает.

project-unknown = Этого проекта больше нет в списке.
project-none = В этом окне не открыта папка.
project-closed = Окно этого проекта закрыто.
project-missing = { $path } больше не существует.
project-silent = Диск, на котором находится { $path }, не отвечает.
project-other-tab = Проект { $name } открыт в другой вкладке. В браузере переключиться на неё можете только вы.
project-is-closed = закрыт
project-state-open = Открыт
project-state-closed = Недавний
project-state-muted = Заглушён
project-this-window = это окно
project-muted = Заглушён: без оповещений и закрепления
project-desktop = Рабочий стол { $number }
project-moving = Перемещение рабочего стола…
project-opened = Открывался { $age } назад
project-copied = Скопировано: { $path }
project-added = Проект { $name } есть в списке.
project-removed = Проект { $path } скрыт, пока вы не откроете его снова
project-new-window = Открыть в новом окне
projects-open = Открытые
projects-closed = Недавние
projects-empty = Проектов пока нет.
projects-open-folder = Открыть папку…
projects-switch = Перейти в окно проекта или открыть его
projects-no-history = Редактор не предоставляет список недавних.
projects-clear = Очистить список проектов?
projects-clear-detail = Открытые и заглушённые проекты останутся. Папки не будут затронуты, а эмблемы сохранятся. Остальные проекты вернёт команда «Импортировать недавние проекты».
projects-clear-confirm = Очистить список
projects-imported =
    { $count ->
        [0] В списке недавних в редакторе нет новых проектов.
        [one] Добавлен { $count } проект.
        [few] Добавлено { $count } проекта.
        [many] Добавлено { $count } проектов.
       *[other] Добавлено { $count } проекта.
    }
projects-removed =
    { $count ->
        [0] Все проекты на месте.
        [one] Убран { $count } ненайденный проект.
        [few] Убрано { $count } ненайденных проекта.
        [many] Убрано { $count } ненайденных проектов.
       *[other] Убрано { $count } ненайденного проекта.
    }
projects-no-desktops = Рабочий стол не известен ни для одного окна, поэтому список пока отсортирован по времени открытия.
sort-desktop = по рабочим столам
sort-opened = по времени открытия
sort-name = по имени
sort-own = в вашем порядке

move-not-open = Пока список отсортирован по рабочим столам, переставлять можно только открытые проекты.
move-unplaced = Bellboard пока не знает, на каком рабочем столе находится { $name }. Щёлкните один раз в его окне.
move-busy = Ещё перемещается другой рабочий стол.
move-unconfirmed = Рабочий стол не перемещён: оконный менеджер этого не сделал.
move-no_permission = Рабочий стол не перемещён: дайте редактору доступ в разделе «Системные настройки › Конфиденциальность и безопасность › Универсальный доступ» и повторите попытку.
move-other_display = Рабочий стол не перемещён: эти два стола находятся на разных дисплеях.
move-called_off = Рабочий стол не перемещён: в этом месте мог бы включиться режим Split View.
move-failed = Рабочий стол не перемещён: { $cause }.
move-announced = { $name } теперь на позиции { $number } из { $count }

update-ready = Bellboard обновлён до версии { $version }, а агенты в этом окне простаивают. Перезагрузите окно, чтобы перейти на новую версию.

## Pull requests

checks-passing = пройдены
checks-failing = { $count } с ошибкой
checks-running = идут
checks-none = нет проверок
checks-unknown = проверки неизвестны
review-approved = одобрен
review-changes_requested = нужны правки
review-needs_review = нужно ревью
review-commented = комментарии
review-none = без ревью
base-conflicts = конфликты
base-must_update =
    { $count ->
        [0] отстаёт
       *[other] отстаёт на { $count }
    }
base-behind = отстаёт на { $count }
base-up_to_date = актуален
base-ready = можно сливать
base-blocked = заблокирован
base-unknown = пока неизвестно
standing-ready =
    { $count ->
        [one] { $count } готов
        [few] { $count } готовы
        [many] { $count } готовы
       *[other] { $count } готовы
    }
standing-failing = { $count } с ошибками
standing-conflicts = { $count } с конфликтами
standing-changes_requested = { $count } с запросом правок
standing-behind =
    { $count ->
        [one] { $count } отстаёт
        [few] { $count } отстают
        [many] { $count } отстают
       *[other] { $count } отстают
    }
standing-running = { $count } на проверке
standing-awaiting_review = { $count } на ревью
standing-blocked =
    { $count ->
        [one] { $count } заблокирован
        [few] { $count } заблокированы
        [many] { $count } заблокировано
       *[other] { $count } заблокировано
    }
standing-draft =
    { $count ->
        [one] { $count } черновик
        [few] { $count } черновика
        [many] { $count } черновиков
       *[other] { $count } черновика
    }
standing-ready-detail = Всё зелёное, и GitHub разрешает слияние.
standing-failing-detail = Одна из проверок не пройдена.
standing-conflicts-detail = Ветка конфликтует с базовой.
standing-changes_requested-detail = Ревьюер запросил правки.
standing-behind-detail = Репозиторий разрешает сливать только актуальные ветки.
standing-running-detail = Проверки ещё идут.
standing-awaiting_review-detail = Ревью обязательно или запрошено.
standing-draft-detail = Ещё не отмечен как готовый к ревью.
opinion-approved = { $name } одобряет
opinion-changes_requested = { $name } просит правок
opinion-commented = { $name } комментирует
opinion-requested = { $name }: запрошено ревью
opinion-unnamed = Ревьюер

pulls-loading = Запрос к GitHub…
pulls-empty = Открытых пул-реквестов нет.
pulls-empty-hint = Здесь появятся ваши пул-реквесты и те, что ждут вашего ревью.
pulls-updated = Обновлено { $age } назад
pulls-updating = Обновление…
pulls-others = Другие
pulls-checked-out = Текущая ветка в этом окне
pulls-sign-in = Войти в GitHub
pulls-try-again = Повторить
pulls-set-enterprise = Чтобы войти в { $host } в редакторе, укажите его адрес в параметре github-enterprise.uri. Или выполните `gh auth login --hostname { $host }`.
pulls-count =
    { $count ->
        [one] { $count } пул-реквест
        [few] { $count } пул-реквеста
        [many] { $count } пул-реквестов
       *[other] { $count } пул-реквеста
    }
pulls-asking =
    { $count ->
        [one] { $count } ждёт вас
        [few] { $count } ждут вас
        [many] { $count } ждут вас
       *[other] { $count } ждут вас
    }
pulls-asking-detail = Запрошено ваше ревью, или вы назначены исполнителем.
pull-draft = Черновик
pull-draft-title = Черновик: { $title }
pull-ghost = ghost
pull-opened = Автор: { $author }, обновлён { $age } назад
pull-branches = { $branch } в { $base }
pull-asks-review = Запрошено ваше ревью
pull-assigned = Назначен вам
pull-checks = пройдено: { $passing }, с ошибкой: { $failing }, выполняется: { $running }
pull-threads =
    { $count ->
        [one] { $count } незакрытое обсуждение
        [few] { $count } незакрытых обсуждения
        [many] { $count } незакрытых обсуждений
       *[other] { $count } незакрытого обсуждения
    }
pull-behind =
    Отстаёт от { $base } на { $count ->
        [one] { $count } коммит
        [few] { $count } коммита
        [many] { $count } коммитов
       *[other] { $count } коммита
    }
pull-more = и ещё { $count }
pull-checked-out = Текущая ветка в
pull-agent = Агент на этой ветке: { $state }
pull-checking-out = Переключение…
pull-copied = Скопировано: { $text }
pull-gone = Этого пул-реквеста больше нет в списке.
pull-no-clone = Среди проектов нет клона этого репозитория.

github-signed-out = Вы не вошли в { $host }. Войдите через редактор или выполните `gh auth login`.
github-refused = { $host } отклонил токен ({ $cause }). Выполните `gh auth login` или войдите снова.
github-offline = Не удаётся связаться с { $host }: { $cause }.
github-limited = Достигнут лимит запросов к { $host }.
github-limited-until = Достигнут лимит запросов к { $host }. Bellboard повторит запрос в { $time }.
github-failed = Ошибка на стороне { $host }: { $cause }.
github-no-answer = полученные данные не являются ответом на запрос
github-partial = { $host } ответил лишь частично: { $cause }
github-too-many = Показаны только самые новые пул-реквесты ({ $count }), сначала ваши.

check-out-ask = Переключиться на ветку { $branch }?
check-out-agent = В этой рабочей копии работает агент. Файлы изменятся прямо во время его работы.
check-out-changes = Есть незакоммиченные изменения. Они будут перенесены в эту ветку; если git не сможет этого сделать, он ничего не изменит.
check-out-unsure = git не сообщил, есть ли незакоммиченные изменения. В любом случае они не потеряются.
check-out-not-here = В этом окне не открыт клон этого репозитория.
check-out-busy = Идёт переключение на ветку другого пул-реквеста.
check-out-created = Вы на новой ветке { $branch }, созданной из #{ $number }.
check-out-forwarded = Вы на ветке { $branch }. Она обновлена до состояния #{ $number }.
check-out-level = Вы на ветке { $branch }. Она совпадает с #{ $number }.
check-out-ahead = Вы на ветке { $branch }. В ней есть коммиты, которых нет в #{ $number }.
check-out-diverged = Вы на ветке { $branch }, но она не обновлена, так как разошлась с #{ $number }.
check-out-failed = Не удаётся переключиться на #{ $number }: { $cause }.
check-out-no-name = имена { $names } заняты другими ветками
git-not-found = git нет в PATH
git-timed-out = git не завершился за десять минут

flaw-conflicts = конфликты
flaw-behind = отставание ветки
flaw-checks = непройденные проверки
flaw-feedback = замечания ревьюеров
progress-needs_you = Ждёт вас
progress-needs_trust = Ждёт вас
progress-fixing = Исправляет
progress-starting = Исправляет
progress-ending = Завершает
progress-needs_trust-detail = Claude Code спрашивает в терминале, доверяете ли вы этой папке.
progress-fixing-detail = Claude исправляет его в отдельном worktree.
progress-starting-detail = Создаётся worktree для Claude.
progress-ending-detail = Сеанс Claude завершается, а его worktree проверяется на оставшиеся изменения.
fix-ask = Исправить { $name } с помощью Claude?
fix-confirm = Исправить и сделать force push
fix-session-name = Исправление { $name }
fix-trust-terminal = Доверять этой папке?
fix-trust = Исправление продолжится, когда вы подтвердите доверие к папке.
fix-runs = Claude уже исправляет этот пул-реквест.
fix-over = Это исправление уже завершено.
fix-no-session = Сеанс этого исправления ещё не начался.
fix-no-report = У этого пул-реквеста нет недавно завершённых исправлений.
fix-no-words = Claude не оставил сводки.
fix-unwatched = За исправлением нельзя следить, пока параметр watch_claude отключён.
fix-taken = В { $path } открыт сеанс или окно. Сначала закройте его.
fix-failed = Не удаётся исправить { $name }: { $cause }.
fix-no-branch = Его ветка удалена
fix-not-trusted = В Claude Code не подтверждено доверие к папке
fix-not-a-worktree = это не worktree данного клона
fix-still-runs = Сеанс, исправляющий { $name }, не остановился. Снова выберите «Остановить» либо выберите «Наблюдать» и завершите его там.
fix-end-finished = Claude закончил работу над { $name }.
fix-end-stopped = Исправление { $name } остановлено.
fix-end-vanished = Сеанс Claude для { $name } завершился, не закончив работу.
fix-end-not_started = Исправление { $name } не началось.
fix-end-cut_off = Исправление { $name } не началось, так как движок Bellboard тем временем завершился. Запустите исправление снова.
fix-quote = «{ $words }»
fix-open-worktree = Открыть worktree
kept-changes = Worktree сохранён в { $path }, так как в нём есть незакоммиченные изменения.
kept-ignored = Worktree сохранён в { $path }, так как в нём есть то, что git игнорирует: { $cause }.
kept-operation = Worktree сохранён в { $path }, так как в нём идёт rebase или слияние.
kept-commits = Worktree сохранён в { $path }, так как в нём есть коммиты, которых нет на GitHub.
kept-in-use = Worktree сохранён в { $path }, так как он используется.
kept-unsure = Worktree сохранён в { $path }, так как не удалось убедиться, что всё его содержимое есть на GitHub ({ $cause }).

## Other hosts

host-connecting = Подключение к { $host }…
host-connected = Хост { $host } подключён.
host-out_of_reach =
    { $count ->
        [0] Хост { $host } недоступен: { $cause }.
        [one] Хост { $host }, на котором вас ждал { $count } сеанс, недоступен: { $cause }.
        [few] Хост { $host }, на котором вас ждали { $count } сеанса, недоступен: { $cause }.
        [many] Хост { $host }, на котором вас ждали { $count } сеансов, недоступен: { $cause }.
       *[other] Хост { $host }, на котором вас ждали { $count } сеанса, недоступен: { $cause }.
    }
host-duplicate = Хост { $host } — это данная машина, или он уже указан под другим именем.
host-not_followed = Хост { $host } отслеживается, только пока открыто окно, дашборд или `bellboard watch`, либо после `bellboard engine start`.
host-project = { $project } на { $host }
host-says = На { $host }: { $message }
host-no-ssh = ssh нет в PATH
host-no-bellboard = там не установлен Bellboard
host-silent = он перестал отвечать
host-closed = соединение закрыто
host-too-old = установленный там Bellboard { $version } несовместим с этим. Обновите оба
host-garbled = не удаётся разобрать его данные. Обновите Bellboard на обеих машинах
host-unanswered = Хост { $host } не отвечает.
fix-host = Убедитесь, что `ssh -o BatchMode=yes { $host } bellboard --version` выполняется здесь без вопросов.

## Badges

badge-name = Bellboard: проект
badge-described = { $color }, { $icon }
badge-click = Щёлкните, чтобы настроить
badge-spoken = Проект { $name }: { $badge }
badge-not-a-color = «{ $value }» — не цвет. Введите, например, #ff8800.
badge-not-an-icon = Значка с именем «{ $value }» нет.
badge-seed-too-long =
    Сид не может быть длиннее { $most ->
        [one] { $most } символа.
        [few] { $most } символов.
        [many] { $most } символов.
       *[other] { $most } символа.
    }
badge-title = Эмблема проекта { $name }
badge-preview = Предпросмотр
badge-color = Цвет
badge-icon = Значок
badge-auto = Авто
badge-auto-is = Авто: { $value }
badge-custom = Свой цвет
badge-custom-digits = Свой цвет в формате #rrggbb
badge-search = Поиск значков, например «деньги» или «телефон»
badge-no-match = По запросу «{ $query }» значков нет.
badge-in-use = Уже используется: { $names }
badge-legend = Точкой отмечено то, что занято другим проектом.
badge-family = Этот значок действует и для: { $names }.
badge-current = текущий
badge-pick-color = Выберите цвет для проекта { $name } или введите свой, например #ff8800
badge-pick-icon = Выберите значок для проекта { $name }
badge-seed = Любой текст. Один и тот же сид даёт те же значки, а пустой возвращает исходные.
badge-forget = Забыть цвета и значки всех проектов?
badge-forget-detail = Каждый проект получит их заново по своему имени.
badge-forget-automatic = Оставить мой выбор
badge-forget-all = Забыть и мой выбор

hue-red = Красный
hue-orange = Оранжевый
hue-yellow = Жёлтый
hue-olive = Оливковый
hue-lime = Лаймовый
hue-green = Зелёный
hue-mint = Мятный
hue-teal = Бирюзовый
hue-sky = Голубой
hue-blue = Синий
hue-violet = Фиолетовый
hue-magenta = Пурпурный
hue-pink = Розовый
hue-sand = Песочный

icons-things = Предметы
icon-archive = архив, коробка, хранилище, ящик
icon-beaker = колба, мензурка, лаборатория, наука, эксперимент, тест
icon-book = книга, чтение, документация, руководство
icon-bookmark = закладка, лента, сохранённое
icon-briefcase = портфель, работа, дело, бизнес, клиент
icon-coffee = кофе, чашка, чай, напиток, перерыв, java
icon-compass = компас, направление, навигация, обзор
icon-gift = подарок, сюрприз, день рождения, награда
icon-jersey = майка, футболка, спорт, команда, одежда
icon-key = ключ, пароль, секрет, вход, авторизация, auth
icon-lightbulb = лампочка, идея, лампа, свет
icon-lock = замок, блокировка, безопасность, приватность, auth
icon-magnet = магнит, притяжение, pull
icon-package = посылка, пакет, коробка, отправка, доставка, магазин
icon-paintcan = банка краски, краска, ведро, тема, дизайн
icon-pinned = булавка, кнопка, объявление
icon-plug = вилка, питание, плагин, подключение, розетка, сокет
icon-rocket = ракета, запуск, космос, деплой, быстро
icon-shield = щит, безопасность, защита, охрана
icon-symbol-ruler = линейка, измерение, размер
icon-tag = ярлык, тег, бирка, цена, релиз, магазин
icon-telescope = телескоп, астрономия, космос, исследование, наблюдение
icon-tools = инструменты, гаечный ключ, отвёртка, ремонт, сборка
icon-trash = корзина, урна, мусор, отходы, черновик
icon-wand = волшебная палочка, магия, волшебник, мастер
icon-watch = часы, циферблат, время, таймер

icons-nature = Природа и существа
icon-bug = жук, насекомое, баг, ошибка, отладка
icon-cloud = облако, погода, небо, хостинг
icon-eye = глаз, наблюдение, зрение, просмотр, мониторинг
icon-globe = глобус, мир, земля, веб, интернет, сайт
icon-heart = сердце, любовь, здоровье, лайк
icon-hubot = андроид, android, бот, робот, помощник
icon-octoface = кот, кошка, животное, octocat, питомец
icon-robot = робот, бот, ии, ai, агент, автоматизация
icon-ruby = рубин, ruby, gem, алмаз, драгоценность
icon-snake = змея, животное, питон, python
icon-sparkle = искры, звёзды, блеск, ии, ai, магия
icon-squirrel = белка, животное, орех, ship it
icon-star-full = звезда, избранное, рейтинг
icon-symbol-event = молния, разряд, электричество, быстро, событие
icon-terminal-linux = пингвин, животное, птица, linux, tux
icon-terminal-debian = завиток, спираль, debian

icons-work = Работа и деньги
icon-calendar = календарь, дата, расписание, бронирование, событие
icon-checklist = чек-лист, todo, задачи, список
icon-clippy = планшет, буфер обмена, вставка, форма, опрос
icon-credit-card = банковская карта, деньги, платёж, биллинг, банк, магазин, оплата
icon-dashboard = спидометр, дашборд, скорость, датчик
icon-graph = столбчатая диаграмма, статистика, аналитика, отчёт
icon-graph-line = график, тренд, акции, деньги, финансы, аналитика
icon-graph-scatter = точечная диаграмма, данные, наука, точки
icon-inbox = входящие, лоток, очередь, почта
icon-law = весы, право, закон, правосудие, баланс
icon-library = библиотека, книги, полка, коллекция
icon-mortar-board = шапочка выпускника, школа, обучение, курс, университет
icon-note = заметка, записка, стикер, текст
icon-notebook = блокнот, журнал, дневник, jupyter
icon-percentage = процент, скидка, деньги, распродажа, налог
icon-pie-chart = круговая диаграмма, доля, бюджет, статистика
icon-project = доска, канбан, проект, план
icon-table = таблица, лист, сетка, данные
icon-target = мишень, цель, прицел, яблочко
icon-verified = печать, знак, сертификат, одобрено

icons-people = Люди и сообщения
icon-account = аккаунт, учётная запись, пользователь, профиль, аватар
icon-broadcast = трансляция, сигнал, эфир, стрим, беспроводная связь
icon-call-outgoing = трубка, телефон, звонок, голос
icon-comment = реплика, комментарий, сообщение, чат
icon-comment-discussion = беседа, чат, форум, обсуждение, поддержка
icon-feedback = отзыв, мнение, обратная связь, ревью, докладчик
icon-live-share = общий доступ, поделиться, сотрудничество, вместе
icon-mail = конверт, почта, email, письмо, рассылка
icon-megaphone = мегафон, объявление, маркетинг, новости
icon-mention = собачка, упоминание, email, ник
icon-organization = люди, команда, группа, компания, сообщество
icon-person = человек, пользователь, персона, личное
icon-quote = кавычки, цитата, блог, текст
icon-rss = лента, rss, блог, новости, подкаст
icon-send = бумажный самолётик, отправка, сообщение, полёт
icon-smiley = смайлик, лицо, радость, эмодзи, веселье
icon-thumbsup = палец вверх, лайк, голос, одобрение

icons-devices = Устройства
icon-chip = чип, микросхема, процессор, cpu, железо, embedded
icon-circuit-board = плата, электроника, железо, прошивка
icon-database = база данных, хранилище, данные, бд, sql
icon-desktop-download = загрузка, компьютер, установщик, обновление
icon-device-camera = фотоаппарат, камера, фото, снимок
icon-device-camera-video = видеокамера, фильм, кино, запись
icon-device-mobile = телефон, мобильный, смартфон, ios, android, приложение
icon-game = геймпад, игра, контроллер, джойстик, консоль
icon-mic = микрофон, голос, аудио, подкаст, речь
icon-radio-tower = радиовышка, антенна, сеть, сигнал
icon-record-keys = клавиатура, печать, клавиши, ввод
icon-save = дискета, сохранение, бэкап, ретро
icon-server = сервер, стойка, бэкенд, хостинг, api
icon-server-environment = оборудование, сервер, инфраструктура, окружение
icon-vm = монитор, экран, компьютер, рабочий стол, виртуальная машина
icon-vr = шлем, виртуальная реальность, очки, vr, 3d

icons-code = Код
icon-browser = браузер, веб, сайт, страница, фронтенд
icon-code = угловые скобки, код, html, исходники
icon-extensions = блоки, расширение, плагин, модуль
icon-file-binary = двоичный файл, биты, байты, компилятор
icon-filter = воронка, фильтр, конвейер, сито
icon-gear = шестерёнка, механизм, настройки, движок, конфигурация
icon-github-action = рабочий процесс, workflow, action, ci, пайплайн, автоматизация
icon-json = фигурные скобки, json, api, объект
icon-layers = слои, стек, платформа
icon-link = цепь, ссылка, url, блокчейн
icon-markdown = markdown, документация, текст, readme
icon-pulse = пульс, сердцебиение, здоровье, мониторинг, активность
icon-python = python, питон, язык, скрипт
icon-regex = шаблон, regex, регулярное выражение, парсер, совпадение
icon-repo-forked = развилка, форк, ветка, разделение
icon-search = лупа, поиск, найти, индекс
icon-settings = ползунки, настройки, регуляторы, микшер, конфигурация
icon-symbol-method = куб, 3d, блок, модель
icon-symbol-numeric = решётка, хеш, число, канал, математика
icon-symbol-operator = калькулятор, математика, операторы, деньги, расчёты
icon-terminal-bash = оболочка, терминал, bash, командная строка, cli
icon-type-hierarchy = иерархия, дерево, сеть, структура

icons-arts = Искусство и места
icon-color-mode = полумесяц, контраст, тема, тёмная, светлая
icon-edit = карандаш, письмо, правка, рисование, блог
icon-file-media = картинка, изображение, фото, галерея
icon-symbol-misc = фигуры, геометрия, дизайн, чертёж
icon-home = дом, жильё, здание, недвижимость
icon-location = точка на карте, место, адрес, gps
icon-map = карта, путешествие, география, маршрут
icon-milestone = указатель, направление, дорожная карта, веха
icon-mirror = зеркало, отражение, копия, прокси
icon-music = музыка, нота, песня, аудио
icon-piano = пианино, клавиши, инструмент, музыка
icon-play-circle = воспроизведение, видео, плеер, медиа
icon-symbol-color = палитра, цвет, краска, искусство, дизайн
icon-text-size = буквы, шрифт, типографика, язык, текст
icon-unmute = динамик, звук, аудио, громкость

## Settings

section-general = Общие
section-agents = Агенты
section-marks = Метки вкладок
section-commands = Другие команды
section-sessions = Сеансы
section-alerts = Оповещения
section-sounds = Звуки
section-heat = Нагрев
section-quota = Квоты
section-projects = Проекты и эмблемы
section-pulls = Пул-реквесты
section-extras = Дополнения

setting-language = Язык представлений, оповещений и отчётов. `auto` — язык редактора, а в терминале язык системы. Названия команд и параметры всегда на языке редактора.
setting-alerts = Включает оповещения. Если отключить, не будет всплывающих сообщений, уведомлений, напоминаний и звуков сеансов, а команда оповещения не будет запускаться. Метки останутся.
setting-showSessionsView = Показывать представление «Сеансы» на боковой панели.
setting-showPullsView = Показывать представление «Пул-реквесты» на боковой панели. Запросы к GitHub идут, только пока оно открыто.
setting-showUsageView = Показывать представление «Расход» на боковой панели.
setting-showProjectsView = Показывать представление «Проекты» на боковой панели.
setting-watch_claude = Показывать сеансы Claude Code.
setting-watch_codex = Показывать сеансы Codex.
setting-watch_copilot = Показывать сеансы Copilot CLI.
setting-codex_homes = Дополнительные папки конфигурации Codex для чтения. Папка по умолчанию, `CODEX_HOME` и папки, которые используют агенты в терминалах редактора, обнаруживаются автоматически.
setting-copilot_homes = Дополнительные папки конфигурации Copilot CLI для чтения. Папка по умолчанию, `COPILOT_HOME` и папки, которые используют агенты в терминалах редактора, обнаруживаются автоматически.
setting-watched_commands = Команды, состояние которых угадывается по их выводу. Указывается имя исполняемого файла или скрипта. Не работает в macOS.
setting-sample_seconds = Раз в сколько секунд измеряется вывод отслеживаемой команды.
setting-quiet_seconds = Сколько секунд отслеживаемая команда должна молчать, чтобы считаться закончившей работу.
setting-least_burst_bytes = Сколько байт должна вывести отслеживаемая команда, чтобы считаться работающей.
setting-forget_seconds = Через сколько секунд тишины Bellboard забывает вывод отслеживаемой команды, которого не хватило, чтобы его учесть. Столько же времени после запуска или конца работы краткий вывод игнорируется, если вы ничего не вводили.
setting-mark_long_commands = Ставить метку на вкладку долгой команды оболочки, которая завершилась в неактивном терминале.
setting-long_command_seconds = Сколько секунд должна выполняться команда оболочки, чтобы считаться долгой.
setting-long_command_spinner = Показывать спиннер на вкладке долгой команды оболочки, пока она выполняется.
setting-ring_bell = Подавать звонок терминала при каждой метке «Ждёт вас» или «Не просмотрен». Если включить это в редакторе, включатся также его значок и звук звонка, если только вы не настроили их сами.
setting-claude_config_dirs = Дополнительные папки конфигурации Claude Code для чтения. Папка по умолчанию, `CLAUDE_CONFIG_DIR` и папки, которые используют агенты в терминалах редактора, обнаруживаются автоматически. `~` означает домашнюю папку.
setting-mark_tabs = Показывать состояние каждого агента на вкладке его терминала.
setting-mark_other_terminals = Ставить метки и в терминалах вне редактора. Некоторые терминалы показывают эти метки как уведомления.
setting-context_amber_percent = Процент контекста, начиная с которого он показывается оранжевым. Если он выше красного порога, для обоих используются значения по умолчанию.
setting-context_red_percent = Процент контекста, начиная с которого он показывается красным.
setting-own_status_line = Если в Claude Code нет вашей статусной строки, выводить короткую строку с моделью, контекстом и лимитами.
setting-spool_days = Сколько дней хранятся файлы, которые оставляют статусная строка и хуки.
setting-marks_by_hooks = Ставить метки Claude Code его же хуками — для терминалов, в которые движок не может писать. Требуется `bellboard setup hooks`. Такая метка меняется только при следующем хуке, но не при просмотре и не при выдаче разрешения.
setting-owned_folder_markers = Настройка ничего не записывает внутри папки, в которой есть файл с одним из этих имён.
setting-focus_recent_percent = При расчёте фокуса файл считается ещё используемым, если он затронут в последней части диалога такого размера (в процентах).
setting-heat_linger_minutes = Сколько минут нагрев сеанса сохраняется после его завершения.
setting-account_labels = Ваша подпись для каждой учётной записи по её папке конфигурации, например `~/.claude-work`.
setting-alert_needs_you = Оповещать, когда сеанс ждёт вас.
setting-alert_parked = Оповещать, если сеанс, исчерпавший квоту, не продолжил работу через две минуты после сброса лимита.
setting-alert_delay_seconds = Сколько секунд должно пройти с начала ожидания или конца работы до оповещения.
setting-system_notifications = Когда ни одно окно редактора не в фокусе, оповещать системным уведомлением вместо всплывающего сообщения.
setting-alert_command = Команда оболочки, которая запускается при каждом оповещении и получает его в stdin в формате JSON.
setting-alert_command_seconds = Сколько секунд может выполняться команда оповещения, прежде чем будет завершена.
setting-remind_needs_you = Один раз напоминать о сеансе, который всё ещё ждёт вас.
setting-remind_asked = Один раз напоминать, если ответ агента закончился вопросом, а вы не ответили.
setting-reminder_minutes = Через сколько минут приходит напоминание или отложенное оповещение.
setting-sounds = Как звучит оповещение: `off` (без звука), `chime` (сигнал) или `spoken` (речь). В удалённом окне вместо этого звучит звонок терминала.
setting-sound_question = Воспроизводить звук, когда у агента есть вопрос.
setting-sound_approval = Воспроизводить звук, когда агенту нужно разрешение.
setting-sound_finish = Воспроизводить звук при оповещении о конце работы или ошибке.
setting-sound_question_file = Свой файл вместо сигнала вопроса: mp3, wav или ogg, до 5 МБ.
setting-sound_approval_file = Свой файл вместо сигнала запроса разрешения.
setting-sound_finish_file = Свой файл вместо сигнала конца работы.
setting-speech_language = Язык голосовых оповещений. `auto` — язык самого Bellboard.
setting-suggest_names = Предлагать имя по окончании хода Claude Code, не более двух раз за сеанс. Это расходует немного квоты.
setting-name_template = Шаблон предлагаемого имени из `{ "{task}" }`, `{ "{kind}" }`, `{ "{project}" }` и `{ "{clock}" }`.
setting-pinWaiting = Закреплять в строке состояния сеанс, который ждёт дольше всех, пока он не получит ответ.
setting-offerExtras = Предлагать необязательные дополнения, например точные данные о контексте и квотах, когда они могут пригодиться.
setting-showHeat = Показывать нагрев в строке состояния.
setting-heatShows = Показатели в индикаторе нагрева: любые из `context`, `five_hour`, `weekly` и `focus`.
setting-heatNumber = Показывать числа рядом с огоньками в индикаторе нагрева.
setting-heatHidesWhenCold = Скрывать индикатор нагрева на уровне «Холодно».
setting-heatAnimation = Анимировать огоньки начиная с уровня «Горячо».
setting-heatFollows = От чего зависит нагрев: `context`, `five_hour`, `weekly` или наибольший из этих показателей (`hottest`). Если лимит неизвестен, используется контекст.
setting-heatBasis = Как считается процент контекста: по данным агента (`agent`), от всего окна (`window`) или от порога сжатия (`compaction`).
setting-heatCompactionPercent = Процент (по данным агента), при котором агент сжимает контекст. При 0 используется известный буфер агента.
setting-heatBands = Процент, с которого начинается каждый уровень. По умолчанию: warm 25, toasty 45, hot 60, blazing 70, critical 80 и meltdown 98. Неуказанные уровни подстраиваются под указанные.
setting-tintSurfaces = Что окрашивается: любые из `title_bar`, `activity_bar`, `status_bar`, `border`, `tabs`, `side_bar` и `panel`. Для рамки нужна настраиваемая строка заголовка редактора.
setting-showPeek = Показывать сведения о строке поверх списка, когда на ней задерживается указатель или фокус клавиатуры.
setting-offerResume = Один раз предлагать возобновить сеансы, оборванные перезагрузкой, сбоем или закрытием редактора.
setting-seenOnWindowFocus = Считать возврат в окно просмотром его активного терминала. Редактор не сообщает о щелчке по уже активной вкладке.
setting-project_sort = Порядок в представлении «Проекты». Если рабочие столы неизвестны, `desktop` работает как `opened`. Перетаскивание строки может включить `own`.
setting-project_colors = Цвета, заменяющие 14 цветов эмблем, каждый в виде `#ff8800` или `Amber #ff8800`.
setting-done_minutes = Как долго проект показывает, что агент закончил работу. Срок продлевается, если окно проекта с тех пор не было в фокусе.
setting-git_state = Показывать, на каком этапе работа в проектах и сеансах. git запускается каждые 20 секунд и только пока это видно в каком-либо представлении.
setting-move_spaces = Экспериментально, в macOS: перетаскивание проекта перемещает его рабочий стол через Mission Control.
setting-hosts = Другие машины, сеансы которых показываются здесь, под теми же именами, что и для `ssh`. На каждой нужны Bellboard и вход без вопросов.
setting-github_host = GitHub, с которого берётся список пул-реквестов: github.com или хост GitHub Enterprise.
setting-pull_search = Поисковый запрос GitHub, который находит ваши пул-реквесты. В его начало добавляется `is:pr is:open`.
setting-showProjectTag = Показывать имя и эмблему проекта в строке состояния.
setting-projectTagStyle = Что стоит перед именем проекта в строке состояния: его значок (`icon`), фигура его цвета (`square`, `dot`, `block` или `tag`) либо ничего (`none`).
setting-accentExplorer = Выделять корневые папки проекта его цветом в проводнике.
setting-openProjectsIn = Где по щелчку открывается закрытый проект: в новом окне (`new_window`) или в текущем (`this_window`).
setting-showStatusBar = Показывать в строке состояния число сеансов в каждом состоянии, у которого есть метка.

settings-unknown = Параметра с именем { $name } нет.
settings-not-a-switch = Параметр { $name } должен иметь значение true или false, а не { $value }.
settings-not-a-list = Параметр { $name } должен быть списком строк в кавычках, например ["a", "b"], а не { $value }.
settings-not-a-text = Параметр { $name } должен быть строкой в кавычках, а не { $value }.
settings-not-a-choice = Параметр { $name } должен иметь одно из значений { $choices }, а не { $value }.
settings-not-choices = Параметр { $name } должен быть списком из значений { $choices }, а не { $value }.
settings-not-a-limit = В usage_limit нужно указать имя лимита, например "seven_day", "five_hour" или "budget", а не "{ $value }".
settings-not-a-template = Параметр name_template должен содержать { "{task}" } и может содержать { "{kind}" }, { "{project}" } и { "{clock}" }; значение "{ $value }" недопустимо.
settings-not-for-ssh = В hosts нужно указать адреса, которые принимает ssh, например "box" или "ssh://dev@10.0.0.2:2222", а не "{ $value }".
settings-too-many-hosts = Число элементов в hosts не может превышать { $count }.
settings-not-a-host = В github_host нужно указать хост, доступный по HTTPS, например "git.example.com", а не "{ $value }".
settings-not-a-color = В project_colors нужно указать цвета, например "#ff8800" или "Amber #ff8800", а не "{ $value }".
settings-not-a-table = Параметр { $name } должен быть таблицей, где каждому имени соответствует строка, а не { $value }.
settings-not-percents = Параметр { $name } может задавать число от 0 до 100 для любых из { $choices }; значение { $value } недопустимо.
settings-not-in-range = Параметр { $name } должен быть числом от { $least } до { $most }, а не { $value }.

## Bellboard's own files

file-unreadable = Не удаётся прочитать { $path }: { $cause }.
file-unwritable = Не удаётся записать { $path }: { $cause }.
file-locked = файл изменяет другой процесс
file-newer = Файл { $path } записан более новой версией Bellboard и остаётся без изменений. Обновите Bellboard.
file-damaged = Повреждённый файл перемещён в { $path }. Удалите его, чтобы убрать это сообщение.
config-not-utf8 = Файл { $path } не в кодировке UTF-8, поэтому используются значения по умолчанию. Сохраните его в UTF-8.
config-bad-line = { $path }: строка { $line } ({ $text }) не соответствует формату TOML и пропущена: { $cause }.
config-crossed = { $path }: context_amber_percent больше context_red_percent, поэтому для обоих используются значения по умолчанию. Уменьшите первый или увеличьте второй.
config-bad-value = { $path }: { $problem } Эта строка пропущена.

## The engine

engine-unreachable = Движок не отвечает
engine-failed = Не удалось запустить движок. { $cause }
engine-timed-out = Движок не запустился вовремя. Его журнал находится в { $folder }.
engine-incompatible = Запущен движок версии { $version }, с которым эта версия не может работать. Обновите эту копию Bellboard.
engine-not-running = Движок не запущен.
engine-running = Движок запущен: версия { $version }, pid { $pid }.
engine-stays = Он работает, пока его не остановят, и оповещает вас даже без редактора.
engine-lingers = Он завершится через минуту после отключения последнего клиента.
engine-stopped = Движок остановлен. Открытое окно редактора запустит его снова.
engine-would-not-stop = Движок не остановился.
engine-log = Журнал: { $path }

## The command line

column-state = СОСТОЯНИЕ
column-name = ИМЯ
column-age = ВРЕМЯ
column-model = МОДЕЛЬ
column-effort = УСИЛИЕ
column-context = КОНТЕКСТ
column-pid = PID
column-folder = ПАПКА
column-id = ID
column-ago = ПРОШЛО
column-project = ПРОЕКТ
column-ending = ИСХОД
column-badge = ЭМБЛЕМА
column-desktop = СТОЛ
column-agents = АГЕНТЫ
column-git = GIT
column-branch = ВЕТКА
column-pull = ПУЛ-РЕКВЕСТ
column-title = НАЗВАНИЕ
column-checks = ПРОВЕРКИ
column-review = РЕВЬЮ
column-base = БАЗА
column-author = АВТОР

status-none = Нет запущенных сеансов агентов. Bellboard искал здесь:
status-folder = { $path } ({ $agent })
status-folder-missing = { $path } ({ $agent }; папки не существует)
status-hint = Запустите агента в терминале или выполните `bellboard demo`, чтобы увидеть вымышленные сеансы.
watch-none = Нет запущенных сеансов агентов.

session-not-found = Нет запущенного сеанса с идентификатором, именем или pid «{ $query }». Их список выводит `bellboard status`.
session-ambiguous =
    Запросу «{ $query }» { $count ->
        [one] соответствует { $count } сеанс.
        [few] соответствуют { $count } сеанса.
        [many] соответствуют { $count } сеансов.
       *[other] соответствуют { $count } сеанса.
    } Укажите один по идентификатору или pid:
seen-done = Отмечен как просмотренный: { $name }
seen-still-waits = Сеанс { $name } всё ещё ждёт вас. Просмотр этого не меняет.
muted-done = Заглушён: { $name }
unmuted-done = Не заглушён: { $name }
wait-timed-out = Время ожидания истекло. Состояние сеанса { $name }: { $state }.

dashboard-keys-typing = Enter оставить  Esc очистить
dashboard-keys-filtered = Esc очистить  Enter перейти  s просмотрен  m заглушить  q выход
dashboard-filter = Фильтр: { $filter }
dashboard-no-match = Ни один сеанс не подходит под фильтр. Esc очищает его.

inspect-not-a-transcript = { $path } не является стенограммой известного Bellboard агента.
inspect-skipped =
    { $count ->
        [1] Пропущена { $count } строка: она не является записью JSON или длиннее { $limit } МиБ.
        [one] Пропущена { $count } строка: они не являются записями JSON или длиннее { $limit } МиБ.
        [few] Пропущено { $count } строки: они не являются записями JSON или длиннее { $limit } МиБ.
        [many] Пропущено { $count } строк: они не являются записями JSON или длиннее { $limit } МиБ.
       *[other] Пропущено { $count } строки: они не являются записями JSON или длиннее { $limit } МиБ.
    }
inspect-context = токенов: { $tokens } · заполнено { $percent } · { $cached } из кэша · окно { $window }
field-name = Имя
field-id = Сеанс
field-agent = Агент
field-last-turn = Последний ход
field-folder = Папка
field-started = Начало
field-last-activity = Последняя активность
field-model = Модель
field-effort = Усилие
field-context = Контекст
field-lines = Строки
field-length = Длительность
field-cache = Кэш промпта
field-place = Где
field-last-prompt = Последний промпт
field-last-reply = Последний ответ

demo-label = ДЕМО: данные вымышлены
demo-no-terminal = Этот сеанс вымышленный, поэтому у него нет терминала. В настоящем Enter открывает его вкладку в редакторе или панель tmux.
demo-banner = ДЕМО: эти сеансы вымышлены. Они записаны во временную папку в форматах Claude Code и прочитаны так же, как настоящие.

## doctor

doctor-title = Bellboard { $version } на { $system }
doctor-ok = ок
doctor-note = инфо
doctor-fail = СБОЙ
doctor-engine-absent = Движок не запущен. Его запускает окно редактора или `bellboard watch`.
doctor-engine-other-version = Версия этого исполняемого файла — { $own }. Более новая из двух вступит в работу при своём следующем `bellboard watch` или перезагрузке окна.
doctor-fix = Решение: { $fix }
doctor-window =
    В окне { $editor } { $count ->
        [one] { $count } терминал.
        [few] { $count } терминала.
        [many] { $count } терминалов.
       *[other] { $count } терминала.
    }
doctor-no-windows = Ни одно окно редактора не подключено, поэтому на вкладках нет меток. Расширение установлено и включено?
doctor-no-progress = В его параметре terminal.integrated.tabs.description нет { "${progress}" }, поэтому метки скрыты.
doctor-unwritable = Терминал процесса { $pid } не принимает метки: { $cause }.
doctor-no-watch = События файловой системы недоступны, поэтому изменения видны с задержкой до двух секунд: { $cause }.
doctor-folder =
    { $agent }, { $path }: { $count ->
        [one] { $count } сеанс.
        [few] { $count } сеанса.
        [many] { $count } сеансов.
       *[other] { $count } сеанса.
    }
doctor-folder-missing = { $agent }, { $path }: папки не существует. Она будет прочитана, когда появится.
doctor-version-tested = { $agent } { $version } входит в диапазон проверенных версий, от { $oldest } до { $newest }.
doctor-version-old = { $agent } { $version } старее проверенных версий, от { $oldest } до { $newest }. Обновите его.
doctor-version-new = { $agent } { $version } новее проверенных версий, от { $oldest } до { $newest }. Если какое-то состояние выглядит неверным, обновите Bellboard или сообщите об этом, приложив этот вывод.
doctor-session = Сеанс { $id }, pid { $pid }: { $state }. { $mark }
doctor-mark-shows = Его вкладка может показывать метки.
doctor-data = Данные хранятся в { $path }.
doctor-stale = Пропущено записей реестра или блокировок от завершённых процессов: { $count }.
doctor-foreign = Пропущено записей реестра с другой машины или из другого контейнера: { $count }.
doctor-headless = Не показано запусков в режиме headless: { $count }.
doctor-without-status =
    { $count ->
        [one] { $count } сеанс не сообщает
        [few] { $count } сеанса не сообщают
        [many] { $count } сеансов не сообщают
       *[other] { $count } сеанса не сообщают
    } статус, поэтому без хуков Bellboard запросы разрешений отображаются как «Работает».
doctor-without-transcript =
    У { $count ->
        [one] { $count } сеанса
        [few] { $count } сеансов
        [many] { $count } сеансов
       *[other] { $count } сеанса
    } нет стенограммы, поэтому окончания ходов, модель и контекст неизвестны.
doctor-server = Общий сервер Codex не сообщает о запросах разрешений: { $cause }.
doctor-by-title =
    { $count ->
        [one] { $count } сеанс показывает
        [few] { $count } сеанса показывают
        [many] { $count } сеансов показывают
       *[other] { $count } сеанса показывают
    } запросы разрешений только в заголовке терминала, так как о них не сообщает общий сервер.
doctor-without-title =
    У { $count ->
        [one] { $count } сеанса
        [few] { $count } сеансов
        [many] { $count } сеансов
       *[other] { $count } сеанса
    } нет ни общего сервера, ни известного заголовка терминала, поэтому запросы разрешений отображаются как «Работает».
server-silent = он не отвечает
server-changed = формат его сообщений неизвестен Bellboard
doctor-unknown-model = Окно контекста модели { $model } неизвестно, поэтому процент не показывается.
doctor-no-usage-cache = Не удаётся прочитать данные входа и кэш расхода в { $path }: { $cause }.
doctor-notifications = Уведомления отправляются в { $service }.
doctor-no-notifications = Служба уведомлений недоступна, поэтому оповещения ждут в редакторе как всплывающие сообщения: { $cause }.
doctor-remote-notifications = Окно удалённое, а у этой машины нет вашего экрана, поэтому оповещения ждут в окне как всплывающие сообщения.
doctor-player = Звуки воспроизводит { $program }.
doctor-voice = Оповещения озвучивает { $program }.
doctor-settings = Параметры читаются из { $path }.
doctor-setting = { $name } = { $value } ({ $origin })

obstacle-muted = Метки нет, так как сеанс заглушён. Её вернёт `bellboard unmute`.
obstacle-ignored = Метки нет, так как в окружении сеанса задана переменная BELLBOARD_IGNORE.
obstacle-marks_off = Метки нет, так как параметр mark_tabs отключён. Включите его.
obstacle-chat = Это чат, у него нет вкладки терминала для метки.
obstacle-detached = Метки нет, так как к сеансу не подключён терминал редактора. Чтобы подключить его, откройте строку сеанса.
obstacle-outside = Метки нет, так как сеанс работает не в терминале подключённого окна. В таких терминалах метки включает mark_other_terminals.
obstacle-unpaired = Метки нет, так как сеанс может быть в одном из нескольких терминалов. Это выяснится на следующем ходе.
obstacle-editor_area = Метки нет, так как в области редактора она выглядела бы как текст. Переместите терминал на панель.
obstacle-no_progress = Метка скрыта из-за описания вкладки в этом окне; см. выше.
obstacle-unwritable = Терминал сеанса не принимает метки; см. выше.

fix-engine = Выполните `bellboard engine stop`. Если и это не поможет, завершите процесс `bellboard engine run`; следующий клиент запустит новый.
fix-progress = Выполните в этом окне команду «Bellboard: Показать метки на вкладках терминала».
fix-unwritable = Нажмите там Ctrl+Q на случай, если вывод приостановлен, или откройте новый терминал. Он должен принадлежать вашему пользователю.
fix-watch = В Linux увеличьте fs.inotify.max_user_watches и fs.inotify.max_user_instances, затем выполните `bellboard engine stop`.
fix-status = Обновите агента. Или выполните `bellboard setup hooks` и запустите агента с --plugin-dir "{ $path }".
fix-notifications = Запустите демон уведомлений, например dunst. Затем в своём графическом сеансе откройте окно редактора или выполните `bellboard engine start`.
fix-bell = Выполните в этом окне команду «Bellboard: Прослушать звуки» и включите звук звонка.
fix-transcript = Разрешите агенту сохранять сеансы и убедитесь, что ничто не очищает папку `projects`.
fix-server = Обновите Bellboard. До тех пор запросы разрешений читаются из заголовка терминала.
fix-title = Запустите Codex без --no-daemon или перезапустите его вне tmux, в терминале редактора с интеграцией оболочки.
fix-skipped = Ничего делать не нужно, если состояния выглядят верно. Остальные строки учитываются.
fix-model = Обновите Bellboard. Собственный идентификатор модели у провайдера может не указывать ни на одно известное семейство.
fix-unreadable = Дайте своему пользователю право на чтение. Если файл повреждён, перезапустите этого агента.
fix-own-files = Сделайте то, что сказано в этой строке, или разрешите запись в папку. Движок заметит это сам.

origin-default = по умолчанию
origin-file = config.toml
origin-editor = задано в редакторе

## The extension

extension-name = Bellboard
extension-description = Показывает на каждой вкладке терминала, чем занят её ИИ-агент и какой из них ждёт вас.
view-sessions = Сеансы
view-usage = Расход
view-projects = Проекты
view-pulls = Пул-реквесты
view-off = Это представление отключено в параметрах.
view-turn-on = Включить
view-empty = Нет запущенных сеансов агентов.
view-empty-hint = Запустите Claude Code, Codex или Copilot CLI в терминале. Агент появится здесь, а его вкладка покажет, чем он занят.
view-empty-known = На доступных машинах нет запущенных сеансов агентов.
view-empty-here = В этом окне нет запущенных сеансов агентов.
view-elsewhere =
    { $count ->
        [1] Ещё { $count } в другом месте.
       *[other] Ещё { $count } в других местах.
    }
view-elsewhere-waiting =
    { $count ->
        [1] { $count } ждёт вас в другом окне.
        [one] { $count } ждёт вас в других окнах.
        [few] { $count } ждут вас в других окнах.
        [many] { $count } ждут вас в других окнах.
       *[other] { $count } ждут вас в других окнах.
    }
view-away = Движок Bellboard не отвечает, поэтому состояния сеансов неизвестны. Повторная попытка…
view-connecting = Поиск сеансов агентов…
view-outdated = Bellboard обновлён в другом окне.
view-new-terminal = Создать терминал
view-hide-triangle = Скрыть ⚠ самого редактора на вкладках терминала
view-hide-triangle-hint = Терминал с устаревшим окружением редактор помечает предупреждающим треугольником, похожим на метку «Не просмотрен». Этот флажок отключает terminal.integrated.environmentChangesIndicator. Если снять его, вернётся прежнее значение.
view-waiting = ждёт { $age }
view-context = Контекст { $percent }

tag-outside = внешний
tag-tmux = tmux
tag-chat = чат
tag-background = в фоне
tag-unknown = вкладка неясна

switch-pick = Перейти к сеансу агента

command-showSessions = Показать сеансы
command-open = Открыть
command-markSeen = Отметить как просмотренный
command-mute = Заглушить
command-unmute = Снять заглушение
command-rename = Переименовать…
command-suggestName = Предложить имя…
command-startSuggesting = Предлагать имена для этого сеанса
command-stopSuggesting = Больше не предлагать имена
command-pauseAlerts = Приостановить оповещения…
command-resumeAlerts = Возобновить оповещения
command-previewSounds = Прослушать звуки…
command-chooseSound = Выбрать звуковой файл…
command-copyLastReply = Копировать последний ответ
command-clearContext = Очистить контекст
command-compact = Сжать контекст
command-interrupt = Прервать
command-close = Закрыть
command-goToNext = Перейти к следующему ожидающему агенту
command-switchSession = Переключить сеанс…
command-resumeSessions = Возобновить сеансы…
command-showThisWindow = Показать только сеансы этого окна
command-showAllWindows = Показать сеансы всех окон
command-openSettings = Открыть параметры
command-doctor = Запустить диагностику
command-showMarks = Показать метки на вкладках терминала
command-setUp = Настроить дополнения…
command-checkSetUp = Проверить дополнения
command-undoSetUp = Откатить дополнения…
command-restoreBackup = Восстановить из резервной копии…
command-showUsage = Показать расход
command-refreshUsage = Обновить данные о расходе
command-showHeat = Открыть показания нагрева
command-simulateHeat = Симулировать нагрев…
command-clearSimulation = Завершить симуляцию
command-resetColors = Сбросить цвета окна
command-showPulls = Показать пул-реквесты
command-refreshPulls = Обновить пул-реквесты
command-openPull = Открыть на GitHub
command-openPullProject = Открыть проект
command-checkOutPull = Переключиться на ветку
command-fixPull = Исправить с помощью Claude…
command-watchFix = Наблюдать
command-stopFix = Остановить
command-showFixSummary = Показать сводку
command-copyPullLink = Копировать ссылку
command-copyPullBranch = Копировать имя ветки
command-showProjects = Показать проекты
command-switchProject = Переключить проект…
command-customizeProject = Настроить эмблему…
command-pickColor = Выбрать цвет эмблемы…
command-resetColor = Сбросить цвет эмблемы
command-pickIcon = Выбрать значок эмблемы…
command-shuffleIcons = Перемешать значки
command-setIconSeed = Задать сид для значков…
command-forgetAssignments = Забыть эмблемы…
command-copyProjectPath = Копировать путь
command-refreshProjects = Обновить проекты
command-applyTint = Окрасить рабочую область
command-removeTint = Убрать окраску рабочей области
command-openProjectHere = Открыть в этом окне
command-openProjectInNewWindow = Открыть в новом окне
command-muteProject = Заглушить проект
command-unmuteProject = Снять заглушение проекта
command-revealProject = Показать папку
command-removeProject = Убрать из списка
command-sortByDesktop = Сортировать проекты по рабочим столам
command-sortByOpened = Сортировать проекты по времени открытия
command-sortByName = Сортировать проекты по имени
command-sortByOwn = Сортировать проекты в вашем порядке
command-addCurrentFolder = Добавить текущую папку
command-importHistory = Импортировать недавние проекты
command-removeMissing = Убрать ненайденные проекты
command-clearProjects = Очистить список проектов…
command-showLog = Показать журнал

status-bar-name = Bellboard: сеансы
status-bar-away = Движок Bellboard не отвечает.

outdated = Bellboard обновлён в другом окне. Перезагрузите это окно, чтобы на его вкладках и дальше были метки.
outdated-reload = Перезагрузить окно
progress-missing = Bellboard не может ставить метки на вкладки терминала: в вашем параметре terminal.integrated.tabs.description нет { "${progress}" }.
progress-add = Добавить
progress-present = Вкладки терминала уже показывают метки Bellboard.
setting-failed = Bellboard не смог изменить параметр: { $cause }
doctor-document = Диагностика Bellboard
doctor-failed = Bellboard не смог запустить диагностику: { $cause }
setting-refused = Bellboard не принял параметр. { $cause }

color-needsYou = Заголовок и значок сеансов, которые ждут вас.
color-unseen = Заголовок и значок сеансов с непросмотренным результатом.
color-working = Заголовок и значок работающих сеансов.
color-idle = Заголовок и значок простаивающих сеансов.
color-muted = Заголовок и строки заглушённых сеансов.
color-failed = Примечание у сеанса, ход которого закончился ошибкой.
color-contextLow = Процент контекста ниже оранжевого порога.
color-contextMedium = Процент контекста от оранжевого порога и выше.
color-contextHigh = Процент контекста от красного порога и выше.
color-project = Корневые папки проекта этого цвета в проводнике.
color-tagBorder = Рамка вокруг проекта и учётной записи в строке.
color-linesAdded = Число строк, добавленных сеансом.
color-pullReady = То, что в пул-реквесте в порядке.
color-pullProblem = Непройденные проверки, конфликты и запрошенные правки пул-реквеста.
color-pullHeld = Пул-реквест, который заблокирован или требует обновления.
color-pullRunning = Выполняющиеся проверки пул-реквеста.
color-linesRemoved = Число строк, удалённых сеансом.

walkthrough-title = Начало работы с Bellboard
walkthrough-description = Узнавайте, какой агент ждёт вас, и переходите к нему одним нажатием.
walkthrough-marks = Запустите агента
walkthrough-marks-text =
    Запустите Claude Code, Codex или Copilot CLI в терминале. Настраивать ничего не нужно: вкладка показывает ⊗, когда агент ждёт вас, ⚠, когда его результат не просмотрен, и спиннер, пока он работает.
    { "[" }Создать терминал](command:workbench.action.terminal.new)
walkthrough-marks-image = Вкладки терминала с метками
walkthrough-panel = Следите за всеми сразу
walkthrough-panel-text =
    В представлении «Сеансы» собраны агенты всех окон. Наведите указатель на строку, чтобы увидеть сведения, щёлкните её, чтобы перейти к сеансу, или щёлкните правой кнопкой, чтобы заглушить его, сжать контекст или прервать работу.
    { "[" }Показать сеансы](command:bellboard.showSessions)
walkthrough-panel-image = Представление «Сеансы» со сведениями об одном сеансе
walkthrough-next = Перейдите к тому, кто ждёт
walkthrough-next-text =
    Ctrl+Alt+J (в macOS ⌥⌘J) открывает агента, который ждёт дольше всех, даже если вы в терминале. Нажмите ещё раз, чтобы перейти к следующему.
    { "[" }Перейти к следующему ожидающему агенту](command:bellboard.goToNext)
walkthrough-next-image = Список, который показывает команда «Переключить сеанс»
walkthrough-dashboard = Или оставайтесь в терминале
walkthrough-dashboard-text =
    В новом терминале ``bellboard`` открывает тот же список в виде дашборда, а ``bellboard demo`` заполняет его вымышленными сеансами. Если что-то выглядит не так, диагностика объяснит причину.
    { "[" }Запустить диагностику](command:bellboard.doctor)
walkthrough-dashboard-image = Дашборд в терминале
