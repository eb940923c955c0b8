### A model-made translation of en.ftl.

## The language

language-name = 한국어
language-direction = ltr
language-decimal = .

## The status line. This section comes before the next, and is read without it.

line-context = 컨텍스트 { $percent }%
line-five_hour = 5시간 { $percent }%
line-seven_day = 주간 { $percent }%

## Sessions

state-needs_you = 응답 필요
state-unseen = 미확인
state-working = 작업 중
state-idle = 유휴
state-muted = 음소거됨
state-with-age = { $state }, { $age } 경과
group-muted = 음소거됨

count-needs_you = 응답이 필요한 세션 { $count }개
count-unseen = 완료 후 확인하지 않은 세션 { $count }개
count-working = 작업 중인 세션 { $count }개
count-muted = 음소거된 세션 { $count }개

summary-needs_you = 응답 필요 { $count }
summary-unseen = 미확인 { $count }
summary-working = 작업 중 { $count }
summary-idle = 유휴 { $count }
summary-muted = 음소거 { $count }

reason-permission = 권한 요청
reason-question = 질문
reason-plan = 계획 승인 대기
reason-background = 완료, 백그라운드 명령 실행 중
reason-failed = 실패
reason-quota = 할당량 소진
reason-asked = 질문을 남김
reason-with-subject = { $reason }: { $subject }
error-rate_limit = 속도 제한
error-overloaded = 서비스 과부하
error-server_error = 서버 오류
error-authentication_failed = 로그인 거부됨
error-billing_error = 결제 문제
error-invalid_request = 잘못된 요청
error-max_output_tokens = 답변이 너무 김
note-resets = { $time }에 초기화
note-was-reset = { $time }에 초기화됨
note-guessed = 출력으로 추정
note-stalled = { $age } 동안 활동 없음

muter-user = 직접 음소거함(터미널을 닫을 때까지)
muter-environment = BELLBOARD_IGNORE로 항상 음소거됨

place-terminal = 편집기 터미널
place-outside = 편집기 외부 터미널
place-tmux = tmux
place-chat = 에이전트 자체 편집기 패널
place-background = 백그라운드
place-unknown = 여러 터미널 중 하나

peek-tokens = { $tokens } 토큰
peek-cached = { $cached } 캐시됨
peek-cache-expires = { $length } 후 캐시 만료
peek-cache-expired = 캐시 만료됨
peek-expires = { $length } 후 만료
peek-expired = 만료됨
peek-pid = PID { $pid }

effort-minimal = 최소
effort-low = 낮음
effort-medium = 보통
effort-high = 높음
effort-xhigh = 매우 높음
effort-max = 최대

agent-claude = Claude Code
agent-codex = Codex
agent-copilot = Copilot CLI
agent-other = 명령

session-stand-in-name = { $folder } { $time }

age-seconds = { $count }초
age-minutes = { $count }분
age-hours = { $count }시간
age-days = { $count }일
length-hours = { $hours }시간 { $minutes }분
length-days = { $days }일 { $hours }시간
moment-weekday =
    { $day ->
        [1] 월요일
        [2] 화요일
        [3] 수요일
        [4] 목요일
        [5] 금요일
        [6] 토요일
       *[7] 일요일
    } { $time }
moment-date = { $year }. { $month }. { $day }. { $time }

labelled = { $label }: { $value }
list-separator = { ", " }
list-and-more = { $names } 외 { $count }개
thousands = { $high },{ $low }
percent = { $percent }%
estimate = ~{ $value }
unknown = –
number = { $count }
lines-added = +{ $count }
lines-removed = −{ $count }
lines-changed = +{ $added } −{ $removed }

## Acting on a session

session-closed = 이미 종료된 세션입니다.
unavailable-done = 변경할 내용이 없습니다.
unavailable-ignored = 이 세션은 환경 변수 BELLBOARD_IGNORE가 설정되어 있어 음소거가 유지됩니다.
unavailable-no_reply = 이 세션에는 아직 답변이 없습니다.
unavailable-no_prompt = 이 세션에는 아직 프롬프트가 없어 이름을 지을 근거가 없습니다.
unavailable-no_agent = 에이전트 세션에만 이름을 붙일 수 있습니다. 대신 터미널 이름을 바꾸세요.
unavailable-no_terminal = 이 세션은 열려 있는 편집기 창의 터미널에 있지 않습니다.
unavailable-shared_terminal = 이 세션은 다른 세션과 터미널을 공유하므로 터미널 이름을 사용하지 않습니다.
unavailable-no_keyboard = 아무것도 보내지 않았습니다. 지금은 해당 터미널에 키를 입력해도 에이전트에 전달되지 않습니다.
unavailable-in_turn = 아무것도 입력하지 않았습니다. 에이전트가 작업 중이거나 응답을 기다리고 있습니다.
unavailable-not_in_turn = 아무것도 보내지 않았습니다. 에이전트가 이미 멈췄습니다.
unavailable-not_at_prompt = 아무것도 입력하지 않았습니다. 에이전트가 프롬프트를 받을 수 있는 상태가 아닙니다. 메뉴가 열려 있을 수 있습니다.

open-outside = 이 세션은 편집기 외부 터미널에 있습니다(PID { $pid }, { $folder }).
open-unknown = { $folder }의 어느 터미널에 이 세션이 표시되는지 아직 알 수 없습니다. 다음 턴에 알 수 있습니다.
open-in-tmux = 편집기 외부 터미널의 tmux를 이 세션의 pane으로 전환했습니다(PID { $pid }, { $folder }).
open-no-window = 이 세션의 편집기 창이 Bellboard에 연결되어 있지 않습니다(PID { $pid }, { $folder }).
open-other-tab = { $project } 창에 세션을 표시했습니다. 브라우저에서는 그 창으로 직접 전환해야 합니다.
open-no-chat-command = { $agent } 확장에 채팅을 표시하는 명령이 없습니다. 확장을 업데이트하거나 확장에서 직접 채팅을 여세요.
tmux-failed = tmux 작업에 실패했습니다: { $cause }.
reply-unreadable = 세션의 대화 기록을 읽을 수 없습니다: { $cause }.
reply-copied = { $name }의 마지막 답변을 복사했습니다
action-fits-none = 지금은 이 작업을 적용할 수 있는 세션이 없습니다.
keys-too-late = 아무것도 입력하지 않았습니다. 이 창과의 연결이 너무 오래 끊겨 있었습니다.
next-none = 응답을 기다리는 에이전트가 없습니다

launch-failed = { $program } 실행에 실패했습니다: { $cause }.
launch-not-found = PATH에 없습니다
launch-no-claude = `claude`가 PATH에 없습니다
launch-no-folder = 세션 폴더({ $folder })가 더 이상 존재하지 않습니다.

ask-compact = “{ $name }”의 컨텍스트를 압축할까요?
ask-close = “{ $name }”의 터미널을 닫을까요?
ask-close-detail = 에이전트와 진행 중인 턴을 포함해 해당 터미널에서 실행 중인 모든 것이 종료됩니다. 입력하다 만 텍스트는 사라집니다. 대화는 보존되며 “세션 재개”로 이어 갈 수 있습니다.
ask-close-command = 해당 터미널에서 실행 중인 모든 것이 종료됩니다.
ask-close-detached = 이 터미널은 에이전트를 표시만 하므로 에이전트는 계속 실행됩니다. 세션을 열면 다시 연결됩니다.
ask-rename = 세션과 터미널의 새 이름
ask-rename-empty = 이름을 입력하세요.

## Alerts

alert-who = “{ $name }”
alert-who-in = { $project }의 “{ $name }”
alert-permission = { $who } 세션이 권한을 요청합니다
alert-question = { $who } 세션에 질문이 있습니다
alert-plan = { $who } 세션이 계획 승인을 기다립니다
alert-needs_you = { $who } 세션에 응답이 필요합니다
alert-finished = { $who } 세션이 작업을 마쳤습니다
alert-failed = { $who } 세션이 실패했습니다
alert-quota = { $who } 세션이 할당량을 소진했습니다
alert-after = { $text }(작업 시간 { $length })
alert-sentence = { $text }.
alert-with-subject = { $text }: { $subject }
alert-with-question = { $text }. 남긴 질문이 있습니다.
alert-with-reset = { $text }. 한도는 { $time }에 초기화됩니다.
alert-reminder = { $time }부터 대기 중: { $text }
alert-parked = { $time }에 한도가 초기화되었지만 { $who } 세션이 아직 멈춰 있습니다.
burst-needs_you = 세션 { $count }개에 응답이 필요합니다: { $names }.
burst-reminder = 세션 { $count }개가 아직 기다리고 있습니다: { $names }.
burst-parked = 세션 { $count }개의 할당량이 다시 채워졌습니다: { $names }.
burst-failed = 세션 { $count }개가 실패했습니다: { $names }.
burst-finished = 세션 { $count }개가 작업을 마쳤습니다: { $names }.
alert-go = 세션으로 이동
alert-snooze = 나중에 알림
alert-dismiss = 닫기
alert-unsilence = 벨 소리 켜기
alert-command-failed = { $time }에 알림 명령이 실패했습니다: { $cause }.

pin-name = Bellboard 대기 중인 에이전트
pin-more = +{ $count }

pause-name = Bellboard 일시 중지
pause-pick = 알림, 다시 알림, 소리를 얼마 동안 일시 중지할까요? 시간을 선택하거나 분 단위로 입력하세요.
pause-minutes = { $count }분
pause-hours = { $count }시간
pause-until = { $time }까지
pause-begun = 알림이 { $time }까지 일시 중지됩니다.
pause-ended = 알림이 켜져 있습니다.
pause-hint = 알림이 일시 중지되었습니다. 다시 켜려면 클릭하세요.
pause-too-long = 일시 중지는 최대 7일입니다. 알림을 계속 받지 않으려면 해당 설정을 끄세요.

speech-question = { $project }: 질문이 있습니다.
speech-approval = { $project }: 승인이 필요합니다.
speech-finish = { $project }: 작업이 끝났습니다.
speech-failure = { $project }: 오류로 중단되었습니다.

cue-question = 질문
cue-approval = 승인
cue-finish = 완료
sound-all = 세 가지 이어서 듣기
sound-preview-pick = 들어 볼 소리를 선택하세요.
sound-choose-pick = 어떤 소리를 내 파일로 바꿀까요?
sound-browse = 파일 선택…
sound-reset = Bellboard 알림음 사용
sound-files = 소리
sound-refused = { $path } 파일을 소리로 사용할 수 없습니다: { $cause }.
sound-too-large = { $limit }MB보다 큽니다
sound-unknown-format = mp3, wav, ogg 오디오가 아닙니다
sound-no-player = { $format } 파일을 재생할 플레이어를 찾지 못했습니다. 다음 중 하나를 설치하세요: { $programs }.
sound-no-voice = 음성 합성 프로그램이 없어 대신 알림음을 울립니다. 다음 중 하나를 설치하세요: { $programs }.
sound-failed = 소리를 재생하지 못했습니다: { $cause }.
sound-voice-failed = 음성 출력에 실패해 대신 알림음을 울렸습니다: { $cause }.
sound-voice-english = { $language } 음성을 사용할 수 없어 영어로 읽었습니다: { $cause }.
sound-remote = 원격 창에서는 모든 소리가 터미널 벨로 대체되며, 편집기가 로컬에서 재생합니다.
sound-bell-silent = 원격 창에서는 모든 소리가 터미널 벨로 대체되는데, 지금은 편집기에서 벨 소리가 꺼져 있습니다.
sound-no-terminal = 원격 창에서는 모든 소리가 터미널 벨로 대체되는데, 이 창에는 터미널이 없습니다.

## Names

naming-at_next_prompt = 이 이름은 아직 에이전트에 반영되지 않았습니다. 다음 프롬프트와 함께 전달됩니다.
naming-own = 이 이름은 에이전트에 반영되지 않아 Bellboard에만 표시됩니다.
naming-confirmed = 이 이름이 에이전트에 반영되었습니다.
naming-unconfirmed = 이름 미반영
naming-blank = 이름은 비워 둘 수 없습니다.
naming-done = 새 이름은 “{ $name }”입니다. { $status }
naming-asking = Claude에 “{ $name }”의 새 이름을 요청하는 중…
naming-offer = 이름을 바꿀까요? “{ $name }” → “{ $suggestion }”
naming-failed = Claude에서 이름을 받지 못했습니다: { $cause }.
naming-offer-title = { $failure } 에이전트 자체 제목으로 만든 이름(“{ $suggestion }”)을 사용할까요?
naming-no-answer = 답변이 이름이 아닙니다
naming-from-title = { $failure } 이 이름은 에이전트 자체 제목으로 만들었습니다.
naming-timed-out = { $seconds }초 안에 응답하지 않았습니다
naming-accept = 수락
naming-edit = 편집
naming-no = 아니요
naming-ask = 세션의 새 이름
naming-copy = 이름 복사

