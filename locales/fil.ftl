### A model-made translation of en.ftl.

language-name = Filipino

speech-question = { $project }: may tanong para sa iyo.
speech-approval = { $project }: kailangan ang pag-apruba mo.
speech-finish = { $project }: tapos na ang gawain.
speech-failure = { $project }: huminto dahil sa error.
