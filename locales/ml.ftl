### A model-made translation of en.ftl.

language-name = മലയാളം

speech-question = { $project }: ഒരു ചോദ്യമുണ്ട്.
speech-approval = { $project }: നിങ്ങളുടെ അനുമതി ആവശ്യമാണ്.
speech-finish = { $project }: ജോലി പൂർത്തിയായി.
speech-failure = { $project }: പിശക് കാരണം ജോലി നിലച്ചു.
