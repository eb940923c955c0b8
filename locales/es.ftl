### A model-made translation of en.ftl.

## The language

language-name = Español
language-direction = ltr
language-decimal = ,

## The status line. This section comes before the next, and is read without it.

line-context = contexto { $percent } %
line-five_hour = 5h { $percent } %
line-seven_day = semana { $percent } %

## Sessions

state-needs_you = Te necesita
state-unseen = Sin ver
state-working = Trabajando
state-idle = Inactiva
state-muted = Silenciada
state-with-age = { $state }, desde hace { $age }
group-muted = Silenciadas

count-needs_you =
    { $count ->
        [one] { $count } sesión te necesita
       *[other] { $count } sesiones te necesitan
    }
count-unseen =
    { $count ->
        [one] { $count } sesión terminó y aún no la has visto
       *[other] { $count } sesiones terminaron y aún no las has visto
    }
count-working =
    { $count ->
        [one] { $count } sesión está trabajando
       *[other] { $count } sesiones están trabajando
    }
count-muted =
    { $count ->
        [one] { $count } sesión está silenciada
       *[other] { $count } sesiones están silenciadas
    }

summary-needs_you =
    { $count ->
        [one] { $count } te necesita
       *[other] { $count } te necesitan
    }
summary-unseen = { $count } sin ver
summary-working = { $count } trabajando
summary-idle =
    { $count ->
        [one] { $count } inactiva
       *[other] { $count } inactivas
    }
summary-muted =
    { $count ->
        [one] { $count } silenciada
       *[other] { $count } silenciadas
    }

reason-permission = Permiso
reason-question = Pregunta
reason-plan = Plan por aprobar
reason-background = Terminó; sigue un comando en segundo plano
reason-failed = Falló
reason-quota = Sin cuota
reason-asked = Te preguntó algo
reason-with-subject = { $reason }: { $subject }
error-rate_limit = límite de solicitudes
error-overloaded = el servicio está sobrecargado
error-server_error = error del servidor
error-authentication_failed = se rechazó el inicio de sesión
error-billing_error = facturación
error-invalid_request = solicitud no válida
error-max_output_tokens = la respuesta era demasiado larga
note-resets = se renueva: { $time }
note-was-reset = se renovó: { $time }
note-guessed = Deducido de su salida
note-stalled = Sin actividad desde hace { $age }

muter-user = Silenciada por ti, hasta que se cierre su terminal
muter-environment = Silenciada de forma permanente por BELLBOARD_IGNORE

place-terminal = En un terminal del editor
place-outside = En un terminal fuera del editor
place-tmux = En tmux
place-chat = En el panel del propio agente en el editor
place-background = En segundo plano
place-unknown = En uno de varios terminales

peek-tokens = { $tokens } tokens
peek-cached = { $cached } en caché
peek-cache-expires = la caché expira en { $length }
peek-cache-expired = caché expirada
peek-expires = expira en { $length }
peek-expired = expirada
peek-pid = pid { $pid }

effort-minimal = Mínimo
effort-low = Bajo
effort-medium = Medio
effort-high = Alto
effort-xhigh = Muy alto
effort-max = Ultra

agent-claude = Claude Code
agent-codex = Codex
agent-copilot = Copilot CLI
agent-other = Comando

session-stand-in-name = { $folder } { $time }

age-seconds = { $count }s
age-minutes = { $count }min
age-hours = { $count }h
age-days = { $count }d
length-hours = { $hours }h { $minutes }min
length-days = { $days }d { $hours }h
moment-weekday =
    { $day ->
        [1] lun
        [2] mar
        [3] mié
        [4] jue
        [5] vie
        [6] sáb
       *[7] dom
    } { $time }
moment-date = { $day }/{ $month }/{ $year } { $time }

labelled = { $label }: { $value }
list-separator = { ", " }
list-and-more = { $names } y { $count } más
thousands = { $high } { $low }
percent = { $percent } %
estimate = ~{ $value }
unknown = –
number = { $count }
lines-added = +{ $count }
lines-removed = −{ $count }
lines-changed = +{ $added } −{ $removed }

## Acting on a session

session-closed = Esa sesión se cerró.
unavailable-done = No hay nada que cambiar.
unavailable-ignored = Esta sesión tiene BELLBOARD_IGNORE en su entorno, así que sigue silenciada.
unavailable-no_reply = Esta sesión aún no ha respondido.
unavailable-no_prompt = Esta sesión aún no ha recibido ningún prompt, así que no hay de dónde sacar un nombre.
unavailable-no_agent = Solo se puede dar nombre a la sesión de un agente. Cambia el nombre de su terminal.
unavailable-no_terminal = Esta sesión no está en un terminal de una ventana abierta del editor.
unavailable-shared_terminal = Esta sesión comparte su terminal con otras, así que no lleva el nombre del terminal.
unavailable-no_keyboard = No se envió nada: lo que se escriba ahora en ese terminal no llegaría al agente.
unavailable-in_turn = No se escribió nada: el agente está trabajando o espera tu respuesta.
unavailable-not_in_turn = No se envió nada: el agente ya se detuvo.
unavailable-not_at_prompt = No se escribió nada: el agente no está esperando un prompt. Puede que tenga un menú abierto.

open-outside = Esta sesión está en un terminal fuera del editor: pid { $pid }, en { $folder }.
open-unknown = Bellboard aún no sabe qué terminal de { $folder } muestra esta sesión. Lo sabrá en su próximo turno.
open-in-tmux = tmux muestra ahora su panel, en un terminal fuera del editor: pid { $pid }, en { $folder }.
open-no-window = La ventana del editor de esta sesión no está conectada a Bellboard: pid { $pid }, en { $folder }.
open-other-tab = La sesión se muestra ahora en la ventana de { $project }. En un navegador, solo tú puedes traerla al frente.
open-no-chat-command = La extensión de { $agent } no tiene ningún comando para mostrar un chat. Actualízala o abre el chat desde ella.
tmux-failed = tmux no lo hizo: { $cause }.
reply-unreadable = No se puede leer la transcripción de la sesión: { $cause }.
reply-copied = Se copió la última respuesta de { $name }
action-fits-none = Ahora no hay ninguna sesión con la que se pueda hacer esto.
keys-too-late = No se escribió nada: esta ventana estuvo inaccesible demasiado tiempo.
next-none = Ningún agente te está esperando

launch-failed = No se puede ejecutar { $program }: { $cause }.
launch-not-found = no está en el PATH
launch-no-claude = `claude` no está en el PATH
launch-no-folder = La carpeta de la sesión, { $folder }, ya no existe.

ask-compact = ¿Compactar el contexto de «{ $name }»?
ask-close = ¿Cerrar el terminal de «{ $name }»?
ask-close-detail = Esto finaliza el agente, el turno que tenga en curso y todo lo demás en ese terminal. Lo que hayas dejado allí a medio escribir se pierde. La conversación se conserva y puedes retomarla con «Reanudar sesiones».
ask-close-command = Esto finaliza todo lo que se ejecuta en ese terminal.
ask-close-detached = El agente sigue en ejecución, ya que este terminal solo lo muestra. Al abrir la sesión, vuelves a conectarte a él.
ask-rename = Nuevo nombre para la sesión y su terminal
ask-rename-empty = Escribe un nombre.

## Alerts

alert-who = «{ $name }»
alert-who-in = «{ $name }» en { $project }
alert-permission = { $who } pide permiso
alert-question = { $who } tiene una pregunta
alert-plan = { $who } tiene un plan por aprobar
alert-needs_you = { $who } te necesita
alert-finished = { $who } terminó
alert-failed = { $who } falló
alert-quota = { $who } se quedó sin cuota
alert-after = { $text } tras { $length }
alert-sentence = { $text }.
alert-with-subject = { $text }: { $subject }
alert-with-question = { $text }, con una pregunta para ti.
alert-with-reset = { $text }. Renovación del límite: { $time }.
alert-reminder = En espera desde { $time }: { $text }
alert-parked = { $who } no ha continuado, aunque su límite ya se renovó ({ $time }).
burst-needs_you =
    { $count ->
        [one] { $names } te necesita.
       *[other] { $count } sesiones te necesitan: { $names }.
    }
burst-reminder =
    { $count ->
        [one] { $names } sigue esperando.
       *[other] { $count } sesiones siguen esperando: { $names }.
    }
burst-parked =
    { $count ->
        [one] { $names } vuelve a tener cuota.
       *[other] { $count } sesiones vuelven a tener cuota: { $names }.
    }
burst-failed =
    { $count ->
        [one] { $names } falló.
       *[other] { $count } sesiones fallaron: { $names }.
    }
burst-finished =
    { $count ->
        [one] { $names } terminó.
       *[other] { $count } sesiones terminaron: { $names }.
    }
alert-go = Ir a la sesión
alert-snooze = Posponer
alert-dismiss = Descartar
alert-unsilence = Activar su sonido
alert-command-failed = El comando de alerta falló ({ $time }): { $cause }.

pin-name = Bellboard: agente en espera
pin-more = +{ $count }

pause-name = Bellboard: pausa
pause-pick = ¿Cuánto tiempo quieres pausar alertas, recordatorios y sonidos? Elige una duración o escribe los minutos.
pause-minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
pause-hours =
    { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }
pause-until = hasta { $time }
pause-begun = Alertas en pausa hasta { $time }.
pause-ended = Las alertas están activadas.
pause-hint = Las alertas están en pausa. Haz clic para reanudarlas.
pause-too-long = Una pausa dura 7 días como máximo. Para prescindir siempre de una alerta, desactívala en la configuración.

speech-question = { $project }: hay una pregunta.
speech-approval = { $project }: se necesita tu aprobación.
speech-finish = { $project }: el trabajo ha terminado.
speech-failure = { $project }: se ha detenido por un error.

cue-question = Pregunta
cue-approval = Aprobación
cue-finish = Finalización
sound-all = Los tres seguidos
sound-preview-pick = Elige un sonido para escucharlo.
sound-choose-pick = ¿Qué sonido quieres reemplazar por un archivo tuyo?
sound-browse = Elegir un archivo…
sound-reset = Usar el tono de Bellboard
sound-files = Sonidos
sound-refused = No se puede usar { $path } como sonido: { $cause }.
sound-too-large = ocupa más de { $limit } MB
sound-unknown-format = no contiene audio mp3, wav ni ogg
sound-no-player = No se encontró ningún reproductor de archivos { $format }. Instala uno de estos: { $programs }.
sound-no-voice = No se encontró ninguna voz, así que las alertas suenan con un tono. Instala uno de estos programas: { $programs }.
sound-failed = No se pudo reproducir un sonido: { $cause }.
sound-voice-failed = La voz falló, así que la alerta sonó con un tono: { $cause }.
sound-voice-english = La voz no pudo hablar en { $language }, así que habló en inglés: { $cause }.
sound-remote = En una ventana remota, todos los sonidos son la campana del terminal, que el editor reproduce en tu equipo.
sound-bell-silent = En una ventana remota, todos los sonidos son la campana del terminal, que el editor tiene silenciada por ahora.
sound-no-terminal = En una ventana remota, todos los sonidos son la campana de un terminal, y esta ventana no tiene ninguno.

