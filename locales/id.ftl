### A model-made translation of en.ftl.

language-name = Bahasa Indonesia

speech-question = { $project }: ada pertanyaan untuk Anda.
speech-approval = { $project }: perlu persetujuan Anda.
speech-finish = { $project }: pekerjaan sudah selesai.
speech-failure = { $project }: berhenti karena terjadi kesalahan.
