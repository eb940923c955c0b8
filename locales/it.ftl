### A model-made translation of en.ftl.

## The language

language-name = Italiano
language-direction = ltr
language-decimal = ,

## The status line. This section comes before the next, and is read without it.

line-context = contesto { $percent }%
line-five_hour = 5h { $percent }%
line-seven_day = sett. { $percent }%

## Sessions

state-needs_you = Ti aspetta
state-unseen = Da vedere
state-working = Al lavoro
state-idle = Inattiva
state-muted = In silenzio
state-with-age = { $state }, da { $age }
group-muted = In silenzio

count-needs_you =
    { $count ->
        [one] { $count } sessione ti aspetta
       *[other] { $count } sessioni ti aspettano
    }
count-unseen =
    { $count ->
        [one] { $count } sessione ha finito e non l’hai ancora vista
       *[other] { $count } sessioni hanno finito e non le hai ancora viste
    }
count-working =
    { $count ->
        [one] { $count } sessione è al lavoro
       *[other] { $count } sessioni sono al lavoro
    }
count-muted =
    { $count ->
        [one] { $count } sessione è silenziata
       *[other] { $count } sessioni sono silenziate
    }

summary-needs_you =
    { $count ->
        [one] { $count } ti aspetta
       *[other] { $count } ti aspettano
    }
summary-unseen = { $count } da vedere
summary-working = { $count } al lavoro
summary-idle =
    { $count ->
        [one] { $count } inattiva
       *[other] { $count } inattive
    }
summary-muted =
    { $count ->
        [one] { $count } silenziata
       *[other] { $count } silenziate
    }

reason-permission = Permesso
reason-question = Domanda
reason-plan = Piano da approvare
reason-background = Finito, ma c’è un comando in background
reason-failed = Errore
reason-quota = Quota esaurita
reason-asked = Ti ha chiesto qualcosa
reason-with-subject = { $reason }: { $subject }
error-rate_limit = limite di richieste
error-overloaded = il servizio è sovraccarico
error-server_error = errore del server
error-authentication_failed = l’accesso è stato rifiutato
error-billing_error = fatturazione
error-invalid_request = richiesta non valida
error-max_output_tokens = la risposta era troppo lunga
note-resets = reset: { $time }
note-was-reset = reset avvenuto: { $time }
note-guessed = Stato dedotto dall’output
note-stalled = Nessuna attività da { $age }

muter-user = Silenziata da te, fino alla chiusura del terminale
muter-environment = Silenziata in modo permanente da BELLBOARD_IGNORE

place-terminal = In un terminale dell’editor
place-outside = In un terminale esterno all’editor
place-tmux = In tmux
place-chat = Nel pannello dell’agente nell’editor
place-background = In background
place-unknown = In uno tra più terminali

peek-tokens = { $tokens } token
peek-cached = { $cached } in cache
peek-cache-expires = la cache scade tra { $length }
peek-cache-expired = cache scaduta
peek-expires = scade tra { $length }
peek-expired = scaduta
peek-pid = pid { $pid }

effort-minimal = Minimo
effort-low = Basso
effort-medium = Medio
effort-high = Alto
effort-xhigh = Alto+
effort-max = Ultra

agent-claude = Claude Code
agent-codex = Codex
agent-copilot = Copilot CLI
agent-other = Comando

session-stand-in-name = { $folder } { $time }

age-seconds = { $count }s
age-minutes = { $count }m
age-hours = { $count }h
age-days = { $count }g
length-hours = { $hours }h { $minutes }m
length-days = { $days }g { $hours }h
moment-weekday =
    { $day ->
        [1] lun
        [2] mar
        [3] mer
        [4] gio
        [5] ven
        [6] sab
       *[7] dom
    } { $time }
moment-date = { $day }/{ $month }/{ $year } { $time }

labelled = { $label }: { $value }
list-separator = { ", " }
list-and-more = { $names } e { $count } in più
thousands = { $high }.{ $low }
percent = { $percent }%
estimate = ~{ $value }
unknown = –
number = { $count }
lines-added = +{ $count }
lines-removed = −{ $count }
lines-changed = +{ $added } −{ $removed }

## Acting on a session

session-closed = La sessione è stata chiusa.
unavailable-done = Non c’è nulla da cambiare.
unavailable-ignored = Questa sessione ha BELLBOARD_IGNORE nel suo ambiente, quindi resta silenziata.
unavailable-no_reply = Questa sessione non ha ancora risposto.
unavailable-no_prompt = Questa sessione non ha ancora ricevuto prompt, quindi non c’è nulla da cui ricavare un nome.
unavailable-no_agent = Si può dare un nome solo alla sessione di un agente. Rinomina invece il terminale.
unavailable-no_terminal = Questa sessione non è nel terminale di una finestra aperta dell’editor.
unavailable-shared_terminal = Questa sessione condivide il terminale con altre, quindi non ne prende il nome.
unavailable-no_keyboard = Non è stato inviato nulla: ora i tasti premuti in quel terminale non arriverebbero all’agente.
unavailable-in_turn = Non è stato digitato nulla: l’agente è al lavoro o aspetta una tua risposta.
unavailable-not_in_turn = Non è stato inviato nulla: l’agente si è già fermato.
unavailable-not_at_prompt = Non è stato digitato nulla: l’agente non è al prompt. Potrebbe avere un menu aperto.

open-outside = Questa sessione è in un terminale esterno all’editor: pid { $pid }, in { $folder }.
open-unknown = Bellboard non sa ancora quale terminale in { $folder } mostri questa sessione. Lo capirà al prossimo turno.
open-in-tmux = Ora tmux mostra il suo riquadro, in un terminale esterno all’editor: pid { $pid }, in { $folder }.
open-no-window = La finestra dell’editor di questa sessione non è connessa a Bellboard: pid { $pid }, in { $folder }.
open-other-tab = Ora la sessione è visibile nella finestra di { $project }. In un browser solo tu puoi portarla in primo piano.
open-no-chat-command = L’estensione di { $agent } non ha un comando per mostrare una chat. Aggiornala o apri la chat da lì.
tmux-failed = tmux non ha eseguito l’operazione: { $cause }.
reply-unreadable = Impossibile leggere la trascrizione della sessione: { $cause }.
reply-copied = Ultima risposta di { $name } copiata
action-fits-none = Al momento l’azione non si applica a nessuna sessione.
keys-too-late = Non è stato digitato nulla: questa finestra è rimasta irraggiungibile troppo a lungo.
next-none = Nessun agente ti aspetta

launch-failed = Impossibile eseguire { $program }: { $cause }.
launch-not-found = non è nel PATH
launch-no-claude = `claude` non è nel PATH
launch-no-folder = La cartella della sessione, { $folder }, non esiste più.

ask-compact = Compattare il contesto di «{ $name }»?
ask-close = Chiudere il terminale di «{ $name }»?
ask-close-detail = Vengono terminati l’agente, l’eventuale turno in corso e ogni altra cosa in quel terminale. Il testo che hai lasciato a metà va perso. La conversazione resta, e puoi continuarla con «Riprendi sessioni».
ask-close-command = Viene terminato tutto ciò che è in esecuzione in quel terminale.
ask-close-detached = L’agente resta in esecuzione, perché questo terminale si limita a mostrarlo. Apri la sessione per ricollegarti.
ask-rename = Un nuovo nome per la sessione e il suo terminale
ask-rename-empty = Digita un nome.

## Alerts

alert-who = «{ $name }»
alert-who-in = «{ $name }» in { $project }
alert-permission = { $who } chiede un permesso
alert-question = { $who } ha una domanda
alert-plan = { $who } ha un piano da approvare
alert-needs_you = { $who } ti aspetta
alert-finished = { $who } ha finito
alert-failed = { $who } è andata in errore
alert-quota = { $who } ha esaurito la quota
alert-after = { $text } dopo { $length }
alert-sentence = { $text }.
alert-with-subject = { $text }: { $subject }
alert-with-question = { $text }, con una domanda per te.
alert-with-reset = { $text }. Reset del limite: { $time }.
alert-reminder = Ancora in attesa (inizio: { $time }). { $text }
alert-parked = { $who } non è ripartita, nonostante il reset del limite ({ $time }).
burst-needs_you =
    { $count ->
        [one] { $names } ti aspetta.
       *[other] { $count } sessioni ti aspettano: { $names }.
    }
burst-reminder =
    { $count ->
        [one] { $names } aspetta ancora.
       *[other] { $count } sessioni aspettano ancora: { $names }.
    }
burst-parked =
    { $count ->
        [one] { $names } ha di nuovo quota.
       *[other] { $count } sessioni hanno di nuovo quota: { $names }.
    }
burst-failed =
    { $count ->
        [one] { $names } è andata in errore.
       *[other] { $count } sessioni sono andate in errore: { $names }.
    }
burst-finished =
    { $count ->
        [one] { $names } ha finito.
       *[other] { $count } sessioni hanno finito: { $names }.
    }
alert-go = Vai alla sessione
alert-snooze = Posticipa
alert-dismiss = Ignora
alert-unsilence = Attivane il suono
alert-command-failed = Il comando di avviso non è riuscito ({ $time }): { $cause }.

pin-name = Agente in attesa di Bellboard
pin-more = +{ $count }

pause-name = Pausa di Bellboard
pause-pick = Per quanto sospendere avvisi, promemoria e suoni? Scegli una durata o digita i minuti.
pause-minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minuti
    }
pause-hours =
    { $count ->
        [one] { $count } ora
       *[other] { $count } ore
    }
pause-until = fine: { $time }
pause-begun = Gli avvisi sono sospesi. Fine della pausa: { $time }.
pause-ended = Gli avvisi sono attivi.
pause-hint = Gli avvisi sono sospesi. Fai clic per riattivarli.
pause-too-long = Una pausa dura al massimo 7 giorni. Per non ricevere più un avviso, disattiva la sua impostazione.

speech-question = { $project }: c’è una domanda.
speech-approval = { $project }: serve la tua approvazione.
speech-finish = { $project }: il lavoro è finito.
speech-failure = { $project }: interrotto per un errore.

cue-question = Domanda
cue-approval = Approvazione
cue-finish = Fine
sound-all = Tutti e tre di seguito
sound-preview-pick = Scegli un suono per ascoltarlo.
sound-choose-pick = Quale suono vuoi sostituire con un tuo file?
sound-browse = Scegli un file…
sound-reset = Usa il rintocco di Bellboard
sound-files = Suoni
sound-refused = Impossibile usare { $path } come suono: { $cause }.
sound-too-large = supera { $limit } MB
sound-unknown-format = non contiene audio mp3, wav o ogg
sound-no-player = Nessun lettore trovato per i file { $format }. Installa uno tra: { $programs }.
sound-no-voice = Nessuna voce trovata, quindi gli avvisi usano il rintocco. Installa uno tra: { $programs }.
sound-failed = Impossibile riprodurre un suono: { $cause }.
sound-voice-failed = La voce non ha funzionato, quindi l’avviso ha usato il rintocco: { $cause }.
sound-voice-english = La voce non ha potuto usare la lingua { $language }, quindi ha parlato in inglese: { $cause }.
sound-remote = In una finestra remota ogni suono è il campanello del terminale, che l’editor riproduce sul tuo computer.
sound-bell-silent = In una finestra remota ogni suono è il campanello del terminale, che per ora l’editor tiene muto.
sound-no-terminal = In una finestra remota ogni suono è il campanello di un terminale, e questa finestra non ha terminali.

