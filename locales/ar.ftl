### A model-made translation of en.ftl.

speech-question = { $project }: لديه سؤال
speech-approval = { $project }: يحتاج إلى موافقتك
speech-finish = { $project }: انتهى العمل
speech-failure = { $project }: توقف بسبب خطأ
