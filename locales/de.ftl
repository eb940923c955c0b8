### A model-made translation of en.ftl.

## The language

language-name = Deutsch
language-direction = ltr
language-decimal = ,

## The status line. This section comes before the next, and is read without it.

line-context = Kontext { $percent } %
line-five_hour = 5 h { $percent } %
line-seven_day = Woche { $percent } %

## Sessions

state-needs_you = Braucht Sie
state-unseen = Ungesehen
state-working = Arbeitet
state-idle = Inaktiv
state-muted = Stumm
state-with-age = { $state }, seit { $age }
group-muted = Stumm

count-needs_you =
    { $count ->
        [one] { $count } Sitzung braucht Sie
       *[other] { $count } Sitzungen brauchen Sie
    }
count-unseen =
    { $count ->
        [one] { $count } Sitzung hat ein ungesehenes Ergebnis
       *[other] { $count } Sitzungen haben ungesehene Ergebnisse
    }
count-working =
    { $count ->
        [one] { $count } Sitzung arbeitet
       *[other] { $count } Sitzungen arbeiten
    }
count-muted =
    { $count ->
        [one] { $count } Sitzung ist stummgeschaltet
       *[other] { $count } Sitzungen sind stummgeschaltet
    }

summary-needs_you =
    { $count ->
        [one] { $count } braucht Sie
       *[other] { $count } brauchen Sie
    }
summary-unseen = { $count } ungesehen
summary-working =
    { $count ->
        [one] { $count } arbeitet
       *[other] { $count } arbeiten
    }
summary-idle = { $count } inaktiv
summary-muted = { $count } stumm

reason-permission = Freigabe
reason-question = Frage
reason-plan = Plan zur Freigabe
reason-background = Fertig, Hintergrundbefehl läuft noch
reason-failed = Fehler
reason-quota = Kontingent leer
reason-asked = Hat eine Rückfrage
reason-with-subject = { $reason }: { $subject }
error-rate_limit = Ratenlimit
error-overloaded = Dienst überlastet
error-server_error = Serverfehler
error-authentication_failed = Anmeldung abgelehnt
error-billing_error = Abrechnungsproblem
error-invalid_request = ungültige Anfrage
error-max_output_tokens = Antwort zu lang
note-resets = Reset: { $time }
note-was-reset = Reset erfolgt: { $time }
note-guessed = Aus der Ausgabe geschätzt
note-stalled = Keine Aktivität seit { $age }

muter-user = Von Ihnen stummgeschaltet, bis das Terminal geschlossen wird
muter-environment = Dauerhaft stummgeschaltet durch BELLBOARD_IGNORE

place-terminal = In einem Terminal des Editors
place-outside = In einem Terminal außerhalb des Editors
place-tmux = In tmux
place-chat = Im eigenen Editor-Panel des Agenten
place-background = Im Hintergrund
place-unknown = In einem von mehreren Terminals

peek-tokens = { $tokens } Token
peek-cached = { $cached } im Cache
peek-cache-expires = Cache läuft in { $length } ab
peek-cache-expired = Cache abgelaufen
peek-expires = läuft in { $length } ab
peek-expired = abgelaufen
peek-pid = PID { $pid }

effort-minimal = Minimal
effort-low = Niedrig
effort-medium = Mittel
effort-high = Hoch
effort-xhigh = XHoch
effort-max = Ultra

agent-claude = Claude Code
agent-codex = Codex
agent-copilot = Copilot CLI
agent-other = Befehl

session-stand-in-name = { $folder } { $time }

age-seconds = { $count } s
age-minutes = { $count } min
age-hours = { $count } h
age-days = { $count } d
length-hours = { $hours } h { $minutes } min
length-days = { $days } d { $hours } h
moment-weekday =
    { $day ->
        [1] Mo.
        [2] Di.
        [3] Mi.
        [4] Do.
        [5] Fr.
        [6] Sa.
       *[7] So.
    } { $time }
moment-date = { $day }.{ $month }.{ $year } { $time }

labelled = { $label }: { $value }
list-separator = { ", " }
list-and-more =
    { $count ->
        [one] { $names } und { $count } mehr
       *[other] { $names } und { $count } weitere
    }
thousands = { $high }.{ $low }
percent = { $percent } %
estimate = ~{ $value }
unknown = –
number = { $count }
lines-added = +{ $count }
lines-removed = −{ $count }
lines-changed = +{ $added } −{ $removed }

## Acting on a session

session-closed = Diese Sitzung wurde geschlossen.
unavailable-done = Es gibt nichts zu ändern.
unavailable-ignored = In der Umgebung dieser Sitzung ist BELLBOARD_IGNORE gesetzt, daher bleibt sie stumm.
unavailable-no_reply = Diese Sitzung hat noch nicht geantwortet.
unavailable-no_prompt = Diese Sitzung hat noch keinen Prompt, aus dem sich ein Name ableiten ließe.
unavailable-no_agent = Nur Agentensitzungen können einen Namen erhalten. Benennen Sie stattdessen das Terminal um.
unavailable-no_terminal = Diese Sitzung läuft in keinem Terminal eines geöffneten Editorfensters.
unavailable-shared_terminal = Diese Sitzung teilt sich ihr Terminal mit anderen und trägt daher nicht dessen Namen.
unavailable-no_keyboard = Nichts gesendet: Eingaben in diesem Terminal würden den Agenten gerade nicht erreichen.
unavailable-in_turn = Nichts eingegeben: Der Agent arbeitet oder wartet auf Ihre Antwort.
unavailable-not_in_turn = Nichts gesendet: Der Agent hat bereits angehalten.
unavailable-not_at_prompt = Nichts eingegeben: Der Agent erwartet gerade keinen Prompt. Vielleicht ist ein Menü geöffnet.

open-outside = Diese Sitzung läuft in einem Terminal außerhalb des Editors: PID { $pid }, in { $folder }.
open-unknown = Bellboard weiß noch nicht, welches Terminal in { $folder } diese Sitzung anzeigt. Das klärt sich beim nächsten Durchlauf.
open-in-tmux = tmux zeigt jetzt den Bereich dieser Sitzung, in einem Terminal außerhalb des Editors: PID { $pid }, in { $folder }.
open-no-window = Das Editorfenster dieser Sitzung ist nicht mit Bellboard verbunden: PID { $pid }, in { $folder }.
open-other-tab = Die Sitzung wird jetzt im Fenster von { $project } angezeigt. Im Browser können nur Sie es nach vorn holen.
open-no-chat-command = Die Erweiterung von { $agent } hat keinen Befehl zum Anzeigen eines Chats. Aktualisieren Sie sie, oder öffnen Sie den Chat dort.
tmux-failed = tmux hat die Aktion nicht ausgeführt: { $cause }.
reply-unreadable = Das Transkript der Sitzung kann nicht gelesen werden: { $cause }.
reply-copied = Letzte Antwort von { $name } kopiert
action-fits-none = Das ist gerade bei keiner Sitzung möglich.
keys-too-late = Nichts eingegeben: Dieses Fenster war zu lange nicht erreichbar.
next-none = Kein Agent wartet auf Sie

launch-failed = { $program } kann nicht ausgeführt werden: { $cause }.
launch-not-found = nicht im PATH gefunden
launch-no-claude = `claude` ist nicht im PATH
launch-no-folder = Der Ordner der Sitzung, { $folder }, existiert nicht mehr.

ask-compact = Kontext von „{ $name }“ komprimieren?
ask-close = Terminal von „{ $name }“ schließen?
ask-close-detail = Das beendet den Agenten, seinen aktuellen Durchlauf und alles andere in diesem Terminal. Text, den Sie dort schon angefangen haben, geht verloren. Die Unterhaltung bleibt erhalten und lässt sich mit „Sitzungen fortsetzen“ wieder aufnehmen.
ask-close-command = Das beendet alles, was in diesem Terminal läuft.
ask-close-detached = Der Agent läuft weiter, da dieses Terminal ihn nur anzeigt. Wenn Sie die Sitzung öffnen, wird sie wieder verbunden.
ask-rename = Neuer Name für die Sitzung und ihr Terminal
ask-rename-empty = Geben Sie einen Namen ein.

## Alerts

alert-who = „{ $name }“
alert-who-in = „{ $name }“ in { $project }
alert-permission = { $who } bittet um Freigabe
alert-question = { $who } hat eine Frage
alert-plan = { $who } legt einen Plan zur Freigabe vor
alert-needs_you = { $who } braucht Sie
alert-finished = { $who } ist fertig
alert-failed = { $who } ist fehlgeschlagen
alert-quota = { $who } hat das Kontingent aufgebraucht
alert-after = { $text } (nach { $length })
alert-sentence = { $text }.
alert-with-subject = { $text }: { $subject }
alert-with-question = { $text } und hat eine Frage an Sie.
alert-with-reset = { $text }. Reset des Limits: { $time }.
alert-reminder = Wartet seit { $time }: { $text }
alert-parked = { $who } hat nicht weitergemacht, obwohl das Limit seit { $time } zurückgesetzt ist.
burst-needs_you =
    { $count ->
        [one] { $names } braucht Sie.
       *[other] { $count } Sitzungen brauchen Sie: { $names }.
    }
burst-reminder =
    { $count ->
        [one] { $names } wartet noch.
       *[other] { $count } Sitzungen warten noch: { $names }.
    }
burst-parked =
    { $count ->
        [one] { $names } hat wieder Kontingent.
       *[other] { $count } Sitzungen haben wieder Kontingent: { $names }.
    }
burst-failed =
    { $count ->
        [one] { $names } ist fehlgeschlagen.
       *[other] { $count } Sitzungen sind fehlgeschlagen: { $names }.
    }
burst-finished =
    { $count ->
        [one] { $names } ist fertig.
       *[other] { $count } Sitzungen sind fertig: { $names }.
    }
alert-go = Zur Sitzung
alert-snooze = Später erinnern
alert-dismiss = Schließen
alert-unsilence = Ton dafür einschalten
alert-command-failed = Der Meldungsbefehl ist fehlgeschlagen ({ $time }): { $cause }.

pin-name = Bellboard: Wartender Agent
pin-more = +{ $count }

pause-name = Bellboard: Pause
pause-pick = Wie lange sollen Meldungen, Erinnerungen und Töne pausieren? Dauer wählen oder Minuten eingeben.
pause-minutes =
    { $count ->
        [one] { $count } Minute
       *[other] { $count } Minuten
    }
pause-hours =
    { $count ->
        [one] { $count } Stunde
       *[other] { $count } Stunden
    }
pause-until = bis { $time }
pause-begun = Meldungen sind bis { $time } pausiert.
pause-ended = Meldungen sind eingeschaltet.
pause-hint = Meldungen sind pausiert. Zum Einschalten klicken.
pause-too-long = Eine Pause dauert höchstens 7 Tage. Dauerhaft schalten Sie eine Meldung in den Einstellungen aus.

speech-question = { $project }: Es gibt eine Frage.
speech-approval = { $project }: Ihre Freigabe wird gebraucht.
speech-finish = { $project }: Die Arbeit ist fertig.
speech-failure = { $project }: Mit einem Fehler angehalten.

cue-question = Frage
cue-approval = Freigabe
cue-finish = Abschluss
sound-all = Alle drei nacheinander
sound-preview-pick = Wählen Sie einen Ton, um ihn anzuhören.
sound-choose-pick = Welchen Ton möchten Sie durch eine eigene Datei ersetzen?
sound-browse = Datei auswählen…
sound-reset = Signalton von Bellboard verwenden
sound-files = Töne
sound-refused = { $path } kann nicht als Ton verwendet werden: { $cause }.
sound-too-large = größer als { $limit } MB
sound-unknown-format = kein Audio im Format mp3, wav oder ogg
sound-no-player = Kein Player für { $format }-Dateien gefunden. Installieren Sie eines dieser Programme: { $programs }.
sound-no-voice = Keine Sprachausgabe gefunden, daher erklingt bei Meldungen ein Signalton. Installieren Sie eines dieser Programme: { $programs }.
sound-failed = Ein Ton konnte nicht abgespielt werden: { $cause }.
sound-voice-failed = Die Sprachausgabe ist fehlgeschlagen, daher erklang ein Signalton: { $cause }.
sound-voice-english = Die Sprachausgabe war für { $language } nicht möglich und erfolgte auf Englisch: { $cause }.
sound-remote = In einem Remotefenster ersetzt die Terminalglocke alle Töne. Der Editor spielt sie lokal ab.
sound-bell-silent = In einem Remotefenster ersetzt die Terminalglocke alle Töne. Deren Ton ist im Editor derzeit ausgeschaltet.
sound-no-terminal = In einem Remotefenster ersetzt die Terminalglocke alle Töne, aber dieses Fenster hat kein Terminal.