## Resuming

ended-cut_off = 강제 종료됨
ended-ended_by_user = 직접 종료함
ended-unknown = 모니터링 없이 종료됨
ended-mid-turn = { $reason }(턴 도중)
resume-offer = 에이전트 세션 { $count }개가 강제 종료되었습니다: { $names }.
resume-offer-name-mid-turn = { $name }(턴 도중)
resume-all = 세션 { $count }개 재개
resume-choose = 선택…
resume-pick = 재개할 세션을 선택하세요. 각각 별도의 터미널에서 열립니다
resume-ago = 마지막 활동 { $age } 전
resume-none = 재개할 세션이 없습니다. Bellboard는 최근 30일 동안 실행이 감지된 세션을 기억합니다.
resume-hint = `bellboard resume ID` 명령으로 이 터미널에서 세션을 재개할 수 있습니다.
resume-still-runs = { $name } 세션은 아직 실행 중입니다(PID { $pid }).
resume-was-mid-turn = { $name } 세션은 턴 도중에 종료되었습니다. 하다 만 작업을 확인한 뒤 계속하라고 지시하세요.

## explain

explain-needs_you = 에이전트가 응답을 기다린다고 보고합니다. 이 상태는 에이전트가 다음으로 넘어가야만 해제됩니다.
explain-unseen = 마지막으로 확인한 뒤에 턴이 끝났습니다. 확인하거나 다음 프롬프트를 보내면 해제됩니다.
explain-working = 에이전트가 턴이나 서브에이전트가 실행 중이라고 보고하거나, 최근 250ms 이내에 그렇게 보고했습니다.
explain-background = 실행 중인 턴은 없지만 턴에서 시작한 명령이 실행 중입니다. 한동안은 작업 중으로 간주합니다.
explain-idle = 실행 중인 턴이 없고, 마지막으로 확인하거나 입력한 뒤에 끝난 턴도 없습니다.
explain-evidence = 근거
explain-dated = { $says } ({ $time })
explain-changes = 최근 변화
explain-no-engine = 알 수 없습니다. 이 기록을 보관하는 엔진이 실행 중이 아닙니다.

source-process = 시스템
source-looks = 확인 기록
source-settings = 설정
source-mute = 음소거
source-terminal = 터미널
evidence-process = { $pid }번 프로세스가 살아 있으며, 이 세션을 실행하거나 표시하고 있습니다.
evidence-idle = 에이전트가 유휴 상태입니다.
evidence-busy = 에이전트가 처리 중입니다.
evidence-shell = 실행 중인 턴은 없지만 백그라운드 명령이 실행 중입니다.
evidence-permission = 에이전트가 권한 승인을 기다립니다.
evidence-input = 에이전트가 응답을 기다립니다.
evidence-waiting = 에이전트가 대기 중이지만 무엇을 기다리는지는 알 수 없습니다.
evidence-no-status = 상태 정보가 없어 대화 기록으로 판단합니다.
evidence-unreadable = 읽을 수 없습니다: { $cause }.
evidence-no-transcript = 존재하지 않습니다. 첫 프롬프트를 받으면 에이전트가 만듭니다.
evidence-no-turn = 마지막 중단, 거부 또는 명령 이후 끝까지 실행된 턴이 없습니다.
evidence-turn-open =
    { $calls ->
        [0] 턴이 진행 중입니다.
       *[other] 턴이 진행 중이며, 도구 호출 { $calls }개에 아직 결과가 없습니다.
    }
evidence-replied = 마지막 턴은 답변으로 끝났습니다.
evidence-asked = 마지막 턴은 질문으로 끝났습니다.
evidence-failed = 마지막 턴은 API 오류로 끝났습니다.
evidence-quota = 마지막 턴은 할당량 소진으로 끝났습니다.
evidence-lock = { $pid }번 프로세스가 점유하고 있습니다.
evidence-own-terminal = 자체 프로세스에서 실행되므로 터미널이 확실합니다.
evidence-unattached = 표시하는 터미널은 없지만 Codex 공유 서버가 턴을 계속 진행하고 있습니다.
evidence-title-asks = 제목에 응답이 필요하다고 표시되어 있습니다.
evidence-output = 상태는 추정입니다. 명령이 출력하는 동안은 작업 중으로, 출력이 멈추면 완료로 간주합니다.
evidence-shell-command = 편집기의 셸 통합이 이 명령을 보고합니다.
evidence-looked = 이 세션을 마지막으로 확인한 시각입니다.
evidence-never-looked = 이 세션을 확인한 적이 없습니다. Bellboard를 처음 시작하기 전에 끝난 것은 확인한 것으로 간주합니다.
evidence-background-timeout = 백그라운드 명령이 있으면 턴이 끝난 뒤에도 { $timeout } 동안 작업 중으로 유지됩니다.

## Heat

band-cold = 차가움
band-warm = 미지근함
band-toasty = 따뜻함
band-hot = 뜨거움
band-blazing = 과열
band-critical = 위험
band-meltdown = 멜트다운
metric-context = 컨텍스트
metric-five_hour = 5시간 한도
metric-weekly = 주간 한도
metric-focus = 집중도
brief-context = 컨텍스트
brief-five_hour = 5시간
brief-weekly = 주간
brief-focus = 집중도
basis-agent = 에이전트 표시 기준
basis-window = 전체 컨텍스트 윈도우 기준
basis-compaction = 압축 시점 기준

heat-name = Bellboard 온도
heat-word-critical = 압축 필요
heat-word-limit = ({ $limit } 한도)
heat-word-meltdown = 멜트다운
heat-headline = { $band }: { $metric } { $percent }
heat-unknown = 컨텍스트 사용률을 아직 알 수 없습니다.
heat-labelled = { $label } { $value }
heat-ended = { $name }(종료됨)
heat-focus-note = 집중도는 대화의 토큰 중 아직 사용 중인 파일과 관련된 토큰의 비율입니다. 내용의 의미를 재는 척도도, 컨텍스트 윈도우에서 차지하는 비율도 아닙니다.
heat-simulated = (시뮬레이션)
heat-simulated-note = 시뮬레이션입니다. “시뮬레이션 지우기”로 끝낼 수 있습니다.
heat-simulate-pick = 온도 구간을 선택하거나 백분율을 입력하세요
heat-from = { $percent }% 이상
heat-readings-pick = 모든 세션의 온도입니다. 선택하면 해당 세션으로 이동합니다.
heat-readings-none = 아직 측정값이 있는 세션이 없습니다. 에이전트가 처음 답변하면 표시됩니다.
heat-followed = 이 창과 연동됨
heat-has-ended = 종료됨

tint-anyway = 그래도 적용
tint-not-here = 이 작업 영역에서는 안 함
tint-stop = 색조 끄기
tint-open-settings = 설정 파일 열기
tint-no-folder = 폴더가 없는 창에는 색조를 적용할 수 없습니다. 폴더를 열거나 bellboard.tint를 “global”로 설정하세요.
tint-reset = Bellboard의 색을 제거했습니다.
tint-comes-back = Bellboard의 색을 제거했습니다. 다음에 온도나 배지가 바뀌면 다시 적용됩니다.

## Quota

limit-five_hour = 5시간
limit-seven_day = 주간
limit-of-length = { $length } 한도
limit-of-model = { $limit }({ $model } 전용)
pace-today = 오늘
pace-three_days = 이전 3일
pace-period = 기간 평균
outlook-runs_out = 시간당 { $rate }포인트 기준 { $length } 남음({ $time }까지)
outlook-resets_first = 소진 전에 초기화됨(시간당 { $rate }포인트 기준 { $length } 남음)
outlook-spent = 모두 소진됨
outlook-unused = 사용량이 없어 소진되지 않음
outlook-too_early = 기록 부족(시작 후 1시간 미만)
outlook-too_little_history = 기록 부족
outlook-over-a-year = 1년 이상

usage-used = { $percent } 사용
usage-resets = { $time }에 초기화({ $length } 후)
usage-was-reset = { $time } 초기화 이후 알 수 없음
usage-unknown = 알 수 없음
usage-money = { $used } / { $budget } { $currency }
usage-money-uncapped = { $used } { $currency } 사용(한도 없음)
usage-stale = { $age } 전에 읽은 값이며 이후 사용량은 포함되지 않았습니다. { $how }
refresh-claude = 새로 고치려면 Claude Code에서 /usage를 실행하거나 `bellboard usage --refresh` 명령을 실행하세요.
refresh-codex = 새로 고치려면 Codex에 프롬프트를 보내세요.
usage-none = 아직 읽어 온 할당량이 없습니다.
usage-none-hint = 구독 계정으로 로그인하면 Codex의 답변과 Claude Code의 상태 줄 또는 /usage에서 한도를 가져옵니다.
usage-none-hint-cli = 한도를 가져오려면 구독 계정으로 로그인해야 합니다. `bellboard setup statusline` 명령을 실행하거나, Claude Code에서 /usage를 실행하거나, Codex에 프롬프트를 보내세요.
usage-no-such-limit = 이름이 { $name }인 한도가 없습니다. 사용 가능한 한도: { $names }.
usage-refresh-failed = { $folder }에 대해 `claude -p /usage` 명령을 실행할 수 없습니다: { $cause }.
usage-not-signed-in = 구독 계정으로 로그인된 Claude Code 설정 폴더가 없어 아무것도 가져오지 않았습니다.
usage-chart = 이번 기간의 사용량과 예측
usage-warning-title = 할당량 { $percent }% 도달: { $limit }
usage-connecting = 한도를 읽는 중…

## Set-up

part-statusline = 상태 줄
part-hooks = 훅
part-skill = /remaining
part-tabs = 탭 설명
part-copilot = Copilot 스피너
part-old_hooks = 충돌하는 훅
part-about-statusline = Claude Code에서 정확한 컨텍스트와 할당량 수치를 가져옵니다. 직접 설정한 상태 줄도 그대로 표시됩니다.
part-about-hooks = 대기 중인 도구 이름을 더 빨리 알려 주고, 오류 종류를 전달하며, 키 입력 없이 세션 이름을 바꾸는 Claude Code 플러그인입니다.
part-about-skill = 사용량 보고서를 출력하는 Claude Code 명령입니다.
part-about-tabs = 탭 설명을 직접 설정한 경우에도 마크가 표시되게 합니다.
part-about-copilot = Bellboard 마크를 가리는 진행률 마크를 끕니다.
part-about-old_hooks = 직접 만든 훅 중 마크를 쓰는 훅을 제거합니다. 되돌리면 복원됩니다.