## Names

naming-at_next_prompt = El agente no ha confirmado este nombre. Lo recibirá con tu próximo prompt.
naming-own = El agente no adoptó este nombre, así que solo lo muestra Bellboard.
naming-confirmed = El agente confirmó este nombre.
naming-unconfirmed = nombre sin confirmar
naming-blank = El nombre no puede estar vacío.
naming-done = Ahora se llama «{ $name }». { $status }
naming-asking = Pidiendo a Claude un nombre para «{ $name }»…
naming-offer = ¿Cambiar el nombre de «{ $name }» a «{ $suggestion }»?
naming-failed = Claude no dio ningún nombre: { $cause }.
naming-offer-title = { $failure } ¿Usar el título del propio agente, como «{ $suggestion }»?
naming-no-answer = su respuesta no era un nombre
naming-from-title = { $failure } Este sale del título del propio agente.
naming-timed-out =
    no respondió en { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }
naming-accept = Aceptar
naming-edit = Editar
naming-no = No
naming-ask = Nuevo nombre para la sesión
naming-copy = Copiar nombre

## Resuming

ended-cut_off = Cortada
ended-ended_by_user = Finalizada por ti
ended-unknown = Finalizada sin seguimiento
ended-mid-turn = { $reason }, a mitad de turno
resume-offer =
    { $count ->
        [one] Se cortó una sesión de agente: { $names }.
       *[other] Se cortaron { $count } sesiones de agentes: { $names }.
    }
resume-offer-name-mid-turn = { $name } (a mitad de turno)
resume-all =
    { $count ->
        [one] Reanudar
       *[other] Reanudar todas
    }
resume-choose = Elegir…
resume-pick = Elige las sesiones que quieres reanudar, cada una en su propio terminal
resume-ago = última actividad hace { $age }
resume-none = No hay ninguna sesión que reanudar. Bellboard recuerda las que ha visto en ejecución en los últimos 30 días.
resume-hint = `bellboard resume ID` reanuda una en este terminal.
resume-still-runs = { $name } sigue en ejecución, con el pid { $pid }.
resume-was-mid-turn = { $name } finalizó a mitad de un turno. Revisa qué dejó a medias y dile que continúe.

## explain

explain-needs_you = El agente indica que te espera. Este estado solo se quita cuando el agente continúa.
explain-unseen = Terminó un turno después de tu último vistazo. Este estado se quita con otro vistazo o con otro prompt.
explain-working = El agente indica que hay un turno o un subagente en curso, o que lo había hace menos de 250 ms.
explain-background = No hay ningún turno en curso, pero sigue en ejecución un comando iniciado en uno. Durante un tiempo, eso cuenta como trabajo.
explain-idle = No hay ningún turno en curso, ni ha terminado ninguno desde la última vez que miraste o escribiste allí.
explain-evidence = Indicios
explain-dated = { $says } ({ $time })
explain-changes = Cambios recientes
explain-no-engine = Se desconocen: los guarda el motor, que no está en ejecución.

source-process = El sistema
source-looks = Tus vistazos
source-settings = Configuración
source-mute = Silencio
source-terminal = Su terminal
evidence-process = El proceso { $pid } sigue vivo, y es en el que se ejecuta o se muestra la sesión.
evidence-idle = El agente está inactivo.
evidence-busy = El agente está ocupado.
evidence-shell = No hay ningún turno en curso, pero sí un comando en segundo plano.
evidence-permission = El agente espera en una solicitud de permiso.
evidence-input = El agente espera una respuesta.
evidence-waiting = El agente espera algo que Bellboard desconoce.
evidence-no-status = No indica ningún estado, así que decide la transcripción.
evidence-unreadable = No se puede leer: { $cause }.
evidence-no-transcript = No existe. El agente la crea con el primer prompt.
evidence-no-turn = Ningún turno ha llegado a su fin desde la última interrupción, rechazo o comando.
evidence-turn-open =
    { $calls ->
        [0] Hay un turno abierto.
        [one] Hay un turno abierto y { $calls } llamada a herramienta sin resultado.
       *[other] Hay un turno abierto y { $calls } llamadas a herramientas sin resultado.
    }
evidence-replied = El último turno terminó con una respuesta.
evidence-asked = El último turno terminó con una pregunta.
evidence-failed = El último turno terminó con un error de la API.
evidence-quota = El último turno terminó al agotarse la cuota.
evidence-lock = Lo retiene el proceso { $pid }.
evidence-own-terminal = Se ejecuta en su propio proceso, así que no hay duda sobre el terminal.
evidence-unattached = Ningún terminal la muestra, pero el servidor compartido de Codex continúa su turno.
evidence-title-asks = Su título pide una acción.
evidence-output = El estado es una deducción: trabaja mientras el comando escribe y termina cuando deja de hacerlo.
evidence-shell-command = La integración de shell del editor informa de este comando.
evidence-looked = Tu último vistazo a esta sesión.
evidence-never-looked = No has mirado esta sesión. Lo que terminó antes del primer inicio de Bellboard cuenta como visto.
evidence-background-timeout = Un comando en segundo plano mantiene la sesión trabajando durante { $timeout } tras su turno.

## Heat

band-cold = Frío
band-warm = Templado
band-toasty = Cálido
band-hot = Caliente
band-blazing = Ardiente
band-critical = Crítico
band-meltdown = Fusión
metric-context = Contexto
metric-five_hour = Límite de cinco horas
metric-weekly = Límite semanal
metric-focus = Enfoque
brief-context = Contexto
brief-five_hour = 5h
brief-weekly = Semana
brief-focus = Enfoque
basis-agent = tal como lo muestra el agente
basis-window = de toda la ventana de contexto
basis-compaction = del camino hasta la compactación

heat-name = Bellboard: calor
heat-word-critical = COMPACTAR
heat-word-limit = (LÍMITE: { $limit })
heat-word-meltdown = FUSIÓN
heat-headline = { $band }: { $metric } { $percent }
heat-unknown = Aún no se sabe cuánto contexto está ocupado.
heat-labelled = { $label } { $value }
heat-ended = { $name } (finalizada)
heat-focus-note = El enfoque es la proporción de tokens de la conversación relacionados con archivos aún en uso. No mide el significado ni es una proporción de la ventana de contexto.
heat-simulated = (simulado)
heat-simulated-note = Esto es una simulación. Termina con «Quitar simulación».
heat-simulate-pick = Elige un nivel o escribe un porcentaje
heat-from = desde el { $percent } %
heat-readings-pick = El calor de cada sesión. Elige una para ir a ella.
heat-readings-none = Ninguna sesión tiene lecturas todavía. Aparecen con la primera respuesta de un agente.
heat-followed = esta ventana la sigue
heat-has-ended = finalizada

tint-anyway = Teñir de todos modos
tint-not-here = No en esta área de trabajo
tint-stop = Dejar de teñir
tint-open-settings = Abrir archivo de configuración
tint-no-folder = Bellboard no puede teñir una ventana sin carpeta. Abre una o establece bellboard.tint en «global».
tint-reset = Se quitaron los colores de Bellboard.
tint-comes-back = Se quitaron los colores de Bellboard. Volverán cuando cambie el calor o el distintivo.

## Quota

limit-five_hour = Cinco horas
limit-seven_day = Semanal
limit-of-length = Límite de { $length }
limit-of-model = { $limit }, solo { $model }
pace-today = Hoy
pace-three_days = 3 días anteriores
pace-period = Promedio del periodo
outlook-runs_out =
    Alcanza para { $length }, hasta { $time }, a { $rate ->
        [one] { $rate } punto
       *[other] { $rate } puntos
    } por hora
outlook-resets_first =
    Se renueva antes; alcanza para { $length } a { $rate ->
        [one] { $rate } punto
       *[other] { $rate } puntos
    } por hora
outlook-spent = No queda nada
outlook-unused = Sin uso, así que no se agota
outlook-too_early = Historial insuficiente: es su primera hora
outlook-too_little_history = Historial insuficiente
outlook-over-a-year = más de un año

usage-used = { $percent } usado
usage-resets = se renueva en { $length } ({ $time })
usage-was-reset = Se desconoce desde su renovación ({ $time })
usage-unknown = Desconocido
usage-money = { $used } de { $budget } { $currency }
usage-money-uncapped = Gasto de { $used } { $currency }, sin tope
usage-stale = Lectura de hace { $age }; no incluye el uso posterior. { $how }
refresh-claude = Para actualizarla, ejecuta /usage en Claude Code, o `bellboard usage --refresh`.
refresh-codex = Para actualizarla, envía un prompt a Codex.
usage-none = Aún no se ha leído ninguna cuota.
usage-none-hint = Los límites aparecen al iniciar sesión con una suscripción: se leen de las respuestas de Codex, y de la línea de estado o /usage de Claude Code.
usage-none-hint-cli = Los límites aparecen al iniciar sesión con una suscripción. Ejecuta `bellboard setup statusline`, usa /usage en Claude Code o envía un prompt a Codex.
usage-no-such-limit = No hay ningún límite llamado { $name }. Existen estos: { $names }.
usage-refresh-failed = No se puede ejecutar `claude -p /usage` para { $folder }: { $cause }.
usage-not-signed-in = En ninguna carpeta de configuración de Claude Code se ha iniciado sesión con una suscripción, así que no se obtuvo nada.
usage-chart = Uso de este periodo, con las proyecciones
usage-warning-title = La cuota llegó al { $percent } %: { $limit }
usage-connecting = Leyendo los límites…

## Set-up

part-statusline = Línea de estado
part-hooks = Hooks
part-skill = /remaining
part-tabs = Descripción de pestaña
part-copilot = Spinner de Copilot
part-old_hooks = Hooks en conflicto
part-about-statusline = Cifras exactas de contexto y cuota de Claude Code. Si tienes tu propia línea de estado, se sigue mostrando.
part-about-hooks = Un plugin de Claude Code que indica antes qué herramienta está pendiente, informa del tipo de error y cambia el nombre de una sesión sin escribir en su terminal.
part-about-skill = Un comando de Claude Code que muestra el informe de uso.
part-about-tabs = Permite ver las marcas si has definido tu propia descripción de pestaña.
part-about-copilot = Desactiva la marca de progreso que oculta la de Bellboard.
part-about-old_hooks = Quita los hooks tuyos que escriben marcas. Al deshacer, se restauran.

