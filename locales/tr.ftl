### A model-made translation of en.ftl.

speech-question = { $project }: bir soru var.
speech-approval = { $project }: onayınız gerekiyor.
speech-finish = { $project }: iş tamamlandı.
speech-failure = { $project }: bir hata nedeniyle durdu.
