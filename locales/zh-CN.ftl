### A model-made translation of en.ftl.

## The language

language-name = 简体中文
language-direction = ltr
language-decimal = .

## The status line. This section comes before the next, and is read without it.

line-context = 上下文 { $percent }%
line-five_hour = 5小时 { $percent }%
line-seven_day = 周 { $percent }%

## Sessions

state-needs_you = 等你处理
state-unseen = 未查看
state-working = 工作中
state-idle = 空闲
state-muted = 已静音
state-with-age = { $state }，已持续 { $age }
group-muted = 已静音

count-needs_you = { $count } 个会话等你处理
count-unseen = { $count } 个会话已完成，尚未查看
count-working = { $count } 个会话正在工作
count-muted = { $count } 个会话已静音

summary-needs_you = { $count } 个等你处理
summary-unseen = { $count } 个未查看
summary-working = { $count } 个工作中
summary-idle = { $count } 个空闲
summary-muted = { $count } 个已静音

reason-permission = 请求权限
reason-question = 提问
reason-plan = 计划待批准
reason-background = 已完成，后台命令仍在运行
reason-failed = 失败
reason-quota = 配额已用尽
reason-asked = 有问题问你
reason-with-subject = { $reason }：{ $subject }
error-rate_limit = 速率限制
error-overloaded = 服务过载
error-server_error = 服务器错误
error-authentication_failed = 登录被拒绝
error-billing_error = 计费问题
error-invalid_request = 请求无效
error-max_output_tokens = 回复过长
note-resets = { $time } 重置
note-was-reset = 已于 { $time } 重置
note-guessed = 根据输出推测
note-stalled = 已有 { $age }无活动

muter-user = 已被你静音，直到其终端关闭
muter-environment = 已被 BELLBOARD_IGNORE 永久静音

place-terminal = 在编辑器的终端中
place-outside = 在编辑器外的终端中
place-tmux = 在 tmux 中
place-chat = 在智能体自己的编辑器面板中
place-background = 在后台
place-unknown = 在多个终端中的某一个

peek-tokens = { $tokens } token
peek-cached = 已缓存 { $cached }
peek-cache-expires = 缓存 { $length }后过期
peek-cache-expired = 缓存已过期
peek-expires = { $length }后过期
peek-expired = 已过期
peek-pid = pid { $pid }

effort-minimal = 最低
effort-low = 低
effort-medium = 中
effort-high = 高
effort-xhigh = 超高
effort-max = 最高

agent-claude = Claude Code
agent-codex = Codex
agent-copilot = Copilot CLI
agent-other = 命令

session-stand-in-name = { $folder } { $time }

age-seconds = { $count }秒
age-minutes = { $count }分钟
age-hours = { $count }小时
age-days = { $count }天
length-hours = { $hours }小时{ $minutes }分
length-days = { $days }天{ $hours }小时
moment-weekday =
    { $day ->
        [1] 周一
        [2] 周二
        [3] 周三
        [4] 周四
        [5] 周五
        [6] 周六
       *[7] 周日
    } { $time }
moment-date = { $year }-{ $month }-{ $day } { $time }

labelled = { $label }：{ $value }
list-separator = { "、" }
list-and-more = { $names }，以及另外 { $count } 个
thousands = { $high },{ $low }
percent = { $percent }%
estimate = ~{ $value }
unknown = –
number = { $count }
lines-added = +{ $count }
lines-removed = −{ $count }
lines-changed = +{ $added } −{ $removed }

## Acting on a session

session-closed = 该会话已关闭。
unavailable-done = 无需更改。
unavailable-ignored = 此会话设置了环境变量 BELLBOARD_IGNORE，因此会保持静音。
unavailable-no_reply = 此会话还没有回复。
unavailable-no_prompt = 此会话还没有收到提示词，无法据此命名。
unavailable-no_agent = 只有智能体的会话才能命名。请改为重命名其终端。
unavailable-no_terminal = 此会话不在任何已打开的编辑器窗口的终端中。
unavailable-shared_terminal = 此会话与其他会话共用终端，因此不使用终端的名称。
unavailable-no_keyboard = 未发送任何内容：智能体目前收不到该终端中的按键。
unavailable-in_turn = 未输入任何内容：智能体正在工作，或在等你回答。
unavailable-not_in_turn = 未发送任何内容：智能体已经停止。
unavailable-not_at_prompt = 未输入任何内容：智能体不在输入界面，可能打开了菜单。

open-outside = 此会话在编辑器外的终端中：pid { $pid }，位于 { $folder }。
open-unknown = Bellboard 还无法判断此会话在 { $folder } 的哪个终端中，到下一轮即可确定。
open-in-tmux = tmux 已切换到此会话的窗格，它在编辑器外的终端中：pid { $pid }，位于 { $folder }。
open-no-window = 此会话的编辑器窗口未连接到 Bellboard：pid { $pid }，位于 { $folder }。
open-other-tab = 会话已显示在 { $project } 的窗口中。受浏览器限制，需要你自己切换过去。
open-no-chat-command = { $agent } 的扩展没有用于显示聊天的命令。请更新该扩展，或从扩展中打开聊天。
tmux-failed = tmux 未能执行：{ $cause }。
reply-unreadable = 无法读取会话记录：{ $cause }。
reply-copied = 已复制 { $name } 的最后一条回复
action-fits-none = 目前没有可执行此操作的会话。
keys-too-late = 未输入任何内容：此窗口失去连接的时间过长。
next-none = 没有智能体在等你

launch-failed = 无法运行 { $program }：{ $cause }。
launch-not-found = 在 PATH 中找不到该程序
launch-no-claude = 在 PATH 中找不到 `claude`
launch-no-folder = 会话的文件夹 { $folder } 已不存在。

ask-compact = 要压缩“{ $name }”的上下文吗？
ask-close = 要关闭“{ $name }”的终端吗？
ask-close-detail = 这会结束智能体、它正在进行的轮次，以及该终端中的其他所有程序。你在那里输入到一半的文本将丢失。对话会保留，可通过“恢复会话”继续。
ask-close-command = 这会结束该终端中运行的所有程序。
ask-close-detached = 此终端仅用于显示，智能体会继续运行。打开会话即可重新连接。
ask-rename = 会话及其终端的新名称
ask-rename-empty = 请输入名称。

## Alerts

alert-who = “{ $name }”
alert-who-in = { $project } 中的“{ $name }”
alert-permission = { $who }请求权限
alert-question = { $who }有问题要问你
alert-plan = { $who }有计划等你批准
alert-needs_you = { $who }等你处理
alert-finished = { $who }已完成
alert-failed = { $who }已失败
alert-quota = { $who }的配额已用尽
alert-after = { $text }，历时 { $length }
alert-sentence = { $text }。
alert-with-subject = { $text }：{ $subject }
alert-with-question = { $text }，还有问题要问你。
alert-with-reset = { $text }。限额将于 { $time } 重置。
alert-reminder = 从 { $time } 起一直在等待：{ $text }
alert-parked = { $who }的限额已于 { $time } 重置，但它尚未继续。
burst-needs_you = { $count } 个会话等你处理：{ $names }。
burst-reminder = { $count } 个会话仍在等待：{ $names }。
burst-parked = { $count } 个会话的配额已恢复：{ $names }。
burst-failed = { $count } 个会话已失败：{ $names }。
burst-finished = { $count } 个会话已完成：{ $names }。
alert-go = 转到会话
alert-snooze = 稍后提醒
alert-dismiss = 忽略
alert-unsilence = 开启响铃声音
alert-command-failed = 提醒命令于 { $time } 执行失败：{ $cause }。

pin-name = Bellboard 等待中的智能体
pin-more = +{ $count }

pause-name = Bellboard 暂停
pause-pick = 要将提醒、再次提醒和声音暂停多久？请选择时长，或输入分钟数。
pause-minutes = { $count } 分钟
pause-hours = { $count } 小时
pause-until = 直到 { $time }
pause-begun = 提醒已暂停，将于 { $time } 恢复。
pause-ended = 提醒已开启。
pause-hint = 提醒已暂停。单击可重新开启。
pause-too-long = 最多可暂停 7 天。要永久停用某种提醒，请关闭对应的设置。

speech-question = { $project }，有一个问题需要回答。
speech-approval = { $project }，需要你的批准。
speech-finish = { $project }，工作已完成。
speech-failure = { $project }，因出错而停止。

cue-question = 提问
cue-approval = 批准
cue-finish = 完成
sound-all = 依次播放三种声音
sound-preview-pick = 选择要试听的声音。
sound-choose-pick = 要将哪种声音换成你自己的文件？
sound-browse = 选择文件…
sound-reset = 使用 Bellboard 的提示音
sound-files = 声音
sound-refused = 无法将 { $path } 用作声音：{ $cause }。
sound-too-large = 文件超过 { $limit } MB
sound-unknown-format = 文件不含 mp3、wav 或 ogg 音频
sound-no-player = 找不到可播放 { $format } 文件的播放器。请安装以下任一程序：{ $programs }。
sound-no-voice = 找不到语音合成程序，提醒将改用提示音。请安装以下任一程序：{ $programs }。
sound-failed = 无法播放声音：{ $cause }。
sound-voice-failed = 语音播报失败，已改用提示音：{ $cause }。
sound-voice-english = 无法用该语言（{ $language }）播报，已改用英语：{ $cause }。
sound-remote = 在远程窗口中，所有声音都是终端响铃，由编辑器在你的本机播放。
sound-bell-silent = 在远程窗口中，所有声音都是终端响铃，而编辑器目前关闭了响铃声音。
sound-no-terminal = 在远程窗口中，所有声音都是终端响铃，而此窗口没有终端。

## Names

