### A model-made translation of en.ftl.

## The language

language-name = Français
language-direction = ltr
language-decimal = ,

## The status line. This section comes before the next, and is read without it.

line-context = contexte { $percent } %
line-five_hour = 5 h { $percent } %
line-seven_day = sem. { $percent } %

## Sessions

state-needs_you = Vous attend
state-unseen = Non vue
state-working = En cours
state-idle = Inactive
state-muted = En sourdine
state-with-age = { $state }, depuis { $age }
group-muted = En sourdine

count-needs_you =
    { $count ->
        [one] { $count } session vous attend
       *[other] { $count } sessions vous attendent
    }
count-unseen =
    { $count ->
        [one] { $count } session a un résultat que vous n’avez pas vu
       *[other] { $count } sessions ont des résultats que vous n’avez pas vus
    }
count-working =
    { $count ->
        [one] { $count } session est en cours
       *[other] { $count } sessions sont en cours
    }
count-muted =
    { $count ->
        [one] { $count } session est en sourdine
       *[other] { $count } sessions sont en sourdine
    }

summary-needs_you =
    { $count ->
        [one] { $count } vous attend
       *[other] { $count } vous attendent
    }
summary-unseen =
    { $count ->
        [one] { $count } non vue
       *[other] { $count } non vues
    }
summary-working = { $count } en cours
summary-idle =
    { $count ->
        [one] { $count } inactive
       *[other] { $count } inactives
    }
summary-muted = { $count } en sourdine

reason-permission = Autorisation
reason-question = Question
reason-plan = Plan à approuver
reason-background = Terminé, commande en arrière-plan
reason-failed = Échec
reason-quota = Quota épuisé
reason-asked = A posé une question
reason-with-subject = { $reason } : { $subject }
error-rate_limit = limite de débit
error-overloaded = service surchargé
error-server_error = erreur du serveur
error-authentication_failed = authentification refusée
error-billing_error = problème de facturation
error-invalid_request = requête non valide
error-max_output_tokens = réponse trop longue
note-resets = réinitialisation : { $time }
note-was-reset = réinitialisé depuis { $time }
note-guessed = Déduit de sa sortie
note-stalled = Aucune activité depuis { $age }

muter-user = Mise en sourdine par vous, jusqu’à la fermeture de son terminal
muter-environment = Mise en sourdine pour de bon par BELLBOARD_IGNORE

place-terminal = Dans un terminal de l’éditeur
place-outside = Dans un terminal hors de l’éditeur
place-tmux = Dans tmux
place-chat = Dans le panneau de l’agent, dans l’éditeur
place-background = En arrière-plan
place-unknown = Dans un terminal parmi plusieurs

peek-tokens = { $tokens } tokens
peek-cached = { $cached } en cache
peek-cache-expires = le cache expire dans { $length }
peek-cache-expired = cache expiré
peek-expires = expire dans { $length }
peek-expired = expiré
peek-pid = PID { $pid }

effort-minimal = Minimal
effort-low = Faible
effort-medium = Moyen
effort-high = Élevé
effort-xhigh = Élevé+
effort-max = Ultra

agent-claude = Claude Code
agent-codex = Codex
agent-copilot = Copilot CLI
agent-other = Commande

session-stand-in-name = { $folder } { $time }

age-seconds = { $count } s
age-minutes = { $count } min
age-hours = { $count } h
age-days = { $count } j
length-hours = { $hours } h { $minutes } min
length-days = { $days } j { $hours } h
moment-weekday =
    { $day ->
        [1] lun.
        [2] mar.
        [3] mer.
        [4] jeu.
        [5] ven.
        [6] sam.
       *[7] dim.
    } { $time }
moment-date = { $day }/{ $month }/{ $year } { $time }

labelled = { $label } : { $value }
list-separator = { ", " }
list-and-more =
    { $count ->
        [one] { $names } et { $count } autre
       *[other] { $names } et { $count } autres
    }
thousands = { $high } { $low }
percent = { $percent } %
estimate = ~{ $value }
unknown = –
number = { $count }
lines-added = +{ $count }
lines-removed = −{ $count }
lines-changed = +{ $added } −{ $removed }

## Acting on a session

session-closed = Cette session est fermée.
unavailable-done = Il n’y a rien à changer.
unavailable-ignored = Cette session a BELLBOARD_IGNORE dans son environnement : elle reste en sourdine.
unavailable-no_reply = Cette session n’a pas encore répondu.
unavailable-no_prompt = Cette session n’a encore reçu aucun prompt dont tirer un nom.
unavailable-no_agent = Seule une session d’agent peut recevoir un nom. Renommez plutôt son terminal.
unavailable-no_terminal = Cette session n’est dans aucun terminal d’une fenêtre ouverte de l’éditeur.
unavailable-shared_terminal = Cette session partage son terminal avec d’autres : elle n’en porte donc pas le nom.
unavailable-no_keyboard = Rien n’a été envoyé : une saisie dans ce terminal n’atteindrait pas l’agent pour le moment.
unavailable-in_turn = Rien n’a été saisi : l’agent travaille ou attend votre réponse.
unavailable-not_in_turn = Rien n’a été envoyé : l’agent s’est déjà arrêté.
unavailable-not_at_prompt = Rien n’a été saisi : l’agent n’attend pas de prompt. Un menu est peut-être ouvert.

open-outside = Cette session est dans un terminal hors de l’éditeur : PID { $pid }, dans { $folder }.
open-unknown = Bellboard ne sait pas encore quel terminal de { $folder } affiche cette session. Son prochain tour le dira.
open-in-tmux = tmux affiche maintenant son volet, dans un terminal hors de l’éditeur : PID { $pid }, dans { $folder }.
open-no-window = La fenêtre d’éditeur de cette session n’est pas connectée à Bellboard : PID { $pid }, dans { $folder }.
open-other-tab = La session s’affiche maintenant dans la fenêtre de { $project }. Dans un navigateur, c’est à vous de la mettre au premier plan.
open-no-chat-command = L’extension de { $agent } n’a pas de commande pour afficher un chat. Mettez-la à jour, ou ouvrez le chat depuis l’extension.
tmux-failed = tmux n’a pas effectué l’action : { $cause }.
reply-unreadable = Impossible de lire la transcription de la session : { $cause }.
reply-copied = Dernière réponse de { $name } copiée
action-fits-none = Cette action ne s’applique à aucune session pour le moment.
keys-too-late = Rien n’a été saisi : cette fenêtre est restée injoignable trop longtemps.
next-none = Aucun agent ne vous attend

launch-failed = Impossible d’exécuter { $program } : { $cause }.
launch-not-found = introuvable dans le PATH
launch-no-claude = `claude` est introuvable dans le PATH
launch-no-folder = Le dossier de la session, { $folder }, n’existe plus.

ask-compact = Compacter le contexte de « { $name } » ?
ask-close = Fermer le terminal de « { $name } » ?
ask-close-detail = Cela met fin à l’agent, à son tour en cours et à tout ce qui s’exécute dans ce terminal. Un texte que vous y auriez commencé sera perdu. La conversation est conservée, et « Reprendre des sessions » permet de la poursuivre.
ask-close-command = Cela met fin à tout ce qui s’exécute dans ce terminal.
ask-close-detached = L’agent continue de s’exécuter, car ce terminal ne fait que l’afficher. Ouvrez la session pour vous y rattacher.
ask-rename = Nouveau nom de la session et de son terminal
ask-rename-empty = Saisissez un nom.

## Alerts

alert-who = « { $name } »
alert-who-in = « { $name } » dans { $project }
alert-permission = { $who } demande une autorisation
alert-question = { $who } a une question
alert-plan = { $who } a un plan à faire approuver
alert-needs_you = { $who } vous attend
alert-finished = { $who } a terminé
alert-failed = { $who } a échoué
alert-quota = { $who } a épuisé son quota
alert-after = { $text } au bout de { $length }
alert-sentence = { $text }.
alert-with-subject = { $text } : { $subject }
alert-with-question = { $text }, avec une question pour vous.
alert-with-reset = { $text }. Réinitialisation de la limite : { $time }.
alert-reminder = En attente depuis { $time } : { $text }
alert-parked = { $who } n’a pas repris, alors que sa limite est réinitialisée depuis { $time }.
burst-needs_you =
    { $count ->
        [one] { $names } vous attend.
       *[other] { $count } sessions vous attendent : { $names }.
    }
burst-reminder =
    { $count ->
        [one] { $names } attend toujours.
       *[other] { $count } sessions attendent toujours : { $names }.
    }
burst-parked =
    { $count ->
        [one] { $names } a de nouveau du quota.
       *[other] { $count } sessions ont de nouveau du quota : { $names }.
    }
burst-failed =
    { $count ->
        [one] { $names } a échoué.
       *[other] { $count } sessions ont échoué : { $names }.
    }
burst-finished =
    { $count ->
        [one] { $names } a terminé.
       *[other] { $count } sessions ont terminé : { $names }.
    }
alert-go = Accéder à la session
alert-snooze = Reporter
alert-dismiss = Ignorer
alert-unsilence = Activer le son
alert-command-failed = La commande d’alerte a échoué ({ $time }) : { $cause }.

pin-name = Bellboard : agent en attente
pin-more = +{ $count }

pause-name = Bellboard : pause
pause-pick = Suspendre les alertes, rappels et sons pour combien de temps ? Choisissez une durée ou saisissez des minutes.
pause-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
pause-hours =
    { $count ->
        [one] { $count } heure
       *[other] { $count } heures
    }
pause-until = jusqu’à { $time }
pause-begun = Les alertes sont suspendues jusqu’à { $time }.
pause-ended = Les alertes sont activées.
pause-hint = Les alertes sont suspendues. Cliquez pour les réactiver.
pause-too-long = Une pause dure 7 jours au plus. Pour vous passer définitivement d’une alerte, désactivez son paramètre.

speech-question = { $project } : une question vous attend.
speech-approval = { $project } : votre accord est nécessaire.
speech-finish = { $project } : le travail est terminé.
speech-failure = { $project } : arrêt sur une erreur.

cue-question = Question
cue-approval = Approbation
cue-finish = Fin
sound-all = Les trois à la suite
sound-preview-pick = Choisissez un son pour l’écouter.
sound-choose-pick = Quel son remplacer par un de vos fichiers ?
sound-browse = Choisir un fichier…
sound-reset = Utiliser le carillon de Bellboard
sound-files = Sons
sound-refused = Impossible d’utiliser { $path } comme son : { $cause }.
sound-too-large = le fichier dépasse { $limit } Mo
sound-unknown-format = le fichier ne contient pas de son mp3, wav ou ogg
sound-no-player = Aucun lecteur trouvé pour les fichiers { $format }. Installez l’un de ceux-ci : { $programs }.
sound-no-voice = Aucune synthèse vocale trouvée : les alertes utilisent le carillon. Installez l’un de ces programmes : { $programs }.
sound-failed = Impossible de lire un son : { $cause }.
sound-voice-failed = La synthèse vocale a échoué, l’alerte a donc utilisé le carillon : { $cause }.
sound-voice-english = La synthèse vocale n’a pas pu utiliser cette langue ({ $language }) et a parlé anglais : { $cause }.
sound-remote = Dans une fenêtre distante, tous les sons sont remplacés par la cloche du terminal, que l’éditeur fait sonner de votre côté.
sound-bell-silent = Dans une fenêtre distante, tous les sons sont remplacés par la cloche du terminal, dont le son est actuellement coupé dans l’éditeur.
sound-no-terminal = Dans une fenêtre distante, tous les sons sont remplacés par la cloche d’un terminal, et cette fenêtre n’a pas de terminal.

