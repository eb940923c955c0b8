### Every text that Bellboard shows, except command-line help and logs.
### The binary and the extension both read this file. The format is Fluent.
### docs/languages.md says how to translate it.

## The language

# In that language.
language-name = English
# `ltr` or `rtl`.
language-direction = ltr
# What stands before a number's fraction.
language-decimal = .

## The status line. This section comes before the next, and is read without it.

line-context = context { $percent }%
line-five_hour = 5h { $percent }%
line-seven_day = week { $percent }%

## Sessions

state-needs_you = Needs you
state-unseen = Unseen
state-working = Working
state-idle = Idle
state-muted = Muted
state-with-age = { $state }, for { $age }
group-muted = Muted

count-needs_you =
    { $count ->
        [one] { $count } session needs you
       *[other] { $count } sessions need you
    }
count-unseen =
    { $count ->
        [one] { $count } session has a finish you have not seen
       *[other] { $count } sessions have finishes you have not seen
    }
count-working =
    { $count ->
        [one] { $count } session is working
       *[other] { $count } sessions are working
    }
count-muted =
    { $count ->
        [one] { $count } session is muted
       *[other] { $count } sessions are muted
    }

summary-needs_you =
    { $count ->
        [one] { $count } needs you
       *[other] { $count } need you
    }
summary-unseen = { $count } unseen
summary-working = { $count } working
summary-idle = { $count } idle
summary-muted = { $count } muted

reason-permission = Permission
reason-question = Question
reason-plan = Plan to approve
reason-background = Done, but a background command runs
reason-failed = Failed
reason-quota = Out of quota
reason-asked = Asked you something
reason-with-subject = { $reason }: { $subject }
error-rate_limit = rate limit
error-overloaded = the service is overloaded
error-server_error = server error
error-authentication_failed = the sign-in was refused
error-billing_error = billing
error-invalid_request = invalid request
error-max_output_tokens = the reply was too long
wait-at-start = A dialog at its start, such as whether to trust the folder
wait-dialog = A dialog holds up the turn
wait-one-of-calls = One of { $count } tool calls
wants-run = Run { $subject }
wants-edit = Edit { $subject }
wants-read = Read { $subject }
wants-fetch = Fetch { $subject }
wants-search = Search the web for { $subject }
wants-use = Use { $subject }
wants-plan = Approve a plan: { $subject }
doing-run = Running { $subject }
doing-edit = Editing { $subject }
doing-read = Reading { $subject }
doing-fetch = Fetching { $subject }
doing-search = Searching the web for { $subject }
doing-use = Using { $subject }
more-commands =
    { $count ->
        [one] +1 command
       *[other] +{ $count } commands
    }
more-files = { $lines } in { $count } files
more-lines =
    { $count ->
        [one] +1 line
       *[other] +{ $count } lines
    }
note-next-run = Next run at { $time }
note-resets = resets at { $time }
note-was-reset = was reset at { $time }
note-guessed = Guessed from its output
note-stalled = No activity for { $age }

muter-user = Muted by you, until its terminal closes
muter-environment = Muted for good by BELLBOARD_IGNORE

place-terminal = In an editor terminal
place-outside = In a terminal outside the editor
place-tmux = In tmux
place-chat = In the agent's own editor panel
place-background = In the background
place-unknown = In one of several terminals

peek-tokens = { $tokens } tokens
peek-cached = { $cached } cached
peek-lines = { $lines } lines by its own edits
peek-cache-expires = cache expires in { $length }
peek-cache-expired = cache expired
peek-expires = expires in { $length }
peek-expired = expired
peek-pid = pid { $pid }

effort-minimal = Minimal
effort-low = Low
effort-medium = Medium
effort-high = High
effort-xhigh = XHigh
effort-max = Ultra

agent-claude = Claude Code
agent-codex = Codex
agent-copilot = Copilot CLI
agent-gemini = Gemini CLI
agent-other = Command

session-stand-in-name = { $folder } { $time }

age-seconds = { $count }s
age-minutes = { $count }m
age-hours = { $count }h
age-days = { $count }d
length-hours = { $hours }h { $minutes }m
length-days = { $days }d { $hours }h
moment-weekday =
    { $day ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    } { $time }
# The month and the day have two digits.
moment-date = { $year }-{ $month }-{ $day } { $time }

labelled = { $label }: { $value }
list-separator = { ", " }
list-and-more = { $names }, and { $count } more
# Joins the groups of a large number's digits.
thousands = { $high },{ $low }
percent = { $percent }%
estimate = ~{ $value }
unknown = –
number = { $count }
lines-added = +{ $count }
lines-removed = −{ $count }
lines-changed = +{ $added } −{ $removed }

## Acting on a session

session-closed = That session has closed.
unavailable-done = There is nothing to change.
unavailable-ignored = This session has BELLBOARD_IGNORE in its environment, so it stays muted.
unavailable-no_reply = This session has not replied yet.
unavailable-no_prompt = This session has had no prompt yet, so there is nothing to name it after.
unavailable-no_agent = Only an agent's session can be given a name. Rename its terminal instead.
unavailable-no_terminal = This session is not in a terminal of an open editor window.
unavailable-shared_terminal = This session shares its terminal with others, so it does not go by the terminal's name.
unavailable-no_keyboard = Nothing was sent: keys typed in that terminal would not reach the agent now.
unavailable-in_turn = Nothing was sent: the agent is working, or waits for your answer.
unavailable-not_in_turn = Nothing was sent: the agent has stopped already.
unavailable-not_at_prompt = Nothing was sent: the agent is not at its prompt. It may have a menu open.
server-refused = The server of { $agent } did not do it: { $cause }.
paste-hint = If { $command } stands alone in the prompt, press Enter to run it
stop-incomplete = “{ $name }”: { $text }
stop-unchecked = Its host has dropped, so it is not known whether it has stopped.
interrupt-turn-runs = The turn has not ended.
interrupt-claude-runs = The turn has not ended. In vim mode the first Esc only leaves insert mode, and a subagent or a queued message runs on.
interrupt-commands-run =
    { $count ->
        [one] The turn has ended, but a command still runs. /stop in Codex ends it.
       *[other] The turn has ended, but { $count } commands still run. /stop in Codex ends them.
    }
close-turn-runs = The turn has not ended with its terminal.
close-agent-runs = The agent has not ended with its terminal.

open-outside = This session is in a terminal outside the editor: pid { $pid }, in { $folder }.
open-outside-program = This session is in { $program }: pid { $pid }, in { $folder }.
open-unknown = Bellboard cannot tell yet which terminal in { $folder } shows this session. Its next turn will show that.
open-in-tmux = Its pane is now the one that tmux shows, in a terminal outside the editor: pid { $pid }, in { $folder }.
open-in-tmux-program = Its pane is now the one that tmux shows, in { $program }: pid { $pid }, in { $folder }.
open-no-window = This session's editor window is not connected to Bellboard: pid { $pid }, in { $folder }.
open-window-closed = “{ $name }” runs in a window of { $project } that has been closed.
open-window-again = Open It Again
open-other-tab = The session is now showing in the window of { $project }. A browser lets only you bring that forward.
open-no-chat-command = The extension of { $agent } has no command that shows a chat. Update it, or open the chat from there.
tmux-failed = tmux did not do it: { $cause }.
reply-unreadable = Cannot read the session's transcript: { $cause }.
reply-copied = Copied the last reply of { $name }
action-fits-none = There is no session that this can be done to now.
keys-too-late = Nothing was typed: this window was out of reach for too long.
next-none = No agent is waiting for you

launch-failed = Cannot run { $program }: { $cause }.
launch-not-found = it is not on the PATH
launch-no-claude = `claude` is not on the PATH
launch-no-folder = The session's folder, { $folder }, no longer exists.

ask-compact = Compact the context of “{ $name }”?
ask-compact-detail = The agent replaces the conversation with a summary, which uses quota.
ask-close = Close the terminal of “{ $name }”?
ask-close-detail = This ends the agent, any turn that it is in, and all else in that terminal. Text that you have half typed there is lost. The conversation is kept, and Resume Sessions takes it up again.
ask-close-command = This ends all that runs in that terminal.
ask-close-detached = The agent keeps running, since this terminal only shows it. Opening the session attaches to it again.
ask-close-leaves-turn = This does not end the turn: it runs in the agent's server, which Bellboard cannot reach. To end it, choose Interrupt first. Text that you have half typed in the terminal is lost.
ask-close-uncommitted =
    { $count ->
        [one] Its worktree has { $count } file that is not committed. The worktree stays, in { $path }.
       *[other] Its worktree has { $count } files that are not committed. The worktree stays, in { $path }.
    }
ask-close-unchecked = Its worktree could not be checked for work that is not committed. The worktree stays, in { $path }.
ask-rename = A new name for the session and its terminal
ask-rename-empty = Type a name.

## Reading and answering

request-command = Wants to run a command
request-edit = Wants to edit { $path }
request-edit-files = Wants to edit { $count } files
request-plan = Wants its plan approved
request-questions =
    { $count ->
        [one] Asks you a question
       *[other] Asks you { $count } questions
    }
request-tool = Wants to use { $tool }
request-unreadable = Waits for you
request-uncertain = { $heading } (one of several open calls)
request-file = File
request-file-new = It is new.
request-file-replaced = It exists, and is replaced.
request-file-uncompared = It exists, and is replaced. What it holds now could not be compared.
request-file-deleted = It is deleted.
request-file-moved = It is moved to { $path }.
obstacle-too_large = This request has more than { $limit } characters, so it is not shown. Read and answer it in its terminal.
obstacle-unreadable = Bellboard cannot read this request. Read and answer it in its terminal.
obstacle-not_set_up = Answer this in its terminal. To answer Claude Code from Bellboard, run `bellboard setup answers`.
obstacle-no_hook = Answer this in its terminal. The request did not reach Bellboard, as happens in a session from before answering was set up, or while Bellboard is not running.
obstacle-subagent = A subagent asks this, so it can only be answered in its terminal.
obstacle-plan_edited = The plan's file has been edited since this text. Read and answer it in its terminal.
obstacle-adds_rule = This would also allow later changes, so answer it in its terminal.
obstacle-terminal_only = This request can only be answered in its terminal.
reply-too-large = The reply has more than { $limit } characters, so it is not shown. Read it in its terminal.
answer-gone = That request is no longer open, so nothing was answered.
answer-needs-reply = This is a question, so it needs a reply.
answer-needs-decision = This is no question. Allow it or deny it.
answer-incomplete =
    { $count ->
        [one] Give one answer that is not empty.
       *[other] Give an answer to each of the { $count } questions.
    }
answer-unconfirmed = The answer was sent, but { $agent } has not been seen to take it. Look at its terminal.
answer-failed = Could not answer { $agent }: { $cause }
answer-from-agent = This process was started by an agent, so it cannot answer requests.
answer-unknown-caller = Bellboard cannot tell which process is answering, so it takes no answer from it.
answered-allowed = Allowed the request of { $name }.
answered-denied = Denied the request of { $name }.
answered-approved = Approved the plan of { $name }.
answered-sent-back = Sent the plan of { $name } back.
answered-replied = Answered { $name }.
show-answer-with = bellboard answer { $session } --request { $request } allow|deny
show-reply-with = bellboard answer { $session } --request { $request } reply ANSWER...
reader-said-before = Before that it said:
reader-nothing = It asks nothing, and has not replied yet.
reader-title = Reader
reader-loading = Reading…
reader-allow = Allow Once
reader-deny = Deny
reader-approve = Approve
reader-send-back = Send Back
reader-send = Send Answer
reader-decline = Decline to Answer
reader-go = Go to Terminal
reader-set-up = Set Up Answering…
reader-not-set-up = Answer this in its terminal. A small plugin lets you answer the Claude Code sessions that you start from then on here.
reader-message = Tell it why not, or what to do instead (optional)
reader-own-answer = Or type your own answer
reader-next-request = Next Request
reader-position = Request { $number } of { $count }
reader-key = { $modifier }+{ $key }
view-filter = Filter sessions
view-filtered-out = The filter hides { $count } more
view-filtered-out-waiting =
    { $count ->
        [one] The filter hides 1 that needs you
       *[other] The filter hides { $count } that need you
    }
view-no-project = No project
command-read = Read Session
command-newSession = New Session…
command-moreCommands = More Commands…
more-commands-pick = Pick a command. Those for a session apply to the active terminal, or ask which.
new-pick-project = Pick the project of the new session
new-pick-agent = Pick its agent
new-pick-checkout = Pick where it works
new-in-checkout = In the project's own checkout
new-in-worktree = In a new worktree
new-no-project = Open a folder first, for the new session to work in.
new-no-agent = Every agent is turned off in the settings.
command-markAllSeen = Mark All as Seen
command-groupByProject = Group by Project
command-groupByState = Group by State
dashboard-reader-keys = a allow  d deny  ↑↓ scroll  Enter jump  Esc back
dashboard-reader-keys-question = 1-9 choose  t type  d decline  ↑↓ scroll  Enter jump  Esc back
dashboard-reader-keys-several = 1-9 choose  a done  t type  d decline  Enter jump  Esc back
dashboard-reader-keys-plain = ↑↓ scroll  Enter jump  Esc back
dashboard-reader-keys-typing = Enter send  Esc cancel
dashboard-reader-message = Deny, saying: { $text }
dashboard-reader-answer = Answer { $number } of { $count }: { $text }
dashboard-reader-more = Some of it has not been on the screen. Page through it first.

