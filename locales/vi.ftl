### A model-made translation of en.ftl.

language-name = Tiếng Việt

speech-question = { $project }: có câu hỏi dành cho bạn.
speech-approval = { $project }: cần bạn phê duyệt.
speech-finish = { $project }: đã hoàn thành.
speech-failure = { $project }: đã dừng do gặp lỗi.
