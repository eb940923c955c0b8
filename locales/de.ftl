### A model-made translation of en.ftl.

speech-question = { $project }: Es gibt eine Frage.
speech-approval = { $project }: Deine Freigabe wird gebraucht.
speech-finish = { $project }: Die Arbeit ist fertig.
speech-failure = { $project }: Mit einem Fehler angehalten.