## Names

naming-at_next_prompt = L’agent n’a pas confirmé ce nom. Il le recevra avec votre prochain prompt.
naming-own = L’agent n’a pas pris ce nom : seul Bellboard l’affiche.
naming-confirmed = L’agent a confirmé ce nom.
naming-unconfirmed = nom non confirmé
naming-blank = Le nom ne peut pas être vide.
naming-done = Session nommée « { $name } ». { $status }
naming-asking = Claude cherche un nom pour « { $name } »…
naming-offer = Renommer « { $name } » en « { $suggestion } » ?
naming-failed = Claude n’a pas proposé de nom : { $cause }.
naming-offer-title = { $failure } Utiliser le titre donné par l’agent, sous la forme « { $suggestion } » ?
naming-no-answer = sa réponse n’était pas un nom
naming-from-title = { $failure } Celui-ci est tiré du titre donné par l’agent.
naming-timed-out =
    { $seconds ->
        [one] aucune réponse en { $seconds } seconde
       *[other] aucune réponse en { $seconds } secondes
    }
naming-accept = Accepter
naming-edit = Modifier
naming-no = Non
naming-ask = Nouveau nom de la session
naming-copy = Copier le nom

## Resuming

ended-cut_off = Coupée
ended-ended_by_user = Arrêtée par vous
ended-unknown = Fin non observée
ended-mid-turn = { $reason }, en plein tour
resume-offer =
    { $count ->
        [one] Une session d’agent a été coupée : { $names }.
       *[other] { $count } sessions d’agent ont été coupées : { $names }.
    }
resume-offer-name-mid-turn = { $name } (en plein tour)
resume-all =
    { $count ->
        [one] Reprendre
       *[other] Tout reprendre
    }
resume-choose = Choisir…
resume-pick = Choisissez les sessions à reprendre, chacune dans son propre terminal
resume-ago = active il y a { $age }
resume-none = Aucune session à reprendre. Bellboard se souvient de celles qu’il a vues s’exécuter ces 30 derniers jours.
resume-hint = `bellboard resume ID` en reprend une dans ce terminal.
resume-still-runs = { $name } s’exécute toujours, avec le PID { $pid }.
resume-was-mid-turn = { $name } a pris fin en plein tour. Vérifiez ce qui est resté inachevé, puis demandez à l’agent de continuer.

## explain

explain-needs_you = L’agent indique qu’il vous attend. Cet état ne disparaît que lorsqu’il reprend.
explain-unseen = Un tour s’est terminé depuis votre dernière consultation. Une consultation ou un nouveau prompt efface cet état.
explain-working = L’agent indique qu’un tour ou un sous-agent est en cours, ou l’était il y a moins de 250 ms.
explain-background = Aucun tour n’est en cours, mais une commande lancée par un tour s’exécute encore. Cela compte un moment comme du travail en cours.
explain-idle = Aucun tour n’est en cours, et aucun ne s’est terminé depuis votre dernière consultation ou saisie.
explain-evidence = Indices
explain-dated = { $says } ({ $time })
explain-changes = Changements récents
explain-no-engine = Inconnus : c’est le moteur qui les conserve, et il est arrêté.

source-process = Le système
source-looks = Vos consultations
source-settings = Paramètres
source-mute = Sourdine
source-terminal = Son terminal
evidence-process = Le processus { $pid } est actif, et c’est lui qui exécute ou affiche la session.
evidence-idle = L’agent est inactif.
evidence-busy = L’agent est occupé.
evidence-shell = Aucun tour n’est en cours, mais une commande s’exécute en arrière-plan.
evidence-permission = L’agent attend une autorisation.
evidence-input = L’agent attend une réponse.
evidence-waiting = L’agent attend quelque chose que Bellboard ne connaît pas.
evidence-no-status = Aucun statut : c’est la transcription qui tranche.
evidence-unreadable = Lecture impossible : { $cause }.
evidence-no-transcript = Le fichier n’existe pas. L’agent le crée au premier prompt.
evidence-no-turn = Aucun tour n’est allé à son terme depuis la dernière interruption, le dernier refus ou la dernière commande.
evidence-turn-open =
    { $calls ->
        [0] Un tour est ouvert.
        [one] Un tour est ouvert, et { $calls } appel d’outil est sans résultat.
       *[other] Un tour est ouvert, et { $calls } appels d’outil sont sans résultat.
    }
evidence-replied = Le dernier tour s’est terminé par une réponse.
evidence-asked = Le dernier tour s’est terminé par une question.
evidence-failed = Le dernier tour s’est terminé par une erreur d’API.
evidence-quota = Le dernier tour s’est terminé faute de quota.
evidence-lock = Le processus { $pid } détient le verrou.
evidence-own-terminal = La session s’exécute dans son propre processus : le terminal est donc certain.
evidence-unattached = Aucun terminal ne l’affiche, mais le serveur partagé de Codex poursuit son tour.
evidence-title-asks = Son titre demande une action.
evidence-output = L’état est déduit : en cours tant que la commande écrit, terminé dès qu’elle se tait.
evidence-shell-command = L’intégration shell de l’éditeur signale cette commande.
evidence-looked = Votre dernière consultation de cette session.
evidence-never-looked = Vous n’avez pas consulté cette session. Ce qui s’est terminé avant le premier démarrage de Bellboard compte comme vu.
evidence-background-timeout = Une commande en arrière-plan maintient une session « En cours » pendant { $timeout } après son tour.

## Heat

band-cold = Froid
band-warm = Tiède
band-toasty = Chaud
band-hot = Brûlant
band-blazing = Ardent
band-critical = Critique
band-meltdown = En fusion
metric-context = Contexte
metric-five_hour = Limite de 5 heures
metric-weekly = Limite hebdomadaire
metric-focus = Focus
brief-context = Contexte
brief-five_hour = 5 h
brief-weekly = Sem.
brief-focus = Focus
basis-agent = tel que l’agent l’affiche
basis-window = de toute la fenêtre de contexte
basis-compaction = du seuil de compactage

heat-name = Bellboard : température
heat-word-critical = COMPACTER
heat-word-limit = (LIMITE { $limit })
heat-word-meltdown = EN FUSION
heat-headline = { $band } : { $metric } { $percent }
heat-unknown = Le remplissage du contexte n’est pas encore connu.
heat-labelled = { $label } { $value }
heat-ended = { $name } (terminée)
heat-focus-note = Le focus est la part des tokens de la conversation qui portent sur des fichiers encore utilisés. Ce n’est ni une mesure du sens ni une part de la fenêtre de contexte.
heat-simulated = (simulation)
heat-simulated-note = Ceci est une simulation. « Arrêter la simulation » y met fin.
heat-simulate-pick = Choisissez un palier ou saisissez un pourcentage
heat-from = à partir de { $percent } %
heat-readings-pick = La température de chaque session. Choisissez-en une pour y accéder.
heat-readings-none = Aucune session n’a encore de relevé. Il apparaît à la première réponse d’un agent.
heat-followed = suivie par cette fenêtre
heat-has-ended = terminée

tint-anyway = Teinter quand même
tint-not-here = Pas dans cet espace de travail
tint-stop = Ne plus teinter
tint-open-settings = Ouvrir le fichier de paramètres
tint-no-folder = Bellboard ne peut pas teinter une fenêtre sans dossier. Ouvrez-en un, ou définissez bellboard.tint sur « global ».
tint-reset = Les couleurs de Bellboard ont été retirées.
tint-comes-back = Les couleurs de Bellboard ont été retirées. Elles reviendront au prochain changement de température ou de badge.

## Quota

limit-five_hour = 5 heures
limit-seven_day = Semaine
limit-of-length = Limite sur { $length }
limit-of-model = { $limit }, { $model } uniquement
pace-today = Aujourd’hui
pace-three_days = 3 jours précédents
pace-period = Moyenne de la période
outlook-runs_out =
    Il reste { $length }, jusqu’à { $time }, à { $rate ->
        [one] { $rate } point
       *[other] { $rate } points
    } par heure
outlook-resets_first =
    Réinitialisation avant épuisement ; il reste { $length } à { $rate ->
        [one] { $rate } point
       *[other] { $rate } points
    } par heure
outlook-spent = Il ne reste rien
outlook-unused = Aucune utilisation, donc pas d’épuisement
outlook-too_early = Historique insuffisant : c’est la première heure
outlook-too_little_history = Historique insuffisant
outlook-over-a-year = plus d’un an

usage-used = Utilisé à { $percent }
usage-resets = réinitialisation : { $time }, dans { $length }
usage-was-reset = Inconnu depuis la réinitialisation ({ $time })
usage-unknown = Inconnu
usage-money = { $used } sur { $budget } { $currency }
usage-money-uncapped = { $used } { $currency } de dépenses, sans plafond
usage-stale = Relevé il y a { $age } ; l’utilisation ultérieure n’est pas comptée. { $how }
refresh-claude = Pour l’actualiser, exécutez /usage dans Claude Code, ou `bellboard usage --refresh`.
refresh-codex = Pour l’actualiser, envoyez un prompt à Codex.
usage-none = Aucun quota n’a encore été relevé.
usage-none-hint = Les limites nécessitent une connexion avec abonnement. Elles proviennent des réponses de Codex, et de la ligne d’état ou de /usage dans Claude Code.
usage-none-hint-cli = Les limites nécessitent une connexion avec abonnement. Exécutez `bellboard setup statusline`, ou /usage dans Claude Code, ou envoyez un prompt à Codex.
usage-no-such-limit = Aucune limite ne s’appelle { $name }. Limites existantes : { $names }.
usage-refresh-failed = Impossible d’exécuter `claude -p /usage` pour { $folder } : { $cause }.
usage-not-signed-in = Aucun dossier de configuration de Claude Code n’est connecté à un abonnement : rien n’a été récupéré.
usage-chart = Utilisation sur cette période, avec les projections
usage-warning-title = Le quota ({ $limit }) a atteint { $percent } %
usage-connecting = Lecture des limites…

## Set-up

part-statusline = Ligne d’état
part-hooks = Hooks
part-skill = /remaining
part-tabs = Description des onglets
part-copilot = Spinner de Copilot
part-old_hooks = Hooks concurrents
part-about-statusline = Les chiffres exacts de contexte et de quota, fournis par Claude Code. Votre propre ligne d’état reste affichée.
part-about-hooks = Un plugin Claude Code qui indique plus tôt l’outil en attente, précise le type d’une erreur et renomme une session sans saisie.
part-about-skill = Une commande Claude Code qui affiche le rapport d’utilisation.
part-about-tabs = Rend les marques visibles si vous avez défini votre propre description d’onglet.
part-about-copilot = Désactive la marque de progression qui masque celle de Bellboard.
part-about-old_hooks = Retire vos propres hooks qui écrivent des marques. L’annulation les remet en place.

