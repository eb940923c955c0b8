### A model-made translation of en.ftl.

language-name = Română

speech-question = { $project }: are o întrebare.
speech-approval = { $project }: este nevoie de aprobarea dumneavoastră.
speech-finish = { $project }: lucrul s-a încheiat.
speech-failure = { $project }: lucrul s-a oprit din cauza unei erori.