## Names

naming-at_next_prompt = L’agente non ha confermato questo nome. Lo riceverà con il tuo prossimo prompt.
naming-own = L’agente non ha adottato questo nome, quindi lo mostra solo Bellboard.
naming-confirmed = L’agente ha confermato questo nome.
naming-unconfirmed = nome non confermato
naming-blank = Il nome non può essere vuoto.
naming-done = Ora si chiama «{ $name }». { $status }
naming-asking = Richiesta a Claude di un nome per «{ $name }»…
naming-offer = Rinominare «{ $name }» in «{ $suggestion }»?
naming-failed = Claude non ha proposto un nome: { $cause }.
naming-offer-title = { $failure } Usare il titolo dato dall’agente, come «{ $suggestion }»?
naming-no-answer = la sua risposta non era un nome
naming-from-title = { $failure } Questo è ricavato dal titolo dato dall’agente.
naming-timed-out =
    non ha risposto entro { $seconds ->
        [one] { $seconds } secondo
       *[other] { $seconds } secondi
    }
naming-accept = Accetta
naming-edit = Modifica
naming-no = No
naming-ask = Un nuovo nome per la sessione
naming-copy = Copia nome

## Resuming

ended-cut_off = Interrotta
ended-ended_by_user = Terminata da te
ended-unknown = Fine non osservata
ended-mid-turn = { $reason }, a metà turno
resume-offer =
    { $count ->
        [one] Una sessione di un agente è stata interrotta: { $names }.
       *[other] { $count } sessioni di agenti sono state interrotte: { $names }.
    }
resume-offer-name-mid-turn = { $name } (a metà turno)
resume-all =
    { $count ->
        [one] Riprendi
       *[other] Riprendi tutte
    }
resume-choose = Scegli…
resume-pick = Scegli le sessioni da riprendere, ognuna nel proprio terminale
resume-ago = ultima attività { $age } fa
resume-none = Non ci sono sessioni da riprendere. Bellboard ricorda quelle che ha visto in esecuzione negli ultimi 30 giorni.
resume-hint = `bellboard resume ID` ne riprende una in questo terminale.
resume-still-runs = { $name } è ancora in esecuzione, con pid { $pid }.
resume-was-mid-turn = { $name } è terminata nel mezzo di un turno. Controlla che cosa ha lasciato a metà e dille di continuare.

## explain

explain-needs_you = L’agente segnala che ti aspetta. Lo stato cambia solo quando riparte.
explain-unseen = Un turno è finito dopo la tua ultima occhiata. Lo stato cambia con un’occhiata o un altro prompt.
explain-working = L’agente segnala che un turno o un subagente è in corso, o lo era meno di 250 ms fa.
explain-background = Nessun turno è in corso, ma lo è un comando avviato da un turno. Per un po’ la sessione risulta al lavoro.
explain-idle = Nessun turno è in corso, e nessuno è finito dall’ultima volta che hai guardato o scritto lì.
explain-evidence = Indizi
explain-dated = { $says } ({ $time })
explain-changes = Cambiamenti recenti
explain-no-engine = Non noti: li conserva il motore, che non è in esecuzione.

source-process = Il sistema
source-looks = Le tue occhiate
source-settings = Impostazioni
source-mute = Silenziamento
source-terminal = Il suo terminale
evidence-process = Il processo { $pid } è attivo, ed è quello che esegue o mostra la sessione.
evidence-idle = L’agente è inattivo.
evidence-busy = L’agente è occupato.
evidence-shell = Nessun turno è in corso, ma lo è un comando in background.
evidence-permission = L’agente è fermo a una richiesta di permesso.
evidence-input = L’agente aspetta una risposta.
evidence-waiting = L’agente aspetta qualcosa che Bellboard non conosce.
evidence-no-status = Non riporta uno stato, quindi decide la trascrizione.
evidence-unreadable = Lettura impossibile: { $cause }.
evidence-no-transcript = Non esiste. L’agente la crea al primo prompt.
evidence-no-turn = Nessun turno è arrivato in fondo dopo l’ultima interruzione, l’ultimo rifiuto o l’ultimo comando.
evidence-turn-open =
    { $calls ->
        [0] C’è un turno aperto.
        [one] C’è un turno aperto, con { $calls } chiamata a uno strumento senza risultato.
       *[other] C’è un turno aperto, con { $calls } chiamate a strumenti senza risultato.
    }
evidence-replied = L’ultimo turno è finito con una risposta.
evidence-asked = L’ultimo turno è finito con una domanda.
evidence-failed = L’ultimo turno è finito con un errore dell’API.
evidence-quota = L’ultimo turno è finito per quota esaurita.
evidence-lock = Lo detiene il processo { $pid }.
evidence-own-terminal = La esegue un processo tutto suo, quindi il terminale è certo.
evidence-unattached = Nessun terminale la mostra, ma il server condiviso di Codex ne porta avanti il turno.
evidence-title-asks = Il suo titolo chiede di intervenire.
evidence-output = Lo stato è dedotto: al lavoro finché il comando scrive, finito quando tace.
evidence-shell-command = L’integrazione della shell dell’editor segnala questo comando.
evidence-looked = La tua ultima occhiata a questa sessione.
evidence-never-looked = Non hai mai guardato questa sessione. Ciò che è finito prima del primo avvio di Bellboard conta come visto.
evidence-background-timeout = Un comando in background tiene una sessione al lavoro per { $timeout } dopo il turno.

## Heat

band-cold = Freddo
band-warm = Tiepido
band-toasty = Caldo
band-hot = Bollente
band-blazing = Rovente
band-critical = Critico
band-meltdown = Fusione
metric-context = Contesto
metric-five_hour = Limite di 5 ore
metric-weekly = Limite settimanale
metric-focus = Focus
brief-context = Contesto
brief-five_hour = 5h
brief-weekly = Sett.
brief-focus = Focus
basis-agent = come lo mostra l’agente
basis-window = dell’intera finestra
basis-compaction = della soglia di compattazione

heat-name = Calore di Bellboard
heat-word-critical = COMPATTA
heat-word-limit = (LIMITE { $limit })
heat-word-meltdown = FUSIONE
heat-headline = { $band }: { $metric } { $percent }
heat-unknown = Non si sa ancora quanto sia pieno il contesto.
heat-labelled = { $label } { $value }
heat-ended = { $name } (terminata)
heat-focus-note = Il focus è la parte dei token della conversazione che riguarda file ancora in uso. Non misura il significato e non è una frazione della finestra.
heat-simulated = (simulato)
heat-simulated-note = Questa è una simulazione. Per uscirne usa «Termina simulazione».
heat-simulate-pick = Scegli una fascia o digita una percentuale
heat-from = da { $percent }%
heat-readings-pick = Il calore di ogni sessione. Scegline una per raggiungerla.
heat-readings-none = Nessuna sessione ha ancora una lettura. Compare con la prima risposta di un agente.
heat-followed = seguita da questa finestra
heat-has-ended = terminata

tint-anyway = Applica comunque
tint-not-here = Non in quest’area di lavoro
tint-stop = Disattiva la tinta
tint-open-settings = Apri file delle impostazioni
tint-no-folder = Bellboard non può applicare la tinta a una finestra senza cartella. Aprine una o imposta bellboard.tint su «global».
tint-reset = I colori di Bellboard sono stati rimossi.
tint-comes-back = I colori di Bellboard sono stati rimossi. Torneranno al prossimo cambio di calore o di badge.

## Quota

limit-five_hour = 5 ore
limit-seven_day = Settimanale
limit-of-length = Limite su { $length }
limit-of-model = { $limit }, solo { $model }
pace-today = Oggi
pace-three_days = 3 giorni precedenti
pace-period = Media del periodo
outlook-runs_out =
    Ancora { $length } (fine: { $time }), a { $rate ->
        [one] { $rate } punto
       *[other] { $rate } punti
    } l’ora
outlook-resets_first =
    Arriva prima il reset; ancora { $length } a { $rate ->
        [one] { $rate } punto
       *[other] { $rate } punti
    } l’ora
outlook-spent = Non resta nulla
outlook-unused = Nessun consumo, quindi non si esaurisce
outlook-too_early = Dati insufficienti: è ancora la prima ora
outlook-too_little_history = Dati insufficienti
outlook-over-a-year = più di un anno

usage-used = { $percent } usato
usage-resets = reset tra { $length } ({ $time })
usage-was-reset = Sconosciuto dopo il reset ({ $time })
usage-unknown = Sconosciuto
usage-money = { $used } su { $budget } { $currency }
usage-money-uncapped = { $used } { $currency } spesi, senza tetto
usage-stale = Lettura di { $age } fa; l’utilizzo successivo non è conteggiato. { $how }
refresh-claude = Per aggiornarla, esegui /usage in Claude Code oppure `bellboard usage --refresh`.
refresh-codex = Per aggiornarla, invia un prompt a Codex.
usage-none = Non è stata ancora letta nessuna quota.
usage-none-hint = I limiti richiedono l’accesso con un abbonamento: arrivano dalle risposte di Codex, e dalla riga di stato o da /usage di Claude Code.
usage-none-hint-cli = I limiti richiedono l’accesso con un abbonamento. Esegui `bellboard setup statusline` o /usage in Claude Code, oppure invia un prompt a Codex.
usage-no-such-limit = Nessun limite si chiama { $name }. Quelli disponibili sono: { $names }.
usage-refresh-failed = Impossibile eseguire `claude -p /usage` per { $folder }: { $cause }.
usage-not-signed-in = Nessuna cartella di configurazione di Claude Code ha un accesso con abbonamento, quindi non è stato recuperato nulla.
usage-chart = Utilizzo in questo periodo, con le proiezioni
usage-warning-title = { $limit }: quota a { $percent }%
usage-connecting = Lettura dei limiti…

## Set-up

part-statusline = Riga di stato
part-hooks = Hook
part-skill = /remaining
part-tabs = Descrizione delle schede
part-copilot = Spinner di Copilot
part-old_hooks = Hook in conflitto
part-about-statusline = Valori esatti di contesto e quota da Claude Code. Se hai una tua riga di stato, resta visibile.
part-about-hooks = Un plugin di Claude Code che indica prima lo strumento in attesa, specifica il tipo di errore e rinomina una sessione senza digitare nulla.
part-about-skill = Un comando di Claude Code che stampa il report di utilizzo.
part-about-tabs = Fa comparire gli indicatori anche se hai personalizzato la descrizione delle schede.
part-about-copilot = Disattiva l’indicatore di avanzamento che nasconde quelli di Bellboard.
part-about-old_hooks = Rimuove i tuoi hook che scrivono indicatori. Annullando vengono rimessi.