## Reviewing changes

command-reviewChanges = Review Changes
command-reviewAllWork = Review All Work
changes-summary =
    { $count ->
        [0] No changes { $base }
        [one] 1 file, +{ $added } −{ $removed }, { $base }
       *[other] { $count } files, +{ $added } −{ $removed }, { $base }
    }
changes-base-turn = by the last turn's edits
changes-base-branch = against { $branch }
changes-base-start = against the commit that the session started on
changes-incomplete = Commands may have changed more.
changes-fragments = Only the recorded lines are shown, since the rest of the file as it was cannot be told.
changes-not-compared = It has changed, but is no text or is larger than 2 MB.
changes-filtered = It may have changed. git keeps it through a filter, such as LFS, which Bellboard does not run.
changes-same-text = Its text is the same. Its line ends or its mode have changed, or git no longer tracks it.
changes-repository = It is a repository of its own, and has changes that are not shown here.
changes-moved = It was moved from { $path }.
changes-too-much = It has changed, but the files before it fill 16 MB.
changes-too-many = More than { $count } files have changed.
changes-no-records = This session has no records of a turn.
changes-no-repository = This session works outside a git repository, so only its last turn can be reviewed.
changes-unreadable = Could not read the changes: { $cause }

## Alerts

alert-who = “{ $name }”
alert-who-in = “{ $name }” in { $project }
alert-a-command = A shell command
alert-permission = { $who } asks for permission
alert-question = { $who } has a question
alert-plan = { $who } has a plan to approve
alert-needs_you = { $who } needs you
alert-finished = { $who } finished
alert-failed = { $who } failed
alert-quota = { $who } ran out of quota
alert-after = { $text } after { $length }
alert-sentence = { $text }.
alert-with-subject = { $text }: { $subject }
alert-with-question = { $text }, with a question for you.
alert-with-reset = { $text }. The limit resets at { $time }.
alert-reminder = Waiting since { $time }: { $text }
alert-parked = { $who } has not gone on, though its limit was reset at { $time }.
burst-needs_you =
    { $count ->
        [one] { $names } needs you.
       *[other] { $count } sessions need you: { $names }.
    }
burst-reminder =
    { $count ->
        [one] { $names } still waits.
       *[other] { $count } sessions still wait: { $names }.
    }
burst-parked =
    { $count ->
        [one] { $names } has quota again.
       *[other] { $count } sessions have quota again: { $names }.
    }
burst-failed =
    { $count ->
        [one] { $names } failed.
       *[other] { $count } sessions failed: { $names }.
    }
burst-finished =
    { $count ->
        [one] { $names } finished.
       *[other] { $count } sessions finished: { $names }.
    }
alert-go = Go to Session
alert-snooze = Snooze
alert-dismiss = Dismiss
alert-unsilence = Turn On Its Sound
alert-command-failed = The alert command failed at { $time }: { $cause }.

pin-name = Bellboard Waiting Agent
pin-more = +{ $count }

pause-name = Bellboard Pause
pause-pick = Pause alerts, reminders and sounds for how long? Pick a time, or type minutes.
pause-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
pause-hours =
    { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }
pause-until = until { $time }
pause-begun = Alerts are paused until { $time }.
pause-ended = Alerts are on.
pause-hint = Alerts are paused. Click to turn them on again.
pause-too-long = A pause lasts 7 days at most. To go without an alert for good, turn its setting off.

# The tag of the language whose voice reads these, if it is another.
speech-voice = { "" }
speech-question = { $project } has a question.
speech-approval = { $project } needs your approval.
speech-finish = { $project } has finished.
speech-failure = { $project } has stopped with an error.

cue-question = Question
cue-approval = Approval
cue-finish = Finish
sound-all = All Three in a Row
sound-preview-pick = Pick a sound to hear it.
sound-choose-pick = Which sound is to be a file of your own?
sound-browse = Choose a File…
sound-reset = Use Bellboard's Chime
sound-files = Sounds
sound-refused = Cannot use { $path } as a sound: { $cause }.
sound-too-large = it is larger than { $limit } MB
sound-unknown-format = it holds no mp3, wav or ogg sound
sound-no-player = No player for { $format } files was found. Install one of: { $programs }.
sound-no-voice = No voice was found, so alerts chime instead. Install one of: { $programs }.
sound-failed = A sound could not be played: { $cause }.
sound-voice-failed = The voice failed, so the alert chimed instead: { $cause }.
sound-voice-english = The voice could not speak { $language }, so it spoke English: { $cause }.
sound-remote = In a remote window every sound is the terminal's bell, which the editor plays on your side.
sound-bell-silent = In a remote window every sound is the terminal's bell, which the editor keeps silent for now.
sound-no-terminal = In a remote window every sound is a terminal's bell, and this window has no terminal.

## Names

naming-at_next_prompt = The agent has not confirmed this name. It gets it with your next prompt.
naming-own = The agent has not taken this name, so only Bellboard shows it.
naming-confirmed = The agent has confirmed this name.
naming-unconfirmed = name unconfirmed
naming-blank = A name cannot be blank.
naming-done = Named “{ $name }”. { $status }
naming-asking = Asking Claude for a name for “{ $name }”…
naming-offer = Rename “{ $name }” to “{ $suggestion }”?
naming-failed = Claude gave no name: { $cause }.
naming-offer-title = { $failure } Use the agent's own title, as “{ $suggestion }”?
naming-no-answer = its answer was no name
naming-no-account = the session's account could not be read from its process
naming-other-host = the session is on another machine, whose account cannot be used from here
naming-from-title = { $failure } This one is made of the agent's own title.
naming-timed-out = it did not answer within { $seconds } seconds
naming-accept = Accept
naming-edit = Edit
naming-no = No
naming-ask = A new name for the session
naming-stays-own = Only Bellboard shows the name “{ $name }”. To give it to the agent too, paste it after /rename there.
naming-copy = Copy Name

## Resuming

ended-cut_off = Cut off
ended-ended_by_user = Ended by you
ended-unknown = Ended unwatched
ended-mid-turn = { $reason }, mid-turn
resume-offer =
    { $count ->
        [one] An agent session was cut off: { $names }.
       *[other] { $count } agent sessions were cut off: { $names }.
    }
resume-offer-name-mid-turn = { $name } (mid-turn)
resume-all =
    { $count ->
        [one] Resume
       *[other] Resume All
    }
resume-choose = Choose…
resume-pick = Pick the sessions to resume, each in a terminal of its own
resume-ago = last active { $age } ago
resume-none = There is no session to resume. Bellboard remembers those that it has seen running in the last 30 days.
resume-hint = `bellboard resume ID` takes one up in this terminal.
resume-not-found = No ended session has the id, name or pid "{ $query }". `bellboard resume` lists them, and `bellboard search` finds older ones.
resume-still-runs = { $name } is still running, with pid { $pid }.
resume-was-mid-turn = { $name } ended in the middle of a turn. Check what it left half done, and tell it to go on.
resume-other-endpoint = “{ $name }” would not run as it did. Its conversation may go to another provider or account.
resume-ran-with = It ran with: { $options }
resume-would-run-with = Here it would run with: { $options }
resume-confirm = Resume it anyway? [y/N]
resume-declined = It was not resumed. Set its variables as they were and run `bellboard resume { $id }`, or add --yes to resume it as they are.

## explain

explain-needs_you = The agent says that it waits for you. Only its moving on clears that.
explain-unseen = A turn ended after you last looked. A look or another prompt clears that.
explain-working = The agent says that a turn or a subagent runs, or did less than 250 ms ago.
explain-background = No turn runs, but a command that one started does. That counts as working for a while.
explain-idle = No turn runs, and none has ended since you last looked or typed there.
explain-evidence = Evidence
explain-dated = { $says } ({ $time })
explain-changes = Recent changes
explain-no-engine = Not known: the engine keeps them, and it is not running.

source-process = The system
source-looks = Your looks
source-settings = Settings
source-mute = Mute
source-terminal = Its terminal
evidence-process = Process { $pid } lives, and is the one that the session runs or shows in.
evidence-idle = The agent is idle.
evidence-busy = The agent is busy.
evidence-shell = No turn runs, but a background command does.
evidence-permission = The agent waits at a permission prompt.
evidence-input = The agent waits for an answer.
evidence-dialog = A dialog is open. It is a wait only if it holds up a turn.
evidence-waiting = The agent waits, for something that Bellboard does not know.
evidence-no-status = It has no status, so the transcript decides.
evidence-unreadable = It cannot be read: { $cause }.
evidence-no-transcript = It does not exist. The agent makes it at the first prompt.
evidence-no-turn = No turn has run to its end since the last interrupt, rejection or command.
evidence-turn-open =
    { $calls ->
        [0] A turn is open.
        [one] A turn is open, and { $calls } tool call has no result.
       *[other] A turn is open, and { $calls } tool calls have no result.
    }
evidence-replied = The last turn ended with a reply.
evidence-asked = The last turn ended with a question.
evidence-failed = The last turn ended with an API error.
evidence-quota = The last turn ended on a spent quota.
evidence-lock = Process { $pid } holds it.
evidence-own-terminal = Its own process runs it, so the terminal is certain.
evidence-paired = Of the agent's terminals, only this one fits when and where the session was taken up.
evidence-unpaired = Several of the agent's terminals fit when and where the session was taken up.
evidence-unattached = No terminal shows it, but Codex's shared server carries its turn on.
evidence-title-asks = Its title calls for action.
evidence-still = It has stopped drawing, as it does only while it waits or rests.
evidence-output = The state is a guess: working while the command writes, and finished once it has gone quiet.
evidence-shell-command = The editor's shell integration reports this command.
evidence-looked = You last looked at this session.
evidence-never-looked = You have not looked at this session. What ended before Bellboard's first start counts as seen.
evidence-background-timeout = A background command keeps a session working for { $timeout } after its turn.

## Heat

band-cold = Cold
band-warm = Warm
band-toasty = Toasty
band-hot = Hot
band-blazing = Blazing
band-critical = Critical
band-meltdown = Meltdown
metric-context = Context
metric-five_hour = Five-hour limit
metric-weekly = Weekly limit
metric-focus = Focus
brief-context = Context
brief-five_hour = 5h
brief-weekly = Week
brief-focus = Focus
basis-agent = as the agent shows it
basis-window = of the whole window
basis-compaction = of the way to compaction

heat-name = Bellboard Heat
heat-word-critical = COMPACT
heat-word-limit = ({ $limit } LIMIT)
heat-word-meltdown = MELTDOWN
heat-headline = { $band }: { $metric } { $percent }
heat-unknown = How full the context is, is not known yet.
heat-labelled = { $label } { $value }
heat-ended = { $name } (ended)
heat-focus-note = Focus is the share of the conversation's tokens that touch files still in use. It is neither a measure of meaning nor a share of the window.
heat-simulated = (simulated)
heat-simulated-note = This is a simulation. Clear Simulation ends it.
heat-simulate-pick = Pick a band, or type a percent
heat-from = from { $percent }%
heat-readings-pick = Every session's heat. Pick one to go there.
heat-readings-none = No session has a reading yet. One appears with an agent's first reply.
heat-followed = this window follows it
heat-has-ended = ended
tint-offer = An agent's context is getting full. Bellboard can colour the window as that happens.
tint-offer-preview = Preview
tint-offer-no = No, Thanks
tint-choose = This is a preview of a hot window. Keep the tint?
tint-choice-workspace = Tint each window by its own agents
tint-choice-workspace-detail = It uses the workspace's settings, and asks first if git would see that.
tint-choice-global = Tint all windows by the one in front
tint-choice-global-detail = It uses your own settings.
tint-choice-off = Leave the tint off

tint-tracked = The tint would be written to { $file }, and would show in git status while this window is open. The colours could get committed.
tint-not-written = The window is not tinted for now. { $cause }
tint-not-removed = The tint cannot be taken out yet. { $cause }
tint-unsaved-changes = { $path } has unsaved changes. Save or revert them.
tint-uneditable = Cannot edit { $path }: { $cause }.
tint-already-there = it has a tint that was committed or written elsewhere, which Reset Window Colours removes
tint-not-reversible = its layout could not be put back exactly
tint-file-missing = { $path } cannot be made: it is a broken link, or its workspace is gone.
tint-file-busy = A settings file is being written, or is slow to answer. Try again.
tint-no-user-settings = Bellboard cannot tint this window: it has found no User settings on this machine in which bellboard.tint is “global”. Set it to “workspace”.
tint-untitled-workspace = Bellboard cannot tint a workspace that has not been saved. Run Save Workspace As, or set bellboard.tint to “global”.
tint-unreachable-workspace = Bellboard cannot tint this workspace: its file is on the other side of the remote connection.
tint-left-over = An earlier Bellboard has left its tint in settings that only the editor can change.
tint-remove = Remove Tint
tint-anyway = Tint Anyway
tint-not-here = Not in This Workspace
tint-stop = Stop Tinting
tint-open-settings = Open Settings File
tint-no-folder = Bellboard cannot tint a window that has no folder. Open one, or set bellboard.tint to “global”.
tint-reset = Bellboard's colours have been removed.
tint-comes-back = Bellboard's colours have been removed. They come back when the heat or the badge next changes.
tint-stashed = The window is not tinted for now. The latest stash changes { $path }, and git would refuse to pop it over a tint.
tint-shadowed = it has { $key } more than once

