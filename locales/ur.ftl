### A model-made translation of en.ftl.

language-name = اردو

speech-question = { $project }: آپ کے لیے ایک سوال ہے۔
speech-approval = { $project }: آپ کی منظوری درکار ہے۔
speech-finish = { $project }: کام مکمل ہو گیا ہے۔
speech-failure = { $project }: خرابی کی وجہ سے کام رک گیا ہے۔