## Names

naming-at_next_prompt = Der Agent hat diesen Namen nicht bestätigt. Er erhält ihn mit Ihrem nächsten Prompt.
naming-own = Der Agent hat diesen Namen nicht übernommen, daher zeigt nur Bellboard ihn an.
naming-confirmed = Der Agent hat diesen Namen bestätigt.
naming-unconfirmed = Name unbestätigt
naming-blank = Der Name darf nicht leer sein.
naming-done = In „{ $name }“ umbenannt. { $status }
naming-asking = Claude wird nach einem Namen für „{ $name }“ gefragt…
naming-offer = „{ $name }“ in „{ $suggestion }“ umbenennen?
naming-failed = Claude hat keinen Namen geliefert: { $cause }.
naming-offer-title = { $failure } Den Titel des Agenten als „{ $suggestion }“ übernehmen?
naming-no-answer = die Antwort war kein Name
naming-from-title = { $failure } Dieser hier beruht auf dem Titel des Agenten.
naming-timed-out =
    { $seconds ->
        [one] keine Antwort innerhalb von { $seconds } Sekunde
       *[other] keine Antwort innerhalb von { $seconds } Sekunden
    }
naming-accept = Übernehmen
naming-edit = Bearbeiten
naming-no = Nein
naming-ask = Neuer Name für die Sitzung
naming-copy = Namen kopieren

## Resuming

ended-cut_off = Abgebrochen
ended-ended_by_user = Von Ihnen beendet
ended-unknown = Unbeobachtet beendet
ended-mid-turn = { $reason }, mitten im Durchlauf
resume-offer =
    { $count ->
        [one] Eine Agentensitzung wurde abgebrochen: { $names }.
       *[other] { $count } Agentensitzungen wurden abgebrochen: { $names }.
    }
resume-offer-name-mid-turn = { $name } (mitten im Durchlauf)
resume-all =
    { $count ->
        [one] Fortsetzen
       *[other] Alle fortsetzen
    }
resume-choose = Auswählen…
resume-pick = Wählen Sie die Sitzungen, die jeweils in einem eigenen Terminal fortgesetzt werden sollen
resume-ago = zuletzt aktiv vor { $age }
resume-none = Es gibt keine Sitzung zum Fortsetzen. Bellboard merkt sich die Sitzungen, die es in den letzten 30 Tagen laufen sah.
resume-hint = `bellboard resume ID` setzt eine davon in diesem Terminal fort.
resume-still-runs = { $name } läuft noch, mit PID { $pid }.
resume-was-mid-turn = { $name } endete mitten in einem Durchlauf. Prüfen Sie, was halb fertig geblieben ist, und lassen Sie den Agenten weitermachen.

## explain

explain-needs_you = Der Agent meldet, dass er auf Sie wartet. Das ändert sich erst, wenn er weitermacht.
explain-unseen = Seit Sie zuletzt nachgesehen haben, ist ein Durchlauf zu Ende gegangen. Nachsehen oder ein neuer Prompt hebt das auf.
explain-working = Der Agent meldet, dass ein Durchlauf oder ein Subagent läuft oder vor weniger als 250 ms noch lief.
explain-background = Kein Durchlauf ist aktiv, aber ein darin gestarteter Befehl läuft noch. Das gilt eine Weile als Arbeit.
explain-idle = Kein Durchlauf ist aktiv, und keiner ist zu Ende gegangen, seit Sie dort zuletzt nachgesehen oder getippt haben.
explain-evidence = Belege
explain-dated = { $says } ({ $time })
explain-changes = Letzte Änderungen
explain-no-engine = Unbekannt: Die Engine zeichnet sie auf, läuft aber nicht.

source-process = Das System
source-looks = Ihr Nachsehen
source-settings = Einstellungen
source-mute = Stummschaltung
source-terminal = Das Terminal
evidence-process = Prozess { $pid } ist aktiv. In ihm läuft die Sitzung, oder er zeigt sie an.
evidence-idle = Der Agent ist inaktiv.
evidence-busy = Der Agent ist beschäftigt.
evidence-shell = Kein Durchlauf ist aktiv, aber ein Hintergrundbefehl läuft.
evidence-permission = Der Agent wartet auf eine Freigabe.
evidence-input = Der Agent wartet auf eine Antwort.
evidence-waiting = Der Agent wartet auf etwas, das Bellboard nicht kennt.
evidence-no-status = Kein Status vorhanden, daher entscheidet das Transkript.
evidence-unreadable = Nicht lesbar: { $cause }.
evidence-no-transcript = Nicht vorhanden. Der Agent legt es beim ersten Prompt an.
evidence-no-turn = Seit der letzten Unterbrechung, der letzten Ablehnung oder dem letzten Befehl wurde kein Durchlauf abgeschlossen.
evidence-turn-open =
    { $calls ->
        [0] Ein Durchlauf ist offen.
        [one] Ein Durchlauf ist offen, und { $calls } Toolaufruf hat kein Ergebnis.
       *[other] Ein Durchlauf ist offen, und { $calls } Toolaufrufe haben kein Ergebnis.
    }
evidence-replied = Der letzte Durchlauf endete mit einer Antwort.
evidence-asked = Der letzte Durchlauf endete mit einer Frage.
evidence-failed = Der letzte Durchlauf endete mit einem API-Fehler.
evidence-quota = Der letzte Durchlauf endete, weil das Kontingent aufgebraucht war.
evidence-lock = Prozess { $pid } hält die Sperre.
evidence-own-terminal = Die Sitzung läuft in ihrem eigenen Prozess, daher steht das Terminal fest.
evidence-unattached = Kein Terminal zeigt die Sitzung an, aber der gemeinsame Server von Codex führt ihren Durchlauf fort.
evidence-title-asks = Der Titel fordert zum Handeln auf.
evidence-output = Der Zustand ist geschätzt: Der Befehl arbeitet, solange er etwas ausgibt, und ist fertig, sobald er still wird.
evidence-shell-command = Die Shellintegration des Editors meldet diesen Befehl.
evidence-looked = Sie haben zuletzt in dieser Sitzung nachgesehen.
evidence-never-looked = Sie haben in dieser Sitzung noch nicht nachgesehen. Was vor dem ersten Start von Bellboard endete, gilt als gesehen.
evidence-background-timeout = Ein Hintergrundbefehl hält eine Sitzung nach ihrem Durchlauf noch { $timeout } im Zustand „Arbeitet“.

## Heat

band-cold = Kalt
band-warm = Lau
band-toasty = Warm
band-hot = Heiß
band-blazing = Glühend
band-critical = Kritisch
band-meltdown = Kernschmelze
metric-context = Kontext
metric-five_hour = 5-Stunden-Limit
metric-weekly = Wochenlimit
metric-focus = Fokus
brief-context = Kontext
brief-five_hour = 5 h
brief-weekly = Woche
brief-focus = Fokus
basis-agent = laut Anzeige des Agenten
basis-window = des ganzen Kontextfensters
basis-compaction = des Wegs bis zur Komprimierung

heat-name = Bellboard: Temperatur
heat-word-critical = KOMPRIMIEREN
heat-word-limit = (LIMIT: { $limit })
heat-word-meltdown = KERNSCHMELZE
heat-headline = { $band }: { $metric } { $percent }
heat-unknown = Wie voll der Kontext ist, ist noch nicht bekannt.
heat-labelled = { $label } { $value }
heat-ended = { $name } (beendet)
heat-focus-note = Fokus ist der Anteil der Token in der Unterhaltung, die noch verwendete Dateien betreffen. Er ist weder ein inhaltliches Maß noch ein Anteil am Kontextfenster.
heat-simulated = (simuliert)
heat-simulated-note = Dies ist eine Simulation. „Simulation beenden“ hebt sie auf.
heat-simulate-pick = Stufe wählen oder Prozentwert eingeben
heat-from = ab { $percent } %
heat-readings-pick = Die Temperatur aller Sitzungen. Wählen Sie eine, um dorthin zu wechseln.
heat-readings-none = Noch keine Sitzung hat einen Messwert. Er erscheint mit der ersten Antwort eines Agenten.
heat-followed = dieses Fenster folgt ihr
heat-has-ended = beendet

tint-anyway = Trotzdem tönen
tint-not-here = Nicht in diesem Arbeitsbereich
tint-stop = Nicht mehr tönen
tint-open-settings = Einstellungsdatei öffnen
tint-no-folder = Bellboard kann ein Fenster ohne Ordner nicht tönen. Öffnen Sie einen Ordner, oder setzen Sie bellboard.tint auf „global“.
tint-reset = Die Farben von Bellboard wurden entfernt.
tint-comes-back = Die Farben von Bellboard wurden entfernt. Sie kehren zurück, sobald sich die Temperatur oder das Badge ändert.

## Quota

limit-five_hour = 5 Stunden
limit-seven_day = Woche
limit-of-length = Limit für { $length }
limit-of-model = { $limit }, nur { $model }
pace-today = Heute
pace-three_days = Vorherige 3 Tage
pace-period = Schnitt im Zeitraum
outlook-runs_out =
    Reicht noch { $length }, bis { $time }, bei { $rate ->
        [one] { $rate } Punkt
       *[other] { $rate } Punkten
    } pro Stunde
outlook-resets_first =
    Reset kommt vorher; reicht noch { $length } bei { $rate ->
        [one] { $rate } Punkt
       *[other] { $rate } Punkten
    } pro Stunde
outlook-spent = Aufgebraucht
outlook-unused = Kein Verbrauch, geht also nicht zur Neige
outlook-too_early = Zu wenig Daten: Die erste Stunde läuft noch
outlook-too_little_history = Zu wenig Daten
outlook-over-a-year = über ein Jahr

usage-used = { $percent } verbraucht
usage-resets = Reset: { $time }, in { $length }
usage-was-reset = Unbekannt seit dem Reset ({ $time })
usage-unknown = Unbekannt
usage-money = { $used } von { $budget } { $currency }
usage-money-uncapped = { $used } { $currency } ausgegeben, ohne Obergrenze
usage-stale = Vor { $age } ausgelesen; späterer Verbrauch ist nicht enthalten. { $how }
refresh-claude = Führen Sie zum Aktualisieren /usage in Claude Code oder `bellboard usage --refresh` aus.
refresh-codex = Senden Sie zum Aktualisieren einen Prompt an Codex.
usage-none = Es wurde noch kein Kontingent ausgelesen.
usage-none-hint = Limits gibt es bei Anmeldung mit einem Abo: aus den Antworten von Codex und aus der Statuszeile oder /usage von Claude Code.
usage-none-hint-cli = Limits gibt es bei Anmeldung mit einem Abo. Führen Sie `bellboard setup statusline` oder in Claude Code /usage aus, oder senden Sie einen Prompt an Codex.
usage-no-such-limit = Es gibt kein Limit namens { $name }. Vorhanden sind: { $names }.
usage-refresh-failed = `claude -p /usage` kann für { $folder } nicht ausgeführt werden: { $cause }.
usage-not-signed-in = Kein Konfigurationsordner von Claude Code ist mit einem Abo angemeldet, daher wurde nichts abgerufen.
usage-chart = Verbrauch in diesem Zeitraum, mit Prognosen
usage-warning-title = Kontingent ({ $limit }) zu { $percent } % verbraucht
usage-connecting = Limits werden ausgelesen…

## Set-up

part-statusline = Statuszeile
part-hooks = Hooks
part-skill = /remaining
part-tabs = Tab-Beschreibung
part-copilot = Spinner von Copilot
part-old_hooks = Konkurrierende Hooks
part-about-statusline = Genaue Kontext- und Kontingentwerte von Claude Code. Eine eigene Statuszeile wird weiterhin angezeigt.
part-about-hooks = Ein Claude-Code-Plugin, das ein wartendes Tool früher nennt, die Art eines Fehlers angibt und Sitzungen ohne Tastatureingabe umbenennt.
part-about-skill = Ein Claude-Code-Befehl, der den Verbrauchsbericht ausgibt.
part-about-tabs = Macht Markierungen auch bei einer eigenen Tab-Beschreibung sichtbar.
part-about-copilot = Schaltet die Fortschrittsmarkierung aus, die die von Bellboard verdeckt.
part-about-old_hooks = Entfernt eigene Hooks, die Markierungen setzen. Beim Rückgängigmachen werden sie wiederhergestellt.

