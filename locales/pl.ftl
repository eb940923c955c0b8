### A model-made translation of en.ftl.

## The language

language-name = Polski
language-direction = ltr
language-decimal = ,

## The status line. This section comes before the next, and is read without it.

line-context = kontekst { $percent }%
line-five_hour = 5 h { $percent }%
line-seven_day = tydz. { $percent }%

## Sessions

state-needs_you = Czeka na Ciebie
state-unseen = Nieprzejrzana
state-working = Pracuje
state-idle = Bezczynna
state-muted = Wyciszona
state-with-age = { $state } od { $age }
group-muted = Wyciszone

count-needs_you =
    { $count ->
        [one] { $count } sesja czeka na Ciebie
        [few] { $count } sesje czekają na Ciebie
        [many] { $count } sesji czeka na Ciebie
       *[other] { $count } sesji czeka na Ciebie
    }
count-unseen =
    { $count ->
        [one] { $count } sesja ma nieprzejrzany wynik
        [few] { $count } sesje mają nieprzejrzane wyniki
        [many] { $count } sesji ma nieprzejrzane wyniki
       *[other] { $count } sesji ma nieprzejrzane wyniki
    }
count-working =
    { $count ->
        [one] { $count } sesja pracuje
        [few] { $count } sesje pracują
        [many] { $count } sesji pracuje
       *[other] { $count } sesji pracuje
    }
count-muted =
    { $count ->
        [one] { $count } sesja jest wyciszona
        [few] { $count } sesje są wyciszone
        [many] { $count } sesji jest wyciszonych
       *[other] { $count } sesji jest wyciszone
    }

summary-needs_you =
    { $count ->
        [one] { $count } czeka
        [few] { $count } czekają
        [many] { $count } czeka
       *[other] { $count } czeka
    }
summary-unseen = { $count } do przejrzenia
summary-working =
    { $count ->
        [one] { $count } pracuje
        [few] { $count } pracują
        [many] { $count } pracuje
       *[other] { $count } pracuje
    }
summary-idle =
    { $count ->
        [one] { $count } bezczynna
        [few] { $count } bezczynne
        [many] { $count } bezczynnych
       *[other] { $count } bezczynnej
    }
summary-muted =
    { $count ->
        [one] { $count } wyciszona
        [few] { $count } wyciszone
        [many] { $count } wyciszonych
       *[other] { $count } wyciszonej
    }

reason-permission = Zgoda
reason-question = Pytanie
reason-plan = Plan do akceptacji
reason-background = Gotowe, ale polecenie działa w tle
reason-failed = Błąd
reason-quota = Koniec limitu
reason-asked = Pyta Cię o coś
reason-with-subject = { $reason }: { $subject }
error-rate_limit = limit żądań
error-overloaded = usługa jest przeciążona
error-server_error = błąd serwera
error-authentication_failed = logowanie odrzucone
error-billing_error = rozliczenia
error-invalid_request = nieprawidłowe żądanie
error-max_output_tokens = odpowiedź była za długa
note-resets = reset: { $time }
note-was-reset = już po resecie ({ $time })
note-guessed = Stan odgadnięty z danych wyjściowych
note-stalled = Brak aktywności od { $age }

muter-user = Wyciszona przez Ciebie do zamknięcia terminala
muter-environment = Wyciszona na stałe przez BELLBOARD_IGNORE

place-terminal = W terminalu edytora
place-outside = W terminalu poza edytorem
place-tmux = W tmux
place-chat = W panelu agenta w edytorze
place-background = W tle
place-unknown = W jednym z kilku terminali

peek-tokens = tokeny: { $tokens }
peek-cached = { $cached } z cache
peek-cache-expires = cache wygaśnie za { $length }
peek-cache-expired = cache wygasł
peek-expires = wygaśnie za { $length }
peek-expired = wygasł
peek-pid = pid { $pid }

effort-minimal = Minimalny
effort-low = Niski
effort-medium = Średni
effort-high = Wysoki
effort-xhigh = B. wysoki
effort-max = Ultra

agent-claude = Claude Code
agent-codex = Codex
agent-copilot = Copilot CLI
agent-other = Polecenie

session-stand-in-name = { $folder } { $time }

age-seconds = { $count } s
age-minutes = { $count } min
age-hours = { $count } h
age-days = { $count } d
length-hours = { $hours } h { $minutes } min
length-days = { $days } d { $hours } h
moment-weekday =
    { $day ->
        [1] pon.
        [2] wt.
        [3] śr.
        [4] czw.
        [5] pt.
        [6] sob.
       *[7] niedz.
    } { $time }
moment-date = { $day }.{ $month }.{ $year } { $time }

labelled = { $label }: { $value }
list-separator = { ", " }
list-and-more = { $names } i jeszcze { $count }
thousands = { $high } { $low }
percent = { $percent }%
estimate = ~{ $value }
unknown = –
number = { $count }
lines-added = +{ $count }
lines-removed = −{ $count }
lines-changed = +{ $added } −{ $removed }

## Acting on a session

session-closed = Ta sesja została zamknięta.
unavailable-done = Nie ma nic do zmiany.
unavailable-ignored = Ta sesja ma w środowisku zmienną BELLBOARD_IGNORE, więc pozostaje wyciszona.
unavailable-no_reply = W tej sesji nie ma jeszcze odpowiedzi.
unavailable-no_prompt = W tej sesji nie było jeszcze promptu, więc nie ma z czego utworzyć nazwy.
unavailable-no_agent = Nazwę można nadać tylko sesji agenta. Zamiast tego zmień nazwę terminala.
unavailable-no_terminal = Ta sesja nie działa w terminalu otwartego okna edytora.
unavailable-shared_terminal = Ta sesja dzieli terminal z innymi, więc nie używa jego nazwy.
unavailable-no_keyboard = Nic nie wysłano: klawisze naciskane w tym terminalu nie dotarłyby teraz do agenta.
unavailable-in_turn = Nic nie wpisano: agent pracuje lub czeka na Twoją odpowiedź.
unavailable-not_in_turn = Nic nie wysłano: agent już się zatrzymał.
unavailable-not_at_prompt = Nic nie wpisano: agent nie przyjmuje teraz promptu. Może mieć otwarte menu.

open-outside = Ta sesja działa w terminalu poza edytorem: pid { $pid }, folder { $folder }.
open-unknown = Bellboard nie wie jeszcze, który terminal w { $folder } pokazuje tę sesję. Okaże się to w jej następnej turze.
open-in-tmux = tmux pokazuje teraz panel tej sesji w terminalu poza edytorem: pid { $pid }, folder { $folder }.
open-no-window = Okno edytora z tą sesją nie jest połączone z Bellboard: pid { $pid }, folder { $folder }.
open-other-tab = Sesja jest teraz widoczna w oknie projektu { $project }. W przeglądarce tylko Ty możesz się na nie przełączyć.
open-no-chat-command = Rozszerzenie { $agent } nie ma polecenia, które pokazuje czat. Zaktualizuj je lub otwórz czat bezpośrednio w nim.
tmux-failed = tmux nie wykonał polecenia: { $cause }.
reply-unreadable = Nie można odczytać transkryptu sesji: { $cause }.
reply-copied = Skopiowano ostatnią odpowiedź z sesji { $name }
action-fits-none = Nie ma teraz sesji, dla której można to zrobić.
keys-too-late = Nic nie wpisano: to okno było zbyt długo nieosiągalne.
next-none = Żaden agent na Ciebie nie czeka

launch-failed = Nie można uruchomić { $program }: { $cause }.
launch-not-found = nie ma go w PATH
launch-no-claude = nie ma `claude` w PATH
launch-no-folder = Folder sesji, { $folder }, już nie istnieje.

ask-compact = Skompaktować kontekst sesji „{ $name }”?
ask-close = Zamknąć terminal sesji „{ $name }”?
ask-close-detail = Zakończy to działanie agenta, jego bieżącą turę i wszystko inne w tym terminalu. Niedokończony tekst przepadnie. Rozmowa zostanie zachowana i wrócisz do niej poleceniem „Wznów sesje”.
ask-close-command = Zakończy to wszystko, co działa w tym terminalu.
ask-close-detached = Agent będzie działać dalej, bo ten terminal tylko go wyświetla. Otwarcie sesji ponownie się z nim połączy.
ask-rename = Nowa nazwa sesji i jej terminala
ask-rename-empty = Wpisz nazwę.

## Alerts

alert-who = „{ $name }”
alert-who-in = „{ $name }” w projekcie { $project }
alert-permission = Sesja { $who } prosi o zgodę
alert-question = Sesja { $who } ma pytanie
alert-plan = Sesja { $who } ma plan do akceptacji
alert-needs_you = Sesja { $who } czeka na Ciebie
alert-finished = Sesja { $who } skończyła pracę
alert-failed = Sesja { $who } zatrzymała się z błędem
alert-quota = Sesja { $who } wyczerpała limit
alert-after = { $text } po { $length }
alert-sentence = { $text }.
alert-with-subject = { $text }: { $subject }
alert-with-question = { $text } i ma do Ciebie pytanie.
alert-with-reset = { $text }. Reset limitu: { $time }.
alert-reminder = Bez odpowiedzi od { $time }. { $text }
alert-parked = Sesja { $who } nie wznowiła pracy mimo resetu limitu ({ $time }).
burst-needs_you =
    { $count ->
        [one] Sesja { $names } czeka na Ciebie.
        [few] { $count } sesje czekają na Ciebie: { $names }.
        [many] { $count } sesji czeka na Ciebie: { $names }.
       *[other] { $count } sesji czeka na Ciebie: { $names }.
    }
burst-reminder =
    { $count ->
        [one] Sesja { $names } nadal czeka.
        [few] { $count } sesje nadal czekają: { $names }.
        [many] { $count } sesji nadal czeka: { $names }.
       *[other] { $count } sesji nadal czeka: { $names }.
    }
burst-parked =
    { $count ->
        [one] Sesja { $names } ma znów dostępny limit.
        [few] { $count } sesje mają znów dostępny limit: { $names }.
        [many] { $count } sesji ma znów dostępny limit: { $names }.
       *[other] { $count } sesji ma znów dostępny limit: { $names }.
    }
burst-failed =
    { $count ->
        [one] Sesja { $names } zatrzymała się z błędem.
        [few] { $count } sesje zatrzymały się z błędem: { $names }.
        [many] { $count } sesji zatrzymało się z błędem: { $names }.
       *[other] { $count } sesji zatrzymało się z błędem: { $names }.
    }
burst-finished =
    { $count ->
        [one] Sesja { $names } skończyła pracę.
        [few] { $count } sesje skończyły pracę: { $names }.
        [many] { $count } sesji skończyło pracę: { $names }.
       *[other] { $count } sesji skończyło pracę: { $names }.
    }
alert-go = Przejdź do sesji
alert-snooze = Odłóż
alert-dismiss = Odrzuć
alert-unsilence = Włącz dźwięk dzwonka
alert-command-failed = Polecenie alertu nie powiodło się ({ $time }): { $cause }.

pin-name = Bellboard: czekający agent
pin-more = +{ $count }

pause-name = Bellboard: wstrzymanie alertów
pause-pick = Na jak długo wstrzymać alerty, przypomnienia i dźwięki? Wybierz czas lub wpisz liczbę minut.
pause-minutes =
    { $count ->
        [one] { $count } minuta
        [few] { $count } minuty
        [many] { $count } minut
       *[other] { $count } minuty
    }
pause-hours =
    { $count ->
        [one] { $count } godzina
        [few] { $count } godziny
        [many] { $count } godzin
       *[other] { $count } godziny
    }
pause-until = do { $time }
pause-begun = Alerty są wstrzymane do { $time }.
pause-ended = Alerty są włączone.
pause-hint = Alerty są wstrzymane. Kliknij, aby je wznowić.
pause-too-long = Alerty można wstrzymać najwyżej na 7 dni. Aby zrezygnować z alertu na stałe, wyłącz go w ustawieniach.

speech-question = { $project }: jest pytanie.
speech-approval = { $project }: potrzebna jest twoja zgoda.
speech-finish = { $project }: praca zakończona.
speech-failure = { $project }: zatrzymano z powodu błędu.

