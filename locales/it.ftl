### A model-made translation of en.ftl.

speech-question = { $project }: c’è una domanda.
speech-approval = { $project }: serve la tua approvazione.
speech-finish = { $project }: il lavoro è finito.
speech-failure = { $project }: interrotto per un errore.