naming-at_next_prompt = 智能体尚未确认此名称。名称将随你的下一条提示词传给它。
naming-own = 智能体未采用此名称，因此它只在 Bellboard 中显示。
naming-confirmed = 智能体已确认此名称。
naming-unconfirmed = 名称未确认
naming-blank = 名称不能为空。
naming-done = 已命名为“{ $name }”。{ $status }
naming-asking = 正在请 Claude 为“{ $name }”起名…
naming-offer = 要将“{ $name }”重命名为“{ $suggestion }”吗？
naming-failed = Claude 未给出名称：{ $cause }。
naming-offer-title = { $failure }要根据智能体自己的标题命名为“{ $suggestion }”吗？
naming-no-answer = 它的回答不是名称
naming-from-title = { $failure }此名称取自智能体自己的标题。
naming-timed-out = 它未在 { $seconds } 秒内回答
naming-accept = 接受
naming-edit = 编辑
naming-no = 否
naming-ask = 会话的新名称
naming-copy = 复制名称

## Resuming

ended-cut_off = 意外中止
ended-ended_by_user = 由你结束
ended-unknown = 在未监视时结束
ended-mid-turn = { $reason }，轮次未完成
resume-offer = { $count } 个智能体会话意外中止：{ $names }。
resume-offer-name-mid-turn = { $name }（轮次未完成）
resume-all =
    { $count ->
        [1] 恢复
       *[other] 全部恢复
    }
resume-choose = 选择…
resume-pick = 选择要恢复的会话，每个会话将使用单独的终端
resume-ago = 上次活动于 { $age }前
resume-none = 没有可恢复的会话。Bellboard 会记住最近 30 天内它见到运行过的会话。
resume-hint = 运行 `bellboard resume ID` 可在此终端中恢复会话。
resume-still-runs = { $name } 仍在运行，pid 为 { $pid }。
resume-was-mid-turn = { $name } 在一轮工作的中途结束。请检查它未做完的部分，再让它继续。

## explain

explain-needs_you = 智能体表示正在等你。只有它继续工作，此状态才会清除。
explain-unseen = 在你上次查看后有一轮结束。查看会话或发送新的提示词即可清除此状态。
explain-working = 智能体表示有轮次或子智能体正在运行，或在不到 250 毫秒前仍在运行。
explain-background = 没有轮次在运行，但某一轮启动的命令仍在运行。这在一段时间内算作工作中。
explain-idle = 没有轮次在运行，自你上次查看或输入以来也没有轮次结束。
explain-evidence = 依据
explain-dated = { $says }（{ $time }）
explain-changes = 最近的变化
explain-no-engine = 未知：这些记录由引擎保存，而引擎未运行。

source-process = 系统
source-looks = 你的查看记录
source-settings = 设置
source-mute = 静音
source-terminal = 所在终端
evidence-process = 进程 { $pid } 仍在运行，会话正是在其中运行或显示的。
evidence-idle = 智能体空闲。
evidence-busy = 智能体正忙。
evidence-shell = 没有轮次在运行，但有后台命令在运行。
evidence-permission = 智能体正在等待授予权限。
evidence-input = 智能体正在等待回答。
evidence-waiting = 智能体正在等待，但 Bellboard 不知道它在等什么。
evidence-no-status = 其中没有状态，因此以会话记录为准。
evidence-unreadable = 无法读取：{ $cause }。
evidence-no-transcript = 文件不存在。智能体会在收到第一条提示词时创建它。
evidence-no-turn = 自上次中断、拒绝或命令以来，没有轮次运行到结束。
evidence-turn-open =
    { $calls ->
        [0] 有一轮尚未结束。
       *[other] 有一轮尚未结束，{ $calls } 次工具调用还没有结果。
    }
evidence-replied = 上一轮以回复结束。
evidence-asked = 上一轮以提问结束。
evidence-failed = 上一轮因 API 错误而结束。
evidence-quota = 上一轮因配额用尽而结束。
evidence-lock = 由进程 { $pid } 持有。
evidence-own-terminal = 会话由它自己的进程运行，因此可以确定所在终端。
evidence-unattached = 没有终端显示此会话，但 Codex 的共享服务器仍在继续它的轮次。
evidence-title-asks = 其标题表明需要你操作。
evidence-output = 状态是推测的：命令有输出时算作工作中，不再输出后算作已完成。
evidence-shell-command = 编辑器的 shell 集成报告了此命令。
evidence-looked = 你上次查看此会话。
evidence-never-looked = 你还没有查看过此会话。在 Bellboard 首次启动前结束的轮次视为已查看。
evidence-background-timeout = 一轮结束后，后台命令会让会话在 { $timeout }内保持工作中状态。

## Heat

band-cold = 冷
band-warm = 温
band-toasty = 微热
band-hot = 热
band-blazing = 炽热
band-critical = 临界
band-meltdown = 熔毁
metric-context = 上下文
metric-five_hour = 5 小时限额
metric-weekly = 每周限额
metric-focus = 专注度
brief-context = 上下文
brief-five_hour = 5小时
brief-weekly = 周
brief-focus = 专注度
basis-agent = 按智能体的显示
basis-window = 占整个上下文窗口
basis-compaction = 相对于压缩阈值

heat-name = Bellboard 热度
heat-word-critical = 请压缩
heat-word-limit = （{ $limit }限额）
heat-word-meltdown = 熔毁
heat-headline = { $band }：{ $metric } { $percent }
heat-unknown = 上下文的占用率尚不清楚。
heat-labelled = { $label } { $value }
heat-ended = { $name }（已结束）
heat-focus-note = 专注度是指对话的 token 中，与仍在使用的文件相关的部分所占的比例。它既不衡量语义，也不是上下文窗口的占用率。
heat-simulated = （模拟）
heat-simulated-note = 当前为模拟状态。运行“清除模拟”即可结束。
heat-simulate-pick = 选择热度等级，或输入百分比
heat-from = { $percent }% 起
heat-readings-pick = 各会话的热度。选择一项即可转到该会话。
heat-readings-none = 还没有会话有读数。读数会在智能体首次回复后出现。
heat-followed = 此窗口正在跟随
heat-has-ended = 已结束

tint-anyway = 仍然着色
tint-not-here = 不在此工作区着色
tint-stop = 停止着色
tint-open-settings = 打开设置文件
tint-no-folder = Bellboard 无法为未打开文件夹的窗口着色。请打开文件夹，或将 bellboard.tint 设为“global”。
tint-reset = 已移除 Bellboard 的颜色。
tint-comes-back = 已移除 Bellboard 的颜色。热度或徽章下次变化时，颜色会重新出现。

## Quota

limit-five_hour = 5 小时
limit-seven_day = 每周
limit-of-length = 每 { $length }
limit-of-model = { $limit }（仅 { $model }）
pace-today = 今天
pace-three_days = 前 3 天
pace-period = 本周期平均
outlook-runs_out = 按每小时 { $rate } 个百分点计，还可用 { $length }，到 { $time } 用尽
outlook-resets_first = 用尽前就会重置；按每小时 { $rate } 个百分点计，还可用 { $length }
outlook-spent = 已用尽
outlook-unused = 没有用量，不会用尽
outlook-too_early = 历史数据不足：开始还不到一小时
outlook-too_little_history = 历史数据不足
outlook-over-a-year = 1年以上

usage-used = 已用 { $percent }
usage-resets = { $time } 重置，还有 { $length }
usage-was-reset = 自 { $time } 重置后用量未知
usage-unknown = 未知
usage-money = { $used } / { $budget } { $currency }
usage-money-uncapped = 已花费 { $used } { $currency }，无上限
usage-stale = 读取于 { $age }前，此后的用量未计入。{ $how }
refresh-claude = 要刷新，请在 Claude Code 中运行 /usage，或运行 `bellboard usage --refresh`。
refresh-codex = 要刷新，请向 Codex 发送一条提示词。
usage-none = 尚未读取到配额。
usage-none-hint = 使用订阅账户登录后才有限额数据，数据来自 Codex 的回复，以及 Claude Code 的状态行或 /usage。
usage-none-hint-cli = 使用订阅账户登录后才有限额数据。请运行 `bellboard setup statusline`，或在 Claude Code 中运行 /usage，或向 Codex 发送一条提示词。
usage-no-such-limit = 没有名为 { $name } 的限额。现有的限额：{ $names }。
usage-refresh-failed = 无法为 { $folder } 运行 `claude -p /usage`：{ $cause }。
usage-not-signed-in = Claude Code 的配置文件夹均未使用订阅账户登录，因此未获取任何数据。
usage-chart = 本周期的用量及预测
usage-warning-title = { $limit }配额已用 { $percent }%
usage-connecting = 正在读取限额…

## Set-up

part-statusline = 状态行
part-hooks = 钩子
part-skill = /remaining
part-tabs = 选项卡说明
part-copilot = Copilot 的旋转图标
part-old_hooks = 冲突的钩子
part-about-statusline = 从 Claude Code 获取精确的上下文和配额数据。你自己的状态行仍会显示。
part-about-hooks = 一个 Claude Code 插件，可更早显示待处理的工具、指出错误类型，且无需在终端中输入即可重命名会话。
part-about-skill = 一个用于输出用量报告的 Claude Code 命令。
part-about-tabs = 让标记在你自定义了选项卡说明时也能显示。
part-about-copilot = 关闭会遮住 Bellboard 标记的进度标记。
part-about-old_hooks = 移除你自己的会写入标记的钩子。撤销即可还原。

