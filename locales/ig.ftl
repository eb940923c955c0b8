### A model-made translation of en.ftl.

language-name = Igbo

speech-question = { $project }: e nwere ajụjụ maka gị.
speech-approval = { $project }: a chọrọ nkwado gị.
speech-finish = { $project }: ọrụ agwụla.
speech-failure = { $project }: ọrụ akwụsịla n’ihi njehie.