setup-done = In { $path } eingerichtet.
setup-missing = In { $path } noch nicht eingerichtet.
setup-removed = War in { $path } eingerichtet, wurde aber entfernt.
setup-outdated = In { $path } in anderer Form eingerichtet.
setup-linked = { $path } ist ein Link auf eine Datei, die ohnehin geändert wird.
setup-no-binary = Das aufgerufene Programm, { $path }, fehlt oder ist nicht ausführbar. `bellboard setup` stellt es wieder her.
setup-nowhere = Nicht nötig: Für dieses Programm wurden keine Einstellungen gefunden.
setup-tabs-default = Nicht nötig: { $path } legt keine Tab-Beschreibung fest.
setup-tabs-hidden = { $path } legt eine Tab-Beschreibung fest, die Markierungen ausblendet.
setup-copilot-competes = { $path } lässt die Fortschrittsmarkierung von Copilot eingeschaltet.
setup-own-skill = Sie haben ein eigenes /remaining, daher bleibt { $path } unverändert.
setup-old-hooks = { $path } enthält Hooks, die konkurrierende Markierungen setzen. `bellboard setup old-hooks` entfernt sie, --undo stellt sie wieder her.
setup-will-take-hooks = { $path } enthält Hooks, die Markierungen setzen. Auch alles andere, was sie tun, entfällt.
setup-will-put-back = Ihre Hooks werden in { $path } wiederhergestellt.
setup-other-command = { $path } erhält den neuen Befehl.
setup-command-runs-us = { $path } bleibt unverändert: Der neue Befehl führt `bellboard statusline` selbst aus.
setup-own-plugin = { $path } bleibt unverändert: Der Ordner enthält ein Plugin von Ihnen.
setup-record-damaged = Die Aufzeichnung der Einrichtung, { $path }, ist beschädigt, daher lassen sich tabs, copilot und old-hooks nicht rückgängig machen. Die Sicherungen sind über `bellboard setup --restore` weiterhin verfügbar.
setup-no-old-hooks = { $path } enthält keinen Hook, der Markierungen setzt.
setup-not-our-file = { $path } ist nicht mehr so, wie Bellboard die Datei geschrieben hat, und bleibt unverändert. Löschen Sie sie, damit sie neu geschrieben wird.
setup-not-our-wrapper = { $path } enthält eine Statuszeile, die Bellboard auf eigene Weise aufruft. Bearbeiten Sie diesen Befehl von Hand.
setup-hooks-disabled = { $path } bleibt unverändert: In den Einstellungen von Claude Code schaltet disableAllHooks die Statuszeile und die Hooks ab.
setup-no-shell = { $path } bleibt unverändert: Die Befehle benötigen Git Bash, das nicht gefunden wurde.
setup-read-only = { $path } ist schreibgeschützt und bleibt unverändert.
setup-folder-read-only = { $path } bleibt unverändert: Der Ordner { $folder } ist schreibgeschützt.
setup-owned = { $path } bleibt unverändert: Laut { $marker } gehört der Ordner einem anderen Tool.
setup-unusable = { $path } kann nicht verwendet werden: { $cause }. Korrigieren Sie die Datei, oder geben Sie nur die anderen Teile an.
setup-not-json = kein gültiges JSON in Zeile { $line }, Spalte { $column } ({ $cause })
setup-not-an-object = enthält kein JSON-Objekt
setup-not-text = weder UTF-8 noch UTF-16 mit BOM
setup-blank = die Datei hat keinen Inhalt, und nur eine fehlende Datei gilt als leer
setup-odd-value = { $key } hat eine Form, die Bellboard nicht kennt
setup-too-large = größer als die erlaubten { $limit } MiB
setup-will-undo = Wird aus { $path } entfernt.
setup-left-alone = { $path } enthält es nicht mehr so, wie Bellboard es geschrieben hat, und bleibt unverändert.
setup-nothing-installed = Von Bellboard ist nichts zu entfernen.
setup-will-restore = { $path } wird gesichert und dann ersetzt.
setup-same-as-backup = { $path } ist mit dieser Sicherung identisch.
setup-no-backups = Es gibt keine Sicherung. Vor jeder Änderung an einer Ihrer Dateien wird eine angelegt.
setup-no-such-backup = Es gibt keine Sicherung „{ $backup }“. `bellboard setup --restore` listet alle auf.
setup-which-backup = Welche wiederherstellen?
setup-no-backup-picked = Nichts geändert. Geben Sie die Nummer einer Sicherung an: `bellboard setup --restore 1`.
setup-file-changed = { $path } wurde seit der Vorschau geändert und wird nicht angetastet. Starten Sie die Einrichtung erneut.
setup-changed-meanwhile = Eine Datei wurde seit der Vorschau geändert, daher wurde nichts geschrieben. Starten Sie die Einrichtung erneut.
setup-edit = ändern
setup-confirm = Diese Änderungen schreiben? [y/N]
setup-unanswered = Nichts geändert: Es kam keine Antwort. Geben Sie in Skripten --yes an.
setup-unchanged = Nichts geändert.
setup-installed = Fertig. Hooks und /remaining werden in neuen Sitzungen geladen. `bellboard setup --undo` entfernt alles wieder.
setup-installed-editor = Fertig. Hooks und /remaining werden in neuen Sitzungen geladen. „Bellboard: Extras rückgängig machen“ entfernt alles wieder.
setup-in-order = nichts zu tun
setup-applied = Fertig.
setup-pick = Wählen Sie die Extras zum Einrichten. Vor dem Schreiben sehen Sie ein Diff.
setup-pick-undo = Wählen Sie die Extras zum Entfernen. Vor dem Schreiben sehen Sie ein Diff.
setup-pick-backup = Wählen Sie eine Sicherung. Vor dem Schreiben sehen Sie ein Diff.
setup-document = Bellboard-Einrichtung
setup-ask = Die im Editor angezeigten Änderungen schreiben?
setup-write = Änderungen schreiben
setup-cancel = Abbrechen
setup-offer = Die optionalen Extras von Bellboard liefern genaue Kontext- und Kontingentwerte sowie stabilere Markierungen für Copilot CLI. Sie sehen vorher ein Diff und können alles rückgängig machen.
setup-offer-review = Ansehen…
setup-offer-never = Nicht mehr fragen
setup-offer-line = Optionale Extras einrichten…

## Uninstalling

uninstall-will-untint = Die Tönung wird aus { $path } entfernt.
uninstall-plan = Die Engine wird beendet, ihre Markierungen werden entfernt, und { $path } wird gelöscht.
uninstall-with-data = Die Einstellungen und alle Daten in { $path } werden gelöscht, einschließlich der Sicherungen.
uninstall-keeps-data = Die Einstellungen und die Daten in { $path } bleiben erhalten. --data löscht sie.
uninstall-confirm = Bellboard deinstallieren? [y/N]
uninstall-fix-runs = Claude korrigiert noch { $name }. Warten Sie das Ende ab oder stoppen Sie die Korrektur, bevor Sie deinstallieren.
uninstall-incomplete = Die Engine wurde beendet, aber eine oben genannte Datei konnte nicht wiederhergestellt werden. Die Dateien von Bellboard bleiben erhalten, damit Sie es erneut versuchen können.
uninstall-done =
    { $windows ->
        [0] Bellboard ist deinstalliert. Entfernen Sie auch die Erweiterung aus Ihren Editoren, sonst startet es mit ihnen wieder.
       *[other] Bellboard ist deinstalliert und in den geöffneten Fenstern inaktiv. Entfernen Sie die Erweiterung, bevor Sie die Fenster neu laden, sonst startet es wieder.
    }
uninstalled = Bellboard wurde deinstalliert.
view-removed = Bellboard wurde deinstalliert. Entfernen Sie die Erweiterung, oder laden Sie das Fenster neu, um es wieder zu starten.

## Projects

maker-claude = Claude
maker-codex = Codex
maker-copilot = Copilot
maker-other = Befehl
doing-needs_you =
    { $count ->
        [one] { $agent } braucht Sie
       *[other] { $agent }: { $count } brauchen Sie
    }
doing-working =
    { $count ->
        [one] { $agent } arbeitet
       *[other] { $agent }: { $count } arbeiten
    }
doing-done = { $agent } fertig
doing-failed = { $agent }: Fehler
doing-finished = Fertig seit { $time }
doing-finished-after = Fertig seit { $time }, nach { $length }

stage-not_committed = Nicht committet
stage-not_pushed = Nicht gepusht
stage-not_merged = Nicht gemergt
stage-clean = Sauber
operation-rebase = Rebase läuft
operation-patches = Patches werden angewendet
operation-merge = Merge läuft
operation-cherry_pick = Cherry-Pick läuft
operation-revert = Revert läuft
operation-bisect = Bisect läuft
git-empty = Noch keine Commits
git-committed = Committet
git-pushed = Gepusht
git-gone = Upstream gelöscht
git-pushes-unknown = Dieser Klon hat keine Kopie des Remote-Branches, daher ist unbekannt, was gepusht wurde
git-no-remote = Kein Remote
git-no-upstream = Kein Upstream
git-detached = losgelöst bei { $commit }
git-conflicts =
    { $count ->
        [one] { $count } Datei mit Konflikten
       *[other] { $count } Dateien mit Konflikten
    }
git-changed =
    { $count ->
        [one] { $count } geänderte Datei
       *[other] { $count } geänderte Dateien
    }
git-untracked =
    { $count ->
        [one] { $count } Datei oder Ordner nicht verfolgt
       *[other] { $count } Dateien oder Ordner nicht verfolgt
    }
git-unpushed =
    { $count ->
        [one] { $count } Commit nicht gepusht
       *[other] { $count } Commits nicht gepusht
    }
git-behind =
    { $count ->
        [one] { $count } Commit hinter { $upstream }
       *[other] { $count } Commits hinter { $upstream }
    }
git-unmerged =
    { $count ->
        [one] { $count } Commit nicht in { $default }
       *[other] { $count } Commits nicht in { $default }
    }
git-merged = Alle Commits sind in { $default }
git-level = Auf dem Stand von { $upstream }
git-upstream-gone = { $upstream } wurde gelöscht
git-lacks-upstream = Der Branch hat keinen Upstream
git-lacks-default = Kein Standardbranch bekannt
git-lacks-remote = Das Repository hat kein Remote
git-no-repository = Kein Repository
git-absent = Kein git
git-absent-detail = git ist nicht im PATH.
git-untrusted = Nicht vertrauenswürdig
git-untrusted-detail = In einem nicht vertrauenswürdigen Arbeitsbereich führt Bellboard keine git-Befehle aus.
git-slow = git antwortet nicht
git-slow-detail = Das Repository ist sehr groß, oder sein Laufwerk antwortet nicht.
git-failed = git-Fehler
git-shared = Geteilter Checkout
git-shared-with = Arbeitet im selben Checkout wie { $names }. Die Sitzungen können gegenseitig ihre Änderungen überschreiben.

fault-missing = Fehlt
fault-missing-detail = Das Projekt wurde verschoben oder gelöscht.
fault-incomplete = Ein Ordner fehlt
fault-incomplete-detail = Einer der Ordner fehlt oder antwortet nicht.
fault-unreachable = Antwortet nicht
fault-unreachable-detail = Das Laufwerk verweigert den Zugriff oder antwortet nicht.

project-unknown = Dieses Projekt ist nicht mehr in der Liste.
project-none = In diesem Fenster ist kein Ordner geöffnet.
project-closed = Das Fenster dieses Projekts wurde geschlossen.
project-missing = { $path } existiert nicht mehr.
project-silent = Das Laufwerk von { $path } antwortet nicht.
project-other-tab = { $name } ist in einem anderen Tab geöffnet. Im Browser können nur Sie ihn nach vorn holen.
project-is-closed = geschlossen
project-state-open = Geöffnet
project-state-closed = Zuletzt
project-state-muted = Stumm
project-this-window = dieses Fenster
project-muted = Stumm: keine Meldungen, kein Anheften
project-desktop = Desktop { $number }
project-moving = Desktop wird verschoben…
project-opened = Zuletzt vor { $age } geöffnet
project-copied = { $path } kopiert
project-added = { $name } ist in der Projektliste.
project-removed = { $path } bleibt bis zum nächsten Öffnen ausgeblendet
project-new-window = In neuem Fenster öffnen
projects-open = Geöffnet
projects-closed = Zuletzt verwendet
projects-empty = Noch keine Projekte.
projects-open-folder = Ordner öffnen…
projects-switch = Zum Fenster eines Projekts wechseln oder es öffnen
projects-no-history = Der Editor gibt seinen Verlauf nicht heraus.
projects-clear = Projektliste leeren?
projects-clear-detail = Geöffnete und stummgeschaltete Projekte bleiben. Kein Ordner wird verändert, und die Badges bleiben gespeichert. „Zuletzt verwendete Projekte importieren“ holt die übrigen zurück.
projects-clear-confirm = Liste leeren
projects-imported =
    { $count ->
        [0] Der Verlauf des Editors enthält keine neuen Projekte.
        [one] { $count } Projekt hinzugefügt.
       *[other] { $count } Projekte hinzugefügt.
    }
