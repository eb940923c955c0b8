### A model-made translation of en.ftl.

language-name = ગુજરાતી

speech-question = { $project }: તમારા માટે એક પ્રશ્ન છે.
speech-approval = { $project }: તમારી મંજૂરી જોઈએ છે.
speech-finish = { $project }: કામ પૂરું થઈ ગયું છે.
speech-failure = { $project }: ભૂલને કારણે કામ અટકી ગયું છે.
