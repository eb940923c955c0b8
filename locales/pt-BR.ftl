### A model-made translation of en.ftl.

## The language

language-name = Português (Brasil)
language-direction = ltr
language-decimal = ,

## The status line. This section comes before the next, and is read without it.

line-context = contexto { $percent }%
line-five_hour = 5h { $percent }%
line-seven_day = semana { $percent }%

## Sessions

state-needs_you = Precisa de você
state-unseen = Não vista
state-working = Trabalhando
state-idle = Ociosa
state-muted = Silenciada
state-with-age = { $state }, há { $age }
group-muted = Silenciadas

count-needs_you =
    { $count ->
        [one] { $count } sessão precisa de você
       *[other] { $count } sessões precisam de você
    }
count-unseen =
    { $count ->
        [one] { $count } sessão terminou e você ainda não viu
       *[other] { $count } sessões terminaram e você ainda não viu
    }
count-working =
    { $count ->
        [one] { $count } sessão está trabalhando
       *[other] { $count } sessões estão trabalhando
    }
count-muted =
    { $count ->
        [one] { $count } sessão está silenciada
       *[other] { $count } sessões estão silenciadas
    }

summary-needs_you =
    { $count ->
        [one] { $count } precisa de você
       *[other] { $count } precisam de você
    }
summary-unseen =
    { $count ->
        [one] { $count } não vista
       *[other] { $count } não vistas
    }
summary-working = { $count } trabalhando
summary-idle =
    { $count ->
        [one] { $count } ociosa
       *[other] { $count } ociosas
    }
summary-muted =
    { $count ->
        [one] { $count } silenciada
       *[other] { $count } silenciadas
    }

reason-permission = Permissão
reason-question = Pergunta
reason-plan = Plano a aprovar
reason-background = Terminou; há comando em segundo plano
reason-failed = Falhou
reason-quota = Sem cota
reason-asked = Fez uma pergunta
reason-with-subject = { $reason }: { $subject }
error-rate_limit = limite de requisições
error-overloaded = o serviço está sobrecarregado
error-server_error = erro do servidor
error-authentication_failed = o login foi recusado
error-billing_error = cobrança
error-invalid_request = requisição inválida
error-max_output_tokens = a resposta ficou longa demais
note-resets = renova: { $time }
note-was-reset = renovada: { $time }
note-guessed = Deduzido pela saída
note-stalled = Sem atividade há { $age }

muter-user = Silenciada por você, até o terminal dela fechar
muter-environment = Silenciada permanentemente por BELLBOARD_IGNORE

place-terminal = Em um terminal do editor
place-outside = Em um terminal fora do editor
place-tmux = No tmux
place-chat = No painel do próprio agente no editor
place-background = Em segundo plano
place-unknown = Em um de vários terminais

peek-tokens = { $tokens } tokens
peek-cached = { $cached } em cache
peek-cache-expires = cache expira em { $length }
peek-cache-expired = cache expirado
peek-expires = expira em { $length }
peek-expired = expirado
peek-pid = pid { $pid }

effort-minimal = Mínimo
effort-low = Baixo
effort-medium = Médio
effort-high = Alto
effort-xhigh = Extra-alto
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
        [1] seg.
        [2] ter.
        [3] qua.
        [4] qui.
        [5] sex.
        [6] sáb.
       *[7] dom.
    } { $time }
moment-date = { $day }/{ $month }/{ $year } { $time }

labelled = { $label }: { $value }
list-separator = { ", " }
list-and-more = { $names } e mais { $count }
thousands = { $high }.{ $low }
percent = { $percent }%
estimate = ~{ $value }
unknown = –
number = { $count }
lines-added = +{ $count }
lines-removed = −{ $count }
lines-changed = +{ $added } −{ $removed }

## Acting on a session

session-closed = Essa sessão foi fechada.
unavailable-done = Não há nada para alterar.
unavailable-ignored = Esta sessão tem BELLBOARD_IGNORE no ambiente, por isso continua silenciada.
unavailable-no_reply = Esta sessão ainda não respondeu.
unavailable-no_prompt = Esta sessão ainda não recebeu nenhum prompt, então não há de onde tirar um nome.
unavailable-no_agent = Só a sessão de um agente pode receber um nome. Renomeie o terminal.
unavailable-no_terminal = Esta sessão não está em um terminal de uma janela aberta do editor.
unavailable-shared_terminal = Esta sessão divide o terminal com outras, por isso não usa o nome dele.
unavailable-no_keyboard = Nada foi enviado: o que fosse digitado nesse terminal não chegaria ao agente agora.
unavailable-in_turn = Nada foi digitado: o agente está trabalhando ou aguarda sua resposta.
unavailable-not_in_turn = Nada foi enviado: o agente já parou.
unavailable-not_at_prompt = Nada foi digitado: o agente não está aguardando um prompt. Pode haver um menu aberto.

open-outside = Esta sessão está em um terminal fora do editor: pid { $pid }, em { $folder }.
open-unknown = O Bellboard ainda não sabe qual terminal em { $folder } mostra esta sessão. Ele saberá no próximo turno dela.
open-in-tmux = O tmux agora mostra o painel da sessão, em um terminal fora do editor: pid { $pid }, em { $folder }.
open-no-window = A janela do editor desta sessão não está conectada ao Bellboard: pid { $pid }, em { $folder }.
open-other-tab = A sessão agora aparece na janela de { $project }. No navegador, só você pode trazê-la para a frente.
open-no-chat-command = A extensão do { $agent } não tem um comando para mostrar um chat. Atualize-a ou abra o chat por ela.
tmux-failed = O tmux não executou a ação: { $cause }.
reply-unreadable = Não é possível ler a transcrição da sessão: { $cause }.
reply-copied = Última resposta de { $name } copiada
action-fits-none = No momento, não há nenhuma sessão em que isso possa ser feito.
keys-too-late = Nada foi digitado: esta janela ficou inacessível por tempo demais.
next-none = Nenhum agente está esperando por você

launch-failed = Não é possível executar { $program }: { $cause }.
launch-not-found = não está no PATH
launch-no-claude = `claude` não está no PATH
launch-no-folder = A pasta da sessão, { $folder }, não existe mais.

ask-compact = Compactar o contexto de “{ $name }”?
ask-close = Fechar o terminal de “{ $name }”?
ask-close-detail = Isso encerra o agente, o turno que estiver em andamento e tudo o mais nesse terminal. Qualquer texto que você tenha deixado pela metade ali será perdido. A conversa é mantida, e você pode continuá-la com Retomar Sessões.
ask-close-command = Isso encerra tudo o que está em execução nesse terminal.
ask-close-detached = O agente continua em execução, pois este terminal apenas o exibe. Ao abrir a sessão, você se conecta a ele de novo.
ask-rename = Novo nome para a sessão e o terminal dela
ask-rename-empty = Digite um nome.

## Alerts

alert-who = “{ $name }”
alert-who-in = “{ $name }” em { $project }
alert-permission = { $who } pede permissão
alert-question = { $who } tem uma pergunta
alert-plan = { $who } tem um plano para você aprovar
alert-needs_you = { $who } precisa de você
alert-finished = { $who } terminou
alert-failed = { $who } falhou
alert-quota = { $who } ficou sem cota
alert-after = { $text } após { $length }
alert-sentence = { $text }.
alert-with-subject = { $text }: { $subject }
alert-with-question = { $text }, com uma pergunta para você.
alert-with-reset = { $text }. Renovação do limite: { $time }.
alert-reminder = Esperando desde { $time }: { $text }
alert-parked = { $who } não continuou, embora o limite já tenha sido renovado ({ $time }).
burst-needs_you =
    { $count ->
        [one] { $names } precisa de você.
       *[other] { $count } sessões precisam de você: { $names }.
    }
burst-reminder =
    { $count ->
        [one] { $names } continua esperando.
       *[other] { $count } sessões continuam esperando: { $names }.
    }
burst-parked =
    { $count ->
        [one] { $names } voltou a ter cota.
       *[other] { $count } sessões voltaram a ter cota: { $names }.
    }
burst-failed =
    { $count ->
        [one] { $names } falhou.
       *[other] { $count } sessões falharam: { $names }.
    }
burst-finished =
    { $count ->
        [one] { $names } terminou.
       *[other] { $count } sessões terminaram: { $names }.
    }
alert-go = Ir para a Sessão
alert-snooze = Adiar
alert-dismiss = Ignorar
alert-unsilence = Ativar o Som
alert-command-failed = O comando de alerta falhou ({ $time }): { $cause }.

pin-name = Bellboard: Agente em Espera
pin-more = +{ $count }

pause-name = Bellboard: Pausa
pause-pick = Pausar alertas, lembretes e sons por quanto tempo? Escolha uma duração ou digite os minutos.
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
pause-until = até { $time }
pause-begun = Alertas pausados até { $time }.
pause-ended = Os alertas estão ativados.
pause-hint = Os alertas estão pausados. Clique para retomá-los.
pause-too-long = Uma pausa dura no máximo 7 dias. Para dispensar um alerta de vez, desative-o nas configurações.

speech-question = { $project }: há uma pergunta.
speech-approval = { $project }: sua aprovação é necessária.
speech-finish = { $project }: o trabalho terminou.
speech-failure = { $project }: parou por causa de um erro.

cue-question = Pergunta
cue-approval = Aprovação
cue-finish = Conclusão
sound-all = Os Três em Sequência
sound-preview-pick = Escolha um som para ouvi-lo.
sound-choose-pick = Qual som você quer trocar por um arquivo seu?
sound-browse = Escolher um Arquivo…
sound-reset = Usar o Toque do Bellboard
sound-files = Sons
sound-refused = Não é possível usar { $path } como som: { $cause }.
sound-too-large = tem mais de { $limit } MB
sound-unknown-format = não contém áudio mp3, wav nem ogg
sound-no-player = Nenhum player de arquivos { $format } foi encontrado. Instale um destes: { $programs }.
sound-no-voice = Nenhuma voz foi encontrada, então os alertas usam um toque. Instale um destes programas: { $programs }.
sound-failed = Não foi possível reproduzir um som: { $cause }.
sound-voice-failed = A voz falhou, então o alerta usou um toque: { $cause }.
sound-voice-english = A voz não conseguiu falar em { $language }, então falou em inglês: { $cause }.
sound-remote = Em uma janela remota, todo som é o sino do terminal, que o editor toca no seu computador.
sound-bell-silent = Em uma janela remota, todo som é o sino do terminal, que por enquanto está sem som no editor.
sound-no-terminal = Em uma janela remota, todo som é o sino de um terminal, e esta janela não tem nenhum.

## Names