## Quota

limit-five_hour = Five-hour
limit-seven_day = Weekly
limit-budget = Monthly budget
limit-spent = { $limit } used up
limit-will-not-last = { $limit } { $percent } will not last
limit-spend_limit = Spend limit
limit-of-length = Limit over { $length }
limit-of-model = { $limit }, { $model } only
verdict-lasts = Lasts until its reset, { $time }
verdict-runs-out = Runs out { $time }, { $length } before its reset
verdict-runs-out-soon = Runs out { $time } at the last hour's rate, { $length } before its reset
verdict-ends = Runs out { $time }, unless it resets first
verdict-ends-soon = Runs out { $time } at the last hour's rate, unless it resets first
verdict-spent = Used up until its reset, { $time }
pace-last_hour = Last hour
pace-today = Today
pace-three_days = Previous 3 days
pace-period = Period average
outlook-runs_out =
    { $length } left, until { $time }, at { $rate ->
        [one] { $rate } point
       *[other] { $rate } points
    } an hour
outlook-resets_first =
    Resets first; { $length } left at { $rate ->
        [one] { $rate } point
       *[other] { $rate } points
    } an hour
outlook-spent = Nothing is left
outlook-unused = None used, so it does not run out
outlook-too_early = Too little history: this is its first hour
outlook-too_little_history = Too little history
outlook-over-a-year = over a year

usage-used = { $percent } used
usage-resets = resets { $time }, in { $length }
usage-was-reset = Unknown since its reset at { $time }
usage-unknown = Unknown
usage-money = { $used } of { $budget } { $currency }
usage-money-uncapped = { $used } { $currency } spent, with no cap
usage-stale = Read { $age } ago; any use since is not counted. { $how }
refresh-claude = To refresh it, run /usage in Claude Code, or `bellboard usage --refresh`.
refresh-codex = To refresh it, send Codex a prompt.
usage-none = No quota has been read yet.
usage-none-hint = Limits come with a subscription sign-in: from Codex's replies, and from Claude Code's status line or /usage.
usage-none-hint-cli = Limits come with a subscription sign-in. Run `bellboard setup statusline` or /usage in Claude Code, or send Codex a prompt.
usage-no-such-limit = No limit is named { $name }. There are: { $names }.
usage-refresh-failed = Cannot run `claude -p /usage` for { $folder }: { $cause }.
usage-not-signed-in = No Claude Code config folder has a subscription sign-in, so nothing was fetched.
usage-chart = Use of this period, with the projections
usage-warning-title = { $limit } quota reached { $percent }%
cost-estimate = ~${ $amount }
cost-partial = over ${ $amount }
cost-note = Costs are estimates of what the API would charge, by the prices of { $source } on { $date }.
history-damaged-lines =
    { $count ->
        [one] 1 line is damaged
       *[other] { $count } lines are damaged
    }
search-damaged-line = a line that may have these words is damaged
search-no-words = Give the words to search for.
search-too-long = A search can have { $count } characters at most.
usage-details = Chart and forecasts
usage-shares = Used most in the last hour
usage-shares-hint = Each share is of this account's use, and not of a limit.
usage-others =
    { $count ->
        [one] 1 other
       *[other] { $count } others
    }
usage-bar-name = Quota
history-compressed = it is compressed
history-skipped = Not all of { $path } could be read: { $cause }.
history-progress = Reading the conversations… { $percent }
tokens-title = Tokens and Cost
tokens-none = No tokens were used in that time.
tokens-total = Total
tokens-unpriced = These models have no price, so the cost leaves them out: { $models }.
tokens-by = Group by
tokens-by-day = Day
tokens-by-session = Session
tokens-by-project = Project
tokens-by-model = Model
tokens-since = Period
tokens-since-1h = Last hour
tokens-since-1d = Last 24 hours
tokens-since-7d = Last 7 days
tokens-since-30d = Last 30 days
tokens-since-all = All time
tokens-input = Input
tokens-output = Output
tokens-cache-read = Cache read
tokens-cache-write = Cache write
tokens-cost = Cost (estimate)
tokens-chart = Use by day
tokens-cancel = Cancel
tokens-cancelled = It was cancelled.
tokens-cache-unwritable = The counts could not be kept in { $path }, so the next run reads everything again: { $cause }.
field-cost = Cost
peek-cost-last-hour = { $cost } in the last hour
search-pick = Words of a title, a prompt or a reply
search-none = No conversation has these words.
search-running = running
search-more = Only the newest { $count } are shown. Add a word to find older ones.
resume-impossible = That conversation runs already, or its transcript has gone.
resume-folder-gone = The conversation's folder is gone: { $folder }.
usage-connecting = Reading the limits…

## Set-up

part-statusline = Status line
part-hooks = Hooks
part-skill = /remaining
part-tabs = Tab description
part-copilot = Copilot's spinner
part-answers = Answers
part-old_hooks = Competing hooks
part-about-statusline = Exact context and quota figures from Claude Code. A status line of your own still shows.
part-about-hooks = A Claude Code plugin that names a pending tool sooner and the kind of an error, and renames a session with no typing.
part-about-skill = A Claude Code command that prints the usage report.
part-about-tabs = Lets marks show where you have set a tab description of your own.
part-about-copilot = Turns off the progress mark that hides Bellboard's.
part-tmux = tmux
part-about-tmux = Marks in tmux's window list, a count in its status line, and two keys
part-about-answers = A Claude Code plugin through which you can answer its requests from Bellboard. The dialog in its terminal stays usable.
part-about-old_hooks = Takes out hooks of your own that write marks. Undo puts them back.

setup-done = { $path } has it.
setup-missing = { $path } does not have it yet.
setup-removed = { $path } had it, but something has removed it.
setup-outdated = { $path } has it in another form.
setup-linked = { $path } is a link to a file that is changed anyway.
setup-no-binary = The binary that it runs, { $path }, is gone or cannot be run. `bellboard setup` puts it back.
setup-tmux-edited = { $path } has it, with changes of yours, which stay.
setup-tmux-runs-itself = { $path } is also run as a shell script, as that of Oh my tmux! is, so nothing can be added to it. The manual's page on tmux has the lines to put into a file of your own.
setup-tmux-installed = Done. In a tmux that runs, load it with `tmux source-file { $path }`. Then the prefix and N goes to the next agent that waits, and the prefix and B opens the dashboard, unless you have bound those keys.
setup-tmux-undone = Done. A tmux that runs keeps the marks and the keys until its server ends.
setup-nowhere = Not needed: no settings of that program were found.
setup-tabs-default = Not needed: { $path } sets no tab description.
setup-tabs-hidden = { $path } sets a tab description that hides marks.
setup-copilot-competes = { $path } leaves Copilot's own progress mark on.
setup-own-skill = You have a /remaining of your own, so { $path } is left alone.
setup-old-hooks = { $path } has hooks that write competing marks. `bellboard setup old-hooks` takes them out, and --undo puts them back.
setup-will-take-hooks = { $path } has hooks that write marks. Whatever else they do stops too.
setup-will-put-back = Your hooks are put back into { $path }.
setup-other-command = { $path } gets the new command.
setup-command-runs-us = { $path } is left alone: the new command runs `bellboard statusline` itself.
setup-own-plugin = { $path } is left alone: that folder holds a plugin of your own.
setup-record-damaged = The record of the set-up, { $path }, is damaged, so an undo misses tabs, copilot and old-hooks. `bellboard setup --restore` still has the backups.
setup-no-old-hooks = { $path } has no hook that writes marks.
setup-not-our-file = { $path } is not as Bellboard wrote it, and is left alone. Delete it to have it written again.
setup-not-our-wrapper = { $path } has a status line that runs Bellboard in a way of its own. Edit that command by hand.
setup-hooks-disabled = { $path } is left alone: Claude Code's settings have disableAllHooks, which stops the status line and the hooks.
setup-no-shell = { $path } is left alone: the commands need Git Bash, which was not found.
setup-read-only = { $path } is read-only, and is left alone.
setup-folder-read-only = { $path } is left alone: its folder, { $folder }, is read-only.
setup-owned = { $path } is left alone: { $marker } marks its folder as another tool's.
setup-unusable = Cannot use { $path }: { $cause }. Correct it, or name only the other parts.
setup-not-json = line { $line }, column { $column } is not valid JSON ({ $cause })
setup-not-an-object = it holds no JSON object
setup-not-text = it is neither UTF-8 nor UTF-16 with a byte-order mark
setup-not-utf8 = it is saved as { $encoding }, and Bellboard can edit only UTF-8
setup-blank = it is blank, and only a missing file counts as empty
setup-odd-value = { $key } is not in the form that Bellboard knows
setup-too-large = larger than the limit of { $limit } MiB
setup-will-undo = It is taken out of { $path }.
setup-left-alone = { $path } no longer has it as Bellboard wrote it, and is left alone.
setup-nothing-installed = There is nothing of Bellboard's to take out.
setup-will-restore = { $path } is backed up, then replaced.
setup-same-as-backup = { $path } is the same as that backup.
setup-no-backups = There is no backup. One is made before each change to a file of yours.
setup-no-such-backup = There is no backup "{ $backup }". `bellboard setup --restore` lists them.
setup-which-backup = Restore which?
setup-no-backup-picked = Nothing was changed. Name a backup by its number: `bellboard setup --restore 1`.
setup-file-changed = { $path } has changed since the preview, and is left alone. Run the set-up again.
setup-changed-meanwhile = A file has changed since the preview, so nothing was written. Run the set-up again.
setup-edit = edit
setup-confirm = Write these changes? [y/N]
setup-unanswered = Nothing was changed: there was no answer. In a script, add --yes.
setup-unchanged = Nothing was changed.
setup-installed = Done. Hooks and /remaining load in new sessions. `bellboard setup --undo` takes it all out again.
setup-installed-editor = Done. Hooks and /remaining load in new sessions. “Bellboard: Undo Extras” takes it all out again.
setup-in-order = nothing to do
setup-applied = Done.
setup-pick = Pick the extras to set up. You see a diff before anything is written.
setup-pick-undo = Pick the extras to take out. You see a diff before anything is written.
setup-pick-backup = Pick a backup. You see a diff before anything is written.
setup-document = Bellboard Set-Up
setup-ask = Write the changes shown in the editor?
setup-write = Write the Changes
setup-cancel = Cancel
setup-offer = Bellboard's optional extras add exact context and quota figures, and steadier marks for Copilot CLI. You see a diff first, and it can be undone.
setup-offer-review = Review…
setup-offer-never = Don't Ask Again
setup-offer-line = Set up the optional extras…

## Uninstalling

uninstall-will-untint = The tint will be taken out of { $path }.
uninstall-plan = The engine will be stopped, its marks taken off, and { $path } deleted.
uninstall-with-data = The settings, and all that is stored in { $path }, will be deleted, backups included.
uninstall-keeps-data = The settings, and what is stored in { $path }, are kept. --data deletes them.
uninstall-confirm = Uninstall Bellboard? [y/N]
uninstall-fix-runs = Claude is still fixing { $name }. Let it finish, or stop it, and then uninstall.
uninstall-incomplete = The engine has been stopped, but a file that is named above could not be put back. Bellboard's own files have been kept, so that you can try again.
uninstall-done =
    { $windows ->
        [0] Bellboard is uninstalled. Remove its extension from your editors too, or it starts again with them.
       *[other] Bellboard is uninstalled, and idle in the open windows. Remove its extension before you reload them, or it starts again.
    }
uninstalled = Bellboard has been uninstalled.
view-removed = Bellboard has been uninstalled. Remove the extension, or reload the window to start it again.

## Projects

maker-claude = Claude
maker-codex = Codex
maker-copilot = Copilot
maker-gemini = Gemini
maker-other = Command
doing-needs_you =
    { $count ->
        [one] { $agent } needs you
       *[other] { $agent }: { $count } need you
    }
doing-working =
    { $count ->
        [one] { $agent } working
       *[other] { $agent }: { $count } working
    }
doing-done = { $agent } done
doing-failed = { $agent } failed
doing-finished = Finished at { $time }
doing-finished-after = Finished at { $time }, after { $length }