setup-done = { $path }에 구성되어 있습니다.
setup-missing = { $path }에 아직 구성되지 않았습니다.
setup-removed = { $path }에 구성되어 있었지만 무언가에 의해 제거되었습니다.
setup-outdated = { $path }에 다른 형식으로 구성되어 있습니다.
setup-linked = { $path } 파일은 이미 변경 대상인 파일을 가리키는 링크입니다.
setup-no-binary = 실행할 바이너리({ $path })가 없거나 실행할 수 없습니다. `bellboard setup` 명령으로 복원할 수 있습니다.
setup-nowhere = 필요 없음: 해당 프로그램의 설정을 찾지 못했습니다.
setup-tabs-default = 필요 없음: { $path }에 탭 설명이 설정되어 있지 않습니다.
setup-tabs-hidden = { $path }에 설정된 탭 설명 때문에 마크가 표시되지 않습니다.
setup-copilot-competes = { $path }에서 Copilot 자체 진행률 마크가 켜져 있습니다.
setup-own-skill = 직접 만든 /remaining이 있어 { $path } 파일은 그대로 둡니다.
setup-old-hooks = { $path }에 충돌하는 마크를 쓰는 훅이 있습니다. `bellboard setup old-hooks` 명령으로 제거하고 --undo로 되돌릴 수 있습니다.
setup-will-take-hooks = { $path }에 마크를 쓰는 훅이 있습니다. 제거하면 그 훅이 하던 다른 동작도 멈춥니다.
setup-will-put-back = 직접 만든 훅을 { $path }에 되돌려 놓습니다.
setup-other-command = { $path }에 새 명령을 설정합니다.
setup-command-runs-us = 새 명령 자체가 `bellboard statusline` 명령을 실행하므로 { $path } 파일은 그대로 둡니다.
setup-own-plugin = 해당 폴더에 직접 만든 플러그인이 있어 { $path } 경로는 그대로 둡니다.
setup-record-damaged = 구성 기록({ $path })이 손상되어 tabs, copilot, old-hooks는 되돌릴 수 없습니다. 백업은 여전히 `bellboard setup --restore` 명령으로 복원할 수 있습니다.
setup-no-old-hooks = { $path }에 마크를 쓰는 훅이 없습니다.
setup-not-our-file = { $path } 파일은 Bellboard가 쓴 내용과 달라 그대로 둡니다. 새로 쓰게 하려면 파일을 삭제하세요.
setup-not-our-wrapper = { $path }의 상태 줄은 별도의 방식으로 Bellboard를 실행합니다. 해당 명령을 직접 편집하세요.
setup-hooks-disabled = { $path } 파일은 그대로 둡니다. Claude Code 설정의 disableAllHooks 때문에 상태 줄과 훅이 동작하지 않습니다.
setup-no-shell = { $path } 파일은 그대로 둡니다. 명령에 필요한 Git Bash를 찾지 못했습니다.
setup-read-only = { $path } 파일은 읽기 전용이므로 그대로 둡니다.
setup-folder-read-only = { $folder } 폴더가 읽기 전용이므로 { $path } 파일은 그대로 둡니다.
setup-owned = { $path } 파일은 그대로 둡니다. { $marker } 파일이 있어 다른 도구가 관리하는 폴더로 간주합니다.
setup-unusable = { $path } 파일을 사용할 수 없습니다: { $cause }. 파일을 바로잡거나 다른 항목만 지정하세요.
setup-not-json = { $line }번째 줄, { $column }번째 열이 올바른 JSON이 아닙니다({ $cause })
setup-not-an-object = JSON 객체가 들어 있지 않습니다
setup-not-text = UTF-8도, BOM이 있는 UTF-16도 아닙니다
setup-blank = 내용이 비어 있습니다(파일이 아예 없을 때만 빈 설정으로 간주합니다)
setup-odd-value = { $key } 값이 Bellboard가 아는 형식이 아닙니다
setup-too-large = 최대 크기인 { $limit }MiB보다 큽니다
setup-will-undo = { $path }에서 제거합니다.
setup-left-alone = { $path }의 해당 부분이 Bellboard가 쓴 내용과 달라져 그대로 둡니다.
setup-nothing-installed = 제거할 Bellboard 항목이 없습니다.
setup-will-restore = { $path } 파일을 백업한 뒤 교체합니다.
setup-same-as-backup = { $path } 파일은 해당 백업과 같습니다.
setup-no-backups = 백업이 없습니다. 백업은 사용자의 파일을 변경하기 전에 매번 만들어집니다.
setup-no-such-backup = “{ $backup }” 백업이 없습니다. `bellboard setup --restore` 명령으로 목록을 볼 수 있습니다.
setup-which-backup = 어느 것을 복원할까요?
setup-no-backup-picked = 아무것도 변경하지 않았습니다. 백업을 번호로 지정하세요: `bellboard setup --restore 1`.
setup-file-changed = { $path } 파일이 미리 보기 이후에 변경되어 그대로 둡니다. 구성을 다시 실행하세요.
setup-changed-meanwhile = 미리 보기 이후에 변경된 파일이 있어 아무것도 쓰지 않았습니다. 구성을 다시 실행하세요.
setup-edit = 변경
setup-confirm = 이 변경 내용을 적용할까요? [y/N]
setup-unanswered = 응답이 없어 아무것도 변경하지 않았습니다. 스크립트에서는 --yes를 추가하세요.
setup-unchanged = 아무것도 변경하지 않았습니다.
setup-installed = 완료했습니다. 훅과 /remaining은 새 세션부터 로드됩니다. `bellboard setup --undo` 명령으로 모두 되돌릴 수 있습니다.
setup-installed-editor = 완료했습니다. 훅과 /remaining은 새 세션부터 로드됩니다. “Bellboard: 추가 기능 되돌리기”로 모두 제거할 수 있습니다.
setup-in-order = 변경할 내용 없음
setup-applied = 완료했습니다.
setup-pick = 구성할 추가 기능을 선택하세요. 적용하기 전에 diff를 보여 줍니다.
setup-pick-undo = 제거할 추가 기능을 선택하세요. 적용하기 전에 diff를 보여 줍니다.
setup-pick-backup = 백업을 선택하세요. 적용하기 전에 diff를 보여 줍니다.
setup-document = Bellboard 구성
setup-ask = 편집기에 표시된 변경 내용을 적용할까요?
setup-write = 변경 내용 적용
setup-cancel = 취소
setup-offer = Bellboard의 추가 기능(선택 사항)을 사용하면 컨텍스트와 할당량 수치가 정확해지고 Copilot CLI의 마크도 더 안정적으로 표시됩니다. 먼저 diff를 보여 주며, 나중에 되돌릴 수 있습니다.
setup-offer-review = 살펴보기…
setup-offer-never = 다시 묻지 않음
setup-offer-line = 추가 기능 구성(선택 사항)…

## Uninstalling

uninstall-will-untint = { $path }에서 색조를 제거합니다.
uninstall-plan = 엔진을 중지하고 마크를 지운 뒤 { $path } 경로를 삭제합니다.
uninstall-with-data = 설정과 { $path }에 저장된 모든 데이터를 백업까지 포함해 삭제합니다.
uninstall-keeps-data = 설정과 { $path }에 저장된 데이터는 유지됩니다. 삭제하려면 --data를 사용하세요.
uninstall-confirm = Bellboard를 제거할까요? [y/N]
uninstall-fix-runs = Claude가 아직 { $name } 수정 작업을 하고 있습니다. 끝날 때까지 기다리거나 중지한 뒤 제거하세요.
uninstall-incomplete = 엔진은 중지했지만 위에 표시된 파일 중 원래대로 되돌리지 못한 것이 있습니다. 다시 시도할 수 있도록 Bellboard 자체 파일은 남겨 두었습니다.
uninstall-done =
    { $windows ->
        [0] Bellboard를 제거했습니다. 편집기에서 확장도 제거하세요. 그러지 않으면 편집기와 함께 다시 시작됩니다.
       *[other] Bellboard를 제거했으며 열려 있는 창에서는 동작을 멈췄습니다. 창을 다시 로드하기 전에 확장을 제거하세요. 그러지 않으면 다시 시작됩니다.
    }
uninstalled = Bellboard가 제거되었습니다.
view-removed = Bellboard가 제거되었습니다. 확장을 제거하거나, 다시 시작하려면 창을 다시 로드하세요.

## Projects

maker-claude = Claude
maker-codex = Codex
maker-copilot = Copilot
maker-other = 명령
doing-needs_you = { $agent }: 응답 필요 { $count }
doing-working = { $agent }: 작업 중 { $count }
doing-done = { $agent } 완료
doing-failed = { $agent } 실패
doing-finished = { $time }에 완료
doing-finished-after = { $time }에 완료({ $length } 소요)

stage-not_committed = 커밋 안 됨
stage-not_pushed = 푸시 안 됨
stage-not_merged = 병합 안 됨
stage-clean = 변경 없음
operation-rebase = 리베이스 진행 중
operation-patches = 패치 적용 중
operation-merge = 병합 진행 중
operation-cherry_pick = 체리픽 진행 중
operation-revert = revert 진행 중
operation-bisect = bisect 진행 중
git-empty = 아직 커밋 없음
git-committed = 커밋됨
git-pushed = 푸시됨
git-gone = 업스트림 삭제됨
git-pushes-unknown = 이 클론에는 원격 추적 브랜치가 없어 어디까지 푸시되었는지 알 수 없음
git-no-remote = 원격 없음
git-no-upstream = 업스트림 없음
git-detached = { $commit }에서 분리됨
git-conflicts = 충돌한 파일 { $count }개
git-changed = 변경된 파일 { $count }개
git-untracked = 추적되지 않는 파일 또는 폴더 { $count }개
git-unpushed = 푸시하지 않은 커밋 { $count }개
git-behind = { $upstream }보다 커밋 { $count }개 뒤처짐
git-unmerged = { $default }에 없는 커밋 { $count }개
git-merged = 모든 커밋이 { $default }에 있음
git-level = { $upstream } 기준 최신 상태
git-upstream-gone = { $upstream } 삭제됨
git-lacks-upstream = 브랜치에 업스트림이 없음
git-lacks-default = 기본 브랜치를 알 수 없음
git-lacks-remote = 리포지토리에 원격이 없음
git-no-repository = 리포지토리 없음
git-absent = git 없음
git-absent-detail = git이 PATH에 없습니다.
git-untrusted = 신뢰되지 않음
git-untrusted-detail = Bellboard는 신뢰할 수 없는 작업 영역에서 git 명령을 실행하지 않습니다.
git-slow = git 응답 없음
git-slow-detail = 리포지토리가 매우 크거나 디스크가 응답하지 않습니다.
git-failed = git 실패
git-shared = 체크아웃 공유 중
git-shared-with = { $names } 세션과 같은 체크아웃에서 작업합니다. 서로의 변경 내용을 덮어쓸 수 있습니다.

fault-missing = 찾을 수 없음
fault-missing-detail = 이동되었거나 삭제되었습니다.
fault-incomplete = 일부 폴더 없음
fault-incomplete-detail = 폴더 중 하나가 사라졌거나 응답하지 않습니다.
fault-unreachable = 응답 없음
fault-unreachable-detail = 디스크가 액세스를 거부하거나 응답하지 않습니다.

project-unknown = 해당 프로젝트는 더 이상 목록에 없습니다.
project-none = 이 창에는 열린 폴더가 없습니다.
project-closed = 해당 프로젝트의 창이 닫혔습니다.
project-missing = { $path } 경로가 더 이상 존재하지 않습니다.
project-silent = { $path }의 디스크가 응답하지 않습니다.
project-other-tab = { $name } 프로젝트는 다른 탭에 열려 있습니다. 브라우저에서는 그 탭으로 직접 전환해야 합니다.
project-is-closed = 닫힘
project-state-open = 열림
project-state-closed = 최근
project-state-muted = 음소거
project-this-window = 이 창
project-muted = 음소거됨: 알림 및 고정 안 함
project-desktop = 데스크톱 { $number }
project-moving = 데스크톱 이동 중…
project-opened = { $age } 전에 마지막으로 열림
project-copied = 복사됨: { $path }
project-added = { $name } 프로젝트가 목록에 있습니다.
project-removed = { $path } 프로젝트는 다시 열 때까지 숨겨집니다
project-new-window = 새 창에서 열기
projects-open = 열림
projects-closed = 최근
projects-empty = 아직 프로젝트가 없습니다.
projects-open-folder = 폴더 열기…
projects-switch = 프로젝트 창으로 이동하거나 프로젝트 열기
projects-no-history = 편집기에서 최근 항목을 가져올 수 없습니다.
projects-clear = 프로젝트 목록을 지울까요?
projects-clear-detail = 열려 있거나 음소거된 프로젝트는 남습니다. 폴더는 건드리지 않으며 배지도 유지됩니다. 나머지는 “최근 프로젝트 가져오기”로 다시 가져올 수 있습니다.
projects-clear-confirm = 목록 지우기
projects-imported =
    { $count ->
        [0] 편집기의 최근 항목에 새 프로젝트가 없습니다.
       *[other] 프로젝트 { $count }개를 추가했습니다.
    }
projects-removed =
    { $count ->
        [0] 찾을 수 없는 프로젝트가 없습니다.
       *[other] 찾을 수 없는 프로젝트 { $count }개를 제거했습니다.
    }
projects-no-desktops = 어느 창의 데스크톱도 알 수 없어, 알게 될 때까지는 최근에 연 순서로 정렬합니다.
sort-desktop = 데스크톱순
sort-opened = 최근에 연 순
sort-name = 이름순
sort-own = 사용자 지정순