naming-at_next_prompt = O agente não confirmou este nome. Ele o receberá com o seu próximo prompt.
naming-own = O agente não adotou este nome, então só o Bellboard o mostra.
naming-confirmed = O agente confirmou este nome.
naming-unconfirmed = nome não confirmado
naming-blank = O nome não pode ficar em branco.
naming-done = Agora se chama “{ $name }”. { $status }
naming-asking = Pedindo ao Claude um nome para “{ $name }”…
naming-offer = Renomear “{ $name }” para “{ $suggestion }”?
naming-failed = O Claude não deu nenhum nome: { $cause }.
naming-offer-title = { $failure } Usar o título do próprio agente, como “{ $suggestion }”?
naming-no-answer = a resposta não era um nome
naming-from-title = { $failure } Este vem do título do próprio agente.
naming-timed-out =
    não respondeu em { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }
naming-accept = Aceitar
naming-edit = Editar
naming-no = Não
naming-ask = Novo nome para a sessão
naming-copy = Copiar Nome

## Resuming

ended-cut_off = Derrubada
ended-ended_by_user = Encerrada por você
ended-unknown = Encerrada sem acompanhamento
ended-mid-turn = { $reason }, no meio do turno
resume-offer =
    { $count ->
        [one] Uma sessão de agente foi derrubada: { $names }.
       *[other] { $count } sessões de agentes foram derrubadas: { $names }.
    }
resume-offer-name-mid-turn = { $name } (no meio do turno)
resume-all =
    { $count ->
        [one] Retomar
       *[other] Retomar Todas
    }
resume-choose = Escolher…
resume-pick = Escolha as sessões a retomar, cada uma em seu próprio terminal
resume-ago = última atividade há { $age }
resume-none = Não há sessões para retomar. O Bellboard guarda as que viu em execução nos últimos 30 dias.
resume-hint = `bellboard resume ID` retoma uma delas neste terminal.
resume-still-runs = { $name } ainda está em execução, com o pid { $pid }.
resume-was-mid-turn = A sessão { $name } foi encerrada no meio de um turno. Veja o que ficou pela metade e peça para ela continuar.

## explain

explain-needs_you = O agente informa que está esperando por você. Esse estado só sai quando ele prossegue.
explain-unseen = Um turno terminou depois que você olhou pela última vez. Esse estado sai com uma olhada ou outro prompt.
explain-working = O agente informa que há um turno ou subagente em andamento, ou que havia menos de 250 ms atrás.
explain-background = Nenhum turno está em andamento, mas um comando iniciado em um deles continua. Por um tempo, isso conta como trabalho.
explain-idle = Nenhum turno está em andamento, e nenhum terminou desde a última vez que você olhou ou digitou ali.
explain-evidence = Evidências
explain-dated = { $says } ({ $time })
explain-changes = Mudanças recentes
explain-no-engine = Desconhecidas: quem as guarda é o motor, que não está em execução.

source-process = O sistema
source-looks = Suas olhadas
source-settings = Configurações
source-mute = Silenciamento
source-terminal = O terminal
evidence-process = O processo { $pid } está ativo, e é nele que a sessão é executada ou exibida.
evidence-idle = O agente está ocioso.
evidence-busy = O agente está ocupado.
evidence-shell = Nenhum turno está em andamento, mas há um comando em segundo plano.
evidence-permission = O agente aguarda em um pedido de permissão.
evidence-input = O agente aguarda uma resposta.
evidence-waiting = O agente aguarda algo que o Bellboard não conhece.
evidence-no-status = Não informa nenhum status, então a transcrição decide.
evidence-unreadable = Não é possível ler: { $cause }.
evidence-no-transcript = Não existe. O agente a cria no primeiro prompt.
evidence-no-turn = Nenhum turno foi até o fim desde a última interrupção, rejeição ou comando.
evidence-turn-open =
    { $calls ->
        [0] Há um turno aberto.
        [one] Há um turno aberto e { $calls } chamada de ferramenta sem resultado.
       *[other] Há um turno aberto e { $calls } chamadas de ferramenta sem resultado.
    }
evidence-replied = O último turno terminou com uma resposta.
evidence-asked = O último turno terminou com uma pergunta.
evidence-failed = O último turno terminou com um erro da API.
evidence-quota = O último turno terminou por falta de cota.
evidence-lock = Está em posse do processo { $pid }.
evidence-own-terminal = É executada em seu próprio processo, então não há dúvida sobre o terminal.
evidence-unattached = Nenhum terminal a exibe, mas o servidor compartilhado do Codex continua o turno dela.
evidence-title-asks = O título pede uma ação.
evidence-output = O estado é uma dedução: trabalhando enquanto o comando escreve, e concluído quando ele fica em silêncio.
evidence-shell-command = A integração de shell do editor informa este comando.
evidence-looked = Sua última olhada nesta sessão.
evidence-never-looked = Você ainda não olhou esta sessão. O que terminou antes da primeira execução do Bellboard conta como visto.
evidence-background-timeout = Um comando em segundo plano mantém a sessão trabalhando por { $timeout } após o turno.

## Heat

band-cold = Frio
band-warm = Morno
band-toasty = Aquecido
band-hot = Quente
band-blazing = Escaldante
band-critical = Crítico
band-meltdown = Derretendo
metric-context = Contexto
metric-five_hour = Limite de cinco horas
metric-weekly = Limite semanal
metric-focus = Foco
brief-context = Contexto
brief-five_hour = 5h
brief-weekly = Semana
brief-focus = Foco
basis-agent = como o agente mostra
basis-window = de toda a janela de contexto
basis-compaction = do caminho até a compactação

heat-name = Bellboard: Calor
heat-word-critical = COMPACTAR
heat-word-limit = (LIMITE: { $limit })
heat-word-meltdown = DERRETENDO
heat-headline = { $band }: { $metric } { $percent }
heat-unknown = Ainda não se sabe quanto do contexto está ocupado.
heat-labelled = { $label } { $value }
heat-ended = { $name } (encerrada)
heat-focus-note = O foco é a parcela dos tokens da conversa ligados a arquivos ainda em uso. Ele não mede significado nem é uma parcela da janela de contexto.
heat-simulated = (simulado)
heat-simulated-note = Isto é uma simulação. Para encerrá-la, use Limpar Simulação.
heat-simulate-pick = Escolha uma faixa ou digite uma porcentagem
heat-from = a partir de { $percent }%
heat-readings-pick = O calor de cada sessão. Escolha uma para ir até ela.
heat-readings-none = Nenhuma sessão tem leitura ainda. Ela aparece com a primeira resposta de um agente.
heat-followed = acompanhada por esta janela
heat-has-ended = encerrada

tint-anyway = Colorir Mesmo Assim
tint-not-here = Não Neste Workspace
tint-stop = Parar de Colorir
tint-open-settings = Abrir Arquivo de Configurações
tint-no-folder = O Bellboard não pode colorir uma janela sem pasta. Abra uma ou defina bellboard.tint como “global”.
tint-reset = As cores do Bellboard foram removidas.
tint-comes-back = As cores do Bellboard foram removidas. Elas voltam na próxima mudança do calor ou do selo.

## Quota

limit-five_hour = Cinco horas
limit-seven_day = Semanal
limit-of-length = Limite de { $length }
limit-of-model = { $limit }, só { $model }
pace-today = Hoje
pace-three_days = 3 dias anteriores
pace-period = Média do período
outlook-runs_out =
    Dura { $length }, até { $time }, a { $rate ->
        [one] { $rate } ponto
       *[other] { $rate } pontos
    } por hora
outlook-resets_first =
    Renova antes; duraria { $length } a { $rate ->
        [one] { $rate } ponto
       *[other] { $rate } pontos
    } por hora
outlook-spent = Não resta nada
outlook-unused = Sem uso, então não se esgota
outlook-too_early = Histórico insuficiente: ainda na primeira hora
outlook-too_little_history = Histórico insuficiente
outlook-over-a-year = mais de um ano

usage-used = { $percent } usado
usage-resets = renova em { $length } ({ $time })
usage-was-reset = Desconhecido desde a renovação ({ $time })
usage-unknown = Desconhecido
usage-money = { $used } de { $budget } { $currency }
usage-money-uncapped = Gasto de { $used } { $currency }, sem teto
usage-stale = Leitura feita há { $age }; não inclui o uso desde então. { $how }
refresh-claude = Para atualizá-la, execute /usage no Claude Code, ou `bellboard usage --refresh`.
refresh-codex = Para atualizá-la, envie um prompt ao Codex.
usage-none = Nenhuma cota foi lida ainda.
usage-none-hint = Os limites aparecem quando você entra com uma assinatura: vêm das respostas do Codex e da linha de status ou do /usage do Claude Code.
usage-none-hint-cli = Os limites aparecem quando você entra com uma assinatura. Execute `bellboard setup statusline`, use /usage no Claude Code ou envie um prompt ao Codex.
usage-no-such-limit = Não há nenhum limite chamado { $name }. Existem estes: { $names }.
usage-refresh-failed = Não é possível executar `claude -p /usage` para { $folder }: { $cause }.
usage-not-signed-in = Nenhuma pasta de configuração do Claude Code tem login com assinatura, então nada foi consultado.
usage-chart = Uso neste período, com as projeções
usage-warning-title = A cota chegou a { $percent }%: { $limit }
usage-connecting = Lendo os limites…

## Set-up

part-statusline = Linha de status
part-hooks = Hooks
part-skill = /remaining
part-tabs = Descrição da guia
part-copilot = Spinner do Copilot
part-old_hooks = Hooks conflitantes
part-about-statusline = Valores exatos de contexto e cota do Claude Code. Se você tiver sua própria linha de status, ela continua aparecendo.
part-about-hooks = Um plugin do Claude Code que indica mais cedo a ferramenta pendente, informa o tipo de erro e renomeia uma sessão sem digitar no terminal.
part-about-skill = Um comando do Claude Code que exibe o relatório de uso.
part-about-tabs = Faz as marcas aparecerem se você definiu sua própria descrição de guia.
part-about-copilot = Desativa a marca de progresso que oculta a do Bellboard.
part-about-old_hooks = Remove os seus hooks que escrevem marcas. Ao desfazer, eles são restaurados.

