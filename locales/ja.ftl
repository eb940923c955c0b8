### A model-made translation of en.ftl.

## The language

language-name = 日本語
language-direction = ltr
language-decimal = .

## The status line. This section comes before the next, and is read without it.

line-context = コンテキスト { $percent }%
line-five_hour = 5時間 { $percent }%
line-seven_day = 週 { $percent }%

## Sessions

state-needs_you = 要対応
state-unseen = 未確認
state-working = 作業中
state-idle = アイドル
state-muted = ミュート中
state-with-age = { $state } ({ $age }経過)
group-muted = ミュート中

count-needs_you = 要対応のセッション { $count } 件
count-unseen = 完了後に未確認のセッション { $count } 件
count-working = 作業中のセッション { $count } 件
count-muted = ミュート中のセッション { $count } 件

summary-needs_you = 要対応 { $count }
summary-unseen = 未確認 { $count }
summary-working = 作業中 { $count }
summary-idle = アイドル { $count }
summary-muted = ミュート { $count }

reason-permission = 許可待ち
reason-question = 質問
reason-plan = プラン承認待ち
reason-background = 完了 (バックグラウンドで実行中)
reason-failed = 失敗
reason-quota = クォータ切れ
reason-asked = 質問して終了
reason-with-subject = { $reason }: { $subject }
error-rate_limit = レート制限
error-overloaded = サービスの過負荷
error-server_error = サーバーエラー
error-authentication_failed = サインインの拒否
error-billing_error = 請求の問題
error-invalid_request = 無効なリクエスト
error-max_output_tokens = 応答が長すぎます
note-resets = { $time } にリセット
note-was-reset = { $time } にリセット済み
note-guessed = 出力から推定
note-stalled = 動きがないまま { $age }経過

muter-user = 手動でミュート中 (ターミナルを閉じるまで)
muter-environment = BELLBOARD_IGNORE により常にミュート

place-terminal = エディターのターミナル
place-outside = エディター外のターミナル
place-tmux = tmux 内
place-chat = エージェント専用のエディターパネル
place-background = バックグラウンド
place-unknown = 複数のターミナルのいずれか

peek-tokens = { $tokens } トークン
peek-cached = キャッシュ { $cached }
peek-cache-expires = キャッシュ期限まで { $length }
peek-cache-expired = キャッシュ期限切れ
peek-expires = 期限まで { $length }
peek-expired = 期限切れ
peek-pid = PID { $pid }

effort-minimal = 最小
effort-low = 低
effort-medium = 中
effort-high = 高
effort-xhigh = 超高
effort-max = 最大

agent-claude = Claude Code
agent-codex = Codex
agent-copilot = Copilot CLI
agent-other = コマンド

session-stand-in-name = { $folder } { $time }

age-seconds = { $count }秒
age-minutes = { $count }分
age-hours = { $count }時間
age-days = { $count }日
length-hours = { $hours }時間{ $minutes }分
length-days = { $days }日{ $hours }時間
moment-weekday =
    { $day ->
        [1] 月曜
        [2] 火曜
        [3] 水曜
        [4] 木曜
        [5] 金曜
        [6] 土曜
       *[7] 日曜
    } { $time }
moment-date = { $year }/{ $month }/{ $day } { $time }

labelled = { $label }: { $value }
list-separator = { "、" }
list-and-more = { $names } ほか { $count } 件
thousands = { $high },{ $low }
percent = { $percent }%
estimate = 約{ $value }
unknown = –
number = { $count }
lines-added = +{ $count }
lines-removed = −{ $count }
lines-changed = +{ $added } −{ $removed }

## Acting on a session

session-closed = そのセッションは終了しています。
unavailable-done = 変更するものはありません。
unavailable-ignored = このセッションは環境変数 BELLBOARD_IGNORE が設定されているため、ミュートを解除できません。
unavailable-no_reply = このセッションにはまだ応答がありません。
unavailable-no_prompt = このセッションにはまだプロンプトがないため、名前を付ける手がかりがありません。
unavailable-no_agent = 名前を付けられるのはエージェントのセッションだけです。代わりにターミナルの名前を変更してください。
unavailable-no_terminal = このセッションは、開いているエディターウィンドウのターミナルにありません。
unavailable-shared_terminal = このセッションはほかのセッションとターミナルを共有しているため、ターミナルの名前は使われません。
unavailable-no_keyboard = 何も送信していません。今そのターミナルにキーを入力しても、エージェントには届きません。
unavailable-in_turn = 何も入力していません。エージェントは作業中か、回答を待っています。
unavailable-not_in_turn = 何も送信していません。エージェントはすでに停止しています。
unavailable-not_at_prompt = 何も入力していません。エージェントがプロンプトを受け付ける状態ではありません。メニューが開いている可能性があります。

open-outside = このセッションはエディター外のターミナルにあります (PID { $pid }、{ $folder })。
open-unknown = { $folder } のどのターミナルにこのセッションが表示されているか、まだ特定できません。次のターンで判明します。
open-in-tmux = エディター外のターミナルで、tmux の表示をこのセッションのペインに切り替えました (PID { $pid }、{ $folder })。
open-no-window = このセッションのエディターウィンドウは Bellboard に接続されていません (PID { $pid }、{ $folder })。
open-other-tab = { $project } のウィンドウにセッションを表示しました。ブラウザーでは自動で前面に出せないため、手動で切り替えてください。
open-no-chat-command = { $agent } の拡張機能には、チャットを表示するコマンドがありません。拡張機能を更新するか、そちらからチャットを開いてください。
tmux-failed = tmux の操作に失敗しました: { $cause }。
reply-unreadable = セッションのトランスクリプトを読み取れません: { $cause }。
reply-copied = { $name } の最後の応答をコピーしました
action-fits-none = 現在、この操作を実行できるセッションはありません。
keys-too-late = 何も入力していません。このウィンドウと通信できない状態が長く続きました。
next-none = 対応を待っているエージェントはありません

launch-failed = { $program } を実行できません: { $cause }。
launch-not-found = PATH に見つかりません
launch-no-claude = `claude` が PATH に見つかりません
launch-no-folder = セッションのフォルダー { $folder } はもう存在しません。

ask-compact = 「{ $name }」のコンテキストを圧縮しますか?
ask-close = 「{ $name }」のターミナルを閉じますか?
ask-close-detail = エージェントと進行中のターンを含め、そのターミナルで動いているものがすべて終了します。入力途中のテキストは失われます。会話は残り、「セッションを再開」で続きから始められます。
ask-close-command = そのターミナルで動いているものがすべて終了します。
ask-close-detached = このターミナルは表示しているだけなので、エージェントは動き続けます。セッションを開くと再びアタッチされます。
ask-rename = セッションとそのターミナルの新しい名前
ask-rename-empty = 名前を入力してください。

## Alerts

alert-who = 「{ $name }」
alert-who-in = { $project } の「{ $name }」
alert-permission = { $who }が許可を求めています
alert-question = { $who }から質問があります
alert-plan = { $who }がプランの承認を待っています
alert-needs_you = { $who }が対応を待っています
alert-finished = { $who }が完了しました
alert-failed = { $who }が失敗しました
alert-quota = { $who }がクォータを使い切りました
alert-after = { $text } (作業時間 { $length })
alert-sentence = { $text }。
alert-with-subject = { $text }: { $subject }
alert-with-question = { $text }。質問があります。
alert-with-reset = { $text }。上限は { $time } にリセットされます。
alert-reminder = { $time } から対応待ち: { $text }
alert-parked = 上限は { $time } にリセットされましたが、{ $who }は止まったままです。
burst-needs_you = { $count } 件のセッションが対応を待っています: { $names }。
burst-reminder = { $count } 件のセッションがまだ対応を待っています: { $names }。
burst-parked = { $count } 件のセッションでクォータが回復しました: { $names }。
burst-failed = { $count } 件のセッションが失敗しました: { $names }。
burst-finished = { $count } 件のセッションが完了しました: { $names }。
alert-go = セッションに移動
alert-snooze = スヌーズ
alert-dismiss = 閉じる
alert-unsilence = ベルの音をオンにする
alert-command-failed = アラートコマンドが { $time } に失敗しました: { $cause }。

pin-name = Bellboard 対応待ちのエージェント
pin-more = +{ $count }

pause-name = Bellboard 一時停止
pause-pick = アラート、リマインダー、サウンドを一時停止する時間を選ぶか、分単位で入力してください。
pause-minutes = { $count } 分
pause-hours = { $count } 時間
pause-until = { $time } まで
pause-begun = アラートを { $time } まで一時停止しています。
pause-ended = アラートはオンです。
pause-hint = アラートは一時停止中です。クリックすると再開します。
pause-too-long = 一時停止は最長 7 日間です。今後も不要なアラートは、設定でオフにしてください。

speech-question = { $project }、質問があります。
speech-approval = { $project }、承認が必要です。
speech-finish = { $project }、作業が終わりました。
speech-failure = { $project }、エラーで停止しました。

cue-question = 質問
cue-approval = 承認
cue-finish = 完了
sound-all = 3 つを続けて再生
sound-preview-pick = 試聴するサウンドを選択してください。
sound-choose-pick = どのサウンドを独自のファイルにしますか?
sound-browse = ファイルを選択…
sound-reset = Bellboard のチャイムを使用
sound-files = サウンド
sound-refused = { $path } はサウンドとして使用できません: { $cause }。
sound-too-large = { $limit } MB を超えています
sound-unknown-format = mp3、wav、ogg のいずれの音声でもありません
sound-no-player = { $format } ファイルを再生できるプレーヤーが見つかりません。次のいずれかをインストールしてください: { $programs }。
sound-no-voice = 音声合成が見つからないため、代わりにチャイムを鳴らします。次のいずれかをインストールしてください: { $programs }。
sound-failed = サウンドを再生できませんでした: { $cause }。
sound-voice-failed = 読み上げに失敗したため、代わりにチャイムを鳴らしました: { $cause }。
sound-voice-english = { $language } で読み上げられなかったため、英語で読み上げました: { $cause }。
sound-remote = リモートウィンドウでは、サウンドはすべてターミナルのベルになり、エディターが手元のマシンで鳴らします。
sound-bell-silent = リモートウィンドウでは、サウンドはすべてターミナルのベルになりますが、現在エディターでベルの音がオフになっています。
sound-no-terminal = リモートウィンドウでは、サウンドはすべてターミナルのベルになりますが、このウィンドウにはターミナルがありません。

## Names