setup-done = { $path } 中已有此项。
setup-missing = { $path } 中还没有此项。
setup-removed = { $path } 中曾有此项，但已被移除。
setup-outdated = { $path } 中已有此项，但形式不同。
setup-linked = { $path } 是一个链接，它指向的文件本来就会被更改。
setup-no-binary = 它运行的程序 { $path } 已不存在或无法运行。运行 `bellboard setup` 可还原。
setup-nowhere = 不需要：未找到该程序的设置。
setup-tabs-default = 不需要：{ $path } 未设置选项卡说明。
setup-tabs-hidden = { $path } 设置的选项卡说明会隐藏标记。
setup-copilot-competes = { $path } 未关闭 Copilot 自己的进度标记。
setup-own-skill = 你已有自己的 /remaining，因此不改动 { $path }。
setup-old-hooks = { $path } 中有钩子会写入冲突的标记。运行 `bellboard setup old-hooks` 可移除它们，加上 --undo 可还原。
setup-will-take-hooks = { $path } 中有会写入标记的钩子。它们的其他功能也会随之停止。
setup-will-put-back = 你的钩子将还原到 { $path }。
setup-other-command = 新命令将写入 { $path }。
setup-command-runs-us = 不改动 { $path }：新命令本身就会运行 `bellboard statusline`。
setup-own-plugin = 不改动 { $path }：该文件夹中有你自己的插件。
setup-record-damaged = 配置记录 { $path } 已损坏，撤销时会遗漏 tabs、copilot 和 old-hooks。仍可通过 `bellboard setup --restore` 还原备份。
setup-no-old-hooks = { $path } 中没有会写入标记的钩子。
setup-not-our-file = { $path } 与 Bellboard 写入的内容不同，因此不作改动。删除该文件即可重新写入。
setup-not-our-wrapper = { $path } 中的状态行以自定义方式运行 Bellboard。请手动编辑该命令。
setup-hooks-disabled = 不改动 { $path }：Claude Code 的设置中有 disableAllHooks，它会停用状态行和钩子。
setup-no-shell = 不改动 { $path }：这些命令需要 Git Bash，但未找到。
setup-read-only = { $path } 是只读的，因此不作改动。
setup-folder-read-only = 不改动 { $path }：其文件夹 { $folder } 是只读的。
setup-owned = 不改动 { $path }：{ $marker } 表明其文件夹由其他工具管理。
setup-unusable = 无法使用 { $path }：{ $cause }。请更正该文件，或只指定其他部分。
setup-not-json = 第 { $line } 行第 { $column } 列不是有效的 JSON（{ $cause }）
setup-not-an-object = 文件中没有 JSON 对象
setup-not-text = 文件既不是 UTF-8，也不是带 BOM 的 UTF-16
setup-blank = 文件内容为空白，而只有文件不存在才视为没有设置
setup-odd-value = Bellboard 无法识别 { $key } 的格式
setup-too-large = 超过 { $limit } MiB 的上限
setup-will-undo = 将从 { $path } 中移除此项。
setup-left-alone = { $path } 中的此项已与 Bellboard 写入时不同，因此不作改动。
setup-nothing-installed = 没有需要移除的 Bellboard 内容。
setup-will-restore = 将先备份 { $path }，再替换它。
setup-same-as-backup = { $path } 与该备份相同。
setup-no-backups = 没有备份。每次更改你的文件前都会创建备份。
setup-no-such-backup = 没有备份“{ $backup }”。运行 `bellboard setup --restore` 可列出备份。
setup-which-backup = 要还原哪一个？
setup-no-backup-picked = 未作任何更改。请用编号指定备份：`bellboard setup --restore 1`。
setup-file-changed = { $path } 在预览后发生了变化，因此不作改动。请重新运行配置。
setup-changed-meanwhile = 有文件在预览后发生了变化，因此未写入任何内容。请重新运行配置。
setup-edit = 修改
setup-confirm = 要写入这些更改吗？[y/N]
setup-unanswered = 未作任何更改：没有收到回答。在脚本中请加上 --yes。
setup-unchanged = 未作任何更改。
setup-installed = 已完成。钩子和 /remaining 将在新会话中加载。运行 `bellboard setup --undo` 可全部移除。
setup-installed-editor = 已完成。钩子和 /remaining 将在新会话中加载。运行“Bellboard: 撤销附加功能”可全部移除。
setup-in-order = 无需操作
setup-applied = 已完成。
setup-pick = 选择要配置的附加功能。写入前会先显示差异。
setup-pick-undo = 选择要移除的附加功能。写入前会先显示差异。
setup-pick-backup = 选择备份。写入前会先显示差异。
setup-document = Bellboard 配置
setup-ask = 要写入编辑器中显示的更改吗？
setup-write = 写入更改
setup-cancel = 取消
setup-offer = Bellboard 的可选附加功能可提供精确的上下文和配额数据，并让 Copilot CLI 的标记更稳定。写入前会先显示差异，之后也可以撤销。
setup-offer-review = 查看…
setup-offer-never = 不再询问
setup-offer-line = 配置可选的附加功能…

## Uninstalling

uninstall-will-untint = 将从 { $path } 中移除着色。
uninstall-plan = 将停止引擎、清除其标记，并删除 { $path }。
uninstall-with-data = 将删除设置以及 { $path } 中存储的所有内容，包括备份。
uninstall-keeps-data = 设置以及 { $path } 中存储的内容将保留。加上 --data 可将其删除。
uninstall-confirm = 要卸载 Bellboard 吗？[y/N]
uninstall-fix-runs = Claude 仍在修复 { $name }。请等它完成或将其停止，然后再卸载。
uninstall-incomplete = 引擎已停止，但上面提到的某个文件无法还原。Bellboard 自己的文件已保留，以便你重试。
uninstall-done =
    { $windows ->
        [0] Bellboard 已卸载。请同时从编辑器中移除其扩展，否则它会随编辑器再次启动。
       *[other] Bellboard 已卸载，在已打开的窗口中也不再工作。请在重新加载这些窗口前移除其扩展，否则它会再次启动。
    }
uninstalled = Bellboard 已卸载。
view-removed = Bellboard 已卸载。请移除扩展，或重新加载窗口以再次启动它。

## Projects

maker-claude = Claude
maker-codex = Codex
maker-copilot = Copilot
maker-other = 命令
doing-needs_you =
    { $count ->
        [1] { $agent } 等你处理
       *[other] { $agent }：{ $count } 个等你处理
    }
doing-working =
    { $count ->
        [1] { $agent } 工作中
       *[other] { $agent }：{ $count } 个工作中
    }
doing-done = { $agent } 已完成
doing-failed = { $agent } 已失败
doing-finished = { $time } 完成
doing-finished-after = { $time } 完成，历时 { $length }

stage-not_committed = 未提交
stage-not_pushed = 未推送
stage-not_merged = 未合并
stage-clean = 干净
operation-rebase = 正在变基
operation-patches = 正在应用补丁
operation-merge = 正在合并
operation-cherry_pick = 正在 cherry-pick
operation-revert = 正在还原提交
operation-bisect = 正在二分查找
git-empty = 尚无提交
git-committed = 已提交
git-pushed = 已推送
git-gone = 上游已删除
git-pushes-unknown = 此克隆未保留远程分支的副本，无法得知哪些内容已推送
git-no-remote = 无远程仓库
git-no-upstream = 无上游
git-detached = 分离于 { $commit }
git-conflicts = { $count } 个文件有冲突
git-changed = { $count } 个文件已更改
git-untracked = { $count } 个未跟踪的文件或文件夹
git-unpushed = { $count } 个提交未推送
git-behind = 落后 { $upstream } { $count } 个提交
git-unmerged = { $count } 个提交未并入 { $default }
git-merged = 所有提交均已并入 { $default }
git-level = 与 { $upstream } 一致
git-upstream-gone = { $upstream } 已被删除
git-lacks-upstream = 此分支没有上游
git-lacks-default = 默认分支未知
git-lacks-remote = 此仓库没有远程仓库
git-no-repository = 无仓库
git-absent = 无 git
git-absent-detail = 在 PATH 中找不到 git。
git-untrusted = 不受信任
git-untrusted-detail = Bellboard 不会在不受信任的工作区中运行 git 命令。
git-slow = git 无响应
git-slow-detail = 仓库过大，或其所在磁盘无响应。
git-failed = git 出错
git-shared = 共用工作目录
git-shared-with = 与 { $names } 使用同一个工作目录，可能会互相覆盖更改。

fault-missing = 缺失
fault-missing-detail = 已被移动或删除。
fault-incomplete = 有文件夹缺失
fault-incomplete-detail = 其中一个文件夹已不存在或无响应。
fault-unreachable = 无响应
fault-unreachable-detail = 其所在磁盘拒绝访问或无响应。

project-unknown = 该项目已不在列表中。
project-none = 此窗口未打开文件夹。
project-closed = 该项目的窗口已关闭。
project-missing = { $path } 已不存在。
project-silent = { $path } 所在的磁盘无响应。
project-other-tab = { $name } 已在另一个标签页中打开。受浏览器限制，需要你自己切换过去。
project-is-closed = 已关闭
project-state-open = 已打开
project-state-closed = 最近
project-state-muted = 已静音
project-this-window = 此窗口
project-muted = 已静音：不提醒，也不固定到状态栏
project-desktop = 桌面 { $number }
project-moving = 正在移动其桌面…
project-opened = 上次打开于 { $age }前
project-copied = 已复制 { $path }
project-added = { $name } 已在项目列表中。
project-removed = { $path } 已隐藏，再次打开后会重新显示
project-new-window = 在新窗口中打开
projects-open = 已打开
projects-closed = 最近
projects-empty = 还没有项目。
projects-open-folder = 打开文件夹…
projects-switch = 转到项目的窗口，或打开项目
projects-no-history = 编辑器未提供最近打开列表。
projects-clear = 要清空项目列表吗？
projects-clear-detail = 已打开和已静音的项目会保留。不会改动任何文件夹，徽章也会保留。其他项目可通过“导入最近的项目”找回。
projects-clear-confirm = 清空列表
projects-imported =
    { $count ->
        [0] 编辑器的最近打开列表中没有新项目。
       *[other] 已添加 { $count } 个项目。
    }
projects-removed =
    { $count ->
        [0] 没有缺失的项目。
       *[other] 已移除 { $count } 个缺失的项目。
    }
projects-no-desktops = 尚不知道任何窗口所在的桌面，列表暂按上次打开时间排序。
sort-desktop = 按桌面
sort-opened = 按上次打开时间
sort-name = 按名称
sort-own = 按自定义顺序

move-not-open = 列表按桌面排序时，只有已打开的项目才能调整位置。
move-unplaced = Bellboard 还不知道 { $name } 在哪个桌面。请在其窗口中单击一下。
move-busy = 另一个桌面仍在移动中。
move-unconfirmed = 桌面未移动：窗口管理器没有执行此操作。
move-no_permission = 桌面未移动：请在“系统设置 › 隐私与安全性 › 辅助功能”中允许你的编辑器，然后重试。
move-other_display = 桌面未移动：这两个桌面在不同的显示器上。
move-called_off = 桌面未移动：放到那里可能会形成分屏浏览。
move-failed = 桌面未移动：{ $cause }。
move-announced = { $name } 现在排第 { $number } 位，共 { $count } 个