setup-done = Já está em { $path }.
setup-missing = Ainda não está em { $path }.
setup-removed = Estava em { $path }, mas algo o removeu.
setup-outdated = Está em { $path }, mas em outro formato.
setup-linked = { $path } é um link para um arquivo que será alterado de qualquer forma.
setup-no-binary = O binário que ele executa, { $path }, não existe mais ou não pode ser executado. `bellboard setup` o restaura.
setup-nowhere = Não é necessário: nenhuma configuração desse programa foi encontrada.
setup-tabs-default = Não é necessário: { $path } não define uma descrição de guia.
setup-tabs-hidden = { $path } define uma descrição de guia que oculta as marcas.
setup-copilot-competes = { $path } deixa ativada a marca de progresso do Copilot.
setup-own-skill = Você tem seu próprio /remaining, então { $path } fica como está.
setup-old-hooks = { $path } tem hooks que escrevem marcas conflitantes. `bellboard setup old-hooks` os remove, e --undo os restaura.
setup-will-take-hooks = { $path } tem hooks que escrevem marcas. Tudo o mais que eles fazem também vai parar.
setup-will-put-back = Seus hooks serão restaurados em { $path }.
setup-other-command = { $path } recebe o novo comando.
setup-command-runs-us = { $path } fica como está: o novo comando já executa `bellboard statusline`.
setup-own-plugin = { $path } fica como está: essa pasta contém um plugin seu.
setup-record-damaged = O registro da instalação, { $path }, está corrompido, então desfazer não abrange tabs, copilot e old-hooks. `bellboard setup --restore` ainda tem os backups.
setup-no-old-hooks = { $path } não tem nenhum hook que escreva marcas.
setup-not-our-file = { $path } difere do que o Bellboard gravou e fica como está. Exclua-o para que seja gravado de novo.
setup-not-our-wrapper = { $path } tem uma linha de status que executa o Bellboard de um jeito próprio. Edite esse comando manualmente.
setup-hooks-disabled = { $path } fica como está: as configurações do Claude Code têm disableAllHooks, que desativa a linha de status e os hooks.
setup-no-shell = { $path } fica como está: os comandos precisam do Git Bash, que não foi encontrado.
setup-read-only = { $path } é somente leitura e fica como está.
setup-folder-read-only = { $path } fica como está: sua pasta, { $folder }, é somente leitura.
setup-owned = { $path } fica como está: { $marker } indica que a pasta pertence a outra ferramenta.
setup-unusable = Não é possível usar { $path }: { $cause }. Corrija-o ou indique apenas as outras partes.
setup-not-json = JSON inválido na linha { $line }, coluna { $column } ({ $cause })
setup-not-an-object = não contém um objeto JSON
setup-not-text = não é UTF-8 nem UTF-16 com marca de ordem de bytes
setup-blank = está em branco, e só um arquivo inexistente conta como vazio
setup-odd-value = { $key } não está no formato que o Bellboard conhece
setup-too-large = excede o limite de { $limit } MiB
setup-will-undo = Será removido de { $path }.
setup-left-alone = { $path } não tem mais o que o Bellboard gravou e fica como está.
setup-nothing-installed = Não há nada do Bellboard para remover.
setup-will-restore = { $path } será salvo em um backup e depois substituído.
setup-same-as-backup = { $path } é igual a esse backup.
setup-no-backups = Não há backups. Um é feito antes de cada alteração em um arquivo seu.
setup-no-such-backup = O backup “{ $backup }” não existe. `bellboard setup --restore` lista os que existem.
setup-which-backup = Restaurar qual?
setup-no-backup-picked = Nada foi alterado. Indique um backup pelo número: `bellboard setup --restore 1`.
setup-file-changed = { $path } mudou depois da prévia e fica como está. Execute a instalação de novo.
setup-changed-meanwhile = Um arquivo mudou depois da prévia, então nada foi gravado. Execute a instalação de novo.
setup-edit = editar
setup-confirm = Gravar estas alterações? [y/N]
setup-unanswered = Nada foi alterado: não houve resposta. Em um script, adicione --yes.
setup-unchanged = Nada foi alterado.
setup-installed = Pronto. Os hooks e o /remaining são carregados nas novas sessões. `bellboard setup --undo` remove tudo.
setup-installed-editor = Pronto. Os hooks e o /remaining são carregados nas novas sessões. “Bellboard: Remover Extras” desfaz tudo.
setup-in-order = nada a fazer
setup-applied = Pronto.
setup-pick = Escolha os extras a instalar. Você verá um diff antes de qualquer gravação.
setup-pick-undo = Escolha os extras a remover. Você verá um diff antes de qualquer gravação.
setup-pick-backup = Escolha um backup. Você verá um diff antes de qualquer gravação.
setup-document = Instalação do Bellboard
setup-ask = Gravar as alterações mostradas no editor?
setup-write = Gravar as Alterações
setup-cancel = Cancelar
setup-offer = Os extras opcionais do Bellboard trazem valores exatos de contexto e cota, e marcas mais estáveis para o Copilot CLI. Você vê um diff antes, e dá para desfazer.
setup-offer-review = Revisar…
setup-offer-never = Não Perguntar Novamente
setup-offer-line = Instalar os extras opcionais…

## Uninstalling

uninstall-will-untint = A coloração será removida de { $path }.
uninstall-plan = O motor será parado, suas marcas serão removidas e { $path } será excluído.
uninstall-with-data = As configurações e tudo o que está armazenado em { $path } serão excluídos, inclusive os backups.
uninstall-keeps-data = As configurações e o que está armazenado em { $path } serão mantidos. Use --data para excluí-los.
uninstall-confirm = Desinstalar o Bellboard? [y/N]
uninstall-fix-runs = O Claude ainda está corrigindo { $name }. Espere terminar ou pare a correção, e depois desinstale.
uninstall-incomplete = O motor foi parado, mas não foi possível restaurar um arquivo citado acima. Os arquivos do Bellboard foram mantidos para que você possa tentar de novo.
uninstall-done =
    { $windows ->
        [0] O Bellboard foi desinstalado. Remova também a extensão dos seus editores, ou ele voltará a iniciar com eles.
       *[other] O Bellboard foi desinstalado e está inativo nas janelas abertas. Remova a extensão antes de recarregá-las, ou ele voltará a iniciar.
    }
uninstalled = O Bellboard foi desinstalado.
view-removed = O Bellboard foi desinstalado. Remova a extensão, ou recarregue a janela para iniciá-lo de novo.

## Projects

maker-claude = Claude
maker-codex = Codex
maker-copilot = Copilot
maker-other = Comando
doing-needs_you =
    { $count ->
        [one] { $agent } precisa de você
       *[other] { $agent }: { $count } precisam de você
    }
doing-working =
    { $count ->
        [one] { $agent } trabalhando
       *[other] { $agent }: { $count } trabalhando
    }
doing-done = { $agent } terminou
doing-failed = { $agent } falhou
doing-finished = Terminou: { $time }
doing-finished-after = Terminou: { $time }, após { $length }

stage-not_committed = Sem commit
stage-not_pushed = Sem push
stage-not_merged = Sem merge
stage-clean = Limpo
operation-rebase = Rebase em andamento
operation-patches = Aplicando patches
operation-merge = Merge em andamento
operation-cherry_pick = Cherry-pick em andamento
operation-revert = Revert em andamento
operation-bisect = Bisect em andamento
git-empty = Ainda sem commits
git-committed = Commit feito
git-pushed = Push feito
git-gone = Upstream excluído
git-pushes-unknown = Este clone não guarda uma cópia da branch remota, então não se sabe o que já foi enviado por push
git-no-remote = Sem remoto
git-no-upstream = Sem upstream
git-detached = HEAD desanexado em { $commit }
git-conflicts =
    { $count ->
        [one] { $count } arquivo com conflitos
       *[other] { $count } arquivos com conflitos
    }
git-changed =
    { $count ->
        [one] { $count } arquivo alterado
       *[other] { $count } arquivos alterados
    }
git-untracked =
    { $count ->
        [one] { $count } arquivo ou pasta não rastreado
       *[other] { $count } arquivos ou pastas não rastreados
    }
git-unpushed =
    { $count ->
        [one] { $count } commit sem push
       *[other] { $count } commits sem push
    }
git-behind =
    { $count ->
        [one] { $count } commit atrás de { $upstream }
       *[other] { $count } commits atrás de { $upstream }
    }
git-unmerged =
    { $count ->
        [one] { $count } commit que não está em { $default }
       *[other] { $count } commits que não estão em { $default }
    }
git-merged = Todos os commits estão em { $default }
git-level = Em dia com { $upstream }
git-upstream-gone = A branch { $upstream } foi excluída
git-lacks-upstream = A branch não tem upstream
git-lacks-default = Nenhuma branch padrão conhecida
git-lacks-remote = O repositório não tem remoto
git-no-repository = Sem repositório
git-absent = Sem git
git-absent-detail = O git não está no PATH.
git-untrusted = Não confiável
git-untrusted-detail = O Bellboard não executa comandos do git em um workspace não confiável.
git-slow = git não responde
git-slow-detail = O repositório é muito grande, ou o disco dele não responde.
git-failed = git falhou
git-shared = Divide o checkout
git-shared-with = Trabalha no mesmo checkout que { $names }. Uma sessão pode sobrescrever as alterações da outra.

fault-missing = Ausente
fault-missing-detail = Foi movido ou excluído.
fault-incomplete = Falta uma pasta
fault-incomplete-detail = Uma das pastas não existe mais ou não responde.
fault-unreachable = Não responde
fault-unreachable-detail = O disco nega o acesso ou não responde.

project-unknown = Esse projeto não está mais na lista.
project-none = Esta janela não tem nenhuma pasta aberta.
project-closed = A janela desse projeto foi fechada.
project-missing = { $path } não existe mais.
project-silent = O disco de { $path } não responde.
project-other-tab = { $name } está aberto em outra guia. No navegador, só você pode trazê-la para a frente.
project-is-closed = fechado
project-state-open = Aberto
project-state-closed = Recente
project-state-muted = Silenciado
project-this-window = esta janela
project-muted = Silenciado: não alerta nem é fixado
project-desktop = Área de trabalho { $number }
project-moving = Movendo a área de trabalho…
project-opened = Aberto pela última vez há { $age }
project-copied = Copiado: { $path }
project-added = { $name } está na lista de projetos.
project-removed = { $path } fica oculto até você abri-lo de novo
project-new-window = Abrir em Nova Janela
projects-open = Abertos
projects-closed = Recentes
projects-empty = Ainda não há projetos.
projects-open-folder = Abrir Pasta…
projects-switch = Vá para a janela de um projeto ou abra-o
projects-no-history = O editor não fornece a lista de recentes.
projects-clear = Limpar a lista de projetos?
projects-clear-detail = Os abertos e os silenciados permanecem. Nenhuma pasta é alterada, e os selos ficam guardados. Importar Projetos Recentes traz os outros de volta.
projects-clear-confirm = Limpar Lista
projects-imported =
    { $count ->
        [0] Não há projetos novos na lista de recentes do editor.
        [one] { $count } projeto adicionado.
       *[other] { $count } projetos adicionados.
    }
projects-removed =
    { $count ->
        [0] Nenhum projeto está ausente.
        [one] { $count } projeto ausente removido.
       *[other] { $count } projetos ausentes removidos.
    }
projects-no-desktops = Não se sabe a área de trabalho de nenhuma janela; enquanto isso, a lista é ordenada por última abertura.
sort-desktop = por área de trabalho
sort-opened = por última abertura
sort-name = por nome
sort-own = na sua ordem