naming-at_next_prompt = この名前はエージェントに未反映です。次のプロンプトと一緒に渡されます。
naming-own = この名前はエージェントに反映されなかったため、Bellboard にだけ表示されます。
naming-confirmed = この名前はエージェントに反映されています。
naming-unconfirmed = 名前は未反映
naming-blank = 名前を空にすることはできません。
naming-done = 名前を「{ $name }」にしました。{ $status }
naming-asking = 「{ $name }」の名前の候補を Claude に問い合わせています…
naming-offer = 「{ $name }」の名前を「{ $suggestion }」に変更しますか?
naming-failed = Claude から名前を得られませんでした: { $cause }。
naming-offer-title = { $failure }エージェント自身のタイトルを使って「{ $suggestion }」にしますか?
naming-no-answer = 応答が名前ではありません
naming-from-title = { $failure }この名前は、エージェント自身のタイトルから作成したものです。
naming-timed-out = { $seconds } 秒以内に応答がありませんでした
naming-accept = 採用
naming-edit = 編集
naming-no = いいえ
naming-ask = セッションの新しい名前
naming-copy = 名前をコピー

## Resuming

ended-cut_off = 強制終了
ended-ended_by_user = 手動で終了
ended-unknown = 監視外で終了
ended-mid-turn = { $reason } (ターンの途中)
resume-offer = { $count } 件のエージェントセッションが強制終了されました: { $names }。
resume-offer-name-mid-turn = { $name } (ターンの途中)
resume-all = { $count } 件を再開
resume-choose = 選択…
resume-pick = 再開するセッションを選択してください (それぞれ別のターミナルで開きます)
resume-ago = 最終アクティビティ { $age }前
resume-none = 再開できるセッションはありません。Bellboard が記憶しているのは、過去 30 日間に実行を検出したセッションです。
resume-hint = `bellboard resume ID` を実行すると、このターミナルで再開できます。
resume-still-runs = { $name } はまだ実行中です (PID { $pid })。
resume-was-mid-turn = { $name } はターンの途中で終了しました。やりかけの作業を確認してから、続けるよう指示してください。

## explain

explain-needs_you = エージェントが対応待ちだと報告しています。この状態は、エージェントが先に進むまで解除されません。
explain-unseen = 最後に確認した後でターンが終了しました。確認するか次のプロンプトを送ると解除されます。
explain-working = エージェントの報告では、ターンかサブエージェントが実行中か、直前 (250 ms 未満) まで実行中でした。
explain-background = 実行中のターンはありませんが、ターンで開始されたコマンドが動いています。しばらくは作業中として扱われます。
explain-idle = 実行中のターンはなく、最後に確認または入力した後に終了したターンもありません。
explain-evidence = 根拠
explain-dated = { $says } ({ $time })
explain-changes = 最近の変化
explain-no-engine = 不明です。履歴を保持するエンジンが実行されていません。

source-process = システム
source-looks = 確認の記録
source-settings = 設定
source-mute = ミュート
source-terminal = ターミナル
evidence-process = プロセス { $pid } は動作中で、このセッションを実行または表示しています。
evidence-idle = エージェントはアイドル状態です。
evidence-busy = エージェントは処理中です。
evidence-shell = 実行中のターンはありませんが、バックグラウンドコマンドが動いています。
evidence-permission = エージェントは許可を待っています。
evidence-input = エージェントは回答を待っています。
evidence-waiting = エージェントは何かを待っていますが、Bellboard にはその内容がわかりません。
evidence-no-status = ステータスがないため、トランスクリプトから判断します。
evidence-unreadable = 読み取れません: { $cause }。
evidence-no-transcript = 存在しません。最初のプロンプトでエージェントが作成します。
evidence-no-turn = 直近の中断、拒否、またはコマンド以降、最後まで実行されたターンはありません。
evidence-turn-open =
    { $calls ->
        [0] ターンが進行中です。
       *[other] ターンが進行中で、{ $calls } 件のツール呼び出しにまだ結果がありません。
    }
evidence-replied = 最後のターンは応答で終わりました。
evidence-asked = 最後のターンは質問で終わりました。
evidence-failed = 最後のターンは API エラーで終わりました。
evidence-quota = 最後のターンはクォータ切れで終わりました。
evidence-lock = プロセス { $pid } が保持しています。
evidence-own-terminal = 専用のプロセスで実行されているため、ターミナルは特定済みです。
evidence-unattached = 表示しているターミナルはありませんが、Codex の共有サーバーがターンを続けています。
evidence-title-asks = タイトルが、対応が必要なことを示しています。
evidence-output = 状態は推定です。コマンドが出力している間は作業中、出力が止まると完了とみなします。
evidence-shell-command = エディターのシェル統合がこのコマンドを報告しています。
evidence-looked = このセッションを最後に確認した時刻です。
evidence-never-looked = このセッションはまだ確認していません。Bellboard の初回起動より前に終了したものは、確認済みとして扱われます。
evidence-background-timeout = バックグラウンドコマンドがあると、ターン終了から { $timeout }は作業中のままになります。

## Heat

band-cold = 低温
band-warm = 微温
band-toasty = 中温
band-hot = 高温
band-blazing = 灼熱
band-critical = 臨界
band-meltdown = メルトダウン
metric-context = コンテキスト
metric-five_hour = 5 時間の上限
metric-weekly = 週間の上限
metric-focus = 集中度
brief-context = コンテキスト
brief-five_hour = 5時間
brief-weekly = 週
brief-focus = 集中度
basis-agent = エージェントの表示どおり
basis-window = コンテキストウィンドウ全体に対する割合
basis-compaction = 圧縮の開始点に対する割合

heat-name = Bellboard ヒート
heat-word-critical = 要圧縮
heat-word-limit = ({ $limit }の上限)
heat-word-meltdown = メルトダウン
heat-headline = { $band }: { $metric } { $percent }
heat-unknown = コンテキストの使用率はまだわかりません。
heat-labelled = { $label } { $value }
heat-ended = { $name } (終了済み)
heat-focus-note = 集中度は、会話のトークンのうち、今も使用中のファイルに関わるものの割合です。内容の意味を測るものでも、コンテキストウィンドウに占める割合でもありません。
heat-simulated = (シミュレーション)
heat-simulated-note = これはシミュレーションです。「シミュレーションをクリア」で終了します。
heat-simulate-pick = 温度帯を選ぶか、パーセントを入力してください
heat-from = { $percent }% 以上
heat-readings-pick = すべてのセッションのヒートです。選択するとそのセッションに移動します。
heat-readings-none = 測定値のあるセッションはまだありません。エージェントが最初に応答すると表示されます。
heat-followed = このウィンドウが連動中
heat-has-ended = 終了済み

tint-anyway = このまま色付けする
tint-not-here = このワークスペースでは行わない
tint-stop = 色付けをやめる
tint-open-settings = 設定ファイルを開く
tint-no-folder = フォルダーを開いていないウィンドウは色付けできません。フォルダーを開くか、bellboard.tint を「global」に設定してください。
tint-reset = Bellboard の色を削除しました。
tint-comes-back = Bellboard の色を削除しました。次にヒートかバッジが変わると、再び色が付きます。

## Quota

limit-five_hour = 5 時間
limit-seven_day = 週間
limit-of-length = { $length }の上限
limit-of-model = { $limit } ({ $model } のみ)
pace-today = 今日
pace-three_days = 前日までの 3 日間
pace-period = 期間平均
outlook-runs_out = 毎時 { $rate } ポイントのペースで残り { $length } ({ $time } まで)
outlook-resets_first = 使い切る前にリセット (毎時 { $rate } ポイントのペースで残り { $length })
outlook-spent = 残量なし
outlook-unused = 使用がないため、使い切ることはありません
outlook-too_early = 履歴不足 (開始から 1 時間未満)
outlook-too_little_history = 履歴不足
outlook-over-a-year = 1 年以上

usage-used = { $percent } 使用済み
usage-resets = { $time } にリセット (あと { $length })
usage-was-reset = { $time } のリセット以降は不明
usage-unknown = 不明
usage-money = { $used } / { $budget } { $currency }
usage-money-uncapped = { $used } { $currency } 使用済み (上限なし)
usage-stale = { $age }前に取得した値です。それ以降の使用量は含まれません。{ $how }
refresh-claude = 更新するには、Claude Code で /usage を実行するか、`bellboard usage --refresh` を実行してください。
refresh-codex = 更新するには、Codex にプロンプトを送信してください。
usage-none = クォータはまだ取得されていません。
usage-none-hint = サブスクリプションでサインインしていると、Codex の応答や、Claude Code のステータスラインまたは /usage から上限を取得できます。
usage-none-hint-cli = 上限の取得には、サブスクリプションでのサインインが必要です。`bellboard setup statusline` を実行するか、Claude Code で /usage を実行するか、Codex にプロンプトを送信してください。
usage-no-such-limit = { $name } という上限はありません。指定できるもの: { $names }。
usage-refresh-failed = { $folder } に対して `claude -p /usage` を実行できません: { $cause }。
usage-not-signed-in = サブスクリプションでサインインしている Claude Code の設定フォルダーがないため、何も取得しませんでした。
usage-chart = この期間の使用量と予測
usage-warning-title = クォータが { $percent }% に到達: { $limit }
usage-connecting = 上限を取得しています…

## Set-up

part-statusline = ステータスライン
part-hooks = フック
part-skill = /remaining
part-tabs = タブの説明
part-copilot = Copilot のスピナー
part-old_hooks = 競合するフック
part-about-statusline = Claude Code からコンテキストとクォータの正確な値を取得します。独自のステータスラインもそのまま表示されます。
part-about-hooks = Claude Code のプラグインです。保留中のツール名をより早く示し、エラーの種類を伝え、キー入力なしでセッション名を変更します。
part-about-skill = 使用量レポートを表示する Claude Code のコマンドです。
part-about-tabs = タブの説明を独自に設定していても、マークが表示されるようにします。
part-about-copilot = Bellboard のマークを隠してしまう進行状況マークをオフにします。
part-about-old_hooks = マークを書き込む独自のフックを取り除きます。元に戻すと復元されます。