setup-done = { $path } ya lo tiene.
setup-missing = { $path } aún no lo tiene.
setup-removed = { $path } lo tenía, pero algo lo quitó.
setup-outdated = { $path } lo tiene con otra forma.
setup-linked = { $path } es un enlace a un archivo que se modifica de todos modos.
setup-no-binary = El binario que ejecuta, { $path }, ya no está o no se puede ejecutar. `bellboard setup` lo repone.
setup-nowhere = No hace falta: no se encontró configuración de ese programa.
setup-tabs-default = No hace falta: { $path } no define ninguna descripción de pestaña.
setup-tabs-hidden = { $path } define una descripción de pestaña que oculta las marcas.
setup-copilot-competes = { $path } deja activada la marca de progreso de Copilot.
setup-own-skill = Tienes tu propio /remaining, así que { $path } no se modifica.
setup-old-hooks = { $path } tiene hooks que escriben marcas en conflicto. `bellboard setup old-hooks` los quita y --undo los restaura.
setup-will-take-hooks = { $path } tiene hooks que escriben marcas. También dejarán de hacer todo lo demás.
setup-will-put-back = Tus hooks se restauran en { $path }.
setup-other-command = { $path } recibe el nuevo comando.
setup-command-runs-us = { $path } no se modifica: el nuevo comando ya ejecuta `bellboard statusline`.
setup-own-plugin = { $path } no se modifica: esa carpeta contiene un plugin tuyo.
setup-record-damaged = El registro de la instalación, { $path }, está dañado, así que al deshacer se omiten tabs, copilot y old-hooks. `bellboard setup --restore` aún tiene las copias de seguridad.
setup-no-old-hooks = { $path } no tiene ningún hook que escriba marcas.
setup-not-our-file = { $path } no está como lo escribió Bellboard y no se modifica. Elimínalo para que se escriba de nuevo.
setup-not-our-wrapper = { $path } tiene una línea de estado que ejecuta Bellboard a su manera. Edita ese comando a mano.
setup-hooks-disabled = { $path } no se modifica: la configuración de Claude Code tiene disableAllHooks, que desactiva la línea de estado y los hooks.
setup-no-shell = { $path } no se modifica: los comandos necesitan Git Bash, que no se encontró.
setup-read-only = { $path } es de solo lectura y no se modifica.
setup-folder-read-only = { $path } no se modifica: su carpeta, { $folder }, es de solo lectura.
setup-owned = { $path } no se modifica: { $marker } indica que su carpeta es de otra herramienta.
setup-unusable = No se puede usar { $path }: { $cause }. Corrígelo o indica solo las demás partes.
setup-not-json = JSON no válido en la línea { $line }, columna { $column } ({ $cause })
setup-not-an-object = no contiene un objeto JSON
setup-not-text = no es UTF-8 ni UTF-16 con marca de orden de bytes
setup-blank = está en blanco, y solo un archivo inexistente cuenta como vacío
setup-odd-value = { $key } no tiene la forma que Bellboard conoce
setup-too-large = supera el límite de { $limit } MiB
setup-will-undo = Se quita de { $path }.
setup-left-alone = { $path } ya no lo tiene como lo escribió Bellboard y no se modifica.
setup-nothing-installed = No hay nada de Bellboard que quitar.
setup-will-restore = Se hace una copia de seguridad de { $path } y luego se reemplaza.
setup-same-as-backup = { $path } es igual que esa copia de seguridad.
setup-no-backups = No hay copias de seguridad. Se hace una antes de cada cambio en un archivo tuyo.
setup-no-such-backup = No existe la copia de seguridad «{ $backup }». `bellboard setup --restore` muestra las que hay.
setup-which-backup = ¿Cuál quieres restaurar?
setup-no-backup-picked = No se cambió nada. Indica una copia de seguridad por su número: `bellboard setup --restore 1`.
setup-file-changed = { $path } cambió después de la vista previa y no se modifica. Repite la instalación.
setup-changed-meanwhile = Un archivo cambió después de la vista previa, así que no se escribió nada. Repite la instalación.
setup-edit = editar
setup-confirm = ¿Escribir estos cambios? [y/N]
setup-unanswered = No se cambió nada: no hubo respuesta. En un script, agrega --yes.
setup-unchanged = No se cambió nada.
setup-installed = Listo. Los hooks y /remaining se cargan en las sesiones nuevas. `bellboard setup --undo` lo quita todo.
setup-installed-editor = Listo. Los hooks y /remaining se cargan en las sesiones nuevas. «Bellboard: Quitar extras» lo deshace todo.
setup-in-order = nada que hacer
setup-applied = Listo.
setup-pick = Elige los extras que quieres instalar. Verás un diff antes de que se escriba nada.
setup-pick-undo = Elige los extras que quieres quitar. Verás un diff antes de que se escriba nada.
setup-pick-backup = Elige una copia de seguridad. Verás un diff antes de que se escriba nada.
setup-document = Instalación de Bellboard
setup-ask = ¿Escribir los cambios que se muestran en el editor?
setup-write = Escribir los cambios
setup-cancel = Cancelar
setup-offer = Los extras opcionales de Bellboard aportan cifras exactas de contexto y cuota, y marcas más estables para Copilot CLI. Antes verás un diff, y se puede deshacer.
setup-offer-review = Revisar…
setup-offer-never = No volver a preguntar
setup-offer-line = Instalar los extras opcionales…

## Uninstalling

uninstall-will-untint = Se quitará el tinte de { $path }.
uninstall-plan = Se detendrá el motor, se quitarán sus marcas y se eliminará { $path }.
uninstall-with-data = Se eliminarán la configuración y todo lo guardado en { $path }, incluidas las copias de seguridad.
uninstall-keeps-data = Se conservan la configuración y lo guardado en { $path }. --data los elimina.
uninstall-confirm = ¿Desinstalar Bellboard? [y/N]
uninstall-fix-runs = Claude sigue corrigiendo { $name }. Deja que termine o detenlo, y luego desinstala.
uninstall-incomplete = Se detuvo el motor, pero no se pudo restaurar un archivo de los indicados arriba. Se conservaron los archivos de Bellboard para que puedas volver a intentarlo.
uninstall-done =
    { $windows ->
        [0] Se desinstaló Bellboard. Quita también su extensión de tus editores, o volverá a iniciarse con ellos.
       *[other] Se desinstaló Bellboard, que queda inactivo en las ventanas abiertas. Quita su extensión antes de recargarlas, o volverá a iniciarse.
    }
uninstalled = Se desinstaló Bellboard.
view-removed = Se desinstaló Bellboard. Quita la extensión, o recarga la ventana para iniciarlo de nuevo.

## Projects

maker-claude = Claude
maker-codex = Codex
maker-copilot = Copilot
maker-other = Comando
doing-needs_you =
    { $count ->
        [one] { $agent } te necesita
       *[other] { $agent }: { $count } te necesitan
    }
doing-working =
    { $count ->
        [one] { $agent } trabajando
       *[other] { $agent }: { $count } trabajando
    }
doing-done = { $agent } terminó
doing-failed = { $agent } falló
doing-finished = Terminó: { $time }
doing-finished-after = Terminó: { $time }, tras { $length }

stage-not_committed = Sin commit
stage-not_pushed = Sin push
stage-not_merged = Sin merge
stage-clean = Limpio
operation-rebase = Rebase en curso
operation-patches = Aplicando parches
operation-merge = Merge en curso
operation-cherry_pick = Cherry-pick en curso
operation-revert = Revert en curso
operation-bisect = Bisect en curso
git-empty = Aún no hay commits
git-committed = Commit hecho
git-pushed = Push hecho
git-gone = Upstream eliminado
git-pushes-unknown = Este clon no guarda copia de la rama remota, así que no se sabe de qué se ha hecho push
git-no-remote = Sin remoto
git-no-upstream = Sin upstream
git-detached = HEAD desacoplado en { $commit }
git-conflicts =
    { $count ->
        [one] { $count } archivo con conflictos
       *[other] { $count } archivos con conflictos
    }
git-changed =
    { $count ->
        [one] { $count } archivo modificado
       *[other] { $count } archivos modificados
    }
git-untracked =
    { $count ->
        [one] { $count } archivo o carpeta sin seguimiento
       *[other] { $count } archivos o carpetas sin seguimiento
    }
git-unpushed =
    { $count ->
        [one] { $count } commit sin push
       *[other] { $count } commits sin push
    }
git-behind =
    { $count ->
        [one] { $count } commit por detrás de { $upstream }
       *[other] { $count } commits por detrás de { $upstream }
    }
git-unmerged =
    { $count ->
        [one] { $count } commit que no está en { $default }
       *[other] { $count } commits que no están en { $default }
    }
git-merged = Todos sus commits están en { $default }
git-level = Al día con { $upstream }
git-upstream-gone = Se eliminó { $upstream }
git-lacks-upstream = La rama no tiene upstream
git-lacks-default = No se conoce la rama predeterminada
git-lacks-remote = El repositorio no tiene remoto
git-no-repository = Sin repositorio
git-absent = Sin git
git-absent-detail = git no está en el PATH.
git-untrusted = No es de confianza
git-untrusted-detail = Bellboard no ejecuta comandos de git en un área de trabajo que no sea de confianza.
git-slow = git no responde
git-slow-detail = El repositorio es muy grande o su disco no responde.
git-failed = git falló
git-shared = Checkout compartido
git-shared-with = Trabaja en el mismo checkout que { $names }. Pueden sobrescribirse los cambios entre sí.

fault-missing = No encontrado
fault-missing-detail = Se movió o se eliminó.
fault-incomplete = Falta una carpeta
fault-incomplete-detail = Una de sus carpetas ya no está o no responde.
fault-unreachable = No responde
fault-unreachable-detail = Su disco deniega el acceso o no responde.

project-unknown = Ese proyecto ya no está en la lista.
project-none = Esta ventana no tiene ninguna carpeta abierta.
project-closed = La ventana de ese proyecto se cerró.
project-missing = { $path } ya no existe.
project-silent = El disco de { $path } no responde.
project-other-tab = { $name } está abierto en otra pestaña. En un navegador, solo tú puedes traerla al frente.
project-is-closed = cerrado
project-state-open = Abierto
project-state-closed = Reciente
project-state-muted = Silenciado
project-this-window = esta ventana
project-muted = Silenciado: no da alertas ni se ancla
project-desktop = Escritorio { $number }
project-moving = Moviendo su escritorio…
project-opened = Abierto por última vez hace { $age }
project-copied = Se copió { $path }
project-added = { $name } está en la lista de proyectos.
project-removed = { $path } queda oculto hasta que vuelvas a abrirlo
project-new-window = Abrir en una ventana nueva
projects-open = Abiertos
projects-closed = Recientes
projects-empty = Aún no hay proyectos.
projects-open-folder = Abrir carpeta…
projects-switch = Ve a la ventana de un proyecto, o ábrelo
projects-no-history = El editor no proporciona su lista de recientes.
projects-clear = ¿Borrar la lista de proyectos?
projects-clear-detail = Los abiertos y los silenciados se quedan. No se toca ninguna carpeta y se recuerdan los distintivos. «Importar proyectos recientes» recupera los demás.
projects-clear-confirm = Borrar lista
projects-imported =
    { $count ->
        [0] No hay proyectos nuevos en la lista de recientes del editor.
        [one] Se agregó { $count } proyecto.
       *[other] Se agregaron { $count } proyectos.
    }
