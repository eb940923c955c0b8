### A model-made translation of en.ftl.

language-name = Hausa

speech-question = { $project }: akwai tambaya.
speech-approval = { $project }: ana buƙatar amincewarku.
speech-finish = { $project }: an kammala aiki.
speech-failure = { $project }: aiki ya tsaya saboda matsala.
