### A model-made translation of en.ftl.

speech-question = { $project }，有一个问题需要回答。
speech-approval = { $project }，需要你的批准。
speech-finish = { $project }，工作已完成。
speech-failure = { $project }，因出错而停止。