projects-removed =
    { $count ->
        [0] Kein Projekt fehlt.
        [one] { $count } fehlendes Projekt entfernt.
       *[other] { $count } fehlende Projekte entfernt.
    }
projects-no-desktops = Von keinem Fenster ist der Desktop bekannt, daher wird vorerst nach letztem Öffnen sortiert.
sort-desktop = nach Desktop
sort-opened = nach letztem Öffnen
sort-name = nach Name
sort-own = in eigener Reihenfolge

move-not-open = Solange die Liste Ihren Desktops folgt, lassen sich nur geöffnete Projekte verschieben.
move-unplaced = Bellboard weiß noch nicht, auf welchem Desktop { $name } liegt. Klicken Sie einmal in das Fenster des Projekts.
move-busy = Ein anderer Desktop wird noch verschoben.
move-unconfirmed = Der Desktop wurde nicht verschoben: Der Fenstermanager hat die Aktion nicht ausgeführt.
move-no_permission = Der Desktop wurde nicht verschoben: Erlauben Sie Ihren Editor unter Systemeinstellungen › Datenschutz & Sicherheit › Bedienungshilfen, und versuchen Sie es erneut.
move-other_display = Der Desktop wurde nicht verschoben: Die beiden liegen auf verschiedenen Displays.
move-called_off = Der Desktop wurde nicht verschoben: Das Ablegen an dieser Stelle hätte eine Split View erzeugen können.
move-failed = Der Desktop wurde nicht verschoben: { $cause }.
move-announced = { $name } ist jetzt Nummer { $number } von { $count }

update-ready = Bellboard wurde auf { $version } aktualisiert, und die Agenten dieses Fensters sind inaktiv. Laden Sie es neu, um die neue Version zu verwenden.

## Pull requests

checks-passing = bestanden
checks-failing = { $count } Fehler
checks-running = laufen
checks-none = keine Checks
checks-unknown = Checks unbekannt
review-approved = genehmigt
review-changes_requested = Änderungen nötig
review-needs_review = Review nötig
review-commented = kommentiert
review-none = kein Review
base-conflicts = Konflikte
base-must_update =
    { $count ->
        [0] veraltet
       *[other] { $count } zurück
    }
base-behind = { $count } zurück
base-up_to_date = aktuell
base-ready = mergebereit
base-blocked = blockiert
base-unknown = noch unbekannt
standing-ready = { $count } bereit
standing-failing = { $count } mit Fehlern
standing-conflicts = { $count } mit Konflikten
standing-changes_requested = { $count } mit Änderungswünschen
standing-behind = { $count } veraltet
standing-running =
    { $count ->
        [one] { $count } läuft
       *[other] { $count } laufen
    }
standing-awaiting_review =
    { $count ->
        [one] { $count } wartet auf Review
       *[other] { $count } warten auf Review
    }
standing-blocked = { $count } blockiert
standing-draft =
    { $count ->
        [one] { $count } Entwurf
       *[other] { $count } Entwürfe
    }
standing-ready-detail = Alles ist grün, und GitHub erlaubt den Merge.
standing-failing-detail = Ein Check ist fehlgeschlagen.
standing-conflicts-detail = Der Branch hat Konflikte mit seiner Basis.
standing-changes_requested-detail = Ein Reviewer hat Änderungen angefordert.
standing-behind-detail = Das Repository mergt einen Branch nur, wenn er aktuell ist.
standing-running-detail = Die Checks laufen noch.
standing-awaiting_review-detail = Ein Review ist erforderlich oder wurde angefordert.
standing-draft-detail = Noch nicht als bereit zum Review gekennzeichnet.
opinion-approved = { $name } hat genehmigt
opinion-changes_requested = { $name } hat Änderungen angefordert
opinion-commented = { $name } hat kommentiert
opinion-requested = { $name } wurde angefragt
opinion-unnamed = Ein Reviewer

pulls-loading = GitHub wird abgefragt…
pulls-empty = Keine offenen Pull Requests.
pulls-empty-hint = Hier erscheinen Ihre eigenen und alle, für die Ihr Review angefordert ist.
pulls-updated = Vor { $age } aktualisiert
pulls-updating = Wird aktualisiert…
pulls-others = Andere
pulls-checked-out = Hier ausgecheckt
pulls-sign-in = Bei GitHub anmelden
pulls-try-again = Erneut versuchen
pulls-set-enterprise = Um sich im Editor bei { $host } anzumelden, setzen Sie github-enterprise.uri auf dessen Adresse. Oder führen Sie `gh auth login --hostname { $host }` aus.
pulls-count =
    { $count ->
        [one] { $count } Pull Request
       *[other] { $count } Pull Requests
    }
pulls-asking =
    { $count ->
        [one] { $count } wartet auf Sie
       *[other] { $count } warten auf Sie
    }
pulls-asking-detail = Ihr Review ist angefordert, oder Sie sind zugewiesen.
pull-draft = Entwurf
pull-draft-title = Entwurf: { $title }
pull-ghost = ghost
pull-opened = Erstellt von { $author }, vor { $age } aktualisiert
pull-branches = { $branch } nach { $base }
pull-asks-review = Ihr Review ist angefordert
pull-assigned = Ihnen zugewiesen
pull-checks = { $passing } bestanden, { $failing } fehlgeschlagen, { $running } laufend
pull-threads =
    { $count ->
        [one] { $count } offene Diskussion
       *[other] { $count } offene Diskussionen
    }
pull-behind =
    { $count ->
        [one] { $count } Commit hinter { $base }
       *[other] { $count } Commits hinter { $base }
    }
pull-more =
    { $count ->
        [one] und { $count } mehr
       *[other] und { $count } weitere
    }
pull-checked-out = Ausgecheckt in
pull-agent = Agent auf diesem Branch: { $state }
pull-checking-out = Wird ausgecheckt…
pull-copied = { $text } kopiert
pull-gone = Dieser Pull Request ist nicht mehr in der Liste.
pull-no-clone = Kein Projekt ist ein Klon dieses Repositorys.

github-signed-out = Sie sind nicht bei { $host } angemeldet. Melden Sie sich im Editor an, oder führen Sie `gh auth login` aus.
github-refused = { $host } hat das Token abgelehnt ({ $cause }). Führen Sie `gh auth login` aus, oder melden Sie sich erneut an.
github-offline = { $host } ist nicht erreichbar: { $cause }.
github-limited = Das Ratenlimit von { $host } ist erreicht.
github-limited-until = Das Ratenlimit von { $host } ist erreicht. Bellboard wartet bis { $time } und fragt dann erneut an.
github-failed = Fehler bei { $host }: { $cause }.
github-no-answer = die Antwort passt nicht zur Abfrage
github-partial = { $host } hat nur teilweise geantwortet: { $cause }
github-too-many = Nur die neuesten { $count } Pull Requests werden aufgelistet, Ihre eigenen zuerst.

check-out-ask = { $branch } auschecken?
check-out-agent = In diesem Checkout arbeitet ein Agent. Seine Dateien würden sich während der Arbeit ändern.
check-out-changes = Es gibt nicht committete Änderungen. Sie werden in den Branch mitgenommen; gelingt git das nicht, bleibt alles unverändert.
check-out-unsure = git hat nicht gemeldet, ob es nicht committete Änderungen gibt. Verloren ginge keine.
check-out-not-here = In diesem Fenster ist kein Klon dieses Repositorys geöffnet.
check-out-busy = Ein anderer Pull Request wird gerade ausgecheckt.
check-out-created = #{ $number } als neuen Branch { $branch } ausgecheckt.
check-out-forwarded = { $branch } ausgecheckt und auf den Stand von #{ $number } gebracht.
check-out-level = { $branch } ausgecheckt. Der Branch ist auf dem Stand von #{ $number }.
check-out-ahead = { $branch } ausgecheckt. Der Branch hat Commits, die in #{ $number } fehlen.
check-out-diverged = { $branch } ausgecheckt, aber nicht aktualisiert: Der Branch und #{ $number } sind auseinandergelaufen.
check-out-failed = #{ $number } kann nicht ausgecheckt werden: { $cause }.
check-out-no-name = die Namen { $names } sind schon an andere Branches vergeben
git-not-found = git ist nicht im PATH
git-timed-out = git war nach zehn Minuten nicht fertig

flaw-conflicts = Konflikte
flaw-behind = veralteter Branch
flaw-checks = fehlgeschlagene Checks
flaw-feedback = Feedback der Reviewer
progress-needs_you = Braucht Sie
progress-needs_trust = Braucht Sie
progress-fixing = In Korrektur
progress-starting = In Korrektur
progress-ending = Endet
progress-needs_trust-detail = Claude Code fragt in einem Terminal, ob Sie diesem Ordner vertrauen.
progress-fixing-detail = Claude korrigiert ihn in einem eigenen Worktree.
progress-starting-detail = Der Worktree für Claude wird angelegt.
progress-ending-detail = Claudes Sitzung wird beendet und der Worktree auf verbliebene Arbeit geprüft.
fix-ask = { $name } mit Claude korrigieren?
fix-confirm = Korrigieren und force-pushen
fix-session-name = Korrektur { $name }
fix-trust-terminal = Diesem Ordner vertrauen?
fix-trust = Die Korrektur geht weiter, sobald Sie dem Ordner vertrauen.
fix-runs = Claude korrigiert diesen Pull Request bereits.
fix-over = Diese Korrektur ist beendet.
fix-no-session = Die Sitzung dieser Korrektur hat noch nicht begonnen.
fix-no-report = Für diesen Pull Request wurde in letzter Zeit keine Korrektur beendet.
fix-no-words = Claude hat keine Zusammenfassung hinterlassen.
fix-unwatched = Eine Korrektur lässt sich nicht verfolgen, solange watch_claude ausgeschaltet ist.
fix-taken = In { $path } ist eine Sitzung oder ein Fenster geöffnet. Bitte zuerst schließen.
fix-failed = { $name } kann nicht korrigiert werden: { $cause }.
fix-no-branch = Der Branch wurde gelöscht
fix-not-trusted = Der Ordner wurde in Claude Code nicht als vertrauenswürdig bestätigt
fix-not-a-worktree = kein Worktree dieses Klons
fix-still-runs = Die Sitzung, die { $name } korrigiert, läuft noch. Wählen Sie erneut „Stoppen“, oder öffnen Sie sie mit „Zusehen“ und beenden Sie sie dort.
fix-end-finished = Claude ist mit { $name } fertig.
fix-end-stopped = Die Korrektur von { $name } wurde gestoppt.
fix-end-vanished = Claudes Sitzung für { $name } endete, bevor sie fertig war.
fix-end-not_started = Die Korrektur von { $name } wurde nicht gestartet.
fix-end-cut_off = Die Korrektur von { $name } wurde nicht gestartet, da die Engine von Bellboard inzwischen beendet wurde. Fordern Sie die Korrektur erneut an.
fix-quote = „{ $words }“
fix-open-worktree = Worktree öffnen
kept-changes = Der Worktree unter { $path } bleibt erhalten, da er nicht committete Änderungen enthält.
kept-ignored = Der Worktree unter { $path } bleibt erhalten, da er { $cause } enthält, was git ignoriert.
kept-operation = Der Worktree unter { $path } bleibt erhalten, da dort ein Rebase oder Merge läuft.
kept-commits = Der Worktree unter { $path } bleibt erhalten, da er Commits enthält, die nicht auf GitHub sind.
kept-in-use = Der Worktree unter { $path } bleibt erhalten, da er verwendet wird.
kept-unsure = Der Worktree unter { $path } bleibt erhalten, da sich nicht feststellen ließ, ob alles daraus auf GitHub ist ({ $cause }).

## Other hosts

host-connecting = Verbindung mit { $host } wird hergestellt…
host-connected = { $host } ist verbunden.
host-out_of_reach =
    { $count ->
        [0] { $host } ist nicht erreichbar: { $cause }.
        [one] { $host } ist nicht erreichbar, und { $count } Sitzung dort brauchte Sie: { $cause }.
       *[other] { $host } ist nicht erreichbar, und { $count } Sitzungen dort brauchten Sie: { $cause }.
    }
