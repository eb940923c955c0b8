### A model-made translation of en.ftl.

language-name = मराठी

speech-question = { $project }: तुमच्यासाठी एक प्रश्न आहे.
speech-approval = { $project }: तुमची मंजुरी हवी आहे.
speech-finish = { $project }: काम पूर्ण झाले आहे.
speech-failure = { $project }: त्रुटीमुळे काम थांबले आहे.
