### A model-made translation of en.ftl.

language-name = नेपाली

speech-question = { $project }: तपाईंका लागि एउटा प्रश्न छ।
speech-approval = { $project }: तपाईंको स्वीकृति चाहिएको छ।
speech-finish = { $project }: काम पूरा भयो।
speech-failure = { $project }: त्रुटिका कारण काम रोकियो।
