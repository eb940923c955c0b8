### A model-made translation of en.ftl.

speech-question = { $project }、質問があります。
speech-approval = { $project }、承認が必要です。
speech-finish = { $project }、作業が終わりました。
speech-failure = { $project }、エラーで停止しました。