update-ready = Bellboard 已更新到 { $version }，且此窗口的智能体均已空闲。重新加载窗口即可使用新版本。

## Pull requests

checks-passing = 通过
checks-failing = { $count } 项失败
checks-running = 运行中
checks-none = 无检查
checks-unknown = 检查状态未知
review-approved = 已批准
review-changes_requested = 要求更改
review-needs_review = 待评审
review-commented = 已评论
review-none = 无评审
base-conflicts = 有冲突
base-must_update =
    { $count ->
        [0] 落后
       *[other] 落后 { $count }
    }
base-behind = 落后 { $count }
base-up_to_date = 已是最新
base-ready = 可合并
base-blocked = 受阻
base-unknown = 尚未确定
standing-ready = { $count } 个可合并
standing-failing = { $count } 个失败
standing-conflicts = { $count } 个有冲突
standing-changes_requested = { $count } 个被要求更改
standing-behind = { $count } 个落后
standing-running = { $count } 个运行中
standing-awaiting_review = { $count } 个待评审
standing-blocked = { $count } 个受阻
standing-draft = { $count } 个草稿
standing-ready-detail = 全部通过，GitHub 允许合并。
standing-failing-detail = 有检查未通过。
standing-conflicts-detail = 此分支与其基础分支有冲突。
standing-changes_requested-detail = 有评审者要求更改。
standing-behind-detail = 此仓库要求分支更新到最新后才能合并。
standing-running-detail = 检查仍在运行。
standing-awaiting_review-detail = 必须经过评审，或已请求评审。
standing-draft-detail = 尚未标记为可供评审。
opinion-approved = { $name } 已批准
opinion-changes_requested = { $name } 要求更改
opinion-commented = { $name } 发表了评论
opinion-requested = 已请求 { $name } 评审
opinion-unnamed = 某位评审者

pulls-loading = 正在查询 GitHub…
pulls-empty = 没有未关闭的拉取请求。
pulls-empty-hint = 你的拉取请求以及请你评审的拉取请求会显示在这里。
pulls-updated = { $age }前更新
pulls-updating = 正在更新…
pulls-others = 其他
pulls-checked-out = 已在此处签出
pulls-sign-in = 登录 GitHub
pulls-try-again = 重试
pulls-set-enterprise = 要在编辑器中登录 { $host }，请将 github-enterprise.uri 设为其地址。也可以运行 `gh auth login --hostname { $host }`。
pulls-count = { $count } 个拉取请求
pulls-asking = { $count } 个请你参与
pulls-asking-detail = 有人请你评审，或已指派给你。
pull-draft = 草稿
pull-draft-title = 草稿：{ $title }
pull-ghost = ghost
pull-opened = 由 { $author } 创建，{ $age }前更新
pull-branches = 从 { $branch } 合并到 { $base }
pull-asks-review = 请你评审
pull-assigned = 已指派给你
pull-checks = { $passing } 项通过，{ $failing } 项失败，{ $running } 项运行中
pull-threads = { $count } 个未解决的对话
pull-behind = 落后 { $base } { $count } 个提交
pull-more = 另有 { $count } 项
pull-checked-out = 签出位置
pull-agent = 此分支上的智能体：{ $state }
pull-checking-out = 正在签出…
pull-copied = 已复制 { $text }
pull-gone = 该拉取请求已不在列表中。
pull-no-clone = 没有项目是该仓库的克隆。

github-signed-out = 你尚未登录 { $host }。请通过编辑器登录，或运行 `gh auth login`。
github-refused = { $host } 拒绝了令牌（{ $cause }）。请运行 `gh auth login`，或重新登录。
github-offline = 无法连接 { $host }：{ $cause }。
github-limited = 已达到 { $host } 的速率限制。
github-limited-until = 已达到 { $host } 的速率限制。Bellboard 将于 { $time } 再次查询。
github-failed = { $host } 出错：{ $cause }。
github-no-answer = 返回的内容不是查询结果
github-partial = { $host } 只返回了部分结果：{ $cause }
github-too-many = 仅列出最新的 { $count } 个拉取请求，你的优先。

check-out-ask = 要签出 { $branch } 吗？
check-out-agent = 有智能体正在此工作目录中工作。签出会改变它正在使用的文件。
check-out-changes = 有未提交的更改。这些更改会被带到该分支；如果 git 做不到，则不作任何改动。
check-out-unsure = git 未报告是否有未提交的更改。即使有，也不会丢失。
check-out-not-here = 此窗口未打开该仓库的克隆。
check-out-busy = 正在签出另一个拉取请求。
check-out-created = 已将 #{ $number } 签出为新分支 { $branch }。
check-out-forwarded = 已签出 { $branch }，并已更新至与 #{ $number } 一致。
check-out-level = 已签出 { $branch }，它与 #{ $number } 一致。
check-out-ahead = 已签出 { $branch }。它包含 #{ $number } 中没有的提交。
check-out-diverged = 已签出 { $branch }，但未更新：它与 #{ $number } 已分叉。
check-out-failed = 无法签出 #{ $number }：{ $cause }。
check-out-no-name = 名称 { $names } 已被其他分支占用
git-not-found = 在 PATH 中找不到 git
git-timed-out = git 未在十分钟内完成

flaw-conflicts = 冲突
flaw-behind = 分支落后
flaw-checks = 检查失败
flaw-feedback = 评审意见
progress-needs_you = 等你处理
progress-needs_trust = 等你处理
progress-fixing = 修复中
progress-starting = 修复中
progress-ending = 正在结束
progress-needs_trust-detail = Claude Code 正在终端中询问你是否信任此文件夹。
progress-fixing-detail = Claude 正在单独的工作树中修复。
progress-starting-detail = 正在为 Claude 创建工作树。
progress-ending-detail = 正在结束 Claude 的会话，并检查其工作树中是否留有工作成果。
fix-ask = 要用 Claude 修复 { $name } 吗？
fix-confirm = 修复并强制推送
fix-session-name = 修复 { $name }
fix-trust-terminal = 是否信任此文件夹？
fix-trust = 你信任该文件夹后，修复就会继续。
fix-runs = Claude 已在修复该拉取请求。
fix-over = 该修复已结束。
fix-no-session = 该修复的会话尚未启动。
fix-no-report = 该拉取请求最近没有已结束的修复。
fix-no-words = Claude 没有留下摘要。
fix-unwatched = watch_claude 关闭时无法跟踪修复。
fix-taken = 有会话或窗口正在使用 { $path }。请先将其关闭。
fix-failed = 无法修复 { $name }：{ $cause }。
fix-no-branch = 其分支已被删除
fix-not-trusted = 尚未在 Claude Code 中信任该文件夹
fix-not-a-worktree = 它不是此克隆的工作树
fix-still-runs = 修复 { $name } 的会话尚未停止。请再次尝试“停止”，或选择“观看”并在会话中将其结束。
fix-end-finished = Claude 已处理完 { $name }。
fix-end-stopped = 对 { $name } 的修复已停止。
fix-end-vanished = Claude 修复 { $name } 的会话在完成前就已结束。
fix-end-not_started = 对 { $name } 的修复未能启动。
fix-end-cut_off = 由于 Bellboard 的引擎中途退出，对 { $name } 的修复未能启动。请重新发起。
fix-quote = “{ $words }”
fix-open-worktree = 打开工作树
kept-changes = 其工作树保留在 { $path }，因为其中有未提交的更改。
kept-ignored = 其工作树保留在 { $path }，因为其中有被 git 忽略的 { $cause }。
kept-operation = 其工作树保留在 { $path }，因为其中正在进行变基或合并。
kept-commits = 其工作树保留在 { $path }，因为其中有 GitHub 上没有的提交。
kept-in-use = 其工作树保留在 { $path }，因为它正被使用。
kept-unsure = 其工作树保留在 { $path }，因为无法确认其中的内容都已在 GitHub 上（{ $cause }）。

## Other hosts

host-connecting = 正在连接 { $host }…
host-connected = 已连接 { $host }。
host-out_of_reach =
    { $count ->
        [0] 无法连接 { $host }：{ $cause }。
       *[other] 无法连接 { $host }（此前那里有 { $count } 个会话等你处理）：{ $cause }。
    }
host-duplicate = { $host } 就是本机，或已用另一个名称列出。
host-not_followed = 只有在窗口、仪表板或 `bellboard watch` 打开时，或运行 `bellboard engine start` 后，才会跟踪 { $host }。
host-project = { $host } 上的 { $project }
host-says = 在 { $host } 上：{ $message }
host-no-ssh = 在 PATH 中找不到 ssh
host-no-bellboard = 该主机未安装 Bellboard
host-silent = 该主机已停止响应
host-closed = 连接已关闭
host-too-old = 本机的 Bellboard 无法跟踪该主机上的 { $version } 版。请在两端都更新
host-garbled = 无法解析该主机发来的内容。请在两端都更新 Bellboard
host-unanswered = { $host } 无响应。
fix-host = 请确保 `ssh -o BatchMode=yes { $host } bellboard --version` 在本机无需交互即可运行。

## Badges

