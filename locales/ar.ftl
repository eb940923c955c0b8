### A model-made translation of en.ftl.

## The language

language-name = العربية
language-direction = rtl
language-decimal = .

## The status line. This section comes before the next, and is read without it.

line-context = السياق { $percent }%
line-five_hour = 5 س { $percent }%
line-seven_day = الأسبوع { $percent }%

## Sessions

state-needs_you = بانتظارك
state-unseen = لم تُشاهَد
state-working = قيد العمل
state-idle = خاملة
state-muted = مكتومة
state-with-age = { $state } منذ { $age }
group-muted = مكتومة

count-needs_you =
    { $count ->
        [zero] لا جلسات بانتظارك
        [one] جلسة واحدة بانتظارك
        [two] جلستان بانتظارك
        [few] { $count } جلسات بانتظارك
        [many] { $count } جلسة بانتظارك
       *[other] { $count } جلسة بانتظارك
    }
count-unseen =
    { $count ->
        [zero] لا جلسات أنهت عملها ولم تشاهدها
        [one] جلسة واحدة أنهت عملها ولم تشاهدها
        [two] جلستان أنهتا عملهما ولم تشاهدهما
        [few] { $count } جلسات أنهت عملها ولم تشاهدها
        [many] { $count } جلسة أنهت عملها ولم تشاهدها
       *[other] { $count } جلسة أنهت عملها ولم تشاهدها
    }
count-working =
    { $count ->
        [zero] لا جلسات قيد العمل
        [one] جلسة واحدة قيد العمل
        [two] جلستان قيد العمل
        [few] { $count } جلسات قيد العمل
        [many] { $count } جلسة قيد العمل
       *[other] { $count } جلسة قيد العمل
    }
count-muted =
    { $count ->
        [zero] لا جلسات مكتومة
        [one] جلسة واحدة مكتومة
        [two] جلستان مكتومتان
        [few] { $count } جلسات مكتومة
        [many] { $count } جلسة مكتومة
       *[other] { $count } جلسة مكتومة
    }

summary-needs_you = بانتظارك: { $count }
summary-unseen = لم تُشاهَد: { $count }
summary-working = قيد العمل: { $count }
summary-idle = خاملة: { $count }
summary-muted = مكتومة: { $count }

reason-permission = إذن
reason-question = سؤال
reason-plan = خطة للموافقة
reason-background = اكتملت، وثمة أمر يعمل في الخلفية
reason-failed = فشلت
reason-quota = نفدت الحصة
reason-asked = طرحت عليك سؤالًا
reason-with-subject = { $reason }: { $subject }
error-rate_limit = تجاوز حد الطلبات
error-overloaded = الخدمة مثقلة بالطلبات
error-server_error = خطأ في الخادم
error-authentication_failed = رُفض تسجيل الدخول
error-billing_error = مشكلة في الفوترة
error-invalid_request = طلب غير صالح
error-max_output_tokens = الرد أطول من المسموح
note-resets = تتجدد في { $time }
note-was-reset = تجددت في { $time }
note-guessed = تخمين من مخرجاتها
note-stalled = لا نشاط منذ { $age }

muter-user = كتمتها أنت إلى أن تُغلق طرفيتها
muter-environment = مكتومة دائمًا بسبب BELLBOARD_IGNORE

place-terminal = في إحدى طرفيات المحرر
place-outside = في طرفية خارج المحرر
place-tmux = في tmux
place-chat = في لوحة الوكيل داخل المحرر
place-background = في الخلفية
place-unknown = في واحدة من عدة طرفيات

peek-tokens = الرموز: { $tokens }
peek-cached = المخزّن مؤقتًا: { $cached }
peek-cache-expires = ينتهي التخزين المؤقت بعد { $length }
peek-cache-expired = انتهى التخزين المؤقت
peek-expires = ينتهي بعد { $length }
peek-expired = انتهى
peek-pid = العملية { $pid }

effort-minimal = أدنى
effort-low = منخفض
effort-medium = متوسط
effort-high = عالٍ
effort-xhigh = عالٍ جدًا
effort-max = أقصى

agent-claude = Claude Code
agent-codex = Codex
agent-copilot = Copilot CLI
agent-other = أمر

session-stand-in-name = { $folder } { $time }

age-seconds = { $count } ث
age-minutes = { $count } د
age-hours = { $count } س
age-days = { $count } ي
length-hours = { $hours } س { $minutes } د
length-days = { $days } ي { $hours } س
moment-weekday =
    { $day ->
        [1] الاثنين
        [2] الثلاثاء
        [3] الأربعاء
        [4] الخميس
        [5] الجمعة
        [6] السبت
       *[7] الأحد
    } { $time }
moment-date = { $day }/{ $month }/{ $year } { $time }

labelled = { $label }: { $value }
list-separator = { "، " }
list-and-more = { $names } و{ $count } غيرها
thousands = { $high },{ $low }
percent = { $percent }%
estimate = ~{ $value }
unknown = –
number = { $count }
lines-added = +{ $count }
lines-removed = −{ $count }
lines-changed = +{ $added } −{ $removed }

## Acting on a session

session-closed = أُغلقت تلك الجلسة.
unavailable-done = لا شيء لتغييره.
unavailable-ignored = تحتوي بيئة هذه الجلسة على BELLBOARD_IGNORE، لذا تبقى مكتومة.
unavailable-no_reply = لم تردّ هذه الجلسة بعد.
unavailable-no_prompt = لم تتلقَّ هذه الجلسة أي مطالبة بعد، فلا يوجد ما يُستمد منه اسمها.
unavailable-no_agent = تقتصر التسمية على جلسات الوكلاء. أعد تسمية طرفيتها بدلًا من ذلك.
unavailable-no_terminal = هذه الجلسة ليست في طرفية ضمن نافذة محرر مفتوحة.
unavailable-shared_terminal = تتشارك هذه الجلسة طرفيتها مع غيرها، لذا لا تحمل اسم الطرفية.
unavailable-no_keyboard = لم يُرسل شيء: ما يُكتب في تلك الطرفية لن يصل إلى الوكيل الآن.
unavailable-in_turn = لم يُكتب شيء: الوكيل يعمل أو ينتظر إجابتك.
unavailable-not_in_turn = لم يُرسل شيء: الوكيل متوقف بالفعل.
unavailable-not_at_prompt = لم يُكتب شيء: الوكيل ليس عند سطر الإدخال. ربما لديه قائمة مفتوحة.

open-outside = هذه الجلسة في طرفية خارج المحرر: العملية { $pid }، في { $folder }.
open-unknown = لا يعرف Bellboard بعد أي طرفية في { $folder } تعرض هذه الجلسة. سيتضح ذلك في جولتها التالية.
open-in-tmux = يعرض tmux الآن جزء هذه الجلسة، في طرفية خارج المحرر: العملية { $pid }، في { $folder }.
open-no-window = نافذة المحرر التي تضم هذه الجلسة غير متصلة بـ Bellboard: العملية { $pid }، في { $folder }.
open-other-tab = تظهر الجلسة الآن في نافذة { $project }. انتقل إليها بنفسك، فالمتصفح لا يسمح بذلك لغيرك.
open-no-chat-command = ليس في ملحق { $agent } أمر يعرض الدردشة. حدّثه، أو افتح الدردشة منه.
tmux-failed = لم ينفّذ tmux ذلك: { $cause }.
reply-unreadable = تعذّرت قراءة سجل محادثة الجلسة: { $cause }.
reply-copied = نُسخ آخر رد من { $name }
action-fits-none = لا توجد الآن جلسة يمكن تطبيق هذا الإجراء عليها.
keys-too-late = لم يُكتب شيء: تعذّر الوصول إلى هذه النافذة مدة طويلة.
next-none = لا وكيل بانتظارك

launch-failed = تعذّر تشغيل { $program }: { $cause }.
launch-not-found = غير موجود في PATH
launch-no-claude = الأمر `claude` غير موجود في PATH
launch-no-folder = لم يعد مجلد الجلسة { $folder } موجودًا.

ask-compact = هل تريد ضغط سياق «{ $name }»؟
ask-close = هل تريد إغلاق طرفية «{ $name }»؟
ask-close-detail = يُنهي هذا الوكيلَ وجولته الجارية وكل ما في تلك الطرفية، ويضيع أي نص لم تُكمل كتابته هناك. تبقى المحادثة محفوظة، ويمكنك متابعتها بالأمر «استئناف الجلسات».
ask-close-command = يُنهي هذا كل ما يعمل في تلك الطرفية.
ask-close-detached = يواصل الوكيل عمله، لأن هذه الطرفية تعرضه فقط. وفتح الجلسة يعيد الاتصال به.
ask-rename = اسم جديد للجلسة وطرفيتها
ask-rename-empty = اكتب اسمًا.

## Alerts

alert-who = «{ $name }»
alert-who-in = «{ $name }» في { $project }
alert-permission = تطلب الجلسة { $who } إذنًا
alert-question = لدى الجلسة { $who } سؤال
alert-plan = لدى الجلسة { $who } خطة تنتظر موافقتك
alert-needs_you = الجلسة { $who } بانتظارك
alert-finished = أنهت الجلسة { $who } عملها
alert-failed = فشلت الجلسة { $who }
alert-quota = استنفدت الجلسة { $who } الحصة
alert-after = { $text } بعد { $length }
alert-sentence = { $text }.
alert-with-subject = { $text }: { $subject }
alert-with-question = { $text }، ولديها سؤال لك.
alert-with-reset = { $text }. يتجدد الحد في { $time }.
alert-reminder = في الانتظار منذ { $time }: { $text }
alert-parked = لم تواصل الجلسة { $who } عملها، مع أن حدّها تجدد في { $time }.
burst-needs_you =
    { $count ->
        [zero] { $count } جلسة بانتظارك: { $names }.
        [one] الجلسة { $names } بانتظارك.
        [two] جلستان بانتظارك: { $names }.
        [few] { $count } جلسات بانتظارك: { $names }.
        [many] { $count } جلسة بانتظارك: { $names }.
       *[other] { $count } جلسة بانتظارك: { $names }.
    }
burst-reminder =
    { $count ->
        [zero] ما زالت { $count } جلسة تنتظر: { $names }.
        [one] ما زالت الجلسة { $names } تنتظر.
        [two] ما زالت جلستان تنتظران: { $names }.
        [few] ما زالت { $count } جلسات تنتظر: { $names }.
        [many] ما زالت { $count } جلسة تنتظر: { $names }.
       *[other] ما زالت { $count } جلسة تنتظر: { $names }.
    }
burst-parked =
    { $count ->
        [zero] تجددت حصة { $count } جلسة: { $names }.
        [one] تجددت حصة الجلسة { $names }.
        [two] تجددت حصة جلستين: { $names }.
        [few] تجددت حصة { $count } جلسات: { $names }.
        [many] تجددت حصة { $count } جلسة: { $names }.
       *[other] تجددت حصة { $count } جلسة: { $names }.
    }
burst-failed =
    { $count ->
        [zero] فشلت { $count } جلسة: { $names }.
        [one] فشلت الجلسة { $names }.
        [two] فشلت جلستان: { $names }.
        [few] فشلت { $count } جلسات: { $names }.
        [many] فشلت { $count } جلسة: { $names }.
       *[other] فشلت { $count } جلسة: { $names }.
    }
burst-finished =
    { $count ->
        [zero] أنهت { $count } جلسة عملها: { $names }.
        [one] أنهت الجلسة { $names } عملها.
        [two] أنهت جلستان عملهما: { $names }.
        [few] أنهت { $count } جلسات عملها: { $names }.
        [many] أنهت { $count } جلسة عملها: { $names }.
       *[other] أنهت { $count } جلسة عملها: { $names }.
    }
alert-go = الانتقال إلى الجلسة
alert-snooze = تأجيل
alert-dismiss = تجاهل
alert-unsilence = تشغيل صوته
alert-command-failed = فشل أمر التنبيه في { $time }: { $cause }.

pin-name = الوكيل المنتظِر في Bellboard
pin-more = +{ $count }

pause-name = الإيقاف المؤقت في Bellboard
pause-pick = ما مدة إيقاف التنبيهات والتذكيرات والأصوات؟ اختر مدة، أو اكتب عدد الدقائق.
pause-minutes =
    { $count ->
        [zero] { $count } دقيقة
        [one] دقيقة واحدة
        [two] دقيقتان
        [few] { $count } دقائق
        [many] { $count } دقيقة
       *[other] { $count } دقيقة
    }
pause-hours =
    { $count ->
        [zero] { $count } ساعة
        [one] ساعة واحدة
        [two] ساعتان
        [few] { $count } ساعات
        [many] { $count } ساعة
       *[other] { $count } ساعة
    }
pause-until = حتى { $time }
pause-begun = التنبيهات متوقفة حتى { $time }.
pause-ended = التنبيهات مفعّلة.
pause-hint = التنبيهات متوقفة مؤقتًا. انقر لاستئنافها.
pause-too-long = أقصى مدة للإيقاف المؤقت 7 أيام. للاستغناء عن تنبيه نهائيًا، عطّل إعداده.

speech-question = { $project }: لديه سؤال
speech-approval = { $project }: يحتاج إلى موافقتك
speech-finish = { $project }: انتهى العمل
speech-failure = { $project }: توقف بسبب خطأ