stage-not_committed = Not committed
stage-not_pushed = Not pushed
stage-not_merged = Not merged
stage-clean = Clean
operation-rebase = Rebase under way
operation-patches = Patches being applied
operation-merge = Merge under way
operation-cherry_pick = Cherry-pick under way
operation-revert = Revert under way
operation-bisect = Bisect under way
git-empty = No commits yet
git-committed = Committed
git-pushed = Pushed
git-gone = Upstream deleted
git-pushes-unknown = This clone keeps no copy of the remote's branch, so what has been pushed is unknown
git-no-remote = No remote
git-no-upstream = No upstream
git-detached = detached at { $commit }
git-conflicts =
    { $count ->
        [one] { $count } file with conflicts
       *[other] { $count } files with conflicts
    }
git-changed =
    { $count ->
        [one] { $count } changed file
       *[other] { $count } changed files
    }
git-untracked =
    { $count ->
        [one] { $count } untracked file or folder
       *[other] { $count } untracked files or folders
    }
git-unpushed =
    { $count ->
        [one] { $count } commit not pushed
       *[other] { $count } commits not pushed
    }
git-behind =
    { $count ->
        [one] { $count } commit behind { $upstream }
       *[other] { $count } commits behind { $upstream }
    }
git-unmerged =
    { $count ->
        [one] { $count } commit not in { $default }
       *[other] { $count } commits not in { $default }
    }
git-merged = All its commits are in { $default }
git-level = Level with { $upstream }
git-upstream-gone = { $upstream } has been deleted
git-lacks-upstream = The branch has no upstream
git-lacks-default = No default branch is known
git-lacks-remote = The repository has no remote
git-no-repository = No repository
git-bare = Bare repository
git-absent = No git
git-absent-detail = git is not on the PATH.
git-untrusted = Not trusted
git-untrusted-detail = Bellboard runs no git command in an untrusted workspace.
git-slow = git is not answering
git-slow-detail = The repository is very large, or its disk does not answer.
git-failed = git failed
git-shared = Shares its checkout
git-shared-with = Works in the same checkout as { $names }. They can overwrite each other's changes.

fault-missing = Missing
fault-missing-detail = It has been moved or deleted.
fault-incomplete = A folder is missing
fault-incomplete-detail = One of its folders has gone, or does not answer.
fault-unreachable = Not answering
fault-unreachable-detail = Its disk refuses access, or does not answer.

project-unknown = That project is no longer in the list.
project-none = This window has no folder open.
project-closed = That project's window has closed.
project-missing = { $path } no longer exists.
project-silent = The disk of { $path } does not answer.
project-other-tab = { $name } is open in another tab. A browser lets only you bring that forward.
project-is-closed = closed
project-state-open = Open
project-state-closed = Recent
project-state-muted = Muted
project-this-window = this window
project-muted = Muted: no alerts, and no pin
project-desktop = Desktop { $number }
project-moving = Moving its desktop…
project-opened = Last opened { $age } ago
project-copied = Copied { $path }
project-added = { $name } is in the list of projects.
project-removed = { $path } is hidden until you open it again
project-new-window = Open in New Window
projects-open = Open
projects-no_window = No window
projects-closed = Recent
projects-empty-hint = Each folder that you open or run an agent in appears here.
projects-none = No projects yet. Each folder that you open in the editor or run an agent in appears here.
project-never-opened = Not opened since Bellboard was installed
project-state-no-window = No window
project-state-worktree = Worktree
project-worktree-of = worktree of { $name }
worktrees-searching = Looking for finished worktrees…
worktrees-removing = Removing worktrees…
worktrees-none-finished = No worktree is finished. Each is in use, is locked, or holds work that is not merged or not committed.
worktrees-pick = These hold nothing unmerged or unsaved. Choose the ones to remove; their branches stay.
worktrees-removed =
    { $count ->
        [0] No worktree has been removed.
        [one] Removed { $count } worktree.
       *[other] Removed { $count } worktrees.
    }
worktree-not-finished = { $name } is kept, since it is in use or has new work.
worktree-not-removed = { $name } could not be removed, and git may have deleted a part of it: { $cause }.
worktree-has-ignored = { $name } is kept, since { $file } could not be moved aside.
worktree-moved-aside = The files of { $name } that git ignores have been moved to { $path }.
projects-empty = No projects yet.
projects-open-folder = Open Folder…
projects-switch = Go to a project's window, or open it
projects-no-history = The editor does not tell its recent list.
projects-clear = Clear the list of projects?
projects-clear-detail = The open and the muted ones stay. No folder is touched, and badges are remembered. Import Recent Projects brings the others back.
projects-clear-confirm = Clear List
projects-imported =
    { $count ->
        [0] The editor's recent list has no new projects.
        [one] Added { $count } project.
       *[other] Added { $count } projects.
    }
projects-removed =
    { $count ->
        [0] No project is missing.
        [one] Removed { $count } missing project.
       *[other] Removed { $count } missing projects.
    }
projects-no-desktops = No window's desktop is known, so the list goes by last opened until one is.
sort-desktop = by desktop
sort-opened = by last opened
sort-name = by name
sort-own = in your order

move-not-open = While the list follows your desktops, only open projects can change places.
move-unplaced = Bellboard does not know yet which desktop { $name } is on. Click in its window once.
move-busy = Another desktop is still being moved.
move-unconfirmed = The desktop was not moved: the window manager did not do it.
move-no_permission = The desktop was not moved: allow your editor in System Settings › Privacy & Security › Accessibility, and try again.
move-other_display = The desktop was not moved: those two are on different displays.
move-called_off = The desktop was not moved: dropping it there could have made a split view.
move-failed = The desktop was not moved: { $cause }.
move-offer = Should dragging a project move its desktop too?
move-offer-detail = Bellboard then opens Mission Control and drags the desktop for you, so leave the pointer alone for a few seconds. Your editor needs the Accessibility permission, and its settings open if it has none. This is experimental, and the setting move_spaces turns it off again.
move-offer-yes = Move Desktops
move-offer-no = Only the List
move-announced = { $name } is now number { $number } of { $count }

update-ready = Bellboard has been updated to { $version }, and this window's agents are idle. Reload it to use the new version.

## Pull requests

checks-passing = passing
checks-failing = { $count } failing
checks-running = running
checks-none = no checks
checks-unknown = checks unknown
review-approved = approved
review-changes_requested = changes requested
review-needs_review = needs review
review-commented = commented
review-none = no review
base-conflicts = conflicts
base-must_update =
    { $count ->
        [0] behind
       *[other] { $count } behind
    }
base-behind = { $count } behind
base-up_to_date = up to date
base-ready = ready to merge
base-blocked = blocked
base-unresolved = { $count } unresolved
review-unknown = not yet known
base-unknown = not yet known
merging-queued = queued
merging-auto_merge = auto-merge
merging-queued-detail = It is in the merge queue.
merging-auto_merge-detail = GitHub merges it as soon as its requirements are met.
standing-ready = { $count } ready
standing-failing = { $count } failing
standing-conflicts = { $count } with conflicts
standing-changes_requested = { $count } with changes requested
standing-behind = { $count } behind
standing-running = { $count } running
standing-awaiting_review = { $count } awaiting review
standing-blocked = { $count } blocked
standing-draft =
    { $count ->
        [one] 1 draft
       *[other] { $count } drafts
    }
standing-ready-detail = All is green, and GitHub allows the merge.
standing-failing-detail = A check has failed.
standing-conflicts-detail = The branch conflicts with its base.
standing-changes_requested-detail = A reviewer has asked for changes.
standing-behind-detail = The repository merges a branch only when it is up to date.
standing-running-detail = Checks are still running.
standing-awaiting_review-detail = A review is required, or has been asked for.
standing-blocked-detail = All is green, but a rule of the repository holds the merge, such as one on unresolved threads.
standing-draft-detail = Not yet marked as ready for review.
opinion-approved = { $name } approved
opinion-changes_requested = { $name } requested changes
opinion-commented = { $name } commented
opinion-requested = { $name } has been asked
opinion-unnamed = A reviewer

pulls-loading = Asking GitHub…
pulls-empty = No pull requests are open.
pulls-empty-hint = Yours appear here, with those that ask for your review.
pulls-updated = Updated { $age } ago
pulls-updating = Updating…
pulls-others = Others
pulls-checked-out = Checked out here
pulls-sign-in = Sign in to GitHub
pulls-authorize = Authorise the token
pulls-single-sign-on = An organisation's pull requests are missing, since it requires single sign-on.
pull-your-review = Your review
others-count = { $count } of others
others-count-detail = Other people's pull requests in this repository.
others-bots = { $count } by bots
others-bots-detail = A bot has opened them.
others-passing = { $count } passing
others-passing-detail = Their checks have passed.
others-rest = { $count } more
others-rest-detail = Their checks are failing or running, or they have none.
pulls-try-again = Try Again
pulls-set-enterprise = To sign in to { $host } in the editor, set github-enterprise.uri to its address. Or run `gh auth login --hostname { $host }`.
pulls-count =
    { $count ->
        [one] 1 pull request
       *[other] { $count } pull requests
    }
pulls-asking =
    { $count ->
        [one] 1 asks for you
       *[other] { $count } ask for you
    }
pulls-asking-detail = Your review is requested, or you are assigned.
pull-draft = Draft
pull-draft-title = Draft: { $title }
pull-ghost = ghost
pull-opened = Opened by { $author }, updated { $age } ago
pull-branches = { $branch } into { $base }
pull-asks-review = Your review is requested
pull-assigned = Assigned to you
pull-checks = { $passing } passed, { $failing } failed, { $running } running
pull-threads =
    { $count ->
        [one] 1 unresolved conversation
       *[other] { $count } unresolved conversations
    }
pull-behind =
    { $count ->
        [one] 1 commit behind { $base }
       *[other] { $count } commits behind { $base }
    }
pull-more = and { $count } more
pull-checked-out = Checked out in
pull-agent = Agent on this branch: { $state }
pull-checking-out = Checking out…
pull-copied = Copied { $text }
pull-gone = That pull request is no longer listed.
pull-no-clone = No project is a clone of that repository.

github-signed-out = You are not signed in to { $host }. Sign in through the editor, or run `gh auth login`.
github-refused = { $host } has refused the token ({ $cause }). Run `gh auth login`, or sign in again.
github-offline = Cannot reach { $host }: { $cause }.
github-limited = The rate limit of { $host } has been reached.
github-limited-until = The rate limit of { $host } has been reached. Bellboard asks again at { $time }.
github-failed = { $host } has failed: { $cause }.
github-no-answer = what it sent is no answer to the query
github-partial = { $host } has answered only in part: { $cause }
github-single-sign-on = An organisation's pull requests are missing, since it requires single sign-on. Sign in again, or run `gh auth refresh --hostname { $host }`.
github-single-sign-on-at = An organisation's pull requests are missing, since it requires single sign-on. Authorise the token at { $url }
github-codespace = Pull requests may be missing, since this Codespace's token sees only its own repository. Sign in through the editor, or run `gh auth login` without GITHUB_TOKEN.
github-too-many = Only the newest { $count } pull requests are listed, yours first.

check-out-ask = Check out { $branch }?
check-out-agent = An agent is at work in this checkout. Its files would change under it.
check-out-changes = There are uncommitted changes. They are carried over to the branch; if git cannot do that, it changes nothing.
check-out-detached = This checkout has commits that are on no branch. A new branch is made to keep them.
check-out-rescued = The commits that were on no branch are now on { $branch }.
check-out-rewritten = Checked out { $branch }, but it is out of date: #{ $number } has been rebased or force-pushed. It has no commits of its own.
check-out-elsewhere = its branch is checked out in { $path }
branch-stale = Your local { $branch } is out of date.
branch-diverged = Your local { $branch } is out of date, and has commits of its own. Bring it up to date before you push it.
branch-update = Update Branch
branch-updated = Moved { $branch } from { $from } to { $to }, where it is on GitHub.
branch-not-updated = Cannot update { $branch }: { $cause }.
branch-has-moved = it has changed meanwhile
branch-in-operation = a rebase or a merge is under way in its checkout
branch-has-agent = an agent is at work in its checkout
check-out-unsure = git has not said whether there are uncommitted changes. None would be lost.
check-out-not-here = This window has no clone of that repository open.
check-out-busy = Another pull request is being checked out.
check-out-created = Checked out #{ $number } as the new branch { $branch }.
check-out-forwarded = Checked out { $branch }, and brought it up to date with #{ $number }.
check-out-level = Checked out { $branch }, which is up to date with #{ $number }.
check-out-ahead = Checked out { $branch }. It has commits that #{ $number } lacks.
check-out-diverged = Checked out { $branch }, but left it where it was: it has diverged from #{ $number }.
check-out-failed = Cannot check out #{ $number }: { $cause }.
check-out-no-name = other branches have the names { $names }
git-not-found = git is not on the PATH
git-timed-out = git has not finished within ten minutes

