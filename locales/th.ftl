### A model-made translation of en.ftl.

language-name = ไทย

speech-question = { $project }: มีคำถามถึงคุณ
speech-approval = { $project }: รอการอนุมัติจากคุณ
speech-finish = { $project }: ทำงานเสร็จแล้ว
speech-failure = { $project }: หยุดทำงานเนื่องจากเกิดข้อผิดพลาด