projects-removed =
    { $count ->
        [0] No falta ningún proyecto.
        [one] Se quitó { $count } proyecto no encontrado.
       *[other] Se quitaron { $count } proyectos no encontrados.
    }
projects-no-desktops = No se conoce el escritorio de ninguna ventana; mientras tanto, la lista se ordena por última apertura.
sort-desktop = por escritorio
sort-opened = por última apertura
sort-name = por nombre
sort-own = en tu orden

move-not-open = Mientras la lista siga tus escritorios, solo los proyectos abiertos pueden cambiar de lugar.
move-unplaced = Bellboard aún no sabe en qué escritorio está { $name }. Haz clic una vez en su ventana.
move-busy = Todavía se está moviendo otro escritorio.
move-unconfirmed = No se movió el escritorio: el gestor de ventanas no lo hizo.
move-no_permission = No se movió el escritorio: autoriza tu editor en Ajustes del Sistema › Privacidad y seguridad › Accesibilidad y vuelve a intentarlo.
move-other_display = No se movió el escritorio: esos dos están en pantallas distintas.
move-called_off = No se movió el escritorio: soltarlo ahí podría haber creado una vista dividida.
move-failed = No se movió el escritorio: { $cause }.
move-announced = { $name } es ahora el número { $number } de { $count }

update-ready = Bellboard se actualizó a la versión { $version }, y los agentes de esta ventana están inactivos. Recárgala para usar la nueva versión.

## Pull requests

checks-passing = en verde
checks-failing = { $count } con error
checks-running = en curso
checks-none = sin checks
checks-unknown = checks sin datos
review-approved = aprobado
review-changes_requested = cambios pedidos
review-needs_review = falta revisión
review-commented = comentado
review-none = sin revisión
base-conflicts = conflictos
base-must_update =
    { $count ->
        [0] atrasado
       *[other] { $count } por detrás
    }
base-behind = { $count } por detrás
base-up_to_date = al día
base-ready = listo para merge
base-blocked = bloqueado
base-unknown = aún sin datos
standing-ready =
    { $count ->
        [one] { $count } listo
       *[other] { $count } listos
    }
standing-failing = { $count } con error
standing-conflicts = { $count } con conflictos
standing-changes_requested = { $count } con cambios pedidos
standing-behind =
    { $count ->
        [one] { $count } atrasado
       *[other] { $count } atrasados
    }
standing-running = { $count } en curso
standing-awaiting_review = { $count } por revisar
standing-blocked =
    { $count ->
        [one] { $count } bloqueado
       *[other] { $count } bloqueados
    }
standing-draft =
    { $count ->
        [one] { $count } borrador
       *[other] { $count } borradores
    }
standing-ready-detail = Todo está en verde y GitHub permite el merge.
standing-failing-detail = Falló un check.
standing-conflicts-detail = La rama tiene conflictos con su base.
standing-changes_requested-detail = Un revisor pidió cambios.
standing-behind-detail = El repositorio solo permite el merge de ramas que están al día.
standing-running-detail = Aún hay checks en curso.
standing-awaiting_review-detail = Se requiere o se ha pedido una revisión.
standing-draft-detail = Aún no está marcado como listo para revisión.
opinion-approved = { $name } lo aprobó
opinion-changes_requested = { $name } pidió cambios
opinion-commented = { $name } comentó
opinion-requested = { $name } tiene pendiente la revisión
opinion-unnamed = Un revisor

pulls-loading = Consultando a GitHub…
pulls-empty = No hay pull requests abiertos.
pulls-empty-hint = Aquí aparecen los tuyos y los que piden tu revisión.
pulls-updated = Actualizado hace { $age }
pulls-updating = Actualizando…
pulls-others = Otros
pulls-checked-out = Con checkout aquí
pulls-sign-in = Iniciar sesión en GitHub
pulls-try-again = Reintentar
pulls-set-enterprise = Para iniciar sesión en { $host } desde el editor, pon su dirección en github-enterprise.uri. O ejecuta `gh auth login --hostname { $host }`.
pulls-count =
    { $count ->
        [one] { $count } pull request
       *[other] { $count } pull requests
    }
pulls-asking =
    { $count ->
        [one] { $count } te espera
       *[other] { $count } te esperan
    }
pulls-asking-detail = Se pidió tu revisión, o te lo asignaron.
pull-draft = Borrador
pull-draft-title = Borrador: { $title }
pull-ghost = ghost
pull-opened = Abierto por { $author }, actualizado hace { $age }
pull-branches = { $branch } hacia { $base }
pull-asks-review = Se pidió tu revisión
pull-assigned = Asignado a ti
pull-checks = { $passing } en verde, { $failing } con error, { $running } en curso
pull-threads =
    { $count ->
        [one] { $count } conversación sin resolver
       *[other] { $count } conversaciones sin resolver
    }
pull-behind =
    { $count ->
        [one] { $count } commit por detrás de { $base }
       *[other] { $count } commits por detrás de { $base }
    }
pull-more = y { $count } más
pull-checked-out = Con checkout en
pull-agent = Agente en esta rama: { $state }
pull-checking-out = Haciendo checkout…
pull-copied = Se copió { $text }
pull-gone = Ese pull request ya no está en la lista.
pull-no-clone = Ningún proyecto es un clon de ese repositorio.

github-signed-out = No has iniciado sesión en { $host }. Hazlo desde el editor o ejecuta `gh auth login`.
github-refused = { $host } rechazó el token ({ $cause }). Ejecuta `gh auth login` o vuelve a iniciar sesión.
github-offline = No se puede conectar con { $host }: { $cause }.
github-limited = Se alcanzó el límite de solicitudes de { $host }.
github-limited-until = Se alcanzó el límite de solicitudes de { $host }. Próxima consulta de Bellboard: { $time }.
github-failed = { $host } falló: { $cause }.
github-no-answer = lo que envió no responde a la consulta
github-partial = { $host } solo respondió en parte: { $cause }
github-too-many = Solo se muestran los { $count } pull requests más recientes, primero los tuyos.

check-out-ask = ¿Hacer checkout de { $branch }?
check-out-agent = Hay un agente trabajando en este checkout. Sus archivos cambiarían mientras trabaja.
check-out-changes = Hay cambios sin commit. Se llevarán a la rama; si git no puede hacerlo, no cambia nada.
check-out-unsure = git no indicó si hay cambios sin commit. No se perdería ninguno.
check-out-not-here = Esta ventana no tiene abierto ningún clon de ese repositorio.
check-out-busy = Se está haciendo checkout de otro pull request.
check-out-created = Se hizo checkout de #{ $number } en la nueva rama { $branch }.
check-out-forwarded = Se hizo checkout de { $branch } y se puso al día con #{ $number }.
check-out-level = Se hizo checkout de { $branch }, que está al día con #{ $number }.
check-out-ahead = Se hizo checkout de { $branch }. Tiene commits que no están en #{ $number }.
check-out-diverged = Se hizo checkout de { $branch }, pero se dejó como estaba: ha divergido de #{ $number }.
check-out-failed = No se puede hacer checkout de #{ $number }: { $cause }.
check-out-no-name = ya hay otras ramas llamadas { $names }
git-not-found = git no está en el PATH
git-timed-out = git no terminó en diez minutos

flaw-conflicts = conflictos
flaw-behind = rama atrasada
flaw-checks = checks con error
flaw-feedback = comentarios de los revisores
progress-needs_you = Te necesita
progress-needs_trust = Te necesita
progress-fixing = Corrigiendo
progress-starting = Corrigiendo
progress-ending = Finalizando
progress-needs_trust-detail = Claude Code pregunta en un terminal si confías en esta carpeta.
progress-fixing-detail = Claude lo está corrigiendo en su propio worktree.
progress-starting-detail = Se está creando el worktree de Claude.
progress-ending-detail = Se está finalizando la sesión de Claude y comprobando si queda trabajo en su worktree.
fix-ask = ¿Corregir { $name } con Claude?
fix-confirm = Corregir y hacer force push
fix-session-name = Corregir { $name }
fix-trust-terminal = ¿Confías en esta carpeta?
fix-trust = La corrección continuará cuando confíes en la carpeta.
fix-runs = Claude ya está corrigiendo ese pull request.
fix-over = Esa corrección ya terminó.
fix-no-session = La sesión de esa corrección aún no ha empezado.
fix-no-report = No ha terminado ninguna corrección de ese pull request últimamente.
fix-no-words = Claude no dejó ningún resumen.
fix-unwatched = No se puede seguir una corrección mientras watch_claude esté desactivado.
fix-taken = Hay una sesión o una ventana en { $path }. Ciérrala primero.
fix-failed = No se puede corregir { $name }: { $cause }.
fix-no-branch = Se eliminó su rama
fix-not-trusted = No se le ha indicado a Claude Code que confíe en la carpeta
fix-not-a-worktree = no es un worktree de este clon
fix-still-runs = La sesión que corrige { $name } no se ha detenido. Vuelve a probar con «Detener», o usa «Observar» y finalízala allí.
fix-end-finished = Claude terminó con { $name }.
fix-end-stopped = Se detuvo la corrección de { $name }.
fix-end-vanished = La sesión de Claude para { $name } se cerró antes de terminar.
fix-end-not_started = La corrección de { $name } no se inició.
fix-end-cut_off = La corrección de { $name } no se inició porque el motor de Bellboard se detuvo entretanto. Vuelve a pedirla.
fix-quote = «{ $words }»
fix-open-worktree = Abrir worktree
kept-changes = Su worktree se conserva en { $path } porque tiene cambios sin commit.
kept-ignored = Su worktree se conserva en { $path } porque contiene { $cause }, que git ignora.
kept-operation = Su worktree se conserva en { $path } porque tiene un rebase o un merge en curso.
kept-commits = Su worktree se conserva en { $path } porque tiene commits que no están en GitHub.
kept-in-use = Su worktree se conserva en { $path } porque está en uso.
kept-unsure = Su worktree se conserva en { $path } porque no se pudo confirmar que todo esté en GitHub ({ $cause }).

## Other hosts

host-connecting = Conectando con { $host }…
host-connected = { $host } está conectado.
host-out_of_reach =
    { $count ->
        [0] { $host } está inaccesible: { $cause }.
        [one] { $host } está inaccesible, y allí te necesitaba { $count } sesión: { $cause }.
       *[other] { $host } está inaccesible, y allí te necesitaban { $count } sesiones: { $cause }.
    }
host-duplicate = { $host } es este equipo, o también figura con otro nombre.
host-not_followed = Solo se hace seguimiento de { $host } mientras haya una ventana, el tablero o `bellboard watch` abiertos, o tras `bellboard engine start`.
host-project = { $project } en { $host }
host-says = En { $host }: { $message }
host-no-ssh = ssh no está en el PATH
host-no-bellboard = Bellboard no está instalado allí
host-silent = dejó de responder
host-closed = se cerró la conexión
host-too-old = su Bellboard, { $version }, no es compatible con este. Actualiza ambos
host-garbled = no se entiende lo que envió. Actualiza Bellboard en ambos equipos
host-unanswered = { $host } no responde.
fix-host = Comprueba que `ssh -o BatchMode=yes { $host } bellboard --version` funcione aquí sin preguntar nada.