move-not-open = Enquanto a lista segue suas áreas de trabalho, só os projetos abertos podem mudar de lugar.
move-unplaced = O Bellboard ainda não sabe em qual área de trabalho { $name } está. Clique uma vez na janela dele.
move-busy = Outra área de trabalho ainda está sendo movida.
move-unconfirmed = A área de trabalho não foi movida: o gerenciador de janelas não atendeu ao pedido.
move-no_permission = A área de trabalho não foi movida: autorize seu editor em Ajustes do Sistema › Privacidade e Segurança › Acessibilidade e tente de novo.
move-other_display = A área de trabalho não foi movida: as duas estão em monitores diferentes.
move-called_off = A área de trabalho não foi movida: soltá-la ali poderia criar uma tela dividida.
move-failed = A área de trabalho não foi movida: { $cause }.
move-announced = { $name } agora é o número { $number } de { $count }

update-ready = O Bellboard foi atualizado para a versão { $version }, e os agentes desta janela estão ociosos. Recarregue-a para usar a nova versão.

## Pull requests

checks-passing = passando
checks-failing = { $count } com falha
checks-running = rodando
checks-none = sem checks
checks-unknown = checks sem dados
review-approved = aprovado
review-changes_requested = alterações pedidas
review-needs_review = falta revisão
review-commented = comentado
review-none = sem revisão
base-conflicts = conflitos
base-must_update =
    { $count ->
        [0] desatualizado
       *[other] { $count } atrás
    }
base-behind = { $count } atrás
base-up_to_date = em dia
base-ready = pronto para merge
base-blocked = bloqueado
base-unknown = ainda sem dados
standing-ready =
    { $count ->
        [one] { $count } pronto
       *[other] { $count } prontos
    }
standing-failing = { $count } com falha
standing-conflicts = { $count } com conflitos
standing-changes_requested = { $count } com alterações pedidas
standing-behind =
    { $count ->
        [one] { $count } desatualizado
       *[other] { $count } desatualizados
    }
standing-running = { $count } rodando
standing-awaiting_review = { $count } a revisar
standing-blocked =
    { $count ->
        [one] { $count } bloqueado
       *[other] { $count } bloqueados
    }
standing-draft =
    { $count ->
        [one] { $count } rascunho
       *[other] { $count } rascunhos
    }
standing-ready-detail = Está tudo verde, e o GitHub permite o merge.
standing-failing-detail = Um check falhou.
standing-conflicts-detail = A branch tem conflitos com a base.
standing-changes_requested-detail = Um revisor pediu alterações.
standing-behind-detail = O repositório só aceita o merge de branches que estão em dia.
standing-running-detail = Ainda há checks rodando.
standing-awaiting_review-detail = Uma revisão é obrigatória ou foi pedida.
standing-draft-detail = Ainda não foi marcado como pronto para revisão.
opinion-approved = { $name } aprovou
opinion-changes_requested = { $name } pediu alterações
opinion-commented = { $name } comentou
opinion-requested = { $name } recebeu o pedido de revisão
opinion-unnamed = Um revisor

pulls-loading = Consultando o GitHub…
pulls-empty = Não há pull requests abertos.
pulls-empty-hint = Aqui aparecem os seus e os que pedem sua revisão.
pulls-updated = Atualizado há { $age }
pulls-updating = Atualizando…
pulls-others = Outros
pulls-checked-out = Com checkout aqui
pulls-sign-in = Entrar no GitHub
pulls-try-again = Tentar Novamente
pulls-set-enterprise = Para entrar em { $host } pelo editor, informe o endereço dele em github-enterprise.uri. Ou execute `gh auth login --hostname { $host }`.
pulls-count =
    { $count ->
        [one] { $count } pull request
       *[other] { $count } pull requests
    }
pulls-asking =
    { $count ->
        [one] { $count } espera por você
       *[other] { $count } esperam por você
    }
pulls-asking-detail = Sua revisão foi pedida, ou ele foi atribuído a você.
pull-draft = Rascunho
pull-draft-title = Rascunho: { $title }
pull-ghost = ghost
pull-opened = Aberto por { $author }, atualizado há { $age }
pull-branches = { $branch } para { $base }
pull-asks-review = Sua revisão foi pedida
pull-assigned = Atribuído a você
pull-checks = { $passing } com sucesso, { $failing } com falha, { $running } rodando
pull-threads =
    { $count ->
        [one] { $count } conversa não resolvida
       *[other] { $count } conversas não resolvidas
    }
pull-behind =
    { $count ->
        [one] { $count } commit atrás de { $base }
       *[other] { $count } commits atrás de { $base }
    }
pull-more = e mais { $count }
pull-checked-out = Com checkout em
pull-agent = Agente nesta branch: { $state }
pull-checking-out = Fazendo checkout…
pull-copied = Copiado: { $text }
pull-gone = Esse pull request não está mais na lista.
pull-no-clone = Nenhum projeto é um clone desse repositório.

github-signed-out = Você não entrou em { $host }. Entre pelo editor ou execute `gh auth login`.
github-refused = { $host } recusou o token ({ $cause }). Execute `gh auth login` ou entre de novo.
github-offline = Não é possível acessar { $host }: { $cause }.
github-limited = O limite de requisições de { $host } foi atingido.
github-limited-until = O limite de requisições de { $host } foi atingido. Próxima consulta do Bellboard: { $time }.
github-failed = { $host } falhou: { $cause }.
github-no-answer = o que ele enviou não responde à consulta
github-partial = { $host } respondeu só em parte: { $cause }
github-too-many = Só os { $count } pull requests mais recentes são listados, começando pelos seus.

check-out-ask = Fazer checkout de { $branch }?
check-out-agent = Há um agente trabalhando neste checkout. Os arquivos mudariam no meio do trabalho dele.
check-out-changes = Há alterações sem commit. Elas serão levadas para a branch; se o git não conseguir, nada é alterado.
check-out-unsure = O git não informou se há alterações sem commit. Nenhuma seria perdida.
check-out-not-here = Esta janela não tem nenhum clone desse repositório aberto.
check-out-busy = O checkout de outro pull request está em andamento.
check-out-created = Checkout de #{ $number } feito na nova branch { $branch }.
check-out-forwarded = Checkout feito da branch { $branch }, que foi atualizada com #{ $number }.
check-out-level = Checkout feito da branch { $branch }, que está em dia com #{ $number }.
check-out-ahead = Checkout feito da branch { $branch }. Ela tem commits que não estão em #{ $number }.
check-out-diverged = Checkout feito da branch { $branch }, mas sem atualizá-la: ela divergiu de #{ $number }.
check-out-failed = Não é possível fazer checkout de #{ $number }: { $cause }.
check-out-no-name = já existem outras branches chamadas { $names }
git-not-found = o git não está no PATH
git-timed-out = o git não terminou em dez minutos

flaw-conflicts = conflitos
flaw-behind = branch desatualizada
flaw-checks = checks com falha
flaw-feedback = comentários dos revisores
progress-needs_you = Precisa de você
progress-needs_trust = Precisa de você
progress-fixing = Corrigindo
progress-starting = Corrigindo
progress-ending = Encerrando
progress-needs_trust-detail = O Claude Code está perguntando em um terminal se você confia nesta pasta.
progress-fixing-detail = O Claude está fazendo a correção em um worktree próprio.
progress-starting-detail = O worktree do Claude está sendo criado.
progress-ending-detail = Encerrando a sessão do Claude e verificando se restou trabalho no worktree.
fix-ask = Corrigir { $name } com o Claude?
fix-confirm = Corrigir e Fazer Force Push
fix-session-name = Corrigir { $name }
fix-trust-terminal = Confiar nesta pasta?
fix-trust = A correção continua assim que você confiar na pasta.
fix-runs = O Claude já está corrigindo esse pull request.
fix-over = Essa correção já terminou.
fix-no-session = A sessão dessa correção ainda não começou.
fix-no-report = Nenhuma correção desse pull request terminou recentemente.
fix-no-words = O Claude não deixou um resumo.
fix-unwatched = Não é possível acompanhar uma correção com watch_claude desativado.
fix-taken = Há uma sessão ou janela em { $path }. Feche-a primeiro.
fix-failed = Não é possível corrigir { $name }: { $cause }.
fix-no-branch = A branch dele foi excluída
fix-not-trusted = O Claude Code não foi autorizado a confiar na pasta
fix-not-a-worktree = não é um worktree deste clone
fix-still-runs = A sessão que corrige { $name } não parou. Tente Parar de novo, ou use Acompanhar e encerre-a por lá.
fix-end-finished = O Claude terminou o trabalho em { $name }.
fix-end-stopped = A correção de { $name } foi parada.
fix-end-vanished = A sessão do Claude para { $name } foi encerrada antes de terminar.
fix-end-not_started = A correção de { $name } não começou.
fix-end-cut_off = A correção de { $name } não começou, pois o motor do Bellboard foi encerrado nesse meio-tempo. Peça de novo.
fix-quote = “{ $words }”
fix-open-worktree = Abrir Worktree
kept-changes = O worktree foi mantido em { $path }, pois tem alterações sem commit.
kept-ignored = O worktree foi mantido em { $path }, pois contém { $cause }, que o git ignora.
kept-operation = O worktree foi mantido em { $path }, pois há um rebase ou merge em andamento nele.
kept-commits = O worktree foi mantido em { $path }, pois tem commits que não estão no GitHub.
kept-in-use = O worktree foi mantido em { $path }, pois está em uso.
kept-unsure = O worktree foi mantido em { $path }, pois não foi possível confirmar que tudo está no GitHub ({ $cause }).

## Other hosts

host-connecting = Conectando a { $host }…
host-connected = { $host } está conectado.
host-out_of_reach =
    { $count ->
        [0] { $host } está inacessível: { $cause }.
        [one] { $host } está inacessível, e { $count } sessão lá precisava de você: { $cause }.
       *[other] { $host } está inacessível, e { $count } sessões lá precisavam de você: { $cause }.
    }
host-duplicate = { $host } é esta máquina, ou também está listado com outro nome.
host-not_followed = { $host } só é acompanhado enquanto uma janela, o dashboard ou `bellboard watch` estiver aberto, ou após `bellboard engine start`.
host-project = { $project } em { $host }
host-says = Em { $host }: { $message }
host-no-ssh = o ssh não está no PATH
host-no-bellboard = o Bellboard não está instalado lá
host-silent = parou de responder
host-closed = a conexão foi fechada
host-too-old = o Bellboard de lá, { $version }, não é compatível com este. Atualize os dois
host-garbled = não foi possível entender o que ele enviou. Atualize o Bellboard nas duas máquinas
host-unanswered = { $host } não responde.
fix-host = Verifique se `ssh -o BatchMode=yes { $host } bellboard --version` funciona aqui sem perguntar nada.