setup-done = Présent dans { $path }.
setup-missing = Pas encore présent dans { $path }.
setup-removed = Était présent dans { $path }, mais en a été retiré.
setup-outdated = Présent dans { $path } sous une autre forme.
setup-linked = { $path } est un lien vers un fichier qui est de toute façon modifié.
setup-no-binary = Le binaire appelé, { $path }, a disparu ou n’est pas exécutable. `bellboard setup` le remet en place.
setup-nowhere = Inutile : aucun paramètre de ce programme n’a été trouvé.
setup-tabs-default = Inutile : { $path } ne définit pas de description d’onglet.
setup-tabs-hidden = { $path } définit une description d’onglet qui masque les marques.
setup-copilot-competes = { $path } laisse la marque de progression de Copilot activée.
setup-own-skill = Vous avez votre propre /remaining : { $path } reste inchangé.
setup-old-hooks = { $path } contient des hooks qui écrivent des marques concurrentes. `bellboard setup old-hooks` les retire, et --undo les remet en place.
setup-will-take-hooks = { $path } contient des hooks qui écrivent des marques. Tout ce qu’ils font d’autre cessera aussi.
setup-will-put-back = Vos hooks seront remis dans { $path }.
setup-other-command = { $path } recevra la nouvelle commande.
setup-command-runs-us = { $path } reste inchangé : la nouvelle commande exécute elle-même `bellboard statusline`.
setup-own-plugin = { $path } reste inchangé : ce dossier contient un de vos plugins.
setup-record-damaged = L’enregistrement de la configuration, { $path }, est endommagé : une annulation omettra tabs, copilot et old-hooks. Les sauvegardes restent accessibles avec `bellboard setup --restore`.
setup-no-old-hooks = { $path } ne contient aucun hook qui écrit des marques.
setup-not-our-file = { $path } n’est plus tel que Bellboard l’a écrit, et reste inchangé. Supprimez-le pour qu’il soit réécrit.
setup-not-our-wrapper = { $path } contient une ligne d’état qui exécute Bellboard à sa manière. Modifiez cette commande à la main.
setup-hooks-disabled = { $path } reste inchangé : les paramètres de Claude Code contiennent disableAllHooks, qui désactive la ligne d’état et les hooks.
setup-no-shell = { $path } reste inchangé : les commandes nécessitent Git Bash, qui est introuvable.
setup-read-only = { $path } est en lecture seule, et reste inchangé.
setup-folder-read-only = { $path } reste inchangé : son dossier, { $folder }, est en lecture seule.
setup-owned = { $path } reste inchangé : { $marker } indique que son dossier appartient à un autre outil.
setup-unusable = Impossible d’utiliser { $path } : { $cause }. Corrigez-le, ou n’indiquez que les autres éléments.
setup-not-json = JSON non valide à la ligne { $line }, colonne { $column } ({ $cause })
setup-not-an-object = il ne contient pas d’objet JSON
setup-not-text = il n’est ni en UTF-8 ni en UTF-16 avec BOM
setup-blank = il est sans contenu, et seul un fichier absent compte comme vide
setup-odd-value = { $key } n’a pas la forme que Bellboard connaît
setup-too-large = taille supérieure à la limite de { $limit } Mio
setup-will-undo = Sera retiré de { $path }.
setup-left-alone = { $path } ne le contient plus tel que Bellboard l’a écrit, et reste inchangé.
setup-nothing-installed = Il n’y a aucun élément de Bellboard à retirer.
setup-will-restore = { $path } sera sauvegardé, puis remplacé.
setup-same-as-backup = { $path } est identique à cette sauvegarde.
setup-no-backups = Il n’y a aucune sauvegarde. Bellboard en crée une avant chaque modification d’un de vos fichiers.
setup-no-such-backup = Il n’y a pas de sauvegarde « { $backup } ». `bellboard setup --restore` en donne la liste.
setup-which-backup = Laquelle restaurer ?
setup-no-backup-picked = Rien n’a été modifié. Indiquez une sauvegarde par son numéro : `bellboard setup --restore 1`.
setup-file-changed = { $path } a changé depuis l’aperçu, et est laissé tel quel. Relancez la configuration.
setup-changed-meanwhile = Un fichier a changé depuis l’aperçu : rien n’a été écrit. Relancez la configuration.
setup-edit = modif
setup-confirm = Écrire ces modifications ? [y/N]
setup-unanswered = Rien n’a été modifié, faute de réponse. Dans un script, ajoutez --yes.
setup-unchanged = Rien n’a été modifié.
setup-installed = Terminé. Les hooks et /remaining se chargent dans les nouvelles sessions. `bellboard setup --undo` retire le tout.
setup-installed-editor = Terminé. Les hooks et /remaining se chargent dans les nouvelles sessions. « Bellboard: Retirer les compléments » retire le tout.
setup-in-order = rien à faire
setup-applied = Terminé.
setup-pick = Choisissez les compléments à configurer. Vous verrez un diff avant toute écriture.
setup-pick-undo = Choisissez les compléments à retirer. Vous verrez un diff avant toute écriture.
setup-pick-backup = Choisissez une sauvegarde. Vous verrez un diff avant toute écriture.
setup-document = Configuration de Bellboard
setup-ask = Écrire les modifications affichées dans l’éditeur ?
setup-write = Écrire les modifications
setup-cancel = Annuler
setup-offer = Les compléments facultatifs de Bellboard apportent les chiffres exacts de contexte et de quota, et des marques plus stables pour Copilot CLI. Vous verrez d’abord un diff, et tout est réversible.
setup-offer-review = Examiner…
setup-offer-never = Ne plus demander
setup-offer-line = Configurer les compléments facultatifs…

## Uninstalling

uninstall-will-untint = La teinte sera retirée de { $path }.
uninstall-plan = Le moteur sera arrêté, ses marques retirées, et { $path } supprimé.
uninstall-with-data = Les paramètres et tout ce qui est stocké dans { $path } seront supprimés, sauvegardes comprises.
uninstall-keeps-data = Les paramètres et ce qui est stocké dans { $path } sont conservés. --data les supprime.
uninstall-confirm = Désinstaller Bellboard ? [y/N]
uninstall-fix-runs = Claude corrige encore { $name }. Laissez-le finir ou arrêtez-le, puis désinstallez.
uninstall-incomplete = Le moteur a été arrêté, mais un fichier cité ci-dessus n’a pas pu être rétabli. Les fichiers de Bellboard ont été conservés pour vous permettre de réessayer.
uninstall-done =
    { $windows ->
        [0] Bellboard est désinstallé. Supprimez aussi son extension de vos éditeurs, sinon il redémarrera avec eux.
       *[other] Bellboard est désinstallé, et inactif dans les fenêtres ouvertes. Supprimez son extension avant de les recharger, sinon il redémarrera.
    }
uninstalled = Bellboard a été désinstallé.
view-removed = Bellboard a été désinstallé. Supprimez l’extension, ou rechargez la fenêtre pour le redémarrer.

## Projects

maker-claude = Claude
maker-codex = Codex
maker-copilot = Copilot
maker-other = Commande
doing-needs_you =
    { $count ->
        [one] { $agent } vous attend
       *[other] { $agent } : { $count } vous attendent
    }
doing-working =
    { $count ->
        [one] { $agent } en cours
       *[other] { $agent } : { $count } en cours
    }
doing-done = { $agent } a fini
doing-failed = { $agent } a échoué
doing-finished = Fini depuis { $time }
doing-finished-after = Fini depuis { $time }, en { $length }

stage-not_committed = Non commité
stage-not_pushed = Non poussé
stage-not_merged = Non fusionné
stage-clean = Propre
operation-rebase = Rebase en cours
operation-patches = Application de patchs en cours
operation-merge = Fusion en cours
operation-cherry_pick = Cherry-pick en cours
operation-revert = Revert en cours
operation-bisect = Bisect en cours
git-empty = Aucun commit
git-committed = Commité
git-pushed = Poussé
git-gone = Branche amont supprimée
git-pushes-unknown = Ce clone ne garde pas de copie de la branche distante : on ignore ce qui a été poussé
git-no-remote = Sans dépôt distant
git-no-upstream = Sans branche amont
git-detached = détachée sur { $commit }
git-conflicts =
    { $count ->
        [one] { $count } fichier en conflit
       *[other] { $count } fichiers en conflit
    }
git-changed =
    { $count ->
        [one] { $count } fichier modifié
       *[other] { $count } fichiers modifiés
    }
git-untracked =
    { $count ->
        [one] { $count } fichier ou dossier non suivi
       *[other] { $count } fichiers ou dossiers non suivis
    }
git-unpushed =
    { $count ->
        [one] { $count } commit non poussé
       *[other] { $count } commits non poussés
    }
git-behind =
    { $count ->
        [one] { $count } commit de retard sur { $upstream }
       *[other] { $count } commits de retard sur { $upstream }
    }
git-unmerged =
    { $count ->
        [one] { $count } commit absent de { $default }
       *[other] { $count } commits absents de { $default }
    }
git-merged = Tous ses commits sont dans { $default }
git-level = À jour avec { $upstream }
git-upstream-gone = La branche { $upstream } a été supprimée
git-lacks-upstream = La branche n’a pas de branche amont
git-lacks-default = Aucune branche par défaut connue
git-lacks-remote = Aucun dépôt distant n’est configuré
git-no-repository = Aucun dépôt
git-absent = git absent
git-absent-detail = git est introuvable dans le PATH.
git-untrusted = Non approuvé
git-untrusted-detail = Bellboard n’exécute aucune commande git dans un espace de travail non approuvé.
git-slow = git ne répond pas
git-slow-detail = Le dépôt est très volumineux, ou son disque ne répond pas.
git-failed = Échec de git
git-shared = Checkout partagé
git-shared-with = Travaille dans le même checkout que { $names }. Chaque session peut écraser les modifications des autres.

fault-missing = Introuvable
fault-missing-detail = Le projet a été déplacé ou supprimé.
fault-incomplete = Il manque un dossier
fault-incomplete-detail = Un de ses dossiers a disparu ou ne répond pas.
fault-unreachable = Ne répond pas
fault-unreachable-detail = Son disque refuse l’accès ou ne répond pas.

project-unknown = Ce projet n’est plus dans la liste.
project-none = Aucun dossier n’est ouvert dans cette fenêtre.
project-closed = La fenêtre de ce projet a été fermée.
project-missing = { $path } n’existe plus.
project-silent = Le disque de { $path } ne répond pas.
project-other-tab = { $name } est ouvert dans un autre onglet. Dans un navigateur, c’est à vous de le mettre au premier plan.
project-is-closed = fermé
project-state-open = Ouvert
project-state-closed = Récent
project-state-muted = En sourdine
project-this-window = cette fenêtre
project-muted = En sourdine : ni alertes ni épinglage
project-desktop = Bureau { $number }
project-moving = Déplacement de son bureau…
project-opened = Dernière ouverture il y a { $age }
project-copied = Copié : { $path }
project-added = { $name } est dans la liste des projets.
project-removed = { $path } est masqué jusqu’à sa prochaine ouverture
project-new-window = Ouvrir dans une nouvelle fenêtre
projects-open = Ouverts
projects-closed = Récents
projects-empty = Aucun projet pour l’instant.
projects-open-folder = Ouvrir un dossier…
projects-switch = Accéder à la fenêtre d’un projet, ou l’ouvrir
projects-no-history = L’éditeur ne communique pas ses éléments récents.
projects-clear = Vider la liste des projets ?
projects-clear-detail = Les projets ouverts ou en sourdine restent. Aucun dossier n’est modifié, et les badges sont conservés. « Importer les projets récents » rétablit les autres.
projects-clear-confirm = Vider la liste
projects-imported =
    { $count ->
        [0] Aucun nouveau projet dans les éléments récents de l’éditeur.
        [one] { $count } projet ajouté.
       *[other] { $count } projets ajoutés.
    }
