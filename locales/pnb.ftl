### A model-made translation of en.ftl.

language-name = پنجابی

speech-voice = ur
speech-question = { $project }: تہاڈے لئی اک سوال اے۔
speech-approval = { $project }: تہاڈی منظوری چاہیدی اے۔
speech-finish = { $project }: کم پورا ہو گیا اے۔
speech-failure = { $project }: خرابی دی وجہ نال کم رک گیا اے۔