## Badges

badge-name = Bellboard: Projeto
badge-described = { $color }, { $icon }
badge-click = Clique para personalizar
badge-spoken = Projeto { $name }: { $badge }
badge-not-a-color = “{ $value }” não é uma cor. Digite uma como #ff8800.
badge-not-an-icon = Não há nenhum ícone chamado “{ $value }”.
badge-seed-too-long = Uma semente pode ter no máximo { $most } caracteres.
badge-title = Personalizar { $name }
badge-preview = Prévia
badge-color = Cor
badge-icon = Ícone
badge-auto = Auto
badge-auto-is = Auto: { $value }
badge-custom = Cor personalizada
badge-custom-digits = Cor personalizada no formato #rrggbb
badge-search = Pesquise ícones, como “dinheiro” ou “telefone”
badge-no-match = Nenhum ícone corresponde a “{ $query }”.
badge-in-use = Em uso por { $names }
badge-legend = Um ponto indica o que outro projeto já usa.
badge-family = O ícone também vale para { $names }.
badge-current = atual
badge-pick-color = Escolha uma cor para { $name } ou digite uma como #ff8800
badge-pick-icon = Escolha um ícone para { $name }
badge-seed = Qualquer texto. A mesma semente gera os mesmos ícones, e uma vazia gera os iniciais.
badge-forget = Esquecer as cores e os ícones de todos os projetos?
badge-forget-detail = Cada projeto volta a recebê-los com base no nome.
badge-forget-automatic = Manter Minhas Escolhas
badge-forget-all = Esquecer Também Minhas Escolhas

hue-red = Vermelho
hue-orange = Laranja
hue-yellow = Amarelo
hue-olive = Oliva
hue-lime = Limão
hue-green = Verde
hue-mint = Menta
hue-teal = Turquesa
hue-sky = Celeste
hue-blue = Azul
hue-violet = Violeta
hue-magenta = Magenta
hue-pink = Rosa
hue-sand = Areia

icons-things = Objetos
icon-archive = arquivo, caixa, armazenamento, caixote, crate
icon-beaker = béquer, frasco, laboratório, ciência, experimento, teste
icon-book = livro, leitura, documentação, docs, manual
icon-bookmark = marcador, fita, salvo
icon-briefcase = maleta, trabalho, emprego, negócio, cliente
icon-coffee = café, xícara, chá, bebida, pausa, java
icon-compass = bússola, direção, navegação, explorar
icon-gift = presente, brinde, aniversário, recompensa
icon-jersey = camisa, camiseta, esporte, time, roupa
icon-key = chave, senha, segredo, login, auth
icon-lightbulb = lâmpada, ideia, luminária, luz
icon-lock = cadeado, tranca, segurança, privado, auth
icon-magnet = ímã, atrair, puxar
icon-package = pacote, encomenda, caixa, frete, entrega, loja
icon-paintcan = lata de tinta, pintura, balde, tema, design
icon-pinned = alfinete, tachinha, fixar, aviso
icon-plug = plugue, tomada, energia, plugin, conectar, socket
icon-rocket = foguete, lançamento, espaço, deploy, rápido
icon-shield = escudo, segurança, proteger, defesa
icon-symbol-ruler = régua, medir, tamanho
icon-tag = etiqueta, tag, rótulo, preço, release, loja
icon-telescope = telescópio, astronomia, espaço, pesquisa, olhar
icon-tools = ferramentas, chave inglesa, chave de fenda, conserto, build
icon-trash = lixeira, lixo, descarte, rascunho
icon-wand = varinha, mágica, mago, assistente
icon-watch = relógio, hora, tempo, cronômetro, timer

icons-nature = Natureza e criaturas
icon-bug = inseto, bug, besouro, erro, issue, depurar, debug
icon-cloud = nuvem, clima, céu, hospedagem, cloud
icon-eye = olho, observar, ver, visão, monitorar
icon-globe = globo, mundo, terra, web, internet, site
icon-heart = coração, amor, saúde, curtir
icon-hubot = androide, bot, robô, assistente
icon-octoface = gato, animal, octocat, pet
icon-robot = robô, bot, ia, ai, agente, automação
icon-ruby = rubi, ruby, gema, diamante, joia
icon-snake = cobra, animal, serpente, python
icon-sparkle = brilho, estrelas, faísca, ia, ai, mágica
icon-squirrel = esquilo, animal, noz, ship it
icon-star-full = estrela, favorito, avaliação
icon-symbol-event = raio, relâmpago, elétrico, rápido, evento
icon-terminal-linux = pinguim, animal, ave, linux, tux
icon-terminal-debian = redemoinho, espiral, debian

icons-work = Trabalho e dinheiro
icon-calendar = calendário, data, agenda, reserva, evento
icon-checklist = lista de tarefas, checklist, pendências, tarefas
icon-clippy = prancheta, área de transferência, colar, formulário, pesquisa
icon-credit-card = cartão de crédito, dinheiro, pagamento, cobrança, banco, loja, checkout
icon-dashboard = medidor, painel, dashboard, velocidade, velocímetro
icon-graph = gráfico de barras, estatísticas, análise, relatório
icon-graph-line = gráfico de linhas, tendência, ações, dinheiro, finanças, análise
icon-graph-scatter = gráfico de dispersão, dados, ciência, pontos
icon-inbox = caixa de entrada, bandeja, fila, recebidos
icon-law = balança, jurídico, lei, justiça, equilíbrio
icon-library = biblioteca, livros, estante, coleção
icon-mortar-board = capelo, formatura, escola, aprendizado, curso, universidade
icon-note = nota, anotação, lembrete, texto
icon-notebook = caderno, diário, notebook, jupyter
icon-percentage = porcentagem, desconto, dinheiro, promoção, imposto
icon-pie-chart = gráfico de pizza, fatia, orçamento, estatísticas
icon-project = quadro, kanban, projeto, plano
icon-table = tabela, planilha, grade, dados
icon-target = alvo, meta, objetivo, mira
icon-verified = selo, emblema, certificado, aprovado

icons-people = Pessoas e mensagens
icon-account = conta, usuário, perfil, avatar
icon-broadcast = transmissão, sinal, ao vivo, streaming, sem fio
icon-call-outgoing = telefone, ligação, chamada, voz
icon-comment = balão de fala, comentário, mensagem, chat
icon-comment-discussion = conversa, chat, fórum, discussão, suporte
icon-feedback = feedback, opinião, avaliação, palestrante
icon-live-share = compartilhar, colaborar, juntos
icon-mail = envelope, correio, e-mail, email, carta
icon-megaphone = megafone, anúncio, marketing, notícias
icon-mention = arroba, menção, e-mail, email, usuário
icon-organization = pessoas, equipe, time, grupo, empresa, comunidade
icon-person = pessoa, usuário, humano, pessoal
icon-quote = aspas, citação, blog, escrita
icon-rss = feed, rss, blog, notícias, podcast
icon-send = avião de papel, enviar, mensagem, voo
icon-smiley = sorriso, carinha, feliz, emoji, diversão
icon-thumbsup = joinha, curtir, like, voto, aprovar

icons-devices = Dispositivos
icon-chip = chip, processador, cpu, hardware, embarcado
icon-circuit-board = placa de circuito, eletrônica, hardware, firmware
icon-database = banco de dados, armazenamento, dados, sql
icon-desktop-download = download, baixar, desktop, instalador, atualização
icon-device-camera = câmera, foto, imagem
icon-device-camera-video = filmadora, vídeo, cinema, filme, gravação
icon-device-mobile = celular, telefone, mobile, smartphone, ios, android, app
icon-game = controle, jogo, game, gamepad, jogar, console
icon-mic = microfone, voz, áudio, podcast, fala
icon-radio-tower = torre de rádio, antena, rede, sinal
icon-record-keys = teclado, digitação, teclas, entrada
icon-save = disquete, salvar, backup, retrô
icon-server = servidor, rack, backend, hospedagem, api
icon-server-environment = equipamento, servidor, infraestrutura, ambiente
icon-vm = monitor, tela, computador, desktop, máquina virtual
icon-vr = óculos de realidade virtual, headset, vr, 3d

icons-code = Código
icon-browser = navegador, web, site, página, frontend
icon-code = colchetes angulares, código, html, fonte
icon-extensions = blocos, extensão, plugin, módulo
icon-file-binary = arquivo binário, bits, bytes, compilador
icon-filter = funil, filtro, pipeline, peneira
icon-gear = engrenagem, configurações, ajustes, motor, config
icon-github-action = fluxo de trabalho, workflow, ação, ci, pipeline, automação
icon-json = chaves, json, api, objeto
icon-layers = camadas, pilha, stack, plataforma
icon-link = corrente, link, url, blockchain
icon-markdown = markdown, documentação, docs, texto, readme
icon-pulse = pulso, batimento, saúde, monitoramento, atividade
icon-python = python, linguagem, script
icon-regex = padrão, regex, expressão regular, parser, correspondência
icon-repo-forked = bifurcação, fork, branch, divisão
icon-search = lupa, pesquisar, buscar, localizar, índice
icon-settings = controles deslizantes, configurações, ajustes, mixer, config
icon-symbol-method = cubo, 3d, bloco, modelo
icon-symbol-numeric = cerquilha, jogo da velha, hash, número, canal, matemática
icon-symbol-operator = calculadora, matemática, operadores, dinheiro, contas
icon-terminal-bash = shell, terminal, bash, linha de comando, cli
icon-type-hierarchy = hierarquia, árvore, rede, estrutura

icons-arts = Artes e lugares
icon-color-mode = meia-lua, contraste, tema, escuro, claro
icon-edit = lápis, escrever, editar, desenhar, blog
icon-file-media = imagem, figura, foto, galeria
icon-symbol-misc = formas, geometria, design, desenho
icon-home = casa, lar, início, prédio, imóvel
icon-location = pino de mapa, local, endereço, gps
icon-map = mapa, viagem, geografia, rota
icon-milestone = placa, direção, roadmap, marco
icon-mirror = espelho, reflexo, cópia, proxy
icon-music = música, nota, canção, áudio
icon-piano = piano, teclas, instrumento, música
icon-play-circle = reproduzir, play, vídeo, player, mídia
icon-symbol-color = paleta, cor, tinta, arte, design
icon-text-size = letras, fonte, tipografia, idioma, texto
icon-unmute = alto-falante, som, áudio, volume

## Settings

section-general = Geral
section-agents = Agentes
section-marks = Marcas nas Guias
section-commands = Outros Comandos
section-sessions = Sessões
section-alerts = Alertas
section-sounds = Sons
section-heat = Calor
section-quota = Cota
section-projects = Projetos e Selos
section-pulls = Pull Requests
section-extras = Extras