setup-done = Presente in { $path }.
setup-missing = Non ancora presente in { $path }.
setup-removed = Era presente in { $path }, ma qualcosa l’ha rimosso.
setup-outdated = Presente in { $path }, ma in un’altra forma.
setup-linked = { $path } è un collegamento a un file che viene già modificato.
setup-no-binary = Il binario che esegue, { $path }, non c’è più o non è eseguibile. `bellboard setup` lo ripristina.
setup-nowhere = Non serve: non sono state trovate impostazioni di quel programma.
setup-tabs-default = Non serve: { $path } non imposta una descrizione delle schede.
setup-tabs-hidden = { $path } imposta una descrizione delle schede che nasconde gli indicatori.
setup-copilot-competes = { $path } lascia attivo l’indicatore di avanzamento di Copilot.
setup-own-skill = Hai già un tuo /remaining, quindi { $path } resta com’è.
setup-old-hooks = { $path } ha hook che scrivono indicatori in conflitto. `bellboard setup old-hooks` li rimuove e --undo li rimette.
setup-will-take-hooks = { $path } ha hook che scrivono indicatori. Smetteranno di fare anche tutto il resto.
setup-will-put-back = I tuoi hook vengono rimessi in { $path }.
setup-other-command = { $path } riceve il nuovo comando.
setup-command-runs-us = { $path } resta com’è: il nuovo comando esegue già `bellboard statusline`.
setup-own-plugin = { $path } resta com’è: quella cartella contiene un tuo plugin.
setup-record-damaged = Il registro della configurazione, { $path }, è danneggiato, quindi un annullamento salta tabs, copilot e old-hooks. I backup restano disponibili con `bellboard setup --restore`.
setup-no-old-hooks = { $path } non ha hook che scrivono indicatori.
setup-not-our-file = { $path } è diverso da come l’ha scritto Bellboard e resta com’è. Eliminalo per farlo riscrivere.
setup-not-our-wrapper = { $path } ha una riga di stato che esegue Bellboard a modo suo. Modifica quel comando a mano.
setup-hooks-disabled = { $path } resta com’è: le impostazioni di Claude Code contengono disableAllHooks, che blocca la riga di stato e gli hook.
setup-no-shell = { $path } resta com’è: i comandi richiedono Git Bash, che non è stato trovato.
setup-read-only = { $path } è di sola lettura e resta com’è.
setup-folder-read-only = { $path } resta com’è: la sua cartella, { $folder }, è di sola lettura.
setup-owned = { $path } resta com’è: { $marker } indica che la cartella appartiene a un altro strumento.
setup-unusable = Impossibile usare { $path }: { $cause }. Correggilo o indica solo le altre parti.
setup-not-json = JSON non valido alla riga { $line }, colonna { $column } ({ $cause })
setup-not-an-object = non contiene un oggetto JSON
setup-not-text = non è né UTF-8 né UTF-16 con BOM
setup-blank = è senza contenuto, e solo un file assente conta come vuoto
setup-odd-value = { $key } non ha la forma che Bellboard conosce
setup-too-large = supera il limite di { $limit } MiB
setup-will-undo = Viene rimosso da { $path }.
setup-left-alone = { $path } non lo contiene più come l’ha scritto Bellboard e resta com’è.
setup-nothing-installed = Non c’è nulla di Bellboard da rimuovere.
setup-will-restore = { $path } viene salvato in un backup e poi sostituito.
setup-same-as-backup = { $path } è identico a quel backup.
setup-no-backups = Non ci sono backup. Ne viene creato uno prima di ogni modifica a un tuo file.
setup-no-such-backup = Il backup «{ $backup }» non esiste. `bellboard setup --restore` li elenca.
setup-which-backup = Quale ripristinare?
setup-no-backup-picked = Non è stato modificato nulla. Indica un backup con il suo numero: `bellboard setup --restore 1`.
setup-file-changed = { $path } è cambiato dopo l’anteprima e resta com’è. Ripeti la configurazione.
setup-changed-meanwhile = Un file è cambiato dopo l’anteprima, quindi non è stato scritto nulla. Ripeti la configurazione.
setup-edit = modifica
setup-confirm = Scrivere queste modifiche? [y/N]
setup-unanswered = Non è stato modificato nulla: nessuna risposta. In uno script, aggiungi --yes.
setup-unchanged = Non è stato modificato nulla.
setup-installed = Fatto. Gli hook e /remaining si caricano nelle nuove sessioni. `bellboard setup --undo` rimuove tutto.
setup-installed-editor = Fatto. Gli hook e /remaining si caricano nelle nuove sessioni. «Bellboard: Rimuovi extra» rimuove tutto.
setup-in-order = nulla da fare
setup-applied = Fatto.
setup-pick = Scegli gli extra da configurare. Vedrai un diff prima di qualsiasi scrittura.
setup-pick-undo = Scegli gli extra da rimuovere. Vedrai un diff prima di qualsiasi scrittura.
setup-pick-backup = Scegli un backup. Vedrai un diff prima di qualsiasi scrittura.
setup-document = Configurazione di Bellboard
setup-ask = Scrivere le modifiche mostrate nell’editor?
setup-write = Scrivi le modifiche
setup-cancel = Annulla
setup-offer = Gli extra facoltativi di Bellboard aggiungono valori esatti di contesto e quota, e indicatori più stabili per Copilot CLI. Prima vedi un diff, e puoi sempre annullare.
setup-offer-review = Esamina…
setup-offer-never = Non chiedere più
setup-offer-line = Configura gli extra facoltativi…

## Uninstalling

uninstall-will-untint = La tinta verrà rimossa da { $path }.
uninstall-plan = Il motore verrà arrestato, i suoi indicatori rimossi e { $path } eliminato.
uninstall-with-data = Le impostazioni e tutto ciò che è salvato in { $path } verranno eliminati, backup compresi.
uninstall-keeps-data = Le impostazioni e ciò che è salvato in { $path } vengono mantenuti. --data li elimina.
uninstall-confirm = Disinstallare Bellboard? [y/N]
uninstall-fix-runs = Claude sta ancora correggendo { $name }. Lascialo finire o arrestalo, poi disinstalla.
uninstall-incomplete = Il motore è stato arrestato, ma non è stato possibile ripristinare un file indicato sopra. I file di Bellboard sono stati mantenuti, così puoi riprovare.
uninstall-done =
    { $windows ->
        [0] Bellboard è disinstallato. Rimuovi anche l’estensione dai tuoi editor, altrimenti ripartirà con loro.
       *[other] Bellboard è disinstallato, e inattivo nelle finestre aperte. Rimuovi l’estensione prima di ricaricarle, altrimenti ripartirà.
    }
uninstalled = Bellboard è stato disinstallato.
view-removed = Bellboard è stato disinstallato. Rimuovi l’estensione, oppure ricarica la finestra per riavviarlo.

## Projects

maker-claude = Claude
maker-codex = Codex
maker-copilot = Copilot
maker-other = Comando
doing-needs_you =
    { $count ->
        [one] { $agent } ti aspetta
       *[other] { $agent }: { $count } ti aspettano
    }
doing-working =
    { $count ->
        [one] { $agent } al lavoro
       *[other] { $agent }: { $count } al lavoro
    }
doing-done = { $agent } ha finito
doing-failed = { $agent } in errore
doing-finished = Fine: { $time }
doing-finished-after = Fine: { $time }, dopo { $length }

stage-not_committed = Manca commit
stage-not_pushed = Manca push
stage-not_merged = Manca merge
stage-clean = Pulito
operation-rebase = Rebase in corso
operation-patches = Applicazione di patch in corso
operation-merge = Merge in corso
operation-cherry_pick = Cherry-pick in corso
operation-revert = Revert in corso
operation-bisect = Bisect in corso
git-empty = Ancora nessun commit
git-committed = Commit eseguito
git-pushed = Push eseguito
git-gone = Upstream eliminato
git-pushes-unknown = Questo clone non tiene una copia del branch remoto, quindi non si sa di che cosa sia stato fatto il push
git-no-remote = Nessun remoto
git-no-upstream = Nessun upstream
git-detached = scollegato su { $commit }
git-conflicts = { $count } file con conflitti
git-changed =
    { $count ->
        [one] { $count } file modificato
       *[other] { $count } file modificati
    }
git-untracked =
    { $count ->
        [one] { $count } file o cartella non tracciato
       *[other] { $count } file o cartelle non tracciati
    }
git-unpushed = { $count } commit senza push
git-behind = { $count } commit indietro rispetto a { $upstream }
git-unmerged =
    { $count ->
        [one] { $count } commit non presente in { $default }
       *[other] { $count } commit non presenti in { $default }
    }
git-merged = Tutti i suoi commit sono in { $default }
git-level = Allineato con { $upstream }
git-upstream-gone = { $upstream } è stato eliminato
git-lacks-upstream = Il branch non ha un upstream
git-lacks-default = Nessun branch predefinito noto
git-lacks-remote = Il repository non ha un remoto
git-no-repository = Nessun repository
git-absent = git assente
git-absent-detail = git non è nel PATH.
git-untrusted = Non attendibile
git-untrusted-detail = Bellboard non esegue comandi git in un’area di lavoro non attendibile.
git-slow = git non risponde
git-slow-detail = Il repository è molto grande o il suo disco non risponde.
git-failed = Errore di git
git-shared = Checkout condiviso
git-shared-with = Lavora nello stesso checkout di { $names }. Possono sovrascriversi le modifiche a vicenda.

fault-missing = Mancante
fault-missing-detail = È stato spostato o eliminato.
fault-incomplete = Manca una cartella
fault-incomplete-detail = Una delle sue cartelle non c’è più o non risponde.
fault-unreachable = Non risponde
fault-unreachable-detail = Il suo disco nega l’accesso o non risponde.

project-unknown = Il progetto non è più nell’elenco.
project-none = Questa finestra non ha cartelle aperte.
project-closed = La finestra del progetto è stata chiusa.
project-missing = { $path } non esiste più.
project-silent = Il disco di { $path } non risponde.
project-other-tab = { $name } è aperto in un’altra scheda. In un browser solo tu puoi portarla in primo piano.
project-is-closed = chiuso
project-state-open = Aperto
project-state-closed = Recente
project-state-muted = In silenzio
project-this-window = questa finestra
project-muted = Silenziato: niente avvisi e niente sessioni fissate
project-desktop = Desktop { $number }
project-moving = Spostamento del desktop…
project-opened = Ultima apertura { $age } fa
project-copied = Copiato: { $path }
project-added = { $name } è nell’elenco dei progetti.
project-removed = { $path } è nascosto finché non lo riapri
project-new-window = Apri in una nuova finestra
projects-open = Aperti
projects-closed = Recenti
projects-empty = Ancora nessun progetto.
projects-open-folder = Apri cartella…
projects-switch = Vai alla finestra di un progetto, o aprilo
projects-no-history = L’editor non fornisce l’elenco dei recenti.
projects-clear = Svuotare l’elenco dei progetti?
projects-clear-detail = Quelli aperti e quelli silenziati restano. Nessuna cartella viene toccata e i badge vengono ricordati. «Importa progetti recenti» recupera gli altri.
projects-clear-confirm = Svuota elenco
projects-imported =
    { $count ->
        [0] Tra i recenti dell’editor non ci sono nuovi progetti.
        [one] Aggiunto { $count } progetto.
       *[other] Aggiunti { $count } progetti.
    }