cue-question = Pytanie
cue-approval = Zgoda
cue-finish = Koniec pracy
sound-all = Wszystkie trzy po kolei
sound-preview-pick = Wybierz dźwięk, aby go odsłuchać.
sound-choose-pick = Który dźwięk zastąpić własnym plikiem?
sound-browse = Wybierz plik…
sound-reset = Użyj sygnału Bellboard
sound-files = Dźwięki
sound-refused = Nie można użyć pliku { $path } jako dźwięku: { $cause }.
sound-too-large = jest większy niż { $limit } MB
sound-unknown-format = nie zawiera dźwięku mp3, wav ani ogg
sound-no-player = Nie znaleziono odtwarzacza plików { $format }. Zainstaluj jeden z tych: { $programs }.
sound-no-voice = Nie znaleziono syntezatora mowy, więc alerty używają sygnału. Zainstaluj jeden z tych: { $programs }.
sound-failed = Nie udało się odtworzyć dźwięku: { $cause }.
sound-voice-failed = Syntezator mowy zawiódł, więc alert użył sygnału: { $cause }.
sound-voice-english = Syntezator nie mógł użyć wybranego języka ({ $language }), więc mówił po angielsku: { $cause }.
sound-remote = W oknie zdalnym każdy dźwięk to dzwonek terminala, który edytor odtwarza po Twojej stronie.
sound-bell-silent = W oknie zdalnym każdy dźwięk to dzwonek terminala, a ten jest na razie wyciszony w edytorze.
sound-no-terminal = W oknie zdalnym każdy dźwięk to dzwonek terminala, a to okno nie ma terminala.

## Names

naming-at_next_prompt = Agent nie potwierdził tej nazwy. Dostanie ją z Twoim następnym promptem.
naming-own = Agent nie przyjął tej nazwy, więc pokazuje ją tylko Bellboard.
naming-confirmed = Agent potwierdził tę nazwę.
naming-unconfirmed = nazwa niepotwierdzona
naming-blank = Nazwa nie może być pusta.
naming-done = Nadano nazwę „{ $name }”. { $status }
naming-asking = Claude szuka nazwy dla sesji „{ $name }”…
naming-offer = Zmienić nazwę „{ $name }” na „{ $suggestion }”?
naming-failed = Claude nie podał nazwy: { $cause }.
naming-offer-title = { $failure } Użyć tytułu nadanego przez agenta w postaci „{ $suggestion }”?
naming-no-answer = jego odpowiedź nie była nazwą
naming-from-title = { $failure } Ta nazwa powstała z tytułu nadanego przez agenta.
naming-timed-out = nie odpowiedział w ciągu { $seconds } s
naming-accept = Zaakceptuj
naming-edit = Edytuj
naming-no = Nie
naming-ask = Nowa nazwa sesji
naming-copy = Kopiuj nazwę

## Resuming

ended-cut_off = Urwana
ended-ended_by_user = Zakończona przez Ciebie
ended-unknown = Zakończona bez nadzoru
ended-mid-turn = { $reason }, w trakcie tury
resume-offer =
    { $count ->
        [one] Sesja agenta została urwana: { $names }.
        [few] { $count } sesje agentów zostały urwane: { $names }.
        [many] { $count } sesji agentów zostało urwanych: { $names }.
       *[other] { $count } sesji agentów zostało urwane: { $names }.
    }
resume-offer-name-mid-turn = { $name } (w trakcie tury)
resume-all =
    { $count ->
        [one] Wznów
        [few] Wznów wszystkie
        [many] Wznów wszystkie
       *[other] Wznów wszystkie
    }
resume-choose = Wybierz…
resume-pick = Wybierz sesje do wznowienia, każdą w osobnym terminalu
resume-ago = ostatnio aktywna { $age } temu
resume-none = Nie ma sesji do wznowienia. Bellboard pamięta te, których działanie widział w ciągu ostatnich 30 dni.
resume-hint = `bellboard resume ID` wznawia sesję w tym terminalu.
resume-still-runs = Sesja { $name } nadal działa (pid { $pid }).
resume-was-mid-turn = Sesja { $name } zakończyła się w trakcie tury. Sprawdź, czego agent nie dokończył, i każ mu kontynuować.

## explain

explain-needs_you = Agent zgłasza, że czeka na Ciebie. Ten stan zniknie dopiero, gdy agent ruszy dalej.
explain-unseen = Od Twojej ostatniej wizyty zakończyła się tura. Ten stan zniknie, gdy zajrzysz do sesji lub wyślesz prompt.
explain-working = Agent zgłasza, że trwa tura lub działa subagent, albo było tak mniej niż 250 ms temu.
explain-background = Nie trwa żadna tura, ale działa uruchomione w niej polecenie. Przez pewien czas liczy się to jako praca.
explain-idle = Nie trwa żadna tura i żadna nie zakończyła się od Twojej ostatniej wizyty lub wpisania tam czegoś.
explain-evidence = Przesłanki
explain-dated = { $says } ({ $time })
explain-changes = Ostatnie zmiany
explain-no-engine = Nieznane: przechowuje je silnik, a ten nie działa.

source-process = System
source-looks = Twoje wizyty
source-settings = Ustawienia
source-mute = Wyciszenie
source-terminal = Terminal sesji
evidence-process = Proces { $pid } istnieje i to w nim sesja działa lub jest wyświetlana.
evidence-idle = Agent jest bezczynny.
evidence-busy = Agent jest zajęty.
evidence-shell = Nie trwa żadna tura, ale działa polecenie w tle.
evidence-permission = Agent czeka na zgodę.
evidence-input = Agent czeka na odpowiedź.
evidence-waiting = Agent czeka na coś, czego Bellboard nie zna.
evidence-no-status = Nie zawiera statusu, więc decyduje transkrypt.
evidence-unreadable = Nie można odczytać: { $cause }.
evidence-no-transcript = Nie istnieje. Agent tworzy go przy pierwszym prompcie.
evidence-no-turn = Od ostatniego przerwania, odrzucenia lub polecenia żadna tura nie dobiegła końca.
evidence-turn-open =
    { $calls ->
        [0] Trwa tura.
        [one] Trwa tura, a { $calls } wywołanie narzędzia nie ma wyniku.
        [few] Trwa tura, a { $calls } wywołania narzędzi nie mają wyniku.
        [many] Trwa tura, a { $calls } wywołań narzędzi nie ma wyniku.
       *[other] Trwa tura, a { $calls } wywołania narzędzi nie ma wyniku.
    }
evidence-replied = Ostatnia tura zakończyła się odpowiedzią.
evidence-asked = Ostatnia tura zakończyła się pytaniem.
evidence-failed = Ostatnia tura zakończyła się błędem API.
evidence-quota = Ostatnia tura zakończyła się wyczerpaniem limitu.
evidence-lock = Blokadę trzyma proces { $pid }.
evidence-own-terminal = Sesja działa we własnym procesie, więc terminal jest pewny.
evidence-unattached = Nie pokazuje jej żaden terminal, ale wspólny serwer Codex kontynuuje jej turę.
evidence-title-asks = Jego tytuł wzywa do działania.
evidence-output = Stan jest odgadywany: polecenie pracuje, dopóki coś wypisuje, a kończy pracę, gdy ucichnie.
evidence-shell-command = To polecenie zgłasza integracja edytora z powłoką.
evidence-looked = Twoja ostatnia wizyta w tej sesji.
evidence-never-looked = Brak Twoich wizyt w tej sesji. To, co zakończyło się przed pierwszym uruchomieniem Bellboard, uznaje się za przejrzane.
evidence-background-timeout = Polecenie w tle utrzymuje sesję w stanie pracy przez { $timeout } po jej turze.

## Heat

band-cold = Zimno
band-warm = Letnio
band-toasty = Ciepło
band-hot = Gorąco
band-blazing = Żar
band-critical = Krytycznie
band-meltdown = Przegrzanie
metric-context = Kontekst
metric-five_hour = Limit pięciogodzinny
metric-weekly = Limit tygodniowy
metric-focus = Skupienie
brief-context = Kontekst
brief-five_hour = 5 h
brief-weekly = Tydz.
brief-focus = Skupienie
basis-agent = według agenta
basis-window = całego okna
basis-compaction = drogi do kompaktowania

heat-name = Bellboard: temperatura
heat-word-critical = KOMPAKTUJ
heat-word-limit = (LIMIT: { $limit })
heat-word-meltdown = PRZEGRZANIE
heat-headline = { $band }: { $metric } { $percent }
heat-unknown = Zapełnienie kontekstu nie jest jeszcze znane.
heat-labelled = { $label } { $value }
heat-ended = { $name } (zakończona)
heat-focus-note = Skupienie to odsetek tokenów rozmowy, które dotyczą wciąż używanych plików. Nie mierzy ani sensu rozmowy, ani zapełnienia okna.
heat-simulated = (symulacja)
heat-simulated-note = To symulacja. Kończy ją polecenie „Zakończ symulację”.
heat-simulate-pick = Wybierz poziom lub wpisz procent
heat-from = od { $percent }%
heat-readings-pick = Temperatura wszystkich sesji. Wybierz sesję, aby do niej przejść.
heat-readings-none = Żadna sesja nie ma jeszcze odczytu. Pojawi się on z pierwszą odpowiedzią agenta.
heat-followed = śledzona przez to okno
heat-has-ended = zakończona

tint-anyway = Zabarw mimo to
tint-not-here = Nie w tym obszarze roboczym
tint-stop = Wyłącz zabarwienie
tint-open-settings = Otwórz plik ustawień
tint-no-folder = Bellboard nie może zabarwić okna bez folderu. Otwórz folder lub ustaw bellboard.tint na „global”.
tint-reset = Usunięto kolory Bellboard.
tint-comes-back = Usunięto kolory Bellboard. Wrócą przy następnej zmianie temperatury lub plakietki.

## Quota

limit-five_hour = Pięciogodzinny
limit-seven_day = Tygodniowy
limit-of-length = Limit na { $length }
limit-of-model = { $limit }, tylko { $model }
pace-today = Dzisiaj
pace-three_days = Poprzednie 3 dni
pace-period = Średnia z okresu
outlook-runs_out = Wystarczy na { $length }, do { $time }, przy { $rate } p.p. na godzinę
outlook-resets_first = Wcześniej nastąpi reset; wystarczy na { $length } przy { $rate } p.p. na godzinę
outlook-spent = Nic nie zostało
outlook-unused = Brak zużycia, więc się nie wyczerpie
outlook-too_early = Za mało danych: to dopiero pierwsza godzina
outlook-too_little_history = Za mało danych
outlook-over-a-year = ponad rok

usage-used = Zużyto { $percent }
usage-resets = reset: { $time }, za { $length }
usage-was-reset = Brak danych od resetu ({ $time })
usage-unknown = Brak danych
usage-money = { $used } z { $budget } { $currency }
usage-money-uncapped = Wydano { $used } { $currency }, bez górnej granicy
usage-stale = Odczyt sprzed { $age }; późniejsze zużycie nie jest wliczone. { $how }
refresh-claude = Aby go odświeżyć, uruchom /usage w Claude Code lub `bellboard usage --refresh`.
refresh-codex = Aby go odświeżyć, wyślij prompt w Codex.
usage-none = Nie odczytano jeszcze żadnego limitu.
usage-none-hint = Limity są dostępne po zalogowaniu na konto z subskrypcją. Pochodzą z odpowiedzi Codex oraz z wiersza stanu lub polecenia /usage w Claude Code.
usage-none-hint-cli = Limity są dostępne po zalogowaniu na konto z subskrypcją. Uruchom `bellboard setup statusline` lub /usage w Claude Code albo wyślij prompt w Codex.
usage-no-such-limit = Nie ma limitu o nazwie { $name }. Dostępne: { $names }.
usage-refresh-failed = Nie można uruchomić `claude -p /usage` dla { $folder }: { $cause }.
usage-not-signed-in = W żadnym folderze konfiguracji Claude Code nie zalogowano konta z subskrypcją, więc niczego nie pobrano.
usage-chart = Zużycie w tym okresie wraz z prognozami
usage-warning-title = Zużyto { $percent }% limitu ({ $limit })
usage-connecting = Odczytywanie limitów…

## Set-up

part-statusline = Wiersz stanu
part-hooks = Hooki
part-skill = /remaining
part-tabs = Opis karty
part-copilot = Wskaźnik postępu Copilot
part-old_hooks = Kolidujące hooki
part-about-statusline = Dokładne dane o kontekście i limitach z Claude Code. Twój własny wiersz stanu pozostaje widoczny.
part-about-hooks = Wtyczka Claude Code, która szybciej podaje nazwę oczekującego narzędzia, określa rodzaj błędu i zmienia nazwę sesji bez wpisywania.
part-about-skill = Polecenie Claude Code, które wypisuje raport zużycia.
part-about-tabs = Pozwala wyświetlać znaczniki, gdy masz ustawiony własny opis karty.
part-about-copilot = Wyłącza znacznik postępu, który zasłania znacznik Bellboard.
part-about-old_hooks = Usuwa Twoje hooki, które wypisują znaczniki. Wycofanie dodatku je przywraca.

