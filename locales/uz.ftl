### A model-made translation of en.ftl.

language-name = Oʻzbekcha

speech-question = { $project }: sizga savol bor.
speech-approval = { $project }: tasdiqlashingiz kerak.
speech-finish = { $project }: ish yakunlandi.
speech-failure = { $project }: xatolik tufayli ish toʻxtadi.
