### A model-made translation of en.ftl.

speech-question = { $project }: есть вопрос.
speech-approval = { $project }: нужно ваше разрешение.
speech-finish = { $project }: работа завершена.
speech-failure = { $project }: остановлено из-за ошибки.