setting-language = O idioma das exibições, dos alertas e dos relatórios. `auto` segue o editor e, em um terminal, o sistema. Os títulos dos comandos e as configurações sempre seguem o editor.
setting-alerts = Ativa os alertas. Quando desativado, não há pop-ups, notificações, lembretes nem sons das sessões, e o comando de alerta não é executado. As marcas continuam.
setting-showSessionsView = Mostra a exibição Sessões na barra lateral.
setting-showPullsView = Mostra a exibição Pull Requests na barra lateral. O GitHub só é consultado enquanto ela está aberta.
setting-showUsageView = Mostra a exibição Uso na barra lateral.
setting-showProjectsView = Mostra a exibição Projetos na barra lateral.
setting-watch_claude = Mostra as sessões do Claude Code.
setting-watch_codex = Mostra as sessões do Codex.
setting-watch_copilot = Mostra as sessões do Copilot CLI.
setting-codex_homes = Outras pastas de configuração do Codex a serem lidas. A padrão, `CODEX_HOME` e as usadas por agentes nos terminais do editor são encontradas automaticamente.
setting-copilot_homes = Outras pastas de configuração do Copilot CLI a serem lidas. A padrão, `COPILOT_HOME` e as usadas por agentes nos terminais do editor são encontradas automaticamente.
setting-watched_commands = Comandos cujo estado é deduzido pela saída, cada um pelo nome do executável ou script. Não disponível no macOS.
setting-sample_seconds = A cada quantos segundos a saída de um comando monitorado é medida.
setting-quiet_seconds = Quantos segundos um comando monitorado precisa ficar em silêncio para contar como concluído.
setting-least_burst_bytes = Quantos bytes um comando monitorado precisa escrever para contar como trabalhando.
setting-forget_seconds = Após quantos segundos de silêncio o Bellboard esquece a saída de um comando monitorado que foi pequena demais para contar. Pelo mesmo tempo após um início ou uma conclusão, saídas breves são ignoradas, a menos que você tenha digitado algo.
setting-mark_long_commands = Marca a guia de um comando de shell demorado que termina em um terminal que não é o ativo.
setting-long_command_seconds = Quantos segundos um comando de shell precisa durar para contar como demorado.
setting-long_command_spinner = Mostra o spinner na guia de um comando de shell demorado enquanto ele é executado.
setting-ring_bell = Toca o sino do terminal a cada marca “Precisa de você” ou “Não vista”. Se ativado no editor, também ativa o ícone e o som de sino do editor, a menos que você já os tenha configurado.
setting-claude_config_dirs = Outras pastas de configuração do Claude Code a serem lidas. A padrão, `CLAUDE_CONFIG_DIR` e as usadas por agentes nos terminais do editor são encontradas automaticamente. `~` representa sua pasta pessoal.
setting-mark_tabs = Mostra o estado de cada agente na guia do terminal dele.
setting-mark_other_terminals = Marca também os terminais fora do editor. Alguns mostram essas marcas como notificações.
setting-context_amber_percent = A porcentagem de contexto a partir da qual ele aparece em âmbar. Se for maior que a do vermelho, as duas voltam ao padrão.
setting-context_red_percent = A porcentagem de contexto a partir da qual ele aparece em vermelho.
setting-own_status_line = Se você não tiver uma linha de status própria no Claude Code, exibe uma curta com o modelo, o contexto e os limites.
setting-spool_days = Por quantos dias são mantidos os arquivos deixados pela linha de status e pelos hooks.
setting-marks_by_hooks = Faz os hooks do Claude Code desenharem as marcas dele, para terminais em que o motor não consegue escrever. Requer `bellboard setup hooks`. Essas marcas só mudam no próximo hook: não com uma olhada nem com uma aprovação.
setting-owned_folder_markers = A instalação não grava nada dentro de uma pasta que contenha um arquivo com um destes nomes.
setting-focus_recent_percent = No cálculo do foco, um arquivo conta como ainda em uso se aparecer nesta porcentagem final da conversa.
setting-heat_linger_minutes = Por quantos minutos o calor de uma sessão permanece depois que ela é encerrada.
setting-account_labels = Seu próprio rótulo para cada conta, pela pasta de configuração dela, como `~/.claude-work`.
setting-alert_needs_you = Alerta quando uma sessão precisa de você.
setting-alert_parked = Alerta quando uma sessão que ficou sem cota ainda não continuou dois minutos após a renovação do limite.
setting-alert_delay_seconds = Quantos segundos precisam se passar desde uma espera ou conclusão para haver alerta.
setting-system_notifications = Quando nenhuma janela do editor está em foco, alerta com uma notificação do sistema em vez de um pop-up.
setting-alert_command = Um comando de shell executado a cada alerta. Ele recebe o alerta como JSON no stdin.
setting-alert_command_seconds = Por quantos segundos o comando de alerta pode ser executado antes de ser encerrado.
setting-remind_needs_you = Lembra você, uma vez, de uma sessão que ainda precisa de você.
setting-remind_asked = Lembra você, uma vez, de uma resposta que terminou com uma pergunta ainda não respondida.
setting-reminder_minutes = Quantos minutos um lembrete ou um alerta adiado espera.
setting-sounds = Como um alerta soa: `off` (sem som), `chime` (toque) ou `spoken` (voz). Uma janela remota toca o sino do terminal no lugar.
setting-sound_question = Toca um som quando um agente tem uma pergunta.
setting-sound_approval = Toca um som quando um agente precisa de aprovação.
setting-sound_finish = Toca um som com o alerta de conclusão ou de falha.
setting-sound_question_file = Um arquivo seu no lugar do toque de pergunta: mp3, wav ou ogg, de até 5 MB.
setting-sound_approval_file = Um arquivo seu no lugar do toque de aprovação.
setting-sound_finish_file = Um arquivo seu no lugar do toque de conclusão.
setting-speech_language = O idioma dos alertas por voz. `auto` usa o idioma do Bellboard.
setting-suggest_names = Sugere um nome quando um turno do Claude Code termina, no máximo duas vezes por sessão. Isso consome um pouco de cota.
setting-name_template = O formato de um nome sugerido, a partir de `{ "{task}" }`, `{ "{kind}" }`, `{ "{project}" }` e `{ "{clock}" }`.
setting-pinWaiting = Fixa na barra de status a sessão que espera há mais tempo, até ela ser respondida.
setting-offerExtras = Oferece os extras opcionais, como valores exatos de contexto e cota, quando eles fariam diferença.
setting-showHeat = Mostra o calor na barra de status.
setting-heatShows = Os valores mostrados pelo indicador de calor: quaisquer entre `context`, `five_hour`, `weekly` e `focus`.
setting-heatNumber = Mostra os valores do indicador de calor ao lado das chamas.
setting-heatHidesWhenCold = Oculta o indicador de calor enquanto ele está frio.
setting-heatAnimation = Faz as chamas tremularem a partir da faixa Quente.
setting-heatFollows = O que o calor acompanha: `context`, `five_hour`, `weekly` ou o mais quente deles (`hottest`). Se um limite for desconhecido, vale o contexto.
setting-heatBasis = Como a porcentagem de contexto é calculada: como o agente mostra (`agent`), sobre toda a janela de contexto (`window`) ou sobre o caminho até a compactação (`compaction`).
setting-heatCompactionPercent = A porcentagem, como o agente a mostra, em que ele compacta. 0 usa a margem conhecida do agente.
setting-heatBands = A porcentagem em que cada faixa começa. Os padrões são warm 25, toasty 45, hot 60, blazing 70, critical 80 e meltdown 98. As que você omitir se ajustam às demais.
setting-tintSurfaces = O que é colorido: quaisquer entre `title_bar`, `activity_bar`, `status_bar`, `border`, `tabs`, `side_bar` e `panel`. A borda requer a barra de título personalizada do editor.
setting-showPeek = Mostra os detalhes de uma linha sobre a lista quando o ponteiro ou o foco do teclado para nela.
setting-offerResume = Oferece, uma vez, retomar as sessões derrubadas por uma reinicialização, um travamento ou o fechamento do editor.
setting-seenOnWindowFocus = Conta a volta a uma janela como uma olhada no terminal ativo dela. O editor não informa cliques na guia que já está ativa.
setting-project_sort = A ordem da exibição Projetos. `desktop` recorre a `opened` quando as áreas de trabalho são desconhecidas. Arrastar uma linha pode definir `own`.
setting-project_colors = Cores que substituem as 14 dos selos, cada uma como `#ff8800` ou `Amber #ff8800`.
setting-done_minutes = Por quanto tempo um projeto mostra que um agente terminou. Dura mais se a janela do projeto não recebeu o foco desde então.
setting-git_state = Mostra até onde chegou o trabalho nos projetos e nas sessões. O git é executado a cada 20 segundos, e só enquanto uma exibição mostra isso.
setting-move_spaces = Experimental, no macOS: arrastar um projeto move a área de trabalho dele pelo Mission Control.
setting-hosts = Outras máquinas cujas sessões aparecem aqui, cada uma com o nome usado no `ssh`. Elas precisam ter o Bellboard e permitir o acesso sem perguntar nada.
setting-github_host = O GitHub cujos pull requests são listados: github.com ou o host de um GitHub Enterprise.
setting-pull_search = A pesquisa do GitHub que encontra seus pull requests. `is:pr is:open` é colocado antes dela.
setting-showProjectTag = Mostra o nome e o selo do projeto na barra de status.
setting-projectTagStyle = O que vem antes do nome do projeto na barra de status: o ícone (`icon`), uma forma na cor dele (`square`, `dot`, `block` ou `tag`) ou nada (`none`).
setting-accentExplorer = Mostra as pastas raiz do projeto na cor dele no explorador.
setting-openProjectsIn = Onde um clique abre um projeto fechado: em uma nova janela (`new_window`) ou nesta (`this_window`).
setting-showStatusBar = Mostra na barra de status o número de sessões em cada estado com marca.

settings-unknown = Não há nenhuma configuração chamada { $name }.
settings-not-a-switch = { $name } deve ser true ou false, não { $value }.
settings-not-a-list = { $name } deve ser uma lista de textos entre aspas, como ["a", "b"], não { $value }.
settings-not-a-text = { $name } deve ser um texto entre aspas, não { $value }.
settings-not-a-choice = { $name } deve ser um valor entre { $choices }, não { $value }.
settings-not-choices = { $name } deve ser uma lista com valores entre { $choices }, não { $value }.
settings-not-a-limit = usage_limit deve indicar um limite, como "seven_day", "five_hour" ou "budget", não "{ $value }".
settings-not-a-template = name_template deve conter { "{task}" } e pode conter { "{kind}" }, { "{project}" } e { "{clock}" }; não pode ser "{ $value }".
settings-not-for-ssh = hosts deve conter destinos aceitos pelo ssh, como "box" ou "ssh://dev@10.0.0.2:2222", não "{ $value }".
settings-too-many-hosts = hosts pode listar no máximo { $count }.
settings-not-a-host = github_host deve indicar um host acessível por HTTPS, como "git.example.com", não "{ $value }".
settings-not-a-color = project_colors deve conter cores como "#ff8800" ou "Âmbar #ff8800", não "{ $value }".
settings-not-a-table = { $name } deve ser uma tabela que associe um texto a cada nome, não { $value }.
settings-not-percents = { $name } pode atribuir um número de 0 a 100 a qualquer um entre { $choices }; não pode ser { $value }.
settings-not-in-range = { $name } deve ser um número de { $least } a { $most }, não { $value }.