setup-done = Jest w { $path }.
setup-missing = Jeszcze nie ma w { $path }.
setup-removed = Było w { $path }, ale coś to usunęło.
setup-outdated = Jest w { $path }, ale w innej postaci.
setup-linked = { $path } to dowiązanie do pliku, który i tak jest zmieniany.
setup-no-binary = Uruchamiany program, { $path }, zniknął lub nie daje się uruchomić. Przywróci go `bellboard setup`.
setup-nowhere = Niepotrzebne: nie znaleziono ustawień tego programu.
setup-tabs-default = Niepotrzebne: { $path } nie ustawia opisu karty.
setup-tabs-hidden = { $path } ustawia opis karty, który ukrywa znaczniki.
setup-copilot-competes = { $path } pozostawia włączony własny znacznik postępu Copilot.
setup-own-skill = Masz własne polecenie /remaining, więc { $path } pozostaje bez zmian.
setup-old-hooks = { $path } zawiera hooki, które wypisują kolidujące znaczniki. `bellboard setup old-hooks` je usuwa, a --undo przywraca.
setup-will-take-hooks = { $path } zawiera hooki, które wypisują znaczniki. Przestanie działać także wszystko inne, co robią.
setup-will-put-back = Twoje hooki wrócą do { $path }.
setup-other-command = Do { $path } trafi nowe polecenie.
setup-command-runs-us = { $path } pozostaje bez zmian: nowe polecenie samo uruchamia `bellboard statusline`.
setup-own-plugin = { $path } pozostaje bez zmian: w tym folderze jest Twoja własna wtyczka.
setup-record-damaged = Zapis konfiguracji, { $path }, jest uszkodzony, więc wycofanie pominie tabs, copilot i old-hooks. Kopie zapasowe są nadal dostępne przez `bellboard setup --restore`.
setup-no-old-hooks = { $path } nie zawiera hooków, które wypisują znaczniki.
setup-not-our-file = { $path } różni się od tego, co zapisał Bellboard, i pozostaje bez zmian. Usuń ten plik, aby został zapisany ponownie.
setup-not-our-wrapper = { $path } zawiera wiersz stanu, który uruchamia Bellboard na własny sposób. Zmień to polecenie ręcznie.
setup-hooks-disabled = { $path } pozostaje bez zmian: ustawienia Claude Code zawierają disableAllHooks, co wyłącza wiersz stanu i hooki.
setup-no-shell = { $path } pozostaje bez zmian: polecenia wymagają programu Git Bash, którego nie znaleziono.
setup-read-only = { $path } jest tylko do odczytu i pozostaje bez zmian.
setup-folder-read-only = { $path } pozostaje bez zmian: folder { $folder } jest tylko do odczytu.
setup-owned = { $path } pozostaje bez zmian: { $marker } wskazuje, że folder należy do innego narzędzia.
setup-unusable = Nie można użyć pliku { $path }: { $cause }. Popraw go lub wskaż tylko pozostałe części.
setup-not-json = nieprawidłowy JSON w wierszu { $line }, kolumnie { $column } ({ $cause })
setup-not-an-object = nie zawiera obiektu JSON
setup-not-text = nie jest w UTF-8 ani w UTF-16 z BOM
setup-blank = nie ma treści, a za puste ustawienia uznaje się tylko brak pliku
setup-odd-value = { $key } ma postać, której Bellboard nie zna
setup-too-large = rozmiar przekracza limit { $limit } MiB
setup-will-undo = Zostanie usunięte z { $path }.
setup-left-alone = { $path } nie zawiera już tego w postaci zapisanej przez Bellboard i pozostaje bez zmian.
setup-nothing-installed = Nie ma żadnych dodatków Bellboard do usunięcia.
setup-will-restore = Plik { $path } zostanie zastąpiony po utworzeniu kopii zapasowej.
setup-same-as-backup = Plik { $path } jest taki sam jak ta kopia zapasowa.
setup-no-backups = Nie ma kopii zapasowych. Kopia powstaje przed każdą zmianą Twojego pliku.
setup-no-such-backup = Nie ma kopii zapasowej „{ $backup }”. Ich listę pokazuje `bellboard setup --restore`.
setup-which-backup = Którą przywrócić?
setup-no-backup-picked = Niczego nie zmieniono. Podaj numer kopii zapasowej: `bellboard setup --restore 1`.
setup-file-changed = Plik { $path } zmienił się od czasu podglądu, więc został pominięty. Uruchom konfigurację ponownie.
setup-changed-meanwhile = Jeden z plików zmienił się od czasu podglądu, więc niczego nie zapisano. Uruchom konfigurację ponownie.
setup-edit = zmiana
setup-confirm = Zapisać te zmiany? [y/N]
setup-unanswered = Niczego nie zmieniono: brak odpowiedzi. W skrypcie dodaj --yes.
setup-unchanged = Niczego nie zmieniono.
setup-installed = Gotowe. Hooki i /remaining wczytają się w nowych sesjach. Wszystko wycofasz poleceniem `bellboard setup --undo`.
setup-installed-editor = Gotowe. Hooki i /remaining wczytają się w nowych sesjach. Wszystko wycofasz poleceniem „Bellboard: Wycofaj dodatki”.
setup-in-order = nic do zrobienia
setup-applied = Gotowe.
setup-pick = Wybierz dodatki do skonfigurowania. Przed zapisem zobaczysz różnice.
setup-pick-undo = Wybierz dodatki do wycofania. Przed zapisem zobaczysz różnice.
setup-pick-backup = Wybierz kopię zapasową. Przed zapisem zobaczysz różnice.
setup-document = Konfiguracja Bellboard
setup-ask = Zapisać zmiany pokazane w edytorze?
setup-write = Zapisz zmiany
setup-cancel = Anuluj
setup-offer = Opcjonalne dodatki Bellboard dają dokładne dane o kontekście i limitach oraz stabilniejsze znaczniki dla Copilot CLI. Najpierw zobaczysz różnice, a zmiany można wycofać.
setup-offer-review = Przejrzyj…
setup-offer-never = Nie pytaj ponownie
setup-offer-line = Skonfiguruj opcjonalne dodatki…

## Uninstalling

uninstall-will-untint = Zabarwienie zostanie usunięte z { $path }.
uninstall-plan = Silnik zostanie zatrzymany, a jego znaczniki i { $path } usunięte.
uninstall-with-data = Ustawienia i wszystkie dane w { $path } zostaną usunięte, łącznie z kopiami zapasowymi.
uninstall-keeps-data = Ustawienia i dane w { $path } zostaną zachowane. Usuwa je opcja --data.
uninstall-confirm = Odinstalować Bellboard? [y/N]
uninstall-fix-runs = Claude nadal naprawia { $name }. Poczekaj, aż skończy, lub go zatrzymaj, a potem odinstaluj.
uninstall-incomplete = Silnik został zatrzymany, ale nie udało się przywrócić wymienionego wyżej pliku. Pliki Bellboard zostały zachowane, aby można było spróbować ponownie.
uninstall-done =
    { $windows ->
        [0] Bellboard został odinstalowany. Usuń też jego rozszerzenie z edytorów, inaczej uruchomi się ponownie razem z nimi.
       *[other] Bellboard został odinstalowany i jest nieaktywny w otwartych oknach. Usuń jego rozszerzenie, zanim załadujesz je ponownie, inaczej znów się uruchomi.
    }
uninstalled = Bellboard został odinstalowany.
view-removed = Bellboard został odinstalowany. Usuń rozszerzenie lub załaduj okno ponownie, aby znów go uruchomić.

## Projects

maker-claude = Claude
maker-codex = Codex
maker-copilot = Copilot
maker-other = Polecenie
doing-needs_you =
    { $count ->
        [one] { $agent } czeka na Ciebie
        [few] { $agent }: { $count } czekają
        [many] { $agent }: { $count } czeka
       *[other] { $agent }: { $count } czeka
    }
doing-working =
    { $count ->
        [one] { $agent } pracuje
        [few] { $agent }: { $count } pracują
        [many] { $agent }: { $count } pracuje
       *[other] { $agent }: { $count } pracuje
    }
doing-done = { $agent }: gotowe
doing-failed = { $agent }: błąd
doing-finished = Koniec: { $time }
doing-finished-after = Koniec: { $time }, po { $length }

stage-not_committed = Bez commita
stage-not_pushed = Niewypchnięte
stage-not_merged = Niescalone
stage-clean = Czysto
operation-rebase = Trwa rebase
operation-patches = Trwa nakładanie łatek
operation-merge = Trwa scalanie
operation-cherry_pick = Trwa cherry-pick
operation-revert = Trwa revert
operation-bisect = Trwa bisect
git-empty = Brak commitów
git-committed = Zacommitowane
git-pushed = Wypchnięte
git-gone = Upstream usunięty
git-pushes-unknown = Ten klon nie przechowuje kopii gałęzi zdalnej, więc nie wiadomo, co zostało wypchnięte
git-no-remote = Brak zdalnego repo
git-no-upstream = Brak upstreamu
git-detached = odłączony HEAD na { $commit }
git-conflicts =
    { $count ->
        [one] { $count } plik z konfliktami
        [few] { $count } pliki z konfliktami
        [many] { $count } plików z konfliktami
       *[other] { $count } pliku z konfliktami
    }
git-changed =
    { $count ->
        [one] { $count } zmieniony plik
        [few] { $count } zmienione pliki
        [many] { $count } zmienionych plików
       *[other] { $count } zmienionego pliku
    }
git-untracked =
    { $count ->
        [one] { $count } nieśledzony plik lub folder
        [few] { $count } nieśledzone pliki lub foldery
        [many] { $count } nieśledzonych plików lub folderów
       *[other] { $count } nieśledzonego pliku lub folderu
    }
git-unpushed =
    { $count ->
        [one] { $count } niewypchnięty commit
        [few] { $count } niewypchnięte commity
        [many] { $count } niewypchniętych commitów
       *[other] { $count } niewypchniętego commita
    }
git-behind =
    { $count ->
        [one] { $count } commit za { $upstream }
        [few] { $count } commity za { $upstream }
        [many] { $count } commitów za { $upstream }
       *[other] { $count } commita za { $upstream }
    }
git-unmerged =
    { $count ->
        [one] { $count } commit spoza { $default }
        [few] { $count } commity spoza { $default }
        [many] { $count } commitów spoza { $default }
       *[other] { $count } commita spoza { $default }
    }
git-merged = Wszystkie commity są w { $default }
git-level = Na równi z { $upstream }
git-upstream-gone = Usunięto gałąź { $upstream }
git-lacks-upstream = Gałąź nie ma upstreamu
git-lacks-default = Gałąź domyślna nie jest znana
git-lacks-remote = Nie ustawiono repozytorium zdalnego
git-no-repository = Brak repozytorium
git-absent = Brak gita
git-absent-detail = Nie ma gita w PATH.
git-untrusted = Niezaufany
git-untrusted-detail = Bellboard nie uruchamia poleceń git w niezaufanym obszarze roboczym.
git-slow = git nie odpowiada
git-slow-detail = Repozytorium jest bardzo duże lub jego dysk nie odpowiada.
git-failed = Błąd gita
git-shared = Wspólna kopia robocza
git-shared-with = W tej samej kopii roboczej pracują też: { $names }. Sesje mogą nawzajem nadpisywać swoje zmiany.

fault-missing = Nie istnieje
fault-missing-detail = Został przeniesiony lub usunięty.
fault-incomplete = Brakuje folderu
fault-incomplete-detail = Jeden z jego folderów zniknął lub nie odpowiada.
fault-unreachable = Nie odpowiada
fault-unreachable-detail = Jego dysk odmawia dostępu lub nie odpowiada.

project-unknown = Tego projektu nie ma już na liście.
project-none = W tym oknie nie otwarto folderu.
project-closed = Okno tego projektu zostało zamknięte.
project-missing = { $path } już nie istnieje.
project-silent = Dysk, na którym jest { $path }, nie odpowiada.
project-other-tab = Projekt { $name } jest otwarty w innej karcie. W przeglądarce tylko Ty możesz się na nią przełączyć.
project-is-closed = zamknięty
project-state-open = Otwarty
project-state-closed = Ostatni
project-state-muted = Wyciszony
project-this-window = to okno
project-muted = Wyciszony: bez alertów i przypinania
project-desktop = Pulpit { $number }
project-moving = Przenoszenie pulpitu…
project-opened = Ostatnio otwarty { $age } temu
project-copied = Skopiowano { $path }
project-added = Projekt { $name } jest na liście.
project-removed = Ukryto { $path } do czasu ponownego otwarcia
project-new-window = Otwórz w nowym oknie
projects-open = Otwarte
projects-closed = Ostatnie
projects-empty = Nie ma jeszcze projektów.
projects-open-folder = Otwórz folder…
projects-switch = Przejdź do okna projektu lub go otwórz
projects-no-history = Edytor nie udostępnia listy ostatnio używanych.
projects-clear = Wyczyścić listę projektów?
projects-clear-detail = Projekty otwarte i wyciszone pozostaną. Foldery nie zostaną naruszone, a plakietki będą zapamiętane. Resztę przywróci polecenie „Importuj ostatnie projekty”.
projects-clear-confirm = Wyczyść listę
projects-imported =
    { $count ->
        [0] Na liście ostatnio używanych w edytorze nie ma nowych projektów.
        [one] Dodano { $count } projekt.
        [few] Dodano { $count } projekty.
        [many] Dodano { $count } projektów.
       *[other] Dodano { $count } projektu.
    }
