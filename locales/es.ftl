### A model-made translation of en.ftl.

speech-question = { $project }: hay una pregunta.
speech-approval = { $project }: se necesita tu aprobación.
speech-finish = { $project }: el trabajo ha terminado.
speech-failure = { $project }: se ha detenido por un error.
