### A model-made translation of en.ftl.

language-name = हिन्दी

speech-question = { $project }: आपके लिए एक सवाल है।
speech-approval = { $project }: आपकी मंज़ूरी चाहिए।
speech-finish = { $project }: काम पूरा हो गया है।
speech-failure = { $project }: गड़बड़ी के कारण काम रुक गया है।
