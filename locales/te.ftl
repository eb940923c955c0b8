### A model-made translation of en.ftl.

language-name = తెలుగు

speech-question = { $project }: మీ కోసం ఒక ప్రశ్న ఉంది.
speech-approval = { $project }: మీ ఆమోదం కావాలి.
speech-finish = { $project }: పని పూర్తయింది.
speech-failure = { $project }: లోపం వల్ల పని ఆగిపోయింది.