cue-question = سؤال
cue-approval = موافقة
cue-finish = اكتمال
sound-all = الثلاثة على التوالي
sound-preview-pick = اختر صوتًا لسماعه.
sound-choose-pick = لأي صوت تريد استخدام ملف من عندك؟
sound-browse = اختيار ملف…
sound-reset = استخدام نغمة Bellboard
sound-files = الأصوات
sound-refused = تعذّر استخدام { $path } صوتًا: { $cause }.
sound-too-large = حجمه أكبر من { $limit } ميغابايت
sound-unknown-format = لا يحتوي على صوت بتنسيق mp3 أو wav أو ogg
sound-no-player = لم يُعثر على مشغّل لملفات { $format }. ثبّت أحد هذه البرامج: { $programs }.
sound-no-voice = لم يُعثر على ناطق، لذا تصدر التنبيهات نغمة. ثبّت أحد هذه البرامج: { $programs }.
sound-failed = تعذّر تشغيل صوت: { $cause }.
sound-voice-failed = فشل الناطق، فأصدر التنبيه نغمة: { $cause }.
sound-voice-english = تعذّر على الناطق التحدث باللغة المطلوبة ({ $language })، فتحدث بالإنجليزية: { $cause }.
sound-remote = كل الأصوات في النافذة البعيدة هي جرس الطرفية، ويشغّله المحرر على جهازك.
sound-bell-silent = كل الأصوات في النافذة البعيدة هي جرس الطرفية، والمحرر يبقيه صامتًا حاليًا.
sound-no-terminal = كل الأصوات في النافذة البعيدة هي جرس الطرفية، ولا طرفية في هذه النافذة.

## Names

naming-at_next_prompt = لم يؤكد الوكيل هذا الاسم. سيصله مع مطالبتك التالية.
naming-own = لم يعتمد الوكيل هذا الاسم، لذا لا يظهر إلا في Bellboard.
naming-confirmed = أكد الوكيل هذا الاسم.
naming-unconfirmed = اسم غير مؤكد
naming-blank = لا يمكن أن يكون الاسم فارغًا.
naming-done = سُمّيت «{ $name }». { $status }
naming-asking = جارٍ طلب اسم للجلسة «{ $name }» من Claude…
naming-offer = هل تريد تغيير الاسم من «{ $name }» إلى «{ $suggestion }»؟
naming-failed = لم يقترح Claude اسمًا: { $cause }.
naming-offer-title = { $failure } هل تريد استخدام العنوان الذي وضعه الوكيل، بصيغة «{ $suggestion }»؟
naming-no-answer = لم تكن إجابته اسمًا
naming-from-title = { $failure } هذا الاسم مأخوذ من العنوان الذي وضعه الوكيل.
naming-timed-out =
    لم يُجب خلال { $seconds ->
        [zero] { $seconds } ثانية
        [one] ثانية واحدة
        [two] ثانيتين
        [few] { $seconds } ثوانٍ
        [many] { $seconds } ثانية
       *[other] { $seconds } ثانية
    }
naming-accept = قبول
naming-edit = تحرير
naming-no = لا
naming-ask = اسم جديد للجلسة
naming-copy = نسخ الاسم

## Resuming

ended-cut_off = انقطعت
ended-ended_by_user = أنهيتها أنت
ended-unknown = انتهت دون رصد
ended-mid-turn = { $reason } أثناء جولة
resume-offer =
    { $count ->
        [zero] انقطعت { $count } جلسة من جلسات الوكلاء: { $names }.
        [one] انقطعت جلسة وكيل: { $names }.
        [two] انقطعت جلستان من جلسات الوكلاء: { $names }.
        [few] انقطعت { $count } من جلسات الوكلاء: { $names }.
        [many] انقطعت { $count } جلسة من جلسات الوكلاء: { $names }.
       *[other] انقطعت { $count } جلسة من جلسات الوكلاء: { $names }.
    }
resume-offer-name-mid-turn = { $name } (أثناء جولة)
resume-all =
    { $count ->
        [zero] استئناف الكل
        [one] استئناف
        [two] استئناف كلتيهما
        [few] استئناف الكل
        [many] استئناف الكل
       *[other] استئناف الكل
    }
resume-choose = اختيار…
resume-pick = اختر الجلسات التي تريد استئنافها، كلًّا في طرفية مستقلة
resume-ago = آخر نشاط قبل { $age }
resume-none = لا توجد جلسة لاستئنافها. يتذكر Bellboard الجلسات التي رآها تعمل خلال آخر 30 يومًا.
resume-hint = يستأنف الأمر `bellboard resume ID` إحداها في هذه الطرفية.
resume-still-runs = ما زالت الجلسة { $name } قيد التشغيل، في العملية { $pid }.
resume-was-mid-turn = انتهت الجلسة { $name } أثناء جولة. تحقق مما تركته ناقصًا، ثم اطلب منها المواصلة.

## explain

explain-needs_you = يفيد الوكيل بأنه ينتظرك. ولا تزول هذه الحالة إلا حين يواصل عمله.
explain-unseen = انتهت جولة بعد آخر مشاهدة لك. تزول هذه الحالة بمشاهدة الجلسة أو بمطالبة جديدة.
explain-working = يفيد الوكيل بأن جولة أو وكيلًا فرعيًا قيد التشغيل، أو كان كذلك قبل أقل من 250 مللي ثانية.
explain-background = لا جولة جارية، لكن أمرًا بدأته إحدى الجولات ما زال يعمل. لذا تُعدّ الجلسة قيد العمل بعض الوقت.
explain-idle = لا جولة جارية، ولم تنتهِ أي جولة منذ آخر مرة شاهدت فيها الجلسة أو كتبت فيها.
explain-evidence = الأدلة
explain-dated = { $says } ({ $time })
explain-changes = التغييرات الأخيرة
explain-no-engine = غير معروفة: المحرك هو الذي يحفظها، وهو متوقف.

source-process = النظام
source-looks = مشاهداتك
source-settings = الإعدادات
source-mute = الكتم
source-terminal = طرفيتها
evidence-process = العملية { $pid } قائمة، وهي التي تعمل فيها الجلسة أو تُعرض.
evidence-idle = الوكيل خامل.
evidence-busy = الوكيل مشغول.
evidence-shell = لا جولة جارية، لكن ثمة أمر يعمل في الخلفية.
evidence-permission = الوكيل ينتظر عند طلب إذن.
evidence-input = الوكيل ينتظر إجابة.
evidence-waiting = الوكيل ينتظر شيئًا لا يعرفه Bellboard.
evidence-no-status = لا حالة فيه، لذا يُحتكم إلى سجل المحادثة.
evidence-unreadable = تتعذّر قراءته: { $cause }.
evidence-no-transcript = غير موجود. ينشئه الوكيل عند أول مطالبة.
evidence-no-turn = لم تكتمل أي جولة منذ آخر مقاطعة أو رفض أو أمر.
evidence-turn-open =
    { $calls ->
        [0] ثمة جولة جارية.
        [zero] ثمة جولة جارية.
        [one] ثمة جولة جارية، واستدعاء أداة واحد بلا نتيجة.
        [two] ثمة جولة جارية، واستدعاءان للأدوات بلا نتيجة.
        [few] ثمة جولة جارية، و{ $calls } استدعاءات للأدوات بلا نتيجة.
        [many] ثمة جولة جارية، و{ $calls } استدعاءً للأدوات بلا نتيجة.
       *[other] ثمة جولة جارية، و{ $calls } استدعاء للأدوات بلا نتيجة.
    }
evidence-replied = انتهت الجولة الأخيرة برد.
evidence-asked = انتهت الجولة الأخيرة بسؤال.
evidence-failed = انتهت الجولة الأخيرة بخطأ في API.
evidence-quota = انتهت الجولة الأخيرة بنفاد الحصة.
evidence-lock = تحتجزه العملية { $pid }.
evidence-own-terminal = تعمل في عملية خاصة بها، لذا فالطرفية مؤكدة.
evidence-unattached = لا تعرضها أي طرفية، لكن خادم Codex المشترك يواصل جولتها.
evidence-title-asks = عنوانها يطلب إجراءً.
evidence-output = الحالة تخمين: قيد العمل ما دام الأمر يكتب، ومكتملة متى سكن.
evidence-shell-command = يبلّغ تكامل shell في المحرر عن هذا الأمر.
evidence-looked = آخر مشاهدة لك لهذه الجلسة.
evidence-never-looked = لم تشاهد هذه الجلسة. وما انتهى قبل أول تشغيل لـ Bellboard يُعدّ مُشاهَدًا.
evidence-background-timeout = يُبقي أمر الخلفية الجلسةَ قيد العمل مدة { $timeout } بعد جولتها.

## Heat

band-cold = بارد
band-warm = فاتر
band-toasty = دافئ
band-hot = ساخن
band-blazing = ملتهب
band-critical = حرج
band-meltdown = انصهار
metric-context = السياق
metric-five_hour = حد الساعات الخمس
metric-weekly = الحد الأسبوعي
metric-focus = التركيز
brief-context = السياق
brief-five_hour = 5 س
brief-weekly = الأسبوع
brief-focus = التركيز
basis-agent = كما يعرضه الوكيل
basis-window = من نافذة السياق كاملة
basis-compaction = من المسافة إلى الضغط

heat-name = الحرارة في Bellboard
heat-word-critical = اضغط السياق
heat-word-limit = (حد { $limit })
heat-word-meltdown = انصهار
heat-headline = { $band }: { $metric } { $percent }
heat-unknown = لم يُعرف بعد مدى امتلاء السياق.
heat-labelled = { $label } { $value }
heat-ended = { $name } (منتهية)
heat-focus-note = التركيز هو نسبة رموز المحادثة المتعلقة بملفات ما زالت قيد الاستخدام. وليس مقياسًا للمعنى ولا نسبة من نافذة السياق.
heat-simulated = (محاكاة)
heat-simulated-note = هذه محاكاة. ينهيها الأمر «إنهاء المحاكاة».
heat-simulate-pick = اختر مستوى، أو اكتب نسبة مئوية
heat-from = من { $percent }%
heat-readings-pick = حرارة كل الجلسات. اختر جلسة للانتقال إليها.
heat-readings-none = لا قراءة لأي جلسة بعد. تظهر القراءة مع أول رد من الوكيل.
heat-followed = تتبعها هذه النافذة
heat-has-ended = منتهية

tint-anyway = التلوين على أي حال
tint-not-here = ليس في مساحة العمل هذه
tint-stop = إيقاف التلوين
tint-open-settings = فتح ملف الإعدادات
tint-no-folder = لا يستطيع Bellboard تلوين نافذة بلا مجلد. افتح مجلدًا، أو اضبط bellboard.tint على «global».
tint-reset = أُزيلت ألوان Bellboard.
tint-comes-back = أُزيلت ألوان Bellboard. وستعود متى تغيّرت الحرارة أو الشارة.

## Quota

limit-five_hour = حد الساعات الخمس
limit-seven_day = الحد الأسبوعي
limit-of-length = حد مدته { $length }
limit-of-model = { $limit }، للنموذج { $model } فقط
pace-today = اليوم
pace-three_days = الأيام الثلاثة السابقة
pace-period = متوسط الفترة
outlook-runs_out =
    المتبقي { $length }، حتى { $time }، بمعدل { $rate ->
        [zero] { $rate } نقطة
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $rate } نقاط
        [many] { $rate } نقطة
       *[other] { $rate } نقطة
    } في الساعة
outlook-resets_first =
    يتجدد قبل نفاده؛ المتبقي { $length } بمعدل { $rate ->
        [zero] { $rate } نقطة
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $rate } نقاط
        [many] { $rate } نقطة
       *[other] { $rate } نقطة
    } في الساعة
outlook-spent = لم يتبقَّ شيء
outlook-unused = لا استهلاك، فلن ينفد
outlook-too_early = البيانات غير كافية: هذه ساعته الأولى
outlook-too_little_history = البيانات غير كافية
outlook-over-a-year = أكثر من سنة

usage-used = المستهلَك { $percent }
usage-resets = يتجدد في { $time }، بعد { $length }
usage-was-reset = غير معروف منذ تجدده في { $time }
usage-unknown = غير معروف
usage-money = { $used } من { $budget } { $currency }
usage-money-uncapped = أُنفق { $used } { $currency }، بلا سقف
usage-stale = قُرئ قبل { $age }، وما استُهلك بعدها غير محسوب. { $how }
refresh-claude = لتحديثه، شغّل /usage في Claude Code، أو `bellboard usage --refresh`.
refresh-codex = لتحديثه، أرسل مطالبة إلى Codex.
usage-none = لم تُقرأ أي حصة بعد.
usage-none-hint = تتوفر الحدود عند تسجيل الدخول باشتراك: من ردود Codex، ومن سطر الحالة أو الأمر /usage في Claude Code.
usage-none-hint-cli = تتوفر الحدود عند تسجيل الدخول باشتراك. شغّل `bellboard setup statusline`، أو الأمر /usage في Claude Code، أو أرسل مطالبة إلى Codex.
usage-no-such-limit = لا يوجد حد باسم { $name }. الحدود المتاحة: { $names }.
usage-refresh-failed = تعذّر تشغيل `claude -p /usage` للمجلد { $folder }: { $cause }.
usage-not-signed-in = ليس في أي من مجلدات إعدادات Claude Code تسجيل دخول باشتراك، لذا لم يُجلب شيء.
usage-chart = استهلاك هذه الفترة مع التوقعات
usage-warning-title = بلغ استهلاك الحصة { $percent }% ({ $limit })
usage-connecting = جارٍ قراءة الحدود…

## Set-up