badge-name = Bellboard 项目
badge-described = { $color }，{ $icon }
badge-click = 单击以自定义
badge-spoken = 项目 { $name }：{ $badge }
badge-not-a-color = “{ $value }”不是颜色。请输入颜色值，例如 #ff8800。
badge-not-an-icon = 没有名为“{ $value }”的图标。
badge-seed-too-long = 种子最多可包含 { $most } 个字符。
badge-title = 自定义 { $name }
badge-preview = 预览
badge-color = 颜色
badge-icon = 图标
badge-auto = 自动
badge-auto-is = 自动：{ $value }
badge-custom = 自定义颜色
badge-custom-digits = 自定义颜色，格式为 #rrggbb
badge-search = 搜索图标，例如“钱”或“电话”
badge-no-match = 没有与“{ $query }”匹配的图标。
badge-in-use = 已被 { $names } 使用
badge-legend = 圆点表示已被其他项目使用。
badge-family = 此图标也用于 { $names }。
badge-current = 当前
badge-pick-color = 为 { $name } 选择颜色，或输入颜色值，例如 #ff8800
badge-pick-icon = 为 { $name } 选择图标
badge-seed = 可输入任意文本。相同的种子会得到相同的图标，留空则使用最初的图标。
badge-forget = 要清除所有项目的颜色和图标吗？
badge-forget-detail = 每个项目都会根据名称重新获得颜色和图标。
badge-forget-automatic = 保留我的选择
badge-forget-all = 一并清除我的选择

hue-red = 红色
hue-orange = 橙色
hue-yellow = 黄色
hue-olive = 橄榄绿
hue-lime = 青柠绿
hue-green = 绿色
hue-mint = 薄荷绿
hue-teal = 青色
hue-sky = 天蓝色
hue-blue = 蓝色
hue-violet = 紫色
hue-magenta = 品红色
hue-pink = 粉色
hue-sand = 沙色

icons-things = 物品
icon-archive = 档案盒, 归档, 箱子, 存储, crate
icon-beaker = 烧杯, 烧瓶, 实验室, 科学, 实验, 测试
icon-book = 书, 阅读, 文档, 手册
icon-bookmark = 书签, 丝带, 收藏
icon-briefcase = 公文包, 工作, 职业, 商务, 客户
icon-coffee = 咖啡, 杯子, 茶, 饮料, 休息, java
icon-compass = 指南针, 方向, 导航, 探索
icon-gift = 礼物, 礼品, 生日, 奖励
icon-jersey = 球衣, 衬衫, 运动, 球队, 衣服
icon-key = 钥匙, 密码, 密钥, 登录, 认证, auth
icon-lightbulb = 灯泡, 想法, 灵感, 灯, 光
icon-lock = 锁, 挂锁, 安全, 私密, 认证, auth
icon-magnet = 磁铁, 吸引, 拉取
icon-package = 包裹, 软件包, 箱子, 物流, 快递, 商店
icon-paintcan = 油漆桶, 油漆, 桶, 主题, 设计
icon-pinned = 图钉, 固定, 置顶, 公告
icon-plug = 插头, 电源, 插件, 连接, 插座, socket
icon-rocket = 火箭, 发射, 太空, 部署, 快速
icon-shield = 盾牌, 安全, 保护, 防护
icon-symbol-ruler = 尺子, 测量, 尺寸
icon-tag = 标签, 标牌, 价格, 发布, 商店
icon-telescope = 望远镜, 天文, 太空, 研究, 观察
icon-tools = 工具, 扳手, 螺丝刀, 修理, 构建
icon-trash = 垃圾桶, 回收站, 废弃, 垃圾, 临时
icon-wand = 魔杖, 魔法, 巫师, 向导
icon-watch = 手表, 时钟, 时间, 计时器

icons-nature = 自然与生物
icon-bug = 虫子, 昆虫, 甲虫, 问题, 调试, bug
icon-cloud = 云, 天气, 天空, 托管
icon-eye = 眼睛, 观看, 查看, 视图, 监控
icon-globe = 地球, 世界, 全球, 互联网, 网站, web
icon-heart = 爱心, 爱, 健康, 喜欢
icon-hubot = 仿生人, 机器人, 助手, android, bot
icon-octoface = 猫, 动物, 章鱼猫, 宠物, octocat
icon-robot = 机器人, 人工智能, 智能体, 自动化, bot, ai, agent
icon-ruby = 红宝石, 宝石, 钻石, 珠宝, ruby, gem
icon-snake = 蛇, 动物, 蟒蛇, python
icon-sparkle = 闪光, 星星, 闪耀, 魔法, ai
icon-squirrel = 松鼠, 动物, 坚果, 发布, ship it
icon-star-full = 星星, 收藏, 评分
icon-symbol-event = 闪电, 雷电, 电力, 快速, 事件
icon-terminal-linux = 企鹅, 动物, 鸟, linux, tux
icon-terminal-debian = 漩涡, 螺旋, debian

icons-work = 工作与财务
icon-calendar = 日历, 日期, 日程, 预订, 活动
icon-checklist = 清单, 待办, 任务, 列表, todo
icon-clippy = 剪贴板, 粘贴, 表单, 问卷
icon-credit-card = 信用卡, 钱, 支付, 账单, 银行, 商店, 结账
icon-dashboard = 仪表, 仪表板, 仪表盘, 速度, 计量
icon-graph = 柱状图, 统计, 分析, 报表
icon-graph-line = 折线图, 趋势, 股票, 钱, 金融, 分析
icon-graph-scatter = 散点图, 数据, 科学, 点
icon-inbox = 收件箱, 托盘, 队列, 接收
icon-law = 天平, 法务, 法律, 公正, 平衡
icon-library = 图书馆, 书籍, 书架, 合集, 库
icon-mortar-board = 学位帽, 毕业, 学校, 学习, 课程, 大学
icon-note = 便笺, 备忘录, 便利贴, 文本
icon-notebook = 笔记本, 日志, 日记, jupyter
icon-percentage = 百分号, 百分比, 折扣, 钱, 促销, 税
icon-pie-chart = 饼图, 份额, 预算, 统计
icon-project = 看板, 项目, 计划, kanban
icon-table = 表格, 电子表格, 网格, 数据
icon-target = 靶子, 目标, 瞄准, 靶心
icon-verified = 印章, 徽章, 证书, 已批准

icons-people = 人物与消息
icon-account = 账户, 账号, 用户, 个人资料, 头像
icon-broadcast = 广播, 信号, 直播, 串流, 无线
icon-call-outgoing = 电话, 通话, 呼叫, 语音
icon-comment = 对话气泡, 评论, 消息, 聊天
icon-comment-discussion = 对话, 聊天, 论坛, 讨论, 客服
icon-feedback = 反馈, 意见, 评价, 发言
icon-live-share = 共享, 分享, 协作, 一起
icon-mail = 信封, 邮件, 电子邮件, 信件, 邮政, email
icon-megaphone = 喇叭, 公告, 营销, 新闻
icon-mention = @ 符号, 提及, 电子邮件, 用户名
icon-organization = 人群, 团队, 小组, 公司, 社区
icon-person = 人物, 用户, 人类, 个人
icon-quote = 引号, 引用, 博客, 写作
icon-rss = 订阅源, rss, 博客, 新闻, 播客
icon-send = 纸飞机, 发送, 消息, 飞行
icon-smiley = 笑脸, 表情, 开心, 有趣, emoji
icon-thumbsup = 点赞, 喜欢, 投票, 赞成

icons-devices = 设备
icon-chip = 芯片, 处理器, cpu, 硬件, 嵌入式
icon-circuit-board = 电路板, 电子, 硬件, 固件
icon-database = 数据库, 存储, 数据, sql
icon-desktop-download = 下载, 桌面, 安装程序, 更新
icon-device-camera = 相机, 照片, 图片
icon-device-camera-video = 摄像机, 影片, 电影, 录制
icon-device-mobile = 手机, 电话, 移动端, 智能手机, 安卓, 应用, ios, android, app
icon-game = 手柄, 游戏, 控制器, 玩, 游戏机
icon-mic = 麦克风, 语音, 音频, 播客, 讲话
icon-radio-tower = 信号塔, 天线, 网络, 信号
icon-record-keys = 键盘, 打字, 按键, 输入
icon-save = 软盘, 保存, 备份, 复古
icon-server = 服务器, 机架, 后端, 托管, api
icon-server-environment = 专用设备, 服务器, 基础设施, 环境
icon-vm = 显示器, 屏幕, 电脑, 桌面, 虚拟机
icon-vr = 头显, 虚拟现实, 眼镜, vr, 3d

icons-code = 代码
icon-browser = 浏览器, 网站, 网页, 前端, web
icon-code = 尖括号, 代码, 源码, html
icon-extensions = 方块, 扩展, 插件, 模块
icon-file-binary = 二进制文件, 比特, 字节, 编译器
icon-filter = 漏斗, 筛选, 过滤, 管道, 筛子
icon-gear = 齿轮, 设置, 引擎, 配置
icon-github-action = 工作流, 流水线, 自动化, action, ci
icon-json = 花括号, 大括号, 对象, json, api
icon-layers = 图层, 堆栈, 平台
icon-link = 链条, 链接, 区块链, url
icon-markdown = markdown, 文档, 文本, readme
icon-pulse = 脉搏, 心跳, 健康, 监控, 活动
icon-python = python, 语言, 脚本
icon-regex = 正则表达式, 模式, 解析器, 匹配, regex
icon-repo-forked = 分叉, 复刻, 分支, 拆分, fork
icon-search = 放大镜, 搜索, 查找, 索引
icon-settings = 滑块, 设置, 控件, 调音台, 配置
icon-symbol-method = 立方体, 方块, 模型, 3d
icon-symbol-numeric = 井号, 数字, 频道, 数学, 哈希
icon-symbol-operator = 计算器, 数学, 运算符, 钱, 算术
icon-terminal-bash = shell, 终端, 命令行, bash, cli
icon-type-hierarchy = 层级, 树, 网络, 结构

icons-arts = 艺术与地点
icon-color-mode = 半月, 对比度, 主题, 深色, 浅色
icon-edit = 铅笔, 写作, 编辑, 绘画, 博客
icon-file-media = 图片, 图像, 照片, 图库
icon-symbol-misc = 形状, 几何, 设计, 绘图
icon-home = 房子, 家, 主页, 建筑, 房产
icon-location = 定位针, 位置, 地点, 地址, gps
icon-map = 地图, 旅行, 地理, 路线
icon-milestone = 路标, 方向, 路线图, 里程碑
icon-mirror = 镜子, 镜像, 反射, 副本, 代理
icon-music = 音乐, 音符, 歌曲, 音频
icon-piano = 钢琴, 琴键, 乐器, 音乐
icon-play-circle = 播放, 视频, 播放器, 媒体
icon-symbol-color = 调色板, 颜色, 色彩, 颜料, 艺术, 设计
icon-text-size = 字母, 字体, 排版, 语言, 文本
icon-unmute = 扬声器, 声音, 音频, 音量