projects-removed =
    { $count ->
        [0] Non manca nessun progetto.
        [one] Rimosso { $count } progetto mancante.
       *[other] Rimossi { $count } progetti mancanti.
    }
projects-no-desktops = Non è noto il desktop di nessuna finestra, quindi per ora l’elenco è ordinato per ultima apertura.
sort-desktop = per desktop
sort-opened = per ultima apertura
sort-name = per nome
sort-own = nel tuo ordine

move-not-open = Finché l’elenco segue i desktop, solo i progetti aperti possono cambiare posto.
move-unplaced = Bellboard non sa ancora su quale desktop si trovi { $name }. Fai clic una volta nella sua finestra.
move-busy = È ancora in corso lo spostamento di un altro desktop.
move-unconfirmed = Il desktop non è stato spostato: il gestore delle finestre non ha eseguito l’operazione.
move-no_permission = Il desktop non è stato spostato: autorizza l’editor in Impostazioni di Sistema › Privacy e sicurezza › Accessibilità e riprova.
move-other_display = Il desktop non è stato spostato: i due sono su schermi diversi.
move-called_off = Il desktop non è stato spostato: rilasciarlo lì avrebbe potuto creare una Split View.
move-failed = Il desktop non è stato spostato: { $cause }.
move-announced = Ora { $name } è in posizione { $number } di { $count }

update-ready = Bellboard è stato aggiornato alla versione { $version } e gli agenti di questa finestra sono inattivi. Ricaricala per usare la nuova versione.

## Pull requests

checks-passing = superati
checks-failing =
    { $count ->
        [one] { $count } fallito
       *[other] { $count } falliti
    }
checks-running = in corso
checks-none = no controlli
checks-unknown = controlli ignoti
review-approved = approvata
review-changes_requested = modifiche richieste
review-needs_review = da revisionare
review-commented = commentata
review-none = no revisioni
base-conflicts = conflitti
base-must_update =
    { $count ->
        [0] indietro
       *[other] indietro di { $count }
    }
base-behind = indietro di { $count }
base-up_to_date = aggiornata
base-ready = pronta al merge
base-blocked = bloccata
base-unknown = ancora ignoto
standing-ready =
    { $count ->
        [one] { $count } pronta
       *[other] { $count } pronte
    }
standing-failing = { $count } in errore
standing-conflicts = { $count } con conflitti
standing-changes_requested = { $count } con modifiche richieste
standing-behind = { $count } indietro
standing-running = { $count } in corso
standing-awaiting_review = { $count } da revisionare
standing-blocked =
    { $count ->
        [one] { $count } bloccata
       *[other] { $count } bloccate
    }
standing-draft =
    { $count ->
        [one] { $count } bozza
       *[other] { $count } bozze
    }
standing-ready-detail = È tutto verde e GitHub consente il merge.
standing-failing-detail = Un controllo è fallito.
standing-conflicts-detail = Il branch è in conflitto con la sua base.
standing-changes_requested-detail = Un revisore ha richiesto modifiche.
standing-behind-detail = Il repository consente il merge di un branch solo se è aggiornato.
standing-running-detail = I controlli sono ancora in corso.
standing-awaiting_review-detail = Una revisione è obbligatoria o è stata richiesta.
standing-draft-detail = Non ancora segnata come pronta per la revisione.
opinion-approved = { $name } ha approvato
opinion-changes_requested = { $name } ha richiesto modifiche
opinion-commented = { $name } ha commentato
opinion-requested = { $name } ha ricevuto la richiesta
opinion-unnamed = Un revisore

pulls-loading = Richiesta a GitHub…
pulls-empty = Nessuna pull request aperta.
pulls-empty-hint = Qui compaiono le tue e quelle che richiedono la tua revisione.
pulls-updated = Aggiornato { $age } fa
pulls-updating = Aggiornamento…
pulls-others = Altre
pulls-checked-out = In checkout qui
pulls-sign-in = Accedi a GitHub
pulls-try-again = Riprova
pulls-set-enterprise = Per accedere a { $host } nell’editor, imposta github-enterprise.uri sul suo indirizzo. Oppure esegui `gh auth login --hostname { $host }`.
pulls-count = { $count } pull request
pulls-asking = { $count } per te
pulls-asking-detail = È richiesta la tua revisione, oppure è assegnata a te.
pull-draft = Bozza
pull-draft-title = Bozza: { $title }
pull-ghost = ghost
pull-opened = Aperta da { $author }, aggiornata { $age } fa
pull-branches = da { $branch } a { $base }
pull-asks-review = È richiesta la tua revisione
pull-assigned = Assegnata a te
pull-checks =
    { $passing ->
        [one] { $passing } superato
       *[other] { $passing } superati
    }, { $failing ->
        [one] { $failing } fallito
       *[other] { $failing } falliti
    }, { $running } in corso
pull-threads =
    { $count ->
        [one] { $count } conversazione non risolta
       *[other] { $count } conversazioni non risolte
    }
pull-behind = { $count } commit indietro rispetto a { $base }
pull-more = e { $count } in più
pull-checked-out = Checkout in
pull-agent = Agente su questo branch: { $state }
pull-checking-out = Checkout in corso…
pull-copied = Copiato: { $text }
pull-gone = La pull request non è più nell’elenco.
pull-no-clone = Nessun progetto è un clone di quel repository.

github-signed-out = Non hai eseguito l’accesso a { $host }. Accedi dall’editor o esegui `gh auth login`.
github-refused = { $host } ha rifiutato il token ({ $cause }). Esegui `gh auth login` o accedi di nuovo.
github-offline = Impossibile raggiungere { $host }: { $cause }.
github-limited = È stato raggiunto il limite di richieste di { $host }.
github-limited-until = È stato raggiunto il limite di richieste di { $host }. Prossimo tentativo di Bellboard: { $time }.
github-failed = Errore di { $host }: { $cause }.
github-no-answer = ciò che ha inviato non è una risposta alla query
github-partial = { $host } ha risposto solo in parte: { $cause }
github-too-many = Sono elencate solo le { $count } pull request più recenti, a partire dalle tue.

check-out-ask = Eseguire il checkout di { $branch }?
check-out-agent = Un agente è al lavoro in questo checkout. I file gli cambierebbero mentre li usa.
check-out-changes = Ci sono modifiche senza commit. Vengono portate sul branch; se git non ci riesce, non cambia nulla.
check-out-unsure = git non ha indicato se ci sono modifiche senza commit. Non ne andrebbe persa nessuna.
check-out-not-here = In questa finestra non è aperto nessun clone di quel repository.
check-out-busy = È in corso il checkout di un’altra pull request.
check-out-created = Checkout di #{ $number } eseguito nel nuovo branch { $branch }.
check-out-forwarded = Checkout di { $branch } eseguito, e branch allineato con #{ $number }.
check-out-level = Checkout di { $branch } eseguito. È già allineato con #{ $number }.
check-out-ahead = Checkout di { $branch } eseguito. Ha commit che mancano in #{ $number }.
check-out-diverged = Checkout di { $branch } eseguito, ma il branch è rimasto dov’era: diverge da #{ $number }.
check-out-failed = Impossibile eseguire il checkout di #{ $number }: { $cause }.
check-out-no-name = i nomi { $names } sono già usati da altri branch
git-not-found = git non è nel PATH
git-timed-out = git non ha finito entro dieci minuti

flaw-conflicts = conflitti
flaw-behind = branch rimasto indietro
flaw-checks = controlli falliti
flaw-feedback = osservazioni dei revisori
progress-needs_you = Ti aspetta
progress-needs_trust = Ti aspetta
progress-fixing = Correzione
progress-starting = Correzione
progress-ending = Chiusura
progress-needs_trust-detail = Claude Code chiede in un terminale se consideri attendibile questa cartella.
progress-fixing-detail = Claude la sta correggendo in un worktree dedicato.
progress-starting-detail = È in corso la creazione del worktree di Claude.
progress-ending-detail = La sessione di Claude viene terminata, e si verifica se nel worktree resta del lavoro.
fix-ask = Correggere { $name } con Claude?
fix-confirm = Correggi e forza il push
fix-session-name = Correzione di { $name }
fix-trust-terminal = Cartella attendibile?
fix-trust = La correzione prosegue appena indichi la cartella come attendibile.
fix-runs = Claude sta già correggendo quella pull request.
fix-over = La correzione è terminata.
fix-no-session = La sessione della correzione non è ancora partita.
fix-no-report = Nessuna correzione di quella pull request è terminata di recente.
fix-no-words = Claude non ha lasciato un riepilogo.
fix-unwatched = Non è possibile seguire una correzione se watch_claude è disattivato.
fix-taken = C’è una sessione o una finestra aperta in { $path }. Prima chiudila.
fix-failed = Impossibile correggere { $name }: { $cause }.
fix-no-branch = Il suo branch è stato eliminato
fix-not-trusted = La cartella non è stata indicata come attendibile in Claude Code
fix-not-a-worktree = non è un worktree di questo clone
fix-still-runs = La sessione che corregge { $name } non si è arrestata. Riprova con «Arresta», oppure aprila con «Segui» e terminala da lì.
fix-end-finished = Claude ha finito con { $name }.
fix-end-stopped = La correzione di { $name } è stata arrestata.
fix-end-vanished = La sessione di Claude per { $name } è terminata prima di aver finito.
fix-end-not_started = La correzione di { $name } non è partita.
fix-end-cut_off = La correzione di { $name } non è partita, perché nel frattempo il motore di Bellboard si è arrestato. Richiedila di nuovo.
fix-quote = «{ $words }»
fix-open-worktree = Apri worktree
kept-changes = Il suo worktree resta in { $path }, perché ha modifiche senza commit.
kept-ignored = Il suo worktree resta in { $path }, perché contiene { $cause }, che git ignora.
kept-operation = Il suo worktree resta in { $path }, perché vi è in corso un rebase o un merge.
kept-commits = Il suo worktree resta in { $path }, perché ha commit che non sono su GitHub.
kept-in-use = Il suo worktree resta in { $path }, perché è in uso.
kept-unsure = Il suo worktree resta in { $path }, perché non è stato possibile accertare che sia tutto su GitHub ({ $cause }).

## Other hosts

host-connecting = Connessione a { $host }…
host-connected = { $host } è connesso.
host-out_of_reach =
    { $count ->
        [0] { $host } è irraggiungibile: { $cause }.
        [one] { $host } è irraggiungibile, e lì { $count } sessione ti aspettava: { $cause }.
       *[other] { $host } è irraggiungibile, e lì { $count } sessioni ti aspettavano: { $cause }.
    }
host-duplicate = { $host } è questo computer, o è elencato anche con un altro nome.
host-not_followed = { $host } viene seguito solo mentre è aperta una finestra, la dashboard o `bellboard watch`, oppure dopo `bellboard engine start`.
host-project = { $project } su { $host }
host-says = Su { $host }: { $message }
host-no-ssh = ssh non è nel PATH
host-no-bellboard = lì Bellboard non è installato
host-silent = ha smesso di rispondere
host-closed = la connessione si è chiusa
host-too-old = il suo Bellboard, { $version }, non può essere seguito da questo. Aggiornali entrambi
host-garbled = ciò che ha inviato non è comprensibile. Aggiorna Bellboard su entrambi
host-unanswered = { $host } non risponde.
fix-host = Verifica che `ssh -o BatchMode=yes { $host } bellboard --version` funzioni da qui senza chiedere nulla.