part-statusline = سطر الحالة
part-hooks = الخطافات
part-skill = /remaining
part-tabs = وصف التبويب
part-copilot = مؤشر تقدم Copilot
part-old_hooks = الخطافات المتعارضة
part-about-statusline = أرقام دقيقة للسياق والحصة من Claude Code. ويبقى سطر حالتك ظاهرًا إن وُجد.
part-about-hooks = مكوّن إضافي لـ Claude Code يكشف اسم الأداة المعلّقة أسرع، ويبيّن نوع الخطأ، ويعيد تسمية الجلسة دون كتابة في الطرفية.
part-about-skill = أمر في Claude Code يطبع تقرير الاستهلاك.
part-about-tabs = يتيح ظهور العلامات إن كنت قد ضبطت وصف التبويب بنفسك.
part-about-copilot = يعطّل علامة التقدم التي تحجب علامة Bellboard.
part-about-old_hooks = يزيل خطافاتك التي تكتب علامات. والتراجع يعيدها.

setup-done = موجود في { $path }.
setup-missing = غير موجود في { $path } بعد.
setup-removed = كان في { $path }، لكن شيئًا ما أزاله.
setup-outdated = موجود في { $path } بصيغة أخرى.
setup-linked = المسار { $path } رابط إلى ملف سيُعدَّل على أي حال.
setup-no-binary = الملف التنفيذي الذي يشغّله، { $path }، مفقود أو يتعذّر تشغيله. يعيده الأمر `bellboard setup`.
setup-nowhere = لا حاجة إليه: لم يُعثر على إعدادات لذلك البرنامج.
setup-tabs-default = لا حاجة إليه: لا يحدد { $path } وصفًا للتبويب.
setup-tabs-hidden = يحدد { $path } وصف تبويب يخفي العلامات.
setup-copilot-competes = يُبقي { $path } علامة التقدم في Copilot مفعّلة.
setup-own-skill = لديك أمر /remaining خاص بك، لذا تُرك { $path } كما هو.
setup-old-hooks = في { $path } خطافات تكتب علامات متعارضة. يزيلها الأمر `bellboard setup old-hooks`، ويعيدها الخيار --undo.
setup-will-take-hooks = في { $path } خطافات تكتب علامات. وسيتوقف أيضًا كل ما تفعله سوى ذلك.
setup-will-put-back = ستُعاد خطافاتك إلى { $path }.
setup-other-command = سيُكتب الأمر الجديد في { $path }.
setup-command-runs-us = تُرك { $path } كما هو: الأمر الجديد يشغّل `bellboard statusline` بنفسه.
setup-own-plugin = تُرك { $path } كما هو: في ذلك المجلد مكوّن إضافي خاص بك.
setup-record-damaged = سجل التهيئة { $path } تالف، لذا لن يشمل التراجع الأجزاء tabs وcopilot وold-hooks. ما زالت النسخ الاحتياطية متاحة عبر `bellboard setup --restore`.
setup-no-old-hooks = ليس في { $path } خطاف يكتب علامات.
setup-not-our-file = الملف { $path } ليس كما كتبه Bellboard، فتُرك كما هو. احذفه ليُكتب من جديد.
setup-not-our-wrapper = في { $path } سطر حالة يشغّل Bellboard بطريقته الخاصة. حرّر ذلك الأمر يدويًا.
setup-hooks-disabled = تُرك { $path } كما هو: في إعدادات Claude Code الخيار disableAllHooks، وهو يوقف سطر الحالة والخطافات.
setup-no-shell = تُرك { $path } كما هو: تحتاج الأوامر إلى Git Bash، ولم يُعثر عليه.
setup-read-only = الملف { $path } للقراءة فقط، فتُرك كما هو.
setup-folder-read-only = تُرك { $path } كما هو: مجلده { $folder } للقراءة فقط.
setup-owned = تُرك { $path } كما هو: يدل { $marker } على أن مجلده يخص أداة أخرى.
setup-unusable = تعذّر استخدام { $path }: { $cause }. صحّحه، أو حدد الأجزاء الأخرى فقط.
setup-not-json = صيغة JSON غير صالحة في السطر { $line }، العمود { $column } ({ $cause })
setup-not-an-object = لا يحتوي على كائن JSON
setup-not-text = ليس بترميز UTF-8، ولا بترميز UTF-16 مع علامة ترتيب البايتات
setup-blank = لا محتوى فيه، ولا يُعدّ فارغًا إلا الملف غير الموجود
setup-odd-value = قيمة { $key } ليست بالصيغة التي يعرفها Bellboard
setup-too-large = أكبر من الحد البالغ { $limit } MiB
setup-will-undo = سيُزال من { $path }.
setup-left-alone = لم يعد في { $path } كما كتبه Bellboard، فتُرك الملف كما هو.
setup-nothing-installed = لا شيء من Bellboard لإزالته.
setup-will-restore = سيُنسخ { $path } احتياطيًا، ثم يُستبدل.
setup-same-as-backup = الملف { $path } مطابق لتلك النسخة الاحتياطية.
setup-no-backups = لا توجد نسخة احتياطية. تُنشأ نسخة قبل كل تغيير في أحد ملفاتك.
setup-no-such-backup = لا توجد نسخة احتياطية «{ $backup }». يسرد النسخَ الأمر `bellboard setup --restore`.
setup-which-backup = أي نسخة تريد استعادتها؟
setup-no-backup-picked = لم يتغير شيء. حدد النسخة الاحتياطية برقمها: `bellboard setup --restore 1`.
setup-file-changed = تغيّر { $path } بعد المعاينة، فتُرك كما هو. أعد تشغيل التهيئة.
setup-changed-meanwhile = تغيّر أحد الملفات بعد المعاينة، لذا لم يُكتب شيء. أعد تشغيل التهيئة.
setup-edit = تعديل
setup-confirm = هل تريد كتابة هذه التغييرات؟ [y/N]
setup-unanswered = لم يتغير شيء: لم ترد إجابة. في البرامج النصية، أضف الخيار --yes.
setup-unchanged = لم يتغير شيء.
setup-installed = تم. تُحمَّل الخطافات والأمر /remaining في الجلسات الجديدة. ويزيل الأمر `bellboard setup --undo` كل ذلك.
setup-installed-editor = تم. تُحمَّل الخطافات والأمر /remaining في الجلسات الجديدة. ويزيل الأمر «Bellboard: التراجع عن الميزات الإضافية» كل ذلك.
setup-in-order = لا إجراء مطلوب
setup-applied = تم.
setup-pick = اختر الميزات الإضافية التي تريد تهيئتها. سترى الفروق قبل كتابة أي شيء.
setup-pick-undo = اختر الميزات الإضافية التي تريد إزالتها. سترى الفروق قبل كتابة أي شيء.
setup-pick-backup = اختر نسخة احتياطية. سترى الفروق قبل كتابة أي شيء.
setup-document = تهيئة Bellboard
setup-ask = هل تريد كتابة التغييرات المعروضة في المحرر؟
setup-write = كتابة التغييرات
setup-cancel = إلغاء
setup-offer = توفر ميزات Bellboard الإضافية الاختيارية أرقامًا دقيقة للسياق والحصة، وعلامات أثبت لـ Copilot CLI. سترى الفروق أولًا، ويمكنك التراجع لاحقًا.
setup-offer-review = مراجعة…
setup-offer-never = عدم السؤال مجددًا
setup-offer-line = تهيئة الميزات الإضافية الاختيارية…

## Uninstalling

uninstall-will-untint = سيُزال التلوين من { $path }.
uninstall-plan = سيُوقف المحرك، وتُزال علاماته، ويُحذف { $path }.
uninstall-with-data = ستُحذف الإعدادات وكل ما هو مخزّن في { $path }، بما فيه النسخ الاحتياطية.
uninstall-keeps-data = تبقى الإعدادات وما هو مخزّن في { $path }. يحذفها الخيار --data.
uninstall-confirm = هل تريد إلغاء تثبيت Bellboard؟ [y/N]
uninstall-fix-runs = ما زال Claude يصلح { $name }. دعه يُكمل أو أوقفه، ثم ألغِ التثبيت.
uninstall-incomplete = أُوقف المحرك، لكن تعذّرت إعادة ملف مذكور أعلاه إلى ما كان عليه. أُبقيت ملفات Bellboard لتتمكن من إعادة المحاولة.
uninstall-done =
    { $windows ->
        [0] أُلغي تثبيت Bellboard. أزل ملحقه من محرراتك أيضًا، وإلا عاد إلى العمل معها.
       *[other] أُلغي تثبيت Bellboard، وهو خامل في النوافذ المفتوحة. أزل ملحقه قبل إعادة تحميلها، وإلا عاد إلى العمل.
    }
uninstalled = أُلغي تثبيت Bellboard.
view-removed = أُلغي تثبيت Bellboard. أزل الملحق، أو أعد تحميل النافذة لتشغيله من جديد.

## Projects

maker-claude = Claude
maker-codex = Codex
maker-copilot = Copilot
maker-other = أمر
doing-needs_you =
    { $count ->
        [zero] { $agent }: { $count } بانتظارك
        [one] { $agent } بانتظارك
        [two] { $agent }: { $count } بانتظارك
        [few] { $agent }: { $count } بانتظارك
        [many] { $agent }: { $count } بانتظارك
       *[other] { $agent }: { $count } بانتظارك
    }
doing-working =
    { $count ->
        [zero] { $agent }: { $count } قيد العمل
        [one] { $agent } قيد العمل
        [two] { $agent }: { $count } قيد العمل
        [few] { $agent }: { $count } قيد العمل
        [many] { $agent }: { $count } قيد العمل
       *[other] { $agent }: { $count } قيد العمل
    }
doing-done = أنهى { $agent } عمله
doing-failed = فشل { $agent }
doing-finished = اكتمل في { $time }
doing-finished-after = اكتمل في { $time }، بعد { $length }

stage-not_committed = لم يُودَع
stage-not_pushed = لم يُدفع
stage-not_merged = لم يُدمج
stage-clean = نظيف
operation-rebase = عملية rebase جارية
operation-patches = جارٍ تطبيق الرقع
operation-merge = عملية دمج جارية
operation-cherry_pick = عملية cherry-pick جارية
operation-revert = عملية revert جارية
operation-bisect = عملية bisect جارية
git-empty = لا إيداعات بعد
git-committed = تم الإيداع
git-pushed = تم الدفع
git-gone = حُذف الفرع البعيد
git-pushes-unknown = لا يحتفظ هذا المستودع المحلي بنسخة من الفرع البعيد، لذا لا يُعرف ما دُفع
git-no-remote = لا مستودع بعيد
git-no-upstream = لا فرع بعيد
git-detached = منفصل عند { $commit }
git-conflicts =
    { $count ->
        [zero] لا ملفات فيها تعارضات
        [one] ملف واحد فيه تعارضات
        [two] ملفان فيهما تعارضات
        [few] { $count } ملفات فيها تعارضات
        [many] { $count } ملفًا فيها تعارضات
       *[other] { $count } ملف فيها تعارضات
    }
git-changed =
    { $count ->
        [zero] لا ملفات معدّلة
        [one] ملف واحد معدّل
        [two] ملفان معدّلان
        [few] { $count } ملفات معدّلة
        [many] { $count } ملفًا معدّلًا
       *[other] { $count } ملف معدّل
    }
git-untracked =
    { $count ->
        [zero] لا ملفات أو مجلدات غير متتبَّعة
        [one] ملف أو مجلد واحد غير متتبَّع
        [two] ملفان أو مجلدان غير متتبَّعين
        [few] { $count } ملفات أو مجلدات غير متتبَّعة
        [many] { $count } ملفًا أو مجلدًا غير متتبَّع
       *[other] { $count } ملف أو مجلد غير متتبَّع
    }
git-unpushed =
    { $count ->
        [zero] لا إيداعات لم تُدفع
        [one] إيداع واحد لم يُدفع
        [two] إيداعان لم يُدفعا
        [few] { $count } إيداعات لم تُدفع
        [many] { $count } إيداعًا لم تُدفع
       *[other] { $count } إيداع لم تُدفع
    }
git-behind =
    { $count ->
        [zero] غير متأخر عن { $upstream }
        [one] متأخر عن { $upstream } بإيداع واحد
        [two] متأخر عن { $upstream } بإيداعين
        [few] متأخر عن { $upstream } بـ { $count } إيداعات
        [many] متأخر عن { $upstream } بـ { $count } إيداعًا
       *[other] متأخر عن { $upstream } بـ { $count } إيداع
    }
git-unmerged =
    { $count ->
        [zero] لا إيداعات خارج { $default }
        [one] إيداع واحد ليس في { $default }
        [two] إيداعان ليسا في { $default }
        [few] { $count } إيداعات ليست في { $default }
        [many] { $count } إيداعًا ليست في { $default }
       *[other] { $count } إيداع ليست في { $default }
    }
git-merged = كل إيداعاته في { $default }
git-level = متزامن مع { $upstream }
git-upstream-gone = حُذف { $upstream }
git-lacks-upstream = لا يتتبع الفرع أي فرع بعيد
git-lacks-default = لا يُعرف فرع افتراضي
git-lacks-remote = المستودع غير مرتبط بمستودع بعيد
git-no-repository = لا مستودع
git-absent = لا يوجد git
git-absent-detail = الأمر git غير موجود في PATH.
git-untrusted = غير موثوق
git-untrusted-detail = لا يشغّل Bellboard أي أمر git في مساحة عمل غير موثوقة.
git-slow = لا يستجيب git
git-slow-detail = المستودع كبير جدًا، أو قرصه لا يستجيب.
git-failed = فشل git
git-shared = نسخة عمل مشتركة
git-shared-with = تعمل في نسخة العمل نفسها مع { $names }. وقد تكتب جلسة فوق تغييرات الأخرى.

fault-missing = مفقود
fault-missing-detail = نُقل أو حُذف.
fault-incomplete = أحد المجلدات مفقود
fault-incomplete-detail = أحد مجلداته لم يعد موجودًا، أو لا يستجيب.
fault-unreachable = لا يستجيب
fault-unreachable-detail = قرصه يرفض الوصول، أو لا يستجيب.