host-duplicate = { $host } ist dieser Rechner oder auch unter einem anderen Namen eingetragen.
host-not_followed = { $host } wird nur verfolgt, solange ein Fenster, das Dashboard oder `bellboard watch` geöffnet ist, oder nach `bellboard engine start`.
host-project = { $project } auf { $host }
host-says = Auf { $host }: { $message }
host-no-ssh = ssh ist nicht im PATH
host-no-bellboard = Bellboard ist dort nicht installiert
host-silent = der Host antwortet nicht mehr
host-closed = die Verbindung wurde geschlossen
host-too-old = das dortige Bellboard { $version } ist mit diesem nicht kompatibel. Aktualisieren Sie beide
host-garbled = die gesendeten Daten sind unverständlich. Aktualisieren Sie Bellboard auf beiden Rechnern
host-unanswered = { $host } antwortet nicht.
fix-host = Stellen Sie sicher, dass `ssh -o BatchMode=yes { $host } bellboard --version` hier ohne Rückfrage funktioniert.

## Badges

badge-name = Bellboard: Projekt
badge-described = { $color }, { $icon }
badge-click = Zum Anpassen klicken
badge-spoken = Projekt { $name }: { $badge }
badge-not-a-color = „{ $value }“ ist keine Farbe. Geben Sie z. B. #ff8800 ein.
badge-not-an-icon = Es gibt kein Symbol namens „{ $value }“.
badge-seed-too-long = Ein Seed darf höchstens { $most } Zeichen lang sein.
badge-title = { $name } anpassen
badge-preview = Vorschau
badge-color = Farbe
badge-icon = Symbol
badge-auto = Auto
badge-auto-is = Auto: { $value }
badge-custom = Eigene Farbe
badge-custom-digits = Eigene Farbe als #rrggbb
badge-search = Symbole suchen, z. B. „Geld“ oder „Telefon“
badge-no-match = Kein Symbol passt zu „{ $query }“.
badge-in-use = Verwendet von { $names }
badge-legend = Ein Punkt zeigt, was ein anderes Projekt verwendet.
badge-family = Das Symbol gilt auch für { $names }.
badge-current = aktuell
badge-pick-color = Farbe für { $name } wählen oder eingeben, z. B. #ff8800
badge-pick-icon = Symbol für { $name } wählen
badge-seed = Beliebiger Text. Derselbe Seed ergibt dieselben Symbole, ein leerer die ursprünglichen.
badge-forget = Farben und Symbole aller Projekte verwerfen?
badge-forget-detail = Sie werden für jedes Projekt neu aus seinem Namen abgeleitet.
badge-forget-automatic = Meine Auswahl behalten
badge-forget-all = Auch meine Auswahl verwerfen

hue-red = Rot
hue-orange = Orange
hue-yellow = Gelb
hue-olive = Oliv
hue-lime = Limette
hue-green = Grün
hue-mint = Mint
hue-teal = Petrol
hue-sky = Himmelblau
hue-blue = Blau
hue-violet = Violett
hue-magenta = Magenta
hue-pink = Rosa
hue-sand = Sand

icons-things = Dinge
icon-archive = Archiv, Karton, Lager, Kiste
icon-beaker = Kolben, Becherglas, Labor, Wissenschaft, Experiment, Test
icon-book = Buch, Lesen, Doku, Handbuch
icon-bookmark = Lesezeichen, Band, gemerkt
icon-briefcase = Aktentasche, Arbeit, Job, Geschäft, Kunde
icon-coffee = Kaffee, Tasse, Tee, Getränk, Pause, java
icon-compass = Kompass, Richtung, Navigation, erkunden
icon-gift = Geschenk, Präsent, Geburtstag, Belohnung
icon-jersey = Trikot, Shirt, Sport, Team, Kleidung
icon-key = Schlüssel, Passwort, Geheimnis, Login, auth
icon-lightbulb = Glühbirne, Idee, Lampe, Licht
icon-lock = Schloss, Vorhängeschloss, Sicherheit, privat, auth
icon-magnet = Magnet, anziehen, ziehen
icon-package = Paket, Päckchen, Karton, Versand, Lieferung, Shop
icon-paintcan = Farbeimer, Farbe, Eimer, Theme, Design
icon-pinned = Pinnnadel, Reißzwecke, Aushang
icon-plug = Stecker, Strom, Plugin, verbinden, Steckdose, socket
icon-rocket = Rakete, Start, Weltraum, deploy, schnell
icon-shield = Schild, Sicherheit, Schutz, Wache
icon-symbol-ruler = Lineal, messen, Größe
icon-tag = Etikett, Tag, Label, Preis, Release, Shop
icon-telescope = Teleskop, Astronomie, Weltraum, Forschung, Fernrohr
icon-tools = Werkzeug, Schraubenschlüssel, Schraubendreher, Reparatur, build
icon-trash = Papierkorb, Mülleimer, Müll, Abfall, Wegwerfcode
icon-wand = Zauberstab, Magie, Zauberer
icon-watch = Armbanduhr, Uhr, Zeit, Timer

icons-nature = Natur und Lebewesen
icon-bug = Käfer, Insekt, Bug, Fehler, debug
icon-cloud = Wolke, Wetter, Himmel, Cloud, Hosting
icon-eye = Auge, beobachten, sehen, Ansicht, überwachen
icon-globe = Globus, Welt, Erde, Web, Internet, Website
icon-heart = Herz, Liebe, Gesundheit, Like
icon-hubot = Android, Bot, Roboter, Assistent
icon-octoface = Katze, Tier, Octocat, Haustier
icon-robot = Roboter, Bot, KI, ai, Agent, Automatisierung
icon-ruby = Rubin, Edelstein, Diamant, Juwel, ruby, gem
icon-snake = Schlange, Tier, Reptil, Python
icon-sparkle = Funkeln, Sterne, Glanz, KI, ai, Magie
icon-squirrel = Eichhörnchen, Tier, Nuss, ship it
icon-star-full = Stern, Favorit, Bewertung
icon-symbol-event = Blitz, Strom, elektrisch, schnell, Ereignis, Event
icon-terminal-linux = Pinguin, Tier, Vogel, Linux, Tux
icon-terminal-debian = Wirbel, Spirale, Debian

icons-work = Arbeit und Geld
icon-calendar = Kalender, Datum, Zeitplan, Buchung, Termin
icon-checklist = Checkliste, Todo, Aufgaben, Liste
icon-clippy = Klemmbrett, Zwischenablage, einfügen, Formular, Umfrage
icon-credit-card = Kreditkarte, Geld, Zahlung, Abrechnung, Bank, Shop, Kasse
icon-dashboard = Tacho, Dashboard, Tempo, Messgerät
icon-graph = Balkendiagramm, Statistik, Analyse, Bericht
icon-graph-line = Liniendiagramm, Trend, Aktien, Geld, Finanzen, Analyse
icon-graph-scatter = Streudiagramm, Daten, Wissenschaft, Punkte
icon-inbox = Posteingang, Ablage, Warteschlange, Eingang
icon-law = Waage, Recht, Gesetz, Justiz, Gleichgewicht
icon-library = Bibliothek, Bücher, Regal, Sammlung
icon-mortar-board = Doktorhut, Schule, Lernen, Kurs, Universität
icon-note = Notiz, Memo, Zettel, Text
icon-notebook = Notizbuch, Journal, Tagebuch, Notebook, Jupyter
icon-percentage = Prozent, Rabatt, Geld, Angebot, Steuer
icon-pie-chart = Kreisdiagramm, Anteil, Budget, Statistik
icon-project = Board, Kanban, Projekt, Plan
icon-table = Tabelle, Tabellenkalkulation, Raster, Daten
icon-target = Zielscheibe, Ziel, zielen, Volltreffer
icon-verified = Siegel, Abzeichen, Zertifikat, geprüft

icons-people = Menschen und Nachrichten
icon-account = Konto, Benutzer, Profil, Avatar
icon-broadcast = Übertragung, Signal, live, Stream, Funk
icon-call-outgoing = Telefon, Hörer, Anruf, Stimme
icon-comment = Sprechblase, Kommentar, Nachricht, Chat
icon-comment-discussion = Unterhaltung, Chat, Forum, Diskussion, Support
icon-feedback = Feedback, Meinung, Review, Sprecher
icon-live-share = Teilen, Zusammenarbeit, gemeinsam
icon-mail = Umschlag, Mail, E-Mail, Brief, Post
icon-megaphone = Megafon, Ankündigung, Marketing, Neuigkeiten
icon-mention = At-Zeichen, Erwähnung, E-Mail, Benutzername
icon-organization = Menschen, Team, Gruppe, Firma, Community
icon-person = Person, Benutzer, Mensch, persönlich
icon-quote = Anführungszeichen, Zitat, Blog, Schreiben
icon-rss = Feed, rss, Blog, Nachrichten, Podcast
icon-send = Papierflieger, senden, Nachricht, Flug
icon-smiley = Smiley, Gesicht, fröhlich, Emoji, Spaß
icon-thumbsup = Daumen hoch, Like, abstimmen, zustimmen

icons-devices = Geräte
icon-chip = Chip, Prozessor, cpu, Hardware, embedded
icon-circuit-board = Platine, Elektronik, Hardware, Firmware
icon-database = Datenbank, Speicher, Daten, sql
icon-desktop-download = Download, Desktop, Installer, Update
icon-device-camera = Kamera, Foto, Bild
icon-device-camera-video = Videokamera, Film, Kino, Aufnahme
icon-device-mobile = Handy, Telefon, mobil, Smartphone, ios, Android, App
icon-game = Controller, Spiel, Gamepad, spielen, Konsole
icon-mic = Mikrofon, Stimme, Audio, Podcast, Sprache
icon-radio-tower = Funkturm, Antenne, Netzwerk, Signal
icon-record-keys = Tastatur, tippen, Tasten, Eingabe
icon-save = Diskette, speichern, Sicherung, Backup, retro
icon-server = Server, Rack, Backend, Hosting, api
icon-server-environment = Appliance, Server, Infrastruktur, Umgebung
icon-vm = Monitor, Bildschirm, Computer, Desktop, virtuelle Maschine
icon-vr = VR-Brille, virtuelle Realität, Headset, 3d

icons-code = Code
icon-browser = Browser, Web, Website, Seite, Frontend
icon-code = spitze Klammern, Code, html, Quelltext
icon-extensions = Bausteine, Erweiterung, Plugin, Modul
icon-file-binary = Binärdatei, Bits, Bytes, Compiler
icon-filter = Trichter, Filter, Pipeline, Sieb
icon-gear = Zahnrad, Getriebe, Einstellungen, Engine, Konfiguration
icon-github-action = Workflow, Action, ci, Pipeline, Automatisierung
icon-json = geschweifte Klammern, json, api, Objekt
icon-layers = Ebenen, Schichten, Stack, Plattform
icon-link = Kette, Link, url, Blockchain
icon-markdown = Markdown, Doku, Text, readme
icon-pulse = Puls, Herzschlag, Gesundheit, Monitoring, Aktivität
icon-python = Python, Sprache, Skript
icon-regex = Muster, regex, Parser, Treffer
icon-repo-forked = Gabelung, Fork, Branch, Abzweig
icon-search = Lupe, Suche, finden, Index
icon-settings = Regler, Einstellungen, Steuerung, Mischpult, Konfiguration
icon-symbol-method = Würfel, 3d, Block, Modell
icon-symbol-numeric = Raute, Hash, Zahl, Kanal, Mathe
icon-symbol-operator = Taschenrechner, Mathe, Operatoren, Geld, Summen
icon-terminal-bash = Shell, Terminal, bash, Kommandozeile, cli
icon-type-hierarchy = Hierarchie, Baum, Netzwerk, Struktur

icons-arts = Kunst und Orte
icon-color-mode = Halbmond, Kontrast, Theme, dunkel, hell
icon-edit = Bleistift, schreiben, bearbeiten, zeichnen, Blog
icon-file-media = Bild, Grafik, Foto, Galerie
icon-symbol-misc = Formen, Geometrie, Design, Zeichnung
icon-home = Haus, Zuhause, Gebäude, Immobilie
icon-location = Standort, Ort, Adresse, gps
icon-map = Karte, Reise, Geografie, Route
icon-milestone = Wegweiser, Richtung, Roadmap, Meilenstein
icon-mirror = Spiegel, Spiegelung, Kopie, Proxy
icon-music = Musik, Note, Lied, Audio
icon-piano = Klavier, Tasten, Instrument, Musik
icon-play-circle = Wiedergabe, Video, Player, Medien
icon-symbol-color = Palette, Farbe, malen, Kunst, Design
icon-text-size = Buchstaben, Schrift, Typografie, Sprache, Text
icon-unmute = Lautsprecher, Ton, Audio, Lautstärke

## Settings

section-general = Allgemein
section-agents = Agenten
section-marks = Tab-Markierungen
section-commands = Andere Befehle
section-sessions = Sitzungen
section-alerts = Meldungen
section-sounds = Töne
section-heat = Temperatur
section-quota = Kontingent
section-projects = Projekte und Badges
section-pulls = Pull Requests
section-extras = Extras