projects-removed =
    { $count ->
        [0] Wszystkie projekty istnieją.
        [one] Usunięto { $count } nieistniejący projekt.
        [few] Usunięto { $count } nieistniejące projekty.
        [many] Usunięto { $count } nieistniejących projektów.
       *[other] Usunięto { $count } nieistniejącego projektu.
    }
projects-no-desktops = Nie jest znany pulpit żadnego okna, więc na razie lista jest sortowana według ostatniego otwarcia.
sort-desktop = wg pulpitu
sort-opened = wg ostatniego otwarcia
sort-name = wg nazwy
sort-own = własna kolejność

move-not-open = Gdy lista jest sortowana według pulpitów, przestawiać można tylko otwarte projekty.
move-unplaced = Bellboard nie wie jeszcze, na którym pulpicie jest projekt { $name }. Kliknij raz w jego oknie.
move-busy = Trwa jeszcze przenoszenie innego pulpitu.
move-unconfirmed = Nie przeniesiono pulpitu: menedżer okien tego nie zrobił.
move-no_permission = Nie przeniesiono pulpitu: nadaj edytorowi uprawnienie w Ustawienia systemowe › Prywatność i ochrona › Dostępność i spróbuj ponownie.
move-other_display = Nie przeniesiono pulpitu: te dwa są na różnych monitorach.
move-called_off = Nie przeniesiono pulpitu: upuszczenie go w tym miejscu mogłoby utworzyć widok Split View.
move-failed = Nie przeniesiono pulpitu: { $cause }.
move-announced = { $name } jest teraz na pozycji { $number } z { $count }

update-ready = Bellboard został zaktualizowany do wersji { $version }, a agenci w tym oknie są bezczynni. Załaduj je ponownie, aby użyć nowej wersji.

## Pull requests

checks-passing = zaliczone
checks-failing = { $count } z błędem
checks-running = w toku
checks-none = brak kontroli
checks-unknown = kontrole nieznane
review-approved = zatwierdzony
review-changes_requested = prośba o zmiany
review-needs_review = wymaga review
review-commented = skomentowany
review-none = bez review
base-conflicts = konflikty
base-must_update =
    { $count ->
        [0] w tyle
       *[other] { $count } w tyle
    }
base-behind = { $count } w tyle
base-up_to_date = aktualny
base-ready = do scalenia
base-blocked = zablokowany
base-unknown = brak danych
standing-ready =
    { $count ->
        [one] { $count } gotowy
        [few] { $count } gotowe
        [many] { $count } gotowych
       *[other] { $count } gotowego
    }
standing-failing = { $count } z błędami
standing-conflicts = { $count } z konfliktami
standing-changes_requested = { $count } z prośbą o zmiany
standing-behind = { $count } w tyle
standing-running = { $count } w toku
standing-awaiting_review = { $count } do review
standing-blocked =
    { $count ->
        [one] { $count } zablokowany
        [few] { $count } zablokowane
        [many] { $count } zablokowanych
       *[other] { $count } zablokowanego
    }
standing-draft =
    { $count ->
        [one] { $count } szkic
        [few] { $count } szkice
        [many] { $count } szkiców
       *[other] { $count } szkicu
    }
standing-ready-detail = Wszystko na zielono, a GitHub pozwala scalić.
standing-failing-detail = Jedna z kontroli nie przeszła.
standing-conflicts-detail = Gałąź ma konflikty z gałęzią bazową.
standing-changes_requested-detail = Recenzent prosi o zmiany.
standing-behind-detail = Repozytorium pozwala scalać tylko aktualne gałęzie.
standing-running-detail = Kontrole jeszcze trwają.
standing-awaiting_review-detail = Review jest wymagane lub ktoś o nie poprosił.
standing-draft-detail = Jeszcze nieoznaczony jako gotowy do review.
opinion-approved = { $name } zatwierdza
opinion-changes_requested = { $name } prosi o zmiany
opinion-commented = { $name } komentuje
opinion-requested = { $name }: poproszono o review
opinion-unnamed = Recenzent

pulls-loading = Pobieranie z GitHuba…
pulls-empty = Nie ma otwartych pull requestów.
pulls-empty-hint = Pojawią się tu Twoje oraz te, które czekają na Twoje review.
pulls-updated = Zaktualizowano { $age } temu
pulls-updating = Aktualizowanie…
pulls-others = Inne
pulls-checked-out = Bieżąca gałąź w tym oknie
pulls-sign-in = Zaloguj się do GitHuba
pulls-try-again = Spróbuj ponownie
pulls-set-enterprise = Aby zalogować się do { $host } w edytorze, wpisz jego adres w ustawieniu github-enterprise.uri. Możesz też uruchomić `gh auth login --hostname { $host }`.
pulls-count =
    { $count ->
        [one] { $count } pull request
        [few] { $count } pull requesty
        [many] { $count } pull requestów
       *[other] { $count } pull requesta
    }
pulls-asking =
    { $count ->
        [one] { $count } czeka na Ciebie
        [few] { $count } czekają na Ciebie
        [many] { $count } czeka na Ciebie
       *[other] { $count } czeka na Ciebie
    }
pulls-asking-detail = Poproszono Cię o review lub przypisano go do Ciebie.
pull-draft = Szkic
pull-draft-title = Szkic: { $title }
pull-ghost = ghost
pull-opened = Autor: { $author }, zaktualizowano { $age } temu
pull-branches = { $branch } do { $base }
pull-asks-review = Poproszono Cię o review
pull-assigned = Przypisany do Ciebie
pull-checks = zaliczone: { $passing }, z błędem: { $failing }, w toku: { $running }
pull-threads =
    { $count ->
        [one] { $count } nierozwiązany wątek
        [few] { $count } nierozwiązane wątki
        [many] { $count } nierozwiązanych wątków
       *[other] { $count } nierozwiązanego wątku
    }
pull-behind =
    { $count ->
        [one] { $count } commit za { $base }
        [few] { $count } commity za { $base }
        [many] { $count } commitów za { $base }
       *[other] { $count } commita za { $base }
    }
pull-more = i jeszcze { $count }
pull-checked-out = Bieżąca gałąź w
pull-agent = Agent na tej gałęzi: { $state }
pull-checking-out = Przełączanie…
pull-copied = Skopiowano { $text }
pull-gone = Tego pull requesta nie ma już na liście.
pull-no-clone = Żaden projekt nie jest klonem tego repozytorium.

github-signed-out = Nie zalogowano do { $host }. Zaloguj się w edytorze lub uruchom `gh auth login`.
github-refused = Serwer { $host } odrzucił token ({ $cause }). Uruchom `gh auth login` lub zaloguj się ponownie.
github-offline = Nie można połączyć się z { $host }: { $cause }.
github-limited = Osiągnięto limit żądań do { $host }.
github-limited-until = Osiągnięto limit żądań do { $host }. Następna próba: { $time }.
github-failed = Błąd serwera { $host }: { $cause }.
github-no-answer = to, co przysłał, nie jest odpowiedzią na zapytanie
github-partial = Serwer { $host } odpowiedział tylko częściowo: { $cause }
github-too-many = Lista zawiera tylko najnowsze pull requesty ({ $count }), zaczynając od Twoich.

check-out-ask = Przełączyć na gałąź { $branch }?
check-out-agent = W tej kopii roboczej pracuje agent. Pliki zmieniłyby się w trakcie jego pracy.
check-out-changes = Są niezacommitowane zmiany. Zostaną przeniesione na tę gałąź, a jeśli git nie zdoła tego zrobić, niczego nie zmieni.
check-out-unsure = git nie podał, czy są niezacommitowane zmiany. Żadna z nich by nie przepadła.
check-out-not-here = W tym oknie nie otwarto klonu tego repozytorium.
check-out-busy = Trwa przełączanie na gałąź innego pull requesta.
check-out-created = Przełączono na nową gałąź { $branch } z #{ $number }.
check-out-forwarded = Przełączono na gałąź { $branch } i zaktualizowano ją do stanu #{ $number }.
check-out-level = Przełączono na gałąź { $branch }, która jest zgodna z #{ $number }.
check-out-ahead = Przełączono na gałąź { $branch }. Ma ona commity, których nie ma w #{ $number }.
check-out-diverged = Przełączono na gałąź { $branch }, ale jej nie zaktualizowano: rozeszła się z #{ $number }.
check-out-failed = Nie można przełączyć na #{ $number }: { $cause }.
check-out-no-name = nazwy { $names } są zajęte przez inne gałęzie
git-not-found = nie ma gita w PATH
git-timed-out = git nie skończył w ciągu dziesięciu minut

flaw-conflicts = konflikty
flaw-behind = nieaktualna gałąź
flaw-checks = niezaliczone kontrole
flaw-feedback = uwagi recenzentów
progress-needs_you = Czeka na Ciebie
progress-needs_trust = Czeka na Ciebie
progress-fixing = Naprawa
progress-starting = Naprawa
progress-ending = Kończenie
progress-needs_trust-detail = Claude Code pyta w terminalu, czy ufasz temu folderowi.
progress-fixing-detail = Claude naprawia go w osobnym worktree.
progress-starting-detail = Trwa tworzenie worktree dla Claude.
progress-ending-detail = Trwa kończenie sesji Claude i sprawdzanie, czy w worktree zostały zmiany.
fix-ask = Naprawić { $name } z Claude?
fix-confirm = Napraw i zrób force push
fix-session-name = Naprawa { $name }
fix-trust-terminal = Ufasz temu folderowi?
fix-trust = Naprawa ruszy dalej, gdy zaufasz folderowi.
fix-runs = Claude już naprawia ten pull request.
fix-over = Ta naprawa już się zakończyła.
fix-no-session = Sesja tej naprawy jeszcze się nie rozpoczęła.
fix-no-report = Ostatnio nie zakończyła się żadna naprawa tego pull requesta.
fix-no-words = Claude nie zostawił podsumowania.
fix-unwatched = Nie można śledzić naprawy, gdy ustawienie watch_claude jest wyłączone.
fix-taken = W { $path } jest otwarta sesja lub okno. Najpierw je zamknij.
fix-failed = Nie można naprawić { $name }: { $cause }.
fix-no-branch = Jego gałąź została usunięta
fix-not-trusted = Folder nie został oznaczony jako zaufany w Claude Code
fix-not-a-worktree = to nie jest worktree tego klonu
fix-still-runs = Sesja naprawiająca { $name } nie zatrzymała się. Wybierz ponownie „Zatrzymaj” albo wybierz „Obserwuj” i zakończ ją tam.
fix-end-finished = Claude skończył pracę nad { $name }.
fix-end-stopped = Naprawa { $name } została zatrzymana.
fix-end-vanished = Sesja Claude dla { $name } zakończyła się przed ukończeniem pracy.
fix-end-not_started = Naprawa { $name } nie rozpoczęła się.
fix-end-cut_off = Naprawa { $name } nie rozpoczęła się, bo w międzyczasie silnik Bellboard zakończył działanie. Zleć ją ponownie.
fix-quote = „{ $words }”
fix-open-worktree = Otwórz worktree
kept-changes = Zachowano worktree w { $path }, bo zawiera niezacommitowane zmiany.
kept-ignored = Zachowano worktree w { $path }, bo zawiera element ignorowany przez git: { $cause }.
kept-operation = Zachowano worktree w { $path }, bo trwa tam rebase lub scalanie.
kept-commits = Zachowano worktree w { $path }, bo zawiera commity, których nie ma na GitHubie.
kept-in-use = Zachowano worktree w { $path }, bo jest w użyciu.
kept-unsure = Zachowano worktree w { $path }, bo nie udało się ustalić, czy cała zawartość jest na GitHubie ({ $cause }).

## Other hosts