## Badges

badge-name = Progetto di Bellboard
badge-described = { $color }, { $icon }
badge-click = Fai clic per personalizzare
badge-spoken = Progetto { $name }: { $badge }
badge-not-a-color = «{ $value }» non è un colore. Digitane uno come #ff8800.
badge-not-an-icon = Nessuna icona si chiama «{ $value }».
badge-seed-too-long = Un seed può avere al massimo { $most } caratteri.
badge-title = Personalizza { $name }
badge-preview = Anteprima
badge-color = Colore
badge-icon = Icona
badge-auto = Auto
badge-auto-is = Auto: { $value }
badge-custom = Colore personalizzato
badge-custom-digits = Colore personalizzato nel formato #rrggbb
badge-search = Cerca icone, ad esempio «soldi» o «telefono»
badge-no-match = Nessuna icona corrisponde a «{ $query }».
badge-in-use = Già in uso: { $names }
badge-legend = Un punto segnala ciò che è usato da un altro progetto.
badge-family = L’icona vale anche per { $names }.
badge-current = attuale
badge-pick-color = Scegli un colore per { $name } o digitane uno come #ff8800
badge-pick-icon = Scegli un’icona per { $name }
badge-seed = Un testo qualsiasi. Lo stesso seed dà le stesse icone, e uno vuoto dà quelle iniziali.
badge-forget = Dimenticare i colori e le icone di tutti i progetti?
badge-forget-detail = Ogni progetto li riceve di nuovo in base al suo nome.
badge-forget-automatic = Mantieni le mie scelte
badge-forget-all = Dimentica anche le mie scelte

hue-red = Rosso
hue-orange = Arancione
hue-yellow = Giallo
hue-olive = Oliva
hue-lime = Lime
hue-green = Verde
hue-mint = Menta
hue-teal = Verde acqua
hue-sky = Azzurro
hue-blue = Blu
hue-violet = Viola
hue-magenta = Magenta
hue-pink = Rosa
hue-sand = Sabbia

icons-things = Oggetti
icon-archive = archivio, scatola, deposito, cassa, crate
icon-beaker = becher, beuta, laboratorio, scienza, esperimento, test
icon-book = libro, lettura, documentazione, manuale
icon-bookmark = segnalibro, nastro, salvato
icon-briefcase = valigetta, lavoro, impiego, affari, cliente
icon-coffee = caffè, tazza, tè, bevanda, pausa, java
icon-compass = bussola, direzione, navigazione, esplorare
icon-gift = regalo, dono, compleanno, premio
icon-jersey = maglia, maglietta, sport, squadra, vestiti
icon-key = chiave, password, segreto, accesso, login, auth
icon-lightbulb = lampadina, idea, lampada, luce
icon-lock = lucchetto, serratura, sicurezza, privato, auth
icon-magnet = calamita, magnete, attrarre, tirare
icon-package = pacco, pacchetto, scatola, spedizione, consegna, negozio
icon-paintcan = barattolo di vernice, pittura, secchio, tema, design
icon-pinned = puntina, spillo, annuncio
icon-plug = spina, corrente, plugin, collegare, presa, socket
icon-rocket = razzo, lancio, spazio, deploy, veloce
icon-shield = scudo, sicurezza, proteggere, difesa
icon-symbol-ruler = righello, misura, dimensione
icon-tag = etichetta, tag, prezzo, release, negozio
icon-telescope = telescopio, astronomia, spazio, ricerca, osservare
icon-tools = attrezzi, strumenti, chiave inglese, cacciavite, riparare, build
icon-trash = cestino, bidone, rifiuti, spazzatura, prove
icon-wand = bacchetta, magia, mago
icon-watch = orologio, ora, tempo, timer

icons-nature = Natura e creature
icon-bug = insetto, bug, coleottero, problema, debug
icon-cloud = nuvola, meteo, cielo, cloud, hosting
icon-eye = occhio, guardare, vedere, vista, monitorare
icon-globe = globo, mondo, terra, web, internet, sito
icon-heart = cuore, amore, salute, mi piace
icon-hubot = androide, bot, robot, assistente
icon-octoface = gatto, animale, octocat, cucciolo
icon-robot = robot, bot, ia, ai, agente, automazione
icon-ruby = rubino, ruby, gemma, diamante, gioiello
icon-snake = serpente, animale, pitone, python
icon-sparkle = scintilla, stelle, brillare, ia, ai, magia
icon-squirrel = scoiattolo, animale, noce, ship it
icon-star-full = stella, preferito, valutazione
icon-symbol-event = fulmine, saetta, lampo, elettrico, veloce, evento
icon-terminal-linux = pinguino, animale, uccello, linux, tux
icon-terminal-debian = vortice, spirale, debian

icons-work = Lavoro e denaro
icon-calendar = calendario, data, agenda, prenotazione, evento
icon-checklist = checklist, da fare, todo, attività, elenco
icon-clippy = appunti, incollare, modulo, sondaggio
icon-credit-card = carta di credito, soldi, denaro, pagamento, fatturazione, banca, negozio, cassa
icon-dashboard = tachimetro, cruscotto, dashboard, velocità, misuratore
icon-graph = grafico a barre, statistiche, analisi, report
icon-graph-line = grafico a linee, andamento, borsa, soldi, denaro, finanza, analisi
icon-graph-scatter = grafico a dispersione, dati, scienza, punti
icon-inbox = posta in arrivo, vaschetta, coda, inbox
icon-law = bilancia, legale, legge, giustizia, equilibrio
icon-library = biblioteca, libreria, libri, scaffale, raccolta
icon-mortar-board = tocco di laurea, scuola, apprendimento, corso, università
icon-note = nota, promemoria, foglietto, testo
icon-notebook = quaderno, taccuino, diario, notebook, jupyter
icon-percentage = percentuale, sconto, soldi, denaro, saldi, tasse
icon-pie-chart = grafico a torta, quota, budget, statistiche
icon-project = bacheca, kanban, progetto, piano
icon-table = tabella, foglio di calcolo, griglia, dati
icon-target = bersaglio, obiettivo, mira, centro
icon-verified = sigillo, badge, certificato, approvato

icons-people = Persone e messaggi
icon-account = account, utente, profilo, avatar
icon-broadcast = trasmissione, segnale, diretta, streaming, wireless
icon-call-outgoing = cornetta, telefono, chiamata, voce
icon-comment = fumetto, commento, messaggio, chat
icon-comment-discussion = conversazione, chat, forum, discussione, assistenza
icon-feedback = feedback, opinione, recensione, oratore
icon-live-share = condivisione, collaborare, insieme
icon-mail = busta, posta, email, lettera
icon-megaphone = megafono, annuncio, marketing, notizie
icon-mention = chiocciola, menzione, email, nome utente
icon-organization = persone, team, gruppo, azienda, comunità
icon-person = persona, utente, umano, personale
icon-quote = virgolette, citazione, blog, scrittura
icon-rss = feed, rss, blog, notizie, podcast
icon-send = aeroplano di carta, inviare, messaggio, volo
icon-smiley = faccina, viso, felice, emoji, divertimento
icon-thumbsup = pollice in su, mi piace, voto, approvare

icons-devices = Dispositivi
icon-chip = chip, processore, cpu, hardware, embedded
icon-circuit-board = circuito stampato, elettronica, hardware, firmware
icon-database = database, archiviazione, dati, sql
icon-desktop-download = download, desktop, installazione, aggiornamento
icon-device-camera = fotocamera, foto, immagine
icon-device-camera-video = videocamera, film, video, registrazione
icon-device-mobile = telefono, cellulare, smartphone, ios, android, app
icon-game = controller, gioco, gamepad, giocare, console
icon-mic = microfono, voce, audio, podcast, parlato
icon-radio-tower = torre radio, antenna, rete, segnale
icon-record-keys = tastiera, digitare, tasti, input
icon-save = floppy disk, dischetto, salvare, backup, retrò
icon-server = server, rack, backend, hosting, api
icon-server-environment = apparato, server, infrastruttura, ambiente
icon-vm = monitor, schermo, computer, desktop, macchina virtuale
icon-vr = visore, realtà virtuale, occhiali, 3d

icons-code = Codice
icon-browser = browser, web, sito, pagina, frontend
icon-code = parentesi angolari, codice, html, sorgente
icon-extensions = blocchi, estensione, plugin, modulo
icon-file-binary = file binario, bit, byte, compilatore
icon-filter = imbuto, filtro, pipeline, setaccio
icon-gear = ingranaggio, rotella, impostazioni, motore, configurazione
icon-github-action = workflow, azione, ci, pipeline, automazione
icon-json = parentesi graffe, json, api, oggetto
icon-layers = livelli, strati, stack, piattaforma
icon-link = catena, link, collegamento, url, blockchain
icon-markdown = markdown, documentazione, testo, readme
icon-pulse = battito, impulso, salute, monitoraggio, attività
icon-python = python, linguaggio, script
icon-regex = pattern, regex, parser, corrispondenza
icon-repo-forked = fork, branch, ramo, bivio
icon-search = lente, ricerca, trovare, indice
icon-settings = cursori, impostazioni, controlli, mixer, configurazione
icon-symbol-method = cubo, 3d, blocco, modello
icon-symbol-numeric = cancelletto, hash, numero, canale, matematica
icon-symbol-operator = calcolatrice, matematica, operatori, soldi, denaro, conti
icon-terminal-bash = shell, terminale, bash, riga di comando, cli
icon-type-hierarchy = gerarchia, albero, rete, struttura

icons-arts = Arte e luoghi
icon-color-mode = mezzaluna, contrasto, tema, scuro, chiaro
icon-edit = matita, scrivere, modificare, disegnare, blog
icon-file-media = immagine, quadro, foto, galleria
icon-symbol-misc = forme, geometria, design, disegno
icon-home = casa, home, edificio, immobile
icon-location = segnaposto, luogo, indirizzo, gps
icon-map = mappa, viaggio, geografia, percorso
icon-milestone = cartello, direzione, roadmap, traguardo, milestone
icon-mirror = specchio, riflesso, copia, mirror, proxy
icon-music = musica, nota, canzone, audio
icon-piano = pianoforte, tasti, strumento, musica
icon-play-circle = play, riprodurre, video, lettore, media
icon-symbol-color = tavolozza, colore, pittura, arte, design
icon-text-size = lettere, font, carattere, lingua, testo
icon-unmute = altoparlante, suono, audio, volume

## Settings

section-general = Generale
section-agents = Agenti
section-marks = Indicatori delle schede
section-commands = Altri comandi
section-sessions = Sessioni
section-alerts = Avvisi
section-sounds = Suoni
section-heat = Calore
section-quota = Quota
section-projects = Progetti e badge
section-pulls = Pull request
section-extras = Extra

