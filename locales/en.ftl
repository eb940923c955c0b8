### Every text that Bellboard shows, except command-line help and logs.
### The binary and the extension both read this file. The format is Fluent.

## Sessions

state-needs_you = Needs you
state-unseen = Unseen
state-working = Working
state-idle = Idle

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
count-idle =
    { $count ->
        [one] { $count } session is idle
       *[other] { $count } sessions are idle
    }

reason-permission = Permission
reason-question = Question
reason-plan = Plan to approve
reason-background = A background command runs
reason-failed = Failed
reason-quota = Out of quota
reason-asked = Asked you something
reason-with-subject = { $reason }: { $subject }

effort-low = Low
effort-medium = Medium
effort-high = High
effort-xhigh = XHigh
effort-max = Ultra

agent-claude = Claude Code

session-stand-in-name = { $folder } { $time }

age-seconds = { $count }s
age-minutes = { $count }m
age-hours = { $count }h
age-days = { $count }d

percent = { $percent }%
estimate = ~{ $value }
unknown = –
lines-changed = +{ $added } −{ $removed }

## Settings

setting-claude_config_dirs = More Claude Code config folders to read. The default one, `CLAUDE_CONFIG_DIR` and those that agents in the editor's terminals use are found without it. `~` stands for your home folder.
setting-background_minutes = How many minutes a finished turn stays Working while a background command runs. After that it becomes Unseen.
setting-mark_tabs = Show each agent's state on its terminal's tab.
setting-mark_other_terminals = Also mark terminals outside the editor. Some terminals show these marks as notifications.
setting-seenOnWindowFocus = Count returning to a window as a look at its active terminal. The editor reports no click on the tab that is already active.
setting-showStatusBar = Show the number of sessions in each marked state in the status bar.

settings-unknown = There is no setting named { $name }.
settings-not-a-switch = { $name } must be true or false, not { $value }.
settings-not-a-list = { $name } must be a list of folders in quotes, not { $value }.
settings-not-in-range = { $name } must be a number from 0 to { $most }, not { $value }.

## Bellboard's own files

file-unreadable = Cannot read { $path }: { $cause }.
file-unwritable = Cannot write { $path }: { $cause }.
file-newer = { $path } was written by a newer Bellboard, and is left alone. Update Bellboard.
file-damaged = A damaged file was moved to { $path }. Delete it to dismiss this.
config-not-utf8 = { $path } is not UTF-8 text, so the defaults are used. Save it as UTF-8.
config-bad-line = { $path }: line { $line } ({ $text }) is not valid TOML and is ignored: { $cause }.
config-bad-value = { $path }: { $problem } That line is ignored.

## The engine

engine-unreachable = The engine does not answer
engine-failed = The engine could not start. { $cause }
engine-timed-out = The engine did not start in time. Its log is in { $folder }.
engine-incompatible = The running engine is version { $version }, which this version cannot talk to. Update this copy of Bellboard.
engine-not-running = The engine is not running.
engine-running = The engine is running: version { $version }, pid { $pid }.
engine-stays = It runs until it is stopped.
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
column-lines = LINES
column-pid = PID
column-folder = FOLDER

status-none = No agent sessions are running. Bellboard looked in:
status-folder = { $path } ({ $agent })
status-folder-missing = { $path } ({ $agent }; the folder does not exist)
status-hint = Start an agent in a terminal, or run `bellboard demo` to see made-up sessions.
watch-none = No agent sessions are running.

session-not-found = No running session has the id, name or pid "{ $query }". `bellboard status` lists them.
session-ambiguous = "{ $query }" fits { $count } sessions. Name one by its id or pid:
seen-done = Marked as seen: { $name }
seen-still-waits = { $name } still needs you. A look does not clear that.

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
field-last-prompt = Last prompt
field-last-reply = Last reply

demo-banner = DEMO: these sessions are made up. They were written to a temporary folder in Claude Code's formats, and read as real ones are.