move-not-open = 목록이 데스크톱순일 때는 열려 있는 프로젝트만 순서를 바꿀 수 있습니다.
move-unplaced = { $name } 창이 어느 데스크톱에 있는지 아직 알 수 없습니다. 해당 창을 한 번 클릭하세요.
move-busy = 아직 다른 데스크톱을 이동하는 중입니다.
move-unconfirmed = 데스크톱을 이동하지 못했습니다. 창 관리자가 요청을 수행하지 않았습니다.
move-no_permission = 데스크톱을 이동하지 못했습니다. 시스템 설정 › 개인정보 보호 및 보안 › 손쉬운 사용에서 편집기를 허용한 뒤 다시 시도하세요.
move-other_display = 데스크톱을 이동하지 못했습니다. 두 데스크톱이 서로 다른 디스플레이에 있습니다.
move-called_off = 데스크톱을 이동하지 않았습니다. 그 위치에 놓으면 Split View가 만들어질 수 있습니다.
move-failed = 데스크톱을 이동하지 못했습니다: { $cause }.
move-announced = { $name } 프로젝트는 이제 { $count }개 중 { $number }번째입니다

update-ready = Bellboard가 { $version } 버전으로 업데이트되었고 이 창의 에이전트는 유휴 상태입니다. 새 버전을 사용하려면 창을 다시 로드하세요.

## Pull requests

checks-passing = 통과
checks-failing = 실패 { $count }
checks-running = 실행 중
checks-none = 검사 없음
checks-unknown = 검사 상태 모름
review-approved = 승인됨
review-changes_requested = 변경 요청됨
review-needs_review = 리뷰 필요
review-commented = 댓글 있음
review-none = 리뷰 없음
base-conflicts = 충돌
base-must_update =
    { $count ->
        [0] 뒤처짐
       *[other] { $count }개 뒤처짐
    }
base-behind = { $count }개 뒤처짐
base-up_to_date = 최신
base-ready = 병합 가능
base-blocked = 차단됨
base-unknown = 아직 모름
standing-ready = 병합 가능 { $count }
standing-failing = 실패 { $count }
standing-conflicts = 충돌 { $count }
standing-changes_requested = 변경 요청 { $count }
standing-behind = 뒤처짐 { $count }
standing-running = 실행 중 { $count }
standing-awaiting_review = 리뷰 대기 { $count }
standing-blocked = 차단 { $count }
standing-draft = 초안 { $count }
standing-ready-detail = 모두 정상이며 GitHub에서 병합할 수 있습니다.
standing-failing-detail = 실패한 검사가 있습니다.
standing-conflicts-detail = 브랜치가 베이스와 충돌합니다.
standing-changes_requested-detail = 리뷰어가 변경을 요청했습니다.
standing-behind-detail = 이 리포지토리에서는 브랜치가 최신 상태여야 병합할 수 있습니다.
standing-running-detail = 검사가 아직 실행 중입니다.
standing-awaiting_review-detail = 리뷰가 필수이거나 리뷰를 요청한 상태입니다.
standing-draft-detail = 아직 리뷰 준비 완료로 표시되지 않았습니다.
opinion-approved = { $name }: 승인함
opinion-changes_requested = { $name }: 변경 요청함
opinion-commented = { $name }: 댓글 남김
opinion-requested = { $name }: 리뷰 요청받음
opinion-unnamed = 리뷰어

pulls-loading = GitHub에서 가져오는 중…
pulls-empty = 열려 있는 풀 리퀘스트가 없습니다.
pulls-empty-hint = 내 풀 리퀘스트와 리뷰를 요청받은 풀 리퀘스트가 여기에 표시됩니다.
pulls-updated = { $age } 전 업데이트됨
pulls-updating = 업데이트 중…
pulls-others = 기타
pulls-checked-out = 여기에 체크아웃됨
pulls-sign-in = GitHub에 로그인
pulls-try-again = 다시 시도
pulls-set-enterprise = 편집기에서 { $host }에 로그인하려면 github-enterprise.uri에 해당 주소를 설정하세요. 또는 `gh auth login --hostname { $host }` 명령을 실행하세요.
pulls-count = 풀 리퀘스트 { $count }개
pulls-asking = 받은 요청 { $count }개
pulls-asking-detail = 리뷰를 요청받았거나 담당자로 지정되었습니다.
pull-draft = 초안
pull-draft-title = 초안: { $title }
pull-ghost = ghost
pull-opened = 작성자 { $author }, { $age } 전 업데이트됨
pull-branches = { $branch } → { $base }
pull-asks-review = 리뷰를 요청받음
pull-assigned = 담당자로 지정됨
pull-checks = 통과 { $passing }, 실패 { $failing }, 실행 중 { $running }
pull-threads = 해결되지 않은 대화 { $count }개
pull-behind = { $base }보다 커밋 { $count }개 뒤처짐
pull-more = 외 { $count }개
pull-checked-out = 체크아웃 위치
pull-agent = 이 브랜치의 에이전트: { $state }
pull-checking-out = 체크아웃 중…
pull-copied = 복사됨: { $text }
pull-gone = 해당 풀 리퀘스트는 더 이상 목록에 없습니다.
pull-no-clone = 해당 리포지토리를 클론한 프로젝트가 없습니다.

github-signed-out = { $host }에 로그인되어 있지 않습니다. 편집기에서 로그인하거나 `gh auth login` 명령을 실행하세요.
github-refused = { $host }에서 토큰을 거부했습니다({ $cause }). `gh auth login` 명령을 실행하거나 다시 로그인하세요.
github-offline = { $host }에 연결할 수 없습니다: { $cause }.
github-limited = { $host }의 속도 제한에 도달했습니다.
github-limited-until = { $host }의 속도 제한에 도달했습니다. { $time }에 다시 요청합니다.
github-failed = { $host }에서 오류가 발생했습니다: { $cause }.
github-no-answer = 받은 내용이 쿼리에 대한 응답이 아닙니다
github-partial = { $host }에서 응답을 일부만 받았습니다: { $cause }
github-too-many = 내 것을 우선으로 최신 풀 리퀘스트 { $count }개만 표시합니다.

check-out-ask = { $branch } 브랜치를 체크아웃할까요?
check-out-agent = 이 체크아웃에서 에이전트가 작업 중입니다. 작업 도중에 파일이 바뀌게 됩니다.
check-out-changes = 커밋하지 않은 변경 내용이 있습니다. 변경 내용은 해당 브랜치로 함께 옮겨지며, 옮길 수 없으면 git은 아무것도 바꾸지 않습니다.
check-out-unsure = 커밋하지 않은 변경 내용이 있는지 git에서 확인하지 못했습니다. 있더라도 사라지지는 않습니다.
check-out-not-here = 이 창에는 해당 리포지토리의 클론이 열려 있지 않습니다.
check-out-busy = 다른 풀 리퀘스트를 체크아웃하는 중입니다.
check-out-created = #{ $number } 풀 리퀘스트를 새 { $branch } 브랜치로 체크아웃했습니다.
check-out-forwarded = { $branch } 브랜치를 체크아웃하고 #{ $number }에 맞춰 최신 상태로 업데이트했습니다.
check-out-level = { $branch } 브랜치를 체크아웃했습니다. #{ $number } 기준으로 최신 상태입니다.
check-out-ahead = { $branch } 브랜치를 체크아웃했습니다. #{ $number }에 없는 커밋이 있습니다.
check-out-diverged = { $branch } 브랜치를 체크아웃했지만 #{ $number }에서 갈라져 있어 업데이트하지 않았습니다.
check-out-failed = #{ $number } 풀 리퀘스트를 체크아웃할 수 없습니다: { $cause }.
check-out-no-name = { $names } 이름은 다른 브랜치가 사용 중입니다
git-not-found = git이 PATH에 없습니다
git-timed-out = git이 10분 안에 끝나지 않았습니다

flaw-conflicts = 충돌
flaw-behind = 뒤처진 브랜치
flaw-checks = 실패한 검사
flaw-feedback = 리뷰어 피드백
progress-needs_you = 응답 필요
progress-needs_trust = 응답 필요
progress-fixing = 수정 중
progress-starting = 수정 중
progress-ending = 종료 중
progress-needs_trust-detail = Claude Code가 터미널에서 이 폴더를 신뢰하는지 묻고 있습니다.
progress-fixing-detail = Claude가 전용 워크트리에서 수정하고 있습니다.
progress-starting-detail = Claude의 워크트리를 만들고 있습니다.
progress-ending-detail = Claude 세션을 종료하고 워크트리에 남은 작업이 있는지 살펴보고 있습니다.
fix-ask = { $name } 풀 리퀘스트를 Claude로 수정할까요?
fix-confirm = 수정 후 강제 푸시
fix-session-name = { $name } 수정
fix-trust-terminal = 이 폴더를 신뢰하나요?
fix-trust = 폴더를 신뢰하면 수정이 계속됩니다.
fix-runs = Claude가 이미 해당 풀 리퀘스트를 수정하고 있습니다.
fix-over = 해당 수정은 종료되었습니다.
fix-no-session = 해당 수정의 세션이 아직 시작되지 않았습니다.
fix-no-report = 해당 풀 리퀘스트에는 최근에 끝난 수정이 없습니다.
fix-no-words = Claude가 요약을 남기지 않았습니다.
fix-unwatched = watch_claude가 꺼져 있으면 수정 상황을 추적할 수 없습니다.
fix-taken = { $path }에 열려 있는 세션이나 창이 있습니다. 먼저 닫으세요.
fix-failed = { $name } 풀 리퀘스트를 수정할 수 없습니다: { $cause }.
fix-no-branch = 브랜치가 삭제되었습니다
fix-not-trusted = Claude Code에서 폴더를 신뢰하도록 설정하지 않았습니다
fix-not-a-worktree = 이 클론의 워크트리가 아닙니다
fix-still-runs = { $name } 수정 세션이 중지되지 않았습니다. “중지”를 다시 시도하거나 “지켜보기”로 열어 직접 종료하세요.
fix-end-finished = Claude가 { $name } 작업을 마쳤습니다.
fix-end-stopped = { $name } 수정을 중지했습니다.
fix-end-vanished = Claude의 { $name } 수정 세션이 작업을 마치기 전에 종료되었습니다.
fix-end-not_started = { $name } 수정이 시작되지 않았습니다.
fix-end-cut_off = 도중에 Bellboard 엔진이 종료되어 { $name } 수정이 시작되지 않았습니다. 다시 요청하세요.
fix-quote = “{ $words }”
fix-open-worktree = 워크트리 열기
kept-changes = 커밋하지 않은 변경 내용이 있어 워크트리를 { $path }에 남겨 두었습니다.
kept-ignored = git이 무시하는 항목({ $cause })이 있어 워크트리를 { $path }에 남겨 두었습니다.
kept-operation = 리베이스나 병합이 진행 중이어서 워크트리를 { $path }에 남겨 두었습니다.
kept-commits = GitHub에 없는 커밋이 있어 워크트리를 { $path }에 남겨 두었습니다.
kept-in-use = 사용 중이어서 워크트리를 { $path }에 남겨 두었습니다.
kept-unsure = 모든 내용이 GitHub에 있는지 확인할 수 없어({ $cause }) 워크트리를 { $path }에 남겨 두었습니다.

## Other hosts

host-connecting = { $host }에 연결하는 중…
host-connected = { $host }에 연결되었습니다.
host-out_of_reach =
    { $count ->
        [0] { $host }에 연결할 수 없습니다: { $cause }.
       *[other] { $host }에 연결할 수 없습니다(응답이 필요했던 세션 { $count }개): { $cause }.
    }
host-duplicate = { $host } 호스트는 이 컴퓨터이거나 다른 이름으로도 등록되어 있습니다.
host-not_followed = { $host } 호스트는 창, 대시보드 또는 `bellboard watch` 명령이 열려 있는 동안이나 `bellboard engine start` 명령을 실행한 뒤에만 추적합니다.
host-project = { $host }의 { $project }
host-says = { $host }에서: { $message }
host-no-ssh = ssh가 PATH에 없습니다
host-no-bellboard = 해당 호스트에 Bellboard가 설치되어 있지 않습니다
host-silent = 응답이 끊겼습니다
host-closed = 연결이 닫혔습니다
host-too-old = 해당 호스트의 Bellboard { $version } 버전은 이 버전에서 추적할 수 없습니다. 양쪽 모두 업데이트하세요
host-garbled = 받은 내용을 해석할 수 없습니다. 양쪽의 Bellboard를 모두 업데이트하세요
host-unanswered = { $host } 호스트가 응답하지 않습니다.
fix-host = 이 컴퓨터에서 `ssh -o BatchMode=yes { $host } bellboard --version` 명령이 아무것도 묻지 않고 실행되는지 확인하세요.