host-connecting = Łączenie z hostem { $host }…
host-connected = Połączono z hostem { $host }.
host-out_of_reach =
    { $count ->
        [0] Host { $host } jest nieosiągalny: { $cause }.
        [one] Host { $host }, na którym czekała na Ciebie { $count } sesja, jest nieosiągalny: { $cause }.
        [few] Host { $host }, na którym czekały na Ciebie { $count } sesje, jest nieosiągalny: { $cause }.
        [many] Host { $host }, na którym czekało na Ciebie { $count } sesji, jest nieosiągalny: { $cause }.
       *[other] Host { $host }, na którym czekało na Ciebie { $count } sesji, jest nieosiągalny: { $cause }.
    }
host-duplicate = Host { $host } to ta maszyna albo jest na liście także pod inną nazwą.
host-not_followed = Host { $host } jest śledzony tylko wtedy, gdy otwarte jest okno, dashboard lub `bellboard watch`, albo po uruchomieniu `bellboard engine start`.
host-project = { $project } na { $host }
host-says = Na { $host }: { $message }
host-no-ssh = nie ma ssh w PATH
host-no-bellboard = Bellboard nie jest tam zainstalowany
host-silent = przestał odpowiadać
host-closed = połączenie zostało zamknięte
host-too-old = tamtejszy Bellboard { $version } nie współpracuje z tą wersją. Zaktualizuj oba
host-garbled = przysłał niezrozumiałe dane. Zaktualizuj Bellboard na obu maszynach
host-unanswered = Host { $host } nie odpowiada.
fix-host = Sprawdź, czy `ssh -o BatchMode=yes { $host } bellboard --version` działa tutaj bez żadnych pytań.

## Badges

badge-name = Bellboard: projekt
badge-described = { $color }, { $icon }
badge-click = Kliknij, aby dostosować
badge-spoken = Projekt { $name }: { $badge }
badge-not-a-color = „{ $value }” nie jest kolorem. Wpisz na przykład #ff8800.
badge-not-an-icon = Nie ma ikony o nazwie „{ $value }”.
badge-seed-too-long =
    Ziarno może mieć najwyżej { $most ->
        [one] { $most } znak.
        [few] { $most } znaki.
        [many] { $most } znaków.
       *[other] { $most } znaku.
    }
badge-title = Dostosuj: { $name }
badge-preview = Podgląd
badge-color = Kolor
badge-icon = Ikona
badge-auto = Auto
badge-auto-is = Auto: { $value }
badge-custom = Własny kolor
badge-custom-digits = Własny kolor jako #rrggbb
badge-search = Szukaj ikon, np. „pieniądze” lub „telefon”
badge-no-match = Żadna ikona nie pasuje do „{ $query }”.
badge-in-use = W użyciu: { $names }
badge-legend = Kropka oznacza to, czego używa inny projekt.
badge-family = Ta ikona obowiązuje też dla: { $names }.
badge-current = bieżący wybór
badge-pick-color = Wybierz kolor projektu { $name } lub wpisz własny, np. #ff8800
badge-pick-icon = Wybierz ikonę projektu { $name }
badge-seed = Dowolny tekst. To samo ziarno daje te same ikony, a puste przywraca początkowe.
badge-forget = Zapomnieć kolory i ikony wszystkich projektów?
badge-forget-detail = Każdy projekt dostanie je od nowa na podstawie swojej nazwy.
badge-forget-automatic = Zachowaj moje wybory
badge-forget-all = Zapomnij też moje wybory

hue-red = Czerwony
hue-orange = Pomarańczowy
hue-yellow = Żółty
hue-olive = Oliwkowy
hue-lime = Limonkowy
hue-green = Zielony
hue-mint = Miętowy
hue-teal = Morski
hue-sky = Błękitny
hue-blue = Niebieski
hue-violet = Fioletowy
hue-magenta = Magenta
hue-pink = Różowy
hue-sand = Piaskowy

icons-things = Przedmioty
icon-archive = archiwum, pudełko, magazyn, skrzynia
icon-beaker = kolba, zlewka, laboratorium, nauka, eksperyment, test
icon-book = książka, czytanie, dokumentacja, podręcznik
icon-bookmark = zakładka, wstążka, zapisane
icon-briefcase = teczka, praca, zlecenie, biznes, klient
icon-coffee = kawa, filiżanka, herbata, napój, przerwa, java
icon-compass = kompas, kierunek, nawigacja, odkrywanie
icon-gift = prezent, upominek, urodziny, nagroda
icon-jersey = koszulka, strój, sport, drużyna, ubrania
icon-key = klucz, hasło, sekret, logowanie, auth
icon-lightbulb = żarówka, pomysł, lampa, światło
icon-lock = kłódka, zamek, bezpieczeństwo, prywatne, auth
icon-magnet = magnes, przyciąganie, pull
icon-package = paczka, pakiet, pudełko, wysyłka, dostawa, sklep
icon-paintcan = puszka farby, farba, wiadro, motyw, design
icon-pinned = pinezka, szpilka, ogłoszenie
icon-plug = wtyczka, zasilanie, plugin, połączenie, gniazdo
icon-rocket = rakieta, start, kosmos, wdrożenie, deploy, szybko
icon-shield = tarcza, bezpieczeństwo, ochrona, straż
icon-symbol-ruler = linijka, pomiar, rozmiar
icon-tag = metka, tag, etykieta, cena, wydanie, sklep
icon-telescope = teleskop, astronomia, kosmos, badania, obserwacja
icon-tools = narzędzia, klucz, śrubokręt, naprawa, budowanie
icon-trash = kosz, śmietnik, śmieci, odpady, brudnopis
icon-wand = różdżka, magia, czarodziej, kreator
icon-watch = zegarek, zegar, czas, minutnik

icons-nature = Przyroda i stworzenia
icon-bug = robak, owad, żuk, błąd, bug, debugowanie
icon-cloud = chmura, pogoda, niebo, hosting
icon-eye = oko, obserwacja, wzrok, widok, monitoring
icon-globe = globus, świat, ziemia, sieć, internet, strona
icon-heart = serce, miłość, zdrowie, polubienie
icon-hubot = android, bot, robot, asystent
icon-octoface = kot, zwierzę, octocat, pupil
icon-robot = robot, bot, ai, agent, automatyzacja
icon-ruby = rubin, ruby, gem, diament, klejnot
icon-snake = wąż, zwierzę, pyton, python
icon-sparkle = iskry, gwiazdki, blask, ai, magia
icon-squirrel = wiewiórka, zwierzę, orzech, ship it
icon-star-full = gwiazda, ulubione, ocena
icon-symbol-event = błyskawica, piorun, prąd, elektryczność, szybko, zdarzenie
icon-terminal-linux = pingwin, zwierzę, ptak, linux, tux
icon-terminal-debian = wir, spirala, debian

icons-work = Praca i pieniądze
icon-calendar = kalendarz, data, harmonogram, rezerwacja, wydarzenie
icon-checklist = lista kontrolna, todo, zadania, lista
icon-clippy = schowek, wklejanie, formularz, ankieta
icon-credit-card = karta płatnicza, pieniądze, płatność, rozliczenia, bank, sklep, kasa
icon-dashboard = wskaźnik, dashboard, prędkość, licznik
icon-graph = wykres słupkowy, statystyki, analityka, raport
icon-graph-line = wykres liniowy, trend, giełda, pieniądze, finanse, analityka
icon-graph-scatter = wykres punktowy, dane, nauka, punkty
icon-inbox = skrzynka odbiorcza, tacka, kolejka, przychodzące
icon-law = waga, prawo, przepisy, sprawiedliwość, równowaga
icon-library = biblioteka, książki, półka, kolekcja
icon-mortar-board = biret, szkoła, nauka, kurs, uczelnia
icon-note = notatka, zapisek, karteczka, tekst
icon-notebook = notes, dziennik, pamiętnik, jupyter
icon-percentage = procent, rabat, pieniądze, wyprzedaż, podatek
icon-pie-chart = wykres kołowy, udział, budżet, statystyki
icon-project = tablica, kanban, projekt, plan
icon-table = tabela, arkusz, siatka, dane
icon-target = cel, tarcza, dążenie, dziesiątka
icon-verified = pieczęć, odznaka, certyfikat, zatwierdzone

icons-people = Ludzie i wiadomości
icon-account = konto, użytkownik, profil, awatar
icon-broadcast = transmisja, sygnał, na żywo, stream, bezprzewodowe
icon-call-outgoing = słuchawka, telefon, połączenie, głos
icon-comment = dymek, komentarz, wiadomość, czat
icon-comment-discussion = rozmowa, czat, forum, dyskusja, wsparcie
icon-feedback = opinia, uwagi, recenzja, mówca
icon-live-share = udostępnianie, współpraca, razem
icon-mail = koperta, poczta, e-mail, email, list
icon-megaphone = megafon, ogłoszenie, marketing, aktualności
icon-mention = małpa, wzmianka, e-mail, nick
icon-organization = ludzie, zespół, grupa, firma, społeczność
icon-person = osoba, użytkownik, człowiek, osobiste
icon-quote = cudzysłów, cytat, blog, pisanie
icon-rss = kanał, rss, blog, aktualności, podcast
icon-send = papierowy samolot, wysyłanie, wiadomość, lot
icon-smiley = uśmiech, buźka, radość, emoji, zabawa
icon-thumbsup = kciuk w górę, polubienie, głos, akceptacja

icons-devices = Urządzenia
icon-chip = układ scalony, chip, procesor, cpu, sprzęt, embedded
icon-circuit-board = płytka drukowana, elektronika, sprzęt, firmware
icon-database = baza danych, magazyn, dane, sql
icon-desktop-download = pobieranie, komputer, instalator, aktualizacja
icon-device-camera = aparat, zdjęcie, fotografia
icon-device-camera-video = kamera, wideo, film, nagranie
icon-device-mobile = telefon, komórka, smartfon, ios, android, aplikacja
icon-game = kontroler, gra, pad, granie, konsola
icon-mic = mikrofon, głos, audio, podcast, mowa
icon-radio-tower = maszt radiowy, antena, sieć, sygnał
icon-record-keys = klawiatura, pisanie, klawisze, wprowadzanie
icon-save = dyskietka, zapis, kopia zapasowa, retro
icon-server = serwer, szafa, backend, hosting, api
icon-server-environment = urządzenie, serwer, infrastruktura, środowisko
icon-vm = monitor, ekran, komputer, pulpit, maszyna wirtualna
icon-vr = gogle, wirtualna rzeczywistość, vr, 3d

icons-code = Kod
icon-browser = przeglądarka, www, witryna, strona, frontend
icon-code = nawiasy kątowe, kod, html, źródło
icon-extensions = klocki, rozszerzenie, wtyczka, moduł
icon-file-binary = plik binarny, bity, bajty, kompilator
icon-filter = lejek, filtr, potok, sito
icon-gear = koło zębate, zębatka, ustawienia, silnik, konfiguracja
icon-github-action = przepływ pracy, workflow, akcja, ci, pipeline, automatyzacja
icon-json = klamry, json, api, obiekt
icon-layers = warstwy, stos, platforma
icon-link = łańcuch, link, url, blockchain
icon-markdown = markdown, dokumentacja, tekst, readme
icon-pulse = puls, tętno, zdrowie, monitoring, aktywność
icon-python = python, język, skrypt
icon-regex = wzorzec, regex, parser, dopasowanie
icon-repo-forked = rozwidlenie, fork, gałąź, podział
icon-search = lupa, szukanie, wyszukiwanie, indeks
icon-settings = suwaki, ustawienia, sterowanie, mikser, konfiguracja
icon-symbol-method = sześcian, 3d, blok, model
icon-symbol-numeric = krzyżyk, hash, liczba, kanał, matematyka
icon-symbol-operator = kalkulator, matematyka, operatory, pieniądze, rachunki
icon-terminal-bash = powłoka, terminal, bash, wiersz poleceń, cli
icon-type-hierarchy = hierarchia, drzewo, sieć, struktura

icons-arts = Sztuka i miejsca
icon-color-mode = półksiężyc, kontrast, motyw, ciemny, jasny
icon-edit = ołówek, pisanie, edycja, rysowanie, blog
icon-file-media = obraz, grafika, zdjęcie, galeria
icon-symbol-misc = kształty, geometria, design, rysunek
icon-home = dom, mieszkanie, budynek, nieruchomość
icon-location = pinezka na mapie, miejsce, adres, gps
icon-map = mapa, podróż, geografia, trasa
icon-milestone = drogowskaz, kierunek, roadmapa, kamień milowy
icon-mirror = lustro, odbicie, kopia, proxy
icon-music = muzyka, nuta, piosenka, audio
icon-piano = pianino, klawisze, instrument, muzyka
icon-play-circle = odtwarzanie, wideo, odtwarzacz, multimedia
icon-symbol-color = paleta, kolor, barwa, farba, sztuka, design
icon-text-size = litery, czcionka, typografia, język, tekst
icon-unmute = głośnik, dźwięk, audio, głośność