setup-done = { $path } に設定済みです。
setup-missing = { $path } にはまだ設定されていません。
setup-removed = { $path } に設定されていましたが、何かによって削除されました。
setup-outdated = { $path } には別の形式で設定されています。
setup-linked = { $path } は、すでに変更対象になっているファイルへのリンクです。
setup-no-binary = 実行されるバイナリ { $path } が存在しないか、実行できません。`bellboard setup` で復元できます。
setup-nowhere = 不要です。そのプログラムの設定は見つかりませんでした。
setup-tabs-default = 不要です。{ $path } にはタブの説明が設定されていません。
setup-tabs-hidden = { $path } に設定されたタブの説明により、マークが表示されません。
setup-copilot-competes = { $path } では、Copilot 自身の進行状況マークがオンのままです。
setup-own-skill = 独自の /remaining があるため、{ $path } は変更しません。
setup-old-hooks = { $path } に、競合するマークを書き込むフックがあります。`bellboard setup old-hooks` で取り除き、--undo で元に戻せます。
setup-will-take-hooks = { $path } に、マークを書き込むフックがあります。取り除くと、そのフックのほかの処理も止まります。
setup-will-put-back = 独自のフックを { $path } に戻します。
setup-other-command = { $path } に新しいコマンドを設定します。
setup-command-runs-us = 新しいコマンド自体が `bellboard statusline` を実行するため、{ $path } は変更しません。
setup-own-plugin = そのフォルダーには独自のプラグインがあるため、{ $path } は変更しません。
setup-record-damaged = セットアップの記録 { $path } が破損しているため、tabs、copilot、old-hooks は元に戻せません。バックアップは引き続き `bellboard setup --restore` で利用できます。
setup-no-old-hooks = { $path } に、マークを書き込むフックはありません。
setup-not-our-file = { $path } は Bellboard が書き込んだ内容と異なるため、変更しません。作成し直すには、このファイルを削除してください。
setup-not-our-wrapper = { $path } のステータスラインは、独自の方法で Bellboard を実行しています。そのコマンドは手動で編集してください。
setup-hooks-disabled = { $path } は変更しません。Claude Code の設定にある disableAllHooks により、ステータスラインとフックが無効になっています。
setup-no-shell = { $path } は変更しません。コマンドに必要な Git Bash が見つかりませんでした。
setup-read-only = { $path } は読み取り専用のため、変更しません。
setup-folder-read-only = フォルダー { $folder } が読み取り専用のため、{ $path } は変更しません。
setup-owned = { $path } は変更しません。{ $marker } があるため、そのフォルダーは別のツールの管理下とみなされます。
setup-unusable = { $path } を使用できません: { $cause }。ファイルを修正するか、ほかの項目だけを指定してください。
setup-not-json = { $line } 行 { $column } 列が有効な JSON ではありません ({ $cause })
setup-not-an-object = JSON オブジェクトが含まれていません
setup-not-text = UTF-8 でも BOM 付きの UTF-16 でもありません
setup-blank = 中身が空です (未設定とみなすのは、ファイルが存在しない場合だけです)
setup-odd-value = { $key } が Bellboard の認識できる形式ではありません
setup-too-large = 上限の { $limit } MiB を超えています
setup-will-undo = { $path } から取り除きます。
setup-left-alone = { $path } の該当箇所は Bellboard が書き込んだ内容から変わっているため、変更しません。
setup-nothing-installed = 取り除く必要のある Bellboard の設定はありません。
setup-will-restore = { $path } をバックアップしてから置き換えます。
setup-same-as-backup = { $path } はそのバックアップと同じ内容です。
setup-no-backups = バックアップはありません。バックアップは、ユーザーのファイルを変更する前に毎回作成されます。
setup-no-such-backup = バックアップ「{ $backup }」はありません。`bellboard setup --restore` で一覧を表示できます。
setup-which-backup = どれを復元しますか?
setup-no-backup-picked = 何も変更していません。`bellboard setup --restore 1` のように、バックアップを番号で指定してください。
setup-file-changed = { $path } はプレビューの後に内容が変わったため、変更しません。セットアップをもう一度実行してください。
setup-changed-meanwhile = プレビューの後に内容が変わったファイルがあるため、何も書き込んでいません。セットアップをもう一度実行してください。
setup-edit = 変更
setup-confirm = これらの変更を書き込みますか? [y/N]
setup-unanswered = 回答がなかったため、何も変更していません。スクリプトでは --yes を付けてください。
setup-unchanged = 何も変更していません。
setup-installed = 完了しました。フックと /remaining は新しいセッションから読み込まれます。`bellboard setup --undo` ですべて元に戻せます。
setup-installed-editor = 完了しました。フックと /remaining は新しいセッションから読み込まれます。「Bellboard: 追加機能を元に戻す」ですべて取り除けます。
setup-in-order = 変更不要
setup-applied = 完了しました。
setup-pick = セットアップする追加機能を選択してください。書き込む前に差分が表示されます。
setup-pick-undo = 取り除く追加機能を選択してください。書き込む前に差分が表示されます。
setup-pick-backup = バックアップを選択してください。書き込む前に差分が表示されます。
setup-document = Bellboard セットアップ
setup-ask = エディターに表示されている変更を書き込みますか?
setup-write = 変更を書き込む
setup-cancel = キャンセル
setup-offer = Bellboard の追加機能 (任意) を使うと、コンテキストとクォータの正確な値が表示され、Copilot CLI のマークも安定します。事前に差分を確認でき、後から元に戻せます。
setup-offer-review = 内容を確認…
setup-offer-never = 今後表示しない
setup-offer-line = 追加機能 (任意) をセットアップ…

## Uninstalling

uninstall-will-untint = { $path } から色付けを削除します。
uninstall-plan = エンジンを停止してマークを消し、{ $path } を削除します。
uninstall-with-data = 設定と、{ $path } に保存されているすべてのデータを、バックアップも含めて削除します。
uninstall-keeps-data = 設定と、{ $path } に保存されているデータは残します。削除するには --data を付けてください。
uninstall-confirm = Bellboard をアンインストールしますか? [y/N]
uninstall-fix-runs = Claude がまだ { $name } を修正しています。完了を待つか停止してから、アンインストールしてください。
uninstall-incomplete = エンジンは停止しましたが、上記のファイルに元に戻せないものがありました。再試行できるように、Bellboard 自身のファイルは残してあります。
uninstall-done =
    { $windows ->
        [0] Bellboard をアンインストールしました。エディターから拡張機能も削除してください。残っていると、エディターと一緒に再び起動します。
       *[other] Bellboard をアンインストールしました。開いているウィンドウでは動作を停止しています。再読み込みする前に拡張機能を削除してください。残っていると、再び起動します。
    }
uninstalled = Bellboard はアンインストールされました。
view-removed = Bellboard はアンインストールされました。拡張機能を削除してください。もう一度起動するには、ウィンドウを再読み込みします。

## Projects

maker-claude = Claude
maker-codex = Codex
maker-copilot = Copilot
maker-other = コマンド
doing-needs_you = { $agent }: 要対応 { $count }
doing-working = { $agent }: 作業中 { $count }
doing-done = { $agent } 完了
doing-failed = { $agent } 失敗
doing-finished = { $time } に完了
doing-finished-after = { $time } に完了 (所要 { $length })

stage-not_committed = 未コミット
stage-not_pushed = 未プッシュ
stage-not_merged = 未マージ
stage-clean = クリーン
operation-rebase = リベース中
operation-patches = パッチ適用中
operation-merge = マージ中
operation-cherry_pick = チェリーピック中
operation-revert = リバート中
operation-bisect = bisect 中
git-empty = まだコミットなし
git-committed = コミット済み
git-pushed = プッシュ済み
git-gone = 上流は削除済み
git-pushes-unknown = このクローンにはリモート追跡ブランチがないため、どこまでプッシュ済みかは不明です
git-no-remote = リモートなし
git-no-upstream = 上流なし
git-detached = { $commit } でデタッチ
git-conflicts = 競合のあるファイル { $count } 件
git-changed = 変更されたファイル { $count } 件
git-untracked = 未追跡のファイルまたはフォルダー { $count } 件
git-unpushed = 未プッシュのコミット { $count } 件
git-behind = { $upstream } より { $count } コミット遅れ
git-unmerged = { $default } にないコミット { $count } 件
git-merged = すべてのコミットが { $default } に含まれています
git-level = { $upstream } と同期済み
git-upstream-gone = { $upstream } は削除されています
git-lacks-upstream = 上流ブランチがありません
git-lacks-default = デフォルトブランチが不明です
git-lacks-remote = リポジトリにリモートがありません
git-no-repository = リポジトリなし
git-absent = git なし
git-absent-detail = git が PATH に見つかりません。
git-untrusted = 未信頼
git-untrusted-detail = 信頼されていないワークスペースでは、Bellboard は git コマンドを実行しません。
git-slow = git の応答なし
git-slow-detail = リポジトリが非常に大きいか、ディスクが応答していません。
git-failed = git が失敗
git-shared = チェックアウト共有
git-shared-with = { $names } と同じチェックアウトで作業しています。互いの変更を上書きするおそれがあります。

fault-missing = 見つかりません
fault-missing-detail = 移動または削除されています。
fault-incomplete = 一部フォルダーなし
fault-incomplete-detail = フォルダーの 1 つが存在しないか、応答しません。
fault-unreachable = 応答なし
fault-unreachable-detail = ディスクがアクセスを拒否しているか、応答しません。

project-unknown = そのプロジェクトはもう一覧にありません。
project-none = このウィンドウではフォルダーが開かれていません。
project-closed = そのプロジェクトのウィンドウは閉じられています。
project-missing = { $path } はもう存在しません。
project-silent = { $path } のディスクが応答しません。
project-other-tab = { $name } は別のタブで開いています。ブラウザーでは自動で前面に出せないため、手動で切り替えてください。
project-is-closed = 閉じています
project-state-open = 開いている
project-state-closed = 最近
project-state-muted = ミュート
project-this-window = このウィンドウ
project-muted = ミュート中: アラートもピン留めもしません
project-desktop = デスクトップ { $number }
project-moving = デスクトップを移動しています…
project-opened = 最後に開いたのは { $age }前
project-copied = { $path } をコピーしました
project-added = { $name } はプロジェクトの一覧に登録されています。
project-removed = { $path } は次に開くまで非表示になります
project-new-window = 新しいウィンドウで開く
projects-open = 開いている
projects-closed = 最近使用
projects-empty = プロジェクトはまだありません。
projects-open-folder = フォルダーを開く…
projects-switch = プロジェクトのウィンドウに移動するか、プロジェクトを開きます
projects-no-history = エディターから最近使用した項目を取得できません。
projects-clear = プロジェクトの一覧をクリアしますか?
projects-clear-detail = 開いているものとミュート中のものは残ります。フォルダー自体は変更されず、バッジも保持されます。消えたものは「最近のプロジェクトをインポート」で戻せます。
projects-clear-confirm = 一覧をクリア
projects-imported =
    { $count ->
        [0] エディターの最近使用した項目に、新しいプロジェクトはありません。
       *[other] { $count } 件のプロジェクトを追加しました。
    }
projects-removed =
    { $count ->
        [0] 見つからないプロジェクトはありません。
       *[other] 見つからないプロジェクトを { $count } 件、一覧から削除しました。
    }
projects-no-desktops = どのウィンドウもデスクトップが不明なため、判明するまでは最後に開いた順に並べます。
sort-desktop = デスクトップ順
sort-opened = 最後に開いた順
sort-name = 名前順
sort-own = カスタム順

move-not-open = デスクトップ順のときは、開いているプロジェクトしか並べ替えられません。
move-unplaced = { $name } がどのデスクトップにあるか、まだわかりません。そのウィンドウを一度クリックしてください。
move-busy = 別のデスクトップをまだ移動中です。
move-unconfirmed = デスクトップを移動できませんでした。ウィンドウマネージャーが移動を実行しませんでした。
move-no_permission = デスクトップを移動できませんでした。「システム設定 › プライバシーとセキュリティ › アクセシビリティ」でエディターを許可してから、もう一度お試しください。
move-other_display = デスクトップを移動できませんでした。2 つのデスクトップが別々のディスプレイにあります。
move-called_off = デスクトップを移動しませんでした。その位置にドロップすると Split View になるおそれがありました。
move-failed = デスクトップを移動できませんでした: { $cause }。
move-announced = { $name } を { $count } 件中 { $number } 番目に移動しました