flaw-conflicts = conflicts
flaw-behind = a branch that is behind
flaw-checks = failing checks
flaw-feedback = reviewers' feedback
progress-needs_you = Needs you
progress-needs_trust = Needs you
progress-fixing = Fixing
progress-starting = Fixing
progress-ending = Ending
progress-needs_you-detail = Claude waits for you, or has stopped with its work not pushed. Watch opens its session, and Stop ends the fix.
progress-needs_trust-detail = Claude Code asks in a terminal whether you trust this folder.
progress-fixing-detail = Claude is fixing it in a worktree of its own.
progress-starting-detail = Claude's worktree is being made.
progress-ending-detail = Claude's session is being ended, and its worktree checked for work.
fix-ask = Fix { $name } with Claude?
fix-ask-flaws = To fix: { $flaws }.
fix-ask-commits = Claude adds commits to { $branch }, and pushes without force.
fix-ask-merge = Claude merges { $base } into { $branch }, adds commits, and pushes without force.
fix-ask-rebase = Claude rebases { $branch } onto { $base }, and force-pushes it unless someone else has pushed meanwhile.
fix-ask-auto-merge = Auto-merge is on, so Claude stops and asks you before it pushes.
fix-ask-dependabot = After this push Dependabot stops rebasing the branch, and the workflows run the updated dependency with the repository's Actions secrets.
fix-ask-unpushed =
    { $count ->
        [one] Your local { $branch } has 1 commit that is not pushed. Claude works without it.
       *[other] Your local { $branch } has { $count } commits that are not pushed. Claude works without them.
    }
fix-ask-feedback = Claude is given the feedback of { $authors }.
fix-ask-withheld =
    { $count ->
        [one] 1 comment by someone without write access is left out.
       *[other] { $count } comments by people without write access are left out.
    }
fix-ask-new-worktree = It runs in the background, with your settings and permission mode, in a new worktree at { $path }. The commands that merge, close, edit or post are denied.
fix-ask-kept-worktree = It runs in the background, with your settings and permission mode, and goes on with the work at { $path }. The commands that merge, close, edit or post are denied.
fix-confirm-push = Fix and Push
fix-go-on = Go On with It…
fix-discard = Discard…
obstacle-not_yours = Only your own and bots' pull requests are fixed, and only if you can push to their branch.
obstacle-default_branch = A repository's default branch is not fixed.
obstacle-protected = A protected branch is not fixed.
obstacle-base_of_another = That branch is the base of another open pull request, so it is not fixed.
obstacle-queued = That pull request is in a merge queue, so it is not fixed.
obstacle-nothing_to_fix = That pull request has nothing left to fix.
obstacle-only_behind = That pull request is only behind its base, and needs no fix.
obstacle-no_feedback = There is nothing to give Claude. Only written feedback from you, from people with write access and from the repository's bots is handed over.
fix-kept-for-another = The worktree of the fix of { $name } is in the way. Discard that one first.
fix-confirm = Fix and Force-Push
fix-session-name = Fix { $name }
fix-trust-terminal = Trust this folder?
fix-trust = The fix goes on once you trust the folder.
fix-runs = Claude is already fixing that pull request.
fix-over = That fix has ended.
fix-no-session = The session of that fix has not started yet.
fix-no-report = No fix of that pull request has ended lately.
fix-no-words = Claude has left no summary.
fix-unwatched = A fix cannot be followed while watch_claude is off.
fix-taken = A session or a window is in { $path }. Close it first.
fix-failed = Cannot fix { $name }: { $cause }.
fix-changed = It has changed meanwhile. Ask for the fix again.
fix-no-feedback-file = { $path } cannot be made in its worktree ({ $cause })
fix-found-pushed = Claude pushed { $commit } to { $name }.
fix-found-unmoved = Nothing was pushed to { $name }.
fix-found-moved-by-others = The branch of { $name } has moved, but has none of Claude's commits.
fix-found-moved-on = Someone else has pushed since.
fix-found-unknown = Whether anything was pushed to { $name } could not be checked ({ $cause }).
fix-checks-passing = The checks reported so far have passed.
fix-checks-failing = { $count } of its checks failed.
fix-checks-running = Its checks were still running.
fix-checks-none = No check had been reported on it.
fix-checks-unknown = Its checks could not be read.
fix-was-stopped = The fix was stopped.
fix-ended-early = Claude's session ended before it had finished.
fix-moved-aside = The worktree's files that git ignores have been moved to { $path }.
discard-ask = An earlier fix of { $name } has left its worktree.
discard-operation = A rebase or a merge is under way there.
discard-commits = Commits that are not known to be on GitHub:
discard-files = Uncommitted changes:
discard-submodules = It has checked-out submodules, with any work that is in them.
discard-deletes = Discard deletes all of this. Files that git ignores are moved aside.
discard-nothing = It has no changes or commits of its own. Discard removes it, and moves aside the files that git ignores.
discard-confirm = Discard
discard-done = The worktree of the fix of { $name } has been discarded.
discard-changed = The worktree has changed meanwhile, so nothing was discarded.
discard-unreadable = Cannot tell what is in { $path }: { $cause }. Move that folder away, or delete it.
discard-none = No worktree of a fix is kept.
discard-gone = That worktree is no longer there.
discard-pick = Choose the worktree to discard
fix-no-branch = Its branch has been deleted
fix-not-trusted = Claude Code has not been told to trust the folder
fix-not-a-worktree = it is no worktree of this clone
fix-still-runs = The session that fixes { $name } has not stopped. Try Stop again, or Watch it and end it there.
fix-end-finished = Claude has finished with { $name }.
fix-push-unchecked = Whether it pushed anything was not checked.
fix-end-stopped = The fix of { $name } has been stopped.
fix-end-vanished = Claude's session for { $name } ended before it had finished.
fix-end-not_started = The fix of { $name } did not start.
fix-end-cut_off = The fix of { $name } did not start, since Bellboard's engine ended meanwhile. Ask for it again.
fix-quote = “{ $words }”
fix-open-worktree = Open Worktree
kept-changes = Its worktree is kept at { $path }, since it has uncommitted changes.
kept-ignored = Its worktree is kept at { $path }, since it has { $cause }, which git ignores.
kept-operation = Its worktree is kept at { $path }, since a rebase or a merge is under way there.
kept-commits = Its worktree is kept at { $path }, since it has commits that are not on GitHub.
kept-in-use = Its worktree is kept at { $path }, since it is in use.
kept-unsure = Its worktree is kept at { $path }, since it could not be established that all of it is on GitHub ({ $cause }).
branch-backed-up = Its old commits differ, and are kept on { $branch }.

## Other hosts

host-connecting = Connecting to { $host }…
host-connected = { $host } is connected.
host-out_of_reach =
    { $count ->
        [0] { $host } is out of reach: { $cause }.
        [one] { $host } is out of reach, and 1 session there needed you: { $cause }.
       *[other] { $host } is out of reach, and { $count } sessions there needed you: { $cause }.
    }
host-duplicate = { $host } is this machine, or is listed under another name too.
host-not_followed = { $host } is followed only while a window, the dashboard or `bellboard watch` is open, or after `bellboard engine start`.
host-not-retried = It is not tried again until you run `bellboard reconnect`, since that could lock you out.
hosts-retried =
    { $count ->
        [0] No host is out of reach.
       *[other] To be tried again: { $hosts }.
    }
host-project = { $project } on { $host }
host-says = On { $host }: { $message }
host-no-ssh = ssh is not on the PATH
host-no-bellboard = Bellboard is not installed there
host-silent = it has stopped answering
host-closed = the connection has closed
host-too-old = its Bellboard, { $version }, cannot be followed by this one. Update both
host-garbled = what it sent is not understood. Update Bellboard on both
host-unanswered = { $host } is not answering.
fix-host = See that `ssh -o BatchMode=yes { $host } bellboard --version` works here without a question.

## Badges

badge-name = Bellboard Project
badge-described = { $color }, { $icon }
badge-click = Click to customize
badge-spoken = Project { $name }: { $badge }
badge-not-a-color = “{ $value }” is no colour. Type one such as #ff8800.
badge-not-an-icon = There is no icon named “{ $value }”.
badge-seed-too-long = A seed can have { $most } characters at most.
badge-title = Customize { $name }
badge-preview = Preview
badge-color = Colour
badge-icon = Icon
badge-auto = Auto
badge-auto-is = Auto: { $value }
badge-custom = Custom colour
badge-custom-digits = Custom colour as #rrggbb
badge-search = Search icons, such as “money” or “phone”
badge-no-match = No icon matches “{ $query }”.
badge-in-use = Used by { $names }
badge-legend = A dot marks what another project uses.
badge-family = The icon also holds for { $names }.
badge-current = current
badge-pick-color = Pick a colour for { $name }, or type one such as #ff8800
badge-pick-icon = Pick an icon for { $name }
badge-seed = Any text. The same seed gives the same icons, and an empty one gives those from the start.
badge-forget = Forget the colours and icons of all projects?
badge-forget-detail = Each project gets them anew from its name.
badge-forget-automatic = Keep My Picks
badge-forget-all = Forget My Picks Too

hue-red = Red
hue-orange = Orange
hue-yellow = Yellow
hue-olive = Olive
hue-lime = Lime
hue-green = Green
hue-mint = Mint
hue-teal = Teal
hue-sky = Sky
hue-blue = Blue
hue-violet = Violet
hue-magenta = Magenta
hue-pink = Pink
hue-sand = Sand

# An icon's name comes first, and then the other words that it is found by.

icons-things = Things
icon-archive = archive, box, storage, crate
icon-beaker = beaker, flask, lab, science, experiment, test
icon-book = book, reading, docs, manual
icon-bookmark = bookmark, ribbon, saved
icon-briefcase = briefcase, work, job, business, client
icon-coffee = coffee, cup, tea, drink, break, java
icon-compass = compass, direction, navigation, explore
icon-gift = gift, present, birthday, reward
icon-jersey = jersey, shirt, sport, team, clothes
icon-key = key, password, secret, login, auth
icon-lightbulb = lightbulb, idea, lamp, light
icon-lock = lock, padlock, security, private, auth
icon-magnet = magnet, attract, pull
icon-package = package, parcel, box, shipping, delivery, shop
icon-paintcan = paintcan, paint, bucket, theme, design
icon-pinned = pin, tack, notice
icon-plug = plug, power, plugin, connect, socket
icon-rocket = rocket, launch, space, deploy, fast
icon-shield = shield, security, protect, guard
icon-symbol-ruler = ruler, measure, size
icon-tag = tag, label, price, release, shop
icon-telescope = telescope, astronomy, space, research, look
icon-tools = tools, wrench, screwdriver, repair, build
icon-trash = trash, bin, rubbish, garbage, scratch
icon-wand = wand, magic, wizard
icon-watch = watch, clock, time, timer

icons-nature = Nature and creatures
icon-bug = bug, insect, beetle, issue, debug
icon-cloud = cloud, weather, sky, hosting
icon-eye = eye, watch, see, view, monitor
icon-globe = globe, world, earth, web, internet, site
icon-heart = heart, love, health, like
icon-hubot = android, bot, robot, assistant
icon-octoface = cat, animal, octocat, pet
icon-robot = robot, bot, ai, agent, automation
icon-ruby = ruby, gem, diamond, jewel
icon-snake = snake, animal, serpent, python
icon-sparkle = sparkle, stars, shine, ai, magic
icon-squirrel = squirrel, animal, nut, ship it
icon-star-full = star, favourite, rating
icon-symbol-event = lightning, bolt, zap, electric, fast, event
icon-terminal-linux = penguin, animal, bird, linux, tux
icon-terminal-debian = swirl, spiral, debian

icons-work = Work and money
icon-calendar = calendar, date, schedule, booking, event
icon-checklist = checklist, todo, tasks, list
icon-clippy = clipboard, paste, form, survey
icon-credit-card = credit card, money, payment, billing, bank, shop, checkout
icon-dashboard = gauge, dashboard, speed, meter
icon-graph = bar chart, statistics, analytics, report
icon-graph-line = line chart, trend, stocks, money, finance, analytics
icon-graph-scatter = scatter plot, data, science, points
icon-inbox = inbox, tray, queue, incoming
icon-law = scales, legal, law, justice, balance
icon-library = library, books, shelf, collection
icon-mortar-board = graduation cap, school, learning, course, university
icon-note = note, memo, sticky, text
icon-notebook = notebook, journal, diary, jupyter
icon-percentage = percent, discount, money, sale, tax
icon-pie-chart = pie chart, share, budget, statistics
icon-project = board, kanban, project, plan
icon-table = table, spreadsheet, grid, data
icon-target = target, goal, aim, bullseye
icon-verified = seal, badge, certificate, approved

icons-people = People and messages
icon-account = account, user, profile, avatar
icon-broadcast = broadcast, signal, live, stream, wireless
icon-call-outgoing = telephone, phone, call, voice
icon-comment = speech bubble, comment, message, chat
icon-comment-discussion = conversation, chat, forum, discussion, support
icon-feedback = feedback, opinion, review, speaker
icon-live-share = share, collaborate, together
icon-mail = envelope, mail, email, letter, post
icon-megaphone = megaphone, announcement, marketing, news
icon-mention = at sign, mention, email, handle
icon-organization = people, team, group, company, community
icon-person = person, user, human, personal
icon-quote = quotation marks, citation, blog, writing
icon-rss = feed, rss, blog, news, podcast
icon-send = paper plane, send, message, flight
icon-smiley = smiley, face, happy, emoji, fun
icon-thumbsup = thumbs up, like, vote, approve