setting-language = Die Sprache der Ansichten, Meldungen und Berichte. `auto` folgt dem Editor, im Terminal dem System. Befehlstitel und Einstellungen folgen immer dem Editor.
setting-alerts = Meldungen aktivieren. Ausgeschaltet gibt es keine Popups, Benachrichtigungen, Erinnerungen oder Töne zu Sitzungen, und der Meldungsbefehl wird nicht ausgeführt. Markierungen bleiben.
setting-showSessionsView = Die Ansicht „Sitzungen“ in der Seitenleiste anzeigen.
setting-showPullsView = Die Ansicht „Pull Requests“ in der Seitenleiste anzeigen. GitHub wird nur abgefragt, solange sie geöffnet ist.
setting-showUsageView = Die Ansicht „Verbrauch“ in der Seitenleiste anzeigen.
setting-showProjectsView = Die Ansicht „Projekte“ in der Seitenleiste anzeigen.
setting-watch_claude = Sitzungen von Claude Code anzeigen.
setting-watch_codex = Sitzungen von Codex anzeigen.
setting-watch_copilot = Sitzungen von Copilot CLI anzeigen.
setting-codex_homes = Weitere Konfigurationsordner von Codex, die gelesen werden. Der Standardordner, `CODEX_HOME` und die Ordner der Agenten in den Terminals des Editors werden automatisch gefunden.
setting-copilot_homes = Weitere Konfigurationsordner von Copilot CLI, die gelesen werden. Der Standardordner, `COPILOT_HOME` und die Ordner der Agenten in den Terminals des Editors werden automatisch gefunden.
setting-watched_commands = Befehle, deren Zustand aus ihrer Ausgabe geschätzt wird, jeweils als Name des Programms oder Skripts. Nicht unter macOS.
setting-sample_seconds = Abstand in Sekunden, in dem die Ausgabe eines überwachten Befehls gemessen wird.
setting-quiet_seconds = Wie viele Sekunden ein überwachter Befehl still sein muss, um als fertig zu gelten.
setting-least_burst_bytes = Wie viele Bytes ein überwachter Befehl ausgeben muss, um als arbeitend zu gelten.
setting-forget_seconds = Nach wie vielen Sekunden Stille Bellboard eine Ausgabe eines überwachten Befehls vergisst, die zu klein war, um zu zählen. Ebenso lange nach einem Start oder Abschluss werden kurze Ausgaben ignoriert, sofern Sie nichts eingegeben haben.
setting-mark_long_commands = Den Tab eines langen Shellbefehls markieren, der in einem anderen als dem aktiven Terminal endet.
setting-long_command_seconds = Wie viele Sekunden ein Shellbefehl laufen muss, um als lang zu gelten.
setting-long_command_spinner = Den Spinner im Tab eines langen Shellbefehls anzeigen, solange dieser läuft.
setting-ring_bell = Bei jeder Markierung „Braucht Sie“ oder „Ungesehen“ die Terminalglocke auslösen. Wird dies im Editor eingeschaltet, aktiviert es auch dessen Glockensymbol und Signalton, sofern Sie diese nicht selbst eingestellt haben.
setting-claude_config_dirs = Weitere Konfigurationsordner von Claude Code, die gelesen werden. Der Standardordner, `CLAUDE_CONFIG_DIR` und die Ordner der Agenten in den Terminals des Editors werden automatisch gefunden. `~` steht für Ihren Benutzerordner.
setting-mark_tabs = Den Zustand jedes Agenten im Tab seines Terminals anzeigen.
setting-mark_other_terminals = Auch Terminals außerhalb des Editors markieren. Manche Terminals zeigen diese Markierungen als Benachrichtigungen an.
setting-context_amber_percent = Ab wie viel Prozent der Kontext gelb angezeigt wird. Liegt der Wert über dem für Rot, gelten für beide die Standardwerte.
setting-context_red_percent = Ab wie viel Prozent der Kontext rot angezeigt wird.
setting-own_status_line = Eine kurze Statuszeile mit Modell, Kontext und Limits ausgeben, wenn Sie in Claude Code keine eigene haben.
setting-spool_days = Wie viele Tage die Dateien aufbewahrt werden, die die Statuszeile und die Hooks hinterlassen.
setting-marks_by_hooks = Die Markierungen von Claude Code durch dessen Hooks setzen lassen, für Terminals, in die die Engine nicht schreiben kann. Erfordert `bellboard setup hooks`. Eine solche Markierung ändert sich erst beim nächsten Hook, nicht beim Nachsehen oder bei einer Freigabe.
setting-owned_folder_markers = Die Einrichtung schreibt nichts unterhalb eines Ordners, der eine Datei mit einem dieser Namen enthält.
setting-focus_recent_percent = Für den Fokuswert gilt eine Datei als noch verwendet, wenn sie in diesem letzten Anteil der Unterhaltung vorkommt.
setting-heat_linger_minutes = Wie viele Minuten die Temperatur einer Sitzung nach deren Ende noch angezeigt wird.
setting-account_labels = Eigene Bezeichnung für jedes Konto, nach Konfigurationsordner, z. B. `~/.claude-work`.
setting-alert_needs_you = Melden, wenn eine Sitzung Sie braucht.
setting-alert_parked = Melden, wenn eine Sitzung, deren Kontingent aufgebraucht war, zwei Minuten nach dem Reset des Limits nicht weitergemacht hat.
setting-alert_delay_seconds = Wie viele Sekunden ein Warten oder ein Abschluss bestehen muss, bevor eine Meldung erfolgt.
setting-system_notifications = Per Systembenachrichtigung statt per Popup melden, solange kein Editorfenster den Fokus hat.
setting-alert_command = Ein Shellbefehl, der bei jeder Meldung ausgeführt wird und sie als JSON auf stdin erhält.
setting-alert_command_seconds = Wie viele Sekunden der Meldungsbefehl laufen darf, bevor er beendet wird.
setting-remind_needs_you = Einmal erinnern, wenn eine Sitzung Sie immer noch braucht.
setting-remind_asked = Einmal an eine Antwort erinnern, die mit einer noch offenen Frage endete.
setting-reminder_minutes = Nach wie vielen Minuten eine Erinnerung kommt, auch bei „Später erinnern“.
setting-sounds = Wie eine Meldung klingt: `off`, `chime` oder `spoken`. Ein Remotefenster löst stattdessen die Terminalglocke aus.
setting-sound_question = Einen Ton abspielen, wenn ein Agent eine Frage hat.
setting-sound_approval = Einen Ton abspielen, wenn ein Agent eine Freigabe braucht.
setting-sound_finish = Einen Ton abspielen, wenn ein Abschluss oder ein Fehler gemeldet wird.
setting-sound_question_file = Eigene Datei anstelle des Signaltons für Fragen: mp3, wav oder ogg, bis 5 MB.
setting-sound_approval_file = Eigene Datei anstelle des Signaltons für Freigaben.
setting-sound_finish_file = Eigene Datei anstelle des Signaltons für Abschlüsse.
setting-speech_language = Die Sprache gesprochener Meldungen. `auto` ist die Sprache von Bellboard.
setting-suggest_names = Einen Namen vorschlagen, wenn ein Durchlauf von Claude Code fertig ist, höchstens zweimal pro Sitzung. Das verbraucht etwas Kontingent.
setting-name_template = Die Form eines vorgeschlagenen Namens, aus `{ "{task}" }`, `{ "{kind}" }`, `{ "{project}" }` und `{ "{clock}" }`.
setting-pinWaiting = Die am längsten wartende Sitzung in der Statusleiste anheften, bis sie eine Antwort erhält.
setting-offerExtras = Die optionalen Extras wie genaue Kontext- und Kontingentwerte anbieten, wo sie nützlich wären.
setting-showHeat = Die Temperatur in der Statusleiste anzeigen.
setting-heatShows = Die Werte der Temperaturanzeige: beliebige aus `context`, `five_hour`, `weekly` und `focus`.
setting-heatNumber = Die Werte der Temperaturanzeige neben den Flammen anzeigen.
setting-heatHidesWhenCold = Die Temperaturanzeige auf der Stufe „Kalt“ ausblenden.
setting-heatAnimation = Die Flammen ab der Stufe „Heiß“ flackern lassen.
setting-heatFollows = Wonach sich die Temperatur richtet: `context`, `five_hour`, `weekly` oder mit `hottest` nach dem höchsten Wert. Ist ein Limit unbekannt, gilt der Kontext.
setting-heatBasis = Worauf sich der Kontextanteil bezieht: die Anzeige des Agenten (`agent`), das ganze Kontextfenster (`window`) oder den Weg bis zur Komprimierung (`compaction`).
setting-heatCompactionPercent = Der Prozentwert laut Anzeige des Agenten, bei dem er komprimiert. Bei 0 gilt der bekannte Puffer des Agenten.
setting-heatBands = Der Prozentwert, bei dem jede Stufe beginnt. Standard: warm (Lau) 25, toasty (Warm) 45, hot (Heiß) 60, blazing (Glühend) 70, critical (Kritisch) 80 und meltdown (Kernschmelze) 98. Nicht angegebene Stufen passen sich an.
setting-tintSurfaces = Was getönt wird: beliebige aus `title_bar`, `activity_bar`, `status_bar`, `border`, `tabs`, `side_bar` und `panel`. Der Rahmen erfordert die benutzerdefinierte Titelleiste des Editors.
setting-showPeek = Die Details einer Zeile über der Liste anzeigen, wenn der Mauszeiger oder der Tastaturfokus auf ihr ruht.
setting-offerResume = Einmalig anbieten, Sitzungen fortzusetzen, die durch einen Neustart, einen Absturz oder das Schließen des Editors abgebrochen wurden.
setting-seenOnWindowFocus = Die Rückkehr in ein Fenster als Nachsehen in dessen aktivem Terminal werten. Einen Klick auf den bereits aktiven Tab meldet der Editor nicht.
setting-project_sort = Die Reihenfolge in der Ansicht „Projekte“. Sind die Desktops unbekannt, gilt `opened` statt `desktop`. Das Ziehen einer Zeile kann `own` festlegen.
setting-project_colors = Farben, die die 14 Badge-Farben ersetzen, jeweils als `#ff8800` oder `Amber #ff8800`.
setting-done_minutes = Wie lange ein Projekt anzeigt, dass ein Agent fertig ist. Hatte das Fenster des Projekts seitdem nicht den Fokus, bleibt die Anzeige länger.
setting-git_state = Anzeigen, wie weit die Arbeit in Projekten und Sitzungen ist. git läuft alle 20 Sekunden und nur, solange eine Ansicht den Stand zeigt.
setting-move_spaces = Experimentell, unter macOS: Das Ziehen eines Projekts verschiebt seinen Desktop über Mission Control.
setting-hosts = Andere Rechner, deren Sitzungen hier angezeigt werden, jeweils mit dem Namen für `ssh`. Dort muss Bellboard installiert und die Anmeldung ohne Rückfrage möglich sein.
setting-github_host = Das GitHub, dessen Pull Requests aufgelistet werden: github.com oder der Host einer GitHub-Enterprise-Instanz.
setting-pull_search = Die GitHub-Suche, die Ihre Pull Requests findet. `is:pr is:open` wird vorangestellt.
setting-showProjectTag = Name und Badge des Projekts in der Statusleiste anzeigen.
setting-projectTagStyle = Was in der Statusleiste vor dem Projektnamen steht: sein Symbol (`icon`), eine Form in seiner Farbe (`square`, `dot`, `block` oder `tag`) oder nichts (`none`).
setting-accentExplorer = Die Stammordner des Projekts im Explorer in seiner Farbe anzeigen.
setting-openProjectsIn = Wo ein Klick ein geschlossenes Projekt öffnet: in einem neuen Fenster (`new_window`) oder in diesem (`this_window`).
setting-showStatusBar = Die Anzahl der Sitzungen je markiertem Zustand in der Statusleiste anzeigen.

