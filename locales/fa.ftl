### A model-made translation of en.ftl.

language-name = فارسی

speech-question = { $project }: یک سؤال از شما دارد.
speech-approval = { $project }: به تأیید شما نیاز دارد.
speech-finish = { $project }: کار تمام شد.
speech-failure = { $project }: کار به دلیل خطا متوقف شد.