projects-removed =
    { $count ->
        [0] Aucun projet ne manque.
        [one] { $count } projet introuvable retiré.
       *[other] { $count } projets introuvables retirés.
    }
projects-no-desktops = Le bureau d’aucune fenêtre n’est connu : en attendant, la liste est triée par dernière ouverture.
sort-desktop = par bureau
sort-opened = par dernière ouverture
sort-name = par nom
sort-own = dans votre ordre

move-not-open = Tant que la liste suit vos bureaux, seuls les projets ouverts peuvent changer de place.
move-unplaced = Bellboard ne sait pas encore sur quel bureau se trouve { $name }. Cliquez une fois dans sa fenêtre.
move-busy = Un autre bureau est encore en cours de déplacement.
move-unconfirmed = Le bureau n’a pas été déplacé : le gestionnaire de fenêtres n’a pas effectué l’action.
move-no_permission = Le bureau n’a pas été déplacé : autorisez votre éditeur dans Réglages Système › Confidentialité et sécurité › Accessibilité, puis réessayez.
move-other_display = Le bureau n’a pas été déplacé : les deux sont sur des écrans différents.
move-called_off = Le bureau n’a pas été déplacé : le déposer à cet endroit aurait pu activer Split View.
move-failed = Le bureau n’a pas été déplacé : { $cause }.
move-announced = { $name } est maintenant en position { $number } sur { $count }

update-ready = Bellboard est passé à la version { $version }, et les agents de cette fenêtre sont inactifs. Rechargez-la pour utiliser la nouvelle version.

## Pull requests

checks-passing = réussis
checks-failing = { $count } en échec
checks-running = en cours
checks-none = aucun check
checks-unknown = checks inconnus
review-approved = approuvée
review-changes_requested = modifs demandées
review-needs_review = revue requise
review-commented = commentée
review-none = sans revue
base-conflicts = conflits
base-must_update =
    { $count ->
        [0] en retard
       *[other] { $count } de retard
    }
base-behind = { $count } de retard
base-up_to_date = à jour
base-ready = prête à fusionner
base-blocked = bloquée
base-unknown = encore inconnu
standing-ready =
    { $count ->
        [one] { $count } prête
       *[other] { $count } prêtes
    }
standing-failing = { $count } en échec
standing-conflicts = { $count } en conflit
standing-changes_requested = { $count } à modifier
standing-behind = { $count } en retard
standing-running = { $count } en cours
standing-awaiting_review = { $count } en attente de revue
standing-blocked =
    { $count ->
        [one] { $count } bloquée
       *[other] { $count } bloquées
    }
standing-draft =
    { $count ->
        [one] { $count } brouillon
       *[other] { $count } brouillons
    }
standing-ready-detail = Tout est au vert, et GitHub autorise la fusion.
standing-failing-detail = Un check a échoué.
standing-conflicts-detail = La branche est en conflit avec sa base.
standing-changes_requested-detail = Un relecteur a demandé des modifications.
standing-behind-detail = Le dépôt ne fusionne une branche que si elle est à jour.
standing-running-detail = Des checks sont encore en cours.
standing-awaiting_review-detail = Une revue est requise ou a été demandée.
standing-draft-detail = Pas encore déclarée prête pour la revue.
opinion-approved = { $name } a approuvé
opinion-changes_requested = { $name } a demandé des modifications
opinion-commented = { $name } a commenté
opinion-requested = { $name } a reçu une demande de revue
opinion-unnamed = Un relecteur

pulls-loading = Interrogation de GitHub…
pulls-empty = Aucune pull request ouverte.
pulls-empty-hint = Les vôtres apparaissent ici, avec celles qui attendent votre revue.
pulls-updated = Actualisé il y a { $age }
pulls-updating = Actualisation…
pulls-others = Autres
pulls-checked-out = Extraites ici
pulls-sign-in = Se connecter à GitHub
pulls-try-again = Réessayer
pulls-set-enterprise = Pour vous connecter à { $host } dans l’éditeur, indiquez son adresse dans github-enterprise.uri. Ou exécutez `gh auth login --hostname { $host }`.
pulls-count =
    { $count ->
        [one] { $count } pull request
       *[other] { $count } pull requests
    }
pulls-asking = { $count } pour vous
pulls-asking-detail = Votre revue est demandée, ou la pull request vous est assignée.
pull-draft = Brouillon
pull-draft-title = Brouillon : { $title }
pull-ghost = ghost
pull-opened = Ouverte par { $author }, mise à jour il y a { $age }
pull-branches = { $branch } vers { $base }
pull-asks-review = Votre revue est demandée
pull-assigned = Vous est assignée
pull-checks = { $passing } OK, { $failing } en échec, { $running } en cours
pull-threads =
    { $count ->
        [one] { $count } conversation non résolue
       *[other] { $count } conversations non résolues
    }
pull-behind =
    { $count ->
        [one] { $count } commit de retard sur { $base }
       *[other] { $count } commits de retard sur { $base }
    }
pull-more =
    { $count ->
        [one] et { $count } autre
       *[other] et { $count } autres
    }
pull-checked-out = Extraite dans
pull-agent = Session d’agent sur cette branche : { $state }
pull-checking-out = Extraction…
pull-copied = Copié : { $text }
pull-gone = Cette pull request n’est plus dans la liste.
pull-no-clone = Aucun projet n’est un clone de ce dépôt.

github-signed-out = Aucun compte n’est connecté à { $host }. Connectez-vous dans l’éditeur, ou exécutez `gh auth login`.
github-refused = { $host } a refusé le jeton ({ $cause }). Exécutez `gh auth login`, ou reconnectez-vous.
github-offline = Impossible de joindre { $host } : { $cause }.
github-limited = La limite de débit de { $host } est atteinte.
github-limited-until = La limite de débit de { $host } est atteinte. Bellboard attend jusqu’à { $time } pour réessayer.
github-failed = Erreur de { $host } : { $cause }.
github-no-answer = les données reçues ne répondent pas à la requête
github-partial = { $host } n’a répondu qu’en partie : { $cause }
github-too-many = Seules les { $count } pull requests les plus récentes sont affichées, les vôtres en premier.

check-out-ask = Extraire { $branch } ?
check-out-agent = Un agent travaille dans ce checkout. Ses fichiers changeraient en plein travail.
check-out-changes = Il y a des modifications non commitées. Elles seront reportées sur la branche ; si git n’y parvient pas, il ne change rien.
check-out-unsure = git n’a pas indiqué s’il y a des modifications non commitées. Aucune ne serait perdue.
check-out-not-here = Aucun clone de ce dépôt n’est ouvert dans cette fenêtre.
check-out-busy = Une autre pull request est en cours d’extraction.
check-out-created = #{ $number } extraite dans la nouvelle branche { $branch }.
check-out-forwarded = Branche { $branch } extraite et mise à jour avec #{ $number }.
check-out-level = Branche { $branch } extraite. Elle est à jour avec #{ $number }.
check-out-ahead = Branche { $branch } extraite. Elle a des commits absents de #{ $number }.
check-out-diverged = Branche { $branch } extraite, mais laissée telle quelle : elle a divergé de #{ $number }.
check-out-failed = Impossible d’extraire #{ $number } : { $cause }.
check-out-no-name = d’autres branches portent déjà les noms { $names }
git-not-found = git est introuvable dans le PATH
git-timed-out = git n’a pas terminé en dix minutes

flaw-conflicts = conflits
flaw-behind = branche en retard
flaw-checks = checks en échec
flaw-feedback = retours des relecteurs
progress-needs_you = Vous attend
progress-needs_trust = Vous attend
progress-fixing = Correction
progress-starting = Correction
progress-ending = Arrêt
progress-needs_trust-detail = Claude Code demande dans un terminal si vous faites confiance à ce dossier.
progress-fixing-detail = Claude la corrige dans son propre worktree.
progress-starting-detail = Le worktree de Claude est en cours de création.
progress-ending-detail = La session de Claude s’arrête, et Bellboard vérifie s’il reste du travail dans son worktree.
fix-ask = Corriger { $name } avec Claude ?
fix-confirm = Corriger et forcer le push
fix-session-name = Correction { $name }
fix-trust-terminal = Faire confiance à ce dossier ?
fix-trust = La correction continuera dès que vous aurez fait confiance au dossier.
fix-runs = Claude corrige déjà cette pull request.
fix-over = Cette correction est terminée.
fix-no-session = La session de cette correction n’a pas encore démarré.
fix-no-report = Aucune correction de cette pull request ne s’est terminée récemment.
fix-no-words = Claude n’a laissé aucun résumé.
fix-unwatched = Impossible de suivre une correction tant que watch_claude est désactivé.
fix-taken = Une session ou une fenêtre est ouverte dans { $path }. Fermez-la d’abord.
fix-failed = Impossible de corriger { $name } : { $cause }.
fix-no-branch = Sa branche a été supprimée
fix-not-trusted = Le dossier n’a pas été déclaré de confiance dans Claude Code
fix-not-a-worktree = ce n’est pas un worktree de ce clone
fix-still-runs = La session qui corrige { $name } ne s’est pas arrêtée. Réessayez « Arrêter », ou ouvrez-la avec « Suivre » pour y mettre fin.
fix-end-finished = Claude a terminé son travail sur { $name }.
fix-end-stopped = La correction de { $name } a été arrêtée.
fix-end-vanished = La session de Claude pour { $name } s’est arrêtée avant d’avoir terminé.
fix-end-not_started = La correction de { $name } n’a pas démarré.
fix-end-cut_off = La correction de { $name } n’a pas démarré, car le moteur de Bellboard s’est arrêté entre-temps. Relancez-la.
fix-quote = « { $words } »
fix-open-worktree = Ouvrir le worktree
kept-changes = Son worktree est conservé dans { $path }, car il contient des modifications non commitées.
kept-ignored = Son worktree est conservé dans { $path }, car il contient { $cause }, que git ignore.
kept-operation = Son worktree est conservé dans { $path }, car un rebase ou une fusion y est en cours.
kept-commits = Son worktree est conservé dans { $path }, car il contient des commits qui ne sont pas sur GitHub.
kept-in-use = Son worktree est conservé dans { $path }, car il est en cours d’utilisation.
kept-unsure = Son worktree est conservé dans { $path }, faute d’avoir pu vérifier que tout son contenu est sur GitHub ({ $cause }).

## Other hosts

host-connecting = Connexion à { $host }…
host-connected = { $host } est connecté.
host-out_of_reach =
    { $count ->
        [0] { $host } est injoignable : { $cause }.
        [one] { $host } est injoignable, et { $count } session vous y attendait : { $cause }.
       *[other] { $host } est injoignable, et { $count } sessions vous y attendaient : { $cause }.
    }