## Badges

badge-name = Bellboard 프로젝트
badge-described = { $color }, { $icon }
badge-click = 클릭하여 사용자 지정
badge-spoken = 프로젝트 { $name }: { $badge }
badge-not-a-color = “{ $value }” 값은 색이 아닙니다. #ff8800 형식으로 입력하세요.
badge-not-an-icon = 이름이 “{ $value }”인 아이콘이 없습니다.
badge-seed-too-long = 시드는 최대 { $most }자까지 입력할 수 있습니다.
badge-title = { $name } 사용자 지정
badge-preview = 미리 보기
badge-color = 색
badge-icon = 아이콘
badge-auto = 자동
badge-auto-is = 자동: { $value }
badge-custom = 사용자 지정 색
badge-custom-digits = 사용자 지정 색(#rrggbb 형식)
badge-search = 아이콘 검색(예: “돈”, “전화”)
badge-no-match = “{ $query }”에 해당하는 아이콘이 없습니다.
badge-in-use = { $names }에서 사용 중
badge-legend = 점이 있는 항목은 다른 프로젝트에서 사용 중입니다.
badge-family = 이 아이콘은 { $names }에도 적용됩니다.
badge-current = 현재
badge-pick-color = { $name }의 색을 선택하거나 #ff8800 형식으로 입력하세요
badge-pick-icon = { $name }의 아이콘을 선택하세요
badge-seed = 아무 텍스트나 입력하세요. 시드가 같으면 아이콘도 같고, 비워 두면 처음 아이콘으로 돌아갑니다.
badge-forget = 모든 프로젝트의 색과 아이콘을 지울까요?
badge-forget-detail = 각 프로젝트의 이름을 바탕으로 새로 지정됩니다.
badge-forget-automatic = 직접 고른 것은 유지
badge-forget-all = 직접 고른 것도 지우기

hue-red = 빨강
hue-orange = 주황
hue-yellow = 노랑
hue-olive = 올리브
hue-lime = 연두
hue-green = 초록
hue-mint = 민트
hue-teal = 청록
hue-sky = 하늘색
hue-blue = 파랑
hue-violet = 보라
hue-magenta = 자홍
hue-pink = 분홍
hue-sand = 모래색

icons-things = 사물
icon-archive = 보관함, 아카이브, 상자, 저장, crate
icon-beaker = 비커, 플라스크, 실험실, 과학, 실험, 테스트
icon-book = 책, 독서, 문서, 설명서
icon-bookmark = 책갈피, 북마크, 리본, 저장
icon-briefcase = 서류 가방, 업무, 직장, 비즈니스, 고객
icon-coffee = 커피, 컵, 차, 음료, 휴식, java
icon-compass = 나침반, 방향, 내비게이션, 탐험
icon-gift = 선물, 기프트, 생일, 보상
icon-jersey = 유니폼, 셔츠, 스포츠, 팀, 옷
icon-key = 열쇠, 키, 비밀번호, 시크릿, 로그인, 인증
icon-lightbulb = 전구, 아이디어, 램프, 조명
icon-lock = 자물쇠, 잠금, 보안, 비공개, 인증
icon-magnet = 자석, 끌어당기기, 풀
icon-package = 패키지, 소포, 상자, 배송, 택배, 쇼핑
icon-paintcan = 페인트 통, 칠, 양동이, 테마, 디자인
icon-pinned = 핀, 압정, 공지
icon-plug = 플러그, 전원, 플러그인, 연결, 소켓
icon-rocket = 로켓, 발사, 우주, 배포, 빠름
icon-shield = 방패, 보안, 보호, 방어
icon-symbol-ruler = 자, 측정, 크기
icon-tag = 태그, 라벨, 가격, 릴리스, 쇼핑
icon-telescope = 망원경, 천문, 우주, 연구, 관측
icon-tools = 공구, 도구, 렌치, 드라이버, 수리, 빌드
icon-trash = 휴지통, 쓰레기통, 쓰레기, 폐기, 임시
icon-wand = 마법 지팡이, 마술, 마법사
icon-watch = 손목시계, 시계, 시간, 타이머

icons-nature = 자연과 생물
icon-bug = 벌레, 버그, 곤충, 딱정벌레, 이슈, 디버그
icon-cloud = 구름, 클라우드, 날씨, 하늘, 호스팅
icon-eye = 눈, 감시, 보기, 조회, 모니터링
icon-globe = 지구본, 세계, 지구, 웹, 인터넷, 사이트
icon-heart = 하트, 사랑, 건강, 좋아요
icon-hubot = 안드로이드, 봇, 로봇, 비서
icon-octoface = 고양이, 동물, octocat, 반려동물
icon-robot = 로봇, 봇, ai, 에이전트, 자동화
icon-ruby = 루비, 보석, 다이아몬드, ruby, gem
icon-snake = 뱀, 동물, 파이썬, python
icon-sparkle = 반짝임, 별, 빛, ai, 마법
icon-squirrel = 다람쥐, 동물, 도토리, ship it
icon-star-full = 별, 즐겨찾기, 평점
icon-symbol-event = 번개, 벼락, 전기, 빠름, 이벤트
icon-terminal-linux = 펭귄, 동물, 새, 리눅스, linux, tux
icon-terminal-debian = 소용돌이, 나선, 데비안, debian

icons-work = 일과 돈
icon-calendar = 달력, 캘린더, 날짜, 일정, 예약, 이벤트
icon-checklist = 체크리스트, 할 일, todo, 작업, 목록
icon-clippy = 클립보드, 붙여넣기, 양식, 설문
icon-credit-card = 신용카드, 돈, 결제, 청구, 은행, 쇼핑, 계산
icon-dashboard = 계기판, 대시보드, 속도, 미터
icon-graph = 막대그래프, 통계, 분석, 보고서
icon-graph-line = 꺾은선그래프, 추세, 주식, 돈, 금융, 분석
icon-graph-scatter = 산점도, 데이터, 과학, 점
icon-inbox = 받은 편지함, 트레이, 큐, 수신
icon-law = 저울, 법무, 법률, 정의, 균형
icon-library = 도서관, 라이브러리, 책, 책장, 컬렉션
icon-mortar-board = 학사모, 학교, 학습, 강의, 대학
icon-note = 메모, 노트, 쪽지, 텍스트
icon-notebook = 공책, 노트북, 일지, 일기, jupyter
icon-percentage = 퍼센트, 할인, 돈, 세일, 세금
icon-pie-chart = 원그래프, 점유율, 예산, 통계
icon-project = 보드, 칸반, 프로젝트, 계획
icon-table = 표, 테이블, 스프레드시트, 그리드, 데이터
icon-target = 과녁, 목표, 타깃, 명중
icon-verified = 인증 마크, 배지, 인증서, 승인

icons-people = 사람과 메시지
icon-account = 계정, 사용자, 프로필, 아바타
icon-broadcast = 방송, 신호, 라이브, 스트림, 무선
icon-call-outgoing = 전화기, 전화, 통화, 음성
icon-comment = 말풍선, 댓글, 메시지, 채팅
icon-comment-discussion = 대화, 채팅, 포럼, 토론, 지원
icon-feedback = 피드백, 의견, 리뷰, 발표자
icon-live-share = 공유, 협업, 함께
icon-mail = 봉투, 메일, 이메일, 편지, 우편
icon-megaphone = 확성기, 공지, 마케팅, 뉴스
icon-mention = 골뱅이, 멘션, 이메일, 핸들
icon-organization = 사람들, 팀, 그룹, 회사, 커뮤니티
icon-person = 사람, 사용자, 인간, 개인
icon-quote = 따옴표, 인용, 블로그, 글쓰기
icon-rss = 피드, rss, 블로그, 뉴스, 팟캐스트
icon-send = 종이비행기, 보내기, 메시지, 비행
icon-smiley = 웃는 얼굴, 스마일, 행복, 이모지, 재미
icon-thumbsup = 엄지척, 좋아요, 투표, 승인

icons-devices = 기기
icon-chip = 칩, 프로세서, cpu, 하드웨어, 임베디드
icon-circuit-board = 회로 기판, 전자, 하드웨어, 펌웨어
icon-database = 데이터베이스, 스토리지, 데이터, sql
icon-desktop-download = 다운로드, 데스크톱, 설치 프로그램, 업데이트
icon-device-camera = 카메라, 사진, 이미지
icon-device-camera-video = 비디오카메라, 영상, 영화, 녹화
icon-device-mobile = 휴대전화, 모바일, 스마트폰, ios, android, 앱
icon-game = 컨트롤러, 게임, 게임패드, 플레이, 콘솔
icon-mic = 마이크, 목소리, 오디오, 팟캐스트, 음성
icon-radio-tower = 송신탑, 안테나, 네트워크, 신호
icon-record-keys = 키보드, 타이핑, 키, 입력
icon-save = 플로피 디스크, 저장, 백업, 레트로
icon-server = 서버, 랙, 백엔드, 호스팅, api
icon-server-environment = 어플라이언스, 서버, 인프라, 환경
icon-vm = 모니터, 화면, 컴퓨터, 데스크톱, 가상 머신
icon-vr = 헤드셋, 가상 현실, vr, 고글, 3d

icons-code = 코드
icon-browser = 브라우저, 웹, 사이트, 페이지, 프론트엔드
icon-code = 꺾쇠괄호, 코드, html, 소스
icon-extensions = 블록, 확장, 플러그인, 모듈
icon-file-binary = 바이너리 파일, 비트, 바이트, 컴파일러
icon-filter = 깔때기, 필터, 파이프라인, 체
icon-gear = 톱니바퀴, 기어, 설정, 엔진, 구성
icon-github-action = 워크플로, 액션, ci, 파이프라인, 자동화
icon-json = 중괄호, json, api, 객체
icon-layers = 레이어, 스택, 플랫폼
icon-link = 사슬, 링크, url, 블록체인
icon-markdown = 마크다운, markdown, 문서, 텍스트, readme
icon-pulse = 맥박, 심장 박동, 건강, 모니터링, 활동
icon-python = 파이썬, python, 언어, 스크립트
icon-regex = 패턴, 정규식, regex, 파서, 일치
icon-repo-forked = 포크, 브랜치, 분기
icon-search = 돋보기, 검색, 찾기, 색인
icon-settings = 슬라이더, 설정, 조절, 믹서, 구성
icon-symbol-method = 정육면체, 큐브, 3d, 블록, 모델
icon-symbol-numeric = 해시, 숫자, 채널, 수학
icon-symbol-operator = 계산기, 수학, 연산자, 돈, 합계
icon-terminal-bash = 셸, 터미널, bash, 명령줄, cli
icon-type-hierarchy = 계층, 트리, 네트워크, 구조

icons-arts = 예술과 장소
icon-color-mode = 반달, 대비, 테마, 다크, 라이트
icon-edit = 연필, 쓰기, 편집, 그리기, 블로그
icon-file-media = 그림, 이미지, 사진, 갤러리
icon-symbol-misc = 도형, 기하, 디자인, 드로잉
icon-home = 집, 홈, 건물, 부동산
icon-location = 지도 핀, 장소, 주소, gps
icon-map = 지도, 여행, 지리, 경로
icon-milestone = 이정표, 방향, 로드맵, 마일스톤
icon-mirror = 거울, 미러, 반사, 복사, 프록시
icon-music = 음악, 음표, 노래, 오디오
icon-piano = 피아노, 건반, 악기, 음악
icon-play-circle = 재생, 동영상, 플레이어, 미디어
icon-symbol-color = 팔레트, 색, 컬러, 물감, 미술, 디자인
icon-text-size = 글자, 글꼴, 폰트, 언어, 텍스트
icon-unmute = 스피커, 소리, 오디오, 볼륨

## Settings

section-general = 일반
section-agents = 에이전트
section-marks = 탭 마크
section-commands = 기타 명령
section-sessions = 세션
section-alerts = 알림
section-sounds = 소리
section-heat = 온도
section-quota = 할당량
section-projects = 프로젝트 및 배지
section-pulls = 풀 리퀘스트
section-extras = 추가 기능

setting-language = 보기, 알림, 보고서의 언어입니다. `auto`는 편집기 언어를 따르고, 터미널에서는 시스템 언어를 따릅니다. 명령 이름과 설정은 항상 편집기 언어를 따릅니다.
setting-alerts = 알림을 사용합니다. 끄면 세션의 토스트, 시스템 알림, 다시 알림, 소리가 모두 꺼지고 알림 명령도 실행되지 않습니다. 마크는 유지됩니다.
setting-showSessionsView = 사이드바에 세션 보기를 표시합니다.
setting-showPullsView = 사이드바에 풀 리퀘스트 보기를 표시합니다. 보기가 열려 있는 동안에만 GitHub에 요청합니다.
setting-showUsageView = 사이드바에 사용량 보기를 표시합니다.
setting-showProjectsView = 사이드바에 프로젝트 보기를 표시합니다.
setting-watch_claude = Claude Code 세션을 표시합니다.
setting-watch_codex = Codex 세션을 표시합니다.
setting-watch_copilot = Copilot CLI 세션을 표시합니다.
setting-codex_homes = 추가로 읽을 Codex 설정 폴더입니다. 기본 폴더, `CODEX_HOME`, 편집기 터미널의 에이전트가 사용하는 폴더는 지정하지 않아도 찾습니다.
setting-copilot_homes = 추가로 읽을 Copilot CLI 설정 폴더입니다. 기본 폴더, `COPILOT_HOME`, 편집기 터미널의 에이전트가 사용하는 폴더는 지정하지 않아도 찾습니다.
setting-watched_commands = 출력으로 상태를 추정할 명령입니다. 실행 파일이나 스크립트 이름으로 지정합니다. macOS에서는 지원되지 않습니다.
setting-sample_seconds = 모니터링하는 명령의 출력을 측정하는 간격(초)입니다.
setting-quiet_seconds = 모니터링하는 명령의 출력이 이 시간(초) 동안 없으면 완료로 간주합니다.
setting-least_burst_bytes = 모니터링하는 명령을 작업 중으로 간주하는 데 필요한 출력량(바이트)입니다.
setting-forget_seconds = 모니터링하는 명령의 출력이 작업 중으로 보기에 너무 적을 때, 이 시간(초) 동안 출력이 없으면 그 기록을 버립니다. 시작이나 완료 후 같은 시간 동안은 사용자가 입력하지 않는 한 짧은 출력을 무시합니다.
setting-mark_long_commands = 활성 터미널이 아닌 곳에서 오래 걸린 셸 명령이 끝나면 해당 탭에 마크를 표시합니다.
setting-long_command_seconds = 셸 명령을 오래 걸리는 명령으로 간주하는 실행 시간(초)입니다.
setting-long_command_spinner = 오래 걸리는 셸 명령이 실행되는 동안 해당 탭에 스피너를 표시합니다.
setting-ring_bell = “응답 필요” 또는 “미확인” 마크가 표시될 때마다 터미널 벨을 울립니다. 편집기에서 켜면 편집기의 벨 아이콘과 알림음도 함께 켜집니다(직접 설정한 경우 제외).
setting-claude_config_dirs = 추가로 읽을 Claude Code 설정 폴더입니다. 기본 폴더, `CLAUDE_CONFIG_DIR`, 편집기 터미널의 에이전트가 사용하는 폴더는 지정하지 않아도 찾습니다. `~` 기호는 홈 폴더를 뜻합니다.
setting-mark_tabs = 각 에이전트의 상태를 해당 터미널 탭에 표시합니다.
setting-mark_other_terminals = 편집기 외부 터미널에도 마크를 표시합니다. 일부 터미널에서는 이 마크가 알림으로 표시됩니다.
setting-context_amber_percent = 컨텍스트 사용률을 황색으로 표시하기 시작하는 값(%)입니다. 빨간색 기준값보다 크면 둘 다 기본값을 사용합니다.
setting-context_red_percent = 컨텍스트 사용률을 빨간색으로 표시하기 시작하는 값(%)입니다.
setting-own_status_line = Claude Code에 직접 설정한 상태 줄이 없으면 모델, 컨텍스트, 한도를 담은 짧은 상태 줄을 출력합니다.
setting-spool_days = 상태 줄과 훅이 남기는 파일을 보관하는 기간(일)입니다.
setting-marks_by_hooks = 엔진이 쓸 수 없는 터미널을 위해 Claude Code의 훅이 마크를 표시하게 합니다. `bellboard setup hooks` 명령을 실행해야 합니다. 이 마크는 다음 훅이 실행될 때만 바뀌며, 확인하거나 승인해도 바뀌지 않습니다.
setting-owned_folder_markers = 여기에 지정한 이름의 파일이 있는 폴더 아래에는 구성할 때 아무것도 쓰지 않습니다.
setting-focus_recent_percent = 집중도를 계산할 때, 대화의 마지막에서 이 비율만큼의 구간에서 다룬 파일을 아직 사용 중인 것으로 간주합니다.
setting-heat_linger_minutes = 세션이 종료된 뒤 온도가 남아 있는 시간(분)입니다.
setting-account_labels = 각 계정에 붙일 레이블입니다. `~/.claude-work` 같은 설정 폴더별로 지정합니다.
setting-alert_needs_you = 세션에 응답이 필요하면 알립니다.
setting-alert_parked = 할당량을 소진한 세션이 한도 초기화 후 2분이 지나도 멈춰 있으면 알립니다.
setting-alert_delay_seconds = 대기 또는 완료 상태가 이 시간(초) 동안 이어지면 알립니다.
setting-system_notifications = 포커스가 있는 편집기 창이 없을 때는 토스트 대신 시스템 알림을 사용합니다.
setting-alert_command = 알림마다 실행할 셸 명령입니다. 알림 내용은 표준 입력에 JSON으로 전달됩니다.
setting-alert_command_seconds = 알림 명령을 강제 종료하기까지 기다리는 시간(초)입니다.
setting-remind_needs_you = 여전히 응답이 필요한 세션을 한 번 다시 알립니다.
setting-remind_asked = 질문으로 끝난 답변에 응답하지 않았으면 한 번 다시 알립니다.
setting-reminder_minutes = 다시 알림이나 “나중에 알림”의 대기 시간(분)입니다.
setting-sounds = 알림 소리 방식으로, `off`, `chime`, `spoken` 중 하나입니다. 원격 창에서는 대신 터미널 벨이 울립니다.
setting-sound_question = 에이전트가 질문하면 소리를 재생합니다.
setting-sound_approval = 에이전트에 승인이 필요하면 소리를 재생합니다.
setting-sound_finish = 완료 또는 실패 알림과 함께 소리를 재생합니다.
setting-sound_question_file = 질문 알림음 대신 사용할 파일입니다(mp3, wav 또는 ogg, 최대 5MB).
setting-sound_approval_file = 승인 알림음 대신 사용할 파일입니다.
setting-sound_finish_file = 완료 알림음 대신 사용할 파일입니다.
setting-speech_language = 음성 알림의 언어입니다. `auto`는 Bellboard의 표시 언어를 따릅니다.
setting-suggest_names = Claude Code의 턴이 완료되면 이름을 제안합니다(세션당 최대 두 번). 할당량을 조금 사용합니다.
setting-name_template = 제안할 이름의 형식입니다. `{ "{task}" }`, `{ "{kind}" }`, `{ "{project}" }`, `{ "{clock}" }` 항목을 조합합니다.
setting-pinWaiting = 가장 오래 기다린 세션을 응답할 때까지 상태 표시줄에 고정합니다.
setting-offerExtras = 정확한 컨텍스트 및 할당량 수치 같은 추가 기능(선택 사항)이 도움이 될 때 제안합니다.
setting-showHeat = 상태 표시줄에 온도를 표시합니다.
setting-heatShows = 온도 항목에 표시할 수치입니다. `context`, `five_hour`, `weekly`, `focus` 중에서 여러 개를 고를 수 있습니다.
setting-heatNumber = 온도 항목의 불꽃 옆에 수치를 표시합니다.
setting-heatHidesWhenCold = “차가움” 구간에서는 온도 항목을 숨깁니다.
setting-heatAnimation = “뜨거움” 구간부터 불꽃이 일렁이게 합니다.
setting-heatFollows = 온도가 따를 대상입니다. `context`, `five_hour`, `weekly` 또는 그중 가장 높은 것(`hottest`)을 고릅니다. 한도를 알 수 없으면 컨텍스트를 사용합니다.
setting-heatBasis = 컨텍스트 사용률의 기준입니다. 에이전트 표시(`agent`), 전체 컨텍스트 윈도우(`window`), 압축 시점(`compaction`) 중 하나입니다.
setting-heatCompactionPercent = 에이전트가 압축을 시작하는 사용률입니다(에이전트 표시 기준). 0이면 에이전트의 알려진 버퍼를 사용합니다.
setting-heatBands = 각 온도 구간이 시작되는 백분율입니다. 기본값은 warm(미지근함) 25, toasty(따뜻함) 45, hot(뜨거움) 60, blazing(과열) 70, critical(위험) 80, meltdown(멜트다운) 98입니다. 생략한 구간은 지정한 값에 맞춰 조정됩니다.
setting-tintSurfaces = 색조를 적용할 영역입니다. `title_bar`, `activity_bar`, `status_bar`, `border`, `tabs`, `side_bar`, `panel` 중에서 여러 개를 고를 수 있습니다. 테두리에는 편집기의 사용자 지정 제목 표시줄이 필요합니다.
setting-showPeek = 행에 포인터나 키보드 포커스가 머무르면 목록 위에 세부 정보를 표시합니다.
setting-offerResume = 재부팅, 크래시 또는 편집기 종료로 강제 종료된 세션을 재개할지 한 번 묻습니다.
setting-seenOnWindowFocus = 창으로 돌아오면 그 창의 활성 터미널을 확인한 것으로 간주합니다. 편집기는 이미 활성화된 탭의 클릭을 보고하지 않습니다.
setting-project_sort = 프로젝트 보기의 정렬 순서입니다. `desktop`은 데스크톱을 알 수 없으면 `opened`로 대체됩니다. 행을 드래그하면 `own`으로 바뀔 수 있습니다.
setting-project_colors = 배지의 14가지 색을 대체할 색입니다. 각각 `#ff8800` 또는 `Amber #ff8800` 형식으로 지정합니다.
setting-done_minutes = 프로젝트에 에이전트 완료를 표시하는 시간(분)입니다. 그 뒤로 프로젝트 창에 포커스가 간 적이 없으면 더 오래 표시됩니다.
setting-git_state = 프로젝트와 세션의 작업이 어디까지 진행되었는지 표시합니다. git은 보기에 표시되는 동안에만 20초마다 실행됩니다.
setting-move_spaces = 실험적 기능(macOS): 프로젝트를 드래그하면 Mission Control로 해당 데스크톱을 이동합니다.
setting-hosts = 세션을 여기에 표시할 다른 컴퓨터입니다. `ssh`에서 쓰는 이름으로 지정합니다. Bellboard가 설치되어 있어야 하고, 별도 입력 없이 접속할 수 있어야 합니다.
setting-github_host = 풀 리퀘스트를 가져올 GitHub입니다. github.com 또는 GitHub Enterprise 호스트를 지정합니다.
setting-pull_search = 내 풀 리퀘스트를 찾는 GitHub 검색어입니다. 앞에 `is:pr is:open` 조건이 붙습니다.
setting-showProjectTag = 상태 표시줄에 프로젝트 이름과 배지를 표시합니다.
setting-projectTagStyle = 상태 표시줄에서 프로젝트 이름 앞에 표시할 것입니다. 아이콘(`icon`), 프로젝트 색의 `square`, `dot`, `block`, `tag` 또는 없음(`none`) 중 하나입니다.
setting-accentExplorer = 탐색기에서 프로젝트의 루트 폴더를 프로젝트 색으로 표시합니다.
setting-openProjectsIn = 닫힌 프로젝트를 클릭했을 때 열 위치입니다. 새 창(`new_window`) 또는 이 창(`this_window`)을 고릅니다.
setting-showStatusBar = 마크가 표시되는 상태별 세션 수를 상태 표시줄에 표시합니다.

settings-unknown = 이름이 { $name }인 설정이 없습니다.
settings-not-a-switch = { $name } 값은 true 또는 false여야 합니다(입력값: { $value }).
settings-not-a-list = { $name } 값은 ["a", "b"]처럼 따옴표로 묶은 문자열의 목록이어야 합니다(입력값: { $value }).
settings-not-a-text = { $name } 값은 따옴표로 묶은 문자열이어야 합니다(입력값: { $value }).
settings-not-a-choice = { $name } 값은 { $choices } 중 하나여야 합니다(입력값: { $value }).
settings-not-choices = { $name } 값은 { $choices } 중에서 고른 항목의 목록이어야 합니다(입력값: { $value }).
settings-not-a-limit = usage_limit 값은 "seven_day", "five_hour", "budget" 같은 한도 이름이어야 합니다(입력값: "{ $value }").
settings-not-a-template = name_template에는 { "{task}" } 항목이 있어야 하며 { "{kind}" }, { "{project}" }, { "{clock}" } 항목도 넣을 수 있습니다(입력값: "{ $value }").
settings-not-for-ssh = hosts 값은 "box"나 "ssh://dev@10.0.0.2:2222"처럼 ssh 접속 대상으로 쓸 수 있어야 합니다(입력값: "{ $value }").
settings-too-many-hosts = hosts에는 최대 { $count }개까지 지정할 수 있습니다.
settings-not-a-host = github_host 값은 "git.example.com"처럼 HTTPS로 접속하는 호스트여야 합니다(입력값: "{ $value }").
settings-not-a-color = project_colors 값은 "#ff8800", "Amber #ff8800" 같은 색이어야 합니다(입력값: "{ $value }").
settings-not-a-table = { $name } 값은 이름마다 문자열을 지정한 테이블이어야 합니다(입력값: { $value }).
settings-not-percents = { $name }에서는 { $choices } 각각에 0~100 사이의 숫자만 지정할 수 있습니다(입력값: { $value }).
settings-not-in-range = { $name } 값은 { $least } 이상 { $most } 이하의 숫자여야 합니다(입력값: { $value }).

## Bellboard's own files

file-unreadable = { $path } 파일을 읽을 수 없습니다: { $cause }.
file-unwritable = { $path }에 쓸 수 없습니다: { $cause }.
file-locked = 다른 프로세스가 변경하는 중입니다
file-newer = { $path } 파일은 더 새로운 버전의 Bellboard가 쓴 것이므로 그대로 둡니다. Bellboard를 업데이트하세요.
file-damaged = 손상된 파일을 { $path } 경로로 옮겼습니다. 이 메시지를 없애려면 해당 파일을 삭제하세요.
config-not-utf8 = { $path } 파일이 UTF-8 텍스트가 아니어서 기본값을 사용합니다. UTF-8로 저장하세요.
config-bad-line = { $path }: { $line }번째 줄({ $text })은 올바른 TOML이 아니어서 무시됩니다: { $cause }.
config-crossed = { $path }: context_amber_percent가 context_red_percent보다 커서 둘 다 기본값을 사용합니다. 앞의 값을 낮추거나 뒤의 값을 높이세요.
config-bad-value = { $path }: { $problem } 해당 줄은 무시됩니다.

## The engine

engine-unreachable = 엔진이 응답하지 않습니다
engine-failed = 엔진을 시작하지 못했습니다. { $cause }
engine-timed-out = 엔진이 제한 시간 안에 시작되지 않았습니다. 로그는 { $folder }에 있습니다.
engine-incompatible = 실행 중인 엔진은 { $version } 버전이며 이 버전과 통신할 수 없습니다. 이 Bellboard를 업데이트하세요.
engine-not-running = 엔진이 실행 중이 아닙니다.
engine-running = 엔진이 실행 중입니다(버전 { $version }, PID { $pid }).
engine-stays = 중지할 때까지 실행되며, 편집기가 없어도 알림을 보냅니다.
engine-lingers = 마지막 클라이언트의 연결이 끊기고 1분 뒤에 종료됩니다.
engine-stopped = 엔진이 중지되었습니다. 열려 있는 편집기 창이 있으면 다시 시작됩니다.
engine-would-not-stop = 엔진이 중지되지 않았습니다.
engine-log = 로그: { $path }

## The command line

column-state = 상태
column-name = 이름
column-age = 경과
column-model = 모델
column-effort = 추론
column-context = 컨텍스트
column-pid = PID
column-folder = 폴더
column-id = ID
column-ago = 경과
column-project = 프로젝트
column-ending = 종료 사유
column-badge = 배지
column-desktop = 데스크톱
column-agents = 에이전트
column-git = GIT
column-branch = 브랜치
column-pull = 풀 리퀘스트
column-title = 제목
column-checks = 검사
column-review = 리뷰
column-base = 베이스
column-author = 작성자

status-none = 실행 중인 에이전트 세션이 없습니다. Bellboard가 찾아본 위치:
status-folder = { $path } ({ $agent })
status-folder-missing = { $path } ({ $agent }, 폴더 없음)
status-hint = 터미널에서 에이전트를 시작하거나, `bellboard demo` 명령으로 가상의 세션을 살펴보세요.
watch-none = 실행 중인 에이전트 세션이 없습니다.

session-not-found = 실행 중인 세션 중 ID, 이름 또는 PID가 “{ $query }”인 세션이 없습니다. `bellboard status` 명령으로 목록을 볼 수 있습니다.
session-ambiguous = “{ $query }”에 해당하는 세션이 { $count }개입니다. ID나 PID로 하나를 지정하세요:
seen-done = 확인한 것으로 표시됨: { $name }
seen-still-waits = { $name } 세션에는 여전히 응답이 필요합니다. 확인만으로는 해제되지 않습니다.
muted-done = 음소거됨: { $name }
unmuted-done = 음소거 해제됨: { $name }
wait-timed-out = 시간이 초과되었습니다. { $name }의 상태: { $state }.

dashboard-keys-typing = Enter 적용  Esc 지우기
dashboard-keys-filtered = Esc 지우기  Enter 이동  s 확인  m 음소거  q 종료
dashboard-filter = 필터: { $filter }
dashboard-no-match = 필터에 맞는 세션이 없습니다. Esc를 누르면 필터가 지워집니다.

inspect-not-a-transcript = { $path } 파일은 Bellboard가 지원하는 에이전트의 대화 기록이 아닙니다.
inspect-skipped = JSON 레코드가 아니거나 { $limit }MiB보다 긴 줄 { $count }개를 건너뛰었습니다.
inspect-context = { $tokens } 토큰 · { $percent } 사용 · { $cached } 캐시됨 · 윈도우 { $window }
field-name = 이름
field-id = 세션
field-agent = 에이전트
field-last-turn = 마지막 턴
field-folder = 폴더
field-started = 시작
field-last-activity = 마지막 활동
field-model = 모델
field-effort = 추론 수준
field-context = 컨텍스트
field-lines = 줄
field-length = 실행 시간
field-cache = 프롬프트 캐시
field-place = 위치
field-last-prompt = 마지막 프롬프트
field-last-reply = 마지막 답변

demo-label = 데모: 가상 데이터
demo-no-terminal = 가상의 세션이므로 터미널이 없습니다. 실제 세션에서는 Enter를 누르면 해당 편집기 탭이나 tmux pane으로 이동합니다.
demo-banner = 데모: 가상의 세션입니다. Claude Code 형식으로 임시 폴더에 쓴 뒤 실제 세션과 같은 방식으로 읽었습니다.

## doctor

doctor-title = Bellboard { $version } ({ $system })
doctor-ok = 정상
doctor-note = 참고
doctor-fail = 실패
doctor-engine-absent = 엔진이 실행 중이 아닙니다. 편집기 창을 열거나 `bellboard watch` 명령을 실행하면 시작됩니다.
doctor-engine-other-version = 이 바이너리는 { $own } 버전입니다. 둘 중 더 새로운 버전에서 다음에 `bellboard watch` 명령을 실행하거나 창을 다시 로드하면 그 버전으로 교체됩니다.
doctor-fix = 해결 방법: { $fix }
doctor-window = { $editor } 창이 터미널 { $count }개를 보고합니다.
doctor-no-windows = 연결된 편집기 창이 없어 탭에 마크가 표시되지 않습니다. 확장이 설치되어 있고 사용하도록 설정되어 있나요?
doctor-no-progress = terminal.integrated.tabs.description에 { "${progress}" } 항목이 없어 마크가 표시되지 않습니다.
doctor-unwritable = { $pid }번 프로세스의 터미널에 마크를 쓸 수 없습니다: { $cause }.
doctor-no-watch = 파일 이벤트를 사용할 수 없어 변화가 최대 2초 늦게 표시됩니다: { $cause }.
doctor-folder = { $agent }, { $path }: 세션 { $count }개.
doctor-folder-missing = { $agent }, { $path }: 폴더가 없습니다. 폴더가 생기면 읽습니다.
doctor-version-tested = { $agent } { $version } 버전은 테스트된 범위({ $oldest }~{ $newest })에 속합니다.
doctor-version-old = { $agent } { $version } 버전은 테스트된 범위({ $oldest }~{ $newest })보다 오래되었습니다. 업데이트하세요.
doctor-version-new = { $agent } { $version } 버전은 테스트된 범위({ $oldest }~{ $newest })보다 최신입니다. 상태가 잘못 표시되면 Bellboard를 업데이트하거나 이 출력과 함께 제보하세요.
doctor-session = 세션 { $id }, PID { $pid }: { $state }. { $mark }
doctor-mark-shows = 탭에 마크를 표시할 수 있습니다.
doctor-data = 데이터는 { $path }에 저장되어 있습니다.
doctor-stale = 레지스트리 항목 또는 잠금 { $count }개는 종료된 프로세스의 것이므로 건너뜁니다.
doctor-foreign = 레지스트리 항목 { $count }개는 다른 컴퓨터나 컨테이너의 것이므로 건너뜁니다.
doctor-headless = 헤드리스 실행 { $count }개는 목록에 표시되지 않습니다.
doctor-without-status = 세션 { $count }개가 상태를 보고하지 않아, Bellboard의 훅이 실행되지 않으면 권한 요청이 “작업 중”으로 표시됩니다.
doctor-without-transcript = 세션 { $count }개에 대화 기록이 없어 완료 여부, 모델, 컨텍스트를 알 수 없습니다.
doctor-server = Codex 공유 서버에서 승인 요청 정보를 받을 수 없습니다: { $cause }.
doctor-by-title = 세션 { $count }개는 공유 서버의 정보가 없어 터미널 제목으로만 승인 요청을 알 수 있습니다.
doctor-without-title = 세션 { $count }개는 공유 서버가 없고 터미널 제목도 알 수 없어 승인 요청이 “작업 중”으로 표시됩니다.
server-silent = 응답하지 않습니다
server-changed = 메시지가 Bellboard가 아는 형식이 아닙니다
doctor-unknown-model = { $model }의 컨텍스트 윈도우를 알 수 없어 사용률을 표시하지 않습니다.
doctor-no-usage-cache = { $path }의 로그인 정보와 사용량 캐시를 읽을 수 없습니다: { $cause }.
doctor-notifications = 시스템 알림은 { $service }에 전달됩니다.
doctor-no-notifications = 시스템 알림 서비스에 연결할 수 없어 알림이 편집기에 토스트로 남습니다: { $cause }.
doctor-remote-notifications = 원격 창이며 이 컴퓨터에는 사용자의 화면이 없어 알림이 해당 창에 토스트로 남습니다.
doctor-player = 소리 재생 프로그램은 { $program }입니다.
doctor-voice = 음성 알림 프로그램은 { $program }입니다.
doctor-settings = 설정은 { $path }에서 읽습니다.
doctor-setting = { $name } = { $value } ({ $origin })

obstacle-muted = 음소거되어 있어 마크가 없습니다. `bellboard unmute` 명령으로 다시 표시할 수 있습니다.
obstacle-ignored = 환경 변수 BELLBOARD_IGNORE가 설정되어 있어 마크가 없습니다.
obstacle-marks_off = mark_tabs가 꺼져 있어 마크가 없습니다. 이 설정을 켜세요.
obstacle-chat = 채팅이므로 마크를 표시할 터미널 탭이 없습니다.
obstacle-detached = 연결된 편집기 터미널이 없어 마크가 없습니다. 해당 행을 열면 연결됩니다.
obstacle-outside = 연결된 창의 터미널에 있지 않아 마크가 없습니다. mark_other_terminals를 켜면 이런 터미널에도 표시됩니다.
obstacle-unpaired = 세션을 표시하고 있을 만한 터미널이 여러 개여서 마크가 없습니다. 다음 턴에 구분됩니다.
obstacle-editor_area = 편집기 영역에서는 마크가 텍스트로 보이기 때문에 마크가 없습니다. 터미널을 패널로 옮기세요.
obstacle-no_progress = 창의 탭 설명 때문에 마크가 표시되지 않습니다. 위 내용을 참고하세요.
obstacle-unwritable = 터미널에 마크를 쓸 수 없습니다. 위 내용을 참고하세요.

fix-engine = `bellboard engine stop` 명령을 실행하세요. 이것도 실패하면 `bellboard engine run` 프로세스를 종료하세요. 다음 클라이언트가 엔진을 새로 시작합니다.
fix-progress = 해당 창에서 “Bellboard: 터미널 탭에 마크 표시”를 실행하세요.
fix-unwritable = 출력이 일시 중지되었을 수 있으니 해당 터미널에서 Ctrl+Q를 누르거나 새 터미널을 여세요. 터미널은 현재 사용자 소유여야 합니다.
fix-watch = Linux에서는 fs.inotify.max_user_watches와 fs.inotify.max_user_instances를 늘린 뒤 `bellboard engine stop` 명령을 실행하세요.
fix-status = 에이전트를 업데이트하세요. 또는 `bellboard setup hooks` 명령을 실행하고 --plugin-dir "{ $path }" 옵션으로 에이전트를 시작하세요.
fix-notifications = dunst 같은 알림 데몬을 실행하세요. 그런 다음 데스크톱 세션 안에서 편집기 창을 열거나 `bellboard engine start` 명령을 실행하세요.
fix-bell = 해당 창에서 “Bellboard: 소리 미리 듣기”를 실행하고 벨 소리를 켜세요.
fix-transcript = 에이전트가 세션을 저장하도록 하고, `projects` 폴더를 비우는 것이 없는지 확인하세요.
fix-server = Bellboard를 업데이트하세요. 그때까지는 터미널 제목에서 승인 요청을 읽습니다.
fix-title = Codex를 --no-daemon 없이 시작하거나, 셸 통합이 켜진 편집기 터미널(tmux 밖)에서 다시 시작하세요.
fix-skipped = 상태가 잘못 표시되지 않는 한 필요 없습니다. 나머지 줄은 반영됩니다.
fix-model = Bellboard를 업데이트하세요. 공급자 고유의 모델 ID로는 모델 계열을 알 수 없는 경우도 있습니다.
fix-unreadable = 현재 사용자가 읽을 수 있게 하세요. 손상되었다면 해당 에이전트를 다시 시작하세요.
fix-own-files = 해당 줄의 안내를 따르거나 폴더를 쓰기 가능하게 만드세요. 엔진이 자동으로 감지합니다.

origin-default = 기본값
origin-file = config.toml
origin-editor = 편집기에서 설정됨

## The extension

extension-name = Bellboard
extension-description = 코딩 에이전트가 무엇을 하고 있는지, 어느 에이전트에 응답이 필요한지 각 터미널 탭에 표시합니다.
view-sessions = 세션
view-usage = 사용량
view-projects = 프로젝트
view-pulls = 풀 리퀘스트
view-off = 해당 보기는 설정에서 꺼져 있습니다.
view-turn-on = 켜기
view-empty = 실행 중인 에이전트 세션이 없습니다.
view-empty-hint = 터미널에서 Claude Code, Codex 또는 Copilot CLI를 시작하세요. 여기에 나타나고 탭에 상태가 표시됩니다.
view-empty-known = 연결 가능한 컴퓨터에 실행 중인 에이전트 세션이 없습니다.
view-empty-here = 이 창에는 실행 중인 에이전트 세션이 없습니다.
view-elsewhere = 다른 곳에 { $count }개 더 있습니다.
view-elsewhere-waiting = 다른 창의 세션 { $count }개에 응답이 필요합니다.
view-away = Bellboard 엔진이 응답하지 않아 세션 상태를 알 수 없습니다. 다시 시도하는 중…
view-connecting = 에이전트 세션을 찾는 중…
view-outdated = 다른 창에서 Bellboard가 업데이트되었습니다.
view-new-terminal = 새 터미널
view-hide-triangle = 터미널 탭에서 편집기 자체의 ⚠ 숨기기
view-hide-triangle-hint = 편집기는 환경이 오래된 터미널에 경고 삼각형을 표시하는데, 이것이 “미확인” 마크와 비슷해 보입니다. 이 옵션은 terminal.integrated.environmentChangesIndicator를 끕니다. 선택을 해제하면 이전 값으로 돌아갑니다.
view-waiting = { $age }째 대기 중
view-context = 컨텍스트 { $percent }

tag-outside = 외부
tag-tmux = tmux
tag-chat = 채팅
tag-background = 백그라운드
tag-unknown = 탭 모름

switch-pick = 에이전트 세션으로 이동

command-showSessions = 세션 표시
command-open = 열기
command-markSeen = 확인한 것으로 표시
command-mute = 음소거
command-unmute = 음소거 해제
command-rename = 이름 바꾸기…
command-suggestName = 이름 제안…
command-startSuggesting = 이 세션의 이름 자동 제안
command-stopSuggesting = 이름 자동 제안 중지
command-pauseAlerts = 알림 일시 중지…
command-resumeAlerts = 알림 재개
command-previewSounds = 소리 미리 듣기…
command-chooseSound = 소리 파일 선택…
command-copyLastReply = 마지막 답변 복사
command-clearContext = 컨텍스트 지우기
command-compact = 압축
command-interrupt = 중단
command-close = 닫기
command-goToNext = 대기 중인 다음 에이전트로 이동
command-switchSession = 세션 전환…
command-resumeSessions = 세션 재개…
command-showThisWindow = 이 창의 세션만 표시
command-showAllWindows = 모든 창의 세션 표시
command-openSettings = 설정 열기
command-doctor = 진단 실행
command-showMarks = 터미널 탭에 마크 표시
command-setUp = 추가 기능 구성…
command-checkSetUp = 추가 기능 점검
command-undoSetUp = 추가 기능 되돌리기…
command-restoreBackup = 백업 복원…
command-showUsage = 사용량 표시
command-refreshUsage = 사용량 새로 고침
command-showHeat = 온도 측정값 표시
command-simulateHeat = 온도 시뮬레이션…
command-clearSimulation = 시뮬레이션 지우기
command-resetColors = 창 색 초기화
command-showPulls = 풀 리퀘스트 표시
command-refreshPulls = 풀 리퀘스트 새로 고침
command-openPull = GitHub에서 열기
command-openPullProject = 프로젝트 열기
command-checkOutPull = 체크아웃
command-fixPull = Claude로 수정…
command-watchFix = 지켜보기
command-stopFix = 중지
command-showFixSummary = 요약 표시
command-copyPullLink = 링크 복사
command-copyPullBranch = 브랜치 이름 복사
command-showProjects = 프로젝트 표시
command-switchProject = 프로젝트 전환…
command-customizeProject = 배지 사용자 지정…
command-pickColor = 배지 색 선택…
command-resetColor = 배지 색 초기화
command-pickIcon = 배지 아이콘 선택…
command-shuffleIcons = 아이콘 섞기
command-setIconSeed = 아이콘 시드 설정…
command-forgetAssignments = 배지 지우기…
command-copyProjectPath = 경로 복사
command-refreshProjects = 프로젝트 새로 고침
command-applyTint = 작업 영역 색조 적용
command-removeTint = 작업 영역 색조 제거
command-openProjectHere = 이 창에서 열기
command-openProjectInNewWindow = 새 창에서 열기
command-muteProject = 프로젝트 음소거
command-unmuteProject = 프로젝트 음소거 해제
command-revealProject = 폴더 표시
command-removeProject = 목록에서 제거
command-sortByDesktop = 프로젝트를 데스크톱순으로 정렬
command-sortByOpened = 프로젝트를 최근에 연 순으로 정렬
command-sortByName = 프로젝트를 이름순으로 정렬
command-sortByOwn = 프로젝트를 사용자 지정순으로 정렬
command-addCurrentFolder = 현재 폴더 추가
command-importHistory = 최근 프로젝트 가져오기
command-removeMissing = 찾을 수 없는 프로젝트 제거
command-clearProjects = 프로젝트 목록 지우기…
command-showLog = 로그 표시

status-bar-name = Bellboard 세션
status-bar-away = Bellboard 엔진이 응답하지 않습니다.

outdated = 다른 창에서 Bellboard가 업데이트되었습니다. 탭에 마크를 계속 표시하려면 이 창을 다시 로드하세요.
outdated-reload = 창 다시 로드
progress-missing = Bellboard가 터미널 탭에 마크를 표시할 수 없습니다. 직접 설정한 terminal.integrated.tabs.description에 { "${progress}" } 항목이 없습니다.
progress-add = 추가
progress-present = 터미널 탭에 이미 Bellboard 마크가 표시됩니다.
setting-failed = Bellboard가 설정을 변경하지 못했습니다: { $cause }
doctor-document = Bellboard 진단
doctor-failed = Bellboard가 진단을 실행하지 못했습니다: { $cause }
setting-refused = Bellboard가 설정을 적용하지 않았습니다. { $cause }

color-needsYou = 응답이 필요한 세션의 제목과 아이콘 색입니다.
color-unseen = 완료 후 확인하지 않은 세션의 제목과 아이콘 색입니다.
color-working = 작업 중인 세션의 제목과 아이콘 색입니다.
color-idle = 유휴 세션의 제목과 아이콘 색입니다.
color-muted = 음소거된 세션의 제목과 행 색입니다.
color-failed = 턴이 실패한 세션의 설명 색입니다.
color-contextLow = 황색 기준값 미만인 컨텍스트 사용률의 색입니다.
color-contextMedium = 황색 기준값 이상인 컨텍스트 사용률의 색입니다.
color-contextHigh = 빨간색 기준값 이상인 컨텍스트 사용률의 색입니다.
color-project = 이 색이 지정된 프로젝트의 루트 폴더를 탐색기에 표시하는 색입니다.
color-tagBorder = 행의 프로젝트와 계정을 둘러싸는 테두리 색입니다.
color-linesAdded = 세션이 추가한 줄 수의 색입니다.
color-pullReady = 풀 리퀘스트에서 문제가 없는 항목의 색입니다.
color-pullProblem = 풀 리퀘스트의 실패한 검사, 충돌, 변경 요청의 색입니다.
color-pullHeld = 차단되었거나 최신 상태로 업데이트해야 하는 풀 리퀘스트의 색입니다.
color-pullRunning = 풀 리퀘스트에서 실행 중인 검사의 색입니다.
color-linesRemoved = 세션이 삭제한 줄 수의 색입니다.

walkthrough-title = Bellboard 시작하기
walkthrough-description = 어느 코딩 에이전트에 응답이 필요한지 확인하고 키 하나로 이동하세요.
walkthrough-marks = 에이전트 시작하기
walkthrough-marks-text =
    터미널에서 Claude Code, Codex 또는 Copilot CLI를 실행하세요. 따로 구성할 것은 없습니다. 응답이 필요하면 ⊗, 완료 후 확인하지 않았으면 ⚠, 작업 중이면 스피너가 탭에 표시됩니다.
    { "[" }새 터미널](command:workbench.action.terminal.new)
