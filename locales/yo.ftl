### A model-made translation of en.ftl.

language-name = Yorùbá

speech-question = { $project }: ìbéèrè kan wà fún yín.
speech-approval = { $project }: a nílò ìfọwọ́sí yín.
speech-finish = { $project }: iṣẹ́ ti parí.
speech-failure = { $project }: iṣẹ́ ti dúró nítorí àṣìṣe.
