### A model-made translation of en.ftl.

language-name = 粵語

speech-question = { $project }，有問題想問你。
speech-approval = { $project }，需要你批准。
speech-finish = { $project }，已經做完喇。
speech-failure = { $project }，出咗錯，停咗喇。
