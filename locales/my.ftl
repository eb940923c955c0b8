### A model-made translation of en.ftl.

language-name = မြန်မာ

speech-question = { $project }: မေးစရာတစ်ခု ရှိပါတယ်။
speech-approval = { $project }: ခွင့်ပြုချက် လိုအပ်ပါတယ်။
speech-finish = { $project }: အလုပ် ပြီးပါပြီ။
speech-failure = { $project }: အမှားတစ်ခုကြောင့် ရပ်သွားပါတယ်။