icons-devices = Devices
icon-chip = chip, processor, cpu, hardware, embedded
icon-circuit-board = circuit board, electronics, hardware, firmware
icon-database = database, storage, data, sql
icon-desktop-download = download, desktop, installer, update
icon-device-camera = camera, photo, picture
icon-device-camera-video = video camera, film, movie, recording
icon-device-mobile = phone, mobile, smartphone, ios, android, app
icon-game = controller, game, gamepad, play, console
icon-mic = microphone, voice, audio, podcast, speech
icon-radio-tower = radio tower, antenna, network, signal
icon-record-keys = keyboard, typing, keys, input
icon-save = floppy disk, save, backup, retro
icon-server = server, rack, backend, hosting, api
icon-server-environment = appliance, server, infrastructure, environment
icon-vm = monitor, screen, computer, desktop, virtual machine
icon-vr = headset, virtual reality, goggles, 3d

icons-code = Code
icon-browser = browser, web, site, page, frontend
icon-code = angle brackets, code, html, source
icon-extensions = blocks, extension, plugin, module
icon-file-binary = binary file, bits, bytes, compiler
icon-filter = funnel, filter, pipeline, sieve
icon-gear = gear, cog, settings, engine, config
icon-github-action = workflow, action, ci, pipeline, automation
icon-json = braces, json, api, object
icon-layers = layers, stack, platform
icon-link = chain, link, url, blockchain
icon-markdown = markdown, docs, text, readme
icon-pulse = pulse, heartbeat, health, monitoring, activity
icon-python = python, language, script
icon-regex = pattern, regex, parser, match
icon-repo-forked = fork, branch, split
icon-search = magnifier, search, find, index
icon-settings = sliders, settings, controls, mixer, config
icon-symbol-method = cube, 3d, block, model
icon-symbol-numeric = hash, number, channel, maths
icon-symbol-operator = calculator, maths, operators, money, sums
icon-terminal-bash = shell, terminal, bash, command line, cli
icon-type-hierarchy = hierarchy, tree, network, structure

icons-arts = Arts and places
icon-color-mode = half moon, contrast, theme, dark, light
icon-edit = pencil, write, edit, draw, blog
icon-file-media = picture, image, photo, gallery
icon-symbol-misc = shapes, geometry, design, drawing
icon-home = house, home, building, property
icon-location = map pin, place, address, gps
icon-map = map, travel, geography, route
icon-milestone = signpost, direction, roadmap, milestone
icon-mirror = mirror, reflection, copy, proxy
icon-music = music, note, song, audio
icon-piano = piano, keys, instrument, music
icon-play-circle = play, video, player, media
icon-symbol-color = palette, colour, color, paint, art, design
icon-text-size = letters, font, type, language, text
icon-unmute = loudspeaker, sound, audio, volume

## Settings

section-general = General
section-views = Views
section-advanced = Advanced
section-agents = Agents
section-marks = Tab Marks
section-commands = Other Commands
section-sessions = Sessions
section-alerts = Alerts
section-sounds = Sounds
section-heat = Heat
section-quota = Quota
section-projects = Projects and Badges
section-pulls = Pull Requests
section-extras = Extras

setting-language = The language of views, alerts and reports. `auto` follows the editor, and in a terminal the system. Command titles and settings always follow the editor.
setting-alerts = Alert at all. Off, there are no toasts, notifications, reminders or sounds of sessions, and the alert command is not run. Marks stay.
setting-showSessionsView = Have the Sessions view in the side bar.
setting-showPullsView = Have the Pull Requests view in the side bar. GitHub is asked only while it is open.
setting-showUsageView = Have the Usage view in the side bar.
setting-showProjectsView = Have the Projects view in the side bar.
setting-watch_claude = Show Claude Code's sessions.
setting-watch_codex = Show Codex's sessions.
setting-watch_copilot = Show Copilot CLI's sessions.
setting-watch_gemini = Show Gemini CLI's sessions.
setting-codex_homes = More Codex config folders to read. The default one, `CODEX_HOME` and those that agents in the editor's terminals use are found without it.
setting-copilot_homes = More Copilot CLI config folders to read. The default one, `COPILOT_HOME` and those that agents in the editor's terminals use are found without it.
setting-gemini_homes = More `.gemini` folders to read. The default one, that in `GEMINI_CLI_HOME` and those that agents in the editor's terminals use are found without it.
setting-watched_commands = Commands whose state is guessed from their output, each by the name of its executable or script. Not on macOS.
setting-sample_seconds = How many seconds apart a watched command's output is measured.
setting-quiet_seconds = How many seconds a watched command must be quiet to count as finished.
setting-least_burst_bytes = How many bytes a watched command must write to count as working.
setting-forget_seconds = How many seconds of quiet make Bellboard forget a watched command's output that was too little to count. For as long after a start or a finish, brief output is ignored unless you have typed.
setting-mark_long_commands = Mark the tab of a long shell command that ends in a terminal other than the active one.
setting-long_command_seconds = How many seconds a shell command must run to count as long.
setting-long_command_spinner = Show the spinner on a long shell command's tab while it runs.
setting-ring_bell = Ring the terminal's bell with each Needs You or Unseen mark. Turned on in the editor, this also turns on the editor's bell icon and chime, unless you have set those yourself.
setting-claude_config_dirs = More Claude Code config folders to read. The default one, `CLAUDE_CONFIG_DIR` and those that agents in the editor's terminals use are found without it. `~` stands for your home folder.
setting-background_minutes = How many minutes a finished turn stays Working while a background command that it has started runs. After that it becomes Unseen.
setting-mark_tabs = Show each agent's state on its terminal's tab.
setting-mark_other_terminals = Also mark terminals outside the editor. Some terminals show these marks as notifications.
setting-context_amber_percent = The context percentage from which it is shown in amber. If this is above the red one, both fall back on their defaults.
setting-context_red_percent = The context percentage from which it is shown in red.
setting-own_status_line = Where Claude Code has no status line of your own, print a short one with the model, the context and the limits.
setting-spool_days = How many days the files that the status line and the hooks leave are kept.
setting-marks_by_hooks = Have Claude Code's hooks draw its marks, for terminals that the engine cannot write to. It takes `bellboard setup hooks`. Such a mark changes only at the next hook: not at a look, nor at an approval.
setting-owned_folder_markers = The set-up writes nowhere under a folder that holds a file of one of these names.
setting-focus_recent_percent = For the focus figure, a file counts as still in use if this last share of the conversation touches it.
setting-heat_linger_minutes = How many minutes a session's heat lingers after it has ended.
setting-usage_limit = The limit that `bellboard usage` draws a chart of, such as `seven_day` or `five_hour`.
setting-quota_warnings = Open a report when a limit reaches 80% and 90%.
setting-account_labels = Your own label for each account, by its config folder, such as `~/.claude-work`.
setting-alert_needs_you = Alert when a session needs you.
setting-alert_finished = Alert when a turn finishes in a terminal that you are not in.
setting-alert_failed = Alert when a turn fails in a terminal that you are not in, however short it was.
setting-alert_parked = Alert when a session that ran out of quota has not gone on two minutes after the limit's reset.
setting-alert_delay_seconds = How many seconds a wait or a finish must last before it alerts.
setting-quick_turn_seconds = While you are in the editor, a turn that finishes in fewer seconds than this does not alert, unless it asks a question.
setting-system_notifications = While no editor window has the focus, alert with a system notification instead of a toast.
setting-notification_text = Put the command, the question or the start of the prompt into system notifications. Others may read it on the lock screen, and the system may keep it.
setting-alert_command = A shell command to run for each alert, with the alert as JSON on stdin.
setting-alert_command_seconds = How many seconds the alert command may run before it is ended.
setting-remind_needs_you = Remind you once of a session that still needs you.
setting-remind_asked = Remind you once of a reply that ended in a question and has no answer.
setting-reminder_minutes = How many minutes a reminder, or a snooze, waits.
setting-sounds = What an alert sounds like: `off`, `chime` or `spoken`. A remote window rings the terminal's bell instead.
setting-sound_question = Play a sound when an agent has a question.
setting-sound_approval = Play a sound when an agent needs an approval.
setting-sound_finish = Play a sound with the alert of a finish or a failure.
setting-sound_question_file = A file of your own in place of the question's chime: mp3, wav or ogg, up to 5 MB.
setting-sound_approval_file = A file of your own in place of the approval's chime.
setting-sound_finish_file = A file of your own in place of the finish's chime.
setting-speech_language = The language of spoken alerts. `auto` is Bellboard's own language.
setting-suggest_names = Suggest a name when a turn of Claude Code finishes, twice at most for a session. This spends a little quota.
setting-name_template = The form of a suggested name, from `{ "{task}" }`, `{ "{kind}" }`, `{ "{project}" }` and `{ "{clock}" }`.
setting-pinWaiting = Pin the session that has waited longest in the status bar, until it is answered.
setting-offerExtras = Offer the optional extras, such as exact context and quota figures, where they would add something.
setting-coveredColors = Your own colours that an earlier Bellboard's tint had covered. Bellboard puts them back, and removes this.
setting-showHeat = Show heat in the status bar.
setting-heatShows = The figures that the heat item shows: any of `context`, `five_hour`, `weekly` and `focus`.
setting-heatNumber = Show the heat item's figures beside its flames.
setting-heatHidesWhenCold = Hide the heat item while it is cold.
setting-heatAnimation = Let the flames flicker from Hot up.
setting-heatFollows = What heat follows: `context`, `five_hour`, `weekly` or the `hottest` of them. An unknown limit falls back on the context.
setting-heatBasis = What a context is a share of: as the `agent` shows it, the whole `window`, or the way to `compaction`.
setting-heatCompactionPercent = The percent, as the agent shows it, at which it compacts. 0 uses the agent's known buffer.
setting-heatBands = The percent at which each band begins. The defaults are warm 25, toasty 45, hot 60, blazing 70, critical 80 and meltdown 98. Those that you leave out make way.
setting-tint = Tint the window with its heat. `workspace` writes the colours to the workspace's settings. `global` writes them to your User settings, or in a remote window to the Remote ones, where all windows follow the focused one.
setting-tintSurfaces = What is tinted: any of `title_bar`, `activity_bar`, `status_bar`, `border`, `tabs`, `side_bar` and `panel`. The border needs the editor's custom title bar.
setting-tintStrength = How strong the tint of the bars is. `ramp` goes from 30% at the top of the window to full at the bottom. `flat` is full on each. The tabs, the side bar and the panel stay faint, so that their text can be read.
setting-alwaysShowModel = Keep the model and the effort in a session's row, even where that cuts its name.
setting-openViewAtStart = Open the Sessions view when a window starts.
setting-showPeek = Show a row's details over the list when the pointer or the keyboard rests on it.
setting-offerResume = Offer, once, to resume the sessions that a reboot, a crash or a closed editor has cut off.
setting-seenOnWindowFocus = Count returning to a window as a look at its active terminal. The editor reports no click on the tab that is already active.
setting-project_sort = The order of the Projects view. `desktop` falls back on `opened` where desktops are unknown. Dragging a row can set `own`.
setting-project_colors = Colours that replace the 14 of the badges, each as `#ff8800` or `Amber #ff8800`.
setting-done_minutes = For how long a project shows that an agent is done. It lasts longer if the project's window has not had the focus since.
setting-git_state = Show how far the work in projects and sessions has got. git runs every 20 seconds, and only while a view shows it.
setting-move_spaces = Experimental, on macOS: dragging a project moves its desktop through Mission Control.
setting-hosts = Other machines whose sessions are shown here, each as `ssh` names it. It must have Bellboard, and let you in without a question.
setting-github_host = The GitHub whose pull requests are listed: github.com, or the host of a GitHub Enterprise.
setting-pull_search = The GitHub search that finds your pull requests. `is:pr is:open` is put before it.
setting-showProjectTag = Show the project's name and badge in the status bar.
setting-projectTagStyle = What stands before the project's name in the status bar: its `icon`, a `square`, `dot`, `block` or `tag` in its colour, or `none`.
setting-filledTag = Fill the project's tag with its colour. This writes the status bar's warning colours to the workspace's settings while the window is open.
setting-accentExplorer = Show the project's root folders in its colour in the explorer.
setting-openProjectsIn = Where a click opens a project that is closed: in a `new_window`, or in `this_window`.
setting-showStatusBar = Show the number of sessions in each marked state in the status bar.