host-duplicate = { $host } désigne cette machine, ou figure aussi sous un autre nom.
host-not_followed = { $host } n’est suivi que tant qu’une fenêtre, le tableau de bord ou `bellboard watch` est ouvert, ou après `bellboard engine start`.
host-project = { $project } sur { $host }
host-says = Sur { $host } : { $message }
host-no-ssh = ssh est introuvable dans le PATH
host-no-bellboard = Bellboard n’y est pas installé
host-silent = l’hôte ne répond plus
host-closed = la connexion a été fermée
host-too-old = sa version de Bellboard, { $version }, est incompatible avec celle-ci. Mettez les deux à jour
host-garbled = les données reçues sont incompréhensibles. Mettez Bellboard à jour des deux côtés
host-unanswered = { $host } ne répond pas.
fix-host = Vérifiez que `ssh -o BatchMode=yes { $host } bellboard --version` fonctionne ici sans rien demander.

## Badges

badge-name = Bellboard : projet
badge-described = { $color }, { $icon }
badge-click = Cliquez pour personnaliser
badge-spoken = Projet { $name } : { $badge }
badge-not-a-color = « { $value } » n’est pas une couleur. Saisissez par exemple #ff8800.
badge-not-an-icon = Aucune icône ne s’appelle « { $value } ».
badge-seed-too-long = Une graine ne peut pas dépasser { $most } caractères.
badge-title = Personnaliser { $name }
badge-preview = Aperçu
badge-color = Couleur
badge-icon = Icône
badge-auto = Auto
badge-auto-is = Auto : { $value }
badge-custom = Couleur personnalisée
badge-custom-digits = Couleur personnalisée au format #rrggbb
badge-search = Rechercher une icône, comme « argent » ou « téléphone »
badge-no-match = Aucune icône ne correspond à « { $query } ».
badge-in-use = Utilisée par { $names }
badge-legend = Un point signale ce qu’un autre projet utilise.
badge-family = L’icône s’applique aussi à { $names }.
badge-current = actuelle
badge-pick-color = Choisissez une couleur pour { $name }, ou saisissez-en une, comme #ff8800
badge-pick-icon = Choisissez une icône pour { $name }
badge-seed = N’importe quel texte. Une même graine donne les mêmes icônes, et une graine vide celles d’origine.
badge-forget = Oublier les couleurs et les icônes de tous les projets ?
badge-forget-detail = Chaque projet les reçoit de nouveau d’après son nom.
badge-forget-automatic = Garder mes choix
badge-forget-all = Oublier aussi mes choix

hue-red = Rouge
hue-orange = Orange
hue-yellow = Jaune
hue-olive = Olive
hue-lime = Citron vert
hue-green = Vert
hue-mint = Menthe
hue-teal = Bleu canard
hue-sky = Ciel
hue-blue = Bleu
hue-violet = Violet
hue-magenta = Magenta
hue-pink = Rose
hue-sand = Sable

icons-things = Objets
icon-archive = archive, boîte, stockage, caisse
icon-beaker = fiole, bécher, labo, science, expérience, test
icon-book = livre, lecture, docs, manuel
icon-bookmark = marque-page, signet, ruban, enregistré
icon-briefcase = mallette, travail, emploi, affaires, client
icon-coffee = café, tasse, thé, boisson, pause, java
icon-compass = boussole, direction, navigation, explorer
icon-gift = cadeau, présent, anniversaire, récompense
icon-jersey = maillot, t-shirt, sport, équipe, vêtements
icon-key = clé, mot de passe, secret, connexion, auth
icon-lightbulb = ampoule, idée, lampe, lumière
icon-lock = cadenas, verrou, sécurité, privé, auth
icon-magnet = aimant, attirer, tirer
icon-package = paquet, colis, boîte, expédition, livraison, boutique
icon-paintcan = pot de peinture, peinture, seau, thème, design
icon-pinned = punaise, épingle, annonce
icon-plug = prise, courant, plugin, brancher, socket
icon-rocket = fusée, lancement, espace, déploiement, rapide
icon-shield = bouclier, sécurité, protéger, garde
icon-symbol-ruler = règle, mesure, taille
icon-tag = étiquette, tag, label, prix, version, boutique
icon-telescope = télescope, astronomie, espace, recherche, observer
icon-tools = outils, clé, tournevis, réparer, build
icon-trash = corbeille, poubelle, déchets, ordures, brouillon
icon-wand = baguette, magie, magicien, assistant
icon-watch = montre, horloge, heure, temps, minuteur

icons-nature = Nature et créatures
icon-bug = insecte, bug, bogue, scarabée, problème, debug
icon-cloud = nuage, météo, ciel, cloud, hébergement
icon-eye = œil, oeil, regarder, voir, vue, surveiller
icon-globe = globe, monde, terre, web, internet, site
icon-heart = cœur, coeur, amour, santé, aimer
icon-hubot = androïde, bot, robot, assistant
icon-octoface = chat, animal, octocat, compagnie
icon-robot = robot, bot, ia, agent, automatisation
icon-ruby = rubis, gemme, diamant, bijou, ruby
icon-snake = serpent, animal, reptile, python
icon-sparkle = étincelle, étoiles, briller, ia, magie
icon-squirrel = écureuil, animal, noisette, ship it
icon-star-full = étoile, favori, note
icon-symbol-event = éclair, foudre, électrique, rapide, événement
icon-terminal-linux = manchot, pingouin, animal, oiseau, linux, tux
icon-terminal-debian = tourbillon, spirale, debian

icons-work = Travail et argent
icon-calendar = calendrier, date, planning, réservation, événement
icon-checklist = liste de tâches, checklist, todo, à faire
icon-clippy = presse-papiers, coller, formulaire, sondage
icon-credit-card = carte bancaire, argent, paiement, facturation, banque, boutique, caisse
icon-dashboard = jauge, tableau de bord, vitesse, compteur
icon-graph = histogramme, graphique, statistiques, analyse, rapport
icon-graph-line = courbe, graphique, tendance, bourse, argent, finance, analyse
icon-graph-scatter = nuage de points, données, science, graphique
icon-inbox = boîte de réception, bac, file, entrant
icon-law = balance, juridique, droit, justice, équilibre
icon-library = bibliothèque, livres, étagère, collection
icon-mortar-board = toque de diplômé, école, apprentissage, cours, université
icon-note = note, mémo, pense-bête, texte
icon-notebook = carnet, journal, cahier, notebook, jupyter
icon-percentage = pourcentage, remise, argent, soldes, taxe
icon-pie-chart = camembert, graphique, part, budget, statistiques
icon-project = tableau kanban, projet, plan
icon-table = tableau, tableur, grille, données
icon-target = cible, objectif, but, viser
icon-verified = sceau, badge, certificat, approuvé

icons-people = Personnes et messages
icon-account = compte, utilisateur, profil, avatar
icon-broadcast = diffusion, signal, direct, stream, sans fil
icon-call-outgoing = téléphone, combiné, appel, voix
icon-comment = bulle, commentaire, message, chat
icon-comment-discussion = conversation, chat, forum, discussion, support
icon-feedback = avis, retour, feedback, opinion, revue, orateur
icon-live-share = partage, collaborer, ensemble
icon-mail = enveloppe, courrier, e-mail, lettre, poste
icon-megaphone = mégaphone, annonce, marketing, actualités
icon-mention = arobase, mention, e-mail, pseudo
icon-organization = personnes, équipe, groupe, entreprise, communauté
icon-person = personne, utilisateur, humain, personnel
icon-quote = guillemets, citation, blog, écriture
icon-rss = flux, rss, blog, actualités, podcast
icon-send = avion en papier, envoyer, message, vol
icon-smiley = smiley, visage, sourire, emoji, amusant
icon-thumbsup = pouce levé, aimer, vote, approuver

icons-devices = Appareils
icon-chip = puce, processeur, cpu, matériel, embarqué
icon-circuit-board = circuit imprimé, électronique, matériel, firmware
icon-database = base de données, stockage, bdd, sql
icon-desktop-download = téléchargement, bureau, installateur, mise à jour
icon-device-camera = appareil photo, photo, image
icon-device-camera-video = caméra, vidéo, film, cinéma, enregistrement
icon-device-mobile = mobile, téléphone, smartphone, ios, android, appli
icon-game = manette, jeu, gamepad, jouer, console
icon-mic = microphone, voix, audio, podcast, parole
icon-radio-tower = antenne, tour radio, réseau, signal
icon-record-keys = clavier, frappe, touches, saisie
icon-save = disquette, enregistrer, sauvegarde, rétro
icon-server = serveur, baie, backend, hébergement, api
icon-server-environment = équipement, serveur, infrastructure, environnement
icon-vm = écran, moniteur, ordinateur, bureau, machine virtuelle
icon-vr = casque, réalité virtuelle, lunettes, 3d

icons-code = Code
icon-browser = navigateur, web, site, page, frontend
icon-code = chevrons, code, html, source
icon-extensions = blocs, extension, plugin, module
icon-file-binary = fichier binaire, bits, octets, compilateur
icon-filter = entonnoir, filtre, pipeline, tamis
icon-gear = engrenage, rouage, paramètres, moteur, config
icon-github-action = workflow, action, ci, pipeline, automatisation
icon-json = accolades, json, api, objet
icon-layers = couches, calques, pile, stack, plateforme
icon-link = chaîne, lien, url, blockchain
icon-markdown = markdown, docs, texte, readme
icon-pulse = pouls, battement, santé, supervision, activité
icon-python = python, langage, script
icon-regex = motif, regex, analyseur, correspondance
icon-repo-forked = fourche, fork, branche, bifurcation
icon-search = loupe, recherche, trouver, index
icon-settings = curseurs, paramètres, réglages, mixage, config
icon-symbol-method = cube, 3d, bloc, modèle
icon-symbol-numeric = dièse, hash, nombre, canal, maths
icon-symbol-operator = calculatrice, maths, opérateurs, argent, sommes
icon-terminal-bash = shell, terminal, bash, ligne de commande, cli
icon-type-hierarchy = hiérarchie, arbre, réseau, structure

icons-arts = Arts et lieux
icon-color-mode = demi-lune, contraste, thème, sombre, clair
icon-edit = crayon, écrire, modifier, dessiner, blog
icon-file-media = image, illustration, photo, galerie
icon-symbol-misc = formes, géométrie, design, dessin
icon-home = maison, accueil, bâtiment, immobilier
icon-location = repère, lieu, adresse, gps
icon-map = carte, voyage, géographie, itinéraire
icon-milestone = panneau, direction, feuille de route, jalon
icon-mirror = miroir, reflet, copie, proxy
icon-music = musique, note, chanson, audio
icon-piano = piano, touches, instrument, musique
icon-play-circle = lecture, vidéo, lecteur, média
icon-symbol-color = palette, couleur, peinture, art, design
icon-text-size = lettres, police, typographie, langue, texte
icon-unmute = haut-parleur, son, audio, volume

## Settings

section-general = Général
section-agents = Agents
section-marks = Marques des onglets
section-commands = Autres commandes
section-sessions = Sessions
section-alerts = Alertes
section-sounds = Sons
section-heat = Température
section-quota = Quota
section-projects = Projets et badges
section-pulls = Pull requests
section-extras = Compléments