setting-language = La lingua di visualizzazioni, avvisi e report. `auto` segue l’editor e, in un terminale, il sistema. I titoli dei comandi e le impostazioni seguono sempre l’editor.
setting-alerts = Abilita gli avvisi. Se disattivata, le sessioni non producono popup, notifiche, promemoria né suoni, e il comando di avviso non viene eseguito. Gli indicatori restano.
setting-showSessionsView = Mostra la visualizzazione Sessioni nella barra laterale.
setting-showPullsView = Mostra la visualizzazione Pull request nella barra laterale. GitHub viene interrogato solo mentre è aperta.
setting-showUsageView = Mostra la visualizzazione Utilizzo nella barra laterale.
setting-showProjectsView = Mostra la visualizzazione Progetti nella barra laterale.
setting-watch_claude = Mostra le sessioni di Claude Code.
setting-watch_codex = Mostra le sessioni di Codex.
setting-watch_copilot = Mostra le sessioni di Copilot CLI.
setting-codex_homes = Altre cartelle di configurazione di Codex da leggere. Quella predefinita, `CODEX_HOME` e quelle usate dagli agenti nei terminali dell’editor vengono trovate comunque.
setting-copilot_homes = Altre cartelle di configurazione di Copilot CLI da leggere. Quella predefinita, `COPILOT_HOME` e quelle usate dagli agenti nei terminali dell’editor vengono trovate comunque.
setting-watched_commands = I comandi il cui stato viene dedotto dall’output, ognuno indicato con il nome dell’eseguibile o dello script. Non disponibile su macOS.
setting-sample_seconds = Ogni quanti secondi viene misurato l’output di un comando monitorato.
setting-quiet_seconds = Per quanti secondi un comando monitorato deve tacere per risultare finito.
setting-least_burst_bytes = Quanti byte deve scrivere un comando monitorato per risultare al lavoro.
setting-forget_seconds = Dopo quanti secondi di silenzio Bellboard dimentica l’output di un comando monitorato, se era troppo scarso per contare. Per lo stesso tempo dopo un avvio o una fine, un output breve viene ignorato, a meno che tu non abbia digitato qualcosa.
setting-mark_long_commands = Mostra un indicatore sulla scheda di un comando lungo della shell che termina in un terminale diverso da quello attivo.
setting-long_command_seconds = Quanti secondi deve durare un comando della shell per risultare lungo.
setting-long_command_spinner = Mostra lo spinner sulla scheda di un comando lungo della shell mentre è in esecuzione.
setting-ring_bell = Suona il campanello del terminale a ogni indicatore «Ti aspetta» o «Da vedere». Se attivata nell’editor, attiva anche l’icona e il suono del campanello dell’editor, a meno che non li abbia già impostati tu.
setting-claude_config_dirs = Altre cartelle di configurazione di Claude Code da leggere. Quella predefinita, `CLAUDE_CONFIG_DIR` e quelle usate dagli agenti nei terminali dell’editor vengono trovate comunque. `~` indica la tua cartella home.
setting-mark_tabs = Mostra lo stato di ogni agente sulla scheda del suo terminale.
setting-mark_other_terminals = Mostra gli indicatori anche nei terminali esterni all’editor. Alcuni terminali li presentano come notifiche.
setting-context_amber_percent = La percentuale da cui il contesto viene mostrato in ambra. Se supera quella del rosso, entrambe tornano ai valori predefiniti.
setting-context_red_percent = La percentuale da cui il contesto viene mostrato in rosso.
setting-own_status_line = Se in Claude Code non hai una tua riga di stato, ne stampa una breve con modello, contesto e limiti.
setting-spool_days = Per quanti giorni vengono conservati i file lasciati dalla riga di stato e dagli hook.
setting-marks_by_hooks = Fa disegnare gli indicatori di Claude Code ai suoi hook, per i terminali in cui il motore non può scrivere. Richiede `bellboard setup hooks`. Questi indicatori cambiano solo all’hook successivo: non con un’occhiata né con un’approvazione.
setting-owned_folder_markers = La configurazione non scrive mai all’interno di una cartella che contiene un file con uno di questi nomi.
setting-focus_recent_percent = Per il valore del focus, un file risulta ancora in uso se compare in questa percentuale finale della conversazione.
setting-heat_linger_minutes = Per quanti minuti il calore di una sessione permane dopo che è terminata.
setting-account_labels = Una tua etichetta per ogni account, in base alla sua cartella di configurazione, ad esempio `~/.claude-work`.
setting-alert_needs_you = Avvisa quando una sessione ti aspetta.
setting-alert_parked = Avvisa quando una sessione che ha esaurito la quota non è ripartita due minuti dopo il reset del limite.
setting-alert_delay_seconds = Quanti secondi devono passare dall’inizio di un’attesa o dalla fine di un turno prima dell’avviso.
setting-system_notifications = Quando nessuna finestra dell’editor è attiva, avvisa con una notifica di sistema invece che con un popup.
setting-alert_command = Un comando della shell da eseguire a ogni avviso, che riceve l’avviso in JSON su stdin.
setting-alert_command_seconds = Quanti secondi può durare il comando di avviso prima di essere terminato.
setting-remind_needs_you = Ti ricorda, una volta, che una sessione ti aspetta ancora.
setting-remind_asked = Ti ricorda, una volta, che un turno è finito con una domanda a cui non hai risposto.
setting-reminder_minutes = Dopo quanti minuti arriva un promemoria o un avviso posticipato.
setting-sounds = Il suono di un avviso: `off`, `chime` o `spoken`. Una finestra remota suona invece il campanello del terminale.
setting-sound_question = Riproduce un suono quando un agente ha una domanda.
setting-sound_approval = Riproduce un suono quando a un agente serve un’approvazione.
setting-sound_finish = Riproduce un suono con l’avviso di fine o di errore.
setting-sound_question_file = Un tuo file al posto del rintocco di domanda: mp3, wav o ogg, fino a 5 MB.
setting-sound_approval_file = Un tuo file al posto del rintocco di approvazione.
setting-sound_finish_file = Un tuo file al posto del rintocco di fine.
setting-speech_language = La lingua degli avvisi vocali. `auto` è la lingua di Bellboard.
setting-suggest_names = Suggerisce un nome alla fine di un turno di Claude Code, al massimo due volte per sessione. Consuma un po’ di quota.
setting-name_template = Il formato di un nome suggerito, composto con `{ "{task}" }`, `{ "{kind}" }`, `{ "{project}" }` e `{ "{clock}" }`.
setting-pinWaiting = Fissa nella barra di stato la sessione che aspetta da più tempo, finché non riceve risposta.
setting-offerExtras = Propone gli extra facoltativi, come i valori esatti di contesto e quota, quando sarebbero utili.
setting-showHeat = Mostra il calore nella barra di stato.
setting-heatShows = I valori mostrati dall’elemento del calore: a scelta tra `context`, `five_hour`, `weekly` e `focus`.
setting-heatNumber = Mostra i valori dell’elemento del calore accanto alle fiamme.
setting-heatHidesWhenCold = Nasconde l’elemento del calore finché è nella fascia Freddo.
setting-heatAnimation = Fa tremolare le fiamme dalla fascia Bollente in su.
setting-heatFollows = Che cosa segue il calore: `context`, `five_hour`, `weekly` o il più caldo tra questi (`hottest`). Se un limite è sconosciuto, si usa il contesto.
setting-heatBasis = Su che cosa si calcola la percentuale di contesto: come la mostra l’agente (`agent`), sull’intera finestra (`window`) o sulla soglia di compattazione (`compaction`).
setting-heatCompactionPercent = La percentuale, come la mostra l’agente, a cui avviene la compattazione. Con 0 si usa il margine noto dell’agente.
setting-heatBands = La percentuale a cui inizia ogni fascia. I valori predefiniti sono warm 25, toasty 45, hot 60, blazing 70, critical 80 e meltdown 98. Le fasce che ometti si adattano alle altre.
setting-tintSurfaces = Dove si applica la tinta: a scelta tra `title_bar`, `activity_bar`, `status_bar`, `border`, `tabs`, `side_bar` e `panel`. Il bordo richiede la barra del titolo personalizzata dell’editor.
setting-showPeek = Mostra i dettagli di una riga sopra l’elenco quando ti ci soffermi con il puntatore o la tastiera.
setting-offerResume = Propone, una volta, di riprendere le sessioni interrotte da un riavvio, da un crash o dalla chiusura dell’editor.
setting-seenOnWindowFocus = Considera il ritorno a una finestra come un’occhiata al suo terminale attivo. L’editor non segnala i clic sulla scheda già attiva.
setting-project_sort = L’ordine della visualizzazione Progetti. `desktop` ripiega su `opened` se i desktop non sono noti. Trascinare una riga può impostare `own`.
setting-project_colors = I colori che sostituiscono i 14 dei badge, ognuno nel formato `#ff8800` o `Amber #ff8800`.
setting-done_minutes = Per quanto tempo un progetto mostra che un agente ha finito. Dura di più se nel frattempo la finestra del progetto non è mai stata attiva.
setting-git_state = Mostra a che punto è il lavoro nei progetti e nelle sessioni. git viene eseguito ogni 20 secondi, e solo mentre una visualizzazione lo mostra.
setting-move_spaces = Sperimentale, su macOS: trascinare un progetto ne sposta il desktop tramite Mission Control.
setting-hosts = Altri computer di cui mostrare qui le sessioni, ognuno con il nome che usa `ssh`. Devono avere Bellboard e farti entrare senza chiedere nulla.
setting-github_host = Il GitHub di cui elencare le pull request: github.com o l’host di un GitHub Enterprise.
setting-pull_search = La ricerca di GitHub che trova le tue pull request. Viene preceduta da `is:pr is:open`.
setting-showProjectTag = Mostra il nome e il badge del progetto nella barra di stato.
setting-projectTagStyle = Che cosa precede il nome del progetto nella barra di stato: la sua icona (`icon`), una forma nel suo colore (`square`, `dot`, `block` o `tag`) o nulla (`none`).
setting-accentExplorer = Mostra le cartelle radice del progetto nel suo colore in Esplora risorse.
setting-openProjectsIn = Dove un clic apre un progetto chiuso: in una nuova finestra (`new_window`) o in questa (`this_window`).
setting-showStatusBar = Mostra nella barra di stato il numero di sessioni in ogni stato che ha un indicatore.

settings-unknown = Nessuna impostazione si chiama { $name }.
settings-not-a-switch = { $name } deve essere true o false, non { $value }.
settings-not-a-list = { $name } deve essere un elenco di testi tra virgolette, come ["a", "b"], non { $value }.
settings-not-a-text = { $name } deve essere un testo tra virgolette, non { $value }.
settings-not-a-choice = { $name } deve essere uno tra { $choices }, non { $value }.
settings-not-choices = { $name } deve essere un elenco di valori scelti tra { $choices }, non { $value }.
settings-not-a-limit = usage_limit deve indicare un limite, come "seven_day", "five_hour" o "budget", non "{ $value }".
settings-not-a-template = name_template deve contenere { "{task}" } e può contenere { "{kind}" }, { "{project}" } e { "{clock}" }; non può essere "{ $value }".
settings-not-for-ssh = hosts deve contenere destinazioni valide per ssh, come "box" o "ssh://dev@10.0.0.2:2222", non "{ $value }".
settings-too-many-hosts = hosts può elencare al massimo { $count } host.
settings-not-a-host = github_host deve indicare un host raggiungibile via HTTPS, come "git.example.com", non "{ $value }".
settings-not-a-color = project_colors deve contenere colori come "#ff8800" o "Amber #ff8800", non "{ $value }".
settings-not-a-table = { $name } deve essere una tabella che associa un testo a ogni nome, non { $value }.
settings-not-percents = { $name } può associare un numero da 0 a 100 a ciascuno tra { $choices }; non può essere { $value }.
settings-not-in-range = { $name } deve essere un numero da { $least } a { $most }, non { $value }.