## Badges

badge-name = Bellboard: proyecto
badge-described = { $color }, { $icon }
badge-click = Haz clic para personalizar
badge-spoken = Proyecto { $name }: { $badge }
badge-not-a-color = «{ $value }» no es un color. Escribe uno como #ff8800.
badge-not-an-icon = No hay ningún icono llamado «{ $value }».
badge-seed-too-long = Una semilla puede tener { $most } caracteres como máximo.
badge-title = Personalizar { $name }
badge-preview = Vista previa
badge-color = Color
badge-icon = Icono
badge-auto = Auto
badge-auto-is = Auto: { $value }
badge-custom = Color personalizado
badge-custom-digits = Color personalizado como #rrggbb
badge-search = Busca iconos, como «dinero» o «teléfono»
badge-no-match = Ningún icono coincide con «{ $query }».
badge-in-use = En uso en { $names }
badge-legend = Un punto señala lo que ya usa otro proyecto.
badge-family = El icono también se aplica a { $names }.
badge-current = actual
badge-pick-color = Elige un color para { $name } o escribe uno como #ff8800
badge-pick-icon = Elige un icono para { $name }
badge-seed = Cualquier texto. La misma semilla da los mismos iconos, y una vacía da los iniciales.
badge-forget = ¿Olvidar los colores e iconos de todos los proyectos?
badge-forget-detail = Cada proyecto los recibirá de nuevo a partir de su nombre.
badge-forget-automatic = Conservar los que elegí
badge-forget-all = Olvidar también los que elegí

hue-red = Rojo
hue-orange = Naranja
hue-yellow = Amarillo
hue-olive = Oliva
hue-lime = Lima
hue-green = Verde
hue-mint = Menta
hue-teal = Turquesa
hue-sky = Celeste
hue-blue = Azul
hue-violet = Violeta
hue-magenta = Magenta
hue-pink = Rosa
hue-sand = Arena

icons-things = Objetos
icon-archive = archivador, archivo, caja, almacenamiento, crate
icon-beaker = matraz, probeta, laboratorio, ciencia, experimento, prueba, test
icon-book = libro, lectura, documentación, docs, manual
icon-bookmark = marcador, cinta, guardado
icon-briefcase = maletín, trabajo, empleo, negocio, cliente
icon-coffee = café, taza, té, bebida, descanso, java
icon-compass = brújula, dirección, navegación, explorar
icon-gift = regalo, obsequio, cumpleaños, recompensa
icon-jersey = camiseta, camisa, deporte, equipo, ropa
icon-key = llave, clave, contraseña, secreto, login, auth
icon-lightbulb = bombilla, idea, lámpara, luz, foco
icon-lock = candado, cerradura, seguridad, privado, auth
icon-magnet = imán, atraer, magnético
icon-package = paquete, caja, envío, entrega, tienda
icon-paintcan = bote de pintura, pintura, cubo, tema, diseño
icon-pinned = chincheta, tachuela, pin, aviso
icon-plug = enchufe, corriente, plugin, conectar, socket
icon-rocket = cohete, lanzamiento, espacio, despliegue, deploy, rápido
icon-shield = escudo, seguridad, proteger, defensa
icon-symbol-ruler = regla, medir, tamaño
icon-tag = etiqueta, tag, precio, versión, release, tienda
icon-telescope = telescopio, astronomía, espacio, investigación, mirar
icon-tools = herramientas, llave inglesa, destornillador, reparar, build
icon-trash = papelera, basura, residuos, desechable
icon-wand = varita, magia, mago, asistente
icon-watch = reloj, hora, tiempo, temporizador

icons-nature = Naturaleza y criaturas
icon-bug = bicho, insecto, escarabajo, error, bug, depurar
icon-cloud = nube, clima, cielo, hosting, cloud
icon-eye = ojo, observar, ver, vista, vigilar
icon-globe = globo terráqueo, mundo, tierra, web, internet, sitio
icon-heart = corazón, amor, salud, me gusta
icon-hubot = androide, bot, robot, asistente
icon-octoface = gato, animal, octocat, mascota
icon-robot = robot, bot, ia, ai, agente, automatización
icon-ruby = rubí, ruby, gema, diamante, joya
icon-snake = serpiente, animal, culebra, python
icon-sparkle = destello, estrellas, brillo, ia, ai, magia
icon-squirrel = ardilla, animal, nuez, ship it
icon-star-full = estrella, favorito, valoración
icon-symbol-event = rayo, relámpago, eléctrico, rápido, evento
icon-terminal-linux = pingüino, animal, ave, linux, tux
icon-terminal-debian = remolino, espiral, debian

icons-work = Trabajo y dinero
icon-calendar = calendario, fecha, agenda, reserva, evento
icon-checklist = lista de tareas, pendientes, tareas, checklist
icon-clippy = portapapeles, pegar, formulario, encuesta
icon-credit-card = tarjeta de crédito, dinero, pago, facturación, banco, tienda, compra
icon-dashboard = indicador, tablero, dashboard, velocidad, medidor
icon-graph = gráfico de barras, estadísticas, analítica, informe
icon-graph-line = gráfico de líneas, tendencia, bolsa, dinero, finanzas, analítica
icon-graph-scatter = gráfico de dispersión, datos, ciencia, puntos
icon-inbox = bandeja de entrada, buzón, cola, entrante
icon-law = balanza, legal, ley, justicia, equilibrio
icon-library = biblioteca, libros, estante, colección, librería
icon-mortar-board = birrete, escuela, aprendizaje, curso, universidad
icon-note = nota, apunte, recordatorio, texto
icon-notebook = cuaderno, libreta, diario, notebook, jupyter
icon-percentage = porcentaje, descuento, dinero, oferta, impuesto
icon-pie-chart = gráfico circular, proporción, presupuesto, estadísticas
icon-project = tablero, kanban, proyecto, plan
icon-table = tabla, hoja de cálculo, cuadrícula, datos
icon-target = diana, objetivo, meta, blanco
icon-verified = sello, insignia, certificado, aprobado

icons-people = Personas y mensajes
icon-account = cuenta, usuario, perfil, avatar
icon-broadcast = transmisión, señal, en vivo, directo, streaming, inalámbrico
icon-call-outgoing = teléfono, llamada, voz
icon-comment = globo de diálogo, comentario, mensaje, chat
icon-comment-discussion = conversación, chat, foro, debate, soporte
icon-feedback = opinión, feedback, reseña, orador
icon-live-share = compartir, colaborar, juntos
icon-mail = sobre, correo, email, carta, postal
icon-megaphone = megáfono, anuncio, marketing, noticias
icon-mention = arroba, mención, correo, email, usuario
icon-organization = personas, equipo, grupo, empresa, comunidad
icon-person = persona, usuario, humano, personal
icon-quote = comillas, cita, blog, escritura
icon-rss = feed, rss, blog, noticias, podcast
icon-send = avión de papel, enviar, mensaje, vuelo
icon-smiley = sonrisa, cara, feliz, emoji, diversión
icon-thumbsup = pulgar arriba, me gusta, voto, aprobar

icons-devices = Dispositivos
icon-chip = chip, procesador, cpu, hardware, embebido
icon-circuit-board = placa de circuito, electrónica, hardware, firmware
icon-database = base de datos, almacenamiento, datos, sql
icon-desktop-download = descarga, escritorio, instalador, actualización
icon-device-camera = cámara, foto, imagen
icon-device-camera-video = videocámara, video, vídeo, cine, película, grabación
icon-device-mobile = móvil, celular, teléfono, smartphone, ios, android, app
icon-game = mando, control, juego, gamepad, jugar, consola
icon-mic = micrófono, voz, audio, podcast, habla
icon-radio-tower = torre de radio, antena, red, señal
icon-record-keys = teclado, escribir, teclas, entrada
icon-save = disquete, guardar, copia de seguridad, backup, retro
icon-server = servidor, rack, backend, hosting, api
icon-server-environment = aparato, servidor, infraestructura, entorno
icon-vm = monitor, pantalla, ordenador, computadora, escritorio, máquina virtual
icon-vr = visor, realidad virtual, gafas, 3d

icons-code = Código
icon-browser = navegador, web, sitio, página, frontend
icon-code = corchetes angulares, código, html, fuente
icon-extensions = bloques, extensión, plugin, módulo
icon-file-binary = archivo binario, bits, bytes, compilador
icon-filter = embudo, filtro, pipeline, tamiz
icon-gear = engranaje, rueda dentada, ajustes, motor, configuración
icon-github-action = flujo de trabajo, workflow, acción, ci, pipeline, automatización
icon-json = llaves, json, api, objeto
icon-layers = capas, pila, stack, plataforma
icon-link = cadena, enlace, vínculo, url, blockchain
icon-markdown = markdown, documentación, docs, texto, readme
icon-pulse = pulso, latido, salud, monitorización, monitoreo, actividad
icon-python = python, lenguaje, script
icon-regex = patrón, regex, expresión regular, parser, coincidencia
icon-repo-forked = bifurcación, fork, rama, división
icon-search = lupa, buscar, encontrar, índice
icon-settings = deslizadores, ajustes, controles, mezclador, configuración
icon-symbol-method = cubo, 3d, bloque, modelo
icon-symbol-numeric = almohadilla, numeral, hash, número, canal, matemáticas
icon-symbol-operator = calculadora, matemáticas, operadores, dinero, cuentas
icon-terminal-bash = shell, terminal, bash, línea de comandos, cli
icon-type-hierarchy = jerarquía, árbol, red, estructura

icons-arts = Artes y lugares
icon-color-mode = media luna, contraste, tema, oscuro, claro
icon-edit = lápiz, escribir, editar, dibujar, blog
icon-file-media = imagen, cuadro, foto, galería
icon-symbol-misc = formas, geometría, diseño, dibujo
icon-home = casa, hogar, inicio, edificio, inmueble
icon-location = ubicación, lugar, dirección, mapa, gps
icon-map = mapa, viaje, geografía, ruta
icon-milestone = letrero, dirección, hoja de ruta, roadmap, hito
icon-mirror = espejo, reflejo, copia, proxy
icon-music = música, nota, canción, audio
icon-piano = piano, teclas, instrumento, música
icon-play-circle = reproducir, play, video, vídeo, reproductor, multimedia
icon-symbol-color = paleta, color, pintura, arte, diseño
icon-text-size = letras, fuente, tipografía, idioma, texto
icon-unmute = altavoz, parlante, sonido, audio, volumen

## Settings

section-general = General
section-agents = Agentes
section-marks = Marcas de pestaña
section-commands = Otros comandos
section-sessions = Sesiones
section-alerts = Alertas
section-sounds = Sonidos
section-heat = Calor
section-quota = Cuota
section-projects = Proyectos y distintivos
section-pulls = Pull requests
section-extras = Extras

