### A model-made translation of en.ftl.

language-name = Kiswahili

speech-question = { $project }: kuna swali kwako.
speech-approval = { $project }: idhini yako inahitajika.
speech-finish = { $project }: kazi imekamilika.
speech-failure = { $project }: kazi imesimama kwa sababu ya hitilafu.