## Settings

section-general = Ogólne
section-agents = Agenci
section-marks = Znaczniki kart
section-commands = Inne polecenia
section-sessions = Sesje
section-alerts = Alerty
section-sounds = Dźwięki
section-heat = Temperatura
section-quota = Limity
section-projects = Projekty i plakietki
section-pulls = Pull requesty
section-extras = Dodatki

setting-language = Język widoków, alertów i raportów. `auto` oznacza język edytora, a w terminalu język systemu. Nazwy poleceń i ustawienia są zawsze w języku edytora.
setting-alerts = Włącza alerty. Po wyłączeniu nie ma komunikatów w edytorze, powiadomień, przypomnień ani dźwięków sesji, a polecenie alertu nie jest uruchamiane. Znaczniki pozostają.
setting-showSessionsView = Pokazuj widok Sesje na pasku bocznym.
setting-showPullsView = Pokazuj widok Pull requesty na pasku bocznym. GitHub jest odpytywany tylko wtedy, gdy widok jest otwarty.
setting-showUsageView = Pokazuj widok Zużycie na pasku bocznym.
setting-showProjectsView = Pokazuj widok Projekty na pasku bocznym.
setting-watch_claude = Pokazuj sesje Claude Code.
setting-watch_codex = Pokazuj sesje Codex.
setting-watch_copilot = Pokazuj sesje Copilot CLI.
setting-codex_homes = Dodatkowe foldery konfiguracji Codex do odczytu. Folder domyślny, `CODEX_HOME` i foldery używane przez agentów w terminalach edytora są wykrywane automatycznie.
setting-copilot_homes = Dodatkowe foldery konfiguracji Copilot CLI do odczytu. Folder domyślny, `COPILOT_HOME` i foldery używane przez agentów w terminalach edytora są wykrywane automatycznie.
setting-watched_commands = Polecenia, których stan jest odgadywany z danych wyjściowych, podane jako nazwy plików wykonywalnych lub skryptów. Nie działa w macOS.
setting-sample_seconds = Co ile sekund mierzone są dane wyjściowe obserwowanego polecenia.
setting-quiet_seconds = Ile sekund obserwowane polecenie musi milczeć, aby uznać, że skończyło pracę.
setting-least_burst_bytes = Ile bajtów musi wypisać obserwowane polecenie, aby uznać, że pracuje.
setting-forget_seconds = Po ilu sekundach ciszy Bellboard zapomina dane wyjściowe obserwowanego polecenia, których było za mało, by się liczyły. Przez tyle samo czasu po starcie lub końcu pracy krótkie dane wyjściowe są ignorowane, chyba że coś wpiszesz.
setting-mark_long_commands = Oznaczaj kartę długiego polecenia powłoki, które kończy się w terminalu innym niż aktywny.
setting-long_command_seconds = Ile sekund musi działać polecenie powłoki, aby uznać je za długie.
setting-long_command_spinner = Pokazuj wskaźnik postępu na karcie długiego polecenia powłoki, dopóki ono działa.
setting-ring_bell = Uruchamiaj dzwonek terminala przy każdym znaczniku „Czeka na Ciebie” lub „Nieprzejrzana”. Włączenie tej opcji w edytorze włącza też jego ikonę i dźwięk dzwonka, chyba że masz dla nich własne ustawienia.
setting-claude_config_dirs = Dodatkowe foldery konfiguracji Claude Code do odczytu. Folder domyślny, `CLAUDE_CONFIG_DIR` i foldery używane przez agentów w terminalach edytora są wykrywane automatycznie. `~` oznacza folder domowy.
setting-mark_tabs = Pokazuj stan każdego agenta na karcie jego terminala.
setting-mark_other_terminals = Oznaczaj też terminale poza edytorem. Niektóre terminale pokazują te znaczniki jako powiadomienia.
setting-context_amber_percent = Procent kontekstu, od którego jest on pokazywany na pomarańczowo. Jeśli przekracza próg czerwony, oba wracają do wartości domyślnych.
setting-context_red_percent = Procent kontekstu, od którego jest on pokazywany na czerwono.
setting-own_status_line = Jeśli nie masz własnego wiersza stanu w Claude Code, wypisuj krótki wiersz z modelem, kontekstem i limitami.
setting-spool_days = Ile dni przechowywane są pliki pozostawiane przez wiersz stanu i hooki.
setting-marks_by_hooks = Rysuj znaczniki Claude Code za pomocą jego hooków w terminalach, do których silnik nie może pisać. Wymaga `bellboard setup hooks`. Taki znacznik zmienia się dopiero przy następnym hooku, a nie po wizycie w sesji ani po udzieleniu zgody.
setting-owned_folder_markers = Konfiguracja niczego nie zapisuje wewnątrz folderu, który zawiera plik o jednej z tych nazw.
setting-focus_recent_percent = Przy obliczaniu skupienia plik uznaje się za wciąż używany, jeśli dotyczy go końcowa część rozmowy o tej wielkości (w procentach).
setting-heat_linger_minutes = Ile minut temperatura sesji utrzymuje się po jej zakończeniu.
setting-account_labels = Własna etykieta każdego konta, według jego folderu konfiguracji, np. `~/.claude-work`.
setting-alert_needs_you = Wysyłaj alert, gdy sesja czeka na Ciebie.
setting-alert_parked = Wysyłaj alert, gdy sesja, która wyczerpała limit, nie wznowi pracy w ciągu dwóch minut od jego resetu.
setting-alert_delay_seconds = Ile sekund musi minąć od początku czekania lub końca pracy, zanim pojawi się alert.
setting-system_notifications = Gdy żadne okno edytora nie ma fokusu, pokazuj alert jako powiadomienie systemowe zamiast komunikatu w edytorze.
setting-alert_command = Polecenie powłoki uruchamiane przy każdym alercie. Otrzymuje alert jako JSON na stdin.
setting-alert_command_seconds = Ile sekund może działać polecenie alertu, zanim zostanie zakończone.
setting-remind_needs_you = Przypomnij raz o sesji, która nadal czeka na Ciebie.
setting-remind_asked = Przypomnij raz o odpowiedzi agenta zakończonej pytaniem, które pozostało bez reakcji.
setting-reminder_minutes = Po ilu minutach pojawia się przypomnienie lub wraca odłożony alert.
setting-sounds = Jak brzmi alert: `off` (cisza), `chime` (sygnał) lub `spoken` (mowa). Okno zdalne używa zamiast tego dzwonka terminala.
setting-sound_question = Odtwarzaj dźwięk, gdy agent ma pytanie.
setting-sound_approval = Odtwarzaj dźwięk, gdy agent potrzebuje zgody.
setting-sound_finish = Odtwarzaj dźwięk przy alercie o końcu pracy lub błędzie.
setting-sound_question_file = Własny plik zamiast sygnału pytania: mp3, wav lub ogg, do 5 MB.
setting-sound_approval_file = Własny plik zamiast sygnału prośby o zgodę.
setting-sound_finish_file = Własny plik zamiast sygnału końca pracy.
setting-speech_language = Język alertów głosowych. `auto` oznacza język Bellboard.
setting-suggest_names = Proponuj nazwę po zakończeniu tury Claude Code, najwyżej dwa razy na sesję. Zużywa to odrobinę limitu.
setting-name_template = Wzór proponowanej nazwy, złożony z `{ "{task}" }`, `{ "{kind}" }`, `{ "{project}" }` i `{ "{clock}" }`.
setting-pinWaiting = Przypinaj na pasku stanu najdłużej czekającą sesję, dopóki nie dostanie odpowiedzi.
setting-offerExtras = Proponuj opcjonalne dodatki, np. dokładne dane o kontekście i limitach, gdy mogą się przydać.
setting-showHeat = Pokazuj temperaturę na pasku stanu.
setting-heatShows = Wartości pokazywane przez wskaźnik temperatury: dowolne spośród `context`, `five_hour`, `weekly` i `focus`.
setting-heatNumber = Pokazuj wartości wskaźnika temperatury obok płomieni.
setting-heatHidesWhenCold = Ukrywaj wskaźnik temperatury na poziomie „Zimno”.
setting-heatAnimation = Animuj płomienie od poziomu „Gorąco” wzwyż.
setting-heatFollows = Od czego zależy temperatura: `context`, `five_hour`, `weekly` lub najwyższa z tych wartości (`hottest`). Gdy limit jest nieznany, używany jest kontekst.
setting-heatBasis = Względem czego liczony jest procent kontekstu: według agenta (`agent`), całego okna (`window`) lub drogi do kompaktowania (`compaction`).
setting-heatCompactionPercent = Procent (według agenta), przy którym agent kompaktuje kontekst. 0 oznacza użycie znanego bufora agenta.
setting-heatBands = Procent, od którego zaczyna się każdy poziom. Domyślnie: warm 25, toasty 45, hot 60, blazing 70, critical 80 i meltdown 98. Pominięte poziomy dopasowują się do podanych.
setting-tintSurfaces = Co jest zabarwiane: dowolne spośród `title_bar`, `activity_bar`, `status_bar`, `border`, `tabs`, `side_bar` i `panel`. Obramowanie wymaga niestandardowego paska tytułu edytora.
setting-showPeek = Pokazuj szczegóły wiersza nad listą, gdy zatrzyma się na nim wskaźnik myszy lub fokus klawiatury.
setting-offerResume = Jednorazowo proponuj wznowienie sesji urwanych przez restart, awarię lub zamknięcie edytora.
setting-seenOnWindowFocus = Traktuj powrót do okna jako wizytę w jego aktywnym terminalu. Edytor nie zgłasza kliknięcia karty, która jest już aktywna.
setting-project_sort = Kolejność w widoku Projekty. Gdy pulpity są nieznane, `desktop` działa jak `opened`. Przeciągnięcie wiersza może ustawić `own`.
setting-project_colors = Kolory zastępujące 14 kolorów plakietek, każdy w postaci `#ff8800` lub `Amber #ff8800`.
setting-done_minutes = Jak długo projekt pokazuje, że agent skończył pracę. Trwa to dłużej, jeśli okno projektu nie miało od tego czasu fokusu.
setting-git_state = Pokazuj, na jakim etapie jest praca w projektach i sesjach. git jest uruchamiany co 20 sekund i tylko wtedy, gdy pokazuje to jakiś widok.
setting-move_spaces = Eksperymentalne, w macOS: przeciągnięcie projektu przenosi jego pulpit za pomocą Mission Control.
setting-hosts = Inne maszyny, których sesje są tu pokazywane, podane tak jak dla `ssh`. Każda musi mieć Bellboard i pozwalać na logowanie bez pytań.
setting-github_host = GitHub, z którego pochodzi lista pull requestów: github.com lub host GitHub Enterprise.
setting-pull_search = Zapytanie do GitHuba, które wyszukuje Twoje pull requesty. Na początku dodawane jest `is:pr is:open`.
setting-showProjectTag = Pokazuj nazwę i plakietkę projektu na pasku stanu.
setting-projectTagStyle = Co poprzedza nazwę projektu na pasku stanu: jego ikona (`icon`), kształt w jego kolorze (`square`, `dot`, `block` lub `tag`) albo nic (`none`).
setting-accentExplorer = Pokazuj foldery główne projektu w eksploratorze w jego kolorze.
setting-openProjectsIn = Gdzie kliknięcie otwiera zamknięty projekt: w nowym oknie (`new_window`) czy w bieżącym (`this_window`).
setting-showStatusBar = Pokazuj na pasku stanu liczbę sesji w każdym stanie, który ma znacznik.

settings-unknown = Nie ma ustawienia o nazwie { $name }.
settings-not-a-switch = { $name } musi mieć wartość true lub false, a nie { $value }.
settings-not-a-list = { $name } musi być listą tekstów w cudzysłowach, np. ["a", "b"], a nie { $value }.
settings-not-a-text = { $name } musi być tekstem w cudzysłowie, a nie { $value }.
settings-not-a-choice = { $name } musi mieć jedną z wartości { $choices }, a nie { $value }.
settings-not-choices = { $name } musi być listą wartości spośród { $choices }, a nie { $value }.
settings-not-a-limit = usage_limit musi być nazwą limitu, np. "seven_day", "five_hour" lub "budget", a nie "{ $value }".
settings-not-a-template = name_template musi zawierać { "{task}" } i może zawierać { "{kind}" }, { "{project}" } oraz { "{clock}" }; nie może mieć wartości "{ $value }".
settings-not-for-ssh = hosts musi zawierać adresy przyjmowane przez ssh, np. "box" lub "ssh://dev@10.0.0.2:2222", a nie "{ $value }".
settings-too-many-hosts = Liczba pozycji w hosts nie może przekraczać { $count }.
settings-not-a-host = github_host musi być nazwą hosta dostępnego przez HTTPS, np. "git.example.com", a nie "{ $value }".
settings-not-a-color = project_colors musi zawierać kolory, np. "#ff8800" lub "Amber #ff8800", a nie "{ $value }".
settings-not-a-table = { $name } musi być tabelą przypisującą każdej nazwie tekst, a nie { $value }.
settings-not-percents = { $name } może przypisywać liczbę od 0 do 100 dowolnym spośród { $choices }; nie może mieć wartości { $value }.
settings-not-in-range = { $name } musi być liczbą od { $least } do { $most }, a nie { $value }.