settings-unknown = There is no setting named { $name }.
settings-not-a-switch = { $name } must be true or false, not { $value }.
settings-not-a-list = { $name } must be a list of texts in quotes, such as ["a", "b"], not { $value }.
settings-not-a-text = { $name } must be a text in quotes, not { $value }.
settings-not-a-choice = { $name } must be one of { $choices }, not { $value }.
settings-not-choices = { $name } must be a list of any of { $choices }, not { $value }.
settings-not-a-limit = usage_limit must name a limit, such as "seven_day", "five_hour" or "budget", not "{ $value }".
settings-not-a-template = name_template must have { "{task}" }, and may have { "{kind}" }, { "{project}" } and { "{clock}" }; it cannot be "{ $value }".
settings-not-for-ssh = hosts must be what ssh takes as a destination, such as "box" or "ssh://dev@10.0.0.2:2222", not "{ $value }".
settings-too-many-hosts = hosts may list { $count } at most.
settings-not-a-host = github_host must name a host that is reached over HTTPS, such as "git.example.com", not "{ $value }".
settings-not-a-color = project_colors must be colours such as "#ff8800" or "Amber #ff8800", not "{ $value }".
settings-not-a-table = { $name } must be a table that gives each name a text, not { $value }.
settings-not-percents = { $name } may give a number from 0 to 100 to any of { $choices }; it cannot be { $value }.
settings-not-in-range = { $name } must be a number from { $least } to { $most }, not { $value }.

## Bellboard's own files

task-crashed = Bellboard has failed at this. Its log says where, and `bellboard engine status` names the log.
task-timed-out = This has taken too long, and Bellboard has stopped waiting for it.
file-unreadable = Cannot read { $path }: { $cause }.
file-unwritable = Cannot write { $path }: { $cause }.
file-locked = another process is changing it
file-newer = { $path } was written by a newer Bellboard, and is left alone. Update Bellboard.
file-damaged = A damaged file was moved to { $path }. Delete it to dismiss this.
config-not-utf8 = { $path } is not UTF-8 text, so the defaults are used. Save it as UTF-8.
config-bad-line = { $path }: line { $line } ({ $text }) is not valid TOML and is ignored: { $cause }.
config-crossed = { $path }: context_amber_percent is above context_red_percent, so the defaults of both are used. Lower the one, or raise the other.
config-bad-value = { $path }: { $problem } That line is ignored.

## The engine

engine-unreachable = The engine does not answer
snap-unmoved = What Bellboard has stored within the editor's snap could not be moved to { $folder }: { $cause }
engine-failed = The engine could not start. { $cause }
engine-timed-out = The engine did not start in time. Its log is in { $folder }.
engine-incompatible = The running engine is version { $version }, which this version cannot talk to. Update this copy of Bellboard.
engine-not-running = The engine is not running.
engine-running = The engine is running: version { $version }, pid { $pid }.
engine-stays = It runs until it is stopped, and alerts you with or without an editor.
engine-lingers = It ends a minute after its last client.
engine-stopped = The engine has stopped. An open editor window starts it again.
engine-would-not-stop = The engine did not stop.
engine-log = Log: { $path }

## The command line

column-state = STATE
column-name = NAME
column-age = FOR
column-model = MODEL
column-effort = EFFORT
column-context = CONTEXT
column-lines = EDITS
column-pid = PID
column-folder = FOLDER
column-id = ID
column-ago = AGO
column-project = PROJECT
column-ending = ENDING
column-badge = BADGE
column-desktop = DESKTOP
column-agents = AGENTS
column-git = GIT
column-branch = BRANCH
column-pull = PULL REQUEST
column-title = TITLE
column-checks = CHECKS
column-review = REVIEW
column-base = BASE
column-author = AUTHOR

status-none = No agent sessions are running. Bellboard looked in:
status-folder = { $path } ({ $agent })
status-folder-missing = { $path } ({ $agent }; the folder does not exist)
status-hint = Start an agent in a terminal, or run `bellboard demo` to see made-up sessions.
watch-none = No agent sessions are running.

session-not-found = No running session has the id, name or pid "{ $query }". `bellboard status` lists them.
session-ambiguous = "{ $query }" fits { $count } sessions. Name one by its id or pid:
seen-done = Marked as seen: { $name }
seen-still-waits = { $name } still needs you. A look does not clear that.
muted-done = Muted: { $name }
unmuted-done = Not muted: { $name }
wait-failed = The turn of { $name } has failed: { $cause }
wait-closed = { $name } has closed.
wait-no-agents = No agent is running.
wait-connecting = Timed out while a host was still being connected to.
next-ended = { $name } has finished and exited. `bellboard resume { $id }` takes it up again.
next-needs-terminal = { $name } has no terminal. Open it from the dashboard, or run `bellboard next` in a terminal.
next-window-closed = The editor window of { $name } has closed. Open its project again.
wait-timed-out = Timed out. The state of { $name } is: { $state }.

dashboard-keys = Enter jump  r read  s seen  m mute  / filter  q quit  Space details
dashboard-keys-typing = Enter keep  Esc clear
dashboard-keys-filtered = Esc clear  Enter jump  s seen  m mute  q quit
dashboard-filter = Filter: { $filter }
dashboard-no-match = No session fits the filter. Esc clears it.

inspect-not-a-transcript = { $path } is not a transcript of an agent that Bellboard knows.
inspect-skipped =
    { $count ->
        [one] { $count } line was skipped: it is not a JSON record, or is longer than { $limit } MiB.
       *[other] { $count } lines were skipped: they are not JSON records, or are longer than { $limit } MiB.
    }
inspect-context = { $tokens } tokens · { $percent } full · { $cached } cached · window { $window }
field-name = Name
field-id = Session
field-agent = Agent
field-last-turn = Last turn
field-folder = Folder
field-started = Started
field-last-activity = Last activity
field-model = Model
field-effort = Effort
field-context = Context
field-lines = Lines
field-length = Running for
field-cache = Prompt cache
field-place = Where
field-last-prompt = Last prompt
field-last-reply = Last reply

demo-label = DEMO: made up
demo-no-terminal = This session is made up, so it has no terminal. For a real one, Enter goes to its editor tab or its tmux pane.
demo-banner = DEMO: these sessions are made up. They were written to a temporary folder in Claude Code's formats, and read as real ones are.

## doctor

doctor-title = Bellboard { $version } on { $system }
doctor-ok = ok
doctor-note = note
doctor-fail = FAIL
doctor-engine-absent = The engine is not running. An editor window or `bellboard watch` starts it.
doctor-engine-other-version = This binary is version { $own }. The newer of the two takes over at its next `bellboard watch` or window reload.
doctor-fix = Fix: { $fix }
doctor-window =
    A window of { $editor } reports { $count ->
        [one] { $count } terminal.
       *[other] { $count } terminals.
    }
doctor-no-windows = No editor window is connected, so no tab is marked. Is the extension installed and enabled?
doctor-no-progress = It has no { "${progress}" } in terminal.integrated.tabs.description, which hides marks.
doctor-unwritable = The terminal of process { $pid } takes no marks: { $cause }.
doctor-no-watch = File events are not available, so changes show up to two seconds late: { $cause }.
doctor-folder =
    { $agent }, { $path }: { $count ->
        [one] { $count } session.
       *[other] { $count } sessions.
    }
doctor-folder-missing = { $agent }, { $path }: the folder does not exist. It is read once it does.
doctor-version-tested = { $agent } { $version } is in the tested range, { $oldest } to { $newest }.
doctor-version-old = { $agent } { $version } is older than those tested, { $oldest } to { $newest }. Update it.
doctor-version-new = { $agent } { $version } is newer than those tested, { $oldest } to { $newest }. If a state looks wrong, update Bellboard, or report it with this output.
doctor-session = Session { $id }, pid { $pid }: { $state }. { $mark }
doctor-mark-shows = Its tab can show marks.
doctor-verdict-fine = No problems found.
doctor-verdict-notes =
    { $count ->
        [one] No problems found. The note above may be of use.
       *[other] No problems found. The { $count } notes above may be of use.
    }
doctor-verdict-failures =
    { $count ->
        [one] Found 1 problem. It comes first above.
       *[other] Found { $count } problems. They come first above.
    }
doctor-no-folders = No agent's folder was found. `bellboard doctor --verbose` says where Bellboard has looked.
doctor-unmarked =
    { $count ->
        [one] 1 session has no mark. { $reason }
       *[other] { $count } sessions have no mark. { $reason }
    }
unmarked-marks_off = The setting mark_tabs is off.
unmarked-detached = A background session gets a terminal when you open its row.
unmarked-unpaired = Several terminals could be showing each, until its next turn tells them apart.
unmarked-editor_area = The editor area would show a mark as text. Move such a terminal to the panel.
unmarked-outside = Only the terminals of a connected window are marked, unless mark_other_terminals is on.
doctor-tmux =
    { $count ->
        [one] 1 session runs in tmux, which is set up to show its mark.
       *[other] { $count } sessions run in tmux, which is set up to show their marks.
    }
doctor-tmux-unmarked =
    { $count ->
        [one] 1 session runs in tmux, which is not set up to show its mark.
       *[other] { $count } sessions run in tmux, which is not set up to show their marks.
    }
fix-tmux = Run `bellboard setup tmux`.
doctor-quota =
    { $count ->
        [0] No quota has been read yet. It is once an agent with a subscription runs.
        [one] The quota of 1 account is known.
       *[other] The quotas of { $count } accounts are known.
    }
doctor-no-quota = The quota of { $agent } in { $path } is not known. An API key has none.
fix-quota-claude = With a subscription, run `bellboard setup statusline`, or `bellboard usage --refresh` for one reading.
fix-quota-codex = With a subscription, send a prompt. Codex records its limits with each reply.
doctor-github-fetched = Pull requests were read from { $host } { $age } ago.
doctor-github-token = There is a token for { $host }. `bellboard prs` tries it.
doctor-github-no-token = `gh` has no token for { $host }. To list pull requests, run `gh auth login`, or sign in from the Pull Requests view.
doctor-github-error = Pull requests: { $error }
obstacle-in_tmux = No editor terminal shows it, so only its tmux window has the mark.
doctor-data = Stored data is in { $path }.
doctor-stale =
    { $count ->
        [one] { $count } registry entry or lock is from a process that has ended, and is skipped.
       *[other] { $count } registry entries or locks are from processes that have ended, and are skipped.
    }
doctor-foreign =
    { $count ->
        [one] { $count } registry entry is from another machine or container, and is skipped.
       *[other] { $count } registry entries are from another machine or container, and are skipped.
    }
doctor-headless =
    { $count ->
        [one] { $count } headless run is not listed.
       *[other] { $count } headless runs are not listed.
    }
doctor-without-output =
    This system does not tell when a program draws, so the permission prompts of { $count ->
        [one] { $count } session
       *[other] { $count } sessions
    } show as Working.
doctor-without-status =
    { $count ->
        [one] { $count } session reports no status, so its permission prompts show
       *[other] { $count } sessions report no status, so their permission prompts show
    } as Working unless Bellboard's hooks run.
doctor-without-transcript =
    { $count ->
        [one] { $count } session has no transcript, so its
       *[other] { $count } sessions have no transcript, so their
    } finishes, model and context are unknown.
doctor-server = Codex's shared server tells nothing of approvals: { $cause }.
doctor-by-title =
    { $count ->
        [one] { $count } session shows its approvals
       *[other] { $count } sessions show their approvals
    } only through the terminal's title, as no shared server tells of them.
doctor-without-title =
    { $count ->
        [one] { $count } session has neither a shared server nor a known terminal title, so its approvals show
       *[other] { $count } sessions have neither a shared server nor a known terminal title, so their approvals show
    } as Working.
server-silent = it does not answer
server-changed = its messages are not in the form that Bellboard knows
doctor-unknown-status = The agent has reported the status “{ $status }”, which Bellboard does not know and counts as a wait.
status-line-overridden = { $path } keeps Bellboard's status line from running, so sessions there have no exact figures and no quota readings.
status-line-silent =
    { $count ->
        [one] One session has replied, but Bellboard's status line has not run there.
       *[other] { $count } sessions have replied, but Bellboard's status line has not run there.
    } Run its command by hand, and look for a policy that turns it off.
