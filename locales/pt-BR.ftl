### A model-made translation of en.ftl.

speech-question = { $project }: há uma pergunta.
speech-approval = { $project }: sua aprovação é necessária.
speech-finish = { $project }: o trabalho terminou.
speech-failure = { $project }: parou por causa de um erro.