## Settings

section-general = 常规
section-agents = 智能体
section-marks = 选项卡标记
section-commands = 其他命令
section-sessions = 会话
section-alerts = 提醒
section-sounds = 声音
section-heat = 热度
section-quota = 配额
section-projects = 项目与徽章
section-pulls = 拉取请求
section-extras = 附加功能

setting-language = 视图、提醒和报告的语言。`auto` 跟随编辑器，在终端中则跟随系统。命令标题和设置始终跟随编辑器。
setting-alerts = 提醒的总开关。关闭后，会话不再有弹出消息、通知、再次提醒或声音，也不运行提醒命令。标记不受影响。
setting-showSessionsView = 在侧边栏中显示“会话”视图。
setting-showPullsView = 在侧边栏中显示“拉取请求”视图。仅在该视图打开时查询 GitHub。
setting-showUsageView = 在侧边栏中显示“用量”视图。
setting-showProjectsView = 在侧边栏中显示“项目”视图。
setting-watch_claude = 显示 Claude Code 的会话。
setting-watch_codex = 显示 Codex 的会话。
setting-watch_copilot = 显示 Copilot CLI 的会话。
setting-codex_homes = 要额外读取的 Codex 配置文件夹。默认文件夹、`CODEX_HOME` 以及编辑器终端中的智能体所用的文件夹会被自动找到。
setting-copilot_homes = 要额外读取的 Copilot CLI 配置文件夹。默认文件夹、`COPILOT_HOME` 以及编辑器终端中的智能体所用的文件夹会被自动找到。
setting-watched_commands = 要监视的命令，以可执行文件或脚本的名称指定，其状态根据输出推测。不支持 macOS。
setting-sample_seconds = 每隔多少秒测量一次受监视命令的输出。
setting-quiet_seconds = 受监视的命令持续多少秒无输出才算已完成。
setting-least_burst_bytes = 受监视的命令输出多少字节才算工作中。
setting-forget_seconds = 受监视的命令持续多少秒无输出后，Bellboard 会丢弃此前不足以计入的少量输出。在启动或完成后的同样时长内，除非你有输入，否则短暂的输出会被忽略。
setting-mark_long_commands = 耗时较长的 shell 命令在非活动终端中结束时，标记其选项卡。
setting-long_command_seconds = shell 命令运行多少秒才算耗时较长。
setting-long_command_spinner = 耗时较长的 shell 命令运行期间，在其选项卡上显示旋转图标。
setting-ring_bell = 每次出现“等你处理”或“未查看”标记时触发终端响铃。在编辑器中开启此项时，还会开启编辑器的响铃图标和提示音，除非你已自行设置过它们。
setting-claude_config_dirs = 要额外读取的 Claude Code 配置文件夹。默认文件夹、`CLAUDE_CONFIG_DIR` 以及编辑器终端中的智能体所用的文件夹会被自动找到。`~` 表示你的主文件夹。
setting-mark_tabs = 在每个智能体的终端选项卡上显示其状态。
setting-mark_other_terminals = 同时标记编辑器外的终端。某些终端会将这些标记显示为通知。
setting-context_amber_percent = 上下文占用率达到此百分比时显示为琥珀色。如果此值高于红色阈值，两者都将使用默认值。
setting-context_red_percent = 上下文占用率达到此百分比时显示为红色。
setting-own_status_line = 如果你没有为 Claude Code 设置自己的状态行，则输出一个包含模型、上下文和限额的简短状态行。
setting-spool_days = 状态行和钩子留下的文件的保留天数。
setting-marks_by_hooks = 由 Claude Code 的钩子绘制其标记，适用于引擎无法写入的终端。需要先运行 `bellboard setup hooks`。这类标记只在下次触发钩子时变化，查看或批准时不会变化。
setting-owned_folder_markers = 如果某个文件夹含有以其中任一名称命名的文件，配置过程就不会在该文件夹下写入任何内容。
setting-focus_recent_percent = 计算专注度时，如果对话末尾这一比例的内容涉及某个文件，该文件就算仍在使用。
setting-heat_linger_minutes = 会话结束后，其热度保留的分钟数。
setting-account_labels = 你为各账户自定义的标签，按其配置文件夹指定，例如 `~/.claude-work`。
setting-alert_needs_you = 有会话等你处理时提醒。
setting-alert_parked = 配额用尽的会话在限额重置两分钟后仍未继续时提醒。
setting-alert_delay_seconds = 等待或完成状态持续多少秒后才提醒。
setting-system_notifications = 没有编辑器窗口获得焦点时，使用系统通知而非弹出消息来提醒。
setting-alert_command = 每次提醒时运行的 shell 命令，提醒内容以 JSON 形式传入 stdin。
setting-alert_command_seconds = 提醒命令最多可运行的秒数，超时即被终止。
setting-remind_needs_you = 会话仍在等你处理时再次提醒，仅一次。
setting-remind_asked = 以提问结尾的回复未得到回答时再次提醒，仅一次。
setting-reminder_minutes = 再次提醒或“稍后提醒”的等待分钟数。
setting-sounds = 提醒的声音：`off`（关闭）、`chime`（提示音）或 `spoken`（语音播报）。远程窗口会改用终端响铃。
setting-sound_question = 智能体提问时播放声音。
setting-sound_approval = 智能体需要批准时播放声音。
setting-sound_finish = 发出完成或失败的提醒时播放声音。
setting-sound_question_file = 用你自己的文件代替提问提示音：mp3、wav 或 ogg，不超过 5 MB。
setting-sound_approval_file = 用你自己的文件代替批准提示音。
setting-sound_finish_file = 用你自己的文件代替完成提示音。
setting-speech_language = 语音播报的语言。`auto` 表示与 Bellboard 的语言相同。
setting-suggest_names = Claude Code 完成一轮时建议名称，每个会话最多两次。这会消耗少量配额。
setting-name_template = 建议名称的格式，由 `{ "{task}" }`、`{ "{kind}" }`、`{ "{project}" }` 和 `{ "{clock}" }` 组成。
setting-pinWaiting = 将等待最久的会话固定在状态栏中，直到它得到回应。
setting-offerExtras = 在有帮助时推荐可选的附加功能，例如精确的上下文和配额数据。
setting-showHeat = 在状态栏中显示热度。
setting-heatShows = 热度项显示的数值：`context`、`five_hour`、`weekly` 和 `focus` 的任意组合。
setting-heatNumber = 在热度项的火焰旁显示数值。
setting-heatHidesWhenCold = 热度为“冷”时隐藏热度项。
setting-heatAnimation = 热度达到“热”及以上时让火焰闪动。
setting-heatFollows = 热度跟随的指标：`context`、`five_hour`、`weekly`，或其中最热的一项（`hottest`）。限额未知时改为跟随上下文。
setting-heatBasis = 上下文占用率的计算基准：按智能体的显示（`agent`）、整个上下文窗口（`window`）或压缩阈值（`compaction`）。
setting-heatCompactionPercent = 智能体开始压缩时的百分比，以它显示的数值为准。设为 0 则使用该智能体已知的预留量。
setting-heatBands = 各热度等级的起始百分比。默认值为 warm（温）25、toasty（微热）45、hot（热）60、blazing（炽热）70、critical（临界）80 和 meltdown（熔毁）98。未指定的等级会相应让位。
setting-tintSurfaces = 着色的区域：`title_bar`、`activity_bar`、`status_bar`、`border`、`tabs`、`side_bar` 和 `panel` 的任意组合。边框着色需要使用编辑器的自定义标题栏。
setting-showPeek = 指针或键盘焦点停留在某一行时，在列表上方显示其详细信息。
setting-offerResume = 会话因重启、崩溃或关闭编辑器而意外中止后，询问一次是否恢复。
setting-seenOnWindowFocus = 将返回窗口视为查看了其活动终端。编辑器不会报告对已处于活动状态的选项卡的单击。
setting-project_sort = “项目”视图的排序方式。桌面未知时，`desktop` 会回退到 `opened`。拖动某一行可能会将此项设为 `own`。
setting-project_colors = 用于替换 14 种徽章颜色的颜色，每项写作 `#ff8800` 或 `Amber #ff8800`。
setting-done_minutes = 项目显示智能体“已完成”的时长。如果项目的窗口此后一直未获得焦点，则会显示更久。
setting-git_state = 显示项目和会话中的工作进展到了哪一步。git 每 20 秒运行一次，且仅在有视图显示该信息时运行。
setting-move_spaces = 实验性功能，适用于 macOS：拖动项目时通过调度中心移动其桌面。
setting-hosts = 要在此显示其会话的其他主机，每项使用 `ssh` 所用的名称。主机必须装有 Bellboard，且无需交互即可登录。
setting-github_host = 要列出其拉取请求的 GitHub：github.com 或 GitHub Enterprise 的主机名。
setting-pull_search = 用于查找你的拉取请求的 GitHub 搜索条件。前面会自动加上 `is:pr is:open`。
setting-showProjectTag = 在状态栏中显示项目的名称和徽章。
setting-projectTagStyle = 状态栏中项目名称前显示的内容：项目图标（`icon`），项目颜色的方形（`square`）、圆点（`dot`）、色块（`block`）或标签（`tag`），或不显示（`none`）。
setting-accentExplorer = 在资源管理器中以项目的颜色显示其根文件夹。
setting-openProjectsIn = 单击已关闭的项目时在何处打开：新窗口（`new_window`）或此窗口（`this_window`）。
setting-showStatusBar = 在状态栏中显示各个带标记状态的会话数。

