### A model-made translation of en.ftl.

speech-question = { $project } : une question vous attend.
speech-approval = { $project } : votre accord est nécessaire.
speech-finish = { $project } : le travail est terminé.
speech-failure = { $project } : arrêt sur une erreur.
