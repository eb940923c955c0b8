### A model-made translation of en.ftl.

language-name = भोजपुरी

speech-voice = hi
speech-question = { $project }: रउआ खातिर एगो सवाल बा।
speech-approval = { $project }: राउर मंजूरी चाहीं।
speech-finish = { $project }: काम पूरा हो गइल बा।
speech-failure = { $project }: गड़बड़ी के चलते काम रुक गइल बा।