settings-unknown = 没有名为 { $name } 的设置。
settings-not-a-switch = { $name } 必须是 true 或 false，不能是 { $value }。
settings-not-a-list = { $name } 必须是由带引号的字符串组成的列表，例如 ["a", "b"]，不能是 { $value }。
settings-not-a-text = { $name } 必须是带引号的字符串，不能是 { $value }。
settings-not-a-choice = { $name } 必须是 { $choices } 之一，不能是 { $value }。
settings-not-choices = { $name } 必须是由 { $choices } 中任意几项组成的列表，不能是 { $value }。
settings-not-a-limit = usage_limit 必须是限额的名称，例如 "seven_day"、"five_hour" 或 "budget"，不能是 "{ $value }"。
settings-not-a-template = name_template 必须包含 { "{task}" }，还可以包含 { "{kind}" }、{ "{project}" } 和 { "{clock}" }；不能是 "{ $value }"。
settings-not-for-ssh = hosts 必须是 ssh 可接受的目标，例如 "box" 或 "ssh://dev@10.0.0.2:2222"，不能是 "{ $value }"。
settings-too-many-hosts = hosts 最多可列出 { $count } 台主机。
settings-not-a-host = github_host 必须是通过 HTTPS 访问的主机名，例如 "git.example.com"，不能是 "{ $value }"。
settings-not-a-color = project_colors 必须是颜色，例如 "#ff8800" 或 "Amber #ff8800"，不能是 "{ $value }"。
settings-not-a-table = { $name } 必须是为每个名称指定一个字符串的表，不能是 { $value }。
settings-not-percents = { $name } 可为 { $choices } 中的任意项指定 0 到 100 之间的数字；不能是 { $value }。
settings-not-in-range = { $name } 必须是 { $least } 到 { $most } 之间的数字，不能是 { $value }。

## Bellboard's own files

file-unreadable = 无法读取 { $path }：{ $cause }。
file-unwritable = 无法写入 { $path }：{ $cause }。
file-locked = 另一个进程正在更改该文件
file-newer = { $path } 由较新版本的 Bellboard 写入，因此不作改动。请更新 Bellboard。
file-damaged = 已将一个损坏的文件移到 { $path }。删除该文件即可消除此消息。
config-not-utf8 = { $path } 不是 UTF-8 文本，因此将使用默认值。请以 UTF-8 编码保存。
config-bad-line = { $path }：第 { $line } 行（{ $text }）不是有效的 TOML，已忽略：{ $cause }。
config-crossed = { $path }：context_amber_percent 高于 context_red_percent，因此两者都将使用默认值。请调低前者或调高后者。
config-bad-value = { $path }：{ $problem }已忽略该行。

## The engine

engine-unreachable = 引擎无响应
engine-failed = 引擎无法启动。{ $cause }
engine-timed-out = 引擎启动超时。其日志位于 { $folder }。
engine-incompatible = 正在运行的引擎版本为 { $version }，当前版本无法与其通信。请更新这份 Bellboard。
engine-not-running = 引擎未运行。
engine-running = 引擎正在运行：版本 { $version }，pid { $pid }。
engine-stays = 它会一直运行到被停止，无论是否打开编辑器都会提醒你。
engine-lingers = 它会在最后一个客户端断开一分钟后退出。
engine-stopped = 引擎已停止。已打开的编辑器窗口会再次启动它。
engine-would-not-stop = 引擎未能停止。
engine-log = 日志：{ $path }

## The command line

column-state = 状态
column-name = 名称
column-age = 时长
column-model = 模型
column-effort = 推理强度
column-context = 上下文
column-pid = PID
column-folder = 文件夹
column-id = ID
column-ago = 距今
column-project = 项目
column-ending = 结束方式
column-badge = 徽章
column-desktop = 桌面
column-agents = 智能体
column-git = GIT
column-branch = 分支
column-pull = 拉取请求
column-title = 标题
column-checks = 检查
column-review = 评审
column-base = 基础分支
column-author = 作者

status-none = 没有正在运行的智能体会话。Bellboard 查找了以下位置：
status-folder = { $path }（{ $agent }）
status-folder-missing = { $path }（{ $agent }；文件夹不存在）
status-hint = 请在终端中启动智能体，或运行 `bellboard demo` 查看虚构的会话。
watch-none = 没有正在运行的智能体会话。

session-not-found = 没有 ID、名称或 pid 为“{ $query }”的运行中会话。运行 `bellboard status` 可列出这些会话。
session-ambiguous = “{ $query }”匹配到 { $count } 个会话。请用 ID 或 pid 指定其中一个：
seen-done = 已标记为已查看：{ $name }
seen-still-waits = { $name } 仍在等你处理。仅查看不会清除此状态。
muted-done = 已静音：{ $name }
unmuted-done = 已取消静音：{ $name }
wait-timed-out = 已超时。{ $name } 的状态为：{ $state }。

dashboard-keys-typing = Enter 保留  Esc 清除
dashboard-keys-filtered = Esc 清除  Enter 跳转  s 已查看  m 静音  q 退出
dashboard-filter = 筛选：{ $filter }
dashboard-no-match = 没有符合筛选条件的会话。按 Esc 清除筛选。

inspect-not-a-transcript = { $path } 不是 Bellboard 能识别的智能体会话记录。
inspect-skipped = 已跳过 { $count } 行：不是 JSON 记录，或长度超过 { $limit } MiB。
inspect-context = { $tokens } token · 已占用 { $percent } · 已缓存 { $cached } · 窗口 { $window }
field-name = 名称
field-id = 会话
field-agent = 智能体
field-last-turn = 上一轮
field-folder = 文件夹
field-started = 开始时间
field-last-activity = 上次活动
field-model = 模型
field-effort = 推理强度
field-context = 上下文
field-lines = 行数
field-length = 已运行
field-cache = 提示词缓存
field-place = 位置
field-last-prompt = 最后的提示词
field-last-reply = 最后的回复

demo-label = 演示：虚构数据
demo-no-terminal = 此会话是虚构的，因此没有终端。对于真实会话，按 Enter 会转到其编辑器选项卡或 tmux 窗格。
demo-banner = 演示：这些会话是虚构的。它们以 Claude Code 的格式写入临时文件夹，读取方式与真实会话相同。

## doctor

doctor-title = Bellboard { $version }，运行于 { $system }
doctor-ok = 正常
doctor-note = 注意
doctor-fail = 失败
doctor-engine-absent = 引擎未运行。打开编辑器窗口或运行 `bellboard watch` 即可启动。
doctor-engine-other-version = 此程序的版本为 { $own }。两者中较新的一个会在下次运行 `bellboard watch` 或重新加载窗口时接管。
doctor-fix = 解决方法：{ $fix }
doctor-window = { $editor } 的一个窗口报告了 { $count } 个终端。
doctor-no-windows = 没有已连接的编辑器窗口，因此不会标记任何选项卡。扩展是否已安装并启用？
doctor-no-progress = 其 terminal.integrated.tabs.description 中没有 { "${progress}" }，标记因此被隐藏。
doctor-unwritable = 无法向进程 { $pid } 的终端写入标记：{ $cause }。
doctor-no-watch = 文件事件不可用，变化最多会延迟两秒显示：{ $cause }。
doctor-folder = { $agent }，{ $path }：{ $count } 个会话。
doctor-folder-missing = { $agent }，{ $path }：文件夹不存在。创建后即会读取。
doctor-version-tested = { $agent } { $version } 在已测试的版本范围内（{ $oldest } 至 { $newest }）。
doctor-version-old = { $agent } { $version } 低于已测试的版本（{ $oldest } 至 { $newest }）。请更新。
doctor-version-new = { $agent } { $version } 高于已测试的版本（{ $oldest } 至 { $newest }）。如果状态看起来有误，请更新 Bellboard，或附上此输出报告问题。
doctor-session = 会话 { $id }，pid { $pid }：{ $state }。{ $mark }
doctor-mark-shows = 其选项卡可以显示标记。
doctor-data = 数据存储在 { $path }。
doctor-stale = { $count } 个注册条目或锁来自已结束的进程，已跳过。
doctor-foreign = { $count } 个注册条目来自其他主机或容器，已跳过。
doctor-headless = { $count } 个以无界面模式运行的实例未列出。
doctor-without-status = { $count } 个会话未报告状态，因此除非运行 Bellboard 的钩子，否则其权限请求会显示为“工作中”。
doctor-without-transcript = { $count } 个会话没有会话记录，因此无法得知其完成情况、模型和上下文。
doctor-server = 无法从 Codex 的共享服务器获知批准请求：{ $cause }。
doctor-by-title = { $count } 个会话的批准请求只能通过终端标题获知，因为没有共享服务器报告这些请求。
doctor-without-title = { $count } 个会话既没有共享服务器，也没有已知的终端标题，因此其批准请求会显示为“工作中”。
server-silent = 服务器无响应
server-changed = Bellboard 无法识别其消息格式
doctor-unknown-model = { $model } 的上下文窗口大小未知，因此不显示百分比。
doctor-no-usage-cache = 无法读取 { $path } 中的登录信息和用量缓存：{ $cause }。
doctor-notifications = 通知将发送到 { $service }。
doctor-no-notifications = 无法连接任何通知服务，提醒将以弹出消息的形式留在编辑器中：{ $cause }。
doctor-remote-notifications = 这是远程窗口，而你的屏幕不在这台主机上，因此提醒将以弹出消息的形式留在窗口中。
doctor-player = 声音由 { $program } 播放。
doctor-voice = 提醒由 { $program } 播报。
doctor-settings = 设置读取自 { $path }。
doctor-setting = { $name } = { $value }（{ $origin }）

obstacle-muted = 没有标记，因为它已静音。运行 `bellboard unmute` 可恢复标记。
obstacle-ignored = 没有标记，因为它设置了环境变量 BELLBOARD_IGNORE。
obstacle-marks_off = 没有标记，因为 mark_tabs 已关闭。请开启该设置。
obstacle-chat = 这是聊天，没有可标记的终端选项卡。
obstacle-detached = 没有标记，因为没有编辑器终端连接到它。打开它所在的行即可连接。
obstacle-outside = 没有标记，因为它不在已连接窗口的终端中。开启 mark_other_terminals 后也会标记这类终端。
obstacle-unpaired = 没有标记，因为有多个终端都可能在显示它。到下一轮即可区分。
obstacle-editor_area = 没有标记，因为编辑器区域会把标记显示成文本。请将其终端移到面板中。
obstacle-no_progress = 其标记被所在窗口的选项卡说明隐藏了，见上文。
obstacle-unwritable = 无法向其终端写入标记，见上文。

