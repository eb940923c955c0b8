### A model-made translation of en.ftl.

language-name = Bahasa Melayu

speech-question = { $project }: ada soalan untuk anda.
speech-approval = { $project }: memerlukan kelulusan anda.
speech-finish = { $project }: kerja sudah selesai.
speech-failure = { $project }: terhenti kerana ralat.