project-unknown = لم يعد ذلك المشروع في القائمة.
project-none = لا مجلد مفتوح في هذه النافذة.
project-closed = أُغلقت نافذة ذلك المشروع.
project-missing = لم يعد { $path } موجودًا.
project-silent = قرص { $path } لا يستجيب.
project-other-tab = المشروع { $name } مفتوح في تبويب آخر. انتقل إليه بنفسك، فالمتصفح لا يسمح بذلك لغيرك.
project-is-closed = مغلق
project-state-open = مفتوح
project-state-closed = حديث
project-state-muted = مكتوم
project-this-window = هذه النافذة
project-muted = مكتوم: بلا تنبيهات ولا تثبيت في شريط الحالة
project-desktop = سطح المكتب { $number }
project-moving = جارٍ نقل سطح مكتبه…
project-opened = آخر فتح قبل { $age }
project-copied = نُسخ { $path }
project-added = المشروع { $name } في قائمة المشاريع.
project-removed = أُخفي { $path } إلى أن تفتحه مجددًا
project-new-window = فتح في نافذة جديدة
projects-open = المفتوحة
projects-closed = الأخيرة
projects-empty = لا مشاريع بعد.
projects-open-folder = فتح مجلد…
projects-switch = انتقل إلى نافذة مشروع، أو افتحه
projects-no-history = لا يتيح المحرر قائمة مشاريعه الأخيرة.
projects-clear = هل تريد مسح قائمة المشاريع؟
projects-clear-detail = تبقى المشاريع المفتوحة والمكتومة. لن يُمسّ أي مجلد، وتبقى الشارات محفوظة. ويعيد الأمر «استيراد المشاريع الأخيرة» البقية.
projects-clear-confirm = مسح القائمة
projects-imported =
    { $count ->
        [0] لا جديد في قائمة المشاريع الأخيرة في المحرر.
        [zero] لا جديد في قائمة المشاريع الأخيرة في المحرر.
        [one] أُضيف مشروع واحد.
        [two] أُضيف مشروعان.
        [few] أُضيفت { $count } مشاريع.
        [many] أُضيف { $count } مشروعًا.
       *[other] أُضيف { $count } مشروع.
    }
projects-removed =
    { $count ->
        [0] لا مشاريع مفقودة.
        [zero] لا مشاريع مفقودة.
        [one] أُزيل مشروع مفقود واحد.
        [two] أُزيل مشروعان مفقودان.
        [few] أُزيلت { $count } مشاريع مفقودة.
        [many] أُزيل { $count } مشروعًا مفقودًا.
       *[other] أُزيل { $count } مشروع مفقود.
    }
projects-no-desktops = لا يُعرف سطح مكتب أي نافذة، لذا تُرتّب القائمة حسب آخر فتح إلى أن يُعرف أحدها.
sort-desktop = حسب سطح المكتب
sort-opened = حسب آخر فتح
sort-name = حسب الاسم
sort-own = حسب اختيارك

move-not-open = ما دامت القائمة تتبع أسطح مكتبك، فلا تُنقل إلا المشاريع المفتوحة.
move-unplaced = لا يعرف Bellboard بعد على أي سطح مكتب يوجد { $name }. انقر داخل نافذته مرة واحدة.
move-busy = ما زال نقل سطح مكتب آخر جاريًا.
move-unconfirmed = لم يُنقل سطح المكتب: لم ينفّذ مدير النوافذ ذلك.
move-no_permission = لم يُنقل سطح المكتب: امنح محررك الإذن في إعدادات النظام › الخصوصية والأمن › تسهيلات الاستخدام، ثم أعد المحاولة.
move-other_display = لم يُنقل سطح المكتب: السطحان على شاشتين مختلفتين.
move-called_off = لم يُنقل سطح المكتب: كان إفلاته هناك قد ينشئ عرضًا مقسّمًا.
move-failed = لم يُنقل سطح المكتب: { $cause }.
move-announced = أصبح { $name } في الموضع { $number } من { $count }

update-ready = حُدّث Bellboard إلى { $version }، ووكلاء هذه النافذة خاملون. أعد تحميلها لاستخدام الإصدار الجديد.

## Pull requests

checks-passing = ناجحة
checks-failing = فشل { $count }
checks-running = جارية
checks-none = بلا فحوص
checks-unknown = الفحوص مجهولة
review-approved = موافَق عليه
review-changes_requested = طُلبت تغييرات
review-needs_review = يحتاج مراجعة
review-commented = عليه تعليق
review-none = بلا مراجعة
base-conflicts = تعارضات
base-must_update =
    { $count ->
        [0] متأخر
       *[other] متأخر بـ { $count }
    }
base-behind = متأخر بـ { $count }
base-up_to_date = محدَّث
base-ready = جاهز للدمج
base-blocked = محظور
base-unknown = لم يُعرف بعد
standing-ready = جاهزة: { $count }
standing-failing = فاشلة: { $count }
standing-conflicts = فيها تعارضات: { $count }
standing-changes_requested = طُلبت فيها تغييرات: { $count }
standing-behind = متأخرة: { $count }
standing-running = قيد الفحص: { $count }
standing-awaiting_review = تنتظر المراجعة: { $count }
standing-blocked = محظورة: { $count }
standing-draft = مسودات: { $count }
standing-ready-detail = كل شيء سليم، ويسمح GitHub بالدمج.
standing-failing-detail = فشل أحد الفحوص.
standing-conflicts-detail = يتعارض الفرع مع فرعه الأساس.
standing-changes_requested-detail = طلب أحد المراجعين تغييرات.
standing-behind-detail = لا يدمج المستودع الفرع إلا إذا كان محدَّثًا.
standing-running-detail = ما زالت الفحوص جارية.
standing-awaiting_review-detail = المراجعة إلزامية، أو سبق طلبها.
standing-draft-detail = لم يُعلَن بعد جاهزًا للمراجعة.
opinion-approved = موافقة من { $name }
opinion-changes_requested = طلب تغييرات من { $name }
opinion-commented = تعليق من { $name }
opinion-requested = طُلبت المراجعة من { $name }
opinion-unnamed = أحد المراجعين

pulls-loading = جارٍ الاستعلام من GitHub…
pulls-empty = لا طلبات سحب مفتوحة.
pulls-empty-hint = تظهر هنا طلباتك، والطلبات التي تنتظر مراجعتك.
pulls-updated = آخر تحديث قبل { $age }
pulls-updating = جارٍ التحديث…
pulls-others = أخرى
pulls-checked-out = الفرع الحالي هنا
pulls-sign-in = تسجيل الدخول إلى GitHub
pulls-try-again = إعادة المحاولة
pulls-set-enterprise = لتسجيل الدخول إلى { $host } من المحرر، اضبط github-enterprise.uri على عنوانه. أو شغّل `gh auth login --hostname { $host }`.
pulls-count =
    { $count ->
        [zero] لا طلبات سحب
        [one] طلب سحب واحد
        [two] طلبا سحب
        [few] { $count } طلبات سحب
        [many] { $count } طلب سحب
       *[other] { $count } طلب سحب
    }
pulls-asking = موجّهة إليك: { $count }
pulls-asking-detail = طُلبت مراجعتك، أو أُسند الطلب إليك.
pull-draft = مسودة
pull-draft-title = مسودة: { $title }
pull-ghost = حساب محذوف
pull-opened = فُتح بواسطة { $author }، وحُدّث قبل { $age }
pull-branches = من { $branch } إلى { $base }
pull-asks-review = مراجعتك مطلوبة
pull-assigned = مُسند إليك
pull-checks = الناجحة: { $passing }، الفاشلة: { $failing }، الجارية: { $running }
pull-threads =
    { $count ->
        [zero] لا محادثات غير محسومة
        [one] محادثة واحدة لم تُحسم
        [two] محادثتان لم تُحسما
        [few] { $count } محادثات لم تُحسم
        [many] { $count } محادثة لم تُحسم
       *[other] { $count } محادثة لم تُحسم
    }
pull-behind =
    { $count ->
        [zero] غير متأخر عن { $base }
        [one] متأخر عن { $base } بإيداع واحد
        [two] متأخر عن { $base } بإيداعين
        [few] متأخر عن { $base } بـ { $count } إيداعات
        [many] متأخر عن { $base } بـ { $count } إيداعًا
       *[other] متأخر عن { $base } بـ { $count } إيداع
    }
pull-more = و{ $count } غيرها
pull-checked-out = الفرع الحالي في
pull-agent = جلسة الوكيل على هذا الفرع: { $state }
pull-checking-out = جارٍ التبديل إلى الفرع…
pull-copied = نُسخ { $text }
pull-gone = لم يعد طلب السحب ذاك في القائمة.
pull-no-clone = لا يوجد مشروع مستنسخ من ذلك المستودع.

github-signed-out = لم تسجّل الدخول إلى { $host }. سجّل الدخول من المحرر، أو شغّل `gh auth login`.
github-refused = رفض { $host } رمز الوصول ({ $cause }). شغّل `gh auth login`، أو سجّل الدخول من جديد.
github-offline = تعذّر الوصول إلى { $host }: { $cause }.
github-limited = تم بلوغ حد الطلبات في { $host }.
github-limited-until = تم بلوغ حد الطلبات في { $host }. سيعيد Bellboard الاستعلام في { $time }.
github-failed = حدث خطأ لدى { $host }: { $cause }.
github-no-answer = ما أرسله ليس ردًا على الاستعلام
github-partial = ردّ { $host } ردًا جزئيًا فقط: { $cause }
github-too-many = تُعرض أحدث { $count } من طلبات السحب فقط، وطلباتك أولًا.

check-out-ask = هل تريد التبديل إلى { $branch }؟
check-out-agent = ثمة وكيل يعمل في نسخة العمل هذه. ستتغير ملفاته أثناء عمله.
check-out-changes = ثمة تغييرات لم تُودَع. ستُنقل إلى الفرع، وإن تعذّر ذلك على git فلن يغيّر شيئًا.
check-out-unsure = لم يوضح git هل ثمة تغييرات لم تُودَع. ولن يضيع منها شيء.
check-out-not-here = ليس في هذه النافذة نسخة محلية مفتوحة من ذلك المستودع.
check-out-busy = يجري التبديل إلى فرع طلب سحب آخر.
check-out-created = تم التبديل إلى #{ $number } في الفرع الجديد { $branch }.
check-out-forwarded = تم التبديل إلى { $branch } وتحديثه ليطابق #{ $number }.
check-out-level = تم التبديل إلى { $branch }، وهو مطابق للطلب #{ $number }.
check-out-ahead = تم التبديل إلى { $branch }. فيه إيداعات ليست في #{ $number }.
check-out-diverged = تم التبديل إلى { $branch } دون تحديثه: فقد تشعّب عن #{ $number }.
check-out-failed = تعذّر التبديل إلى #{ $number }: { $cause }.
check-out-no-name = ثمة فروع أخرى تحمل الأسماء { $names }
git-not-found = الأمر git غير موجود في PATH
git-timed-out = لم ينتهِ git خلال عشر دقائق

flaw-conflicts = التعارضات
flaw-behind = تأخر الفرع
flaw-checks = الفحوص الفاشلة
flaw-feedback = ملاحظات المراجعين
progress-needs_you = بانتظارك
progress-needs_trust = بانتظارك
progress-fixing = قيد الإصلاح
progress-starting = قيد الإصلاح
progress-ending = قيد الإنهاء
progress-needs_trust-detail = يسألك Claude Code في طرفية هل تثق بهذا المجلد.
progress-fixing-detail = يصلحه Claude في شجرة عمل خاصة به.
progress-starting-detail = جارٍ إنشاء شجرة عمل Claude.
progress-ending-detail = جارٍ إنهاء جلسة Claude والتحقق مما بقي في شجرة عمله.
fix-ask = هل تريد إصلاح { $name } باستخدام Claude؟
fix-confirm = إصلاح ودفع قسري
fix-session-name = إصلاح { $name }
fix-trust-terminal = هل تثق بهذا المجلد؟
fix-trust = يُستكمل الإصلاح حين تمنح المجلد ثقتك.
fix-runs = يصلح Claude طلب السحب ذاك بالفعل.
fix-over = انتهى ذلك الإصلاح.
fix-no-session = لم تبدأ جلسة ذلك الإصلاح بعد.
fix-no-report = لم ينتهِ مؤخرًا أي إصلاح لطلب السحب ذاك.
fix-no-words = لم يترك Claude ملخصًا.
fix-unwatched = لا يمكن متابعة الإصلاح ما دام watch_claude معطّلًا.
fix-taken = ثمة جلسة أو نافذة مفتوحة في { $path }. أغلقها أولًا.
fix-failed = تعذّر إصلاح { $name }: { $cause }.
fix-no-branch = حُذف فرعه
fix-not-trusted = لم يُطلب من Claude Code الوثوق بالمجلد
fix-not-a-worktree = ليست شجرة عمل لهذا المستودع المحلي
fix-still-runs = لم تتوقف الجلسة التي تصلح { $name }. جرّب «إيقاف» مجددًا، أو افتحها بالأمر «متابعة» وأنهِها من هناك.
fix-end-finished = أنهى Claude عمله على { $name }.
fix-end-stopped = أُوقف إصلاح { $name }.
fix-end-vanished = انتهت جلسة Claude الخاصة بـ { $name } قبل أن تُكمل عملها.
fix-end-not_started = لم يبدأ إصلاح { $name }.
fix-end-cut_off = لم يبدأ إصلاح { $name }، لأن محرك Bellboard توقف في الأثناء. اطلبه من جديد.
fix-quote = «{ $words }»
fix-open-worktree = فتح شجرة العمل
kept-changes = أُبقيت شجرة عمله في { $path }، لأن فيها تغييرات لم تُودَع.
kept-ignored = أُبقيت شجرة عمله في { $path }، لأن فيها { $cause }، وهو مما يتجاهله git.
kept-operation = أُبقيت شجرة عمله في { $path }، لأن فيها عملية rebase أو دمج جارية.
kept-commits = أُبقيت شجرة عمله في { $path }، لأن فيها إيداعات ليست على GitHub.
kept-in-use = أُبقيت شجرة عمله في { $path }، لأنها قيد الاستخدام.
kept-unsure = أُبقيت شجرة عمله في { $path }، إذ تعذّر التأكد من أن كل ما فيها موجود على GitHub ({ $cause }).