## Bellboard's own files

file-unreadable = Nie można odczytać { $path }: { $cause }.
file-unwritable = Nie można zapisać { $path }: { $cause }.
file-locked = zmienia go inny proces
file-newer = Plik { $path } został zapisany przez nowszą wersję Bellboard i pozostaje bez zmian. Zaktualizuj Bellboard.
file-damaged = Uszkodzony plik przeniesiono do { $path }. Usuń go, aby ten komunikat zniknął.
config-not-utf8 = { $path } nie jest tekstem UTF-8, więc używane są wartości domyślne. Zapisz go w UTF-8.
config-bad-line = { $path }: wiersz { $line } ({ $text }) nie jest poprawnym kodem TOML i zostaje pominięty: { $cause }.
config-crossed = { $path }: context_amber_percent przekracza context_red_percent, więc dla obu używane są wartości domyślne. Zmniejsz pierwsze lub zwiększ drugie.
config-bad-value = { $path }: { $problem } Ten wiersz zostaje pominięty.

## The engine

engine-unreachable = Silnik nie odpowiada
engine-failed = Nie udało się uruchomić silnika. { $cause }
engine-timed-out = Silnik nie uruchomił się na czas. Jego dziennik jest w { $folder }.
engine-incompatible = Działa silnik w wersji { $version }, z którą ta wersja nie potrafi się komunikować. Zaktualizuj tę kopię Bellboard.
engine-not-running = Silnik nie działa.
engine-running = Silnik działa: wersja { $version }, pid { $pid }.
engine-stays = Będzie działać aż do zatrzymania i wysyłać alerty także bez edytora.
engine-lingers = Zakończy działanie minutę po odłączeniu ostatniego klienta.
engine-stopped = Silnik został zatrzymany. Otwarte okno edytora uruchomi go ponownie.
engine-would-not-stop = Silnik się nie zatrzymał.
engine-log = Dziennik: { $path }

## The command line

column-state = STAN
column-name = NAZWA
column-age = OD
column-model = MODEL
column-effort = WYSIŁEK
column-context = KONTEKST
column-pid = PID
column-folder = FOLDER
column-id = ID
column-ago = TEMU
column-project = PROJEKT
column-ending = KONIEC
column-badge = PLAKIETKA
column-desktop = PULPIT
column-agents = AGENCI
column-git = GIT
column-branch = GAŁĄŹ
column-pull = PULL REQUEST
column-title = TYTUŁ
column-checks = KONTROLE
column-review = REVIEW
column-base = BAZA
column-author = AUTOR

status-none = Nie działa żadna sesja agenta. Bellboard szukał w:
status-folder = { $path } ({ $agent })
status-folder-missing = { $path } ({ $agent }; folder nie istnieje)
status-hint = Uruchom agenta w terminalu lub wpisz `bellboard demo`, aby zobaczyć fikcyjne sesje.
watch-none = Nie działa żadna sesja agenta.

session-not-found = Żadna działająca sesja nie ma identyfikatora, nazwy ani numeru pid „{ $query }”. Ich listę pokazuje `bellboard status`.
session-ambiguous = „{ $query }” pasuje do { $count } sesji. Wskaż jedną, podając identyfikator lub pid:
seen-done = Oznaczono jako przejrzaną: { $name }
seen-still-waits = Sesja { $name } nadal czeka na Ciebie. Sama wizyta tego nie zmienia.
muted-done = Wyciszono: { $name }
unmuted-done = Wyłączono wyciszenie: { $name }
wait-timed-out = Upłynął limit czasu. Stan sesji { $name }: { $state }.

dashboard-keys-typing = Enter zachowaj  Esc wyczyść
dashboard-keys-filtered = Esc wyczyść  Enter przejdź  s przejrzana  m wycisz  q wyjdź
dashboard-filter = Filtr: { $filter }
dashboard-no-match = Żadna sesja nie pasuje do filtra. Esc go czyści.

inspect-not-a-transcript = { $path } nie jest transkryptem żadnego agenta, którego zna Bellboard.
inspect-skipped =
    { $count ->
        [one] Pominięto { $count } wiersz: nie jest rekordem JSON lub przekracza { $limit } MiB.
        [few] Pominięto { $count } wiersze: nie są rekordami JSON lub przekraczają { $limit } MiB.
        [many] Pominięto { $count } wierszy: nie są rekordami JSON lub przekraczają { $limit } MiB.
       *[other] Pominięto { $count } wiersza: nie są rekordami JSON lub przekraczają { $limit } MiB.
    }
inspect-context = tokeny: { $tokens } · zapełnienie { $percent } · { $cached } z cache · okno { $window }
field-name = Nazwa
field-id = Sesja
field-agent = Agent
field-last-turn = Ostatnia tura
field-folder = Folder
field-started = Początek
field-last-activity = Ostatnia aktywność
field-model = Model
field-effort = Wysiłek
field-context = Kontekst
field-lines = Wiersze
field-length = Działa od
field-cache = Cache promptu
field-place = Gdzie
field-last-prompt = Ostatni prompt
field-last-reply = Ostatnia odpowiedź

demo-label = DEMO: dane fikcyjne
demo-no-terminal = Ta sesja jest fikcyjna, więc nie ma terminala. W prawdziwej Enter przenosi do jej karty w edytorze lub panelu tmux.
demo-banner = DEMO: te sesje są fikcyjne. Zapisano je w folderze tymczasowym w formatach Claude Code i odczytano tak jak prawdziwe.

## doctor

doctor-title = Bellboard { $version } w systemie { $system }
doctor-ok = ok
doctor-note = info
doctor-fail = BŁĄD
doctor-engine-absent = Silnik nie działa. Uruchamia go okno edytora lub `bellboard watch`.
doctor-engine-other-version = Ten program ma wersję { $own }. Nowsza z dwóch wersji przejmie pracę przy swoim następnym `bellboard watch` lub ponownym załadowaniu okna.
doctor-fix = Rozwiązanie: { $fix }
doctor-window =
    Okno edytora { $editor } zgłasza { $count ->
        [one] { $count } terminal.
        [few] { $count } terminale.
        [many] { $count } terminali.
       *[other] { $count } terminala.
    }
doctor-no-windows = Żadne okno edytora nie jest połączone, więc żadna karta nie ma znacznika. Czy rozszerzenie jest zainstalowane i włączone?
doctor-no-progress = Nie ma w nim { "${progress}" } w terminal.integrated.tabs.description, przez co znaczniki są ukryte.
doctor-unwritable = Terminal procesu { $pid } nie przyjmuje znaczników: { $cause }.
doctor-no-watch = Zdarzenia systemu plików są niedostępne, więc zmiany widać z opóźnieniem do dwóch sekund: { $cause }.
doctor-folder =
    { $agent }, { $path }: { $count ->
        [one] { $count } sesja.
        [few] { $count } sesje.
        [many] { $count } sesji.
       *[other] { $count } sesji.
    }
doctor-folder-missing = { $agent }, { $path }: folder nie istnieje. Zostanie odczytany, gdy się pojawi.
doctor-version-tested = { $agent } { $version } mieści się w zakresie przetestowanych wersji, od { $oldest } do { $newest }.
doctor-version-old = { $agent } { $version } to wersja starsza niż przetestowane, od { $oldest } do { $newest }. Zaktualizuj ją.
doctor-version-new = { $agent } { $version } to wersja nowsza niż przetestowane, od { $oldest } do { $newest }. Jeśli jakiś stan wygląda na błędny, zaktualizuj Bellboard lub zgłoś problem, dołączając ten raport.
doctor-session = Sesja { $id }, pid { $pid }: { $state }. { $mark }
doctor-mark-shows = Jej karta może pokazywać znaczniki.
doctor-data = Dane są przechowywane w { $path }.
doctor-stale =
    { $count ->
        [one] Pominięto { $count } wpis rejestru lub blokadę zakończonego procesu.
        [few] Pominięto { $count } wpisy rejestru lub blokady zakończonych procesów.
        [many] Pominięto { $count } wpisów rejestru lub blokad zakończonych procesów.
       *[other] Pominięto { $count } wpisu rejestru lub blokady zakończonych procesów.
    }
doctor-foreign =
    Pominięto { $count ->
        [one] { $count } wpis
        [few] { $count } wpisy
        [many] { $count } wpisów
       *[other] { $count } wpisu
    } rejestru z innej maszyny lub kontenera.
doctor-headless =
    Na liście pominięto { $count ->
        [one] { $count } uruchomienie
        [few] { $count } uruchomienia
        [many] { $count } uruchomień
       *[other] { $count } uruchomienia
    } w trybie headless.
doctor-without-status =
    { $count ->
        [one] { $count } sesja nie zgłasza statusu, więc jej
        [few] { $count } sesje nie zgłaszają statusu, więc ich
        [many] { $count } sesji nie zgłasza statusu, więc ich
       *[other] { $count } sesji nie zgłasza statusu, więc ich
    } prośby o zgodę widać jako „Pracuje”, chyba że działają hooki Bellboard.
doctor-without-transcript =
    { $count ->
        [one] { $count } sesja nie ma transkryptu, więc jej
        [few] { $count } sesje nie mają transkryptu, więc ich
        [many] { $count } sesji nie ma transkryptu, więc ich
       *[other] { $count } sesji nie ma transkryptu, więc ich
    } zakończenia tur, model i kontekst są nieznane.
doctor-server = Wspólny serwer Codex nie informuje o prośbach o zgodę: { $cause }.
doctor-by-title =
    { $count ->
        [one] { $count } sesja pokazuje
        [few] { $count } sesje pokazują
        [many] { $count } sesji pokazuje
       *[other] { $count } sesji pokazuje
    } prośby o zgodę tylko w tytule terminala, bo nie informuje o nich żaden wspólny serwer.
doctor-without-title =
    { $count ->
        [one] { $count } sesja nie ma ani wspólnego serwera, ani znanego tytułu terminala, więc jej
        [few] { $count } sesje nie mają ani wspólnego serwera, ani znanego tytułu terminala, więc ich
        [many] { $count } sesji nie ma ani wspólnego serwera, ani znanego tytułu terminala, więc ich
       *[other] { $count } sesji nie ma ani wspólnego serwera, ani znanego tytułu terminala, więc ich
    } prośby o zgodę widać jako „Pracuje”.
server-silent = nie odpowiada
server-changed = jego komunikaty mają postać, której Bellboard nie zna
doctor-unknown-model = Okno kontekstu modelu { $model } nie jest znane, więc procent nie jest pokazywany.
doctor-no-usage-cache = Nie można odczytać danych logowania ani cache zużycia w { $path }: { $cause }.
doctor-notifications = Powiadomienia trafiają do { $service }.
doctor-no-notifications = Żadna usługa powiadomień nie jest dostępna, więc alerty czekają jako komunikaty w edytorze: { $cause }.
doctor-remote-notifications = Okno jest zdalne, a ta maszyna nie ma Twojego ekranu, więc alerty czekają w nim jako komunikaty.
doctor-player = Dźwięki odtwarza { $program }.
doctor-voice = Alerty odczytuje na głos { $program }.
doctor-settings = Ustawienia są odczytywane z { $path }.
doctor-setting = { $name } = { $value } ({ $origin })

obstacle-muted = Nie ma znacznika, bo jest wyciszona. Przywróci go `bellboard unmute`.
obstacle-ignored = Nie ma znacznika, bo ma w środowisku zmienną BELLBOARD_IGNORE.
obstacle-marks_off = Nie ma znacznika, bo ustawienie mark_tabs jest wyłączone. Włącz je.
obstacle-chat = To czat, który nie ma karty terminala do oznaczenia.
obstacle-detached = Nie ma znacznika, bo nie jest do niej podłączony żaden terminal edytora. Otwórz jej wiersz, aby go podłączyć.
obstacle-outside = Nie ma znacznika, bo nie działa w terminalu połączonego okna. Takie terminale oznacza mark_other_terminals.
obstacle-unpaired = Nie ma znacznika, bo może ją pokazywać kilka terminali. Rozstrzygnie to jej następna tura.
obstacle-editor_area = Nie ma znacznika, bo w obszarze edytora byłby widoczny jako tekst. Przenieś jej terminal do panelu.
obstacle-no_progress = Jej znacznik jest ukryty przez opis karty w tym oknie; zobacz wyżej.
obstacle-unwritable = Jej terminal nie przyjmuje znaczników; zobacz wyżej.