setting-language = La langue des vues, des alertes et des rapports. `auto` suit l’éditeur, ou le système dans un terminal. Les titres des commandes et les paramètres suivent toujours l’éditeur.
setting-alerts = Activer les alertes. Sinon, les sessions ne déclenchent ni toast, ni notification, ni rappel, ni son, et la commande d’alerte n’est pas exécutée. Les marques restent.
setting-showSessionsView = Afficher la vue Sessions dans la barre latérale.
setting-showPullsView = Afficher la vue Pull requests dans la barre latérale. GitHub n’est interrogé que lorsqu’elle est ouverte.
setting-showUsageView = Afficher la vue Utilisation dans la barre latérale.
setting-showProjectsView = Afficher la vue Projets dans la barre latérale.
setting-watch_claude = Afficher les sessions de Claude Code.
setting-watch_codex = Afficher les sessions de Codex.
setting-watch_copilot = Afficher les sessions de Copilot CLI.
setting-codex_homes = Autres dossiers de configuration de Codex à lire. Le dossier par défaut, `CODEX_HOME` et ceux des agents lancés dans les terminaux de l’éditeur sont trouvés automatiquement.
setting-copilot_homes = Autres dossiers de configuration de Copilot CLI à lire. Le dossier par défaut, `COPILOT_HOME` et ceux des agents lancés dans les terminaux de l’éditeur sont trouvés automatiquement.
setting-watched_commands = Commandes dont l’état est déduit de leur sortie, désignées par le nom de leur exécutable ou de leur script. Non disponible sous macOS.
setting-sample_seconds = Intervalle, en secondes, entre deux mesures de la sortie d’une commande surveillée.
setting-quiet_seconds = Nombre de secondes de silence au bout duquel une commande surveillée est considérée comme terminée.
setting-least_burst_bytes = Nombre d’octets qu’une commande surveillée doit écrire pour être considérée comme en cours.
setting-forget_seconds = Nombre de secondes de silence au bout duquel Bellboard oublie une sortie de commande surveillée trop faible pour compter. Pendant la même durée après un démarrage ou une fin, une sortie brève est ignorée, sauf si vous avez saisi quelque chose.
setting-mark_long_commands = Marquer l’onglet d’une longue commande shell qui se termine dans un autre terminal que le terminal actif.
setting-long_command_seconds = Durée, en secondes, à partir de laquelle une commande shell est considérée comme longue.
setting-long_command_spinner = Afficher le spinner sur l’onglet d’une longue commande shell pendant son exécution.
setting-ring_bell = Faire sonner la cloche du terminal à chaque marque « Vous attend » ou « Non vue ». Activé dans l’éditeur, ce paramètre y active aussi l’icône et le son de la cloche, sauf si vous les avez réglés vous-même.
setting-claude_config_dirs = Autres dossiers de configuration de Claude Code à lire. Le dossier par défaut, `CLAUDE_CONFIG_DIR` et ceux des agents lancés dans les terminaux de l’éditeur sont trouvés automatiquement. `~` désigne votre dossier personnel.
setting-mark_tabs = Afficher l’état de chaque agent sur l’onglet de son terminal.
setting-mark_other_terminals = Marquer aussi les terminaux hors de l’éditeur. Certains terminaux affichent ces marques sous forme de notifications.
setting-context_amber_percent = Pourcentage de contexte à partir duquel il s’affiche en orange. S’il dépasse le seuil rouge, les deux reprennent leur valeur par défaut.
setting-context_red_percent = Pourcentage de contexte à partir duquel il s’affiche en rouge.
setting-own_status_line = Si vous n’avez pas votre propre ligne d’état dans Claude Code, en afficher une courte avec le modèle, le contexte et les limites.
setting-spool_days = Nombre de jours de conservation des fichiers laissés par la ligne d’état et les hooks.
setting-marks_by_hooks = Confier les marques de Claude Code à ses hooks, pour les terminaux dans lesquels le moteur ne peut pas écrire. Nécessite `bellboard setup hooks`. Une telle marque ne change qu’au hook suivant, et non lors d’une consultation ou d’une approbation.
setting-owned_folder_markers = La configuration n’écrit rien sous un dossier qui contient un fichier portant l’un de ces noms.
setting-focus_recent_percent = Pour le calcul du focus, un fichier compte comme encore utilisé si cette dernière part de la conversation y touche.
setting-heat_linger_minutes = Nombre de minutes pendant lesquelles la température d’une session persiste après sa fin.
setting-account_labels = Votre libellé pour chaque compte, désigné par son dossier de configuration, par exemple `~/.claude-work`.
setting-alert_needs_you = Alerter quand une session vous attend.
setting-alert_parked = Alerter quand une session qui a épuisé son quota n’a pas repris deux minutes après la réinitialisation de la limite.
setting-alert_delay_seconds = Délai, en secondes, avant qu’une attente ou une fin ne déclenche une alerte.
setting-system_notifications = Quand aucune fenêtre de l’éditeur n’a le focus, alerter par une notification système plutôt que par un toast.
setting-alert_command = Une commande shell à exécuter à chaque alerte. Elle reçoit l’alerte en JSON sur stdin.
setting-alert_command_seconds = Nombre de secondes accordées à la commande d’alerte avant son arrêt.
setting-remind_needs_you = Vous rappeler une fois qu’une session vous attend toujours.
setting-remind_asked = Vous rappeler une fois qu’une réponse s’est terminée par une question restée en suspens.
setting-reminder_minutes = Délai, en minutes, d’un rappel ou d’un report.
setting-sounds = Le son d’une alerte : `off`, `chime` ou `spoken`. Une fenêtre distante fait sonner la cloche du terminal à la place.
setting-sound_question = Émettre un son quand un agent a une question.
setting-sound_approval = Émettre un son quand un agent attend une approbation.
setting-sound_finish = Émettre un son avec l’alerte de fin ou d’échec.
setting-sound_question_file = Votre fichier à la place du carillon de question : mp3, wav ou ogg, jusqu’à 5 Mo.
setting-sound_approval_file = Votre fichier à la place du carillon d’approbation.
setting-sound_finish_file = Votre fichier à la place du carillon de fin.
setting-speech_language = La langue des alertes vocales. `auto` correspond à la langue de Bellboard.
setting-suggest_names = Suggérer un nom à la fin d’un tour de Claude Code, deux fois au plus par session. Cela consomme un peu de quota.
setting-name_template = La forme d’un nom suggéré, à partir de `{ "{task}" }`, `{ "{kind}" }`, `{ "{project}" }` et `{ "{clock}" }`.
setting-pinWaiting = Épingler dans la barre d’état la session qui attend depuis le plus longtemps, jusqu’à ce qu’elle ait sa réponse.
setting-offerExtras = Proposer les compléments facultatifs, comme les chiffres exacts de contexte et de quota, là où ils seraient utiles.
setting-showHeat = Afficher la température dans la barre d’état.
setting-heatShows = Les chiffres qu’affiche l’indicateur de température, parmi `context`, `five_hour`, `weekly` et `focus`.
setting-heatNumber = Afficher les chiffres de l’indicateur de température à côté de ses flammes.
setting-heatHidesWhenCold = Masquer l’indicateur de température au palier « Froid ».
setting-heatAnimation = Faire vaciller les flammes à partir du palier « Brûlant ».
setting-heatFollows = Ce que suit la température : `context`, `five_hour`, `weekly` ou le plus élevé des trois (`hottest`). Si une limite est inconnue, le contexte est utilisé.
setting-heatBasis = La base du pourcentage de contexte : l’affichage de l’agent (`agent`), toute la fenêtre de contexte (`window`) ou le seuil de compactage (`compaction`).
setting-heatCompactionPercent = Le pourcentage, tel que l’agent l’affiche, auquel il compacte. 0 utilise la marge connue de l’agent.
setting-heatBands = Le pourcentage auquel commence chaque palier. Par défaut : warm (Tiède) 25, toasty (Chaud) 45, hot (Brûlant) 60, blazing (Ardent) 70, critical (Critique) 80 et meltdown (En fusion) 98. Ceux que vous omettez se décalent au besoin.
setting-tintSurfaces = Ce qui est teinté, parmi `title_bar`, `activity_bar`, `status_bar`, `border`, `tabs`, `side_bar` et `panel`. La bordure nécessite la barre de titre personnalisée de l’éditeur.
setting-showPeek = Afficher les détails d’une ligne par-dessus la liste quand le pointeur ou le focus clavier s’y attarde.
setting-offerResume = Proposer, une seule fois, de reprendre les sessions coupées par un redémarrage, un plantage ou la fermeture de l’éditeur.
setting-seenOnWindowFocus = Compter le retour dans une fenêtre comme une consultation de son terminal actif. L’éditeur ne signale pas les clics sur l’onglet déjà actif.
setting-project_sort = L’ordre de la vue Projets. `desktop` se rabat sur `opened` quand les bureaux sont inconnus. Faire glisser une ligne peut activer `own`.
setting-project_colors = Couleurs qui remplacent les 14 couleurs des badges, chacune sous la forme `#ff8800` ou `Amber #ff8800`.
setting-done_minutes = Durée pendant laquelle un projet indique qu’un agent a fini. Elle se prolonge si la fenêtre du projet n’a pas eu le focus depuis.
setting-git_state = Afficher l’avancement du travail dans les projets et les sessions. git s’exécute toutes les 20 secondes, et seulement tant qu’une vue l’affiche.
setting-move_spaces = Expérimental, sous macOS : faire glisser un projet déplace son bureau via Mission Control.
setting-hosts = Autres machines dont les sessions s’affichent ici, désignées comme pour `ssh`. Chacune doit avoir Bellboard et accepter votre connexion sans rien demander.
setting-github_host = L’instance GitHub dont les pull requests sont affichées : github.com, ou l’hôte d’un GitHub Enterprise.
setting-pull_search = La recherche GitHub qui trouve vos pull requests. Elle est précédée de `is:pr is:open`.
setting-showProjectTag = Afficher le nom et le badge du projet dans la barre d’état.
setting-projectTagStyle = Ce qui précède le nom du projet dans la barre d’état : son icône (`icon`), une forme de sa couleur (`square`, `dot`, `block` ou `tag`) ou rien (`none`).
setting-accentExplorer = Afficher les dossiers racines du projet dans sa couleur dans l’explorateur.
setting-openProjectsIn = Où un clic ouvre un projet fermé : dans une nouvelle fenêtre (`new_window`) ou dans celle-ci (`this_window`).
setting-showStatusBar = Afficher dans la barre d’état le nombre de sessions dans chaque état marqué.

settings-unknown = Aucun paramètre ne s’appelle { $name }.
settings-not-a-switch = { $name } doit valoir true ou false, et non { $value }.
settings-not-a-list = { $name } doit être une liste de textes entre guillemets, comme ["a", "b"], et non { $value }.
settings-not-a-text = { $name } doit être un texte entre guillemets, et non { $value }.
settings-not-a-choice = { $name } doit être une valeur parmi { $choices }, et non { $value }.
settings-not-choices = { $name } doit être une liste de valeurs parmi { $choices }, et non { $value }.
settings-not-a-limit = usage_limit doit désigner une limite, comme "seven_day", "five_hour" ou "budget", et non "{ $value }".
settings-not-a-template = name_template doit contenir { "{task}" }, et peut contenir { "{kind}" }, { "{project}" } et { "{clock}" } ; "{ $value }" n’est pas valide.
settings-not-for-ssh = hosts doit contenir des destinations que ssh accepte, comme "box" ou "ssh://dev@10.0.0.2:2222", et non "{ $value }".
settings-too-many-hosts = hosts ne peut pas contenir plus de { $count } hôtes.
settings-not-a-host = github_host doit désigner un hôte accessible en HTTPS, comme "git.example.com", et non "{ $value }".
settings-not-a-color = project_colors doit contenir des couleurs comme "#ff8800" ou "Amber #ff8800", et non "{ $value }".
settings-not-a-table = { $name } doit être une table qui associe un texte à chaque nom, et non { $value }.
settings-not-percents = { $name } peut associer un nombre de 0 à 100 à chacune des clés { $choices } ; { $value } n’est pas valide.
settings-not-in-range = { $name } doit être un nombre de { $least } à { $most }, et non { $value }.