## Other hosts

host-connecting = جارٍ الاتصال بالمضيف { $host }…
host-connected = المضيف { $host } متصل.
host-out_of_reach =
    { $count ->
        [0] يتعذّر الوصول إلى { $host }: { $cause }.
        [zero] يتعذّر الوصول إلى { $host }: { $cause }.
        [one] يتعذّر الوصول إلى { $host }، وكانت عليه جلسة واحدة بانتظارك: { $cause }.
        [two] يتعذّر الوصول إلى { $host }، وكانت عليه جلستان بانتظارك: { $cause }.
        [few] يتعذّر الوصول إلى { $host }، وكانت عليه { $count } جلسات بانتظارك: { $cause }.
        [many] يتعذّر الوصول إلى { $host }، وكانت عليه { $count } جلسة بانتظارك: { $cause }.
       *[other] يتعذّر الوصول إلى { $host }، وكانت عليه { $count } جلسة بانتظارك: { $cause }.
    }
host-duplicate = المضيف { $host } هو هذا الجهاز، أو هو مدرج باسم آخر أيضًا.
host-not_followed = لا يُتابَع { $host } إلا أثناء فتح نافذة أو لوحة المعلومات أو `bellboard watch`، أو بعد `bellboard engine start`.
host-project = { $project } على { $host }
host-says = على { $host }: { $message }
host-no-ssh = الأمر ssh غير موجود في PATH
host-no-bellboard = لم يُثبَّت Bellboard هناك
host-silent = توقف عن الاستجابة
host-closed = أُغلق الاتصال
host-too-old = إصدار Bellboard لديه هو { $version }، ولا يستطيع هذا الإصدار متابعته. حدّث كليهما
host-garbled = ما أرسله غير مفهوم. حدّث Bellboard على الجهازين
host-unanswered = المضيف { $host } لا يستجيب.
fix-host = تأكد من أن `ssh -o BatchMode=yes { $host } bellboard --version` يعمل هنا دون أن يسألك شيئًا.

## Badges

badge-name = المشروع في Bellboard
badge-described = { $color }، { $icon }
badge-click = انقر للتخصيص
badge-spoken = المشروع { $name }: { $badge }
badge-not-a-color = القيمة «{ $value }» ليست لونًا. اكتب لونًا مثل #ff8800.
badge-not-an-icon = لا توجد أيقونة باسم «{ $value }».
badge-seed-too-long = أقصى عدد لأحرف البذرة هو { $most }.
badge-title = تخصيص { $name }
badge-preview = معاينة
badge-color = اللون
badge-icon = الأيقونة
badge-auto = تلقائي
badge-auto-is = تلقائي: { $value }
badge-custom = لون مخصص
badge-custom-digits = لون مخصص بصيغة #rrggbb
badge-search = ابحث عن أيقونة، مثل «مال» أو «هاتف»
badge-no-match = لا أيقونة تطابق «{ $query }».
badge-in-use = قيد الاستخدام في { $names }
badge-legend = تشير النقطة إلى ما يستخدمه مشروع آخر.
badge-family = تسري الأيقونة أيضًا على { $names }.
badge-current = الاختيار الحالي
badge-pick-color = اختر لونًا للمشروع { $name }، أو اكتب لونًا مثل #ff8800
badge-pick-icon = اختر أيقونة للمشروع { $name }
badge-seed = أي نص. البذرة نفسها تعطي الأيقونات نفسها، والبذرة الفارغة تعيد الأيقونات الأصلية.
badge-forget = هل تريد نسيان ألوان كل المشاريع وأيقوناتها؟
badge-forget-detail = يحصل كل مشروع عليها من جديد بناءً على اسمه.
badge-forget-automatic = الاحتفاظ باختياراتي
badge-forget-all = نسيان اختياراتي أيضًا

hue-red = أحمر
hue-orange = برتقالي
hue-yellow = أصفر
hue-olive = زيتوني
hue-lime = ليموني
hue-green = أخضر
hue-mint = نعناعي
hue-teal = فيروزي
hue-sky = سماوي
hue-blue = أزرق
hue-violet = بنفسجي
hue-magenta = أرجواني
hue-pink = وردي
hue-sand = رملي

icons-things = أشياء
icon-archive = أرشيف, صندوق, تخزين, حاوية
icon-beaker = دورق, قارورة, مختبر, علوم, تجربة, اختبار
icon-book = كتاب, قراءة, توثيق, دليل
icon-bookmark = إشارة مرجعية, شريط, محفوظات
icon-briefcase = حقيبة, عمل, وظيفة, أعمال, عميل
icon-coffee = قهوة, فنجان, شاي, مشروب, استراحة, جافا, java
icon-compass = بوصلة, اتجاه, ملاحة, استكشاف
icon-gift = هدية, عيد ميلاد, مكافأة
icon-jersey = قميص رياضي, قميص, رياضة, فريق, ملابس
icon-key = مفتاح, كلمة مرور, سر, تسجيل دخول, مصادقة, auth
icon-lightbulb = مصباح, فكرة, لمبة, ضوء
icon-lock = قفل, أمان, خاص, مصادقة, auth
icon-magnet = مغناطيس, جذب, سحب
icon-package = طرد, حزمة, صندوق, شحن, توصيل, متجر
icon-paintcan = علبة طلاء, دهان, دلو, سمة, تصميم
icon-pinned = دبوس, تثبيت, إعلان
icon-plug = قابس, كهرباء, مكون إضافي, توصيل, مقبس
icon-rocket = صاروخ, إطلاق, فضاء, نشر, سريع
icon-shield = درع, أمان, حماية, حراسة
icon-symbol-ruler = مسطرة, قياس, حجم
icon-tag = وسم, ملصق, سعر, إصدار, متجر
icon-telescope = تلسكوب, فلك, فضاء, بحث, رصد
icon-tools = أدوات, مفتاح ربط, مفك, إصلاح, بناء
icon-trash = سلة مهملات, قمامة, نفايات, مسودة
icon-wand = عصا سحرية, سحر, ساحر, معالج
icon-watch = ساعة, وقت, زمن, مؤقت

icons-nature = الطبيعة والكائنات
icon-bug = حشرة, خنفساء, خطأ, مشكلة, تصحيح, bug
icon-cloud = سحابة, غيمة, طقس, سماء, استضافة
icon-eye = عين, مشاهدة, رؤية, عرض, مراقبة
icon-globe = كرة أرضية, عالم, أرض, ويب, إنترنت, موقع
icon-heart = قلب, حب, صحة, إعجاب
icon-hubot = إنسان آلي, بوت, روبوت, مساعد, android
icon-octoface = قطة, حيوان, أليف, octocat
icon-robot = روبوت, بوت, ذكاء اصطناعي, وكيل, أتمتة, ai
icon-ruby = ياقوتة, حجر كريم, ماس, جوهرة, ruby
icon-snake = ثعبان, حيوان, أفعى, بايثون, python
icon-sparkle = بريق, نجوم, لمعان, ذكاء اصطناعي, سحر, ai
icon-squirrel = سنجاب, حيوان, بندق, ship it
icon-star-full = نجمة, مفضلة, تقييم
icon-symbol-event = برق, صاعقة, كهرباء, سريع, حدث
icon-terminal-linux = بطريق, حيوان, طائر, لينكس, linux, tux
icon-terminal-debian = دوامة, لولب, دبيان, debian

icons-work = العمل والمال
icon-calendar = تقويم, تاريخ, جدول, حجز, موعد
icon-checklist = قائمة تحقق, مهام, قائمة, todo
icon-clippy = حافظة, لصق, نموذج, استبيان
icon-credit-card = بطاقة ائتمان, مال, نقود, دفع, فوترة, بنك, متجر, شراء
icon-dashboard = عداد, لوحة معلومات, سرعة, مقياس
icon-graph = مخطط أعمدة, إحصاءات, تحليلات, تقرير
icon-graph-line = مخطط خطي, اتجاه, أسهم, مال, تمويل, تحليلات
icon-graph-scatter = مخطط انتشار, بيانات, علوم, نقاط
icon-inbox = صندوق الوارد, درج, طابور, وارد
icon-law = ميزان, قانون, قضاء, عدالة, توازن
icon-library = مكتبة, كتب, رف, مجموعة
icon-mortar-board = قبعة تخرج, مدرسة, تعلم, دورة, جامعة
icon-note = ملاحظة, مذكرة, ملصق, نص
icon-notebook = دفتر, يوميات, مفكرة, jupyter
icon-percentage = نسبة مئوية, خصم, مال, تخفيضات, ضريبة
icon-pie-chart = مخطط دائري, حصة, ميزانية, إحصاءات
icon-project = لوحة, كانبان, مشروع, خطة, kanban
icon-table = جدول, جدول بيانات, شبكة, بيانات
icon-target = هدف, غاية, تصويب, رماية
icon-verified = ختم, شارة, شهادة, معتمد

icons-people = الأشخاص والرسائل
icon-account = حساب, مستخدم, ملف شخصي, صورة رمزية
icon-broadcast = بث, إشارة, مباشر, تدفق, لاسلكي
icon-call-outgoing = سماعة هاتف, هاتف, مكالمة, صوت
icon-comment = فقاعة كلام, تعليق, رسالة, دردشة
icon-comment-discussion = محادثة, دردشة, منتدى, نقاش, دعم
icon-feedback = ملاحظات, رأي, مراجعة, متحدث
icon-live-share = مشاركة, تعاون, معا
icon-mail = ظرف, بريد, بريد إلكتروني, رسالة, خطاب
icon-megaphone = بوق, إعلان, تسويق, أخبار
icon-mention = علامة @, إشارة, بريد إلكتروني, اسم مستخدم
icon-organization = أشخاص, فريق, مجموعة, شركة, مجتمع
icon-person = شخص, مستخدم, إنسان, شخصي
icon-quote = علامتا تنصيص, اقتباس, مدونة, كتابة
icon-rss = موجز, rss, مدونة, أخبار, بودكاست
icon-send = طائرة ورقية, إرسال, رسالة, طيران
icon-smiley = وجه مبتسم, وجه, سعيد, إيموجي, مرح
icon-thumbsup = إبهام مرفوع, إعجاب, تصويت, موافقة

icons-devices = الأجهزة
icon-chip = شريحة, معالج, cpu, عتاد, أنظمة مدمجة
icon-circuit-board = لوحة إلكترونية, إلكترونيات, عتاد, برامج ثابتة
icon-database = قاعدة بيانات, تخزين, بيانات, sql
icon-desktop-download = تنزيل, سطح المكتب, تثبيت, تحديث
icon-device-camera = كاميرا, صورة, تصوير
icon-device-camera-video = كاميرا فيديو, فيلم, سينما, تسجيل
icon-device-mobile = هاتف, جوال, محمول, هاتف ذكي, ios, android, تطبيق
icon-game = يد تحكم, لعبة, ألعاب, لعب, منصة ألعاب
icon-mic = ميكروفون, صوت, صوتيات, بودكاست, كلام
icon-radio-tower = برج إرسال, هوائي, شبكة, إشارة
icon-record-keys = لوحة مفاتيح, كتابة, مفاتيح, إدخال
icon-save = قرص مرن, حفظ, نسخة احتياطية, قديم
icon-server = خادم, سيرفر, واجهة خلفية, استضافة, backend, api
icon-server-environment = جهاز, خادم, بنية تحتية, بيئة
icon-vm = شاشة, حاسوب, كمبيوتر, سطح المكتب, جهاز افتراضي
icon-vr = نظارة واقع افتراضي, واقع افتراضي, نظارات, 3d

icons-code = البرمجة
icon-browser = متصفح, ويب, موقع, صفحة, واجهة أمامية, frontend
icon-code = أقواس زاوية, كود, شفرة, html, مصدر
icon-extensions = مكعبات, ملحق, مكون إضافي, وحدة
icon-file-binary = ملف ثنائي, بت, بايت, مترجم
icon-filter = قمع, تصفية, فلتر, غربال, pipeline
icon-gear = ترس, مسنن, إعدادات, محرك, تكوين
icon-github-action = سير عمل, إجراء, ci, pipeline, أتمتة
icon-json = أقواس معقوفة, json, api, كائن
icon-layers = طبقات, مكدس, منصة
icon-link = سلسلة, رابط, url, بلوكتشين
icon-markdown = ماركداون, markdown, توثيق, نص, readme
icon-pulse = نبض, دقات قلب, صحة, مراقبة, نشاط
icon-python = بايثون, python, لغة, برنامج نصي
icon-regex = نمط, تعبير نمطي, regex, محلل, مطابقة
icon-repo-forked = تفرع, فرع, انقسام, fork
icon-search = عدسة مكبرة, بحث, عثور, فهرس
icon-settings = أشرطة ضبط, إعدادات, تحكم, مازج, تكوين
icon-symbol-method = مكعب, 3d, كتلة, نموذج
icon-symbol-numeric = هاشتاغ, رقم, قناة, رياضيات, hash
icon-symbol-operator = آلة حاسبة, رياضيات, عمليات, مال, حساب
icon-terminal-bash = طرفية, shell, bash, سطر الأوامر, cli
icon-type-hierarchy = تسلسل هرمي, شجرة, شبكة, بنية