settings-unknown = Es gibt keine Einstellung namens { $name }.
settings-not-a-switch = { $name } muss true oder false sein, nicht { $value }.
settings-not-a-list = { $name } muss eine Liste von Texten in Anführungszeichen sein, z. B. ["a", "b"], nicht { $value }.
settings-not-a-text = { $name } muss ein Text in Anführungszeichen sein, nicht { $value }.
settings-not-a-choice = { $name } muss einer der Werte { $choices } sein, nicht { $value }.
settings-not-choices = { $name } muss eine Liste mit Werten aus { $choices } sein, nicht { $value }.
settings-not-a-limit = usage_limit muss ein Limit nennen, z. B. "seven_day", "five_hour" oder "budget", nicht "{ $value }".
settings-not-a-template = name_template muss { "{task}" } enthalten und darf { "{kind}" }, { "{project}" } und { "{clock}" } enthalten; "{ $value }" ist ungültig.
settings-not-for-ssh = hosts muss Ziele enthalten, die ssh akzeptiert, z. B. "box" oder "ssh://dev@10.0.0.2:2222", nicht "{ $value }".
settings-too-many-hosts = hosts darf höchstens { $count } Einträge haben.
settings-not-a-host = github_host muss einen über HTTPS erreichbaren Host nennen, z. B. "git.example.com", nicht "{ $value }".
settings-not-a-color = project_colors muss Farben wie "#ff8800" oder "Amber #ff8800" enthalten, nicht "{ $value }".
settings-not-a-table = { $name } muss eine Tabelle sein, die jedem Namen einen Text zuordnet, nicht { $value }.
settings-not-percents = { $name } darf den Schlüsseln { $choices } je eine Zahl von 0 bis 100 zuordnen; { $value } ist ungültig.
settings-not-in-range = { $name } muss eine Zahl von { $least } bis { $most } sein, nicht { $value }.

## Bellboard's own files

file-unreadable = { $path } kann nicht gelesen werden: { $cause }.
file-unwritable = { $path } kann nicht geschrieben werden: { $cause }.
file-locked = ein anderer Prozess ändert die Datei gerade
file-newer = { $path } wurde von einem neueren Bellboard geschrieben und bleibt unverändert. Aktualisieren Sie Bellboard.
file-damaged = Eine beschädigte Datei wurde nach { $path } verschoben. Löschen Sie sie, damit dieser Hinweis verschwindet.
config-not-utf8 = { $path } ist kein UTF-8-Text, daher gelten die Standardwerte. Speichern Sie die Datei als UTF-8.
config-bad-line = { $path }: Zeile { $line } ({ $text }) ist kein gültiges TOML und wird ignoriert: { $cause }.
config-crossed = { $path }: context_amber_percent liegt über context_red_percent, daher gelten für beide die Standardwerte. Senken Sie den ersten Wert, oder erhöhen Sie den zweiten.
config-bad-value = { $path }: { $problem } Diese Zeile wird ignoriert.

## The engine

engine-unreachable = Die Engine antwortet nicht
engine-failed = Die Engine konnte nicht starten. { $cause }
engine-timed-out = Die Engine ist nicht rechtzeitig gestartet. Ihr Protokoll liegt in { $folder }.
engine-incompatible = Die laufende Engine hat Version { $version }, mit der diese Version nicht kommunizieren kann. Aktualisieren Sie diese Installation von Bellboard.
engine-not-running = Die Engine läuft nicht.
engine-running = Die Engine läuft: Version { $version }, PID { $pid }.
engine-stays = Sie läuft, bis sie beendet wird, und meldet sich mit oder ohne Editor.
engine-lingers = Sie endet eine Minute nach ihrem letzten Client.
engine-stopped = Die Engine wurde beendet. Ein geöffnetes Editorfenster startet sie wieder.
engine-would-not-stop = Die Engine ließ sich nicht beenden.
engine-log = Protokoll: { $path }

## The command line

column-state = ZUSTAND
column-name = NAME
column-age = SEIT
column-model = MODELL
column-effort = AUFWAND
column-context = KONTEXT
column-pid = PID
column-folder = ORDNER
column-id = ID
column-ago = VOR
column-project = PROJEKT
column-ending = ENDE
column-badge = BADGE
column-desktop = DESKTOP
column-agents = AGENTEN
column-git = GIT
column-branch = BRANCH
column-pull = PULL REQUEST
column-title = TITEL
column-checks = CHECKS
column-review = REVIEW
column-base = BASIS
column-author = AUTOR

status-none = Es laufen keine Agentensitzungen. Bellboard hat hier gesucht:
status-folder = { $path } ({ $agent })
status-folder-missing = { $path } ({ $agent }; der Ordner existiert nicht)
status-hint = Starten Sie einen Agenten in einem Terminal, oder sehen Sie sich mit `bellboard demo` fiktive Sitzungen an.
watch-none = Es laufen keine Agentensitzungen.

session-not-found = Keine laufende Sitzung hat die ID, den Namen oder die PID „{ $query }“. `bellboard status` listet sie auf.
session-ambiguous = „{ $query }“ passt zu { $count } Sitzungen. Geben Sie eine per ID oder PID an:
seen-done = Als gesehen markiert: { $name }
seen-still-waits = { $name } braucht Sie weiterhin. Nachsehen ändert daran nichts.
muted-done = Stummgeschaltet: { $name }
unmuted-done = Nicht stummgeschaltet: { $name }
wait-timed-out = Zeitüberschreitung. Zustand von { $name }: { $state }.

dashboard-keys-typing = Enter übernehmen  Esc leeren
dashboard-keys-filtered = Esc leeren  Enter öffnen  s gesehen  m stumm  q beenden
dashboard-filter = Filter: { $filter }
dashboard-no-match = Keine Sitzung passt zum Filter. Esc leert ihn.

inspect-not-a-transcript = { $path } ist kein Transkript eines Agenten, den Bellboard kennt.
inspect-skipped =
    { $count ->
        [one] { $count } Zeile wurde übersprungen: Sie ist kein JSON-Datensatz oder länger als { $limit } MiB.
       *[other] { $count } Zeilen wurden übersprungen: Sie sind keine JSON-Datensätze oder länger als { $limit } MiB.
    }
inspect-context = { $tokens } Token · { $percent } belegt · { $cached } im Cache · Fenster { $window }
field-name = Name
field-id = Sitzung
field-agent = Agent
field-last-turn = Letzter Durchlauf
field-folder = Ordner
field-started = Gestartet
field-last-activity = Letzte Aktivität
field-model = Modell
field-effort = Aufwand
field-context = Kontext
field-lines = Zeilen
field-length = Läuft seit
field-cache = Prompt-Cache
field-place = Wo
field-last-prompt = Letzter Prompt
field-last-reply = Letzte Antwort

demo-label = DEMO: fiktiv
demo-no-terminal = Diese Sitzung ist fiktiv und hat daher kein Terminal. Bei einer echten wechselt Enter zu ihrem Editor-Tab oder tmux-Bereich.
demo-banner = DEMO: Diese Sitzungen sind fiktiv. Sie wurden in den Formaten von Claude Code in einen temporären Ordner geschrieben und wie echte gelesen.

## doctor

doctor-title = Bellboard { $version } auf { $system }
doctor-ok = ok
doctor-note = Info
doctor-fail = FEHLER
doctor-engine-absent = Die Engine läuft nicht. Ein Editorfenster oder `bellboard watch` startet sie.
doctor-engine-other-version = Dieses Programm hat Version { $own }. Die neuere der beiden übernimmt bei ihrem nächsten `bellboard watch` oder Neuladen des Fensters.
doctor-fix = Abhilfe: { $fix }
doctor-window =
    Ein Fenster von { $editor } meldet { $count ->
        [one] { $count } Terminal.
       *[other] { $count } Terminals.
    }
doctor-no-windows = Kein Editorfenster ist verbunden, daher wird kein Tab markiert. Ist die Erweiterung installiert und aktiviert?
doctor-no-progress = Dort fehlt { "${progress}" } in terminal.integrated.tabs.description, daher sind Markierungen ausgeblendet.
doctor-unwritable = Das Terminal von Prozess { $pid } nimmt keine Markierungen an: { $cause }.
doctor-no-watch = Dateiereignisse sind nicht verfügbar, daher erscheinen Änderungen bis zu zwei Sekunden später: { $cause }.
doctor-folder =
    { $agent }, { $path }: { $count ->
        [one] { $count } Sitzung.
       *[other] { $count } Sitzungen.
    }
doctor-folder-missing = { $agent }, { $path }: Der Ordner existiert nicht. Er wird gelesen, sobald es ihn gibt.
doctor-version-tested = { $agent } { $version } liegt im getesteten Bereich, { $oldest } bis { $newest }.
doctor-version-old = { $agent } { $version } ist älter als die getesteten Versionen, { $oldest } bis { $newest }. Aktualisieren Sie den Agenten.
doctor-version-new = { $agent } { $version } ist neuer als die getesteten Versionen, { $oldest } bis { $newest }. Wirkt ein Zustand falsch, aktualisieren Sie Bellboard, oder melden Sie es mit dieser Ausgabe.
doctor-session = Sitzung { $id }, PID { $pid }: { $state }. { $mark }
doctor-mark-shows = Der Tab kann Markierungen anzeigen.
doctor-data = Gespeicherte Daten liegen in { $path }.
doctor-stale =
    { $count ->
        [one] { $count } Registereintrag oder Sperre stammt von einem beendeten Prozess und wird übersprungen.
       *[other] { $count } Registereinträge oder Sperren stammen von beendeten Prozessen und werden übersprungen.
    }
doctor-foreign =
    { $count ->
        [one] { $count } Registereintrag stammt von einem anderen Rechner oder Container und wird übersprungen.
       *[other] { $count } Registereinträge stammen von einem anderen Rechner oder Container und werden übersprungen.
    }
doctor-headless =
    { $count ->
        [one] { $count } Headless-Ausführung wird nicht aufgelistet.
       *[other] { $count } Headless-Ausführungen werden nicht aufgelistet.
    }
doctor-without-status =
    { $count ->
        [one] { $count } Sitzung meldet
       *[other] { $count } Sitzungen melden
    } keinen Status, daher erscheinen ihre Freigabeanfragen ohne die Hooks von Bellboard als „Arbeitet“.
doctor-without-transcript =
    { $count ->
        [one] { $count } Sitzung hat
       *[other] { $count } Sitzungen haben
    } kein Transkript, daher sind Abschlüsse, Modell und Kontext unbekannt.
doctor-server = Der gemeinsame Server von Codex meldet keine Freigabeanfragen: { $cause }.
doctor-by-title =
    { $count ->
        [one] { $count } Sitzung zeigt
       *[other] { $count } Sitzungen zeigen
    } ihre Freigabeanfragen nur über den Terminaltitel, da kein gemeinsamer Server sie meldet.
doctor-without-title =
    { $count ->
        [one] { $count } Sitzung hat
       *[other] { $count } Sitzungen haben
    } weder einen gemeinsamen Server noch einen bekannten Terminaltitel, daher erscheinen ihre Freigabeanfragen als „Arbeitet“.
server-silent = er antwortet nicht
server-changed = seine Nachrichten haben eine Form, die Bellboard nicht kennt
doctor-unknown-model = Das Kontextfenster von { $model } ist unbekannt, daher wird kein Prozentwert angezeigt.
doctor-no-usage-cache = Die Anmeldung und der Verbrauchscache in { $path } können nicht gelesen werden: { $cause }.
doctor-notifications = Benachrichtigungen gehen an { $service }.
doctor-no-notifications = Kein Benachrichtigungsdienst ist erreichbar, daher warten Meldungen als Popups im Editor: { $cause }.
doctor-remote-notifications = Dies ist ein Remotefenster, und Sie haben an diesem Rechner keinen Bildschirm, daher warten Meldungen dort als Popups.
doctor-player = Töne werden mit { $program } abgespielt.
doctor-voice = Meldungen werden mit { $program } gesprochen.
doctor-settings = Einstellungen werden aus { $path } gelesen.
doctor-setting = { $name } = { $value } ({ $origin })

obstacle-muted = Keine Markierung, da sie stummgeschaltet ist. `bellboard unmute` hebt das auf.
obstacle-ignored = Keine Markierung, da in ihrer Umgebung BELLBOARD_IGNORE gesetzt ist.
obstacle-marks_off = Keine Markierung, da mark_tabs ausgeschaltet ist. Schalten Sie es ein.
obstacle-chat = Ein Chat hat keinen Terminal-Tab, der sich markieren ließe.
obstacle-detached = Keine Markierung, da kein Terminal des Editors mit ihr verbunden ist. Das Öffnen ihrer Zeile verbindet eines.
obstacle-outside = Keine Markierung, da sie in keinem Terminal eines verbundenen Fensters läuft. mark_other_terminals markiert auch solche Sitzungen.
obstacle-unpaired = Keine Markierung, da mehrere Terminals infrage kommen. Das klärt sich beim nächsten Durchlauf.
obstacle-editor_area = Keine Markierung, da der Editorbereich sie als Text anzeigen würde. Verschieben Sie das Terminal ins Panel.
obstacle-no_progress = Die Tab-Beschreibung ihres Fensters blendet die Markierung aus; siehe oben.
obstacle-unwritable = Das Terminal nimmt keine Markierungen an; siehe oben.