## Bellboard's own files

file-unreadable = Não é possível ler { $path }: { $cause }.
file-unwritable = Não é possível gravar { $path }: { $cause }.
file-locked = outro processo está alterando o arquivo
file-newer = { $path } foi gravado por um Bellboard mais recente e fica como está. Atualize o Bellboard.
file-damaged = Um arquivo corrompido foi movido para { $path }. Exclua-o para dispensar esta mensagem.
config-not-utf8 = { $path } não é texto UTF-8, então os padrões são usados. Salve-o como UTF-8.
config-bad-line = { $path }: a linha { $line } ({ $text }) não é TOML válido e foi ignorada: { $cause }.
config-crossed = { $path }: context_amber_percent é maior que context_red_percent, então os padrões dos dois são usados. Diminua o primeiro ou aumente o segundo.
config-bad-value = { $path }: { $problem } Essa linha foi ignorada.

## The engine

engine-unreachable = O motor não responde
engine-failed = Não foi possível iniciar o motor. { $cause }
engine-timed-out = O motor não iniciou a tempo. O log dele está em { $folder }.
engine-incompatible = O motor em execução é da versão { $version }, com a qual esta não consegue se comunicar. Atualize esta cópia do Bellboard.
engine-not-running = O motor não está em execução.
engine-running = O motor está em execução: versão { $version }, pid { $pid }.
engine-stays = Ele continua em execução até ser parado, e alerta você com ou sem editor.
engine-lingers = Ele é encerrado um minuto após a saída do último cliente.
engine-stopped = O motor parou. Uma janela aberta do editor o inicia de novo.
engine-would-not-stop = O motor não parou.
engine-log = Log: { $path }

## The command line

column-state = ESTADO
column-name = NOME
column-age = HÁ
column-model = MODELO
column-effort = ESFORÇO
column-context = CONTEXTO
column-pid = PID
column-folder = PASTA
column-id = ID
column-ago = HÁ
column-project = PROJETO
column-ending = FIM
column-badge = SELO
column-desktop = ÁREA
column-agents = AGENTES
column-git = GIT
column-branch = BRANCH
column-pull = PULL REQUEST
column-title = TÍTULO
column-checks = CHECKS
column-review = REVISÃO
column-base = BASE
column-author = AUTOR

status-none = Não há sessões de agentes em execução. O Bellboard procurou em:
status-folder = { $path } ({ $agent })
status-folder-missing = { $path } ({ $agent }; a pasta não existe)
status-hint = Inicie um agente em um terminal, ou execute `bellboard demo` para ver sessões fictícias.
watch-none = Não há sessões de agentes em execução.

session-not-found = Nenhuma sessão em execução tem o id, nome ou pid “{ $query }”. Use `bellboard status` para listá-las.
session-ambiguous = “{ $query }” corresponde a { $count } sessões. Indique uma pelo id ou pid:
seen-done = Marcada como vista: { $name }
seen-still-waits = { $name } ainda precisa de você. Esse estado não sai com uma olhada.
muted-done = Silenciada: { $name }
unmuted-done = Não silenciada: { $name }
wait-timed-out = Tempo esgotado. O estado de { $name } é: { $state }.

dashboard-keys-typing = Enter manter  Esc limpar
dashboard-keys-filtered = Esc limpar  Enter ir  s vista  m silenciar  q sair
dashboard-filter = Filtro: { $filter }
dashboard-no-match = Nenhuma sessão corresponde ao filtro. Use Esc para limpá-lo.

inspect-not-a-transcript = { $path } não é uma transcrição de um agente que o Bellboard conheça.
inspect-skipped =
    { $count ->
        [one] { $count } linha foi ignorada: não é um registro JSON ou tem mais de { $limit } MiB.
       *[other] { $count } linhas foram ignoradas: não são registros JSON ou têm mais de { $limit } MiB.
    }
inspect-context = { $tokens } tokens · { $percent } ocupado · { $cached } em cache · janela de { $window }
field-name = Nome
field-id = Sessão
field-agent = Agente
field-last-turn = Último turno
field-folder = Pasta
field-started = Início
field-last-activity = Última atividade
field-model = Modelo
field-effort = Esforço
field-context = Contexto
field-lines = Linhas
field-length = Duração
field-cache = Cache de prompt
field-place = Onde
field-last-prompt = Último prompt
field-last-reply = Última resposta

demo-label = DEMO: dados fictícios
demo-no-terminal = Esta sessão é fictícia, por isso não tem terminal. Em uma real, Enter leva à guia dela no editor ou ao painel dela no tmux.
demo-banner = DEMO: estas sessões são fictícias. Foram gravadas em uma pasta temporária nos formatos do Claude Code e são lidas como as reais.

## doctor

doctor-title = Bellboard { $version } em { $system }
doctor-ok = ok
doctor-note = nota
doctor-fail = ERRO
doctor-engine-absent = O motor não está em execução. Ele é iniciado por uma janela do editor ou por `bellboard watch`.
doctor-engine-other-version = Este binário é da versão { $own }. O mais recente dos dois assume no próximo `bellboard watch` ou recarregamento de janela dele.
doctor-fix = Solução: { $fix }
doctor-window =
    Uma janela do { $editor } informa { $count ->
        [0] { $count } terminais.
        [one] { $count } terminal.
       *[other] { $count } terminais.
    }
doctor-no-windows = Nenhuma janela do editor está conectada, então nenhuma guia é marcada. A extensão está instalada e habilitada?
doctor-no-progress = Ela não tem { "${progress}" } em terminal.integrated.tabs.description, o que oculta as marcas.
doctor-unwritable = O terminal do processo { $pid } não aceita marcas: { $cause }.
doctor-no-watch = Os eventos de arquivo não estão disponíveis, então as mudanças aparecem com até dois segundos de atraso: { $cause }.
doctor-folder =
    { $agent }, { $path }: { $count ->
        [0] nenhuma sessão.
        [one] { $count } sessão.
       *[other] { $count } sessões.
    }
doctor-folder-missing = { $agent }, { $path }: a pasta não existe. Ela será lida quando existir.
doctor-version-tested = O { $agent } { $version } está entre as versões testadas, de { $oldest } a { $newest }.
doctor-version-old = O { $agent } { $version } é anterior às versões testadas, de { $oldest } a { $newest }. Atualize-o.
doctor-version-new = O { $agent } { $version } é posterior às versões testadas, de { $oldest } a { $newest }. Se um estado parecer errado, atualize o Bellboard ou relate o problema com esta saída.
doctor-session = Sessão { $id }, pid { $pid }: { $state }. { $mark }
doctor-mark-shows = A guia dela pode mostrar marcas.
doctor-data = Os dados ficam armazenados em { $path }.
doctor-stale =
    { $count ->
        [one] { $count } entrada de registro ou lock é de um processo encerrado e foi ignorada.
       *[other] { $count } entradas de registro ou locks são de processos encerrados e foram ignorados.
    }
doctor-foreign =
    { $count ->
        [one] { $count } entrada de registro é de outra máquina ou contêiner e foi ignorada.
       *[other] { $count } entradas de registro são de outra máquina ou contêiner e foram ignoradas.
    }
doctor-headless =
    { $count ->
        [one] { $count } execução headless não é listada.
       *[other] { $count } execuções headless não são listadas.
    }
doctor-without-status =
    { $count ->
        [one] { $count } sessão não informa
       *[other] { $count } sessões não informam
    } status, então seus pedidos de permissão aparecem como “Trabalhando”, a menos que os hooks do Bellboard sejam executados.
doctor-without-transcript =
    { $count ->
        [one] { $count } sessão não tem
       *[other] { $count } sessões não têm
    } transcrição, então as conclusões, o modelo e o contexto são desconhecidos.
doctor-server = O servidor compartilhado do Codex não informa as aprovações: { $cause }.
doctor-by-title =
    { $count ->
        [one] { $count } sessão mostra
       *[other] { $count } sessões mostram
    } as aprovações só pelo título do terminal, pois nenhum servidor compartilhado as informa.
doctor-without-title =
    { $count ->
        [one] { $count } sessão não tem
       *[other] { $count } sessões não têm
    } servidor compartilhado nem título de terminal conhecido, então as aprovações aparecem como “Trabalhando”.
server-silent = ele não responde
server-changed = as mensagens dele não estão no formato que o Bellboard conhece
doctor-unknown-model = A janela de contexto de { $model } é desconhecida, então nenhuma porcentagem é mostrada.
doctor-no-usage-cache = Não é possível ler o login e o cache de uso em { $path }: { $cause }.
doctor-notifications = As notificações vão para { $service }.
doctor-no-notifications = Nenhum serviço de notificação está acessível, então os alertas aguardam como pop-ups no editor: { $cause }.
doctor-remote-notifications = A janela é remota, e esta máquina não tem uma tela sua, então os alertas aguardam na janela como pop-ups.
doctor-player = Os sons são reproduzidos com { $program }.
doctor-voice = Os alertas por voz usam { $program }.
doctor-settings = As configurações são lidas de { $path }.
doctor-setting = { $name } = { $value } ({ $origin })

obstacle-muted = Não tem marca, pois está silenciada. `bellboard unmute` traz a marca de volta.
obstacle-ignored = Não tem marca, pois tem BELLBOARD_IGNORE no ambiente.
obstacle-marks_off = Não tem marca, pois mark_tabs está desativado. Ative-o.
obstacle-chat = É um chat, que não tem guia de terminal para marcar.
obstacle-detached = Não tem marca, pois nenhum terminal do editor está conectado a ela. Abrir a linha dela conecta um.
obstacle-outside = Não tem marca, pois não está em um terminal de uma janela conectada. mark_other_terminals marca os outros também.
obstacle-unpaired = Não tem marca, pois pode estar em mais de um terminal. O próximo turno dela dirá em qual.
obstacle-editor_area = Não tem marca, pois a área do editor a mostraria como texto. Mova o terminal para o painel.
obstacle-no_progress = A marca é ocultada pela descrição de guia da janela; veja acima.
obstacle-unwritable = O terminal dela não aceita marcas; veja acima.

