### A model-made translation of en.ftl.

speech-question = { $project }: 질문이 있습니다.
speech-approval = { $project }: 승인이 필요합니다.
speech-finish = { $project }: 작업이 끝났습니다.
speech-failure = { $project }: 오류로 중단되었습니다.