## Bellboard's own files

file-unreadable = Impossible de lire { $path } : { $cause }.
file-unwritable = Impossible d’écrire { $path } : { $cause }.
file-locked = un autre processus est en train de le modifier
file-newer = { $path } a été écrit par une version plus récente de Bellboard, et reste inchangé. Mettez Bellboard à jour.
file-damaged = Un fichier endommagé a été déplacé vers { $path }. Supprimez-le pour faire disparaître ce message.
config-not-utf8 = { $path } n’est pas du texte UTF-8 : les valeurs par défaut sont utilisées. Enregistrez-le en UTF-8.
config-bad-line = { $path } : la ligne { $line } ({ $text }) n’est pas du TOML valide et est ignorée : { $cause }.
config-crossed = { $path } : context_amber_percent dépasse context_red_percent, les deux reprennent donc leur valeur par défaut. Baissez le premier, ou augmentez le second.
config-bad-value = { $path } : { $problem } Cette ligne est ignorée.

## The engine

engine-unreachable = Le moteur ne répond pas
engine-failed = Le moteur n’a pas pu démarrer. { $cause }
engine-timed-out = Le moteur n’a pas démarré à temps. Son journal se trouve dans { $folder }.
engine-incompatible = Le moteur en cours d’exécution est en version { $version }, avec laquelle cette version ne peut pas communiquer. Mettez à jour cette copie de Bellboard.
engine-not-running = Le moteur est arrêté.
engine-running = Le moteur est en cours d’exécution : version { $version }, PID { $pid }.
engine-stays = Il s’exécute jusqu’à ce qu’on l’arrête, et vous alerte avec ou sans éditeur.
engine-lingers = Il s’arrête une minute après son dernier client.
engine-stopped = Le moteur s’est arrêté. Une fenêtre ouverte de l’éditeur le redémarre.
engine-would-not-stop = Le moteur ne s’est pas arrêté.
engine-log = Journal : { $path }

## The command line

column-state = ÉTAT
column-name = NOM
column-age = DEPUIS
column-model = MODÈLE
column-effort = EFFORT
column-context = CONTEXTE
column-pid = PID
column-folder = DOSSIER
column-id = ID
column-ago = IL Y A
column-project = PROJET
column-ending = FIN
column-badge = BADGE
column-desktop = BUREAU
column-agents = AGENTS
column-git = GIT
column-branch = BRANCHE
column-pull = PULL REQUEST
column-title = TITRE
column-checks = CHECKS
column-review = REVUE
column-base = BASE
column-author = AUTEUR

status-none = Aucune session d’agent n’est ouverte. Bellboard a cherché dans :
status-folder = { $path } ({ $agent })
status-folder-missing = { $path } ({ $agent } ; le dossier n’existe pas)
status-hint = Lancez un agent dans un terminal, ou exécutez `bellboard demo` pour voir des sessions fictives.
watch-none = Aucune session d’agent n’est ouverte.

session-not-found = Aucune session ouverte n’a « { $query } » pour ID, nom ou PID. `bellboard status` en donne la liste.
session-ambiguous = « { $query } » correspond à { $count } sessions. Désignez-en une par son ID ou son PID :
seen-done = Marquée comme vue : { $name }
seen-still-waits = { $name } vous attend toujours. Une consultation n’y change rien.
muted-done = En sourdine : { $name }
unmuted-done = Sourdine désactivée : { $name }
wait-timed-out = Délai dépassé. État de { $name } : { $state }.

dashboard-keys-typing = Enter valider  Esc effacer
dashboard-keys-filtered = Esc effacer  Enter accéder  s vue  m sourdine  q quitter
dashboard-filter = Filtre : { $filter }
dashboard-no-match = Aucune session ne correspond au filtre. Esc l’efface.

inspect-not-a-transcript = { $path } n’est pas la transcription d’un agent connu de Bellboard.
inspect-skipped =
    { $count ->
        [one] { $count } ligne a été ignorée : ce n’est pas un enregistrement JSON, ou elle dépasse { $limit } Mio.
       *[other] { $count } lignes ont été ignorées : ce ne sont pas des enregistrements JSON, ou elles dépassent { $limit } Mio.
    }
inspect-context = { $tokens } tokens · rempli à { $percent } · { $cached } en cache · fenêtre { $window }
field-name = Nom
field-id = Session
field-agent = Agent
field-last-turn = Dernier tour
field-folder = Dossier
field-started = Début
field-last-activity = Dernière activité
field-model = Modèle
field-effort = Effort
field-context = Contexte
field-lines = Lignes
field-length = Ouverte depuis
field-cache = Cache de prompt
field-place = Emplacement
field-last-prompt = Dernier prompt
field-last-reply = Dernière réponse

demo-label = DÉMO : fictif
demo-no-terminal = Cette session est fictive et n’a donc pas de terminal. Pour une vraie session, Entrée mène à son onglet dans l’éditeur ou à son volet tmux.
demo-banner = DÉMO : ces sessions sont fictives. Elles ont été écrites dans un dossier temporaire aux formats de Claude Code, puis lues comme de vraies sessions.

## doctor

doctor-title = Bellboard { $version } sur { $system }
doctor-ok = ok
doctor-note = note
doctor-fail = ÉCHEC
doctor-engine-absent = Le moteur est arrêté. Une fenêtre de l’éditeur ou `bellboard watch` le démarre.
doctor-engine-other-version = Ce binaire est en version { $own }. La plus récente des deux prendra le relais à son prochain `bellboard watch` ou rechargement de fenêtre.
doctor-fix = Solution : { $fix }
doctor-window =
    Une fenêtre de { $editor } signale { $count ->
        [one] { $count } terminal.
       *[other] { $count } terminaux.
    }
doctor-no-windows = Aucune fenêtre de l’éditeur n’est connectée : aucun onglet n’est donc marqué. L’extension est-elle installée et activée ?
doctor-no-progress = Il lui manque { "${progress}" } dans terminal.integrated.tabs.description, ce qui masque les marques.
doctor-unwritable = Le terminal du processus { $pid } n’accepte pas les marques : { $cause }.
doctor-no-watch = Les événements de fichiers ne sont pas disponibles, les changements s’affichent donc avec jusqu’à deux secondes de retard : { $cause }.
doctor-folder =
    { $agent }, { $path } : { $count ->
        [one] { $count } session.
       *[other] { $count } sessions.
    }
doctor-folder-missing = { $agent }, { $path } : le dossier n’existe pas. Il sera lu dès sa création.
doctor-version-tested = { $agent } { $version } fait partie des versions testées, de { $oldest } à { $newest }.
doctor-version-old = { $agent } { $version } est antérieur aux versions testées, de { $oldest } à { $newest }. Mettez-le à jour.
doctor-version-new = { $agent } { $version } est plus récent que les versions testées, de { $oldest } à { $newest }. Si un état semble faux, mettez Bellboard à jour, ou signalez-le en joignant cette sortie.
doctor-session = Session { $id }, PID { $pid } : { $state }. { $mark }
doctor-mark-shows = Son onglet peut afficher des marques.
doctor-data = Les données sont stockées dans { $path }.
doctor-stale =
    { $count ->
        [one] { $count } entrée de registre ou verrou provient d’un processus terminé, et est ignoré.
       *[other] { $count } entrées de registre ou verrous proviennent de processus terminés, et sont ignorés.
    }
doctor-foreign =
    { $count ->
        [one] { $count } entrée de registre provient d’une autre machine ou d’un autre conteneur, et est ignorée.
       *[other] { $count } entrées de registre proviennent d’une autre machine ou d’un autre conteneur, et sont ignorées.
    }
doctor-headless =
    { $count ->
        [one] { $count } exécution sans interface n’est pas affichée.
       *[other] { $count } exécutions sans interface ne sont pas affichées.
    }
doctor-without-status =
    { $count ->
        [one] { $count } session ne signale aucun statut : ses
       *[other] { $count } sessions ne signalent aucun statut : leurs
    } demandes d’autorisation apparaissent comme « En cours », sauf si les hooks de Bellboard s’exécutent.
doctor-without-transcript =
    { $count ->
        [one] { $count } session n’a pas de transcription : ses fins de tour, son modèle et son contexte
       *[other] { $count } sessions n’ont pas de transcription : leurs fins de tour, leur modèle et leur contexte
    } sont inconnus.
doctor-server = Le serveur partagé de Codex ne signale pas les demandes d’approbation : { $cause }.
doctor-by-title =
    { $count ->
        [one] { $count } session n’indique ses
       *[other] { $count } sessions n’indiquent leurs
    } demandes d’approbation que par le titre du terminal, car aucun serveur partagé ne les signale.
doctor-without-title =
    { $count ->
        [one] { $count } session n’a ni serveur partagé ni titre de terminal connu : ses
       *[other] { $count } sessions n’ont ni serveur partagé ni titre de terminal connu : leurs
    } demandes d’approbation apparaissent comme « En cours ».
server-silent = il ne répond pas
server-changed = ses messages n’ont pas la forme que Bellboard connaît
doctor-unknown-model = La fenêtre de contexte de { $model } est inconnue : aucun pourcentage n’est affiché.
doctor-no-usage-cache = Impossible de lire les informations de connexion et le cache d’utilisation dans { $path } : { $cause }.
doctor-notifications = Les notifications sont envoyées à { $service }.
doctor-no-notifications = Aucun service de notification n’est joignable, les alertes attendent donc dans l’éditeur sous forme de toasts : { $cause }.
doctor-remote-notifications = La fenêtre est distante, et vous n’avez pas d’écran sur cette machine : les alertes attendent dans la fenêtre sous forme de toasts.
doctor-player = Les sons sont lus avec { $program }.
doctor-voice = Les alertes sont prononcées avec { $program }.
doctor-settings = Les paramètres sont lus dans { $path }.
doctor-setting = { $name } = { $value } ({ $origin })

obstacle-muted = Pas de marque, car elle est en sourdine. `bellboard unmute` la rétablit.
obstacle-ignored = Pas de marque, car elle a BELLBOARD_IGNORE dans son environnement.
obstacle-marks_off = Pas de marque, car mark_tabs est désactivé. Activez-le.
obstacle-chat = C’est un chat, sans onglet de terminal à marquer.
obstacle-detached = Pas de marque, car aucun terminal de l’éditeur n’y est attaché. Ouvrez sa ligne pour en attacher un.
obstacle-outside = Pas de marque, car elle n’est dans aucun terminal d’une fenêtre connectée. mark_other_terminals marque aussi ces sessions.
obstacle-unpaired = Pas de marque, car plusieurs terminaux pourraient l’afficher. Son prochain tour les départagera.
obstacle-editor_area = Pas de marque, car la zone d’éditeur l’afficherait sous forme de texte. Déplacez son terminal dans le panneau.
obstacle-no_progress = Sa marque est masquée par la description d’onglet de sa fenêtre ; voir ci-dessus.
obstacle-unwritable = Son terminal n’accepte pas les marques ; voir ci-dessus.