fix-engine = Uruchom `bellboard engine stop`. Jeśli to też zawiedzie, zakończ proces `bellboard engine run`; następny klient uruchomi nowy.
fix-progress = Uruchom w tym oknie polecenie „Bellboard: Pokaż znaczniki na kartach terminali”.
fix-unwritable = Naciśnij tam Ctrl+Q na wypadek, gdyby wyjście było wstrzymane, lub otwórz nowy terminal. Musi należeć do Twojego użytkownika.
fix-watch = W Linuksie zwiększ fs.inotify.max_user_watches i fs.inotify.max_user_instances, a potem uruchom `bellboard engine stop`.
fix-status = Zaktualizuj agenta. Możesz też wykonać `bellboard setup hooks` i uruchomić agenta z opcją --plugin-dir "{ $path }".
fix-notifications = Uruchom demona powiadomień, np. dunst. Potem w swojej sesji pulpitu otwórz okno edytora lub uruchom `bellboard engine start`.
fix-bell = Uruchom w tym oknie polecenie „Bellboard: Odsłuchaj dźwięki” i włącz dźwięk dzwonka.
fix-transcript = Pozwól agentowi zapisywać sesje i sprawdź, czy nic nie opróżnia folderu `projects`.
fix-server = Zaktualizuj Bellboard. Do tego czasu prośby o zgodę są odczytywane z tytułu terminala.
fix-title = Uruchom Codex bez --no-daemon albo uruchom go ponownie poza tmux, w terminalu edytora z integracją z powłoką.
fix-skipped = Nic nie trzeba robić, chyba że jakiś stan wygląda na błędny. Pozostałe wiersze są uwzględniane.
fix-model = Zaktualizuj Bellboard. Identyfikator modelu nadany przez dostawcę może nie wskazywać żadnej znanej rodziny modeli.
fix-unreadable = Nadaj swojemu użytkownikowi prawo odczytu. Jeśli plik jest uszkodzony, uruchom tego agenta ponownie.
fix-own-files = Zrób to, co podano w tym wierszu, lub zezwól na zapis w folderze. Silnik sam to zauważy.

origin-default = domyślne
origin-file = config.toml
origin-editor = ustawione w edytorze

## The extension

extension-name = Bellboard
extension-description = Pokazuje na każdej karcie terminala, co robi jej agent programistyczny i który z nich czeka na Ciebie.
view-sessions = Sesje
view-usage = Zużycie
view-projects = Projekty
view-pulls = Pull requesty
view-off = Ten widok jest wyłączony w ustawieniach.
view-turn-on = Włącz
view-empty = Nie działa żadna sesja agenta.
view-empty-hint = Uruchom Claude Code, Codex lub Copilot CLI w terminalu. Agent pojawi się tutaj, a jego karta pokaże, co robi.
view-empty-known = Na osiągalnych maszynach nie działa żadna sesja agenta.
view-empty-here = W tym oknie nie działa żadna sesja agenta.
view-elsewhere =
    { $count ->
        [one] Jeszcze { $count } jest gdzie indziej.
        [few] Jeszcze { $count } są gdzie indziej.
        [many] Jeszcze { $count } jest gdzie indziej.
       *[other] Jeszcze { $count } jest gdzie indziej.
    }
view-elsewhere-waiting =
    { $count ->
        [one] { $count } czeka na Ciebie w innym oknie.
        [few] { $count } czekają na Ciebie w innych oknach.
        [many] { $count } czeka na Ciebie w innych oknach.
       *[other] { $count } czeka na Ciebie w innych oknach.
    }
view-away = Silnik Bellboard nie odpowiada, więc stany sesji są nieznane. Ponawianie próby…
view-connecting = Szukanie sesji agentów…
view-outdated = Bellboard został zaktualizowany w innym oknie.
view-new-terminal = Nowy terminal
view-hide-triangle = Ukryj ⚠ edytora na kartach terminali
view-hide-triangle-hint = Edytor oznacza terminal z nieaktualnym środowiskiem trójkątem ostrzegawczym, który wygląda jak znacznik „Nieprzejrzana”. Ta opcja wyłącza terminal.integrated.environmentChangesIndicator. Usunięcie zaznaczenia przywraca poprzednią wartość.
view-waiting = czeka od { $age }
view-context = Kontekst { $percent }

tag-outside = na zewnątrz
tag-tmux = tmux
tag-chat = czat
tag-background = w tle
tag-unknown = karta nieznana

switch-pick = Przejdź do sesji agenta

command-showSessions = Pokaż sesje
command-open = Otwórz
command-markSeen = Oznacz jako przejrzaną
command-mute = Wycisz
command-unmute = Wyłącz wyciszenie
command-rename = Zmień nazwę…
command-suggestName = Zaproponuj nazwę…
command-startSuggesting = Proponuj nazwy dla tej sesji
command-stopSuggesting = Przestań proponować nazwy
command-pauseAlerts = Wstrzymaj alerty…
command-resumeAlerts = Wznów alerty
command-previewSounds = Odsłuchaj dźwięki…
command-chooseSound = Wybierz plik dźwiękowy…
command-copyLastReply = Kopiuj ostatnią odpowiedź
command-clearContext = Wyczyść kontekst
command-compact = Kompaktuj
command-interrupt = Przerwij
command-close = Zamknij
command-goToNext = Przejdź do następnego czekającego agenta
command-switchSession = Przełącz sesję…
command-resumeSessions = Wznów sesje…
command-showThisWindow = Pokaż tylko sesje z tego okna
command-showAllWindows = Pokaż sesje ze wszystkich okien
command-openSettings = Otwórz ustawienia
command-doctor = Uruchom diagnostykę
command-showMarks = Pokaż znaczniki na kartach terminali
command-setUp = Skonfiguruj dodatki…
command-checkSetUp = Sprawdź dodatki
command-undoSetUp = Wycofaj dodatki…
command-restoreBackup = Przywróć kopię zapasową…
command-showUsage = Pokaż zużycie
command-refreshUsage = Odśwież zużycie
command-showHeat = Pokaż odczyty temperatury
command-simulateHeat = Symuluj temperaturę…
command-clearSimulation = Zakończ symulację
command-resetColors = Resetuj kolory okna
command-showPulls = Pokaż pull requesty
command-refreshPulls = Odśwież pull requesty
command-openPull = Otwórz na GitHubie
command-openPullProject = Otwórz projekt
command-checkOutPull = Przełącz na gałąź
command-fixPull = Napraw z Claude…
command-watchFix = Obserwuj
command-stopFix = Zatrzymaj
command-showFixSummary = Pokaż podsumowanie
command-copyPullLink = Kopiuj link
command-copyPullBranch = Kopiuj nazwę gałęzi
command-showProjects = Pokaż projekty
command-switchProject = Przełącz projekt…
command-customizeProject = Dostosuj plakietkę…
command-pickColor = Wybierz kolor plakietki…
command-resetColor = Resetuj kolor plakietki
command-pickIcon = Wybierz ikonę plakietki…
command-shuffleIcons = Przetasuj ikony
command-setIconSeed = Ustaw ziarno losowania ikon…
command-forgetAssignments = Zapomnij plakietki…
command-copyProjectPath = Kopiuj ścieżkę
command-refreshProjects = Odśwież projekty
command-applyTint = Zastosuj zabarwienie obszaru roboczego
command-removeTint = Usuń zabarwienie obszaru roboczego
command-openProjectHere = Otwórz w tym oknie
command-openProjectInNewWindow = Otwórz w nowym oknie
command-muteProject = Wycisz projekt
command-unmuteProject = Wyłącz wyciszenie projektu
command-revealProject = Pokaż folder
command-removeProject = Usuń z listy
command-sortByDesktop = Sortuj projekty według pulpitu
command-sortByOpened = Sortuj projekty według ostatniego otwarcia
command-sortByName = Sortuj projekty według nazwy
command-sortByOwn = Sortuj projekty we własnej kolejności
command-addCurrentFolder = Dodaj bieżący folder
command-importHistory = Importuj ostatnie projekty
command-removeMissing = Usuń nieistniejące projekty
command-clearProjects = Wyczyść listę projektów…
command-showLog = Pokaż dziennik

status-bar-name = Bellboard: sesje
status-bar-away = Silnik Bellboard nie odpowiada.

outdated = Bellboard został zaktualizowany w innym oknie. Załaduj to okno ponownie, aby jego karty nadal miały znaczniki.
outdated-reload = Załaduj okno ponownie
progress-missing = Bellboard nie może oznaczać kart terminali: w Twoim ustawieniu terminal.integrated.tabs.description brakuje { "${progress}" }.
progress-add = Dodaj
progress-present = Karty terminali już pokazują znaczniki Bellboard.
setting-failed = Bellboard nie mógł zmienić ustawienia: { $cause }
doctor-document = Diagnostyka Bellboard
doctor-failed = Bellboard nie mógł uruchomić diagnostyki: { $cause }
setting-refused = Bellboard nie przyjął ustawienia. { $cause }

color-needsYou = Nagłówek i ikona sesji, które czekają na Ciebie.
color-unseen = Nagłówek i ikona sesji z nieprzejrzanym wynikiem.
color-working = Nagłówek i ikona sesji, które pracują.
color-idle = Nagłówek i ikona bezczynnych sesji.
color-muted = Nagłówek i wiersze wyciszonych sesji.
color-failed = Adnotacja przy sesji, której tura zakończyła się błędem.
color-contextLow = Procent kontekstu poniżej progu pomarańczowego.
color-contextMedium = Procent kontekstu od progu pomarańczowego wzwyż.
color-contextHigh = Procent kontekstu od progu czerwonego wzwyż.
color-project = Foldery główne projektu o tym kolorze w eksploratorze.
color-tagBorder = Obramowanie wokół projektu i konta w wierszu.
color-linesAdded = Liczba wierszy dodanych przez sesję.
color-pullReady = To, co w pull requeście jest w porządku.
color-pullProblem = Niezaliczone kontrole, konflikty i prośby o zmiany w pull requeście.
color-pullHeld = Pull request, który jest zablokowany lub wymaga aktualizacji.
color-pullRunning = Trwające kontrole pull requesta.
color-linesRemoved = Liczba wierszy usuniętych przez sesję.

walkthrough-title = Pierwsze kroki z Bellboard
walkthrough-description = Zobacz, który agent czeka na Ciebie, i przejdź do niego jednym skrótem.
walkthrough-marks = Uruchom agenta
walkthrough-marks-text =
    Uruchom Claude Code, Codex lub Copilot CLI w terminalu. Niczego nie trzeba konfigurować: karta pokazuje ⊗, gdy agent czeka na Ciebie, ⚠, gdy ma nieprzejrzany wynik, i wskaźnik postępu, gdy pracuje.
    { "[" }Nowy terminal](command:workbench.action.terminal.new)
walkthrough-marks-image = Karty terminali ze znacznikami
walkthrough-panel = Zobacz wszystkich naraz
walkthrough-panel-text =
    Widok Sesje pokazuje agentów ze wszystkich okien. Najedź na wiersz, aby zobaczyć szczegóły, kliknij go, aby przejść do sesji, lub kliknij prawym przyciskiem, aby ją wyciszyć, skompaktować albo przerwać.
    { "[" }Pokaż sesje](command:bellboard.showSessions)
walkthrough-panel-image = Widok Sesje ze szczegółami jednej sesji
walkthrough-next = Przejdź do tego, który czeka
walkthrough-next-text =
    Ctrl+Alt+J (w macOS ⌥⌘J) przenosi do agenta, który czeka najdłużej, także z poziomu terminala. Naciśnij ponownie, aby przejść do następnego.
    { "[" }Przejdź do następnego czekającego agenta](command:bellboard.goToNext)
walkthrough-next-image = Lista wyświetlana przez polecenie „Przełącz sesję”
walkthrough-dashboard = Albo zostań w terminalu
walkthrough-dashboard-text =
    W nowym terminalu ``bellboard`` otwiera tę samą listę jako dashboard, a ``bellboard demo`` wypełnia ją fikcyjnymi sesjami. Jeśli coś wygląda nie tak, diagnostyka wskaże przyczynę.
    { "[" }Uruchom diagnostykę](command:bellboard.doctor)
walkthrough-dashboard-image = Dashboard w terminalu