update-ready = Bellboard が { $version } に更新されました。このウィンドウのエージェントはアイドル状態です。再読み込みすると新しいバージョンを使用できます。

## Pull requests

checks-passing = 成功
checks-failing = 失敗 { $count }
checks-running = 実行中
checks-none = チェックなし
checks-unknown = チェック不明
review-approved = 承認済み
review-changes_requested = 変更要求あり
review-needs_review = 要レビュー
review-commented = コメントあり
review-none = レビューなし
base-conflicts = 競合あり
base-must_update =
    { $count ->
        [0] 遅れあり
       *[other] { $count } 件遅れ
    }
base-behind = { $count } 件遅れ
base-up_to_date = 最新
base-ready = マージ可能
base-blocked = ブロック中
base-unknown = 未判定
standing-ready = マージ可 { $count }
standing-failing = 失敗 { $count }
standing-conflicts = 競合 { $count }
standing-changes_requested = 変更要求 { $count }
standing-behind = 遅れ { $count }
standing-running = 実行中 { $count }
standing-awaiting_review = レビュー待ち { $count }
standing-blocked = ブロック { $count }
standing-draft = ドラフト { $count }
standing-ready-detail = すべて問題なく、GitHub でマージできます。
standing-failing-detail = 失敗したチェックがあります。
standing-conflicts-detail = ブランチがベースと競合しています。
standing-changes_requested-detail = レビュアーが変更を要求しています。
standing-behind-detail = このリポジトリでは、ブランチが最新でないとマージできません。
standing-running-detail = チェックはまだ実行中です。
standing-awaiting_review-detail = レビューが必須か、レビューを依頼済みです。
standing-draft-detail = まだレビュー準備完了になっていません。
opinion-approved = { $name } が承認
opinion-changes_requested = { $name } が変更を要求
opinion-commented = { $name } がコメント
opinion-requested = { $name } に依頼済み
opinion-unnamed = レビュアー

pulls-loading = GitHub に問い合わせています…
pulls-empty = オープンなプルリクエストはありません。
pulls-empty-hint = 自分のプルリクエストと、レビューを依頼されたものがここに表示されます。
pulls-updated = { $age }前に更新
pulls-updating = 更新中…
pulls-others = その他
pulls-checked-out = ここにチェックアウト済み
pulls-sign-in = GitHub にサインイン
pulls-try-again = 再試行
pulls-set-enterprise = エディターで { $host } にサインインするには、github-enterprise.uri にそのアドレスを設定してください。または `gh auth login --hostname { $host }` を実行してください。
pulls-count = プルリクエスト { $count } 件
pulls-asking = 自分への依頼 { $count } 件
pulls-asking-detail = レビューを依頼されているか、担当者に割り当てられています。
pull-draft = ドラフト
pull-draft-title = ドラフト: { $title }
pull-ghost = ghost
pull-opened = { $author } が作成、{ $age }前に更新
pull-branches = { $branch } から { $base } へ
pull-asks-review = レビューを依頼されています
pull-assigned = 担当者に割り当てられています
pull-checks = 成功 { $passing }、失敗 { $failing }、実行中 { $running }
pull-threads = 未解決の会話 { $count } 件
pull-behind = { $base } より { $count } コミット遅れ
pull-more = ほか { $count } 件
pull-checked-out = チェックアウト先
pull-agent = このブランチのエージェント: { $state }
pull-checking-out = チェックアウト中…
pull-copied = { $text } をコピーしました
pull-gone = そのプルリクエストはもう一覧にありません。
pull-no-clone = そのリポジトリをクローンしたプロジェクトはありません。

github-signed-out = { $host } にサインインしていません。エディターからサインインするか、`gh auth login` を実行してください。
github-refused = { $host } がトークンを拒否しました ({ $cause })。`gh auth login` を実行するか、サインインし直してください。
github-offline = { $host } に接続できません: { $cause }。
github-limited = { $host } のレート制限に達しました。
github-limited-until = { $host } のレート制限に達しました。{ $time } に再び問い合わせます。
github-failed = { $host } でエラーが発生しました: { $cause }。
github-no-answer = 返された内容がクエリへの応答ではありません
github-partial = { $host } から一部の応答しか得られませんでした: { $cause }
github-too-many = 自分のものを優先して、最新の { $count } 件のプルリクエストだけを表示しています。

check-out-ask = { $branch } をチェックアウトしますか?
check-out-agent = このチェックアウトではエージェントが作業中です。作業の途中でファイルが変わってしまいます。
check-out-changes = 未コミットの変更があります。変更は切り替え先のブランチに引き継がれます。引き継げない場合、git は何も変更しません。
check-out-unsure = 未コミットの変更があるかどうかを git から取得できませんでした。変更があっても失われることはありません。
check-out-not-here = このウィンドウでは、そのリポジトリのクローンが開かれていません。
check-out-busy = 別のプルリクエストをチェックアウト中です。
check-out-created = #{ $number } を新しいブランチ { $branch } としてチェックアウトしました。
check-out-forwarded = { $branch } をチェックアウトし、#{ $number } の最新の状態に更新しました。
check-out-level = { $branch } をチェックアウトしました。#{ $number } と同じ状態です。
check-out-ahead = { $branch } をチェックアウトしました。#{ $number } にないコミットがあります。
check-out-diverged = { $branch } をチェックアウトしましたが、#{ $number } から分岐しているため更新していません。
check-out-failed = #{ $number } をチェックアウトできません: { $cause }。
check-out-no-name = { $names } という名前はほかのブランチで使われています
git-not-found = git が PATH に見つかりません
git-timed-out = git が 10 分以内に完了しませんでした

flaw-conflicts = 競合
flaw-behind = ブランチの遅れ
flaw-checks = 失敗したチェック
flaw-feedback = レビュアーの指摘
progress-needs_you = 要対応
progress-needs_trust = 要対応
progress-fixing = 修正中
progress-starting = 修正中
progress-ending = 終了中
progress-needs_trust-detail = Claude Code がターミナルで、このフォルダーを信頼するか尋ねています。
progress-fixing-detail = Claude が専用のワークツリーで修正しています。
progress-starting-detail = Claude のワークツリーを作成しています。
progress-ending-detail = Claude のセッションを終了し、ワークツリーに作業が残っていないか調べています。
fix-ask = { $name } を Claude で修正しますか?
fix-confirm = 修正して強制プッシュ
fix-session-name = { $name } の修正
fix-trust-terminal = このフォルダーを信頼しますか?
fix-trust = フォルダーを信頼すると、修正が続行されます。
fix-runs = Claude はすでにそのプルリクエストを修正中です。
fix-over = その修正は終了しています。
fix-no-session = その修正のセッションはまだ開始されていません。
fix-no-report = そのプルリクエストには、最近終了した修正がありません。
fix-no-words = Claude は要約を残していません。
fix-unwatched = watch_claude がオフの間は、修正の状況を追跡できません。
fix-taken = { $path } を使用しているセッションまたはウィンドウがあります。先に閉じてください。
fix-failed = { $name } を修正できません: { $cause }。
fix-no-branch = ブランチが削除されています
fix-not-trusted = Claude Code でフォルダーが信頼されていません
fix-not-a-worktree = このクローンのワークツリーではありません
fix-still-runs = { $name } を修正しているセッションが停止していません。もう一度「停止」を試すか、「様子を見る」で開いて終了してください。
fix-end-finished = Claude が { $name } の作業を終えました。
fix-end-stopped = { $name } の修正を停止しました。
fix-end-vanished = { $name } を修正していた Claude のセッションが、完了前に終了しました。
fix-end-not_started = { $name } の修正は開始されませんでした。
fix-end-cut_off = Bellboard のエンジンが途中で終了したため、{ $name } の修正は開始されませんでした。もう一度実行してください。
fix-quote = 「{ $words }」
fix-open-worktree = ワークツリーを開く
kept-changes = 未コミットの変更があるため、ワークツリーは { $path } に残してあります。
kept-ignored = git の無視対象である { $cause } があるため、ワークツリーは { $path } に残してあります。
kept-operation = リベースまたはマージの途中のため、ワークツリーは { $path } に残してあります。
kept-commits = GitHub にないコミットがあるため、ワークツリーは { $path } に残してあります。
kept-in-use = 使用中のため、ワークツリーは { $path } に残してあります。
kept-unsure = すべての内容が GitHub にあることを確認できなかったため ({ $cause })、ワークツリーは { $path } に残してあります。

## Other hosts

host-connecting = { $host } に接続しています…
host-connected = { $host } に接続済みです。
host-out_of_reach =
    { $count ->
        [0] { $host } に接続できません: { $cause }。
       *[other] { $host } に接続できません (要対応のセッションが { $count } 件ありました): { $cause }。
    }
host-duplicate = { $host } はこのマシン自身か、別の名前でも登録されています。
host-not_followed = { $host } を追跡するのは、ウィンドウ、ダッシュボード、`bellboard watch` のいずれかが開いている間か、`bellboard engine start` の実行後だけです。
host-project = { $host } 上の { $project }
host-says = { $host } より: { $message }
host-no-ssh = ssh が PATH に見つかりません
host-no-bellboard = 接続先に Bellboard がインストールされていません
host-silent = 応答がなくなりました
host-closed = 接続が閉じられました
host-too-old = 接続先の Bellboard { $version } は、このバージョンからは追跡できません。両方を更新してください
host-garbled = 受信した内容を解釈できません。両方のマシンで Bellboard を更新してください
host-unanswered = { $host } が応答しません。
fix-host = このマシンで `ssh -o BatchMode=yes { $host } bellboard --version` が入力を求めずに動くことを確認してください。

## Badges

