### A model-made translation of en.ftl.

language-name = Afaan Oromoo

speech-question = { $project }: gaaffiin isiniif jira.
speech-approval = { $project }: hayyamni keessan ni barbaachisa.
speech-finish = { $project }: hojiin xumurameera.
speech-failure = { $project }: hojiin sababa dogoggoraatiin dhaabateera.