setting-language = Idioma de las vistas, las alertas y los informes. `auto` usa el del editor y, en un terminal, el del sistema. Los títulos de los comandos y la configuración siempre usan el del editor.
setting-alerts = Activa las alertas. Si se desactiva, no hay avisos en el editor, notificaciones, recordatorios ni sonidos de las sesiones, y no se ejecuta el comando de alerta. Las marcas se mantienen.
setting-showSessionsView = Muestra la vista Sesiones en la barra lateral.
setting-showPullsView = Muestra la vista Pull requests en la barra lateral. Solo se consulta a GitHub mientras está abierta.
setting-showUsageView = Muestra la vista Uso en la barra lateral.
setting-showProjectsView = Muestra la vista Proyectos en la barra lateral.
setting-watch_claude = Muestra las sesiones de Claude Code.
setting-watch_codex = Muestra las sesiones de Codex.
setting-watch_copilot = Muestra las sesiones de Copilot CLI.
setting-codex_homes = Otras carpetas de configuración de Codex que se deben leer. La predeterminada, `CODEX_HOME` y las que usan los agentes en los terminales del editor se detectan solas.
setting-copilot_homes = Otras carpetas de configuración de Copilot CLI que se deben leer. La predeterminada, `COPILOT_HOME` y las que usan los agentes en los terminales del editor se detectan solas.
setting-watched_commands = Comandos cuyo estado se deduce de su salida, cada uno por el nombre de su ejecutable o script. No disponible en macOS.
setting-sample_seconds = Cada cuántos segundos se mide la salida de un comando observado.
setting-quiet_seconds = Segundos que un comando observado debe pasar sin escribir para considerarlo terminado.
setting-least_burst_bytes = Bytes que debe escribir un comando observado para considerar que está trabajando.
setting-forget_seconds = Segundos de silencio tras los que Bellboard olvida la salida de un comando observado que fue demasiado escasa para contar. Durante ese mismo tiempo tras un inicio o una finalización, se ignora la salida breve, salvo que hayas escrito algo.
setting-mark_long_commands = Marca la pestaña de un comando de shell largo que termina en un terminal que no es el activo.
setting-long_command_seconds = Segundos que debe durar un comando de shell para considerarlo largo.
setting-long_command_spinner = Muestra el spinner en la pestaña de un comando de shell largo mientras se ejecuta.
setting-ring_bell = Hace sonar la campana del terminal con cada marca «Te necesita» o «Sin ver». Si se activa en el editor, también activa el icono y el sonido de campana del editor, salvo que ya los hayas configurado tú.
setting-claude_config_dirs = Otras carpetas de configuración de Claude Code que se deben leer. La predeterminada, `CLAUDE_CONFIG_DIR` y las que usan los agentes en los terminales del editor se detectan solas. `~` representa tu carpeta personal.
setting-mark_tabs = Muestra el estado de cada agente en la pestaña de su terminal.
setting-mark_other_terminals = Marca también los terminales fuera del editor. Algunos muestran estas marcas como notificaciones.
setting-context_amber_percent = Porcentaje de contexto a partir del cual se muestra en ámbar. Si es mayor que el del rojo, se usan los valores predeterminados de ambos.
setting-context_red_percent = Porcentaje de contexto a partir del cual se muestra en rojo.
setting-own_status_line = Si no tienes una línea de estado propia en Claude Code, muestra una breve con el modelo, el contexto y los límites.
setting-spool_days = Días que se conservan los archivos que dejan la línea de estado y los hooks.
setting-marks_by_hooks = Hace que los hooks de Claude Code dibujen sus marcas, para los terminales en los que el motor no puede escribir. Requiere `bellboard setup hooks`. Estas marcas solo cambian con el siguiente hook: no con un vistazo ni con una aprobación.
setting-owned_folder_markers = La instalación no escribe nada dentro de una carpeta que contenga un archivo con uno de estos nombres.
setting-focus_recent_percent = Para calcular el enfoque, un archivo se considera aún en uso si aparece en este porcentaje final de la conversación.
setting-heat_linger_minutes = Minutos que se mantiene el calor de una sesión después de finalizar.
setting-account_labels = Tu propia etiqueta para cada cuenta, según su carpeta de configuración, como `~/.claude-work`.
setting-alert_needs_you = Alerta cuando una sesión te necesita.
setting-alert_parked = Alerta cuando una sesión que se quedó sin cuota no ha continuado dos minutos después de renovarse el límite.
setting-alert_delay_seconds = Segundos que deben pasar desde una espera o una finalización antes de alertar.
setting-system_notifications = Cuando ninguna ventana del editor tiene el foco, alerta con una notificación del sistema en lugar de un aviso en el editor.
setting-alert_command = Comando de shell que se ejecuta con cada alerta y la recibe como JSON por stdin.
setting-alert_command_seconds = Segundos que puede ejecutarse el comando de alerta antes de que se finalice.
setting-remind_needs_you = Te recuerda, una vez, que una sesión aún te necesita.
setting-remind_asked = Te recuerda, una vez, que una respuesta terminó con una pregunta que sigue sin contestar.
setting-reminder_minutes = Minutos que espera un recordatorio o una alerta pospuesta.
setting-sounds = Cómo suena una alerta: `off` (sin sonido), `chime` (tono) o `spoken` (voz). En una ventana remota suena la campana del terminal.
setting-sound_question = Reproduce un sonido cuando un agente tiene una pregunta.
setting-sound_approval = Reproduce un sonido cuando un agente necesita una aprobación.
setting-sound_finish = Reproduce un sonido con la alerta de una finalización o un error.
setting-sound_question_file = Un archivo tuyo en lugar del tono de pregunta: mp3, wav u ogg, de hasta 5 MB.
setting-sound_approval_file = Un archivo tuyo en lugar del tono de aprobación.
setting-sound_finish_file = Un archivo tuyo en lugar del tono de finalización.
setting-speech_language = Idioma de las alertas por voz. `auto` usa el idioma de Bellboard.
setting-suggest_names = Sugiere un nombre cuando termina un turno de Claude Code, dos veces por sesión como máximo. Consume un poco de cuota.
setting-name_template = Formato de un nombre sugerido, a partir de `{ "{task}" }`, `{ "{kind}" }`, `{ "{project}" }` y `{ "{clock}" }`.
setting-pinWaiting = Ancla en la barra de estado la sesión que lleva más tiempo esperando, hasta que le respondas.
setting-offerExtras = Ofrece los extras opcionales, como las cifras exactas de contexto y cuota, cuando aporten algo.
setting-showHeat = Muestra el calor en la barra de estado.
setting-heatShows = Cifras que muestra el indicador de calor: cualquiera de `context`, `five_hour`, `weekly` y `focus`.
setting-heatNumber = Muestra las cifras del indicador de calor junto a sus llamas.
setting-heatHidesWhenCold = Oculta el indicador de calor mientras está frío.
setting-heatAnimation = Anima las llamas a partir del nivel Caliente.
setting-heatFollows = Lo que determina el calor: `context`, `five_hour`, `weekly` o el más caliente de ellos (`hottest`). Si se desconoce un límite, se usa el contexto.
setting-heatBasis = Cómo se calcula el porcentaje de contexto: como lo muestra el agente (`agent`), sobre toda la ventana de contexto (`window`) o sobre el camino hasta la compactación (`compaction`).
setting-heatCompactionPercent = Porcentaje, tal como lo muestra el agente, en el que este compacta. Con 0 se usa el margen conocido del agente.
setting-heatBands = Porcentaje en el que empieza cada nivel. Los valores predeterminados son warm 25, toasty 45, hot 60, blazing 70, critical 80 y meltdown 98. Los que omitas se ajustan a los demás.
setting-tintSurfaces = Qué se tiñe: cualquiera de `title_bar`, `activity_bar`, `status_bar`, `border`, `tabs`, `side_bar` y `panel`. El borde requiere la barra de título personalizada del editor.
setting-showPeek = Muestra los detalles de una fila sobre la lista cuando el puntero o el foco del teclado se detiene en ella.
setting-offerResume = Ofrece, una vez, reanudar las sesiones que se cortaron por un reinicio, un fallo o el cierre del editor.
setting-seenOnWindowFocus = Cuenta la vuelta a una ventana como un vistazo a su terminal activo. El editor no informa de los clics en la pestaña que ya está activa.
setting-project_sort = Orden de la vista Proyectos. `desktop` recurre a `opened` si se desconocen los escritorios. Arrastrar una fila puede establecer `own`.
setting-project_colors = Colores que reemplazan los 14 de los distintivos, cada uno como `#ff8800` o `Amber #ff8800`.
setting-done_minutes = Cuánto tiempo muestra un proyecto que un agente terminó. Dura más si la ventana del proyecto no ha tenido el foco desde entonces.
setting-git_state = Muestra hasta dónde ha llegado el trabajo en los proyectos y las sesiones. git se ejecuta cada 20 segundos, y solo mientras una vista lo muestra.
setting-move_spaces = Experimental, en macOS: arrastrar un proyecto mueve su escritorio mediante Mission Control.
setting-hosts = Otros equipos cuyas sesiones se muestran aquí, cada uno con el nombre que usa `ssh`. Deben tener Bellboard y dejarte entrar sin preguntar nada.
setting-github_host = El GitHub cuyos pull requests se muestran: github.com o el host de un GitHub Enterprise.
setting-pull_search = Búsqueda de GitHub que encuentra tus pull requests. Se le antepone `is:pr is:open`.
setting-showProjectTag = Muestra el nombre y el distintivo del proyecto en la barra de estado.
setting-projectTagStyle = Lo que precede al nombre del proyecto en la barra de estado: su icono (`icon`), una forma de su color (`square`, `dot`, `block` o `tag`) o nada (`none`).
setting-accentExplorer = Muestra las carpetas raíz del proyecto con su color en el explorador.
setting-openProjectsIn = Dónde se abre un proyecto cerrado al hacer clic: en una ventana nueva (`new_window`) o en esta (`this_window`).
setting-showStatusBar = Muestra en la barra de estado cuántas sesiones hay en cada estado con marca.

settings-unknown = No hay ninguna opción llamada { $name }.
settings-not-a-switch = { $name } debe ser true o false, no { $value }.
settings-not-a-list = { $name } debe ser una lista de textos entre comillas, como ["a", "b"], no { $value }.
settings-not-a-text = { $name } debe ser un texto entre comillas, no { $value }.
settings-not-a-choice = { $name } debe ser un valor de entre { $choices }, no { $value }.
settings-not-choices = { $name } debe ser una lista con valores de entre { $choices }, no { $value }.
settings-not-a-limit = usage_limit debe indicar un límite, como "seven_day", "five_hour" o "budget", no "{ $value }".
settings-not-a-template = name_template debe contener { "{task}" }, y puede contener { "{kind}" }, { "{project}" } y { "{clock}" }; no puede ser "{ $value }".
settings-not-for-ssh = hosts debe contener destinos válidos para ssh, como "box" o "ssh://dev@10.0.0.2:2222", no "{ $value }".
settings-too-many-hosts = hosts admite { $count } como máximo.
settings-not-a-host = github_host debe indicar un host accesible por HTTPS, como "git.example.com", no "{ $value }".
settings-not-a-color = project_colors debe contener colores como "#ff8800" o "Ámbar #ff8800", no "{ $value }".
settings-not-a-table = { $name } debe ser una tabla que asigne un texto a cada nombre, no { $value }.
settings-not-percents = { $name } puede asignar un número de 0 a 100 a cualquiera de { $choices }; no puede ser { $value }.
settings-not-in-range = { $name } debe ser un número de { $least } a { $most }, no { $value }.