## doctor

doctor-title = Bellboard { $version } on { $system }
doctor-ok = ok
doctor-note = note
doctor-fail = FAIL
doctor-engine-absent = The engine is not running. An editor window or `bellboard watch` starts it.
doctor-engine-other-version = This binary is version { $own }. The newer of the two takes over at its next `bellboard watch` or window reload.
doctor-windows =
    { $windows ->
        [one] { $windows } editor window reports
       *[other] { $windows } editor windows report
    } { $terminals ->
        [one] { $terminals } terminal.
       *[other] { $terminals } terminals.
    }
doctor-no-windows = No editor window is connected, so no tab is marked. Is the extension installed and enabled?
doctor-no-progress =
    { $count ->
        [one] { $count } window has
       *[other] { $count } windows have
    } no { "${progress}" } in terminal.integrated.tabs.description, which hides marks. Run "Bellboard: Show Marks in Terminal Tabs" there.
doctor-unwritable = The terminal of process { $pid } takes no marks: { $cause }.
doctor-no-watch = File events are not available, so changes show up to two seconds late: { $cause }.
doctor-folder =
    { $agent }, { $path }: { $count ->
        [one] { $count } session.
       *[other] { $count } sessions.
    }
doctor-folder-missing = { $agent }, { $path }: the folder does not exist. It is read once it does.
doctor-versions = Versions in use: { $versions }.
doctor-stale =
    { $count ->
        [one] { $count } registry entry is from a process that has ended, and is skipped.
       *[other] { $count } registry entries are from processes that have ended, and are skipped.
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
doctor-without-status =
    { $count ->
        [one] { $count } session reports no status, so its permission prompts show
       *[other] { $count } sessions report no status, so their permission prompts show
    } as Working. Update the agent.
doctor-without-transcript =
    { $count ->
        [one] { $count } session has no transcript, so its
       *[other] { $count } sessions have no transcript, so their
    } finishes, model and context are unknown.
doctor-unknown-model = The context window of { $model } is not known, so no percentage is shown.
doctor-settings = Settings are read from { $path }.
doctor-setting = { $name } = { $value } ({ $origin })
origin-default = default
origin-file = config.toml
origin-editor = set in the editor

## The extension

extension-name = Bellboard
extension-description = Shows on each terminal tab what its coding agent is doing, and which one needs you.
view-sessions = Sessions
view-empty =
    No agent sessions are running.
    Start Claude Code in a terminal. It appears here, and its tab shows what it is doing.
    { "[" }New Terminal](command:workbench.action.terminal.new)
view-away =
    Bellboard's engine is not answering, so the states of your sessions are unknown. Trying again…
    { "[" }Show Log](command:bellboard.showLog)
view-connecting = Looking for agent sessions…
view-outdated =
    Bellboard has been updated in another window.
    { "[" }Reload Window](command:workbench.action.reloadWindow)
view-row-label = { $name }, { $state }. { $details }

command-showSessions = Show Sessions
command-openSession = Open Session
command-markSeen = Mark as Seen
command-showMarks = Show Marks in Terminal Tabs
command-showLog = Show Log

status-bar-name = Bellboard Sessions
status-bar-away = Bellboard's engine is not answering.

open-no-terminal = This session is not in a terminal of the editor.
outdated = Bellboard has been updated in another window. Reload this one to keep its tabs marked.
outdated-reload = Reload Window
progress-missing = Bellboard cannot mark your terminal tabs: your own setting terminal.integrated.tabs.description lacks { "${progress}" }.
progress-add = Add It
progress-present = Terminal tabs already show Bellboard's marks.
progress-failed = Bellboard could not change the setting: { $cause }
setting-refused = Bellboard did not take the setting. { $cause }

color-needsYou = The icon of a session that needs you.
color-unseen = The icon of a session with a finish that you have not seen.
color-working = The icon of a session that is working.
color-idle = The icon of a session that is idle.
