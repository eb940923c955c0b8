### A model-made translation of en.ftl.

language-name = پښتو

speech-question = { $project }: ستاسو لپاره یوه پوښتنه ده.
speech-approval = { $project }: ستاسو تایید ته اړتیا ده.
speech-finish = { $project }: کار بشپړ شو.
speech-failure = { $project }: کار د تېروتنې له امله ودرېد.