fix-engine = 运行 `bellboard engine stop`。如果仍然失败，请结束 `bellboard engine run` 进程；下一个客户端会启动新的引擎。
fix-progress = 在该窗口中运行“Bellboard: 在终端选项卡中显示标记”。
fix-unwritable = 其输出可能已暂停，请在该终端中按 Ctrl+Q，或打开新终端。终端必须属于你的用户。
fix-watch = 在 Linux 上，调高 fs.inotify.max_user_watches 和 fs.inotify.max_user_instances，然后运行 `bellboard engine stop`。
fix-status = 更新智能体。或者运行 `bellboard setup hooks`，再用 --plugin-dir "{ $path }" 启动智能体。
fix-notifications = 运行一个通知守护进程，例如 dunst。然后在你的桌面会话中打开编辑器窗口，或运行 `bellboard engine start`。
fix-bell = 在该窗口中运行“Bellboard: 试听声音”，并开启响铃声音。
fix-transcript = 允许智能体保存会话，并确保没有程序会清空 `projects` 文件夹。
fix-server = 更新 Bellboard。在此之前，批准请求将从终端标题中读取。
fix-title = 启动 Codex 时不要加 --no-daemon，或在启用了 shell 集成的编辑器终端中（tmux 之外）重新启动它。
fix-skipped = 除非状态看起来有误，否则无需处理。其他行仍然有效。
fix-model = 更新 Bellboard。提供商自定义的模型 ID 中可能不含它能识别的模型系列名称。
fix-unreadable = 让你的用户有权读取该文件。如果文件已损坏，请重新启动该智能体。
fix-own-files = 按该行的说明操作，或将文件夹设为可写。引擎会自动察觉。

origin-default = 默认值
origin-file = config.toml
origin-editor = 在编辑器中设置

## The extension

extension-name = Bellboard
extension-description = 在每个终端选项卡上显示其编程智能体在做什么，以及哪一个在等你处理。
view-sessions = 会话
view-usage = 用量
view-projects = 项目
view-pulls = 拉取请求
view-off = 该视图已在设置中关闭。
view-turn-on = 开启
view-empty = 没有正在运行的智能体会话。
view-empty-hint = 在终端中启动 Claude Code、Codex 或 Copilot CLI。它会出现在这里，其选项卡也会显示它在做什么。
view-empty-known = 可连接的主机上没有正在运行的智能体会话。
view-empty-here = 此窗口中没有正在运行的智能体会话。
view-elsewhere = 其他位置还有 { $count } 个。
view-elsewhere-waiting = 其他窗口中有 { $count } 个等你处理。
view-away = Bellboard 的引擎无响应，无法获知会话状态。正在重试…
view-connecting = 正在查找智能体会话…
view-outdated = Bellboard 已在另一个窗口中更新。
view-new-terminal = 新建终端
view-hide-triangle = 隐藏终端选项卡上编辑器自带的 ⚠
view-hide-triangle-hint = 终端的环境过时后，编辑器会为其加上警告三角形，看起来很像“未查看”标记。此选项会关闭 terminal.integrated.environmentChangesIndicator。取消勾选即可还原你之前的值。
view-waiting = 已等待 { $age }
view-context = 上下文 { $percent }

tag-outside = 外部
tag-tmux = tmux
tag-chat = 聊天
tag-background = 后台
tag-unknown = 选项卡未知

switch-pick = 转到智能体会话

command-showSessions = 显示会话
command-open = 打开
command-markSeen = 标记为已查看
command-mute = 静音
command-unmute = 取消静音
command-rename = 重命名…
command-suggestName = 建议名称…
command-startSuggesting = 为此会话建议名称
command-stopSuggesting = 停止建议名称
command-pauseAlerts = 暂停提醒…
command-resumeAlerts = 恢复提醒
command-previewSounds = 试听声音…
command-chooseSound = 选择声音文件…
command-copyLastReply = 复制最后一条回复
command-clearContext = 清除上下文
command-compact = 压缩上下文
command-interrupt = 中断
command-close = 关闭
command-goToNext = 转到下一个等待中的智能体
command-switchSession = 切换会话…
command-resumeSessions = 恢复会话…
command-showThisWindow = 仅显示此窗口的会话
command-showAllWindows = 显示所有窗口的会话
command-openSettings = 打开设置
command-doctor = 运行诊断
command-showMarks = 在终端选项卡中显示标记
command-setUp = 配置附加功能…
command-checkSetUp = 检查附加功能
command-undoSetUp = 撤销附加功能…
command-restoreBackup = 还原备份…
command-showUsage = 显示用量
command-refreshUsage = 刷新用量
command-showHeat = 显示热度读数
command-simulateHeat = 模拟热度…
command-clearSimulation = 清除模拟
command-resetColors = 重置窗口颜色
command-showPulls = 显示拉取请求
command-refreshPulls = 刷新拉取请求
command-openPull = 在 GitHub 上打开
command-openPullProject = 打开项目
command-checkOutPull = 签出
command-fixPull = 用 Claude 修复…
command-watchFix = 观看
command-stopFix = 停止
command-showFixSummary = 显示摘要
command-copyPullLink = 复制链接
command-copyPullBranch = 复制分支名称
command-showProjects = 显示项目
command-switchProject = 切换项目…
command-customizeProject = 自定义徽章…
command-pickColor = 选择徽章颜色…
command-resetColor = 重置徽章颜色
command-pickIcon = 选择徽章图标…
command-shuffleIcons = 随机更换图标
command-setIconSeed = 设置图标种子…
command-forgetAssignments = 清除徽章…
command-copyProjectPath = 复制路径
command-refreshProjects = 刷新项目
command-applyTint = 应用工作区着色
command-removeTint = 移除工作区着色
command-openProjectHere = 在此窗口中打开
command-openProjectInNewWindow = 在新窗口中打开
command-muteProject = 将项目静音
command-unmuteProject = 取消项目静音
command-revealProject = 显示文件夹
command-removeProject = 从列表中移除
command-sortByDesktop = 按桌面排序项目
command-sortByOpened = 按上次打开时间排序项目
command-sortByName = 按名称排序项目
command-sortByOwn = 按自定义顺序排序项目
command-addCurrentFolder = 添加当前文件夹
command-importHistory = 导入最近的项目
command-removeMissing = 移除缺失的项目
command-clearProjects = 清空项目列表…
command-showLog = 显示日志

status-bar-name = Bellboard 会话
status-bar-away = Bellboard 的引擎无响应。

outdated = Bellboard 已在另一个窗口中更新。请重新加载此窗口，以继续标记其选项卡。
outdated-reload = 重新加载窗口
progress-missing = Bellboard 无法标记终端选项卡：你自己的 terminal.integrated.tabs.description 设置中缺少 { "${progress}" }。
progress-add = 添加
progress-present = 终端选项卡已在显示 Bellboard 的标记。
setting-failed = Bellboard 无法更改该设置：{ $cause }
doctor-document = Bellboard 诊断
doctor-failed = Bellboard 无法运行诊断：{ $cause }
setting-refused = Bellboard 未采用该设置。{ $cause }

color-needsYou = 等你处理的会话的标题和图标。
color-unseen = 已完成但你尚未查看的会话的标题和图标。
color-working = 工作中的会话的标题和图标。
color-idle = 空闲会话的标题和图标。
color-muted = 已静音会话的标题和行。
color-failed = 轮次失败的会话上的备注。
color-contextLow = 低于琥珀色阈值的上下文百分比。
color-contextMedium = 达到琥珀色阈值的上下文百分比。
color-contextHigh = 达到红色阈值的上下文百分比。
color-project = 资源管理器中使用此颜色的项目的根文件夹。
color-tagBorder = 行中项目和账户周围的边框。
color-linesAdded = 会话添加的行数。
color-pullReady = 拉取请求中状态良好的部分。
color-pullProblem = 拉取请求中失败的检查、冲突和被要求的更改。
color-pullHeld = 受阻或必须更新到最新的拉取请求。
color-pullRunning = 拉取请求中正在运行的检查。
color-linesRemoved = 会话删除的行数。

walkthrough-title = Bellboard 入门
walkthrough-description = 看看哪个编程智能体在等你处理，一键直达。
walkthrough-marks = 启动智能体
walkthrough-marks-text =
    在终端中运行 Claude Code、Codex 或 Copilot CLI，无需任何配置：其选项卡会在等你处理时显示 ⊗，已完成但未查看时显示 ⚠，工作时显示旋转图标。
    { "[" }新建终端](command:workbench.action.terminal.new)
walkthrough-marks-image = 带有标记的终端选项卡
walkthrough-panel = 一览所有会话
walkthrough-panel-text =
    “会话”视图会列出所有窗口中的智能体。悬停在某一行上可查看详细信息，单击可转到该会话，右键单击可静音、压缩上下文或中断。
    { "[" }显示会话](command:bellboard.showSessions)
walkthrough-panel-image = “会话”视图，以及一个会话的详细信息
walkthrough-next = 转到等待中的智能体
walkthrough-next-text =
    按 Ctrl+Alt+J（macOS 上为 ⌥⌘J）可转到等待最久的智能体，在终端中也同样有效。再按一次即可转到下一个。
    { "[" }转到下一个等待中的智能体](command:bellboard.goToNext)
walkthrough-next-image = “切换会话”提供的列表
walkthrough-dashboard = 也可以留在终端里
walkthrough-dashboard-text =
    在新终端中运行 ``bellboard``，会以仪表板形式打开同一个列表，``bellboard demo`` 则会用虚构的会话填充它。如果有什么看起来不对，诊断会告诉你原因。
    { "[" }运行诊断](command:bellboard.doctor)
walkthrough-dashboard-image = 终端中的仪表板