## Bellboard's own files

file-unreadable = No se puede leer { $path }: { $cause }.
file-unwritable = No se puede escribir { $path }: { $cause }.
file-locked = otro proceso lo está modificando
file-newer = { $path } lo escribió un Bellboard más reciente y no se modifica. Actualiza Bellboard.
file-damaged = Se movió un archivo dañado a { $path }. Elimínalo para descartar este mensaje.
config-not-utf8 = { $path } no es texto UTF-8, así que se usan los valores predeterminados. Guárdalo como UTF-8.
config-bad-line = { $path }: la línea { $line } ({ $text }) no es TOML válido y se ignora: { $cause }.
config-crossed = { $path }: context_amber_percent es mayor que context_red_percent, así que se usan los valores predeterminados de ambos. Baja el primero o sube el segundo.
config-bad-value = { $path }: { $problem } Se ignora esa línea.

## The engine

engine-unreachable = El motor no responde
engine-failed = No se pudo iniciar el motor. { $cause }
engine-timed-out = El motor no se inició a tiempo. Su registro está en { $folder }.
engine-incompatible = El motor en ejecución es de la versión { $version }, con la que esta no puede comunicarse. Actualiza esta copia de Bellboard.
engine-not-running = El motor no está en ejecución.
engine-running = El motor está en ejecución: versión { $version }, pid { $pid }.
engine-stays = Sigue en ejecución hasta que se detenga, y te alerta con o sin editor.
engine-lingers = Se detiene un minuto después de irse su último cliente.
engine-stopped = El motor se detuvo. Una ventana abierta del editor lo iniciará de nuevo.
engine-would-not-stop = El motor no se detuvo.
engine-log = Registro: { $path }

## The command line

column-state = ESTADO
column-name = NOMBRE
column-age = LLEVA
column-model = MODELO
column-effort = ESFUERZO
column-context = CONTEXTO
column-pid = PID
column-folder = CARPETA
column-id = ID
column-ago = HACE
column-project = PROYECTO
column-ending = FINAL
column-badge = DISTINT.
column-desktop = ESCRIT.
column-agents = AGENTES
column-git = GIT
column-branch = RAMA
column-pull = PULL REQUEST
column-title = TÍTULO
column-checks = CHECKS
column-review = REVISIÓN
column-base = BASE
column-author = AUTOR

status-none = No hay sesiones de agentes en ejecución. Bellboard buscó en:
status-folder = { $path } ({ $agent })
status-folder-missing = { $path } ({ $agent }; la carpeta no existe)
status-hint = Inicia un agente en un terminal, o ejecuta `bellboard demo` para ver sesiones ficticias.
watch-none = No hay sesiones de agentes en ejecución.

session-not-found = Ninguna sesión en ejecución tiene el id, nombre o pid «{ $query }». `bellboard status` las muestra.
session-ambiguous = «{ $query }» coincide con { $count } sesiones. Indica una por su id o pid:
seen-done = Marcada como vista: { $name }
seen-still-waits = { $name } aún te necesita. Eso no se quita con un vistazo.
muted-done = Silenciada: { $name }
unmuted-done = Sin silenciar: { $name }
wait-timed-out = Se agotó el tiempo de espera. El estado de { $name } es: { $state }.

dashboard-keys-typing = Enter aplicar  Esc borrar
dashboard-keys-filtered = Esc borrar  Enter ir  s vista  m silenciar  q salir
dashboard-filter = Filtro: { $filter }
dashboard-no-match = Ninguna sesión coincide con el filtro. Esc lo borra.

inspect-not-a-transcript = { $path } no es una transcripción de un agente que Bellboard conozca.
inspect-skipped =
    { $count ->
        [one] Se omitió { $count } línea: no es un registro JSON o supera los { $limit } MiB.
       *[other] Se omitieron { $count } líneas: no son registros JSON o superan los { $limit } MiB.
    }
inspect-context = { $tokens } tokens · { $percent } ocupado · { $cached } en caché · ventana de { $window }
field-name = Nombre
field-id = Sesión
field-agent = Agente
field-last-turn = Último turno
field-folder = Carpeta
field-started = Inicio
field-last-activity = Última actividad
field-model = Modelo
field-effort = Esfuerzo
field-context = Contexto
field-lines = Líneas
field-length = Duración
field-cache = Caché de prompts
field-place = Dónde
field-last-prompt = Último prompt
field-last-reply = Última respuesta

demo-label = DEMO: datos ficticios
demo-no-terminal = Esta sesión es ficticia, así que no tiene terminal. En una real, Enter lleva a su pestaña del editor o a su panel de tmux.
demo-banner = DEMO: estas sesiones son ficticias. Se escribieron en una carpeta temporal con los formatos de Claude Code y se leen igual que las reales.

## doctor

doctor-title = Bellboard { $version } en { $system }
doctor-ok = ok
doctor-note = nota
doctor-fail = ERROR
doctor-engine-absent = El motor no está en ejecución. Se inicia con una ventana del editor o con `bellboard watch`.
doctor-engine-other-version = Este binario es de la versión { $own }. El más reciente de los dos tomará el relevo en su próximo `bellboard watch` o al recargar la ventana.
doctor-fix = Solución: { $fix }
doctor-window =
    Una ventana de { $editor } informa de { $count ->
        [one] { $count } terminal.
       *[other] { $count } terminales.
    }
doctor-no-windows = No hay ninguna ventana del editor conectada, así que no se marca ninguna pestaña. ¿Está instalada y habilitada la extensión?
doctor-no-progress = No tiene { "${progress}" } en terminal.integrated.tabs.description, lo que oculta las marcas.
doctor-unwritable = El terminal del proceso { $pid } no acepta marcas: { $cause }.
doctor-no-watch = Los eventos de archivos no están disponibles, así que los cambios tardan hasta dos segundos en verse: { $cause }.
doctor-folder =
    { $agent }, { $path }: { $count ->
        [one] { $count } sesión.
       *[other] { $count } sesiones.
    }
doctor-folder-missing = { $agent }, { $path }: la carpeta no existe. Se leerá cuando exista.
doctor-version-tested = { $agent } { $version } está entre las versiones probadas, de { $oldest } a { $newest }.
doctor-version-old = { $agent } { $version } es anterior a las versiones probadas, de { $oldest } a { $newest }. Actualízalo.
doctor-version-new = { $agent } { $version } es posterior a las versiones probadas, de { $oldest } a { $newest }. Si un estado parece incorrecto, actualiza Bellboard o informa del problema con esta salida.
doctor-session = Sesión { $id }, pid { $pid }: { $state }. { $mark }
doctor-mark-shows = Su pestaña puede mostrar marcas.
doctor-data = Los datos se guardan en { $path }.
doctor-stale =
    { $count ->
        [one] { $count } entrada de registro o bloqueo es de un proceso finalizado y se omite.
       *[other] { $count } entradas de registro o bloqueos son de procesos finalizados y se omiten.
    }
doctor-foreign =
    { $count ->
        [one] { $count } entrada de registro es de otro equipo o contenedor y se omite.
       *[other] { $count } entradas de registro son de otro equipo o contenedor y se omiten.
    }
doctor-headless =
    { $count ->
        [one] { $count } ejecución no interactiva no se muestra.
       *[other] { $count } ejecuciones no interactivas no se muestran.
    }
doctor-without-status =
    { $count ->
        [one] { $count } sesión no informa
       *[other] { $count } sesiones no informan
    } de su estado, así que sus solicitudes de permiso aparecen como «Trabajando», salvo que se ejecuten los hooks de Bellboard.
doctor-without-transcript =
    { $count ->
        [one] { $count } sesión no tiene
       *[other] { $count } sesiones no tienen
    } transcripción, así que se desconocen sus finalizaciones, su modelo y su contexto.
doctor-server = El servidor compartido de Codex no informa de las aprobaciones: { $cause }.
doctor-by-title =
    { $count ->
        [one] { $count } sesión muestra
       *[other] { $count } sesiones muestran
    } sus aprobaciones solo mediante el título del terminal, ya que ningún servidor compartido informa de ellas.
doctor-without-title =
    { $count ->
        [one] { $count } sesión no tiene
       *[other] { $count } sesiones no tienen
    } servidor compartido ni un título de terminal conocido, así que sus aprobaciones aparecen como «Trabajando».
server-silent = no responde
server-changed = sus mensajes no tienen la forma que Bellboard conoce
doctor-unknown-model = Se desconoce la ventana de contexto de { $model }, así que no se muestra ningún porcentaje.
doctor-no-usage-cache = No se pueden leer el inicio de sesión ni la caché de uso de { $path }: { $cause }.
doctor-notifications = Las notificaciones se envían a { $service }.
doctor-no-notifications = No hay ningún servicio de notificaciones accesible, así que las alertas esperan como avisos en el editor: { $cause }.
doctor-remote-notifications = La ventana es remota y este equipo no tiene ninguna pantalla tuya, así que las alertas esperan en ella como avisos.
doctor-player = Los sonidos se reproducen con { $program }.
doctor-voice = Las alertas por voz usan { $program }.
doctor-settings = La configuración se lee de { $path }.
doctor-setting = { $name } = { $value } ({ $origin })

obstacle-muted = No tiene marca porque está silenciada. `bellboard unmute` la recupera.
obstacle-ignored = No tiene marca porque tiene BELLBOARD_IGNORE en su entorno.
obstacle-marks_off = No tiene marca porque mark_tabs está desactivado. Actívalo.
obstacle-chat = Es un chat, así que no tiene pestaña de terminal que marcar.
obstacle-detached = No tiene marca porque no hay ningún terminal del editor conectado a ella. Al abrir su fila se conecta uno.
obstacle-outside = No tiene marca porque no está en un terminal de una ventana conectada. mark_other_terminals marca también los demás.
obstacle-unpaired = No tiene marca porque podrían estar mostrándola varios terminales. Su próximo turno aclarará cuál es.
obstacle-editor_area = No tiene marca porque el área del editor la mostraría como texto. Mueve su terminal al panel.
obstacle-no_progress = La descripción de pestaña de su ventana oculta su marca; mira más arriba.
obstacle-unwritable = Su terminal no acepta marcas; mira más arriba.