doctor-unknown-model = The context window of { $model } is not known, so no percentage is shown.
doctor-no-usage-cache = The sign-in and the usage cache in { $path } cannot be read: { $cause }.
doctor-notifications = Notifications go to { $service }.
doctor-no-notifications = No notification service can be reached, so alerts wait as toasts in the editor: { $cause }.
doctor-refused-notifications = The system has Bellboard's notifications switched off, so alerts wait as toasts in the editor.
doctor-unconfirmed-notifications = Notifications go to { $service }, which does not confirm that they show. Each alert also waits as a toast in the editor.
doctor-remote-notifications = The window is remote, and this machine has no screen of yours, so alerts wait there as toasts.
self-test-mark = A mark was written to the tab, and was read back as “{ $name }” after { $milliseconds } ms.
self-test-mark-unseen = A mark was written to the tab, but its name still reads “{ $name }”.
self-test-mark-renamed = The mark cannot be read back from a tab that has been renamed. Try a new terminal.
self-test-no-tab = No mark was tried, since this is no terminal of a connected editor window.
self-test-tab-in-use = No mark was tried, since this terminal shows a session, or has a mark already.
self-test-marks-off = No mark was tried, since mark_tabs is off.
self-test-tab-unreadable = No mark was tried. It can be read back only in the panel, and only if terminal.integrated.tabs.title starts with { "${progress}" }.
self-test-sound = A sound was played, and its player reported no error.
self-test-bell = A terminal's bell was rung, which the editor plays on your side.
self-test-title = Bellboard's self-test
self-test-body = Click here to show that notifications reach you.
self-test-body-linux = Click here to show that notifications reach you. In dunst, use the middle button.
self-test-confirm = I See It
self-test-click-now = Click the notification, if one appears. The test waits { $seconds } seconds for that.
self-test-click = A notification was shown, and your click on it arrived.
self-test-no-click = The system took a notification, but no click on it arrived within { $seconds } seconds. If you saw none, Do Not Disturb may be on.
self-test-unconfirmed = A notification was sent, but the system did not confirm it, and no click on it arrived within { $seconds } seconds.
self-test-no-clicks = A notification was sent. A click on it cannot be heard here, so only you can tell whether it showed.
self-test-replaced = Another self-test has taken over the notification.
self-test-notifications-off = No notification was tried, since system_notifications is off.
self-test-locks = The holder of a lock was found in { $milliseconds } ms.
self-test-locks-wrong = The system named the wrong holder of a lock, so sessions of Codex and Copilot may be missing.
self-test-locks-failed = The holder of a lock could not be looked up: { $cause }.
doctor-player = Sounds are played with { $program }.
doctor-voice = Alerts are spoken with { $program }.
doctor-settings = Settings are read from { $path }.
doctor-hidden-value = (not shown)
doctor-setting = { $name } = { $value } ({ $origin })

obstacle-muted = It has no mark, as it is muted. `bellboard unmute` brings that back.
obstacle-ignored = It has no mark, as it has BELLBOARD_IGNORE in its environment.
obstacle-marks_off = It has no mark, as mark_tabs is off. Turn that on.
obstacle-chat = It is a chat, which has no terminal tab to mark.
obstacle-detached = It has no mark, as no editor terminal is attached to it. Opening its row attaches one.
obstacle-outside = It has no mark, as it is in no terminal of a connected window. mark_other_terminals marks those too.
obstacle-unpaired = It has no mark, as several terminals could be showing it. Its next turn tells them apart.
obstacle-editor_area = It has no mark, as the editor area would show one as text. Move its terminal to the panel.
obstacle-no_progress = Its mark is hidden by its window's tab description; see above.
obstacle-unwritable = Its terminal takes no marks; see above.

fix-engine = Run `bellboard engine stop`. If that fails too, end the `bellboard engine run` process; the next client starts another.
fix-progress = Run "Bellboard: Show Marks in Terminal Tabs" in that window.
fix-unwritable = Press Ctrl+Q there in case its output is paused, or open a new terminal. It must belong to your user.
fix-watch = On Linux, raise fs.inotify.max_user_watches and fs.inotify.max_user_instances, then run `bellboard engine stop`.
fix-status = Update the agent. Or run `bellboard setup hooks`, and start the agent with --plugin-dir "{ $path }".
fix-notifications-windows = In Windows' Settings, under System > Notifications, turn on notifications and Windows PowerShell. In WSL, Windows programs must be allowed to run.
fix-notifications-app = In System Settings, under Notifications, allow Bellboard and choose a style of alert. If it is not listed there, macOS may want a signed release of Bellboard.
fix-notifications-applescript = Install the extension, or keep Bellboard.app from the release's archive beside the binary.
fix-self-test = Run `bellboard doctor --self-test`, and allow notifications if you are asked.
fix-notifications = Run a notification daemon, such as dunst. Then open an editor window, or run `bellboard engine start`, within your desktop session.
fix-bell = Run "Bellboard: Preview Sounds" in that window, and turn the bell's sound on.
fix-transcript = Let the agent save its sessions, and see that nothing empties the `projects` folder.
fix-server = Update Bellboard. Until then, approvals are read from the terminal's title.
fix-title = Start Codex without --no-daemon, or start it again in an editor terminal that has shell integration, outside tmux.
fix-skipped = None is needed unless a state looks wrong. The other lines count.
fix-unknown-status = Update Bellboard.
fix-model = Update Bellboard. A provider's own id for a model may name no family that it could know.
fix-unreadable = Make it readable to your user. If it is damaged, start that agent again.
fix-own-files = Do what the line says, or make the folder writable. The engine notices by itself.

origin-default = default
origin-file = config.toml
origin-editor = set in the editor

## The extension

extension-name = Bellboard
extension-description = Shows on each terminal tab what its coding agent is doing, and which one needs you.
view-sessions = Sessions
view-usage = Usage
view-projects = Projects
view-pulls = Pull Requests
view-off = That view is turned off in the settings.
view-turn-on = Turn It On
view-empty = No agent sessions are running.
view-empty-hint = Start Claude Code, Codex or Copilot CLI in a terminal. It appears here, and its tab shows what it is doing.
view-empty-known = No agent sessions are running on the machines within reach.
view-empty-here = No agent sessions are running in this window.
view-elsewhere =
    { $count ->
        [one] { $count } more is elsewhere.
       *[other] { $count } more are elsewhere.
    }
view-elsewhere-waiting =
    { $count ->
        [one] { $count } in another window needs you.
       *[other] { $count } in other windows need you.
    }
view-away = Bellboard's engine is not answering, so the states of your sessions are unknown. Trying again…
view-connecting = Looking for agent sessions…
view-refused = The system does not let Bellboard run, so the states of your sessions are unknown.
view-outdated = Bellboard has been updated in another window.
view-new-terminal = New Terminal
view-hide-triangle = Hide the editor's own ⚠ on terminal tabs
view-hide-triangle-hint = The editor puts a warning triangle on a terminal whose environment is stale, which looks like the Unseen mark. This turns terminal.integrated.environmentChangesIndicator off. Unticking restores your earlier value.
view-waiting = waiting for { $age }
view-context = Context { $percent }

tag-outside = outside
tag-ended = ended
tag-tmux = tmux
tag-chat = chat
tag-background = background
tag-unknown = tab unknown

switch-pick = Go to an agent session

command-showSessions = Show Sessions
command-open = Open
command-markSeen = Mark as Seen
command-mute = Mute
command-unmute = Unmute
command-rename = Rename…
command-suggestName = Suggest a Name…
command-startSuggesting = Suggest Names for This Session
command-stopSuggesting = Stop Suggesting Names
command-pauseAlerts = Pause Alerts…
command-resumeAlerts = Resume Alerts
command-previewSounds = Preview Sounds…
command-chooseSound = Choose a Sound File…
command-copyLastReply = Copy Last Reply
command-clearContext = Clear Context
command-compact = Compact
command-interrupt = Interrupt
command-close = Close
command-goToNext = Go to Next Waiting Agent
command-switchSession = Switch Session…
command-findConversation = Find Conversation…
command-showTokens = Show Tokens and Cost
command-resume = Resume
command-resumeSessions = Resume Sessions…
command-showThisWindow = Show Only This Window's Sessions
command-showAllWindows = Show Sessions of All Windows
command-openSettings = Open Settings
command-doctor = Run Doctor
command-selfTest = Run Self-Test
command-showMarks = Show Marks in Terminal Tabs
command-setUp = Set Up Extras…
command-checkSetUp = Check Extras
command-undoSetUp = Undo Extras…
command-restoreBackup = Restore a Backup…
command-showUsage = Show Usage
command-refreshUsage = Refresh Usage
command-showHeat = Show Heat Readings
command-simulateHeat = Simulate Heat…
command-clearSimulation = Clear Simulation
command-resetColors = Reset Window Colours
command-showPulls = Show Pull Requests
command-refreshPulls = Refresh Pull Requests
command-openPull = Open on GitHub
command-openPullProject = Open Project
command-checkOutPull = Check Out
command-fixPull = Fix with Claude…
command-watchFix = Watch
command-stopFix = Stop
command-showFixSummary = Show Summary
command-discardFix = Discard a Fix's Worktree…
command-copyPullLink = Copy Link
command-copyPullBranch = Copy Branch Name
command-showProjects = Show Projects
command-switchProject = Switch Project…
command-customizeProject = Customize Badge…
command-pickColor = Pick Badge Colour…
command-resetColor = Reset Badge Colour
command-pickIcon = Pick Badge Icon…
command-shuffleIcons = Shuffle Icons
command-setIconSeed = Set Icon Seed…
command-forgetAssignments = Forget Badges…
command-copyProjectPath = Copy Path
command-refreshProjects = Refresh Projects
command-applyTint = Apply Workspace Tint
command-removeTint = Remove Workspace Tint
command-openProjectHere = Open in This Window
command-openProjectInNewWindow = Open in New Window
command-muteProject = Mute Project
command-unmuteProject = Unmute Project
command-revealProject = Reveal Folder
command-removeProject = Remove from List
command-sortByDesktop = Sort Projects by Desktop
command-sortByOpened = Sort Projects by Last Opened
command-sortByName = Sort Projects by Name
command-sortByOwn = Sort Projects in Your Order
command-addCurrentFolder = Add Current Folder
command-importHistory = Import Recent Projects
command-removeFinishedWorktrees = Remove Finished Worktrees…
command-chooseTint = Tint the Window with Its Heat…
command-openRepository = Open on GitHub
command-reconnectHosts = Try Hosts Again
command-removeMissing = Remove Missing Projects
command-clearProjects = Clear Project List…
command-showLog = Show Log

status-bar-name = Bellboard Sessions
status-bar-done = { $count } done
status-bar-away = Bellboard's engine is not answering.

refused = The system does not let Bellboard run: { $cause }
refused-windows = Smart App Control, a policy or a virus scanner may be in the way.
refused-killed = { $path } is killed as it starts. Its signature may be damaged, so install the extension again.
refused-retry = Try Again
outdated = Bellboard has been updated in another window. Reload this one to keep its tabs marked.
outdated-reload = Reload Window
progress-missing = Bellboard cannot mark your terminal tabs: your own setting terminal.integrated.tabs.description lacks { "${progress}" }.
progress-add = Add It
progress-present = Terminal tabs already show Bellboard's marks.
setting-failed = Bellboard could not change the setting: { $cause }
doctor-document = Bellboard Doctor
self-test-running = Testing Bellboard. Click its notification, if one appears.
doctor-failed = Bellboard could not run its doctor: { $cause }
setting-refused = Bellboard did not take the setting. { $cause }

color-needsYou = The heading and icon of sessions that need you.
color-unseen = The heading and icon of sessions with a finish that you have not seen.
color-working = The heading and icon of sessions that are working.
color-idle = The heading and icon of sessions that are idle.
color-muted = The heading and rows of muted sessions.
color-failed = The note on a session whose turn has failed.
color-contextLow = A context percentage below the amber one.
color-contextMedium = A context percentage from the amber one up.
color-contextHigh = A context percentage from the red one up.
color-project = The root folders of a project that has this colour, in the explorer.
color-tagBorder = The outline around a row's project and account.
color-linesAdded = The number of lines that a session has added.
color-pullReady = What is well with a pull request.
color-pullProblem = A pull request's failing checks, conflicts and requested changes.
color-pullHeld = A pull request that is blocked, or must be brought up to date.
color-pullRunning = A pull request's running checks.
color-linesRemoved = The number of lines that a session has removed.

walkthrough-title = Get started with Bellboard
walkthrough-description = See which coding agent needs you, and get there with one key.
walkthrough-marks = Start an agent
walkthrough-marks-text =
    Run Claude Code, Codex or Copilot CLI in a terminal. There is nothing to set up: its tab shows ⊗ when it needs you, ⚠ when it has finished unseen, and a spinner while it works.
    { "[" }New Terminal](command:workbench.action.terminal.new)
walkthrough-marks-image = Terminal tabs with their marks
walkthrough-panel = See them all
walkthrough-panel-text =
    The Sessions view lists the agents of every window. Rest on a row for its details, click it to go there, and right-click to mute, compact or interrupt it.
    { "[" }Show Sessions](command:bellboard.showSessions)
walkthrough-panel-image = The Sessions view, with one session's details
walkthrough-next = Go to the one that waits
walkthrough-next-text =
    Ctrl+Alt+J, or ⌥⌘J on macOS, takes you to the agent that has waited longest, also from inside a terminal. Press it again for the next.
    { "[" }Go to Next Waiting Agent](command:bellboard.goToNext)
walkthrough-next-image = The list that Switch Session offers
walkthrough-heat = Feel a context fill up
walkthrough-heat-text =
    Flames in the status bar show how full an agent's context is. The whole window can warm up with it, so that you notice before the agent compacts.
    { "[" }Preview the Tint](command:bellboard.chooseTint)
walkthrough-heat-image = A window whose bars are tinted orange, with flames in its status bar
walkthrough-dashboard = Or stay in the terminal
walkthrough-dashboard-text =
    In a new terminal, ``bellboard`` opens the same list as a dashboard, and ``bellboard demo`` fills it with made-up sessions. If something looks wrong, the doctor says why.
    { "[" }Run Doctor](command:bellboard.doctor)
walkthrough-dashboard-image = The dashboard in a terminal
