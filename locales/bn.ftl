### A model-made translation of en.ftl.

language-name = বাংলা

speech-question = { $project }: আপনার জন্য একটি প্রশ্ন আছে।
speech-approval = { $project }: আপনার অনুমোদন প্রয়োজন।
speech-finish = { $project }: কাজ শেষ হয়েছে।
speech-failure = { $project }: ত্রুটির কারণে কাজ থেমে গেছে।