icons-arts = الفنون والأماكن
icon-color-mode = نصف قمر, تباين, سمة, داكن, فاتح
icon-edit = قلم, كتابة, تحرير, رسم, مدونة
icon-file-media = صورة, لقطة, وسائط, معرض
icon-symbol-misc = أشكال, هندسة, تصميم, رسم
icon-home = منزل, بيت, مبنى, عقار
icon-location = دبوس خريطة, مكان, موقع, عنوان, gps
icon-map = خريطة, سفر, جغرافيا, مسار
icon-milestone = لافتة, اتجاه, خارطة طريق, مرحلة
icon-mirror = مرآة, انعكاس, نسخة, proxy
icon-music = موسيقى, نغمة, أغنية, صوت
icon-piano = بيانو, مفاتيح, آلة, موسيقى
icon-play-circle = تشغيل, فيديو, مشغل, وسائط
icon-symbol-color = لوحة ألوان, لون, طلاء, فن, تصميم
icon-text-size = حروف, خط, طباعة, لغة, نص
icon-unmute = مكبر صوت, سماعة, صوت, مستوى الصوت

## Settings

section-general = عام
section-agents = الوكلاء
section-marks = علامات التبويبات
section-commands = الأوامر الأخرى
section-sessions = الجلسات
section-alerts = التنبيهات
section-sounds = الأصوات
section-heat = الحرارة
section-quota = الحصة
section-projects = المشاريع والشارات
section-pulls = طلبات السحب
section-extras = الميزات الإضافية

setting-language = لغة طرق العرض والتنبيهات والتقارير. تتبع القيمة `auto` لغة المحرر، وفي الطرفية لغة النظام. أما عناوين الأوامر والإعدادات فتتبع المحرر دائمًا.
setting-alerts = تفعيل التنبيهات عمومًا. عند التعطيل لا تصدر عن الجلسات رسائل منبثقة ولا إشعارات ولا تذكيرات ولا أصوات، ولا يُشغَّل أمر التنبيه. وتبقى العلامات.
setting-showSessionsView = إظهار طريقة عرض «الجلسات» في الشريط الجانبي.
setting-showPullsView = إظهار طريقة عرض «طلبات السحب» في الشريط الجانبي. لا يُستعلم من GitHub إلا وهي مفتوحة.
setting-showUsageView = إظهار طريقة عرض «الاستهلاك» في الشريط الجانبي.
setting-showProjectsView = إظهار طريقة عرض «المشاريع» في الشريط الجانبي.
setting-watch_claude = إظهار جلسات Claude Code.
setting-watch_codex = إظهار جلسات Codex.
setting-watch_copilot = إظهار جلسات Copilot CLI.
setting-codex_homes = مجلدات إعدادات أخرى لـ Codex تُقرأ أيضًا. يُعثر تلقائيًا على المجلد الافتراضي، ومجلد `CODEX_HOME`، والمجلدات التي يستخدمها الوكلاء في طرفيات المحرر.
setting-copilot_homes = مجلدات إعدادات أخرى لـ Copilot CLI تُقرأ أيضًا. يُعثر تلقائيًا على المجلد الافتراضي، ومجلد `COPILOT_HOME`، والمجلدات التي يستخدمها الوكلاء في طرفيات المحرر.
setting-watched_commands = الأوامر التي تُخمَّن حالتها من مخرجاتها، كلٌّ باسم ملفه التنفيذي أو برنامجه النصي. غير متاح على macOS.
setting-sample_seconds = عدد الثواني بين كل قياسين لمخرجات الأمر المراقَب.
setting-quiet_seconds = عدد الثواني التي يجب أن يسكن فيها الأمر المراقَب ليُعدّ مكتملًا.
setting-least_burst_bytes = عدد البايتات التي يجب أن يكتبها الأمر المراقَب ليُعدّ قيد العمل.
setting-forget_seconds = عدد ثواني السكون التي ينسى Bellboard بعدها مخرجات الأمر المراقَب إن كانت أقل من أن تُحتسب. وطوال المدة نفسها بعد البدء أو الاكتمال، تُتجاهل المخرجات القصيرة ما لم تكتب شيئًا.
setting-mark_long_commands = وضع علامة على تبويب أمر shell الطويل إذا انتهى في طرفية غير الطرفية النشطة.
setting-long_command_seconds = عدد الثواني التي يجب أن يستغرقها أمر shell ليُعدّ طويلًا.
setting-long_command_spinner = إظهار مؤشر التقدم على تبويب أمر shell الطويل أثناء تشغيله.
setting-ring_bell = قرع جرس الطرفية مع كل علامة «بانتظارك» أو «لم تُشاهَد». وتفعيله من المحرر يفعّل أيضًا أيقونة الجرس ونغمته في المحرر، ما لم تكن قد ضبطتهما بنفسك.
setting-claude_config_dirs = مجلدات إعدادات أخرى لـ Claude Code تُقرأ أيضًا. يُعثر تلقائيًا على المجلد الافتراضي، ومجلد `CLAUDE_CONFIG_DIR`، والمجلدات التي يستخدمها الوكلاء في طرفيات المحرر. تشير `~` إلى مجلدك الرئيسي.
setting-mark_tabs = إظهار حالة كل وكيل على تبويب طرفيته.
setting-mark_other_terminals = وضع العلامات أيضًا على الطرفيات خارج المحرر. تعرض بعض الطرفيات هذه العلامات على هيئة إشعارات.
setting-context_amber_percent = نسبة السياق التي يبدأ عندها عرضه بالكهرماني. إن تجاوزت نسبة الأحمر، عادت كلتاهما إلى قيمتها الافتراضية.
setting-context_red_percent = نسبة السياق التي يبدأ عندها عرضه بالأحمر.
setting-own_status_line = طباعة سطر حالة قصير فيه النموذج والسياق والحدود، إن لم يكن لك سطر حالة خاص في Claude Code.
setting-spool_days = عدد أيام الاحتفاظ بالملفات التي يتركها سطر الحالة والخطافات.
setting-marks_by_hooks = رسم علامات Claude Code بخطافاته، للطرفيات التي لا يستطيع المحرك الكتابة فيها. يتطلب `bellboard setup hooks`. ولا تتغير هذه العلامة إلا مع الخطاف التالي، لا عند المشاهدة ولا عند الموافقة.
setting-owned_folder_markers = لا تكتب التهيئة شيئًا تحت مجلد فيه ملف يحمل أحد هذه الأسماء.
setting-focus_recent_percent = في حساب التركيز، يُعدّ الملف قيد الاستخدام إذا ورد ضمن هذه النسبة الأخيرة من المحادثة.
setting-heat_linger_minutes = عدد الدقائق التي تبقى فيها حرارة الجلسة بعد انتهائها.
setting-account_labels = تسميتك لكل حساب، حسب مجلد إعداداته، مثل `~/.claude-work`.
setting-alert_needs_you = التنبيه حين تكون جلسة بانتظارك.
setting-alert_parked = التنبيه إذا مرّت دقيقتان على تجدد الحد ولم تواصل الجلسة التي نفدت حصتها عملها.
setting-alert_delay_seconds = عدد الثواني التي يجب أن تمر على الانتظار أو الاكتمال قبل التنبيه.
setting-system_notifications = التنبيه بإشعار من النظام بدل الرسالة المنبثقة حين لا تكون أي نافذة للمحرر نشطة.
setting-alert_command = أمر shell يُشغَّل مع كل تنبيه، ويصله التنبيه بتنسيق JSON عبر stdin.
setting-alert_command_seconds = عدد الثواني المسموح بها لأمر التنبيه قبل إنهائه.
setting-remind_needs_you = تذكيرك مرة واحدة بجلسة ما زالت بانتظارك.
setting-remind_asked = تذكيرك مرة واحدة برد انتهى بسؤال لم تُجب عنه.
setting-reminder_minutes = مهلة التذكير أو التأجيل بالدقائق.
setting-sounds = صوت التنبيه: `off` أو `chime` أو `spoken`. أما النافذة البعيدة فتقرع جرس الطرفية.
setting-sound_question = تشغيل صوت حين يكون لدى وكيل سؤال.
setting-sound_approval = تشغيل صوت حين يحتاج وكيل إلى موافقة.
setting-sound_finish = تشغيل صوت مع تنبيه الاكتمال أو الفشل.
setting-sound_question_file = ملف من عندك بدل نغمة السؤال: mp3 أو wav أو ogg، حتى 5 ميغابايت.
setting-sound_approval_file = ملف من عندك بدل نغمة الموافقة.
setting-sound_finish_file = ملف من عندك بدل نغمة الاكتمال.
setting-speech_language = لغة التنبيهات المنطوقة. تعني `auto` لغة Bellboard نفسها.
setting-suggest_names = اقتراح اسم حين تكتمل جولة في Claude Code، مرتين على الأكثر لكل جلسة. يستهلك هذا قليلًا من الحصة.
setting-name_template = صيغة الاسم المقترح، وتتألف من `{ "{task}" }` و`{ "{kind}" }` و`{ "{project}" }` و`{ "{clock}" }`.
setting-pinWaiting = تثبيت الجلسة الأطول انتظارًا في شريط الحالة، إلى أن تجيبها.
setting-offerExtras = اقتراح الميزات الإضافية الاختيارية، كالأرقام الدقيقة للسياق والحصة، حيثما كانت مفيدة.
setting-showHeat = إظهار الحرارة في شريط الحالة.
setting-heatShows = الأرقام التي يعرضها عنصر الحرارة: أي من `context` و`five_hour` و`weekly` و`focus`.
setting-heatNumber = إظهار أرقام عنصر الحرارة بجانب ألسنة اللهب.
setting-heatHidesWhenCold = إخفاء عنصر الحرارة ما دام باردًا.
setting-heatAnimation = تحريك ألسنة اللهب من المستوى «ساخن» فما فوق.
setting-heatFollows = ما تتبعه الحرارة: `context` أو `five_hour` أو `weekly`، أو `hottest` لأعلاها حرارة. وإن كان الحد مجهولًا تبعت السياق.
setting-heatBasis = أساس نسبة السياق: `agent` كما يعرضها الوكيل، أو `window` من نافذة السياق كاملة، أو `compaction` من المسافة إلى الضغط.
setting-heatCompactionPercent = النسبة التي يضغط الوكيل السياق عندها، كما يعرضها هو. تستخدم القيمة 0 الهامش المعروف للوكيل.
setting-heatBands = النسبة التي يبدأ عندها كل مستوى. القيم الافتراضية: فاتر (warm) 25، ودافئ (toasty) 45، وساخن (hot) 60، وملتهب (blazing) 70، وحرج (critical) 80، وانصهار (meltdown) 98. وما لا تحدده منها يُزاح ليفسح لما حددته.
setting-tintSurfaces = ما يُلوَّن: أي من `title_bar` و`activity_bar` و`status_bar` و`border` و`tabs` و`side_bar` و`panel`. يتطلب الإطار شريط العنوان المخصص في المحرر.
setting-showPeek = إظهار تفاصيل الصف فوق القائمة حين يستقر عليه المؤشر أو تركيز لوحة المفاتيح.
setting-offerResume = اقتراح استئناف الجلسات التي انقطعت بسبب إعادة تشغيل أو تعطل أو إغلاق المحرر، مرة واحدة.
setting-seenOnWindowFocus = احتساب العودة إلى نافذة مشاهدةً لطرفيتها النشطة. فالمحرر لا يبلّغ عن النقر على التبويب النشط أصلًا.
setting-project_sort = ترتيب طريقة عرض «المشاريع». يُستخدم `opened` بدل `desktop` حين تكون أسطح المكتب مجهولة. وسحب صف قد يضبطه على `own`.
setting-project_colors = ألوان تحل محل ألوان الشارات الأربعة عشر، كلٌّ بصيغة `#ff8800` أو `Amber #ff8800`.
setting-done_minutes = المدة التي يُظهر فيها المشروع أن وكيلًا أنهى عمله. وتطول إن لم تُنشَّط نافذة المشروع منذ ذلك الحين.
setting-git_state = إظهار المرحلة التي بلغها العمل في المشاريع والجلسات. يُشغَّل git كل 20 ثانية، وفقط حين تُظهر ذلك إحدى طرق العرض.
setting-move_spaces = تجريبي، على macOS: سحب مشروع ينقل سطح مكتبه عبر Mission Control.
setting-hosts = أجهزة أخرى تُعرض جلساتها هنا، كلٌّ بالاسم الذي يعرفه به `ssh`. يجب أن يكون Bellboard مثبّتًا على الجهاز، وأن تدخله دون أن يسألك شيئًا.
setting-github_host = خادم GitHub الذي تُعرض طلبات السحب منه: github.com، أو مضيف GitHub Enterprise.
setting-pull_search = عبارة بحث GitHub التي تجد طلبات السحب الخاصة بك. تُضاف قبلها `is:pr is:open`.
setting-showProjectTag = إظهار اسم المشروع وشارته في شريط الحالة.
setting-projectTagStyle = ما يسبق اسم المشروع في شريط الحالة: `icon` لأيقونته، أو `square` أو `dot` أو `block` أو `tag` لشكل بلونه، أو `none` للاشيء.
setting-accentExplorer = إظهار مجلدات المشروع الجذرية بلونه في المستكشف.
setting-openProjectsIn = أين يُفتح المشروع المغلق عند النقر عليه: `new_window` في نافذة جديدة، أو `this_window` في هذه النافذة.
setting-showStatusBar = إظهار عدد الجلسات في كل حالة ذات علامة في شريط الحالة.

