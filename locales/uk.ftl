### A model-made translation of en.ftl.

language-name = Українська

speech-question = { $project }: є запитання до вас.
speech-approval = { $project }: потрібне ваше схвалення.
speech-finish = { $project }: роботу завершено.
speech-failure = { $project }: роботу зупинено через помилку.