fix-engine = Exécutez `bellboard engine stop`. Si cela échoue aussi, arrêtez le processus `bellboard engine run` ; le prochain client en démarrera un autre.
fix-progress = Exécutez « Bellboard: Afficher les marques dans les onglets de terminal » dans cette fenêtre.
fix-unwritable = Appuyez sur Ctrl+Q dans ce terminal, au cas où sa sortie serait suspendue, ou ouvrez-en un nouveau. Il doit appartenir à votre utilisateur.
fix-watch = Sous Linux, augmentez fs.inotify.max_user_watches et fs.inotify.max_user_instances, puis exécutez `bellboard engine stop`.
fix-status = Mettez l’agent à jour. Ou exécutez `bellboard setup hooks`, et lancez l’agent avec --plugin-dir "{ $path }".
fix-notifications = Lancez un démon de notification, comme dunst. Puis, depuis votre session de bureau, ouvrez une fenêtre de l’éditeur ou exécutez `bellboard engine start`.
fix-bell = Exécutez « Bellboard: Écouter les sons » dans cette fenêtre, et activez le son de la cloche.
fix-transcript = Laissez l’agent enregistrer ses sessions, et vérifiez que rien ne vide le dossier `projects`.
fix-server = Mettez Bellboard à jour. D’ici là, les demandes d’approbation sont lues dans le titre du terminal.
fix-title = Lancez Codex sans --no-daemon, ou relancez-le hors de tmux, dans un terminal de l’éditeur doté de l’intégration shell.
fix-skipped = Rien à faire, sauf si un état semble faux. Les autres lignes sont prises en compte.
fix-model = Mettez Bellboard à jour. L’ID qu’un fournisseur donne à un modèle n’indique pas toujours une famille reconnaissable.
fix-unreadable = Rendez le fichier lisible par votre utilisateur. S’il est endommagé, relancez cet agent.
fix-own-files = Suivez l’indication de cette ligne, ou rendez le dossier accessible en écriture. Le moteur s’en apercevra de lui-même.

origin-default = par défaut
origin-file = config.toml
origin-editor = défini dans l’éditeur

## The extension

extension-name = Bellboard
extension-description = Indique sur chaque onglet de terminal ce que fait son agent de code, et lequel vous attend.
view-sessions = Sessions
view-usage = Utilisation
view-projects = Projets
view-pulls = Pull requests
view-off = Cette vue est désactivée dans les paramètres.
view-turn-on = L’activer
view-empty = Aucune session d’agent n’est ouverte.
view-empty-hint = Lancez Claude Code, Codex ou Copilot CLI dans un terminal. L’agent apparaît ici, et son onglet indique ce qu’il fait.
view-empty-known = Aucune session d’agent n’est ouverte sur les machines joignables.
view-empty-here = Aucune session d’agent n’est ouverte dans cette fenêtre.
view-elsewhere =
    { $count ->
        [one] { $count } autre est ailleurs.
       *[other] { $count } autres sont ailleurs.
    }
view-elsewhere-waiting =
    { $count ->
        [one] { $count } vous attend dans une autre fenêtre.
       *[other] { $count } vous attendent dans d’autres fenêtres.
    }
view-away = Le moteur de Bellboard ne répond pas : l’état de vos sessions est inconnu. Nouvel essai…
view-connecting = Recherche de sessions d’agent…
view-outdated = Bellboard a été mis à jour dans une autre fenêtre.
view-new-terminal = Nouveau terminal
view-hide-triangle = Masquer le ⚠ de l’éditeur sur les onglets de terminal
view-hide-triangle-hint = L’éditeur affiche sur un terminal dont l’environnement est obsolète un triangle d’avertissement qui ressemble à la marque « Non vue ». Cette option désactive terminal.integrated.environmentChangesIndicator. La décocher rétablit votre valeur précédente.
view-waiting = attend depuis { $age }
view-context = Contexte { $percent }

tag-outside = externe
tag-tmux = tmux
tag-chat = chat
tag-background = arrière-plan
tag-unknown = onglet inconnu

switch-pick = Accéder à une session d’agent

command-showSessions = Afficher les sessions
command-open = Ouvrir
command-markSeen = Marquer comme vue
command-mute = Mettre en sourdine
command-unmute = Désactiver la sourdine
command-rename = Renommer…
command-suggestName = Suggérer un nom…
command-startSuggesting = Suggérer des noms pour cette session
command-stopSuggesting = Ne plus suggérer de noms
command-pauseAlerts = Suspendre les alertes…
command-resumeAlerts = Réactiver les alertes
command-previewSounds = Écouter les sons…
command-chooseSound = Choisir un fichier son…
command-copyLastReply = Copier la dernière réponse
command-clearContext = Effacer le contexte
command-compact = Compacter
command-interrupt = Interrompre
command-close = Fermer
command-goToNext = Accéder au prochain agent en attente
command-switchSession = Changer de session…
command-resumeSessions = Reprendre des sessions…
command-showThisWindow = Afficher uniquement les sessions de cette fenêtre
command-showAllWindows = Afficher les sessions de toutes les fenêtres
command-openSettings = Ouvrir les paramètres
command-doctor = Lancer le diagnostic
command-showMarks = Afficher les marques dans les onglets de terminal
command-setUp = Configurer les compléments…
command-checkSetUp = Vérifier les compléments
command-undoSetUp = Retirer les compléments…
command-restoreBackup = Restaurer une sauvegarde…
command-showUsage = Afficher l’utilisation
command-refreshUsage = Actualiser l’utilisation
command-showHeat = Afficher les relevés de température
command-simulateHeat = Simuler une température…
command-clearSimulation = Arrêter la simulation
command-resetColors = Réinitialiser les couleurs de la fenêtre
command-showPulls = Afficher les pull requests
command-refreshPulls = Actualiser les pull requests
command-openPull = Ouvrir sur GitHub
command-openPullProject = Ouvrir le projet
command-checkOutPull = Extraire
command-fixPull = Corriger avec Claude…
command-watchFix = Suivre
command-stopFix = Arrêter
command-showFixSummary = Afficher le résumé
command-copyPullLink = Copier le lien
command-copyPullBranch = Copier le nom de la branche
command-showProjects = Afficher les projets
command-switchProject = Changer de projet…
command-customizeProject = Personnaliser le badge…
command-pickColor = Choisir la couleur du badge…
command-resetColor = Réinitialiser la couleur du badge
command-pickIcon = Choisir l’icône du badge…
command-shuffleIcons = Mélanger les icônes
command-setIconSeed = Définir la graine des icônes…
command-forgetAssignments = Oublier les badges…
command-copyProjectPath = Copier le chemin
command-refreshProjects = Actualiser les projets
command-applyTint = Appliquer la teinte de l’espace de travail
command-removeTint = Retirer la teinte de l’espace de travail
command-openProjectHere = Ouvrir dans cette fenêtre
command-openProjectInNewWindow = Ouvrir dans une nouvelle fenêtre
command-muteProject = Mettre le projet en sourdine
command-unmuteProject = Désactiver la sourdine du projet
command-revealProject = Afficher le dossier
command-removeProject = Retirer de la liste
command-sortByDesktop = Trier les projets par bureau
command-sortByOpened = Trier les projets par dernière ouverture
command-sortByName = Trier les projets par nom
command-sortByOwn = Trier les projets dans votre ordre
command-addCurrentFolder = Ajouter le dossier actuel
command-importHistory = Importer les projets récents
command-removeMissing = Retirer les projets introuvables
command-clearProjects = Vider la liste des projets…
command-showLog = Afficher le journal

status-bar-name = Bellboard : sessions
status-bar-away = Le moteur de Bellboard ne répond pas.

outdated = Bellboard a été mis à jour dans une autre fenêtre. Rechargez celle-ci pour que ses onglets restent marqués.
outdated-reload = Recharger la fenêtre
progress-missing = Bellboard ne peut pas marquer vos onglets de terminal : il manque { "${progress}" } dans votre paramètre terminal.integrated.tabs.description.
progress-add = L’ajouter
progress-present = Les onglets de terminal affichent déjà les marques de Bellboard.
setting-failed = Bellboard n’a pas pu modifier le paramètre : { $cause }
doctor-document = Diagnostic de Bellboard
doctor-failed = Bellboard n’a pas pu lancer son diagnostic : { $cause }
setting-refused = Bellboard n’a pas accepté le paramètre. { $cause }

color-needsYou = Le titre et l’icône des sessions qui vous attendent.
color-unseen = Le titre et l’icône des sessions dont vous n’avez pas vu le résultat.
color-working = Le titre et l’icône des sessions en cours.
color-idle = Le titre et l’icône des sessions inactives.
color-muted = Le titre et les lignes des sessions en sourdine.
color-failed = La note d’une session dont le tour a échoué.
color-contextLow = Un pourcentage de contexte sous le seuil orange.
color-contextMedium = Un pourcentage de contexte à partir du seuil orange.
color-contextHigh = Un pourcentage de contexte à partir du seuil rouge.
color-project = Les dossiers racines d’un projet de cette couleur, dans l’explorateur.
color-tagBorder = Le contour du projet et du compte sur une ligne.
color-linesAdded = Le nombre de lignes ajoutées par une session.
color-pullReady = Ce qui va bien dans une pull request.
color-pullProblem = Les checks en échec, les conflits et les modifications demandées d’une pull request.
color-pullHeld = Une pull request bloquée, ou qui doit être mise à jour.
color-pullRunning = Les checks en cours d’une pull request.
color-linesRemoved = Le nombre de lignes supprimées par une session.

walkthrough-title = Bien démarrer avec Bellboard
walkthrough-description = Voyez quel agent de code vous attend, et rejoignez-le d’un raccourci.
walkthrough-marks = Lancer un agent
walkthrough-marks-text =
    Lancez Claude Code, Codex ou Copilot CLI dans un terminal. Il n’y a rien à configurer : son onglet affiche ⊗ quand il vous attend, ⚠ quand il a terminé sans que vous l’ayez vu, et un spinner pendant qu’il travaille.
    { "[" }Nouveau terminal](command:workbench.action.terminal.new)
walkthrough-marks-image = Des onglets de terminal avec leurs marques
walkthrough-panel = Les voir tous
walkthrough-panel-text =
    La vue Sessions liste les agents de toutes les fenêtres. Survolez une ligne pour voir ses détails, cliquez dessus pour y accéder, et faites un clic droit pour mettre en sourdine, compacter ou interrompre la session.
    { "[" }Afficher les sessions](command:bellboard.showSessions)
walkthrough-panel-image = La vue Sessions, avec les détails d’une session
walkthrough-next = Rejoindre celui qui attend
walkthrough-next-text =
    Ctrl+Alt+J, ou ⌥⌘J sous macOS, vous mène à l’agent qui attend depuis le plus longtemps, même depuis un terminal. Appuyez de nouveau pour passer au suivant.
    { "[" }Accéder au prochain agent en attente](command:bellboard.goToNext)
walkthrough-next-image = La liste que propose « Changer de session »
walkthrough-dashboard = Ou rester dans le terminal
walkthrough-dashboard-text =
    Dans un nouveau terminal, ``bellboard`` ouvre la même liste sous forme de tableau de bord, et ``bellboard demo`` la remplit de sessions fictives. Si quelque chose semble anormal, le diagnostic explique pourquoi.
    { "[" }Lancer le diagnostic](command:bellboard.doctor)
walkthrough-dashboard-image = Le tableau de bord dans un terminal