settings-unknown = لا يوجد إعداد باسم { $name }.
settings-not-a-switch = يجب أن تكون قيمة { $name } إما true وإما false، لا { $value }.
settings-not-a-list = يجب أن تكون قيمة { $name } قائمة نصوص بين علامات تنصيص، مثل ["a", "b"]، لا { $value }.
settings-not-a-text = يجب أن تكون قيمة { $name } نصًا بين علامتي تنصيص، لا { $value }.
settings-not-a-choice = يجب أن تكون قيمة { $name } إحدى القيم { $choices }، لا { $value }.
settings-not-choices = يجب أن تكون قيمة { $name } قائمة تضم أيًا من { $choices }، لا { $value }.
settings-not-a-limit = يجب أن تكون قيمة usage_limit اسم حد، مثل "seven_day" أو "five_hour" أو "budget"، لا "{ $value }".
settings-not-a-template = يجب أن يتضمن name_template العنصر { "{task}" }، ويجوز أن يتضمن { "{kind}" } و{ "{project}" } و{ "{clock}" }؛ ولا يصح أن يكون "{ $value }".
settings-not-for-ssh = يجب أن تكون قيم hosts وجهات يقبلها ssh، مثل "box" أو "ssh://dev@10.0.0.2:2222"، لا "{ $value }".
settings-too-many-hosts = أقصى عدد للمضيفين في hosts هو { $count }.
settings-not-a-host = يجب أن تكون قيمة github_host اسم مضيف يُوصل إليه عبر HTTPS، مثل "git.example.com"، لا "{ $value }".
settings-not-a-color = يجب أن تكون قيم project_colors ألوانًا مثل "#ff8800" أو "Amber #ff8800"، لا "{ $value }".
settings-not-a-table = يجب أن تكون قيمة { $name } جدولًا يعيّن لكل اسم نصًا، لا { $value }.
settings-not-percents = يجوز أن يعيّن { $name } عددًا من 0 إلى 100 لأي من { $choices }؛ ولا يصح أن يكون { $value }.
settings-not-in-range = يجب أن تكون قيمة { $name } عددًا من { $least } إلى { $most }، لا { $value }.

## Bellboard's own files

file-unreadable = تعذّرت قراءة { $path }: { $cause }.
file-unwritable = تعذّرت الكتابة في { $path }: { $cause }.
file-locked = ثمة عملية أخرى تعدّله
file-newer = الملف { $path } كتبه إصدار أحدث من Bellboard، فتُرك كما هو. حدّث Bellboard.
file-damaged = نُقل ملف تالف إلى { $path }. احذفه لتختفي هذه الرسالة.
config-not-utf8 = الملف { $path } ليس نصًا بترميز UTF-8، لذا تُستخدم القيم الافتراضية. احفظه بترميز UTF-8.
config-bad-line = في { $path }: السطر { $line } ({ $text }) ليس بصيغة TOML صالحة، فتم تجاهله: { $cause }.
config-crossed = في { $path }: قيمة context_amber_percent أعلى من context_red_percent، لذا تُستخدم القيمتان الافتراضيتان. اخفض الأولى، أو ارفع الثانية.
config-bad-value = في { $path }: { $problem } تم تجاهل ذلك السطر.

## The engine

engine-unreachable = المحرك لا يستجيب
engine-failed = تعذّر بدء تشغيل المحرك. { $cause }
engine-timed-out = لم يبدأ المحرك في المهلة المحددة. سجله في { $folder }.
engine-incompatible = إصدار المحرك العامل هو { $version }، ولا يستطيع هذا الإصدار التواصل معه. حدّث هذه النسخة من Bellboard.
engine-not-running = المحرك متوقف.
engine-running = المحرك قيد التشغيل: الإصدار { $version }، العملية { $pid }.
engine-stays = يعمل إلى أن يُوقَف، وينبّهك بوجود محرر أو من دونه.
engine-lingers = يتوقف بعد دقيقة من انفصال آخر عميل.
engine-stopped = توقف المحرك. وأي نافذة محرر مفتوحة ستشغّله من جديد.
engine-would-not-stop = لم يتوقف المحرك.
engine-log = السجل: { $path }

## The command line

column-state = الحالة
column-name = الاسم
column-age = منذ
column-model = النموذج
column-effort = الجهد
column-context = السياق
column-pid = العملية
column-folder = المجلد
column-id = المعرف
column-ago = قبل
column-project = المشروع
column-ending = النهاية
column-badge = الشارة
column-desktop = سطح المكتب
column-agents = الوكلاء
column-git = GIT
column-branch = الفرع
column-pull = طلب السحب
column-title = العنوان
column-checks = الفحوص
column-review = المراجعة
column-base = الأساس
column-author = الكاتب

status-none = لا جلسات وكلاء قيد التشغيل. بحث Bellboard في:
status-folder = { $path } ({ $agent })
status-folder-missing = { $path } ({ $agent }؛ المجلد غير موجود)
status-hint = شغّل وكيلًا في طرفية، أو شغّل `bellboard demo` لترى جلسات وهمية.
watch-none = لا جلسات وكلاء قيد التشغيل.

session-not-found = لا توجد جلسة قيد التشغيل معرّفها أو اسمها أو رقم عمليتها «{ $query }». يسردها الأمر `bellboard status`.
session-ambiguous =
    يطابق «{ $query }» { $count ->
        [zero] { $count } جلسة
        [one] جلسة واحدة
        [two] جلستين
        [few] { $count } جلسات
        [many] { $count } جلسة
       *[other] { $count } جلسة
    }. حدد واحدة بمعرّفها أو رقم عمليتها:
seen-done = اعتُبرت مُشاهَدة: { $name }
seen-still-waits = ما زالت الجلسة { $name } بانتظارك. والمشاهدة لا تزيل هذه الحالة.
muted-done = كُتمت: { $name }
unmuted-done = غير مكتومة: { $name }
wait-timed-out = انتهت المهلة. حالة { $name }: { $state }.

dashboard-keys-typing = Enter إبقاء  Esc مسح
dashboard-keys-filtered = Esc مسح  Enter انتقال  s مشاهدة  m كتم  q خروج
dashboard-filter = التصفية: { $filter }
dashboard-no-match = لا جلسة تطابق التصفية. يمسحها المفتاح Esc.

inspect-not-a-transcript = الملف { $path } ليس سجل محادثة لوكيل يعرفه Bellboard.
inspect-skipped =
    { $count ->
        [zero] تم تخطي { $count } سطر: ليست سجلات JSON، أو هي أطول من { $limit } MiB.
        [one] تم تخطي سطر واحد: ليس سجل JSON، أو هو أطول من { $limit } MiB.
        [two] تم تخطي سطرين: ليسا سجلَّي JSON، أو هما أطول من { $limit } MiB.
        [few] تم تخطي { $count } أسطر: ليست سجلات JSON، أو هي أطول من { $limit } MiB.
        [many] تم تخطي { $count } سطرًا: ليست سجلات JSON، أو هي أطول من { $limit } MiB.
       *[other] تم تخطي { $count } سطر: ليست سجلات JSON، أو هي أطول من { $limit } MiB.
    }
inspect-context = الرموز: { $tokens } · الامتلاء: { $percent } · المخزّن مؤقتًا: { $cached } · نافذة السياق: { $window }
field-name = الاسم
field-id = الجلسة
field-agent = الوكيل
field-last-turn = آخر جولة
field-folder = المجلد
field-started = البدء
field-last-activity = آخر نشاط
field-model = النموذج
field-effort = الجهد
field-context = السياق
field-lines = الأسطر
field-length = مدة التشغيل
field-cache = التخزين المؤقت
field-place = المكان
field-last-prompt = آخر مطالبة
field-last-reply = آخر رد

demo-label = عرض توضيحي: بيانات وهمية
demo-no-terminal = هذه الجلسة وهمية، فلا طرفية لها. في الجلسة الحقيقية ينقلك Enter إلى تبويبها في المحرر أو جزئها في tmux.
demo-banner = عرض توضيحي: هذه الجلسات وهمية. كُتبت في مجلد مؤقت بتنسيقات Claude Code، وقُرئت كما تُقرأ الجلسات الحقيقية.

## doctor

doctor-title = الإصدار { $version } من Bellboard على { $system }
doctor-ok = سليم
doctor-note = ملاحظة
doctor-fail = فشل
doctor-engine-absent = المحرك متوقف. تشغّله نافذة محرر أو الأمر `bellboard watch`.
doctor-engine-other-version = إصدار هذا الملف التنفيذي هو { $own }. يتولى الأحدث منهما العمل عند تشغيله التالي للأمر `bellboard watch` أو عند إعادة تحميل نافذته.
doctor-fix = الحل: { $fix }
doctor-window =
    تبلّغ نافذة { $editor } عن { $count ->
        [zero] عدم وجود طرفيات.
        [one] طرفية واحدة.
        [two] طرفيتين.
        [few] { $count } طرفيات.
        [many] { $count } طرفية.
       *[other] { $count } طرفية.
    }
doctor-no-windows = لا نافذة محرر متصلة، لذا لا علامة على أي تبويب. هل الملحق مثبّت ومفعّل؟
doctor-no-progress = ليس فيها { "${progress}" } ضمن terminal.integrated.tabs.description، وهذا يخفي العلامات.
doctor-unwritable = طرفية العملية { $pid } لا تقبل العلامات: { $cause }.
doctor-no-watch = أحداث الملفات غير متاحة، لذا قد يتأخر ظهور التغييرات حتى ثانيتين: { $cause }.
doctor-folder =
    مجلد { $agent }، { $path }: { $count ->
        [zero] لا جلسات.
        [one] جلسة واحدة.
        [two] جلستان.
        [few] { $count } جلسات.
        [many] { $count } جلسة.
       *[other] { $count } جلسة.
    }
doctor-folder-missing = مجلد { $agent }، { $path }: غير موجود. سيُقرأ متى وُجد.
doctor-version-tested = الإصدار { $version } من { $agent } ضمن النطاق المختبَر، من { $oldest } إلى { $newest }.
doctor-version-old = الإصدار { $version } من { $agent } أقدم من الإصدارات المختبَرة، من { $oldest } إلى { $newest }. حدّثه.
doctor-version-new = الإصدار { $version } من { $agent } أحدث من الإصدارات المختبَرة، من { $oldest } إلى { $newest }. إن بدت حالة ما خاطئة، فحدّث Bellboard، أو أبلغ عنها مرفقًا هذه المخرجات.
doctor-session = الجلسة { $id }، العملية { $pid }: { $state }. { $mark }
doctor-mark-shows = يمكن لتبويبها عرض العلامات.
doctor-data = البيانات المخزّنة في { $path }.
doctor-stale = إدخالات السجل أو الأقفال المتخطّاة لأنها من عمليات منتهية: { $count }.
doctor-foreign = إدخالات السجل المتخطّاة لأنها من جهاز آخر أو حاوية أخرى: { $count }.
doctor-headless = مرات التشغيل بلا واجهة (headless)، وهي لا تُدرج في القائمة: { $count }.
doctor-without-status = الجلسات التي لا تبلّغ عن حالتها: { $count }. تظهر طلبات الإذن فيها بحالة «قيد العمل» ما لم تعمل خطافات Bellboard.
doctor-without-transcript = الجلسات التي لا سجل محادثة لها: { $count }. لا يُعرف اكتمال جولاتها ولا نموذجها ولا سياقها.
doctor-server = لا يبلّغ خادم Codex المشترك بشيء عن الموافقات: { $cause }.
doctor-by-title = الجلسات التي لا تظهر موافقاتها إلا عبر عنوان الطرفية، إذ لا يبلّغ عنها خادم مشترك: { $count }.
doctor-without-title = الجلسات التي ليس لها خادم مشترك ولا عنوان طرفية معروف: { $count }. تظهر طلبات الموافقة فيها بحالة «قيد العمل».
server-silent = لا يستجيب
server-changed = رسائله ليست بالصيغة التي يعرفها Bellboard
doctor-unknown-model = نافذة سياق { $model } غير معروفة، لذا لا تُعرض نسبة مئوية.
doctor-no-usage-cache = تتعذّر قراءة بيانات تسجيل الدخول والاستهلاك المخزّن مؤقتًا في { $path }: { $cause }.
doctor-notifications = تُرسل الإشعارات إلى { $service }.
doctor-no-notifications = يتعذّر الوصول إلى أي خدمة إشعارات، لذا تنتظرك التنبيهات رسائلَ منبثقة في المحرر: { $cause }.
doctor-remote-notifications = النافذة بعيدة، وليست لك شاشة على هذا الجهاز، لذا تنتظرك التنبيهات فيها رسائلَ منبثقة.
doctor-player = تُشغَّل الأصوات باستخدام { $program }.
doctor-voice = تُنطق التنبيهات باستخدام { $program }.
doctor-settings = تُقرأ الإعدادات من { $path }.
doctor-setting = { $name } = { $value } ({ $origin })

obstacle-muted = لا علامة لها لأنها مكتومة. يعيدها الأمر `bellboard unmute`.
obstacle-ignored = لا علامة لها لأن بيئتها تحتوي على BELLBOARD_IGNORE.
obstacle-marks_off = لا علامة لها لأن mark_tabs معطّل. فعّله.
obstacle-chat = هذه دردشة، وليس لها تبويب طرفية توضع عليه علامة.
obstacle-detached = لا علامة لها لعدم اتصال أي من طرفيات المحرر بها. وفتح صفها يصل بها طرفية.
obstacle-outside = لا علامة لها لأنها ليست في طرفية ضمن نافذة متصلة. يضع الإعداد mark_other_terminals العلامات على تلك الطرفيات أيضًا.
obstacle-unpaired = لا علامة لها لأنها قد تكون معروضة في أي من عدة طرفيات. ستحسم جولتها التالية ذلك.
obstacle-editor_area = لا علامة لها لأن منطقة المحرر ستعرض العلامة نصًا. انقل طرفيتها إلى اللوحة.
obstacle-no_progress = علامتها مخفية بسبب وصف التبويب في نافذتها؛ انظر أعلاه.
obstacle-unwritable = طرفيتها لا تقبل العلامات؛ انظر أعلاه.