fix-engine = Ejecuta `bellboard engine stop`. Si eso también falla, finaliza el proceso `bellboard engine run`; el próximo cliente iniciará otro.
fix-progress = Ejecuta «Bellboard: Mostrar marcas en las pestañas de terminal» en esa ventana.
fix-unwritable = Presiona Ctrl+Q allí por si su salida está en pausa, o abre un terminal nuevo. Debe pertenecer a tu usuario.
fix-watch = En Linux, aumenta fs.inotify.max_user_watches y fs.inotify.max_user_instances, y luego ejecuta `bellboard engine stop`.
fix-status = Actualiza el agente. O ejecuta `bellboard setup hooks` e inicia el agente con --plugin-dir "{ $path }".
fix-notifications = Ejecuta un demonio de notificaciones, como dunst. Luego, dentro de tu sesión de escritorio, abre una ventana del editor o ejecuta `bellboard engine start`.
fix-bell = Ejecuta «Bellboard: Probar sonidos» en esa ventana y activa el sonido de la campana.
fix-transcript = Deja que el agente guarde sus sesiones y comprueba que nada vacíe la carpeta `projects`.
fix-server = Actualiza Bellboard. Mientras tanto, las aprobaciones se leen del título del terminal.
fix-title = Inicia Codex sin --no-daemon, o vuelve a iniciarlo en un terminal del editor con integración de shell, fuera de tmux.
fix-skipped = No hace falta, salvo que un estado parezca incorrecto. Las demás líneas sí cuentan.
fix-model = Actualiza Bellboard. Puede que el id que un proveedor da a un modelo no indique ninguna familia reconocible.
fix-unreadable = Dale permiso de lectura a tu usuario. Si está dañado, vuelve a iniciar ese agente.
fix-own-files = Haz lo que indica la línea, o da permiso de escritura a la carpeta. El motor lo detecta solo.

origin-default = predeterminado
origin-file = config.toml
origin-editor = definido en el editor

## The extension

extension-name = Bellboard
extension-description = Muestra en cada pestaña de terminal qué hace su agente de programación, y cuál te necesita.
view-sessions = Sesiones
view-usage = Uso
view-projects = Proyectos
view-pulls = Pull requests
view-off = Esa vista está desactivada en la configuración.
view-turn-on = Activarla
view-empty = No hay sesiones de agentes en ejecución.
view-empty-hint = Inicia Claude Code, Codex o Copilot CLI en un terminal. Aparecerá aquí, y su pestaña mostrará lo que hace.
view-empty-known = No hay sesiones de agentes en ejecución en los equipos accesibles.
view-empty-here = No hay sesiones de agentes en ejecución en esta ventana.
view-elsewhere =
    { $count ->
        [one] Hay { $count } más en otro lugar.
       *[other] Hay { $count } más en otros lugares.
    }
view-elsewhere-waiting =
    { $count ->
        [one] { $count } te necesita en otra ventana.
       *[other] { $count } te necesitan en otras ventanas.
    }
view-away = El motor de Bellboard no responde, así que se desconoce el estado de tus sesiones. Reintentando…
view-connecting = Buscando sesiones de agentes…
view-outdated = Bellboard se actualizó en otra ventana.
view-new-terminal = Nuevo terminal
view-hide-triangle = Ocultar el ⚠ del editor en las pestañas de terminal
view-hide-triangle-hint = El editor pone un triángulo de advertencia, parecido a la marca «Sin ver», en los terminales con el entorno obsoleto. Esto desactiva terminal.integrated.environmentChangesIndicator. Al desmarcar la casilla se restaura tu valor anterior.
view-waiting = esperando desde hace { $age }
view-context = Contexto { $percent }

tag-outside = externa
tag-tmux = tmux
tag-chat = chat
tag-background = 2.º plano
tag-unknown = pestaña incierta

switch-pick = Ir a una sesión de agente

command-showSessions = Mostrar sesiones
command-open = Abrir
command-markSeen = Marcar como vista
command-mute = Silenciar
command-unmute = Dejar de silenciar
command-rename = Cambiar nombre…
command-suggestName = Sugerir un nombre…
command-startSuggesting = Sugerir nombres para esta sesión
command-stopSuggesting = Dejar de sugerir nombres
command-pauseAlerts = Pausar alertas…
command-resumeAlerts = Reanudar alertas
command-previewSounds = Probar sonidos…
command-chooseSound = Elegir un archivo de sonido…
command-copyLastReply = Copiar última respuesta
command-clearContext = Borrar contexto
command-compact = Compactar
command-interrupt = Interrumpir
command-close = Cerrar
command-goToNext = Ir al siguiente agente en espera
command-switchSession = Cambiar de sesión…
command-resumeSessions = Reanudar sesiones…
command-showThisWindow = Mostrar solo las sesiones de esta ventana
command-showAllWindows = Mostrar las sesiones de todas las ventanas
command-openSettings = Abrir configuración
command-doctor = Ejecutar diagnóstico
command-showMarks = Mostrar marcas en las pestañas de terminal
command-setUp = Instalar extras…
command-checkSetUp = Comprobar extras
command-undoSetUp = Quitar extras…
command-restoreBackup = Restaurar una copia de seguridad…
command-showUsage = Mostrar uso
command-refreshUsage = Actualizar uso
command-showHeat = Mostrar lecturas de calor
command-simulateHeat = Simular calor…
command-clearSimulation = Quitar simulación
command-resetColors = Restablecer colores de la ventana
command-showPulls = Mostrar pull requests
command-refreshPulls = Actualizar pull requests
command-openPull = Abrir en GitHub
command-openPullProject = Abrir proyecto
command-checkOutPull = Hacer checkout
command-fixPull = Corregir con Claude…
command-watchFix = Observar
command-stopFix = Detener
command-showFixSummary = Mostrar resumen
command-copyPullLink = Copiar enlace
command-copyPullBranch = Copiar nombre de rama
command-showProjects = Mostrar proyectos
command-switchProject = Cambiar de proyecto…
command-customizeProject = Personalizar distintivo…
command-pickColor = Elegir color del distintivo…
command-resetColor = Restablecer color del distintivo
command-pickIcon = Elegir icono del distintivo…
command-shuffleIcons = Barajar iconos
command-setIconSeed = Establecer semilla de iconos…
command-forgetAssignments = Olvidar distintivos…
command-copyProjectPath = Copiar ruta de acceso
command-refreshProjects = Actualizar proyectos
command-applyTint = Aplicar tinte al área de trabajo
command-removeTint = Quitar tinte del área de trabajo
command-openProjectHere = Abrir en esta ventana
command-openProjectInNewWindow = Abrir en una ventana nueva
command-muteProject = Silenciar proyecto
command-unmuteProject = Dejar de silenciar proyecto
command-revealProject = Mostrar carpeta
command-removeProject = Quitar de la lista
command-sortByDesktop = Ordenar proyectos por escritorio
command-sortByOpened = Ordenar proyectos por última apertura
command-sortByName = Ordenar proyectos por nombre
command-sortByOwn = Ordenar proyectos a tu manera
command-addCurrentFolder = Agregar carpeta actual
command-importHistory = Importar proyectos recientes
command-removeMissing = Quitar proyectos no encontrados
command-clearProjects = Borrar lista de proyectos…
command-showLog = Mostrar registro

status-bar-name = Bellboard: sesiones
status-bar-away = El motor de Bellboard no responde.

outdated = Bellboard se actualizó en otra ventana. Recarga esta para que sus pestañas sigan mostrando marcas.
outdated-reload = Recargar ventana
progress-missing = Bellboard no puede marcar tus pestañas de terminal: a tu valor de terminal.integrated.tabs.description le falta { "${progress}" }.
progress-add = Agregarlo
progress-present = Las pestañas de terminal ya muestran las marcas de Bellboard.
setting-failed = Bellboard no pudo cambiar la opción: { $cause }
doctor-document = Diagnóstico de Bellboard
doctor-failed = Bellboard no pudo ejecutar el diagnóstico: { $cause }
setting-refused = Bellboard no aceptó la opción. { $cause }

color-needsYou = Encabezado e icono de las sesiones que te necesitan.
color-unseen = Encabezado e icono de las sesiones que terminaron y aún no has visto.
color-working = Encabezado e icono de las sesiones que están trabajando.
color-idle = Encabezado e icono de las sesiones inactivas.
color-muted = Encabezado y filas de las sesiones silenciadas.
color-failed = Nota de una sesión cuyo turno falló.
color-contextLow = Porcentaje de contexto por debajo del umbral ámbar.
color-contextMedium = Porcentaje de contexto a partir del umbral ámbar.
color-contextHigh = Porcentaje de contexto a partir del umbral rojo.
color-project = Carpetas raíz de un proyecto que tiene este color, en el explorador.
color-tagBorder = Contorno del proyecto y la cuenta de una fila.
color-linesAdded = Número de líneas que agregó una sesión.
color-pullReady = Lo que está bien en un pull request.
color-pullProblem = Checks con error, conflictos y cambios pedidos de un pull request.
color-pullHeld = Pull request que está bloqueado o debe ponerse al día.
color-pullRunning = Checks en curso de un pull request.
color-linesRemoved = Número de líneas que quitó una sesión.

walkthrough-title = Introducción a Bellboard
walkthrough-description = Mira qué agente de programación te necesita y ve a él con un solo atajo.
walkthrough-marks = Inicia un agente
walkthrough-marks-text =
    Ejecuta Claude Code, Codex o Copilot CLI en un terminal. No hay nada que configurar: su pestaña muestra ⊗ cuando te necesita, ⚠ cuando terminó sin que lo vieras y un spinner mientras trabaja.
    { "[" }Nuevo terminal](command:workbench.action.terminal.new)
walkthrough-marks-image = Pestañas de terminal con sus marcas
walkthrough-panel = Míralos todos
walkthrough-panel-text =
    La vista Sesiones muestra los agentes de todas las ventanas. Deja el puntero sobre una fila para ver sus detalles, haz clic para ir a la sesión, y clic derecho para silenciarla, compactarla o interrumpirla.
    { "[" }Mostrar sesiones](command:bellboard.showSessions)
walkthrough-panel-image = La vista Sesiones, con los detalles de una sesión
walkthrough-next = Ve al que te espera
walkthrough-next-text =
    Ctrl+Alt+J, o ⌥⌘J en macOS, te lleva al agente que más tiempo ha esperado, incluso desde un terminal. Repite el atajo para ir al siguiente.
    { "[" }Ir al siguiente agente en espera](command:bellboard.goToNext)
walkthrough-next-image = La lista que ofrece «Cambiar de sesión»
walkthrough-dashboard = O quédate en el terminal
walkthrough-dashboard-text =
    En un terminal nuevo, ``bellboard`` abre la misma lista como un tablero, y ``bellboard demo`` la llena de sesiones ficticias. Si algo parece ir mal, el diagnóstico te dice por qué.
    { "[" }Ejecutar diagnóstico](command:bellboard.doctor)
walkthrough-dashboard-image = El tablero en un terminal