badge-name = Bellboard プロジェクト
badge-described = { $color }、{ $icon }
badge-click = クリックしてカスタマイズ
badge-spoken = プロジェクト { $name }: { $badge }
badge-not-a-color = 「{ $value }」は色ではありません。#ff8800 のように入力してください。
badge-not-an-icon = 「{ $value }」という名前のアイコンはありません。
badge-seed-too-long = シードは最大 { $most } 文字です。
badge-title = { $name } のカスタマイズ
badge-preview = プレビュー
badge-color = 色
badge-icon = アイコン
badge-auto = 自動
badge-auto-is = 自動: { $value }
badge-custom = カスタムの色
badge-custom-digits = カスタムの色 (#rrggbb 形式)
badge-search = アイコンを検索 (例:「お金」「電話」)
badge-no-match = 「{ $query }」に一致するアイコンはありません。
badge-in-use = { $names } で使用中
badge-legend = 点が付いているものは、ほかのプロジェクトで使用中です。
badge-family = このアイコンは { $names } にも適用されます。
badge-current = 現在
badge-pick-color = { $name } の色を選ぶか、#ff8800 のように入力してください
badge-pick-icon = { $name } のアイコンを選択してください
badge-seed = 任意のテキストを入力します。シードが同じならアイコンも同じになり、空にすると最初のアイコンに戻ります。
badge-forget = すべてのプロジェクトの色とアイコンを消去しますか?
badge-forget-detail = 各プロジェクトの名前をもとに、改めて割り当てられます。
badge-forget-automatic = 自分で選んだものは残す
badge-forget-all = 自分で選んだものも消去

hue-red = レッド
hue-orange = オレンジ
hue-yellow = イエロー
hue-olive = オリーブ
hue-lime = ライム
hue-green = グリーン
hue-mint = ミント
hue-teal = ティール
hue-sky = スカイ
hue-blue = ブルー
hue-violet = バイオレット
hue-magenta = マゼンタ
hue-pink = ピンク
hue-sand = サンド

icons-things = もの
icon-archive = アーカイブ, 箱, 保管, 木箱, crate
icon-beaker = ビーカー, フラスコ, ラボ, 科学, 実験, テスト
icon-book = 本, 読書, ドキュメント, マニュアル
icon-bookmark = ブックマーク, しおり, リボン, 保存
icon-briefcase = ブリーフケース, かばん, 仕事, 業務, ビジネス, 顧客
icon-coffee = コーヒー, カップ, お茶, 飲み物, 休憩, java
icon-compass = コンパス, 方角, ナビゲーション, 探検
icon-gift = ギフト, プレゼント, 誕生日, 特典
icon-jersey = ユニフォーム, シャツ, スポーツ, チーム, 服
icon-key = 鍵, キー, パスワード, シークレット, ログイン, 認証
icon-lightbulb = 電球, アイデア, ランプ, 明かり
icon-lock = 錠前, ロック, 南京錠, セキュリティ, 非公開, 認証
icon-magnet = 磁石, マグネット, 引き寄せる, プル
icon-package = パッケージ, 荷物, 箱, 発送, 配達, ショップ
icon-paintcan = ペンキ缶, 塗装, バケツ, テーマ, デザイン
icon-pinned = ピン, 画びょう, お知らせ
icon-plug = プラグ, 電源, プラグイン, 接続, コンセント, ソケット
icon-rocket = ロケット, 打ち上げ, 宇宙, デプロイ, 高速
icon-shield = 盾, シールド, セキュリティ, 保護, ガード
icon-symbol-ruler = 定規, 測定, サイズ
icon-tag = タグ, ラベル, 値札, リリース, ショップ
icon-telescope = 望遠鏡, 天文, 宇宙, 研究, 観測
icon-tools = 工具, ツール, レンチ, ドライバー, 修理, ビルド
icon-trash = ごみ箱, ゴミ, くず入れ, 廃棄, 使い捨て
icon-wand = 杖, 魔法, ウィザード
icon-watch = 腕時計, 時計, 時間, タイマー

icons-nature = 自然と生き物
icon-bug = 虫, バグ, 昆虫, 甲虫, 不具合, デバッグ
icon-cloud = 雲, クラウド, 天気, 空, ホスティング
icon-eye = 目, 監視, 見る, 表示, モニター
icon-globe = 地球儀, 世界, 地球, web, インターネット, サイト
icon-heart = ハート, 愛, 健康, いいね
icon-hubot = アンドロイド, ボット, ロボット, アシスタント
icon-octoface = 猫, ネコ, 動物, octocat, ペット
icon-robot = ロボット, ボット, ai, エージェント, 自動化
icon-ruby = ルビー, 宝石, ダイヤモンド, ruby, gem
icon-snake = ヘビ, 蛇, 動物, python
icon-sparkle = きらめき, キラキラ, 星, 輝き, ai, 魔法
icon-squirrel = リス, 動物, 木の実, ship it
icon-star-full = 星, スター, お気に入り, 評価
icon-symbol-event = 稲妻, 雷, 電気, 高速, イベント
icon-terminal-linux = ペンギン, 動物, 鳥, linux, tux
icon-terminal-debian = 渦巻き, らせん, debian

icons-work = 仕事とお金
icon-calendar = カレンダー, 日付, 予定, 予約, イベント
icon-checklist = チェックリスト, todo, タスク, リスト
icon-clippy = クリップボード, 貼り付け, フォーム, アンケート
icon-credit-card = クレジットカード, お金, 支払い, 請求, 銀行, ショップ, 決済
icon-dashboard = ゲージ, ダッシュボード, 速度, メーター
icon-graph = 棒グラフ, 統計, 分析, レポート
icon-graph-line = 折れ線グラフ, トレンド, 株, お金, 金融, 分析
icon-graph-scatter = 散布図, データ, 科学, 点
icon-inbox = 受信トレイ, トレイ, キュー, 受信箱
icon-law = 天秤, 法務, 法律, 正義, バランス
icon-library = 図書館, ライブラリ, 本, 本棚, コレクション
icon-mortar-board = 角帽, 卒業, 学校, 学習, 講座, 大学
icon-note = メモ, ノート, 付箋, テキスト
icon-notebook = ノートブック, 日誌, 日記, jupyter
icon-percentage = パーセント, 割引, お金, セール, 税金
icon-pie-chart = 円グラフ, シェア, 予算, 統計
icon-project = ボード, カンバン, プロジェクト, 計画
icon-table = 表, テーブル, スプレッドシート, グリッド, データ
icon-target = 的, ターゲット, 目標, 狙い, 命中
icon-verified = 認定マーク, バッジ, 証明書, 承認

icons-people = 人とメッセージ
icon-account = アカウント, ユーザー, プロフィール, アバター
icon-broadcast = 放送, 電波, ライブ, 配信, 無線
icon-call-outgoing = 電話, 受話器, 通話, 音声
icon-comment = 吹き出し, コメント, メッセージ, チャット
icon-comment-discussion = 会話, チャット, フォーラム, 議論, サポート
icon-feedback = フィードバック, 意見, レビュー, 話し手
icon-live-share = 共有, シェア, 共同作業, 一緒
icon-mail = 封筒, メール, email, 手紙, 郵便
icon-megaphone = メガホン, お知らせ, マーケティング, ニュース
icon-mention = アットマーク, メンション, メール, ハンドル
icon-organization = 人々, チーム, グループ, 会社, コミュニティ
icon-person = 人, ユーザー, 人間, 個人
icon-quote = 引用符, 引用, ブログ, 執筆
icon-rss = フィード, rss, ブログ, ニュース, ポッドキャスト
icon-send = 紙飛行機, 送信, メッセージ, フライト
icon-smiley = スマイル, 顔, 笑顔, 絵文字, 楽しい
icon-thumbsup = サムズアップ, いいね, 投票, 承認

icons-devices = デバイス
icon-chip = チップ, プロセッサ, cpu, ハードウェア, 組み込み
icon-circuit-board = 基板, 電子回路, ハードウェア, ファームウェア
icon-database = データベース, ストレージ, データ, sql
icon-desktop-download = ダウンロード, デスクトップ, インストーラー, 更新
icon-device-camera = カメラ, 写真, 画像
icon-device-camera-video = ビデオカメラ, 動画, 映画, 録画
icon-device-mobile = スマートフォン, 携帯電話, スマホ, モバイル, ios, android, アプリ
icon-game = コントローラー, ゲーム, ゲームパッド, 遊び, ゲーム機
icon-mic = マイク, 声, 音声, ポッドキャスト, スピーチ
icon-radio-tower = 電波塔, アンテナ, ネットワーク, 信号
icon-record-keys = キーボード, タイピング, キー, 入力
icon-save = フロッピーディスク, 保存, バックアップ, レトロ
icon-server = サーバー, ラック, バックエンド, ホスティング, api
icon-server-environment = アプライアンス, サーバー, インフラ, 環境
icon-vm = モニター, 画面, コンピューター, デスクトップ, 仮想マシン
icon-vr = ヘッドセット, 仮想現実, vr, ゴーグル, 3d

icons-code = コード
icon-browser = ブラウザー, web, サイト, ページ, フロントエンド
icon-code = 山かっこ, コード, html, ソース
icon-extensions = ブロック, 拡張機能, プラグイン, モジュール
icon-file-binary = バイナリファイル, ビット, バイト, コンパイラ
icon-filter = じょうご, フィルター, パイプライン, ふるい
icon-gear = 歯車, ギア, 設定, エンジン, 構成
icon-github-action = ワークフロー, アクション, ci, パイプライン, 自動化
icon-json = 波かっこ, json, api, オブジェクト
icon-layers = レイヤー, スタック, プラットフォーム
icon-link = 鎖, リンク, url, ブロックチェーン
icon-markdown = マークダウン, markdown, ドキュメント, テキスト, readme
icon-pulse = 脈拍, パルス, 心拍, 健康, 監視, アクティビティ
icon-python = python, パイソン, 言語, スクリプト
icon-regex = パターン, 正規表現, regex, パーサー, マッチ
icon-repo-forked = フォーク, ブランチ, 分岐
icon-search = 虫眼鏡, 検索, 探す, インデックス
icon-settings = スライダー, 設定, 調整, ミキサー, 構成
icon-symbol-method = 立方体, キューブ, 3d, ブロック, モデル
icon-symbol-numeric = ハッシュ, 番号, チャンネル, 数学
icon-symbol-operator = 電卓, 数学, 演算子, お金, 計算
icon-terminal-bash = シェル, ターミナル, bash, コマンドライン, cli
icon-type-hierarchy = 階層, ツリー, ネットワーク, 構造

icons-arts = アートと場所
icon-color-mode = 半月, コントラスト, テーマ, ダーク, ライト
icon-edit = 鉛筆, 書く, 編集, 描く, ブログ
icon-file-media = 絵, 画像, 写真, ギャラリー
icon-symbol-misc = 図形, 幾何学, デザイン, 作図
icon-home = 家, ホーム, 建物, 不動産
icon-location = 地図のピン, 場所, 住所, gps
icon-map = 地図, マップ, 旅行, 地理, ルート
icon-milestone = 道しるべ, 方向, ロードマップ, マイルストーン
icon-mirror = 鏡, ミラー, 反射, コピー, プロキシ
icon-music = 音楽, 音符, 曲, オーディオ
icon-piano = ピアノ, 鍵盤, 楽器, 音楽
icon-play-circle = 再生, 動画, プレーヤー, メディア
icon-symbol-color = パレット, 色, カラー, 絵の具, アート, デザイン
icon-text-size = 文字, フォント, 書体, 言語, テキスト
icon-unmute = スピーカー, サウンド, オーディオ, 音量

## Settings

section-general = 全般
section-agents = エージェント
section-marks = タブのマーク
section-commands = その他のコマンド
section-sessions = セッション
section-alerts = アラート
section-sounds = サウンド
section-heat = ヒート
section-quota = クォータ
section-projects = プロジェクトとバッジ
section-pulls = プルリクエスト
section-extras = 追加機能

setting-language = ビュー、アラート、レポートの言語です。`auto` はエディターの言語 (ターミナルではシステムの言語) に従います。コマンド名と設定は常にエディターの言語で表示されます。
setting-alerts = アラート全体を有効にします。オフにすると、セッションのトースト、通知、リマインダー、サウンドがなくなり、アラートコマンドも実行されません。マークは表示されます。
setting-showSessionsView = サイドバーに「セッション」ビューを表示します。
setting-showPullsView = サイドバーに「プルリクエスト」ビューを表示します。GitHub に問い合わせるのは、ビューが開いている間だけです。
setting-showUsageView = サイドバーに「使用量」ビューを表示します。
setting-showProjectsView = サイドバーに「プロジェクト」ビューを表示します。
setting-watch_claude = Claude Code のセッションを表示します。
setting-watch_codex = Codex のセッションを表示します。
setting-watch_copilot = Copilot CLI のセッションを表示します。
setting-codex_homes = 追加で読み取る Codex の設定フォルダーです。既定のフォルダー、`CODEX_HOME`、エディターのターミナル内のエージェントが使うフォルダーは、指定しなくても検出されます。
setting-copilot_homes = 追加で読み取る Copilot CLI の設定フォルダーです。既定のフォルダー、`COPILOT_HOME`、エディターのターミナル内のエージェントが使うフォルダーは、指定しなくても検出されます。
setting-watched_commands = 出力から状態を推定するコマンドです。実行ファイル名かスクリプト名で指定します。macOS では使用できません。
setting-sample_seconds = 監視対象コマンドの出力を測定する間隔 (秒) です。
setting-quiet_seconds = 監視対象コマンドの出力が止まってから、完了とみなすまでの秒数です。
setting-least_burst_bytes = 監視対象コマンドを作業中とみなすのに必要な出力のバイト数です。
setting-forget_seconds = 監視対象コマンドの出力が少なすぎて作業中とみなせない場合に、出力が止まってからその記録を破棄するまでの秒数です。開始や完了の後も、同じ秒数の間は、キー入力がない限り短い出力を無視します。
setting-mark_long_commands = アクティブでないターミナルで長時間のシェルコマンドが終了したら、そのタブにマークを付けます。
setting-long_command_seconds = シェルコマンドを長時間とみなす実行時間 (秒) です。
setting-long_command_spinner = 長時間のシェルコマンドの実行中、そのタブにスピナーを表示します。
setting-ring_bell = 「要対応」または「未確認」のマークが付くたびに、ターミナルのベルを鳴らします。エディターでオンにすると、エディターのベルのアイコンとチャイムもオンになります (自分で設定済みの場合を除く)。
setting-claude_config_dirs = 追加で読み取る Claude Code の設定フォルダーです。既定のフォルダー、`CLAUDE_CONFIG_DIR`、エディターのターミナル内のエージェントが使うフォルダーは、指定しなくても検出されます。`~` はホームフォルダーを表します。
setting-mark_tabs = 各エージェントの状態をターミナルのタブに表示します。
setting-mark_other_terminals = エディター外のターミナルにもマークを付けます。ターミナルによっては、マークが通知として表示されます。
setting-context_amber_percent = コンテキストの使用率を黄色で表示し始める値 (%) です。赤のしきい値より大きいと、どちらも既定値になります。
setting-context_red_percent = コンテキストの使用率を赤で表示し始める値 (%) です。
setting-own_status_line = Claude Code に独自のステータスラインがない場合に、モデル、コンテキスト、上限を示す短いステータスラインを表示します。
setting-spool_days = ステータスラインとフックが残すファイルを保持する日数です。
setting-marks_by_hooks = エンジンが書き込めないターミナル向けに、Claude Code のフックでマークを表示します。`bellboard setup hooks` が必要です。このマークは次のフックの実行時にだけ変わり、確認や承認をしても変わりません。
setting-owned_folder_markers = ここに挙げた名前のファイルがあるフォルダーの配下には、セットアップは何も書き込みません。
setting-focus_recent_percent = 集中度の計算で、会話の末尾からこの割合の範囲で扱われたファイルを、使用中とみなします。
setting-heat_linger_minutes = セッションの終了後にヒートが残る時間 (分) です。
setting-account_labels = 各アカウントに付ける独自のラベルです。`~/.claude-work` などの設定フォルダーごとに指定します。
setting-alert_needs_you = セッションが要対応になったらアラートを出します。
setting-alert_parked = クォータ切れのセッションが、上限のリセットから 2 分たっても止まったままならアラートを出します。
setting-alert_delay_seconds = 対応待ちや完了の状態になってから、アラートを出すまでの秒数です。
setting-system_notifications = どのエディターウィンドウにもフォーカスがないときは、トーストの代わりにシステム通知でアラートを出します。
setting-alert_command = アラートごとに実行するシェルコマンドです。アラートの内容は JSON で標準入力に渡されます。
setting-alert_command_seconds = アラートコマンドを強制終了するまでの秒数です。
setting-remind_needs_you = 要対応のままのセッションを、1 回だけリマインドします。
setting-remind_asked = 質問で終わった応答に回答していない場合、1 回だけリマインドします。
setting-reminder_minutes = リマインダーやスヌーズの待ち時間 (分) です。
setting-sounds = アラートの音を `off`、`chime`、`spoken` から選びます。リモートウィンドウでは、代わりにターミナルのベルが鳴ります。
setting-sound_question = エージェントから質問があるときにサウンドを再生します。
setting-sound_approval = エージェントが承認を必要としているときにサウンドを再生します。
setting-sound_finish = 完了または失敗のアラートと一緒にサウンドを再生します。
setting-sound_question_file = 質問のチャイムの代わりに使うファイルです (mp3、wav、ogg、最大 5 MB)。
setting-sound_approval_file = 承認のチャイムの代わりに使うファイルです。
setting-sound_finish_file = 完了のチャイムの代わりに使うファイルです。
setting-speech_language = アラートを読み上げる言語です。`auto` は Bellboard の表示言語に従います。
setting-suggest_names = Claude Code のターンの完了時に名前を提案します (セッションごとに最大 2 回)。クォータを少し消費します。
setting-name_template = 提案する名前の形式です。`{ "{task}" }`、`{ "{kind}" }`、`{ "{project}" }`、`{ "{clock}" }` を組み合わせます。
setting-pinWaiting = 最も長く待っているセッションを、対応するまでステータスバーにピン留めします。
setting-offerExtras = コンテキストやクォータの正確な値など、任意の追加機能が役立つ場合に案内します。
setting-showHeat = ステータスバーにヒートを表示します。
setting-heatShows = ヒート項目に表示する値です。`context`、`five_hour`、`weekly`、`focus` から複数選べます。
setting-heatNumber = ヒート項目の炎の横に数値を表示します。
setting-heatHidesWhenCold = 「低温」の間はヒート項目を非表示にします。
setting-heatAnimation = 「高温」以上で炎を揺らめかせます。
setting-heatFollows = ヒートが連動する対象です。`context`、`five_hour`、`weekly`、またはその中で最も高いもの (`hottest`) を選びます。上限が不明な場合はコンテキストを使います。
setting-heatBasis = コンテキストの使用率の基準です。エージェントの表示どおり (`agent`)、コンテキストウィンドウ全体 (`window`)、圧縮の開始点 (`compaction`) から選びます。
setting-heatCompactionPercent = エージェントが圧縮を行う使用率です (エージェントの表示上の値)。0 にすると、そのエージェントの既知のバッファーを使います。
setting-heatBands = 各温度帯が始まるパーセントです。既定値は warm (微温) 25、toasty (中温) 45、hot (高温) 60、blazing (灼熱) 70、critical (臨界) 80、meltdown (メルトダウン) 98 です。省略した温度帯は、指定した値に合わせて調整されます。
setting-tintSurfaces = 色付けする場所です。`title_bar`、`activity_bar`、`status_bar`、`border`、`tabs`、`side_bar`、`panel` から複数選べます。枠線には、エディターのカスタムタイトルバーが必要です。
setting-showPeek = 行にポインターかキーボードフォーカスを合わせると、その詳細を一覧の上に表示します。
setting-offerResume = 再起動、クラッシュ、エディターの終了で強制終了されたセッションの再開を、1 回だけ提案します。
setting-seenOnWindowFocus = ウィンドウに戻ったら、そのアクティブなターミナルを確認したものとみなします。すでにアクティブなタブのクリックは、エディターから通知されません。
setting-project_sort = 「プロジェクト」ビューの並び順です。`desktop` は、デスクトップが不明な場合は `opened` と同じになります。行をドラッグすると `own` に切り替わることがあります。
setting-project_colors = バッジの 14 色の代わりに使う色です。それぞれ `#ff8800` または `Amber #ff8800` の形式で指定します。
setting-done_minutes = エージェントの完了をプロジェクトに表示する時間 (分) です。完了後にそのウィンドウがフォーカスされていなければ、表示は延長されます。
setting-git_state = プロジェクトとセッションの作業がどこまで進んだかを表示します。git は、ビューに表示されている間だけ 20 秒ごとに実行されます。
setting-move_spaces = 試験段階 (macOS): プロジェクトをドラッグすると、Mission Control でそのデスクトップを移動します。
setting-hosts = セッションをここに表示するほかのマシンです。`ssh` に渡す名前で指定します。接続先には Bellboard が必要で、入力なしでログインできる必要があります。
setting-github_host = プルリクエストを取得する GitHub です。github.com か、GitHub Enterprise のホストを指定します。
setting-pull_search = 自分のプルリクエストを探す GitHub の検索クエリです。先頭に `is:pr is:open` が付きます。
setting-showProjectTag = ステータスバーにプロジェクトの名前とバッジを表示します。
setting-projectTagStyle = ステータスバーでプロジェクト名の前に表示するものです。アイコン (`icon`)、プロジェクトの色の `square`、`dot`、`block`、`tag`、またはなし (`none`) から選びます。
setting-accentExplorer = エクスプローラーで、プロジェクトのルートフォルダーをその色で表示します。
setting-openProjectsIn = 閉じているプロジェクトをクリックしたときに開く場所です。新しいウィンドウ (`new_window`) か、このウィンドウ (`this_window`) を選びます。
setting-showStatusBar = マークが付く状態ごとのセッション数をステータスバーに表示します。

settings-unknown = { $name } という設定はありません。
settings-not-a-switch = { $name } には true か false を指定してください。{ $value } は使用できません。
settings-not-a-list = { $name } には ["a", "b"] のような、引用符で囲んだ文字列のリストを指定してください。{ $value } は使用できません。
settings-not-a-text = { $name } には引用符で囲んだ文字列を指定してください。{ $value } は使用できません。
settings-not-a-choice = { $name } には { $choices } のいずれかを指定してください。{ $value } は使用できません。
settings-not-choices = { $name } には { $choices } から選んだ値のリストを指定してください。{ $value } は使用できません。
settings-not-a-limit = usage_limit には "seven_day"、"five_hour"、"budget" などの上限の名前を指定してください。"{ $value }" は使用できません。
settings-not-a-template = name_template には { "{task}" } が必須で、{ "{kind}" }、{ "{project}" }、{ "{clock}" } も含められます。"{ $value }" は使用できません。
settings-not-for-ssh = hosts には "box" や "ssh://dev@10.0.0.2:2222" など、ssh の接続先として有効な値を指定してください。"{ $value }" は使用できません。
settings-too-many-hosts = hosts に指定できるのは最大 { $count } 件です。
settings-not-a-host = github_host には "git.example.com" など、HTTPS で接続できるホストを指定してください。"{ $value }" は使用できません。
settings-not-a-color = project_colors には "#ff8800" や "Amber #ff8800" などの色を指定してください。"{ $value }" は使用できません。
settings-not-a-table = { $name } には、名前ごとに文字列を割り当てたテーブルを指定してください。{ $value } は使用できません。
settings-not-percents = { $name } では、{ $choices } のそれぞれに 0 から 100 までの数値を指定できます。{ $value } は使用できません。
settings-not-in-range = { $name } には { $least } から { $most } までの数値を指定してください。{ $value } は使用できません。

## Bellboard's own files

file-unreadable = { $path } を読み取れません: { $cause }。
file-unwritable = { $path } に書き込めません: { $cause }。
file-locked = 別のプロセスが変更中です
file-newer = { $path } は新しいバージョンの Bellboard が書き込んだものなので、変更しません。Bellboard を更新してください。
file-damaged = 破損したファイルを { $path } に移動しました。そのファイルを削除すると、このメッセージは消えます。
config-not-utf8 = { $path } は UTF-8 のテキストではないため、既定値を使用します。UTF-8 で保存してください。
config-bad-line = { $path }: { $line } 行目 ({ $text }) は有効な TOML ではないため、無視されます: { $cause }。
config-crossed = { $path }: context_amber_percent が context_red_percent より大きいため、どちらも既定値を使用します。前者を下げるか、後者を上げてください。
config-bad-value = { $path }: { $problem }この行は無視されます。

## The engine

engine-unreachable = エンジンが応答しません
engine-failed = エンジンを起動できませんでした。{ $cause }
engine-timed-out = エンジンが時間内に起動しませんでした。ログは { $folder } にあります。
engine-incompatible = 実行中のエンジンはバージョン { $version } で、このバージョンとは通信できません。この Bellboard を更新してください。
engine-not-running = エンジンは実行されていません。
engine-running = エンジンは実行中です (バージョン { $version }、PID { $pid })。
engine-stays = 停止するまで動き続け、エディターの有無にかかわらずアラートを出します。
engine-lingers = 最後のクライアントが切断してから 1 分後に終了します。
engine-stopped = エンジンを停止しました。エディターのウィンドウが開いていると、再び起動します。
engine-would-not-stop = エンジンが停止しませんでした。
engine-log = ログ: { $path }

## The command line

column-state = 状態
column-name = 名前
column-age = 経過
column-model = モデル
column-effort = 推論
column-context = コンテキスト
column-pid = PID
column-folder = フォルダー
column-id = ID
column-ago = 経過
column-project = プロジェクト
column-ending = 終了理由
column-badge = バッジ
column-desktop = デスクトップ
column-agents = エージェント
column-git = GIT
column-branch = ブランチ
column-pull = プルリクエスト
column-title = タイトル
column-checks = チェック
column-review = レビュー
column-base = ベース
column-author = 作成者

status-none = 実行中のエージェントセッションはありません。Bellboard が調べた場所:
status-folder = { $path } ({ $agent })
status-folder-missing = { $path } ({ $agent }、フォルダーが存在しません)
status-hint = ターミナルでエージェントを起動するか、`bellboard demo` で架空のセッションを表示してみてください。
watch-none = 実行中のエージェントセッションはありません。

session-not-found = ID、名前、PID のいずれかが「{ $query }」の実行中のセッションはありません。`bellboard status` で一覧を表示できます。
session-ambiguous = 「{ $query }」に一致するセッションが { $count } 件あります。ID か PID で 1 つを指定してください:
seen-done = 確認済みにしました: { $name }
seen-still-waits = { $name } は要対応のままです。確認しただけでは解除されません。
muted-done = ミュートしました: { $name }
unmuted-done = ミュートを解除しました: { $name }
wait-timed-out = タイムアウトしました。{ $name } の状態: { $state }。

dashboard-keys-typing = Enter 確定  Esc クリア
dashboard-keys-filtered = Esc クリア  Enter 移動  s 確認済み  m ミュート  q 終了
dashboard-filter = 絞り込み: { $filter }
dashboard-no-match = 条件に一致するセッションはありません。Esc で絞り込みをクリアします。

inspect-not-a-transcript = { $path } は、Bellboard が対応しているエージェントのトランスクリプトではありません。
inspect-skipped = JSON レコードでないか { $limit } MiB を超えているため、{ $count } 行をスキップしました。
inspect-context = { $tokens } トークン · 使用率 { $percent } · キャッシュ { $cached } · ウィンドウ { $window }
field-name = 名前
field-id = セッション
field-agent = エージェント
field-last-turn = 最後のターン
field-folder = フォルダー
field-started = 開始
field-last-activity = 最終アクティビティ
field-model = モデル
field-effort = 推論レベル
field-context = コンテキスト
field-lines = 行数
field-length = 実行時間
field-cache = プロンプトキャッシュ
field-place = 場所
field-last-prompt = 最後のプロンプト
field-last-reply = 最後の応答

demo-label = デモ: 架空のデータ
demo-no-terminal = これは架空のセッションなので、ターミナルはありません。実際のセッションでは、Enter でエディターのタブや tmux のペインに移動します。
demo-banner = デモ: これらは架空のセッションです。Claude Code の形式で一時フォルダーに書き込み、実際のセッションと同じ方法で読み取っています。

## doctor

doctor-title = Bellboard { $version } ({ $system })
doctor-ok = 正常
doctor-note = 注意
doctor-fail = 異常
doctor-engine-absent = エンジンは実行されていません。エディターのウィンドウを開くか、`bellboard watch` を実行すると起動します。
doctor-engine-other-version = このバイナリはバージョン { $own } です。新しいほうのバージョンで次に `bellboard watch` を実行するか、ウィンドウを再読み込みすると、そちらに切り替わります。
doctor-fix = 対処: { $fix }
doctor-window = { $editor } のウィンドウが { $count } 個のターミナルを報告しています。
doctor-no-windows = エディターのウィンドウが接続されていないため、タブにマークは付きません。拡張機能がインストールされ、有効になっているか確認してください。
doctor-no-progress = terminal.integrated.tabs.description に { "${progress}" } がないため、マークが表示されません。
doctor-unwritable = プロセス { $pid } のターミナルにマークを書き込めません: { $cause }。
doctor-no-watch = ファイルイベントを利用できないため、変化の表示が最大 2 秒遅れます: { $cause }。
doctor-folder = { $agent }、{ $path }: セッション { $count } 件。
doctor-folder-missing = { $agent }、{ $path }: フォルダーが存在しません。作成されると読み取ります。
doctor-version-tested = { $agent } { $version } はテスト済みの範囲 ({ $oldest }～{ $newest }) に含まれます。
doctor-version-old = { $agent } { $version } はテスト済みの範囲 ({ $oldest }～{ $newest }) より古いバージョンです。更新してください。
doctor-version-new = { $agent } { $version } はテスト済みの範囲 ({ $oldest }～{ $newest }) より新しいバージョンです。状態が正しくない場合は、Bellboard を更新するか、この出力を添えて報告してください。
doctor-session = セッション { $id }、PID { $pid }: { $state }。{ $mark }
doctor-mark-shows = タブにマークを表示できます。
doctor-data = データは { $path } に保存されています。
doctor-stale = { $count } 件のレジストリエントリまたはロックは、終了したプロセスのものなのでスキップします。
doctor-foreign = { $count } 件のレジストリエントリは、別のマシンまたはコンテナーのものなのでスキップします。
doctor-headless = { $count } 件のヘッドレス実行は一覧に表示されません。
doctor-without-status = { $count } 件のセッションがステータスを報告していないため、Bellboard のフックが動いていないと、許可待ちが「作業中」と表示されます。
doctor-without-transcript = { $count } 件のセッションにトランスクリプトがないため、完了したかどうか、モデル、コンテキストがわかりません。
doctor-server = Codex の共有サーバーから承認の情報を取得できません: { $cause }。
doctor-by-title = { $count } 件のセッションは、共有サーバーからの情報がないため、承認待ちをターミナルのタイトルでしか判別できません。
doctor-without-title = { $count } 件のセッションは、共有サーバーがなくターミナルのタイトルも不明なため、承認待ちが「作業中」と表示されます。
server-silent = 応答がありません
server-changed = メッセージが Bellboard の認識できる形式ではありません
doctor-unknown-model = { $model } のコンテキストウィンドウが不明なため、使用率は表示されません。
doctor-no-usage-cache = { $path } のサインイン情報と使用量のキャッシュを読み取れません: { $cause }。
doctor-notifications = 通知は { $service } に送られます。
doctor-no-notifications = 通知サービスに接続できないため、アラートはエディターにトーストとして残ります: { $cause }。
doctor-remote-notifications = リモートウィンドウで、このマシンにはユーザーの画面がないため、アラートはそのウィンドウにトーストとして残ります。
doctor-player = サウンドは { $program } で再生します。
doctor-voice = アラートは { $program } で読み上げます。
doctor-settings = 設定は { $path } から読み取ります。
doctor-setting = { $name } = { $value } ({ $origin })

obstacle-muted = ミュート中のため、マークは付きません。`bellboard unmute` で元に戻せます。
obstacle-ignored = 環境変数 BELLBOARD_IGNORE が設定されているため、マークは付きません。
obstacle-marks_off = mark_tabs がオフのため、マークは付きません。オンにしてください。
obstacle-chat = チャットなので、マークを付けるターミナルのタブがありません。
obstacle-detached = エディターのターミナルがアタッチされていないため、マークは付きません。その行を開くとアタッチされます。
obstacle-outside = 接続中のウィンドウのターミナルにないため、マークは付きません。mark_other_terminals をオンにすると、こうしたターミナルにも付きます。
obstacle-unpaired = 表示しているターミナルの候補が複数あるため、マークは付きません。次のターンで特定されます。
obstacle-editor_area = エディター領域ではマークが文字として表示されてしまうため、マークは付きません。ターミナルをパネルに移動してください。
obstacle-no_progress = ウィンドウのタブの説明の設定により、マークが表示されません。上記を参照してください。
obstacle-unwritable = ターミナルにマークを書き込めません。上記を参照してください。

fix-engine = `bellboard engine stop` を実行してください。それも失敗する場合は、`bellboard engine run` のプロセスを終了してください。次のクライアントが新しいエンジンを起動します。
fix-progress = そのウィンドウで「Bellboard: ターミナルのタブにマークを表示」を実行してください。
fix-unwritable = 出力が一時停止している可能性があるので、そのターミナルで Ctrl+Q を押すか、新しいターミナルを開いてください。ターミナルの所有者は自分のユーザーである必要があります。
fix-watch = Linux では、fs.inotify.max_user_watches と fs.inotify.max_user_instances の値を増やしてから、`bellboard engine stop` を実行してください。
fix-status = エージェントを更新してください。または `bellboard setup hooks` を実行し、--plugin-dir "{ $path }" を付けてエージェントを起動してください。
fix-notifications = dunst などの通知デーモンを実行してください。その後、デスクトップセッション内でエディターのウィンドウを開くか、`bellboard engine start` を実行してください。
fix-bell = そのウィンドウで「Bellboard: サウンドを試聴」を実行し、ベルの音をオンにしてください。
fix-transcript = エージェントがセッションを保存するようにし、`projects` フォルダーを空にする処理がないか確認してください。
fix-server = Bellboard を更新してください。それまでは、承認待ちをターミナルのタイトルから読み取ります。
fix-title = Codex を --no-daemon なしで起動するか、シェル統合が有効なエディターのターミナル (tmux の外) で起動し直してください。
fix-skipped = 状態の表示に問題がなければ不要です。ほかの行は読み取られています。
fix-model = Bellboard を更新してください。プロバイダー独自のモデル ID では、モデルファミリーを判別できないことがあります。
fix-unreadable = 自分のユーザーで読み取れるようにしてください。破損している場合は、そのエージェントを起動し直してください。
fix-own-files = その行の指示に従うか、フォルダーを書き込み可能にしてください。エンジンが自動的に検出します。

origin-default = 既定値
origin-file = config.toml
origin-editor = エディターで設定

## The extension

extension-name = Bellboard
extension-description = コーディングエージェントが何をしているか、どれが対応を待っているかを、各ターミナルのタブに表示します。
view-sessions = セッション
view-usage = 使用量
view-projects = プロジェクト
view-pulls = プルリクエスト
view-off = そのビューは設定でオフになっています。
view-turn-on = オンにする
view-empty = 実行中のエージェントセッションはありません。
view-empty-hint = ターミナルで Claude Code、Codex、Copilot CLI のいずれかを起動すると、ここに表示され、タブで状態がわかるようになります。
view-empty-known = 接続できるマシンには、実行中のエージェントセッションはありません。
view-empty-here = このウィンドウには、実行中のエージェントセッションはありません。
view-elsewhere = ほかの場所にあと { $count } 件あります。
view-elsewhere-waiting = ほかのウィンドウで { $count } 件が対応を待っています。
view-away = Bellboard のエンジンが応答しないため、セッションの状態がわかりません。再試行しています…
view-connecting = エージェントセッションを探しています…
view-outdated = Bellboard は別のウィンドウで更新されました。
view-new-terminal = 新しいターミナル
view-hide-triangle = エディターがターミナルのタブに付ける ⚠ を非表示にする
view-hide-triangle-hint = エディターは環境が古くなったターミナルに警告の三角形を付けますが、これは「未確認」のマークとよく似ています。この項目は terminal.integrated.environmentChangesIndicator をオフにします。チェックを外すと以前の値に戻ります。
view-waiting = 待ち時間 { $age }
view-context = コンテキスト { $percent }

tag-outside = 外部
tag-tmux = tmux
tag-chat = チャット
tag-background = バックグラウンド
tag-unknown = タブ不明

switch-pick = エージェントセッションに移動

command-showSessions = セッションを表示
command-open = 開く
command-markSeen = 確認済みにする
command-mute = ミュート
command-unmute = ミュートを解除
command-rename = 名前を変更…
command-suggestName = 名前を提案…
command-startSuggesting = このセッションの名前を自動で提案
command-stopSuggesting = 名前の自動提案を停止
command-pauseAlerts = アラートを一時停止…
command-resumeAlerts = アラートを再開
command-previewSounds = サウンドを試聴…
command-chooseSound = サウンドファイルを選択…
command-copyLastReply = 最後の応答をコピー
command-clearContext = コンテキストをクリア
command-compact = 圧縮
command-interrupt = 中断
command-close = 閉じる
command-goToNext = 次の対応待ちエージェントに移動
command-switchSession = セッションを切り替え…
command-resumeSessions = セッションを再開…
command-showThisWindow = このウィンドウのセッションのみ表示
command-showAllWindows = すべてのウィンドウのセッションを表示
command-openSettings = 設定を開く
command-doctor = 診断を実行
command-showMarks = ターミナルのタブにマークを表示
command-setUp = 追加機能をセットアップ…
command-checkSetUp = 追加機能をチェック
command-undoSetUp = 追加機能を元に戻す…
command-restoreBackup = バックアップを復元…
command-showUsage = 使用量を表示
command-refreshUsage = 使用量を更新
command-showHeat = ヒートの測定値を表示
command-simulateHeat = ヒートをシミュレート…
command-clearSimulation = シミュレーションをクリア
command-resetColors = ウィンドウの色をリセット
command-showPulls = プルリクエストを表示
command-refreshPulls = プルリクエストの一覧を更新
command-openPull = GitHub で開く
command-openPullProject = プロジェクトを開く
command-checkOutPull = チェックアウト
command-fixPull = Claude で修正…
command-watchFix = 様子を見る
command-stopFix = 停止
command-showFixSummary = 要約を表示
command-copyPullLink = リンクをコピー
command-copyPullBranch = ブランチ名をコピー
command-showProjects = プロジェクトを表示
command-switchProject = プロジェクトを切り替え…
command-customizeProject = バッジをカスタマイズ…
command-pickColor = バッジの色を選択…
command-resetColor = バッジの色をリセット
command-pickIcon = バッジのアイコンを選択…
command-shuffleIcons = アイコンをシャッフル
command-setIconSeed = アイコンのシードを設定…
command-forgetAssignments = バッジを消去…
command-copyProjectPath = パスをコピー
command-refreshProjects = プロジェクトの一覧を更新
command-applyTint = ワークスペースの色付けを適用
command-removeTint = ワークスペースの色付けを削除
command-openProjectHere = このウィンドウで開く
command-openProjectInNewWindow = 新しいウィンドウで開く
command-muteProject = プロジェクトをミュート
command-unmuteProject = プロジェクトのミュートを解除
command-revealProject = フォルダーを表示
command-removeProject = 一覧から削除
command-sortByDesktop = プロジェクトをデスクトップ順に並べ替え
command-sortByOpened = プロジェクトを最後に開いた順に並べ替え
command-sortByName = プロジェクトを名前順に並べ替え
command-sortByOwn = プロジェクトをカスタム順に並べ替え
command-addCurrentFolder = 現在のフォルダーを追加
command-importHistory = 最近のプロジェクトをインポート
command-removeMissing = 見つからないプロジェクトを一覧から削除
command-clearProjects = プロジェクトの一覧をクリア…
command-showLog = ログを表示

status-bar-name = Bellboard セッション
status-bar-away = Bellboard のエンジンが応答しません。

outdated = Bellboard は別のウィンドウで更新されました。タブのマークを引き続き表示するには、このウィンドウを再読み込みしてください。
outdated-reload = ウィンドウの再読み込み
progress-missing = Bellboard はターミナルのタブにマークを付けられません。独自に設定された terminal.integrated.tabs.description に { "${progress}" } がありません。
progress-add = 追加する
progress-present = ターミナルのタブには、すでに Bellboard のマークが表示されます。
setting-failed = Bellboard は設定を変更できませんでした: { $cause }
doctor-document = Bellboard 診断
doctor-failed = Bellboard は診断を実行できませんでした: { $cause }
setting-refused = Bellboard は設定を適用しませんでした。{ $cause }

color-needsYou = 要対応のセッションの見出しとアイコンの色。
color-unseen = 完了後に未確認のセッションの見出しとアイコンの色。
color-working = 作業中のセッションの見出しとアイコンの色。
color-idle = アイドル状態のセッションの見出しとアイコンの色。
color-muted = ミュート中のセッションの見出しと行の色。
color-failed = ターンが失敗したセッションの注記の色。
color-contextLow = 黄色のしきい値未満のコンテキスト使用率の色。
color-contextMedium = 黄色のしきい値以上のコンテキスト使用率の色。
color-contextHigh = 赤のしきい値以上のコンテキスト使用率の色。
color-project = この色が割り当てられたプロジェクトの、エクスプローラーでのルートフォルダーの色。
color-tagBorder = 行のプロジェクトとアカウントを囲む枠線の色。
color-linesAdded = セッションが追加した行数の色。
color-pullReady = プルリクエストの問題のない項目の色。
color-pullProblem = プルリクエストの失敗したチェック、競合、変更要求の色。
color-pullHeld = ブロック中、または最新にする必要があるプルリクエストの色。
color-pullRunning = プルリクエストの実行中のチェックの色。
color-linesRemoved = セッションが削除した行数の色。

walkthrough-title = Bellboard を使ってみる
walkthrough-description = どのコーディングエージェントが対応を待っているかがわかり、キー 1 つで移動できます。
walkthrough-marks = エージェントを起動する
walkthrough-marks-text =
    ターミナルで Claude Code、Codex、Copilot CLI のいずれかを実行します。セットアップは不要です。タブには、対応が必要なときは ⊗、完了して未確認のときは ⚠、作業中はスピナーが表示されます。
    { "[" }新しいターミナル](command:workbench.action.terminal.new)
