### A model-made translation of en.ftl.

language-name = سنڌي

speech-question = { $project }: توهان لاءِ هڪ سوال آهي.
speech-approval = { $project }: توهان جي منظوري گهرجي.
speech-finish = { $project }: ڪم پورو ٿي ويو آهي.
speech-failure = { $project }: خرابيءَ سبب ڪم بيهي ويو آهي.