walkthrough-marks-image = 마크가 표시된 터미널 탭
walkthrough-panel = 한눈에 보기
walkthrough-panel-text =
    세션 보기에는 모든 창의 에이전트가 나열됩니다. 행에 포인터를 올리면 세부 정보가 표시되고, 클릭하면 이동하며, 마우스 오른쪽 버튼으로 클릭하면 음소거, 압축, 중단할 수 있습니다.
    { "[" }세션 표시](command:bellboard.showSessions)
walkthrough-panel-image = 한 세션의 세부 정보가 표시된 세션 보기
walkthrough-next = 기다리는 에이전트로 이동하기
walkthrough-next-text =
    Ctrl+Alt+J(macOS에서는 ⌥⌘J)를 누르면 가장 오래 기다린 에이전트로 이동합니다. 터미널 안에서도 동작합니다. 한 번 더 누르면 다음 에이전트로 넘어갑니다.
    { "[" }대기 중인 다음 에이전트로 이동](command:bellboard.goToNext)
walkthrough-next-image = “세션 전환”에 표시되는 목록
walkthrough-dashboard = 터미널에서만 사용하기
walkthrough-dashboard-text =
    새 터미널에서 ``bellboard`` 명령을 실행하면 같은 목록이 대시보드로 열리고, ``bellboard demo`` 명령은 대시보드를 가상의 세션으로 채웁니다. 이상해 보이는 점이 있으면 진단으로 원인을 알 수 있습니다.
    { "[" }진단 실행](command:bellboard.doctor)
walkthrough-dashboard-image = 터미널의 대시보드