fix-engine = Execute `bellboard engine stop`. Se isso também falhar, encerre o processo `bellboard engine run`; o próximo cliente inicia outro.
fix-progress = Execute “Bellboard: Mostrar Marcas nas Guias do Terminal” nessa janela.
fix-unwritable = Pressione Ctrl+Q nele, caso a saída esteja pausada, ou abra um novo terminal. Ele precisa pertencer ao seu usuário.
fix-watch = No Linux, aumente fs.inotify.max_user_watches e fs.inotify.max_user_instances e depois execute `bellboard engine stop`.
fix-status = Atualize o agente. Ou execute `bellboard setup hooks` e inicie o agente com --plugin-dir "{ $path }".
fix-notifications = Execute um daemon de notificações, como o dunst. Depois, dentro da sua sessão gráfica, abra uma janela do editor ou execute `bellboard engine start`.
fix-bell = Execute “Bellboard: Ouvir Sons” nessa janela e ative o som do sino.
fix-transcript = Deixe o agente salvar as sessões e verifique se nada esvazia a pasta `projects`.
fix-server = Atualize o Bellboard. Até lá, as aprovações são lidas do título do terminal.
fix-title = Inicie o Codex sem --no-daemon, ou inicie-o de novo em um terminal do editor com integração de shell, fora do tmux.
fix-skipped = Nenhuma é necessária, a menos que um estado pareça errado. As outras linhas continuam valendo.
fix-model = Atualize o Bellboard. O id que um provedor dá a um modelo pode não indicar nenhuma família reconhecível.
fix-unreadable = Dê permissão de leitura ao seu usuário. Se o arquivo estiver corrompido, inicie esse agente de novo.
fix-own-files = Faça o que a linha diz, ou dê permissão de gravação à pasta. O motor percebe sozinho.

origin-default = padrão
origin-file = config.toml
origin-editor = definido no editor

## The extension

extension-name = Bellboard
extension-description = Mostra em cada guia de terminal o que o agente de programação está fazendo, e qual deles precisa de você.
view-sessions = Sessões
view-usage = Uso
view-projects = Projetos
view-pulls = Pull Requests
view-off = Essa exibição está desativada nas configurações.
view-turn-on = Ativar
view-empty = Não há sessões de agentes em execução.
view-empty-hint = Inicie o Claude Code, o Codex ou o Copilot CLI em um terminal. Ele aparece aqui, e a guia mostra o que ele está fazendo.
view-empty-known = Não há sessões de agentes em execução nas máquinas acessíveis.
view-empty-here = Não há sessões de agentes em execução nesta janela.
view-elsewhere =
    { $count ->
        [one] Há mais { $count } em outro lugar.
       *[other] Há mais { $count } em outros lugares.
    }
view-elsewhere-waiting =
    { $count ->
        [one] { $count } precisa de você em outra janela.
       *[other] { $count } precisam de você em outras janelas.
    }
view-away = O motor do Bellboard não responde, então o estado das suas sessões é desconhecido. Tentando de novo…
view-connecting = Procurando sessões de agentes…
view-outdated = O Bellboard foi atualizado em outra janela.
view-new-terminal = Novo Terminal
view-hide-triangle = Ocultar o ⚠ do editor nas guias de terminal
view-hide-triangle-hint = O editor põe um triângulo de aviso, parecido com a marca “Não vista”, nos terminais com ambiente desatualizado. Isto desativa terminal.integrated.environmentChangesIndicator. Desmarcar restaura o valor anterior.
view-waiting = esperando há { $age }
view-context = Contexto { $percent }

tag-outside = externa
tag-tmux = tmux
tag-chat = chat
tag-background = 2º plano
tag-unknown = guia incerta

switch-pick = Ir para uma sessão de agente

command-showSessions = Mostrar Sessões
command-open = Abrir
command-markSeen = Marcar como Vista
command-mute = Silenciar
command-unmute = Deixar de Silenciar
command-rename = Renomear…
command-suggestName = Sugerir um Nome…
command-startSuggesting = Sugerir Nomes para Esta Sessão
command-stopSuggesting = Parar de Sugerir Nomes
command-pauseAlerts = Pausar Alertas…
command-resumeAlerts = Retomar Alertas
command-previewSounds = Ouvir Sons…
command-chooseSound = Escolher um Arquivo de Som…
command-copyLastReply = Copiar Última Resposta
command-clearContext = Limpar Contexto
command-compact = Compactar
command-interrupt = Interromper
command-close = Fechar
command-goToNext = Ir para o Próximo Agente em Espera
command-switchSession = Alternar Sessão…
command-resumeSessions = Retomar Sessões…
command-showThisWindow = Mostrar Só as Sessões Desta Janela
command-showAllWindows = Mostrar Sessões de Todas as Janelas
command-openSettings = Abrir Configurações
command-doctor = Executar Diagnóstico
command-showMarks = Mostrar Marcas nas Guias do Terminal
command-setUp = Instalar Extras…
command-checkSetUp = Verificar Extras
command-undoSetUp = Remover Extras…
command-restoreBackup = Restaurar um Backup…
command-showUsage = Mostrar Uso
command-refreshUsage = Atualizar Uso
command-showHeat = Mostrar Leituras de Calor
command-simulateHeat = Simular Calor…
command-clearSimulation = Limpar Simulação
command-resetColors = Redefinir Cores da Janela
command-showPulls = Mostrar Pull Requests
command-refreshPulls = Atualizar Pull Requests
command-openPull = Abrir no GitHub
command-openPullProject = Abrir Projeto
command-checkOutPull = Fazer Checkout
command-fixPull = Corrigir com o Claude…
command-watchFix = Acompanhar
command-stopFix = Parar
command-showFixSummary = Mostrar Resumo
command-copyPullLink = Copiar Link
command-copyPullBranch = Copiar Nome da Branch
command-showProjects = Mostrar Projetos
command-switchProject = Alternar Projeto…
command-customizeProject = Personalizar Selo…
command-pickColor = Escolher Cor do Selo…
command-resetColor = Redefinir Cor do Selo
command-pickIcon = Escolher Ícone do Selo…
command-shuffleIcons = Embaralhar Ícones
command-setIconSeed = Definir Semente dos Ícones…
command-forgetAssignments = Esquecer Selos…
command-copyProjectPath = Copiar Caminho
command-refreshProjects = Atualizar Projetos
command-applyTint = Aplicar Coloração ao Workspace
command-removeTint = Remover Coloração do Workspace
command-openProjectHere = Abrir Nesta Janela
command-openProjectInNewWindow = Abrir em Nova Janela
command-muteProject = Silenciar Projeto
command-unmuteProject = Deixar de Silenciar Projeto
command-revealProject = Revelar Pasta
command-removeProject = Remover da Lista
command-sortByDesktop = Ordenar Projetos por Área de Trabalho
command-sortByOpened = Ordenar Projetos por Última Abertura
command-sortByName = Ordenar Projetos por Nome
command-sortByOwn = Ordenar Projetos do Seu Jeito
command-addCurrentFolder = Adicionar Pasta Atual
command-importHistory = Importar Projetos Recentes
command-removeMissing = Remover Projetos Ausentes
command-clearProjects = Limpar Lista de Projetos…
command-showLog = Mostrar Log

status-bar-name = Bellboard: Sessões
status-bar-away = O motor do Bellboard não responde.

outdated = O Bellboard foi atualizado em outra janela. Recarregue esta para que as guias continuem marcadas.
outdated-reload = Recarregar Janela
progress-missing = O Bellboard não consegue marcar suas guias de terminal: falta { "${progress}" } na sua configuração terminal.integrated.tabs.description.
progress-add = Adicionar
progress-present = As guias de terminal já mostram as marcas do Bellboard.
setting-failed = O Bellboard não conseguiu alterar a configuração: { $cause }
doctor-document = Diagnóstico do Bellboard
doctor-failed = O Bellboard não conseguiu executar o diagnóstico: { $cause }
setting-refused = O Bellboard não aceitou a configuração. { $cause }

color-needsYou = O título e o ícone das sessões que precisam de você.
color-unseen = O título e o ícone das sessões que terminaram e você ainda não viu.
color-working = O título e o ícone das sessões que estão trabalhando.
color-idle = O título e o ícone das sessões ociosas.
color-muted = O título e as linhas das sessões silenciadas.
color-failed = A nota de uma sessão cujo turno falhou.
color-contextLow = Uma porcentagem de contexto abaixo do limiar âmbar.
color-contextMedium = Uma porcentagem de contexto a partir do limiar âmbar.
color-contextHigh = Uma porcentagem de contexto a partir do limiar vermelho.
color-project = As pastas raiz de um projeto que tem esta cor, no explorador.
color-tagBorder = O contorno do projeto e da conta em uma linha.
color-linesAdded = O número de linhas que uma sessão adicionou.
color-pullReady = O que está certo em um pull request.
color-pullProblem = Os checks com falha, os conflitos e as alterações pedidas de um pull request.
color-pullHeld = Um pull request que está bloqueado ou precisa ser atualizado.
color-pullRunning = Os checks que estão rodando em um pull request.
color-linesRemoved = O número de linhas que uma sessão removeu.

walkthrough-title = Introdução ao Bellboard
walkthrough-description = Veja qual agente de programação precisa de você e vá até ele com um só atalho.
walkthrough-marks = Inicie um agente
walkthrough-marks-text =
    Execute o Claude Code, o Codex ou o Copilot CLI em um terminal. Não é preciso configurar nada: a guia mostra ⊗ quando ele precisa de você, ⚠ quando terminou sem você ver e um spinner enquanto trabalha.
    { "[" }Novo Terminal](command:workbench.action.terminal.new)
walkthrough-marks-image = Guias de terminal com suas marcas
walkthrough-panel = Veja todos
walkthrough-panel-text =
    A exibição Sessões lista os agentes de todas as janelas. Pare o ponteiro sobre uma linha para ver os detalhes, clique para ir até a sessão e clique com o botão direito para silenciá-la, compactá-la ou interrompê-la.
    { "[" }Mostrar Sessões](command:bellboard.showSessions)
walkthrough-panel-image = A exibição Sessões, com os detalhes de uma sessão
walkthrough-next = Vá até quem está esperando
walkthrough-next-text =
    Ctrl+Alt+J, ou ⌥⌘J no macOS, leva você ao agente que espera há mais tempo, mesmo de dentro de um terminal. Pressione de novo para ir ao próximo.
    { "[" }Ir para o Próximo Agente em Espera](command:bellboard.goToNext)
walkthrough-next-image = A lista oferecida por Alternar Sessão
walkthrough-dashboard = Ou fique no terminal
walkthrough-dashboard-text =
    Em um novo terminal, ``bellboard`` abre a mesma lista como um dashboard, e ``bellboard demo`` a preenche com sessões fictícias. Se algo parecer errado, o diagnóstico diz o motivo.
    { "[" }Executar Diagnóstico](command:bellboard.doctor)
walkthrough-dashboard-image = O dashboard em um terminal