## Bellboard's own files

file-unreadable = Impossibile leggere { $path }: { $cause }.
file-unwritable = Impossibile scrivere { $path }: { $cause }.
file-locked = un altro processo lo sta modificando
file-newer = { $path } è stato scritto da una versione più recente di Bellboard e resta com’è. Aggiorna Bellboard.
file-damaged = Un file danneggiato è stato spostato in { $path }. Eliminalo per far sparire questo messaggio.
config-not-utf8 = { $path } non è testo UTF-8, quindi si usano i valori predefiniti. Salvalo in UTF-8.
config-bad-line = { $path }: la riga { $line } ({ $text }) non è TOML valido e viene ignorata: { $cause }.
config-crossed = { $path }: context_amber_percent supera context_red_percent, quindi per entrambi si usano i valori predefiniti. Abbassa il primo o alza il secondo.
config-bad-value = { $path }: { $problem } La riga viene ignorata.

## The engine

engine-unreachable = Il motore non risponde
engine-failed = Impossibile avviare il motore. { $cause }
engine-timed-out = Il motore non si è avviato in tempo. Il suo log è in { $folder }.
engine-incompatible = Il motore in esecuzione è alla versione { $version }, con cui questa versione non può comunicare. Aggiorna questa copia di Bellboard.
engine-not-running = Il motore non è in esecuzione.
engine-running = Il motore è in esecuzione: versione { $version }, pid { $pid }.
engine-stays = Resta attivo finché non viene arrestato, e ti avvisa con o senza editor.
engine-lingers = Si arresta un minuto dopo l’uscita dell’ultimo client.
engine-stopped = Il motore si è arrestato. Una finestra aperta dell’editor lo riavvia.
engine-would-not-stop = Il motore non si è arrestato.
engine-log = Log: { $path }

## The command line

column-state = STATO
column-name = NOME
column-age = DA
column-model = MODELLO
column-effort = SFORZO
column-context = CONTESTO
column-pid = PID
column-folder = CARTELLA
column-id = ID
column-ago = DA
column-project = PROGETTO
column-ending = FINE
column-badge = BADGE
column-desktop = DESKTOP
column-agents = AGENTI
column-git = GIT
column-branch = BRANCH
column-pull = PULL REQUEST
column-title = TITOLO
column-checks = CONTROLLI
column-review = REVISIONE
column-base = BASE
column-author = AUTORE

status-none = Nessuna sessione di agenti in esecuzione. Bellboard ha cercato in:
status-folder = { $path } ({ $agent })
status-folder-missing = { $path } ({ $agent }; la cartella non esiste)
status-hint = Avvia un agente in un terminale, o esegui `bellboard demo` per vedere sessioni fittizie.
watch-none = Nessuna sessione di agenti in esecuzione.

session-not-found = Nessuna sessione in esecuzione ha «{ $query }» come id, nome o pid. `bellboard status` le elenca.
session-ambiguous = «{ $query }» corrisponde a { $count } sessioni. Indicane una con l’id o il pid:
seen-done = Segnata come vista: { $name }
seen-still-waits = { $name } ti aspetta ancora. Un’occhiata non basta.
muted-done = Silenziata: { $name }
unmuted-done = Non silenziata: { $name }
wait-timed-out = Tempo scaduto. Lo stato di { $name } è: { $state }.

dashboard-keys-typing = Enter mantieni  Esc cancella
dashboard-keys-filtered = Esc cancella  Enter vai  s vista  m silenzia  q esci
dashboard-filter = Filtro: { $filter }
dashboard-no-match = Nessuna sessione corrisponde al filtro. Esc lo cancella.

inspect-not-a-transcript = { $path } non è la trascrizione di un agente noto a Bellboard.
inspect-skipped =
    { $count ->
        [one] { $count } riga è stata saltata: non è un record JSON o supera { $limit } MiB.
       *[other] { $count } righe sono state saltate: non sono record JSON o superano { $limit } MiB.
    }
inspect-context = { $tokens } token · { $percent } occupato · { $cached } in cache · finestra { $window }
field-name = Nome
field-id = Sessione
field-agent = Agente
field-last-turn = Ultimo turno
field-folder = Cartella
field-started = Inizio
field-last-activity = Ultima attività
field-model = Modello
field-effort = Sforzo
field-context = Contesto
field-lines = Righe
field-length = Durata
field-cache = Cache prompt
field-place = Dove
field-last-prompt = Ultimo prompt
field-last-reply = Ultima risposta

demo-label = DEMO: dati fittizi
demo-no-terminal = Questa sessione è fittizia, quindi non ha un terminale. Con una reale, Invio porta alla sua scheda dell’editor o al suo riquadro di tmux.
demo-banner = DEMO: queste sessioni sono fittizie. Sono state scritte in una cartella temporanea nei formati di Claude Code e lette come quelle reali.

## doctor

doctor-title = Bellboard { $version } su { $system }
doctor-ok = ok
doctor-note = nota
doctor-fail = ERRORE
doctor-engine-absent = Il motore non è in esecuzione. Lo avvia una finestra dell’editor o `bellboard watch`.
doctor-engine-other-version = Questo binario è alla versione { $own }. Il più recente dei due subentra al suo prossimo `bellboard watch` o ricaricamento della finestra.
doctor-fix = Rimedio: { $fix }
doctor-window =
    Una finestra di { $editor } segnala { $count ->
        [one] { $count } terminale.
       *[other] { $count } terminali.
    }
doctor-no-windows = Nessuna finestra dell’editor è connessa, quindi nessuna scheda ha indicatori. L’estensione è installata e abilitata?
doctor-no-progress = Non ha { "${progress}" } in terminal.integrated.tabs.description, quindi gli indicatori sono nascosti.
doctor-unwritable = Il terminale del processo { $pid } non accetta indicatori: { $cause }.
doctor-no-watch = Gli eventi dei file non sono disponibili, quindi i cambiamenti compaiono con un ritardo fino a due secondi: { $cause }.
doctor-folder =
    { $agent }, { $path }: { $count ->
        [one] { $count } sessione.
       *[other] { $count } sessioni.
    }
doctor-folder-missing = { $agent }, { $path }: la cartella non esiste. Verrà letta appena esisterà.
doctor-version-tested = { $agent } { $version } rientra nelle versioni testate, da { $oldest } a { $newest }.
doctor-version-old = { $agent } { $version } è precedente alle versioni testate, da { $oldest } a { $newest }. Aggiornalo.
doctor-version-new = { $agent } { $version } è successivo alle versioni testate, da { $oldest } a { $newest }. Se uno stato sembra sbagliato, aggiorna Bellboard o segnalalo allegando questo output.
doctor-session = Sessione { $id }, pid { $pid }: { $state }. { $mark }
doctor-mark-shows = La sua scheda può mostrare gli indicatori.
doctor-data = I dati salvati sono in { $path }.
doctor-stale =
    { $count ->
        [one] { $count } voce di registro o lock appartiene a un processo terminato e viene saltata.
       *[other] { $count } voci di registro o lock appartengono a processi terminati e vengono saltate.
    }
doctor-foreign =
    { $count ->
        [one] { $count } voce di registro proviene da un altro computer o container e viene saltata.
       *[other] { $count } voci di registro provengono da un altro computer o container e vengono saltate.
    }
doctor-headless =
    { $count ->
        [one] { $count } esecuzione headless non è elencata.
       *[other] { $count } esecuzioni headless non sono elencate.
    }
doctor-without-status =
    { $count ->
        [one] { $count } sessione non riporta uno stato, quindi le sue
       *[other] { $count } sessioni non riportano uno stato, quindi le loro
    } richieste di permesso appaiono come «Al lavoro», a meno che non siano attivi gli hook di Bellboard.
doctor-without-transcript =
    { $count ->
        [one] { $count } sessione non ha
       *[other] { $count } sessioni non hanno
    } una trascrizione, quindi non se ne conoscono la fine dei turni, il modello e il contesto.
doctor-server = Il server condiviso di Codex non comunica le approvazioni: { $cause }.
doctor-by-title =
    { $count ->
        [one] { $count } sessione mostra
       *[other] { $count } sessioni mostrano
    } le approvazioni solo tramite il titolo del terminale, perché nessun server condiviso le comunica.
doctor-without-title =
    { $count ->
        [one] { $count } sessione non ha né un server condiviso né un titolo del terminale noto, quindi le sue
       *[other] { $count } sessioni non hanno né un server condiviso né un titolo del terminale noto, quindi le loro
    } approvazioni appaiono come «Al lavoro».
server-silent = non risponde
server-changed = i suoi messaggi non hanno la forma che Bellboard conosce
doctor-unknown-model = La finestra di contesto di { $model } non è nota, quindi non viene mostrata una percentuale.
doctor-no-usage-cache = Impossibile leggere i dati di accesso e la cache di utilizzo in { $path }: { $cause }.
doctor-notifications = Le notifiche vanno a { $service }.
doctor-no-notifications = Nessun servizio di notifica è raggiungibile, quindi gli avvisi restano come popup nell’editor: { $cause }.
doctor-remote-notifications = La finestra è remota e questo computer non ha un tuo schermo, quindi gli avvisi restano lì come popup.
doctor-player = I suoni vengono riprodotti con { $program }.
doctor-voice = Gli avvisi vengono pronunciati con { $program }.
doctor-settings = Le impostazioni vengono lette da { $path }.
doctor-setting = { $name } = { $value } ({ $origin })

obstacle-muted = Non ha un indicatore, perché è silenziata. `bellboard unmute` lo ripristina.
obstacle-ignored = Non ha un indicatore, perché ha BELLBOARD_IGNORE nel suo ambiente.
obstacle-marks_off = Non ha un indicatore, perché mark_tabs è disattivato. Attivalo.
obstacle-chat = È una chat, quindi non ha una scheda del terminale per l’indicatore.
obstacle-detached = Non ha un indicatore, perché non vi è collegato nessun terminale dell’editor. Apri la sua riga per collegarne uno.
obstacle-outside = Non ha un indicatore, perché non è nel terminale di una finestra connessa. Con mark_other_terminals lo hanno anche gli altri terminali.
obstacle-unpaired = Non ha un indicatore, perché potrebbero mostrarla più terminali. Il prossimo turno chiarirà quale.
obstacle-editor_area = Non ha un indicatore, perché l’area dell’editor lo mostrerebbe come testo. Sposta il suo terminale nel pannello.
obstacle-no_progress = Il suo indicatore è nascosto dalla descrizione delle schede della sua finestra; vedi sopra.
obstacle-unwritable = Il suo terminale non accetta indicatori; vedi sopra.

