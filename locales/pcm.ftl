### A model-made translation of en.ftl.

language-name = Naijá

speech-voice = en
speech-question = { $project }: question dey for you.
speech-approval = { $project }: abeg, e need your approval.
speech-finish = { $project }: the work don finish.
speech-failure = { $project }: error don make the work stop.