fix-engine = شغّل `bellboard engine stop`. وإن فشل هذا أيضًا، فأنهِ العملية `bellboard engine run`؛ وسيشغّل العميل التالي غيرها.
fix-progress = شغّل «Bellboard: إظهار العلامات على تبويبات الطرفيات» في تلك النافذة.
fix-unwritable = اضغط Ctrl+Q هناك فقد تكون مخرجاتها متوقفة مؤقتًا، أو افتح طرفية جديدة. يجب أن تكون مملوكة لحساب مستخدمك.
fix-watch = على Linux، ارفع قيمتي fs.inotify.max_user_watches وfs.inotify.max_user_instances، ثم شغّل `bellboard engine stop`.
fix-status = حدّث الوكيل. أو شغّل `bellboard setup hooks`، ثم ابدأ الوكيل بالخيار --plugin-dir "{ $path }".
fix-notifications = شغّل خدمة إشعارات مثل dunst. ثم افتح نافذة محرر، أو شغّل `bellboard engine start`، من داخل جلسة سطح مكتبك.
fix-bell = شغّل «Bellboard: معاينة الأصوات» في تلك النافذة، وفعّل صوت الجرس.
fix-transcript = اسمح للوكيل بحفظ جلساته، وتأكد من أن لا شيء يفرغ المجلد `projects`.
fix-server = حدّث Bellboard. وإلى ذلك الحين تُقرأ الموافقات من عنوان الطرفية.
fix-title = شغّل Codex دون الخيار --no-daemon، أو أعد تشغيله خارج tmux في إحدى طرفيات المحرر التي فيها تكامل shell.
fix-skipped = لا حاجة إلى حل ما لم تبدُ حالة ما خاطئة. فبقية الأسطر تُحتسب.
fix-model = حدّث Bellboard. وقد لا يدل المعرّف الذي يضعه المزوّد للنموذج على أي عائلة يمكنه معرفتها.
fix-unreadable = امنح حساب مستخدمك إذن قراءته. وإن كان تالفًا، فأعد تشغيل ذلك الوكيل.
fix-own-files = نفّذ ما يذكره السطر، أو اجعل المجلد قابلًا للكتابة. سيلاحظ المحرك ذلك تلقائيًا.

origin-default = افتراضي
origin-file = config.toml
origin-editor = مضبوط في المحرر

## The extension

extension-name = Bellboard
extension-description = يعرض على تبويب كل طرفية ما يفعله وكيل البرمجة فيها، وأي الوكلاء بانتظارك.
view-sessions = الجلسات
view-usage = الاستهلاك
view-projects = المشاريع
view-pulls = طلبات السحب
view-off = طريقة العرض تلك معطّلة في الإعدادات.
view-turn-on = تفعيلها
view-empty = لا جلسات وكلاء قيد التشغيل.
view-empty-hint = شغّل Claude Code أو Codex أو Copilot CLI في طرفية. سيظهر هنا، وسيعرض تبويبه ما يفعله.
view-empty-known = لا جلسات وكلاء قيد التشغيل على الأجهزة التي يمكن الوصول إليها.
view-empty-here = لا جلسات وكلاء قيد التشغيل في هذه النافذة.
view-elsewhere =
    { $count ->
        [zero] لا جلسات في أماكن أخرى.
        [one] ثمة جلسة واحدة في مكان آخر.
        [two] ثمة جلستان في أماكن أخرى.
        [few] ثمة { $count } جلسات في أماكن أخرى.
        [many] ثمة { $count } جلسة في أماكن أخرى.
       *[other] ثمة { $count } جلسة في أماكن أخرى.
    }
view-elsewhere-waiting =
    { $count ->
        [zero] لا جلسات بانتظارك في نوافذ أخرى.
        [one] جلسة واحدة بانتظارك في نافذة أخرى.
        [two] جلستان بانتظارك في نوافذ أخرى.
        [few] { $count } جلسات بانتظارك في نوافذ أخرى.
        [many] { $count } جلسة بانتظارك في نوافذ أخرى.
       *[other] { $count } جلسة بانتظارك في نوافذ أخرى.
    }
view-away = محرك Bellboard لا يستجيب، لذا فحالات جلساتك غير معروفة. جارٍ إعادة المحاولة…
view-connecting = جارٍ البحث عن جلسات الوكلاء…
view-outdated = حُدّث Bellboard في نافذة أخرى.
view-new-terminal = طرفية جديدة
view-hide-triangle = إخفاء الرمز ⚠ الذي يضعه المحرر على تبويبات الطرفيات
view-hide-triangle-hint = يضع المحرر مثلث تحذير على الطرفية التي تقادمت بيئتها، وهو يشبه علامة «لم تُشاهَد». يعطّل هذا الخيار terminal.integrated.environmentChangesIndicator. وإلغاء تحديده يعيد قيمتك السابقة.
view-waiting = تنتظر منذ { $age }
view-context = السياق { $percent }

tag-outside = خارجية
tag-tmux = tmux
tag-chat = دردشة
tag-background = في الخلفية
tag-unknown = تبويب مجهول

switch-pick = انتقل إلى جلسة وكيل

command-showSessions = إظهار الجلسات
command-open = فتح
command-markSeen = اعتبارها مُشاهَدة
command-mute = كتم
command-unmute = إلغاء الكتم
command-rename = إعادة التسمية…
command-suggestName = اقتراح اسم…
command-startSuggesting = اقتراح أسماء لهذه الجلسة
command-stopSuggesting = إيقاف اقتراح الأسماء
command-pauseAlerts = إيقاف التنبيهات مؤقتًا…
command-resumeAlerts = استئناف التنبيهات
command-previewSounds = معاينة الأصوات…
command-chooseSound = اختيار ملف صوت…
command-copyLastReply = نسخ آخر رد
command-clearContext = مسح السياق
command-compact = ضغط السياق
command-interrupt = مقاطعة
command-close = إغلاق
command-goToNext = الانتقال إلى الوكيل المنتظِر التالي
command-switchSession = تبديل الجلسة…
command-resumeSessions = استئناف الجلسات…
command-showThisWindow = إظهار جلسات هذه النافذة فقط
command-showAllWindows = إظهار جلسات كل النوافذ
command-openSettings = فتح الإعدادات
command-doctor = تشغيل التشخيص
command-showMarks = إظهار العلامات على تبويبات الطرفيات
command-setUp = تهيئة الميزات الإضافية…
command-checkSetUp = التحقق من الميزات الإضافية
command-undoSetUp = التراجع عن الميزات الإضافية…
command-restoreBackup = استعادة نسخة احتياطية…
command-showUsage = إظهار الاستهلاك
command-refreshUsage = تحديث الاستهلاك
command-showHeat = إظهار قراءات الحرارة
command-simulateHeat = محاكاة الحرارة…
command-clearSimulation = إنهاء المحاكاة
command-resetColors = إعادة تعيين ألوان النافذة
command-showPulls = إظهار طلبات السحب
command-refreshPulls = تحديث طلبات السحب
command-openPull = فتح على GitHub
command-openPullProject = فتح المشروع
command-checkOutPull = التبديل إلى الفرع
command-fixPull = إصلاح باستخدام Claude…
command-watchFix = متابعة
command-stopFix = إيقاف
command-showFixSummary = إظهار الملخص
command-copyPullLink = نسخ الرابط
command-copyPullBranch = نسخ اسم الفرع
command-showProjects = إظهار المشاريع
command-switchProject = تبديل المشروع…
command-customizeProject = تخصيص الشارة…
command-pickColor = اختيار لون الشارة…
command-resetColor = إعادة تعيين لون الشارة
command-pickIcon = اختيار أيقونة الشارة…
command-shuffleIcons = خلط الأيقونات
command-setIconSeed = تعيين بذرة الأيقونات…
command-forgetAssignments = نسيان الشارات…
command-copyProjectPath = نسخ المسار
command-refreshProjects = تحديث المشاريع
command-applyTint = تطبيق تلوين مساحة العمل
command-removeTint = إزالة تلوين مساحة العمل
command-openProjectHere = فتح في هذه النافذة
command-openProjectInNewWindow = فتح في نافذة جديدة
command-muteProject = كتم المشروع
command-unmuteProject = إلغاء كتم المشروع
command-revealProject = إظهار المجلد
command-removeProject = إزالة من القائمة
command-sortByDesktop = ترتيب المشاريع حسب سطح المكتب
command-sortByOpened = ترتيب المشاريع حسب آخر فتح
command-sortByName = ترتيب المشاريع حسب الاسم
command-sortByOwn = ترتيب المشاريع حسب اختيارك
command-addCurrentFolder = إضافة المجلد الحالي
command-importHistory = استيراد المشاريع الأخيرة
command-removeMissing = إزالة المشاريع المفقودة
command-clearProjects = مسح قائمة المشاريع…
command-showLog = إظهار السجل

status-bar-name = الجلسات في Bellboard
status-bar-away = محرك Bellboard لا يستجيب.

outdated = حُدّث Bellboard في نافذة أخرى. أعد تحميل هذه النافذة لتبقى العلامات على تبويباتها.
outdated-reload = إعادة تحميل النافذة
progress-missing = لا يستطيع Bellboard وضع العلامات على تبويبات طرفياتك: إعدادك terminal.integrated.tabs.description ينقصه { "${progress}" }.
progress-add = إضافته
progress-present = تعرض تبويبات الطرفيات علامات Bellboard بالفعل.
setting-failed = تعذّر على Bellboard تغيير الإعداد: { $cause }
doctor-document = تشخيص Bellboard
doctor-failed = تعذّر على Bellboard تشغيل التشخيص: { $cause }
setting-refused = لم يقبل Bellboard الإعداد. { $cause }

color-needsYou = عنوان الجلسات التي بانتظارك وأيقونتها.
color-unseen = عنوان الجلسات التي أنهت عملها ولم تشاهدها وأيقونتها.
color-working = عنوان الجلسات قيد العمل وأيقونتها.
color-idle = عنوان الجلسات الخاملة وأيقونتها.
color-muted = عنوان الجلسات المكتومة وصفوفها.
color-failed = الملاحظة على جلسة فشلت جولتها.
color-contextLow = نسبة السياق دون عتبة الكهرماني.
color-contextMedium = نسبة السياق من عتبة الكهرماني فما فوق.
color-contextHigh = نسبة السياق من عتبة الأحمر فما فوق.
color-project = المجلدات الجذرية لمشروع له هذا اللون، في المستكشف.
color-tagBorder = الإطار حول المشروع والحساب في الصف.
color-linesAdded = عدد الأسطر التي أضافتها الجلسة.
color-pullReady = ما هو سليم في طلب السحب.
color-pullProblem = الفحوص الفاشلة والتعارضات والتغييرات المطلوبة في طلب السحب.
color-pullHeld = طلب سحب محظور، أو يجب تحديثه.
color-pullRunning = الفحوص الجارية في طلب السحب.
color-linesRemoved = عدد الأسطر التي أزالتها الجلسة.

walkthrough-title = ابدأ استخدام Bellboard
walkthrough-description = اعرف أي وكلاء البرمجة بانتظارك، وانتقل إليه بضغطة واحدة.
walkthrough-marks = شغّل وكيلًا
walkthrough-marks-text =
    شغّل Claude Code أو Codex أو Copilot CLI في طرفية. لا حاجة إلى أي تهيئة: يعرض تبويبه ⊗ حين يكون بانتظارك، و⚠ حين ينهي عمله دون أن تشاهده، ومؤشر تقدم أثناء عمله.
    { "[" }طرفية جديدة](command:workbench.action.terminal.new)
walkthrough-marks-image = تبويبات الطرفيات وعليها علاماتها
walkthrough-panel = شاهد الجميع
walkthrough-panel-text =
    تسرد طريقة عرض «الجلسات» وكلاء كل النوافذ. قف بالمؤشر على صف لترى تفاصيله، وانقر عليه للانتقال إلى جلسته، وانقر بالزر الأيمن لكتمها أو ضغط سياقها أو مقاطعتها.
    { "[" }إظهار الجلسات](command:bellboard.showSessions)
walkthrough-panel-image = طريقة عرض «الجلسات» مع تفاصيل إحدى الجلسات
walkthrough-next = انتقل إلى من ينتظرك
walkthrough-next-text =
    ينقلك الاختصار Ctrl+Alt+J، أو ⌥⌘J على macOS، إلى الوكيل الأطول انتظارًا، حتى من داخل الطرفية. اضغطه مجددًا للانتقال إلى التالي.
    { "[" }الانتقال إلى الوكيل المنتظِر التالي](command:bellboard.goToNext)
walkthrough-next-image = القائمة التي يعرضها الأمر «تبديل الجلسة»
walkthrough-dashboard = أو ابقَ في الطرفية
walkthrough-dashboard-text =
    في طرفية جديدة، يفتح الأمر ``bellboard`` القائمة نفسها في لوحة معلومات، ويملؤها ``bellboard demo`` بجلسات وهمية. وإن بدا شيء غير صحيح، فالتشخيص يبيّن السبب.
    { "[" }تشغيل التشخيص](command:bellboard.doctor)
walkthrough-dashboard-image = لوحة المعلومات في طرفية