fix-engine = Esegui `bellboard engine stop`. Se non funziona nemmeno così, termina il processo `bellboard engine run`; il prossimo client ne avvierà un altro.
fix-progress = Esegui «Bellboard: Mostra indicatori nelle schede del terminale» in quella finestra.
fix-unwritable = Premi lì Ctrl+Q, nel caso l’output sia in pausa, o apri un nuovo terminale. Deve appartenere al tuo utente.
fix-watch = Su Linux, aumenta fs.inotify.max_user_watches e fs.inotify.max_user_instances, poi esegui `bellboard engine stop`.
fix-status = Aggiorna l’agente. Oppure esegui `bellboard setup hooks` e avvia l’agente con --plugin-dir "{ $path }".
fix-notifications = Avvia un demone di notifica, come dunst. Poi, dalla tua sessione desktop, apri una finestra dell’editor o esegui `bellboard engine start`.
fix-bell = Esegui «Bellboard: Ascolta i suoni» in quella finestra e attiva il suono del campanello.
fix-transcript = Consenti all’agente di salvare le sessioni e verifica che nulla svuoti la cartella `projects`.
fix-server = Aggiorna Bellboard. Fino ad allora le approvazioni vengono lette dal titolo del terminale.
fix-title = Avvia Codex senza --no-daemon, o riavvialo in un terminale dell’editor con l’integrazione della shell, fuori da tmux.
fix-skipped = Non serve, a meno che uno stato non sembri sbagliato. Le altre righe vengono considerate.
fix-model = Aggiorna Bellboard. L’id che un provider dà a un modello potrebbe non indicare una famiglia riconoscibile.
fix-unreadable = Rendi il file leggibile per il tuo utente. Se è danneggiato, riavvia quell’agente.
fix-own-files = Fai ciò che dice la riga o rendi scrivibile la cartella. Il motore se ne accorge da solo.

origin-default = predefinito
origin-file = config.toml
origin-editor = impostato nell’editor

## The extension

extension-name = Bellboard
extension-description = Mostra su ogni scheda del terminale che cosa sta facendo il suo agente di programmazione, e quale ti aspetta.
view-sessions = Sessioni
view-usage = Utilizzo
view-projects = Progetti
view-pulls = Pull request
view-off = Questa visualizzazione è disattivata nelle impostazioni.
view-turn-on = Attivala
view-empty = Nessuna sessione di agenti in esecuzione.
view-empty-hint = Avvia Claude Code, Codex o Copilot CLI in un terminale. Comparirà qui, e la sua scheda mostrerà che cosa sta facendo.
view-empty-known = Nessuna sessione di agenti in esecuzione sui computer raggiungibili.
view-empty-here = Nessuna sessione di agenti in esecuzione in questa finestra.
view-elsewhere =
    { $count ->
        [one] Un’altra è altrove.
       *[other] Altre { $count } sono altrove.
    }
view-elsewhere-waiting =
    { $count ->
        [one] { $count } ti aspetta in un’altra finestra.
       *[other] { $count } ti aspettano in altre finestre.
    }
view-away = Il motore di Bellboard non risponde, quindi lo stato delle sessioni è sconosciuto. Nuovo tentativo…
view-connecting = Ricerca delle sessioni di agenti…
view-outdated = Bellboard è stato aggiornato in un’altra finestra.
view-new-terminal = Nuovo terminale
view-hide-triangle = Nascondi il ⚠ dell’editor sulle schede del terminale
view-hide-triangle-hint = L’editor mette sui terminali con un ambiente non aggiornato un triangolo di avviso, simile all’indicatore «Da vedere». Questa opzione disattiva terminal.integrated.environmentChangesIndicator. Deselezionandola torna il valore precedente.
view-waiting = in attesa da { $age }
view-context = Contesto { $percent }

tag-outside = esterna
tag-tmux = tmux
tag-chat = chat
tag-background = background
tag-unknown = scheda ignota

switch-pick = Vai alla sessione di un agente

command-showSessions = Mostra sessioni
command-open = Apri
command-markSeen = Segna come vista
command-mute = Silenzia
command-unmute = Non silenziare più
command-rename = Rinomina…
command-suggestName = Suggerisci un nome…
command-startSuggesting = Suggerisci nomi per questa sessione
command-stopSuggesting = Non suggerire più nomi
command-pauseAlerts = Sospendi avvisi…
command-resumeAlerts = Riattiva avvisi
command-previewSounds = Ascolta i suoni…
command-chooseSound = Scegli un file audio…
command-copyLastReply = Copia ultima risposta
command-clearContext = Cancella contesto
command-compact = Compatta
command-interrupt = Interrompi
command-close = Chiudi
command-goToNext = Vai al prossimo agente in attesa
command-switchSession = Cambia sessione…
command-resumeSessions = Riprendi sessioni…
command-showThisWindow = Mostra solo le sessioni di questa finestra
command-showAllWindows = Mostra le sessioni di tutte le finestre
command-openSettings = Apri impostazioni
command-doctor = Esegui diagnostica
command-showMarks = Mostra indicatori nelle schede del terminale
command-setUp = Configura extra…
command-checkSetUp = Verifica extra
command-undoSetUp = Rimuovi extra…
command-restoreBackup = Ripristina un backup…
command-showUsage = Mostra utilizzo
command-refreshUsage = Aggiorna utilizzo
command-showHeat = Mostra letture del calore
command-simulateHeat = Simula calore…
command-clearSimulation = Termina simulazione
command-resetColors = Reimposta colori della finestra
command-showPulls = Mostra pull request
command-refreshPulls = Aggiorna pull request
command-openPull = Apri in GitHub
command-openPullProject = Apri progetto
command-checkOutPull = Esegui checkout
command-fixPull = Correggi con Claude…
command-watchFix = Segui
command-stopFix = Arresta
command-showFixSummary = Mostra riepilogo
command-copyPullLink = Copia collegamento
command-copyPullBranch = Copia nome del branch
command-showProjects = Mostra progetti
command-switchProject = Cambia progetto…
command-customizeProject = Personalizza badge…
command-pickColor = Scegli colore del badge…
command-resetColor = Reimposta colore del badge
command-pickIcon = Scegli icona del badge…
command-shuffleIcons = Rimescola icone
command-setIconSeed = Imposta seed delle icone…
command-forgetAssignments = Dimentica badge…
command-copyProjectPath = Copia percorso
command-refreshProjects = Aggiorna progetti
command-applyTint = Applica tinta all’area di lavoro
command-removeTint = Rimuovi tinta dall’area di lavoro
command-openProjectHere = Apri in questa finestra
command-openProjectInNewWindow = Apri in una nuova finestra
command-muteProject = Silenzia progetto
command-unmuteProject = Non silenziare più il progetto
command-revealProject = Visualizza cartella
command-removeProject = Rimuovi dall’elenco
command-sortByDesktop = Ordina progetti per desktop
command-sortByOpened = Ordina progetti per ultima apertura
command-sortByName = Ordina progetti per nome
command-sortByOwn = Disponi progetti nel tuo ordine
command-addCurrentFolder = Aggiungi cartella corrente
command-importHistory = Importa progetti recenti
command-removeMissing = Rimuovi progetti mancanti
command-clearProjects = Svuota elenco dei progetti…
command-showLog = Mostra log

status-bar-name = Sessioni di Bellboard
status-bar-away = Il motore di Bellboard non risponde.

outdated = Bellboard è stato aggiornato in un’altra finestra. Ricarica questa per mantenere gli indicatori sulle sue schede.
outdated-reload = Ricarica finestra
progress-missing = Bellboard non può mostrare gli indicatori sulle schede del terminale: nella tua impostazione terminal.integrated.tabs.description manca { "${progress}" }.
progress-add = Aggiungilo
progress-present = Le schede del terminale mostrano già gli indicatori di Bellboard.
setting-failed = Bellboard non ha potuto modificare l’impostazione: { $cause }
doctor-document = Diagnostica di Bellboard
doctor-failed = Bellboard non ha potuto eseguire la diagnostica: { $cause }
setting-refused = Bellboard non ha accettato l’impostazione. { $cause }

color-needsYou = L’intestazione e l’icona delle sessioni che ti aspettano.
color-unseen = L’intestazione e l’icona delle sessioni che hanno finito e che non hai ancora visto.
color-working = L’intestazione e l’icona delle sessioni al lavoro.
color-idle = L’intestazione e l’icona delle sessioni inattive.
color-muted = L’intestazione e le righe delle sessioni silenziate.
color-failed = La nota su una sessione il cui turno è andato in errore.
color-contextLow = Una percentuale di contesto sotto la soglia ambra.
color-contextMedium = Una percentuale di contesto dalla soglia ambra in su.
color-contextHigh = Una percentuale di contesto dalla soglia rossa in su.
color-project = Le cartelle radice di un progetto con questo colore, in Esplora risorse.
color-tagBorder = Il contorno del progetto e dell’account in una riga.
color-linesAdded = Il numero di righe aggiunte da una sessione.
color-pullReady = Ciò che è a posto in una pull request.
color-pullProblem = I controlli falliti, i conflitti e le modifiche richieste di una pull request.
color-pullHeld = Una pull request bloccata o da aggiornare.
color-pullRunning = I controlli in corso di una pull request.
color-linesRemoved = Il numero di righe rimosse da una sessione.

walkthrough-title = Introduzione a Bellboard
walkthrough-description = Scopri quale agente di programmazione ti aspetta, e raggiungilo con un tasto.
walkthrough-marks = Avvia un agente
walkthrough-marks-text =
    Esegui Claude Code, Codex o Copilot CLI in un terminale. Non c’è nulla da configurare: la sua scheda mostra ⊗ quando ti aspetta, ⚠ quando ha finito e non l’hai ancora visto, e uno spinner mentre lavora.
    { "[" }Nuovo terminale](command:workbench.action.terminal.new)
walkthrough-marks-image = Schede del terminale con i loro indicatori
walkthrough-panel = Tienili tutti d’occhio
walkthrough-panel-text =
    La visualizzazione Sessioni elenca gli agenti di tutte le finestre. Soffermati su una riga per i dettagli, fai clic per raggiungere la sessione, e usa il clic destro per silenziarla, compattarla o interromperla.
    { "[" }Mostra sessioni](command:bellboard.showSessions)
walkthrough-panel-image = La visualizzazione Sessioni, con i dettagli di una sessione
walkthrough-next = Vai da quello che aspetta
walkthrough-next-text =
    Ctrl+Alt+J, o ⌥⌘J su macOS, ti porta all’agente che aspetta da più tempo, anche dall’interno di un terminale. Premi di nuovo per passare al successivo.
    { "[" }Vai al prossimo agente in attesa](command:bellboard.goToNext)
walkthrough-next-image = L’elenco proposto da «Cambia sessione»
walkthrough-dashboard = Oppure resta nel terminale
walkthrough-dashboard-text =
    In un nuovo terminale, ``bellboard`` apre lo stesso elenco come dashboard, e ``bellboard demo`` lo riempie di sessioni fittizie. Se qualcosa non torna, la diagnostica spiega perché.
    { "[" }Esegui diagnostica](command:bellboard.doctor)
walkthrough-dashboard-image = La dashboard in un terminale
