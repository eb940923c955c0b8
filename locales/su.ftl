### A model-made translation of en.ftl.

language-name = Basa Sunda

speech-question = { $project }: aya patarosan kanggo anjeun.
speech-approval = { $project }: peryogi persetujuan anjeun.
speech-finish = { $project }: padamelan parantos réngsé.
speech-failure = { $project }: liren kumargi aya kasalahan.