walkthrough-marks-image = マークが付いたターミナルのタブ
walkthrough-panel = すべてを一覧する
walkthrough-panel-text =
    「セッション」ビューには、すべてのウィンドウのエージェントが並びます。行にポインターを合わせると詳細が表示され、クリックで移動、右クリックでミュート、圧縮、中断ができます。
    { "[" }セッションを表示](command:bellboard.showSessions)
walkthrough-panel-image = セッションの詳細を表示した「セッション」ビュー
walkthrough-next = 待っているエージェントに移動する
walkthrough-next-text =
    Ctrl+Alt+J (macOS では ⌥⌘J) で、最も長く待っているエージェントに移動します。ターミナルの中からも使えます。もう一度押すと次に進みます。
    { "[" }次の対応待ちエージェントに移動](command:bellboard.goToNext)
walkthrough-next-image = 「セッションを切り替え」で表示される一覧
walkthrough-dashboard = ターミナルだけで使う
walkthrough-dashboard-text =
    新しいターミナルで ``bellboard`` を実行すると、同じ一覧がダッシュボードとして開きます。``bellboard demo`` では架空のセッションで試せます。表示がおかしいときは、診断で原因を調べられます。
    { "[" }診断を実行](command:bellboard.doctor)
walkthrough-dashboard-image = ターミナルのダッシュボード