fix-engine = Führen Sie `bellboard engine stop` aus. Schlägt auch das fehl, beenden Sie den Prozess `bellboard engine run`; der nächste Client startet einen neuen.
fix-progress = Führen Sie in diesem Fenster „Bellboard: Markierungen in Terminal-Tabs anzeigen“ aus.
fix-unwritable = Drücken Sie dort Strg+Q, falls die Ausgabe angehalten ist, oder öffnen Sie ein neues Terminal. Es muss Ihrem Benutzer gehören.
fix-watch = Erhöhen Sie unter Linux fs.inotify.max_user_watches und fs.inotify.max_user_instances, und führen Sie dann `bellboard engine stop` aus.
fix-status = Aktualisieren Sie den Agenten. Oder führen Sie `bellboard setup hooks` aus, und starten Sie den Agenten mit --plugin-dir "{ $path }".
fix-notifications = Starten Sie einen Benachrichtigungsdienst wie dunst. Öffnen Sie dann in Ihrer Desktopsitzung ein Editorfenster, oder führen Sie dort `bellboard engine start` aus.
fix-bell = Führen Sie in diesem Fenster „Bellboard: Töne anhören“ aus, und schalten Sie den Ton der Glocke ein.
fix-transcript = Lassen Sie den Agenten seine Sitzungen speichern, und stellen Sie sicher, dass nichts den Ordner `projects` leert.
fix-server = Aktualisieren Sie Bellboard. Bis dahin werden Freigabeanfragen aus dem Terminaltitel gelesen.
fix-title = Starten Sie Codex ohne --no-daemon, oder starten Sie es außerhalb von tmux in einem Editorterminal mit Shellintegration neu.
fix-skipped = Nicht nötig, solange kein Zustand falsch wirkt. Die übrigen Zeilen werden ausgewertet.
fix-model = Aktualisieren Sie Bellboard. Die anbietereigene ID eines Modells nennt unter Umständen keine erkennbare Modellfamilie.
fix-unreadable = Geben Sie Ihrem Benutzer Lesezugriff. Ist die Datei beschädigt, starten Sie den Agenten neu.
fix-own-files = Folgen Sie dem Hinweis in der Zeile, oder machen Sie den Ordner beschreibbar. Die Engine bemerkt das von selbst.

origin-default = Standard
origin-file = config.toml
origin-editor = im Editor festgelegt

## The extension

extension-name = Bellboard
extension-description = Zeigt in jedem Terminal-Tab, was der Coding-Agent darin tut und welcher Sie braucht.
view-sessions = Sitzungen
view-usage = Verbrauch
view-projects = Projekte
view-pulls = Pull Requests
view-off = Diese Ansicht ist in den Einstellungen ausgeschaltet.
view-turn-on = Einschalten
view-empty = Es laufen keine Agentensitzungen.
view-empty-hint = Starten Sie Claude Code, Codex oder Copilot CLI in einem Terminal. Der Agent erscheint hier, und sein Tab zeigt, was er tut.
view-empty-known = Auf den erreichbaren Rechnern laufen keine Agentensitzungen.
view-empty-here = In diesem Fenster laufen keine Agentensitzungen.
view-elsewhere =
    { $count ->
        [one] { $count } weitere läuft anderswo.
       *[other] { $count } weitere laufen anderswo.
    }
view-elsewhere-waiting =
    { $count ->
        [one] { $count } in einem anderen Fenster braucht Sie.
       *[other] { $count } in anderen Fenstern brauchen Sie.
    }
view-away = Die Engine von Bellboard antwortet nicht, daher ist der Zustand Ihrer Sitzungen unbekannt. Neuer Versuch…
view-connecting = Agentensitzungen werden gesucht…
view-outdated = Bellboard wurde in einem anderen Fenster aktualisiert.
view-new-terminal = Neues Terminal
view-hide-triangle = Das ⚠ des Editors in Terminal-Tabs ausblenden
view-hide-triangle-hint = Der Editor zeigt an Terminals mit veralteter Umgebung ein Warndreieck, das wie die Markierung „Ungesehen“ aussieht. Dies schaltet terminal.integrated.environmentChangesIndicator aus. Beim Abwählen wird Ihr früherer Wert wiederhergestellt.
view-waiting = wartet seit { $age }
view-context = Kontext { $percent }

tag-outside = extern
tag-tmux = tmux
tag-chat = Chat
tag-background = Hintergrund
tag-unknown = Tab unklar

switch-pick = Zu einer Agentensitzung wechseln

command-showSessions = Sitzungen anzeigen
command-open = Öffnen
command-markSeen = Als gesehen markieren
command-mute = Stummschalten
command-unmute = Stummschaltung aufheben
command-rename = Umbenennen…
command-suggestName = Namen vorschlagen…
command-startSuggesting = Namen für diese Sitzung vorschlagen
command-stopSuggesting = Keine Namen mehr vorschlagen
command-pauseAlerts = Meldungen pausieren…
command-resumeAlerts = Meldungen wieder einschalten
command-previewSounds = Töne anhören…
command-chooseSound = Audiodatei auswählen…
command-copyLastReply = Letzte Antwort kopieren
command-clearContext = Kontext leeren
command-compact = Komprimieren
command-interrupt = Unterbrechen
command-close = Schließen
command-goToNext = Zum nächsten wartenden Agenten
command-switchSession = Sitzung wechseln…
command-resumeSessions = Sitzungen fortsetzen…
command-showThisWindow = Nur Sitzungen dieses Fensters anzeigen
command-showAllWindows = Sitzungen aller Fenster anzeigen
command-openSettings = Einstellungen öffnen
command-doctor = Diagnose ausführen
command-showMarks = Markierungen in Terminal-Tabs anzeigen
command-setUp = Extras einrichten…
command-checkSetUp = Extras prüfen
command-undoSetUp = Extras rückgängig machen…
command-restoreBackup = Sicherung wiederherstellen…
command-showUsage = Verbrauch anzeigen
command-refreshUsage = Verbrauch aktualisieren
command-showHeat = Temperaturwerte anzeigen
command-simulateHeat = Temperatur simulieren…
command-clearSimulation = Simulation beenden
command-resetColors = Fensterfarben zurücksetzen
command-showPulls = Pull Requests anzeigen
command-refreshPulls = Pull Requests aktualisieren
command-openPull = Auf GitHub öffnen
command-openPullProject = Projekt öffnen
command-checkOutPull = Auschecken
command-fixPull = Mit Claude korrigieren…
command-watchFix = Zusehen
command-stopFix = Stoppen
command-showFixSummary = Zusammenfassung anzeigen
command-copyPullLink = Link kopieren
command-copyPullBranch = Branchnamen kopieren
command-showProjects = Projekte anzeigen
command-switchProject = Projekt wechseln…
command-customizeProject = Badge anpassen…
command-pickColor = Badge-Farbe wählen…
command-resetColor = Badge-Farbe zurücksetzen
command-pickIcon = Badge-Symbol wählen…
command-shuffleIcons = Symbole neu mischen
command-setIconSeed = Seed für Symbole festlegen…
command-forgetAssignments = Badges verwerfen…
command-copyProjectPath = Pfad kopieren
command-refreshProjects = Projekte aktualisieren
command-applyTint = Arbeitsbereich tönen
command-removeTint = Tönung des Arbeitsbereichs entfernen
command-openProjectHere = In diesem Fenster öffnen
command-openProjectInNewWindow = In neuem Fenster öffnen
command-muteProject = Projekt stummschalten
command-unmuteProject = Stummschaltung des Projekts aufheben
command-revealProject = Ordner anzeigen
command-removeProject = Aus Liste entfernen
command-sortByDesktop = Projekte nach Desktop sortieren
command-sortByOpened = Projekte nach letztem Öffnen sortieren
command-sortByName = Projekte nach Name sortieren
command-sortByOwn = Projekte in eigener Reihenfolge sortieren
command-addCurrentFolder = Aktuellen Ordner hinzufügen
command-importHistory = Zuletzt verwendete Projekte importieren
command-removeMissing = Fehlende Projekte entfernen
command-clearProjects = Projektliste leeren…
command-showLog = Protokoll anzeigen

status-bar-name = Bellboard: Sitzungen
status-bar-away = Die Engine von Bellboard antwortet nicht.

outdated = Bellboard wurde in einem anderen Fenster aktualisiert. Laden Sie dieses Fenster neu, damit seine Tabs weiter markiert werden.
outdated-reload = Fenster neu laden
progress-missing = Bellboard kann Ihre Terminal-Tabs nicht markieren: In Ihrer Einstellung terminal.integrated.tabs.description fehlt { "${progress}" }.
progress-add = Hinzufügen
progress-present = Die Terminal-Tabs zeigen die Markierungen von Bellboard bereits an.
setting-failed = Bellboard konnte die Einstellung nicht ändern: { $cause }
doctor-document = Bellboard-Diagnose
doctor-failed = Bellboard konnte die Diagnose nicht ausführen: { $cause }
setting-refused = Bellboard hat die Einstellung nicht übernommen. { $cause }

color-needsYou = Überschrift und Symbol der Sitzungen im Zustand „Braucht Sie“.
color-unseen = Überschrift und Symbol der Sitzungen mit ungesehenem Ergebnis.
color-working = Überschrift und Symbol arbeitender Sitzungen.
color-idle = Überschrift und Symbol inaktiver Sitzungen.
color-muted = Überschrift und Zeilen stummgeschalteter Sitzungen.
color-failed = Der Hinweis an einer Sitzung, deren Durchlauf fehlgeschlagen ist.
color-contextLow = Ein Kontextwert unter der gelben Schwelle.
color-contextMedium = Ein Kontextwert ab der gelben Schwelle.
color-contextHigh = Ein Kontextwert ab der roten Schwelle.
color-project = Die Stammordner eines Projekts mit dieser Farbe im Explorer.
color-tagBorder = Der Rahmen um Projekt und Konto in einer Zeile.
color-linesAdded = Die Anzahl der Zeilen, die eine Sitzung hinzugefügt hat.
color-pullReady = Was an einem Pull Request in Ordnung ist.
color-pullProblem = Fehlgeschlagene Checks, Konflikte und angeforderte Änderungen eines Pull Requests.
color-pullHeld = Ein Pull Request, der blockiert ist oder aktualisiert werden muss.
color-pullRunning = Laufende Checks eines Pull Requests.
color-linesRemoved = Die Anzahl der Zeilen, die eine Sitzung entfernt hat.

walkthrough-title = Erste Schritte mit Bellboard
walkthrough-description = Sehen, welcher Coding-Agent Sie braucht, und mit einem Tastendruck dorthin wechseln.
walkthrough-marks = Einen Agenten starten
walkthrough-marks-text =
    Starten Sie Claude Code, Codex oder Copilot CLI in einem Terminal. Einzurichten ist nichts: Der Tab zeigt ⊗, wenn der Agent Sie braucht, ⚠, wenn er ungesehen fertig geworden ist, und einen Spinner, solange er arbeitet.
    { "[" }Neues Terminal](command:workbench.action.terminal.new)
walkthrough-marks-image = Terminal-Tabs mit ihren Markierungen
walkthrough-panel = Alle im Blick
walkthrough-panel-text =
    Die Ansicht „Sitzungen“ listet die Agenten aller Fenster auf. Zeigen Sie auf eine Zeile, um Details zu sehen, klicken Sie darauf, um dorthin zu wechseln, und nutzen Sie den Rechtsklick zum Stummschalten, Komprimieren oder Unterbrechen.
    { "[" }Sitzungen anzeigen](command:bellboard.showSessions)
walkthrough-panel-image = Die Ansicht „Sitzungen“ mit den Details einer Sitzung
walkthrough-next = Zum wartenden Agenten wechseln
walkthrough-next-text =
    Strg+Alt+J, unter macOS ⌥⌘J, bringt Sie zum Agenten, der am längsten wartet, auch aus einem Terminal heraus. Erneutes Drücken führt zum nächsten.
    { "[" }Zum nächsten wartenden Agenten](command:bellboard.goToNext)
walkthrough-next-image = Die Liste von „Sitzung wechseln“
walkthrough-dashboard = Oder im Terminal bleiben
walkthrough-dashboard-text =
    In einem neuen Terminal öffnet ``bellboard`` dieselbe Liste als Dashboard, und ``bellboard demo`` füllt sie mit fiktiven Sitzungen. Wirkt etwas falsch, nennt die Diagnose den Grund.
    { "[" }Diagnose ausführen](command:bellboard.doctor)
walkthrough-dashboard-image = Das Dashboard in einem Terminal
