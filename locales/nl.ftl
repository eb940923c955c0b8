### A model-made translation of en.ftl.

language-name = Nederlands

speech-question = { $project }: er is een vraag voor je.
speech-approval = { $project }: je goedkeuring is nodig.
speech-finish = { $project }: het werk is klaar.
speech-failure = { $project }: gestopt door een fout.
